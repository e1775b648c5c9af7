/* Building programs, native source, and the launches that are refused. */
#include "conformance/placed.h"
#include "conformance/sources.h"

#include <pthread.h>

static const char scale_source[] =
    "typedef struct { int a, b; } pair;\n"
    "KERNEL(scale, 4, (val, int, n)(val, float, a)(val, pair, p)(in, float, x)(out, float, y))\n"
    "{\n"
    "    WITHIN (n) y[GLOBAL_X] = a * x[GLOBAL_X] + OFFSET;\n"
    "}";

static const int32_t pair[2];

static void a_wrong_launch_is_refused_and_changes_nothing(void **state)
{
    need_a_compiler();
    cootrt_program *program = build(scale_source, "OFFSET");
    const cootrt_kernel *k = kernel_of(program, "scale");
    float values[] = {1, 2, 3, 4};
    cootrt_array all = cootrt_host_array(values, COOTRT_F32, SHAPE(4));
    const cootrt_argument right[] = {
        INTEGER(2), REAL(10), cootrt_struct_argument(NULL, pair, sizeof pair),
        ARRAY(cootrt_sliced(all, 0, 0, 2, 1)), ARRAY(cootrt_sliced(all, 0, 2, 2, 1))};
    const struct {
        int place;
        cootrt_argument wrong;
        const char *words;
    } cases[] = {
        {0, REAL(2), "cootrt_launch: scale: n must be i32, so it takes a cootrt_integer"},
        {0, INTEGER(INT64_C(1) << 31), "n is 2147483648, which does not fit i32"},
        {0, cootrt_scalar_argument(NULL, (cootrt_scalar){0}),
         "n is a scalar that is not initialised"},
        {1, ARRAY(all), "a must be f32, but is an array"},
        {1, cootrt_scalar_argument(NULL, cootrt_complex(1, 1)), "has an imaginary part"},
        {1, cootrt_scalar_argument("b", cootrt_real(1)),
         "(n, a, p, x, y), but is given one named \"b\""},
        {1, cootrt_scalar_argument("n", cootrt_integer(1)), "is given n twice"},
        {2, INTEGER(1), "p must be a struct of 8 bytes, but is a scalar"},
        {2, cootrt_struct_argument(NULL, pair, 4), "p must have 8 bytes, but has 4"},
        {3, REAL(1), "x must be an array of f32, but is a scalar"},
        {3, {0}, "but is not initialised"},
        {3, ARRAY(cootrt_host_input(pair, COOTRT_I32, SHAPE(2))),
         "x must be an array of f32, but is 2 of i32"},
        {3, ARRAY(all), "y overlaps x"},
        {4, ARRAY(cootrt_host_input(values + 2, COOTRT_F32, SHAPE(2))), "y is read-only"},
        {4, ARRAY(cootrt_sliced(all, 0, 3, 2, 1)), "y is a slice that leaves its axis"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cootrt_argument given[5];
        memcpy(given, right, sizeof right);
        given[cases[i].place] = cases[i].wrong;
        REFUSED(cootrt_launch(context, k, SHAPE(2), 5, given), COOTRT_ERROR_ARGUMENT,
                cases[i].words);
    }
    REFUSED(cootrt_launch(context, k, SHAPE(2), 4, right), COOTRT_ERROR_ARGUMENT,
            "scale takes 5 arguments (n, a, p, x, y), but is given 4");
    REFUSED(cootrt_launch(context, k, SHAPE(1, 1, 1, 1), 5, right), COOTRT_ERROR_ARGUMENT,
            "ndim is 4");
    REFUSED(cootrt_launch(context, k, SHAPE(2, -1), 5, right), COOTRT_ERROR_SHAPE, "size[1] is -1");
    OK(cootrt_launch(context, k, SHAPE(2, 0), 5, right));
    assert_memory_equal(values, ((float[]){1, 2, 3, 4}), sizeof values);
    OK(cootrt_launch(context, k, SHAPE(2), 5, right));
    assert_memory_equal(values, ((float[]){1, 2, 11, 21}), sizeof values);
    cootrt_program_destroy(program);
}

/* Compilers write the place as mine.c:4 or mine.c(4). */
static void a_compile_error_has_the_users_line(void **state)
{
    need_a_compiler();
    cootrt_program *program = NULL;
    REFUSED(try_build(scale_source, "UNUSED=1", COOTRT_LANGUAGE_PORTABLE, &program),
            COOTRT_ERROR_COMPILE, "OFFSET");
    if (!strstr(cootrt_last_error(), "mine.c:4") && !strstr(cootrt_last_error(), "mine.c(4)"))
        fail_msg("no line 4 in: %s", cootrt_last_error());
    assert_null(program);
}

static void a_section_or_a_barrier_inside_a_section_does_not_compile(void **state)
{
    need_a_compiler();
    const char source[] = "KERNEL(k, 8, (out, int, y)) { EACH (i, 8) { INSIDE; } BARRIER(); }";
    const char *const wrong[] = {"INSIDE=EACH (j, 8) y[j] = i", "INSIDE=THREADS y[i] = 1",
                                 "INSIDE=BARRIER()"};
    cootrt_program *program;
    for (int i = 0; i < COUNT_OF(wrong); i++)
        REFUSED(try_build(source, wrong[i], 0, &program), COOTRT_ERROR_COMPILE, "size");
    cootrt_program_destroy(build(source, "INSIDE=y[i] = 1"));
}

static void a_wrong_program_is_refused(void **state)
{
    need_a_compiler();
    cootrt_program *program = NULL;
    const cootrt_kernel *kernel = NULL;
    int foreign = device.native_language == COOTRT_LANGUAGE_CUDA ? COOTRT_LANGUAGE_OPENCL
                                                                 : COOTRT_LANGUAGE_CUDA;
    REFUSED(try_build(NULL, NULL, 0, &program), COOTRT_ERROR_ARGUMENT, "source is NULL");
    REFUSED(try_build("", "-DT=float", 0, &program), COOTRT_ERROR_ARGUMENT,
            "is not NAME or NAME=VALUE");
    REFUSED(try_build("", "T=\n", 0, &program), COOTRT_ERROR_ARGUMENT, "on one line");
    REFUSED(try_build("", NULL, 9, &program), COOTRT_ERROR_ARGUMENT, "language is 9");
    REFUSED(try_build("", NULL, foreign, &program), COOTRT_ERROR_UNSUPPORTED, "does not compile");
    program = build(scale_source, "OFFSET");
    REFUSED(cootrt_program_kernel(program, "scales", &kernel), COOTRT_ERROR_ARGUMENT,
            "\"mine.c\" has no kernel \"scales\"");
    assert_null(kernel);
    cootrt_program_destroy(program);
}

static void a_kernel_outlives_its_context_but_stays_on_its_device(void **state)
{
    need_a_compiler();
    const char source[] = "\xEF\xBB\xBF// saved on Windows\r\nKERNEL(one, 1, (out, int, "
                          "y))\r\n{\r\n    THREADS *y = ONE(y);\r\n}\r\n";
    cootrt_context *first, *other;
    cootrt_program *program;
    cootrt_program_desc desc = {.struct_size = sizeof desc,
                                .source = source,
                                .definitions = (const char *[]){"ONE(p)=(p != 0)", NULL}};
    OK(cootrt_open(device.id, &first));
    OK(cootrt_program_build(first, &desc, &program));
    cootrt_close(first);

    int32_t y = 0;
    cootrt_argument argument = ARRAY(cootrt_host_array(&y, COOTRT_I32, 0, NULL));
    OK(cootrt_open(peer, &other));
    if (strcmp(cootrt_context_id(other), device.id) != 0)
        REFUSED(cootrt_launch(other, kernel_of(program, "one"), SHAPE(1), 1, &argument),
                COOTRT_ERROR_ARGUMENT, "was built for");
    cootrt_close(other);
    OK(cootrt_launch(context, kernel_of(program, "one"), SHAPE(1), 1, &argument));
    assert_int_equal(y, 1);
    cootrt_program_destroy(program);
}

typedef struct {
    const cootrt_kernel *axpy;
    float factor, total;
    cootrt_status status;
} launcher;

static void *launch_often(void *user)
{
    launcher *l = user;
    cootrt_context *mine = NULL;
    cootrt_array one = cootrt_host_input(&(float){1}, COOTRT_F32, SHAPE(1)),
                 total = cootrt_host_array(&l->total, COOTRT_F32, SHAPE(1));
    l->status = cootrt_open(device.id, &mine);
    for (int i = 0; i < 20 && l->status == COOTRT_OK; i++)
        l->status = cootrt_launch(mine, l->axpy, SHAPE(1),
                                  ARGUMENTS(INTEGER(1), REAL(l->factor), ARRAY(one), ARRAY(total)));
    cootrt_close(mine);
    return NULL;
}

static void one_kernel_is_launched_from_many_contexts_at_once(void **state)
{
    NEEDS_THREADS();
    need_a_compiler();
    cootrt_program *program = build(typed_source, "T=f32");
    pthread_t threads[8];
    launcher launchers[8];
    for (int i = 0; i < 8; i++) {
        launchers[i] = (launcher){.axpy = kernel_of(program, "axpy"), .factor = (float)i + 1};
        assert_int_equal(pthread_create(&threads[i], NULL, launch_often, &launchers[i]), 0);
    }
    for (int i = 0; i < 8; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < 8; i++)
        assert_true(launchers[i].status == COOTRT_OK &&
                    launchers[i].total == 20 * launchers[i].factor);
    cootrt_program_destroy(program);
}

static const unsigned char *native(void)
{
    SKIP_UNLESS(device.native_language, "has no native language");
    return device.native_language == COOTRT_LANGUAGE_OPENCL ? native_opencl_source : native_source;
}

/* The arrays start inside their buffers. */
static void native_source_runs(void **state)
{
    uint64_t seed = 8;
    cootrt_program *program;
    OK(try_build(native(), "ADDED=float", device.native_language, &program));
    const cootrt_kernel *reverse = kernel_of(program, "reverse");
    placed x = placed_dense(COOTRT_F32, SHAPE(6, 4)), y = placed_dense(COOTRT_F32, SHAPE(6, 4));
    placed_fill(&x, &seed, -1, 1);
    REFUSED(cootrt_launch(context, reverse, SHAPE(4, 6),
                          ARGUMENTS(ARRAY(x.view), REAL(1), ARRAY(y.view))),
            COOTRT_ERROR_ARGUMENT, "add must be f32");
    OK(cootrt_launch(context, reverse, SHAPE(4, 6),
                     ARGUMENTS(REAL(1), ARRAY(x.view), ARRAY(y.view))));
    placed_download(&y);
    for (int i = 0; i < 24; i++)
        assert_true(placed_real(&y, i) == 2 * placed_real(&x, i ^ 3) + 1);
    placed_destroy(&x);
    placed_destroy(&y);
    cootrt_program_destroy(program);
}

static void an_export_that_does_not_fit_its_kernel_is_refused(void **state)
{
    cootrt_program *program;
    REFUSED(try_build(native(), "ADDED=int", device.native_language, &program),
            COOTRT_ERROR_COMPILE, "reverse");
}

int test_programs(void)
{
    const struct CMUnitTest programs[] = {
        cmocka_unit_test(a_wrong_launch_is_refused_and_changes_nothing),
        cmocka_unit_test(a_compile_error_has_the_users_line),
        cmocka_unit_test(a_section_or_a_barrier_inside_a_section_does_not_compile),
        cmocka_unit_test(a_wrong_program_is_refused),
        cmocka_unit_test(a_kernel_outlives_its_context_but_stays_on_its_device),
        cmocka_unit_test(one_kernel_is_launched_from_many_contexts_at_once),
        cmocka_unit_test(native_source_runs),
        cmocka_unit_test(an_export_that_does_not_fit_its_kernel_is_refused),
    };
    return cmocka_run_group_tests(programs, NULL, NULL);
}
