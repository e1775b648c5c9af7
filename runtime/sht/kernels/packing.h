/* A pair of real rings as one complex ring, north + i south, so that one FFT transforms both.
 * Two fields are never packed together: a NaN stays in its own. */
#ifndef COOTRT_SHT_PACKING_H
#define COOTRT_SHT_PACKING_H

#include "sht/kernels/layout.h"

/* Synthesis is a forward FFT whose input k collects the frequencies ≡ −k. Order m goes to −m… */
FUNCTION cplx packed_positive(spectrum_pair f)
{
    return subtract(f.north, times_minus_i(f.south));
}

/* … and, if m > 0, its conjugate goes to +m. */
FUNCTION cplx packed_negative(spectrum_pair f)
{
    return subtract(conjugate(f.north), times_minus_i(conjugate(f.south)));
}

/* Input k from a pair's first `orders` spectra; those above nlon / 2 fold onto the others. */
FUNCTION cplx packed_input(GLOBAL const spectrum_pair *spectra, i64 stride, int orders, int nlon,
                           int k)
{
    cplx sum = cplx_of(0, 0);
    for (int order = k ? nlon - k : 0; order < orders; order += nlon)
        sum = add(sum, packed_positive(spectra[order * stride]));
    for (int order = k ? k : nlon; order < orders; order += nlon)
        sum = add(sum, packed_negative(spectra[order * stride]));
    return sum;
}

/* Analysis: both rings' order m from outputs m and −m. The factor ½ is in the weights. */
FUNCTION spectrum_pair unpacked(cplx positive, cplx negative)
{
    spectrum_pair f;
    f.north = add(positive, conjugate(negative));
    f.south = times_minus_i(subtract(positive, conjugate(negative)));
    return f;
}

FUNCTION real synthesis_mean(sht_layout layout, GLOBAL const cplx *coefficients, i64 field)
{
    return MEAN_APART ? coefficients[field * layout.coefficient_field].re * layout.mean_scale : 0;
}

FUNCTION real analysis_mean(GLOBAL const real *means, i64 field)
{
    return MEAN_APART ? means[field] : 0;
}

FUNCTION cplx load_points(sht_layout layout, GLOBAL const real *grid, i64 field, int pair,
                          int point, real mean)
{
    GLOBAL const real *column = grid + point * layout.grid_point;
    cplx z = cplx_of(column[ring_origin(layout, field, pair)],
                     column[ring_origin(layout, field, layout.nlat - 1 - pair)]);
    return MEAN_APART ? subtract(z, cplx_of(mean, mean)) : z;
}

/* The equator is its own mirror image, and takes the value that is stored last. */
FUNCTION void store_points(sht_layout layout, GLOBAL real *grid, i64 field, int pair, int point,
                           real mean, cplx z)
{
    GLOBAL real *column = grid + point * layout.grid_point;
    z = MEAN_APART ? add(z, cplx_of(mean, mean)) : z;
    column[ring_origin(layout, field, layout.nlat - 1 - pair)] = z.im;
    column[ring_origin(layout, field, pair)] = z.re;
}

#endif
