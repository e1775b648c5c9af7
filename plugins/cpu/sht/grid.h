/* Moves one side of a vector of pairs between its rings in the grid and the lanes of the FFT's
 * data: the north rings are the real part, and the south ones the imaginary. */
#ifndef COOTRT_CPU_SHT_GRID_H
#define COOTRT_CPU_SHT_GRID_H

#include "cpu/sht/lookups.h"

enum {
    POINTS_AHEAD = 16,
    POINTS_A_TURN = 128
};

typedef struct {
    int side, pairs;
    int step;          /* see ring_vector */
    const i64 *places; /* of every other entry */
    real *grid;
    i64 first_place;
    i64 ring_stride, point_stride;
    real mean;
} ring_side;

FUNCTION real mean_of(const field_work *w)
{
    const cootrt_sht_job *job = w->job;
    if (job->mean_scale == 0)
        return 0;
    if (job->analysis)
        return ((real *)pointer_to(job->means))[w->field];
    const one_cplx *q = pointer_to(job->coefficients);
    return q[w->field * job->coefficient_strides[0]].re * (real)job->mean_scale;
}

FUNCTION ring_side ring_side_of(const field_work *w, const ring_vector *v, int side)
{
    const cootrt_sht_job *job = w->job;
    const i64 *places = (i64 *)pointer_to(job->tables->places) + 2 * (i64)v->first_pair + side;
    return (ring_side){side,
                       v->pairs,
                       v->ring_steps[side],
                       places,
                       (real *)pointer_to(job->grid) + w->field * job->grid_strides[0],
                       places[0],
                       job->grid_strides[1],
                       job->grid_strides[2],
                       mean_of(w)};
}

/* A ring that is absent is zero. */
FUNCTION bool has_ring(const ring_side *s, i64 lane)
{
    return s->step || (lane < s->pairs && s->places[2 * lane] >= 0);
}

FUNCTION real *ring_at(const ring_side *s, i64 lane)
{
    return s->grid +
           (s->step ? s->first_place + lane * s->step : s->places[2 * lane]) * s->ring_stride;
}

/* Of rings that follow each other. */
FUNCTION real *first_ring(const ring_side *s)
{
    return ring_at(s, s->step > 0 ? 0 : LANES - 1);
}

/* Synthesis fetches the rings that it will write, and analysis those of the next vector. */
FUNCTION void look_ahead_of_rings(const ring_side *s, bool analysis, fft_plan *f)
{
    i64 bytes = LANES * (i64)f->length * (i64)sizeof(real);
    if (s->step && s->point_stride == 1 && s->ring_stride == f->length)
        look_ahead(&f->ahead, first_ring(s), analysis * s->step * bytes, bytes);
}

FUNCTION vector *part_of(cplx *z, const ring_side *s)
{
    return s->side == NORTH ? &z->re : &z->im;
}

FUNCTION vector plus_mean(vector v, real mean)
{
    return REAL_BITS == 32 ? v + mean : v;
}

/* Rings that are contiguous turn into lanes, and back, a square at a time. */

FUNCTION void store_square(const ring_side *s, const fft_plan *f, int first)
{
    vector square[LANES];
    UNROLL
    for (int i = 0; i < LANES; i++)
        square[i] = *part_of(&f->data[first + i], s);
    transpose(square);
    UNROLL
    for (int i = 0; i < LANES; i++)
        if (has_ring(s, i))
            store_lanes(ring_at(s, i) + first, plus_mean(square[i], s->mean));
}

FUNCTION void load_square(const ring_side *s, const fft_plan *f, int first)
{
    vector square[LANES];
    UNROLL
    for (int i = 0; i < LANES; i++)
        square[i] = has_ring(s, i) ? plus_mean(load_lanes(ring_at(s, i) + first, LANES), -s->mean)
                                   : splat(0);
    transpose(square);
    UNROLL
    for (int i = 0; i < LANES; i++)
        *part_of(fft_input(f, first + i), s) = square[i];
}

/* Where meridians are contiguous, a point of the rings is a vector already. */

FUNCTION bool lies_in_lanes(const ring_side *s)
{
    return s->step && s->ring_stride == 1;
}

FUNCTION real *lanes_at(const ring_side *s, int point)
{
    real *lanes = first_ring(s) + point * s->point_stride;
    fetch_line((uintptr_t)lanes + POINTS_AHEAD * s->point_stride * sizeof(real));
    return lanes;
}

FUNCTION vector in_grid_order(const ring_side *s, vector v)
{
    return s->step > 0 ? v : reversed(v);
}

FUNCTION void store_point(const ring_side *s, const fft_plan *f, int point)
{
    const vector *values = part_of(&f->data[point], s);
    if (lies_in_lanes(s))
        store_lanes(lanes_at(s, point), in_grid_order(s, plus_mean(*values, s->mean)));
    else
        for (int i = 0; i < LANES; i++)
            if (has_ring(s, i))
                ring_at(s, i)[point * s->point_stride] = (*values)[i] + s->mean;
}

FUNCTION void load_point(const ring_side *s, const fft_plan *f, int point)
{
    vector *values = part_of(fft_input(f, point), s);
    if (lies_in_lanes(s))
        *values = in_grid_order(s, plus_mean(load_lanes(lanes_at(s, point), LANES), -s->mean));
    else
        for (int i = 0; i < LANES; i++)
            (*values)[i] = has_ring(s, i) ? ring_at(s, i)[point * s->point_stride] - s->mean : 0;
}

FUNCTION void move_points(ring_side s, const fft_plan *f, int point, int end, bool analysis)
{
    for (; s.point_stride == 1 && point + LANES <= end; point += LANES)
        if (analysis)
            load_square(&s, f, point);
        else
            store_square(&s, f, point);
    for (; point < end; point++)
        if (analysis)
            load_point(&s, f, point);
        else
            store_point(&s, f, point);
}

FUNCTION void move_side(ring_side s, const fft_plan *f, int first, int end, bool analysis)
{
    if (s.step) {
        move_points(s, f, first, end, analysis);
    } else {
        s.step = 0; /* as a constant, so that the usual case above looks no ring up */
        move_points(s, f, first, end, analysis);
    }
}

/* From the FFT's output in synthesis, and to its input in analysis. The sides take turns, while the
 * points that they share are in the first cache. */
FUNCTION void move_rings(const ring_side sides[2], const fft_plan *f, bool analysis)
{
    for (int first = 0; first < f->length; first += POINTS_A_TURN)
        for (int side = NORTH; side <= SOUTH; side++)
            move_side(sides[side], f, first, MIN(first + POINTS_A_TURN, f->length), analysis);
}

#endif
