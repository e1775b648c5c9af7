/* Legendre synthesis in fused multiply-adds. Each lane prepares the terms of one step of one
 * series, and all run through that tile while the next one loads. */
#include "cuda/kernels/lanes.cuh"

template <int Series> struct __align__(16) shared_step
{
    parity_parts terms[Series];
    step_factor factor;
};

template <int Series> constexpr int TILE_STEPS = WARP / Series & -OCTET;

constexpr int PREFETCH_STEPS = PAGE_STEPS;

/* Where a lane's step of one series is, counted from a tile's first. */
struct lane_source {
    task_steps steps;
    coefficient_row row;
    int tap_row, zone, zonal;
    real sign;
};

FUNCTION lane_source source_of(const sht_call &call, const legendre_task &task, int index, int step)
{
    series s = series_of(call, task, index);
    task_steps steps = steps_of(call, task);
    real sign = step_sign(task.zones & 1, task.first_steps[0] + step);
    return {{steps.page, steps.first + step},
            settled(row_of(call, task, s, call.layout.top).from(call, 2 * step)),
            s.tap_row(0),
            task.zones & 1,
            task.entry.zonal,
            sign};
}

/* Nothing is computed with it yet, so that the loads need not be waited for. */
struct fetched_step {
    step_factor factor;
    real taps[TAPS];
    cplx q[TAPS];
};

FUNCTION fetched_step fetch_step(const sht_call &call, const lane_source &source, int k)
{
    const real *column = source.steps.at(k), *taps = column + source.tap_row * PAGE_STEPS;
    const coefficient_row row = settled(source.row.from(call, 2 * k));
    fetched_step step = {load_factor(column, source.zone)};
    UNROLL
    for (int i = 0; i < TAPS; i++) {
        step.taps[i] = taps[i * PAGE_STEPS];
        if (row.has(i))
            step.q[i] = *row.at(call, i);
    }
    return step;
}

/* Each lane calls for another row of the table. */
FUNCTION void prefetch_step(const sht_call &call, const lane_source &source, int k)
{
    prefetch(source.steps.at(k) + MIN(LANE, ROWS - 1) * PAGE_STEPS);
    prefetch(source.row.at(call, MIN(2 * k, source.row.first + source.row.count)));
}

template <int Series>
FUNCTION void store_step(const lane_source &source, const fetched_step &step,
                         shared_step<Series> *tile)
{
    constexpr int TILE = TILE_STEPS<Series>;
    parity_parts terms = terms_of(step.taps, step.q);
    UNROLL
    for (int c = 0; c < 4; c++)
        terms.part[c] = c % 2 && source.zonal ? 0 : source.sign * terms.part[c];
    __syncwarp();
    if (LANE < TILE)
        tile[LANE].factor = step.factor;
    if (LANE < TILE * Series)
        tile[LANE % TILE].terms[LANE / TILE] = terms;
    __syncwarp();
}

template <int Started, int Series, class Reached>
FUNCTION void synthesise_octet(const shared_step<Series> *steps, Reached reached, lane_rings &r,
                               parity_parts (*sums)[Series])
{
    UNROLL
    for (int s = 0; s < OCTET; s++) {
        const shared_step<Series> step = steps[s];
        UNROLL
        for (int slot = 0; slot < Started; slot++) {
            if (!reached(slot, s))
                continue;
            UNROLL
            for (int i = 0; i < 4 * Series; i++)
                sums[slot][i / 4].part[i % 4] +=
                    step.terms[i / 4].part[i % 4] * r.rings[slot].state.p;
            advance(r.rings[slot], step.factor.a, step.factor.c);
        }
    }
}

template <int Series>
FUNCTION void sum_steps(const sht_call &call, const legendre_task &task,
                        parity_parts (*sums)[Series])
{
    constexpr int TILE = TILE_STEPS<Series>;
    __shared__ shared_step<Series> tiles[WARPS][TILE];
    shared_step<Series> *tile = tiles[warp_index()];
    const int first = task.first_steps[0], end = end_of(call.layout, &task);
    if (first >= end)
        return;
    const lane_source source = source_of(call, task, MIN(LANE / TILE, Series - 1), LANE % TILE);
    lane_rings r = start_rings(call, task);
    fetched_step next = fetch_step(call, source, first);
    for (int k = first; k < end; k += TILE) {
        store_step(source, next, tile);
        next = fetch_step(call, source, k + TILE);
        if (TILE < PREFETCH_STEPS)
            prefetch_step(call, source, k + TILE + PREFETCH_STEPS);
#pragma unroll 1
        for (int i = 0; i < TILE && (i == 0 || k + i < end); i += OCTET)
            for_octet(r, k + i, [&](auto started, auto reached) {
                synthesise_octet<started.value>(tile + i, reached, r, sums);
            });
    }
}

template <int Series> FUNCTION void synthesise(const sht_call &call, const legendre_task &task)
{
    parity_parts sums[SLOTS][Series] = {};
    sum_steps(call, task, sums);
    int pairs[SLOTS];
    pair_factors factors[SLOTS];
    UNROLL
    for (int slot = 0; slot < SLOTS; slot++) {
        pairs[slot] = pair_of(call, task, slot, LANE);
        factors[slot] = load_factors(call, task, pairs[slot]);
    }
    UNROLL
    for (int i = 0; i < Series; i++) {
        series s = series_of(call, task, i);
        spectrum_pair *spectra = spectra_of(call, task, s);
        UNROLL
        for (int slot = 0; slot < SLOTS; slot++)
            if (s.present && pairs[slot] >= 0)
                spectra[pair_place(call, pairs[slot])] =
                    join_parities(sums[slot][i], factors[slot].x, factors[slot].scale(s.shift));
    }
}

extern "C" __global__ void __launch_bounds__(RESIDENT_THREADS, 1)
    legendre_synthesis(const sht_call call)
{
    await_turn();
    for_warp_runs(call, [&](const legendre_task *tasks) {
        const legendre_task task = *tasks;
        const int left = series_left(call, task);
        if (REACH && left == 1) /* a low order, which has its recurrence to itself */
            synthesise<1>(call, task);
        else if (left > 0)
            synthesise<SERIES>(call, task);
    });
}
