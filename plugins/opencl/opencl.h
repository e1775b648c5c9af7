/* The OpenCL plugin's objects, and the functions that its files share. A memory handle is a cl_mem.
 */
#ifndef COOTRT_OPENCL_OPENCL_H
#define COOTRT_OPENCL_OPENCL_H

#include "common/library.h"
#include "common/table.h"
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
    bool works_alone; /* one work-item does the whole of a portable kernel's group */
    char toolchain[2048];
};

struct cootrt_queue {
    cootrt_device *device;
    _Atomic cl_command_queue commands; /* its own, or the caller's */
    cl_command_queue own;
    cl_mem tick; /* what a marker copies */
};

extern const accelerator opencl_blas;

/* device.c */
cootrt_status plugin_open_for_queue(cootrt_backend *backend, int32_t index, void *native,
                                    cootrt_device **opened);

/* queue.c: gives the context of a caller's queue, if that is in order and on the device. */
cootrt_status opencl_queue_owner(const cootrt_backend *backend, cl_device_id device,
                                 cl_command_queue commands, cl_context *owner);

/* loader.c */
cootrt_status opencl_check(const cootrt_backend *backend, const char *call, cl_int result);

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

/* compiler.c */
cootrt_status opencl_build(cootrt_device *device, const cootrt_plugin_program *program,
                           cl_program *built);

/* soundness.c */
bool opencl_has_unsound_groups(const cootrt_device_info *info);
cootrt_status opencl_check_soundness(cootrt_device *device);

/* portable.c */
void adapt_portable_source(char *source);

/* log.c: a new copy of a build log, or NULL if memory runs out. */
char *log_with_places(const char *log, const char *source);

#endif
