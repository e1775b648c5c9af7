/* What the two tensor kernels share: a thread block's steps, and a thread's run through them. Steps
 * are counted by their distance from the first, which is where the table's rows can be copied from.
 */
#ifndef COOTRT_CUDA_KERNELS_TENSOR_STEPS_CUH
#define COOTRT_CUDA_KERNELS_TENSOR_STEPS_CUH

#include "cuda/kernels/mma.cuh"
#include "cuda/kernels/series.cuh"

FUNCTION int first_step_of(const legendre_task &task)
{
    return task.first_steps[0] / CHUNK * CHUNK;
}

/* To shared memory, past the registers. It reads only so many bytes, and zeroes the others. */
template <int Bytes> FUNCTION void start_copy(const void *from, void *to, int bytes = Bytes)
{
    unsigned place = __cvta_generic_to_shared(to);
    if (Bytes == 16)
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(place), "l"(from),
                     "r"(bytes)
                     : "memory");
    else
        asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2;" ::"r"(place), "l"(from),
                     "r"(bytes)
                     : "memory");
}

/* Waits for the thread's own. */
FUNCTION void finish_copies()
{
    asm volatile("cp.async.wait_all;" ::: "memory");
}

/* The table's rows for the latest four tiles. */
template <int TileSteps, int Threads> struct __align__(16) step_window
{
    static constexpr int LENGTH = 4 * TileSteps, TILE_CHUNKS = TileSteps / CHUNK;
    static constexpr int ROW_LENGTH = LENGTH + 2 * CHUNK; /* padded against bank conflicts */
    static constexpr int ROWS_AT_ONCE = Threads / TILE_CHUNKS;
    real rows[ROWS][ROW_LENGTH];

    __device__ const real *at(int row, unsigned tile) const
    {
        return &rows[row][tile % LENGTH];
    }

    /* From the task's first step on. */
    __device__ void start_copies(task_steps steps, unsigned tile)
    {
        unsigned row = threadIdx.x % Threads / TILE_CHUNKS,
                 step = threadIdx.x % TILE_CHUNKS * CHUNK;
        const real *from = steps.at(tile + step) + row * PAGE_STEPS;
        UNROLL
        for (int i = 0; i < ROWS; i += ROWS_AT_ONCE)
            if (i + ROWS_AT_ONCE <= ROWS || i + row < ROWS)
                start_copy<16>(from + i * PAGE_STEPS, &rows[i + row][tile % LENGTH + step]);
    }
};

FUNCTION task_steps steps_from_first(const sht_call &call, const legendre_task &task)
{
    task_steps steps = steps_of(call, task);
    return {steps.page, steps.first + first_step_of(task)};
}

FUNCTION run run_at(const real *numbers)
{
    return *(const run *)numbers;
}

/* A pair's p, times P_SCALE. It is zero until its block's first step. */
struct generator {
    recurrence now;
    int zone, delay;
};

/* A slot that the task lacks never starts. */
FUNCTION int delay_of(const legendre_task &task, int slot)
{
    int first = task.first_steps[0];
    UNROLL
    for (int i = 1; i < SLOTS; i++)
        first = slot == i ? task.first_steps[i] : first;
    return first - first_step_of(task);
}

FUNCTION generator start_generator(const sht_call &call, const legendre_task &task, int slot)
{
    generator g = {start_recurrence(call, task, pair_of(call, task, slot, LANE)),
                   task.zones >> slot & 1, delay_of(task, slot)};
    g.now.state = {P_SCALE * g.now.state.p, P_SCALE * g.now.state.d};
    return g;
}

/* The a and c of so many chunks of steps. */
template <int Chunks> struct step_factors {
    run a[Chunks], c[Chunks];
};

template <int Chunks, class Window>
FUNCTION step_factors<Chunks> load_step_factors(const Window &steps, int zone, int distance)
{
    step_factors<Chunks> factors;
    UNROLL
    for (int i = 0; i < Chunks; i++) {
        factors.a[i] = run_at(steps.at(ROW_A, distance) + i * CHUNK);
        factors.c[i] = run_at(steps.at(ROW_C + zone, distance) + i * CHUNK);
    }
    return factors;
}

template <bool MayWait, int Chunks>
FUNCTION void generate(generator &g, const step_factors<Chunks> &factors, int distance, run *p)
{
    UNROLL
    for (int s = 0; s < Chunks * CHUNK; s++) {
        p[s / CHUNK].at[s % CHUNK] = 0;
        if (MayWait && distance + s < g.delay)
            continue;
        p[s / CHUNK].at[s % CHUNK] = step_sign(g.zone, s) * g.now.state.p;
        advance(g.now, factors.a[s / CHUNK].at[s % CHUNK], factors.c[s / CHUNK].at[s % CHUNK]);
    }
}

#endif
