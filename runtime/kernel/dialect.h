/* The portable kernel dialect: C that compiles for a GPU and for the host. It is public, and
 * docs/kernels.md is its reference. This file has what is the same on every target. */
#ifndef COOTRT_KERNEL_DIALECT_H
#define COOTRT_KERNEL_DIALECT_H

#include "kernel/dialect/gpu.h"
#include "kernel/dialect/host.h"

typedef unsigned char u8;
typedef int i32;
typedef unsigned u32;
typedef cootrt_i64 i64;
typedef cootrt_u64 u64;
typedef float f32;
typedef cootrt_c64 c64;
#ifdef COOTRT_HAS_F64
typedef double f64;
typedef cootrt_c128 c128;
#endif

#define FUNCTION COOTRT_FUNCTION
#define GLOBAL COOTRT_GLOBAL

/* Only a user's program has signatures. */
#ifndef COOTRT_SIGNATURE
#define COOTRT_SIGNATURE(symbol, x, y, z, sequence)
#endif

/* The prefix lets a kernel have the name of a built-in function, such as dot. */
#define KERNEL(name, x, sequence)                                                                  \
    COOTRT_SIGNATURE(cootrt_signature_##name, x, 1, 1, sequence)                                   \
    COOTRT_KERNEL(cootrt_kernel_##name, x, 1, 1, sequence)
#define KERNEL_2D(name, x, y, sequence)                                                            \
    COOTRT_SIGNATURE(cootrt_signature_##name, x, y, 1, sequence)                                   \
    COOTRT_KERNEL(cootrt_kernel_##name, x, y, 1, sequence)
#define KERNEL_3D(name, x, y, z, sequence)                                                         \
    COOTRT_SIGNATURE(cootrt_signature_##name, x, y, z, sequence)                                   \
    COOTRT_KERNEL(cootrt_kernel_##name, x, y, z, sequence)

#define GROUP_X (cootrt_here.group_index[0])
#define GROUP_Y (cootrt_here.group_index[1])
#define GROUP_Z (cootrt_here.group_index[2])
#define GROUPS_X (cootrt_here.group_count[0])
#define GROUPS_Y (cootrt_here.group_count[1])
#define GROUPS_Z (cootrt_here.group_count[2])
#define THREADS_X (cootrt_here.group_size[0])
#define THREADS_Y (cootrt_here.group_size[1])
#define THREADS_Z (cootrt_here.group_size[2])
#define GLOBAL_X (GROUP_X * THREADS_X + LOCAL_X)
#define GLOBAL_Y (GROUP_Y * THREADS_Y + LOCAL_Y)
#define GLOBAL_Z (GROUP_Z * THREADS_Z + LOCAL_Z)

/* Only a user's program has this check. */
#ifndef COOTRT_OUTERMOST
#define COOTRT_OUTERMOST(complaint)
#endif

#define BARRIER() COOTRT_OUTERMOST(a_barrier_cannot_be_inside_a_section) COOTRT_BARRIER
#define EACH(i, count) COOTRT_OUTERMOST(a_section_cannot_be_inside_another) COOTRT_EACH (i, count)
#define COOTRT_FIRST(x, y, z)                                                                      \
    COOTRT_OUTERMOST(a_section_cannot_be_inside_another) COOTRT_SECTION(x, y, z)
#define THREADS COOTRT_FIRST(THREADS_X, THREADS_Y, THREADS_Z)
#define WITHIN(x) COOTRT_FIRST(cootrt_below(cootrt_here, 0, x), THREADS_Y, THREADS_Z)
#define WITHIN_2D(x, y)                                                                            \
    COOTRT_FIRST(cootrt_below(cootrt_here, 0, x), cootrt_below(cootrt_here, 1, y), THREADS_Z)
#define WITHIN_3D(x, y, z)                                                                         \
    COOTRT_FIRST(cootrt_below(cootrt_here, 0, x), cootrt_below(cootrt_here, 1, y),                 \
                 cootrt_below(cootrt_here, 2, z))

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
