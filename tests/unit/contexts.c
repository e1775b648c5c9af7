/* Several backends in one process, and settings through the API.
 * The plugin path has the fake GPU, as `fake`. */
#define _POSIX_C_SOURCE 200809L
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    LMAX = 255,
    COUNT = (LMAX + 1) * (LMAX + 2) / 2,
    POINTS = 256 * 512
};

static void check_opens(const char *selector, const char *id)
{
    cootrt_context *context;
    OK(cootrt_open(selector, &context));
    assert_string_equal(cootrt_context_id(context), id);
    cootrt_close(context);
}

static void the_backend_is_switched_at_any_time_by_the_strongest_source(void **state)
{
    setenv("COOTRT_BACKEND", "fake:1", 1);
    check_opens(NULL, "fake:1");
    setenv("COOTRT_BACKEND", "cpu", 1);
    check_opens(NULL, "cpu:0");
    OK(cootrt_configure("Runtime.Backend", "fake"));
    check_opens(NULL, "fake:0");
    check_opens("CPU", "cpu:0");
    OK(cootrt_configure("backend", NULL));
    check_opens(NULL, "cpu:0");
}

static void a_wrong_setting_or_selector_changes_nothing(void **state)
{
    cootrt_context *context = NULL;
    REFUSED(cootrt_configure("cpu.thread", "2"), COOTRT_ERROR_CONFIG,
            "the nearest is \"cpu.threads\"");
    REFUSED(cootrt_configure("cpu.threads", "many"), COOTRT_ERROR_CONFIG, "cannot be \"many\"");
    REFUSED(cootrt_open("cpu:x", &context), COOTRT_ERROR_ARGUMENT, "\"cpu:x\" is not");
    REFUSED(cootrt_open("fake:2", &context), COOTRT_ERROR_NO_DEVICE, "no device 2");
    setenv("COOTRT_ACCELERATORS", "maybe", 1);
    REFUSED(cootrt_open("cpu", &context), COOTRT_ERROR_CONFIG,
            "COOTRT_ACCELERATORS: accelerators cannot be");
    unsetenv("COOTRT_ACCELERATORS");
    assert_null(context);
    check_opens("cpu", "cpu:0");
}

/* Each hop runs on a context that may own neither side, right after work was queued on the source.
 */
static void arrays_move_between_any_devices_through_any_context(void **state)
{
    const char *ids[] = {"cpu", "fake:0", "fake:1"};
    cootrt_context *contexts[3];
    cootrt_array sources[3], targets[3];
    for (int i = 0; i < 3; i++) {
        OK(cootrt_open(ids[i], &contexts[i]));
        OK(cootrt_alloc(contexts[i], COOTRT_F64, SHAPE(2, 2), &sources[i]));
        OK(cootrt_alloc(contexts[i], COOTRT_I32, SHAPE(2, 2), &targets[i]));
    }
    for (int32_t trial = 0; trial < 27; trial++) {
        int from = trial % 3, to = trial / 3 % 3, by = trial / 9;
        int32_t values[] = {trial, 1, 2, 3};
        cootrt_array host = cootrt_host_array(values, COOTRT_I32, SHAPE(2, 2));
        OK(cootrt_copy(contexts[from], host, targets[from]));
        OK(cootrt_copy(contexts[from], targets[from], sources[from]));
        OK(cootrt_copy(contexts[by], cootrt_transposed(sources[from]), targets[to]));
        OK(cootrt_copy(contexts[to], targets[to], host));
        assert_memory_equal(values, ((int32_t[]){trial, 2, 1, 3}), sizeof values);
    }
    for (int i = 0; i < 3; i++) {
        cootrt_close(contexts[i]);
        OK(cootrt_free(sources[i]));
        OK(cootrt_free(targets[i]));
    }
}

static void a_fault_that_a_trim_comes_upon_still_shows_at_the_next_sync(void **state)
{
    cootrt_context *fake;
    cootrt_array from, to;
    setenv("COOTRT_FAKE_FAULT", "late", 1);
    OK(cootrt_open("fake", &fake));
    OK(cootrt_alloc(fake, COOTRT_U8, SHAPE(1), &from));
    OK(cootrt_alloc(fake, COOTRT_I32, SHAPE(1), &to));
    OK(cootrt_copy(fake, from, to));
    OK(cootrt_free(from));
    OK(cootrt_pool_trim(fake, 0));
    unsetenv("COOTRT_FAKE_FAULT");
    REFUSED(cootrt_sync(fake), COOTRT_ERROR_DEVICE, "has failed");
    OK(cootrt_sync(fake));
    OK(cootrt_free(to));
    cootrt_close(fake);
}

static cootrt_sht *make_plan(void)
{
    cootrt_sht *plan;
    OK(cootrt_sht_create(&(cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc), .lmax = LMAX},
                         &plan));
    return plan;
}

static cootrt_array grid_of(double *grid)
{
    return cootrt_host_array(grid, COOTRT_F64, SHAPE(256, 512));
}

/* Synthesises a fixed random field, and analyses it back. */
static cootrt_status round_trip(const char *selector, cootrt_sht *plan, double *grid, double *q)
{
    uint64_t seed = 1;
    for (int i = 0; i < 2 * COUNT; i++)
        q[i] = random_real(&seed);
    cootrt_array coefficients = cootrt_host_array(q, COOTRT_C128, SHAPE(COUNT));
    cootrt_context *context = NULL;
    cootrt_status status = cootrt_open(selector, &context);
    status =
        status ? status : cootrt_sht_synthesis(context, plan, coefficients, grid_of(grid), NULL);
    status =
        status ? status : cootrt_sht_analysis(context, plan, grid_of(grid), coefficients, NULL);
    cootrt_close(context);
    return status;
}

static double grids[2][POINTS], qs[2][2 * COUNT];

static void one_plan_runs_on_two_backends_and_refuses_the_others_buffer(void **state)
{
    cootrt_sht *plan = make_plan();
    OK(round_trip("cpu", plan, grids[0], qs[0]));
    OK(round_trip("fake", plan, grids[1], qs[1]));
    for (int i = 0; i < POINTS; i++)
        AT_MOST(fabs(grids[0][i] - grids[1][i]), 1e-10);

    cootrt_context *cpu, *fake;
    cootrt_array q;
    OK(cootrt_open("cpu", &cpu));
    OK(cootrt_open("fake", &fake));
    OK(cootrt_alloc(fake, COOTRT_C128, SHAPE(COUNT), &q));
    REFUSED(cootrt_sht_synthesis(cpu, plan, q, grid_of(grids[0]), NULL), COOTRT_ERROR_ARGUMENT,
            "coefficients is on fake:0 but the context is cpu:0");
    cootrt_close(cpu);
    cootrt_close(fake);
    cootrt_sht_destroy(plan);
    OK(cootrt_free(q));
}

static void keep_message(cootrt_log_level level, const char *message, void *user)
{
    snprintf(user, 256, "%d %s", level, message);
}

static void the_callback_gets_what_the_log_level_lets_through(void **state)
{
    char kept[256] = "";
    cootrt_set_log_callback(keep_message, kept);
    check_opens("cpu", "cpu:0");
    assert_string_equal(kept, "");
    OK(cootrt_configure("log", "info"));
    check_opens("cpu", "cpu:0");
    assert_non_null(strstr(kept, "2 opened cpu:0"));
    OK(cootrt_configure("log", NULL));
    cootrt_set_log_callback(NULL, NULL);
}

static void an_added_folder_is_searched_as_well_as_the_plugin_path(void **state)
{
    char folder[] = "/tmp/cootrt:XXXXXX", later[64], hidden[64];
    assert_non_null(mkdtemp(folder));
    snprintf(later, sizeof later, "%s/later.so", folder);
    snprintf(hidden, sizeof hidden, "%s/cpu.so", folder);
    int before, after;
    OK(cootrt_backend_count(&before));
    cootrt_backend_info fake = {.struct_size = sizeof fake};
    OK(cootrt_backend_describe(0, &fake));
    assert_string_equal(fake.name, "fake");

    OK(cootrt_add_plugin_folder(folder));
    OK(cootrt_add_plugin_folder(folder));
    OK(cootrt_add_plugin_folder("/no/such/folder"));
    cootrt_context *context;
    REFUSED(cootrt_open("later", &context), COOTRT_ERROR_NO_DEVICE, folder);
    assert_int_equal(symlink(fake.path, later) | symlink(fake.path, hidden), 0);
    OK(cootrt_backend_count(&after));
    assert_int_equal(after, before + 2);
    check_opens("later", "later:0");
    check_opens("fake", "fake:0");

    cootrt_device_info cpu = {.struct_size = sizeof cpu};
    OK(cootrt_open("cpu", &context));
    OK(cootrt_context_describe(context, &cpu));
    assert_true(cpu.flags & COOTRT_DEVICE_HOST_MEMORY);
    cootrt_close(context);
    assert_int_equal(unlink(later) | unlink(hidden) | rmdir(folder), 0);
}

static void a_folder_that_is_not_absolute_is_not_added(void **state)
{
    REFUSED(cootrt_add_plugin_folder(NULL), COOTRT_ERROR_ARGUMENT, "folder is NULL");
    REFUSED(cootrt_add_plugin_folder(""), COOTRT_ERROR_ARGUMENT, "folder is empty");
    REFUSED(cootrt_add_plugin_folder("plugins"), COOTRT_ERROR_ARGUMENT, "not an absolute path");
}

static void check_turn(const char *selector, uint32_t turn, const char *id)
{
    cootrt_context_desc desc = {.struct_size = sizeof desc, .selector = selector, .turn = turn};
    cootrt_context *opened;
    OK(cootrt_open_with(&desc, &opened));
    assert_string_equal(cootrt_context_id(opened), id);
    cootrt_close(opened);
}

static void turns_go_round_the_devices_unless_one_is_named(void **state)
{
    check_turn("fake", 1, "fake:1");
    check_turn("missing, fake, cpu", 4, "fake:0");
    check_turn("fake", UINT32_MAX, "fake:1");
    check_turn("fake:0", 1, "fake:0");
    check_turn("cpu, fake", 1, "cpu:0");
}

static void another_library_may_leave_a_message(void **state)
{
    cootrt_set_last_error("100%s sure");
    cootrt_set_last_error(cootrt_last_error() + 3);
    assert_string_equal(cootrt_last_error(), "%s sure");
    cootrt_set_last_error(NULL);
    assert_string_equal(cootrt_last_error(), "");
}

static void the_headers_and_the_library_name_one_release(void **state)
{
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", COOTRT_VERSION_MAJOR, COOTRT_VERSION_MINOR,
             COOTRT_VERSION_PATCH);
    assert_string_equal(cootrt_version(), version);
}

int main(void)
{
    const struct CMUnitTest contexts[] = {
        cmocka_unit_test(the_backend_is_switched_at_any_time_by_the_strongest_source),
        cmocka_unit_test(a_wrong_setting_or_selector_changes_nothing),
        cmocka_unit_test(arrays_move_between_any_devices_through_any_context),
        cmocka_unit_test(a_fault_that_a_trim_comes_upon_still_shows_at_the_next_sync),
        cmocka_unit_test(one_plan_runs_on_two_backends_and_refuses_the_others_buffer),
        cmocka_unit_test(the_callback_gets_what_the_log_level_lets_through),
        cmocka_unit_test(an_added_folder_is_searched_as_well_as_the_plugin_path),
        cmocka_unit_test(a_folder_that_is_not_absolute_is_not_added),
        cmocka_unit_test(turns_go_round_the_devices_unless_one_is_named),
        cmocka_unit_test(another_library_may_leave_a_message),
        cmocka_unit_test(the_headers_and_the_library_name_one_release),
    };
    return cmocka_run_group_tests(contexts, NULL, NULL);
}
