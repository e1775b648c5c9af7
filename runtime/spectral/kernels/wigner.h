/* Swaps the x and z axes of real fields, SHARING of them at a time. In each degree,
 *
 *     b_k = Σ_m J_mk a_m          J_mk = (−1)^(l − k) d^l_mk(π/2)
 *
 * J is symmetric and its own inverse. Orders m and −m together bring 2 Re a_m to b_k if l + k + m
 * is even, and otherwise 2i Im a_m. With h_n = (n − 1)!! / n!! and α_m² = h_{l+m} h_{l−m}, column k
 * is J_mk = α_m p_m, where
 *
 *     p_{m−1} = 2 α_m² k p_m − p_{m+1}
 *
 * Outside the circle m² + k² = l(l + 1), J falls as far as 2^−l. So a column starts from any small
 * value where it is still negligible (Miller's method), and gets its scale at m = 0. Nothing
 * underflows, and no degree depends on another. */
#include "kernel/real.h"
#include "spectral/kernels/arrangement.h"

#define WIGNER_THREADS (WIGNER_COLUMNS / 2) /* each has an even and an odd k */
#define STEPS 8                             /* in one section */
#define TILE 64                             /* orders in shared memory */

/* What has fallen by exp(−DECAY) is negligible. A column grows by more, so it starts below 1. */
#define DECAY (REAL_BITS == 64 ? 37 : 17)
#define SEED ((real)1 / 4096)

/* At w = m² + k² − l(l + 1) > 0, a column has fallen by at least exp(−w^(3/2) / 3km) (WKB). */
FUNCTION int is_negligible(int l, int m, int k)
{
    f32 w = (f32)(m * m + k * k - l * (l + 1)), bound = 3 * DECAY * (f32)(k * m);
    return w * w * w > bound * bound;
}

/* Where the steps of the columns from k on start. It is one below a multiple of STEPS. */
FUNCTION int first_order(int l, int k)
{
    int m = l | (STEPS - 1);
    while (m > STEPS && is_negligible(l, m - STEPS, k))
        m -= STEPS;
    return m;
}

/* α_m from the table's first row, or α_m² from its second. Above l it is zero. */
FUNCTION real alpha(GLOBAL const real *row, int l, int m)
{
    return m > l ? 0 : row[l + m] * row[l - m];
}

/* The factor that takes a column that ends in p_0 and p_−1 to the true one. With ρ = α_k / α_0 and
 * σ = (−1)^⌊(l − k) / 2⌋, that has p_0 = σρ if l − k is even, and otherwise p_1 − p_−1 = 2σ / ρ. */
FUNCTION real column_scale(GLOBAL const real *roots, GLOBAL const real *squares, int l, int k,
                           real last, real beyond)
{
    real ratio = alpha(roots, l, k) / squares[l], sign = (l - k) / 2 % 2 ? -1 : 1;
    if ((l - k) % 2 == 0)
        return sign * ratio / last;
    return sign / (ratio * (alpha(squares, l, 0) * (real)k * last - beyond));
}

/* The weighted parts of one coefficient of each field. */
FUNCTION void split(GLOBAL const cplx *a, i64 apart, real weight, LOCAL real *re, LOCAL real *im)
{
    for (int f = 0; f < SHARING; f++) {
        cplx z = scaled(a[f * apart], weight);
        re[f] = z.re;
        im[f] = z.im;
    }
}

/* b_k from its sums over the even and the odd m. */
FUNCTION cplx joined(int l, int k, real evens, real odds)
{
    cplx b = (l + k) % 2 ? cplx_of(odds, evens) : cplx_of(evens, odds);
    return cplx_of(b.re, k == 0 ? 0 : b.im);
}

/* A group takes some columns of one degree, the highest degrees first. The table is √h_n and then
 * h_n, each for n ≤ 2 lmax. The result is multiplied by phases[k]. */
KERNEL(swap_axes, WIGNER_THREADS,
       (val, int, lmax)(val, i64, sets)(in, real, roots)(in, cplx, phases)(in, cplx,
                                                                           source)(out, cplx,
                                                                                   result))
{
    /* Inputs and sums are by the parity of k, and sums also by that of m. */
    SHARED real gains[TILE], inputs[2][TILE][SHARING];
    real PRIVATE(even[2]), PRIVATE(odd[2]), PRIVATE(sums[2][2][SHARING]);

    int blocks = lmax / WIGNER_COLUMNS + 1, first = (int)(GROUP_X % blocks) * WIGNER_COLUMNS;
    int l = lmax - (int)(GROUP_X / blocks / sets);
    if (first > l)
        return;
    int last = MIN(l, first + WIGNER_COLUMNS - 1), start = first_order(l, first);
    i64 busy = GROUP_X * WIGNER_THREADS + (last - first) / 2 + 1;
    i64 row = triangle_row(lmax, GROUP_X / blocks % sets * SHARING, l);
    i64 apart = triangle_row(lmax, 1, 0);
    GLOBAL const real *squares = roots + 2 * lmax + 1;

    for (int top = start; top > 0; top -= TILE) {
        int length = MIN(TILE, top + 1);
        BARRIER();
        EACH (i, length) {
            int m = top - i, flipped = (l + m) % 2;
            gains[i] = 2 * alpha(squares, l, m);
            split(source + row + MIN(m, l), apart, alpha(roots, l, m) * (real)(m == 0 ? 1 : 2),
                  inputs[flipped][i], inputs[!flipped][i]);
        }
        BARRIER();
        for (int i = 0; i < length; i += STEPS) {
            /* A column starts again as long as it is negligible. Above l the steps only change
             * signs, so the seed has the parity of l. */
            int m = top - i;
            if (m == start || is_negligible(l, m, last))
                WITHIN (busy)
                    if (m == start || is_negligible(l, m, first + 2 * LOCAL_X))
                        for (int s = 0; s < 2; s++) {
                            MINE(even[s]) = l % 2 ? 0 : SEED;
                            MINE(odd[s]) = l % 2 ? SEED : 0;
                            for (int f = 0; f < SHARING; f++)
                                MINE(sums[s][0][f]) = MINE(sums[s][1][f]) = 0;
                        }
            WITHIN (busy) {
                UNROLL
                for (int s = 0; s < 2; s++) {
                    real k = (real)(first + 2 * LOCAL_X + s);
                    UNROLL
                    for (int j = 0; j < STEPS; j += 2) {
                        MINE(even[s]) = gains[i + j] * k * MINE(odd[s]) - MINE(even[s]);
                        UNROLL
                        for (int f = 0; f < SHARING; f++) {
                            MINE(sums[s][1][f]) += MINE(odd[s]) * inputs[s][i + j][f];
                            MINE(sums[s][0][f]) += MINE(even[s]) * inputs[s][i + j + 1][f];
                        }
                        MINE(odd[s]) = gains[i + j + 1] * k * MINE(even[s]) - MINE(odd[s]);
                    }
                }
            }
        }
    }
    WITHIN (busy) {
        UNROLL
        for (int s = 0; s < 2; s++) {
            int k = first + 2 * LOCAL_X + s;
            if (k > l)
                continue;
            real scale = column_scale(roots, squares, l, k, MINE(even[s]), MINE(odd[s]));
            UNROLL
            for (int f = 0; f < SHARING; f++) {
                cplx b = joined(l, k, MINE(sums[s][0][f]), MINE(sums[s][1][f]));
                result[row + f * apart + k] = multiply(scaled(b, scale), phases[k]);
            }
        }
    }
}
