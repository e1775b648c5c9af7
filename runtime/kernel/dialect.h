/* The portable kernel dialect: C that compiles for a GPU and for the host.
 *
 *     KERNEL(block_sum, 256, (val, int, n)(in, float, x)(out, float, sums))
 *     {
 *         SHARED float s[256];
 *         EACH (i, 256) s[i] = GROUP * 256 + i < n ? x[GROUP * 256 + i] : 0;
 *         BARRIER();
 *         for (int w = 128; w > 0; w /= 2) {
 *             EACH (i, w) s[i] += s[i + w];
 *             BARRIER();
 *         }
 *         EACH (i, 1) sums[GROUP] = s[0];
 *     }
 *
 * A kernel is written from the view of one group. THREADS and EACH mark the work that its threads
 * share out; on the host they are loops. The rest is the same in every thread, so it must write no
 * memory, and a section must not write its variables. A value that a thread keeps between sections
 * is declared PRIVATE and reached through MINE. The host cannot notice a missing BARRIER.
 *
 * Parameters are a (kind, type, name) sequence, because OpenCL C 1.2 has no variadic macros. The
 * kinds are val, in, out, and any for an array that may be the same as another. */
#ifndef COOTRT_KERNEL_DIALECT_H
#define COOTRT_KERNEL_DIALECT_H

/* A sequence is walked by two macros that call each other, up to an added (end, , ). */
#define PARAMETERS(sequence) PARAMETER_0 sequence(end, , )
#define PARAMETER_0(kind, type, name) DECLARE_##kind(type, name) PARAMETER_A
#define PARAMETER_A(kind, type, name) MORE_##kind(DECLARE_##kind(type, name) PARAMETER_B)
#define PARAMETER_B(kind, type, name) MORE_##kind(DECLARE_##kind(type, name) PARAMETER_A)
#define DECLARE_val(type, name) const type name
#define DECLARE_in(type, name) GLOBAL const type *RESTRICT name
#define DECLARE_out(type, name) GLOBAL type *RESTRICT name
#define DECLARE_any(type, name) GLOBAL type *name
#define DECLARE_end(type, name)
#define MORE_val(rest) , rest
#define MORE_in(rest) , rest
#define MORE_out(rest) , rest
#define MORE_any(rest) , rest
#define MORE_end(rest)

#define GLOBAL /* marks pointers to device memory */
#define RESTRICT __restrict__

#ifdef __CUDACC__

typedef long long i64;
#define FUNCTION static __device__ __forceinline__
#define SHARED __shared__
#define BARRIER() __syncthreads()
#define UNROLL _Pragma("unroll")
#define GROUP ((i64)blockIdx.x)
#define GROUPS ((i64)gridDim.x)
#define THREAD ((int)threadIdx.x)
#define THREADS
#define EACH(i, count) for (int i = THREAD; i < (count); i += (int)blockDim.x)
#define PRIVATE(name) name
#define MINE(name) name
#define KERNEL(name, size, sequence)                                                               \
    extern "C" __global__ void __launch_bounds__(size) name(PARAMETERS(sequence))

#else

#include <cootrt/plugin.h>
#include <math.h>

typedef int64_t i64;
#define FUNCTION static inline __attribute__((always_inline, unused))
#define SHARED
#define BARRIER() (void)0
#define UNROLL _Pragma("GCC unroll 8")
#define GROUP (place.group)
#define GROUPS (place.groups)
#define THREAD thread
#define THREADS for (int thread = 0; thread < place.threads; thread++)
#define EACH(i, count) for (int i = 0; i < (count); i++)
#define PRIVATE(name) name[MOST_THREADS]
#define MINE(name) name[thread]

enum {
    MOST_THREADS = 256
};

typedef struct {
    i64 group, groups;
    int threads;
} group_place;

/* The wrapper that takes each argument out of a launch, in order, and calls the body. */
#define UNPACK(sequence) UNPACK_A sequence(end, , )
#define UNPACK_A(kind, type, name) TAKE_##kind(type, name, UNPACK_B)
#define UNPACK_B(kind, type, name) TAKE_##kind(type, name, UNPACK_A)
#define TAKE_val(type, name, rest)                                                                 \
    const type name = *(const type *)(argument++)->value;                                          \
    rest
#define TAKE_in TAKE_out
#define TAKE_any TAKE_out
#define TAKE_out(type, name, rest)                                                                 \
    void *name = host_pointer((argument++)->memory);                                               \
    rest
#define TAKE_end(type, name, rest)
#define NAMES(sequence) NAME_A sequence(end, , )
#define NAME_A(kind, type, name) MORE_##kind(name NAME_B)
#define NAME_B(kind, type, name) MORE_##kind(name NAME_A)
#define COUNT(sequence) COUNT_A sequence(end, , )
#define COUNT_A(kind, type, name) MORE_##kind(0 COUNT_B)
#define COUNT_B(kind, type, name) MORE_##kind(0 COUNT_A)

FUNCTION void *host_pointer(cootrt_memory memory)
{
    return memory.handle ? (char *)memory.handle + memory.offset : NULL;
}

#define KERNEL(name, size, sequence)                                                               \
    enum {                                                                                         \
        name##_threads = (size),                                                                   \
        name##_arguments = sizeof((char[]){0 COUNT(sequence)}) - 1                                 \
    };                                                                                             \
    FUNCTION void name##_body(group_place place, PARAMETERS(sequence));                            \
    static void name(const cootrt_plugin_launch *launch, int64_t group)                            \
    {                                                                                              \
        const cootrt_plugin_argument *argument = launch->arguments;                                \
        _Static_assert(name##_threads <= (int)MOST_THREADS, "too large a group");                  \
        group_place place = {group, launch->groups[0], name##_threads};                            \
        UNPACK(sequence) name##_body(place NAMES(sequence));                                       \
    }                                                                                              \
    FUNCTION void name##_body(group_place place, PARAMETERS(sequence))

/* A kernel's row in a program's table. */
// clang-format off
#define ENTRY(name) {#name, name, {name##_threads, 1, 1}, name##_arguments}
// clang-format on

#endif

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
