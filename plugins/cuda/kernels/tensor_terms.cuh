/* The right side of tensor_synthesis.cuh's products: the terms of a tile of steps, in two slices.
 * Each warp prepares those of a quad of series, from coefficients that it has had copied in during
 * the tile before. */
#ifndef COOTRT_CUDA_KERNELS_TENSOR_TERMS_CUH
#define COOTRT_CUDA_KERNELS_TENSOR_TERMS_CUH

#include "cuda/kernels/tensor_steps.cuh"

constexpr int BLOCK_THREADS = SLOTS * WARP, QUADS = SERIES / QUAD;
constexpr int SLICES = 2, TILE_STEPS = SLICES * DEPTH, TILE_CHUNKS = SLICES * 4;

/* Eight columns hold E of a quad's series, and the next eight their O. So a lane ends with all four
 * parts of series t. The rows are padded against bank conflicts. */
constexpr int COLUMNS = 4 * SERIES;
struct term_tile {
    chunk slices[SLICES][4 * (COLUMNS + 2) + 1];
    real scales[SLICES][SERIES];

    __device__ chunk &at(int slice, int t, int column)
    {
        return slices[slice][t * (COLUMNS + 2) + column];
    }
};

/* A tile's coefficients of one series, and the few more that its last taps reach. A gap after each
 * chunk's avoids bank conflicts. */
constexpr int CHUNK_DEGREES = 2 * CHUNK, TILE_DEGREES = 2 * TILE_STEPS, MORE_DEGREES = TAPS - 2;
constexpr int GAP = 16 / sizeof(cplx);

FUNCTION unsigned with_gaps(unsigned i)
{
    return i + i / CHUNK_DEGREES * GAP;
}

struct __align__(16) degree_row
{
    cplx padded[TILE_CHUNKS * (CHUNK_DEGREES + GAP) + MORE_DEGREES];
};

struct term_memory {
    step_window<TILE_STEPS, BLOCK_THREADS> steps;
    degree_row degrees[SERIES];
    term_tile terms[2];
};

/* A thread prepares one chunk of one series in each tile. The slots that start last do it first. */
struct preparer {
    task_steps steps;
    coefficient_row row; /* from the task's first step on */
    int series, chunk, tap_row, bytes;

    __device__ bool is_due() const
    {
        return QUADS == SLOTS || series < SERIES;
    }
};

FUNCTION preparer start_preparer(const sht_call &call, const legendre_task &task, int slot)
{
    int index = (SLOTS - 1 - slot) * QUAD + LANE / TILE_CHUNKS;
    series s = series_of(call, task, index);
    coefficient_row row = row_of(call, task, s, call.layout.top);
    return {steps_from_first(call, task),
            row.from(call, 2 * first_step_of(task) + LANE % TILE_CHUNKS),
            index,
            LANE % TILE_CHUNKS,
            s.tap_row(0),
            int(task.entry.zonal ? sizeof(real) : sizeof(cplx))};
}

/* Most tiles have all their degrees, side by side. */
FUNCTION void copy_degrees(const sht_call &call, term_memory &shared, const preparer &me, int tile)
{
    cplx *to = shared.degrees[me.series].padded + with_gaps(me.chunk);
    const coefficient_row row = me.row.from(call, 2 * tile);
    const int end = TILE_DEGREES + (me.chunk < MORE_DEGREES);
    if (row.has(0) && row.has(TILE_DEGREES) && call.stride == me.bytes &&
        me.bytes == sizeof(cplx)) {
        UNROLL
        for (int i = 0; i <= TILE_DEGREES; i += TILE_CHUNKS)
            if (i < TILE_DEGREES || i < end)
                start_copy<sizeof(cplx)>(row.at(call, 0) + i, to + with_gaps(i));
        return;
    }
#pragma unroll 1
    for (int i = 0; i < end; i += TILE_CHUNKS)
        start_copy<sizeof(cplx)>(row.at(call, i), to + with_gaps(i), row.has(i) ? me.bytes : 0);
}

struct chunk_degrees {
    cplx q[CHUNK_DEGREES + MORE_DEGREES];
};

/* Takes a tile's coefficients, which makes room to start the copies for the next. */
FUNCTION chunk_degrees take_degrees(const sht_call &call, term_memory &shared, const preparer &me,
                                    int tile)
{
    chunk_degrees taken;
    if (me.is_due()) {
        const cplx *mine = shared.degrees[me.series].padded + with_gaps(me.chunk * CHUNK_DEGREES);
        UNROLL
        for (int i = 0; i < CHUNK_DEGREES + MORE_DEGREES; i++)
            taken.q[i] = ((const cplx *)__builtin_assume_aligned(mine, 16))[with_gaps(i)];
        __syncwarp();
        copy_degrees(call, shared, me, tile + TILE_STEPS);
    }
    shared.steps.start_copies(me.steps, tile + TILE_STEPS);
    return taken;
}

FUNCTION void prepare_terms(term_memory &shared, const preparer &me, const chunk_degrees &taken,
                            unsigned tile)
{
    if (!me.is_due())
        return;
    real taps[CHUNK][TAPS], largest = 0;
    UNROLL
    for (int tap = 0; tap < TAPS; tap++) {
        run of_steps = run_at(shared.steps.at(me.tap_row + tap, tile) + me.chunk * CHUNK);
        UNROLL
        for (int i = 0; i < CHUNK; i++)
            taps[i][tap] = of_steps.at[i];
    }
    run parts[4];
    UNROLL
    for (int i = 0; i < 4 * CHUNK; i++) {
        parts[i % 4].at[i / 4] = terms_of(taps[i / 4], taken.q + i / 4 * 2).part[i % 4];
        largest = fmax(largest, fabs(parts[i % 4].at[i / 4]));
    }

    range r = range_for(largest, 3);
    term_tile &terms = shared.terms[tile / TILE_STEPS % 2];
    int slice = me.chunk / 4, column = me.series / QUAD * 16 + me.series % QUAD * 2;
    if (REAL_BITS == 32 && me.chunk % 4 == 0)
        terms.scales[slice][me.series] = r.down;
    UNROLL
    for (int c = 0; c < 4; c++)
        terms.at(slice, me.chunk % 4, column + c / 2 * 8 + c % 2) = scaled_chunk(parts[c], r.up);
}

#endif
