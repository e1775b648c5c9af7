/* A strided copy with conversion. */
#include "array/kernels/number.h"
#include "array/kernels/tiles.h"

/* Each element is read before it is written, so the two arrays may be one. */
KERNEL(copy_tiles, TILE_THREADS,
       (val, tiling, t)(val, int, from_type)(val, int, to_type)(val, int,
                                                                conjugating)(alias, char,
                                                                             from)(alias, char, to))
{
    tile here = find_tile(t, 2, GROUP_X);
    EACH_IN_TILE (row, column, here) {
        number n = load_number(
            from, here.corners[1] + row * t.strides[1].along[1] + column * t.strides[1].along[0],
            from_type);
        n.im = conjugating ? -n.im : n.im;
        store_number(to,
                     here.corners[0] + row * t.strides[0].along[1] + column * t.strides[0].along[0],
                     to_type, n);
    }
}
