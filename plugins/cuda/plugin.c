/* The CUDA plugin: the driver API and NVRTC, both opened at run time. */
#include "cuda/cuda.h"

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    return strcmp(name, "sht") == 0 && version == COOTRT_SHT_ACCELERATOR_VERSION ? &cuda_sht : NULL;
}

static const cootrt_device_table table = {REQUIRED_SLOTS, .accelerator = accelerator};

cootrt_status cootrt_plugin_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                                 const cootrt_device_table **given, cootrt_backend **backend)
{
    *given = &table;
    return gpu_start(host, oldest, newest, backend);
}
