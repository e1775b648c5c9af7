/* Between a task's coefficients and the terms E_k, O_k of its steps: see sht/kernels/recurrence.h.
 *
 * The orders m ± 1 share the functions of the order m, since sin θ times a series q of theirs is a
 * series q' of the order m, and one degree longer. With r_l = q_l / √(2l + 1), ρ_n = √(n (n − 1)):
 *
 *     from m − 1     √(2l + 1) q'_l = ρ_{l−m+2} r_{l+1} − ρ_{l+m} r_{l−1}
 *     from m + 1     √(2l + 1) q'_l = ρ_{l−m} r_{l−1} − ρ_{l+m+2} r_{l+1}
 *
 * Analysis is the transpose. */
#ifndef COOTRT_CPU_SHT_SERIES_H
#define COOTRT_CPU_SHT_SERIES_H

#include "cpu/sht/task.h"

/* Two complex numbers: those of the degrees l and l + 1, or E_k and O_k. */
typedef real quad __attribute__((vector_size(PARTS * sizeof(real))));

FUNCTION quad quad_at(const one_cplx *values)
{
    quad both;
    memcpy(&both, values, sizeof both);
    return both;
}

FUNCTION quad quad_of(real first, real second)
{
    return (quad){first, first, second, second};
}

/* Whether every series has the degrees l and l + 1, and has them side by side. */
FUNCTION bool is_plain(const legendre_task *t, i64 l)
{
    return l > t->m && l < t->top && t->stride == 1;
}

FUNCTION bool has_degree(const legendre_task *t, int which, i64 l)
{
    return l >= t->series[which].lowest && l <= t->top;
}

FUNCTION one_cplx load_degree(const legendre_task *t, int which, i64 l)
{
    if (!has_degree(t, which, l))
        return (one_cplx){0, 0};
    one_cplx q = t->series[which].q[l * t->stride];
    return (one_cplx){q.re * t->degree_scales[l], q.im * t->degree_scales[l]};
}

FUNCTION void store_degree(const legendre_task *t, int which, i64 l, real re, real im)
{
    if (has_degree(t, which, l))
        t->series[which].q[l * t->stride] =
            (one_cplx){re * t->degree_scales[l], im * t->degree_scales[l]};
}

FUNCTION quad load_degrees(const legendre_task *t, int which, i64 l, bool plain)
{
    if (plain)
        return quad_at(t->series[which].q + l) *
               quad_of(t->degree_scales[l], t->degree_scales[l + 1]);
    one_cplx first = load_degree(t, which, l), second = load_degree(t, which, l + 1);
    return (quad){first.re, first.im, second.re, second.im};
}

FUNCTION void store_degrees(const legendre_task *t, int which, i64 l, bool plain, quad q)
{
    if (plain) {
        q *= quad_of(t->degree_scales[l], t->degree_scales[l + 1]);
        memcpy(t->series[which].q + l, &q, sizeof q);
    } else {
        store_degree(t, which, l, q[0], q[1]);
        store_degree(t, which, l + 1, q[2], q[3]);
    }
}

/* ρ_{l+m} and ρ_{l−m} over √(2l − 1), which go with q_{l−1}; and the same of the next degree. */
typedef struct {
    quad sum, difference;
} side_factors;

FUNCTION side_factors side_factors_at(const legendre_task *t, i64 l)
{
    quad inverse_norm = quad_at(t->lookups->inverse_norms + l - 1);
    return (side_factors){quad_at(t->lookups->roots + l + t->m) * inverse_norm,
                          quad_at(t->lookups->roots + l - t->m) * inverse_norm};
}

/* A step's terms, or their transposes, for each series. */
typedef struct {
    quad of[TRIPLE];
} step_terms;

/* Gives each series' q' of the degrees l and l + 1. `carried` has the terms in r_{l−1}, from the
 * call for l − 2. */
FUNCTION step_terms shifted_degrees(const legendre_task *t, int count, i64 l, bool plain,
                                    step_terms *carried)
{
    step_terms q = {{load_degrees(t, CENTRE, l, plain)}};
    if (count == TRIPLE) {
        side_factors f = side_factors_at(t, l + 2);
        quad below = load_degrees(t, BELOW, l + 1, plain);
        quad above = load_degrees(t, ABOVE, l + 1, plain);
        quad inverse_norm = quad_at(t->lookups->inverse_norms + l);
        q.of[BELOW] = (f.difference * below - carried->of[BELOW]) * inverse_norm;
        q.of[ABOVE] = (carried->of[ABOVE] - f.sum * above) * inverse_norm;
        carried->of[BELOW] = f.sum * below;
        carried->of[ABOVE] = f.difference * above;
    }
    return q;
}

/* All that a ring needs for one step of synthesis. */
typedef struct {
    real a, c[2];
    step_terms terms;
} synthesis_step;

/* From the degrees l and l + 1, and from those after them. */
FUNCTION void prepare_step(int count, const step_constants *step, step_terms lower,
                           step_terms upper, synthesis_step *restrict prepared)
{
    quad own = quad_of(step->alpha, step->gamma), next = quad_of(step->beta, 0);
    memcpy(prepared, step, sizeof(quad));
    UNROLL
    for (int i = 0; i < count; i++)
        prepared->terms.of[i] = own * lower.of[i] + next * upper.of[i];
}

FUNCTION void prepare_steps(const legendre_task *t, int count, synthesis_step *restrict prepared)
{
    i64 k = t->first, l = t->m + 2 * k;
    if (k == t->end)
        return;
    step_terms carried = {0};
    if (count == TRIPLE) {
        side_factors f = side_factors_at(t, l);
        carried.of[BELOW] = f.sum * load_degrees(t, BELOW, l - 1, false);
        carried.of[ABOVE] = f.difference * load_degrees(t, ABOVE, l - 1, false);
    }
    step_terms lower = shifted_degrees(t, count, l, false, &carried), upper;
    for (; is_plain(t, l + 3); k++, l += 2, lower = upper) {
        upper = shifted_degrees(t, count, l + 2, true, &carried);
        prepare_step(count, &t->steps[k], lower, upper, &prepared[k]);
    }
    for (; k < t->end - 1; k++, l += 2, lower = upper) {
        upper = shifted_degrees(t, count, l + 2, false, &carried);
        prepare_step(count, &t->steps[k], lower, upper, &prepared[k]);
    }
    prepare_step(count, &t->steps[k], lower, (step_terms){0}, &prepared[k]);
    for (k = t->first; count == 1 && t->zonal && k < t->end; k++)
        prepared[k].terms.of[CENTRE][1] = prepared[k].terms.of[CENTRE][3] = 0;
}

/* The transpose of shifted_degrees: it completes the sides' degrees l − 1 and l. */
FUNCTION void unshift_degrees(const legendre_task *t, int count, i64 l, bool plain, step_terms q,
                              step_terms *carried)
{
    store_degrees(t, CENTRE, l, plain, q.of[CENTRE]);
    if (count == TRIPLE) {
        side_factors f = side_factors_at(t, l);
        quad inverse_norm = quad_at(t->lookups->inverse_norms + l);
        quad below = q.of[BELOW] * inverse_norm, above = q.of[ABOVE] * inverse_norm;
        store_degrees(t, BELOW, l - 1, plain, f.difference * carried->of[BELOW] - f.sum * below);
        store_degrees(t, ABOVE, l - 1, plain, f.difference * above - f.sum * carried->of[ABOVE]);
        carried->of[BELOW] = below;
        carried->of[ABOVE] = above;
    }
}

/* From the sums over all rings, quad [step][series]. */
FUNCTION void store_coefficients(const legendre_task *t, int count, const quad *totals)
{
    step_terms lower = {0}, carried = {0};
    for (int k = 0; k < t->end; k++) {
        step_constants step = t->steps[k];
        step_terms q = {0};
        UNROLL
        for (int i = 0; i < count; i++) {
            quad total = totals[k * count + i];
            q.of[i] = quad_of(step.alpha, step.gamma) * total + lower.of[i];
            lower.of[i] = quad_of(step.beta, 0) * total;
        }
        i64 l = t->m + 2 * (i64)k;
        if (is_plain(t, l))
            unshift_degrees(t, count, l, true, q, &carried);
        else
            unshift_degrees(t, count, l, false, q, &carried);
    }
}

#endif
