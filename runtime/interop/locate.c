/* Which device memory is on. */
#include "core/error.h"
#include "core/operand.h"

#include <stdio.h>

static const char host_id[] = "host";

static cootrt_status locate_array(cootrt_array array, char *id)
{
    operand o = {.name = "array", .view = array};
    if (!id)
        return FAIL_NULL("id");
    TRY(operands_bind(1, &o));
    snprintf(id, COOTRT_ID_SIZE, "%s", o.device ? o.device->info.id : host_id);
    operands_release(1, &o);
    return COOTRT_OK;
}

cootrt_status cootrt_array_device(cootrt_array array, char id[COOTRT_ID_SIZE])
{
    return PUBLIC_CALL(__func__, locate_array(array, id));
}

static cootrt_status ask_backends(const void *pointer, char *id)
{
    if (!discovery_first())
        TRY(discovery_refresh());
    for (backend *b = discovery_first(); b; b = b->next) {
        bool can_tell = backend_named(b->name) == b && b->instance && b->table.locate;
        int index = can_tell ? b->table.locate(b->instance, pointer) : -1;
        if (index >= 0) {
            snprintf(id, COOTRT_ID_SIZE, "%s:%d", b->name, index);
            return COOTRT_OK;
        }
    }
    snprintf(id, COOTRT_ID_SIZE, "%s", host_id);
    return COOTRT_OK;
}

static cootrt_status locate_pointer(const void *pointer, char *id)
{
    if (!pointer || !id)
        return FAIL_NULL(pointer ? "id" : "pointer");
    backends_lock();
    cootrt_status status = ask_backends(pointer, id);
    backends_unlock();
    return status;
}

cootrt_status cootrt_pointer_device(const void *pointer, char id[COOTRT_ID_SIZE])
{
    return PUBLIC_CALL(__func__, locate_pointer(pointer, id));
}
