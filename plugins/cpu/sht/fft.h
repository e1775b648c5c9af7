/* LANES forward complex FFTs at once, one to a lane, so that no pass needs a shuffle.
 *
 * Smooth sizes are decimated in time and in place, from inputs in digit-reversed places. Other
 * lengths take Bluestein's route, as in fft/kernels/fft.h. */
#ifndef COOTRT_CPU_SHT_FFT_H
#define COOTRT_CPU_SHT_FFT_H

#include "cpu/sht/lookahead.h"
#include "cpu/sht/vectors.h"

#include "fft/kernels/butterflies.h"

enum {
    CACHED_POINTS = (16 << 10) / sizeof(cplx) /* that go through their passes together */
};

typedef struct {
    int length, size;
    const one_cplx *twiddles; /* see order_twiddles */
    const one_cplx *chirp;    /* and its filter: see cootrt_sht_tables */
    const int *places;
    cplx *data; /* `size` points, and as many again if that is not the length */
    int merged; /* 1, or the first radix if the data have been through its pass */
    lookahead ahead;
} fft_plan;

static int fft_place(int k, int size)
{
    int place = 0;
    while (size > 1) {
        int radix = MAX(2, NEXT_RADIX(size));
        size /= radix;
        place += k % radix * size;
        k /= radix;
    }
    return place;
}

/* The radix of a size's first pass. It joins the inputs j + r size / radix, at the place of j. */
static int first_radix(int size)
{
    while (NEXT_RADIX(size) && NEXT_RADIX(size) < size)
        size /= NEXT_RADIX(size);
    return size;
}

/* As the passes read them: each from the place span − 1 on, radix − 1 for a butterfly. */
static void order_twiddles(const one_cplx *roots, int size, one_cplx *twiddles)
{
    for (int length = size, span; length > 1; length = span) {
        int radix = MAX(2, NEXT_RADIX(length));
        span = length / radix;
        one_cplx *next = twiddles + span - 1;
        for (i64 k = 0; k < span; k++)
            for (int r = 1; r < radix; r++)
                *next++ = roots[r * k * (size / length)];
    }
}

FUNCTION cplx turned(cplx z, one_cplx by)
{
    return cplx_of(MULTIPLY_ADD(z.re, splat(by.re), -(z.im * by.im)),
                   MULTIPLY_ADD(z.im, splat(by.re), z.re * by.im));
}

/* Half a line for each point in each pass: more would make the passes wait. */
FUNCTION void fetch_for_points(int points, uintptr_t *line)
{
    UNROLL
    for (int i = 0; i < points / 2; i++, *line += LINE_BYTES)
        fetch_line(*line);
}

FUNCTION void store_butterfly(int radix, cplx *v, cplx *first, i64 span)
{
    butterfly(radix, v);
    UNROLL
    for (int r = 0; r < radix; r++)
        first[r * span] = v[r];
}

FUNCTION void merge_points(int radix, cplx *first, i64 span, const one_cplx *twiddles,
                           uintptr_t *line)
{
    fetch_for_points(radix, line);
    cplx v[LARGEST_RADIX];
    UNROLL
    for (int r = 0; r < radix; r++) {
        v[r] = cplx_of(first[r * span].re, first[r * span].im);
        if (r && span > 1)
            v[r] = turned(v[r], twiddles[r - 1]);
    }
    store_butterfly(radix, v, first, span);
}

/* Makes transforms of `length` out of `radix` shorter ones each, in `count` points. */
FUNCTION void fft_pass(int radix, fft_plan *f, cplx *data, int count, int length)
{
    i64 span = length / radix;
    const one_cplx *twiddles = f->twiddles + span - 1;
    uintptr_t line = take_lines(&f->ahead, count / 2, data);
    if (span == 1)
        for (cplx *first = data; first < data + count; first += radix)
            merge_points(radix, first, 1, NULL, &line);
    else
        for (cplx *first = data; first < data + count; first += length)
            for (i64 k = 0; k < span; k++)
                merge_points(radix, first + k, span, twiddles + k * (radix - 1), &line);
}

/* The transforms of `length` that fill `count` points. */
static TARGET void fft_smooth(fft_plan *f, cplx *data, int count, int length)
{
    int radix = MAX(2, NEXT_RADIX(length)), span = length / radix;
    int together = count > CACHED_POINTS ? span : count;
    for (int first = 0; span > f->merged && first < count; first += together)
        fft_smooth(f, data + first, together, span);
    if (radix == 8) /* constant radices let the compiler keep the points in registers */
        fft_pass(8, f, data, count, length);
    else if (radix == 5)
        fft_pass(5, f, data, count, length);
    else if (radix == 4)
        fft_pass(4, f, data, count, length);
    else if (radix == 3)
        fft_pass(3, f, data, count, length);
    else if (length > 1)
        fft_pass(2, f, data, count, length);
}

/* Where input k goes. */
FUNCTION cplx *fft_input(const fft_plan *f, int k)
{
    return f->data + f->places[k];
}

static TARGET void fft_convolve(fft_plan *f)
{
    const one_cplx *chirp = f->chirp, *filter = chirp + f->length;
    cplx *x = f->data, *y = x + f->size;
    for (int k = 0; k < f->size; k++)
        *fft_input(f, k) = k < f->length ? turned(*fft_input(f, k), chirp[k]) : (cplx){0};
    fft_smooth(f, x, f->size, f->size);
    for (int k = 0; k < f->size; k++)
        y[f->places[k]] = conjugate(turned(x[k], filter[k]));
    fft_smooth(f, y, f->size, f->size);
    for (int k = 0; k < f->length; k++)
        x[k] = turned(conjugate(y[k]), chirp[k]);
}

/* Leaves output k in data[k]. */
FUNCTION void fft(fft_plan *f)
{
    if (f->size == f->length)
        fft_smooth(f, f->data, f->size, f->size);
    else
        fft_convolve(f);
}

#endif
