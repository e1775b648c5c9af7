/* The public products: the checks of their arguments, and how each is a sparse times a dense
 * matrix. */
#include "array/call.h"
#include "core/error.h"
#include "sparse/matrix.h"
#include "sparse/multiply.h"

typedef struct {
    cootrt_context *context;
    uint32_t flags;
    cootrt_scalar alpha, beta;
    cootrt_csr *a;
    int ndim; /* of the dense operands */
} request;

/* The last operand is the output, which a beta of zero leaves unread. */
static cootrt_status run(request *r, int count, operand *operands, call_check *check,
                         staged_work *work)
{
    operands[count - 1].use = scalar_equals(r->beta, 0) ? USE_WRITE : USE_WRITE | USE_READ;
    return call_run(r->context, count, operands, check, work, r);
}

static cootrt_status check_scalars(const request *r, int32_t dtype)
{
    converted unused;
    TRY(scalar_as("alpha", r->alpha, dtype, &unused));
    return scalar_as("beta", r->beta, dtype, &unused);
}

static cootrt_status check_axes(const operand *o, int ndim)
{
    if (o->view.ndim == ndim)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE, "%s is %s, but must have %s", o->name,
                view_shape_text(&o->view).text, ndim == 1 ? "one axis" : "two axes");
}

/* A vector becomes one column. */
static operand as_matrix(const operand *o)
{
    operand matrix = *o;
    if (o->view.ndim == 1) {
        matrix.view.ndim = 2;
        matrix.view.shape[1] = matrix.view.strides[1] = 1;
    }
    return matrix;
}

static cootrt_status check_product(const operand *operands, void *user)
{
    const request *r = user;
    const operand *b = &operands[0], *c = &operands[1];
    if (r->flags & ~(uint32_t)(COOTRT_CSR_TRANSPOSED | COOTRT_CSR_CONJUGATED))
        return FAIL(COOTRT_ERROR_ARGUMENT, "flags has unknown bits: 0x%x", r->flags);
    for (const operand *o = b; o <= c; o++) {
        TRY(csr_check(r->context, r->a, o));
        TRY(check_axes(o, r->ndim));
    }
    TRY(check_scalars(r, c->view.dtype));

    const bool transposed = r->flags & COOTRT_CSR_TRANSPOSED;
    const int64_t shape[] = {r->a->plain.pattern.rows, r->a->plain.pattern.columns};
    const int64_t m = shape[transposed], k = shape[!transposed];
    if (b->view.shape[0] == k && c->view.shape[0] == m &&
        (r->ndim == 1 || b->view.shape[1] == c->view.shape[1]))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE, "a%s is %lldx%lld, but %s is %s and %s is %s",
                transposed ? " transposed" : "", (long long)m, (long long)k, b->name,
                view_shape_text(&b->view).text, c->name, view_shape_text(&c->view).text);
}

static cootrt_status run_product(cootrt_context *context, const operand *operands, void *user)
{
    const request *r = user;
    multiplication m = {.conjugating = r->flags & COOTRT_CSR_CONJUGATED &&
                                       dtype_is_complex(operands->view.dtype),
                        .alpha = r->alpha,
                        .beta = r->beta,
                        .b = as_matrix(&operands[0]),
                        .c = as_matrix(&operands[1])};
    TRY(csr_use(context, r->a, r->flags & COOTRT_CSR_TRANSPOSED, &m.a));
    return sparse_multiply(context, &m);
}

cootrt_status cootrt_csrmv(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                           cootrt_csr *a, cootrt_array x, cootrt_scalar beta, cootrt_array y)
{
    operand bound[] = {{.name = "x", .use = USE_READ, .view = x}, {.name = "y", .view = y}};
    request r = {context, flags, alpha, beta, a, 1};
    return PUBLIC_CALL(__func__, run(&r, 2, bound, check_product, run_product));
}

cootrt_status cootrt_csrmm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                           cootrt_csr *a, cootrt_array b, cootrt_scalar beta, cootrt_array c)
{
    operand bound[] = {{.name = "b", .use = USE_READ, .view = b}, {.name = "c", .view = c}};
    request r = {context, flags, alpha, beta, a, 2};
    return PUBLIC_CALL(__func__, run(&r, 2, bound, check_product, run_product));
}

static cootrt_status check_gemvi(const operand *operands, void *user)
{
    const operand *values = &operands[1], *a = &operands[2], *y = &operands[3];
    TRY(import_check_entries(operands));
    TRY(call_check_alike(3, values));
    TRY(check_axes(a, 2));
    TRY(check_axes(y, 1));
    if (a->view.shape[0] != y->view.shape[0])
        return FAIL(COOTRT_ERROR_SHAPE, "a is %s but y is %s", view_shape_text(&a->view).text,
                    view_shape_text(&y->view).text);
    return check_scalars(user, y->view.dtype);
}

/* yᵀ = alpha xᵀ aᵀ + beta yᵀ, where xᵀ is a sparse matrix of one row. */
static cootrt_status run_gemvi(cootrt_context *context, const operand *operands, void *user)
{
    const request *r = user;
    compressed x;
    multiplication m = {&x, false, r->alpha, r->beta, operands[2], as_matrix(&operands[3])};
    m.b.view = cootrt_transposed(m.b.view);
    m.c.view = cootrt_transposed(m.c.view);
    cootrt_status status =
        compressed_import(context, m.b.view.shape[0], NULL, &operands[0], &operands[1], &x);
    if (status == COOTRT_OK)
        status = sparse_multiply(context, &m);
    compressed_release(&x);
    return status;
}

cootrt_status cootrt_gemvi(cootrt_context *context, cootrt_scalar alpha, cootrt_array a,
                           cootrt_array indices, cootrt_array values, cootrt_scalar beta,
                           cootrt_array y)
{
    operand bound[] = {{.name = "indices", .use = USE_READ, .view = indices},
                       {.name = "values", .use = USE_READ | USE_CONJUGATE, .view = values},
                       {.name = "a", .use = USE_READ, .view = a},
                       {.name = "y", .view = y}};
    request r = {.context = context, .alpha = alpha, .beta = beta};
    return PUBLIC_CALL(__func__, run(&r, 4, bound, check_gemvi, run_gemvi));
}
