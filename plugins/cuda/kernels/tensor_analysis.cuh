/* Legendre analysis of SERIES series on the tensor cores: sums[step][part] = p[step][pair] ×
 * weighted[pair][part].
 *
 * Each warp of a team has a quad of series, whose spectra on all the task's pairs stay in
 * registers. The threads run the pairs' recurrences into shared memory, a tile of steps ahead of
 * the products that read it. Column 2c + i of a product is part c of the series i of two, so the
 * sums arrive in the lanes where output.cuh wants them.
 *
 * A LONE warp has all of a few series. It needs no second buffer, and its slots are of one zone. */
#include "cuda/kernels/output.cuh"
#include "cuda/kernels/p_tile.cuh"
#include "cuda/kernels/tensor_steps.cuh"

constexpr int WARP_SERIES = LONE ? SERIES : QUAD, TEAM_WARPS = SERIES / WARP_SERIES;
constexpr int TEAM_THREADS = TEAM_WARPS * WARP, BUFFERS = LONE ? 1 : 2;
constexpr int DUOS = (WARP_SERIES + 1) / 2;    /* of a warp: the two series of one product */
constexpr int GENERATORS = SLOTS / TEAM_WARPS; /* of a thread */

FUNCTION int team_warp()
{
    return LONE ? 0 : warp_index();
}

struct shared_memory {
    step_window<TILE_STEPS, TEAM_THREADS> steps;
    union {
        p_tile p[BUFFERS][SLOTS];
        real weights[2][2][SLOTS * WARP + 4]; /* [middle order, neighbour][E, O][pair] */
    };
};

FUNCTION int slot_of_generator(int i)
{
    return team_warp() + i * TEAM_WARPS;
}

FUNCTION series series_of_warp(const sht_call &call, const legendre_task &task, int i)
{
    return series_of(call, task, team_warp() * QUAD + i);
}

FUNCTION void share_weights(const sht_call &call, const legendre_task &task, shared_memory &shared)
{
    UNROLL
    for (int i = 0; i < GENERATORS; i++) {
        pair_factors f = load_factors(call, task, pair_of(call, task, slot_of_generator(i), LANE));
        UNROLL
        for (int shift = 0; shift <= REACH; shift++) {
            const int place = slot_of_generator(i) * WARP + LANE;
            shared.weights[shift][0][place] = f.scale(shift) / P_SCALE;
            shared.weights[shift][1][place] = f.scale(shift) / P_SCALE * f.x;
        }
    }
}

/* The lane's column of two series, on all the task's pairs. */
struct loaded_column {
    run runs[SLOTS * SLOT_PRODUCTS];
};

struct weighted_column {
    chunk chunks[SLOTS * SLOT_PRODUCTS];
    real scales[2]; /* of the sums that the lane gets */
};

/* So many pairs after one that begins a sector, or after any if the pairs lie side by side. */
FUNCTION const real *pairs_after(const sht_call &call, const real *first, int pairs)
{
    const int sector_bytes = call.spectra_sector * sizeof(spectrum_pair);
    const char *sector = (const char *)first + (i64)sector_bytes * (pairs / SECTOR_PAIRS);
    return (const real *)((const spectrum_pair *)sector + pairs % SECTOR_PAIRS);
}

/* A lane takes one of a spectrum_pair's four numbers, so that all its loads fit in flight. */
FUNCTION loaded_column load_column(const sht_call &call, const legendre_task &task, series s)
{
    const sht_layout &layout = call.layout;
    const int mine = place_in_product(0);
    loaded_column column = {};
    UNROLL
    for (int slot = 0; slot < SLOTS; slot++) {
        const int pair = (task.block - slot) * layout.block_pairs + mine;
        const int left = MIN(layout.block_pairs - mine, layout.pairs - pair);
        const int present = s.present && slot < task.slots ? left : 0;
        const real *first = (const real *)(spectra_of(call, task, s) + pair_place(call, pair));
        UNROLL
        for (int i = 0; i < SLOT_PRODUCTS * CHUNK; i++) {
            int after = i / CHUNK * DEPTH + place_in_product(i % CHUNK) - mine;
            if (after < present)
                column.runs[slot * SLOT_PRODUCTS + i / CHUNK].at[i % CHUNK] =
                    *pairs_after(call, first + LANE / 8, after);
        }
    }
    return column;
}

/* As split_parities, with the other ring's number from the other half of the warp. */
FUNCTION weighted_column weigh(loaded_column column, const shared_memory &shared, series s)
{
    const int odd = LANE / 16;
    const real *weights = shared.weights[s.shift != 0][odd], sign = odd ? -1 : 1;
    real largest = 0;
    UNROLL
    for (int i = 0; i < SLOTS * SLOT_PRODUCTS * CHUNK; i++) {
        real &value = column.runs[i / CHUNK].at[i % CHUNK];
        value = weights[i / CHUNK * DEPTH + place_in_product(i % CHUNK)] *
                (__shfl_xor_sync(ALL_LANES, value, 16) + sign * value);
        largest = fmax(largest, fabs(value));
    }
    range r = range_for(largest, 3);
    weighted_column weighted;
    UNROLL
    for (int i = 0; i < SLOTS * SLOT_PRODUCTS; i++)
        weighted.chunks[i] = scaled_chunk(column.runs[i], r.up);
    UNROLL
    for (int i = 0; i < 2; i++)
        weighted.scales[i] =
            REAL_BITS == 64 ? 1 : __shfl_sync(ALL_LANES, r.down, LANE % 4 * 8 + 4 * i);
    return weighted;
}

FUNCTION p_tile &tile_of(shared_memory &shared, unsigned tile, int slot)
{
    return shared.p[tile / TILE_STEPS % BUFFERS][slot];
}

/* For so many generators from the first on, side by side. */
template <bool MayWait, int Count>
FUNCTION void generate_together(shared_memory &shared, generator *generators, int first, int tile)
{
    UNROLL
    for (int octet = 0; octet < TILE_STEPS / OCTET; octet++) {
        run p[Count][OCTET_CHUNKS];
        const int distance = (tile & -TILE_STEPS) + octet * OCTET;
        UNROLL
        for (int i = 0; i < Count; i++) {
            generator &g = generators[first + i];
            generate<MayWait>(g, load_step_factors<OCTET_CHUNKS>(shared.steps, g.zone, distance),
                              distance, p[i]);
        }
        UNROLL
        for (int i = 0; i < Count; i++)
            tile_of(shared, tile, slot_of_generator(first + i)).store(octet, p[i]);
    }
}

FUNCTION void generate_started(shared_memory &shared, generator *generators, int tile)
{
    UNROLL
    for (int i = 0; i < GENERATORS; i++)
        if (generators[i].delay <= tile)
            generate_together<false, 1>(shared, generators, i, tile);
        else if (generators[i].delay < tile + TILE_STEPS)
            generate_together<true, 1>(shared, generators, i, tile);
}

/* Two series, by a step of either octet and the series. */
typedef real warp_sums[DUOS][4];

FUNCTION void multiply_slot(shared_memory &shared, const weighted_column *columns, unsigned tile,
                            int slot, warp_sums sums)
{
    UNROLL
    for (int i = 0; i < SLOT_PRODUCTS; i++) {
        chunk rows[2];
        tile_of(shared, tile, slot).load(i, rows);
        UNROLL
        for (int n = 0; n < DUOS; n++)
            accumulate(sums[n], rows[0], rows[1], columns[n].chunks[slot * SLOT_PRODUCTS + i], 1);
    }
}

/* Multiplies one tile and generates the next. Once all slots have started that takes no branch, and
 * the recurrences can run between the products. A tile before the first only generates. */
template <bool AllStarted>
FUNCTION void run_tile(shared_memory &shared, const legendre_task &task,
                       const weighted_column *columns, generator *generators, int tile,
                       warp_sums sums)
{
    UNROLL
    for (int slot = 0; slot < SLOTS; slot++)
        if (AllStarted || tile + TILE_STEPS > delay_of(task, slot))
            multiply_slot(shared, columns, tile, slot, sums);
    if (LONE)
        __syncwarp();
    if (AllStarted)
        generate_together<false, GENERATORS>(shared, generators, 0, tile + TILE_STEPS);
    else
        generate_started(shared, generators, tile + TILE_STEPS);
}

FUNCTION void add_tile(const sht_call &call, const shared_memory &shared,
                       const weighted_column *columns, int first, int tile, bool stores,
                       const warp_sums sums, lane_output *outputs)
{
    real parts[2][WARP_SERIES];
    UNROLL
    for (int i = 0; i < 2 * WARP_SERIES; i++) {
        const int octet = i / WARP_SERIES, s = i % WARP_SERIES;
        const real *step = shared.steps.at(0, tile) + octet * OCTET + LANE / 4;
        parts[octet][s] =
            coefficient_part(outputs[s], load_taps(outputs[s], step, shared.steps.ROW_LENGTH),
                             sums[s / 2][2 * octet + s % 2] * columns[s / 2].scales[s % 2]);
    }
    add_parts(call, outputs, first + tile, stores, parts);
}

FUNCTION void analyse(const sht_call &call, const legendre_task &task, bool stores,
                      shared_memory &shared)
{
    const int first = first_step_of(task), length = end_of(call.layout, &task) - first;
    const task_steps steps = steps_from_first(call, task);
    shared.steps.start_copies(steps, 0);
    loaded_column loaded[DUOS];
    UNROLL
    for (int n = 0; n < DUOS; n++)
        loaded[n] = load_column(call, task, series_of_warp(call, task, 2 * n + LANE / 4 % 2));
    generator generators[GENERATORS];
    UNROLL
    for (int i = 0; i < GENERATORS; i++) {
        generators[i] = start_generator(call, task, slot_of_generator(i));
        generators[i].zone = LONE ? task.zones & 1 : generators[i].zone;
    }
    share_weights(call, task, shared);
    sync_team<TEAM_THREADS>();

    weighted_column columns[DUOS];
    UNROLL
    for (int n = 0; n < DUOS; n++)
        columns[n] = weigh(loaded[n], shared, series_of_warp(call, task, 2 * n + LANE / 4 % 2));
    lane_output outputs[WARP_SERIES];
    UNROLL
    for (int i = 0; i < WARP_SERIES; i++)
        outputs[i] = start_output(call, task, series_of_warp(call, task, i));

    for (int tile = -TILE_STEPS; tile < length; tile += TILE_STEPS) {
        finish_copies();
        sync_team<TEAM_THREADS>();
        shared.steps.start_copies(steps, tile + 2 * TILE_STEPS);
        warp_sums sums = {};
        if (tile + TILE_STEPS > delay_of(task, SLOTS - 1))
            run_tile<true>(shared, task, columns, generators, tile, sums);
        else
            run_tile<false>(shared, task, columns, generators, tile, sums);
        if (tile >= 0)
            add_tile(call, shared, columns, first, tile, stores, sums, outputs);
    }
    finish_copies();
}

#if LONE
static_assert(sizeof(shared_memory) <= LONE_WARP_BYTES(sizeof(real)));
extern __shared__ shared_memory of_warps[];

extern "C" __global__ void __launch_bounds__(RESIDENT_THREADS, 1)
    legendre_analysis(const sht_call call)
{
    await_turn();
    shared_memory &shared = of_warps[warp_index()];
    for_warp_runs(call, [&](const legendre_task *tasks) {
        analyse_run<WARP>(call, tasks, [&](const legendre_task &task, bool stores) {
            analyse(call, task, stores, shared);
        });
    });
}
#else
extern "C" __global__ void __launch_bounds__(TEAM_THREADS, WARPS / TEAM_WARPS)
    legendre_analysis(const sht_call call)
{
    await_turn();
    __shared__ shared_memory shared;
    for_block_run(call, [&](const legendre_task *tasks) {
        analyse_run<TEAM_THREADS>(call, tasks, [&](const legendre_task &task, bool stores) {
            analyse(call, task, stores, shared);
        });
    });
}
#endif
