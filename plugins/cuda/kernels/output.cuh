/* How both kinds of analysis add to the coefficients: atomically, an octet of steps at a time. Lane
 * 4s + c has the sum for part c of step s, so that the lanes lie in the order of the memory. */
#ifndef COOTRT_CUDA_KERNELS_OUTPUT_CUH
#define COOTRT_CUDA_KERNELS_OUTPUT_CUH

#include "cuda/kernels/series.cuh"

constexpr int LAGS = TAPS / 2; /* a step adds to its own degrees, and to those of so many more */

struct lane_output {
    coefficient_row row;
    int tap_row;
    real before[LAGS]; /* what it passed on in the octet before */
};

FUNCTION lane_output start_output(const sht_call &call, const legendre_task &task, series s)
{
    coefficient_row row = row_of(call, task, s, call.layout.top).from(call, LANE / 2);
    row.origin += LANE % 2 * sizeof(real);
    return {settled(row), s.tap_row(LANE / 2 % 2)};
}

/* Those of the lane's parity. */
struct lane_taps {
    real at[LAGS + 1];
};

/* `step` is the place of the lane's step in the first of the table's rows. */
FUNCTION lane_taps load_taps(const lane_output &out, const real *step, int row_length)
{
    lane_taps taps;
    UNROLL
    for (int i = 0; i <= LAGS; i++)
        taps.at[i] =
            i == LAGS && LANE & 2 ? 0 : (step + out.tap_row * row_length)[2 * i * row_length];
    return taps;
}

FUNCTION real from_step_before(real passed, real &before)
{
    real earlier = __shfl_sync(ALL_LANES, LANE >= WARP - 4 ? before : passed, LANE + WARP - 4);
    before = passed;
    return earlier;
}

/* The transpose of terms_of: the lane's part of a coefficient. */
FUNCTION real coefficient_part(lane_output &out, lane_taps taps, real sum)
{
    real value = taps.at[LAGS] * sum;
    UNROLL
    for (int i = LAGS - 1; i >= 0; i--)
        value = taps.at[i] * sum + from_step_before(value, out.before[i]);
    return value;
}

/* For the octets from step k on. An atomic addition with a condition takes a branch of its own, so
 * most share one. */
template <int Octets, int Series>
FUNCTION void add_parts(const sht_call &call, const lane_output *outputs, int k, bool stores,
                        const real (&parts)[Octets][Series])
{
    int first = 2 * k;
    asm("" : "+r"(first)); /* as in settled */
    auto for_each = [&](auto write) {
        UNROLL
        for (int i = 0; i < Octets * Series; i++) {
            const coefficient_row &row = outputs[i % Series].row;
            const int position = first + i / Series * 2 * OCTET;
            write(row.has(position), &row.at(call, position)->re, parts[i / Series][i % Series]);
        }
    };
    bool has_all = true;
    UNROLL
    for (int i = 0; i < Octets * Series; i++)
        has_all &= outputs[i % Series].row.has(first + i / Series * 2 * OCTET);
    if (stores)
        for_each([](bool has, real *to, real part) {
            if (has)
                *to = part;
        });
    else if (has_all)
        for_each([](bool, real *to, real part) { atomicAdd(to, part); });
    else
        for_each([](bool has, real *to, real part) {
            if (has)
                atomicAdd(to, part);
        });
}

template <int Threads> FUNCTION void sync_team()
{
    if (Threads == WARP)
        __syncwarp();
    else
        __syncthreads();
}

/* Zeroes what a task that stores its sums would leave out. */
template <int Threads> FUNCTION void clear_outside(const sht_call &call, const legendre_task &task)
{
    const sht_layout &layout = call.layout;
    const int below = 2 * MIN(task.first_steps[0], end_of(layout, &task));
    for (int s = 0; (below > 0 || layout.top < layout.lmax) && s < SERIES; s++) {
        coefficient_row all = row_of(call, task, series_of(call, task, s), layout.lmax);
        coefficient_row kept = row_of(call, task, series_of(call, task, s), layout.top);
        for (int i = all.first + threadIdx.x % Threads; all.has(i); i += Threads)
            if (i < below || !kept.has(i))
                *all.at(call, i) = cplx_of(0, 0);
    }
}

/* Calls analyse(task, whether it stores) for each task of a run. For sums that are REPEATABLE, a
 * run is a whole recurrence. */
template <int Threads, class Analysis>
FUNCTION void analyse_run(const sht_call &call, const legendre_task *tasks, Analysis analyse)
{
    for (int turn = 0; turn < (REPEATABLE ? call.turns : 1); turn++) {
        const legendre_task task = tasks[turn];
        const bool may_store = REPEATABLE || Threads > WARP;
        const bool stores =
            may_store && call.pass != ALL_ADD && task.block == call.layout.blocks - 1;
        if (series_left(call, task) <= 0 || (stores && call.pass == OTHERS_ADD))
            return;
        if (stores)
            clear_outside<Threads>(call, task);
        sync_team<Threads>();
        if (task.first_steps[0] < end_of(call.layout, &task))
            analyse(task, stores);
    }
}

extern "C" __global__ void __launch_bounds__(CLEAR_THREADS) clear_coefficients(const sht_call call)
{
    await_turn();
    unsigned shares = gridDim.x / call.layout.fields;
    clear_share(call, blockIdx.x / shares, blockIdx.x % shares, shares);
}

#endif
