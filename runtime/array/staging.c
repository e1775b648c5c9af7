#include "array/staging.h"

#include "array/copy.h"
#include "core/error.h"

#include <stdlib.h>

static void close_gaps(cootrt_array *view)
{
    int order[COOTRT_MAX_AXES];
    view_axis_order(view, order);
    int64_t stride = 1;
    for (int i = view->ndim - 1; i >= 0; i--) {
        view->strides[order[i]] = stride;
        stride *= view->shape[order[i]];
    }
}

cootrt_status staging_alloc(device *d, const operand *model, operand *twin)
{
    *twin = (operand){.name = model->name, .view = model->view, .device = d};
    if (!view_is_dense(&twin->view))
        close_gaps(&twin->view);
    int64_t low, high;
    view_span(&twin->view, &low, &high);
    if (d)
        TRY(device_alloc(d, high - low, &twin->memory));
    else if (!(twin->memory.handle = malloc((size_t)(high - low))))
        return FAIL_HOST_MEMORY();
    twin->memory.offset = -low;
    return COOTRT_OK;
}

void staging_free(operand *twin)
{
    if (twin->device)
        device_free(twin->device, &twin->memory);
    else
        free(twin->memory.handle);
}

/* The bus takes one block of bytes, which needs the same dense layout on both sides. */
static cootrt_status copy_block(cootrt_context *context, const operand *from, const operand *to)
{
    int64_t low, high;
    view_span(&from->view, &low, &high);
    cootrt_memory source = memory_at(from->memory, low), target = memory_at(to->memory, low);
    if (operand_on_host(from))
        return context_upload(context, (char *)source.handle + source.offset, target, high - low);
    return context_download(context, source, (char *)target.handle + target.offset, high - low);
}

static cootrt_status copy_through(cootrt_context *context, device *d, const operand *model,
                                  const operand *from, const operand *to)
{
    operand twin;
    TRY(staging_alloc(d, model, &twin));
    cootrt_status status = staging_copy(context, from, &twin);
    if (status == COOTRT_OK)
        status = staging_copy(context, &twin, to);
    if (status == COOTRT_OK)
        status = context_sync(context);
    staging_free(&twin);
    return status;
}

cootrt_status staging_copy(cootrt_context *context, const operand *from, const operand *to)
{
    if (operand_within_reach(from, context->device) && operand_within_reach(to, context->device))
        return copy_local(context, from, to);
    if (operand_on_host(from) && operand_on_host(to))
        return copy_local(NULL, from, to);

    /* The host only packs; converting and transposing are left to the device. */
    const operand *host = operand_on_host(from) ? from : to;
    if (!view_is_dense(&host->view))
        return copy_through(context, NULL, host, from, to);
    if (!view_same_layout(&from->view, &to->view))
        return copy_through(context, context->device, host, from, to);
    return copy_block(context, from, to);
}

static bool needs_stand_in(const cootrt_context *context, const operand *o)
{
    return !operand_within_reach(o, context->device) ||
           (dtype_is_complex(o->view.dtype) && o->view.flags & COOTRT_ARRAY_CONJUGATE);
}

static cootrt_status make_stand_in(cootrt_context *context, const operand *o, operand *twin)
{
    TRY(staging_alloc(context->device, o, twin));
    twin->view.flags = 0;
    return COOTRT_OK;
}

static cootrt_status run_with_stand_ins(cootrt_context *context, const operand *input,
                                        const operand *output, staged_work *work, void *user,
                                        operand twins[2])
{
    bool on_host = !input->device || !output->device;
    if (needs_stand_in(context, input)) {
        TRY(make_stand_in(context, input, &twins[0]));
        TRY(staging_copy(context, input, &twins[0]));
        input = &twins[0];
    }
    if (needs_stand_in(context, output)) {
        TRY(make_stand_in(context, output, &twins[1]));
        TRY(work(context, input, &twins[1], user));
        TRY(staging_copy(context, &twins[1], output));
    } else {
        TRY(work(context, input, output, user));
    }
    return on_host ? context_sync(context) : COOTRT_OK;
}

cootrt_status staging_run(cootrt_context *context, const operand *input, const operand *output,
                          staged_work *work, void *user)
{
    operand twins[2] = {{0}};
    cootrt_status status = run_with_stand_ins(context, input, output, work, user, twins);
    staging_free(&twins[0]);
    staging_free(&twins[1]);
    return status;
}
