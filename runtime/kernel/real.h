/* `real` and `cplx` in the precision that REAL_BITS names, for kernels written once for both. */
#ifndef COOTRT_KERNEL_REAL_H
#define COOTRT_KERNEL_REAL_H

#include "kernel/dialect.h"

#ifndef REAL_BITS
#define REAL_BITS 64
#endif

#if REAL_BITS == 64
typedef f64 real;
typedef c128 cplx;
#else
typedef f32 real;
typedef c64 cplx;
#endif

FUNCTION cplx cplx_of(real re, real im)
{
    cplx z = {re, im};
    return z;
}

FUNCTION cplx add(cplx a, cplx b)
{
    return cplx_of(a.re + b.re, a.im + b.im);
}

FUNCTION cplx subtract(cplx a, cplx b)
{
    return cplx_of(a.re - b.re, a.im - b.im);
}

FUNCTION cplx multiply(cplx a, cplx b)
{
    return cplx_of(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
}

FUNCTION cplx scaled(cplx a, real factor)
{
    return cplx_of(a.re * factor, a.im * factor);
}

FUNCTION cplx conjugate(cplx a)
{
    return cplx_of(a.re, -a.im);
}

FUNCTION cplx times_minus_i(cplx a)
{
    return cplx_of(a.im, -a.re);
}

#endif
