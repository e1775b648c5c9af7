/* A strided copy with conversion. A group takes one tile of the two innermost axes. */
#include "kernel/dialect.h"

#define COPY_AXES 8
#define COPY_THREADS 256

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

/* Innermost axis first; unused axes have length 1. */
typedef struct {
    i64 lengths[COPY_AXES], from_strides[COPY_AXES], to_strides[COPY_AXES];
    int axes, tile_columns, tile_rows;
    int from_type, to_type, conjugate;
} copy_layout;

/* Any element, without loss. */
typedef struct {
    double re, im;
    i64 whole;
    int is_whole;
} number;

FUNCTION number number_of(double re, double im)
{
    number n = {re, im, 0, 0};
    return n;
}

FUNCTION number whole_number(i64 whole)
{
    number n = {(double)whole, 0, whole, 1};
    return n;
}

FUNCTION number load_number(GLOBAL const char *data, i64 i, int type)
{
    GLOBAL const float *floats = (GLOBAL const float *)data;
    GLOBAL const double *doubles = (GLOBAL const double *)data;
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
    if (n.re >= (double)high)
        return high;
    if (n.re <= (double)low)
        return low;
    return isnan(n.re) ? 0 : (i64)n.re;
}

FUNCTION void store_number(GLOBAL char *data, i64 i, int type, number n)
{
    GLOBAL float *floats = (GLOBAL float *)data;
    GLOBAL double *doubles = (GLOBAL double *)data;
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

/* Each element is read before it is written, so the two arrays may be one. */
KERNEL(copy_tiles, COPY_THREADS, (val, copy_layout, layout)(any, char, from)(any, char, to))
{
    i64 across = (layout.lengths[0] + layout.tile_columns - 1) / layout.tile_columns;
    i64 down = (layout.lengths[1] + layout.tile_rows - 1) / layout.tile_rows;
    i64 left = GROUP % across * layout.tile_columns, top = GROUP / across % down * layout.tile_rows;
    i64 source = left * layout.from_strides[0] + top * layout.from_strides[1];
    i64 target = left * layout.to_strides[0] + top * layout.to_strides[1];
    i64 outer = GROUP / across / down;
    for (int axis = 2; axis < layout.axes; axis++) {
        source += outer % layout.lengths[axis] * layout.from_strides[axis];
        target += outer % layout.lengths[axis] * layout.to_strides[axis];
        outer /= layout.lengths[axis];
    }

    int columns = (int)MIN(layout.tile_columns, layout.lengths[0] - left);
    int rows = (int)MIN(layout.tile_rows, layout.lengths[1] - top);
    EACH (i, rows * columns) {
        int row = i / columns, column = i % columns;
        number n = load_number(
            from, source + row * layout.from_strides[1] + column * layout.from_strides[0],
            layout.from_type);
        n.im = layout.conjugate ? -n.im : n.im;
        store_number(to, target + row * layout.to_strides[1] + column * layout.to_strides[0],
                     layout.to_type, n);
    }
}
