/* The calls that CUDA and HIP have in common, side by side. A vendor's api.h includes this after it
 * has defined the types, PICK(cuda, hip), and the lists of its own constants and functions. */
#ifndef COOTRT_GPU_CALLS_H
#define COOTRT_GPU_CALLS_H

#include <stddef.h>

typedef unsigned gpu_result; /* 0 is success */

/* X(ours, CUDA's, HIP's, value) */
#define GPU_CONSTANTS(X)                                                                           \
    X(INVALID_VALUE, CUDA_ERROR_INVALID_VALUE, hipErrorInvalidValue, 1)                            \
    X(OUT_OF_MEMORY, CUDA_ERROR_OUT_OF_MEMORY, hipErrorOutOfMemory, 2)                             \
    X(COMPILER_OUT_OF_MEMORY, NVRTC_ERROR_OUT_OF_MEMORY, HIPRTC_ERROR_OUT_OF_MEMORY, 1)            \
    X(CONTEXT_GONE, CUDA_ERROR_INVALID_CONTEXT, hipErrorInvalidContext, 201)                       \
    X(NOT_FOUND, CUDA_ERROR_NOT_FOUND, hipErrorNotFound, 500)                                      \
    X(NOT_READY, CUDA_ERROR_NOT_READY, hipErrorNotReady, 600)                                      \
    X(PINNED_FOR_ALL, CU_MEMHOSTALLOC_PORTABLE, hipHostMallocPortable, 1)                          \
    X(POINTER_KIND, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, 2)        \
    X(POINTER_CARD, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL, HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, 9)  \
    X(NON_BLOCKING_STREAM, CU_STREAM_NON_BLOCKING, hipStreamNonBlocking, 1)                        \
    X(CARD_UNITS, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, hipDeviceAttributeMultiprocessorCount, \
      PICK(16, 63))                                                                                \
    OWN_CONSTANTS(X)

/* X(ours, CUDA's, HIP's, parameters) */
#define DRIVER_FUNCTIONS(X)                                                                        \
    X(init, cuInit, hipInit, (unsigned))                                                           \
    X(version, cuDriverGetVersion, hipRuntimeGetVersion, (int *))                                  \
    X(card_count, cuDeviceGetCount, hipGetDeviceCount, (int *))                                    \
    X(card, cuDeviceGet, hipDeviceGet, (int *, int))                                               \
    X(card_name, cuDeviceGetName, hipDeviceGetName, (char *, int, int))                            \
    X(attribute, cuDeviceGetAttribute, hipDeviceGetAttribute, (int *, unsigned, int))              \
    X(total_memory, cuDeviceTotalMem_v2, hipDeviceTotalMem, (size_t *, int))                       \
    X(free_memory, cuMemGetInfo_v2, hipMemGetInfo, (size_t *, size_t *))                           \
    X(alloc, cuMemAlloc_v2, hipMalloc, (gpu_pointer *, size_t))                                    \
    X(free, cuMemFree_v2, hipFree, (gpu_pointer))                                                  \
    X(pin, cuMemHostAlloc, hipHostMalloc, (void **, size_t, unsigned))                             \
    X(unpin, cuMemFreeHost, hipHostFree, (void *))                                                 \
    X(pointer_fact, cuPointerGetAttribute, hipPointerGetAttribute,                                 \
      (void *, unsigned, gpu_pointer))                                                             \
    X(upload, cuMemcpyHtoDAsync_v2, hipMemcpyHtoDAsync,                                            \
      (gpu_pointer, gpu_input, size_t, gpu_stream))                                                \
    X(download, cuMemcpyDtoHAsync_v2, hipMemcpyDtoHAsync,                                          \
      (void *, gpu_pointer, size_t, gpu_stream))                                                   \
    X(copy, cuMemcpyDtoDAsync_v2, hipMemcpyDtoDAsync,                                              \
      (gpu_pointer, gpu_pointer, size_t, gpu_stream))                                              \
    X(stream_create, cuStreamCreate, hipStreamCreateWithFlags, (gpu_stream *, unsigned))           \
    X(stream_destroy, cuStreamDestroy_v2, hipStreamDestroy, (gpu_stream))                          \
    X(stream_sync, cuStreamSynchronize, hipStreamSynchronize, (gpu_stream))                        \
    X(stream_wait, cuStreamWaitEvent, hipStreamWaitEvent, (gpu_stream, gpu_event, unsigned))       \
    X(event_query, cuEventQuery, hipEventQuery, (gpu_event))                                       \
    X(event_create, cuEventCreate, hipEventCreateWithFlags, (gpu_event *, unsigned))               \
    X(event_record, cuEventRecord, hipEventRecord, (gpu_event, gpu_stream))                        \
    X(event_sync, cuEventSynchronize, hipEventSynchronize, (gpu_event))                            \
    X(event_elapsed, cuEventElapsedTime, hipEventElapsedTime, (float *, gpu_event, gpu_event))     \
    X(event_destroy, cuEventDestroy_v2, hipEventDestroy, (gpu_event))                              \
    X(module_load, cuModuleLoadData, hipModuleLoadData, (gpu_module *, const void *))              \
    X(module_unload, cuModuleUnload, hipModuleUnload, (gpu_module))                                \
    X(function, cuModuleGetFunction, hipModuleGetFunction,                                         \
      (gpu_function *, gpu_module, const char *))                                                  \
    X(launch, cuLaunchKernel, hipModuleLaunchKernel,                                               \
      (gpu_function, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,         \
       gpu_stream, void **, void **))                                                              \
    OWN_DRIVER_FUNCTIONS(X)

#define COMPILER_FUNCTIONS(X)                                                                      \
    X(version, nvrtcVersion, hiprtcVersion, (int *, int *))                                        \
    X(create, nvrtcCreateProgram, hiprtcCreateProgram,                                             \
      (gpu_source *, const char *, const char *, int, gpu_words, gpu_words))                       \
    X(compile, nvrtcCompileProgram, hiprtcCompileProgram, (gpu_source, int, gpu_words))            \
    X(log_size, nvrtcGetProgramLogSize, hiprtcGetProgramLogSize, (gpu_source, size_t *))           \
    X(log, nvrtcGetProgramLog, hiprtcGetProgramLog, (gpu_source, char *))                          \
    X(code_size, nvrtcGetCUBINSize, hiprtcGetCodeSize, (gpu_source, size_t *))                     \
    X(code, nvrtcGetCUBIN, hiprtcGetCode, (gpu_source, char *))                                    \
    X(destroy, nvrtcDestroyProgram, hiprtcDestroyProgram, (gpu_source *))                          \
    OWN_COMPILER_FUNCTIONS(X)

#define AS_CONSTANT(ours, cuda, hip, value) ours = (value),
#define AS_POINTER(ours, cuda, hip, parameters) gpu_result(*ours) parameters;
#define AS_DRIVER_SYMBOL(ours, cuda, hip, parameters)                                              \
    {PICK(#cuda, #hip), offsetof(driver_functions, ours)},
#define AS_COMPILER_SYMBOL(ours, cuda, hip, parameters)                                            \
    {PICK(#cuda, #hip), offsetof(compiler_functions, ours)},

enum {
    GPU_CONSTANTS(AS_CONSTANT)
};

typedef struct {
    DRIVER_FUNCTIONS(AS_POINTER)
} driver_functions;

typedef struct {
    COMPILER_FUNCTIONS(AS_POINTER)
} compiler_functions;

#endif
