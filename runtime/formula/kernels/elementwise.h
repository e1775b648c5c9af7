/* The kernel of a formula. formula/writer.c defines REAL_BITS, PARAMETERS, ARRAYS and EVALUATE.
 * Each dtype is a constant there, so the conversions that it does not need vanish. */
#include "array/kernels/number.h"
#include "array/kernels/tiles.h"
#include "formula/kernels/complex.h"

FUNCTION i64 load_i64(GLOBAL const char *data, i64 i, int type)
{
    return load_number(data, i, type).whole;
}

FUNCTION real load_real(GLOBAL const char *data, i64 i, int type)
{
    return (real)load_number(data, i, type).re;
}

FUNCTION cplx load_cplx(GLOBAL const char *data, i64 i, int type)
{
    number n = load_number(data, i, type);
    return cplx_of((real)n.re, (real)n.im);
}

FUNCTION void store_i64(GLOBAL char *data, i64 i, int type, i64 value)
{
    store_number(data, i, type, whole_number(value));
}

FUNCTION void store_real(GLOBAL char *data, i64 i, int type, real value)
{
    store_number(data, i, type, number_of(value, 0));
}

FUNCTION void store_cplx(GLOBAL char *data, i64 i, int type, cplx value)
{
    store_number(data, i, type, number_of(value.re, value.im));
}

#define AT(n, column_stride)                                                                       \
    (here.corners[n] + row * t.strides[n].along[1] + (i64)column * (column_stride))

KERNEL(elementwise, TILE_THREADS, (val, tiling, t)PARAMETERS)
{
    tile here = find_tile(t, ARRAYS, GROUP_X);
#if !defined(COOTRT_ON_CPU) && !defined(COOTRT_TURNS)
    /* With no bound to check between elements, a thread has several loads in flight. */
    if (here.columns == TILE_ELEMENTS) {
#pragma unroll 4
        for (int first = 0; first < TILE_ELEMENTS; first += TILE_THREADS) {
            const int row = 0, column = first + LOCAL_X;
            EVALUATE;
        }
        return;
    }
#endif
    EACH_IN_TILE (row, column, here) {
        EVALUATE;
    }
}
