/* The CUDA plugin: the driver API and NVRTC, both opened at run time. */
#include "cuda/cuda.h"

#include <stdlib.h>

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    return strcmp(name, "sht") == 0 && version == COOTRT_SHT_ACCELERATOR_VERSION ? &cuda_sht : NULL;
}

static const cootrt_device_table table = {
    .struct_size = sizeof table,
    .abi = COOTRT_PLUGIN_ABI,
    .probe = cuda_probe,
    .describe = cuda_describe,
    .library = cuda_library,
    .accelerator = accelerator,
    .open = cuda_open,
    .close = cuda_close,
    .available = cuda_available,
    .alloc = cuda_alloc,
    .free = cuda_free,
    .queue_create = cuda_queue_create,
    .queue_destroy = cuda_queue_destroy,
    .sync = cuda_sync,
    .upload = cuda_upload,
    .download = cuda_download,
    .copy = cuda_copy,
    .mark = cuda_mark,
    .elapsed = cuda_elapsed,
    .marker_destroy = cuda_marker_destroy,
    .compile = cuda_compile,
    .module_destroy = cuda_module_destroy,
    .launch = cuda_launch,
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
