#include "core/buffer.h"

#include "core/context.h"
#include "core/error.h"
#include "core/inherited.h"
#include "core/view.h"

#include <stdlib.h>

typedef struct {
    buffer buffer;
    int64_t references; /* the user's */
    int64_t pins;       /* of calls in progress */
    uint32_t generation;
    uint32_t next_free; /* a slot's number, counted from 1 */
} slot;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static slot *slots;
static uint32_t slot_count, first_free;

static bool grow(void)
{
    uint32_t count = slot_count ? 2 * slot_count : 64;
    slot *grown = count > slot_count ? realloc(slots, count * sizeof *slots) : NULL;
    if (!grown)
        return false;
    for (uint32_t i = slot_count; i < count; i++)
        grown[i] = (slot){.generation = 1, .next_free = i + 1 < count ? i + 2 : 0};
    first_free = slot_count + 1;
    slots = grown;
    slot_count = count;
    return true;
}

cootrt_status buffer_add(buffer b, uint64_t *id)
{
    pthread_mutex_lock(&lock);
    bool has_room = first_free || grow();
    if (has_room) {
        slot *s = &slots[first_free - 1];
        *id = (uint64_t)s->generation << 32 | first_free;
        first_free = s->next_free;
        s->buffer = b;
        s->references = 1;
        device_retain(b.block->device);
    }
    pthread_mutex_unlock(&lock);
    return has_room ? COOTRT_OK : FAIL_HOST_MEMORY();
}

static void vacate(slot *s)
{
    *s = (slot){.generation = s->generation + 1, .next_free = first_free};
    first_free = (uint32_t)(s - slots) + 1;
}

static slot *slot_of(uint64_t id)
{
    return &slots[(uint32_t)id - 1];
}

/* Whether the user still has a reference. */
static bool is_alive(uint64_t id)
{
    return (uint32_t)id - 1 < slot_count && slot_of(id)->generation == id >> 32 &&
           slot_of(id)->references > 0;
}

/* Frees a buffer that nothing holds any more, and lets go of the lock meanwhile. */
static void free_if_unheld(slot *s)
{
    if (s->references > 0 || s->pins > 0)
        return;
    pool_block *b = s->buffer.block;
    device *d = b->device;
    vacate(s);
    pthread_mutex_unlock(&lock);
    pool_give(b);
    device_release(d);
    pthread_mutex_lock(&lock);
}

bool buffer_remove(uint64_t id)
{
    pthread_mutex_lock(&lock);
    slot *s = slot_of(id);
    bool alone = s->references == 1 && s->pins == 1;
    if (alone)
        vacate(s);
    pthread_mutex_unlock(&lock);
    return alone;
}

/* Calls on host arrays alone take no lock. */
static bool has_any(int count, const uint64_t *ids)
{
    while (count > 0 && !ids[count - 1])
        count--;
    return count > 0;
}

int buffers_pin(int count, const uint64_t *ids, buffer *found)
{
    if (!has_any(count, ids))
        return count;
    int i = 0;
    pthread_mutex_lock(&lock);
    for (; i < count && (!ids[i] || is_alive(ids[i])); i++)
        if (ids[i]) {
            slot_of(ids[i])->pins++;
            found[i] = slot_of(ids[i])->buffer;
        }
    pthread_mutex_unlock(&lock);
    return i;
}

void buffers_unpin(int count, const uint64_t *ids)
{
    if (!has_any(count, ids))
        return;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < count; i++)
        if (ids[i]) {
            slot_of(ids[i])->pins--;
            free_if_unheld(slot_of(ids[i]));
        }
    pthread_mutex_unlock(&lock);
}

cootrt_status buffer_alloc(cootrt_context *context, block_kind kind, cootrt_array view,
                           cootrt_array *array)
{
    if (!context || !array)
        return FAIL_NULL(context ? "array" : "context");
    if (view_problem(&view))
        return FAIL(COOTRT_ERROR_ARGUMENT, "the array %s", view_problem(&view));
    TRY(device_check_usable(context->device));
    if (kind == BLOCK_DEVICE)
        TRY(device_check_dtype(context->device, "the array", view.dtype));

    buffer b = {.bytes = view_count(&view) * dtype_size(view.dtype)};
    TRY(pool_take(context, kind, b.bytes, &b.block));
    view.host = b.block->host;
    cootrt_status status = buffer_add(b, &view.buffer);
    if (status == COOTRT_OK)
        *array = view;
    else
        pool_give(b.block);
    return status;
}

cootrt_status cootrt_alloc(cootrt_context *context, cootrt_dtype dtype, int ndim,
                           const int64_t *shape, cootrt_array *array)
{
    return PUBLIC_CALL(__func__,
                       buffer_alloc(context, BLOCK_DEVICE, view_dense(dtype, ndim, shape), array));
}

cootrt_status cootrt_alloc_pinned(cootrt_context *context, cootrt_dtype dtype, int ndim,
                                  const int64_t *shape, cootrt_array *array)
{
    return PUBLIC_CALL(__func__,
                       buffer_alloc(context, BLOCK_PINNED, view_dense(dtype, ndim, shape), array));
}

static cootrt_status add_references(uint64_t id, int references)
{
    if (!id)
        return FAIL(COOTRT_ERROR_ARGUMENT, "array is no buffer of cootrt's: it views host memory");
    pthread_mutex_lock(&lock);
    bool alive = is_alive(id);
    if (alive) {
        slot_of(id)->references += references;
        free_if_unheld(slot_of(id));
    }
    pthread_mutex_unlock(&lock);
    return alive ? COOTRT_OK : FAIL(COOTRT_ERROR_ARGUMENT, "array has already been freed");
}

cootrt_status cootrt_retain(cootrt_array array)
{
    return PUBLIC_CALL(__func__, add_references(array.buffer, 1));
}

cootrt_status cootrt_free(cootrt_array array)
{
    return PUBLIC_CALL(__func__, add_references(array.buffer, -1));
}
