/* What is particular to the fake HIP, which is ROCm 6 with two cards. FAKE_HIP_ARCHITECTURE is
 * theirs, and its hiprtc knows only gfx90a. */
#include "gpu.h"
#include "hip/sparse_api.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUOTED(name) #name,
#define AS_TYPED_NAMES(dtype, letter, type)                                                        \
    QUOTED(rocsparse_##letter##csrmv) QUOTED(rocsparse_##letter##csrmm)

const char *const entries[] = {SHARED_ENTRIES ROCSPARSE_FUNCTIONS(AS_LIBRARY_NAME)
                                   ROCSPARSE_HANDLE_FUNCTIONS(AS_LIBRARY_NAME)
                                       ROCSPARSE_TYPES(AS_TYPED_NAMES) "hipGetErrorName",
                               NULL};

static _Thread_local int current, wanted; /* which differ if hipSetDevice has failed */
static _Thread_local gpu_result last_error;

int card_count(void)
{
    return 2;
}

int driver_version(void)
{
    return 60342134;
}

int card_fact(unsigned attribute, int card)
{
    return 2;
}

int current_card(void)
{
    return current;
}

int context_card(int card)
{
    EXPECT(card == current);
    return card;
}

gpu_result noted(gpu_result result)
{
    last_error = result ? result : last_error;
    return result;
}

/* A card that the plugin was not allowed to put back is put back here, as the host would. */
const char *thread_trace(void)
{
    current = wanted == 0 ? 0 : current;
    return current ? "another card is left current" : last_error ? "an error is left behind" : NULL;
}

gpu_result hipSetDevice(int card)
{
    wanted = card;
    ENTER(card);
    current = card;
    return 0;
}

gpu_result hipGetLastError(void)
{
    gpu_result result = last_error;
    fate_of(__func__, NO_CARD);
    last_error = 0;
    return result;
}

hip_error_namer hipGetErrorName;
const char *hipGetErrorName(gpu_result result)
{
    return fate_of(__func__, NO_CARD)  ? NULL
           : result == ILLEGAL_ADDRESS ? "hipErrorIllegalAddress"
           : result == OUT_OF_MEMORY   ? "hipErrorOutOfMemory"
                                       : "hipErrorUnknown";
}

gpu_result hipDeviceGetPCIBusId(char *address, int size, int card)
{
    ENTER(NO_CARD);
    snprintf(address, (size_t)size, "0000:c%d:00.0", card);
    return 0;
}

gpu_result hipGetDeviceProperties(hip_properties *properties, int card)
{
    const char *architecture = getenv("FAKE_HIP_ARCHITECTURE");
    ENTER(NO_CARD);
    snprintf((char *)properties + 2 * PROPERTIES_NAME_BYTES, 256, "%s",
             architecture ? architecture : "gfx90a:sramecc+:xnack-");
    return 0;
}

GIVES(hipGetDevice, (int *given), NO_CARD, current)

const char *compile_problem(int count, gpu_words options)
{
    return strstr(*options, "=gfx90a") ? "" : "invalid target ID";
}

gpu_result hiprtcVersion(int *major, int *minor)
{
    ENTER_LIBRARY(NO_CARD);
    *major = 9;
    *minor = 0;
    return 0;
}

static unsigned give_version(const char *entry, char *text, size_t size)
{
    UNLESS(library_fault(entry, NO_CARD));
    snprintf(text, size, "4.3.0");
    return 0;
}

static unsigned give_number(const char *entry, const void *handle, int *number)
{
    UNLESS(use_handle(entry, handle));
    *number = 300300;
    return 0;
}

#define AS_ROUTINES(dtype, letter, type)                                                           \
    ROUTINE(rocsparse_##letter##csrmv) ROUTINE(rocsparse_##letter##csrmm)

// clang-format off
DEFINE(rocblas_get_version_string, (char *text, size_t size), give_version(__func__, text, size))

DEFINE(rocsparse_get_version, (void *handle, int *number), give_number(__func__, handle, number))
HANDLE_CALLS(rocsparse_create_handle, rocsparse_destroy_handle, rocsparse_get_stream, rocsparse_set_stream)
MODE_CALLS(0, rocsparse_get_pointer_mode, rocsparse_set_pointer_mode)
DESCRIPTOR_CALLS(rocsparse_create_mat_descr, rocsparse_destroy_mat_descr)
ROCSPARSE_TYPES(AS_ROUTINES)
// clang-format on
