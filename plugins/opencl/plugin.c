/* The OpenCL plugin: every device of every platform that the ICD loader knows. */
#include "opencl/opencl.h"

#include <stdlib.h>

static const cootrt_device_table table = {
    .struct_size = sizeof table,
    .abi = COOTRT_PLUGIN_ABI,
    .probe = opencl_probe,
    .describe = opencl_describe,
    .library = opencl_library,
    .open = opencl_open,
    .close = opencl_close,
    .available = opencl_available,
    .alloc = opencl_alloc,
    .free = opencl_free,
    .queue_create = opencl_queue_create,
    .queue_destroy = opencl_queue_destroy,
    .sync = opencl_sync,
    .upload = opencl_upload,
    .download = opencl_download,
    .copy = opencl_copy,
    .mark = opencl_mark,
    .elapsed = opencl_elapsed,
    .marker_destroy = opencl_marker_destroy,
    .compile = opencl_compile,
    .function = opencl_find,
    .module_destroy = opencl_module_destroy,
    .launch = opencl_launch,
};

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    REQUIRE(check_abi(host, oldest, newest));
    if (!(*backend = calloc(1, sizeof **backend)))
        return fail_host_memory(host);
    (*backend)->host = host;
    *given = &table;
    return COOTRT_OK;
}
