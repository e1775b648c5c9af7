#include "core/buffer.h"
#include "core/error.h"
#include "core/operand.h"

#include <cootrt/map.h>

static cootrt_status carry_over(cootrt_context *context, cootrt_array from, cootrt_array fresh)
{
    cootrt_array to = fresh;
    for (int axis = 0; axis < from.ndim; axis++) {
        int64_t shared = from.shape[axis] < to.shape[axis] ? from.shape[axis] : to.shape[axis];
        from.shape[axis] = to.shape[axis] = shared;
    }
    if (view_count(&to) < view_count(&fresh))
        TRY(cootrt_fill(context, cootrt_integer(0), fresh));
    return cootrt_copy(context, from, to);
}

static cootrt_status replace(cootrt_context *context, const operand *old, cootrt_array view,
                             cootrt_array *array)
{
    if (old->device)
        TRY(operand_check_device(old, context));
    if (!operand_is_queued(old, context->device))
        return FAIL(COOTRT_ERROR_ARGUMENT, "array is no buffer of %s, but %s",
                    cootrt_context_id(context),
                    old->block && old->block->kind == BLOCK_PINNED ? "pinned for another device"
                                                                   : "host memory");
    if (!view.fault && view.ndim != old->view.ndim)
        return FAIL(COOTRT_ERROR_SHAPE, "array is %s, so the new shape needs %d axes, not %d",
                    view_shape_text(&old->view).text, old->view.ndim, view.ndim);
    cootrt_array fresh;
    TRY(buffer_alloc(context, old->block->kind == BLOCK_PINNED ? BLOCK_PINNED : BLOCK_DEVICE, view,
                     &fresh));
    cootrt_status status = carry_over(context, old->view, fresh);
    cootrt_free(status == COOTRT_OK ? old->view : fresh);
    if (status == COOTRT_OK)
        *array = fresh;
    return status;
}

static cootrt_status resize(cootrt_context *context, int ndim, const int64_t *shape,
                            cootrt_array *array)
{
    if (!context || !array)
        return FAIL_NULL(context ? "array" : "context");
    operand old = {.name = "array", .use = USE_READ, .view = *array};
    TRY(operands_bind(1, &old));
    cootrt_status status = replace(context, &old, view_dense(array->dtype, ndim, shape), array);
    operands_release(1, &old);
    return status;
}

cootrt_status cootrt_resize(cootrt_context *context, int ndim, const int64_t *shape,
                            cootrt_array *array)
{
    return PUBLIC_CALL(__func__, resize(context, ndim, shape, array));
}
