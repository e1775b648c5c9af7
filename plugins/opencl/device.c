/* An open device is a context, and its memory. */
#include "opencl/opencl.h"
#include "opencl/signals.h"

#include <stdio.h>
#include <stdlib.h>

static cootrt_status start(cootrt_backend *backend, int32_t index, cootrt_device *d)
{
    cootrt_device_info info = {.struct_size = sizeof info};
    REQUIRE(plugin_describe(backend, index, &info));
    snprintf(d->toolchain, sizeof d->toolchain, "%s, %s\n%s", info.name, info.architecture,
             info.details);
    if (strstr(info.name, "llvmpipe"))
        backend->host->log(
            COOTRT_LOG_WARN,
            "llvmpipe ends a kernel's loops after 65535 turns, so large jobs come out wrong on it");

    cl_device_fp_config arithmetic;
    REQUIRE(CALL(backend, clGetDeviceInfo, d->id, CL_DEVICE_SINGLE_FP_CONFIG, sizeof arithmetic,
                 &arithmetic, NULL));
    d->divides_exactly = arithmetic & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    REQUIRE(CALL(backend, clGetDeviceInfo, d->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE,
                 sizeof d->largest_buffer, &d->largest_buffer, NULL));

    cl_context_properties properties[] = {
        CL_CONTEXT_PLATFORM, (cl_context_properties)backend->devices[index].platform, 0};
    REQUIRE(CREATE(backend, d->context, clCreateContext, properties, 1, &d->id, NULL, NULL));
    return CREATE(backend, d->errands, clCreateCommandQueue, d->context, d->id, 0);
}

cootrt_status plugin_open(cootrt_backend *backend, int32_t index, cootrt_device **opened)
{
    cootrt_device *device = malloc(sizeof *device);
    if (!device)
        return fail_host_memory(backend->host);
    *device = (cootrt_device){.backend = backend, .id = backend->devices[index].id};
    signals_save();
    cootrt_status status = start(backend, index, device);
    signals_restore();
    if (status == COOTRT_OK)
        *opened = device;
    else
        plugin_close(device);
    return status;
}

void plugin_close(cootrt_device *device)
{
    if (device->errands)
        device->backend->call.clReleaseCommandQueue(device->errands);
    if (device->context)
        device->backend->call.clReleaseContext(device->context);
    free(device);
}

/* OpenCL has no such query. */
int64_t plugin_available(cootrt_device *device)
{
    return -1;
}

/* Most drivers find the memory on first use. Writing a byte makes a lack of it show now. Some allow
 * more than their stated largest buffer, so that only explains a refusal. */
cootrt_status plugin_alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    const opencl_functions *call = &device->backend->call;
    cl_int result;
    cl_mem buffer =
        call->clCreateBuffer(device->context, CL_MEM_READ_WRITE, (size_t)bytes, NULL, &result);
    if (result == CL_SUCCESS)
        result =
            call->clEnqueueWriteBuffer(device->errands, buffer, CL_TRUE, 0, 1, "", 0, NULL, NULL);
    if (result == CL_SUCCESS) {
        *handle = buffer;
        return COOTRT_OK;
    }
    if (buffer)
        call->clReleaseMemObject(buffer);
    if ((cl_ulong)bytes > device->largest_buffer)
        return device->backend->host->fail(COOTRT_ERROR_MEMORY, "its largest buffer has %llu bytes",
                                           (unsigned long long)device->largest_buffer);
    cootrt_status status = opencl_check(device->backend, "allocating a buffer", result);
    return result == CL_OUT_OF_RESOURCES ? COOTRT_ERROR_MEMORY : status;
}

void plugin_free(cootrt_device *device, void *handle)
{
    device->backend->call.clReleaseMemObject(handle);
}
