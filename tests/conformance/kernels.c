/* What the dialect promises, by the kernels of kernels/typed.h and kernels/plain.h. */
#include "conformance/placed.h"
#include "conformance/sources.h"

#include <math.h>

static const cootrt_dtype precisions[] = {COOTRT_F32, COOTRT_F64};
static const double epsilons[] = {0x1p-23, 0x1p-52};
static cootrt_program *typed[2], *plain;
static uint64_t seed = 7;

static int precision_count(void)
{
    return has_f64() ? 2 : 1;
}

static const cootrt_kernel *typed_kernel(int precision, const char *name)
{
    need_a_compiler();
    if (!typed[precision])
        typed[precision] = build(typed_source, precision ? "T=f64" : "T=f32");
    return kernel_of(typed[precision], name);
}

static const cootrt_kernel *plain_kernel(const char *name)
{
    need_a_compiler();
    if (!plain)
        plain = build(plain_source, "SIZE=2");
    return kernel_of(plain, name);
}

static int destroy_programs(void **state)
{
    cootrt_program_destroy(typed[0]);
    cootrt_program_destroy(typed[1]);
    cootrt_program_destroy(plain);
    return 0;
}

/* The launch covers all but the last element, which must keep its value. */
static void check_axpy(int precision, placed x, placed y)
{
    double expected[1024];
    placed_fill(&x, &seed, -1, 1);
    placed_fill(&y, &seed, -1, 1);
    int64_t n = y.count - 1;
    for (int i = 0; i <= n; i++)
        expected[i] = placed_real(&y, i) + (i < n ? 2.5 * placed_real(&x, i) : 0);
    OK(cootrt_launch(context, typed_kernel(precision, "axpy"), SHAPE(n),
                     ARGUMENTS(INTEGER(n), REAL(2.5), ARRAY(x.view), ARRAY(y.view))));
    placed_download(&y);
    for (int i = 0; i <= n; i++)
        AT_MOST(fabs(placed_real(&y, i) - expected[i]), 4 * epsilons[precision]);
    placed_destroy(&x);
    placed_destroy(&y);
}

static void a_section_stops_at_its_bound(void **state)
{
    const int sizes[] = {1, 2, 256, 257, 258, 1000};
    need_a_compiler();
    for (int p = 0; p < precision_count(); p++)
        for (int i = 0; i < COUNT_OF(sizes); i++)
            check_axpy(p, placed_dense(precisions[p], SHAPE(sizes[i])),
                       placed_dense(precisions[p], SHAPE(sizes[i])));
}

static void a_kernel_sees_any_view_in_c_order(void **state)
{
    need_a_compiler();
    for (int trial = 0; trial < 24; trial++) {
        int p = trial % precision_count();
        placed x = placed_create(&seed, trial / 2 % 2, precisions[p], SHAPE(3, 10, 11));
        check_axpy(p, x, placed_create(&seed, trial / 4 % 2, precisions[p], SHAPE(30, 11)));
    }
}

static void groups_reduce_in_shared_memory_with_arguments_by_name(void **state)
{
    for (int p = 0; p < precision_count(); p++) {
        const cootrt_kernel *dot = typed_kernel(p, "dot");
        placed x = placed_dense(precisions[p], SHAPE(1500)),
               total = placed_dense(precisions[p], 0, NULL);
        placed_fill(&x, &seed, -1, 1);
        placed_fill(&total, &seed, 0, 0);
        OK(cootrt_launch(context, dot, SHAPE(1500),
                         ARGUMENTS(cootrt_array_argument("total", total.view),
                                   cootrt_array_argument("y", x.view),
                                   cootrt_array_argument("x", x.view),
                                   cootrt_scalar_argument("length", cootrt_integer(1500)))));
        long double expected = 0;
        for (int i = 0; i < 1500; i++)
            expected += (long double)placed_real(&x, i) * placed_real(&x, i);
        placed_download(&total);
        AT_MOST(fabs(placed_real(&total, 0) / (double)expected - 1), 20 * epsilons[p]);
        placed_destroy(&x);
        placed_destroy(&total);
    }
}

static void private_values_outlive_barriers_in_a_tiled_product(void **state)
{
    const int rows = 19, inner = 37, columns = 35;
    for (int p = 0; p < precision_count(); p++) {
        const cootrt_kernel *product = typed_kernel(p, "product");
        placed a = placed_dense(precisions[p], SHAPE(rows, inner)),
               b = placed_dense(precisions[p], SHAPE(inner, columns));
        placed c = placed_dense(precisions[p], SHAPE(rows, columns));
        placed_fill(&a, &seed, -1, 1);
        placed_fill(&b, &seed, -1, 1);
        OK(cootrt_launch(context, product, SHAPE(columns, rows),
                         ARGUMENTS(INTEGER(rows), INTEGER(inner), INTEGER(columns), ARRAY(a.view),
                                   ARRAY(b.view), ARRAY(c.view))));
        placed_download(&c);
        for (int i = 0; i < c.count; i++) {
            double expected = 0;
            for (int k = 0; k < inner; k++)
                expected += placed_real(&a, i / columns * inner + k) *
                            placed_real(&b, k * columns + i % columns);
            AT_MOST(fabs(placed_real(&c, i) - expected), 2 * inner * epsilons[p]);
        }
        placed_destroy(&a);
        placed_destroy(&b);
        placed_destroy(&c);
    }
}

/* OpenCL allows pow 16 ulp, and the others less. */
static void maths_works_in_the_precision_of_its_arguments(void **state)
{
    for (int p = 0; p < precision_count(); p++) {
        const cootrt_kernel *maths = typed_kernel(p, "maths");
        placed x = placed_dense(precisions[p], SHAPE(100)),
               y = placed_dense(precisions[p], SHAPE(100, 13));
        placed_fill(&x, &seed, 0.05, 0.95);
        OK(cootrt_launch(context, maths, SHAPE(100),
                         ARGUMENTS(INTEGER(100), ARRAY(x.view), ARRAY(y.view))));
        placed_download(&y);
        for (int i = 0; i < y.count; i++) {
            long double v = placed_real(&x, i / 13);
            const long double expected[] = {sqrtl(v),         1 / sqrtl(v),
                                            expl(v),          logl(v),
                                            sinl(v),          cosl(v),
                                            tanhl(v),         powl(v, v),
                                            atan2l(v, 1 - v), 9 + 6 * (i / 13 % 3),
                                            v * v + v,        v,
                                            4 + 4 * p};
            AT_MOST(fabs((double)(placed_real(&y, i) / expected[i % 13] - 1)), 16 * epsilons[p]);
        }
        placed_destroy(&x);
        placed_destroy(&y);
    }
}

static void threads_know_their_places_in_three_dimensions(void **state)
{
    const cootrt_kernel *places = plain_kernel("places");
    placed found = placed_dense(COOTRT_I32, SHAPE(3, 10, 11, 12));
    placed_fill(&found, &seed, 0, 0);
    OK(cootrt_launch(context, places, SHAPE(11, 10, 3),
                     ARGUMENTS(INTEGER(11), INTEGER(10), INTEGER(3), ARRAY(found.view))));
    placed_download(&found);
    for (int i = 0; i < found.count; i++) {
        int x = i / 12 % 11, y = i / 132 % 10, z = i / 1320;
        const int expected[] = {x % 5, y % 3, z % 2, x / 5, y / 3,
                                z / 2, 3,     4,     2,     x % 5 + 5 * (y % 3) + 15 * (z % 2),
                                235,   1};
        assert_int_equal(placed_real(&found, i), x == 1 ? 0 : expected[i % 12]);
    }
    placed_destroy(&found);
}

static void check_far_groups(const cootrt_kernel *kernel, int64_t groups, int64_t every, int ndim,
                             const int64_t *size)
{
    placed found = placed_dense(COOTRT_I64, SHAPE((groups - 1) / every + 1));
    OK(cootrt_launch(context, kernel, ndim, size, ARGUMENTS(INTEGER(every), ARRAY(found.view))));
    placed_download(&found);
    for (int64_t i = 0; i < found.count; i++)
        assert_true(placed_real(&found, i) == (double)(i * every));
    placed_destroy(&found);
}

static void more_groups_than_16_bits_count_are_launched(void **state)
{
    check_far_groups(plain_kernel("far_groups"), 65540, 1, SHAPE(1, 65540));
    check_far_groups(plain_kernel("far_groups"), 65540, 1, SHAPE(2, 1, 65540));
}

void more_threads_than_32_bits_count_are_launched(void **state)
{
    const int64_t groups = (1 << 24) + 1000;
    need_a_compiler();
    cootrt_program *wide = build(plain_source, "SIZE=256");
    check_far_groups(kernel_of(wide, "far_groups"), groups, 997, SHAPE(256 * groups));
    cootrt_program_destroy(wide);
}

static void check_counting(const cootrt_kernel *kernel, cootrt_dtype dtype)
{
    placed bins = placed_dense(COOTRT_U8, SHAPE(700)), counts = placed_dense(dtype, SHAPE(9)),
           tickets = placed_dense(dtype, SHAPE(700));
    placed_fill(&bins, &seed, 0, 7.9);
    placed_fill(&counts, &seed, 0, 0);
    OK(cootrt_launch(
        context, kernel, SHAPE(700),
        ARGUMENTS(INTEGER(700), ARRAY(bins.view), ARRAY(counts.view), ARRAY(tickets.view))));
    placed_download(&counts);
    placed_download(&tickets);
    double expected[9] = {[8] = 700};
    bool issued[700] = {false};
    for (int i = 0; i < 700; i++) {
        expected[(int)placed_real(&bins, i)] -= 3;
        int ticket = (int)placed_real(&tickets, i);
        assert_in_range(ticket, 0, 699);
        assert_false(issued[ticket]);
        issued[ticket] = true;
    }
    for (int i = 0; i < 9; i++)
        assert_true(placed_real(&counts, i) == expected[i]);
    placed_destroy(&bins);
    placed_destroy(&counts);
    placed_destroy(&tickets);
}

static void atomic_adds_of_32_bits_lose_nothing(void **state)
{
    check_counting(plain_kernel("count_i32"), COOTRT_I32);
    check_counting(plain_kernel("count_f32"), COOTRT_F32);
}

/* An OpenCL device may lack them. */
static void atomic_adds_of_64_bits_lose_nothing(void **state)
{
    const cootrt_kernel *kernel;
    plain_kernel("count_i32");
    SKIP_UNLESS(device.native_language != COOTRT_LANGUAGE_OPENCL ||
                    cootrt_program_kernel(plain, "count_i64", &kernel) != COOTRT_ERROR_ARGUMENT,
                "has no 64-bit atomics");
    check_counting(plain_kernel("count_i64"), COOTRT_I64);
    if (has_f64())
        check_counting(plain_kernel("count_f64"), COOTRT_F64);
}

typedef struct {
    int64_t large;
    float small[3];
    int32_t last;
} bundle;

static void values_of_each_type_arrive(void **state)
{
    const bundle all = {INT64_C(1) << 60, {1, 2, 30}, 4};
    int64_t found[7];
    OK(cootrt_launch(context, plain_kernel("values"), SHAPE(1),
                     ARGUMENTS(INTEGER(255), INTEGER(-32768), INTEGER(UINT32_MAX),
                               INTEGER(INT64_MIN + 1),
                               cootrt_scalar_argument(NULL, cootrt_complex(2.25, 0)),
                               cootrt_scalar_argument(NULL, cootrt_complex(3, 4)),
                               cootrt_struct_argument(NULL, &all, sizeof all),
                               ARRAY(cootrt_host_array(found, COOTRT_I64, SHAPE(7))))));
    assert_memory_equal(
        found, ((int64_t[]){255, -32768, UINT32_MAX, INT64_MIN + 1, 9, 43, all.large + 34}),
        sizeof found);
}

/* The second line of the kernel reads what its first wrote only if the two arrays are one. */
static void arrays_may_be_absent_of_structs_or_the_same(void **state)
{
    const cootrt_kernel *add = plain_kernel("add_bundles");
    const bundle extra[] = {{.small = {10}}, {.small = {20}}};
    float values[2][2][2] = {{{1, 0}, {2, 0}}};
    cootrt_array both = cootrt_host_array(values, COOTRT_C64, SHAPE(2, 2));
    cootrt_argument first = ARRAY(cootrt_selected(both, 0, 0)),
                    second = ARRAY(cootrt_selected(both, 0, 1));
    OK(cootrt_launch(context, add, SHAPE(2),
                     ARGUMENTS(INTEGER(2),
                               ARRAY(cootrt_host_input(extra, COOTRT_U8, SHAPE(sizeof extra))),
                               first, second)));
    OK(cootrt_launch(context, add, SHAPE(2),
                     ARGUMENTS(INTEGER(2), ARRAY(cootrt_none()), first, first)));
    assert_memory_equal(values, ((float[]){101, 101, 102, 102, 11, 1, 22, 2}), sizeof values);
}

static void the_corners_of_the_language_are_the_same_everywhere(void **state)
{
    const int64_t hashed = (int64_t)(12345 * UINT64_C(0x9E3779B97F4A7C15) >> 11);
    int64_t found[8] = {0};
    OK(cootrt_launch(context, plain_kernel("corners"), SHAPE(1),
                     ARGUMENTS(REAL(-1), ARRAY(cootrt_host_array(found, COOTRT_I64, SHAPE(8))))));
    assert_memory_equal(found, ((int64_t[]){hashed, hashed, 2, -4, 1, 64, 16, 8}), sizeof found);
}

int test_kernels(void)
{
    const struct CMUnitTest kernels[] = {
        cmocka_unit_test(a_section_stops_at_its_bound),
        cmocka_unit_test(a_kernel_sees_any_view_in_c_order),
        cmocka_unit_test(groups_reduce_in_shared_memory_with_arguments_by_name),
        cmocka_unit_test(private_values_outlive_barriers_in_a_tiled_product),
        cmocka_unit_test(maths_works_in_the_precision_of_its_arguments),
        cmocka_unit_test(threads_know_their_places_in_three_dimensions),
        cmocka_unit_test(more_groups_than_16_bits_count_are_launched),
        cmocka_unit_test(atomic_adds_of_32_bits_lose_nothing),
        cmocka_unit_test(atomic_adds_of_64_bits_lose_nothing),
        cmocka_unit_test(the_corners_of_the_language_are_the_same_everywhere),
        cmocka_unit_test(values_of_each_type_arrive),
        cmocka_unit_test(arrays_may_be_absent_of_structs_or_the_same),
    };
    return cmocka_run_group_tests(kernels, NULL, destroy_programs);
}
