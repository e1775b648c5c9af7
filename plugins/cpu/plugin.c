/* The CPU plugin. */
#include "cpu/cpu.h"

#include <stdlib.h>

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    return strcmp(name, "sht") == 0 && version == COOTRT_SHT_ACCELERATOR_VERSION ? &cpu_sht : NULL;
}

static const cootrt_device_table table = {REQUIRED_SLOTS, .accelerator = accelerator};

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    REQUIRE(check_abi(host, oldest, newest));
    if (!(*backend = malloc(sizeof **backend)))
        return fail_host_memory(host);
    (*backend)->device.host = host;
    *given = &table;
    return COOTRT_OK;
}
