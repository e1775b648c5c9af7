#ifndef COOTRT_TOOLS_SHT_MAP_H
#define COOTRT_TOOLS_SHT_MAP_H

#include <cootrt/cootrt.h>
#include <stdio.h>

typedef struct {
    double low, high;
} range;

/* Writes a C-order host grid as a PNG: north up and longitude 0 at the left, above a colour bar. */
void map_write(FILE *file, cootrt_array grid, range values);

#endif
