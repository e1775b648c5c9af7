/* Usage: soak SELECTOR [CALLS [SLACK [GAUGE]]]
 * Eight threads make so many mixed calls (100000) on that device and the CPU, in contexts and with
 * plans that are shared or their own. Afterwards the process holds what it did after a warm-up.
 * The heap may grow by SLACK kB (16), for a driver's caches. A GPU's free memory is read through
 * the selector GAUGE, since OpenCL does not tell. */
#define _GNU_SOURCE
#include "host/process.h"

#include <dlfcn.h>
#include <link.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    THREADS = 8,
    MOST_CONTEXTS = 2 * THREADS, /* a thread's own, and one that a job opens */
    VARIANTS = 4                 /* values of a job's n that between them load all of its kernels */
};

static cootrt_context *shared, *gauge;
static cootrt_sht *shared_plan;
static long last_call;

static bool visit(uint64_t *seed)
{
    cootrt_context *own = opened(random_below(seed, 4) ? selector : "cpu", 2);
    HOLDS(own);
    for (int left = random_below(seed, 8); left >= 0; left--) {
        cootrt_context *context = random_below(seed, 3) ? own : shared;
        unsigned n = random_bits(seed) >> 8;
        HOLDS(random_below(seed, JOBS) || context != shared
                  ? any_job(context, n)
                  : transforms_with(context, shared_plan, n));
    }
    cootrt_close(own);
    return true;
}

static void *keep_visiting(void *seed)
{
    while (atomic_load_explicit(&calls_made, memory_order_relaxed) < last_call)
        if (!visit(seed))
            return NULL;
    return seed;
}

static bool make_calls(long count)
{
    pthread_t threads[THREADS];
    uint64_t seeds[THREADS];
    last_call = calls_made + count;
    for (int i = 0; i < THREADS; i++) {
        seeds[i] = (uint64_t)(last_call + i);
        HOLDS(pthread_create(&threads[i], NULL, keep_visiting, &seeds[i]) == 0);
    }
    bool all = true;
    for (int i = 0; i < THREADS; i++) {
        void *result;
        all &= pthread_join(threads[i], &result) == 0 && result;
    }
    return all;
}

/* A driver keeps what its most queues at once have needed, which chance may bring about late. */
static bool use_most_contexts(void)
{
    cootrt_context *contexts[MOST_CONTEXTS];
    for (int i = 0; i < MOST_CONTEXTS; i++)
        HOLDS(does_jobs(contexts[i] = opened(selector, 2), JOBS));
    for (int i = 0; i < MOST_CONTEXTS; i++)
        cootrt_close(contexts[i]);
    return true;
}

static bool warm_up(long calls)
{
    cootrt_context *cpu = opened("cpu", 2);
    for (unsigned n = 0; n < VARIANTS * JOBS; n++)
        HOLDS(any_job(shared, n) && any_job(cpu, n) && transforms_with(shared, shared_plan, n));
    cootrt_close(cpu);
    return use_most_contexts() && make_calls(calls);
}

typedef struct {
    long long heap, pooled, card_free, threads, descriptors, objects;
} holdings;

/* A sanitizer has a heap of its own. */
static long long heap_bytes(void)
{
    size_t (*sanitizers)(void);
    *(void **)&sanitizers = dlsym(RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");
    struct mallinfo2 heap = mallinfo2();
    return (long long)(sanitizers ? sanitizers() : heap.uordblks + heap.hblkhd);
}

static int count_object(struct dl_phdr_info *object, size_t size, void *count)
{
    ++*(long long *)count;
    return 0;
}

static bool take_stock(const char *when, holdings *h)
{
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    cootrt_device_info card = {.struct_size = sizeof card};
    WORKS(cootrt_configure("pool_percent", NULL)); /* a job may have left it set */
    WORKS(cootrt_sync(shared));
    WORKS(cootrt_pool_trim(shared, 0));
    WORKS(cootrt_pool_describe(shared, &pool));
    WORKS(cootrt_context_describe(gauge, &card));
    cootrt_stop_threads();
    sleep_milliseconds(200); /* the kernel lists a thread for a moment after it has been joined */
    *h = (holdings){heap_bytes(),
                    pool.used_bytes + pool.pinned_used_bytes,
                    card.flags & COOTRT_DEVICE_GPU ? card.free_memory : -1,
                    count_threads(),
                    count_descriptors(),
                    0};
    dl_iterate_phdr(count_object, &h->objects);
    printf("%-6s %9ld %11lld %7lld %13lld %7lld %11lld %9lld\n", when, (long)calls_made, h->heap,
           h->pooled, h->card_free, h->threads, h->descriptors, h->objects);
    return true;
}

static bool stays_flat(long calls, long slack)
{
    holdings before = {0}, after = {0};
    HOLDS(gauge && (shared_plan = plan_of_degree(31)));
    puts("           calls  heap bytes  pooled  free on card threads descriptors libraries");
    HOLDS(warm_up(calls / 10) && take_stock("before", &before));
    HOLDS(make_calls(calls) && take_stock("after", &after));
    HOLDS(after.heap <= before.heap + 1024 * slack);
    HOLDS(after.pooled == 0 && after.card_free >= before.card_free);
    HOLDS(after.threads <= before.threads && after.descriptors <= before.descriptors);
    HOLDS(after.objects <= before.objects);
    return true;
}

/* glibc counts its own caches as memory in use: each thread's free blocks, and the thread-local
 * variables on the stacks of ended threads. */
static void restart_without_caches(char **argv)
{
    if (getenv("GLIBC_TUNABLES"))
        return;
    setenv("GLIBC_TUNABLES", "glibc.malloc.tcache_count=0:glibc.pthread.stack_cache_size=0", 1);
    execv("/proc/self/exe", argv);
}

int main(int argc, char **argv)
{
    restart_without_caches(argv);
    selector = argc > 1 ? argv[1] : selector;
    if (!(shared = opened(selector, 2))) {
        puts(cootrt_last_error());
        return 77;
    }
    gauge = argc > 4 ? opened(argv[4], 0) : shared;
    bool flat = stays_flat(argc > 2 ? strtol(argv[2], NULL, 10) : 100000,
                           argc > 3 ? strtol(argv[3], NULL, 10) : 16);
    cootrt_sht_destroy(shared_plan);
    cootrt_close(shared);
    return !flat;
}
