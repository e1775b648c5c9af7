/* What is particular to an AMD card: its architecture, and making it current. */
#include "common/gpu/gpu.h"

#include <stdio.h>
#include <stdlib.h>

/* An accelerator that takes scratch memory enters again, and finds the card current. */
static _Thread_local int callers_card, depth;

/* Only the properties have it, such as "gfx90a:sramecc+:xnack-". Searching them needs no layout. */
static cootrt_status find_architecture(const cootrt_device *device, char *name, size_t size)
{
    _Alignas(16) char properties[PROPERTIES_BYTES + 1] = "";
    REQUIRE(DRIVER(device->backend, properties, (hip_properties *)properties, device->card));
    for (int at = PROPERTIES_NAME_BYTES; at < PROPERTIES_BYTES && !*name; at++) {
        const char *text = properties + at;
        if (strncmp(text, "gfx", 3) == 0 &&
            !text[strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789:+-")])
            snprintf(name, size, "%.*s", (int)size - 1, text);
    }
    return COOTRT_OK;
}

/* "0000:c1:00.0" */
static cootrt_status identify(const cootrt_device *device, uint8_t uuid[16])
{
    char address[32] = "", *next = address;
    REQUIRE(DRIVER(device->backend, card_address, address, sizeof address - 1, device->card));
    unsigned parts[4];
    for (int i = 0; i < 4; i++, next += *next != '\0')
        parts[i] = (unsigned)strtoul(next, &next, 16);
    identify_by_address(parts[0], parts[1], parts[2], parts[3], uuid);
    return COOTRT_OK;
}

cootrt_status vendor_survey(cootrt_backend *backend, cootrt_device *device,
                            cootrt_device_info *info)
{
    const compiler *c = &backend->vendor.compiler;
    REQUIRE(identify(device, info->uuid));
    REQUIRE(find_architecture(device, info->architecture, sizeof info->architecture));
    if (!*info->architecture)
        snprintf(info->problem, sizeof info->problem,
                 "the HIP runtime names no architecture for it");
    device->target = (target){.compiler = c,
                              .driver_version = backend->driver_version,
                              .code_size = c->call.code_size,
                              .code = c->call.code};
    snprintf(device->target.option, sizeof device->target.option, "--offload-arch=%s",
             info->architecture);
    return COOTRT_OK;
}

cootrt_status vendor_open(cootrt_device *device)
{
    const cootrt_host *host = device->backend->host;
    char problem[512];
    if (compiler_works(host, &device->target, problem, sizeof problem))
        return COOTRT_OK;
    return host->fail(COOTRT_ERROR_NO_DEVICE, "%s", problem);
}

void vendor_close(cootrt_device *device)
{
}

/* hipMemoryTypeDevice is 1 in ROCm 5, and 2 from 6 on. */
gpu_result vendor_card_at(const cootrt_backend *backend, gpu_pointer address, int *card)
{
    gpu_result result = gpu_card_at(backend, address, backend->vendor.major < 6 ? 1 : 2, card);
    if (*card < 0)
        backend->call.forget_error();
    return result;
}

/* ROCm 5 has no documented way to ask for a stream's card. */
cootrt_status vendor_check_stream(const cootrt_device *device, gpu_stream stream)
{
    return COOTRT_OK;
}

gpu_result vendor_enter(const cootrt_device *device)
{
    const driver_functions *call = &device->backend->call;
    if (depth++ > 0)
        return 0;
    callers_card = device->card;
    gpu_result result = call->current_card(&callers_card);
    return result || callers_card == device->card ? result : call->set_card(device->card);
}

/* HIP remembers an error, and the host would take it for one of its own. */
gpu_result vendor_leave(const cootrt_device *device, gpu_result result)
{
    const driver_functions *call = &device->backend->call;
    bool stranded = --depth == 0 && callers_card != device->card && call->set_card(callers_card);
    if (result != 0 || stranded)
        call->forget_error();
    return result;
}
