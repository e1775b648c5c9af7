/* Finds the files of the BLAS and of LAPACK, and reads their versions. */
#ifndef COOTRT_CPU_BLAS_SEARCH_H
#define COOTRT_CPU_BLAS_SEARCH_H

#include "common/version.h"
#include "cpu/blas_manners.h"
#include "cpu/blas_threads.h"

#include <stdio.h>

/* An ILP64 build has the same symbols. Read as 32 bits this size is 1, and as 64 it is negative, so
 * that there is nothing to do. Neither routine that it is tried on checks its arguments. */
static const _Alignas(8) int32_t one_if_lp64[2] = {1, -1};

static inline bool blas_is_lp64(void *handle)
{
    void (*copy)(const void *, const double *, const void *, double *, const void *);
    double from = 1, to = 0;
    if (find_function(handle, "dcopy_", &copy))
        copy(one_if_lp64, &from, &(int64_t){1}, &to, &(int64_t){1});
    return to == 1;
}

static inline bool lapack_is_lp64(void *handle)
{
    void (*copy)(const char *, const void *, const void *, const double *, const void *, double *,
                 const void *, size_t);
    double from = 1, to = 0;
    if (find_function(handle, "dlacpy_", &copy))
        copy("A", one_if_lp64, one_if_lp64, &from, &(int64_t){1}, &to, &(int64_t){1}, 1);
    return to == 1;
}

typedef struct {
    const char *name, *setting;
    const char *witness;  /* a symbol that shows which file has it */
    void (*linked)(void); /* that symbol if it came at link time, or NULL */
    bool (*is_lp64)(void *handle);
    const char *const *sonames; /* best first, ended by NULL */
} fortran_search;

static inline bool open_if_lp64(const fortran_search *s, const char *name, library *file)
{
    if (!library_open(file, name, "", "", NULL, 0, NULL))
        return false;
    if (s->is_lp64(file->handle))
        return true;
    snprintf(file->problem, sizeof file->problem, "%.400s is no %s with 32-bit integers", name,
             s->name);
    file->handle = NULL;
    return false;
}

/* R's is known by its symbols alone, and one that Python has loaded by its soname alone. */
static inline bool open_loaded(const fortran_search *s, library *file)
{
    Dl_info owner;
    void *address;
    memcpy(&address, &s->linked, sizeof address);
    address = address ? address : dlsym(RTLD_DEFAULT, s->witness);
    if (address && dladdr(address, &owner) && library_is_loaded(owner.dli_fname) &&
        open_if_lp64(s, owner.dli_fname, file))
        return true;
    for (const char *const *soname = s->sonames; *soname; soname++)
        if (library_is_loaded(*soname) && open_if_lp64(s, *soname, file))
            return true;
    return false;
}

/* A library that a setting names has no substitute. `beside` is NULL, or a file to prefer to the
 * system's: another LAPACK than the BLAS's own would bring a second BLAS with it. As we may have
 * loaded that file ourselves, the setting then comes before what the process has. */
static inline bool fortran_open(const cootrt_host *host, const fortran_search *s,
                                const char *beside, library *file)
{
    char chosen[sizeof file->path];
    host->setting(s->setting, chosen, sizeof chosen);
    if (!(beside && *chosen) && open_loaded(s, file)) {
        if (*chosen && dlopen(chosen, RTLD_NOW | RTLD_NOLOAD) != file->handle)
            host->log(COOTRT_LOG_WARN, "%s is %s, but the process already has %s", s->setting,
                      chosen, file->path);
    } else if (!beside && !blas_has_room_for_threads()) {
        snprintf(file->problem, sizeof file->problem, "the process has no room for its threads");
    } else if (*chosen) {
        if (!open_if_lp64(s, chosen, file))
            host->log(COOTRT_LOG_WARN, "%s cannot be used: %s", s->setting, file->problem);
    } else if (!beside || !open_if_lp64(s, beside, file)) {
        for (const char *const *soname = s->sonames; *soname && !file->handle; soname++)
            open_if_lp64(s, *soname, file);
    }
    return file->handle;
}

static inline void read_version(const library *file, char *text, size_t size)
{
    const char *(*say)(void);
    void (*mkl_version)(char *, int);
    char words[256] = "", maker[32], number[32];
    if (find_function(file->handle, "openblas_get_config", &say) &&
        sscanf(say(), "%31s %31s", maker, number) == 2) {
        snprintf(text, size, "%s %s", maker, number);
    } else if (find_function(file->handle, "bli_info_get_version_str", &say)) {
        snprintf(text, size, "BLIS %s", say());
    } else if (find_function(file->handle, "MKL_Get_Version_String", &mkl_version)) {
        mkl_version(words, sizeof words - 1);
        const char *at = strstr(words, "Version ");
        snprintf(text, size, "MKL %s", at && sscanf(at, "%*s %31s", number) == 1 ? number : "");
    } else {
        version_from_name(file, text, size);
    }
}

#endif
