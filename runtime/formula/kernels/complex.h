/* Functions of a complex number, on their principal branches. */
#ifndef COOTRT_FORMULA_KERNELS_COMPLEX_H
#define COOTRT_FORMULA_KERNELS_COMPLEX_H

#include "kernel/dialect/maths.h"
#include "kernel/real.h"

/* Scaled, so that |b|² neither overflows nor underflows. */
FUNCTION cplx complex_divide(cplx a, cplx b)
{
    real scale = fmax(fabs(b.re), fabs(b.im));
    if (scale == 0)
        return cplx_of(a.re / scale, a.im / scale);
    cplx unit = cplx_of(b.re / scale, b.im / scale);
    cplx above = scaled(multiply(a, conjugate(unit)), 1 / (unit.re * unit.re + unit.im * unit.im));
    return cplx_of(above.re / scale, above.im / scale);
}

/* The larger part is found first, without cancellation. */
FUNCTION cplx complex_sqrt(cplx z)
{
    real larger = sqrt(fabs(z.re) / 2 + hypot(z.re, z.im) / 2);
    real smaller = larger == 0 ? 0 : fabs(z.im) / (2 * larger);
    return z.re >= 0 ? cplx_of(larger, copysign(smaller, z.im))
                     : cplx_of(smaller, copysign(larger, z.im));
}

FUNCTION cplx complex_exp(cplx z)
{
    real size = exp(z.re); /* it may be infinite */
    return cplx_of(size * cos(z.im), z.im == 0 ? z.im : size * sin(z.im));
}

FUNCTION cplx complex_log(cplx z)
{
    return cplx_of(log(hypot(z.re, z.im)), atan2(z.im, z.re));
}

FUNCTION cplx complex_pow(cplx z, cplx power)
{
    if (power.re == 0 && power.im == 0)
        return cplx_of(1, 0);
    if (z.re == 0 && z.im == 0 && power.re > 0)
        return z;
    return complex_exp(multiply(power, complex_log(z)));
}

FUNCTION cplx complex_sin(cplx z)
{
    return cplx_of(sin(z.re) * cosh(z.im), cos(z.re) * sinh(z.im));
}

FUNCTION cplx complex_cos(cplx z)
{
    return cplx_of(cos(z.re) * cosh(z.im), -sin(z.re) * sinh(z.im));
}

#endif
