/* Vector, spin and complex fields, against closed forms and the oracle. */
#include "conformance/fields/rig.h"
#include "conformance/oracle.h"

static const int spins[] = {0, VECTOR, 1, 2, 3, 4};

/* V_θ + i V_φ for S = x z + y. As T, the same potential gives −i times that. */
static double complex slopes_of_potential(double theta, double phi)
{
    return cos(2 * theta) * cos(phi) + cos(theta) * sin(phi) +
           I * (cos(phi) - cos(theta) * sin(phi));
}

static void check_closed_form(rig *r)
{
    batch q = batch_of_zeros(r, COEFFICIENTS), exact = batch_of_zeros(r, GRIDS);
    double complex *given = q.at + (r->absent[0] ? q.size : 0);
    given[cootrt_sht_index(r->plan, 2, 1)] = -sqrt(TURN / 15);
    given[cootrt_sht_index(r->plan, 1, 1)] = I * sqrt(TURN / 3);
    for (int64_t i = 0; i < exact.size; i++) {
        int ring = (int)(i / r->desc.nlon), point = (int)(i % r->desc.nlon);
        double theta = (double)oracle_colatitude(&r->desc, ring);
        double complex v =
            slopes_of_potential(theta, (double)oracle_longitude(&r->desc, ring, point));
        v *= (r->absent[0] ? -I : 1) * (r->robert ? sin(theta) : 1);
        exact.at[i] = creal(v);
        exact.at[exact.size + i] = cimag(v);
    }
    AT_MOST(batch_error(rig_transform(r, q, GRIDS, 0), exact), r->tolerance);
    r->absent[0] = r->absent[1] = false;
    AT_MOST(batch_error(rig_transform(r, exact, COEFFICIENTS, 0), q), r->tolerance);
}

static void a_gradient_and_its_turn_match_closed_forms_up_to_the_poles(void **state)
{
    for (int i = 0; i < 8; i++)
        rig_try(
            (rig){.desc = {.lmax = 3, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = i / 4 ? 5 : 8},
                  .spin = VECTOR,
                  .robert = i / 2 % 2,
                  .absent = {i % 2, !(i % 2)},
                  .shape = {1}},
            check_closed_form);
}

/* An eastward wind sin θ has the vorticity 2 cos θ, which is l(l + 1) T. */
static void check_solid_rotation(rig *r)
{
    batch wind = batch_of_zeros(r, GRIDS), exact = batch_of_zeros(r, COEFFICIENTS);
    for (int64_t i = 0; i < wind.size; i++)
        wind.at[wind.size + i] = sin((double)oracle_colatitude(&r->desc, (int)(i / r->desc.nlon)));
    exact.at[exact.size + 1] = sqrt(2 * TURN / 3);
    AT_MOST(batch_error(rig_transform(r, wind, COEFFICIENTS, 0), exact), r->tolerance);
}

static void solid_rotation_has_the_same_vorticity_from_either_pole(void **state)
{
    for (int grid = 0; grid <= COOTRT_GRID_DRISCOLL_HEALY; grid++)
        for (uint32_t flags = 0; flags <= COOTRT_SHT_SOUTH_FIRST; flags += COOTRT_SHT_SOUTH_FIRST)
            rig_try((rig){.desc = {.lmax = 2, .grid = grid, .flags = flags},
                          .spin = VECTOR,
                          .shape = {1}},
                    check_solid_rotation);
}

static void every_spin_matches_from_the_lowest_degrees(void **state)
{
    for (int i = 1; i < COUNT_OF(spins); i++)
        for (int lmax = 0; lmax <= 9; lmax += lmax < 5 ? 1 : 4)
            rig_try((rig){.desc = {.lmax = lmax}, .spin = spins[i]}, matches_the_oracle);
}

static void large_spins_match_and_one_above_lmax_gives_zeros(void **state)
{
    rig_try((rig){.desc = {.lmax = 20}, .spin = 17, .shape = {1}}, matches_the_oracle);
    rig_try((rig){.desc = {.lmax = 3}, .spin = COOTRT_SHT_MAX_SPIN}, matches_the_oracle);
    rig_try((rig){.desc = {.lmax = 133, .mres = 65}, .spin = COOTRT_SHT_MAX_SPIN, .shape = {1}},
            matches_the_oracle);
}

/* More degrees than a GPU's sweep takes at once. */
static void long_orders_match(void **state)
{
    rig_try((rig){.desc = {.lmax = 530, .orders = 3, .nlat = 4}, .spin = 2, .shape = {1}},
            matches_the_oracle);
}

static void either_part_may_be_absent(void **state)
{
    for (int i = 0; i < 12; i++)
        rig_try((rig){.desc = {.lmax = 5, .flags = i / 6 ? COOTRT_SHT_COMPLEX : 0},
                      .spin = spins[1 + i / 2 % 3],
                      .absent = {i % 2, !(i % 2)}},
                matches_the_oracle);
}

static void every_convention_matches_for_each_kind_of_field(void **state)
{
    const uint32_t kinds[] = {0, COOTRT_SHT_REAL_NORM, COOTRT_SHT_COMPLEX};
    for (int i = 0; i < 3 * 3 * 2 * 3; i++)
        rig_try((rig){.desc = {.lmax = 3,
                               .norm = i % 3,
                               .flags = kinds[i / 3 % 3] |
                                        (i / 9 % 2 ? COOTRT_SHT_NO_CONDON_SHORTLEY : 0)},
                      .spin = (int[]){0, VECTOR, 2}[i / 18]},
                matches_the_oracle);
}

static void fewer_orders_and_mres_match(void **state)
{
    const cootrt_sht_desc plans[] = {
        {.lmax = 7, .orders = 1, .nlon = 1},
        {.lmax = 6, .orders = 3, .flags = COOTRT_SHT_COMPLEX},
        {.lmax = 10, .mres = 3, .flags = COOTRT_SHT_NO_CONDON_SHORTLEY},
        {.lmax = 8, .mres = 2, .orders = 4, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 10}};
    for (int i = 0; i < COUNT_OF(plans); i++)
        for (int j = 0; j < COUNT_OF(spins); j++)
            rig_try((rig){.desc = plans[i], .spin = spins[j], .robert = spins[j] == VECTOR},
                    matches_the_oracle);
}

/* The grids have every degree. */
static void check_lower_degree(rig *r)
{
    rig whole = *r;
    whole.degrees = 0;
    batch q = batch_at_random(&whole, COEFFICIENTS), grids = expected_grids(&whole, q);
    bool is_real;
    for (int64_t i = 0; i < q.count; i++)
        q.at[i] *= batch_multiplicity(r, q, i, &is_real) > 0;
    AT_MOST(batch_error(rig_transform(r, q, GRIDS, 0), expected_grids(r, q)), r->tolerance);
    double share = batch_norm(r, q) / sqrt((double)q.count); /* rounding is that of the whole */
    AT_MOST(batch_error(rig_transform(r, grids, COEFFICIENTS, 0), q) * share, r->tolerance);
}

static void a_call_may_take_fewer_degrees(void **state)
{
    for (int i = 0; i < 4; i++)
        for (int degrees = 1; degrees <= 6; degrees++)
            rig_try((rig){.desc = {.lmax = 5, .flags = i == 3 ? COOTRT_SHT_COMPLEX : 0},
                          .spin = (int[]){0, VECTOR, 3, 0}[i],
                          .degrees = degrees},
                    check_lower_degree);
}

static void check_nan(rig *r)
{
    for (int analysis = 0; analysis < 2; analysis++) {
        batch given = batch_at_random(r, analysis ? GRIDS : COEFFICIENTS);
        batch clean = rig_transform(r, given, analysis ? COEFFICIENTS : GRIDS, 0);
        int64_t at = analysis ? given.size / 2 : cootrt_sht_index(r->plan, 3, 2);
        given.at[((r->components - 1) * r->fields + 1) * given.size + at] = NAN;
        batch found = rig_transform(r, given, clean.space, 0);
        assert_true(isnan(batch_error(found, clean)));
        for (int64_t i = 0; i < found.count; i++)
            found.at[i] = i / found.size % r->fields == 1 ? clean.at[i] : found.at[i];
        AT_MOST(batch_error(found, clean), r->tolerance);
    }
}

static void a_nan_stays_in_its_own_field(void **state)
{
    for (int i = 0; i < rig_assorted_count(); i += 3) {
        rig r = rig_assorted(i);
        r.shape[0] = 3;
        r.iterations = i % 2;
        rig_try(r, check_nan);
    }
}

static void an_empty_batch_is_fine(void **state)
{
    field f = field_create((cootrt_sht_desc){.lmax = 3});
    const cootrt_array q = cootrt_host_array(NULL, COOTRT_C64, SHAPE(2, 0, f.count));
    const cootrt_array v = cootrt_host_array(NULL, COOTRT_F32, SHAPE(2, 0, 4, 8));
    const cootrt_array residual = cootrt_host_array(NULL, COOTRT_F32, SHAPE(2, 0));
    cootrt_sht_options options = {
        .struct_size = sizeof options, .residual = &residual, .iterations = 2};
    OK(cootrt_sht_vector_synthesis(context, f.plan, q, cootrt_none(), v, v, NULL));
    OK(cootrt_sht_spin_analysis(context, f.plan, 2, v, v, cootrt_none(), q, &options));
    field_destroy(&f);
}

/* Some kernels run only in a single stage, and some branches only in an adjoint. */
static void matches_in_every_direction(rig *r)
{
    matches_the_oracle(r);
    batch q = batch_at_random(r, COEFFICIENTS);
    AT_MOST(batch_error(rig_transform(r, q, SPECTRA, 0), expected_spectra(r, q)), r->tolerance);
    check_adjoint(r, SPECTRA, COEFFICIENTS);
}

static void every_pass_matches(void **state)
{
    const cootrt_sht_desc poles = {
        .lmax = 2, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 4, .first_longitude = 1};
    rig_try((rig){.desc = poles, .spin = VECTOR, .robert = true, .shape = {1}},
            matches_in_every_direction);
    /* The equator has no mirror image. */
    rig_try((rig){.desc = {.lmax = 2, .nlat = 3}, .shape = {1}}, matches_in_every_direction);
    rig_try((rig){.desc = {.lmax = 1, .flags = COOTRT_SHT_COMPLEX}, .shape = {1}},
            matches_the_oracle);
    rig_try((rig){.desc = {.lmax = 2, .grid = COOTRT_GRID_HEALPIX}, .spin = 2, .shape = {1}},
            matches_the_oracle);
}

int test_fields(void)
{
    const struct CMUnitTest passes[] = {cmocka_unit_test(every_pass_matches)};
    const struct CMUnitTest fields[] = {
        cmocka_unit_test(a_gradient_and_its_turn_match_closed_forms_up_to_the_poles),
        cmocka_unit_test(solid_rotation_has_the_same_vorticity_from_either_pole),
        cmocka_unit_test(every_spin_matches_from_the_lowest_degrees),
        cmocka_unit_test(large_spins_match_and_one_above_lmax_gives_zeros),
        cmocka_unit_test(long_orders_match),
        cmocka_unit_test(either_part_may_be_absent),
        cmocka_unit_test(every_convention_matches_for_each_kind_of_field),
        cmocka_unit_test(fewer_orders_and_mres_match),
        cmocka_unit_test(a_call_may_take_fewer_degrees),
        cmocka_unit_test(a_nan_stays_in_its_own_field),
        cmocka_unit_test(an_empty_batch_is_fine),
    };
    int failures = cmocka_run_group_tests(passes, NULL, NULL);
    failures += test_field_shapes();
    if (on_a_simulator())
        return failures;
    failures += cmocka_run_group_tests(fields, NULL, NULL);
    failures += test_field_grids();
    failures += test_field_adjoints();
    failures += test_field_parts();
    failures += test_field_iterations();
    return failures + test_prepared_fields();
}
