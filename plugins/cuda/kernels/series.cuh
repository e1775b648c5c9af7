/* A series is one order of one field. Those of a task share its recurrence: there is one for each
 * field or, if the task reaches its neighbours, three. steps.cuh explains their taps. */
#ifndef COOTRT_CUDA_KERNELS_SERIES_CUH
#define COOTRT_CUDA_KERNELS_SERIES_CUH

#include "cuda/kernels/task.cuh"

constexpr int TAPS = TAP_COUNT(REACH), ROWS = ROW_COUNT(REACH);

struct series {
    int field, shift; /* of its order from the task's */
    bool present;

    __device__ int tap_row(int tap) const
    {
        return FIRST_TAP + (shift + REACH) * TAPS + tap;
    }
};

/* Counted from the thread block's first. */
FUNCTION series series_of(const sht_call &call, const legendre_task &task, int index)
{
    unsigned among_all = first_series(call) + index;
    bool triple = REACH && task.reach;
    int field = triple ? among_all / 3 : among_all;
    return {field, triple ? int(among_all % 3) - 1 : 0, field < call.layout.fields};
}

/* At pair 0. */
FUNCTION spectrum_pair *spectra_of(const sht_call &call, const legendre_task &task, series s)
{
    return call.spectra + spectra_origin(call.layout, s.field, task.order + s.shift);
}

/* A series' coefficients, by position: tap i of step k goes with the position 2k + i. */
struct coefficient_row {
    char *origin;
    int first, count; /* of the positions that it has */

    __device__ bool has(int position) const
    {
        return unsigned(position - first) < count;
    }
    __device__ cplx *at(const sht_call &call, int position) const
    {
        return (cplx *)(origin + (i64)position * call.stride);
    }
    __device__ coefficient_row from(const sht_call &call, int position) const
    {
        return {(char *)at(call, position), first - position, count};
    }
};

FUNCTION coefficient_row row_of(const sht_call &call, const legendre_task &task, series s, int top)
{
    const sht_layout &layout = call.layout;
    legendre_order order = task.entry;
    order.origin += s.shift * (layout.lmax - order.m + (s.shift < 0));
    int degree = order.m - abs(s.shift); /* of position 0 */
    int lowest = MAX(order.m + s.shift, MEAN_APART(layout) && !layout.analysis);
    return {(char *)(call.coefficients + coefficient_origin(layout, s.field, order) +
                     degree * layout.coefficient_stride),
            lowest - degree, s.present ? MAX(top + 1 - lowest, 0) : 0};
}

/* Keeps the compiler from taking a row apart, and working it out anew for every use. */
FUNCTION coefficient_row settled(coefficient_row row)
{
    asm("" : "+l"(row.origin), "+r"(row.first), "+r"(row.count));
    __builtin_assume(__isGlobal(row.origin));
    return row;
}

/* E and O of one step, from its taps and the coefficients from its first position on. */
FUNCTION parity_parts terms_of(const real *taps, const cplx *q)
{
    parity_parts terms;
    UNROLL
    for (int i = 0; i < TAPS; i++) {
        real *part = terms.part + i % 2 * 2;
        part[0] = i < 2 ? taps[i] * q[i].re : part[0] + taps[i] * q[i].re;
        part[1] = i < 2 ? taps[i] * q[i].im : part[1] + taps[i] * q[i].im;
    }
    return terms;
}

#endif
