/* A queue is a stream, and a marker an event. */
#include "common/gpu/kit.h"

#include <stdlib.h>

enum {
    PER_THREAD_STREAM = 2
};

cootrt_status plugin_with_current(cootrt_device *device, void (*function)(void *user), void *user)
{
    gpu_result result = vendor_enter(device);
    if (result == 0)
        function(user);
    return gpu_check_named(device->backend, "making the card current",
                           vendor_leave(device, result));
}

cootrt_status plugin_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    cootrt_queue *q = calloc(1, sizeof *q);
    cootrt_status status = q ? ON(device, stream_create, &q->own, NON_BLOCKING_STREAM)
                             : fail_host_memory(device->backend->host);
    if (status != COOTRT_OK) {
        free(q);
        return status;
    }
    q->device = device;
    q->stream = q->own;
    q->tf32 = desc->flags & COOTRT_CONTEXT_TF32;
    q->handles[KIT_BLAS].handle = desc->blas_handle;
    q->handles[KIT_SPARSE].handle = desc->sparse_handle;
    q->handles[KIT_SOLVER].handle = desc->solver_handle;
    *queue = q;
    return COOTRT_OK;
}

void plugin_queue_destroy(cootrt_queue *queue)
{
    kit_destroy_handles(queue);
    RELEASE(queue->device, stream_destroy, queue->own);
    free(queue);
}

void *plugin_native_queue(cootrt_queue *queue)
{
    return queue->stream;
}

cootrt_status plugin_check_queue(cootrt_device *device, void *native)
{
    if ((uintptr_t)native == PER_THREAD_STREAM)
        return device->backend->host->fail(
            COOTRT_ERROR_ARGUMENT,
            "the per-thread default stream is another on each thread, so it is not one queue");
    return vendor_check_stream(device, native);
}

static cootrt_status record(cootrt_device *device, gpu_stream stream, gpu_event *event)
{
    REQUIRE(ON(device, event_create, event, 0));
    cootrt_status status = ON(device, event_record, *event, stream);
    if (status != COOTRT_OK)
        plugin_marker_destroy(device, (cootrt_marker *)*event);
    return status;
}

cootrt_status gpu_order(cootrt_device *device, gpu_stream earlier, gpu_stream later)
{
    gpu_event event = NULL;
    if (earlier == later)
        return COOTRT_OK;
    REQUIRE(record(device, earlier, &event));
    cootrt_status status = ON(device, stream_wait, later, event, 0);
    plugin_marker_destroy(device, (cootrt_marker *)event);
    return status;
}

cootrt_status plugin_use_queue(cootrt_queue *queue, void *native)
{
    REQUIRE(gpu_order(queue->device, queue->stream, native));
    queue->stream = native;
    return COOTRT_OK;
}

cootrt_status plugin_sync(cootrt_queue *queue)
{
    const cootrt_backend *backend = queue->device->backend;
    return gpu_check(backend, offsetof(driver_functions, stream_sync),
                     ANYWAY_ON(queue->device, backend->call.stream_sync, queue->stream));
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
    REQUIRE(record(queue->device, queue->stream, &event));
    *marker = (cootrt_marker *)event;
    return COOTRT_OK;
}

cootrt_status plugin_follow(cootrt_queue *queue, cootrt_marker *marker)
{
    return ON(queue->device, stream_wait, queue->stream, (gpu_event)marker, 0);
}

cootrt_status plugin_marker_sync(cootrt_device *device, cootrt_marker *marker)
{
    return ON(device, event_sync, (gpu_event)marker);
}

cootrt_status plugin_marker_query(cootrt_device *device, cootrt_marker *marker, int32_t *reached)
{
    gpu_result result = QUIETLY_ON(device, event_query, (gpu_event)marker);
    *reached = result == 0;
    return gpu_check(device->backend, offsetof(driver_functions, event_query),
                     result == NOT_READY ? 0 : result);
}

cootrt_status plugin_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    float milliseconds = 0;
    REQUIRE(plugin_marker_sync(device, start));
    REQUIRE(plugin_marker_sync(device, stop));
    REQUIRE(ON(device, event_elapsed, &milliseconds, (gpu_event)start, (gpu_event)stop));
    *seconds = 1e-3 * milliseconds;
    return COOTRT_OK;
}

void plugin_marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    RELEASE(device, event_destroy, (gpu_event)marker);
}
