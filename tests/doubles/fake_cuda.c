/* A libcuda.so.1 with one card that runs nothing, so that the real plugin and a real NVRTC can be
 * tested without a GPU. FAKE_CUDA_CARD is its architecture, FAKE_CUDA_DRIVER the driver's version,
 * and it says on standard error what kind of code it is given. */
#include "cuda/api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AS_PROTOTYPE(ours, cuda, hip, parameters) gpu_result cuda parameters;
DRIVER_FUNCTIONS(AS_PROTOTYPE)

enum {
    NO_DEVICE = 100
};

#define SUCCEEDS(symbol, ...)                                                                      \
    gpu_result symbol(__VA_ARGS__)                                                                 \
    {                                                                                              \
        return 0;                                                                                  \
    }
#define GIVES(symbol, value, ...)                                                                  \
    gpu_result symbol(__VA_ARGS__)                                                                 \
    {                                                                                              \
        *given = (value);                                                                          \
        return 0;                                                                                  \
    }

static char object;
static _Thread_local int pushes;
static gpu_pointer end = 4096; /* of what has been allocated */

static int number(const char *variable)
{
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : 0;
}

static int fact(unsigned attribute)
{
    if (attribute == CARD_MAJOR || attribute == CARD_MINOR)
        return attribute == CARD_MAJOR ? number("FAKE_CUDA_CARD") / 10
                                       : number("FAKE_CUDA_CARD") % 10;
    return attribute == CARD_SHARED_BYTES ? 160 << 10 : 2;
}

gpu_result cuInit(unsigned flags)
{
    return number("FAKE_CUDA_CARD") ? 0 : NO_DEVICE;
}

gpu_result cuCtxPushCurrent_v2(cu_context context)
{
    pushes++;
    return 0;
}

gpu_result cuDeviceGetName(char *name, int size, int card)
{
    snprintf(name, (size_t)size, "Fake card");
    return 0;
}

gpu_result cuMemcpyDtoHAsync_v2(void *to, gpu_pointer from, size_t bytes, gpu_stream stream)
{
    memset(to, 0, bytes);
    return 0;
}

gpu_result cuModuleLoadData(gpu_module *module, const void *image)
{
    fprintf(stderr, "fake driver: loaded %s\n", memcmp(image, "\177ELF", 4) == 0 ? "cubin" : "ptx");
    *module = (gpu_module)&object;
    return 0;
}

// clang-format off
GIVES(cuDriverGetVersion, number("FAKE_CUDA_DRIVER"), int *given)
GIVES(cuGetErrorName, "CUDA_ERROR_NO_DEVICE", gpu_result result, const char **given)
GIVES(cuGetErrorString, "no card is present", gpu_result result, const char **given)
GIVES(cuDeviceGetCount, 1, int *given)
GIVES(cuDeviceGet, index, int *given, int index)
GIVES(cuDeviceGetAttribute, fact(attribute), int *given, unsigned attribute, int card)
GIVES(cuDeviceTotalMem_v2, 1 << 30, size_t *given, int card)
GIVES(cuMemGetInfo_v2, 1 << 29, size_t *given, size_t *total)
GIVES(cuMemAlloc_v2, (end += (bytes | 4095) + 1) - (bytes | 4095) - 1, gpu_pointer *given, size_t bytes)
GIVES(cuModuleGetFunction, (gpu_function)&object, gpu_function *given, gpu_module module, const char *name)
GIVES(cuDevicePrimaryCtxRetain, (cu_context)&object, cu_context *given, int card)
GIVES(cuCtxGetCurrent, pushes ? (cu_context)&object : NULL, cu_context *given)
GIVES(cuCtxPopCurrent_v2, pushes-- ? (cu_context)&object : NULL, cu_context *given)
SUCCEEDS(cuDeviceGetUuid, cu_uuid *uuid, int card)
SUCCEEDS(cuDevicePrimaryCtxRelease_v2, int card)
SUCCEEDS(cuMemFree_v2, gpu_pointer pointer)
SUCCEEDS(cuMemcpyHtoDAsync_v2, gpu_pointer to, const void *from, size_t bytes, gpu_stream stream)
SUCCEEDS(cuMemcpyDtoDAsync_v2, gpu_pointer to, gpu_pointer from, size_t bytes, gpu_stream stream)
SUCCEEDS(cuStreamCreate, gpu_stream *stream, unsigned flags)
SUCCEEDS(cuStreamDestroy_v2, gpu_stream stream)
SUCCEEDS(cuStreamSynchronize, gpu_stream stream)
SUCCEEDS(cuEventCreate, gpu_event *event, unsigned flags)
SUCCEEDS(cuEventRecord, gpu_event event, gpu_stream stream)
SUCCEEDS(cuEventSynchronize, gpu_event event)
SUCCEEDS(cuEventElapsedTime, float *milliseconds, gpu_event start, gpu_event stop)
SUCCEEDS(cuEventDestroy_v2, gpu_event event)
SUCCEEDS(cuEventQuery, gpu_event event)
SUCCEEDS(cuStreamWaitEvent, gpu_stream stream, gpu_event event, unsigned flags)
SUCCEEDS(cuStreamGetCtx, gpu_stream stream, cu_context *context)
SUCCEEDS(cuMemHostAlloc, void **address, size_t bytes, unsigned flags)
SUCCEEDS(cuMemFreeHost, void *address)
SUCCEEDS(cuPointerGetAttribute, void *fact, unsigned attribute, gpu_pointer address)
SUCCEEDS(cuModuleUnload, gpu_module module)
SUCCEEDS(cuFuncSetAttribute, gpu_function function, unsigned attribute, int value)
SUCCEEDS(cuLaunchKernel, gpu_function function, unsigned x, unsigned y, unsigned z,
         unsigned threads_x, unsigned threads_y, unsigned threads_z, unsigned shared,
         gpu_stream stream, void **arguments, void **extra)
// clang-format on
