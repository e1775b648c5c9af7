#define _XOPEN_SOURCE 700
#include "stage.h"

#include <dlfcn.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char stage[] = "/tmp/cootrt-faults-XXXXXX";

bool stage_make(void)
{
    return mkdtemp(stage);
}

static int remove_file(const char *path, const struct stat *facts, int type, struct FTW *place)
{
    return remove(path);
}

void stage_remove(void)
{
    nftw(stage, remove_file, 4, FTW_DEPTH | FTW_PHYS);
}

bool stage_link(const char *file, const char *name)
{
    char link[128];
    snprintf(link, sizeof link, "%s/%s", stage, name);
    return symlink(file, link) == 0;
}

static const struct vendor {
    const char *backend, *file, *variable, *sonames[8];
} vendors[] = {{"cuda",
                DOUBLES "/fake_cuda.bin",
                "COOTRT_CUDA_LIBRARY_PATH",
                {"libcuda.so.1", "libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2",
                 "libcublas.so.13", "libcusparse.so.12", "libcusolver.so.12"}},
               {"hip",
                DOUBLES "/fake_hip.bin",
                "COOTRT_HIP_LIBRARY_PATH",
                {"libamdhip64.so.6", "libhiprtc.so.6", "librocblas.so.4", "librocsparse.so.1"}},
               {"opencl",
                DOUBLES "/fake_opencl.bin",
                "COOTRT_OPENCL_LIBRARY_PATH",
                {"libOpenCL.so.1", "libclblast.so.1"}},
               {0}};

fake_controls *stage_fake_driver(const char *backend)
{
    const struct vendor *v = vendors;
    while (v->backend && strcmp(v->backend, backend) != 0)
        v++;
    void *library = v->backend ? dlopen(v->file, RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!library)
        return NULL;
    for (const char *const *soname = v->sonames; *soname; soname++)
        if (!stage_link(v->file, *soname))
            return NULL;
    setenv(v->variable, stage, 1);
    setenv("FAKE_CUDA_CARD", "75,90", 1);
    setenv("FAKE_CUDA_DRIVER", "13000", 1);
    return dlsym(library, "fake_driver");
}
