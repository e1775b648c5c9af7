/* Cards and their memory. A memory handle is the device pointer itself. */
#include "cuda/cuda.h"

#include <stdio.h>
#include <stdlib.h>

/* Fills what can be known of a device without a context. */
static cootrt_status survey(cootrt_backend *backend, int32_t index, cootrt_device *d,
                            cootrt_device_info *info)
{
    int major, minor;
    size_t total;
    *d = (cootrt_device){.backend = backend};
    *info = (cootrt_device_info){.struct_size = sizeof *info,
                                 .flags = COOTRT_DEVICE_GPU | COOTRT_DEVICE_F64};
    REQUIRE(DRIVER(backend, cuDeviceGet, &d->card, index));
    REQUIRE(DRIVER(backend, cuDeviceGetName, info->name, sizeof info->name - 1, d->card));
    REQUIRE(DRIVER(backend, cuDeviceGetUuid, (cu_uuid *)info->uuid, d->card));
    REQUIRE(DRIVER(backend, cuDeviceTotalMem_v2, &total, d->card));
    const struct {
        unsigned attribute;
        int *value;
    } facts[] = {{CARD_MAJOR, &major},
                 {CARD_MINOR, &minor},
                 {CARD_MULTIPROCESSORS, &info->compute_units},
                 {CARD_SHARED_BYTES, &d->shared_bytes},
                 {CARD_F32_OVER_F64, &d->f32_over_f64}};
    for (int i = 0; i < COUNT_OF(facts); i++)
        REQUIRE(DRIVER(backend, cuDeviceGetAttribute, facts[i].value, facts[i].attribute, d->card));

    d->architecture = 10 * major + minor;
    info->total_memory = (int64_t)total;
    snprintf(info->architecture, sizeof info->architecture, "sm_%d", d->architecture);
    cuda_choose_target(backend, d->architecture, &d->target, info->problem, sizeof info->problem);
    return COOTRT_OK;
}

cootrt_status cuda_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
{
    cootrt_device device;
    cootrt_device_info ours;
    REQUIRE(survey(backend, index, &device, &ours));
    give_sized(info, &ours);
    return COOTRT_OK;
}

static cootrt_status start(cootrt_backend *backend, int32_t index, cootrt_device *device)
{
    cootrt_device_info info;
    REQUIRE(survey(backend, index, device, &info));
    if (*info.problem)
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "%s", info.problem);
    return DRIVER(backend, cuDevicePrimaryCtxRetain, &device->context, device->card);
}

cootrt_status cuda_open(cootrt_backend *backend, int32_t index, cootrt_device **opened)
{
    cootrt_device *device = malloc(sizeof *device);
    cootrt_status status = device ? start(backend, index, device) : fail_host_memory(backend->host);
    if (status != COOTRT_OK) {
        free(device);
        return status;
    }
    pthread_mutex_init(&device->lock, NULL);
    *opened = device;
    return COOTRT_OK;
}

void cuda_close(cootrt_device *device)
{
    cuda_drop_kept_modules(device);
    device->backend->call.cuDevicePrimaryCtxRelease_v2(device->card);
    pthread_mutex_destroy(&device->lock);
    free(device);
}

int64_t cuda_available(cootrt_device *device)
{
    size_t free_bytes, total;
    return QUIETLY_ON(device, cuMemGetInfo_v2, &free_bytes, &total) ? -1 : (int64_t)free_bytes;
}

cootrt_status cuda_alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    cu_pointer pointer = 0;
    REQUIRE(ON(device, cuMemAlloc_v2, &pointer, (size_t)bytes));
    memcpy(handle, &pointer, sizeof *handle);
    return COOTRT_OK;
}

void cuda_free(cootrt_device *device, void *handle)
{
    (void)QUIETLY_ON(device, cuMemFree_v2, (uintptr_t)handle);
}
