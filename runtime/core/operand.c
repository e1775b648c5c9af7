#include "core/operand.h"

#include "core/buffer.h"
#include "core/error.h"
#include "core/inherited.h"

#include <string.h>

/* On the host a complex number is aligned like its parts; a GPU loads it at once. */
static size_t alignment_of(const operand *o)
{
    bool in_parts = operand_on_host(o) && dtype_is_complex(o->view.dtype);
    return (size_t)dtype_size(o->view.dtype) / (in_parts ? 2 : 1);
}

static bool has_address(const operand *o)
{
    return !o->device ||
           o->device->info.flags & (COOTRT_DEVICE_HOST_MEMORY | COOTRT_DEVICE_POINTERS);
}

uintptr_t operand_start(const operand *o)
{
    return (has_address(o) ? (uintptr_t)o->memory.handle : 0) + (uintptr_t)o->memory.offset;
}

cootrt_status operand_check_start(const operand *o)
{
    if (view_count(&o->view) == 0)
        return COOTRT_OK;
    if (!o->memory.handle)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s has a NULL data pointer", o->name);
    if (operand_start(o) & (alignment_of(o) - 1))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is not aligned to %zu bytes", o->name,
                    alignment_of(o));
    return COOTRT_OK;
}

static cootrt_status locate_in(buffer b, operand *o)
{
    TRY(device_check_usable(b.block->device));
    int64_t offset = o->view.offset, low, high;
    view_span(&o->view, &low, &high);
    if (high > low && (offset + low < 0 || offset + high > b.bytes))
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "%s spans bytes %lld to %lld: it leaves its buffer of %lld", o->name,
                    (long long)(offset + low), (long long)(offset + high), (long long)b.bytes);
    void *host = b.block->host;
    o->memory = memory_at(host ? (cootrt_memory){host, 0} : b.block->memory, offset);
    o->device = host ? NULL : b.block->device;
    o->block = b.block;
    return operand_check_start(o);
}

static cootrt_status locate_on_host(operand *o)
{
    o->memory = (cootrt_memory){o->view.host, o->view.offset};
    o->device = NULL;
    o->block = NULL;
    return operand_check_start(o);
}

static cootrt_status check_view(operand *o)
{
    if (o->use & USE_OPTIONAL && !operand_is_present(o) && !o->view.fault) {
        static const cootrt_array none = {
            .dtype = COOTRT_U8, .ndim = 1, .flags = COOTRT_ARRAY_ABSENT};
        o->view = none;
        return COOTRT_OK;
    }
    const char *problem = view_problem(&o->view);
    if (!problem && o->use & USE_WRITE && o->view.flags & COOTRT_ARRAY_READ_ONLY)
        problem = "is read-only";
    if (!problem && o->use & USE_WRITE && view_may_repeat(&o->view))
        problem = "is an output, so each stride must step over the shorter ones, or it may overlap "
                  "itself";
    return problem ? FAIL(COOTRT_ERROR_ARGUMENT, "%s %s", o->name, problem) : COOTRT_OK;
}

static const uint64_t *list_buffers(int count, const operand *operands, uint64_t *ids)
{
    ids[0] = 0; /* gcc wants it set even for no operands */
    for (int i = 0; i < count; i++)
        ids[i] = operands[i].view.buffer;
    return ids;
}

cootrt_status operands_bind(int count, operand *operands)
{
    for (int i = 0; i < count; i++)
        TRY(check_view(&operands[i]));
    uint64_t ids[MOST_OPERANDS];
    buffer found[MOST_OPERANDS];
    int pinned = buffers_pin(count, list_buffers(count, operands, ids), found);
    cootrt_status status = COOTRT_OK;
    for (int i = 0; i < count && status == COOTRT_OK; i++)
        status = i == pinned ? FAIL(COOTRT_ERROR_ARGUMENT, "%s has been freed", operands[i].name)
                 : ids[i]    ? locate_in(found[i], &operands[i])
                             : locate_on_host(&operands[i]);
    if (status != COOTRT_OK)
        buffers_unpin(pinned, ids);
    return status;
}

void operands_release(int count, const operand *operands)
{
    uint64_t ids[MOST_OPERANDS];
    buffers_unpin(count, list_buffers(count, operands, ids));
}

/* The bytes from a's first element to b's; false if they are in separate memories. */
static bool distance(const operand *a, const operand *b, int64_t *bytes)
{
    *bytes = (int64_t)(operand_start(b) - operand_start(a));
    if (operand_on_host(a) || operand_on_host(b))
        return operand_on_host(a) && operand_on_host(b);
    return a->device == b->device && (has_address(a) || a->memory.handle == b->memory.handle);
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

static bool is_pooled(const operand *o)
{
    return o->block && o->block->kind != BLOCK_FOREIGN;
}

cootrt_status operands_check_disjoint(const operand *a, const operand *b)
{
    int64_t bytes;
    if (a->block != b->block && is_pooled(a) && is_pooled(b))
        return COOTRT_OK;
    if (distance(a, b, &bytes) && view_overlaps(&a->view, &b->view, bytes))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s overlaps %s", b->name, a->name);
    return COOTRT_OK;
}

cootrt_status operand_check_device(const operand *o, const cootrt_context *context)
{
    TRY(device_check_usable(context->device));
    if (!o->device || o->device == context->device)
        return device_check_dtype(context->device, o->name, o->view.dtype);
    bool twins = strcmp(o->device->info.id, context->device->info.id) == 0;
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "%s is on %s but the context is %s%s; move it with cootrt_copy", o->name,
                o->device->info.id, context->device->info.id,
                twins ? " within another context of the driver's" : "");
}
