/* The accuracy that docs/transforms.md promises. Each test prints its figure. */
#include "conformance/field.h"

#include <math.h>
#include <stdlib.h>

#define REPORTED(figure, bound) check_bound(reported(figure), bound, #figure, __FILE__, __LINE__)

/* At lmax 767. The worst ring is the equator, whose error grows in proportion to lmax. */
#define RING_BOUND 2e-5

static double reported(double figure)
{
    print_message("    %.2e\n", figure);
    return figure;
}

/* With --small, the bounds are held at a sixteenth of each degree, and so of a field's rms. */
static int degree(int promised)
{
    return sized(promised, promised / 16);
}

/* A round trip cannot see a ring that is in the wrong place. */
static double worst_of_some_rings(const field *f, int every)
{
    double worst = field_ring_error(f, f->desc.nlat - 1);
    for (int ring = 1; ring < f->desc.nlat; ring += every)
        worst = larger_or_nan(worst, field_ring_error(f, ring));
    return worst;
}

static const int spins[] = {VECTOR, 2, 4};

/* The oracle is slow with a spin, so that has a polar ring and one other. */
static void check_f64(cootrt_sht_desc desc, int spin, double bound)
{
    field f = field_with_spin(desc, spin);
    REPORTED(field_round_trip_error(&f), bound);
    REPORTED(spin
                 ? larger_or_nan(field_ring_error(&f, 0), field_ring_error(&f, f.desc.nlat * 3 / 5))
                 : worst_of_some_rings(&f, f.desc.nlat / 3),
             5 * bound);
    field_destroy(&f);
}

static void f64_at_1023_on_each_grid(void **state)
{
    NEEDS_F64();
    for (int grid = 0; grid < 3; grid++)
        check_f64((cootrt_sht_desc){.lmax = degree(1023), .grid = grid}, 0, 2e-12);
}

static void f64_at_1023_for_a_vector_and_spins_2_and_4(void **state)
{
    NEEDS_F64();
    for (int i = 0; i < COUNT_OF(spins); i++)
        check_f64((cootrt_sht_desc){.lmax = degree(1023)}, spins[i], 2e-12);
}

/* The error is relative to the field without its mean, whose own error counts apart. */
static void check_f32(cootrt_sht_desc desc, int spin, double mean, double bound)
{
    field f = field_with_spin(desc, spin);
    f.q[0] = (float)(f.q[0] + mean * sqrt(4 * acos(-1)));
    field_synthesise(&f, COOTRT_F32);
    double *q = field_analyse(&f, COOTRT_F32);
    REPORTED(relative_rms(q + 2, f.q + 2, 2 * f.count * f.components - 2), bound);
    AT_MOST(fabs(q[0] - f.q[0]), 1e-5 + 2e-7 * fabs(f.q[0]));
    free(q);
    field_destroy(&f);
}

static void f32_at_767(void **state)
{
    check_f32((cootrt_sht_desc){.lmax = degree(767)}, 0, 0, 5e-6);
}

static void f32_at_767_for_a_vector_and_spins_2_and_4(void **state)
{
    for (int i = 0; i < COUNT_OF(spins); i++)
        check_f32((cootrt_sht_desc){.lmax = degree(767)}, spins[i], 0, 5e-6);
}

static void f32_at_767_with_a_mean_of_1e4(void **state)
{
    check_f32((cootrt_sht_desc){.lmax = degree(767)}, 0, 1e4 / sized(1, 16), 5e-6);
}

static void f32_at_2047(void **state)
{
    check_f32((cootrt_sht_desc){.lmax = degree(2047)}, 0, 0, 1.5e-5);
}

static void check_f32_rings(cootrt_sht_grid grid, int spin)
{
    field f = field_with_spin((cootrt_sht_desc){.lmax = degree(767), .grid = grid}, spin);
    field_synthesise(&f, COOTRT_F64);
    double *exact = f.grid, worst = 0;
    f.grid = reals(f.points * f.components);
    field_synthesise(&f, COOTRT_F32);
    for (int64_t at = 0; at < f.points * f.components; at += f.desc.nlon) {
        double error = relative_rms(f.grid + at, exact + at, f.desc.nlon);
        AT_MOST(error, RING_BOUND);
        worst = fmax(worst, error);
    }
    reported(worst);
    free(exact);
    field_destroy(&f);
}

static void f32_on_some_rings_at_767(void **state)
{
    field f = field_create((cootrt_sht_desc){.lmax = degree(767)});
    field_synthesise(&f, COOTRT_F32);
    REPORTED(worst_of_some_rings(&f, 191), RING_BOUND);
    field_destroy(&f);
}

static void f32_on_every_ring_at_767(void **state)
{
    NEEDS_F64();
    for (int grid = 0; grid < 3; grid++)
        check_f32_rings(grid, 0);
}

static void f32_on_every_ring_at_767_for_a_vector_and_spins_2_and_4(void **state)
{
    NEEDS_F64();
    for (int i = 0; i < COUNT_OF(spins); i++)
        check_f32_rings(COOTRT_GRID_GAUSS, spins[i]);
}

/* sin^m θ underflows at rings where the order later matters, and a coarse grid's neighbouring
 * rings differ by more than the range of the arithmetic. */
static void nothing_underflows_at_3000_on_a_coarse_grid(void **state)
{
    NEEDS_F64();
    const int ring_counts[] = {12, 151, 701};
    for (int i = 0; i < COUNT_OF(ring_counts); i++) {
        field f = field_create((cootrt_sht_desc){.lmax = 3000,
                                                 .mres = sized(1, 300),
                                                 .grid = COOTRT_GRID_FEJER,
                                                 .nlat = ring_counts[i],
                                                 .nlon = 64});
        field_synthesise(&f, COOTRT_F64);
        REPORTED(worst_of_some_rings(&f, 1 + f.desc.nlat / 7), 1e-11);
        double *exact = f.grid;
        f.grid = reals(f.points);
        field_synthesise(&f, COOTRT_F32);
        for (int64_t at = 0; at < f.points; at += f.desc.nlon)
            AT_MOST(relative_rms(f.grid + at, exact + at, f.desc.nlon), RING_BOUND * 3000 / 767);
        free(exact);
        field_destroy(&f);
    }
}

/* These grids have the widest blocks that f32 allows, so a block's first ring starts from the
 * smallest number that it can hold. */
static void f32_holds_the_first_ring_of_a_wide_block(void **state)
{
    const int ring_counts[] = {760, 2930}, first_rings[] = {9, 32};
    for (int i = 0; i < COUNT_OF(ring_counts); i++) {
        field f = field_create((cootrt_sht_desc){.lmax = 3000,
                                                 .mres = sized(1, 20),
                                                 .orders = sized(200, 10),
                                                 .grid = COOTRT_GRID_FEJER,
                                                 .nlat = ring_counts[i],
                                                 .nlon = 64});
        field_synthesise(&f, COOTRT_F32);
        REPORTED(field_ring_error(&f, first_rings[i]), RING_BOUND / 2);
        field_destroy(&f);
    }
}

/* Near the north pole, Y_l1 = −θ √((2l + 1) l (l + 1) / 16π) exp(iφ), and no other order has a
 * slope. */
static void a_gradient_at_the_pole_equals_its_limit_at_3000(void **state)
{
    field f = field_with_spin(
        (cootrt_sht_desc){
            .lmax = 3000, .orders = 4, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 9, .nlon = 8},
        VECTOR);
    memset(f.q + 2 * f.count, 0, 2 * (size_t)f.count * sizeof *f.q);
    const double pi = acos(-1);
    double limit[2][8] = {{0}};
    for (int l = 1; l <= f.desc.lmax; l++)
        for (int k = 0; k < 8; k++) {
            const double *q = &f.q[2 * cootrt_sht_index(f.plan, l, 1)], phi = pi * k / 4;
            limit[0][k] -= sqrt((2 * l + 1) / (4 * pi)) * (q[0] * cos(phi) - q[1] * sin(phi));
            limit[1][k] += sqrt((2 * l + 1) / (4 * pi)) * (q[0] * sin(phi) + q[1] * cos(phi));
        }
    for (int single = !has_f64(); single < 2; single++) {
        field_synthesise(&f, single ? COOTRT_F32 : COOTRT_F64);
        for (int c = 0; c < 2; c++)
            REPORTED(relative_rms(f.grid + c * f.points, limit[c], 8),
                     single ? RING_BOUND * 3000 / 767 : 1e-11 * 3000 / 1023);
    }
    field_destroy(&f);
}

/* The manual has at most 47 bytes of tables over lmax², and a stored transform would double that
 * with each doubling of lmax. */
static void a_plans_memory_grows_as_the_square_of_the_degree(void **state)
{
    double before = INFINITY;
    for (int degrees = 128; degrees <= (suite_size == SUITE_SMALL ? 256 : 1024); degrees *= 2) {
        field f = field_create((cootrt_sht_desc){.lmax = degrees - 1});
        int64_t bytes;
        field_synthesise(&f, has_f64() ? COOTRT_F64 : COOTRT_F32);
        OK(cootrt_sht_memory(context, f.plan, &bytes));
        REPORTED((double)bytes / degrees / degrees, fmin(47, 1.1 * before));
        before = (double)bytes / degrees / degrees;
        field_destroy(&f);
    }
}

int test_accuracy(void)
{
    const struct CMUnitTest accuracy[] = {
        cmocka_unit_test(f64_at_1023_on_each_grid),
        cmocka_unit_test(f64_at_1023_for_a_vector_and_spins_2_and_4),
        cmocka_unit_test(f32_at_767),
        cmocka_unit_test(f32_at_767_for_a_vector_and_spins_2_and_4),
        cmocka_unit_test(f32_at_767_with_a_mean_of_1e4),
        cmocka_unit_test(f32_at_2047),
        cmocka_unit_test(f32_on_some_rings_at_767),
        cmocka_unit_test(f32_on_every_ring_at_767),
        cmocka_unit_test(f32_on_every_ring_at_767_for_a_vector_and_spins_2_and_4),
        cmocka_unit_test(nothing_underflows_at_3000_on_a_coarse_grid),
        cmocka_unit_test(f32_holds_the_first_ring_of_a_wide_block),
        cmocka_unit_test(a_gradient_at_the_pole_equals_its_limit_at_3000),
        cmocka_unit_test(a_plans_memory_grows_as_the_square_of_the_degree),
    };
    return cmocka_run_group_tests(accuracy, NULL, NULL);
}

static void f64_at_8191(void **state)
{
    NEEDS_F64();
    check_f64((cootrt_sht_desc){.lmax = 8191}, 0, 1e-10);
}

/* Every 7th order saves memory, and has the longest sweeps and recurrences all the same. */
static void f64_at_8191_for_a_vector_and_spins_2_and_4(void **state)
{
    NEEDS_F64();
    for (int i = 0; i < COUNT_OF(spins); i++)
        check_f64((cootrt_sht_desc){.lmax = 8191, .mres = 7}, spins[i], 1e-10);
}

static void f32_at_2047_for_a_vector_and_spins_2_and_4(void **state)
{
    for (int i = 0; i < COUNT_OF(spins); i++)
        check_f32((cootrt_sht_desc){.lmax = 2047}, spins[i], 0, 1.5e-5);
}

/* With the poles and without, a scalar and then a vector. */
static void the_fewest_equiangular_rings_keep_the_bounds(void **state)
{
    for (int i = 0; i < 4; i++) {
        int grid = i / 2 ? COOTRT_GRID_FEJER : COOTRT_GRID_CLENSHAW_CURTIS;
        int extra = 2 - i / 2, spin = i % 2 ? VECTOR : 0;
        check_f32((cootrt_sht_desc){.lmax = 767, .grid = grid, .nlat = 767 + extra}, spin, 0, 5e-6);
        if (has_f64())
            check_f64((cootrt_sht_desc){.lmax = 1023, .grid = grid, .nlat = 1023 + extra}, spin,
                      2e-12);
    }
}

/* Every 16th order keeps this within a workstation's memory. */
static void the_highest_degree_works_in_both_precisions(void **state)
{
    NEEDS_F64();
    field f = field_create((cootrt_sht_desc){.lmax = COOTRT_SHT_MAX_DEGREE, .mres = 16});
    REPORTED(field_round_trip_error(&f), 4e-10);
    REPORTED(worst_of_some_rings(&f, f.desc.nlat / 3), 2e-9);
    field_synthesise(&f, COOTRT_F32);
    double *q = field_analyse(&f, COOTRT_F32);
    REPORTED(relative_rms(q, f.q, 2 * f.count), 1.2e-4);
    free(q);
    field_destroy(&f);
}

int test_limits(void)
{
    const struct CMUnitTest limits[] = {
        cmocka_unit_test(more_threads_than_32_bits_count_are_launched),
        cmocka_unit_test(more_formulas_than_a_device_keeps_are_evaluated),
        cmocka_unit_test(the_fewest_equiangular_rings_keep_the_bounds),
        cmocka_unit_test(f32_at_2047_for_a_vector_and_spins_2_and_4),
        cmocka_unit_test(f64_at_8191),
        cmocka_unit_test(f64_at_8191_for_a_vector_and_spins_2_and_4),
        cmocka_unit_test(the_highest_degree_works_in_both_precisions),
    };
    return cmocka_run_group_tests(limits, NULL, NULL);
}
