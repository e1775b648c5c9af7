/* Legendre synthesis of one task. Its steps are prepared once. Then a few vectors of pairs at a
 * time run through them, with their state and all their sums in registers, and each term broadcast.
 */
#include "cpu/sht/series.h"

/* The vectors of pairs that run through the steps together, as far as the registers go. */
enum {
    TRIPLE_VECTORS = REGISTERS / 16,
    SINGLE_VECTORS = MIN(2 * TRIPLE_VECTORS, BLOCK_VECTORS)
};

static int64_t synthesis_bytes(const cootrt_sht_shape *shape)
{
    return (shape->lmax / 2 + 2) * (int64_t)sizeof(synthesis_step);
}

/* One vector alone would wait for its loads, one for each multiply-add. So it takes a complex term
 * in one load, as a couple of lanes, and multiplies that by p and by its partners. */
FUNCTION void add_term(const real term[2], vector p, bool coupled, vector sums[2])
{
    if (coupled) {
        vector couple = splat_couple(term);
        accumulate(&sums[0], couple, p);
        accumulate(&sums[1], couple, partners(p));
    } else {
        sums[0] = MULTIPLY_ADD(splat(term[0]), p, sums[0]);
        sums[1] = MULTIPLY_ADD(splat(term[1]), p, sums[1]);
    }
}

FUNCTION cplx scaled_sum(const vector sums[2], bool coupled, vector scale)
{
    if (coupled)
        return cplx_of(scale * interleaved(sums[0], sums[1], 1, false),
                       scale * interleaved(sums[1], sums[0], 1, true));
    return cplx_of(scale * sums[0], scale * sums[1]);
}

/* F(±x) = scale (E ± x O) */
FUNCTION spectrum_pair join_parities(const vector sums[PARTS], bool coupled, vector x, vector scale)
{
    cplx even = scaled_sum(sums, coupled, scale), odd = scaled_sum(sums + 2, coupled, scale * x);
    return (spectrum_pair){add(even, odd), subtract(even, odd)};
}

FUNCTION void sum_steps(legendre_task *t, int count, int vectors, int zone,
                        const ring_vector *rings, const synthesis_step *steps)
{
    const bool coupled = vectors == 1;
    vector sums[SINGLE_VECTORS][TRIPLE * PARTS];
    vector_state states[SINGLE_VECTORS];
    UNROLL
    for (int v = 0; v < vectors; v++) {
        states[v] = start_of(t, &rings[v]);
        UNROLL
        for (int i = 0; i < count * PARTS; i++)
            sums[v][i] = splat(0);
    }
    const synthesis_step *step = steps + MIN(first_step(t, rings), t->end);
    uintptr_t line = take_lines(&t->ahead, steps + t->end - step, step);
#ifndef __clang__    /* which would spill the sums */
#pragma GCC unroll 2 /* p and d trade places without a move */
#endif
    for (; step < steps + t->end; step++, line += LINE_BYTES) {
        fetch_line(line);
        UNROLL
        for (int v = 0; v < vectors; v++)
            states[v] = begin_step(states[v], zone, &rings[v].place, step->a, step->c[zone]);
        UNROLL
        for (int i = 0; i < count * PARTS; i += 2) {
            UNROLL
            for (int v = 0; v < vectors; v++)
                add_term((const real *)&step->terms + i, states[v].p, coupled, &sums[v][i]);
        }
        UNROLL
        for (int v = 0; v < vectors; v++)
            states[v] = finish_step(states[v], zone);
    }
    UNROLL
    for (int n = 0; n < SINGLE_VECTORS * TRIPLE;
         n++) { /* constant bounds, or clang spills the sums */
        int v = n / TRIPLE, i = n % TRIPLE;
        if (v < vectors && i < count && (v == 0 || rings[v].pairs))
            store_spectra(t->spectra, t->series[i].order, &rings[v],
                          join_parities(&sums[v][PARTS * i], coupled, rings[v].x,
                                        ring_scale(t, i, &rings[v])));
    }
}

FUNCTION void sum_in_zone(legendre_task *t, int count, int vectors, const ring_vector *rings,
                          const synthesis_step *steps)
{
    if (DIFFERENCE_FORM && t->zones[rings->block] == POLAR)
        sum_steps(t, count, vectors, POLAR, rings, steps);
    else
        sum_steps(t, count, vectors, DIFFERENCE_FORM ? EQUATORIAL : t->zones[rings->block], rings,
                  steps);
}

FUNCTION void synthesise(legendre_task *t, int count, const int *block_orders,
                         synthesis_step *steps)
{
    const int vectors = count == TRIPLE ? TRIPLE_VECTORS : SINGLE_VECTORS;
    prepare_steps(t, count, steps);
    const ring_vector *v = t->lookups->vectors, *end = v + t->lookups->vector_count;
    for (; v < end; v += vectors) {
        if (!v->pairs || t->series[CENTRE].order >= block_orders[v->block])
            continue;
        if (count == TRIPLE && vectors > 1 && !v[1].pairs)
            sum_in_zone(t, count, 1, v, steps);
        else
            sum_in_zone(t, count, vectors, v, steps);
    }
}

static TARGET void legendre_synthesis(const field_work *w, int item)
{
    legendre_task t;
    start_task(w, item, &t);
    const int *block_orders = pointer_to(w->job->tables->block_orders);
    if (t.series_count == TRIPLE)
        synthesise(&t, TRIPLE, block_orders, w->memory);
    else
        synthesise(&t, 1, block_orders, w->memory);
}
