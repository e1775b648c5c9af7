/* Device buffers. An array names one by slot and generation, so a stale array is recognised. */
#ifndef COOTRT_CORE_BUFFER_H
#define COOTRT_CORE_BUFFER_H

#include "core/device.h"

typedef struct {
    device *device;
    cootrt_memory memory;
    int64_t bytes;
} buffer;

/* Finds a buffer and keeps it from being freed during a call. False if it is gone. */
bool buffer_pin(uint64_t id, buffer *found);
void buffer_unpin(uint64_t id);

#endif
