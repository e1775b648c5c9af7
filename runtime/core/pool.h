/* A device's free memory, kept for reuse.
 *
 * A block may be freed while work on it is queued. It remembers the contexts that touched it and
 * the time of its last use, and a context remembers the time of its latest sync. A context may
 * take back a block that only its own queue still uses, since that queue runs in order. Any other
 * context then waits for that queue before it first touches the block. */
#ifndef COOTRT_CORE_POOL_H
#define COOTRT_CORE_POOL_H

#include <cootrt/interop.h>
#include <cootrt/memory.h>
#include <cootrt/plugin.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

typedef enum {
    BLOCK_DEVICE,
    BLOCK_PINNED,
    BLOCK_FOREIGN /* the caller's; it is never kept */
} block_kind;

typedef struct pool_block {
    struct pool_block *next;
    struct device *device;
    block_kind kind;
    cootrt_memory memory; /* of its first byte */
    void *host;           /* if it is not NULL, the block is there and not on the device */
    int64_t bytes;
    _Atomic int64_t used_at;
    _Atomic uint64_t users;             /* the bits of contexts */
    const cootrt_context *_Atomic heir; /* it took the block while it still had work on it */
    atomic_bool lent;                   /* work that we cannot see may use it */
    cootrt_release_callback *release;   /* of a foreign pool_block */
    void *user;
} pool_block;

enum {
    POOL_SIZES = 8 * 64
};

typedef struct {
    pool_block *kept[POOL_SIZES]; /* the latest first */
    int64_t kept_bytes, used_bytes, peak_bytes, reuses, allocations;
} shelf;

typedef struct {
    pthread_mutex_t lock;
    _Atomic int64_t clock; /* counts the syncs that have begun */
    int64_t most_kept;     /* bytes, on each shelf */
    shelf shelves[BLOCK_FOREIGN];
} pool;

void pool_open(struct device *d);
void pool_close(struct device *d);

cootrt_status pool_take(cootrt_context *context, block_kind kind, int64_t bytes,
                        pool_block **taken);

/* Says that the context is about to queue work on a block of its device, and then that it has. */
void pool_touch(cootrt_context *context, pool_block *b);
void pool_stamp(pool_block *b);

/* Waits for what the block's former owner had queued. */
void pool_settle(pool_block *b);

/* The last work on the block has been stamped. */
void pool_give(pool_block *b);

/* Stops counting a block, whose memory goes to the caller, and destroys it. */
void pool_disown(pool_block *b);

void pool_trim(struct device *d, int64_t kept_bytes);

#endif
