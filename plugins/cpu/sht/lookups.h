/* What the stages look up beside the runtime's tables. It is made once, and grows only as the sides
 * of the grid. */
#ifndef COOTRT_CPU_SHT_LOOKUPS_H
#define COOTRT_CPU_SHT_LOOKUPS_H

#include "cpu/machine.h"
#include "cpu/sht/fft.h"
#include "cpu/sht/stages.h"
#include "sht/kernels/recurrence.h"

enum {
    BLOCK_VECTORS =
        MAX(2, 64 / VECTOR_BYTES), /* smaller blocks skip little more, and are slow to plan */
    BLOCK_PAIRS = BLOCK_VECTORS * LANES,
    SPARE_DEGREES = 8 /* that the last steps look past lmax */
};

/* The recurrence's variable. */
typedef struct {
    vector z, z_tail;
} ring_place;

/* Neighbouring pairs of one block, one to a lane. Lanes that have none are zero. */
typedef struct {
    ring_place place;
    vector x, inverse_sine; /* the last is zero at a pole */
    int first_pair, pairs, block;
    /* North and south: 1 or −1 if every lane has a ring, and they follow each other; else 0. */
    int ring_steps[2];
} ring_vector;

typedef struct lookups {
    int vector_count;
    int first_radix; /* 0 unless the FFT has several passes and no chirp */
    int *fft_places;
    one_cplx *twiddles;
    /* These are for series.h. Each stands twice, for a real and an imaginary part. */
    one_cplx *inverse_norms; /* 1 / √(2l + 1) */
    one_cplx *roots;         /* √(n (n − 1)) */
    ring_vector vectors[];   /* BLOCK_VECTORS for each block */
} lookups;

static TARGET void place_rings(ring_vector *v, const cootrt_sht_tables *tables, i64 pairs)
{
    const real *rings = (real *)pointer_to(tables->rings) + v->first_pair;
    bool polar = ((int *)pointer_to(tables->zones))[v->block] == POLAR;
    v->place.z = load_lanes(rings + RING_Z * pairs, v->pairs);
    v->place.z_tail = load_lanes(rings + RING_Z_TAIL * pairs, v->pairs);
    v->x = load_lanes(rings + RING_X * pairs, v->pairs);
    for (int i = 0; i < v->pairs; i++) {
        double z = fabs((double)v->place.z[i] + v->place.z_tail[i]), sine = sqrt(polar ? z : 1 - z);
        v->inverse_sine[i] = sine > 0 ? (real)(1 / sine) : 0;
    }
}

static int ring_step(const ring_vector *v, const cootrt_sht_tables *tables, int side)
{
    const i64 *places = (i64 *)pointer_to(tables->places) + 2 * (i64)v->first_pair + side;
    int step = v->pairs < LANES ? 0 : places[2] > places[0] ? 1 : -1;
    for (i64 i = 0; step && i < LANES; i++)
        if (places[2 * i] < 0 || places[2 * i] != places[0] + i * step)
            return 0;
    return step;
}

static TARGET void list_vectors(lookups *l, const cootrt_sht_shape *shape,
                                const cootrt_sht_tables *tables, int block_pairs)
{
    for (int i = 0; i < l->vector_count; i++) {
        int block = i / BLOCK_VECTORS, end = MIN((block + 1) * block_pairs, shape->pairs);
        int first = MIN(block * block_pairs + i % BLOCK_VECTORS * LANES, end);
        l->vectors[i] =
            (ring_vector){.first_pair = first, .pairs = MIN(LANES, end - first), .block = block};
        for (int side = NORTH; side <= SOUTH; side++)
            l->vectors[i].ring_steps[side] = ring_step(&l->vectors[i], tables, side);
        if (shape->stages & COOTRT_STAGE_LEGENDRE)
            place_rings(&l->vectors[i], tables, shape->pairs);
    }
}

static one_cplx twice(double value)
{
    return (one_cplx){(real)value, (real)value};
}

static lookups *make_lookups(const cootrt_sht_shape *shape, const cootrt_sht_tables *tables,
                             int64_t *bytes, int *vectors)
{
    int block_pairs = shape->stages & COOTRT_STAGE_LEGENDRE ? tables->block_pairs : BLOCK_PAIRS;
    int degrees = shape->lmax + SPARE_DEGREES;
    *vectors = (shape->pairs + block_pairs - 1) / block_pairs * BLOCK_VECTORS;
    *bytes = (int64_t)(sizeof(lookups) + *vectors * sizeof(ring_vector) +
                       3 * sizeof(one_cplx) * degrees +
                       shape->fft_size * (sizeof(one_cplx) + sizeof(int)));
    lookups *l = machine_alloc(*bytes);
    if (!l)
        return NULL;
    l->vector_count = *vectors;
    int radix = first_radix(shape->fft_size);
    l->first_radix = shape->fft_size == shape->nlon && radix < shape->nlon ? radix : 0;
    l->inverse_norms = (one_cplx *)(l->vectors + *vectors);
    l->roots = l->inverse_norms + degrees;
    l->twiddles = l->roots + 2 * (i64)degrees;
    l->fft_places = (int *)(l->twiddles + shape->fft_size);

    list_vectors(l, shape, tables, block_pairs);
    for (int degree = 0; degree < degrees; degree++)
        l->inverse_norms[degree] = twice(1 / sqrt(2.0 * degree + 1));
    for (int n = 0; n < 2 * degrees; n++)
        l->roots[n] = twice(sqrt(fabs(n * (n - 1.0))));
    for (int k = 0; k < shape->fft_size; k++)
        l->fft_places[k] = fft_place(k, shape->fft_size);
    if (shape->stages & COOTRT_STAGE_FOURIER)
        order_twiddles(pointer_to(tables->twiddles), shape->fft_size, l->twiddles);
    return l;
}

#endif
