/* The Fourier stage of a vector of pairs. */
#include "cpu/sht/grid.h"
#include "cpu/sht/spectra.h"
#include "sht/kernels/packing.h"

/* Orders lie too far apart for the processor to foresee, and many do not stay in its cache. */
enum {
    ORDERS_AHEAD = 12,
    CACHED_ORDERS = 128
};

typedef struct {
    const ring_vector *vector;
    field_spectra spectra;
    fft_plan fft;
    int orders;
    ring_side sides[2];
} ring_task;

static int64_t fourier_bytes(const cootrt_sht_shape *shape)
{
    return (shape->fft_size == shape->nlon ? 1 : 2) * (int64_t)sizeof(cplx) * shape->fft_size;
}

FUNCTION void start_rings(const field_work *w, const ring_vector *v, ring_task *t)
{
    const cootrt_sht_job *job = w->job;
    const int *block_orders = pointer_to(job->tables->block_orders);
    t->vector = v;
    t->spectra = spectra_of(w);
    t->fft = (fft_plan){job->shape->nlon,
                        job->shape->fft_size,
                        w->lookups->twiddles,
                        (one_cplx *)pointer_to(job->tables->twiddles) + job->shape->fft_size,
                        w->lookups->fft_places,
                        w->memory,
                        .merged = 1};
    t->orders = job->flags & COOTRT_JOB_DENSE ? job->shape->orders : block_orders[v->block];
    for (int side = SOUTH; side >= NORTH; side--) {
        t->sides[side] = ring_side_of(w, v, side);
        look_ahead_of_rings(&t->sides[side], job->analysis, &t->fft);
    }
}

FUNCTION void fetch_order(const ring_task *t, int order)
{
    if (t->orders > CACHED_ORDERS)
        fetch_spectra(t->spectra, order, t->vector);
}

FUNCTION void pack_spectra(const ring_task *t)
{
    int nlon = t->fft.length;
    *fft_input(&t->fft, 0) = packed_positive(load_spectra(t->spectra, 0, t->vector));
    for (int order = 1; order < t->orders; order++) {
        fetch_order(t, order + ORDERS_AHEAD);
        spectrum_pair f = load_spectra(t->spectra, order, t->vector);
        *fft_input(&t->fft, order) = packed_negative(f);
        *fft_input(&t->fft, nlon - order) = packed_positive(f);
    }
    for (int k = t->orders; k <= nlon - t->orders; k++)
        *fft_input(&t->fft, k) = (cplx){0};
}

/* The same and the FFT's first pass, in one go. The butterflies j and count − j read the same
 * orders, so they are taken from both ends. */
FUNCTION void pack_and_merge(ring_task *t, int radix)
{
    int nlon = t->fft.length, count = nlon / radix;
    const real *first = spectra_at(t->spectra, 0, t->vector);
    for (int i = 0; i < count; i++) {
        int j = i % 2 ? count - 1 - i / 2 : i / 2;
        cplx v[LARGEST_RADIX];
        UNROLL
        for (int r = 0; r < radix; r++) {
            bool lower = 2 * r + 1 == radix ? 2 * j < count : 2 * r < radix;
            int order = lower ? j + r * count : nlon - j - r * count;
            v[r] = (cplx){0};
            if (order >= t->orders)
                continue;
            if (i % 2 == 0)
                fetch_order(t, lower ? order + 2 : order - 2);
            spectrum_pair f = load_as_lanes(first + order * t->spectra.order_stride);
            v[r] = lower && order ? packed_negative(f) : packed_positive(f);
        }
        store_butterfly(radix, v, fft_input(&t->fft, j), 1);
    }
    t->fft.merged = radix;
}

static TARGET void fourier_synthesis(const field_work *w, int item)
{
    if (!w->lookups->vectors[item].pairs)
        return;
    ring_task t;
    start_rings(w, &w->lookups->vectors[item], &t);
    int radix = stays_in_lanes(t.spectra, t.vector) ? w->lookups->first_radix : 0;
    if (radix == 8)
        pack_and_merge(&t, 8);
    else if (radix == 4)
        pack_and_merge(&t, 4);
    else if (radix == 5)
        pack_and_merge(&t, 5);
    else if (radix == 3)
        pack_and_merge(&t, 3);
    else
        pack_spectra(&t);
    fft(&t.fft);
    move_rings(t.sides, &t.fft, false);
}

static TARGET void fourier_analysis(const field_work *w, int item)
{
    if (!w->lookups->vectors[item].pairs)
        return;
    ring_task t;
    start_rings(w, &w->lookups->vectors[item], &t);
    move_rings(t.sides, &t.fft, true);
    fft(&t.fft);
    const cplx *output = t.fft.data;
    for (int order = 0; order < t.orders; order++) {
        fetch_order(&t, order + ORDERS_AHEAD);
        store_spectra(t.spectra, order, t.vector,
                      unpacked(output[order], output[order ? t.fft.length - order : 0]));
    }
}
