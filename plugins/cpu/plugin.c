/* The CPU plugin. */
#include "cpu/cpu.h"

#include <stdlib.h>

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    return strcmp(name, "sht") == 0 && version == COOTRT_SHT_ACCELERATOR_VERSION ? &cpu_sht : NULL;
}

static const cootrt_device_table table = {
    .struct_size = sizeof table,
    .abi = COOTRT_PLUGIN_ABI,
    .probe = cpu_probe,
    .describe = cpu_describe,
    .library = cpu_library,
    .accelerator = accelerator,
    .open = cpu_open,
    .close = cpu_close,
    .available = cpu_available,
    .alloc = cpu_alloc,
    .free = cpu_free,
    .queue_create = cpu_queue_create,
    .queue_destroy = cpu_queue_destroy,
    .sync = cpu_sync,
    .upload = cpu_upload,
    .download = cpu_download,
    .copy = cpu_copy,
    .mark = cpu_mark,
    .elapsed = cpu_elapsed,
    .marker_destroy = cpu_marker_destroy,
    .compile = cpu_compile,
    .function = cpu_find,
    .module_destroy = cpu_module_destroy,
    .launch = cpu_launch,
};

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
