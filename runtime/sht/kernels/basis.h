/* Between a field's coefficients and spectra, and the even and odd parts that the recurrence of
 * recurrence.h sums. */
#ifndef COOTRT_SHT_BASIS_H
#define COOTRT_SHT_BASIS_H

#include "sht/kernels/recurrence.h"

/* Re and Im of an even and an odd part: (E, O), their sums over steps, or their transposes. */
typedef struct {
    real part[4];
} parity_parts;

/* With its degree's scale, the factor between the caller's q_lm and the orthonormal one. */
FUNCTION real order_scale_of(sht_layout layout, legendre_order order)
{
    return order.zonal ? 1 : ORDER_SCALE(layout);
}

/* F(±x) = scale (even ± x odd) */
FUNCTION spectrum_pair join_parities(parity_parts sums, real x, real scale)
{
    cplx even = cplx_of(scale * sums.part[0], scale * sums.part[1]);
    cplx odd = cplx_of(scale * x * sums.part[2], scale * x * sums.part[3]);
    spectrum_pair f = {add(even, odd), subtract(even, odd)};
    return f;
}

/* The transpose. */
FUNCTION parity_parts split_parities(spectrum_pair f, real x, real scale)
{
    parity_parts parts;
    parts.part[0] = scale * (f.north.re + f.south.re);
    parts.part[1] = scale * (f.north.im + f.south.im);
    parts.part[2] = scale * x * (f.north.re - f.south.re);
    parts.part[3] = scale * x * (f.north.im - f.south.im);
    return parts;
}

#endif
