/* The dialect on a CPU: a group is a call, and a section is a loop over its threads. */
#include "kernel/dialect/parameters.h"
#include "kernel/dialect/place.h"

#if defined(COOTRT_ON_CPU) && !defined(COOTRT_DIALECT_HOST_H)
#define COOTRT_DIALECT_HOST_H

#include <math.h>
#include <stdbool.h>

/* Built-in kernels are compiled with the library, and with no flags of their own. Without a safelen
 * clang would also take a thread's local arrays to be free of conflicts between lanes. */
#ifndef COOTRT_RUN_TIME
#define COOTRT_LINKAGE static
#define COOTRT_SIMD
#elif defined(__clang__)
#define COOTRT_LINKAGE
#define COOTRT_SIMD _Pragma("omp simd safelen(16)")
#else
#define COOTRT_LINKAGE
#define COOTRT_SIMD _Pragma("omp simd")
#endif

#define SHARED
#define LOCAL
#define CONSTANT static const
#define COOTRT_BARRIER (void)0
#define UNROLL _Pragma("GCC unroll 8")

/* A margin keeps these arrays out of each other's cache sets. The library itself has no arrays of
 * variable length, so it reserves for the largest group. */
#ifdef COOTRT_RUN_TIME
#define PRIVATE(name) name[THREADS_X * THREADS_Y * THREADS_Z + 16]
#else
#define PRIVATE(name) name[1024 + 16]
#endif
#define MINE(name) name[THREAD]

#define LOCAL_X cootrt_x
#define LOCAL_Y cootrt_y
#define LOCAL_Z cootrt_z
#define THREAD (LOCAL_X + THREADS_X * (LOCAL_Y + THREADS_Y * LOCAL_Z))

#define COOTRT_EACH(i, count) COOTRT_SIMD for (int i = 0; i < (count); i++)
#define COOTRT_SECTION(x, y, z)                                                                    \
    for (int LOCAL_Z = 0; LOCAL_Z < (z); LOCAL_Z++)                                                \
        for (int LOCAL_Y = 0; LOCAL_Y < (y); LOCAL_Y++)                                            \
            COOTRT_EACH (LOCAL_X, x)

/* Takes each argument from the list, which has an array itself and the address of a value. */
#define COOTRT_TAKINGS(sequence) COOTRT_TAKE_A sequence(end, , )
#define COOTRT_TAKE_A(k, t, n) COOTRT_STEP_##k(COOTRT_TAKE, COOTRT_TAKE_B, k, t, n)
#define COOTRT_TAKE_B(k, t, n) COOTRT_STEP_##k(COOTRT_TAKE, COOTRT_TAKE_A, k, t, n)
#define COOTRT_TAKE(kind, type, name)                                                              \
    COOTRT_TYPE_##kind(type) name = COOTRT_PICK_##kind(*(const type *), )(*++cootrt_list);

#define COOTRT_COUNT(sequence) (0 COOTRT_ONE_A sequence(end, , ))
#define COOTRT_ONE_A(k, t, n) COOTRT_STEP_##k(COOTRT_ONE, COOTRT_ONE_B, k, t, n)
#define COOTRT_ONE_B(k, t, n) COOTRT_STEP_##k(COOTRT_ONE, COOTRT_ONE_A, k, t, n)
#define COOTRT_ONE(kind, type, name) +1

/* The symbol is a host_kernel of core/host_code.h. */
#define COOTRT_KERNEL(symbol, x, y, z, sequence)                                                   \
    enum {                                                                                         \
        symbol##_threads = (x) * (y) * (z),                                                        \
        symbol##_parameters = COOTRT_COUNT(sequence)                                               \
    };                                                                                             \
    FUNCTION void symbol##_body(cootrt_place cootrt_here COOTRT_DECLARATIONS(sequence));           \
    COOTRT_LINKAGE void symbol(void *const *cootrt_list, const i64 *cootrt_first, i64 cootrt_rest) \
    {                                                                                              \
        cootrt_place cootrt_here = cootrt_locate(*(cootrt_origin *)*cootrt_list, cootrt_first[0],  \
                                                 cootrt_first[1], cootrt_first[2], x, y, z);       \
        COOTRT_TAKINGS(sequence)                                                                   \
        for (; cootrt_rest > 0; cootrt_rest--, GROUP_X++)                                          \
            symbol##_body(cootrt_here COOTRT_NAMES(sequence));                                     \
    }                                                                                              \
    FUNCTION void symbol##_body(cootrt_place cootrt_here COOTRT_DECLARATIONS(sequence))

#endif
