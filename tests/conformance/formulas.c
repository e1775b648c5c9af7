/* cootrt_elementwise, against the same expressions in C. */
#include "conformance/placed.h"
#include "conformance/sources.h"

#include <complex.h>
#include <math.h>
#include <stdio.h>

static uint64_t seed = 9;

static cootrt_dtype widest_real(void)
{
    return has_f64() ? COOTRT_F64 : COOTRT_F32;
}

static double epsilon(int dtype)
{
    return is_wide(dtype) ? 0x1p-52 : 0x1p-23;
}

static void arrays_of_any_layout_are_broadcast(void **state)
{
    need_a_compiler();
    for (int trial = 0; trial < 8; trial++) {
        cootrt_dtype dtype = trial % 2 ? widest_real() : COOTRT_F32;
        int64_t rows = trial < 6 ? 5 : 70, columns = trial < 6 ? 7 : 130;
        placed out = placed_create(&seed, trial % 3, dtype, SHAPE(2, rows, columns));
        placed x = placed_create(&seed, trial % 4, dtype, SHAPE(rows, 1));
        placed y = placed_create(&seed, trial % 5, dtype, SHAPE(2, rows, columns));
        placed_fill(&x, &seed, -1, 1);
        placed_fill(&y, &seed, -3, 3);
        OK(cootrt_elementwise(context, "out = a * x + sin(y)",
                              ARGUMENTS(ARRAY(out.view), REAL(1.5), ARRAY(x.view), ARRAY(y.view))));
        placed_download(&out);
        for (int64_t i = 0; i < out.count; i++) {
            double expected = 1.5 * placed_real(&x, i / columns % rows) + sin(placed_real(&y, i));
            AT_MOST(fabs(placed_real(&out, i) - expected), 8 * epsilon(dtype));
        }
        placed_destroy(&out);
        placed_destroy(&x);
        placed_destroy(&y);
    }
}

static void a_long_row_is_evaluated_to_its_end(void **state)
{
    need_a_compiler();
    placed x = placed_create(&seed, true, COOTRT_F32, SHAPE(2, 9000)),
           y = placed_dense(COOTRT_F32, SHAPE(2, 9000));
    placed_fill(&x, &seed, -1, 1);
    OK(cootrt_copy(context, x.view, y.view));
    OK(cootrt_elementwise(context, "y += x", ARGUMENTS(ARRAY(y.view), ARRAY(x.view))));
    placed_download(&y);
    for (int64_t i = 0; i < y.count; i++)
        assert_true(placed_real(&y, i) == 2 * placed_real(&x, i));
    placed_destroy(&x);
    placed_destroy(&y);
}

static double complex element(const placed *p, int64_t i)
{
    double re, im;
    placed_get(p, i, &re, &im);
    return re + im * I;
}

typedef double complex reference(int which, double complex x, double complex y);

/* Element i takes expression i of the formula, so that one kernel tries them all. */
static void check_each(const char *formula, int count, reference *expected, cootrt_dtype dtype,
                       double low)
{
    placed out = placed_create(&seed, true, dtype, SHAPE(20, count)),
           which = placed_dense(COOTRT_U8, SHAPE(count));
    placed x = placed_create(&seed, true, dtype, SHAPE(20, 1)),
           y = placed_dense(dtype, SHAPE(20, 1));
    out.view = cootrt_conjugated(out.view);
    y.view = cootrt_conjugated(y.view);
    placed_fill(&x, &seed, low, 0.9);
    placed_fill(&y, &seed, low, 0.9);
    for (int i = 0; i < count; i++)
        placed_set(&which, i, i, 0);
    placed_upload(&which);
    OK(cootrt_elementwise(
        context, formula,
        ARGUMENTS(ARRAY(out.view), ARRAY(which.view), ARRAY(x.view), ARRAY(y.view))));
    placed_download(&out);
    for (int i = 0; i < out.count; i++) {
        double complex exact = expected(i % count, element(&x, i / count), element(&y, i / count));
        if (!(cabs(element(&out, i) - exact) <= 32 * epsilon(dtype) * (1 + cabs(exact))))
            fail_msg("expression %d is %g%+gi, not %g%+gi", i % count, creal(element(&out, i)),
                     cimag(element(&out, i)), creal(exact), cimag(exact));
    }
    placed_destroy(&out);
    placed_destroy(&which);
    placed_destroy(&x);
    placed_destroy(&y);
}

/* Each of these reads the same in a formula and in C. */
// clang-format off
#define OPERATORS(X) \
    X(0, x - y - 2 * -x / y / 3) X(1, x < y || (x >= .5 && !(y > 6e-1))) X(2, x <= y ? +x : y) \
    X(3, (x == y) + (x != y) * 2) X(4, sqrt(x) + cbrt(y)) X(5, exp(x) + exp2(y) + expm1(x)) \
    X(6, log(x) + log2(y) + log10(x) + log1p(y)) X(7, sin(x) + cos(y) + tan(x)) \
    X(8, asin(x) + acos(y) + atan(x)) X(9, pow(x, y) + atan2(x, y) + hypot(x, 2))
#define FUNCTIONS(X) \
    X(0, sinh(x) + cosh(y) + tanh(x)) X(1, asinh(x) + acosh(1 + y) + atanh(x)) \
    X(2, erf(x) + erfc(y) + tgamma(x)) X(3, floor(-8 * x) + 10 * ceil(8 * y)) \
    X(4, trunc(-8 * x) + 10 * round(8 * y)) X(5, fmod(-4 * x, y) + fabs(-y)) \
    X(6, copysign(x, -y) + fmin(x, y) - 2 * fmax(x, y))
// clang-format on
#define AS_TEXT(i, expression) " which == " #i " ? (" #expression ") :"
#define AS_VALUE(i, expression) (expression),

static double complex operators(int which, double complex first, double complex second)
{
    double x = creal(first), y = creal(second);
    return (double[]){OPERATORS(AS_VALUE)}[which];
}

static double complex functions(int which, double complex first, double complex second)
{
    double x = creal(first), y = creal(second);
    return (double[]){FUNCTIONS(AS_VALUE) fmin(x, y) - 2 * fmax(x, y) + x + acos(-1)}[which];
}

static void operators_and_functions_mean_what_they_do_in_c(void **state)
{
    need_a_compiler();
    for (int wide = 0; wide <= has_f64(); wide++) {
        cootrt_dtype dtype = wide ? COOTRT_F64 : COOTRT_F32;
        check_each("out =" OPERATORS(AS_TEXT) " 0", 10, operators, dtype, 0.1);
        check_each("out =" FUNCTIONS(AS_TEXT) " min(x, y) - 2 * max(x, y) + abs(-x) + arg(-y)", 8,
                   functions, dtype, 0.1);
    }
}

static double complex complex_functions(int which, double complex x, double complex y)
{
    const double complex all[] = {-x * y + 2 - conj(y),
                                  x / y,
                                  csqrt(x),
                                  cexp(x) + clog(y),
                                  csin(x) - ccos(y),
                                  cpow(x, y),
                                  cabs(x) + carg(y) * I,
                                  creal(x) * cimag(y) + 1};
    return all[which];
}

static void complex_numbers_match_the_c_library(void **state)
{
    need_a_compiler();
    for (int wide = 0; wide <= has_f64(); wide++)
        check_each("out = i == 0 ? -x * y + 2 - conj(y) : i == 1 ? x / y : i == 2 ? sqrt(x) :"
                   "i == 3 ? exp(x) + log(y) : i == 4 ? sin(x) - cos(y) : i == 5 ? pow(x, y) :"
                   "i == 6 ? complex(abs(x), arg(y)) : real(x) * imag(y) + (x != y) + (x == y) * 2 "
                   "+ isnan(x)",
                   8, complex_functions, wide ? COOTRT_C128 : COOTRT_C64, -0.9);
}

static void integers_are_exact_and_outputs_saturate(void **state)
{
    need_a_compiler();
    const int64_t large = (INT64_C(1) << 60) + 1;
    int64_t wide[] = {large, -5, INT64_MAX};
    uint8_t bytes[3];
    cootrt_array w = cootrt_host_array(wide, COOTRT_I64, SHAPE(3)),
                 b = cootrt_host_array(bytes, COOTRT_U8, SHAPE(3));
    OK(cootrt_elementwise(context, "w += min(abs(w), 010) * k", ARGUMENTS(ARRAY(w), INTEGER(2))));
    assert_memory_equal(wide, ((int64_t[]){large + 20, 5, INT64_MIN + 19}), sizeof wide);

    cootrt_array x = cootrt_host_input((float[]){1, 0, 1.75F}, COOTRT_F32, SHAPE(3));
    cootrt_array n = cootrt_host_input((int32_t[]){0, 0, 2}, COOTRT_I32, SHAPE(3));
    OK(cootrt_elementwise(context, "b = x * (7 / n);", ARGUMENTS(ARRAY(b), ARRAY(x), ARRAY(n))));
    assert_memory_equal(bytes, ((uint8_t[]){255, 0, 6}), sizeof bytes);
}

static void an_output_may_be_exactly_an_input(void **state)
{
    need_a_compiler();
    placed y = placed_create(&seed, true, COOTRT_C64, SHAPE(5000));
    for (int i = 0; i < 5000; i++)
        placed_set(&y, i, i, 1);
    placed_upload(&y);
    OK(cootrt_elementwise(context, "y -= a * x",
                          ARGUMENTS(cootrt_array_argument("x", cootrt_conjugated(y.view)),
                                    cootrt_scalar_argument("a", cootrt_complex(0, 2)),
                                    cootrt_array_argument("y", y.view))));
    placed_download(&y);
    for (int i = 0; i < 5000; i++)
        assert_true(element(&y, i) == i - 2 + (1 - 2 * i) * I);
    placed_destroy(&y);
}

static void a_wrong_formula_is_refused_and_changes_nothing(void **state)
{
    float values[] = {1, 2, 3, 4};
    cootrt_array all = cootrt_host_array(values, COOTRT_F32, SHAPE(4)),
                 half = cootrt_sliced(all, 0, 0, 2, 1);
    cootrt_argument y = ARRAY(half), z = cootrt_scalar_argument(NULL, cootrt_complex(1, 1));
    const char *const cases[][2] = {
        {"y = 2 +", "at character 8 of \"y = 2 +\": expected a name, a number or a ("},
        {"y + z", "expected = after the output's name"},
        {"y = z ^ 2", "pow(x, y)"},
        {"y = (z", "expected an operator or a )"},
        {"y = sinn(z)", "at character 5 of \"y = sinn(z)\": there is no such function"},
        {"y = pow(z)", "expected two arguments"},
        {"y = 1,5 * z", "at character 6"},
        {"y = 0x10 * z", "no decimal number"},
        {"y = a * z", "the formula takes 3 arguments (y, a, z), but is given 2"},
        {"y = z", "the value is complex, but y is f32"},
        {"y = z < 1", "< does not take complex numbers"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        REFUSED(cootrt_elementwise(context, cases[i][0], ARGUMENTS(y, z)), COOTRT_ERROR_ARGUMENT,
                cases[i][1]);
    REFUSED(cootrt_elementwise(context, "y = x", ARGUMENTS(z, y)), COOTRT_ERROR_ARGUMENT,
            "y must be an array, but is a scalar");
    REFUSED(cootrt_elementwise(context, "y = x", ARGUMENTS(y, ARRAY(all))), COOTRT_ERROR_SHAPE,
            "x is 4, which cannot be broadcast to y, which is 2");
    REFUSED(cootrt_elementwise(context, "y = x", ARGUMENTS(y, ARRAY(cootrt_selected(all, 0, 1)))),
            COOTRT_ERROR_ARGUMENT, "y overlaps x");
    OK(cootrt_elementwise(context, "y = 0", ARGUMENTS(ARRAY(cootrt_sliced(all, 0, 0, 0, 1)))));
    assert_memory_equal(values, ((float[]){1, 2, 3, 4}), sizeof values);
}

static void a_product_is_rounded_before_it_is_added_to(void **state)
{
    need_a_compiler();
    placed x = placed_dense(COOTRT_F32, SHAPE(100)), out = placed_dense(COOTRT_F32, SHAPE(100));
    placed_fill(&x, &seed, 1, 2);
    OK(cootrt_elementwise(context, "out = x * x - y * y",
                          ARGUMENTS(ARRAY(out.view), ARRAY(x.view), ARRAY(x.view))));
    placed_download(&out);
    for (int i = 0; i < out.count; i++)
        assert_true(placed_real(&out, i) == 0);
    placed_destroy(&x);
    placed_destroy(&out);
}

/* A device keeps 128 programs, and work may still be queued for the one that it drops. */
void more_formulas_than_a_device_keeps_are_evaluated(void **state)
{
    need_a_compiler();
    placed total = placed_dense(COOTRT_I32, SHAPE(1000));
    OK(cootrt_elementwise(context, "total = 0", ARGUMENTS(ARRAY(total.view))));
    for (int i = 0; i < 140; i++) {
        char text[32];
        snprintf(text, sizeof text, "total += %d", i % 135);
        OK(cootrt_elementwise(context, text, ARGUMENTS(ARRAY(total.view))));
    }
    placed_download(&total);
    for (int i = 0; i < total.count; i++)
        assert_int_equal(placed_real(&total, i), 134 * 135 / 2 + 4 * 5 / 2);
    placed_destroy(&total);
}

int test_formulas(void)
{
    const struct CMUnitTest formulas[] = {
        cmocka_unit_test(arrays_of_any_layout_are_broadcast),
        cmocka_unit_test(a_long_row_is_evaluated_to_its_end),
        cmocka_unit_test(operators_and_functions_mean_what_they_do_in_c),
        cmocka_unit_test(complex_numbers_match_the_c_library),
        cmocka_unit_test(integers_are_exact_and_outputs_saturate),
        cmocka_unit_test(a_product_is_rounded_before_it_is_added_to),
        cmocka_unit_test(an_output_may_be_exactly_an_input),
        cmocka_unit_test(a_wrong_formula_is_refused_and_changes_nothing),
    };
    return cmocka_run_group_tests(formulas, NULL, NULL);
}
