/* Finding and starting the runtime, and the hiprtc that goes with it. */
#include "common/gpu/gpu.h"

#include <dlfcn.h>
#include <stdio.h>

enum {
    NEWEST_MAJOR = 7,
    OLDEST_MAJOR = 5
};

#define RUNTIME_SONAME "libamdhip64.so.%d"

static const char *const below[][2] = {
    {"ROCM_PATH", "/lib"}, {"HIP_PATH", "/lib"}, {"CONDA_PREFIX", "/lib"}};

search_folders vendor_folders(const cootrt_backend *backend)
{
    search_folders f;
    backend->host->setting("hip.library_path", f.configured, sizeof f.configured);
    library_folders(below, COUNT_OF(below), "/opt/rocm/lib:/opt/rocm-*/lib", f.usual,
                    sizeof f.usual);
    return f;
}

/* Two runtimes cannot share a process, and the configured one must not lose to a newer one. So each
 * place is searched for every version before the next place. */
static int choose_major(const search_folders *f)
{
    for (int place = 0; place < 2; place++)
        for (int major = NEWEST_MAJOR; major >= OLDEST_MAJOR; major--) {
            char soname[32];
            snprintf(soname, sizeof soname, RUNTIME_SONAME, major);
            if (place == 0 ? library_is_loaded(soname) : library_is_in(soname, f->configured))
                return major;
        }
    return 0;
}

static bool load_runtime(cootrt_backend *backend)
{
    if (backend->vendor.major)
        return true;
    search_folders f = vendor_folders(backend);
    int chosen = choose_major(&f);
    for (int major = NEWEST_MAJOR; major >= OLDEST_MAJOR; major--) {
        char soname[32];
        snprintf(soname, sizeof soname, RUNTIME_SONAME, major);
        if ((!chosen || major == chosen) &&
            gpu_load_driver(backend, soname, f.configured, f.usual)) {
            *(void **)&backend->vendor.error_name =
                dlsym(backend->driver.handle, "hipGetErrorName");
            backend->vendor.major = major;
            return true;
        }
    }
    return false;
}

bool vendor_is_in_process(cootrt_backend *backend)
{
    return choose_major(&(search_folders){0}) && load_runtime(backend);
}

/* Until ROCm 5.3 it is part of the runtime, and from 7 on only a library of its own. */
static bool load_compiler(cootrt_backend *backend)
{
    const char *path = backend->driver.path, *slash = strrchr(path, '/');
    search_folders f = vendor_folders(backend);
    char soname[32], first[2 * sizeof f.configured + 1];
    snprintf(first, sizeof first, "%s:%.*s", f.configured, slash ? (int)(slash - path) : 0, path);
    snprintf(soname, sizeof soname, "libhiprtc.so.%d", backend->vendor.major);
    if (compiler_open(&backend->vendor.compiler, soname, first, f.usual))
        return true;
    snprintf(soname, sizeof soname, RUNTIME_SONAME, backend->vendor.major);
    return compiler_open(&backend->vendor.compiler, soname, first, f.usual);
}

void vendor_explain(const cootrt_backend *backend, gpu_result result, char *text, size_t size)
{
    const char *name = backend->vendor.error_name ? backend->vendor.error_name(result) : NULL;
    snprintf(text, size, "%s (%u)", name ? name : "an unknown error", result);
    backend->call.forget_error();
}

/* Counting starts the runtime too, and names the lack of a card better than hipInit does. */
cootrt_status plugin_probe(cootrt_backend *backend, int32_t *device_count)
{
    const cootrt_host *host = backend->host;
    if (!load_runtime(backend))
        return host->fail(COOTRT_ERROR_NO_DEVICE, "no usable HIP runtime of ROCm %d to %d (%s)",
                          OLDEST_MAJOR, NEWEST_MAJOR, backend->driver.problem);
    REQUIRE(DRIVER(backend, card_count, device_count));
    REQUIRE(DRIVER(backend, init, 0));
    REQUIRE(DRIVER(backend, version, &backend->driver_version));
    if (load_compiler(backend))
        return COOTRT_OK;
    return host->fail(
        COOTRT_ERROR_NO_DEVICE,
        "there is a HIP runtime but no usable libhiprtc.so.%d. Install it, or name its "
        "folder in hip.library_path",
        backend->vendor.major);
}

int32_t plugin_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    if (load_runtime(backend))
        load_compiler(backend);
    int number = backend->driver_version;
    char version[48];
    snprintf(version, sizeof version, "%d.%d.%d", number / 10000000, number / 100000 % 100,
             number % 100000);
    if (index == 0)
        library_describe(&backend->driver, "HIP runtime", version, info);
    if (index == 1) /* it says 9.0 of itself in every release */
        library_describe(&backend->vendor.compiler.library, COMPILER_NAME, version, info);
    return index < 2 || accelerator_library(backend, index - 2, info);
}
