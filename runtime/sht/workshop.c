#include "sht/workshop.h"

#include "core/log.h"

#include <stdlib.h>
#include <string.h>

workshop workshop_open(cootrt_context *customer)
{
    if (device_has_f64(customer->device))
        return (workshop){.customer = customer, .context = customer};
    log_message(COOTRT_LOG_INFO, "%s has no f64, so the host computes the plan's tables",
                customer->device->info.id);
    return (workshop){.customer = customer};
}

cootrt_status workshop_alloc(workshop *w, int64_t bytes, cootrt_memory *memory)
{
    scratch block = {.bytes = bytes};
    if (w->count == LENGTH(w->blocks))
        return FAIL(COOTRT_ERROR_MEMORY, "a plan has more than %d tables", w->count);
    if (w->context)
        TRY(device_alloc(w->context->device, bytes, &block.memory));
    else if (!(block.memory.handle = malloc((size_t)bytes)))
        return FAIL_HOST_MEMORY();
    w->blocks[w->count++] = block;
    *memory = block.memory;
    return COOTRT_OK;
}

cootrt_status workshop_fill(workshop *w, const void *from, cootrt_memory to, int64_t bytes)
{
    if (w->context)
        return context_upload(w->context, from, to, bytes);
    memcpy(to.handle, from, (size_t)bytes);
    return COOTRT_OK;
}

static cootrt_status deliver(workshop *w, scratch *block, cootrt_memory *product)
{
    if (w->context) {
        *product = block->memory;
        block->memory.handle = NULL;
        return COOTRT_OK;
    }
    TRY(device_alloc(w->customer->device, block->bytes, product));
    return context_upload(w->customer, block->memory.handle, *product, block->bytes);
}

cootrt_status workshop_close(workshop *w, cootrt_status status, int count,
                             cootrt_memory *const *products)
{
    if (status == COOTRT_OK)
        status = context_sync(w->customer);
    for (int i = 0; i < count; i++) {
        const void *made = products[i]->handle;
        products[i]->handle = NULL;
        for (scratch *block = w->blocks; block < w->blocks + w->count; block++)
            if (status == COOTRT_OK && made && block->memory.handle == made)
                status = deliver(w, block, products[i]);
    }
    for (scratch *block = w->blocks; block < w->blocks + w->count; block++)
        if (w->context)
            device_free(w->context->device, &block->memory);
        else
            free(block->memory.handle);
    return status;
}
