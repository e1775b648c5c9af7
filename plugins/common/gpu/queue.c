/* A queue is a stream, and a marker an event. */
#include "common/gpu/gpu.h"

#include <stdlib.h>

cootrt_status plugin_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    cootrt_queue *q = malloc(sizeof *q);
    cootrt_status status = q ? ON(device, stream_create, &q->stream, NON_BLOCKING_STREAM)
                             : fail_host_memory(device->backend->host);
    if (status != COOTRT_OK) {
        free(q);
        return status;
    }
    q->device = device;
    *queue = q;
    return COOTRT_OK;
}

void plugin_queue_destroy(cootrt_queue *queue)
{
    (void)QUIETLY_ON(queue->device, stream_destroy, queue->stream);
    free(queue);
}

cootrt_status plugin_sync(cootrt_queue *queue)
{
    return ON(queue->device, stream_sync, queue->stream);
}

cootrt_status plugin_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    return ON(queue->device, upload, gpu_address(to), (gpu_input)from, (size_t)bytes,
              queue->stream);
}

cootrt_status plugin_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    return ON(queue->device, download, to, gpu_address(from), (size_t)bytes, queue->stream);
}

cootrt_status plugin_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return ON(queue->device, copy, gpu_address(to), gpu_address(from), (size_t)bytes,
              queue->stream);
}

cootrt_status plugin_mark(cootrt_queue *queue, cootrt_marker **marker)
{
    gpu_event event = NULL;
    REQUIRE(ON(queue->device, event_create, &event, 0));
    *marker = (cootrt_marker *)event;
    cootrt_status status = ON(queue->device, event_record, event, queue->stream);
    if (status != COOTRT_OK)
        plugin_marker_destroy(queue->device, *marker);
    return status;
}

cootrt_status plugin_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    float milliseconds = 0;
    REQUIRE(ON(device, event_sync, (gpu_event)start));
    REQUIRE(ON(device, event_sync, (gpu_event)stop));
    REQUIRE(ON(device, event_elapsed, &milliseconds, (gpu_event)start, (gpu_event)stop));
    *seconds = 1e-3 * milliseconds;
    return COOTRT_OK;
}

void plugin_marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    (void)QUIETLY_ON(device, event_destroy, (gpu_event)marker);
}
