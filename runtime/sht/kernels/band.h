/* What the portable Legendre kernels share.
 *
 * A group of lanes takes a band of blocks, for one order and FIELDS fields that share its
 * recurrences. A lane has LANE_PAIRS pairs of one block, and joins in at that block's first step.
 * The blocks are counted from the equator, so the lanes join in one after another.
 *
 * The steps go by in tiles. The lanes put a tile into shared memory, and then all run through it in
 * unrolled rounds. No tile is loaded ahead: the registers are better spent on more groups.
 *
 * Nothing is added atomically, so results repeat bit for bit. */
#ifndef COOTRT_SHT_BAND_H
#define COOTRT_SHT_BAND_H

#include "kernel/sections.h"
#include "sht/kernels/basis.h"

/* OpenCL on a CPU would take seconds longer over the built-in shape if that were unrolled. */
#if defined(FIELDS) || defined(COOTRT_ON_CPU)
#define UNROLLS 1
#define FOR_PAIRS(i) UNROLL for (int i = 0; i < LANE_PAIRS; i++)
#else
#define UNROLLS 0
#define FOR_PAIRS(i) for (int i = 0; i < LANE_PAIRS; i++)
#endif

/* The built-in shape, which suits a CPU. For the others, sht/shapes.c defines these and
 * BAND_BLOCKS. */
#ifndef FIELDS
#define FIELDS 1
#define LANE_PAIRS 16
#define ROUND_STEPS 4 /* an even number */
#define TILE_STEPS 16
#endif

#define BLOCK_PAIRS 32
#define BLOCK_LANES (BLOCK_PAIRS / LANE_PAIRS)
#define LANES (BAND_BLOCKS * BLOCK_LANES)

/* PRIVATE would take a megabyte of the host's stack, since it reserves for the largest group. */
#ifdef COOTRT_ON_CPU
#define OF_LANE(name) name[LANES]
#else
#define OF_LANE(name) PRIVATE(name)
#endif

/* A tile has an item for each step of each field. */
#define TILE_ITEMS (TILE_STEPS * FIELDS)
#define STEP_OF(item) ((int)((u32)(item) % TILE_STEPS))
#define FIELD_OF(item) ((int)((u32)(item) / TILE_STEPS))

#define LEGENDRE_TABLES                                                                            \
    (val, sht_layout, layout)(in, real, rings)(in, int, zones)(in, step_constants, steps)(         \
        in, legendre_order, orders)(in, int, first_steps)(in, real, starts)(                       \
        in, int, block_orders)(in, real, scales)(in, real, pair_scales)

/* Those tables, as one order sees them. */
typedef struct {
    sht_layout layout;
    legendre_order entry;
    int order;
    int end; /* of its steps */
    GLOBAL const real *rings, *starts, *scales, *pair_scales;
    GLOBAL const int *zones, *first_steps, *block_orders;
    GLOBAL const step_constants *steps;
} order_tables;

#define TABLES_OF(order)                                                                           \
    {                                                                                              \
        layout, orders[order], order, step_count(layout, orders[order].m), rings,                  \
            starts + starts_origin(layout, order), scales, pair_scales, zones,                     \
            first_steps + (i64)(order)*layout.blocks, block_orders,                                \
            steps + orders[order].first_step                                                       \
    }

/* A lane's block. It is negative past the pole. */
FUNCTION int block_of(const order_tables *t, int band, int lane)
{
    return t->layout.blocks - 1 - band * BAND_BLOCKS - (int)((u32)lane / BLOCK_LANES);
}

FUNCTION int has_block(const order_tables *t, int block)
{
    return block >= 0 && t->order < t->block_orders[MAX(block, 0)];
}

/* A lane's pair i is first + i × BLOCK_LANES, as long as i × BLOCK_LANES < room. */
typedef struct {
    int first, room;
} lane_pairs;

FUNCTION lane_pairs pairs_of(const order_tables *t, int band, int lane)
{
    int block = block_of(t, band, lane), top = MAX(block, 0) * t->layout.block_pairs;
    int count = has_block(t, block) ? MIN(t->layout.block_pairs, t->layout.pairs - top) : 0;
    int place = (int)((u32)lane % BLOCK_LANES);
    lane_pairs pairs = {top + place, count - place};
    return pairs;
}

FUNCTION int has_pair(lane_pairs pairs, int i)
{
    return i * BLOCK_LANES < pairs.room;
}

/* From a row that has a number for each pair; 0 if the lane has no pair i. */
FUNCTION real of_pair(GLOBAL const real *row, lane_pairs pairs, int i)
{
    return has_pair(pairs, i) ? (row + pairs.first)[i * BLOCK_LANES] : 0;
}

/* The step at which a lane joins in; at least the end if it never does. */
FUNCTION int first_step_of(const order_tables *t, int band, int lane)
{
    int block = block_of(t, band, lane), first = t->first_steps[MAX(block, 0)];
    return has_block(t, block) && first < t->end ? first : t->end + ROUND_STEPS;
}

/* Where a band's tiles begin. It is even, so that the sign of a round's step is a constant. */
FUNCTION int first_tile_of(const order_tables *t, int band)
{
    return first_step_of(t, band, 0) & ~1;
}

/* A lane's recurrences, which are zero where it has no pair. */
typedef struct {
    real z[LANE_PAIRS], z_tail[LANE_PAIRS], p[LANE_PAIRS], d[LANE_PAIRS];
    int zone, first;
} lane_rings;

FUNCTION void start_rings(const order_tables *t, int band, int lane, lane_rings *r)
{
    int row = t->layout.pairs;
    lane_pairs pairs = pairs_of(t, band, lane);
    r->zone = t->zones[MAX(block_of(t, band, lane), 0)];
    r->first = first_step_of(t, band, lane);
    FOR_PAIRS (i) {
        r->z[i] = of_pair(t->rings + RING_Z * row, pairs, i);
        r->z_tail[i] = of_pair(t->rings + RING_Z_TAIL * row, pairs, i);
        r->p[i] = of_pair(t->starts, pairs, i);
        r->d[i] = of_pair(t->starts + row, pairs, i);
    }
}

/* A parity_parts for each of a lane's fields and pairs. A CPU's vectors run over the pairs. */
typedef struct {
    real of[FIELDS][4][LANE_PAIRS];
} lane_parts;

/* Of a step in one zone. */
typedef struct COOTRT_WHOLE(REAL_BITS / 4) {
    real a, c;
} step_factors;

/* Rounds may run past the end. The constants there are zero, so that nothing grows. */
FUNCTION step_constants fetch_step(const order_tables *t, int k)
{
    step_constants step = {0, {0, 0}, 0, 0, 0};
    if (k < t->end)
        step = t->steps[k];
    return step;
}

FUNCTION void share_factors(const step_constants *step, LOCAL step_factors *of_zones)
{
    step_factors polar = {step->a, step->c[POLAR]}, equatorial = {step->a, step->c[EQUATORIAL]};
    of_zones[POLAR] = polar;
    of_zones[EQUATORIAL] = equatorial;
}

/* Gives each pair's p_k at step s of a round, and moves on. */
FUNCTION void take_step(lane_rings *r, step_factors f, int s, real *p)
{
    FOR_PAIRS (i) {
        ring_state state = {r->p[i], r->d[i]};
        p[i] = step_sign(r->zone, s) * state.p;
        state = advanced(state, f.a, f.c, r->z[i], r->z_tail[i]);
        r->p[i] = state.p;
        r->d[i] = state.d;
    }
}

/* Does `step` for each step s of the round from k on that the lane has reached. */
#define RUN_ROUND(r, k, s, step)                                                                   \
    do {                                                                                           \
        if (UNROLLS && (r)->first <= (k)) {                                                        \
            UNROLL                                                                                 \
            for (int s = 0; s < ROUND_STEPS; s++)                                                  \
                step;                                                                              \
        } else {                                                                                   \
            for (int s = MAX((r)->first - (k), 0); s < ROUND_STEPS; s++)                           \
                step;                                                                              \
        }                                                                                          \
    } while (0)

#endif
