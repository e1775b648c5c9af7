/* What the two Legendre kernels in fused multiply-adds share.
 *
 * A warp takes one task: up to SLOTS blocks of one zone, for up to three series. A lane has one
 * pair of each block, so its recurrences are independent, and each number that it reads from shared
 * memory serves them all. A slot joins in at its own first step. */
#ifndef COOTRT_CUDA_KERNELS_LANES_CUH
#define COOTRT_CUDA_KERNELS_LANES_CUH

#include "cuda/kernels/series.cuh"

struct lane_rings {
    int first_steps[SLOTS];
    recurrence rings[SLOTS];
};

FUNCTION lane_rings start_rings(const sht_call &call, const legendre_task &task)
{
    lane_rings r;
    UNROLL
    for (int slot = 0; slot < SLOTS; slot++) {
        r.first_steps[slot] = task.first_steps[slot];
        r.rings[slot] = start_recurrence(call, task, pair_of(call, task, slot, LANE));
    }
    return r;
}

struct __align__(2 * sizeof(real)) step_factor
{
    real a, c;
};

FUNCTION step_factor load_factor(const real *step, int zone)
{
    return {step[ROW_A * PAGE_STEPS], step[(ROW_C + zone) * PAGE_STEPS]};
}

/* Calls work(count<n>()) for the n slots that have started by step k, and at least one. */
template <int Most, class Work> FUNCTION void with_started(const lane_rings &r, int k, Work work)
{
    if constexpr (Most > 1)
        if (k < r.first_steps[Most - 1])
            return with_started<Most - 1>(r, k, work);
    work(count<Most>());
}

/* Calls work(count<n>(), …) for an octet from step k on, where the first n slots take part. If one
 * of them starts within the octet, the second argument says whether a slot has reached a step. */
template <class Work> FUNCTION void for_octet(const lane_rings &r, int k, Work work)
{
    auto always = [](int slot, int s) { return true; };
    if (SLOTS == 1 || k >= r.first_steps[SLOTS - 1])
        return work(count<SLOTS>(), always);
    bool joins = false;
    UNROLL
    for (int slot = 1; slot < SLOTS; slot++)
        joins |= k < r.first_steps[slot] && r.first_steps[slot] < k + OCTET;
    if (joins)
        work(count<SLOTS>(),
             [&](int slot, int s) { return slot == 0 || k + s >= r.first_steps[slot]; });
    else
        with_started<MAX(SLOTS - 1, 1)>(r, k, [&](auto started) { work(started, always); });
}

#endif
