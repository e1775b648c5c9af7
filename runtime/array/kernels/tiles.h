/* Strided arrays of one shape, cut into tiles of their two innermost axes. A group takes a tile. */
#ifndef COOTRT_ARRAY_KERNELS_TILES_H
#define COOTRT_ARRAY_KERNELS_TILES_H

#include "kernel/dialect.h"

#define TILE_THREADS 256
#define TILE_ELEMENTS 4096
#define TILED_AXES 8
#define MOST_TILED 8 /* arrays; OpenCL promises a kernel only 1024 bytes of arguments */

/* Innermost axis first: columns, then rows. Axes beyond the last have length 1. */
typedef struct {
    i64 lengths[TILED_AXES];
    struct {
        i64 along[TILED_AXES];
    } strides[MOST_TILED]; /* Mesa 22 miscounts the size of an array of arrays */
    i64 across, down;      /* tiles */
    int columns, rows;
} tiling;

typedef struct {
    i64 corners[MOST_TILED];
    int columns, rows;
} tile;

/* It is unrolled, since a GPU copies an argument to slow memory to index it with a variable. */
FUNCTION tile find_tile(tiling t, int arrays, i64 index)
{
    i64 places[TILED_AXES] = {index % t.across * t.columns, index / t.across % t.down * t.rows};
    index = index / t.across / t.down;
    UNROLL
    for (int axis = 2; axis < TILED_AXES; axis++)
        if (index > 0) {
            places[axis] = index % t.lengths[axis];
            index /= t.lengths[axis];
        }
    tile found = {{0},
                  (int)MIN(t.columns, t.lengths[0] - places[0]),
                  (int)MIN(t.rows, t.lengths[1] - places[1])};
    UNROLL
    for (int n = 0; n < arrays; n++) {
        UNROLL
        for (int axis = 0; axis < TILED_AXES; axis++)
            found.corners[n] += places[axis] * t.strides[n].along[axis];
    }
    return found;
}

/* A CPU vectorises along a row. A GPU's threads share out the whole tile, as rows may be short. */
#ifdef COOTRT_ON_CPU
#define EACH_IN_TILE(row, column, here)                                                            \
    for (int row = 0; row < (here).rows; row++)                                                    \
        EACH (column, (here).columns)
#else
#define EACH_IN_TILE(row, column, here)                                                            \
    EACH (element, (here).rows * (here).columns)                                                   \
        for (int row = (here).rows > 1 ? element / (here).columns : 0,                             \
                 column = element - row * (here).columns, due = 1;                                 \
             due; due = 0)
#endif

#endif
