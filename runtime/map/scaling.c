/* The routines of cootrt/blas.h that work element by element. */
#include "core/error.h"
#include "map/map.h"
#include "map/vectors.h"

#include <cootrt/blas.h>

/* Its operands are the inputs, and then the output. */
typedef struct {
    int inputs;
    cootrt_scalar alpha, beta;
    converted a, b; /* the two, in the arrays' dtype */
} call;

static cootrt_status check(const operand *operands, void *user)
{
    call *c = user;
    TRY(call_check_floating(c->inputs + 1, operands));
    for (int i = 0; i < c->inputs; i++)
        TRY(call_check_broadcast(&operands[i], &operands[c->inputs]));
    TRY(scalar_as("alpha", c->alpha, operands->view.dtype, &c->a));
    return scalar_as("beta", c->beta, operands->view.dtype, &c->b);
}

/* Whether a factor is zero as the array's dtype holds it. It rounds, so it needs the gate. */
static bool vanishes(cootrt_scalar factor, int32_t dtype)
{
    return rounded_to(dtype, factor.re) == 0 && rounded_to(dtype, factor.im) == 0;
}

static cootrt_status queue_scal(cootrt_context *context, const operand *x, void *user)
{
    const call *c = user;
    if (vanishes(c->alpha, x->view.dtype))
        return map_fill(context, (converted){.f64 = {0, 0}}, x);
    if (scalar_equals(c->alpha, 1))
        return COOTRT_OK;
    return vectors_queue(context, c->alpha,
                         &(map_job){.operation = OP_MULTIPLY, .y = x, .a = c->a});
}

static cootrt_status scal(cootrt_context *context, cootrt_scalar alpha, cootrt_array x)
{
    operand both = MAP_OPERAND(x, USE_WRITE | (vanishes(alpha, x.dtype) ? 0 : USE_READ));
    call c = {.alpha = alpha, .beta = cootrt_real(0)};
    return call_run(context, 1, &both, check, queue_scal, &c);
}

cootrt_status cootrt_scal(cootrt_context *context, cootrt_scalar alpha, cootrt_array x)
{
    return PUBLIC_CALL(__func__, scal(context, alpha, x));
}

/* Staging leaves the term of a zero factor where it is. */
#define TERM(factor, array)                                                                        \
    MAP_OPERAND(array, USE_IN_PLACE | (vanishes(factor, (array).dtype) ? 0 : USE_READ))

static cootrt_status queue_axpy(cootrt_context *context, const operand *operands, void *user)
{
    const call *c = user;
    const map_job job = {.operation = OP_AXPY, .x = &operands[0], .y = &operands[1], .a = c->a};
    if (vanishes(c->alpha, job.x->view.dtype))
        return COOTRT_OK;
    return vectors_queue(context, c->alpha, &job);
}

static cootrt_status axpy(cootrt_context *context, cootrt_scalar alpha, cootrt_array x,
                          cootrt_array y)
{
    operand operands[] = {TERM(alpha, x), MAP_OPERAND(y, USE_READ | USE_WRITE)};
    call c = {.inputs = 1, .alpha = alpha, .beta = cootrt_real(0)};
    return call_run(context, 2, operands, check, queue_axpy, &c);
}

cootrt_status cootrt_axpy(cootrt_context *context, cootrt_scalar alpha, cootrt_array x,
                          cootrt_array y)
{
    return PUBLIC_CALL(__func__, axpy(context, alpha, x, y));
}

static cootrt_status queue_geam(cootrt_context *context, const operand *operands, void *user)
{
    const call *c = user;
    const operand *out = &operands[2];
    map_job job = {.x = vanishes(c->alpha, out->view.dtype) ? NULL : &operands[0],
                   .y = vanishes(c->beta, out->view.dtype) ? NULL : &operands[1]};
    if (!job.x && !job.y)
        return map_fill(context, (converted){.f64 = {0, 0}}, out);
    job.operation = job.x && job.y ? OP_AXPBY : OP_MULTIPLY;
    job.a = job.y && !job.x ? c->b : c->a; /* a lone term's factor stands for the other term */
    job.b = job.x && !job.y ? c->a : c->b;
    return map_queue(context, &job, out);
}

static cootrt_status geam(cootrt_context *context, cootrt_scalar alpha, cootrt_array a,
                          cootrt_scalar beta, cootrt_array b, cootrt_array c)
{
    operand operands[] = {TERM(alpha, a), TERM(beta, b), MAP_OUTPUT(c)};
    call sum = {.inputs = 2, .alpha = alpha, .beta = beta};
    return call_run(context, 3, operands, check, queue_geam, &sum);
}

cootrt_status cootrt_geam(cootrt_context *context, cootrt_scalar alpha, cootrt_array a,
                          cootrt_scalar beta, cootrt_array b, cootrt_array c)
{
    return PUBLIC_CALL(__func__, geam(context, alpha, a, beta, b, c));
}

/* [batch…, m] as [batch…, m, 1], or [batch…, n] as [batch…, 1, n]. */
static operand as_matrix(const operand *d, uint32_t flags)
{
    operand matrix = *d;
    matrix.view.shape[matrix.view.ndim] = 1;
    matrix.view.strides[matrix.view.ndim++] = 0;
    if (flags & COOTRT_RIGHT)
        matrix.view = cootrt_transposed(matrix.view);
    return matrix;
}

static cootrt_status check_dgmm(const operand *operands, void *user)
{
    const uint32_t *flags = user;
    const cootrt_array *d = &operands[0].view, *a = &operands[1].view, *c = &operands[2].view;
    if (*flags & ~(uint32_t)COOTRT_RIGHT)
        return FAIL(COOTRT_ERROR_ARGUMENT, "flags is %u, but must be 0 or COOTRT_RIGHT", *flags);
    TRY(call_check_floating(3, operands));
    if (a->ndim < 2 || c->ndim < 2 || a->shape[a->ndim - 1] != c->shape[c->ndim - 1] ||
        a->shape[a->ndim - 2] != c->shape[c->ndim - 2])
        return FAIL(COOTRT_ERROR_SHAPE,
                    "a is %s and c is %s, but they must be matrices of one size",
                    view_shape_text(a).text, view_shape_text(c).text);
    TRY(call_check_broadcast(&operands[1], &operands[2]));

    cootrt_array diagonals = *c;
    diagonals.ndim--;
    diagonals.shape[c->ndim - 2] = c->shape[c->ndim - (*flags ? 1 : 2)];
    if (d->ndim < 1 || d->shape[d->ndim - 1] != diagonals.shape[c->ndim - 2] ||
        cootrt_broadcast(*d, diagonals.ndim, diagonals.shape).fault)
        return FAIL(COOTRT_ERROR_SHAPE, "d is %s, but the %s of c, which is %s, need %s",
                    view_shape_text(d).text, *flags ? "columns" : "rows", view_shape_text(c).text,
                    view_shape_text(&diagonals).text);
    return COOTRT_OK;
}

static cootrt_status queue_dgmm(cootrt_context *context, const operand *operands, void *flags)
{
    const operand d = as_matrix(operands, *(uint32_t *)flags);
    return map_queue(context, &(map_job){.operation = OP_MULTIPLY, .x = &d, .y = &operands[1]},
                     &operands[2]);
}

cootrt_status cootrt_dgmm(cootrt_context *context, uint32_t flags, cootrt_array d, cootrt_array a,
                          cootrt_array c)
{
    operand operands[] = {MAP_OPERAND(d, USE_READ), MAP_INPUT(a), MAP_OUTPUT(c)};
    return PUBLIC_CALL(__func__, call_run(context, 3, operands, check_dgmm, queue_dgmm, &flags));
}
