/* The little of CUDA's driver API and of NVRTC that the plugin calls, so that it builds without a
 * toolkit. tests/unit/vendor_api.c holds it against the vendor's headers. */
#ifndef COOTRT_CUDA_API_H
#define COOTRT_CUDA_API_H

#define PICK(cuda, hip) cuda

typedef unsigned long long gpu_pointer;
typedef const void *gpu_input;
typedef const char *const *gpu_words;
typedef struct CUstream_st *gpu_stream;
typedef struct CUevent_st *gpu_event;
typedef struct CUmod_st *gpu_module;
typedef struct CUfunc_st *gpu_function;
typedef struct _nvrtcProgram *gpu_source;
typedef struct CUctx_st *cu_context;
typedef struct CUuuid_st cu_uuid; /* 16 bytes */

/* For cuLaunchKernelEx, which older drivers lack. */
typedef struct {
    unsigned id, padding;
    _Alignas(8) int value[16];
} cu_launch_attribute;

typedef struct {
    unsigned blocks[3], threads[3], shared_bytes;
    gpu_stream stream;
    cu_launch_attribute *attributes;
    unsigned attribute_count;
} cu_launch;

#define OWN_CONSTANTS(X)                                                                           \
    X(DEVICE_MEMORY, CU_MEMORYTYPE_DEVICE, , 2)                                                    \
    X(CARD_MAJOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, , 75)                              \
    X(CARD_MINOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, , 76)                              \
    X(CARD_F32_OVER_F64, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO, , 87)          \
    X(CARD_SHARED_BYTES, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, , 97)              \
    X(LAUNCH_EARLY, CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION, , 6)                    \
    X(FUNCTION_SHARED_BYTES, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, , 8)

#define OWN_DRIVER_FUNCTIONS(X)                                                                    \
    X(error_name, cuGetErrorName, , (gpu_result, const char **))                                   \
    X(error_text, cuGetErrorString, , (gpu_result, const char **))                                 \
    X(card_uuid, cuDeviceGetUuid, , (cu_uuid *, int))                                              \
    X(context_retain, cuDevicePrimaryCtxRetain, , (cu_context *, int))                             \
    X(context_release, cuDevicePrimaryCtxRelease_v2, , (int))                                      \
    X(context_current, cuCtxGetCurrent, , (cu_context *))                                          \
    X(context_push, cuCtxPushCurrent_v2, , (cu_context))                                           \
    X(context_pop, cuCtxPopCurrent_v2, , (cu_context *))                                           \
    X(stream_context, cuStreamGetCtx, , (gpu_stream, cu_context *))                                \
    X(function_set, cuFuncSetAttribute, , (gpu_function, unsigned, int))

#define OWN_COMPILER_FUNCTIONS(X)                                                                  \
    X(architecture_count, nvrtcGetNumSupportedArchs, , (int *))                                    \
    X(architectures, nvrtcGetSupportedArchs, , (int *))                                            \
    X(ptx_size, nvrtcGetPTXSize, , (gpu_source, size_t *))                                         \
    X(ptx, nvrtcGetPTX, , (gpu_source, char *))

#include "common/gpu/calls.h"

#endif
