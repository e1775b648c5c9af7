/* The general Fourier stage, for rings of any length and any list of orders. A group takes one
 * pair after another, in work memory of its own, so that memory does not grow with the grid. */
#include "fft/kernels/fft.h"
#include "sht/kernels/packing.h"
#include "sht/kernels/rings.h"

#define FOURIER_THREADS 256

/* One pair's spectra, by frequency. */
typedef struct {
    GLOBAL spectrum_pair *first;
    GLOBAL const int *rows;
    i64 stride;
    int frequencies, orders;
} spectrum;

FUNCTION spectrum spectrum_at(sht_layout layout, int frequencies, GLOBAL const int *rows,
                              GLOBAL const int *block_orders, GLOBAL const spectrum_pair *spectra,
                              i64 field, int pair)
{
    spectrum s = {(GLOBAL spectrum_pair *)spectra + spectra_origin(layout, field, 0) + pair, rows,
                  layout.spectra_order, frequencies, orders_at(layout, block_orders, pair)};
    return s;
}

/* Input k of the FFT. Frequencies above half the length fold onto the others. */
FUNCTION cplx packed_input(spectrum s, int length, int k)
{
    cplx sum = cplx_of(0, 0);
    for (int f = k ? length - k : 0; f < s.frequencies; f += length)
        if (s.rows[f] < s.orders)
            sum = add(sum, packed_positive(s.first[s.rows[f] * s.stride]));
    for (int f = k ? k : length; f < s.frequencies; f += length)
        if (s.rows[f] < s.orders)
            sum = add(sum, packed_negative(s.first[s.rows[f] * s.stride]));
    return sum;
}

KERNEL(fourier_synthesis, FOURIER_THREADS,
       (val, sht_layout, layout)(val, int, frequencies)(val, int, widest)(in, pair_entry, pairs)(
           in, i64, places)(in, cplx, ffts)(in, int, rows)(in, int, block_orders)(
           in, cplx, coefficients)(in, spectrum_pair, spectra)(alias, cplx, work)(out, real, grid))
{
    GLOBAL cplx *input = work + GROUP_X * 2 * widest;
    for (i64 task = GROUP_X; task < (i64)layout.fields * layout.pairs; task += GROUPS_X) {
        i64 field = task / layout.pairs;
        int pair = (int)(task % layout.pairs);
        pair_entry p = pairs[pair];
        spectrum s = spectrum_at(layout, frequencies, rows, block_orders, spectra, field, pair);
        EACH (k, p.length)
            input[k] = packed_input(s, p.length, k);

        GLOBAL const cplx *output = fft(p.length, p.size, ffts + p.twiddles, ffts + p.chirp, input);
        ring_pair rings = ring_pair_at(layout, places, grid, field, pair,
                                       synthesis_mean(layout, coefficients, field));
        EACH (point, p.length)
            store_points(rings, point, output[point]);
        BARRIER();
    }
}

KERNEL(fourier_analysis, FOURIER_THREADS,
       (val, sht_layout, layout)(val, int, frequencies)(val, int, widest)(in, pair_entry, pairs)(
           in, i64, places)(in, cplx, ffts)(in, int, rows)(in, int, block_orders)(in, real, means)(
           out, spectrum_pair, spectra)(alias, cplx, work)(in, real, grid))
{
    GLOBAL cplx *input = work + GROUP_X * 2 * widest;
    for (i64 task = GROUP_X; task < (i64)layout.fields * layout.pairs; task += GROUPS_X) {
        i64 field = task / layout.pairs;
        int pair = (int)(task % layout.pairs);
        pair_entry p = pairs[pair];
        ring_pair rings =
            ring_pair_at(layout, places, grid, field, pair, analysis_mean(layout, means, field));
        EACH (point, p.length)
            input[point] = load_points(rings, point);

        GLOBAL const cplx *output = fft(p.length, p.size, ffts + p.twiddles, ffts + p.chirp, input);
        spectrum s = spectrum_at(layout, frequencies, rows, block_orders, spectra, field, pair);
        EACH (f, frequencies) {
            int k = f < p.length ? f : f % p.length;
            if (rows[f] < s.orders)
                s.first[rows[f] * s.stride] = unpacked(output[k], output[k ? p.length - k : 0]);
        }
        BARRIER();
    }
}
