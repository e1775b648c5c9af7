/* Where a transform's numbers are, as every kernel and accelerator sees it. */
#ifndef COOTRT_SHT_LAYOUT_H
#define COOTRT_SHT_LAYOUT_H

#include "kernel/real.h"

/* In f32 a large mean would cost the other modes a digit, so it bypasses both stages. */
#define MEAN_APART (REAL_BITS == 32)

/* The Legendre stage's arithmetic, which an accelerator may make wider than the data. */
#ifndef TABLE_BITS
#define TABLE_BITS REAL_BITS
#endif
#if TABLE_BITS == 64
typedef double table_real;
#else
typedef float table_real;
#endif

typedef struct {
    i64 coefficient_field, coefficient_stride;
    i64 grid_field, grid_ring, grid_point;
    i64 spectra_field, spectra_order;
    int lmax, orders, mres, nlat, nlon;
    int pairs, block_pairs, blocks, fields;
    float order_scale_32, mean_scale, unused;
#ifdef COOTRT_HAS_F64
    double order_scale_64;
#else
    i64 unused_64;
#endif
} sht_layout;

#if TABLE_BITS == 64
#define ORDER_SCALE(layout) ((layout).order_scale_64)
#else
#define ORDER_SCALE(layout) ((layout).order_scale_32)
#endif

/* One order's Fourier coefficients on a ring and on its mirror image. */
typedef struct {
    cplx north, south;
} spectrum_pair;

/* The steps of an order; each covers two degrees. */
FUNCTION int step_count(sht_layout layout, int order)
{
    return (layout.lmax - order * layout.mres) / 2 + 1;
}

/* The element that would hold degree 0 of an order. */
FUNCTION i64 coefficient_origin(sht_layout layout, i64 field, int order)
{
    i64 index = (i64)order * (2 * layout.lmax + 2 - (order + 1) * layout.mres) / 2;
    return field * layout.coefficient_field + index * layout.coefficient_stride;
}

FUNCTION i64 spectra_origin(sht_layout layout, i64 field, int order)
{
    return field * layout.spectra_field + order * layout.spectra_order;
}

FUNCTION i64 ring_origin(sht_layout layout, i64 field, int latitude)
{
    return field * layout.grid_field + latitude * layout.grid_ring;
}

#ifdef COOTRT_ON_CPU
#include <cootrt/plugin_sht.h>

FUNCTION sht_layout layout_of_shape(const cootrt_sht_shape *shape, const cootrt_sht_tables *tables)
{
    return (sht_layout){.lmax = shape->lmax,
                        .orders = shape->orders,
                        .mres = shape->mres,
                        .nlat = shape->nlat,
                        .nlon = shape->nlon,
                        .pairs = (shape->nlat + 1) / 2,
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
    layout.order_scale_64 = job->order_scale;
    layout.order_scale_32 = (float)job->order_scale;
    layout.mean_scale = (float)job->mean_scale;
    return layout;
}
#endif

#endif
