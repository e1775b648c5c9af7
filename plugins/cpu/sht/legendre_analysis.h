/* Legendre analysis of one task. As many steps as the registers have sums for make a stride, which
 * runs through the vectors of pairs. Only then are the lanes of those sums added. A complex sum
 * takes one register, in couples of lanes.
 *
 * Sums go from the pole to the equator, where p is largest: the other way doubles f32's error. */
#include "cpu/sht/series.h"

enum {
    MOST_STRIDE = REGISTERS / 4,
    STRIDE_SUMS = 3 * REGISTERS / 4,
    SPARE_STEPS = MOST_STRIDE /* that a stride overlaps, before step 0 */
};

typedef struct {
    vector weighted[2][TRIPLE * PARTS / 2]; /* to go with p, and with its partners */
    vector p[MOST_STRIDE]; /* of the coming stride, so that its sums wait for no recurrence */
    vector d;              /* of the last of those, in the difference form */
    ring_place place;
} live_vector;

/* Every stride reads them all, so the first cache must hold them. More are done in turns. */
enum {
    MOST_LIVE = (24 << 10) / sizeof(live_vector)
};

/* Vectors in the order of their pairs. None starts later than the one before it. */
typedef struct {
    int count, polar; /* how many there are, and how many of them are in the polar zone */
    const ring_vector *rings[MOST_LIVE];
    live_vector live[MOST_LIVE];
} turn;

typedef struct {
    turn turn;
    quad totals[]; /* of each step and series */
} analysis_memory;

static int64_t totals_bytes(int steps, int count)
{
    return (steps + (int64_t)SPARE_STEPS) * count * (int64_t)sizeof(quad);
}

static int64_t analysis_bytes(const cootrt_sht_shape *shape)
{
    return (int64_t)sizeof(analysis_memory) + totals_bytes(shape->lmax / 2 + 2, TRIPLE);
}

FUNCTION int stride_of(int count)
{
    return count == TRIPLE ? MOST_STRIDE / 2 : MOST_STRIDE;
}

FUNCTION void weigh(cplx f, vector scale, live_vector *live, int column)
{
    live->weighted[0][column] = crossed(scale * f.re, scale * f.im, false);
    live->weighted[1][column] = crossed(scale * f.re, scale * f.im, true);
}

/* The transpose of join_parities. */
FUNCTION void load_weighted(const legendre_task *t, int count, const ring_vector *v,
                            live_vector *restrict live)
{
    UNROLL
    for (int i = 0; i < count; i++) {
        spectrum_pair f = load_spectra(t->spectra, t->series[i].order, v);
        vector scale = ring_scale(t, i, v);
        weigh(add(f.north, f.south), scale, live, 2 * i);
        weigh(subtract(f.north, f.south), scale * v->x, live, 2 * i + 1);
    }
}

FUNCTION vector_state next_state(vector_state s, int zone, const ring_place *place,
                                 const step_constants *step)
{
    return finish_step(begin_step(s, zone, place, step->a, step->c[zone]), zone);
}

/* For the stride from the step k, in which the vector starts. Before that, p is zero. */
FUNCTION void load_functions(const legendre_task *t, int stride, const ring_vector *v, i64 k,
                             live_vector *restrict live)
{
    int first = first_step(t, v);
    vector_state state = start_of(t, v);
    UNROLL
    for (int i = 0; i < stride; i++) {
        if (k + i > first)
            state = next_state(state, t->zones[v->block], &v->place, &t->steps[k + i - 1]);
        live->p[i] = k + i < first ? splat(0) : state.p;
    }
    if (!DIFFERENCE_FORM) /* there d is the p before, and needs no store of its own */
        live->p[stride - 2] = state.d;
    live->d = state.d;
    live->place = v->place;
}

FUNCTION void add_vector(const live_vector *live, int stride, int columns, vector *sums)
{
    vector p[MOST_STRIDE];
    UNROLL
    for (int half = 0; half < 2; half++) {
        UNROLL
        for (int i = 0; i < stride; i++)
            p[i] = half ? partners(in_order(p[i])) : live->p[i];
        UNROLL
        for (int column = 0; column < columns; column++) {
            vector weighted = in_order(live->weighted[half][column]);
            UNROLL
            for (int i = 0; i < stride; i++)
                accumulate(&sums[i * columns + column], weighted, p[i]);
        }
    }
}

FUNCTION void advance(live_vector *live, int zone, const step_constants *steps, int stride)
{
    reload_memory();
    vector_state state = {live->p[stride - 1], DIFFERENCE_FORM ? live->d : live->p[stride - 2]};
    UNROLL
    for (int i = 0; i < stride; i++) {
        state = next_state(state, zone, &live->place, &steps[i]);
        live->p[i] = state.p;
        reload_memory();
    }
    if (DIFFERENCE_FORM)
        live->d = state.d;
}

FUNCTION void sum_stride(legendre_task *t, int count, i64 k, turn *u, int begun, quad *totals)
{
    static const step_constants past_the_end[MOST_STRIDE];
    const int stride = stride_of(count), columns = count * PARTS / 2;
    const step_constants *steps = k + stride < t->end ? &t->steps[k + stride - 1] : past_the_end;
    live_vector *live = u->live + begun, *ends[] = {u->live + u->polar, u->live + u->count};
    vector sums[STRIDE_SUMS] = {0};
    uintptr_t line = take_lines(&t->ahead, u->count - begun, live);
    UNROLL
    for (int zone = POLAR; zone <= EQUATORIAL; zone++)
        for (; live < ends[zone]; live++, line += LINE_BYTES) {
            fetch_line(line);
            add_vector(live, stride, columns, sums);
            advance(live, zone, steps, stride);
        }
    real *total = (real *)(totals + k * count);
    UNROLL
    for (int i = 0; i < stride * columns; i += LANES / 2, total += LANES)
        store_lanes(total, load_lanes(total, LANES) + couple_sums(sums + i));
}

/* The strides end with the last step, so that only a vector's first one is not whole. */
FUNCTION void sum_turn(legendre_task *t, int count, turn *u, quad *totals)
{
    const int stride = stride_of(count);
    int begun = u->count, strides = (t->end - first_step(t, u->rings[begun - 1]) - 1) / stride + 1;
    for (i64 k = t->end - strides * stride; k < t->end; k += stride) {
        while (begun && first_step(t, u->rings[begun - 1]) < k + stride) {
            begun--;
            load_functions(t, stride, u->rings[begun], k, &u->live[begun]);
            load_weighted(t, count, u->rings[begun], &u->live[begun]);
        }
        sum_stride(t, count, k, u, begun, totals);
    }
}

/* Takes vectors from v on, and gives the first that it leaves. */
FUNCTION const ring_vector *list_turn(const legendre_task *t, const ring_vector *v,
                                      const ring_vector *end, turn *restrict u)
{
    u->count = u->polar = 0;
    for (; v < end && u->count < MOST_LIVE; v++) {
        if (!v->pairs || first_step(t, v) >= t->end)
            continue;
        if (u->count && first_step(t, v) > first_step(t, u->rings[u->count - 1]))
            break;
        u->rings[u->count++] = v;
        u->polar += t->zones[v->block] == POLAR;
    }
    return v;
}

FUNCTION void analyse(legendre_task *t, int count, analysis_memory *memory)
{
    quad *totals = memory->totals + (i64)SPARE_STEPS * count;
    memset(memory->totals, 0, (size_t)totals_bytes(t->end, count));
    const ring_vector *v = t->lookups->vectors, *end = v + t->lookups->vector_count;
    while (v < end) {
        v = list_turn(t, v, end, &memory->turn);
        if (memory->turn.count)
            sum_turn(t, count, &memory->turn, totals);
    }
    store_coefficients(t, count, totals);
}

static TARGET void legendre_analysis(const field_work *w, int item)
{
    legendre_task t;
    start_task(w, item, &t);
    if (t.series_count == TRIPLE)
        analyse(&t, TRIPLE, w->memory);
    else
        analyse(&t, 1, w->memory);
    for (const series *s = t.series; s < t.series + t.series_count; s++)
        for (i64 l = MAX(s->lowest, t.top + 1); l <= w->job->shape->lmax; l++)
            s->q[l * t.stride] = (one_cplx){0, 0};
}
