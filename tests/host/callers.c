/* Usage: callers [SELECTOR [TESTS]]
 * The host's threads: many, few, small and cancelled. */
#define _GNU_SOURCE
#include "host/process.h"

static pthread_barrier_t start;

static void *make_a_first_plan(void *user)
{
    pthread_barrier_wait(&start);
    cootrt_context *context = opened(selector, 2);
    bool works = context && transforms_with_a_new_plan(context, 0) && multiplies(context, 1) &&
                 runs_a_formula(context, 1);
    cootrt_close(context);
    return works ? user : NULL;
}

static bool joins_well(pthread_t thread)
{
    void *result;
    return pthread_join(thread, &result) == 0 && result;
}

static bool sixteen_threads_make_the_first_calls_at_once(void)
{
    pthread_t threads[16];
    pthread_barrier_init(&start, NULL, COUNT_OF(threads));
    for (int i = 0; i < COUNT_OF(threads); i++)
        HOLDS(pthread_create(&threads[i], NULL, make_a_first_plan, &start) == 0);
    for (int i = 0; i < COUNT_OF(threads); i++)
        HOLDS(joins_well(threads[i]));
    return true;
}

/* There is no room for a stack of this size. A limit on processes would not hold for root. */
static bool forbid_threads(void)
{
    pthread_attr_t huge;
    pthread_attr_init(&huge);
    pthread_attr_setstacksize(&huge, (size_t)1 << 60);
    return pthread_setattr_default_np(&huge) == 0;
}

static bool work_finishes_when_no_thread_can_be_made(void)
{
    int before = count_threads();
    cootrt_context *context = opened("cpu", 8);
    HOLDS(forbid_threads() && does_jobs(context, JOBS) && multiplies_large_matrices(context, 1));
    return count_threads() == before;
}

static bool work_finishes_on_the_threads_that_there_are(void)
{
    cootrt_sht *plan = plan_of_degree(255);
    HOLDS(transforms_with(opened("cpu", 2), plan, 0));
    int before = count_threads();
    HOLDS(before > 1 && forbid_threads() && transforms_with(opened("cpu", 8), plan, 0));
    return count_threads() == before;
}

static void *do_all_jobs(void *user)
{
    cootrt_context *context = opened(selector, 1);
    bool works = does_jobs(context, JOBS) && multiplies_large_matrices(context, 1) &&
                 transforms_with(context, plan_of_degree(255), 0);
    return works ? user : NULL;
}

static void drop_message(cootrt_log_level level, const char *message, void *user)
{
}

static bool a_stack_of_256_kb_is_enough(void)
{
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    skip_trial("a sanitizer makes frames larger");
#endif
    pthread_attr_t small;
    pthread_t thread;
    cootrt_set_log_callback(drop_message, NULL);
    WORKS(cootrt_configure("log", "debug"));
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, 256 << 10);
    pthread_attr_setguardsize(&small, 16 << 20); /* so that no frame leaps over it */
    return pthread_create(&thread, &small, do_all_jobs, &start) == 0 && joins_well(thread);
}

static void *open_until_cancelled(void *user)
{
    for (;;) {
        cootrt_close(opened(selector, 1)); /* it reads folders, under a lock */
        pthread_testcancel();
    }
    return NULL;
}

static bool a_cancelled_thread_leaves_no_lock_held(void)
{
    cootrt_context *context = opened(selector, 1);
    WORKS(cootrt_configure("cpu.threads", "2"));
    for (int turn = 0; turn < 5; turn++) {
        pthread_t thread;
        HOLDS(pthread_create(&thread, NULL, open_until_cancelled, NULL) == 0);
        HOLDS(pthread_cancel(thread) == 0 && joins_well(thread));
    }
    return does_jobs(context, JOBS - COMPILING_JOBS);
}

static void cancel_this_thread(cootrt_log_level level, const char *message, void *user)
{
    pthread_cancel(pthread_self());
    cootrt_sync(NULL);
    pthread_testcancel();
}

static void *open_and_say_so(void *returned)
{
    *(bool *)returned = opened(selector, 1);
    pthread_testcancel();
    return NULL;
}

static bool a_thread_is_not_cancelled_within_a_callback(void)
{
    pthread_t thread;
    bool returned = false;
    WORKS(cootrt_configure("log", "info"));
    cootrt_set_log_callback(cancel_this_thread, NULL);
    HOLDS(pthread_create(&thread, NULL, open_and_say_so, &returned) == 0);
    return joins_well(thread) && returned;
}

int main(int argc, char **argv)
{
    read_arguments(argc, argv);
    const struct CMUnitTest callers[] = {
        TRIAL(sixteen_threads_make_the_first_calls_at_once),
        TRIAL(work_finishes_when_no_thread_can_be_made),
        TRIAL(work_finishes_on_the_threads_that_there_are),
        TRIAL(a_stack_of_256_kb_is_enough),
        TRIAL(a_cancelled_thread_leaves_no_lock_held),
        TRIAL(a_thread_is_not_cancelled_within_a_callback),
    };
    return cmocka_run_group_tests(callers, NULL, NULL);
}
