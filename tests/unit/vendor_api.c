/* A plugin's own declarations against its vendor's headers, where those are installed. It is built
 * once for each, with VENDOR_API naming the plugin's header. */
#include VENDOR_API
#include "support/check.h"

#define __HIP_PLATFORM_AMD__

#if PICK(__has_include(<cuda.h>) && __has_include(<nvrtc.h>), 0)
#include <cuda.h>
#include <nvrtc.h>
#define HAS_HEADERS
_Static_assert(sizeof(cu_uuid) == 16, "a device's info has room for the UUID");
#if CUDA_VERSION >= 11080
_Static_assert(sizeof(cu_launch_attribute) == sizeof(CUlaunchAttribute) &&
                   offsetof(cu_launch_attribute, value) == offsetof(CUlaunchAttribute, value) &&
                   offsetof(cu_launch, shared_bytes) == offsetof(CUlaunchConfig, sharedMemBytes) &&
                   offsetof(cu_launch, attributes) == offsetof(CUlaunchConfig, attrs) &&
                   offsetof(cu_launch, attribute_count) == offsetof(CUlaunchConfig, numAttrs),
               "an early launch");
#endif
#elif PICK(0, __has_include(<hip/hip_runtime_api.h>))
#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>
#define HAS_HEADERS
_Static_assert(sizeof(hipDeviceProp_t) <= PROPERTIES_BYTES &&
                   sizeof((hipDeviceProp_t){0}.name) == PROPERTIES_NAME_BYTES &&
                   __builtin_types_compatible_p(__typeof__(hipGetErrorName), hip_error_namer),
               "the search for the architecture, and the names of errors");
#endif

#ifdef HAS_HEADERS

#define CHECK_TYPE(ours, cuda, hip, parameters)                                                    \
    assert_true(__builtin_types_compatible_p(__typeof__(PICK(cuda, hip)), gpu_result parameters));
#define CHECK_VALUE(ours, cuda, hip, value) assert_int_equal(ours, PICK(cuda, hip));

static void declarations_match_the_vendors(void **state)
{
    DRIVER_FUNCTIONS(CHECK_TYPE)
    COMPILER_FUNCTIONS(CHECK_TYPE)
    GPU_CONSTANTS(CHECK_VALUE)
}

int main(void)
{
    const struct CMUnitTest vendor_api[] = {cmocka_unit_test(declarations_match_the_vendors)};
    return cmocka_run_group_tests(vendor_api, NULL, NULL);
}
#else
int main(void)
{
    print_message("the headers of " PICK("CUDA", "HIP") " are not installed\n");
    return 77;
}
#endif
