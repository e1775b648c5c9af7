/* What a plan says of itself, and which descriptors it refuses. */
#include "support/check.h"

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
    REFUSED(cootrt_sht_create(&(cootrt_sht_desc){.lmax = 4}, &plan), COOTRT_ERROR_ARGUMENT,
            "desc->struct_size is 0");
    assert_null(plan);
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

int main(void)
{
    const struct CMUnitTest plans[] = {
        cmocka_unit_test(default_grids_are_the_smallest_fast_exact_ones),
        cmocka_unit_test(coefficients_are_packed_by_order),
        cmocka_unit_test(a_wrong_descriptor_is_refused_by_field),
        cmocka_unit_test(a_later_releases_descriptor_works_unless_it_sets_a_new_field),
    };
    return cmocka_run_group_tests(plans, NULL, NULL);
}
