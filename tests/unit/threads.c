/* What the CPU's threads may not change: the bits of a transform, the bound on its memory, and the
 * caller's arithmetic. */
#define _POSIX_C_SOURCE 200809L
#include "support/check.h"

#include <dirent.h>
#include <float.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

typedef struct {
    int lmax, fields;
    bool vector, single;
} job;

typedef struct {
    job job;
    cootrt_sht *plan;
    size_t bytes;
    char *results; /* the grids, then the coefficients that they are analysed to */
} outcome;

static cootrt_context *open_with_threads(int threads)
{
    cootrt_context *context;
    OK(cootrt_open_with(
        &(cootrt_context_desc){.struct_size = sizeof(cootrt_context_desc), "cpu", threads},
        &context));
    return context;
}

static cootrt_sht *plan_for(int lmax)
{
    cootrt_sht_desc desc = {
        .struct_size = sizeof desc, .lmax = lmax, .nlat = lmax + 1, .nlon = 2 * lmax + 2};
    cootrt_sht *plan;
    OK(cootrt_sht_create(&desc, &plan));
    return plan;
}

static cootrt_status transform(cootrt_context *context, const outcome *o, bool analysis,
                               cootrt_array from, cootrt_array to)
{
    if (!o->job.vector)
        return (analysis ? cootrt_sht_analysis : cootrt_sht_synthesis)(context, o->plan, from, to,
                                                                       NULL);
    return (analysis ? cootrt_sht_vector_analysis : cootrt_sht_vector_synthesis)(
        context, o->plan, cootrt_selected(from, 0, 0), cootrt_selected(from, 0, 1),
        cootrt_selected(to, 0, 0), cootrt_selected(to, 0, 1), NULL);
}

/* Of fixed random coefficients. It asserts nothing, so any thread may call it. */
static bool round_trip(cootrt_context *context, outcome *o)
{
    int64_t components = 1 + o->job.vector, fields = o->job.fields, nlat = o->job.lmax + 1;
    int64_t count = cootrt_sht_count(o->plan), pair = o->job.single ? 8 : 16;
    int64_t grid_bytes = components * fields * nlat * nlat * pair;
    o->bytes = (size_t)(grid_bytes + components * fields * count * pair);
    if (!(o->results = calloc(o->bytes, 1)))
        return false;
    cootrt_array grids = cootrt_host_array(o->results, o->job.single ? COOTRT_F32 : COOTRT_F64,
                                           SHAPE(components, fields, nlat, 2 * nlat));
    cootrt_array q =
        cootrt_host_array(o->results + grid_bytes, o->job.single ? COOTRT_C64 : COOTRT_C128,
                          SHAPE(components, fields, count));
    return !cootrt_random_uniform(context, (cootrt_random_source){.seed = 1}, -1, 1, q) &&
           !transform(context, o, false, q, grids) && !transform(context, o, true, grids, q);
}

static outcome on_one_thread(job j)
{
    outcome o = {.job = j, .plan = plan_for(j.lmax)};
    cootrt_context *context = open_with_threads(1);
    assert_true(round_trip(context, &o));
    cootrt_close(context);
    return o;
}

static bool repeats(cootrt_context *context, const outcome *first)
{
    outcome again = *first;
    bool same = round_trip(context, &again) && !memcmp(again.results, first->results, first->bytes);
    free(again.results);
    return same;
}

static void forget(const outcome *o)
{
    free(o->results);
    cootrt_sht_destroy(o->plan);
}

/* Threads share a field's orders and rings, or take whole fields, or both in one call. */
static void results_are_the_same_bits_on_any_number_of_threads(void **state)
{
    const job jobs[] = {{255, 1, false, false},
                        {299, 2, true, true},
                        {127, 7, false, true},
                        {63, 50, true, false},
                        {30, 999, false, false}};
    const int thread_counts[] = {2, 3, 16};
    for (int i = 0; i < COUNT_OF(jobs); i++) {
        outcome first = on_one_thread(jobs[i]);
        for (int n = 0; n < COUNT_OF(thread_counts); n++) {
            cootrt_context *context = open_with_threads(thread_counts[n]);
            assert_true(repeats(context, &first));
            cootrt_close(context);
        }
        forget(&first);
    }
}

typedef struct {
    pthread_t thread;
    cootrt_context *context;
    const outcome *first;
    int wrong;
} caller;

/* The pauses run from none to longer than a helper stays awake. */
static void *call_with_pauses(void *user)
{
    caller *c = user;
    for (long turn = 0; turn < 300; turn++) {
        c->wrong += !repeats(c->context, c->first);
        if (turn % 3 == 0)
            nanosleep(&(struct timespec){.tv_nsec = 2000 * turn}, NULL);
    }
    return NULL;
}

static void callers_share_helpers_that_come_and_go(void **state)
{
    outcome first = on_one_thread((job){.lmax = 127, .fields = 1});
    caller callers[3];
    for (int i = 0; i < COUNT_OF(callers); i++) {
        callers[i] = (caller){.context = open_with_threads(2 + i), .first = &first};
        assert_int_equal(pthread_create(&callers[i].thread, NULL, call_with_pauses, &callers[i]),
                         0);
    }
    for (int i = 0; i < COUNT_OF(callers); i++) {
        pthread_join(callers[i].thread, NULL);
        assert_int_equal(callers[i].wrong, 0);
        cootrt_close(callers[i].context);
    }
    forget(&first);
}

static int threads_alive(void)
{
    struct dirent **entries;
    int count = scandir("/proc/self/task", &entries, NULL, NULL);
    assert_true(count > 2);
    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
#ifdef __SANITIZE_THREAD__
    count--; /* the sanitizer's own */
#endif
    return count - 2;
}

/* The kernel lists a thread for a moment after it has been joined. */
static void check_threads_come_to(int expected)
{
    for (int turn = 0; turn < 10000 && threads_alive() != expected; turn++)
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    assert_int_equal(threads_alive(), expected);
}

static void stopped_threads_are_gone_until_the_next_work(void **state)
{
    outcome first = on_one_thread((job){.lmax = 255, .fields = 1});
    cootrt_context *context = open_with_threads(4);
    for (int turn = 0; turn < 3; turn++) {
        cootrt_stop_threads();
        cootrt_stop_threads();
        check_threads_come_to(1);
        assert_true(repeats(context, &first));
        assert_int_equal(threads_alive(), 4);
    }
    cootrt_close(context);
    forget(&first);
}

static void *keep_stopping(void *done)
{
    while (!*(atomic_bool *)done) {
        cootrt_stop_threads();
        nanosleep(&(struct timespec){.tv_nsec = 100000}, NULL);
    }
    return NULL;
}

static void stopping_the_threads_spoils_no_call_in_progress(void **state)
{
    outcome first = on_one_thread((job){.lmax = 127, .fields = 1});
    caller c = {.context = open_with_threads(3), .first = &first};
    atomic_bool done = false;
    assert_int_equal(pthread_create(&c.thread, NULL, keep_stopping, &done), 0);
    call_with_pauses(&c);
    done = true;
    pthread_join(c.thread, NULL);
    assert_int_equal(c.wrong, 0);
    cootrt_close(c.context);
    forget(&first);
}

static void the_callers_arithmetic_keeps_its_subnormal_numbers(void **state)
{
    outcome o = on_one_thread((job){.lmax = 40, .fields = 1, .single = true});
    volatile float least_normal = FLT_MIN;
    volatile float half = least_normal / 2;
    assert_true(half * 2 == least_normal);
    forget(&o);
}

static void check_memory(int lmax, int threads, int spin)
{
    cootrt_context *context = open_with_threads(threads);
    cootrt_sht *plan = plan_for(lmax);
    double field = 16.0 * ((double)cootrt_sht_count(plan) + (lmax + 1.0) * (lmax + 1));
    int64_t bytes;
    OK(cootrt_sht_prepare(context, plan, COOTRT_F64, spin, 100000, NULL));
    OK(cootrt_sht_memory(context, plan, &bytes));
    AT_MOST((double)bytes, 3 * field + 8e6 * threads);
    cootrt_sht_destroy(plan);
    cootrt_close(context);
}

static void any_batch_takes_at_most_three_fields_and_8_mb_a_thread(void **state)
{
    const int degrees[] = {1, 31, 269, 359, 1023};
    for (int i = 0; i < COUNT_OF(degrees); i++)
        for (int spin = 0; spin < 2; spin++) {
            check_memory(degrees[i], 1, spin);
            check_memory(degrees[i], 16, spin);
        }
}

int main(void)
{
    const struct CMUnitTest threads[] = {
        cmocka_unit_test(results_are_the_same_bits_on_any_number_of_threads),
        cmocka_unit_test(callers_share_helpers_that_come_and_go),
        cmocka_unit_test(stopped_threads_are_gone_until_the_next_work),
        cmocka_unit_test(stopping_the_threads_spoils_no_call_in_progress),
        cmocka_unit_test(the_callers_arithmetic_keeps_its_subnormal_numbers),
        cmocka_unit_test(any_batch_takes_at_most_three_fields_and_8_mb_a_thread),
    };
    return cmocka_run_group_tests(threads, NULL, NULL);
}
