/* Handing a kernel's launch to a plugin. Call these inside context_enter. */
#ifndef COOTRT_CORE_DISPATCH_H
#define COOTRT_CORE_DISPATCH_H

#include "core/context.h"

/* Before the name that KERNEL is given. */
#define KERNEL_PREFIX "cootrt_kernel_"

#define BY_VALUE(variable)                                                                         \
    ((cootrt_plugin_argument){.value = &(variable), .size = sizeof(variable)})
#define BY_MEMORY(place) ((cootrt_plugin_argument){.memory = (place)})

/* Queues a portable kernel's groups, however many. arguments[0] is left free for the origin.
 * Without a context, this thread runs host code. */
cootrt_status dispatch(cootrt_context *context, const cootrt_plugin_function *function,
                       const int64_t groups[3], int threads, cootrt_plugin_argument *arguments,
                       int argument_count);

static inline int64_t divide_up(int64_t count, int64_t size)
{
    return count / size + (count % size != 0);
}

#endif
