/* Starting the driver, and reporting on it. */
#include "cuda/cuda.h"

#include <dlfcn.h>
#include <stdio.h>

#define DRIVER_SONAME "libcuda.so.1"

/* Where toolkits, conda and pip put the libraries. */
#define PIP_FOLDERS "/lib/python3*/*-packages/nvidia/*/lib"
#define FIXED_FOLDERS                                                                              \
    "/usr/local/cuda*/lib64:/opt/cuda/lib64:/usr/local" PIP_FOLDERS ":/usr" PIP_FOLDERS
static const char *const below[][2] = {
    {"CUDA_HOME", "/lib64"},      {"CUDA_PATH", "/lib64"},       {"CONDA_PREFIX", "/lib"},
    {"VIRTUAL_ENV", PIP_FOLDERS}, {"CONDA_PREFIX", PIP_FOLDERS}, {"HOME", "/.local" PIP_FOLDERS}};

search_folders vendor_folders(const cootrt_backend *backend)
{
    search_folders f;
    backend->host->setting("cuda.library_path", f.configured, sizeof f.configured);
    library_folders(below, COUNT_OF(below), FIXED_FOLDERS, f.usual, sizeof f.usual);
    return f;
}

static bool load_driver(cootrt_backend *backend)
{
    return gpu_load_driver(backend, DRIVER_SONAME, vendor_folders(backend).configured, "");
}

bool vendor_is_in_process(cootrt_backend *backend)
{
    return library_is_loaded(DRIVER_SONAME) && load_driver(backend);
}

void vendor_explain(const cootrt_backend *backend, gpu_result result, char *text, size_t size)
{
    const char *name = NULL, *meaning = NULL;
    backend->call.error_name(result, &name);
    backend->call.error_text(result, &meaning);
    snprintf(text, size, "%s (%s, %u)", meaning ? meaning : "unknown error",
             name ? name : "unnamed", result);
}

cootrt_status plugin_probe(cootrt_backend *backend, int32_t *device_count)
{
    if (!load_driver(backend))
        return backend->host->fail(COOTRT_ERROR_NO_DEVICE, "no usable NVIDIA driver (%s)",
                                   backend->driver.problem);
    *(void **)&backend->vendor.launch_with = dlsym(backend->driver.handle, "cuLaunchKernelEx");
    REQUIRE(DRIVER(backend, init, 0));
    REQUIRE(DRIVER(backend, card_count, device_count));
    REQUIRE(DRIVER(backend, version, &backend->driver_version));

    const char *problem = NULL;
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const nvrtc *n = cuda_compiler(backend, i);
        if (n->works)
            return COOTRT_OK;
        problem = !problem || n->compiler.library.handle ? n->compiler.library.problem : problem;
    }
    for (int i = 0; i < NVRTC_MAJORS; i++)
        backend->vendor.compilers[i].tried = false;
    return backend->host->fail(COOTRT_ERROR_NO_DEVICE,
                               "there is a driver but no usable NVRTC of CUDA 11.2 to 13 (%s). "
                               "Install it, or name its folder in cuda.library_path",
                               problem);
}

static void describe_compiler(const compiler *c, cootrt_library_info *info)
{
    char version[32];
    snprintf(version, sizeof version, "%d.%d", c->major, c->minor);
    library_describe(&c->library, COMPILER_NAME, version, info);
}

/* The driver, then each NVRTC that is installed, or one row to say that none is, then the rest. */
int32_t plugin_library(cootrt_backend *backend, int32_t index, cootrt_library_info *info)
{
    if (index == 0) {
        char version[32];
        load_driver(backend);
        snprintf(version, sizeof version, "%d.%d", backend->driver_version / 1000,
                 backend->driver_version % 1000 / 10);
        library_describe(&backend->driver, "CUDA driver", version, info);
        return 1;
    }
    int found = 0;
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const compiler *c = &cuda_compiler(backend, i)->compiler;
        if (c->library.handle && ++found == index) {
            describe_compiler(c, info);
            return 1;
        }
    }
    if (found == 0 && ++found == index) {
        describe_compiler(&backend->vendor.compilers[0].compiler, info);
        return 1;
    }
    return accelerator_library(backend, index - 1 - found, info);
}
