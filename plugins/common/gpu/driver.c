/* Loading the driver, and its errors. */
#include "common/gpu/gpu.h"

#include <stdlib.h>

static const library_symbol symbols[] = {DRIVER_FUNCTIONS(AS_DRIVER_SYMBOL)};

cootrt_status gpu_start(const cootrt_host *host, int32_t oldest, int32_t newest,
                        cootrt_backend **backend)
{
    REQUIRE(check_abi(host, oldest, newest));
    if (!(*backend = calloc(1, sizeof **backend)))
        return fail_host_memory(host);
    (*backend)->host = host;
    return COOTRT_OK;
}

bool gpu_load_driver(cootrt_backend *backend, const char *soname, const char *first,
                     const char *last)
{
    if (!library_open(&backend->driver, soname, first, last, symbols, COUNT_OF(symbols),
                      &backend->call))
        return false;
    DRIVER(backend, version, &backend->driver_version); /* a probe insists on it */
    return true;
}

cootrt_status gpu_check_named(const cootrt_backend *backend, const char *call, gpu_result result)
{
    if (result == 0)
        return COOTRT_OK;
    char meaning[256];
    vendor_explain(backend, result, meaning, sizeof meaning);
    return backend->host->fail(result == OUT_OF_MEMORY ? COOTRT_ERROR_MEMORY : COOTRT_ERROR_DEVICE,
                               "%s failed: %s", call, meaning);
}

cootrt_status gpu_check(const cootrt_backend *backend, size_t function_offset, gpu_result result)
{
    return gpu_check_named(backend, symbols[function_offset / sizeof(void *)].name, result);
}

gpu_result gpu_card_at(const cootrt_backend *backend, gpu_pointer address, unsigned device_kind,
                       int *card)
{
    unsigned kind = 0;
    *card = -1;
    gpu_result result = backend->call.pointer_fact(&kind, POINTER_KIND, address);
    if (result == 0 && kind >= device_kind)
        result = backend->call.pointer_fact(card, POINTER_CARD, address);
    return result == INVALID_VALUE ? 0 : result;
}
