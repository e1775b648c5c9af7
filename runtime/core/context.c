#include "core/context.h"

#include "core/inherited.h"
#include "core/log.h"
#include "core/selector.h"
#include "core/settings.h"
#include "core/sized.h"

#include <stdlib.h>

typedef struct {
    cootrt_context_desc desc;
    cootrt_context *context;
} opening;

static void enlist(cootrt_context *context)
{
    device *d = context->device;
    pthread_mutex_lock(&d->contexts_lock);
    pthread_mutex_lock(&d->pool.lock);
    context->bit = device_is_host(d) ? 0 : UINT64_C(1) << d->contexts_made++ % 64;
    context->synced_at = d->pool.clock;
    context->next = d->contexts;
    d->contexts = context;
    pthread_mutex_unlock(&d->pool.lock);
    pthread_mutex_unlock(&d->contexts_lock);
}

/* Takes the contexts' lock at a moment when no thread waits for this one's queue. */
static void lock_unwatched(cootrt_context *context)
{
    device *d = context->device;
    pthread_mutex_lock(&d->contexts_lock);
    while (context->waiters > 0)
        pthread_cond_wait(&d->wait_ended, &d->contexts_lock);
}

static void strike_off(cootrt_context *context)
{
    device *d = context->device;
    lock_unwatched(context);
    pthread_mutex_lock(&d->pool.lock);
    cootrt_context **link = &d->contexts;
    while (*link != context)
        link = &(*link)->next;
    *link = context->next;
    pthread_mutex_unlock(&d->pool.lock);
    pthread_mutex_unlock(&d->contexts_lock);
}

cootrt_status context_use_queue(cootrt_context *context, void *native)
{
    device *d = context->device;
    TRY(device_check_usable(d));
    if (!d->table->use_queue)
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "%s cannot work on a queue of the caller's",
                    d->info.id);
    TRY(d->table->check_queue(d->handle, native));
    lock_unwatched(context); /* the caller may destroy the old queue at once */
    cootrt_status status = d->table->use_queue(context->queue, native);
    pthread_mutex_unlock(&d->contexts_lock);
    return status;
}

static cootrt_status create_queue(cootrt_context *c, const cootrt_context_desc *desc)
{
    TRY(c->device->table->queue_create(c->device->handle, desc, &c->queue));
    cootrt_status status =
        desc->flags & COOTRT_CONTEXT_CALLERS_QUEUE ? context_use_queue(c, desc->queue) : COOTRT_OK;
    if (status != COOTRT_OK)
        c->device->table->queue_destroy(c->queue);
    return status;
}

/* It takes over one reference to the device. Hold the backends' lock. */
static cootrt_status create(device *d, opening *o)
{
    cootrt_context *c = calloc(1, sizeof *c);
    if (c)
        c->device = d;
    cootrt_status status = c ? create_queue(c, &o->desc) : FAIL_HOST_MEMORY();
    if (status != COOTRT_OK) {
        free(c);
        device_release_locked(d);
        return status;
    }
    c->accelerated = settings_enabled("accelerators");
    pthread_mutex_init(&c->call_lock, NULL);
    enlist(c);
    o->context = c;
    return COOTRT_OK;
}

static cootrt_status open_device(backend *b, int index, void *user)
{
    opening *o = user;
    device *d;
    TRY(device_acquire(b, index,
                       o->desc.flags & COOTRT_CONTEXT_CALLERS_QUEUE ? &o->desc.queue : NULL, &d));
    return create(d, o);
}

cootrt_status context_open_on(device *d, cootrt_context **context)
{
    opening o = {.desc.struct_size = sizeof o.desc};
    backends_lock();
    cootrt_status status = create(device_retain(d), &o);
    backends_unlock();
    *context = o.context;
    return status;
}

static cootrt_status check_desc(const cootrt_context_desc *desc)
{
    bool has_queue = desc->flags & COOTRT_CONTEXT_CALLERS_QUEUE;
    if (desc->threads < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "threads is %d; expected 0 or more", desc->threads);
    if (desc->flags & ~(uint32_t)(COOTRT_CONTEXT_CALLERS_QUEUE | COOTRT_CONTEXT_TF32))
        return FAIL(COOTRT_ERROR_ARGUMENT, "flags has unknown bits: 0x%x", desc->flags);
    if (desc->reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT, "desc->reserved must be 0");
    if (desc->queue && !has_queue)
        return FAIL(COOTRT_ERROR_ARGUMENT, "a queue needs the flag COOTRT_CONTEXT_CALLERS_QUEUE");
    if ((has_queue || desc->blas_handle || desc->sparse_handle || desc->solver_handle) &&
        !selector_names_one_backend(desc->selector))
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "a queue or a handle belongs to one backend, so the selector must name it");
    return COOTRT_OK;
}

static cootrt_status open_selected(const cootrt_context_desc *desc, cootrt_context **context)
{
    opening o = {0};
    TRY(sized_read("desc", desc, SIZE_THROUGH(cootrt_context_desc, solver_handle), &o.desc,
                   sizeof o.desc));
    if (!context)
        return FAIL_NULL("context");
    TRY(check_desc(&o.desc));

    cootrt_selection selection;
    backends_lock();
    cootrt_status status =
        selector_search(o.desc.selector, o.desc.turn, open_device, &o, &selection);
    backends_unlock();
    TRY(status);
    log_message(COOTRT_LOG_INFO, "opened %s, the %s", selection.id, selection.reason);
    *context = o.context;
    return COOTRT_OK;
}

cootrt_status cootrt_open_with(const cootrt_context_desc *desc, cootrt_context **context)
{
    return PUBLIC_CALL(__func__, open_selected(desc, context));
}

cootrt_status cootrt_open(const char *selector, cootrt_context **context)
{
    cootrt_context_desc desc = {.struct_size = sizeof desc, .selector = selector};
    return PUBLIC_CALL(__func__, open_selected(&desc, context));
}

void cootrt_close(cootrt_context *context)
{
    if (!context || !gate_enter())
        return;
    device *d = context->device;
    context_sync(context);
    strike_off(context);
    d->table->queue_destroy(context->queue);
    pthread_mutex_destroy(&context->call_lock);
    free(context);
    device_release(d);
    gate_leave();
}

const char *cootrt_context_id(const cootrt_context *context)
{
    return context ? context->device->info.id : "";
}

static cootrt_status describe(const cootrt_context *context, cootrt_device_info *info)
{
    const device *d = context->device;
    TRY(device_check_usable(d));
    cootrt_device_info now = d->info;
    now.free_memory = d->table->available(d->handle);
    return sized_write("info", info, SIZE_THROUGH(cootrt_device_info, details), &now);
}

cootrt_status cootrt_context_describe(const cootrt_context *context, cootrt_device_info *info)
{
    return PUBLIC_CALL(__func__, context ? describe(context, info) : FAIL_NULL("context"));
}

cootrt_status cootrt_sync(cootrt_context *context)
{
    return PUBLIC_CALL(__func__, context ? context_sync(context) : FAIL_NULL("context"));
}

cootrt_status context_drain(cootrt_context *context)
{
    device *d = context->device;
    int64_t time = ++d->pool.clock;
    context->waiters++;
    pthread_mutex_unlock(&d->contexts_lock);
    cootrt_status status = d->table->sync(context->queue);
    pthread_mutex_lock(&d->contexts_lock);
    if (status == COOTRT_OK && time > context->synced_at)
        context->synced_at = time;
    if (--context->waiters == 0)
        pthread_cond_broadcast(&d->wait_ended);
    return status;
}

cootrt_status context_sync(cootrt_context *context)
{
    pthread_mutex_lock(&context->device->contexts_lock);
    cootrt_status status = context_drain(context);
    pthread_mutex_unlock(&context->device->contexts_lock);
    TRY(status);
    cootrt_status earlier = atomic_exchange(&context->unreported, COOTRT_OK);
    if (earlier != COOTRT_OK)
        return FAIL(earlier, "work that was queued on %s has failed", context->device->info.id);
    return COOTRT_OK;
}

scratch_mark context_enter(cootrt_context *context)
{
    if (!device_is_host(context->device))
        pthread_mutex_lock(&context->call_lock);
    return scratch_begin(context);
}

void context_leave(cootrt_context *context, scratch_mark mark)
{
    scratch_end(mark);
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
