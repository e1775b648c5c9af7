/* The public questions about backends, libraries and devices. */
#include "core/device.h"
#include "core/error.h"
#include "core/selector.h"
#include "core/sized.h"

#include <string.h>

/* Runs a query under the backends' lock, and returns from the public call. */
#define RETURN_LOCKED(query) return PUBLIC_CALL(__func__, BACKENDS_LOCKED(query))

static cootrt_status count_backends(int *count)
{
    if (!count)
        return FAIL_NULL("count");
    TRY(discovery_refresh());
    *count = 0;
    for (const backend *b = discovery_first(); b; b = b->next)
        ++*count;
    return COOTRT_OK;
}

cootrt_status cootrt_backend_count(int *count)
{
    RETURN_LOCKED(count_backends(count));
}

static cootrt_status find_backend(int index, backend **found)
{
    if (!discovery_first())
        TRY(discovery_refresh());
    *found = discovery_first();
    for (int i = 0; *found && i != index; i++)
        *found = (*found)->next;
    return *found ? COOTRT_OK : FAIL(COOTRT_ERROR_ARGUMENT, "there is no backend %d", index);
}

/* Only the file that answers to its name is loaded. */
static cootrt_status load_backend(int index, backend **found)
{
    TRY(find_backend(index, found));
    const backend *chosen = backend_named((*found)->name);
    for (const backend *b = chosen->next; b && chosen->instance; b = b->next)
        if (b == *found)
            return FAIL(COOTRT_ERROR_NO_DEVICE, "it is hidden by %s", chosen->path);
    return backend_load(*found);
}

static cootrt_status describe_backend(int index, cootrt_backend_info *out)
{
    backend *b;
    TRY(find_backend(index, &b));
    cootrt_backend_info info = {.struct_size = sizeof info};
    memcpy(info.name, b->name, sizeof info.name);
    memcpy(info.path, b->path, sizeof info.path);
    return sized_write("info", out, SIZE_THROUGH(cootrt_backend_info, path), &info);
}

cootrt_status cootrt_backend_describe(int backend_index, cootrt_backend_info *info)
{
    RETURN_LOCKED(describe_backend(backend_index, info));
}

static cootrt_status count_devices(int index, int *count)
{
    backend *b;
    if (!count)
        return FAIL_NULL("count");
    TRY(load_backend(index, &b));
    TRY(backend_probe(b));
    *count = b->device_count;
    return COOTRT_OK;
}

cootrt_status cootrt_device_count(int backend_index, int *count)
{
    RETURN_LOCKED(count_devices(backend_index, count));
}

static cootrt_status describe_device(int backend_index, int index, cootrt_device_info *out)
{
    backend *b;
    TRY(load_backend(backend_index, &b));
    TRY(backend_probe(b));
    if (index < 0 || index >= b->device_count)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s has no device %d", b->name, index);

    cootrt_device_info info;
    TRY(backend_describe(b, index, &info));
    device *d;
    if (!*info.problem && device_acquire(b, index, NULL, &d) == COOTRT_OK) {
        info.free_memory = d->table->available(d->handle);
        device_release_locked(d);
    } else if (!*info.problem) {
        text_append(info.problem, sizeof info.problem, "%s", cootrt_last_error());
    }
    return sized_write("info", out, SIZE_THROUGH(cootrt_device_info, details), &info);
}

cootrt_status cootrt_device_describe(int backend_index, int device_index, cootrt_device_info *info)
{
    RETURN_LOCKED(describe_device(backend_index, device_index, info));
}

static bool ask_library(backend *b, int index, cootrt_library_info *info)
{
    *info = (cootrt_library_info){.struct_size = sizeof *info};
    return index >= 0 && b->table.library(b->instance, index, info);
}

static cootrt_status count_libraries(int index, int *count)
{
    backend *b;
    if (!count)
        return FAIL_NULL("count");
    TRY(load_backend(index, &b));
    cootrt_library_info info;
    for (*count = 0; ask_library(b, *count, &info);)
        ++*count;
    return COOTRT_OK;
}

cootrt_status cootrt_library_count(int backend_index, int *count)
{
    RETURN_LOCKED(count_libraries(backend_index, count));
}

static cootrt_status describe_library(int backend_index, int index, cootrt_library_info *out)
{
    backend *b;
    TRY(load_backend(backend_index, &b));
    cootrt_library_info info;
    if (!ask_library(b, index, &info))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s has no library %d", b->name, index);
    return sized_write("info", out, SIZE_THROUGH(cootrt_library_info, path), &info);
}

cootrt_status cootrt_library_describe(int backend_index, int library_index,
                                      cootrt_library_info *info)
{
    RETURN_LOCKED(describe_library(backend_index, library_index, info));
}

static cootrt_status resolve(const char *selector, cootrt_selection *out)
{
    cootrt_selection selection;
    TRY(selector_search(selector, 0, NULL, NULL, &selection));
    return sized_write("selection", out, SIZE_THROUGH(cootrt_selection, reason), &selection);
}

cootrt_status cootrt_resolve(const char *selector, cootrt_selection *selection)
{
    RETURN_LOCKED(resolve(selector, selection));
}
