#include "core/operand.h"

#include "core/buffer.h"
#include "core/error.h"

static cootrt_status locate_on_host(operand *o)
{
    /* A complex number is aligned like its parts. */
    size_t alignment = cootrt_dtype_size(o->view.dtype) / (dtype_is_complex(o->view.dtype) ? 2 : 1);
    o->memory = (cootrt_memory){o->view.host, o->view.offset};
    if (view_count(&o->view) == 0)
        return COOTRT_OK;
    if (!o->view.host)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s has a NULL data pointer", o->name);
    if (((uintptr_t)o->view.host + (uintptr_t)o->view.offset) % alignment)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is not aligned to %zu bytes", o->name, alignment);
    return COOTRT_OK;
}

static cootrt_status locate_in_buffer(operand *o)
{
    buffer b;
    if (!buffer_pin(o->view.buffer, &b))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s has been freed", o->name);
    int64_t offset = o->view.offset, low, high;
    view_span(&o->view, &low, &high);
    if (high > low && (offset + low < 0 || offset + high > b.bytes ||
                       offset % (int64_t)cootrt_dtype_size(o->view.dtype))) {
        buffer_unpin(o->view.buffer);
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "%s spans bytes %lld to %lld: it leaves its buffer of %lld, or is misaligned",
                    o->name, (long long)(offset + low), (long long)(offset + high),
                    (long long)b.bytes);
    }
    o->memory = memory_at(b.memory, offset);
    o->device = b.device;
    return COOTRT_OK;
}

static cootrt_status bind(operand *o)
{
    const char *problem = view_problem(&o->view);
    if (!problem && o->use & USE_WRITE && o->view.flags & COOTRT_ARRAY_READ_ONLY)
        problem = "is read-only";
    if (!problem && o->use & USE_WRITE && view_may_repeat(&o->view))
        problem = "is an output, so each stride must step over the shorter ones, or it may overlap "
                  "itself";
    if (problem)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s %s", o->name, problem);
    o->device = NULL;
    return o->view.buffer ? locate_in_buffer(o) : locate_on_host(o);
}

cootrt_status operands_bind(int count, operand *operands)
{
    for (int i = 0; i < count; i++) {
        cootrt_status status = bind(&operands[i]);
        if (status != COOTRT_OK) {
            operands_release(i, operands);
            return status;
        }
    }
    return COOTRT_OK;
}

void operands_release(int count, const operand *operands)
{
    for (int i = 0; i < count; i++)
        if (operands[i].view.buffer)
            buffer_unpin(operands[i].view.buffer);
}

/* The bytes from a's first element to b's; false if they are in separate memories. */
static bool distance(const operand *a, const operand *b, int64_t *bytes)
{
    *bytes = b->memory.offset - a->memory.offset;
    if (!operand_on_host(a) || !operand_on_host(b))
        return a->view.buffer == b->view.buffer;
    *bytes += (int64_t)((uintptr_t)b->memory.handle - (uintptr_t)a->memory.handle);
    return true;
}

bool operands_coincide(const operand *a, const operand *b)
{
    int64_t bytes;
    return distance(a, b, &bytes) && bytes == 0;
}

bool operands_identical(const operand *a, const operand *b)
{
    return operands_coincide(a, b) && view_same_shape(&a->view, &b->view) &&
           view_same_layout(&a->view, &b->view);
}

cootrt_status operands_check_disjoint(const operand *a, const operand *b)
{
    int64_t bytes;
    if (distance(a, b, &bytes) && view_overlaps(&a->view, &b->view, bytes))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s overlaps %s", b->name, a->name);
    return COOTRT_OK;
}

cootrt_status operand_check_device(const operand *o, const cootrt_context *context)
{
    if (!o->device || o->device == context->device)
        return device_check_dtype(context->device, o->name, o->view.dtype);
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "%s is on %s but the context is %s; move it with cootrt_copy", o->name,
                o->device->info.id, context->device->info.id);
}
