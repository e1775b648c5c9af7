/* Helpers sleep on a condition variable: spinning costs milliseconds once a core is taken. The
 * caller never waits for one to wake, only for those that have joined to finish. */
#define _POSIX_C_SOURCE 200809L
#include "cpu/pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

enum {
    TURNS_PER_THREAD = 32
};

typedef struct {
    pool_task *task;
    const void *user;
    int64_t count, items_per_turn;
    atomic_int_least64_t next;
} run;

static struct pool {
    pthread_mutex_t lock;
    pthread_cond_t seat_offered, helper_done;
    run *current;
    int helpers; /* that exist */
    int seats;   /* still to be taken in the current run */
    int working;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER,
          .seat_offered = PTHREAD_COND_INITIALIZER,
          .helper_done = PTHREAD_COND_INITIALIZER};

static void work(run *r, int worker)
{
    for (;;) {
        int64_t first =
            atomic_fetch_add_explicit(&r->next, r->items_per_turn, memory_order_relaxed);
        if (first >= r->count)
            return;
        for (int64_t item = first; item < first + r->items_per_turn && item < r->count; item++)
            r->task(r->user, item, worker);
    }
}

static void *help(void *unused)
{
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        while (pool.seats == 0)
            pthread_cond_wait(&pool.seat_offered, &pool.lock);
        run *r = pool.current;
        int worker = pool.seats--;
        pool.working++;
        pthread_mutex_unlock(&pool.lock);
        work(r, worker);
        pthread_mutex_lock(&pool.lock);
        if (--pool.working == 0)
            pthread_cond_signal(&pool.helper_done);
    }
    return unused;
}

/* A child of fork has none of the helpers, whatever they were doing. */
static void forget_helpers(void)
{
    pool = (struct pool){.lock = PTHREAD_MUTEX_INITIALIZER,
                         .seat_offered = PTHREAD_COND_INITIALIZER,
                         .helper_done = PTHREAD_COND_INITIALIZER};
}

static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, forget_helpers);
}

/* Helpers start with every signal blocked, so that the host's handlers run on its own threads. */
static void hire(int wanted)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    for (; pool.helpers < wanted && pthread_create(&thread, NULL, help, NULL) == 0; pool.helpers++)
        pthread_detach(thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static bool offer_seats(run *r, int seats)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_forks);
    pthread_mutex_lock(&pool.lock);
    bool idle = !pool.current;
    if (idle) {
        if (pool.helpers < seats)
            hire(seats);
        pool.current = r;
        pool.seats = seats;
    }
    pthread_mutex_unlock(&pool.lock);
    if (idle)
        pthread_cond_broadcast(&pool.seat_offered);
    return idle;
}

static void withdraw_seats(void)
{
    pthread_mutex_lock(&pool.lock);
    pool.seats = 0;
    while (pool.working > 0)
        pthread_cond_wait(&pool.helper_done, &pool.lock);
    pool.current = NULL;
    pthread_mutex_unlock(&pool.lock);
}

void pool_run(int threads, int64_t count, pool_task *task, const void *user)
{
    threads = count < threads ? (int)count : threads;
    if (threads < 1)
        return;
    run r = {task, user, count, 1 + count / (TURNS_PER_THREAD * (int64_t)threads), 0};
    bool shared = threads > 1 && offer_seats(&r, threads - 1);
    work(&r, 0);
    if (shared)
        withdraw_seats();
}
