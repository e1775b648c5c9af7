/* The scenarios of maps, reductions, linear algebra and sparse grids. A step that is tried again
 * must give the same, so on a device that computes none reads its own output. */
#include "trial.h"

#define ONE cootrt_integer(1)
#define ZERO cootrt_integer(0)

enum {
    SIZE = 20
};

static cootrt_array on_host(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    static double room[2 * SIZE * SIZE];
    return cootrt_host_array(room, dtype, ndim, shape);
}

static void maps(void)
{
    cootrt_array x = random_array(COOTRT_F64, SHAPE(3, 5)), y = new_array(COOTRT_F64, SHAPE(3, 5));
    cootrt_array z = on_host(COOTRT_F64, SHAPE(3, 5));
    STEP(cootrt_unary(held.context, COOTRT_UNARY_EXP, x, y));
    STEP(cootrt_binary(held.context, COOTRT_BINARY_POW, cootrt_selected(x, 0, 0), y, z));
    compare(z);
    STEP(cootrt_identity(held.context, y));
    STEP(cootrt_linspace(held.context, ZERO, ONE, cootrt_selected(y, 1, 2)));
    STEP(cootrt_geam(held.context, ONE, x, ONE, y, z));
    compare(z);
}

static void reductions(void)
{
    cootrt_array x = random_array(COOTRT_F64, SHAPE(3, 40000)),
                 rows = on_host(COOTRT_F64, SHAPE(3));
    cootrt_array place = new_array(COOTRT_I64, 0, NULL);
    STEP(cootrt_variance(held.context, x, 1, 1, rows));
    compare(rows);
    STEP(cootrt_nrm2(held.context, x, rows));
    compare(rows);
    STEP(cootrt_argmax(held.context, x, COOTRT_ALL_AXES, place));
    compare(place);
}

/* A matrix with gaps along both axes must be packed for a library. */
static void products(void)
{
    cootrt_array a = random_array(COOTRT_C128, SHAPE(2 * SIZE, 2 * SIZE));
    cootrt_array spread = cootrt_sliced(cootrt_sliced(a, 0, 0, SIZE, 2), 1, 0, SIZE, 2);
    cootrt_array c = on_host(COOTRT_C128, SHAPE(SIZE, SIZE));
    STEP(cootrt_gemm(held.context, ONE, spread, cootrt_conjugated(spread), ZERO, c));
    compare(c);
    STEP(cootrt_hemm(held.context, COOTRT_LOWER, ONE, spread, spread, ZERO, c));
    compare(c);
}

static void call_routines(cootrt_context *context, cootrt_dtype dtype)
{
    cootrt_array all = new_array(dtype, SHAPE(2, 2, SIZE, SIZE));
    cootrt_array inputs = cootrt_selected(all, 0, 0), outputs = cootrt_selected(all, 0, 1);
    cootrt_array a = cootrt_transposed(cootrt_selected(inputs, 0, 0));
    cootrt_array c = cootrt_transposed(cootrt_selected(outputs, 0, 0));
    cootrt_array x = cootrt_selected(a, 1, 0), y = cootrt_selected(c, 1, 0);
    STEP(cootrt_gemm(context, ONE, a, a, ONE, c));
    STEP(cootrt_gemm(context, ONE, cootrt_sliced(inputs, 2, 0, 1, 1),
                     cootrt_sliced(inputs, 1, 0, 1, 1), ONE, outputs));
    STEP(cootrt_ger(context, ONE, x, x, c));
    STEP(cootrt_ger(context, ONE, x, cootrt_conjugated(x), c));
    if (strcmp(backend, "opencl") == 0)
        return; /* the rest would be the portable kernels */
    STEP(cootrt_gemv(context, ONE, a, x, ONE, y));
    STEP(cootrt_symm(context, COOTRT_LOWER, ONE, a, a, ONE, c));
    STEP(cootrt_hemm(context, COOTRT_LOWER, ONE, a, a, ONE, c));
    STEP(cootrt_syrk(context, COOTRT_LOWER, ONE, a, ONE, c));
    STEP(cootrt_herk(context, COOTRT_LOWER, ONE, a, ONE, c));
    STEP(cootrt_trmm(context, COOTRT_LOWER, ONE, a, c));
    STEP(cootrt_trsm(context, COOTRT_LOWER, ONE, a, c));
}

static void routines(void)
{
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_C128; dtype++)
        call_routines(held.context, dtype);
}

/* Its last row is out of order, unless that would keep it from a library. */
static void create_matrix(cootrt_dtype dtype)
{
    const int32_t offsets[] = {0, 1, 2, 4}, columns[] = {0, 1, fake ? 0 : 2, fake ? 2 : 0};
    cootrt_array values = random_array(dtype, SHAPE(4));
    STEP((cootrt_csr_destroy(held.matrix), held.matrix = NULL, COOTRT_OK));
    STEP(cootrt_csr_create(held.context, 3, 3, cootrt_host_input(offsets, COOTRT_I32, SHAPE(4)),
                           cootrt_host_input(columns, COOTRT_I32, SHAPE(4)), values, &held.matrix));
}

static void multiply(cootrt_context *context, cootrt_dtype dtype)
{
    cootrt_array b = cootrt_transposed(random_array(dtype, SHAPE(2, 3)));
    cootrt_array c = cootrt_transposed(new_array(dtype, SHAPE(2, 3)));
    STEP(cootrt_csrmm(context, 0, ONE, held.matrix, b, ZERO, c));
    STEP(cootrt_csrmv(context, fake ? 0 : COOTRT_CSR_TRANSPOSED, ONE, held.matrix,
                      cootrt_selected(b, 1, 1 - !!fake), ZERO, cootrt_selected(c, 1, 0)));
    compare(c);
}

/* Only rocSPARSE has a function for each dtype. */
static void sparse_products(void)
{
    for (cootrt_dtype dtype = strcmp(backend, "hip") == 0 ? COOTRT_F32 : COOTRT_C128;
         dtype <= COOTRT_C128; dtype++) {
        create_matrix(dtype);
        multiply(held.context, dtype);
    }
}

static void sparse_conversions(void)
{
    const int64_t indices[] = {2, 0, 2};
    create_matrix(COOTRT_F64);
    cootrt_array dense = new_array(COOTRT_F64, SHAPE(3, 3)), y = on_host(COOTRT_F64, SHAPE(3));
    cootrt_array columns = new_array(COOTRT_I64, SHAPE(4)),
                 values = new_array(COOTRT_F64, SHAPE(4));
    STEP(cootrt_csr_to_dense(held.context, held.matrix, dense));
    STEP(cootrt_csr_export(held.context, held.matrix, on_host(COOTRT_I32, SHAPE(4)), columns,
                           values));
    compare(columns);
    STEP(cootrt_gemvi(held.context, ONE, dense, cootrt_host_input(indices, COOTRT_I64, SHAPE(3)),
                      cootrt_sliced(values, 0, 0, 3, 1), ZERO, y));
    compare(y);
}

static void solvers(void)
{
    cootrt_array a = random_array(COOTRT_F64, SHAPE(SIZE, SIZE));
    cootrt_array square = new_array(COOTRT_F64, SHAPE(SIZE, SIZE));
    cootrt_array b = cootrt_selected(a, 1, 0), x = new_array(COOTRT_F64, SHAPE(SIZE));
    cootrt_array factor = new_array(COOTRT_F64, SHAPE(SIZE, SIZE));
    STEP(cootrt_gemm(held.context, ONE, a, cootrt_transposed(a), ZERO, square));
    STEP(cootrt_cholesky(held.context, COOTRT_LOWER, square, factor));
    compare(cootrt_selected(factor, 1, 0));
    STEP(cootrt_solve(held.context, 0, a, b, x));
    compare(x);
    STEP(cootrt_least_squares(held.context, 0, cootrt_sliced(a, 1, 1, 4, 1), b,
                              cootrt_sliced(x, 0, 0, 4, 1)));
    compare(x);
}

/* The fake's handles come with other modes and another stream than the plugin wants. */
static void callers_handles(void)
{
    const cootrt_context_desc desc = {
        .struct_size = sizeof desc,
        .selector = selector,
        .flags = COOTRT_CONTEXT_TF32,
        .blas_handle = held.lent[0] = fake->lend(FAKE_HANDLE, FAILING_CARD),
        .sparse_handle = held.lent[1] = fake->lend(FAKE_HANDLE, FAILING_CARD),
        .solver_handle = held.lent[2] = fake->lend(FAKE_HANDLE, FAILING_CARD)};
    if (strcmp(backend, "opencl") == 0)
        return; /* it has none */
    CHECK(!cootrt_open_with(&desc, &held.guest));
    create_matrix(COOTRT_F32);
    multiply(held.guest, COOTRT_F32);
    cootrt_array a = new_array(COOTRT_F32, SHAPE(SIZE, SIZE));
    cootrt_array c = new_array(COOTRT_F32, SHAPE(SIZE, SIZE));
    STEP(cootrt_gemm(held.guest, ONE, a, a, ZERO, c));
    STEP(cootrt_cholesky(held.guest, COOTRT_LOWER, a, c));
}

static void evaluate_basis(cootrt_basis_desc desc)
{
    desc.struct_size = sizeof desc;
    desc.count = 3;
    desc.dimensions = 1;
    cootrt_array queries = random_array(COOTRT_F64, SHAPE(5, 1));
    cootrt_array coefficients =
        random_array(desc.family == COOTRT_BASIS_FOURIER ? COOTRT_C128 : COOTRT_F64, SHAPE(3, 2));
    cootrt_array values = on_host(COOTRT_F64, SHAPE(5, 2));
    STEP((cootrt_basis_destroy(held.basis), held.basis = NULL, COOTRT_OK));
    STEP(cootrt_basis_create(&desc, &held.basis));
    STEP(cootrt_basis_evaluate(held.context, held.basis, queries, coefficients, values, NULL));
    compare(values);
    if (desc.family != COOTRT_BASIS_LOCAL)
        return;
    STEP(cootrt_basis_csr(held.context, held.basis, queries, &held.matrix));
    STEP(cootrt_csrmm(held.context, 0, ONE, held.matrix, coefficients, ZERO, values));
    compare(values);
}

static void sparse_grids(void)
{
    static const double points[] = {0, -1, 1}, thirds[] = {0, 1 / 3.0, 2 / 3.0};
    evaluate_basis((cootrt_basis_desc){
        .family = COOTRT_BASIS_LOCAL, .order = 1, .rule = "localp", .points = points});
    evaluate_basis(
        (cootrt_basis_desc){.family = COOTRT_BASIS_WAVELET, .order = 1, .points = points});
    evaluate_basis((cootrt_basis_desc){.family = COOTRT_BASIS_FOURIER, .points = thirds});
    evaluate_basis((cootrt_basis_desc){
        .family = COOTRT_BASIS_SEQUENCE, .points = points, .levels = 3, .nodes = points});
    evaluate_basis((cootrt_basis_desc){.family = COOTRT_BASIS_GLOBAL,
                                       .rule = "clenshaw-curtis",
                                       .points = points,
                                       .levels = 2,
                                       .nodes = (const double[]){0, 0, -1, 1},
                                       .level_sizes = (const int32_t[]){1, 3},
                                       .monomials = 1,
                                       .degrees = (const int32_t[]){2}});
}

const scenario algebra_scenarios[] = {SCENARIO(maps, NEEDS_KERNELS),
                                      SCENARIO(reductions, NEEDS_KERNELS),
                                      SCENARIO(products, 0),
                                      SCENARIO(routines, NEEDS_DRIVER),
                                      SCENARIO(sparse_products, 0),
                                      SCENARIO(sparse_conversions, NEEDS_KERNELS),
                                      SCENARIO(solvers, 0),
                                      SCENARIO(callers_handles, NEEDS_DRIVER),
                                      SCENARIO(sparse_grids, NEEDS_KERNELS),
                                      {0}};
