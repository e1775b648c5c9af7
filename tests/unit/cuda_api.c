/* The plugin's own declarations against CUDA's headers, where a toolkit is installed. */
#include "cuda/api.h"
#include "support/check.h"

#if __has_include(<cuda.h>) && __has_include(<nvrtc.h>)
#include <cuda.h>
#include <nvrtc.h>

#define CHECK_TYPE(symbol, parameters)                                                             \
    assert_true(__builtin_types_compatible_p(__typeof__(symbol), cu_result parameters));
#define CHECK_VALUE(ours, vendors, value) assert_int_equal(ours, vendors);

static void declarations_match_the_vendors(void **state)
{
    CUDA_DRIVER_FUNCTIONS(CHECK_TYPE)
    NVRTC_FUNCTIONS(CHECK_TYPE)
    CUDA_CONSTANTS(CHECK_VALUE)
    assert_int_equal(sizeof(cu_uuid), 16);
}

int main(void)
{
    const struct CMUnitTest cuda_api[] = {cmocka_unit_test(declarations_match_the_vendors)};
    return cmocka_run_group_tests(cuda_api, NULL, NULL);
}
#else
int main(void)
{
    print_message("no CUDA toolkit's headers are installed\n");
    return 77;
}
#endif
