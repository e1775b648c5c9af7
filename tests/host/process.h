/* Processes, threads and what they hold, for the tests of the host. */
#ifndef COOTRT_TESTS_PROCESS_H
#define COOTRT_TESTS_PROCESS_H

#include "host/jobs.h"

#include <pthread.h>

/* Of the device under test. */
extern const char *selector;

typedef bool trial(void);

/* Whether it holds in a forked child, which is killed if it hangs. */
bool holds_in_child(trial *body);

/* A test in a process of its own, in which the library has not been called yet. */
#define TRIAL(body)                                                                                \
    {                                                                                              \
#body, run_trial, NULL, NULL, (trial *[])                                                  \
        {                                                                                          \
            body                                                                                   \
        }                                                                                          \
    }
void run_trial(void **state);

/* Ends a trial as skipped. */
_Noreturn void skip_trial(const char *reason);

/* Takes the selector from the arguments, and after it a pattern for the names of tests. */
void read_arguments(int argc, char **argv);

/* Threads that repeat a job on a device until they are stopped. */
typedef struct {
    job *job;
    cootrt_context *context;
    pthread_t threads[3];
    atomic_uint rounds;
    atomic_bool stopping, failed;
} crew;

/* Returns once they are at work. */
bool crew_start(crew *c);
bool crew_stop(crew *c);

/* One of all the jobs. */
job any_job;

int count_threads(void);
int count_descriptors(void);
void sleep_milliseconds(long count);

#endif
