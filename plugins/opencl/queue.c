/* A queue is a command queue, and a marker an event. */
#include "opencl/opencl.h"

#include <stdlib.h>

cootrt_status plugin_queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    cootrt_queue *q = calloc(1, sizeof *q);
    cootrt_status status = q ? CREATE(device->backend, q->commands, clCreateCommandQueue,
                                      device->context, device->id, CL_QUEUE_PROFILING_ENABLE)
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
    if (queue->tick)
        plugin_free(queue->device, queue->tick);
    queue->device->backend->call.clReleaseCommandQueue(queue->commands);
    free(queue);
}

cootrt_status plugin_sync(cootrt_queue *queue)
{
    return CALL(queue->device->backend, clFinish, queue->commands);
}

cootrt_status plugin_upload(cootrt_queue *queue, const void *from, cootrt_memory to, int64_t bytes)
{
    return CALL(queue->device->backend, clEnqueueWriteBuffer, queue->commands, to.handle, CL_FALSE,
                (size_t)to.offset, (size_t)bytes, from, 0, NULL, NULL);
}

cootrt_status plugin_download(cootrt_queue *queue, cootrt_memory from, void *to, int64_t bytes)
{
    return CALL(queue->device->backend, clEnqueueReadBuffer, queue->commands, from.handle, CL_FALSE,
                (size_t)from.offset, (size_t)bytes, to, 0, NULL, NULL);
}

cootrt_status plugin_copy(cootrt_queue *queue, cootrt_memory from, cootrt_memory to, int64_t bytes)
{
    return CALL(queue->device->backend, clEnqueueCopyBuffer, queue->commands, from.handle,
                to.handle, (size_t)from.offset, (size_t)to.offset, (size_t)bytes, 0, NULL, NULL);
}

/* Not every driver stamps OpenCL's own markers with a time, so ours is the copy of a byte. */
cootrt_status plugin_mark(cootrt_queue *queue, cootrt_marker **marker)
{
    const cootrt_backend *backend = queue->device->backend;
    cl_event event;
    if (!queue->tick)
        REQUIRE(plugin_alloc(queue->device, 2, (void **)&queue->tick));
    REQUIRE(CALL(backend, clEnqueueCopyBuffer, queue->commands, queue->tick, queue->tick, 0, 1, 1,
                 0, NULL, &event));
    backend->call.clFlush(queue->commands);
    *marker = (cootrt_marker *)event;
    return COOTRT_OK;
}

static cootrt_status time_of(const cootrt_backend *backend, cootrt_marker *marker,
                             cl_ulong *nanoseconds)
{
    cl_event event = (cl_event)marker;
    REQUIRE(CALL(backend, clWaitForEvents, 1, &event));
    return CALL(backend, clGetEventProfilingInfo, event, CL_PROFILING_COMMAND_END,
                sizeof *nanoseconds, nanoseconds, NULL);
}

/* Mesa 22 stamps everything with one number, and admits it here. */
static bool lacks_a_clock(const cootrt_device *device)
{
    size_t resolution = 1;
    device->backend->call.clGetDeviceInfo(device->id, CL_DEVICE_PROFILING_TIMER_RESOLUTION,
                                          sizeof resolution, &resolution, NULL);
    return resolution == 0;
}

cootrt_status plugin_elapsed(cootrt_device *device, cootrt_marker *start, cootrt_marker *stop,
                             double *seconds)
{
    cl_ulong from, to;
    REQUIRE(time_of(device->backend, start, &from));
    REQUIRE(time_of(device->backend, stop, &to));
    if (from == to && lacks_a_clock(device))
        return device->backend->host->fail(COOTRT_ERROR_UNSUPPORTED,
                                           "the OpenCL driver has no clock");
    *seconds = 1e-9 * (double)(int64_t)(to - from);
    return COOTRT_OK;
}

void plugin_marker_destroy(cootrt_device *device, cootrt_marker *marker)
{
    device->backend->call.clReleaseEvent((cl_event)marker);
}
