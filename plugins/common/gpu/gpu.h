/* The host code that CUDA and HIP share. It is compiled into each of the two plugins, with that
 * plugin's folder on the include path. A memory handle is the device pointer itself. */
#ifndef COOTRT_GPU_GPU_H
#define COOTRT_GPU_GPU_H

#include "common/gpu/compiler.h"
#include "common/table.h"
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

enum {
    KIT_BLAS,
    KIT_SPARSE,
    KIT_SOLVER,
    KITS
};

/* A queue's handle of a library: see common/gpu/kit.h. */
typedef struct {
    void *handle;
    const struct kit *maker; /* NULL for the caller's */
    gpu_stream stream;       /* that ours was last set to */
} kit_handle;

struct cootrt_queue {
    cootrt_device *device;
    _Atomic gpu_stream stream; /* its own, or the caller's */
    gpu_stream own;
    bool tf32;
    kit_handle handles[KITS];
};

typedef struct {
    char configured[4096], usual[8192];
} search_folders;

extern const accelerator gpu_blas;
int32_t plugin_locate(cootrt_backend *backend, const void *address);
cootrt_status plugin_with_current(cootrt_device *device, void (*function)(void *user), void *user);

/* Each plugin defines these, and plugin_probe and plugin_library. */

/* Completes a device and its description, and picks the target or says what the problem is. */
cootrt_status vendor_survey(cootrt_backend *backend, cootrt_device *device,
                            cootrt_device_info *info);
search_folders vendor_folders(const cootrt_backend *backend);
/* Whether the process has loaded the driver, whose functions can then be called. */
bool vendor_is_in_process(cootrt_backend *backend);
/* As gpu_card_at. */
gpu_result vendor_card_at(const cootrt_backend *backend, gpu_pointer address, int *card);
cootrt_status vendor_check_stream(const cootrt_device *device, gpu_stream stream);
cootrt_status vendor_open(cootrt_device *device);
void vendor_close(cootrt_device *device);
/* Make the device current, and put the caller's back. Leave even after a failure to enter. */
gpu_result vendor_enter(const cootrt_device *device);
gpu_result vendor_leave(const cootrt_device *device, gpu_result result);
/* Also makes the driver forget the error. */
void vendor_explain(const cootrt_backend *backend, gpu_result result, char *text, size_t size);

/* queue.c: holds the second stream's later work back until the first's has run. */
cootrt_status gpu_order(cootrt_device *device, gpu_stream earlier, gpu_stream later);

/* driver.c */
bool gpu_load_driver(cootrt_backend *backend, const char *soname, const char *first,
                     const char *last);
cootrt_status gpu_check_named(const cootrt_backend *backend, const char *call, gpu_result result);
cootrt_status gpu_check(const cootrt_backend *backend, size_t function_offset, gpu_result result);
/* The card of an address whose POINTER_KIND is at least that, or −1. A driver calls an address
 * that it does not know an invalid value, which is no failure here. */
gpu_result gpu_card_at(const cootrt_backend *backend, gpu_pointer address, unsigned device_kind,
                       int *card);
cootrt_status gpu_start(const cootrt_host *host, int32_t oldest, int32_t newest,
                        cootrt_backend **backend);

#define DRIVER(backend, function, ...)                                                             \
    gpu_check(backend, offsetof(driver_functions, function), (backend)->call.function(__VA_ARGS__))

/* Calls with the device current. */
#define QUIETLY_ON(device, function, ...)                                                          \
    vendor_leave(device, vendor_enter(device) ? CONTEXT_GONE                                       \
                                              : (device)->backend->call.function(__VA_ARGS__))
#define ON(device, function, ...)                                                                  \
    gpu_check((device)->backend, offsetof(driver_functions, function),                             \
              QUIETLY_ON(device, function, __VA_ARGS__))

/* A release or a wait is tried even if the device cannot be made current: its object is enough. */
#define ANYWAY_ON(device, function, object)                                                        \
    vendor_leave(device,                                                                           \
                 vendor_enter(device) ? ((void)function(object), CONTEXT_GONE) : function(object))
#define RELEASE(device, function, object)                                                          \
    (void)ANYWAY_ON(device, (device)->backend->call.function, object)

struct cootrt_plugin_module {
    gpu_module handle;
    _Alignas(16) char code[]; /* HIP goes on reading it */
};

static inline gpu_pointer gpu_address(cootrt_memory memory)
{
    return (gpu_pointer)pointer_to(memory);
}

#endif
