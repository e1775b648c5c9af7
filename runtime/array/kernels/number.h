/* Elements of any dtype, and the rules by which they convert. */
#ifndef COOTRT_ARRAY_KERNELS_NUMBER_H
#define COOTRT_ARRAY_KERNELS_NUMBER_H

#include "kernel/dialect.h"

/* The values of cootrt_dtype, which a device compiler does not see. */
enum {
    TYPE_F32 = 1,
    TYPE_F64,
    TYPE_C64,
    TYPE_C128,
    TYPE_I32,
    TYPE_I64,
    TYPE_U8
};

/* A device without f64 is never given an array of it. */
#ifdef COOTRT_HAS_F64
typedef double widest;
#else
typedef float widest;
#endif

/* Any element, without loss. */
typedef struct {
    widest re, im;
    i64 whole;
    int is_whole;
} number;

FUNCTION number number_of(widest re, widest im)
{
    number n = {re, im, 0, 0};
    return n;
}

FUNCTION number whole_number(i64 whole)
{
    number n = {(widest)whole, 0, whole, 1};
    return n;
}

FUNCTION number load_number(GLOBAL const char *data, i64 i, int type)
{
    GLOBAL const float *floats = (GLOBAL const float *)data;
    GLOBAL const widest *doubles = (GLOBAL const widest *)data;
    switch (type) {
    case TYPE_F32:
        return number_of(floats[i], 0);
    case TYPE_F64:
        return number_of(doubles[i], 0);
    case TYPE_C64:
        return number_of(floats[2 * i], floats[2 * i + 1]);
    case TYPE_C128:
        return number_of(doubles[2 * i], doubles[2 * i + 1]);
    case TYPE_I32:
        return whole_number(((GLOBAL const int *)data)[i]);
    case TYPE_I64:
        return whole_number(((GLOBAL const i64 *)data)[i]);
    default:
        return whole_number(((GLOBAL const unsigned char *)data)[i]);
    }
}

/* C leaves a conversion out of range undefined, and devices do differ. */
FUNCTION i64 saturated(number n, i64 low, i64 high)
{
    if (n.is_whole)
        return MAX(low, MIN(n.whole, high));
    if (n.re >= (widest)high)
        return high;
    if (n.re <= (widest)low)
        return low;
    return isnan(n.re) ? 0 : (i64)n.re;
}

FUNCTION void store_number(GLOBAL char *data, i64 i, int type, number n)
{
    GLOBAL float *floats = (GLOBAL float *)data;
    GLOBAL widest *doubles = (GLOBAL widest *)data;
    const i64 most_i32 = 0x7fffffff, most_i64 = 0x7fffffffffffffff;
    float narrow = n.is_whole ? (float)n.whole : (float)n.re; /* rounded once */
    switch (type) {
    case TYPE_F32:
        floats[i] = narrow;
        break;
    case TYPE_F64:
        doubles[i] = n.re;
        break;
    case TYPE_C64:
        floats[2 * i] = narrow;
        floats[2 * i + 1] = (float)n.im;
        break;
    case TYPE_C128:
        doubles[2 * i] = n.re;
        doubles[2 * i + 1] = n.im;
        break;
    case TYPE_I32:
        ((GLOBAL int *)data)[i] = (int)saturated(n, -most_i32 - 1, most_i32);
        break;
    case TYPE_I64:
        ((GLOBAL i64 *)data)[i] = saturated(n, -most_i64 - 1, most_i64);
        break;
    default:
        ((GLOBAL unsigned char *)data)[i] = (unsigned char)saturated(n, 0, 255);
    }
}

#endif
