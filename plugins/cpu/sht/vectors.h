/* Vectors of the instruction set that the including file has chosen: see isa/baseline.h.
 * From here on a cplx is LANES complex numbers, and so the portable formulas serve many pairs. */
#ifndef COOTRT_CPU_SHT_VECTORS_H
#define COOTRT_CPU_SHT_VECTORS_H

#include "kernel/dialect.h"

#undef FUNCTION
#define FUNCTION COOTRT_FUNCTION TARGET
#undef UNROLL
#ifdef __clang__ /* given a count, it would unroll before inlining has made the bounds constant */
#define UNROLL _Pragma("clang loop unroll(full)")
#pragma clang diagnostic ignored "-Wpass-failed"
#else
#define UNROLL _Pragma("GCC unroll 32")
#endif

#include "kernel/real.h"

#include <string.h>

typedef cplx_part vector;
#if REAL_BITS == 64
typedef i64 lane_indices __attribute__((vector_size(VECTOR_BYTES)));
#else
typedef i32 lane_indices __attribute__((vector_size(VECTOR_BYTES)));
#endif

enum {
    LANES = VECTOR_BYTES / sizeof(real)
};

/* Subtracting zero is exact, so this compiles to a broadcast alone. */
FUNCTION vector splat(real value)
{
    return value - (vector){0};
}

/* Values that pass through here are in registers, and are made in the order that is written. Left
 * to itself, a compiler would need more registers than there are, and spill sums. */
FUNCTION vector in_order(vector v)
{
#if defined(__x86_64__)
    __asm__ volatile("" : "+v"(v));
#elif defined(__aarch64__)
    __asm__ volatile("" : "+w"(v));
#endif
    return v;
}

/* A sum that stays in its register. The other forms of the instruction would move it about. */
FUNCTION void accumulate(vector *sum, vector a, vector b)
{
#ifdef ACCUMULATE
    __asm__ volatile(ACCUMULATE : "+v"(*sum) : "v"(a), "v"(b));
#else
    *sum = MULTIPLY_ADD(a, b, *sum);
#endif
}

/* Where they are few, no register keeps what was loaded before this. */
FUNCTION void reload_memory(void)
{
    if (REGISTERS < 32)
        __asm__ volatile("" ::: "memory");
}

/* Lanes from `count` on are zero. */
FUNCTION vector load_lanes(const real *values, int count)
{
    vector whole;
    if (count == LANES) {
        memcpy(&whole, values, sizeof whole);
        return whole;
    }
#ifdef LOAD_FIRST
    return LOAD_FIRST(values, count);
#else
    real some[LANES] = {0};
    for (int i = 0; i < count; i++)
        some[i] = values[i];
    memcpy(&whole, some, sizeof whole);
    return whole;
#endif
}

FUNCTION void store_lanes(real *values, vector v)
{
    memcpy(values, &v, sizeof v);
}

/* Lane i is lane index(i, given) of a, continued by b. */
#ifdef __clang__
#define SHUFFLED(a, b, index, given) __builtin_shufflevector(a, b, ALL_LANES(index, 0, given))
#else
#define SHUFFLED(a, b, index, given)                                                               \
    __builtin_shuffle(a, b, (lane_indices){ALL_LANES(index, 0, given)})
#endif

#define LANES_2(f, i, x) f(i, x), f(i + 1, x)
#define LANES_4(f, i, x) LANES_2(f, i, x), LANES_2(f, i + 2, x)
#define LANES_8(f, i, x) LANES_4(f, i, x), LANES_4(f, i + 4, x)
#define LANES_16(f, i, x) LANES_8(f, i, x), LANES_8(f, i + 8, x)
#if VECTOR_BYTES * 8 / REAL_BITS == 2
#define ALL_LANES LANES_2
#elif VECTOR_BYTES * 8 / REAL_BITS == 4
#define ALL_LANES LANES_4
#elif VECTOR_BYTES * 8 / REAL_BITS == 8
#define ALL_LANES LANES_8
#else
#define ALL_LANES LANES_16
#endif

#define MIRRORED(i, last) ((last) - (i))
#define EVEN_RUNS(i, run) ((i) + (i) / (run) % 2 * (LANES - (run)))
#define ODD_RUNS(i, run) (EVEN_RUNS(i, run) + (run) % LANES)

FUNCTION vector reversed(vector v)
{
    return SHUFFLED(v, v, MIRRORED, LANES - 1);
}

/* Alternately `run` lanes of a and of b, from the even runs of each, or from the odd ones. */
FUNCTION vector interleaved(vector a, vector b, int run, bool odd)
{
    if (run == 1)
        return odd ? SHUFFLED(a, b, ODD_RUNS, 1) : SHUFFLED(a, b, EVEN_RUNS, 1);
    if (run == 2)
        return odd ? SHUFFLED(a, b, ODD_RUNS, 2) : SHUFFLED(a, b, EVEN_RUNS, 2);
    if (run == 4)
        return odd ? SHUFFLED(a, b, ODD_RUNS, 4) : SHUFFLED(a, b, EVEN_RUNS, 4);
    return odd ? SHUFFLED(a, b, ODD_RUNS, 8) : SHUFFLED(a, b, EVEN_RUNS, 8);
}

FUNCTION void transpose(vector rows[LANES])
{
    UNROLL
    for (int level = 0; level < __builtin_ctz(LANES); level++) {
        UNROLL
        for (int i = 0, run = 1 << level; i < LANES; i++)
            if (!(i & run)) {
                vector a = rows[i], b = rows[i + run];
                rows[i] = interleaved(a, b, run, false);
                rows[i + run] = interleaved(a, b, run, true);
            }
    }
}

/* Two neighbouring lanes are a couple. */

#define PARTNER(i, unused) ((i) ^ 1)
#define CROSSED(i, odd) (((i) ^ (odd)) + (i) % 2 * LANES)
#define OF_COUPLE(i, couple) (couple)[(i) % 2]

FUNCTION vector splat_couple(const real couple[2])
{
#ifdef SPLAT_COUPLE
    return SPLAT_COUPLE(couple);
#else
    return (vector){ALL_LANES(OF_COUPLE, 0, couple)};
#endif
}

FUNCTION vector partners(vector v)
{
    return SHUFFLED(v, v, PARTNER, 0);
}

/* Even lanes from a and odd ones from b: each its own, or its partner's. */
FUNCTION vector crossed(vector a, vector b, bool partner)
{
    return partner ? SHUFFLED(a, b, CROSSED, 1) : SHUFFLED(a, b, CROSSED, 0);
}

/* Couple i is the sum of the couples of rows[i]. */
FUNCTION vector couple_sums(const vector rows[LANES / 2])
{
    vector sums[LANES / 2];
    UNROLL
    for (int i = 0; i < LANES / 2; i++)
        sums[i] = rows[i];
    UNROLL
    for (int level = 0; level < __builtin_ctz(LANES / 2); level++) {
        UNROLL
        for (int i = 0, run = 1 << level; i < LANES / 2; i++)
            if (i % (2 * run) == 0)
                sums[i] = interleaved(sums[i], sums[i + run], 2 * run, false) +
                          interleaved(sums[i], sums[i + run], 2 * run, true);
    }
    return sums[0];
}

#endif
