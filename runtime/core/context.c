#include "core/context.h"

#include "core/log.h"
#include "core/selector.h"
#include "core/settings.h"
#include "core/sized.h"

#include <stdlib.h>

typedef struct {
    cootrt_context_desc desc;
    cootrt_context *context;
} opening;

/* The new context takes over one reference to the device. */
static cootrt_status create(device *d, opening *o)
{
    cootrt_context *c = calloc(1, sizeof *c);
    cootrt_status status =
        c ? d->table->queue_create(d->handle, &o->desc, &c->queue) : FAIL_HOST_MEMORY();
    if (status != COOTRT_OK) {
        free(c);
        return status;
    }
    c->device = d;
    c->accelerated = settings_enabled("accelerators");
    pthread_mutex_init(&c->call_lock, NULL);
    pthread_mutex_init(&c->scratch_lock, NULL);

    pthread_mutex_lock(&d->contexts_lock);
    c->next = d->contexts;
    d->contexts = c;
    pthread_mutex_unlock(&d->contexts_lock);
    o->context = c;
    return COOTRT_OK;
}

static cootrt_status open_device(backend *b, int index, void *user)
{
    device *d;
    TRY(device_acquire(b, index, &d));
    cootrt_status status = create(d, user);
    if (status != COOTRT_OK)
        device_release_locked(d);
    return status;
}

cootrt_status context_open_on(device *d, cootrt_context **context)
{
    opening o = {.desc.struct_size = sizeof o.desc};
    backends_lock();
    cootrt_status status = open_device(d->backend, d->index, &o);
    backends_unlock();
    *context = o.context;
    return status;
}

static cootrt_status open_selected(const cootrt_context_desc *desc, cootrt_context **context)
{
    opening o = {0};
    TRY(sized_read("desc", desc, SIZE_THROUGH(cootrt_context_desc, reserved), &o.desc,
                   sizeof o.desc));
    if (!context)
        return FAIL_NULL("context");
    if (o.desc.threads < 0 || o.desc.reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "threads is %d and reserved is %d; expected 0 or more, and 0", o.desc.threads,
                    o.desc.reserved);

    cootrt_selection selection;
    backends_lock();
    cootrt_status status = selector_search(o.desc.selector, open_device, &o, &selection);
    backends_unlock();
    TRY(status);
    log_message(COOTRT_LOG_INFO, "opened %s, the %s", selection.id, selection.reason);
    *context = o.context;
    return COOTRT_OK;
}

cootrt_status cootrt_open_with(const cootrt_context_desc *desc, cootrt_context **context)
{
    return error_leave(__func__, open_selected(desc, context));
}

cootrt_status cootrt_open(const char *selector, cootrt_context **context)
{
    cootrt_context_desc desc = {.struct_size = sizeof desc, .selector = selector};
    return error_leave(__func__, open_selected(&desc, context));
}

void cootrt_close(cootrt_context *context)
{
    if (!context)
        return;
    device *d = context->device;
    context_sync(context);
    device_free(d, &context->spare.memory);

    pthread_mutex_lock(&d->contexts_lock);
    cootrt_context **link = &d->contexts;
    while (*link != context)
        link = &(*link)->next;
    *link = context->next;
    pthread_mutex_unlock(&d->contexts_lock);

    d->table->queue_destroy(context->queue);
    pthread_mutex_destroy(&context->call_lock);
    pthread_mutex_destroy(&context->scratch_lock);
    free(context);
    device_release(d);
}

const char *cootrt_context_id(const cootrt_context *context)
{
    return context ? context->device->info.id : "";
}

cootrt_status cootrt_context_describe(const cootrt_context *context, cootrt_device_info *info)
{
    if (!context)
        return error_leave(__func__, FAIL_NULL("context"));
    const device *d = context->device;
    cootrt_device_info now = d->info;
    now.free_memory = d->table->available(d->handle);
    return error_leave(__func__,
                       sized_write("info", info, SIZE_THROUGH(cootrt_device_info, details), &now));
}

cootrt_status cootrt_sync(cootrt_context *context)
{
    return error_leave(__func__, context ? context_sync(context) : FAIL_NULL("context"));
}

cootrt_status context_sync(cootrt_context *context)
{
    TRY(context->device->table->sync(context->queue));
    cootrt_status earlier = atomic_exchange(&context->unreported, COOTRT_OK);
    if (earlier != COOTRT_OK)
        return FAIL(earlier, "work that was queued on %s has failed", context->device->info.id);
    return COOTRT_OK;
}

void context_enter(cootrt_context *context)
{
    if (!device_is_host(context->device))
        pthread_mutex_lock(&context->call_lock);
}

void context_leave(cootrt_context *context)
{
    if (!device_is_host(context->device))
        pthread_mutex_unlock(&context->call_lock);
}

cootrt_status context_upload(cootrt_context *context, const void *from, cootrt_memory to,
                             int64_t bytes)
{
    TRY(context->device->table->upload(context->queue, from, to, bytes));
    return context_sync(context);
}

cootrt_status context_download(cootrt_context *context, cootrt_memory from, void *to, int64_t bytes)
{
    TRY(context->device->table->download(context->queue, from, to, bytes));
    return context_sync(context);
}

const void *context_accelerator(cootrt_context *context, const char *name, int32_t version)
{
    const backend *b = context->device->backend;
    if (!context->accelerated || !b->table.accelerator)
        return NULL;
    return b->table.accelerator(b->instance, name, version);
}
