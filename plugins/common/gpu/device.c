/* Cards and their memory. */
#include "common/gpu/gpu.h"

#include <stdlib.h>

/* Fills what can be known of a device without opening it. */
static cootrt_status survey(cootrt_backend *backend, int32_t index, cootrt_device *d,
                            cootrt_device_info *info)
{
    size_t total;
    *d = (cootrt_device){.backend = backend};
    *info = (cootrt_device_info){
        .struct_size = sizeof *info,
        .flags = COOTRT_DEVICE_GPU | COOTRT_DEVICE_F64 | COOTRT_DEVICE_POINTERS,
        .native_language = PICK(COOTRT_LANGUAGE_CUDA, COOTRT_LANGUAGE_HIP)};
    REQUIRE(DRIVER(backend, card, &d->card, index));
    REQUIRE(DRIVER(backend, card_name, info->name, sizeof info->name - 1, d->card));
    REQUIRE(DRIVER(backend, attribute, &info->compute_units, CARD_UNITS, d->card));
    REQUIRE(DRIVER(backend, total_memory, &total, d->card));
    info->total_memory = (int64_t)total;
    return vendor_survey(backend, d, info);
}

cootrt_status plugin_describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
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
    return vendor_open(device);
}

cootrt_status plugin_open(cootrt_backend *backend, int32_t index, cootrt_device **opened)
{
    cootrt_device *device = malloc(sizeof *device);
    cootrt_status status = device ? start(backend, index, device) : fail_host_memory(backend->host);
    if (status == COOTRT_OK)
        *opened = device;
    else
        free(device);
    return status;
}

void plugin_close(cootrt_device *device)
{
    vendor_close(device);
    free(device);
}

int64_t plugin_available(cootrt_device *device)
{
    size_t free_bytes = 0, total;
    return QUIETLY_ON(device, free_memory, &free_bytes, &total) ? -1 : (int64_t)free_bytes;
}

cootrt_status plugin_alloc(cootrt_device *device, int64_t bytes, void **handle)
{
    gpu_pointer pointer = 0;
    REQUIRE(ON(device, alloc, &pointer, (size_t)bytes));
    memcpy(handle, &pointer, sizeof *handle);
    return COOTRT_OK;
}

void plugin_free(cootrt_device *device, void *handle)
{
    RELEASE(device, free, (gpu_pointer)handle);
}

cootrt_status plugin_pin(cootrt_device *device, int64_t bytes, void **handle, void **address)
{
    return ON(device, pin, address, (size_t)bytes, PINNED_FOR_ALL);
}

void plugin_unpin(cootrt_device *device, void *handle, void *address)
{
    RELEASE(device, unpin, address);
}

/* Only the ends are checked: an allocator may map one range from many pieces. */
cootrt_status plugin_check_memory(cootrt_device *device, cootrt_memory first, int64_t bytes,
                                  uint32_t flags)
{
    const cootrt_backend *backend = device->backend;
    for (int end = 0; end < 2; end++, first.offset += bytes - 1) {
        int card;
        REQUIRE(gpu_check(backend, offsetof(driver_functions, pointer_fact),
                          vendor_card_at(backend, gpu_address(first), &card)));
        if (card != device->card)
            return backend->host->fail(COOTRT_ERROR_ARGUMENT, "its %s byte, at %p, is on %s card",
                                       end ? "last" : "first", pointer_to(first),
                                       card < 0 ? "no" : "another");
    }
    return COOTRT_OK;
}

int32_t plugin_locate(cootrt_backend *backend, const void *address)
{
    int card = -1;
    if (vendor_is_in_process(backend))
        vendor_card_at(backend, (gpu_pointer)address, &card);
    return card;
}
