/* The libhiprtc of runtime.c. It forwards to NVRTC, and has the source take itself for HIP. */
#include "common/library.h"
#include "cuda/api.h"

#include <hip/hiprtc.h>
#include <stdio.h>

enum {
    MOST_OPTIONS = 256
};

static compiler_functions nvrtc;
static char architecture[64];

__attribute__((constructor)) static void start(void)
{
    static const library_symbol of_compiler[] = {COMPILER_FUNCTIONS(AS_COMPILER_SYMBOL)},
                                of_driver[] = {DRIVER_FUNCTIONS(AS_DRIVER_SYMBOL)};
    static library compiler, driver;
    driver_functions cuda;
    int major = 0, minor = 0;
    for (int version = 13; version >= 12; version--) {
        char soname[32];
        snprintf(soname, sizeof soname, "libnvrtc.so.%d", version);
        library_open(&compiler, soname, "", "/usr/local/cuda*/lib64", of_compiler,
                     COUNT_OF(of_compiler), &nvrtc);
    }
    if (compiler.handle &&
        library_open(&driver, "libcuda.so.1", "", "", of_driver, COUNT_OF(of_driver), &cuda) &&
        cuda.init(0) == 0 && cuda.attribute(&major, CARD_MAJOR, 0) == 0 &&
        cuda.attribute(&minor, CARD_MINOR, 0) == 0)
        snprintf(architecture, sizeof architecture, "--gpu-architecture=sm_%d%d", major, minor);
}

#define FORWARD(name, parameters, call)                                                            \
    hiprtcResult name parameters                                                                   \
    {                                                                                              \
        return *architecture ? (hiprtcResult)nvrtc.call : HIPRTC_ERROR_INTERNAL_ERROR;             \
    }

#define SOURCE ((gpu_source)program)

// clang-format off
FORWARD(hiprtcVersion, (int *major, int *minor), version(major, minor))
FORWARD(hiprtcCreateProgram,
        (hiprtcProgram *program, const char *text, const char *name, int count, const char **headers, const char **names),
        create((gpu_source *)program, text, name, count, headers, names))
FORWARD(hiprtcGetProgramLogSize, (hiprtcProgram program, size_t *size), log_size(SOURCE, size))
FORWARD(hiprtcGetProgramLog, (hiprtcProgram program, char *text), log(SOURCE, text))
FORWARD(hiprtcGetCodeSize, (hiprtcProgram program, size_t *size), code_size(SOURCE, size))
FORWARD(hiprtcGetCode, (hiprtcProgram program, char *bytes), code(SOURCE, bytes))
FORWARD(hiprtcDestroyProgram, (hiprtcProgram *program), destroy((gpu_source *)program))
// clang-format on

static const char *translated(const char *option)
{
    static const char offload[] = "--offload-arch=gfx";
    if (strncmp(option, offload, strlen(offload)) == 0)
        return architecture;
    return strcmp(option, "-ffp-contract=off") == 0 ? "--fmad=false" : option;
}

/* Without --offload-arch NVRTC is given no real architecture, and makes no code. */
hiprtcResult hiprtcCompileProgram(hiprtcProgram program, int count, const char **options)
{
    const char *words[MOST_OPTIONS] = {"-D__HIPCC_RTC__"};
    if (count >= MOST_OPTIONS)
        return HIPRTC_ERROR_INVALID_OPTION;
    for (int i = 0; i < count; i++)
        words[1 + i] = translated(options[i]);
    return (hiprtcResult)nvrtc.compile(SOURCE, 1 + count, words);
}
