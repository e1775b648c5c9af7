#ifndef COOTRT_CORE_CONTEXT_H
#define COOTRT_CORE_CONTEXT_H

#include "core/device.h"

typedef struct {
    cootrt_memory memory;
    int64_t bytes;
} scratch;

struct cootrt_context {
    struct cootrt_context *next; /* of the same device */
    device *device;
    cootrt_queue *queue;
    bool accelerated;
    _Atomic cootrt_status unreported; /* a fault that someone else's wait came upon */
    pthread_mutex_t call_lock, scratch_lock;
    scratch spare;
};

/* A further context on a device that is open. */
cootrt_status context_open_on(device *d, cootrt_context **context);

/* Brackets the work of one call. On a GPU that is a lock; on the CPU calls run side by side. */
void context_enter(cootrt_context *context);
void context_leave(cootrt_context *context);

cootrt_status context_sync(cootrt_context *context);

/* Host memory to the device, and back. Both are complete when they return. */
cootrt_status context_upload(cootrt_context *context, const void *from, cootrt_memory to,
                             int64_t bytes);
cootrt_status context_download(cootrt_context *context, cootrt_memory from, void *to,
                               int64_t bytes);

/* The plugin's accelerator of that name, unless the settings have turned them off. */
const void *context_accelerator(cootrt_context *context, const char *name, int32_t version);

/* Device memory for one call. The context keeps the largest, and its queue orders the reuse. */
cootrt_status scratch_take(cootrt_context *context, int64_t bytes, scratch *taken);
void scratch_return(cootrt_context *context, scratch taken);

static inline cootrt_memory memory_at(cootrt_memory memory, int64_t bytes)
{
    return (cootrt_memory){memory.handle, memory.offset + bytes};
}

#endif
