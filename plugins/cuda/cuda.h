/* The CUDA plugin's objects, and the functions that its files share. */
#ifndef COOTRT_CUDA_CUDA_H
#define COOTRT_CUDA_CUDA_H

#include "common/library.h"
#include "cuda/api.h"

#include <cootrt/plugin_sht.h>
#include <pthread.h>

enum {
    NVRTC_MAJORS = 3,
    MOST_ARCHITECTURES = 64
};

/* Versions are 1000 major + 10 minor, and architectures 10 major + minor. */
typedef struct {
    library library;
    nvrtc_functions call;
    bool tried, works;
    int version, architecture_count, architectures[MOST_ARCHITECTURES];
} compiler;

/* How to compile for a card: machine code for it, or PTX that the driver finishes. */
typedef struct {
    const compiler *compiler;
    int architecture;
    bool as_ptx;
} target;

struct cootrt_backend {
    const cootrt_host *host;
    library driver;
    driver_functions call;
    int driver_version;
    compiler compilers[NVRTC_MAJORS]; /* newest first */
};

struct cootrt_device {
    const cootrt_backend *backend;
    int card;
    cu_context context; /* the primary one, which other CUDA libraries share */
    target target;
    int architecture, shared_bytes, f32_over_f64;
    pthread_mutex_t lock;
    struct kept_module *kept;
};

struct cootrt_queue {
    cootrt_device *device;
    cu_stream stream;
};

/* driver.c */
cootrt_status cuda_check(const cootrt_backend *backend, const char *call, cu_result result);
cu_result cuda_enter(const cootrt_device *device);
cu_result cuda_leave(const cootrt_device *device, cu_result result);
cootrt_status cuda_probe(cootrt_backend *backend, int32_t *device_count);
int32_t cuda_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info);

#define DRIVER(backend, function, ...)                                                             \
    cuda_check(backend, #function, (backend)->call.function(__VA_ARGS__))

/* Calls with the device's context current, and puts the caller's back. */
#define QUIETLY_ON(device, function, ...)                                                          \
    (cuda_enter(device) ? CONTEXT_GONE                                                             \
                        : cuda_leave(device, (device)->backend->call.function(__VA_ARGS__)))
#define ON(device, function, ...)                                                                  \
    cuda_check((device)->backend, #function, QUIETLY_ON(device, function, __VA_ARGS__))

/* compiler.c */
const compiler *cuda_compiler(cootrt_backend *backend, int index);
bool cuda_choose_target(cootrt_backend *backend, int architecture, target *chosen, char *problem,
                        size_t size);
cootrt_status cuda_translate(const cootrt_host *host, const target *t, const char *name,
                             const char *source, const char *const *definitions, char **image);

/* device.c */
cootrt_status cuda_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info);
cootrt_status cuda_open(cootrt_backend *backend, int32_t index, cootrt_device **opened);
void cuda_close(cootrt_device *device);
int64_t cuda_available(cootrt_device *device);
cootrt_status cuda_alloc(cootrt_device *device, int64_t bytes, void **handle);
void cuda_free(cootrt_device *device, void *handle);

/* queue.c */
cootrt_status cuda_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                cootrt_queue **queue);
void cuda_queue_destroy(cootrt_queue *queue);
cootrt_status cuda_sync(cootrt_queue *queue);
cootrt_status cuda_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes);
cootrt_status cuda_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes);
cootrt_status cuda_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes);
cootrt_status cuda_mark(cootrt_queue *queue, cootrt_marker **marker);
cootrt_status cuda_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                           double *seconds);
void cuda_marker_destroy(cootrt_device *device, cootrt_marker *marker);

/* module.c */
cootrt_status cuda_compile(cootrt_device *device, const cootrt_plugin_program *program,
                           cootrt_plugin_module **module, const cootrt_plugin_function **functions);
void cuda_module_destroy(cootrt_device *device, cootrt_plugin_module *module);
cootrt_status cuda_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                          const cootrt_plugin_launch *launch);

/* An accelerator's module, which is compiled once and kept until the device closes. */
cootrt_status cuda_keep_module(cootrt_device *device, const char *name, const char *source,
                               const char *const *definitions, cu_module *module);
void cuda_drop_kept_modules(cootrt_device *device);

/* sht.c */
extern const cootrt_sht_accelerator cuda_sht;

static inline cu_pointer cuda_pointer(cootrt_memory memory)
{
    return (uintptr_t)memory.handle + (cu_pointer)memory.offset;
}

#endif
