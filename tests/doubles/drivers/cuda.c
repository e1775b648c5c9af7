/* What is particular to the fake CUDA.
 *
 *     FAKE_CUDA_CARD     each card's architecture, such as "75,90"; without it there is none
 *     FAKE_CUDA_DRIVER   the driver's version, such as 12080
 *
 * Its NVRTC is the release that its file's name says: 11.8, 12.8 or 13.0. */
#define _GNU_SOURCE
#include "cuda/solver_api.h"
#include "cuda/sparse_api.h"
#include "gpu.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

const char *const entries[] = {
    SHARED_ENTRIES CUSPARSE_FUNCTIONS(AS_LIBRARY_NAME) CUSPARSE_HANDLE_FUNCTIONS(AS_LIBRARY_NAME)
        SOLVER_FUNCTIONS(AS_LIBRARY_NAME)
            SOLVER_HANDLE_FUNCTIONS(AS_LIBRARY_NAME) "cuLaunchKernelEx",
    NULL};

static _Thread_local const object *stack[8];
static _Thread_local int depth;

/* Of a list with commas; 0 past its end. */
static int number(const char *variable, int index)
{
    char *text = getenv(variable);
    long found = 0;
    for (int i = 0; text && i <= index; i++, text += *text == ',')
        found = strtol(text, &text, 10);
    return (int)found;
}

int card_count(void)
{
    int count = 0;
    while (number("FAKE_CUDA_CARD", count))
        count++;
    return count;
}

int driver_version(void)
{
    return number("FAKE_CUDA_DRIVER", 0);
}

int card_fact(unsigned attribute, int card)
{
    int architecture = number("FAKE_CUDA_CARD", card);
    return attribute == CARD_MAJOR          ? architecture / 10
           : attribute == CARD_MINOR        ? architecture % 10
           : attribute == CARD_SHARED_BYTES ? 160 << 10
                                            : 2;
}

int current_card(void)
{
    return depth ? alive(stack[depth - 1], FAKE_CONTEXT)->card : NO_CARD;
}

int context_card(int card)
{
    EXPECT(depth > 0 && card == current_card());
    return card;
}

gpu_result noted(gpu_result result)
{
    return result;
}

const char *thread_trace(void)
{
    return depth ? "a context is left current" : NULL;
}

static object *primary_context(int card)
{
    object *o = first_object();
    while (o && (o->kind != FAKE_CONTEXT || o->card != card))
        o = o->next;
    return o;
}

gpu_result cuDevicePrimaryCtxRetain(cu_context *context, int card)
{
    ENTER(card);
    if (primary_context(card))
        primary_context(card)->references++;
    else
        make(FAKE_CONTEXT, card, NULL, 0);
    *context = (cu_context)primary_context(card);
    return 0;
}

gpu_result cuDevicePrimaryCtxRelease_v2(int card)
{
    release(primary_context(card), FAKE_CONTEXT);
    ENTER(card);
    return 0;
}

gpu_result cuCtxPushCurrent_v2(cu_context context)
{
    ENTER(alive(context, FAKE_CONTEXT)->card);
    EXPECT(depth < 8);
    stack[depth++] = (object *)context;
    return 0;
}

gpu_result cuCtxPopCurrent_v2(cu_context *context)
{
    int card = context_card(current_card());
    *context = (cu_context)stack[--depth];
    ENTER(card);
    return 0;
}

gpu_result cuDeviceGetUuid(cu_uuid *uuid, int card)
{
    ENTER(NO_CARD);
    memset(uuid, 1 + card, 16);
    return 0;
}

gpu_result cuFuncSetAttribute(gpu_function function, unsigned attribute, int value)
{
    ENTER(context_card(alive(function, FAKE_FUNCTION)->card));
    alive(function, FAKE_FUNCTION)->settings[0] = (unsigned)value;
    return 0;
}

static const char *name_of(gpu_result result)
{
    return result == NO_DEVICE         ? "CUDA_ERROR_NO_DEVICE"
           : result == ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS"
           : result == OUT_OF_MEMORY   ? "CUDA_ERROR_OUT_OF_MEMORY"
                                       : "CUDA_ERROR_UNKNOWN";
}

// clang-format off
GIVES(cuGetErrorName, (gpu_result result, const char **given), NO_CARD, name_of(result))
GIVES(cuGetErrorString, (gpu_result result, const char **given), NO_CARD,
      result == NO_DEVICE ? "no card is present" : "it was made to fail")
GIVES(cuCtxGetCurrent, (cu_context *given), NO_CARD, depth ? (cu_context)stack[depth - 1] : NULL)
GIVES(cuStreamGetCtx, (gpu_stream stream, cu_context *given), current_card(),
      (cu_context)primary_context(stream ? queue_of(stream)->card : current_card()))
DEFINE(cuLaunchKernelEx, (const cu_launch *how, gpu_function function, void **arguments, void **extra),
       launch(__func__, function, how->shared_bytes, how->stream, arguments))
// clang-format on

typedef struct {
    const char *name;
    int major, minor, count, architectures[6];
} nvrtc_release;

static const nvrtc_release *this_nvrtc(void)
{
    static const nvrtc_release releases[] = {{".so.11.2", 11, 8, 6, {35, 50, 60, 75, 80, 90}},
                                             {".so.12", 12, 8, 6, {50, 60, 75, 80, 90, 120}},
                                             {"", 13, 0, 5, {75, 80, 90, 120, 121}}};
    Dl_info self;
    dladdr(releases, &self);
    const nvrtc_release *r = releases;
    while (!strstr(self.dli_fname, r->name))
        r++;
    return r;
}

const char *compile_problem(int count, gpu_words options)
{
    const nvrtc_release *r = this_nvrtc();
    for (int i = 0; i < r->count; i++)
        if (strtol(strrchr(*options, '_') + 1, NULL, 10) == r->architectures[i])
            return "";
    return "invalid value for --gpu-architecture (-arch)";
}

gpu_result nvrtcVersion(int *major, int *minor)
{
    ENTER_LIBRARY(NO_CARD);
    *major = this_nvrtc()->major;
    *minor = this_nvrtc()->minor;
    return 0;
}

gpu_result nvrtcGetSupportedArchs(int *architectures)
{
    ENTER_LIBRARY(NO_CARD);
    memcpy(architectures, this_nvrtc()->architectures, (size_t)this_nvrtc()->count * sizeof(int));
    return 0;
}

GIVES(nvrtcGetNumSupportedArchs, (int *given), NO_CARD, this_nvrtc()->count)
TEXT_CALLS(nvrtcGetPTXSize, nvrtcGetPTX, ".version")

static unsigned give_property(const char *entry, int *value)
{
    UNLESS(library_fault(entry, NO_CARD));
    *value = 1;
    return 0;
}

/* cuSOLVER asks for room on the host too. */
static unsigned ask_room(const char *entry, const void *handle, size_t *on_device, size_t *on_host)
{
    UNLESS(use_handle(entry, handle));
    *on_device = *on_host = 64;
    return 0;
}

static unsigned swap_no_rows(const char *entry, const object *handle, int64_t n, int64_t *pivots)
{
    UNLESS(run_routine(entry, handle));
    finish(handle->owner, false);
    for (int64_t i = 0; i < n; i++)
        pivots[i] = i; /* from 0, since the kernel that would subtract 1 does not run */
    return 0;
}

#define PROPERTY(name) DEFINE(name, (unsigned which, int *value), give_property(__func__, value))
#define ROOM_FOR(name, ...)                                                                        \
    DEFINE(name##_bufferSize, (void *handle, __VA_ARGS__, size_t *on_device, size_t *on_host),     \
           ask_room(__func__, handle, on_device, on_host))
#define PRODUCT(name, ...)                                                                         \
    ROUTINE(name)                                                                                  \
    DEFINE(name##_bufferSize,                                                                      \
           (void *handle, __VA_ARGS__, void *alpha, void *a, void *b, void *beta, void *c,         \
            unsigned type, unsigned algorithm, size_t *size),                                      \
           ask_room(__func__, handle, size, size))
#define MATRIX unsigned type, void *a, int64_t leading

// clang-format off
PROPERTY(cublasGetProperty)

PROPERTY(cusparseGetProperty)
HANDLE_CALLS(cusparseCreate, cusparseDestroy, cusparseGetStream, cusparseSetStream)
MODE_CALLS(0, cusparseGetPointerMode, cusparseSetPointerMode)
DESCRIPTOR_CALLS(cusparseCreateCsr, cusparseDestroySpMat)
DESCRIPTOR_CALLS(cusparseCreateDnVec, cusparseDestroyDnVec)
DESCRIPTOR_CALLS(cusparseCreateDnMat, cusparseDestroyDnMat)
PRODUCT(cusparseSpMV, unsigned op)
PRODUCT(cusparseSpMM, unsigned op, unsigned op_b)

PROPERTY(cusolverGetProperty)
HANDLE_CALLS(cusolverDnCreate, cusolverDnDestroy, cusolverDnGetStream, cusolverDnSetStream)
DESCRIPTOR_CALLS(cusolverDnCreateParams, cusolverDnDestroyParams)
DEFINE(cusolverDnXgetrf, (void *handle, void *params, int64_t m, int64_t n, MATRIX, int64_t *pivots),
       swap_no_rows(__func__, handle, n, pivots))
ROUTINE(cusolverDnXpotrf)
ROUTINE(cusolverDnXgeqrf)
ROOM_FOR(cusolverDnXgetrf, void *params, int64_t m, int64_t n, MATRIX, unsigned computed)
ROOM_FOR(cusolverDnXpotrf, void *params, unsigned triangle, int64_t n, MATRIX, unsigned computed)
ROOM_FOR(cusolverDnXgeqrf, void *params, int64_t m, int64_t n, MATRIX, unsigned tau_type, void *tau,
              unsigned computed)
// clang-format on
