/* A context's native queue, and its driver's current device. */
#include "core/context.h"
#include "core/error.h"
#include "core/inherited.h"

static cootrt_status get_queue(const cootrt_context *context, void **queue)
{
    if (!context || !queue)
        return FAIL_NULL(context ? "queue" : "context");
    const device *d = context->device;
    TRY(device_check_usable(d));
    if (!d->table->native_queue)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "%s has no native queue", d->info.id);
    *queue = d->table->native_queue(context->queue);
    return COOTRT_OK;
}

cootrt_status cootrt_context_queue(const cootrt_context *context, void **queue)
{
    return PUBLIC_CALL(__func__, get_queue(context, queue));
}

static cootrt_status set_queue(cootrt_context *context, void *queue)
{
    scratch_mark mark = context_enter(context);
    cootrt_status status = context_use_queue(context, queue);
    context_leave(context, mark);
    return status;
}

cootrt_status cootrt_context_set_queue(cootrt_context *context, void *queue)
{
    return PUBLIC_CALL(__func__, context ? set_queue(context, queue) : FAIL_NULL("context"));
}

typedef struct {
    void (*function)(void *user);
    void *user;
} callback;

static void call_out(void *user)
{
    const callback *c = user;
    gate_call_out(c->function, c->user);
}

cootrt_status cootrt_with_current_device(cootrt_context *context, void (*function)(void *user),
                                         void *user)
{
    if (!context || !function)
        return PUBLIC_CALL(__func__, FAIL_NULL(context ? "function" : "context"));
    const device *d = context->device;
    if (d->table->with_current)
        return PUBLIC_CALL(
            __func__, d->table->with_current(d->handle, call_out, &(callback){function, user}));
    function(user);
    return COOTRT_OK;
}
