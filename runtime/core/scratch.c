#include "core/context.h"

static scratch swap_spare(cootrt_context *context, scratch given, bool only_if_larger)
{
    pthread_mutex_lock(&context->scratch_lock);
    if (!only_if_larger || given.bytes > context->spare.bytes) {
        scratch spare = context->spare;
        context->spare = given;
        given = spare;
    }
    pthread_mutex_unlock(&context->scratch_lock);
    return given;
}

cootrt_status scratch_take(cootrt_context *context, int64_t bytes, scratch *taken)
{
    *taken = swap_spare(context, (scratch){0}, false);
    if (taken->memory.handle && taken->bytes >= bytes)
        return COOTRT_OK;
    device_free(context->device, &taken->memory);
    taken->bytes = bytes;
    return device_alloc(context->device, bytes, &taken->memory);
}

void scratch_return(cootrt_context *context, scratch taken)
{
    scratch smaller = swap_spare(context, taken, true);
    device_free(context->device, &smaller.memory);
}
