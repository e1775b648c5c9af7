/* ATOMIC_ADD(pointer, value), for the 32-bit and 64-bit numbers in device or shared memory. It
 * gives the value before, and orders nothing else. */
#ifndef COOTRT_DIALECT_ATOMIC_H
#define COOTRT_DIALECT_ATOMIC_H

#include "kernel/dialect.h"

/* Where the hardware has no such add: replace the bits, until nobody has come between. */
#define COOTRT_ADD_BY_SWAP(head, space, type, word)                                                \
    head(space type *pointer, type value)                                                          \
    {                                                                                              \
        union {                                                                                    \
            type number;                                                                           \
            word bits;                                                                             \
        } before = {0}, after;                                                                     \
        for (;;) {                                                                                 \
            after.number = before.number + value;                                                  \
            word found = COOTRT_SWAP_##word((space word *)pointer, before.bits, after.bits);       \
            if (found == before.bits)                                                              \
                return before.number;                                                              \
            before.bits = found;                                                                   \
        }                                                                                          \
    }

#define COOTRT_ADD_BY(call, head, space, type, as)                                                 \
    head(space type *pointer, type value)                                                          \
    {                                                                                              \
        return (type)call((space as *)pointer, (as)value);                                         \
    }

#if defined(COOTRT_ON_CPU)

#define COOTRT_SWAP_u32 __sync_val_compare_and_swap
#define COOTRT_SWAP_u64 __sync_val_compare_and_swap
COOTRT_ADD_BY(__sync_fetch_and_add, FUNCTION i32 cootrt_add_i32, , i32, i32)
COOTRT_ADD_BY(__sync_fetch_and_add, FUNCTION u32 cootrt_add_u32, , u32, u32)
COOTRT_ADD_BY(__sync_fetch_and_add, FUNCTION i64 cootrt_add_i64, , i64, i64)
COOTRT_ADD_BY(__sync_fetch_and_add, FUNCTION u64 cootrt_add_u64, , u64, u64)
COOTRT_ADD_BY_SWAP(FUNCTION f32 cootrt_add_f32, , f32, u32)
COOTRT_ADD_BY_SWAP(FUNCTION f64 cootrt_add_f64, , f64, u64)
// clang-format off
#define ATOMIC_ADD(pointer, value)                                                                 \
    _Generic(*(pointer), i32: cootrt_add_i32, u32: cootrt_add_u32, f32: cootrt_add_f32,            \
             i64: cootrt_add_i64, u64: cootrt_add_u64, f64: cootrt_add_f64)(pointer, value)
// clang-format on

#elif defined(COOTRT_ON_OPENCL)

#define COOTRT_SWAP_u32 atomic_cmpxchg
#define COOTRT_SWAP_u64 atom_cmpxchg
#define COOTRT_OVERLOAD(type) FUNCTION type __attribute__((overloadable)) ATOMIC_ADD
#define COOTRT_NARROW_ADDS(space)                                                                  \
    COOTRT_ADD_BY(atomic_add, COOTRT_OVERLOAD(i32), space, i32, i32)                               \
    COOTRT_ADD_BY(atomic_add, COOTRT_OVERLOAD(u32), space, u32, u32)                               \
    COOTRT_ADD_BY_SWAP(COOTRT_OVERLOAD(f32), space, f32, u32)
COOTRT_NARROW_ADDS(__global)
COOTRT_NARROW_ADDS(__local)

#ifdef cl_khr_int64_base_atomics
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#define COOTRT_WIDE_ADDS(space)                                                                    \
    COOTRT_ADD_BY(atom_add, COOTRT_OVERLOAD(i64), space, i64, i64)                                 \
    COOTRT_ADD_BY(atom_add, COOTRT_OVERLOAD(u64), space, u64, u64)
COOTRT_WIDE_ADDS(__global)
COOTRT_WIDE_ADDS(__local)
#ifdef COOTRT_HAS_F64
COOTRT_ADD_BY_SWAP(COOTRT_OVERLOAD(f64), __global, f64, u64)
COOTRT_ADD_BY_SWAP(COOTRT_OVERLOAD(f64), __local, f64, u64)
#endif
#endif

#else

#define COOTRT_SWAP_u64 atomicCAS
COOTRT_ADD_BY(atomicAdd, FUNCTION i32 ATOMIC_ADD, , i32, i32)
COOTRT_ADD_BY(atomicAdd, FUNCTION u32 ATOMIC_ADD, , u32, u32)
COOTRT_ADD_BY(atomicAdd, FUNCTION i64 ATOMIC_ADD, , i64, u64)
COOTRT_ADD_BY(atomicAdd, FUNCTION u64 ATOMIC_ADD, , u64, u64)
COOTRT_ADD_BY(atomicAdd, FUNCTION f32 ATOMIC_ADD, , f32, f32)
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
COOTRT_ADD_BY_SWAP(FUNCTION f64 ATOMIC_ADD, , f64, u64)
#else
COOTRT_ADD_BY(atomicAdd, FUNCTION f64 ATOMIC_ADD, , f64, f64)
#endif

#endif

#if !defined(COOTRT_ON_OPENCL) || defined(cl_khr_int64_base_atomics)
#define COOTRT_HAS_WIDE_ATOMICS 1
#endif

#endif
