/* The calls of reduce.h. */
#include "array/call.h"
#include "core/error.h"
#include "reduce/engine.h"

static cootrt_status check_axis(const cootrt_array *x, int *axis)
{
    if (*axis == COOTRT_ALL_AXES)
        return COOTRT_OK;
    if (*axis < -x->ndim || *axis >= x->ndim)
        return FAIL(COOTRT_ERROR_ARGUMENT, "axis is %d, but x has %d %s", *axis, x->ndim,
                    x->ndim == 1 ? "axis" : "axes");
    *axis += *axis < 0 ? x->ndim : 0;
    return COOTRT_OK;
}

static cootrt_status check_shape(const cootrt_array *x, int axis, const cootrt_array *out)
{
    if (axis == COOTRT_ALL_AXES)
        return out->ndim == 0 ? COOTRT_OK
                              : FAIL(COOTRT_ERROR_SHAPE,
                                     "out is %s, but must have no axes for COOTRT_ALL_AXES",
                                     view_shape_text(out).text);
    bool fits = out->ndim == x->ndim - 1;
    for (int i = 0; fits && i < out->ndim; i++)
        fits = out->shape[i] == x->shape[i + (i >= axis)];
    return fits ? COOTRT_OK
                : FAIL(COOTRT_ERROR_SHAPE, "out is %s, but must be x's %s without axis %d",
                       view_shape_text(out).text, view_shape_text(x).text, axis);
}

/* The dtypes that an output may have, as a set of bits. */
static unsigned output_dtypes(const reduction *r, int32_t x)
{
    if (r->operation == REDUCE_EXTREME)
        return 1U << (r->wants_index ? COOTRT_I64 : x);
    bool stays_complex = dtype_is_complex(x) && r->operation == REDUCE_SUM;
    unsigned dtypes = 1U << (stays_complex ? COOTRT_C128 : COOTRT_F64);
    if (!dtype_is_wide(x))
        dtypes |= 1U << (stays_complex ? COOTRT_C64 : COOTRT_F32);
    if (!dtype_is_floating(x) && !r->averages)
        dtypes |= 1U << COOTRT_I64;
    return dtypes;
}

static cootrt_status check_dtypes(const reduction *r, int32_t x, int32_t out)
{
    if (r->operation == REDUCE_EXTREME && dtype_is_complex(x))
        return FAIL(COOTRT_ERROR_ARGUMENT, "x is %s, but complex numbers have no order",
                    cootrt_dtype_name(x));
    unsigned dtypes = output_dtypes(r, x);
    if (dtypes >> out & 1)
        return COOTRT_OK;
    char names[32] = "";
    for (int dtype = COOTRT_F32; dtype <= COOTRT_U8; dtype++)
        if (dtypes >> dtype & 1)
            text_append(names, sizeof names, "%s%s", *names ? " or " : "",
                        cootrt_dtype_name(dtype));
    return FAIL(COOTRT_ERROR_ARGUMENT, "out is %s, but must be %s for an x of %s",
                cootrt_dtype_name(out), names, cootrt_dtype_name(x));
}

static cootrt_status check(const operand *operands, void *user)
{
    reduction *r = user;
    const cootrt_array *x = &operands[0].view, *out = &operands[1].view;
    if (r->ddof < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "ddof is %lld, but must not be negative",
                    (long long)r->ddof);
    TRY(check_axis(x, &r->axis));
    TRY(check_dtypes(r, x->dtype, out->dtype));
    TRY(check_shape(x, r->axis, out));
    if (r->operation == REDUCE_EXTREME && view_count(x) == 0 && view_count(out) > 0)
        return FAIL(COOTRT_ERROR_SHAPE, "x is %s, so there is no element to choose",
                    view_shape_text(x).text);
    return COOTRT_OK;
}

/* Gives each element of x the mean that it is part of. */
static cootrt_status find_means(cootrt_context *context, int axis, const operand *x,
                                const operand *out, operand *means)
{
    cootrt_dtype dtype = !dtype_is_complex(x->view.dtype) ? out->view.dtype
                         : dtype_is_wide(out->view.dtype) ? COOTRT_C128
                                                          : COOTRT_C64;
    operand found;
    TRY(staging_array(context, dtype, out->view.ndim, out->view.shape, &found));
    const reduction mean = {.operation = REDUCE_SUM, .axis = axis, .averages = true};
    *means = found;
    means->view.ndim = x->view.ndim;
    for (int i = 0; i < x->view.ndim; i++) {
        bool reduced = axis == COOTRT_ALL_AXES || i == axis;
        means->view.shape[i] = x->view.shape[i];
        means->view.strides[i] = reduced ? 0 : found.view.strides[i - (i > axis)];
    }
    return reduction_run(context, &mean, x, x, &found);
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    const reduction *r = user;
    const operand *x = &operands[0], *out = &operands[1];
    if (r->operation != REDUCE_SPREAD)
        return reduction_run(context, r, x, x, out);
    operand means;
    TRY(find_means(context, r->axis, x, out, &means));
    return reduction_run(context, r, x, &means, out);
}

static cootrt_status reduce(cootrt_context *context, reduction r, const cootrt_array *x,
                            const cootrt_array *out)
{
    operand operands[] = {{.name = "x", .use = USE_READ | USE_CONJUGATE, .view = *x},
                          {.name = "out", .use = USE_WRITE, .view = *out}};
    return call_run(context, LENGTH(operands), operands, check, work, &r);
}

cootrt_status cootrt_sum(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {.operation = REDUCE_SUM, .axis = axis};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_mean(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {.operation = REDUCE_SUM, .axis = axis, .averages = true};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_variance(cootrt_context *context, cootrt_array x, int axis, int64_t ddof,
                              cootrt_array out)
{
    reduction r = {.operation = REDUCE_SPREAD, .axis = axis, .averages = true, .ddof = ddof};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_min(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {.operation = REDUCE_EXTREME, .axis = axis, .wants_least = true};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_max(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {.operation = REDUCE_EXTREME, .axis = axis};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_argmin(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {
        .operation = REDUCE_EXTREME, .axis = axis, .wants_least = true, .wants_index = true};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}

cootrt_status cootrt_argmax(cootrt_context *context, cootrt_array x, int axis, cootrt_array out)
{
    reduction r = {.operation = REDUCE_EXTREME, .axis = axis, .wants_index = true};
    return PUBLIC_CALL(__func__, reduce(context, r, &x, &out));
}
