/* What is particular to an NVIDIA card: its architecture and its context. */
#include "cuda/cuda.h"

#include <stdio.h>

cootrt_status vendor_survey(cootrt_backend *backend, cootrt_device *device,
                            cootrt_device_info *info)
{
    vendor_device *v = &device->vendor;
    int major, minor;
    REQUIRE(DRIVER(backend, card_uuid, (cu_uuid *)info->uuid, device->card));
    REQUIRE(DRIVER(backend, attribute, &major, CARD_MAJOR, device->card));
    REQUIRE(DRIVER(backend, attribute, &minor, CARD_MINOR, device->card));
    REQUIRE(DRIVER(backend, attribute, &v->shared_bytes, CARD_SHARED_BYTES, device->card));
    REQUIRE(DRIVER(backend, attribute, &v->f32_over_f64, CARD_F32_OVER_F64, device->card));
    REQUIRE(DRIVER(backend, attribute, &v->units, CARD_UNITS, device->card));
    char tensor_cores[8];
    backend->host->setting("cuda.tensor_cores", tensor_cores, sizeof tensor_cores);
    v->tensor_cores = strcmp(tensor_cores, "off") != 0;
    v->architecture = 10 * major + minor;
    snprintf(info->architecture, sizeof info->architecture, "sm_%d", v->architecture);
    cuda_choose_target(backend, device, info->problem, sizeof info->problem);
    return COOTRT_OK;
}

cootrt_status vendor_open(cootrt_device *device)
{
    REQUIRE(DRIVER(device->backend, context_retain, &device->vendor.context, device->card));
    pthread_mutex_init(&device->vendor.lock, NULL);
    return COOTRT_OK;
}

void vendor_close(cootrt_device *device)
{
    cuda_drop_kept_modules(device);
    device->backend->call.context_release(device->card);
    pthread_mutex_destroy(&device->vendor.lock);
}

gpu_result vendor_card_at(const cootrt_backend *backend, gpu_pointer address, int *card)
{
    return gpu_card_at(backend, address, DEVICE_MEMORY, card);
}

cootrt_status vendor_check_stream(const cootrt_device *device, gpu_stream stream)
{
    cu_context owner = NULL;
    REQUIRE(ON(device, stream_context, stream, &owner));
    if (owner == device->vendor.context)
        return COOTRT_OK;
    return device->backend->host->fail(COOTRT_ERROR_ARGUMENT,
                                       "the stream is not of this card's primary context");
}

/* A bit for each entry that has not been left: whether it had to push the context. */
static _Thread_local unsigned pushed;

gpu_result vendor_enter(const cootrt_device *device)
{
    const driver_functions *call = &device->backend->call;
    cu_context current = NULL;
    call->context_current(&current);
    bool pushes = current != device->vendor.context;
    gpu_result result = pushes ? call->context_push(device->vendor.context) : 0;
    pushed = pushed << 1 | (pushes && !result);
    return result;
}

gpu_result vendor_leave(const cootrt_device *device, gpu_result result)
{
    cu_context ours;
    if (pushed & 1)
        device->backend->call.context_pop(&ours);
    pushed >>= 1;
    return result;
}
