#include "core/context.h"
#include "core/error.h"

#include <stdlib.h>

struct cootrt_event {
    device *device;
    cootrt_marker *marker;
};

static cootrt_status record(cootrt_context *context, cootrt_event **event)
{
    if (!context || !event)
        return FAIL_NULL(context ? "event" : "context");
    cootrt_event *e = malloc(sizeof *e);
    if (!e)
        return FAIL_HOST_MEMORY();
    scratch_mark mark = context_enter(context);
    cootrt_status status = context->device->table->mark(context->queue, &e->marker);
    context_leave(context, mark);
    if (status != COOTRT_OK) {
        free(e);
        return status;
    }
    e->device = device_retain(context->device);
    *event = e;
    return COOTRT_OK;
}

cootrt_status cootrt_event_record(cootrt_context *context, cootrt_event **event)
{
    return PUBLIC_CALL(__func__, record(context, event));
}

static cootrt_status await(const cootrt_event *event)
{
    device *d = event->device;
    return d->table->marker_sync ? d->table->marker_sync(d->handle, event->marker)
                                 : device_finish(d);
}

cootrt_status cootrt_event_sync(const cootrt_event *event)
{
    return PUBLIC_CALL(__func__, event ? await(event) : FAIL_NULL("event"));
}

static cootrt_status query(const cootrt_event *event, int *reached)
{
    if (!event || !reached)
        return FAIL_NULL(event ? "reached" : "event");
    const device *d = event->device;
    int32_t answer = 1;
    TRY(d->table->marker_query ? d->table->marker_query(d->handle, event->marker, &answer)
                               : await(event));
    *reached = answer != 0;
    return COOTRT_OK;
}

cootrt_status cootrt_event_query(const cootrt_event *event, int *reached)
{
    return PUBLIC_CALL(__func__, query(event, reached));
}

static cootrt_status follow(cootrt_context *context, const cootrt_event *event)
{
    if (!context || !event)
        return FAIL_NULL(context ? "event" : "context");
    const device *d = context->device;
    if (event->device != d || !d->table->follow)
        return await(event);
    scratch_mark mark = context_enter(context);
    cootrt_status status = d->table->follow(context->queue, event->marker);
    context_leave(context, mark);
    return status;
}

cootrt_status cootrt_event_wait(cootrt_context *context, const cootrt_event *event)
{
    return PUBLIC_CALL(__func__, follow(context, event));
}

static cootrt_status elapsed(const cootrt_event *start, const cootrt_event *stop, double *seconds)
{
    if (!start || !stop || !seconds)
        return FAIL_NULL(!start ? "start" : !stop ? "stop" : "seconds");
    const device *d = start->device;
    if (stop->device != d)
        return FAIL(COOTRT_ERROR_ARGUMENT, "start is on %s but stop is on %s", d->info.id,
                    stop->device->info.id);
    return d->table->elapsed(d->handle, start->marker, stop->marker, seconds);
}

cootrt_status cootrt_event_elapsed(const cootrt_event *start, const cootrt_event *stop,
                                   double *seconds)
{
    return PUBLIC_CALL(__func__, elapsed(start, stop, seconds));
}

void cootrt_event_destroy(cootrt_event *event)
{
    if (!event || !gate_enter())
        return;
    event->device->table->marker_destroy(event->device->handle, event->marker);
    device_release(event->device);
    free(event);
    gate_leave();
}
