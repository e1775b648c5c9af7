#define _POSIX_C_SOURCE 200809L
#include "core/gate.h"

#include "core/error.h"
#include "core/inherited.h"

#include <fenv.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <time.h>

enum {
    LANES = 32,
    /* A call may itself be waiting for the thread that forks, so that wait must have an end. */
    FORK_PATIENCE_MILLISECONDS = 10000,
    NAP_NANOSECONDS = 100000
};

/* Counts of the threads inside. With one count, all cores would contend for its cache line. */
static struct {
    _Alignas(64) atomic_int inside;
} lanes[LANES];

static atomic_int forks_waiting, watches;
static atomic_uint threads_seen;
static bool torn; /* a call was in progress when this process was forked */

static _Thread_local struct visitor {
    atomic_int *lane;
    int depth;
    int handlers; /* of its fork in progress that have run; ours may be registered many times */
    bool tears;   /* that fork */
    bool has_modes;
    int cancel_state, raised; /* the host's, and its floating-point exception flags */
    fenv_t arithmetic;        /* the host's, if it has modes of its own */
    void (*at_leave)(void);
} visitor;

static int disable_cancelling(void)
{
    int state;
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state);
    return state;
}

static void restore_cancelling(int state)
{
    pthread_setcancelstate(state, &(int){0});
}

static void nap(void)
{
    nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}

/* Rounding to nearest, with subnormal numbers and no traps. fegetenv would take far longer. */
static bool modes_are_default(void)
{
#if defined(__x86_64__)
    unsigned short x87;
    __asm__ volatile("fnstcw %0" : "=m"(x87));
    return x87 == 0x37f && (__builtin_ia32_stmxcsr() & 0xffc0) == 0x1f80;
#elif defined(__aarch64__)
    uint64_t control;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    return control == 0;
#else
    return false;
#endif
}

static void go_in(struct visitor *v)
{
    if (!v->lane)
        v->lane = &lanes[threads_seen++ % LANES].inside;
    ++*v->lane;
    while (forks_waiting > 0 && v->handlers == 0) {
        --*v->lane;
        while (forks_waiting > 0)
            nap();
        ++*v->lane;
    }
    v->raised = fetestexcept(FE_ALL_EXCEPT);
    v->has_modes = !modes_are_default();
    if (v->has_modes) {
        fegetenv(&v->arithmetic);
        fesetenv(FE_DFL_ENV);
    }
}

/* A library that was linked with -ffast-math changes the modes as it is loaded. */
static void go_out(struct visitor *v)
{
    if (v->has_modes || !modes_are_default())
        fesetenv(v->has_modes ? &v->arithmetic : FE_DFL_ENV);
    int ours = fetestexcept(FE_ALL_EXCEPT) & ~v->raised;
    if (ours)
        feclearexcept(ours);
    --*v->lane;
}

bool gate_enter(void)
{
    struct visitor *v = &visitor;
    if (torn && v->depth == 0)
        return false;
    if (v->depth++ == 0) {
        v->cancel_state = disable_cancelling();
        go_in(v);
    }
    return true;
}

void gate_leave(void)
{
    struct visitor *v = &visitor;
    if (v->depth == 1 && v->at_leave) {
        void (*function)(void) = v->at_leave;
        v->at_leave = NULL;
        function();
    }
    if (--v->depth == 0) {
        go_out(v);
        restore_cancelling(v->cancel_state);
    }
}

void gate_at_leave(void (*function)(void))
{
    if (!gate_enter())
        return;
    visitor.at_leave = function;
    gate_leave();
}

void gate_call_out(void (*function)(void *user), void *user)
{
    char message[MESSAGE_SIZE];
    memcpy(message, cootrt_last_error(), strlen(cootrt_last_error()) + 1);
    struct visitor *v = &visitor;
    int depth = v->depth, cancel_state = v->cancel_state;
    v->depth = 0;
    if (depth > 0)
        go_out(v);
    function(user);
    if (depth > 0)
        go_in(v);
    v->depth = depth;
    v->cancel_state = cancel_state;
    cootrt_set_last_error(message);
}

static bool others_are_inside(void)
{
    for (int i = 0; i < LANES; i++)
        if (lanes[i].inside > (visitor.depth > 0 && visitor.lane == &lanes[i].inside))
            return true;
    return false;
}

static int64_t milliseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

/* A driver that forks within our call may hold a lock that the others wait for. */
static void before_fork(void)
{
    if (visitor.handlers++ > 0)
        return;
    int cancel_state = disable_cancelling();
    forks_waiting++;
    int64_t end = milliseconds() + (visitor.depth > 0 ? 0 : FORK_PATIENCE_MILLISECONDS);
    while ((visitor.tears = others_are_inside()) && milliseconds() < end)
        nap();
    restore_cancelling(cancel_state);
}

static void after_fork_in_parent(void)
{
    if (--visitor.handlers == 0)
        forks_waiting--;
}

static void after_fork_in_child(void)
{
    if (visitor.handlers == 0)
        return;
    /* A library that was loaded after the fork began came too late for its handlers, as ours did.
     */
    torn |= visitor.tears || visitor.handlers != watches;
    visitor.handlers = 0;
    forks_waiting = 0;
    for (int i = 0; i < LANES; i++)
        lanes[i].inside = visitor.depth > 0 && visitor.lane == &lanes[i].inside;
    if (!torn)
        inherited_drivers_disable();
}

/* It also runs at load time: on the first call it might come too late for a fork in progress. */
__attribute__((constructor)) void gate_watch_forks(void)
{
    watches += pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child) == 0;
}
