#include "core/pool.h"

#include "core/context.h"
#include "core/error.h"
#include "core/settings.h"
#include "core/sized.h"

#include <stdlib.h>

enum {
    SMALLEST_BLOCK = 512,
    /* Waiting for another context would stop the two from overlapping, and never waiting would let
     * the pool grow without end. So a new block is made unless this many of its size are busy. */
    MOST_BUSY = 4,
    ASSUMED_MEMORY = 1 << 30 /* of a device that does not say */
};

/* Sizes are 8 to 15 times a power of two. Gives the place of the least that holds the bytes. */
static int size_for(int64_t bytes, int64_t *size)
{
    int64_t last = (bytes > SMALLEST_BLOCK ? bytes : SMALLEST_BLOCK) - 1;
    int shift = 60 - __builtin_clzll((uint64_t)last);
    *size = ((last >> shift) + 1) << shift;
    return 8 * shift + (int)(last >> shift);
}

void pool_open(device *d)
{
    char percent[32];
    settings_value("pool_percent", percent, sizeof percent);
    int64_t total = d->info.total_memory > 0 ? d->info.total_memory : ASSUMED_MEMORY;
    d->pool.most_kept = total / 100 * strtol(percent, NULL, 10);
    pthread_mutex_init(&d->pool.lock, NULL);
}

void pool_close(device *d)
{
    pool_trim(d, 0);
    pthread_mutex_destroy(&d->pool.lock);
}

static cootrt_status pin(device *d, pool_block *b)
{
    if (d->table->pin)
        return d->table->pin(d->handle, b->bytes, &b->memory.handle, &b->host);
    b->host = aligned_alloc(64, (size_t)b->bytes);
    return b->host ? COOTRT_OK : FAIL_HOST_MEMORY();
}

static cootrt_status fill_pinned(device *d, pool_block *b)
{
    cootrt_status status = pin(d, b);
    if (status == COOTRT_ERROR_MEMORY) {
        pool_trim(d, 0);
        status = pin(d, b);
    }
    if (status != COOTRT_ERROR_MEMORY)
        return status;
    return FAIL(status, "out of pinned host memory for %s: %lld bytes requested (%s)", d->info.id,
                (long long)b->bytes, cootrt_last_error());
}

/* When memory is short, the block is not rounded up. */
static cootrt_status fill(device *d, int64_t asked, pool_block *b)
{
    cootrt_status status = d->table->alloc(d->handle, b->bytes, &b->memory.handle);
    if (status != COOTRT_ERROR_MEMORY)
        return status;
    b->bytes = asked;
    return device_alloc(d, asked, &b->memory);
}

static cootrt_status create(device *d, block_kind kind, int64_t asked, pool_block **created)
{
    pool_block *b = calloc(1, sizeof *b);
    if (!b)
        return FAIL_HOST_MEMORY();
    b->device = d;
    b->kind = kind;
    size_for(asked, &b->bytes);
    if (kind == BLOCK_DEVICE && !d->pool.most_kept && asked > 0)
        b->bytes = asked; /* so that a sanitizer sees an overrun */
    cootrt_status status = kind == BLOCK_PINNED ? fill_pinned(d, b) : fill(d, asked, b);
    if (status == COOTRT_OK)
        *created = b;
    else
        free(b);
    return status;
}

static void destroy(pool_block *b)
{
    device *d = b->device;
    if (b->kind != BLOCK_FOREIGN || b->release)
        device_wait(d, b->lent ? ALL_CONTEXTS : b->users, b->used_at);
    if (b->kind == BLOCK_DEVICE)
        d->table->free(d->handle, b->memory.handle);
    else if (b->kind == BLOCK_PINNED && d->table->pin)
        d->table->unpin(d->handle, b->memory.handle, b->host);
    else if (b->kind == BLOCK_PINNED)
        free(b->host);
    else if (b->release)
        gate_call_out(b->release, b->user);
    free(b);
}

static void destroy_all(pool_block *list)
{
    for (pool_block *next; list; list = next) {
        next = list->next;
        destroy(list);
    }
}

/* Hold the lock for this and the next three. */
static bool is_busy(const pool_block *b, const cootrt_context *except)
{
    for (const cootrt_context *c = b->device->contexts; c; c = c->next)
        if (c != except && context_may_use(c, b->users, b->used_at))
            return true;
    return false;
}

/* The latest block that no other context uses; failing that, the oldest of too many. */
static pool_block *unlist(pool_block **list, const cootrt_context *heir, bool *busy)
{
    pool_block **link = list, **oldest = NULL;
    int passed = 0;
    for (; *link && is_busy(*link, heir); link = &(*link)->next, passed++)
        oldest = link;
    *busy = !*link && passed >= MOST_BUSY;
    link = *busy ? oldest : link;
    pool_block *b = *link;
    if (b)
        *link = b->next;
    return b;
}

/* Takes blocks off a shelf, the largest first, and adds them to a list. */
static pool_block *thin_out(shelf *s, int64_t kept_bytes, pool_block *list)
{
    for (int place = POOL_SIZES - 1; s->kept_bytes > kept_bytes;) {
        pool_block *b = s->kept[place];
        if (!b) {
            place--;
            continue;
        }
        s->kept[place] = b->next;
        s->kept_bytes -= b->bytes;
        b->next = list;
        list = b;
    }
    return list;
}

static void count_as_used(shelf *s, const pool_block *b)
{
    s->used_bytes += b->bytes;
    s->peak_bytes = s->used_bytes > s->peak_bytes ? s->used_bytes : s->peak_bytes;
}

static pool_block *reuse(cootrt_context *context, block_kind kind, int64_t bytes)
{
    pool *p = &context->device->pool;
    shelf *s = &p->shelves[kind];
    const cootrt_context *heir = kind == BLOCK_DEVICE ? context : NULL; /* the host has no queue */
    bool busy;
    pthread_mutex_lock(&p->lock);
    pool_block *b = unlist(&s->kept[size_for(bytes, &bytes)], heir, &busy);
    if (b) {
        s->kept_bytes -= b->bytes;
        s->reuses++;
        count_as_used(s, b);
    }
    pthread_mutex_unlock(&p->lock);
    if (!b)
        return NULL;
    if (busy)
        device_wait(context->device, b->users, b->used_at);
    b->heir = context_may_use(context, b->users, b->used_at) ? context : NULL;
    b->users = b->heir ? context->bit : 0;
    return b;
}

cootrt_status pool_take(cootrt_context *context, block_kind kind, int64_t bytes, pool_block **taken)
{
    if ((*taken = reuse(context, kind, bytes)))
        return COOTRT_OK;
    pool *p = &context->device->pool;
    TRY(create(context->device, kind, bytes, taken));
    pthread_mutex_lock(&p->lock);
    p->shelves[kind].allocations++;
    count_as_used(&p->shelves[kind], *taken);
    pthread_mutex_unlock(&p->lock);
    return COOTRT_OK;
}

void pool_settle(pool_block *b)
{
    if (!b->heir)
        return;
    device_wait(b->device, b->users, b->used_at);
    b->heir = NULL;
}

void pool_touch(cootrt_context *context, pool_block *b)
{
    if (b->heir != context)
        pool_settle(b);
    else if (context->synced_at >= b->used_at)
        b->heir = NULL;
    if (context->bit & ~b->users)
        b->users |= context->bit;
}

void pool_stamp(pool_block *b)
{
    int64_t now = b->device->pool.clock + 1; /* the time of the next sync */
    for (int64_t seen = b->used_at; seen < now;)
        if (atomic_compare_exchange_weak(&b->used_at, &seen, now))
            break;
}

void pool_give(pool_block *b)
{
    pool *p = &b->device->pool;
    if (b->lent)
        pool_stamp(b);
    b->next = NULL;
    pool_block *unwanted = b;
    if (b->kind != BLOCK_FOREIGN) {
        shelf *s = &p->shelves[b->kind];
        int64_t size;
        pool_block **list = &s->kept[size_for(b->bytes, &size)];
        pthread_mutex_lock(&p->lock);
        s->used_bytes -= b->bytes;
        if (!b->lent && b->bytes == size && size <= p->most_kept) {
            unwanted = thin_out(s, p->most_kept - size, NULL);
            s->kept_bytes += size;
            b->next = *list;
            *list = b;
        }
        pthread_mutex_unlock(&p->lock);
    }
    destroy_all(unwanted);
}

void pool_disown(pool_block *b)
{
    pool *p = &b->device->pool;
    device_wait(b->device, b->users, b->used_at);
    pthread_mutex_lock(&p->lock);
    p->shelves[b->kind].used_bytes -= b->bytes;
    pthread_mutex_unlock(&p->lock);
    free(b);
}

void pool_trim(device *d, int64_t kept_bytes)
{
    pool_block *unwanted = NULL;
    pthread_mutex_lock(&d->pool.lock);
    for (int kind = 0; kind < LENGTH(d->pool.shelves); kind++)
        unwanted = thin_out(&d->pool.shelves[kind], kept_bytes, unwanted);
    pthread_mutex_unlock(&d->pool.lock);
    destroy_all(unwanted);
}

static cootrt_status trim(cootrt_context *context, int64_t kept_bytes)
{
    if (kept_bytes < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "kept_bytes is %lld, below 0", (long long)kept_bytes);
    pool_trim(context->device, kept_bytes);
    return COOTRT_OK;
}

cootrt_status cootrt_pool_trim(cootrt_context *context, int64_t kept_bytes)
{
    return PUBLIC_CALL(__func__, context ? trim(context, kept_bytes) : FAIL_NULL("context"));
}

static cootrt_status describe(const cootrt_context *context, cootrt_pool_info *info)
{
    pool *p = &context->device->pool;
    const shelf *s = &p->shelves[BLOCK_DEVICE], *pinned = &p->shelves[BLOCK_PINNED];
    pthread_mutex_lock(&p->lock);
    cootrt_pool_info ours = {.struct_size = sizeof ours,
                             .used_bytes = s->used_bytes,
                             .peak_used_bytes = s->peak_bytes,
                             .kept_bytes = s->kept_bytes,
                             .pinned_used_bytes = pinned->used_bytes,
                             .pinned_kept_bytes = pinned->kept_bytes,
                             .reuses = s->reuses,
                             .allocations = s->allocations};
    pthread_mutex_unlock(&p->lock);
    return sized_write("info", info, SIZE_THROUGH(cootrt_pool_info, allocations), &ours);
}

cootrt_status cootrt_pool_describe(const cootrt_context *context, cootrt_pool_info *info)
{
    return PUBLIC_CALL(__func__, context ? describe(context, info) : FAIL_NULL("context"));
}
