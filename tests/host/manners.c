/* Usage: manners [SELECTOR [TESTS]]
 * The library leaves the host's state as it was, and works whatever that is. */
#define _GNU_SOURCE
#include "host/process.h"

#include <fcntl.h>
#include <fenv.h>
#include <float.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static cootrt_context *context;

typedef struct {
    void (*handlers[32])(int);
    sigset_t blocked;
    locale_t own_locale;
    char locale[512], folder[4096];
    mode_t umask;
} state;

static void read_state(state *s)
{
    memset(s, 0, sizeof *s);
    for (int number = 1; number < COUNT_OF(s->handlers); number++) {
        struct sigaction action;
        sigaction(number, NULL, &action);
        s->handlers[number] = action.sa_handler;
    }
    pthread_sigmask(SIG_BLOCK, NULL, &s->blocked);
    s->own_locale = uselocale((locale_t)0);
    snprintf(s->locale, sizeof s->locale, "%s", setlocale(LC_ALL, NULL));
    if (!getcwd(s->folder, sizeof s->folder))
        abort();
    umask(s->umask = umask(0));
}

static void ignore(int number)
{
}

static bool signals_locale_and_folder_stay_as_they_were(void)
{
    state before, after;
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, SIGUSR2);
    pthread_sigmask(SIG_BLOCK, &one, NULL);
    signal(SIGINT, ignore);
    HOLDS(setlocale(LC_CTYPE, "C.UTF-8") && uselocale(newlocale(LC_ALL_MASK, "C.UTF-8", NULL)));
    read_state(&before);
    HOLDS(does_jobs(opened(selector, 3), JOBS));
    read_state(&after);
    HOLDS(memcmp(before.handlers, after.handlers, sizeof before.handlers) == 0);
    HOLDS(memcmp(&before.blocked, &after.blocked, sizeof before.blocked) == 0);
    HOLDS(before.own_locale == after.own_locale && strcmp(before.locale, after.locale) == 0);
    HOLDS(before.umask == after.umask && strcmp(before.folder, after.folder) == 0);
    return true;
}

/* A helper that took it would end the process. */
static bool a_signal_that_the_host_blocks_later_stays_pending(void)
{
    HOLDS(transforms_with_a_new_plan(context = opened("cpu", 3), 0) && count_threads() > 1);
    HOLDS(multiplies_large_matrices(context, 1));
    sigset_t one;
    sigemptyset(&one);
    sigaddset(&one, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &one, NULL);
    kill(getpid(), SIGUSR1);
    sleep_milliseconds(20);
    return sigwaitinfo(&one, NULL) == SIGUSR1;
}

static bool descriptors_are_closed_on_exec_and_in_the_end(void)
{
    bool hosts[256];
    int before = count_descriptors();
    for (int file = 0; file < COUNT_OF(hosts); file++)
        hosts[file] = fcntl(file, F_GETFD) >= 0;
    HOLDS(does_jobs(context = opened("cpu", 3), JOBS) && count_descriptors() > before);
    for (int file = 0; file < COUNT_OF(hosts); file++)
        HOLDS(hosts[file] || fcntl(file, F_GETFD) & FD_CLOEXEC); /* as −1 does, for none */
    cootrt_close(context);
    return count_descriptors() == before;
}

/* The C compiler, and the host's own dealings with children. */

static bool compiles_and_reports_errors(void)
{
    cootrt_program_desc wrong = {.struct_size = sizeof wrong, .source = "no_such_type x;"};
    WORKS(cootrt_configure("cache_size", "0"));
    HOLDS(runs_a_kernel(context = opened("cpu", 1), 1));
    FAILS(cootrt_program_build(context, &wrong, &(cootrt_program *){0}), COMPILE, "no_such_type");
    return true;
}

static bool kernels_compile_while_the_host_ignores_children(void)
{
    signal(SIGCHLD, SIG_IGN);
    return compiles_and_reports_errors();
}

static void *reap(void *user)
{
    for (;;)
        if (wait(NULL) < 0)
            sleep_milliseconds(1);
    return NULL;
}

static bool kernels_compile_while_the_host_reaps_children(void)
{
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = ignore}, NULL); /* it interrupts waits */
    return pthread_create(&(pthread_t){0}, NULL, reap, NULL) == 0 && compiles_and_reports_errors();
}

static bool the_hosts_own_child_is_left_to_it(void)
{
    pid_t child = fork();
    if (child == 0)
        _exit(0);
    return compiles_and_reports_errors() && wait(NULL) == child && wait(NULL) < 0;
}

/* Floating-point modes. */

static void flush_subnormals(void)
{
#if defined(__x86_64__)
    __builtin_ia32_ldmxcsr(__builtin_ia32_stmxcsr() | 0x8040);
#elif defined(__aarch64__)
    __asm__ volatile("msr fpcr, %0" : : "r"(UINT64_C(1) << 24));
#else
    skip_trial("this test cannot set the processor's modes");
#endif
}

static bool flushes_subnormals(void)
{
    volatile double least = DBL_MIN;
    return least / 2 == 0;
}

static bool synthesises(double grid[128][256])
{
    cootrt_sht *plan = plan_of_degree(127);
    cootrt_array q;
    HOLDS(plan && (context = opened(selector, 3)));
    WORKS(cootrt_alloc(context, COOTRT_C128, SHAPE(cootrt_sht_count(plan)), &q));
    WORKS(cootrt_random_normal(context, (cootrt_random_source){0}, 0, 1, q));
    WORKS(cootrt_sht_synthesis(context, plan, q,
                               cootrt_host_array(grid, COOTRT_F64, SHAPE(128, 256)), NULL));
    return true;
}

static bool same_bits(const void *a, const void *b, size_t size)
{
    return memcmp(a, b, size) == 0;
}

static bool divides_by_the_default_rules(void)
{
    double x[] = {1, DBL_MIN, DBL_MAX, 1}, y[] = {3, 2, 0.5, 0};
    static const double expected[] = {1.0 / 3, DBL_MIN / 2, INFINITY, INFINITY};
    cootrt_array quotients = cootrt_host_array(x, COOTRT_F64, SHAPE(4));
    WORKS(cootrt_binary(context, COOTRT_BINARY_DIVIDE, quotients,
                        cootrt_host_array(y, COOTRT_F64, SHAPE(4)), quotients));
    return same_bits(x, expected, sizeof x);
}

/* Each factor is subnormal, and the integer lies just above a double. */
static bool takes_scalars_by_the_default_rules(void)
{
    float x = 0x1p100f, y = 0;
    double value = 0, sum = 0x1p1000;
    cootrt_array xs = cootrt_host_array(&x, COOTRT_F32, SHAPE(1));
    cootrt_array values = cootrt_host_array(&value, COOTRT_F64, SHAPE(1));
    WORKS(cootrt_axpy(context, cootrt_real(0x1p-130), xs,
                      cootrt_host_array(&y, COOTRT_F32, SHAPE(1))));
    WORKS(cootrt_scal(context, cootrt_real(0x1p-130), xs));
    WORKS(cootrt_gemvi(context, cootrt_real(1), cootrt_host_array(&value, COOTRT_F64, SHAPE(1, 1)),
                       cootrt_host_input((int32_t[]){0}, COOTRT_I32, SHAPE(1)), values,
                       cootrt_real(0x1p-1030), cootrt_host_array(&sum, COOTRT_F64, SHAPE(1))));
    HOLDS(x == 0x1p-30f && y == 0x1p-30f && sum == 0x1p-30);
    return cootrt_integer((INT64_C(1) << 60) + 1).re == 0x1p60;
}

static void note_rounding(void *rounding)
{
    *(int *)rounding = fegetround();
}

static bool the_hosts_floating_point_modes_stay_and_change_no_bit(void)
{
    static double unusual[128][256], usual[128][256];
    flush_subnormals();
    fesetround(FE_UPWARD);
    feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW);
    int traps = fegetexcept(), rounding = -1;
    HOLDS(synthesises(unusual) && divides_by_the_default_rules() && does_jobs(context, JOBS));
    HOLDS(takes_scalars_by_the_default_rules());
    WORKS(cootrt_with_current_device(context, note_rounding, &rounding));
    HOLDS(rounding == FE_UPWARD && fegetround() == FE_UPWARD);
    HOLDS(fegetexcept() == traps && flushes_subnormals());

    fesetenv(FE_DFL_ENV);
    cootrt_stop_threads();
    HOLDS(synthesises(usual) && does_jobs(context, JOBS));
    HOLDS(fegetround() == FE_TONEAREST && !fegetexcept() && !flushes_subnormals());
    return same_bits(usual, unusual, sizeof usual);
}

static bool the_hosts_exception_flags_stay(void)
{
    HOLDS(context = opened(selector, 1));
    feclearexcept(FE_ALL_EXCEPT);
    feraiseexcept(FE_INVALID);
    return divides_by_the_default_rules() && fetestexcept(FE_ALL_EXCEPT) == FE_INVALID;
}

/* Callbacks. */

static int messages, failures;

static bool uses_the_cpu(void)
{
    cootrt_context *cpu = opened("cpu", 1);
    HOLDS(cpu && multiplies(cpu, 1));
    cootrt_close(cpu);
    return true;
}

static void call_back_in(cootrt_log_level level, const char *message, void *plan)
{
    messages++;
    bool works = uses_the_cpu() && holds_in_child(uses_the_cpu) &&
                 (!context || transforms_with(context, plan, 0));
    failures += !works || cootrt_sync(NULL) == COOTRT_OK;
}

static bool the_log_callback_may_call_the_library_and_fork(void)
{
    cootrt_sht *plan = plan_of_degree(7);
    cootrt_set_log_callback(call_back_in, plan);
    WORKS(cootrt_configure("log", "debug"));
    FAILS(cootrt_open("missing", &context), NO_DEVICE, "cootrt_open: selector \"missing\"");
    HOLDS(messages > 0 && (context = opened(selector, 1)));
    int before = messages;
    HOLDS(transforms_with(context, plan, 2) && messages > before);
    return failures == 0;
}

/* Exit. */

static cootrt_array buffer;
static cootrt_sht *plan;

/* It runs after the handlers of drivers and of the BLAS. */
static void release_all(void)
{
    bool works = uses_the_cpu() && transforms_with(opened("cpu", 3), plan, 0);
    cootrt_close(context);
    cootrt_sht_destroy(plan);
    if (cootrt_free(buffer) != COOTRT_OK || !works)
        _exit(1);
}

static bool leave_objects_alive(void)
{
    HOLDS(does_jobs(context = opened(selector, 3), JOBS) && (plan = plan_of_degree(127)));
    HOLDS(transforms_with(context, plan, 0));
    WORKS(cootrt_alloc(context, COOTRT_F64, SHAPE(1 << 20), &buffer));
    WORKS(cootrt_fill(context, cootrt_real(1), buffer));

    /* PoCL compiles queued kernels on its own threads, with an LLVM that exit takes down. */
    cootrt_device_info device = {.struct_size = sizeof device};
    WORKS(cootrt_context_describe(context, &device));
    return device.flags & COOTRT_DEVICE_GPU || cootrt_sync(context) == COOTRT_OK;
}

static bool exit_with_live_objects_is_clean(void)
{
    exit(!leave_objects_alive());
}

static bool an_early_exit_handler_may_use_the_cpu_and_release_objects(void)
{
    exit(atexit(release_all) || !leave_objects_alive());
}

static crew others;

/* A failure would be lost in the exit. */
static bool work_or_die(cootrt_context *own, unsigned n)
{
    if (!(n % 2 ? multiplies_large_matrices : any_job)(own, n / 2))
        _exit(1);
    return true;
}

static bool exits_amid_work(void)
{
    others = (crew){.job = work_or_die, .context = opened("cpu", 3)};
    exit(!crew_start(&others));
}

static bool exit_is_clean_while_other_threads_work_on_the_cpu(void)
{
    for (int turn = 0; turn < 8; turn++)
        HOLDS(holds_in_child(exits_amid_work));
    return true;
}

int main(int argc, char **argv)
{
    read_arguments(argc, argv);
    const struct CMUnitTest manners[] = {
        TRIAL(signals_locale_and_folder_stay_as_they_were),
        TRIAL(a_signal_that_the_host_blocks_later_stays_pending),
        TRIAL(descriptors_are_closed_on_exec_and_in_the_end),
        TRIAL(kernels_compile_while_the_host_ignores_children),
        TRIAL(kernels_compile_while_the_host_reaps_children),
        TRIAL(the_hosts_own_child_is_left_to_it),
        TRIAL(the_hosts_floating_point_modes_stay_and_change_no_bit),
        TRIAL(the_hosts_exception_flags_stay),
        TRIAL(the_log_callback_may_call_the_library_and_fork),
        TRIAL(exit_with_live_objects_is_clean),
        TRIAL(an_early_exit_handler_may_use_the_cpu_and_release_objects),
        TRIAL(exit_is_clean_while_other_threads_work_on_the_cpu),
    };
    return cmocka_run_group_tests(manners, NULL, NULL);
}
