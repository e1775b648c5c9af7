/* The scenarios of settings, devices, memory, queues and programs. */
#define _POSIX_C_SOURCE 200809L
#include "interop/dlpack.h"
#include "trial.h"

#include <stdio.h>
#include <stdlib.h>

static const double numbers[2][3] = {{1, 2, 3}, {4, 5, 6}};

static cootrt_array known(void)
{
    return cootrt_host_input(numbers, COOTRT_F64, SHAPE(2, 3));
}

/* This holds on a fake driver too. */
static void expect_known(cootrt_context *context, cootrt_array a)
{
    double found[2][3] = {0};
    STEP(cootrt_copy(context, a, cootrt_host_array(found, COOTRT_F64, SHAPE(2, 3))));
    CHECK(found[0][0] == 1 && found[1][2] == 6);
}

static void expect_setting(const char *name, const char *value)
{
    cootrt_setting_info info = {.struct_size = sizeof info};
    for (int i = 0; strcmp(info.name, name) != 0; i++)
        STEP(cootrt_setting_describe(i, &info));
    CHECK(strcmp(info.value, value) == 0);
}

static void settings(void)
{
    int count;
    cootrt_cache_info cache = {.struct_size = sizeof cache};
    setenv("COOTRT_CONFIG", SOURCES "/faults.ini", 1);
    STEP(cootrt_configure("backend", selector));
    STEP(cootrt_add_plugin_folder(SOURCES));
    STEP(cootrt_setting_count(&count));
    expect_setting("pool_percent", "20");
    expect_setting("log", "off");
    expect_setting("backend", selector);
    STEP(cootrt_cache_describe(&cache));
}

static void opening(void)
{
    cootrt_device_info info = {.struct_size = sizeof info};
    STEP(cootrt_open(selector, &held.context));
    STEP(cootrt_context_describe(held.context, &info));
    CHECK(strcmp(info.id, selector) == 0 && info.flags & COOTRT_DEVICE_F64 && *info.name);
    CHECK(!fake || (info.flags & COOTRT_DEVICE_GPU && info.max_threads == 1024 &&
                    info.total_memory == 1 << 30));
}

/* An unusable device is no failure of the call, but must have a reason. */
static cootrt_status describe_device(int index)
{
    cootrt_device_info info = {.struct_size = sizeof info};
    cootrt_status status = cootrt_device_describe(index, fake ? FAILING_CARD : 0, &info);
    if (status != COOTRT_OK || !*info.problem)
        return status;
    cootrt_set_last_error(info.problem);
    return COOTRT_ERROR_NO_DEVICE;
}

static void report(void)
{
    int count, index = -1;
    cootrt_backend_info info = {.struct_size = sizeof info};
    cootrt_library_info library = {.struct_size = sizeof library};
    cootrt_selection selection = {.struct_size = sizeof selection};
    STEP(cootrt_backend_count(&count));
    while (strcmp(info.name, backend) != 0) {
        CHECK(++index < count);
        STEP(cootrt_backend_describe(index, &info));
    }
    STEP(cootrt_device_count(index, &count));
    CHECK(count == (strcmp(backend, "cpu") == 0 ? 1 : 2));
    STEP(describe_device(index));
    STEP(cootrt_resolve(selector, &selection));
    STEP(cootrt_library_count(index, &count));
    if (count > 0)
        STEP(cootrt_library_describe(index, 0, &library));
}

static void copies(void)
{
    cootrt_array a = new_array(COOTRT_F64, SHAPE(2, 3)), b = new_array(COOTRT_F64, SHAPE(2, 3));
    STEP(cootrt_copy(held.context, known(), a));
    STEP(cootrt_copy(held.context, a, b));
    expect_known(held.context, b);
    expect_known(held.stranger, a);
    STEP(cootrt_alloc_pinned(held.context, COOTRT_F64, SHAPE(2, 3), held.arrays));
    STEP(cootrt_copy(held.context, known(), *held.arrays));
    expect_known(held.context, *held.arrays);
    STEP(cootrt_pool_trim(held.context, 0));
}

static void conversions(void)
{
    static float wide[3][4];
    cootrt_array strided =
        cootrt_sliced(cootrt_host_array(wide, COOTRT_F32, SHAPE(3, 4)), 1, 0, 2, 2);
    STEP(cootrt_alloc(held.context, COOTRT_F32, SHAPE(3, 2), held.arrays));
    STEP(cootrt_copy(held.context, cootrt_transposed(known()), *held.arrays));
    STEP(cootrt_copy(held.context, *held.arrays, strided));
    compare(strided);
    STEP(cootrt_resize(held.context, SHAPE(4, 4), held.arrays));
    compare(*held.arrays);
}

static void events(void)
{
    int reached;
    double seconds;
    STEP(cootrt_event_record(held.context, &held.events[0]));
    STEP(cootrt_event_record(held.context, &held.events[1]));
    STEP(cootrt_event_wait(held.neighbour, held.events[0]));
    STEP(cootrt_event_wait(held.stranger, held.events[0]));
    STEP(cootrt_event_query(held.events[0], &reached));
    STEP(cootrt_event_sync(held.events[1]));
    STEP(cootrt_event_elapsed(held.events[0], held.events[1], &seconds));
    STEP(cootrt_sync(held.context));
}

static void count_call(void *calls)
{
    ++*(int *)calls;
}

static cootrt_status wrap(cootrt_context *context, void *handle)
{
    const cootrt_wrap_desc desc = {.struct_size = sizeof desc, .handle = handle};
    return cootrt_wrap(context, &desc, COOTRT_F64, SHAPE(2, 3), held.arrays);
}

static cootrt_status detach(cootrt_array *array)
{
    cootrt_status status = cootrt_detach(*array, &held.detached);
    if (status == COOTRT_OK)
        array->buffer = 0;
    return status;
}

static cootrt_status take_tensor(void)
{
    cootrt_status status = cootrt_from_dlpack(held.context, held.tensor, &held.arrays[1]);
    held.tensor = status == COOTRT_OK ? NULL : held.tensor;
    return status;
}

static void sharing(void)
{
    int calls = 0;
    cootrt_array a = new_array(COOTRT_F64, SHAPE(2, 3));
    STEP(cootrt_copy(held.context, known(), a));
    STEP(detach(&held.arrays[1]));
    STEP(wrap(held.context, held.detached));
    expect_known(held.context, *held.arrays);
    STEP(cootrt_with_current_device(held.context, count_call, &calls));
    CHECK(calls == 1);
    if (strcmp(backend, "fake") == 0)
        return; /* DLPack has no name for it */
    STEP(cootrt_to_dlpack(*held.arrays, &held.tensor));
    STEP(take_tensor());
    expect_known(held.context, held.arrays[1]);
}

static void borrowing(void)
{
    char id[COOTRT_ID_SIZE];
    void *memory = held.lent[2] = fake->lend(FAKE_MEMORY, FAILING_CARD);
    const cootrt_context_desc desc = {.struct_size = sizeof desc,
                                      .selector = selector,
                                      .flags = COOTRT_CONTEXT_CALLERS_QUEUE,
                                      .queue = held.lent[0] = fake->lend(FAKE_QUEUE, FAILING_CARD)};
    held.lent[1] = fake->lend(FAKE_QUEUE, FAILING_CARD);
    STEP(cootrt_open_with(&desc, &held.guest));
    STEP(wrap(held.guest, memory));
    STEP(cootrt_copy(held.guest, known(), *held.arrays));
    STEP(cootrt_context_set_queue(held.guest, held.lent[1]));
    expect_known(held.guest, *held.arrays);
    CHECK(!cootrt_pointer_device(memory, id));
}

static cootrt_status build(const char *source)
{
    const cootrt_program_desc desc = {.struct_size = sizeof desc,
                                      .source = source,
                                      .definitions = (const char *[]){"FIRST=5", NULL}};
    cootrt_program *earlier = held.program;
    cootrt_status status = cootrt_program_build(held.context, &desc, &held.program);
    if (status == COOTRT_OK)
        cootrt_program_destroy(earlier);
    return status;
}

/* The second build finds the first in the cache. */
static void programs(void)
{
    static const char source[] = "KERNEL(count, 1, (out, f64, y)) { THREADS y[GLOBAL_X] = FIRST + "
                                 "GLOBAL_X; }";
    CHECK(!cootrt_configure("cache_size", "8") && !cootrt_cache_clear());
    STEP(build(source));
    STEP(build(source));
    STEP(cootrt_program_kernel(held.program, "count", &held.kernel));
    cootrt_array y = new_array(COOTRT_F64, SHAPE(4));
    STEP(cootrt_launch(held.context, held.kernel, SHAPE(4), ARGUMENTS(ARRAY(y))));
    compare(y);
}

static void wrong_programs(void)
{
    EXPECTING(COOTRT_ERROR_COMPILE, build("#error on purpose"));
    CHECK(strstr(cootrt_last_error(), "cannot compile"));
}

static void formulas(void)
{
    cootrt_array y = new_array(COOTRT_F64, SHAPE(2, 3));
    STEP(cootrt_elementwise(held.context, "y = a * x + 1",
                            ARGUMENTS(ARRAY(y), REAL(2), ARRAY(known()))));
    compare(y);
}

const scenario core_scenarios[] = {SCENARIO(settings, OPENS_ITS_OWN | NEEDS_KERNELS),
                                   SCENARIO(opening, OPENS_ITS_OWN),
                                   SCENARIO(report, OPENS_ITS_OWN),
                                   SCENARIO(copies, 0),
                                   SCENARIO(conversions, 0),
                                   SCENARIO(events, 0),
                                   SCENARIO(sharing, 0),
                                   SCENARIO(borrowing, NEEDS_DRIVER),
                                   SCENARIO(programs, 0),
                                   SCENARIO(wrong_programs, 0),
                                   SCENARIO(formulas, NEEDS_KERNELS),
                                   {0}};
