/* The rings of a grid's northern half, from the pole to the equator. */
#ifndef COOTRT_SHT_QUADRATURE_H
#define COOTRT_SHT_QUADRATURE_H

#include <cootrt/sht.h>
#include <stdbool.h>

typedef struct {
    double cos, cos2, sin2, log2_sin; /* each rounded once, from a wider θ */
    double weight;                    /* over both halves they sum to 2 */
} ring;

/* Fills (nlat + 1) / 2 rings. False if there is no memory. */
bool quadrature_rings(cootrt_grid grid, int nlat, ring *rings);

#endif
