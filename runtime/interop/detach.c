/* Memory that has been given to the caller. It is listed, to keep its device open and to refuse a
 * second free. */
#include "core/buffer.h"
#include "core/error.h"
#include "core/operand.h"

#include <stdlib.h>

typedef struct detached {
    struct detached *next;
    device *device;
    cootrt_memory memory;
} detached;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static detached *list;

/* A success also ends the operand. */
static cootrt_status take_out(const operand *o, void **handle)
{
    if (!o->block || o->block->kind != BLOCK_DEVICE)
        return FAIL(COOTRT_ERROR_ARGUMENT, "array does not come from cootrt_alloc");
    if (o->view.offset != 0)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "array starts %lld bytes into its buffer, where the handle does not",
                    (long long)o->view.offset);
    detached *entry = malloc(sizeof *entry);
    if (!entry)
        return FAIL_HOST_MEMORY();
    if (!buffer_remove(o->view.buffer)) {
        free(entry);
        return FAIL(COOTRT_ERROR_ARGUMENT, "array has other references, or is in another call");
    }
    *entry = (detached){.device = o->device, .memory = o->block->memory};
    *handle = entry->memory.handle;
    pool_disown(o->block);
    pthread_mutex_lock(&lock);
    entry->next = list;
    list = entry;
    pthread_mutex_unlock(&lock);
    return COOTRT_OK;
}

static cootrt_status detach(cootrt_array array, void **handle)
{
    operand o = {.name = "array", .view = array};
    if (!handle)
        return FAIL_NULL("handle");
    TRY(operands_bind(1, &o));
    cootrt_status status = take_out(&o, handle);
    if (status != COOTRT_OK)
        operands_release(1, &o);
    return status;
}

cootrt_status cootrt_detach(cootrt_array array, void **handle)
{
    return PUBLIC_CALL(__func__, detach(array, handle));
}

static cootrt_status free_detached(void *handle)
{
    pthread_mutex_lock(&lock);
    detached **link = &list;
    while (*link && (*link)->memory.handle != handle)
        link = &(*link)->next;
    detached *entry = *link;
    if (entry)
        *link = entry->next;
    pthread_mutex_unlock(&lock);
    if (!entry)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%p does not come from cootrt_detach, or has been freed",
                    handle);
    device_free(entry->device, &entry->memory);
    device_release(entry->device);
    free(entry);
    return COOTRT_OK;
}

cootrt_status cootrt_free_detached(void *handle)
{
    return PUBLIC_CALL(__func__, free_detached(handle));
}
