/* The reductions of blas.h. No accelerator is asked, so that their accuracy, their rules for NaN
 * and their repeatability are the same on every device. */
#include "array/call.h"
#include "core/error.h"
#include "reduce/engine.h"

#include <cootrt/blas.h>
#include <string.h>

/* The operands are its inputs, and then the result. */
typedef struct {
    int operation, inputs;
} vector_call;

/* An input with the result's axes before its own last. */
static cootrt_array batched(const cootrt_array *input, const cootrt_array *result)
{
    int64_t shape[COOTRT_MAX_AXES + 1];
    memcpy(shape, result->shape, sizeof result->shape);
    shape[result->ndim] = input->shape[input->ndim - 1];
    return cootrt_broadcast(*input, result->ndim + 1, shape);
}

static cootrt_status check_vectors(const operand *input, const operand *result)
{
    if (input->view.ndim == 0)
        return FAIL(COOTRT_ERROR_SHAPE, "%s has no axes, but must be a vector", input->name);
    if (batched(&input->view, &result->view).fault)
        return FAIL(COOTRT_ERROR_SHAPE,
                    "%s is %s, whose batch cannot be broadcast to result, which is %s", input->name,
                    view_shape_text(&input->view).text, view_shape_text(&result->view).text);
    return COOTRT_OK;
}

static cootrt_status check(const operand *operands, void *user)
{
    const vector_call *call = user;
    const operand *result = &operands[call->inputs];
    const cootrt_array *x = &operands->view, *y = &operands[call->inputs - 1].view;
    TRY(call_check_floating(call->inputs, operands));
    int32_t dtype = call->operation == REDUCE_DOT    ? x->dtype
                    : call->operation == REDUCE_PEAK ? COOTRT_I64
                                                     : (int32_t)dtype_of_parts(x->dtype);
    if (result->view.dtype != dtype)
        return FAIL(COOTRT_ERROR_ARGUMENT, "result is %s, but must be %s for an x of %s",
                    cootrt_dtype_name(result->view.dtype), cootrt_dtype_name(dtype),
                    cootrt_dtype_name(x->dtype));
    for (const operand *input = operands; input < result; input++)
        TRY(check_vectors(input, result));
    if (x->shape[x->ndim - 1] != y->shape[y->ndim - 1])
        return FAIL(COOTRT_ERROR_SHAPE, "x is %s but y is %s", view_shape_text(x).text,
                    view_shape_text(y).text);
    return COOTRT_OK;
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    const vector_call *call = user;
    const operand *result = &operands[call->inputs];
    operand inputs[2];
    for (int i = 0; i < call->inputs; i++)
        inputs[i] = operand_viewed(&operands[i], batched(&operands[i].view, &result->view));
    const reduction r = {.operation = call->operation,
                         .axis = result->view.ndim,
                         .wants_index = call->operation == REDUCE_PEAK};
    return reduction_run(context, &r, inputs, &inputs[call->inputs - 1], result);
}

cootrt_status cootrt_dot(cootrt_context *context, cootrt_array x, cootrt_array y,
                         cootrt_array result)
{
    operand operands[] = {{.name = "x", .use = USE_READ | USE_CONJUGATE, .view = x},
                          {.name = "y", .use = USE_READ | USE_CONJUGATE, .view = y},
                          {.name = "result", .use = USE_WRITE, .view = result}};
    vector_call call = {REDUCE_DOT, 2};
    return PUBLIC_CALL(__func__, call_run(context, LENGTH(operands), operands, check, work, &call));
}

static cootrt_status measure(cootrt_context *context, int operation, const cootrt_array *x,
                             const cootrt_array *result)
{
    operand operands[] = {{.name = "x", .use = USE_READ | USE_CONJUGATE, .view = *x},
                          {.name = "result", .use = USE_WRITE, .view = *result}};
    vector_call call = {operation, 1};
    return call_run(context, LENGTH(operands), operands, check, work, &call);
}

cootrt_status cootrt_nrm2(cootrt_context *context, cootrt_array x, cootrt_array result)
{
    return PUBLIC_CALL(__func__, measure(context, REDUCE_NORM, &x, &result));
}

cootrt_status cootrt_asum(cootrt_context *context, cootrt_array x, cootrt_array result)
{
    return PUBLIC_CALL(__func__, measure(context, REDUCE_MAGNITUDE, &x, &result));
}

cootrt_status cootrt_iamax(cootrt_context *context, cootrt_array x, cootrt_array result)
{
    return PUBLIC_CALL(__func__, measure(context, REDUCE_PEAK, &x, &result));
}
