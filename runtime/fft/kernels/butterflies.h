/* Forward DFTs of length 2, 3, 4, 5 and 8, in place: v_k ← Σ v_j exp(−2πi jk / radix). */
#ifndef COOTRT_FFT_BUTTERFLIES_H
#define COOTRT_FFT_BUTTERFLIES_H

#include "kernel/real.h"

#define LARGEST_RADIX 8

/* The radix of the next pass, when a factor `rest` of the length remains; 0 if none divides it. */
#define NEXT_RADIX(rest)                                                                           \
    ((rest) % 8 == 0 && (rest) % 32 != 16 ? 8                                                      \
     : (rest) % 4 == 0                    ? 4                                                      \
     : (rest) % 2 == 0                    ? 2                                                      \
     : (rest) % 3 == 0                    ? 3                                                      \
     : (rest) % 5 == 0                    ? 5                                                      \
                                          : 0)

/* Whether the passes can transform this length. */
FUNCTION int is_smooth(int length)
{
    while (NEXT_RADIX(length))
        length /= NEXT_RADIX(length);
    return length == 1;
}

/* (a, b) ← (centre + offset, centre − offset) */
FUNCTION void straddle(cplx centre, cplx offset, cplx *a, cplx *b)
{
    *a = add(centre, offset);
    *b = subtract(centre, offset);
}

FUNCTION void butterfly_3(cplx *v)
{
    const real sin_60 = (real)0.86602540378443864676;
    cplx sum, difference;
    straddle(v[1], v[2], &sum, &difference);
    straddle(subtract(v[0], scaled(sum, (real)0.5)), times_minus_i(scaled(difference, sin_60)),
             &v[1], &v[2]);
    v[0] = add(v[0], sum);
}

FUNCTION void butterfly_4(cplx *v)
{
    cplx even_sum, even_difference, odd_sum, odd_difference;
    straddle(v[0], v[2], &even_sum, &even_difference);
    straddle(v[1], v[3], &odd_sum, &odd_difference);
    straddle(even_sum, odd_sum, &v[0], &v[2]);
    straddle(even_difference, times_minus_i(odd_difference), &v[1], &v[3]);
}

FUNCTION void butterfly_5(cplx *v)
{
    const real cos_72 = (real)0.30901699437494742410, cos_144 = (real)-0.80901699437494742410;
    const real sin_72 = (real)0.95105651629515357212, sin_144 = (real)0.58778525229247312917;
    cplx sum_1, difference_1, sum_2, difference_2;
    straddle(v[1], v[4], &sum_1, &difference_1);
    straddle(v[2], v[3], &sum_2, &difference_2);
    straddle(add(v[0], add(scaled(sum_1, cos_72), scaled(sum_2, cos_144))),
             times_minus_i(add(scaled(difference_1, sin_72), scaled(difference_2, sin_144))), &v[1],
             &v[4]);
    straddle(add(v[0], add(scaled(sum_1, cos_144), scaled(sum_2, cos_72))),
             times_minus_i(subtract(scaled(difference_1, sin_144), scaled(difference_2, sin_72))),
             &v[2], &v[3]);
    v[0] = add(v[0], add(sum_1, sum_2));
}

FUNCTION void butterfly_8(cplx *v)
{
    const real sin_45 = (real)0.70710678118654752440;
    cplx even[4] = {v[0], v[2], v[4], v[6]}, odd[4] = {v[1], v[3], v[5], v[7]};
    butterfly_4(even);
    butterfly_4(odd);
    straddle(even[0], odd[0], &v[0], &v[4]);
    straddle(even[1], scaled(add(times_minus_i(odd[1]), odd[1]), sin_45), &v[1], &v[5]);
    straddle(even[2], times_minus_i(odd[2]), &v[2], &v[6]);
    straddle(even[3], scaled(subtract(times_minus_i(odd[3]), odd[3]), sin_45), &v[3], &v[7]);
}

FUNCTION void butterfly(int radix, cplx *v)
{
    if (radix == 2)
        straddle(v[0], v[1], &v[0], &v[1]);
    else if (radix == 3)
        butterfly_3(v);
    else if (radix == 4)
        butterfly_4(v);
    else if (radix == 5)
        butterfly_5(v);
    else
        butterfly_8(v);
}

#endif
