#define _GNU_SOURCE
#include "trial.h"

#include "excuses.h"
#include "heap.h"
#include "interop/dlpack.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_STEPS = 512,
    MOST_NUMBERS = 1 << 14,
    MOST_ENTRIES = 256,
    MOST_FILES = 64,
    PATIENCE = 300 /* seconds, against hangs */
};

/* What the trial without a fault has found, in memory that all trials share. */
static struct {
    long chances; /* to fail */
    int blocks;   /* that last as long as the process */
    bool has_jobs[MOST_STEPS];
    double numbers[MOST_NUMBERS];
    bool reached[MOST_ENTRIES]; /* in any trial */
} * reference;

static struct {
    const scenario *scenario;
    fault_kind kind;
    long fated, chances; /* the first is 0 in the trial without a fault */
    bool armed;
    const char *victim; /* once it has failed */
    bool in_this_step, reported;
    const char *file; /* and the line, of the latest step */
    int line, step, jobs, numbers;
    belongings before;
    jmp_buf surrender;
} now;

belongings held;

void reject(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s:%d: %s, fault %ld (%s): ", now.file, now.line, now.scenario->name,
            now.fated, now.victim ? now.victim : "not yet");
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "; the latest error is \"%s\"\n", cootrt_last_error());
    va_end(arguments);
    _exit(1);
}

static bool strikes(const char *name)
{
    if (!now.armed || ++now.chances != now.fated)
        return false;
    now.victim = name;
    return now.in_this_step = true;
}

static bool allocation_fails(void)
{
    return now.kind <= ALL_ALLOCATIONS &&
           (strikes("an allocation") || (now.armed && now.victim && now.kind == ALL_ALLOCATIONS));
}

static fate fate_of(const char *entry, int card)
{
    for (int i = 0; (now.fated <= 0 || now.in_this_step) && fake->entries[i]; i++)
        if (strcmp(fake->entries[i], entry) == 0)
            reference->reached[i] = true;
    if (now.kind == LOST_CARD && card == FAILING_CARD && (now.victim || strikes(entry)))
        return CARD_IS_LOST;
    return now.kind == ONE_CALL && strikes(entry) ? CALL_FAILS : CALL_WORKS;
}

static void check_failure(cootrt_status found)
{
    const char *message = cootrt_last_error();
    if (!now.victim || now.reported)
        reject("status %d, with no fault to cause it", found);
    if (memcmp(&held, &now.before, sizeof held) != 0) // NOLINT: it is copied byte by byte
        reject("it has changed its result");
    if (now.kind <= ALL_ALLOCATIONS) {
        CHECK(found == COOTRT_ERROR_MEMORY || found == COOTRT_ERROR_NO_DEVICE);
        CHECK(strstr(message, "memory"));
        return;
    }
    CHECK(found == COOTRT_ERROR_DEVICE || found == COOTRT_ERROR_MEMORY ||
          found == COOTRT_ERROR_NO_DEVICE || strstr(message, "the array cannot be used on"));
    if (now.kind == ONE_CALL && !explains(message, now.victim))
        reject("the message does not give the cause");
}

/* The bytes come back the same also on a fake driver. */
static void check_usable(cootrt_context *context)
{
    double sent[] = {1, 2, 3}, received[3] = {0};
    cootrt_array a;
    if (!context)
        return;
    cootrt_sync(context); /* it may have a fault to report */
    CHECK(!cootrt_alloc(context, COOTRT_F64, SHAPE(3), &a));
    CHECK(!cootrt_copy(context, cootrt_host_input(sent, COOTRT_F64, SHAPE(3)), a));
    CHECK(!cootrt_copy(context, a, cootrt_host_array(received, COOTRT_F64, SHAPE(3))));
    CHECK(!cootrt_free(a) && received[0] == 1 && received[2] == 3);
}

static void check_bystanders(void)
{
    check_usable(held.stranger);
    if (now.kind != LOST_CARD)
        check_usable(held.neighbour);
    else if (held.neighbour)
        CHECK(cootrt_sync(held.neighbour) == COOTRT_ERROR_DEVICE);
}

static void arm(void)
{
    cootrt_set_last_error("");
    memcpy(&now.before, &held, sizeof held);
    now.jobs = fake ? fake->jobs : 0;
    now.in_this_step = false;
    now.armed = true;
}

void begin_step(const char *file, int line)
{
    now.file = file;
    now.line = line;
    CHECK(++now.step < MOST_STEPS);
    arm();
}

static void check_success(void)
{
    bool has_jobs = fake && fake->jobs > now.jobs;
    if (!now.fated)
        reference->has_jobs[now.step] = has_jobs;
    if (now.in_this_step && reference->has_jobs[now.step] && !has_jobs)
        reject("it succeeds, but has run nothing");
    if (now.in_this_step && now.kind == ONE_CALL && !may_be_passed_over(now.victim))
        reject("it succeeds");
}

bool end_step(cootrt_status found, cootrt_status expected)
{
    now.armed = false;
    if (fake && fake->trace())
        reject("%s", fake->trace());
    if (fake && fake->host_copies)
        reject("the queue still uses the host's memory");
    if (found == expected) {
        check_success();
        return true;
    }
    check_failure(found);
    now.reported = true;
    check_bystanders();
    if (now.kind == ALL_ALLOCATIONS || now.kind == LOST_CARD)
        longjmp(now.surrender, 1);
    if (held.context)
        cootrt_sync(held.context); /* it reports a fault of its own that another has found */
    arm();
    return false;
}

cootrt_array new_array(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array *array = held.arrays + 1; /* the first is the scenario's own */
    while (array->buffer)
        CHECK(++array < held.arrays + COUNT_OF(held.arrays));
    STEP(cootrt_alloc(held.context, dtype, ndim, shape, array));
    return *array;
}

cootrt_array random_array(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array a = new_array(dtype, ndim, shape);
    if (!fake)
        STEP(cootrt_random_uniform(held.context, (cootrt_random_source){.seed = (uint64_t)now.step},
                                   0, 1, a));
    return a;
}

void compare(cootrt_array result)
{
    static double pairs[MOST_NUMBERS][2];
    int count = 1;
    for (int axis = 0; axis < result.ndim; axis++)
        count *= (int)result.shape[axis];
    CHECK(now.numbers + count <= MOST_NUMBERS);
    if (fake)
        return;
    STEP(cootrt_copy(held.context, result,
                     cootrt_host_array(pairs, COOTRT_C128, result.ndim, result.shape)));
    double *known = reference->numbers + now.numbers;
    double tolerance = result.dtype == COOTRT_F32 || result.dtype == COOTRT_C64 ? 1e-4 : 1e-11;
    for (int i = 0; i < count; i++) {
        double number = pairs[i][0] + 2 * pairs[i][1];
        known[i] = now.fated ? known[i] : number;
        if (!(fabs(number - known[i]) <= tolerance * (1 + fabs(known[i]))))
            reject("element %d is %g, and %g without the fault", i, number, known[i]);
    }
    now.numbers += count;
}

static cootrt_status destroy_all(void)
{
    for (int i = 0; i < COUNT_OF(held.arrays); i++)
        CHECK(!held.arrays[i].buffer || !cootrt_free(held.arrays[i]));
    CHECK(!held.detached || !cootrt_free_detached(held.detached));
    if (held.tensor)
        held.tensor->deleter(held.tensor);
    for (int i = 0; i < 2; i++) {
        cootrt_event_destroy(held.events[i]);
        cootrt_sht_destroy(held.plans[i]);
    }
    cootrt_csr_destroy(held.matrix);
    cootrt_basis_destroy(held.basis);
    cootrt_program_destroy(held.program);
    cootrt_close(held.guest);
    cootrt_close(held.neighbour);
    cootrt_close(held.context);
    for (int i = 0; i < COUNT_OF(held.lent); i++)
        if (held.lent[i])
            fake->take_back(held.lent[i]);
    held = (belongings){.stranger = held.stranger};
    return COOTRT_OK;
}

static void play(const scenario *s)
{
    if (!(s->flags & OPENS_ITS_OWN))
        CHECK(!cootrt_open(selector, &held.context) && !cootrt_open(selector, &held.neighbour) &&
              !cootrt_open(backend, &held.stranger));
    if (!setjmp(now.surrender))
        s->run();
    now.step = MOST_STEPS - 2;
    STEP(destroy_all());
    check_usable(held.stranger);
    cootrt_close(held.stranger);
    held.stranger = NULL;
    dlerror(); /* the first call gives the loader's message, and the second frees it */
    dlerror();
}

static int open_files(void)
{
    int count = 0;
    for (int file = 0; file < MOST_FILES; file++)
        count += fcntl(file, F_GETFD) >= 0;
    return count;
}

static void run_trial(const scenario *s)
{
    int files = open_files();
    alarm(PATIENCE);
    heap_watch(allocation_fails);
    play(s);
    if (!now.fated) {
        reference->chances = now.chances;
        reference->blocks = heap_blocks();
        now.step = now.numbers = 0;
        now.fated = -1;
        play(s);
    }
    if (heap_blocks() > reference->blocks)
        reject("%d blocks of host memory have leaked", heap_blocks() - reference->blocks);
    if (fake && fake->objects)
        reject("%d of the driver's objects have leaked", fake->objects);
    CHECK(open_files() == files);
    CHECK(now.victim || now.fated < 0);
}

static bool passes(const scenario *s, fault_kind kind, long fated)
{
    int status;
    now.scenario = s;
    now.kind = kind;
    now.fated = fated;
    now.file = __FILE__;
    pid_t child = fork();
    if (child == 0) {
        run_trial(s);
        _exit(0);
    }
    CHECK(child > 0 && waitpid(child, &status, 0) == child);
    if (WIFSIGNALED(status))
        fprintf(stderr, "%s, fault %ld: %s\n", s->name, fated, strsignal(WTERMSIG(status)));
    return status == 0;
}

int sweep(const scenario *s, fault_kind kind)
{
    if (!reference)
        reference = mmap(NULL, sizeof *reference, PROT_READ | PROT_WRITE,
                         MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (fake)
        fake->fate_of = fate_of;
    if (reference == MAP_FAILED || !passes(s, kind, 0))
        return 1;
    int wrong = 0;
    for (long fated = 1; fated <= reference->chances; fated++)
        wrong += !passes(s, kind, fated);
    printf("%s: %ld trials, %d wrong\n", s->name, reference->chances, wrong);
    fflush(stdout);
    return wrong;
}

int report_unreached(void)
{
    int count = 0;
    for (int i = 0; fake->entries[i]; i++)
        if (!reference->reached[i] && ++count)
            fprintf(stderr, "no scenario has reached %s\n", fake->entries[i]);
    return count;
}
