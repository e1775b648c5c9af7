/* Arrays that are made from no other: constant, the identity, and evenly spaced. */
#include "map/map.h"
#include "map/sequences.h"

#include <cootrt/map.h>
#include <math.h>

typedef struct {
    cootrt_scalar given;
    converted value;
} constant;

static cootrt_status check_fill(const operand *out, void *user)
{
    constant *c = user;
    return scalar_as("value", c->given, out->view.dtype, &c->value);
}

static cootrt_status queue_fill(cootrt_context *context, const operand *out, void *user)
{
    return map_fill(context, ((constant *)user)->value, out);
}

cootrt_status cootrt_fill(cootrt_context *context, cootrt_scalar value, cootrt_array out)
{
    operand output = MAP_OUTPUT(out);
    constant c = {.given = value};
    return PUBLIC_CALL(__func__, call_run(context, 1, &output, check_fill, queue_fill, &c));
}

static cootrt_status check_identity(const operand *out, void *one)
{
    if (out->view.ndim < 2)
        return FAIL(COOTRT_ERROR_SHAPE, "out is %s, but must have at least two axes",
                    view_shape_text(&out->view).text);
    return check_fill(out, one);
}

static cootrt_status queue_identity(cootrt_context *context, const operand *out, void *one)
{
    operand diagonal = *out;
    cootrt_array *v = &diagonal.view;
    v->ndim--;
    v->shape[v->ndim - 1] = MIN(v->shape[v->ndim - 1], v->shape[v->ndim]);
    v->strides[v->ndim - 1] += v->strides[v->ndim];
    TRY(map_fill(context, (converted){.f64 = {0, 0}}, out));
    return queue_fill(context, &diagonal, one);
}

cootrt_status cootrt_identity(cootrt_context *context, cootrt_array out)
{
    operand output = MAP_OUTPUT(out);
    constant one = {.given = cootrt_integer(1)};
    return PUBLIC_CALL(__func__,
                       call_run(context, 1, &output, check_identity, queue_identity, &one));
}

static cootrt_status check_end(const char *name, cootrt_scalar end, int32_t dtype)
{
    converted value;
    TRY(scalar_as(name, end, dtype, &value));
    if (isfinite(rounded_to(dtype, end.re)) && isfinite(rounded_to(dtype, end.im)))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s has %g, which is not finite in %s", name,
                isfinite(rounded_to(dtype, end.re)) ? end.im : end.re, cootrt_dtype_name(dtype));
}

static cootrt_status check_linspace(const operand *out, void *user)
{
    const cootrt_scalar *ends = user;
    TRY(call_check_floating(1, out));
    if (out->view.ndim != 1)
        return FAIL(COOTRT_ERROR_SHAPE, "out is %s, but must have one axis",
                    view_shape_text(&out->view).text);
    TRY(check_end("start", ends[0], out->view.dtype));
    return check_end("stop", ends[1], out->view.dtype);
}

/* The real parts of out, or the imaginary ones. */
static cootrt_status space_parts(cootrt_context *context, const operand *out, int part,
                                 double start, double stop)
{
    int32_t dtype = dtype_of_parts(out->view.dtype);
    int64_t count = out->view.shape[0], gaps = MAX(1, count - 1);
    int64_t stride = out->view.strides[0] * (dtype == out->view.dtype ? 1 : 2);
    double spacing = isfinite(stop - start) ? (stop - start) / (double)gaps
                                            : stop / (double)gaps - start / (double)gaps;
    return LAUNCH(runner_for(context, count, FEW_FOR_FUNCTIONS), sequences_of(dtype), "linspace",
                  divide_up(count, SPACED_PER_GROUP), BY_VALUE(count), BY_VALUE(stride),
                  BY_REAL(start, dtype), BY_REAL(stop, dtype), BY_REAL(spacing, dtype),
                  BY_MEMORY(memory_at(out->memory, part * dtype_size(dtype))));
}

static cootrt_status queue_linspace(cootrt_context *context, const operand *out, void *user)
{
    const cootrt_scalar *ends = user;
    double sign = view_is_conjugated(&out->view) ? -1 : 1;
    if (dtype_is_complex(out->view.dtype))
        TRY(space_parts(context, out, 1, sign * ends[0].im, sign * ends[1].im));
    return space_parts(context, out, 0, ends[0].re, ends[1].re);
}

cootrt_status cootrt_linspace(cootrt_context *context, cootrt_scalar start, cootrt_scalar stop,
                              cootrt_array out)
{
    operand output = MAP_OUTPUT(out);
    cootrt_scalar ends[] = {start, stop};
    return PUBLIC_CALL(__func__,
                       call_run(context, 1, &output, check_linspace, queue_linspace, ends));
}
