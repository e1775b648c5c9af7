/* The portable kernels that are compiled for a plan's size and a batch's. */
#include "conformance/fields/rig.h"

/* It has enough rings that any device with a compiler shapes its kernels, and they fill more than
 * one band. The orders start at different steps. A simulator gets short rings. */
static rig tall(int fields)
{
    int nlon = suite_size == SUITE_SMALL ? 32 : 45;
    return (rig){.desc = {.lmax = 34, .mres = 17, .nlat = 513, .nlon = nlon}, .shape = {fields}};
}

/* OpenCL on a CPU is slow to compile, so one precision has to do there. */
static bool is_due(const rig *r)
{
    return r->single || device.flags & COOTRT_DEVICE_GPU;
}

static void matches(rig *r)
{
    if (is_due(r))
        matches_the_oracle(r);
}

static void prepare(rig *r)
{
    if (is_due(r))
        OK(cootrt_sht_prepare(context, r->plan, r->single ? COOTRT_F32 : COOTRT_F64, 0, r->fields,
                              NULL));
}

static void count_loads(cootrt_log_level level, const char *message, void *count)
{
    *(int *)count += strstr(message, "loading the kernels \"sht") != NULL;
}

/* Eleven fields need each width of group, and twelve only the widest. */
static void every_shape_matches_and_is_prepared_by_a_larger_batch(void **state)
{
    static int loads;
    SKIP_UNLESS(device.native_language || suite_size != SUITE_SMALL, "was given --small");
    rig_try(tall(12), prepare);
    cootrt_set_log_callback(count_loads, &loads);
    OK(cootrt_configure("runtime.log", "debug"));
    rig_try(tall(suite_size == SUITE_SMALL ? 9 : 11), matches);
    for (int layout = 0; suite_size != SUITE_SMALL && layout < 8; layout++)
        rig_try(tall(1), matches);
    OK(cootrt_configure("runtime.log", NULL));
    cootrt_set_log_callback(NULL, NULL);
    assert_int_equal(loads, 0);
}

int test_field_shapes(void)
{
    const struct CMUnitTest shapes[] = {
        cmocka_unit_test(every_shape_matches_and_is_prepared_by_a_larger_batch)};
    return cmocka_run_group_tests(shapes, NULL, NULL);
}
