/* The little of CUDA's driver API and of NVRTC that the plugin calls, so that it builds without a
 * toolkit. tests/unit/cuda_api.c holds it against the vendor's headers. */
#ifndef COOTRT_CUDA_API_H
#define COOTRT_CUDA_API_H

#include <stddef.h>

typedef unsigned cu_result; /* 0 is success */
typedef unsigned long long cu_pointer;
typedef struct CUctx_st *cu_context;
typedef struct CUstream_st *cu_stream;
typedef struct CUevent_st *cu_event;
typedef struct CUmod_st *cu_module;
typedef struct CUfunc_st *cu_function;
typedef struct CUuuid_st cu_uuid; /* 16 bytes */
typedef struct _nvrtcProgram *cu_source;

/* X(ours, the vendor's, value) */
#define CUDA_CONSTANTS(X)                                                                          \
    X(OUT_OF_MEMORY, CUDA_ERROR_OUT_OF_MEMORY, 2)                                                  \
    X(CONTEXT_GONE, CUDA_ERROR_INVALID_CONTEXT, 201)                                               \
    X(NON_BLOCKING_STREAM, CU_STREAM_NON_BLOCKING, 1)                                              \
    X(CARD_MULTIPROCESSORS, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 16)                          \
    X(CARD_MAJOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 75)                                \
    X(CARD_MINOR, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 76)                                \
    X(CARD_F32_OVER_F64, CU_DEVICE_ATTRIBUTE_SINGLE_TO_DOUBLE_PRECISION_PERF_RATIO, 87)            \
    X(CARD_SHARED_BYTES, CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 97)                \
    X(FUNCTION_SHARED_BYTES, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, 8)

/* X(symbol, parameters) */
#define CUDA_DRIVER_FUNCTIONS(X)                                                                   \
    X(cuInit, (unsigned))                                                                          \
    X(cuDriverGetVersion, (int *))                                                                 \
    X(cuGetErrorName, (cu_result, const char **))                                                  \
    X(cuGetErrorString, (cu_result, const char **))                                                \
    X(cuDeviceGetCount, (int *))                                                                   \
    X(cuDeviceGet, (int *, int))                                                                   \
    X(cuDeviceGetName, (char *, int, int))                                                         \
    X(cuDeviceGetUuid, (cu_uuid *, int))                                                           \
    X(cuDeviceGetAttribute, (int *, unsigned, int))                                                \
    X(cuDeviceTotalMem_v2, (size_t *, int))                                                        \
    X(cuDevicePrimaryCtxRetain, (cu_context *, int))                                               \
    X(cuDevicePrimaryCtxRelease_v2, (int))                                                         \
    X(cuCtxPushCurrent_v2, (cu_context))                                                           \
    X(cuCtxPopCurrent_v2, (cu_context *))                                                          \
    X(cuMemGetInfo_v2, (size_t *, size_t *))                                                       \
    X(cuMemAlloc_v2, (cu_pointer *, size_t))                                                       \
    X(cuMemFree_v2, (cu_pointer))                                                                  \
    X(cuMemcpyHtoDAsync_v2, (cu_pointer, const void *, size_t, cu_stream))                         \
    X(cuMemcpyDtoHAsync_v2, (void *, cu_pointer, size_t, cu_stream))                               \
    X(cuMemcpyDtoDAsync_v2, (cu_pointer, cu_pointer, size_t, cu_stream))                           \
    X(cuStreamCreate, (cu_stream *, unsigned))                                                     \
    X(cuStreamDestroy_v2, (cu_stream))                                                             \
    X(cuStreamSynchronize, (cu_stream))                                                            \
    X(cuEventCreate, (cu_event *, unsigned))                                                       \
    X(cuEventRecord, (cu_event, cu_stream))                                                        \
    X(cuEventSynchronize, (cu_event))                                                              \
    X(cuEventElapsedTime, (float *, cu_event, cu_event))                                           \
    X(cuEventDestroy_v2, (cu_event))                                                               \
    X(cuModuleLoadData, (cu_module *, const void *))                                               \
    X(cuModuleUnload, (cu_module))                                                                 \
    X(cuModuleGetFunction, (cu_function *, cu_module, const char *))                               \
    X(cuFuncSetAttribute, (cu_function, unsigned, int))                                            \
    X(cuLaunchKernel, (cu_function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,    \
                       unsigned, cu_stream, void **, void **))

#define NVRTC_FUNCTIONS(X)                                                                         \
    X(nvrtcVersion, (int *, int *))                                                                \
    X(nvrtcGetNumSupportedArchs, (int *))                                                          \
    X(nvrtcGetSupportedArchs, (int *))                                                             \
    X(nvrtcCreateProgram,                                                                          \
      (cu_source *, const char *, const char *, int, const char *const *, const char *const *))    \
    X(nvrtcCompileProgram, (cu_source, int, const char *const *))                                  \
    X(nvrtcGetProgramLogSize, (cu_source, size_t *))                                               \
    X(nvrtcGetProgramLog, (cu_source, char *))                                                     \
    X(nvrtcGetCUBINSize, (cu_source, size_t *))                                                    \
    X(nvrtcGetCUBIN, (cu_source, char *))                                                          \
    X(nvrtcGetPTXSize, (cu_source, size_t *))                                                      \
    X(nvrtcGetPTX, (cu_source, char *))                                                            \
    X(nvrtcDestroyProgram, (cu_source *))

#define AS_CONSTANT(ours, vendors, value) ours = (value),
#define AS_POINTER(symbol, parameters) cu_result(*symbol) parameters;

enum {
    CUDA_CONSTANTS(AS_CONSTANT)
};

typedef struct {
    CUDA_DRIVER_FUNCTIONS(AS_POINTER)
} driver_functions;

typedef struct {
    NVRTC_FUNCTIONS(AS_POINTER)
} nvrtc_functions;

#endif
