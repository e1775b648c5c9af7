/* Waking a thread takes longer than a small transform, so whoever waits spins first. That is brief,
 * since spinning costs milliseconds once a core is taken. The caller, who is worker 0, never waits
 * for a helper to come, only for those that have joined to finish. */
#define _POSIX_C_SOURCE 200809L
#include "cpu/pool.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <time.h>

enum {
    SPIN_NANOSECONDS = 200000,
    TURNS_PER_SHARE = 6 /* a turn is this part of a thread's share of the items that are left */
};

/* The roster is one word, so that nobody joins a run that has closed. These are its fields: how
 * many helpers are at work, how many may join, and the number of the run. */
#define WORKING UINT64_C(0xffff)
#define INVITED UINT64_C(0xffff0000)
#define ONE_INVITED (WORKING + 1)
#define ONE_RUN (UINT64_C(1) << 32)

typedef struct {
    pool_task *task;
    const void *user;
    int64_t count, turns;
    atomic_int_least64_t next;
} run;

typedef struct {
    sem_t alarm;
    atomic_bool asleep;
    pthread_t thread;
} bed;

static struct {
    _Alignas(64) atomic_uint_least64_t roster;
    run *current; /* an invitation to no run is a dismissal */
    _Alignas(64) atomic_bool busy;
    int hired;
    bed beds[POOL_MOST_THREADS];
} pool;

static int64_t nanoseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000 + now.tv_nsec;
}

static void relax(void)
{
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

/* A helper waits to be invited to a run other than its last, and the caller for all to finish. */
static bool ends_wait(uint64_t roster, int worker, uint64_t last_run)
{
    if (worker == 0)
        return !(roster & WORKING);
    return roster / ONE_RUN != last_run && (int)((roster & INVITED) / ONE_INVITED) >= worker;
}

static void doze(int worker, uint64_t last_run)
{
    bed *b = &pool.beds[worker];
    b->asleep = true;
    if (!ends_wait(pool.roster, worker, last_run))
        sem_wait(&b->alarm);
    b->asleep = false;
}

static void wake(int worker)
{
    bed *b = &pool.beds[worker];
    if (b->asleep && atomic_exchange(&b->asleep, false))
        sem_post(&b->alarm);
}

static uint64_t await(int worker, uint64_t last_run)
{
    for (int64_t spins = 1, bedtime = 0;; spins++) {
        uint64_t roster = pool.roster;
        if (ends_wait(roster, worker, last_run))
            return roster;
        relax();
        if (spins % 64 == 0 && !bedtime) {
            bedtime = nanoseconds() + SPIN_NANOSECONDS;
        } else if (spins % 64 == 0 && nanoseconds() > bedtime) {
            doze(worker, last_run);
            bedtime = 0;
        }
    }
}

static void work(run *r, int worker)
{
    const run given = {r->task, r->user, r->count, r->turns, 0};
    for (int_least64_t item = r->next; item < given.count;) {
        int64_t end = item + 1 + (given.count - item) / given.turns;
        if (atomic_compare_exchange_weak(&r->next, &item, end))
            for (; item < end; item++)
                given.task(given.user, item, worker);
    }
}

static void *help(void *own_bed)
{
    int worker = (int)((bed *)own_bed - pool.beds);
    for (uint64_t last_run = 0;;) {
        uint_least64_t roster = await(worker, last_run);
        if (!atomic_compare_exchange_weak(&pool.roster, &roster, roster + 1))
            continue;
        if (!pool.current)
            return NULL;
        last_run = roster / ONE_RUN;
        work(pool.current, worker);
        if ((--pool.roster & (INVITED | WORKING)) == 0)
            wake(0);
    }
}

/* A child of fork has none of the helpers, whatever they were doing. */
static void forget_helpers(void)
{
    pool.roster = 0;
    pool.busy = false;
    pool.hired = 0;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, forget_helpers);
}

static void make_bed(int worker)
{
    sem_init(&pool.beds[worker].alarm, 0, 0);
    pool.beds[worker].asleep = false;
}

/* Helpers start with every signal blocked, so that the host's handlers run on its own threads. */
static void hire(int wanted)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pool.hired == 0)
        make_bed(0);
    for (; pool.hired < wanted; pool.hired++) {
        bed *b = &pool.beds[pool.hired + 1];
        make_bed(pool.hired + 1);
        if (pthread_create(&b->thread, NULL, help, b) != 0)
            break;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static bool take_pool(void)
{
    return !atomic_exchange(&pool.busy, true);
}

static void invite(run *r, int helpers)
{
    if (pool.hired < helpers)
        hire(helpers);
    pool.current = r;
    pool.roster += ONE_RUN + (uint64_t)helpers * ONE_INVITED;
    for (int worker = 1; worker <= helpers && worker <= pool.hired; worker++)
        wake(worker);
}

static void close_run(void)
{
    pool.roster &= ~INVITED;
    await(0, 0);
    pool.current = NULL;
    pool.busy = false;
}

void pool_run(int threads, int64_t count, pool_task *task, const void *user)
{
    threads = count < threads ? (int)count : threads;
    run r = {task, user, count, TURNS_PER_SHARE * (int64_t)threads, 0};
    if (threads > 1 && take_pool()) {
        invite(&r, threads - 1);
        work(&r, 0);
        close_run();
    } else {
        for (int64_t item = 0; item < count; item++)
            task(user, item, 0);
    }
}

void pool_stop(void)
{
    while (!take_pool())
        nanosleep(&(struct timespec){.tv_nsec = SPIN_NANOSECONDS}, NULL);
    invite(NULL, pool.hired);
    for (; pool.hired > 0; pool.hired--)
        pthread_join(pool.beds[pool.hired].thread, NULL);
    pool.roster = 0;
    pool.busy = false;
}
