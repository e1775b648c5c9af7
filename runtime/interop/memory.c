#include "interop/memory.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/inherited.h"
#include "core/sized.h"

#include <stdlib.h>

static cootrt_status check_foreign(const operand *o, cootrt_memory first, int64_t bytes)
{
    const device *d = o->device;
    TRY(operand_check_start(o));
    if (operand_on_host(o))
        return COOTRT_OK;
    TRY(device_check_dtype(d, o->name, o->view.dtype));
    if (!d->table->check_memory)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "%s cannot work on memory of the caller's",
                    d->info.id);
    if (bytes == 0 || d->table->check_memory(d->handle, first, bytes, o->view.flags) == COOTRT_OK)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s cannot be used on %s: %s", o->name, d->info.id,
                cootrt_last_error());
}

cootrt_status memory_wrap(cootrt_context *context, const cootrt_wrap_desc *desc, bool on_host,
                          cootrt_array view, cootrt_array *array)
{
    if (!context || !array)
        return FAIL_NULL(context ? "array" : "context");
    TRY(device_check_usable(context->device));
    view.offset = desc->offset;
    view.flags = desc->flags;
    if (view_problem(&view))
        return FAIL(COOTRT_ERROR_ARGUMENT, "the array %s", view_problem(&view));
    int64_t low, high;
    view_span(&view, &low, &high);
    const operand given = {.name = "the array",
                           .view = view,
                           .memory = {desc->handle, desc->offset},
                           .device = on_host ? NULL : context->device};
    cootrt_memory first = memory_at(given.memory, low);
    TRY(check_foreign(&given, first, high - low));

    pool_block *b = malloc(sizeof *b);
    if (!b)
        return FAIL_HOST_MEMORY();
    view.host = on_host && first.handle ? (char *)first.handle + first.offset : NULL;
    view.offset = -low;
    *b = (pool_block){.device = context->device,
                      .kind = BLOCK_FOREIGN,
                      .memory = first,
                      .host = view.host,
                      .release = desc->release,
                      .user = desc->user};
    cootrt_status status = buffer_add((buffer){b, high - low}, &view.buffer);
    if (status == COOTRT_OK)
        *array = view;
    else
        free(b);
    return status;
}

static cootrt_status wrap(cootrt_context *context, const cootrt_wrap_desc *given,
                          cootrt_dtype dtype, int ndim, const int64_t *shape, cootrt_array *array)
{
    cootrt_wrap_desc desc;
    TRY(sized_read("desc", given, SIZE_THROUGH(cootrt_wrap_desc, reserved), &desc, sizeof desc));
    if (desc.flags & ~(uint32_t)COOTRT_ARRAY_READ_ONLY || desc.reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "flags is 0x%x and reserved is %u; expected COOTRT_ARRAY_READ_ONLY or 0, and 0",
                    desc.flags, desc.reserved);
    return memory_wrap(context, &desc, false, view_strided(dtype, ndim, shape, desc.strides),
                       array);
}

cootrt_status cootrt_wrap(cootrt_context *context, const cootrt_wrap_desc *desc, cootrt_dtype dtype,
                          int ndim, const int64_t *shape, cootrt_array *array)
{
    return PUBLIC_CALL(__func__, wrap(context, desc, dtype, ndim, shape, array));
}

void memory_lend(const operand *o)
{
    if (!o->block)
        return;
    pool_settle(o->block);
    o->block->lent = true;
}

static cootrt_status lend(cootrt_array array, void **handle, int64_t *offset)
{
    operand o = {.name = "array", .view = array};
    if (!handle || !offset)
        return FAIL_NULL(handle ? "offset" : "handle");
    TRY(operands_bind(1, &o));
    memory_lend(&o);
    *handle = o.memory.handle;
    *offset = o.memory.offset;
    operands_release(1, &o);
    return COOTRT_OK;
}

cootrt_status cootrt_array_native(cootrt_array array, void **handle, int64_t *offset)
{
    return PUBLIC_CALL(__func__, lend(array, handle, offset));
}
