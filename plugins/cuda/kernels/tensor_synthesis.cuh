/* Legendre synthesis of SERIES series on the tensor cores: sums[pair][part] += p[pair][step] ×
 * terms[step][part].
 *
 * A thread block takes one task, and each of its warps one slot, whose sums stay in registers. A
 * lane runs one pair's recurrence into shared memory, a slice of steps at a time, and the products
 * read it back transposed. All warps share the terms, which they prepare a tile ahead. */
#include "cuda/kernels/tensor_terms.cuh"

constexpr int RESIDENT_BLOCKS = REAL_BITS == 32 ? 4 : MIN(6 - QUADS, 4); /* as registers allow */

struct shared_memory : term_memory {
    spectrum_pair *spectra[SERIES]; /* NULL for a series that is not there */
    __align__(16) word p[SLOTS][4][CHUNK * WARP + 2 * CHUNK]; /* [slot][t][word, pair] */
};

template <bool MayWait> FUNCTION void generate_slice(shared_memory &shared, generator &g, int slice)
{
    run p[4];
    generate<MayWait>(g, load_step_factors<4>(shared.steps, g.zone, slice), slice, p);
    chunk chunks[] = {chunk_of(p[0]), chunk_of(p[1]), chunk_of(p[2]), chunk_of(p[3])};
    UNROLL
    for (int i = 0; i < 4 * CHUNK; i++)
        shared.p[threadIdx.x / WARP][i / CHUNK][i % CHUNK * WARP + LANE] =
            chunks[i / CHUNK].at[i % CHUNK];
}

/* A product's rows g and g + 8 are neighbouring pairs, which the tensor core wants side by side. */
FUNCTION int pair_of_row(int i)
{
    return i / 2 * 16 + LANE / 4 * 2 + i % 2;
}

/* Sixteen of the warp's pairs, by eight columns, by a lane's four of those. */
typedef real warp_sums[2][COLUMNS / 8][4];

/* Adds the products of the slice that has been generated, and generates the next. */
FUNCTION void add_slice(shared_memory &shared, generator &g, unsigned distance, warp_sums sums)
{
    int t = LANE % 4, slice = distance / DEPTH % SLICES;
    term_tile &terms = shared.terms[distance / TILE_STEPS % 2];
    chunk p[4];
    __syncwarp();
    UNROLL
    for (int i = 0; i < 4 * CHUNK; i++)
        p[i % 4].at[i / 4] = shared.p[threadIdx.x / WARP][t][i / 4 * WARP + pair_of_row(i % 4)];
    __syncwarp();
    UNROLL
    for (int n = 0; n < COLUMNS / 8; n++) {
        chunk right = terms.at(slice, t, 8 * n + LANE / 4);
        real scale = terms.scales[slice][n / 2 * QUAD + t];
        accumulate(sums[0][n], p[0], p[1], right, scale);
        accumulate(sums[1][n], p[2], p[3], right, scale);
    }
    generate_slice<false>(shared, g, distance + DEPTH);
}

/* Adds a tile's products, and prepares the next tile. */
FUNCTION void add_tile(const sht_call &call, shared_memory &shared, const preparer &me,
                       generator &g, int tile, int length, warp_sums sums)
{
    const int next = tile + TILE_STEPS;
    /* Two warps to a quarter are too few to hide each other's preparing. With no branch between,
     * the compiler puts it between the products. */
    if (RESIDENT_BLOCKS == 2 && tile > g.delay && tile + DEPTH < length) {
        chunk_degrees taken = take_degrees(call, shared, me, next);
        add_slice(shared, g, tile, sums);
        prepare_terms(shared, me, taken, next);
        add_slice(shared, g, tile + DEPTH, sums);
        return;
    }
    if (next < length)
        prepare_terms(shared, me, take_degrees(call, shared, me, next), next);
#pragma unroll 1
    for (int slice = tile; slice < MIN(next, length); slice += DEPTH) {
        if (slice + DEPTH <= g.delay)
            continue;
        if (slice <= g.delay)
            generate_slice<true>(shared, g, slice);
        add_slice(shared, g, slice, sums);
    }
}

FUNCTION void sum_steps(const sht_call &call, const legendre_task &task, int slot,
                        shared_memory &shared, warp_sums sums)
{
    const int length = end_of(call.layout, &task) - first_step_of(task);
    if (length <= 0)
        return;
    const preparer me = start_preparer(call, task, slot);
    shared.steps.start_copies(me.steps, 0);
    if (me.is_due())
        copy_degrees(call, shared, me, 0);
    generator g = start_generator(call, task, slot);
    finish_copies();
    __syncthreads();
    prepare_terms(shared, me, take_degrees(call, shared, me, 0), 0);
    for (int tile = 0; tile < length; tile += TILE_STEPS) {
        finish_copies();
        __syncthreads();
        add_tile(call, shared, me, g, tile & -TILE_STEPS, length, sums);
    }
    finish_copies();
}

/* Sixteen pairs of a quad's series, in pieces of sixteen bytes. They go through the warp's shared
 * memory, so that each store fills whole sectors. */
constexpr int PAIR_PIECES = sizeof(spectrum_pair) / 16, SERIES_PIECES = 16 * PAIR_PIECES;
typedef uint4 piece_row[SERIES_PIECES + 1];

/* For the lane's two rows of one series. */
FUNCTION void join_pieces(const pair_factors *factors, int shift, const real *even, const real *odd,
                          piece_row *pieces)
{
    __syncwarp();
    UNROLL
    for (int i = 0; i < 2; i++)
        ((spectrum_pair *)pieces[LANE % 4])[pair_of_row(i)] =
            join_parities({{even[2 * i], even[2 * i + 1], odd[2 * i], odd[2 * i + 1]}},
                          factors[i].x, factors[i].scale(shift) / P_SCALE);
    __syncwarp();
}

FUNCTION void store_sums(const sht_call &call, const legendre_task &task, int slot,
                         const warp_sums sums, shared_memory &shared)
{
    pair_factors factors[4];
    UNROLL
    for (int i = 0; i < 4; i++)
        factors[i] = load_factors(call, task, pair_of(call, task, slot, pair_of_row(i)));
    auto pieces = (piece_row *)shared.p[threadIdx.x / WARP];
    const int piece = LANE % SERIES_PIECES;
    UNROLL
    for (int i = 0; i < 2 * QUADS; i++) {
        const int half = i / QUADS, quad = i % QUADS;
        const int pair = pair_of(call, task, slot, 16 * half + piece / PAIR_PIECES);
        const i64 place = pair_place(call, pair) * PAIR_PIECES + piece % PAIR_PIECES;
        join_pieces(factors + 2 * half, series_of(call, task, quad * QUAD + LANE % 4).shift,
                    sums[half][2 * quad], sums[half][2 * quad + 1], pieces);
        UNROLL
        for (int first = 0; first < QUAD; first += WARP / SERIES_PIECES) {
            int within = first + LANE / SERIES_PIECES;
            uint4 *to = (uint4 *)shared.spectra[quad * QUAD + within],
                  value = pieces[within][piece];
            if (to && pair >= 0)
                __stcg(to + place, value);
        }
    }
}

FUNCTION void synthesise(const sht_call &call, const legendre_task task, shared_memory &shared)
{
    if (series_left(call, task) <= 0)
        return;
    if (threadIdx.x < SERIES) {
        series s = series_of(call, task, threadIdx.x);
        shared.spectra[threadIdx.x] = s.present ? spectra_of(call, task, s) : nullptr;
    }
    __syncthreads();
    /* The short polar slots take turns on the quarters. */
    const int slot = (warp_index() + task.recurrence + blockIdx.x % call.groups) % SLOTS;
    warp_sums sums = {};
    sum_steps(call, task, slot, shared, sums);
    store_sums(call, task, slot, sums, shared);
}

extern "C" __global__ void __launch_bounds__(BLOCK_THREADS, RESIDENT_BLOCKS)
    legendre_synthesis(const sht_call call)
{
    await_turn();
    __shared__ shared_memory shared;
    for_block_run(call, [&](const legendre_task *tasks) { synthesise(call, *tasks, shared); });
}
