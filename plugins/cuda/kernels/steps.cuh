/* Builds the table that the Legendre kernels read: each step's a and c, and its taps.
 *
 * The taps turn an order's coefficients into the terms of sht/kernels/recurrence.h. With the degree
 * l = m + 2k for the recurrence's own order m, and l = m + 2k − 1 for its neighbours,
 *
 *     E_k = t_0 q_l + t_2 q_{l+2} + t_4 q_{l+4},   O_k = t_1 q_{l+1} + t_3 q_{l+3}
 *
 * For the order m they are α, γ, β and two zeros. For m ± 1 they also hold the change to the order
 * m of docs/algorithm.md, and the sums are then divided by sin θ. All include the degrees' scales.
 */
#include "cuda/kernels/call.h"

FUNCTION double rho(int n)
{
    return sqrt(n * (n - 1.0));
}

/* What q_{l+side} of the order m + shift adds to the degree l of the order m. Both are ±1. */
FUNCTION double shift_factor(int m, int shift, int l, int side)
{
    int n = l + side + 1 + shift * side * m;
    return -shift * side * rho(n) / sqrt((2 * l + 1.0) * (2 * (l + side) + 1));
}

/* `taps` begin as zeros. */
FUNCTION void find_taps(step_constants s, int m, int shift, int l, double *taps)
{
    const double own[] = {s.alpha, s.gamma, s.beta};
    for (int i = 0; i < 3; i++) {
        if (shift == 0) {
            taps[i] = own[i];
        } else {
            taps[i] += own[i] * shift_factor(m, shift, l + i, -1);
            taps[i + 2] += own[i] * shift_factor(m, shift, l + i, 1);
        }
    }
}

FUNCTION void store_step(const table_call &call, recurrence_entry r, int k, real *column)
{
    legendre_order order = call.orders[r.order];
    step_constants s = {};
    if (k < step_count(call.layout, order.m - call.reach))
        s = call.constants[order.first_step + k];
    column[ROW_A * PAGE_STEPS] = s.a;
    column[(ROW_C + POLAR) * PAGE_STEPS] = s.c[POLAR];
    column[(ROW_C + EQUATORIAL) * PAGE_STEPS] = s.c[EQUATORIAL];
    column += FIRST_TAP * PAGE_STEPS;
    for (int shift = -call.reach; shift <= call.reach; shift++) {
        double taps[TAP_COUNT(1)] = {};
        int l = order.m + 2 * k;
        if (shift == 0 || r.reach)
            find_taps(s, order.m, shift, l, taps);
        for (int i = 0; i < TAP_COUNT(call.reach); i++, column += PAGE_STEPS) {
            int degree = MAX(0, MIN(l - abs(shift) + i, call.layout.lmax));
            *column = real((shift ? r.sign : 1) * taps[i] * call.scales[degree]);
        }
    }
}

/* It is zero at a pole. */
FUNCTION real inverse_sine(const table_call &call, int pair)
{
    const real *ring = call.rings + pair;
    double z =
        fabs((double)ring[RING_Z * call.layout.pairs] + ring[RING_Z_TAIL * call.layout.pairs]);
    double square = call.zones[pair / call.layout.block_pairs] == POLAR ? z : 1 - z;
    return square > 0 ? real(1 / sqrt(square)) : 0;
}

/* A thread block takes one recurrence, and the zeros up to the next. */
extern "C" __global__ void __launch_bounds__(TABLE_THREADS) make_table(const table_call call)
{
    await_turn();
    int index = blockIdx.x;
    auto column_of = [&](int i) {
        return first_column(call.orders[call.recurrences[i].order].first_step, i);
    };
    i64 first = column_of(index);
    i64 end = index + 1 < call.recurrence_count ? column_of(index + 1) : call.columns;
    EACH (k, end - first)
        store_step(call, call.recurrences[index], k,
                   call.steps + column_place(call.reach, first + k));
    EACH (pair, index == 0 ? call.layout.pairs : 0)
        call.inverse_sines[pair] = inverse_sine(call, pair);
}
