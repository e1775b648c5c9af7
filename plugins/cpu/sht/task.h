/* One recurrence's share of the Legendre stage: its own order alone, or also the two beside it. */
#ifndef COOTRT_CPU_SHT_TASK_H
#define COOTRT_CPU_SHT_TASK_H

#include "cpu/sht/lookahead.h"
#include "cpu/sht/spectra.h"

/* The series of a task. */
enum {
    CENTRE,
    BELOW,
    ABOVE,
    TRIPLE
};

enum {
    LEAST_LOOKING_AHEAD = 48 /* lmax: below it the loops are too short to gain */
};

typedef struct {
    int order;
    int lowest;  /* degree */
    one_cplx *q; /* where degree 0 would be */
} series;

typedef struct {
    const lookups *lookups;
    field_spectra spectra;
    int series_count;
    series series[TRIPLE];
    int m, zonal, top;
    int first, end; /* its steps, on any block */
    i64 stride, pairs;
    real order_scale, sign;
    const int *zones, *first_steps;
    const real *starts, *degree_scales, *pair_scales;
    const step_constants *steps;
    lookahead ahead;
} legendre_task;

/* A thread's next task is most often the next recurrence, whose tables follow this one's. */
FUNCTION void look_ahead_of(legendre_task *t, bool analysis)
{
    const series *lowest = &t->series[BELOW];
    i64 steps = t->end * (i64)sizeof(step_constants), starts = 2 * t->pairs * (i64)sizeof(real);
    i64 spectra = t->series_count * t->spectra.order_stride * (i64)sizeof(real);
    i64 coefficients = t->series_count * 2 * t->end * (i64)sizeof(one_cplx);
    look_ahead(&t->ahead, t->steps, steps, steps);
    look_ahead(&t->ahead, t->starts, starts, starts);
    look_ahead(&t->ahead, t->spectra.first + lowest->order * t->spectra.order_stride, spectra,
               spectra);
    if (t->stride == 1)
        look_ahead(&t->ahead, lowest->q + lowest->lowest, analysis ? 0 : coefficients,
                   coefficients);
}

FUNCTION void start_task(const field_work *w, int item, legendre_task *t)
{
    const cootrt_sht_job *job = w->job;
    const cootrt_sht_tables *tables = job->tables;
    recurrence_entry r = ((recurrence_entry *)pointer_to(tables->recurrences))[item];
    const legendre_order *orders = pointer_to(tables->orders), *centre = &orders[r.order];
    t->lookups = w->lookups;
    t->spectra = spectra_of(w);
    t->series_count = r.reach ? TRIPLE : 1;
    t->m = centre->m;
    t->zonal = centre->zonal;
    t->top = job->top;
    t->stride = job->coefficient_strides[1];
    t->pairs = job->shape->pairs;
    t->order_scale = centre->zonal ? 1 : (real)job->order_scale;
    t->sign = (real)r.sign;
    t->zones = pointer_to(tables->zones);
    t->first_steps = (int *)pointer_to(tables->first_steps) + (i64)item * tables->blocks;
    t->starts = (real *)pointer_to(tables->starts) + 2 * t->pairs * item;
    t->degree_scales = pointer_to(job->degree_scales);
    t->pair_scales = pointer_to(job->pair_scales);
    t->steps = (step_constants *)pointer_to(tables->steps) + centre->first_step;

    t->first = t->end = step_count((sht_layout){.top = job->top + r.reach}, t->m);
    for (int block = 0; block < tables->blocks; block++)
        t->first = MIN(t->first, t->first_steps[block]);

    one_cplx *q =
        (one_cplx *)pointer_to(job->coefficients) + w->field * job->coefficient_strides[0];
    for (int i = 0; i < TRIPLE; i++) {
        int order = r.order + r.reach * ((i == ABOVE) - (i == BELOW));
        t->series[i] = (series){order, orders[order].m, q + orders[order].origin * t->stride};
    }
    if (job->mean_scale != 0 && !job->analysis && t->m == 0)
        t->series[CENTRE].lowest = 1;
    t->ahead.count = 0;
    if (job->shape->lmax >= LEAST_LOOKING_AHEAD)
        look_ahead_of(t, job->analysis);
}

/* What a series' sums over the steps are multiplied by, on a vector of pairs. */
FUNCTION vector ring_scale(const legendre_task *t, int which, const ring_vector *v)
{
    vector scale = load_lanes(t->pair_scales + v->first_pair, v->pairs) * t->order_scale;
    return which == CENTRE ? scale : scale * t->sign * v->inverse_sine;
}

/* The state of sht/kernels/recurrence.h, but that p is p_k itself in either zone. */
typedef struct {
    vector p, d;
} vector_state;

FUNCTION int first_step(const legendre_task *t, const ring_vector *v)
{
    return t->first_steps[v->block];
}

FUNCTION vector_state start_of(const legendre_task *t, const ring_vector *v)
{
    real sign = step_sign(t->zones[v->block], first_step(t, v));
    const real *starts = t->starts + v->first_pair;
    return (vector_state){sign * load_lanes(starts, v->pairs),
                          sign * load_lanes(starts + t->pairs, v->pairs)};
}

/* A step's multiply-adds all wait for its p, and a processor runs the oldest first. So the
 * recurrence goes ahead of them: this half leaves p as it is. */
FUNCTION vector_state begin_step(vector_state s, int zone, const ring_place *place, real a, real c)
{
    vector t = splat(c);
    if (DIFFERENCE_FORM)
        t = MULTIPLY_ADD(splat(a), place->z_tail, t);
    t = MULTIPLY_ADD(splat(a), place->z, t);
    if (!DIFFERENCE_FORM)
        s.d = MULTIPLY_ADD(t, s.p, -s.d);
    else
        s.d = zone == POLAR ? MULTIPLY_ADD(t, s.p, s.d) : MULTIPLY_ADD(-t, s.p, -s.d);
    s.d = in_order(s.d);
    s.p = in_order(s.p);
    return s;
}

FUNCTION vector_state finish_step(vector_state s, int zone)
{
    if (!DIFFERENCE_FORM)
        return (vector_state){s.d, s.p};
    return (vector_state){zone == POLAR ? s.d + s.p : s.d - s.p, s.d};
}

#endif
