/* Has the selected device compile all that the library embeds, and the suite's own kernels. It
 * looks at no result, so a driver that runs nothing will do. */
#include "conformance/sources.h"

#include <stdio.h>

cootrt_context *context;
cootrt_device_info device = {.struct_size = sizeof device};

static const cootrt_dtype reals[] = {COOTRT_F32, COOTRT_F64}, pairs[] = {COOTRT_C64, COOTRT_C128};

static cootrt_array allocated(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array array;
    OK(cootrt_alloc(context, dtype, ndim, shape, &array));
    return array;
}

/* Five fields take the tensor cores, and a coarse grid every pass. */
static void harmonics_compile(cootrt_sht *plan, int wide)
{
    const cootrt_array none = cootrt_none();
    const cootrt_sht_options robert = {.struct_size = sizeof robert,
                                       .flags = COOTRT_SHT_ROBERT_FORM};
    cootrt_array grids = allocated(reals[wide], SHAPE(2, 5, 9, 60));
    cootrt_array q = allocated(pairs[wide], SHAPE(5, cootrt_sht_count(plan)));
    cootrt_array grid = cootrt_selected(grids, 0, 0), other = cootrt_selected(grids, 0, 1);
    cootrt_array values = cootrt_selected(other, 1, 0);
    cootrt_array angles = cootrt_selected(cootrt_selected(grid, 0, 0), 0, 0);
    OK(cootrt_sht_analysis(context, plan, grid, q, NULL));
    OK(cootrt_sht_vector_analysis(context, plan, grid, other, q, none, &robert));
    OK(cootrt_sht_rotate(context, plan, 1, 1, 1, q, q));
    OK(cootrt_sht_laplacian(context, plan, 1, q, q));
    cootrt_sht_points_options points = {.struct_size = sizeof points};
    for (points.method = COOTRT_POINTS_SUMMED; points.method <= COOTRT_POINTS_INTERPOLATED;
         points.method++)
        OK(cootrt_sht_evaluate(context, plan, q, angles, angles, none, values, none, none, none,
                               &points));
    assert_false(cootrt_free(grids) || cootrt_free(q));
}

static void transforms_and_copies_compile(void **state)
{
    cootrt_sht *plan;
    OK(cootrt_sht_create(&(cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc),
                                            .lmax = 7,
                                            .grid = COOTRT_GRID_CLENSHAW_CURTIS,
                                            .nlat = 9,
                                            .nlon = 60},
                         &plan));
    for (int wide = 0; wide < 2; wide++) {
        harmonics_compile(plan, wide);
        cootrt_array x = allocated(reals[wide], SHAPE(9)), whole = allocated(COOTRT_I32, SHAPE(9));
        OK(cootrt_copy(context, whole, x));
        assert_false(cootrt_free(x) || cootrt_free(whole));
    }
    cootrt_sht_destroy(plan);
}

static void round_trip_compiles(cootrt_sht_desc desc, int wide, int fields)
{
    cootrt_sht *plan;
    desc.struct_size = sizeof desc;
    OK(cootrt_sht_create(&desc, &plan));
    cootrt_array grids = allocated(reals[wide], SHAPE(fields, desc.nlat, desc.nlon));
    cootrt_array q = allocated(pairs[wide], SHAPE(fields, cootrt_sht_count(plan)));
    OK(cootrt_sht_synthesis(context, plan, q, grids, NULL));
    OK(cootrt_sht_analysis(context, plan, grids, q, NULL));
    assert_false(cootrt_free(grids) || cootrt_free(q));
    cootrt_sht_destroy(plan);
}

/* A large grid gets a Fourier kernel of its own, and the widest Legendre kernels. At a high degree,
 * CUDA's for one field share a recurrence among three orders. */
static void shaped_kernels_compile(void **state)
{
    round_trip_compiles((cootrt_sht_desc){.lmax = 7, .nlat = 600, .nlon = 120}, true, 9);
    const cootrt_sht_desc high = {.lmax = 900, .orders = 20, .nlat = 901, .nlon = 60};
    for (int wide = 0; device.native_language == COOTRT_LANGUAGE_CUDA && wide < 2; wide++)
        round_trip_compiles(high, wide, 1);
}

static void formulas_compile(void **state)
{
    static const char *const formulas[] = {
        "z = sqrt(x) + exp(x) + log(x) + sin(x) + cos(x) + tan(x) + asin(x) + acos(x) + atan(x) + "
        "sinh(x) + cosh(x) + tanh(x) + asinh(x) + acosh(x) + atanh(x) + exp2(x) + expm1(x) + "
        "log2(x) + log10(x) + log1p(x) + cbrt(x) + erf(x) + erfc(x) + tgamma(x) + floor(x) + "
        "ceil(x) + trunc(x) + round(x) + abs(x) + arg(x) + pow(x, x) + atan2(x, x) + hypot(x, x) + "
        "fmod(x, x) + copysign(x, x) + fmin(x, x) + fmax(x, x)",
        "z = sqrt(z) + exp(z) + log(z) + sin(z) + cos(z) + pow(z, x) / conj(z) + abs(z) + arg(z)"};
    for (int wide = 0; wide < 2; wide++) {
        cootrt_array z = allocated(pairs[wide], SHAPE(9)), x = allocated(reals[wide], SHAPE(9));
        for (int i = 0; i < COUNT_OF(formulas); i++)
            OK(cootrt_elementwise(context, formulas[i], ARGUMENTS(ARRAY(z), ARRAY(x))));
        assert_false(cootrt_free(z) || cootrt_free(x));
    }
}

#define ONE cootrt_integer(1)

static void maps_compile(void **state)
{
    static const cootrt_unary_op families[] = {COOTRT_UNARY_NEGATE, COOTRT_UNARY_EXP,
                                               COOTRT_UNARY_SIN, COOTRT_UNARY_SINH};
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_U8; dtype++) {
        bool whole = dtype >= COOTRT_I32;
        cootrt_array x = allocated(dtype, SHAPE(9));
        for (int i = 0; i < (whole ? 1 : COUNT_OF(families)); i++)
            OK(cootrt_unary(context, families[i], x, x));
        OK(whole ? cootrt_random_integers(context, (cootrt_random_source){0}, 0, 2, x)
                 : cootrt_random_uniform(context, (cootrt_random_source){0}, 0, 1, x));
        OK(cootrt_free(x));
    }
}

static void reductions_compile(void **state)
{
    const cootrt_dtype dtypes[] = {COOTRT_F32, COOTRT_F64, COOTRT_I64};
    for (int i = 0; i < COUNT_OF(dtypes); i++) {
        cootrt_array x = allocated(dtypes[i], SHAPE(9)), out = allocated(dtypes[i], 0, NULL);
        OK(cootrt_sum(context, x, 0, out));
        OK(cootrt_max(context, x, 0, out));
        if (dtypes[i] == COOTRT_F32) {
            OK(cootrt_variance(context, x, 0, 0, out));
            OK(cootrt_nrm2(context, x, out));
            OK(cootrt_dot(context, x, x, out));
        }
        assert_false(cootrt_free(x) || cootrt_free(out));
    }
}

static void algebra_compiles(void **state)
{
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_C128; dtype++) {
        cootrt_array a = allocated(dtype, SHAPE(32, 32)), b = allocated(dtype, SHAPE(32, 32));
        cootrt_array x = cootrt_selected(a, 0, 0), y = cootrt_selected(b, 0, 0);
        cootrt_array offsets = allocated(COOTRT_I32, SHAPE(33)),
                     pivots = allocated(COOTRT_I64, SHAPE(32));
        cootrt_csr *sparse;
        OK(cootrt_gemm(context, ONE, a, a, ONE, b));
        OK(cootrt_gemv(context, ONE, a, x, ONE, y));
        OK(cootrt_trsm(context, COOTRT_LOWER, ONE, a, b));
        OK(cootrt_lu_solve(context, a, pivots, y, y));
        OK(cootrt_csr_create(context, 32, 32, offsets, cootrt_sliced(offsets, 0, 0, 32, 1), x,
                             &sparse));
        OK(cootrt_csrmv(context, 0, ONE, sparse, x, ONE, y));
        cootrt_csr_destroy(sparse);
        assert_false(cootrt_free(a) || cootrt_free(b) || cootrt_free(offsets) ||
                     cootrt_free(pivots));
    }
}

static void sparse_grids_compile(void **state)
{
    cootrt_basis_desc desc = {sizeof desc, COOTRT_BASIS_FOURIER, .count = 1, .points = &(double){0},
                              .dimensions = 1};
    cootrt_basis *basis;
    OK(cootrt_basis_create(&desc, &basis));
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_F64; dtype++) {
        cootrt_array x = allocated(dtype, SHAPE(1));
        OK(cootrt_basis_canonical(context, basis, x, x));
        OK(cootrt_free(x));
    }
    cootrt_basis_destroy(basis);
}

static void programs_compile(void **state)
{
    cootrt_program *native;
    cootrt_program_destroy(build(typed_source, "T=f32"));
    cootrt_program_destroy(build(typed_source, "T=f64"));
    cootrt_program_destroy(build(plain_source, "SIZE=2"));
    OK(try_build(native_source, "ADDED=float", device.native_language, &native));
    cootrt_program_destroy(native);
}

int main(void)
{
    if (cootrt_open(NULL, &context) || cootrt_context_describe(context, &device))
        return fprintf(stderr, "%s\n", cootrt_last_error()), 1;
    const struct CMUnitTest every_kernel[] = {cmocka_unit_test(transforms_and_copies_compile),
                                              cmocka_unit_test(shaped_kernels_compile),
                                              cmocka_unit_test(formulas_compile),
                                              cmocka_unit_test(maps_compile),
                                              cmocka_unit_test(reductions_compile),
                                              cmocka_unit_test(algebra_compiles),
                                              cmocka_unit_test(sparse_grids_compile),
                                              cmocka_unit_test(programs_compile)};
    int failures = cmocka_run_group_tests(every_kernel, NULL, NULL);
    cootrt_close(context);
    return failures;
}
