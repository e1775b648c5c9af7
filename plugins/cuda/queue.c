/* A queue is a stream, and a marker an event. */
#include "cuda/cuda.h"

#include <stdlib.h>

cootrt_status cuda_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                cootrt_queue **queue)
{
    cootrt_queue *q = malloc(sizeof *q);
    cootrt_status status = q ? ON(device, cuStreamCreate, &q->stream, NON_BLOCKING_STREAM)
                             : fail_host_memory(device->backend->host);
    if (status != COOTRT_OK) {
        free(q);
        return status;
    }
    q->device = device;
    *queue = q;
    return COOTRT_OK;
}

void cuda_queue_destroy(cootrt_queue *queue)
{
    (void)QUIETLY_ON(queue->device, cuStreamDestroy_v2, queue->stream);
    free(queue);
}

cootrt_status cuda_sync(cootrt_queue *queue)
{
    return ON(queue->device, cuStreamSynchronize, queue->stream);
}

cootrt_status cuda_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    return ON(queue->device, cuMemcpyHtoDAsync_v2, cuda_pointer(to), from, (size_t)bytes,
              queue->stream);
}

cootrt_status cuda_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    return ON(queue->device, cuMemcpyDtoHAsync_v2, to, cuda_pointer(from), (size_t)bytes,
              queue->stream);
}

cootrt_status cuda_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return ON(queue->device, cuMemcpyDtoDAsync_v2, cuda_pointer(to), cuda_pointer(from),
              (size_t)bytes, queue->stream);
}

cootrt_status cuda_mark(cootrt_queue *queue, cootrt_marker **marker)
{
    cu_event event = NULL;
    REQUIRE(ON(queue->device, cuEventCreate, &event, 0));
    *marker = (cootrt_marker *)event;
    cootrt_status status = ON(queue->device, cuEventRecord, event, queue->stream);
    if (status != COOTRT_OK)
        cuda_marker_destroy(queue->device, *marker);
    return status;
}

cootrt_status cuda_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                           double *seconds)
{
    float milliseconds = 0;
    REQUIRE(ON(device, cuEventSynchronize, (cu_event)start));
    REQUIRE(ON(device, cuEventSynchronize, (cu_event)stop));
    REQUIRE(ON(device, cuEventElapsedTime, &milliseconds, (cu_event)start, (cu_event)stop));
    *seconds = 1e-3 * milliseconds;
    return COOTRT_OK;
}

void cuda_marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    (void)QUIETLY_ON(device, cuEventDestroy_v2, (cu_event)marker);
}
