/* The CPU plugin's objects, and the functions of its table. Its memory handles are plain pointers.
 */
#ifndef COOTRT_CPU_CPU_H
#define COOTRT_CPU_CPU_H

#include "common/abi.h"
#include "cpu/isa.h"

#include <cootrt/plugin_sht.h>

struct cootrt_device {
    const cootrt_host *host;
};

struct cootrt_backend {
    cootrt_device device; /* there is only one, and it needs no opening */
};

struct cootrt_queue {
    const cootrt_host *host;
    int threads;
    cpu_isa isa;
    bool use_fftw;
};

/* device.c */
cootrt_status cpu_probe(cootrt_backend *backend, int32_t *device_count);
cootrt_status cpu_describe(cootrt_backend *backend, int32_t device, cootrt_device_info *info);
int32_t cpu_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info);
cootrt_status cpu_open(cootrt_backend *backend, int32_t index, cootrt_device **device);
void cpu_close(cootrt_device *device);
int64_t cpu_available(cootrt_device *device);
cootrt_status cpu_alloc(cootrt_device *device, int64_t bytes, void **handle);
void cpu_free(cootrt_device *device, void *handle);

/* queue.c */
cootrt_status cpu_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                               cootrt_queue **queue);
void cpu_queue_destroy(cootrt_queue *queue);
cootrt_status cpu_sync(cootrt_queue *queue);
cootrt_status cpu_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes);
cootrt_status cpu_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes);
cootrt_status cpu_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes);
cootrt_status cpu_mark(cootrt_queue *queue, cootrt_marker **marker);
cootrt_status cpu_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                          double *seconds);
void cpu_marker_destroy(cootrt_device *device, cootrt_marker *marker);

/* module.c */
cootrt_status cpu_compile(cootrt_device *device, const cootrt_plugin_program *program,
                          cootrt_plugin_module **module);
cootrt_status cpu_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                       const cootrt_plugin_function **function);
void cpu_module_destroy(cootrt_device *device, cootrt_plugin_module *module);
cootrt_status cpu_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                         const cootrt_plugin_launch *what);

/* sht/accelerator.c */
extern const cootrt_sht_accelerator cpu_sht;

#endif
