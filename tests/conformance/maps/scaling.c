/* cootrt_scal, cootrt_axpy, cootrt_geam and cootrt_dgmm, on digits, so that results are exact. */
#include "conformance/maps/maps.h"

#include <stdlib.h>

static uint64_t seed = 44;

static cootrt_scalar factor(cootrt_dtype dtype, double re, double im)
{
    return cootrt_complex(re, is_complex(dtype) ? im : 0);
}

static double complex value_of(cootrt_scalar s)
{
    return complex_of(s.re, s.im);
}

/* What the host's copy has now. */
static double complex *values_of(const placed *p)
{
    double complex *values = test_malloc((size_t)(p->count + 1) * sizeof *values);
    for (int64_t i = 0; i < p->count; i++)
        values[i] = element(p, i);
    return values;
}

static void check_scal_and_axpy(placed x, placed y)
{
    cootrt_scalar alpha = factor(y.view.dtype, 2, -1), beta = factor(y.view.dtype, -3, 2);
    double complex *before = values_of(&y);
    OK(cootrt_scal(context, beta, y.view));
    OK(cootrt_axpy(context, alpha, x.view, y.view));
    OK(cootrt_axpy(context, cootrt_integer(1), y.view, y.view));
    placed_download(&y);
    for (int64_t i = 0; i < y.count; i++)
        expect_element(&y, i,
                       2 * (value_of(alpha) * element_at(&x, &y, i) + value_of(beta) * before[i]));
    test_free(before);
    placed_destroy(&x);
    placed_destroy(&y);
}

static void scal_and_axpy_take_any_shape_and_layout(void **state)
{
    const int64_t shape[] = {3, 1, 21, 0};
    FOR_EACH (dtype, COOTRT_F32, COOTRT_C128)
        for (int ndim = 0; ndim <= 4; ndim++) {
            placed x = digits_create(&seed, dtype, ndim - ndim / 3, shape + ndim / 3);
            check_scal_and_axpy(x, digits_create(&seed, dtype, ndim, shape));
        }
}

/* A matrix whose elements are one run with that step. */
static placed run_create(cootrt_dtype dtype, int64_t step, bool conjugated)
{
    int64_t count = 7 * 43, length = count * llabs(step);
    placed p = placed_dense(dtype, 1, &length);
    p.view = cootrt_sliced(p.view, 0, step < 0 ? length - 1 : 0, count, step);
    p.view = cootrt_reshaped(conjugated ? cootrt_conjugated(p.view) : p.view, SHAPE(7, 43));
    p.count = count;
    for (int64_t i = 0; i < count; i++)
        placed_set(&p, i, random_below(&seed, 10), (double)(i % 10));
    placed_upload(&p);
    return p;
}

/* These are what an accelerator is offered, and their nearest neighbours. */
static void scal_and_axpy_take_even_runs_conjugated_or_not(void **state)
{
    const int steps[][2] = {{1, 1}, {3, 2}, {-1, 2}};
    FOR_EACH (dtype, COOTRT_F32, COOTRT_C128)
        for (int k = 0; k < COUNT_OF(steps) * (is_complex(dtype) ? 4 : 1); k++) {
            placed x = run_create(dtype, steps[k % 3][0], k / 3 & 1);
            check_scal_and_axpy(x, run_create(dtype, steps[k % 3][1], k / 3 & 2));
        }
}

static void a_run_that_spans_more_than_32_bits_count_is_split(void **state)
{
    cootrt_array all;
    const int64_t step = (INT64_C(1) << 29) + 1, length = 4 * step + 1;
    NEEDS_LARGE();
    cootrt_status status = cootrt_alloc(context, COOTRT_F32, 1, &length, &all);
    SKIP_UNLESS(status != COOTRT_ERROR_MEMORY, "cannot allocate 8 GB");
    OK(status);
    float values[] = {1, 2, 3, 4, 5};
    cootrt_array host = cootrt_host_array(values, COOTRT_F32, SHAPE(5));
    cootrt_array y = cootrt_sliced(all, 0, 0, 5, step); /* it touches only five pages */
    OK(cootrt_copy(context, host, y));
    OK(cootrt_scal(context, cootrt_real(2), y));
    OK(cootrt_axpy(context, cootrt_real(10), host, y));
    OK(cootrt_copy(context, y, host));
    assert_memory_equal(values, ((float[]){12, 24, 36, 48, 60}), sizeof values);
    OK(cootrt_free(all));
}

static void geam_adds_any_views_also_in_place(void **state)
{
    FOR_EACH (dtype, COOTRT_F32, COOTRT_C128)
        for (int place = 0; place < 3; place++) {
            cootrt_scalar alpha = factor(dtype, 2, 3), beta = factor(dtype, -1, 1);
            placed arrays[3];
            for (int i = 0; i < 3; i++)
                arrays[i] = digits_create(&seed, dtype, SHAPE(i == 0 && place ? 1 : 2, 9, 13));
            placed *c = &arrays[place];
            double complex *a = values_of(&arrays[0]), *b = values_of(&arrays[1]);
            OK(cootrt_geam(context, alpha, arrays[0].view, beta, arrays[1].view, c->view));
            placed_download(c);
            for (int64_t i = 0; i < c->count; i++)
                expect_element(c, i,
                               value_of(alpha) * a[i % arrays[0].count] + value_of(beta) * b[i]);
            for (int i = 0; i < 3; i++)
                placed_destroy(&arrays[i]);
            test_free(a);
            test_free(b);
        }
}

static void a_term_with_a_zero_factor_is_not_read(void **state)
{
    const cootrt_scalar zero = cootrt_real(0), two = cootrt_real(2), three = cootrt_real(3);
    FOR_EACH (dtype, COOTRT_F32, COOTRT_C128) {
        placed x = digits_create(&seed, dtype, SHAPE(9)),
               junk = digits_create(&seed, dtype, SHAPE(9)),
               out = digits_create(&seed, dtype, SHAPE(4, 9));
        OK(cootrt_fill(context, factor(dtype, NAN, NAN), junk.view));
        OK(cootrt_fill(context, factor(dtype, NAN, NAN), out.view));
        OK(cootrt_scal(context, zero, cootrt_selected(out.view, 0, 0)));
        OK(cootrt_geam(context, zero, junk.view, zero, junk.view, cootrt_selected(out.view, 0, 1)));
        OK(cootrt_geam(context, two, x.view, zero, junk.view, cootrt_selected(out.view, 0, 2)));
        OK(cootrt_geam(context, zero, junk.view, three, x.view, cootrt_selected(out.view, 0, 3)));
        OK(cootrt_axpy(context, zero, junk.view, out.view));
        placed_download(&out);
        for (int64_t i = 0; i < out.count; i++)
            expect_element(&out, i, (double[]){0, 0, 2, 3}[i / 9] * element(&x, i % 9));
        placed_destroy(&x);
        placed_destroy(&junk);
        placed_destroy(&out);
    }
}

static void a_product_is_rounded_before_it_is_added_to(void **state)
{
    FOR_EACH (dtype, COOTRT_F32, COOTRT_F64) {
        placed x = placed_dense(dtype, SHAPE(100));
        placed_fill(&x, &seed, 1, 2);
        OK(cootrt_geam(context, cootrt_real(0.1), x.view, cootrt_real(-0.1), x.view, x.view));
        placed_download(&x);
        for (int i = 0; i < x.count; i++)
            expect_element(&x, i, 0);
        placed_destroy(&x);
    }
}

static void dgmm_scales_rows_or_columns_of_a_batch(void **state)
{
    FOR_EACH (dtype, COOTRT_F32, COOTRT_C128)
        for (int k = 0; k < 8; k++) {
            int right = k & 1, batched = k >> 1 & 1, in_place = k >> 2;
            int64_t m = 5, n = dtype % 2 ? 5 : 38, diagonals[] = {2, right ? n : m};
            placed d = digits_create(&seed, dtype, 1 + batched, diagonals + !batched);
            placed c = digits_create(&seed, dtype, SHAPE(2, m, n)),
                   other = digits_create(&seed, dtype, SHAPE(m, n)), *a = in_place ? &c : &other;
            double complex *before = values_of(a);
            OK(cootrt_dgmm(context, right ? COOTRT_RIGHT : 0, d.view, a->view, c.view));
            placed_download(&c);
            for (int64_t i = 0; i < c.count; i++) {
                int64_t at = batched * (i / (m * n)) * diagonals[1] + (right ? i % n : i / n % m);
                expect_element(&c, i, element(&d, at) * before[i % a->count]);
            }
            test_free(before);
            placed_destroy(&d);
            placed_destroy(&c);
            placed_destroy(&other);
        }
}

static void a_wrong_scaling_is_refused_and_changes_nothing(void **state)
{
    float values[] = {1, 2, 3, 4, 5, 6}, others[6] = {0};
    cootrt_array c = cootrt_host_array(values, COOTRT_F32, SHAPE(2, 3)),
                 a = cootrt_host_array(others, COOTRT_F32, SHAPE(2, 3)),
                 d = cootrt_selected(a, 0, 0), square = cootrt_sliced(c, 1, 0, 2, 1),
                 whole = cootrt_host_array(values, COOTRT_I32, SHAPE(2, 3));
    cootrt_scalar two = cootrt_real(2);
    const cootrt_status argument = COOTRT_ERROR_ARGUMENT, shape = COOTRT_ERROR_SHAPE;
    REFUSED(cootrt_scal(context, two, whole), argument, "cootrt_scal: x is i32, but must be f32");
    REFUSED(cootrt_scal(context, cootrt_complex(0, 1), c), argument, "alpha must be f32");
    REFUSED(cootrt_axpy(context, two, a, whole), argument, "x is f32 but y is i32");
    REFUSED(cootrt_axpy(context, two, cootrt_transposed(a), c), shape,
            "x is 3x2, which cannot be broadcast to y, which is 2x3");
    REFUSED(cootrt_geam(context, two, a, (cootrt_scalar){0}, a, c), argument,
            "beta is a scalar that is not initialised");
    cootrt_scalar later_scalar = two;
    cootrt_array later_array = c;
    later_scalar.reserved = 1;
    later_array.flags = 64;
    REFUSED(cootrt_scal(context, later_scalar, c), argument, "alpha is a scalar that is not");
    REFUSED(cootrt_scal(context, two, later_array), argument, "x has flags that this release");
    REFUSED(cootrt_geam(context, two, cootrt_transposed(square), two, square, square), argument,
            "c overlaps a");
    REFUSED(cootrt_dgmm(context, COOTRT_LOWER, d, a, c), argument, "must be 0 or COOTRT_RIGHT");
    REFUSED(cootrt_dgmm(context, 0, d, a, c), shape,
            "d is 3, but the rows of c, which is 2x3, need 2");
    REFUSED(cootrt_dgmm(context, 0, cootrt_sliced(d, 0, 0, 1, 1), a, c), shape, "d is 1, but");
    REFUSED(cootrt_dgmm(context, COOTRT_RIGHT, a, a, c), shape, "d is 2x3, but the columns");
    REFUSED(cootrt_dgmm(context, COOTRT_RIGHT, d, d, c), shape, "a is 3 and c is 2x3");
    REFUSED(cootrt_dgmm(context, COOTRT_RIGHT, cootrt_selected(c, 0, 0), a, c), argument,
            "c overlaps d");
    assert_memory_equal(values, ((float[]){1, 2, 3, 4, 5, 6}), sizeof values);
}

int test_map_scaling(void)
{
    const struct CMUnitTest scaling[] = {
        cmocka_unit_test(scal_and_axpy_take_any_shape_and_layout),
        cmocka_unit_test(scal_and_axpy_take_even_runs_conjugated_or_not),
        cmocka_unit_test(a_run_that_spans_more_than_32_bits_count_is_split),
        cmocka_unit_test(geam_adds_any_views_also_in_place),
        cmocka_unit_test(a_term_with_a_zero_factor_is_not_read),
        cmocka_unit_test(a_product_is_rounded_before_it_is_added_to),
        cmocka_unit_test(dgmm_scales_rows_or_columns_of_a_batch),
        cmocka_unit_test(a_wrong_scaling_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(scaling, NULL, NULL);
}
