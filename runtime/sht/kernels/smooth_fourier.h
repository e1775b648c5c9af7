/* The portable Fourier stage for one smooth LENGTH, on a grid with no folding. sht/shapes.c defines
 * the sizes, and LATER_PASSES as a NEXT_PASS for each pass after the first.
 *
 * A group takes PAIRS neighbouring pairs of rings through Stockham passes, with neighbouring
 * threads on different pairs, so that they fill whole sectors of memory. The values stay in
 * registers. Between two passes the threads exchange them through shared memory, which holds WINDOW
 * places of each ring, so a long ring goes through in several turns.
 *
 * The pass next to the grid reads or writes it directly. The spectra take one more exchange, in
 * which the order m has the places 2m and 2m + 1: north and south, or the frequencies m and −m. */
#include "fft/kernels/butterflies.h"
#include "sht/kernels/packing.h"
#include "sht/kernels/rings.h"

#define GROUP_THREADS (PAIRS * RING_THREADS)
#define PLACES (LENGTH + LENGTH % 2)
#define TURNS ((PLACES + WINDOW - 1) / WINDOW)
#define SPECTRUM_VALUES ((PLACES + RING_THREADS - 1) / RING_THREADS) /* of a thread */
#define MOST_VALUES (SPECTRUM_VALUES + LARGEST_RADIX)

/* The pass that merges transforms of length `span` has so many butterflies, and a thread has a
 * value for each input of its share of them. */
#define RADIX(span) NEXT_RADIX(LENGTH / (span))
#define BUTTERFLIES(radix) (LENGTH / (radix))
#define VALUES(radix) ((BUTTERFLIES(radix) + RING_THREADS - 1) / RING_THREADS * (radix))

typedef struct {
    u32 pair, index; /* in the group, and among the threads of that pair */
    int orders;
    GLOBAL cplx *spectra;
    ring_pair rings;
    cplx in[MOST_VALUES], out[MOST_VALUES], twiddles[MOST_VALUES / 2];
} ring_thread;

/* Past the last pair there are some with no rings and no orders. */
FUNCTION void find_pair(sht_layout layout, GLOBAL const i64 *places, GLOBAL const int *block_orders,
                        GLOBAL const cplx *spectra, GLOBAL const real *grid, i64 field, int first,
                        real mean, u32 thread, ring_thread *t)
{
    t->pair = thread % PAIRS;
    t->index = thread / PAIRS % RING_THREADS; /* so that the compiler knows its range */
    int pair = MIN(first + (int)t->pair, layout.pairs - 1);
    t->orders = orders_at(layout, block_orders, pair);
    t->spectra = slots_of(layout, (GLOBAL cplx *)spectra, field, 0) + 2 * pair;
    t->rings = ring_pair_at(layout, places, grid, field, pair, mean);
    if (first + (int)t->pair > pair)
        t->orders = t->rings.present[NORTH] = t->rings.present[SOUTH] = 0;
    UNROLL
    for (int i = 0; i < MOST_VALUES; i++)
        t->in[i] = cplx_of(0, 0);
}

/* Where the values are. */

FUNCTION u32 butterfly_of(const ring_thread *t, int radix, int i)
{
    return t->index + i / radix * RING_THREADS;
}

FUNCTION int has_value(const ring_thread *t, int radix, int i)
{
    return (i / radix + 1) * RING_THREADS <= BUTTERFLIES(radix) ||
           butterfly_of(t, radix, i) < BUTTERFLIES(radix);
}

FUNCTION u32 input_place(const ring_thread *t, int radix, int i)
{
    return butterfly_of(t, radix, i) + i % radix * BUTTERFLIES(radix);
}

FUNCTION u32 output_place(const ring_thread *t, int radix, u32 span, int i)
{
    u32 j = butterfly_of(t, radix, i);
    return j / span * span * radix + j % span + i % radix * span;
}

FUNCTION u32 spectrum_place(const ring_thread *t, int i)
{
    return t->index + i * RING_THREADS;
}

FUNCTION GLOBAL cplx *spectrum_at(sht_layout layout, const ring_thread *t, u32 place)
{
    return t->spectra + (place / 2 * 2 * layout.spectra_order + place % 2);
}

FUNCTION int in_turn(u32 place, int turn)
{
    return TURNS == 1 || place / WINDOW == turn;
}

/* Each 16 places are shuffled, so that neither a stride of 1 nor one of 8 has bank conflicts. */
FUNCTION u32 slot_of(const ring_thread *t, u32 place, int turn)
{
    place -= turn * WINDOW;
    return (place ^ (place / 8 % 16)) * PAIRS + t->pair;
}

/* The passes. */

FUNCTION void fetch_twiddles(ring_thread *t, int radix, u32 span, GLOBAL const cplx *twiddles)
{
    UNROLL
    for (int i = 0; i < VALUES(radix); i += radix)
        t->twiddles[i / radix] =
            twiddles[butterfly_of(t, radix, i) % span * (BUTTERFLIES(radix) / span)];
}

/* Multiplying up a twiddle's powers is cheaper than loading them. The inputs are left zero, or the
 * compiler would keep them for those that a turn passes over. */
FUNCTION void run_pass(ring_thread *t, int radix, int span)
{
    UNROLL
    for (int i = 0; i < VALUES(radix); i += radix) {
        cplx powers[LARGEST_RADIX];
        UNROLL
        for (int r = 0; r < radix; r++) {
            t->out[i + r] = t->in[i + r];
            t->in[i + r] = cplx_of(0, 0);
            if (span == 1 || r == 0)
                continue;
            powers[r] =
                r == 1 ? t->twiddles[i / radix] : multiply(powers[r / 2], powers[r - r / 2]);
            t->out[i + r] = multiply(t->out[i + r], powers[r]);
        }
        butterfly(radix, t->out + i);
    }
}

FUNCTION void give_outputs(const ring_thread *t, int radix, int span, int turn, LOCAL cplx *window)
{
    UNROLL
    for (int i = 0; i < VALUES(radix); i++) {
        u32 place = output_place(t, radix, span, i);
        if (has_value(t, radix, i) && in_turn(place, turn))
            window[slot_of(t, place, turn)] = t->out[i];
    }
}

FUNCTION void take_inputs(ring_thread *t, int radix, int turn, LOCAL const cplx *window)
{
    UNROLL
    for (int i = 0; i < VALUES(radix); i++) {
        u32 place = input_place(t, radix, i);
        if (has_value(t, radix, i) && in_turn(place, turn))
            t->in[i] = window[slot_of(t, place, turn)];
    }
}

/* One statement of each thread fills the window, and the other empties it. */
#define EXCHANGE(give, take)                                                                       \
    UNROLL                                                                                         \
    for (int turn = 0; turn < TURNS; turn++) {                                                     \
        BARRIER();                                                                                 \
        THREADS give;                                                                              \
        BARRIER();                                                                                 \
        THREADS take;                                                                              \
    }

/* A pass after the first. Its twiddles load during the exchange. */
#define NEXT_PASS(before, span)                                                                    \
    THREADS fetch_twiddles(&MINE(t), RADIX(span), span, twiddles);                                 \
    EXCHANGE(give_outputs(&MINE(t), RADIX(before), before, turn, window),                          \
             take_inputs(&MINE(t), RADIX(span), turn, window))                                     \
    THREADS run_pass(&MINE(t), RADIX(span), span);

/* Synthesis. */

FUNCTION void load_spectra(sht_layout layout, ring_thread *t)
{
    UNROLL
    for (int i = 0; i < SPECTRUM_VALUES; i++) {
        u32 place = spectrum_place(t, i);
        t->out[i] = cplx_of(0, 0);
        if ((int)place / 2 < t->orders)
            t->out[i] = *spectrum_at(layout, t, place);
    }
}

FUNCTION void give_spectra(const ring_thread *t, int turn, LOCAL cplx *window)
{
    UNROLL
    for (int i = 0; i < SPECTRUM_VALUES; i++) {
        u32 place = spectrum_place(t, i);
        if (place < PLACES && in_turn(place, turn))
            window[slot_of(t, place, turn)] = t->out[i];
    }
}

FUNCTION void take_packed(ring_thread *t, int turn, LOCAL const cplx *window)
{
    UNROLL
    for (int i = 0; i < VALUES(RADIX(1)); i++) {
        u32 k = input_place(t, RADIX(1), i), place = 2 * MIN(k, LENGTH - k);
        if (!has_value(t, RADIX(1), i) || place == LENGTH || !in_turn(place, turn))
            continue;
        spectrum_pair f = {window[slot_of(t, place, turn)], window[slot_of(t, place + 1, turn)]};
        t->in[i] = k == 0 || 2 * k > LENGTH ? packed_positive(f) : packed_negative(f);
    }
}

FUNCTION void store_rings(const ring_thread *t)
{
    UNROLL
    for (int i = 0; i < VALUES(RADIX(LAST_SPAN)); i++)
        if (has_value(t, RADIX(LAST_SPAN), i))
            store_points(t->rings, (int)input_place(t, RADIX(LAST_SPAN), i), t->out[i]);
}

/* Analysis. */

FUNCTION void load_rings(ring_thread *t)
{
    UNROLL
    for (int i = 0; i < VALUES(RADIX(1)); i++)
        if (has_value(t, RADIX(1), i))
            t->in[i] = load_points(t->rings, (int)input_place(t, RADIX(1), i));
}

/* The last pass leaves each frequency where it took an input. */
FUNCTION void give_frequencies(const ring_thread *t, int turn, LOCAL cplx *window)
{
    UNROLL
    for (int i = 0; i < VALUES(RADIX(LAST_SPAN)); i++) {
        u32 k = input_place(t, RADIX(LAST_SPAN), i);
        u32 place = 2 * k <= LENGTH ? 2 * k : 2 * (LENGTH - k) + 1;
        if (has_value(t, RADIX(LAST_SPAN), i) && place < PLACES && in_turn(place, turn))
            window[slot_of(t, place, turn)] = t->out[i];
    }
}

FUNCTION void store_spectra(sht_layout layout, const ring_thread *t, int turn,
                            LOCAL const cplx *window)
{
    UNROLL
    for (int i = 0; i < SPECTRUM_VALUES; i++) {
        u32 place = spectrum_place(t, i), order = place / 2;
        if ((int)order >= t->orders || !in_turn(place, turn))
            continue;
        spectrum_pair f = unpacked(window[slot_of(t, 2 * order, turn)],
                                   window[slot_of(t, 2 * order + (order > 0), turn)]);
        *spectrum_at(layout, t, place) = place % 2 == NORTH ? f.north : f.south;
    }
}

#define FOURIER_TABLES                                                                             \
    (val, sht_layout, layout)(in, i64, places)(in, cplx, twiddles)(in, int, block_orders)

#define START_GROUP(mean)                                                                          \
    SHARED cplx window[WINDOW * PAIRS];                                                            \
    ring_thread PRIVATE(t);                                                                        \
    int groups = (layout.pairs + PAIRS - 1) / PAIRS, first = (int)GROUP_X % groups * PAIRS;        \
    i64 field = (int)GROUP_X / groups;                                                             \
    THREADS find_pair(layout, places, block_orders, spectra, grid, field, first, mean, THREAD,     \
                      &MINE(t))

#if !ANALYSIS
KERNEL(smooth_fourier, GROUP_THREADS,
       FOURIER_TABLES(in, cplx, coefficients)(in, cplx, spectra)(out, real, grid))
{
    START_GROUP(synthesis_mean(layout, coefficients, field));
    THREADS load_spectra(layout, &MINE(t));
    EXCHANGE(give_spectra(&MINE(t), turn, window), take_packed(&MINE(t), turn, window))
    THREADS run_pass(&MINE(t), RADIX(1), 1);
    LATER_PASSES
    THREADS store_rings(&MINE(t));
}
#else
KERNEL(smooth_fourier, GROUP_THREADS,
       FOURIER_TABLES(in, real, means)(out, cplx, spectra)(in, real, grid))
{
    START_GROUP(analysis_mean(layout, means, field));
    THREADS load_rings(&MINE(t));
    THREADS run_pass(&MINE(t), RADIX(1), 1);
    LATER_PASSES
    EXCHANGE(give_frequencies(&MINE(t), turn, window),
             store_spectra(layout, &MINE(t), turn, window))
}
#endif
