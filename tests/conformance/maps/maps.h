/* What the tests of the built-in elementwise operations share. */
#ifndef COOTRT_TESTS_MAPS_H
#define COOTRT_TESTS_MAPS_H

#include "conformance/placed.h"

#include <complex.h>
#include <math.h>

/* A simulator gets one dtype of each kind. */
static inline bool is_tested(int dtype)
{
    int one_complex = has_f64() ? COOTRT_C128 : COOTRT_C64;
    if (on_a_simulator())
        return dtype == COOTRT_F32 || dtype == one_complex || dtype == COOTRT_U8;
    return has_f64() || !is_wide(dtype);
}

/* Each of those from `first` to `last`. */
#define FOR_EACH(dtype, first, last)                                                               \
    for (cootrt_dtype dtype = (first); dtype <= (last); dtype++)                                   \
        if (is_tested(dtype))

#define NOT_ON_A_SIMULATOR() SKIP_UNLESS(!on_a_simulator(), "was given --small")

static inline double epsilon(int dtype)
{
    return is_wide(dtype) ? 0x1p-52 : 0x1p-23;
}

static inline cootrt_dtype dtype_of_parts(int dtype)
{
    return is_wide(dtype) ? COOTRT_F64 : COOTRT_F32;
}

/* Unlike re + im * I, it keeps infinities and the signs of zeros. */
static inline double complex complex_of(double re, double im)
{
    return (union {
               double parts[2];
               double complex z;
           }){{re, im}}
        .z;
}

static inline double complex element(const placed *p, int64_t i)
{
    double re, im;
    placed_get(p, i, &re, &im);
    return complex_of(re, im);
}

/* The element that broadcasting puts at index i of `out`. */
double complex element_at(const placed *p, const placed *out, int64_t i);

/* In a random layout, mostly on the device, with whole parts from 0 to 9: so sums and products of
 * a few are exact in every dtype. */
placed digits_create(uint64_t *seed, cootrt_dtype dtype, int ndim, const int64_t *shape);

/* A vector on the device. */
placed vector_of(cootrt_dtype dtype, int64_t count, const double *values);

void expect_element(const placed *p, int64_t i, double complex expected);

int test_map_fills(void);
int test_map_functions(void);
int test_map_integers(void);
int test_map_layouts(void);
int test_map_random(void);
int test_map_scaling(void);

#endif
