/* Where a transform's numbers are, as every kernel and accelerator sees it. */
#ifndef COOTRT_SHT_LAYOUT_H
#define COOTRT_SHT_LAYOUT_H

#include "kernel/real.h"
#include "sht/kernels/entries.h"

/* In f32 a large mean would cost the other modes a digit, so it may bypass both stages. */
#define MEAN_APART(layout) (REAL_BITS == 32 && (layout).mean_scale != 0)

typedef struct {
    i64 coefficient_field, coefficient_stride;
    i64 grid_field, grid_ring, grid_point;
    i64 spectra_field, spectra_order;
    int lmax, top, orders, nlon;
    int pairs, block_pairs, blocks, fields;
    int dense, analysis;
    float order_scale_32, mean_scale;
#ifdef COOTRT_HAS_F64
    double order_scale_64;
#else
    i64 unused_64;
#endif
} sht_layout;

#if REAL_BITS == 64
#define ORDER_SCALE(layout) ((layout).order_scale_64)
#else
#define ORDER_SCALE(layout) ((layout).order_scale_32)
#endif

/* Where a spin field's E and B are. One that is absent has a sign of 0. */
typedef struct {
    i64 field[2], stride[2];
    int sign[2];
    int spin, unused;
} spin_layout;

/* An equiangular grid's n points round a meridian: see resample.h. */
typedef struct {
    int nlat, n, size; /* size is that of the passes of an FFT of n */
    int fine;          /* points on the finer circle */
    int together;      /* 2 if neighbouring orders have opposite parities, else 1 */
    int unused;
} resampling;

/* One order's Fourier coefficients on a ring and on its mirror image. */
typedef struct COOTRT_WHOLE(16) {
    cplx north, south;
} spectrum_pair;

/* The steps of the order m, up to the job's top degree; each covers two degrees. */
FUNCTION int step_count(sht_layout layout, int m)
{
    return MAX(0, layout.top - m + 2) / 2;
}

/* The element that would hold degree 0 of an order. */
FUNCTION i64 coefficient_origin(sht_layout layout, i64 field, legendre_order order)
{
    return field * layout.coefficient_field + order.origin * layout.coefficient_stride;
}

FUNCTION i64 spectra_origin(sht_layout layout, i64 field, int order)
{
    return field * layout.spectra_field + order * layout.spectra_order;
}

/* An order's spectra, as north and south alternately. A kernel that wants them so takes them as
 * cplx, since Mesa loses the stride of a pointer that is cast to its first member's type. */
FUNCTION GLOBAL cplx *slots_of(sht_layout layout, GLOBAL cplx *spectra, i64 field, int order)
{
    return spectra + 2 * spectra_origin(layout, field, order);
}

/* The portable Legendre stage takes so many blocks together. */
#ifndef BAND_BLOCKS
#define BAND_BLOCKS 8
#endif

FUNCTION int band_count(sht_layout layout)
{
    return (layout.blocks + BAND_BLOCKS - 1) / BAND_BLOCKS;
}

/* The orders that the spectra hold for a pair. */
FUNCTION int orders_at(sht_layout layout, GLOBAL const int *block_orders, int pair)
{
    return layout.dense ? layout.orders : block_orders[pair / layout.block_pairs];
}

/* For the library and the plugins. A compiler at run time has no headers of ours. */
#if defined(COOTRT_ON_CPU) && !defined(COOTRT_RUN_TIME)
#include <cootrt/plugin_sht.h>

FUNCTION sht_layout layout_of_shape(const cootrt_sht_shape *shape, const cootrt_sht_tables *tables)
{
    return (sht_layout){.lmax = shape->lmax,
                        .top = shape->lmax,
                        .orders = shape->orders,
                        .nlon = shape->nlon,
                        .pairs = shape->pairs,
                        .block_pairs = tables->block_pairs,
                        .blocks = tables->blocks};
}

FUNCTION sht_layout layout_of_job(const cootrt_sht_job *job)
{
    sht_layout layout = layout_of_shape(job->shape, job->tables);
    layout.coefficient_field = job->coefficient_strides[0];
    layout.coefficient_stride = job->coefficient_strides[1];
    layout.grid_field = job->grid_strides[0];
    layout.grid_ring = job->grid_strides[1];
    layout.grid_point = job->grid_strides[2];
    layout.spectra_field = job->spectra_strides[0];
    layout.spectra_order = job->spectra_strides[1];
    layout.fields = job->fields;
    layout.top = job->top;
    layout.dense = (job->flags & COOTRT_JOB_DENSE) != 0;
    layout.analysis = job->analysis;
    layout.order_scale_64 = job->order_scale;
    layout.order_scale_32 = (float)job->order_scale;
    layout.mean_scale = (float)job->mean_scale;
    return layout;
}
#endif

#endif
