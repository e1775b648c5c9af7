#define _GNU_SOURCE
#include "cpu/blas_manners.h"

#include "cpu/machine.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>

enum {
    MOST_THREADS = 256,
    EXIT_PATIENCE_MILLISECONDS = 10000
};

static void *pass(void *barrier)
{
    pthread_mutex_lock(barrier);
    pthread_mutex_unlock(barrier);
    return NULL;
}

bool blas_has_room_for_threads(void)
{
    const char *named = secure_getenv("OPENBLAS_NUM_THREADS");
    long asked = named ? strtol(named, NULL, 10) : 0, cores = machine_cores();
    long wanted = (asked > 0 && asked < cores ? asked : cores) - 1;
    wanted = wanted < MOST_THREADS ? wanted : MOST_THREADS;

    pthread_t threads[MOST_THREADS];
    pthread_mutex_t barrier = PTHREAD_MUTEX_INITIALIZER;
    int started = 0;
    pthread_mutex_lock(&barrier);
    while (started < wanted && pthread_create(&threads[started], NULL, pass, &barrier) == 0)
        started++;
    pthread_mutex_unlock(&barrier);
    for (int i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    return started == wanted;
}

/* The sum of the threads that are in a job. A signal's handler may exit from within one. */
static atomic_uintptr_t callers;
static atomic_bool exiting;

static bool others_are_busy(void)
{
    uintptr_t sum = callers;
    return sum != 0 && sum != (uintptr_t)pthread_self();
}

static void await_jobs(void)
{
    exiting = true;
    for (int waited = 0; others_are_busy() && waited < EXIT_PATIENCE_MILLISECONDS; waited++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
}

void blas_watch_exit(void)
{
    atexit(await_jobs);
}

bool blas_begin_job(void)
{
    callers += (uintptr_t)pthread_self();
    bool begins = !exiting;
    if (!begins)
        blas_end_job();
    return begins;
}

void blas_end_job(void)
{
    callers -= (uintptr_t)pthread_self();
}
