/* The little of the HIP runtime and of hiprtc that the plugin calls, so that it builds without
 * ROCm. It is the same in ROCm 5, 6 and 7, but for some const. tests/unit/vendor_api.c holds it
 * against the vendor's headers. */
#ifndef COOTRT_HIP_API_H
#define COOTRT_HIP_API_H

#define PICK(cuda, hip) hip

typedef void *gpu_pointer;
typedef void *gpu_input;
typedef const char **gpu_words;
typedef struct ihipStream_t *gpu_stream;
typedef struct ihipEvent_t *gpu_event;
typedef struct ihipModule_t *gpu_module;
typedef struct ihipModuleSymbol_t *gpu_function;
typedef struct _hiprtcProgram *gpu_source;

/* Its layout changed in 6.0. It starts with 256 bytes of name, and has stayed below this size. */
typedef struct hipDeviceProp_t hip_properties;
enum {
    PROPERTIES_NAME_BYTES = 256,
    PROPERTIES_BYTES = 8192
};

#define OWN_CONSTANTS(X)

#define OWN_DRIVER_FUNCTIONS(X)                                                                    \
    X(current_card, , hipGetDevice, (int *))                                                       \
    X(set_card, , hipSetDevice, (int))                                                             \
    X(forget_error, , hipGetLastError, (void))                                                     \
    X(card_address, , hipDeviceGetPCIBusId, (char *, int, int))                                    \
    X(properties, , hipGetDeviceProperties, (hip_properties *, int))

#define OWN_COMPILER_FUNCTIONS(X)

#include "common/gpu/calls.h"

/* hipGetErrorName, which gives no result code. */
typedef const char *hip_error_namer(gpu_result);

#endif
