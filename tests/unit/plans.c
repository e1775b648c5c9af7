/* What a plan says of itself, and which descriptors it refuses. The plugin path has the fake GPU.
 */
#define _POSIX_C_SOURCE 200809L
#include "support/check.h"

#include <math.h>
#include <stdlib.h>

#define DESC(...) (&(cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc), __VA_ARGS__})

static void check_size(const cootrt_sht_desc *desc, int nlat, int nlon)
{
    cootrt_sht *plan;
    cootrt_sht_desc resolved = {.struct_size = sizeof resolved};
    OK(cootrt_sht_create(desc, &plan));
    OK(cootrt_sht_describe(plan, &resolved));
    assert_int_equal(resolved.nlat, nlat);
    assert_int_equal(resolved.nlon, nlon);
    cootrt_sht_destroy(plan);
}

static void default_grids_are_the_smallest_fast_exact_ones(void **state)
{
    check_size(DESC(.lmax = 1023), 1024, 2048);
    check_size(DESC(.lmax = 360), 361, 750);
    check_size(DESC(.lmax = 359, .grid = COOTRT_GRID_FEJER), 719, 720);
    check_size(DESC(.lmax = 0, .grid = COOTRT_GRID_CLENSHAW_CURTIS), 2, 2);
    check_size(DESC(.lmax = 63, .mres = 4), 64, 32);
    check_size(DESC(.lmax = COOTRT_SHT_MAX_DEGREE), 16384, 32768);
    check_size(DESC(.lmax = 89, .grid = COOTRT_GRID_DRISCOLL_HEALY), 180, 180);
    check_size(DESC(.lmax = 1279, .grid = COOTRT_GRID_OCTAHEDRAL), 2560, 5136);
    check_size(DESC(.lmax = 128, .grid = COOTRT_GRID_HEALPIX), 255, 256);
    check_size(DESC(.lmax = 129, .grid = COOTRT_GRID_HEALPIX), 511, 512);
    check_size(DESC(.lmax = 9, .grid = COOTRT_GRID_HEALPIX, .nlat = 11), 11, 12);
}

static void coefficients_are_packed_by_order(void **state)
{
    cootrt_sht *plan;
    OK(cootrt_sht_create(DESC(.lmax = 10, .mres = 3, .orders = 3), &plan));
    int64_t next = 0;
    for (int m = -3; m <= 12; m++)
        for (int l = -1; l <= 11; l++) {
            bool present = (m == 0 || m == 3 || m == 6) && l >= m && l <= 10;
            assert_int_equal(cootrt_sht_index(plan, l, m), present ? next : -1);
            next += present;
        }
    assert_int_equal(cootrt_sht_count(plan), next);
    cootrt_sht_destroy(plan);
}

static void a_complex_plan_is_packed_by_degree(void **state)
{
    cootrt_sht *plan;
    OK(cootrt_sht_create(DESC(.lmax = 4, .orders = 3, .flags = COOTRT_SHT_COMPLEX), &plan));
    int64_t next = 0;
    for (int l = 0; l <= 4; l++)
        for (int m = -l; m <= l; m++, next++)
            assert_int_equal(cootrt_sht_index(plan, l, m), abs(m) < 3 ? next : -1);
    assert_int_equal(cootrt_sht_count(plan), next);
    assert_int_equal(cootrt_sht_index(plan, 1, -2), -1);
    cootrt_sht_destroy(plan);
}

static cootrt_sht_grid_info info_of(const cootrt_sht *plan)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    OK(cootrt_sht_describe_grid(plan, &info));
    return info;
}

static void check_analysis(const cootrt_sht_desc *desc, cootrt_sht_exactness expected)
{
    cootrt_sht *plan;
    OK(cootrt_sht_create(desc, &plan));
    assert_int_equal(info_of(plan).analysis, expected);
    cootrt_sht_destroy(plan);
}

static void a_plan_says_whether_analysis_is_exact(void **state)
{
    const cootrt_sht_grid poles = COOTRT_GRID_CLENSHAW_CURTIS, octahedral = COOTRT_GRID_OCTAHEDRAL;
    check_analysis(DESC(.lmax = 71, .grid = poles, .nlat = 73, .nlon = 144), COOTRT_ANALYSIS_EXACT);
    check_analysis(DESC(.lmax = 72, .grid = poles, .nlat = 73, .nlon = 145),
                   COOTRT_ANALYSIS_REFUSED);
    check_analysis(DESC(.lmax = 71, .grid = poles, .nlat = 73, .nlon = 142),
                   COOTRT_ANALYSIS_REFUSED);
    check_analysis(DESC(.lmax = 9, .grid = octahedral), COOTRT_ANALYSIS_EXACT);
    check_analysis(DESC(.lmax = 10, .grid = octahedral), COOTRT_ANALYSIS_APPROXIMATE);
    check_analysis(DESC(.lmax = 10, .grid = octahedral, .nlat = 10), COOTRT_ANALYSIS_REFUSED);
    check_analysis(DESC(.lmax = 255, .grid = octahedral, .nlat = 320), COOTRT_ANALYSIS_REFUSED);
    check_analysis(DESC(.lmax = 255, .grid = octahedral, .nlat = 384), COOTRT_ANALYSIS_APPROXIMATE);
    check_analysis(DESC(.lmax = 5, .nlat = 6, .ring_lengths = (int32_t[]){4, 4, 12, 12, 4, 4}),
                   COOTRT_ANALYSIS_REFUSED);
    check_analysis(DESC(.lmax = 11, .grid = COOTRT_GRID_HEALPIX, .nside = 4),
                   COOTRT_ANALYSIS_APPROXIMATE);
    check_analysis(DESC(.lmax = 12, .grid = COOTRT_GRID_HEALPIX, .nside = 4),
                   COOTRT_ANALYSIS_REFUSED);
}

static void a_part_outlives_its_whole_and_the_list_of_lengths(void **state)
{
    int32_t lengths[] = {4, 9, 12, 9, 4};
    cootrt_sht *whole, *part, *smaller;
    OK(cootrt_sht_create(DESC(.lmax = 8, .mres = 2, .nlat = 5, .ring_lengths = lengths), &whole));
    memset(lengths, 0, sizeof lengths);
    OK(cootrt_sht_cut(whole, 3, (int32_t[]){2, 6, 8}, 3, (int32_t[]){0, 2, 3}, &part));
    cootrt_sht_destroy(whole);
    OK(cootrt_sht_cut(part, 2, (int32_t[]){2, 8}, 2, (int32_t[]){1, 2}, &smaller));
    cootrt_sht_destroy(part);

    cootrt_sht_desc desc = {.struct_size = sizeof desc};
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    cootrt_sht_grid_info info = info_of(smaller);
    OK(cootrt_sht_describe(smaller, &desc));
    OK(cootrt_sht_describe_ring(smaller, 1, &ring));
    assert_true(desc.nlat == 5 && desc.nlon == 12 && desc.ring_lengths[3] == 9);
    assert_true(info.orders == 2 && info.rings == 2 && info.grid_ndim == 1 && info.points == 21);
    assert_true(ring.first_point == 12 && ring.length == 9);
    AT_MOST(fabs(cos(ring.colatitude) + sqrt(5 - 2 * sqrt(10.0 / 7)) / 3), 1e-15);
    assert_int_equal(cootrt_sht_count(smaller), 8);
    assert_int_equal(cootrt_sht_index(smaller, 8, 8), 7);
    assert_int_equal(cootrt_sht_index(smaller, 8, 6), -1);
    REFUSED(cootrt_sht_describe_ring(smaller, 2, &ring), COOTRT_ERROR_ARGUMENT,
            "index is 2, but the plan has 2 rings");
    cootrt_sht_destroy(smaller);
}

static void a_wrong_cut_is_refused(void **state)
{
    const cootrt_status wrong = COOTRT_ERROR_ARGUMENT;
    const int32_t list[] = {0, 3, 3, 7};
    cootrt_sht *plan, *part = NULL;
    OK(cootrt_sht_create(DESC(.lmax = 6, .mres = 3), &plan));
    REFUSED(cootrt_sht_cut(plan, 3, list, 0, NULL, &part), wrong, "must increase, but 3 follows 3");
    REFUSED(cootrt_sht_cut(plan, 1, (int32_t[]){2}, 0, NULL, &part), wrong, "orders[0] is 2");
    REFUSED(cootrt_sht_cut(plan, 0, NULL, 2, list + 2, &part), wrong, "rings[1] is 7");
    REFUSED(cootrt_sht_cut(plan, 0, NULL, -1, list, &part), wrong, "the count of rings is -1");
    REFUSED(cootrt_sht_cut(NULL, 0, NULL, 0, NULL, &part), wrong, "plan is NULL");
    cootrt_sht_destroy(plan);
    OK(cootrt_sht_create(DESC(.lmax = 6, .flags = COOTRT_SHT_COMPLEX), &plan));
    REFUSED(cootrt_sht_cut(plan, 2, list, 0, NULL, &part), COOTRT_ERROR_UNSUPPORTED,
            "a complex plan is packed by degree");
    cootrt_sht_destroy(plan);
    assert_null(part);
}

#define BAD(words, ...)                                                                            \
    REFUSED(cootrt_sht_create(DESC(__VA_ARGS__), &plan), COOTRT_ERROR_ARGUMENT, words)

static void a_wrong_descriptor_is_refused_by_field(void **state)
{
    cootrt_sht *plan = NULL;
    BAD("cootrt_sht_create: lmax is 16384, but must be from 0 to 16383", .lmax = 16384);
    BAD("lmax is -1", .lmax = -1);
    BAD("orders is 6, but must be from 1 to 5", .lmax = 4, .orders = 6);
    BAD("mres is -2", .mres = -2);
    BAD("grid is 9", .grid = 9);
    BAD("norm is 3", .norm = 3);
    BAD("nlat is 1, but must be from 2", .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 1);
    BAD("nlon is 2147483647", .nlon = INT32_MAX);
    BAD("unknown bits 0x100", .flags = 0x101);
    BAD("reserved is 1", .reserved = 1);
    BAD("first_longitude is inf", .first_longitude = INFINITY);
    BAD("a complex plan needs mres 1", .mres = 2, .flags = COOTRT_SHT_COMPLEX);
    BAD("no real norm", .flags = COOTRT_SHT_COMPLEX | COOTRT_SHT_REAL_NORM);
    BAD("nside is 4, but the grid is Gauss", .nside = 4);
    BAD("nside is -1", .grid = COOTRT_GRID_HEALPIX, .nside = -1);
    BAD("nlat is 8, but must be 0 or 7", .grid = COOTRT_GRID_HEALPIX, .nside = 2, .nlat = 8);
    BAD("takes no mres above 1", .grid = COOTRT_GRID_HEALPIX, .mres = 2);
    BAD("nlat is 5, but an octahedral grid's is even", .grid = COOTRT_GRID_OCTAHEDRAL, .nlat = 5);
    const int32_t lengths[] = {4, 4, 5, 0};
    BAD("takes no ring_lengths", .grid = COOTRT_GRID_OCTAHEDRAL, .ring_lengths = lengths);
    BAD("with ring_lengths, nlat is 0", .ring_lengths = lengths);
    BAD("ring_lengths[0] is 0", .nlat = 1, .ring_lengths = lengths + 3);
    BAD("ring_lengths[0] is 4, but its mirror image, ring_lengths[2], is 5", .nlat = 3,
        .ring_lengths = lengths);
    BAD("nlon is 5, but must be 0 or 4", .nlat = 2, .nlon = 5, .ring_lengths = lengths);
    REFUSED(cootrt_sht_create(&(cootrt_sht_desc){.lmax = 4}, &plan), COOTRT_ERROR_ARGUMENT,
            "desc->struct_size is 0");
    assert_null(plan);
}

static void each_size_is_taken_up_to_its_limit_and_refused_past_it(void **state)
{
    const int most = COOTRT_SHT_MAX_GRID;
    const cootrt_sht_grid healpix = COOTRT_GRID_HEALPIX, octahedral = COOTRT_GRID_OCTAHEDRAL;
    cootrt_sht *plan = NULL;
    check_size(DESC(.grid = COOTRT_GRID_FEJER, .nlat = most, .nlon = most), most, most);
    check_size(DESC(.grid = healpix, .nside = most / 4), most - 1, most);
    check_size(DESC(.grid = octahedral, .nlat = most / 2 - 8), most / 2 - 8, most);
    BAD("nside is 32769, but must be from 1 to 32768", .grid = healpix, .nside = most / 4 + 1);
    BAD("nlat is 65530, but must be from 2 to 65528", .grid = octahedral, .nlat = most / 2 - 6);

    const int32_t beyond[] = {INT32_MIN, -1, most + 1, INT32_MAX};
    for (const int32_t *n = beyond; n < beyond + COUNT_OF(beyond); n++) {
        for (int grid = COOTRT_GRID_GAUSS; grid <= COOTRT_GRID_HEALPIX; grid++) {
            BAD("lmax is", .grid = grid, .lmax = *n);
            BAD("orders is", .grid = grid, .orders = *n);
            BAD("mres is", .grid = grid, .mres = *n);
            BAD("but must be", .grid = grid, .nlat = *n);
            BAD("nlon is", .grid = grid, .nlon = *n);
            BAD("nside is", .grid = grid, .nside = *n);
        }
        BAD("with ring_lengths, nlat is", .nlat = *n, .ring_lengths = beyond);
        BAD("ring_lengths[0] is", .nlat = 1, .ring_lengths = n);
    }
    assert_null(plan);

    cootrt_sht *part = NULL;
    OK(cootrt_sht_create(DESC(.lmax = 3), &plan));
    for (const int32_t *n = beyond; n < beyond + COUNT_OF(beyond); n++) {
        assert_true(cootrt_sht_index(plan, *n, 0) < 0 && cootrt_sht_index(plan, *n, *n) < 0);
        REFUSED(cootrt_sht_cut(plan, 1, n, 0, NULL, &part), COOTRT_ERROR_ARGUMENT, "orders[0] is");
        REFUSED(cootrt_sht_cut(plan, 0, NULL, INT32_MAX, n, &part), COOTRT_ERROR_ARGUMENT,
                "rings[0] is");
    }
    cootrt_sht_destroy(plan);
}

static void a_later_releases_descriptor_works_unless_it_sets_a_new_field(void **state)
{
    struct {
        cootrt_sht_desc known;
        int64_t later;
    } desc = {{.struct_size = sizeof desc, .lmax = 4}, 0};
    cootrt_sht *plan;
    OK(cootrt_sht_create(&desc.known, &plan));
    desc.later = 1;
    REFUSED(cootrt_sht_create(&desc.known, &plan), COOTRT_ERROR_UNSUPPORTED, "desc sets a field");
    OK(cootrt_sht_describe(plan, &desc.known));
    assert_true(desc.known.struct_size == sizeof desc && desc.known.nlat == 5 && desc.later == 0);
    cootrt_sht_destroy(plan);
}

static void count_message(cootrt_log_level level, const char *message, void *count)
{
    ++*(int *)count;
}

/* Any wait would meet the fake's late fault, and loading a kernel would be logged. */
static void check_prepared(const cootrt_sht_desc *desc, int iterations)
{
    cootrt_context *fake;
    cootrt_sht *plan;
    cootrt_array s, v[2], residual;
    OK(cootrt_open("fake", &fake));
    OK(cootrt_sht_create(desc, &plan));
    cootrt_sht_grid_info info = info_of(plan);
    OK(cootrt_alloc(fake, COOTRT_C64, SHAPE(cootrt_sht_count(plan)), &s));
    OK(cootrt_alloc(fake, COOTRT_F32, 0, NULL, &residual));
    for (int i = 0; i < 2; i++)
        OK(cootrt_alloc(fake, COOTRT_F32, info.grid_ndim, info.grid_shape, &v[i]));
    cootrt_sht_options options = {.struct_size = sizeof options,
                                  .residual = iterations ? &residual : NULL,
                                  .iterations = iterations};
    for (int spin = 0; spin < 2; spin++)
        OK(cootrt_sht_prepare(fake, plan, COOTRT_F32, spin, 1, &options));
    OK(cootrt_sync(fake));

    int messages = 0;
    cootrt_set_log_callback(count_message, &messages);
    OK(cootrt_configure("runtime.log", "debug"));
    setenv("COOTRT_FAKE_FAULT", "late", 1);
    OK(cootrt_sht_synthesis(fake, plan, s, v[0], NULL));
    OK(cootrt_sht_analysis(fake, plan, v[0], s, &options));
    OK(cootrt_sht_vector_synthesis(fake, plan, s, cootrt_none(), v[0], v[1], NULL));
    OK(cootrt_sht_vector_analysis(fake, plan, v[0], v[1], cootrt_none(), s, &options));
    assert_int_equal(messages, 0);
    REFUSED(cootrt_sync(fake), COOTRT_ERROR_DEVICE, "has failed");
    unsetenv("COOTRT_FAKE_FAULT");
    OK(cootrt_configure("runtime.log", NULL));
    cootrt_set_log_callback(NULL, NULL);

    assert_false(cootrt_free(s) || cootrt_free(v[0]) || cootrt_free(v[1]) || cootrt_free(residual));
    cootrt_sht_destroy(plan);
    cootrt_close(fake);
}

static void a_prepared_transform_neither_waits_nor_loads_kernels(void **state)
{
    check_prepared(DESC(.lmax = 5), 0);
    check_prepared(DESC(.lmax = 5, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 7), 0);
    check_prepared(DESC(.lmax = 5, .grid = COOTRT_GRID_HEALPIX), 2);
}

int main(void)
{
    const struct CMUnitTest plans[] = {
        cmocka_unit_test(default_grids_are_the_smallest_fast_exact_ones),
        cmocka_unit_test(coefficients_are_packed_by_order),
        cmocka_unit_test(a_complex_plan_is_packed_by_degree),
        cmocka_unit_test(a_plan_says_whether_analysis_is_exact),
        cmocka_unit_test(a_part_outlives_its_whole_and_the_list_of_lengths),
        cmocka_unit_test(a_wrong_cut_is_refused),
        cmocka_unit_test(a_prepared_transform_neither_waits_nor_loads_kernels),
        cmocka_unit_test(a_wrong_descriptor_is_refused_by_field),
        cmocka_unit_test(each_size_is_taken_up_to_its_limit_and_refused_past_it),
        cmocka_unit_test(a_later_releases_descriptor_works_unless_it_sets_a_new_field),
    };
    return cmocka_run_group_tests(plans, NULL, NULL);
}
