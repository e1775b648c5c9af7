#include "core/inherited.h"

#include "core/error.h"

#include <string.h>

static cootrt_status refusal(void)
{
    return FAIL(COOTRT_ERROR_DEVICE,
                "the driver was started before this process was forked, and does not survive "
                "that: use the CPU here, or start the process with exec, as \"spawn\" does");
}

#define REFUSES(slot, ...)                                                                         \
    static cootrt_status no_##slot(__VA_ARGS__)                                                    \
    {                                                                                              \
        return refusal();                                                                          \
    }
#define IGNORES(slot, ...)                                                                         \
    static void no_##slot(__VA_ARGS__)                                                             \
    {                                                                                              \
    }

/* The slots that a failed probe, or device_check_usable, does not put out of reach. */
// clang-format off
#define SLOTS(REFUSES, IGNORES)                                                                    \
    REFUSES(probe, cootrt_backend *instance, int32_t *count)                                       \
    IGNORES(close, cootrt_device *handle)                                                          \
    REFUSES(alloc, cootrt_device *handle, int64_t bytes, void **memory)                            \
    IGNORES(free, cootrt_device *handle, void *memory)                                             \
    REFUSES(pin, cootrt_device *handle, int64_t bytes, void **memory, void **address)              \
    IGNORES(unpin, cootrt_device *handle, void *memory, void *address)                             \
    REFUSES(queue_create, cootrt_device *handle, const cootrt_context_desc *d, cootrt_queue **q)   \
    IGNORES(queue_destroy, cootrt_queue *q)                                                        \
    REFUSES(sync, cootrt_queue *q)                                                                 \
    REFUSES(upload, cootrt_queue *q, const void *from, cootrt_memory to, int64_t bytes)            \
    REFUSES(download, cootrt_queue *q, cootrt_memory from, void *to, int64_t bytes)                \
    REFUSES(copy, cootrt_queue *q, cootrt_memory from, cootrt_memory to, int64_t bytes)            \
    REFUSES(mark, cootrt_queue *q, cootrt_marker **marker)                                         \
    REFUSES(marker_sync, cootrt_device *handle, cootrt_marker *marker)                             \
    REFUSES(elapsed, cootrt_device *handle, cootrt_marker *a, cootrt_marker *b, double *seconds)   \
    IGNORES(marker_destroy, cootrt_device *handle, cootrt_marker *marker)                          \
    REFUSES(compile, cootrt_device *handle, const cootrt_plugin_program *p,                        \
            cootrt_plugin_module **m)                                                              \
    REFUSES(function, cootrt_device *handle, cootrt_plugin_module *m, const char *name,            \
            const cootrt_plugin_function **f)                                                      \
    IGNORES(module_destroy, cootrt_device *handle, cootrt_plugin_module *m)                        \
    REFUSES(launch, cootrt_queue *q, const cootrt_plugin_function *f,                              \
            const cootrt_plugin_launch *launch)                                                    \
    REFUSES(with_current, cootrt_device *handle, void (*function)(void *), void *user)
// clang-format on

SLOTS(REFUSES, IGNORES)

static int32_t no_library(cootrt_backend *instance, int32_t index, cootrt_library_info *info)
{
    return 0;
}

#define AS_SLOT(slot, ...) .slot = no_##slot,

static const cootrt_device_table disabled = {.library = no_library, SLOTS(AS_SLOT, AS_SLOT)};

void inherited_drivers_disable(void)
{
    for (backend *b = discovery_known(); b; b = b->next_known)
        if (b->device_count > 0 && strcmp(b->name, "cpu") != 0) {
            b->table = disabled;
            b->device_count = 0;
        }
}

bool device_is_inherited(const device *d)
{
    return d->table->probe == no_probe;
}

cootrt_status device_check_usable(const device *d)
{
    return device_is_inherited(d) ? error_prefix(d->info.id, refusal()) : COOTRT_OK;
}
