/* The OpenCL plugin's objects, and the functions that its files share. A memory handle is a cl_mem.
 */
#ifndef COOTRT_OPENCL_OPENCL_H
#define COOTRT_OPENCL_OPENCL_H

#include "common/library.h"
#include "opencl/api.h"

enum {
    MOST_DEVICES = 64,
    FACT_SIZE = 256
};

typedef struct {
    cl_platform_id platform;
    cl_device_id id;
} listed_device;

struct cootrt_backend {
    const cootrt_host *host;
    library loader;
    opencl_functions call;
    int device_count;
    listed_device devices[MOST_DEVICES];
};

struct cootrt_device {
    const cootrt_backend *backend;
    cl_device_id id;
    cl_context context;
    cl_command_queue errands; /* for work that belongs to no queue of the runtime's */
    cl_ulong largest_buffer;
    bool divides_exactly;
    char toolchain[2048];
};

struct cootrt_queue {
    cootrt_device *device;
    cl_command_queue commands;
    cl_mem tick; /* what a marker copies */
};

/* loader.c */
cootrt_status opencl_check(const cootrt_backend *backend, const char *call, cl_int result);
cootrt_status opencl_probe(cootrt_backend *backend, int32_t *device_count);
int32_t opencl_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info);

#define CALL(backend, function, ...)                                                               \
    opencl_check(backend, #function, (backend)->call.function(__VA_ARGS__))

/* For the functions that give an object, and their result through a last argument. */
#define CREATE(backend, object, function, ...)                                                     \
    opencl_check(                                                                                  \
        backend, #function,                                                                        \
        ((object) = (backend)->call.function(__VA_ARGS__, &opencl_result), opencl_result))
extern _Thread_local cl_int opencl_result;

/* A simulator claims to be of every type. */
static inline bool opencl_is_gpu(cl_device_type type)
{
    return type & CL_DEVICE_TYPE_GPU && !(type & CL_DEVICE_TYPE_CPU);
}

/* facts.c */
cootrt_status opencl_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info);

/* device.c */
cootrt_status opencl_open(cootrt_backend *backend, int32_t index, cootrt_device **opened);
void opencl_close(cootrt_device *device);
int64_t opencl_available(cootrt_device *device);
cootrt_status opencl_alloc(cootrt_device *device, int64_t bytes, void **handle);
void opencl_free(cootrt_device *device, void *handle);

/* queue.c */
cootrt_status opencl_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue);
void opencl_queue_destroy(cootrt_queue *queue);
cootrt_status opencl_sync(cootrt_queue *queue);
cootrt_status opencl_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes);
cootrt_status opencl_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes);
cootrt_status opencl_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes);
cootrt_status opencl_mark(cootrt_queue *queue, cootrt_marker **marker);
cootrt_status opencl_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds);
void opencl_marker_destroy(cootrt_device *device, cootrt_marker *marker);

/* compiler.c */
cootrt_status opencl_build(cootrt_device *device, const cootrt_plugin_program *program,
                           cl_program *built);

/* portable.c */
void adapt_portable_source(char *source);

/* log.c: a new copy of a build log, or NULL if memory runs out. */
char *log_with_places(const char *log, const char *source);

/* module.c */
cootrt_status opencl_compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module);
cootrt_status opencl_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                          const cootrt_plugin_function **function);
void opencl_module_destroy(cootrt_device *device, cootrt_plugin_module *module);
cootrt_status opencl_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *launch);

#endif
