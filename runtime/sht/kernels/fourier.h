/* The portable Fourier stage. A group takes one ring pair after another, in work memory of its own,
 * so that memory does not grow with the grid. */
#include "fft/kernels/fft.h"
#include "sht/kernels/packing.h"

#define FOURIER_THREADS 256

KERNEL(fourier_synthesis, FOURIER_THREADS,
       (val, sht_layout, layout)(val, int, size)(in, cplx, table)(in, int, block_orders)(
           in, cplx, coefficients)(in, spectrum_pair, spectra)(alias, cplx, work)(out, real, grid))
{
    GLOBAL cplx *input = work + GROUP_X * 2 * size;
    for (i64 task = GROUP_X; task < (i64)layout.fields * layout.pairs; task += GROUPS_X) {
        i64 field = task / layout.pairs;
        int pair = (int)(task % layout.pairs), orders = block_orders[pair / layout.block_pairs];
        GLOBAL const spectrum_pair *mine = spectra + spectra_origin(layout, field, 0) + pair;
        EACH (k, layout.nlon)
            input[k] = packed_input(mine, layout.spectra_order, orders, layout.nlon, k);

        GLOBAL const cplx *output = fft(layout.nlon, size, table, input);
        real mean = synthesis_mean(layout, coefficients, field);
        EACH (point, layout.nlon)
            store_points(layout, grid, field, pair, point, mean, output[point]);
        BARRIER();
    }
}

KERNEL(fourier_analysis, FOURIER_THREADS,
       (val, sht_layout, layout)(val, int, size)(in, cplx, table)(in, int, block_orders)(
           in, real, means)(out, spectrum_pair, spectra)(alias, cplx, work)(in, real, grid))
{
    GLOBAL cplx *input = work + GROUP_X * 2 * size;
    for (i64 task = GROUP_X; task < (i64)layout.fields * layout.pairs; task += GROUPS_X) {
        i64 field = task / layout.pairs;
        int pair = (int)(task % layout.pairs), orders = block_orders[pair / layout.block_pairs];
        real mean = analysis_mean(means, field);
        EACH (point, layout.nlon)
            input[point] = load_points(layout, grid, field, pair, point, mean);

        GLOBAL const cplx *output = fft(layout.nlon, size, table, input);
        EACH (order, orders)
            spectra[spectra_origin(layout, field, order) + pair] =
                unpacked(output[order], output[order ? layout.nlon - order : 0]);
        BARRIER();
    }
}
