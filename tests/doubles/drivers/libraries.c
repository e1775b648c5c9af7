/* The handles of the vendors' libraries, and their BLAS. */
#include "gpu.h"

#include <string.h>

unsigned library_fault(const char *entry, int card)
{
    return fate_of(entry, card) ? LIBRARY_ERROR : 0;
}

unsigned create_for_library(const char *entry, fake_kind kind, void *created)
{
    int card = context_card(current_card());
    UNLESS(library_fault(entry, card));
    memcpy(created, &(void *){make(kind, card, NULL, 0)}, sizeof(void *));
    return 0;
}

unsigned destroy_for_library(const char *entry, const void *handle, fake_kind kind)
{
    int card = alive(handle, kind)->card;
    release(handle, kind);
    return library_fault(entry, card);
}

unsigned use_handle(const char *entry, const void *handle)
{
    return library_fault(entry, context_card(alive(handle, FAKE_HANDLE)->card));
}

/* The plugins' queues are never the default stream here, and their scalars are on the host. */
unsigned run_routine(const char *entry, const void *handle)
{
    UNLESS(use_handle(entry, handle));
    const object *h = handle;
    EXPECT(alive(h->owner, FAKE_QUEUE) && (h->settings[0] == 0 || strstr(entry, "solver")));
    fake_driver.jobs++;
    return 0;
}

static bool setting_has_failed;

static unsigned change_handle(const char *entry, const void *handle)
{
    unsigned result = use_handle(entry, handle);
    setting_has_failed |= result != 0;
    return result;
}

bool is_as_lent(const object *handle)
{
    return setting_has_failed ||
           (!handle->owner && handle->settings[0] == LENT_MODE && handle->settings[1] == LENT_MODE);
}

unsigned get_stream(const char *entry, const void *handle, gpu_stream *stream)
{
    UNLESS(use_handle(entry, handle));
    *stream = (gpu_stream)alive(handle, FAKE_HANDLE)->owner;
    return 0;
}

unsigned set_stream(const char *entry, const void *handle, gpu_stream stream)
{
    UNLESS(change_handle(entry, handle));
    alive(handle, FAKE_HANDLE)->owner = stream ? queue_of(stream) : NULL;
    return 0;
}

unsigned get_mode(const char *entry, const void *handle, int which, unsigned *mode)
{
    UNLESS(use_handle(entry, handle));
    *mode = alive(handle, FAKE_HANDLE)->settings[which];
    return 0;
}

unsigned set_mode(const char *entry, const void *handle, int which, unsigned mode)
{
    UNLESS(change_handle(entry, handle));
    alive(handle, FAKE_HANDLE)->settings[which] = mode;
    return 0;
}

HANDLE_CALLS(PICK(cublasCreate_v2, rocblas_create_handle),
             PICK(cublasDestroy_v2, rocblas_destroy_handle),
             PICK(cublasGetStream_v2, rocblas_get_stream),
             PICK(cublasSetStream_v2, rocblas_set_stream))
MODE_CALLS(0, PICK(cublasGetPointerMode_v2, rocblas_get_pointer_mode),
           PICK(cublasSetPointerMode_v2, rocblas_set_pointer_mode))
MODE_CALLS(1, PICK(cublasGetMathMode, rocblas_get_math_mode),
           PICK(cublasSetMathMode, rocblas_set_math_mode))

#define AS_ROUTINE(call, dtype, cuda, hip, parameters) ROUTINE(PICK(cuda, hip))
BLAS_ROUTINES(AS_ROUTINE)
