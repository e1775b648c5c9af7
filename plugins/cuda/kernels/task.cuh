/* What all Legendre kernels share: finding a thread block's task, and the task's rings. */
#ifndef COOTRT_CUDA_KERNELS_TASK_CUH
#define COOTRT_CUDA_KERNELS_TASK_CUH

#include "cuda/kernels/call.h"

constexpr unsigned ALL_LANES = 0xffffffff;
constexpr int RESIDENT_THREADS = WARPS * WARP; /* of a multiprocessor */

#define LANE int(threadIdx.x % WARP)

/* The shuffle tells the compiler that all lanes agree. */
FUNCTION int warp_index()
{
    return __shfl_sync(ALL_LANES, threadIdx.x / WARP, 0);
}

/* Calls work(tasks) for the run of a team that is a whole thread block. Blocks take the groups of
 * SERIES series of one run side by side, so that its tables are read from memory once. */
template <class Work> FUNCTION void for_block_run(const sht_call &call, Work work)
{
    work(call.tasks + (i64)(blockIdx.x / call.groups) * call.turns);
}

/* The same for teams of one warp. Their tasks are too few and too unlike for the card to balance,
 * so a thread block has a multiprocessor to itself, and the runs are dealt round to the quarters.
 * The warps of a quarter take its runs in turn. */
template <class Work> FUNCTION void for_warp_runs(const sht_call &call, Work work)
{
    __shared__ int taken[QUARTERS];
    if (threadIdx.x < QUARTERS)
        taken[threadIdx.x] = blockDim.x / (QUARTERS * WARP);
    __syncthreads();
    const int warp = warp_index(), quarters = gridDim.x / call.groups * QUARTERS;
    const int first = blockIdx.x / call.groups * QUARTERS + warp % QUARTERS;
    for (int round = warp / QUARTERS; first + round * quarters < call.runs;) {
        const legendre_task *tasks = call.tasks + i64(first + round * quarters) * call.turns;
        if (!REPEATABLE && tasks->slots == 0)
            return;
        work(tasks);
        round = __shfl_sync(ALL_LANES, LANE ? 0 : atomicAdd(&taken[warp % QUARTERS], 1), 0);
    }
}

FUNCTION int first_series(const sht_call &call)
{
    return blockIdx.x % call.groups * SERIES;
}

/* How many the task has from the thread block's first on. It may be none. */
FUNCTION int series_left(const sht_call &call, const legendre_task &task)
{
    return call.layout.fields * (1 + 2 * REACH * task.reach) - first_series(call);
}

/* A task's columns of the table of steps. */
struct task_steps {
    const real *page;
    int first;

    /* In the first row; the others follow PAGE_STEPS apart. */
    __device__ const real *at(int k) const
    {
        unsigned column = first + k;
        return page + (column + column / PAGE_STEPS * (PAGE_STEPS * (ROW_COUNT(REACH) - 1)));
    }
};

FUNCTION task_steps steps_of(const sht_call &call, const legendre_task &task)
{
    i64 column = first_column(task.entry.first_step, task.recurrence);
    return {call.steps + column_place(REACH, column & -PAGE_STEPS), int(column & (PAGE_STEPS - 1))};
}

/* The pair at a place of a slot, or −1. */
FUNCTION int pair_of(const sht_call &call, const legendre_task &task, int slot, int place)
{
    int pair = (task.block - slot) * call.layout.block_pairs + place;
    return slot < task.slots && place < call.layout.block_pairs && pair < call.layout.pairs ? pair
                                                                                            : -1;
}

/* One pair's recurrence. Without a pair it stays zero. */
struct recurrence {
    real z, z_tail;
    ring_state state;
};

FUNCTION recurrence start_recurrence(const sht_call &call, const legendre_task &task, int pair)
{
    if (pair < 0)
        return {};
    int pairs = call.layout.pairs;
    const real *starts = call.starts + starts_origin(call.layout, task.recurrence) + pair;
    return {call.rings[RING_Z * pairs + pair],
            call.rings[RING_Z_TAIL * pairs + pair],
            {starts[0], starts[pairs]}};
}

FUNCTION void advance(recurrence &r, real a, real c)
{
    r.state = advanced(r.state, a, c, r.z, r.z_tail);
}

/* A pair's cos θ, and what the sums of the middle order and of a neighbour are multiplied by. */
struct pair_factors {
    real x, middle, neighbour;

    __device__ real scale(int shift) const
    {
        return shift ? neighbour : middle;
    }
};

FUNCTION pair_factors load_factors(const sht_call &call, const legendre_task &task, int pair)
{
    if (pair < 0)
        return {};
    real scale = call.pair_scales[pair] * (task.entry.zonal ? 1 : ORDER_SCALE(call.layout));
    return {call.rings[RING_X * call.layout.pairs + pair], scale,
            REACH ? scale * call.inverse_sines[pair] : 0};
}

FUNCTION void prefetch(const void *address)
{
    asm volatile("prefetch.global.L2 [%0];" ::"l"(address));
}

/* Makes a number a template's argument. */
template <int N> struct count {
    static constexpr int value = N;
};

#endif
