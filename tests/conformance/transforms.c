/* Single fields against closed forms and the oracle. */
#include "conformance/field.h"

#include <math.h>
#include <stdlib.h>

static const cootrt_dtype precisions[] = {COOTRT_F64, COOTRT_F32};
static const double tolerances[] = {1e-13, 5e-6}; /* relative rms, at these small degrees */

static bool can_analyse(const cootrt_sht_desc *d)
{
    return d->nlon > 2 * (d->orders - 1) &&
           d->nlat > d->lmax + (d->grid == COOTRT_GRID_CLENSHAW_CURTIS);
}

/* Analysis starts from the oracle's grid, so neither direction can hide a fault of the other. */
static void check_field(field *f)
{
    double *exact = field_oracle_grid(f);
    for (int i = has_f64() ? 0 : 1; i < 2; i++) {
        field_synthesise(f, precisions[i]);
        AT_MOST(relative_rms(f->grid, exact, f->points), tolerances[i]);
        if (!can_analyse(&f->desc))
            continue;
        memcpy(f->grid, exact, (size_t)f->points * sizeof *exact);
        double *q = field_analyse(f, precisions[i]);
        AT_MOST(relative_rms(q, f->q, 2 * f->count), tolerances[i]);
        for (int l = 0; l <= f->desc.lmax; l++)
            assert_true(q[2 * l + 1] == 0);
        free(q);
    }
    free(exact);
}

static void check_plan(cootrt_sht_desc desc)
{
    field f = field_create(desc);
    check_field(&f);
    field_destroy(&f);
}

/* Re(q Y) with q = 1 + 2i, on a Fejér grid. */
static void check_closed_form(cootrt_sht_desc desc, int l, double factor)
{
    const double pi = acos(-1);
    field f = field_create(desc);
    memset(f.q, 0, 2 * (size_t)f.count * sizeof *f.q);
    f.q[2 * cootrt_sht_index(f.plan, l, 1)] = 1;
    f.q[2 * cootrt_sht_index(f.plan, l, 1) + 1] = 2;
    field_synthesise(&f, COOTRT_F64);
    for (int j = 0; j < desc.nlat; j++)
        for (int k = 0; k < desc.nlon; k++) {
            double theta = (j + 0.5) * pi / desc.nlat, phi = 2 * pi * k / desc.nlon;
            double y =
                -sin(theta) * (l == 1 ? sqrt(3 / (8 * pi)) : sqrt(15 / (8 * pi)) * cos(theta));
            AT_MOST(fabs(f.grid[j * desc.nlon + k] - factor * y * (cos(phi) - 2 * sin(phi))),
                    1e-14);
        }
    field_destroy(&f);
}

static void y11_and_y21_match_closed_forms_in_every_convention(void **state)
{
    NEEDS_F64();
    for (int l = 1; l <= 2; l++) {
        const double n[] = {1, sqrt(4 * acos(-1)), sqrt(4 * acos(-1) / (2 * l + 1))};
        for (int norm = 0; norm < 3; norm++)
            for (uint32_t flags = 0; flags < 4; flags++)
                check_closed_form((cootrt_sht_desc){.lmax = 3,
                                                    .grid = COOTRT_GRID_FEJER,
                                                    .nlat = 7,
                                                    .nlon = 8,
                                                    .norm = norm,
                                                    .flags = flags},
                                  l,
                                  n[norm] * (flags & COOTRT_SHT_REAL_NORM ? sqrt(2) : 2) *
                                      (flags & COOTRT_SHT_NO_CONDON_SHORTLEY ? -1 : 1));
    }
}

static void every_convention_matches_the_oracle(void **state)
{
    for (int norm = 0; norm < 3; norm++)
        for (uint32_t flags = 0; flags < 8; flags++)
            check_plan((cootrt_sht_desc){.lmax = 11, .norm = norm, .flags = flags});
}

static void every_small_degree_matches_on_odd_and_even_grids(void **state)
{
    for (int lmax = 0; lmax <= sized(17, 8); lmax++)
        for (int grid = 0; grid < 3; grid++) {
            check_plan((cootrt_sht_desc){.lmax = lmax, .grid = grid});
            check_plan(
                (cootrt_sht_desc){.lmax = lmax, .grid = grid, .nlat = 2 * lmax + 2, .nlon = 36});
        }
}

static void rings_of_any_length_match(void **state)
{
    const int lengths[] = {25,  26,  27,   31,   49,   64,   75,   97,   250,
                           257, 360, 1001, 2048, 6000, 8192, 8209, 10000};
    for (int i = 0; i < COUNT_OF(lengths) - sized(0, 4); i++)
        check_plan((cootrt_sht_desc){.lmax = sized(12, 3), .nlon = lengths[i]});
}

/* An FFT may take many rings at once, and its first pass depends on the length's factors. */
static void many_rings_of_any_length_match(void **state)
{
    const int lengths[] = {4, 8, 14, 16, 18, 20, 24, 32, 45, 64, 96, 128, 134, 160, 512};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        check_plan((cootrt_sht_desc){
            .lmax = lengths[i] < 8 ? 1 : sized(lengths[i] < 40 ? (lengths[i] - 1) / 2 : 19, 3),
            .nlat = 70 + i % 2,
            .nlon = lengths[i],
            .flags = i % 3 ? 0 : COOTRT_SHT_SOUTH_FIRST});
}

static void several_blocks_with_a_ragged_last_match(void **state)
{
    check_plan((cootrt_sht_desc){.lmax = 70, .mres = sized(1, 10), .nlat = 301});
    check_plan((cootrt_sht_desc){
        .lmax = 150, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .orders = sized(72, 3)});
    check_plan((cootrt_sht_desc){.lmax = 3, .grid = COOTRT_GRID_FEJER, .nlat = sized(9001, 901)});
}

/* 2 Y_22 = √(15 / 8π) sin² θ. Whole blocks of these rings lie where it is nearly negligible. */
static void a_low_order_is_kept_close_to_the_pole(void **state)
{
    const double pi = acos(-1);
    field f = field_create((cootrt_sht_desc){.lmax = 127,
                                             .orders = 5,
                                             .grid = COOTRT_GRID_FEJER,
                                             .nlat = sized(32768, 4096),
                                             .nlon = 10});
    memset(f.q, 0, 2 * (size_t)f.count * sizeof *f.q);
    f.q[2 * cootrt_sht_index(f.plan, 2, 2)] = 1;
    field_synthesise(&f, COOTRT_F32);
    for (int j = 0; j < 200; j++) {
        double sine = sin((j + 0.5) * pi / f.desc.nlat);
        AT_MOST(fabs(f.grid[j * f.desc.nlon] - sqrt(15 / (8 * pi)) * sine * sine), 2 * 8e-7);
    }
    field_destroy(&f);
}

static void synthesis_folds_orders_onto_short_rings(void **state)
{
    const int lengths[] = {1, 2, 3, 7, 16, 39, 40};
    for (int i = 0; i < COUNT_OF(lengths); i++)
        check_plan((cootrt_sht_desc){.lmax = 20, .grid = i % 3, .nlat = 2 + i, .nlon = lengths[i]});
    check_plan((cootrt_sht_desc){.lmax = 20, .nlat = 1});
}

static void fewer_orders_and_mres_match(void **state)
{
    check_plan((cootrt_sht_desc){.lmax = 30, .orders = 1, .nlon = 1});
    check_plan((cootrt_sht_desc){.lmax = 30, .orders = 6});
    check_plan((cootrt_sht_desc){.lmax = 31, .mres = 3});
    check_plan((cootrt_sht_desc){
        .lmax = 30, .mres = 5, .orders = 3, .flags = COOTRT_SHT_NO_CONDON_SHORTLEY});
}

static void junk_in_the_imaginary_part_of_order_zero_changes_nothing(void **state)
{
    field f = field_create((cootrt_sht_desc){.lmax = 11});
    double *exact = field_oracle_grid(&f);
    for (int l = 0; l <= 11; l++)
        f.q[2 * l + 1] = l % 2 ? 1e30 : NAN;
    for (int i = has_f64() ? 0 : 1; i < 2; i++) {
        field_synthesise(&f, precisions[i]);
        AT_MOST(relative_rms(f.grid, exact, f.points), tolerances[i]);
    }
    free(exact);
    field_destroy(&f);
}

int test_transforms(void)
{
    const struct CMUnitTest transforms[] = {
        cmocka_unit_test(y11_and_y21_match_closed_forms_in_every_convention),
        cmocka_unit_test(every_convention_matches_the_oracle),
        cmocka_unit_test(every_small_degree_matches_on_odd_and_even_grids),
        cmocka_unit_test(every_single_mode_up_to_degree_17_matches_on_each_grid),
        cmocka_unit_test(rings_of_any_length_match),
        cmocka_unit_test(many_rings_of_any_length_match),
        cmocka_unit_test(several_blocks_with_a_ragged_last_match),
        cmocka_unit_test(a_low_order_is_kept_close_to_the_pole),
        cmocka_unit_test(synthesis_folds_orders_onto_short_rings),
        cmocka_unit_test(fewer_orders_and_mres_match),
        cmocka_unit_test(junk_in_the_imaginary_part_of_order_zero_changes_nothing),
    };
    return cmocka_run_group_tests(transforms, NULL, NULL);
}

/* Every kernel of a transform, in several blocks and tiles, and every pass of the FFT. */
static void each_kernel_matches(void **state)
{
    check_plan((cootrt_sht_desc){.lmax = 70, .orders = 3, .nlon = 6});
    check_plan((cootrt_sht_desc){.lmax = 2, .nlon = 2400});
    check_plan((cootrt_sht_desc){.lmax = 2, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlon = 131});
}

int test_brief(void)
{
    const struct CMUnitTest brief[] = {cmocka_unit_test(each_kernel_matches)};
    return cmocka_run_group_tests(brief, NULL, NULL);
}
