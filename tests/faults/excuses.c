#define _POSIX_C_SOURCE 200809L
#include "excuses.h"

#include <regex.h>
#include <string.h>

static bool matches(const char *text, const char *pattern)
{
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool found = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return found;
}

#define MAKES_CURRENT "cuCtx|hip[GS]etDevice$"

bool may_be_passed_over(const char *entry)
{
    static const char *const excuses[] = {
        /* Nothing can be done about a release, nor about the card that is made current for one. */
        "Free|[Dd]estroy|Release|Unload|Unmap|ClearCache|" MAKES_CURRENT,
        /* The next sync of that context says so. */
        "StreamSynchronize|clFinish",
        /* It is tried again with an empty pool. */
        "Alloc|Malloc|clCreateBuffer|WriteBuffer|MapBuffer|(blas|sparse|Dn)Create(_v2)?$|create_"
        "handle",
        /* The cache's code is compiled anew. */
        "ModuleLoadData|WithBinary|clBuildProgram",
        /* Another NVRTC is taken, the device is opened anew, or the portable kernels run. */
        "nvrtc|QueueInfo|CLBlast|cusolver.*bufferSize|clGetDeviceInfo",
        /* A report goes without it, a binary is not kept, or work starts later. */
        "MemGetInfo|GetProperty|[Vv]ersion|GetProgram.*(Info|Log)|clFlush|clEnqueueBarrier"};
    bool excused = false;
    for (size_t i = 0; i < sizeof excuses / sizeof *excuses; i++)
        excused = excused || matches(entry, excuses[i]);
    return excused;
}

bool explains(const char *message, const char *entry)
{
    static const char *const words[][2] = {
        {MAKES_CURRENT, "making the card current| failed: |queued"},
        {"StreamSynchronize|clFinish", "work that was queued"},
        {"nvrtc|hiprtc", "NVRTC|hiprtc"},
        {"clCreateBuffer|WriteBuffer", "allocating a buffer"},
        {"(blas|sparse|solver).*([GS]et[A-Z]|_[gs]et_)", "handle"},
        {"cublas[SDCZ]|rocblas_[sdcz]", "BLAS's [sdcz][a-z]+ failed"},
        {"rocsparse_.csr", "rocSPARSE's csr"}};
    bool named = strstr(message, entry);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        named = named || (matches(entry, words[i][0]) && matches(message, words[i][1]));
    return named;
}
