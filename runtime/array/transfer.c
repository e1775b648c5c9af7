/* cootrt_copy: its checks, and the route between memories that the context cannot both reach. */
#include "array/staging.h"
#include "core/error.h"

static bool is_foreign(const cootrt_context *context, const operand *o)
{
    return !operand_on_host(o) && o->device != context->device;
}

static cootrt_status copy_on(cootrt_context *context, const operand *from, const operand *to)
{
    const operand both[] = {*from, *to};
    scratch_mark mark = staging_enter(context, 2, both);
    cootrt_status status = staging_copy(context, from, to);
    staging_leave(context, 2, both, mark);
    return status;
}

/* Copies on a context of another device, after all that is queued on that device. */
static cootrt_status copy_abroad(device *d, const operand *from, const operand *to)
{
    cootrt_context *visitor;
    TRY(device_finish(d));
    TRY(context_open_on(d, &visitor));
    cootrt_status status = copy_on(visitor, from, to);
    if (status == COOTRT_OK)
        status = context_sync(visitor);
    cootrt_close(visitor);
    return status;
}

/* For operands on at most one GPU. */
static cootrt_status copy_direct(cootrt_context *context, const operand *from, const operand *to)
{
    const operand *remote = operand_on_host(from) ? to : from;
    if (!is_foreign(context, remote))
        return copy_on(context, from, to);
    if (operand_is_queued(remote == from ? to : from, context->device))
        TRY(context_sync(context));
    return copy_abroad(remote->device, from, to);
}

static cootrt_status route(cootrt_context *context, const operand *from, const operand *to)
{
    if (operand_on_host(from) || operand_on_host(to) || from->device == to->device)
        return copy_direct(context, from, to);
    operand on_host;
    scratch_mark mark = scratch_begin(context);
    cootrt_status status = staging_alloc(NULL, from, &on_host);
    if (status == COOTRT_OK)
        status = copy_direct(context, from, &on_host);
    if (status == COOTRT_OK)
        status = copy_direct(context, &on_host, to);
    scratch_end(mark);
    return status;
}

static cootrt_status copy(cootrt_context *context, const operand *from, const operand *to)
{
    if (!view_same_shape(&from->view, &to->view))
        return FAIL(COOTRT_ERROR_SHAPE, "from is %s but to is %s",
                    view_shape_text(&from->view).text, view_shape_text(&to->view).text);
    if (dtype_is_complex(from->view.dtype) && !dtype_is_complex(to->view.dtype))
        return FAIL(COOTRT_ERROR_ARGUMENT, "from is %s but to is %s, which has no imaginary part",
                    cootrt_dtype_name(from->view.dtype), cootrt_dtype_name(to->view.dtype));
    if (from->device)
        TRY(device_check_dtype(from->device, from->name, from->view.dtype));
    if (to->device)
        TRY(device_check_dtype(to->device, to->name, to->view.dtype));
    if (view_count(&to->view) == 0)
        return COOTRT_OK;

    cootrt_array unconjugated = from->view;
    unconjugated.flags = to->view.flags;
    if (!operands_coincide(from, to) || !view_same_layout(&unconjugated, &to->view))
        TRY(operands_check_disjoint(from, to));
    else if (view_same_layout(&from->view, &to->view))
        return COOTRT_OK;
    return route(context, from, to);
}

static cootrt_status bind_and_copy(cootrt_context *context, operand bound[2])
{
    TRY(operands_bind(2, bound));
    cootrt_status status = copy(context, &bound[0], &bound[1]);
    operands_release(2, bound);
    return status;
}

cootrt_status cootrt_copy(cootrt_context *context, cootrt_array from, cootrt_array to)
{
    operand bound[] = {{.name = "from", .use = USE_READ, .view = from},
                       {.name = "to", .use = USE_WRITE, .view = to}};
    return PUBLIC_CALL(__func__, context ? bind_and_copy(context, bound) : FAIL_NULL("context"));
}
