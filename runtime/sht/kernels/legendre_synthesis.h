/* Portable Legendre synthesis, in the scheme of band.h. A group takes one band. A tile has each
 * step's E and O, and a lane keeps the sums of its own pairs. */
#include "sht/kernels/band.h"

#if TILE_ITEMS % LANES
#error "the lanes share a tile's items evenly"
#endif

typedef struct COOTRT_WHOLE(16) {
    parity_parts terms[FIELDS];
    step_factors factors[2];
} synthesis_entry;

/* The loads come first, so that they are all in flight at once. */
FUNCTION void load_item(const order_tables *t, GLOBAL const cplx *first_q, int k, int item,
                        LOCAL synthesis_entry *tile)
{
    GLOBAL const cplx *q = first_q + FIELD_OF(item) * t->layout.coefficient_field;
    step_constants step = fetch_step(t, k + STEP_OF(item));
    cplx given[3];
    real scales[3];
    UNROLL
    for (int i = 0; i < 3; i++) {
        int l = t->entry.m + 2 * (k + STEP_OF(item)) + i;
        given[i] = cplx_of(0, 0);
        scales[i] = 0;
        if (l <= t->layout.top && !(MEAN_APART(t->layout) && l == 0)) {
            given[i] = q[l * t->layout.coefficient_stride];
            scales[i] = t->scales[l];
        }
    }

    real scale = order_scale_of(t->layout, t->entry);
    cplx even = add(scaled(given[0], scale * scales[0] * step.alpha),
                    scaled(given[2], scale * scales[2] * step.beta));
    cplx odd = scaled(given[1], scale * scales[1] * step.gamma);
    int zonal = t->entry.zonal;
    parity_parts terms = {{even.re, zonal ? 0 : even.im, odd.re, zonal ? 0 : odd.im}};
    tile[STEP_OF(item)].terms[FIELD_OF(item)] = terms;
    if (FIELD_OF(item) == 0)
        share_factors(&step, tile[STEP_OF(item)].factors);
}

FUNCTION void synthesise_step(LOCAL const synthesis_entry *round, int s, lane_rings *r,
                              lane_parts *sums)
{
    real p[LANE_PAIRS];
    take_step(r, round[s].factors[r->zone], s, p);
    UNROLL
    for (int field = 0; field < FIELDS; field++) {
        parity_parts terms = round[s].terms[field];
        UNROLL
        for (int part = 0; part < 4; part++) {
            FOR_PAIRS (i)
                sums->of[field][part][i] += terms.part[part] * p[i];
        }
    }
}

FUNCTION void synthesise_tile(LOCAL const synthesis_entry *tile, int k, int count, lane_rings *r,
                              lane_parts *sums)
{
    for (int from = 0; from < count; from += ROUND_STEPS)
        RUN_ROUND(r, k + from, s, synthesise_step(tile + from, s, r, sums));
}

FUNCTION void store_sums(const order_tables *t, int band, int lane, const lane_parts *sums,
                         GLOBAL spectrum_pair *row)
{
    lane_pairs pairs = pairs_of(t, band, lane);
    FOR_PAIRS (i) {
        real x = of_pair(t->rings + RING_X * t->layout.pairs, pairs, i);
        real scale = of_pair(t->pair_scales, pairs, i);
        UNROLL
        for (int field = 0; field < FIELDS; field++) {
            parity_parts parts;
            UNROLL
            for (int part = 0; part < 4; part++)
                parts.part[part] = sums->of[field][part][i];
            if (has_pair(pairs, i))
                (row + field * t->layout.spectra_field + pairs.first)[i * BLOCK_LANES] =
                    join_parities(parts, x, scale);
        }
    }
}

KERNEL(legendre_synthesis, LANES,
       LEGENDRE_TABLES(in, cplx, coefficients)(out, spectrum_pair, spectra))
{
    int sets = layout.fields / FIELDS, task = (int)GROUP_X / sets;
    int order = task / band_count(layout), band = task % band_count(layout);
    i64 field = (int)GROUP_X % sets * FIELDS;
    const order_tables t = TABLES_OF(order);
    GLOBAL const cplx *q = coefficients + coefficient_origin(layout, field, t.entry);

    SHARED synthesis_entry tile[TILE_STEPS];
    lane_rings OF_LANE(r);
    lane_parts OF_LANE(sums);
    THREADS
    {
        lane_parts none = {{{{0}}}};
        MINE(sums) = none;
        start_rings(&t, band, THREAD, &MINE(r));
    }
    for (int k = first_tile_of(&t, band); k < t.end; k += TILE_STEPS) {
        UNROLL
        for (int item = 0; item < TILE_ITEMS; item += LANES)
            THREADS load_item(&t, q, k, item + THREAD, tile);
        BARRIER();
        THREADS synthesise_tile(tile, k, MIN(TILE_STEPS, t.end - k), &MINE(r), &MINE(sums));
        BARRIER();
    }
    GLOBAL spectrum_pair *row = spectra + spectra_origin(layout, field, order);
    THREADS store_sums(&t, band, THREAD, &MINE(sums), row);
}
