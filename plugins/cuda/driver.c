/* Loading and starting the driver, and its errors. */
#include "cuda/cuda.h"

#include <stdio.h>

#define AS_SYMBOL(symbol, parameters) {#symbol, offsetof(driver_functions, symbol)},

static bool load_driver(cootrt_backend *backend)
{
    static const library_symbol symbols[] = {CUDA_DRIVER_FUNCTIONS(AS_SYMBOL)};
    char folders[4096];
    backend->host->setting("cuda.library_path", folders, sizeof folders);
    if (!library_open(&backend->driver, "libcuda.so.1", folders, "", symbols, COUNT_OF(symbols),
                      &backend->call))
        return false;
    backend->call.cuDriverGetVersion(&backend->driver_version);
    return true;
}

cootrt_status cuda_check(const cootrt_backend *backend, const char *call, cu_result result)
{
    if (result == 0)
        return COOTRT_OK;
    const char *name = NULL, *meaning = NULL;
    backend->call.cuGetErrorName(result, &name);
    backend->call.cuGetErrorString(result, &meaning);
    return backend->host->fail(result == OUT_OF_MEMORY ? COOTRT_ERROR_MEMORY : COOTRT_ERROR_DEVICE,
                               "%s failed: %s (%s, %u)", call, meaning ? meaning : "unknown error",
                               name ? name : "unnamed", result);
}

cu_result cuda_enter(const cootrt_device *device)
{
    return device->backend->call.cuCtxPushCurrent_v2(device->context);
}

cu_result cuda_leave(const cootrt_device *device, cu_result result)
{
    cu_context ours;
    device->backend->call.cuCtxPopCurrent_v2(&ours);
    return result;
}

cootrt_status cuda_probe(cootrt_backend *backend, int32_t *device_count)
{
    if (!load_driver(backend))
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "no usable NVIDIA driver (%s)",
                                   backend->driver.problem);
    REQUIRE(DRIVER(backend, cuInit, 0));
    REQUIRE(DRIVER(backend, cuDeviceGetCount, device_count));

    const char *problem = NULL;
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const compiler *c = cuda_compiler(backend, i);
        if (c->works)
            return COOTRT_OK;
        problem = !problem || c->library.handle ? c->library.problem : problem;
    }
    for (int i = 0; i < NVRTC_MAJORS; i++)
        backend->compilers[i].tried = false;
    return backend->host->fail(COOTRT_ERROR_NO_DEVICE,
                               "there is a driver but no usable NVRTC of CUDA 11.2 to 13 (%s). "
                               "Install it, or name its folder in cuda.library_path",
                               problem);
}

static void describe(const library *lib, const char *name, int version, cootrt_library_info *info)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d", version / 1000, version % 1000 / 10);
    library_describe(lib, name, text, info);
}

/* The driver, then each NVRTC that is installed, or one row to say that none is. */
int32_t cuda_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    if (index == 0) {
        load_driver(backend);
        describe(&backend->driver, "CUDA driver", backend->driver_version, info);
        return 1;
    }
    int found = 0;
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const compiler *c = cuda_compiler(backend, i);
        if (c->library.handle && ++found == index) {
            describe(&c->library, "NVRTC", c->version, info);
            return 1;
        }
    }
    if (found == 0 && index == 1)
        describe(&backend->compilers[0].library, "NVRTC", 0, info);
    return found == 0 && index == 1;
}
