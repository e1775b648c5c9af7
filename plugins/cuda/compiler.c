/* NVRTC: finding it, and matching it to a card and a driver. */
#include "cuda/cuda.h"

#include <dlfcn.h>
#include <stdio.h>

static const char *const sonames[NVRTC_MAJORS] = {"libnvrtc.so.13", "libnvrtc.so.12",
                                                  "libnvrtc.so.11.2"};

/* NVRTC opens its builtins by name alone, and not every package lets the loader find them. */
static void load_builtins(const compiler *c)
{
    const char *slash = strrchr(c->library.path, '/');
    char path[sizeof c->library.path + 64];
    if (!slash)
        return;
    snprintf(path, sizeof path, "%.*s/libnvrtc-builtins.so.%d.%d", (int)(slash - c->library.path),
             c->library.path, c->major, c->minor);
    dlopen(path, RTLD_NOW | RTLD_LOCAL);
}

/* Machine code for the card, or PTX that the driver finishes. */
static target target_for(const cootrt_backend *backend, const compiler *c, int architecture,
                         bool as_ptx)
{
    target t = {.compiler = c,
                .driver_version = backend->driver_version,
                .code_size = as_ptx ? c->call.ptx_size : c->call.code_size,
                .code = as_ptx ? c->call.ptx : c->call.code};
    snprintf(t.option, sizeof t.option, "--gpu-architecture=%s_%d", as_ptx ? "compute" : "sm",
             architecture);
    return t;
}

const nvrtc *cuda_compiler(cootrt_backend *backend, int index)
{
    nvrtc *n = &backend->vendor.compilers[index];
    compiler *c = &n->compiler;
    if (n->tried)
        return n;
    n->tried = true;

    search_folders f = vendor_folders(backend);
    if (!compiler_open(c, sonames[index], f.configured, f.usual))
        return n;
    if (c->call.architecture_count(&n->architecture_count) != 0 ||
        n->architecture_count > MOST_ARCHITECTURES ||
        c->call.architectures(n->architectures) != 0) {
        snprintf(c->library.problem, sizeof c->library.problem,
                 "NVRTC %d.%d lists no architectures", c->major, c->minor);
        return n;
    }
    load_builtins(c);
    target oldest = target_for(backend, c, n->architectures[0], true);
    n->works =
        compiler_works(backend->host, &oldest, c->library.problem, sizeof c->library.problem);
    return n;
}

/* A driver runs machine code of its own major version or older, but PTX only up to its minor. */
static bool fit_target(const nvrtc *n, cootrt_device *device, char *problem, size_t size)
{
    const compiler *c = &n->compiler;
    int card = device->vendor.architecture, nearest = 0, driver = device->backend->driver_version;
    for (int i = 0; i < n->architecture_count; i++)
        if (n->architectures[i] <= card && n->architectures[i] > nearest)
            nearest = n->architectures[i];
    bool as_ptx = nearest != card;
    device->target = target_for(device->backend, c, nearest, as_ptx);
    device->vendor.target_architecture = nearest;

    if (!nearest)
        snprintf(problem, size,
                 "NVRTC %d.%d starts at sm_%d, and the card is sm_%d: install an older NVRTC",
                 c->major, c->minor, n->architectures[0], card);
    else if (1000 * c->major + (as_ptx ? 10 * c->minor : 0) > driver)
        snprintf(problem, size,
                 "NVRTC %d.%d is newer than the driver, which is for CUDA %d.%d: update the "
                 "driver, or install an older NVRTC",
                 c->major, c->minor, driver / 1000, driver % 1000 / 10);
    else
        *problem = '\0';
    return !*problem;
}

void cuda_choose_target(cootrt_backend *backend, cootrt_device *device, char *problem, size_t size)
{
    for (int i = 0; i < NVRTC_MAJORS; i++) {
        const nvrtc *n = cuda_compiler(backend, i);
        if (n->works && fit_target(n, device, problem, size))
            return;
    }
}
