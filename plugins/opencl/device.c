/* An open device is a context. */
#include "opencl/blas.h"
#include "opencl/signals.h"

#include <stdio.h>
#include <stdlib.h>

/* Within the given context, or else in a new one. */
static cootrt_status start(cootrt_backend *backend, int32_t index, cl_context given,
                           cootrt_device *d)
{
    cootrt_device_info info = {.struct_size = sizeof info};
    REQUIRE(plugin_describe(backend, index, &info));
    snprintf(d->toolchain, sizeof d->toolchain, "%s, %s\n%s", info.name, info.architecture,
             info.details);
    d->works_alone = opencl_has_unsound_groups(&info);

    cl_device_fp_config arithmetic;
    REQUIRE(CALL(backend, clGetDeviceInfo, d->id, CL_DEVICE_SINGLE_FP_CONFIG, sizeof arithmetic,
                 &arithmetic, NULL));
    d->divides_exactly = arithmetic & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
    REQUIRE(CALL(backend, clGetDeviceInfo, d->id, CL_DEVICE_MAX_MEM_ALLOC_SIZE,
                 sizeof d->largest_buffer, &d->largest_buffer, NULL));

    cl_context_properties properties[] = {
        CL_CONTEXT_PLATFORM, (cl_context_properties)backend->devices[index].platform, 0};
    REQUIRE(given ? CALL(backend, clRetainContext, given)
                  : CREATE(backend, given, clCreateContext, properties, 1, &d->id, NULL, NULL));
    d->context = given;
    return CREATE(backend, d->errands, clCreateCommandQueue, d->context, d->id, 0);
}

static cootrt_status open_within(cootrt_backend *backend, int32_t index, cl_context given,
                                 cootrt_device **opened)
{
    cootrt_device *device = malloc(sizeof *device);
    if (!device)
        return fail_host_memory(backend->host);
    *device = (cootrt_device){.backend = backend, .id = backend->devices[index].id};
    signals_save();
    cootrt_status status = start(backend, index, given, device);
    signals_restore();
    if (status == COOTRT_OK)
        status = opencl_check_soundness(device);
    if (status == COOTRT_OK)
        *opened = device;
    else
        plugin_close(device);
    return status;
}

cootrt_status plugin_open(cootrt_backend *backend, int32_t index, cootrt_device **opened)
{
    return open_within(backend, index, NULL, opened);
}

cootrt_status plugin_open_for_queue(cootrt_backend *backend, int32_t index, void *native,
                                    cootrt_device **opened)
{
    cl_context owner;
    REQUIRE(opencl_queue_owner(backend, backend->devices[index].id, native, &owner));
    return open_within(backend, index, owner, opened);
}

void plugin_close(cootrt_device *device)
{
    opencl_blas_forget(device);
    if (device->errands)
        device->backend->call.clReleaseCommandQueue(device->errands);
    if (device->context)
        device->backend->call.clReleaseContext(device->context);
    free(device);
}
