/* The dialect where threads are real: a section runs once in each. A group of any shape is launched
 * as one row, which every driver allows. */
#include "kernel/dialect/parameters.h"
#include "kernel/dialect/place.h"

#if !defined(COOTRT_ON_CPU) && !defined(COOTRT_DIALECT_GPU_H)
#define COOTRT_DIALECT_GPU_H

#define UNROLL _Pragma("unroll")

#define LOCAL_X (THREADS_Y * THREADS_Z == 1 ? THREAD : (int)((u32)THREAD % THREADS_X))
#define LOCAL_Y ((int)((u32)THREAD / THREADS_X % THREADS_Y))
#define LOCAL_Z ((int)((u32)THREAD / (THREADS_X * THREADS_Y) % THREADS_Z))

/* Loops, so that `continue` leaves a section as it does on the CPU. */
#define COOTRT_EACH(i, count) for (int i = COOTRT_SEAT; i < (count); i += COOTRT_ROW)
#define COOTRT_SECTION(x, y, z)                                                                    \
    COOTRT_IN_TURNS                                                                                \
    for (int cootrt_due = COOTRT_AMONG(X, x) & COOTRT_AMONG(Y, y) & COOTRT_AMONG(Z, z);            \
         cootrt_due; cootrt_due = 0)
#define COOTRT_AMONG(axis, count) (((count) == THREADS_##axis) | (LOCAL_##axis < (count)))

/* The OpenCL plugin gives a whole group to one thread where a driver's own groups are unsound. */
#ifdef COOTRT_ALONE
#undef COOTRT_LONGEST_ROW
#undef COOTRT_TURNS
#define COOTRT_LONGEST_ROW 1
#define COOTRT_TURNS 1024
#endif

/* A device may allow no row as long as a built-in kernel's group. Then core/program.c defines the
 * longest row, and in how many turns at most each of its threads stands in for the group's. */
#ifdef COOTRT_TURNS
#define COOTRT_ROW_OF(threads) MIN(threads, COOTRT_LONGEST_ROW)
#define COOTRT_IN_TURNS                                                                            \
    for (int cootrt_turn = 0; THREAD < THREADS_X * THREADS_Y * THREADS_Z; cootrt_turn++)
#define THREAD (COOTRT_SEAT + cootrt_turn * COOTRT_LONGEST_ROW)
#define PRIVATE(name) name[COOTRT_TURNS]
#define MINE(name) name[cootrt_turn]
#else
#define COOTRT_ROW_OF(threads) threads
#define COOTRT_IN_TURNS
#define THREAD COOTRT_SEAT
#define PRIVATE(name) name
#define MINE(name) name
#endif

#ifdef COOTRT_ON_OPENCL

#define SHARED __local
#define LOCAL __local
#define CONSTANT __constant
#ifdef COOTRT_ALONE
#define COOTRT_BARRIER (void)0
#define COOTRT_SEAT 0
#define COOTRT_ROW 1
#else
#define COOTRT_BARRIER barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)
#define COOTRT_SEAT ((int)get_local_id(0))
#define COOTRT_ROW ((int)get_local_size(0))
#endif

/* A buffer is no pointer, so an array comes as a buffer and a byte offset… */
#define COOTRT_PASSINGS(sequence) COOTRT_PASS_A sequence(end, , )
#define COOTRT_PASS_A(k, t, n) COOTRT_STEP_##k(COOTRT_PASS, COOTRT_PASS_B, k, t, n)
#define COOTRT_PASS_B(k, t, n) COOTRT_STEP_##k(COOTRT_PASS, COOTRT_PASS_A, k, t, n)
#define COOTRT_PASS(k, t, n) COOTRT_PICK_##k(COOTRT_DECLARE, COOTRT_PASS_ARRAY)(k, t, n)
#define COOTRT_PASS_ARRAY(kind, type, name)                                                        \
    , COOTRT_TYPE_##kind(char) cootrt_buffer_##name, i64 cootrt_offset_##name

/* … which the kernel first joins. */
#define COOTRT_JOININGS(sequence) COOTRT_JOIN_A sequence(end, , )
#define COOTRT_JOIN_A(k, t, n) COOTRT_STEP_##k(COOTRT_JOIN, COOTRT_JOIN_B, k, t, n)
#define COOTRT_JOIN_B(k, t, n) COOTRT_STEP_##k(COOTRT_JOIN, COOTRT_JOIN_A, k, t, n)
#define COOTRT_JOIN(k, t, n) COOTRT_PICK_##k(COOTRT_JOIN_VALUE, COOTRT_JOIN_ARRAY)(k, t, n)
#define COOTRT_JOIN_VALUE(kind, type, name)
#define COOTRT_JOIN_ARRAY(kind, type, name)                                                        \
    COOTRT_TYPE_##kind(type) name = (GLOBAL type *)(cootrt_buffer_##name + cootrt_offset_##name);

/* Only a kernel's own body may declare shared memory, so there can be no wrapper. The macro opens
 * the body itself, and the plugin blanks the brace that follows it in the source. */
// clang-format off
#define COOTRT_KERNEL(symbol, x, y, z, sequence)                                                   \
    COOTRT_ENTRY __attribute__((reqd_work_group_size(COOTRT_ROW_OF((x) * (y) * (z)), 1, 1)))       \
    void symbol(cootrt_origin cootrt_start COOTRT_PASSINGS(sequence))                              \
    {                                                                                              \
        const cootrt_place cootrt_here = cootrt_locate(                                            \
            cootrt_start, get_group_id(0), get_group_id(1), get_group_id(2), x, y, z);             \
        COOTRT_JOININGS(sequence)
// clang-format on

#else

#define SHARED __shared__
#define LOCAL
#define CONSTANT static __device__ const
#define COOTRT_BARRIER __syncthreads()
#define COOTRT_SEAT ((int)threadIdx.x)
#define COOTRT_ROW ((int)blockDim.x)

#define COOTRT_KERNEL(symbol, nx, ny, nz, sequence)                                                \
    FUNCTION void symbol##_body(const cootrt_place cootrt_here COOTRT_DECLARATIONS(sequence));     \
    COOTRT_ENTRY void __launch_bounds__(COOTRT_ROW_OF((nx) * (ny) * (nz)))                         \
        symbol(cootrt_origin cootrt_start COOTRT_DECLARATIONS(sequence))                           \
    {                                                                                              \
        symbol##_body(cootrt_locate(cootrt_start, blockIdx.x, blockIdx.y, blockIdx.z, nx, ny, nz)  \
                          COOTRT_NAMES(sequence));                                                 \
    }                                                                                              \
    FUNCTION void symbol##_body(const cootrt_place cootrt_here COOTRT_DECLARATIONS(sequence))

#endif
#endif
