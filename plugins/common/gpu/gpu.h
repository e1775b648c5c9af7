/* The host code that CUDA and HIP share. It is compiled into each of the two plugins, with that
 * plugin's folder on the include path. A memory handle is the device pointer itself. */
#ifndef COOTRT_GPU_GPU_H
#define COOTRT_GPU_GPU_H

#include "common/gpu/compiler.h"
#include "vendor.h" /* the plugin's */

struct cootrt_backend {
    const cootrt_host *host;
    library driver;
    driver_functions call;
    int driver_version;
    vendor_backend vendor;
};

struct cootrt_device {
    const cootrt_backend *backend;
    int card;
    target target;
    vendor_device vendor;
};

struct cootrt_queue {
    cootrt_device *device;
    gpu_stream stream;
};

/* Each plugin defines these. */

/* Completes a device and its description, and picks the target or says what the problem is. */
cootrt_status vendor_survey(cootrt_backend *backend, cootrt_device *device,
                            cootrt_device_info *info);
cootrt_status vendor_open(cootrt_device *device);
void vendor_close(cootrt_device *device);
/* Make the device current, and put the caller's back. */
gpu_result vendor_enter(const cootrt_device *device);
gpu_result vendor_leave(const cootrt_device *device, gpu_result result);
void vendor_explain(const cootrt_backend *backend, gpu_result result, char *text, size_t size);

/* driver.c */
bool gpu_load_driver(cootrt_backend *backend, const char *soname, const char *first,
                     const char *last);
cootrt_status gpu_check(const cootrt_backend *backend, size_t function_offset, gpu_result result);
cootrt_status gpu_start(const cootrt_host *host, int32_t oldest, int32_t newest,
                        cootrt_backend **backend);

#define DRIVER(backend, function, ...)                                                             \
    gpu_check(backend, offsetof(driver_functions, function), (backend)->call.function(__VA_ARGS__))

/* Calls with the device current. */
#define QUIETLY_ON(device, function, ...)                                                          \
    (vendor_enter(device) ? CONTEXT_GONE                                                           \
                          : vendor_leave(device, (device)->backend->call.function(__VA_ARGS__)))
#define ON(device, function, ...)                                                                  \
    gpu_check((device)->backend, offsetof(driver_functions, function),                             \
              QUIETLY_ON(device, function, __VA_ARGS__))

/* device.c */
cootrt_status gpu_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info);
cootrt_status gpu_open(cootrt_backend *backend, int32_t index, cootrt_device **opened);
void gpu_close(cootrt_device *device);
int64_t gpu_available(cootrt_device *device);
cootrt_status gpu_alloc(cootrt_device *device, int64_t bytes, void **handle);
void gpu_free(cootrt_device *device, void *handle);

/* queue.c */
cootrt_status gpu_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                               cootrt_queue **queue);
void gpu_queue_destroy(cootrt_queue *queue);
cootrt_status gpu_sync(cootrt_queue *queue);
cootrt_status gpu_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes);
cootrt_status gpu_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes);
cootrt_status gpu_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes);
cootrt_status gpu_mark(cootrt_queue *queue, cootrt_marker **marker);
cootrt_status gpu_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                          double *seconds);
void gpu_marker_destroy(cootrt_device *device, cootrt_marker *marker);

/* module.c */
cootrt_status gpu_compile(cootrt_device *device, const cootrt_plugin_program *program,
                          cootrt_plugin_module **module);
cootrt_status gpu_find(cootrt_device *device, cootrt_plugin_module *module, const char *name,
                       const cootrt_plugin_function **function);
void gpu_module_destroy(cootrt_device *device, cootrt_plugin_module *module);
cootrt_status gpu_launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                         const cootrt_plugin_launch *launch);

struct cootrt_plugin_module {
    gpu_module handle;
    _Alignas(16) char code[]; /* HIP goes on reading it */
};

/* The part of a device table that is the same for both. */
#define GPU_TABLE                                                                                  \
    .struct_size = sizeof(cootrt_device_table), .abi = COOTRT_PLUGIN_ABI,                          \
    .describe = gpu_describe, .open = gpu_open, .close = gpu_close, .available = gpu_available,    \
    .alloc = gpu_alloc, .free = gpu_free, .queue_create = gpu_queue_create,                        \
    .queue_destroy = gpu_queue_destroy, .sync = gpu_sync, .upload = gpu_upload,                    \
    .download = gpu_download, .copy = gpu_copy, .mark = gpu_mark, .elapsed = gpu_elapsed,          \
    .marker_destroy = gpu_marker_destroy, .compile = gpu_compile, .function = gpu_find,            \
    .module_destroy = gpu_module_destroy, .launch = gpu_launch

static inline gpu_pointer gpu_address(cootrt_memory memory)
{
    return (gpu_pointer)pointer_to(memory);
}

#endif
