/* Legendre analysis in fused multiply-adds. It needs four sums over the warp for each step and
 * series. Three exchanges leave one part in each lane, summed over its group of four. An octet of
 * those goes through shared memory, and lane 4s + c then sums part c of step s over the groups. */
#include "cuda/kernels/lanes.cuh"
#include "cuda/kernels/output.cuh"

constexpr int TILE_STEPS = WARP;

struct shared_memory {
    step_factor tile[TILE_STEPS];
    real sums[OCTET][WARP + 4]; /* padded against bank conflicts */
};

/* Place c of a lane holds part c ^ lane, so that every lane keeps place 0 and gives the others. */
FUNCTION parity_parts rotated_for_lane(parity_parts given)
{
    parity_parts once, twice;
    UNROLL
    for (int c = 0; c < 4; c++)
        once.part[c] = LANE & 1 ? given.part[c ^ 1] : given.part[c];
    UNROLL
    for (int c = 0; c < 4; c++)
        twice.part[c] = LANE & 2 ? once.part[c ^ 2] : once.part[c];
    return twice;
}

FUNCTION void load_weighted(const sht_call &call, const legendre_task &task,
                            parity_parts (*weighted)[SERIES])
{
    UNROLL
    for (int slot = 0; slot < SLOTS; slot++) {
        int pair = pair_of(call, task, slot, LANE);
        pair_factors factors = load_factors(call, task, pair);
        UNROLL
        for (int i = 0; i < SERIES; i++) {
            series s = series_of(call, task, i);
            spectrum_pair f = {};
            if (s.present && pair >= 0)
                f = spectra_of(call, task, s)[pair_place(call, pair)];
            weighted[slot][i] =
                rotated_for_lane(split_parities(f, factors.x, factors.scale(s.shift)));
        }
    }
}

/* Part lane % 4, summed over the lane's group of four. */
FUNCTION real sum_in_group(parity_parts places)
{
    places.part[0] += __shfl_xor_sync(ALL_LANES, places.part[1], 1);
    places.part[2] += __shfl_xor_sync(ALL_LANES, places.part[3], 1);
    return places.part[0] + __shfl_xor_sync(ALL_LANES, places.part[2], 2);
}

template <int Started, class Reached>
FUNCTION void analyse_octet(const step_factor *steps, Reached reached, lane_rings &r,
                            const parity_parts (*weighted)[SERIES], real (*sums)[OCTET])
{
    UNROLL
    for (int s = 0; s < OCTET; s++) {
        parity_parts places[SERIES];
        UNROLL
        for (int slot = 0; slot < Started; slot++) {
            if (!reached(slot, s))
                continue;
            UNROLL
            for (int i = 0; i < 4 * SERIES; i++) {
                real term = weighted[slot][i / 4].part[i % 4] * r.rings[slot].state.p;
                places[i / 4].part[i % 4] = slot ? places[i / 4].part[i % 4] + term : term;
            }
            advance(r.rings[slot], steps[s].a, steps[s].c);
        }
        UNROLL
        for (int i = 0; i < SERIES; i++)
            sums[i][s] = sum_in_group(places[i]);
    }
}

FUNCTION real sum_groups(const real *sums, shared_memory &shared)
{
    __syncwarp();
    UNROLL
    for (int s = 0; s < OCTET; s++)
        shared.sums[s][LANE] = sums[s];
    __syncwarp();
    const real *mine = &shared.sums[LANE / 4][LANE % 4];
    return (mine[0] + mine[4] + (mine[8] + mine[12])) +
           (mine[16] + mine[20] + (mine[24] + mine[28]));
}

FUNCTION void analyse(const sht_call &call, const legendre_task &task, bool stores,
                      shared_memory &shared)
{
    const int zone = task.zones & 1, end = end_of(call.layout, &task);
    const task_steps steps = steps_of(call, task);
    lane_rings r = start_rings(call, task);
    const real sign = step_sign(zone, r.first_steps[0] + LANE / 4);
    step_factor next = load_factor(steps.at(r.first_steps[0] + LANE), zone);
    parity_parts weighted[SLOTS][SERIES];
    load_weighted(call, task, weighted);
    lane_output outputs[SERIES];
    UNROLL
    for (int i = 0; i < SERIES; i++)
        outputs[i] = start_output(call, task, series_of(call, task, i));

    for (int tile = r.first_steps[0]; tile < end; tile += TILE_STEPS) {
        __syncwarp();
        shared.tile[LANE] = next;
        __syncwarp();
        next = load_factor(steps.at(tile + TILE_STEPS + LANE), zone);
#pragma unroll 1
        for (int k = tile; k < MIN(tile + TILE_STEPS, end); k += OCTET) {
            lane_taps taps[SERIES];
            UNROLL
            for (int i = 0; i < SERIES; i++)
                taps[i] = load_taps(outputs[i], steps.at(k + LANE / 4), PAGE_STEPS);
            real sums[SERIES][OCTET];
            for_octet(r, k, [&](auto started, auto reached) {
                analyse_octet<started.value>(shared.tile + (k - tile), reached, r, weighted, sums);
            });
            real parts[1][SERIES];
            UNROLL
            for (int i = 0; i < SERIES; i++)
                parts[0][i] =
                    coefficient_part(outputs[i], taps[i], sign * sum_groups(sums[i], shared));
            add_parts(call, outputs, k, stores, parts);
        }
    }
}

extern "C" __global__ void __launch_bounds__(RESIDENT_THREADS, 1)
    legendre_analysis(const sht_call call)
{
    await_turn();
    __shared__ shared_memory of_warps[WARPS];
    shared_memory &shared = of_warps[warp_index()];
    for_warp_runs(call, [&](const legendre_task *tasks) {
        analyse_run<WARP>(call, tasks, [&](const legendre_task &task, bool stores) {
            analyse(call, task, stores, shared);
        });
    });
}
