/* The scenarios of plans, transforms, and operations on coefficients. */
#include "trial.h"

static cootrt_array q, f;

/* It leaves random coefficients in q, and room for their grids in f. */
static void create_plan(cootrt_sht_desc desc, bool wide, int fields)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    cootrt_dtype real = wide ? COOTRT_F64 : COOTRT_F32, pair = wide ? COOTRT_C128 : COOTRT_C64;
    desc.struct_size = sizeof desc;
    STEP(cootrt_sht_create(&desc, held.plans));
    STEP(cootrt_sht_describe_grid(*held.plans, &info));
    q = random_array(pair, SHAPE(fields, cootrt_sht_count(*held.plans)));
    f = new_array(desc.flags & COOTRT_SHT_COMPLEX ? pair : real, 1 + info.grid_ndim,
                  (int64_t[]){fields, info.grid_shape[0], info.grid_shape[1]});
}

static void round_trip(cootrt_sht_options options)
{
    options.struct_size = sizeof options;
    STEP(cootrt_sht_synthesis(held.context, *held.plans, q, f, NULL));
    compare(f);
    STEP(cootrt_sht_analysis(held.context, *held.plans, f, q, &options));
    compare(q);
}

/* Five fields take the tensor cores. */
static void transforms(void)
{
    create_plan((cootrt_sht_desc){.lmax = 7}, true, 5);
    round_trip((cootrt_sht_options){0});
}

/* Its rings are of a prime length, and too few for quadrature without resampling. */
static void awkward_transforms(void)
{
    create_plan((cootrt_sht_desc){.lmax = 7,
                                  .grid = COOTRT_GRID_CLENSHAW_CURTIS,
                                  .nlat = 9,
                                  .nlon = 17,
                                  .norm = COOTRT_NORM_SCHMIDT},
                false, 1);
    round_trip((cootrt_sht_options){0});
}

static void ragged_transforms(void)
{
    cootrt_array residual = new_array(COOTRT_F64, SHAPE(1));
    create_plan(
        (cootrt_sht_desc){.lmax = 5, .grid = COOTRT_GRID_HEALPIX, .flags = COOTRT_SHT_COMPLEX},
        true, 1);
    round_trip((cootrt_sht_options){.iterations = 1, .residual = &residual});
    compare(residual);
}

static void vector_transforms(void)
{
    create_plan((cootrt_sht_desc){.lmax = 5, .grid = COOTRT_GRID_FEJER}, true, 2);
    cootrt_array s = cootrt_selected(q, 0, 0), t = cootrt_selected(q, 0, 1);
    cootrt_array u = cootrt_selected(f, 0, 0), v = cootrt_selected(f, 0, 1);
    STEP(cootrt_sht_vector_synthesis(held.context, *held.plans, s, t, u, v, NULL));
    compare(f);
    STEP(cootrt_sht_spin_analysis(held.context, *held.plans, 2, u, v, s, t, NULL));
    compare(q);
}

static void prepared_transforms(void)
{
    int64_t bytes;
    create_plan((cootrt_sht_desc){.lmax = 3}, true, 1);
    STEP(cootrt_sht_prepare(held.context, *held.plans, COOTRT_F64, 0, 1, NULL));
    STEP(cootrt_sht_memory(held.context, *held.plans, &bytes));
    round_trip((cootrt_sht_options){0});
}

static void parts(void)
{
    create_plan((cootrt_sht_desc){.lmax = 5, .grid = COOTRT_GRID_DRISCOLL_HEALY}, true, 1);
    cootrt_array grid = cootrt_selected(f, 0, 0), rings = cootrt_sliced(f, 1, 0, 2, 1);
    STEP(cootrt_sht_coordinates(held.context, *held.plans, cootrt_none(), cootrt_none(), grid));
    compare(grid);
    STEP(cootrt_sht_cut(*held.plans, 0, NULL, 2, (int32_t[]){1, 4}, &held.plans[1]));
    STEP(cootrt_sht_synthesis(held.context, held.plans[1], q, rings, NULL));
    compare(rings);
}

static void spectral(void)
{
    const cootrt_sht_desc other = {sizeof other, .lmax = 3, .flags = COOTRT_SHT_COMPLEX};
    create_plan((cootrt_sht_desc){.lmax = 5}, true, 1);
    cootrt_array result = new_array(COOTRT_C128, 2, q.shape);
    cootrt_array spectrum = new_array(COOTRT_F64, SHAPE(1, 6));
    STEP(cootrt_sht_rotate(held.context, *held.plans, 1, 2, 3, q, result));
    STEP(cootrt_sht_laplacian(held.context, *held.plans, -1, result, q));
    STEP(cootrt_sht_spectrum(held.context, *held.plans, q, cootrt_none(), spectrum));
    STEP(cootrt_sht_filter(held.context, *held.plans, spectrum, q, result));
    STEP(cootrt_sht_create(&other, &held.plans[1]));
    q = new_array(COOTRT_C128, SHAPE(1, 16));
    STEP(cootrt_sht_convert(held.context, *held.plans, result, held.plans[1], q));
    compare(q);
}

static void points(void)
{
    const cootrt_array none = cootrt_none();
    cootrt_sht_points_options options = {.struct_size = sizeof options};
    create_plan((cootrt_sht_desc){.lmax = 5}, true, 1);
    cootrt_array angles = random_array(COOTRT_F64, SHAPE(4));
    cootrt_array found = new_array(COOTRT_F64, SHAPE(2, 1, 4));
    for (options.method = COOTRT_POINTS_SUMMED; options.method <= COOTRT_POINTS_INTERPOLATED;
         options.method++) {
        STEP(cootrt_sht_evaluate(held.context, *held.plans, q, angles, angles, none,
                                 cootrt_selected(found, 0, 0), cootrt_selected(found, 0, 1), none,
                                 none, &options));
        compare(found);
    }
}

const scenario harmonic_scenarios[] = {SCENARIO(transforms, 0),
                                       SCENARIO(awkward_transforms, NEEDS_KERNELS),
                                       SCENARIO(ragged_transforms, NEEDS_KERNELS),
                                       SCENARIO(vector_transforms, NEEDS_KERNELS),
                                       SCENARIO(prepared_transforms, 0),
                                       SCENARIO(parts, NEEDS_KERNELS),
                                       SCENARIO(spectral, NEEDS_KERNELS),
                                       SCENARIO(points, NEEDS_KERNELS),
                                       {0}};
