/* Usage: releases BACKEND PLUGIN
 * Stands between the runtime and a real plugin, and makes each look like another release to the
 * other: with tables and structs that are shorter or longer than today's. */
#define _POSIX_C_SOURCE 200809L
#include "stage.h"
#include "support/check.h"

#include <cootrt/plugin_blas.h>
#include <cootrt/plugin_lapack.h>
#include <cootrt/plugin_sht.h>
#include <cootrt/plugin_sparse.h>
#include <dlfcn.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define ONE cootrt_integer(1)
#define ZERO cootrt_integer(0)

enum {
    WORD = sizeof(void *),
    EXTRA = 8 * WORD, /* that a later release has added */
    JUNK = 0xA5,      /* as a function's address, it faults */
    LEAST_TABLE = offsetof(cootrt_device_table, launch) + WORD
};

/* A struct that starts with its size, and junk from its end on. */
typedef struct {
    _Alignas(16) unsigned char bytes[sizeof(cootrt_library_info) + 2 * (size_t)EXTRA];
} resized;

static cootrt_plugin_entry *real_open;
static const cootrt_device_table *real;
static bool computes; /* a fake driver does not */

/* What the next backend is to be. */
static struct disguise {
    size_t table_size;
    cootrt_device_table slots; /* those that are not the real ones */
    bool has_longer_host;
    size_t accelerator_size; /* or 0, for the real ones */
    long answer_change;      /* to the size of a struct that the plugin fills */
} disguise;
static int plugins, instances, accelerator_calls;

static void *resize(const void *given, size_t size, resized *r)
{
    size_t known = *(const size_t *)given;
    memset(r, JUNK, sizeof *r);
    memcpy(r, given, known < size ? known : size);
    memcpy(r, &size, sizeof size);
    return r;
}

static void *lengthen(const void *given, resized *r)
{
    return resize(given, *(const size_t *)given + EXTRA, r);
}

COOTRT_API cootrt_plugin_entry relayed_open;
cootrt_status relayed_open(const cootrt_host *host, int32_t oldest, int32_t newest,
                           const cootrt_device_table **table, cootrt_backend **backend)
{
    static resized longer_host, given;
    if (disguise.has_longer_host)
        host = lengthen(host, &longer_host);
    OK(real_open(host, oldest, newest + disguise.has_longer_host, &real, backend));
    instances++;
    cootrt_device_table mixed = *real;
    for (size_t at = offsetof(cootrt_device_table, probe); at < sizeof mixed; at += WORD)
        if (memcmp((char *)&disguise.slots + at, &(void *){NULL}, WORD) != 0)
            memcpy((char *)&mixed + at, (char *)&disguise.slots + at, WORD);
    *table = resize(&mixed, disguise.table_size, &given);
    return COOTRT_OK;
}

static cootrt_status open_as(struct disguise wanted, cootrt_context **context)
{
    char name[32];
    disguise = wanted;
    snprintf(name, sizeof name, "release%d.so", ++plugins);
    assert_true(stage_link(RELAY, name));
    *strchr(name, '.') = '\0';
    cootrt_status status = cootrt_open(name, context);
    assert_int_equal(instances, plugins); /* nothing frees one, so a refusal makes no second */
    return status;
}

/* It takes every optional slot that the runtime can do without. */
static void check_memory_and_events(cootrt_context *context)
{
    double sent[] = {1, 2, 3};
    cootrt_array a, pinned;
    cootrt_event *event;
    int reached;
    OK(cootrt_alloc(context, COOTRT_F64, SHAPE(3), &a));
    OK(cootrt_alloc_pinned(context, COOTRT_F64, SHAPE(3), &pinned));
    OK(cootrt_copy(context, cootrt_host_input(sent, COOTRT_F64, SHAPE(3)), a));
    OK(cootrt_copy(context, a, pinned));
    OK(cootrt_event_record(context, &event));
    OK(cootrt_event_wait(context, event));
    OK(cootrt_event_sync(event));
    OK(cootrt_event_query(event, &reached));
    assert_true(reached);
    assert_memory_equal(pinned.host, sent, sizeof sent);
    cootrt_event_destroy(event);
    assert_false(cootrt_free(a) || cootrt_free(pinned));
    cootrt_stop_threads();
}

static void do_nothing(void *user)
{
}

/* Whatever the table lacks is refused or done without, and never called. */
static void check_sharing(cootrt_context *context)
{
    void *queue;
    char id[COOTRT_ID_SIZE];
    cootrt_status status = cootrt_context_queue(context, &queue);
    if (status == COOTRT_OK)
        status = cootrt_context_set_queue(context, queue);
    assert_true(status == COOTRT_OK || status == COOTRT_ERROR_UNSUPPORTED);
    OK(cootrt_with_current_device(context, do_nothing, NULL));
    OK(cootrt_pointer_device(id, id));
    assert_string_equal(id, "host");
}

/* One job for each accelerator: a product, a sparse one, a factorisation and a synthesis. */
static void check_results(cootrt_context *context)
{
    double a[2][2] = {{4, 0}, {0, 9}}, b[2][2] = {{1, 2}, {3, 4}}, c[2][2], q[3][2] = {{1}},
           f[2][4];
    const cootrt_array left = cootrt_host_array(a, COOTRT_F64, SHAPE(2, 2)),
                       right = cootrt_host_array(b, COOTRT_F64, SHAPE(2, 2)),
                       out = cootrt_host_array(c, COOTRT_F64, SHAPE(2, 2));
    const cootrt_array counting = cootrt_host_input((int32_t[]){0, 1, 2}, COOTRT_I32, SHAPE(3));
    cootrt_csr *diagonal;
    cootrt_sht *plan;
    OK(cootrt_gemm(context, ONE, left, right, ZERO, out));
    assert_true(!computes || (c[0][1] == 8 && c[1][0] == 27));
    OK(cootrt_csr_create(context, 2, 2, counting, cootrt_sliced(counting, 0, 0, 2, 1),
                         cootrt_selected(right, 0, 1), &diagonal));
    OK(cootrt_csrmm(context, 0, ONE, diagonal, right, ZERO, out));
    assert_true(!computes || (c[0][1] == 6 && c[1][0] == 12));
    cootrt_csr_destroy(diagonal);
    OK(cootrt_cholesky(context, COOTRT_LOWER, left, out));
    assert_true(!computes || (c[0][0] == 2 && c[1][1] == 3));
    OK(cootrt_sht_create(&(cootrt_sht_desc){sizeof(cootrt_sht_desc), .lmax = 1, .nlat = 2,
                                            .nlon = 4, .norm = COOTRT_NORM_FOUR_PI},
                         &plan));
    OK(cootrt_sht_synthesis(context, plan, cootrt_host_array(q, COOTRT_C128, SHAPE(3)),
                            cootrt_host_array(f, COOTRT_F64, SHAPE(2, 4)), NULL));
    assert_true(!computes || fabs(f[1][3] - 1) < 1e-14);
    cootrt_sht_destroy(plan);
}

static void check_runs(struct disguise wanted)
{
    cootrt_context *context;
    OK(open_as(wanted, &context));
    check_memory_and_events(context);
    check_sharing(context);
    check_results(context);
    cootrt_close(context);
}

static void a_device_table_of_any_length_runs_or_says_why_not(void **state)
{
    cootrt_context *context;
    check_runs((struct disguise){.table_size = sizeof *real + EXTRA});
    for (size_t size = 0; size <= sizeof *real; size += WORD) {
        bool splits_a_pair = (size == offsetof(cootrt_device_table, unpin) && real->pin) ||
                             (size == offsetof(cootrt_device_table, use_queue) && real->use_queue);
        if (size < LEAST_TABLE || splits_a_pair)
            REFUSED(open_as((struct disguise){.table_size = size}, &context),
                    COOTRT_ERROR_NO_DEVICE,
                    splits_a_pair ? ".so: its device table lacks" : ".so: its device table has");
        else
            check_runs((struct disguise){.table_size = size});
    }
}

#define DECLINING(name, job_type)                                                                  \
    static cootrt_status name(cootrt_queue *queue, const job_type *job)                            \
    {                                                                                              \
        accelerator_calls++;                                                                       \
        return COOTRT_ERROR_UNSUPPORTED;                                                           \
    }
DECLINING(decline_blas, cootrt_blas_job)
DECLINING(decline_lapack, cootrt_lapack_job)
DECLINING(decline_sparse, cootrt_sparse_job)

static void offer_nothing(cootrt_queue *queue, const cootrt_sht_shape *shape,
                          cootrt_sht_offer *offer)
{
    accelerator_calls++;
}

static const void *resized_accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    static const cootrt_blas_accelerator blas = {sizeof blas, decline_blas};
    static const cootrt_lapack_accelerator lapack = {sizeof lapack, decline_lapack};
    static const cootrt_sparse_accelerator sparse = {sizeof sparse, decline_sparse};
    static const cootrt_sht_accelerator sht = {.struct_size = sizeof sht, .offer = offer_nothing};
    static const char *const names[] = {"blas", "lapack", "sparse", "sht"};
    static const void *const tables[] = {&blas, &lapack, &sparse, &sht};
    static resized given[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++)
        if (strcmp(name, names[i]) == 0)
            return resize(tables[i], disguise.accelerator_size, &given[i]);
    return NULL;
}

static void an_accelerator_is_asked_only_if_its_table_is_long_enough(void **state)
{
    const size_t sizes[] = {WORD, sizeof(cootrt_blas_accelerator),
                            sizeof(cootrt_sht_accelerator) - WORD,
                            sizeof(cootrt_sht_accelerator) + EXTRA};
    int calls[COUNT_OF(sizes)];
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        accelerator_calls = 0;
        check_runs((struct disguise){
            sizeof *real, {.accelerator = resized_accelerator}, .accelerator_size = sizes[i]});
        calls[i] = accelerator_calls;
    }
    assert_int_equal(calls[0], 0);
    assert_true(calls[1] >= 3 && calls[2] == calls[1] && calls[3] > calls[2]);
}

/* A plugin writes no further than both sizes, and leaves the runtime's size as it is. */
static void *ask(const void *theirs, resized *r)
{
    return resize(theirs, *(const size_t *)theirs + (size_t)disguise.answer_change, r);
}

static void take_answer(void *theirs, const resized *r)
{
    size_t known = *(size_t *)theirs, asked = known + (size_t)disguise.answer_change;
    size_t both = known < asked ? known : asked;
    assert_memory_equal(r, &asked, sizeof asked);
    for (size_t at = both; at < sizeof *r; at++)
        assert_int_equal(r->bytes[at], JUNK);
    memcpy((char *)theirs + WORD, r->bytes + WORD, both - WORD);
}

static cootrt_status describe(cootrt_backend *backend, int32_t index, cootrt_device_info *info)
{
    resized r;
    OK(real->describe(backend, index, ask(info, &r)));
    take_answer(info, &r);
    cootrt_library_info library = {.struct_size = sizeof library};
    assert_true(real->library(backend, 0, ask(&library, &r)));
    take_answer(&library, &r);
    assert_true(*library.name);
    return COOTRT_OK;
}

static cootrt_status queue_create(cootrt_device *device, const cootrt_context_desc *desc,
                                  cootrt_queue **queue)
{
    resized r;
    return real->queue_create(device, lengthen(desc, &r), queue);
}

static cootrt_status compile(cootrt_device *device, const cootrt_plugin_program *program,
                             cootrt_plugin_module **module)
{
    resized r;
    return real->compile(device, lengthen(program, &r), module);
}

static cootrt_status launch(cootrt_queue *queue, const cootrt_plugin_function *function,
                            const cootrt_plugin_launch *what)
{
    resized r;
    return real->launch(queue, function, lengthen(what, &r));
}

static const cootrt_sht_accelerator *real_sht;

static void offer(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *offered)
{
    resized longer, r;
    real_sht->offer(queue, lengthen(shape, &longer), ask(offered, &r));
    take_answer(offered, &r);
}

static cootrt_status run(cootrt_queue *queue, cootrt_sht_state *state, const cootrt_sht_job *given)
{
    resized r[3];
    cootrt_sht_job job = *given;
    job.shape = lengthen(job.shape, &r[0]);
    job.tables = lengthen(job.tables, &r[1]);
    return real_sht->run(queue, state, lengthen(&job, &r[2]));
}

static const void *accelerator(cootrt_backend *backend, const char *name, int32_t version)
{
    static cootrt_sht_accelerator sht;
    const void *table = real->accelerator(backend, name, version);
    if (!table || strcmp(name, "sht") != 0)
        return table;
    real_sht = table;
    sht = *real_sht;
    sht.offer = offer;
    sht.run = run;
    return &sht;
}

/* An older runtime's structs lack the last word. It passes none to a plugin that are shorter than
 * today's, which are the first release's. */
static void a_plugin_works_with_the_structs_of_older_and_newer_runtimes(void **state)
{
    const cootrt_device_table slots = {.describe = describe,
                                       .accelerator = accelerator,
                                       .queue_create = queue_create,
                                       .compile = compile,
                                       .launch = launch};
    check_runs((struct disguise){sizeof *real, slots, true, .answer_change = EXTRA});
    check_runs((struct disguise){sizeof *real, slots, .answer_change = -WORD});
}

int main(int argc, char **argv)
{
    void *plugin = argc == 3 ? dlopen(argv[2], RTLD_NOW | RTLD_LOCAL) : NULL;
    if (!plugin || !stage_make())
        return fputs("Usage: releases BACKEND PLUGIN\n", stderr), 2;
    *(void **)&real_open = dlsym(plugin, "cootrt_plugin_open");
    computes = !stage_fake_driver(argv[1]);
    setenv("COOTRT_PLUGIN_PATH", stage, 1);
    setenv("COOTRT_CACHE_SIZE", "0", 1);
    const struct CMUnitTest releases[] = {
        cmocka_unit_test(a_device_table_of_any_length_runs_or_says_why_not),
        cmocka_unit_test(an_accelerator_is_asked_only_if_its_table_is_long_enough),
        cmocka_unit_test(a_plugin_works_with_the_structs_of_older_and_newer_runtimes)};
    int failures = cmocka_run_group_tests(releases, NULL, NULL);
    stage_remove();
    return failures;
}
