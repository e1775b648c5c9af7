/* Portable Legendre analysis, in the scheme of band.h. A group takes one order, band after band,
 * and sums over the pairs in three stages:
 *
 *  1. In a round, each lane sums over its own pairs. That fills its column of a table in shared
 *     memory, which has a row for the E and for the O of each step and field.
 *  2. The lanes form teams, with a lane for each row. It sums that row over its team's columns.
 *  3. After a tile, a lane for each of its items sums over the teams, and stores two degrees. */
#include "sht/kernels/band.h"

#define ROWS (2 * FIELDS * ROUND_STEPS)
#define TEAMS (LANES / ROWS)

/* A lane's own sum has so many chains. GCC makes a vector of them only if their loop stays one. */
#ifdef COOTRT_ON_CPU
#define CHAINS MIN(4, LANE_PAIRS)
#define AS_VECTOR _Pragma("GCC unroll 1")
#else
#define CHAINS 1
#define AS_VECTOR
#endif

#if LANES % ROWS || TILE_ITEMS > LANES
#error "the lanes form whole teams, and have at most one item of a tile each"
#endif

enum {
    EVEN,
    ODD
};

typedef struct {
    real alpha, beta, gamma;
} step_basis;

/* The spare elements are against bank conflicts. */
typedef struct {
    cplx columns[ROWS][LANES + 1];
    cplx team_sums[TEAMS][2 * FIELDS][TILE_STEPS + ROUND_STEPS % 8];
    cplx passed[TILE_ITEMS]; /* β E, at the next step's item; the last step's is at the first's */
    step_factors factors[TILE_STEPS][2];
    step_basis basis[TILE_STEPS];
} analysis_memory;

FUNCTION void load_weighted(const order_tables *t, int band, int lane,
                            GLOBAL const spectrum_pair *row, lane_parts *weighted)
{
    lane_pairs pairs = pairs_of(t, band, lane);
    FOR_PAIRS (i) {
        real x = of_pair(t->rings + RING_X * t->layout.pairs, pairs, i);
        real scale = of_pair(t->pair_scales, pairs, i);
        UNROLL
        for (int field = 0; field < FIELDS; field++) {
            spectrum_pair f = {{0, 0}, {0, 0}};
            if (has_pair(pairs, i))
                f = (row + field * t->layout.spectra_field + pairs.first)[i * BLOCK_LANES];
            parity_parts parts = split_parities(f, x, scale);
            UNROLL
            for (int part = 0; part < 4; part++)
                weighted->of[field][part][i] = parts.part[part];
        }
    }
}

/* A column stays zero until its lane joins in. */
FUNCTION void clear_column(LOCAL analysis_memory *memory, int lane)
{
    for (int row = 0; row < ROWS; row++)
        memory->columns[row][lane] = cplx_of(0, 0);
}

FUNCTION void share_step(LOCAL analysis_memory *memory, int s, const step_constants *step)
{
    step_basis basis = {step->alpha, step->beta, step->gamma};
    memory->basis[s] = basis;
    share_factors(step, memory->factors[s]);
}

FUNCTION real sum_pairs(const real *weighted, const real *p)
{
    real chains[CHAINS];
    AS_VECTOR
    for (int chain = 0; chain < CHAINS; chain++) {
        chains[chain] = weighted[chain] * p[chain];
        UNROLL
        for (int i = CHAINS; i < LANE_PAIRS; i += CHAINS)
            chains[chain] += weighted[i + chain] * p[i + chain];
    }
    real sum = chains[0];
    for (int chain = 1; chain < CHAINS; chain++)
        sum += chains[chain];
    return sum;
}

FUNCTION void analyse_step(LOCAL analysis_memory *memory, int from, int s, int lane, lane_rings *r,
                           const lane_parts *weighted)
{
    real p[LANE_PAIRS];
    take_step(r, memory->factors[from + s][r->zone], s, p);
    UNROLL
    for (int series = 0; series < 2 * FIELDS; series++) {
        int field = series / 2, part = series % 2 * 2;
        memory->columns[series * ROUND_STEPS + s][lane] = cplx_of(
            sum_pairs(weighted->of[field][part], p), sum_pairs(weighted->of[field][part + 1], p));
    }
}

FUNCTION void analyse_round(LOCAL analysis_memory *memory, int k, int from, int lane, lane_rings *r,
                            const lane_parts *weighted)
{
    RUN_ROUND(r, k + from, s, analyse_step(memory, from, s, lane, r, weighted));
}

/* In two chains. A team none of whose lanes has joined in need not look. */
FUNCTION void sum_team(LOCAL analysis_memory *memory, int from, u32 lane, int joined)
{
    u32 team = lane / ROWS, row = lane % ROWS;
    LOCAL const cplx *terms = &memory->columns[row][team * ROWS];
    cplx sum = cplx_of(0, 0);
    if (joined) {
        cplx chains[2] = {terms[0], terms[1]};
        UNROLL
        for (int i = 2; i < ROWS; i++)
            chains[i % 2] = add(chains[i % 2], terms[i]);
        sum = add(chains[0], chains[1]);
    }
    memory->team_sums[team][row / ROUND_STEPS][from + row % ROUND_STEPS] = sum;
}

/* The two degrees of an item: q_l = α_k E_k + β_{k−1} E_{k−1} and q_{l+1} = γ_k O_k. */
typedef struct {
    cplx so_far[2]; /* from the bands before */
    cplx found[2];  /* from this step */
    real scales[2];
} item_degrees;

FUNCTION GLOBAL cplx *coefficient_at(const order_tables *t, GLOBAL cplx *q, int field, int l)
{
    return q + field * t->layout.coefficient_field + l * t->layout.coefficient_stride;
}

FUNCTION void fetch_degrees(const order_tables *t, GLOBAL cplx *q, int band, int k, int item,
                            item_degrees *d)
{
    UNROLL
    for (int parity = EVEN; parity <= ODD; parity++) {
        int l = t->entry.m + 2 * (k + STEP_OF(item)) + parity;
        d->scales[parity] = t->scales[MIN(l, t->layout.top)];
        d->so_far[parity] = d->found[parity] = cplx_of(0, 0);
        if (band > 0 && item < TILE_ITEMS && l <= t->layout.top)
            d->so_far[parity] = *coefficient_at(t, q, FIELD_OF(item), l);
    }
}

FUNCTION void sum_teams(LOCAL analysis_memory *memory, int item, item_degrees *d)
{
    int s = STEP_OF(item), field = FIELD_OF(item);
    cplx sums[2];
    UNROLL
    for (int parity = EVEN; parity <= ODD; parity++) {
        sums[parity] = memory->team_sums[0][2 * field + parity][s];
        UNROLL
        for (int team = 1; team < TEAMS; team++)
            sums[parity] = add(sums[parity], memory->team_sums[team][2 * field + parity][s]);
    }
    d->found[EVEN] = scaled(sums[EVEN], memory->basis[s].alpha);
    d->found[ODD] = scaled(sums[ODD], memory->basis[s].gamma);
    memory->passed[item - s + STEP_OF(s + 1)] = scaled(sums[EVEN], memory->basis[s].beta);
}

FUNCTION void store_degrees(const order_tables *t, GLOBAL cplx *q, int k, int item,
                            const item_degrees *d, cplx passed)
{
    UNROLL
    for (int parity = EVEN; parity <= ODD; parity++) {
        int l = t->entry.m + 2 * (k + STEP_OF(item)) + parity;
        cplx sum = parity == EVEN ? add(d->found[EVEN], passed) : d->found[ODD];
        real scale = d->scales[parity] * order_scale_of(t->layout, t->entry);
        if (l <= t->layout.top)
            *coefficient_at(t, q, FIELD_OF(item), l) = add(d->so_far[parity], scaled(sum, scale));
    }
}

/* The degrees above the job's top. */
FUNCTION void clear_rest(const order_tables *t, GLOBAL cplx *q)
{
    int first = MAX(t->entry.m, t->layout.top + 1);
    for (int field = 0; field < FIELDS; field++)
        EACH (i, t->layout.lmax + 1 - first)
            *coefficient_at(t, q, field, first + i) = cplx_of(0, 0);
}

KERNEL(legendre_analysis, LANES,
       LEGENDRE_TABLES(alias, cplx, coefficients)(in, spectrum_pair, spectra))
{
    int sets = layout.fields / FIELDS, order = (int)GROUP_X / sets;
    i64 field = (int)GROUP_X % sets * FIELDS;
    const order_tables t = TABLES_OF(order);
    GLOBAL cplx *q = coefficients + coefficient_origin(layout, field, t.entry);
    clear_rest(&t, q);

    SHARED analysis_memory memory;
    lane_rings OF_LANE(r);
    lane_parts OF_LANE(weighted);
    step_constants OF_LANE(next);
    item_degrees OF_LANE(degrees);
    cplx OF_LANE(carried); /* what the tile before has passed on */
    int OF_LANE(team_first);
    for (int band = 0; band < band_count(layout); band++) {
        int k = band ? first_tile_of(&t, band) : 0; /* the first band writes every degree */
        THREADS
        {
            start_rings(&t, band, THREAD, &MINE(r));
            load_weighted(&t, band, THREAD, spectra + spectra_origin(layout, field, order),
                          &MINE(weighted));
            clear_column(&memory, THREAD);
            MINE(team_first) = first_step_of(&t, band, THREAD / ROWS * ROWS);
            MINE(next) = fetch_step(&t, k + STEP_OF(THREAD));
            MINE(carried) = cplx_of(0, 0);
        }
        for (; k < t.end; k += TILE_STEPS) {
            FIRST_THREADS (TILE_STEPS)
                share_step(&memory, THREAD, &MINE(next));
            BARRIER();
            for (int from = 0; from < MIN(TILE_STEPS, t.end - k); from += ROUND_STEPS) {
                THREADS analyse_round(&memory, k, from, THREAD, &MINE(r), &MINE(weighted));
                BARRIER();
                THREADS sum_team(&memory, from, THREAD, MINE(team_first) < k + from + ROUND_STEPS);
                BARRIER();
            }
            THREADS
            {
                MINE(next) = fetch_step(&t, k + TILE_STEPS + STEP_OF(THREAD));
                fetch_degrees(&t, q, band, k, THREAD, &MINE(degrees));
                if (THREAD < TILE_ITEMS && k + STEP_OF(THREAD) < t.end)
                    sum_teams(&memory, THREAD, &MINE(degrees));
            }
            BARRIER();
            FIRST_THREADS (TILE_ITEMS) {
                cplx passed = memory.passed[THREAD];
                store_degrees(&t, q, k, THREAD, &MINE(degrees),
                              STEP_OF(THREAD) ? passed : MINE(carried));
                MINE(carried) = passed;
            }
        }
        BARRIER();
    }
}
