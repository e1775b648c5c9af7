/* A context is one device and one in-order queue. Open as many as you like, at any time. */
#ifndef COOTRT_CONTEXT_H
#define COOTRT_CONTEXT_H

#include <cootrt/devices.h>

typedef struct cootrt_context cootrt_context;

/** Opens the first usable device of a selector: a comma-separated list of `auto`, `gpu`, `gpu:N`,
 *  `BACKEND` or `BACKEND:N`, in any letter case. With NULL the `backend` setting decides.
 *  It never looks beyond the list, and a failure gives each candidate's reason. */
COOTRT_API cootrt_status cootrt_open(const char *selector, cootrt_context **context);

typedef struct cootrt_context_desc {
    size_t struct_size;
    const char *selector;
    int32_t threads; /* of a CPU context; 0 = the `cpu.threads` setting */
    int32_t reserved;
} cootrt_context_desc;

COOTRT_API cootrt_status cootrt_open_with(const cootrt_context_desc *desc,
                                          cootrt_context **context);

/** "cuda:0"; it lives as long as the context. */
COOTRT_API const char *cootrt_context_id(const cootrt_context *context);
COOTRT_API cootrt_status cootrt_context_describe(const cootrt_context *context,
                                                 cootrt_device_info *info);

/** Waits for the queued work, and reports its faults. */
COOTRT_API cootrt_status cootrt_sync(cootrt_context *context);

/** Waits for the queued work. Arrays, plans and events may outlive it. NULL is allowed. */
COOTRT_API void cootrt_close(cootrt_context *context);

/** A point in a context's queue, stamped with the device's clock when the work reaches it. */
typedef struct cootrt_event cootrt_event;

COOTRT_API cootrt_status cootrt_event_record(cootrt_context *context, cootrt_event **event);

/** Waits for two events of one device, and gives the time from the first to the second. */
COOTRT_API cootrt_status cootrt_event_elapsed(const cootrt_event *start, const cootrt_event *stop,
                                              double *seconds);
COOTRT_API void cootrt_event_destroy(cootrt_event *event);

#endif
