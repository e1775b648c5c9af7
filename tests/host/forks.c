/* Usage: forks [SELECTOR [TESTS]]
 * What a child of fork finds. The parent works on that device. */
#define _GNU_SOURCE
#include "host/process.h"

#include <link.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

static cootrt_context *cpu, *device;
static cootrt_sht *plan;

static bool works_on_the_cpu(void)
{
    HOLDS(does_jobs(cpu, JOBS - COMPILING_JOBS) && multiplies_large_matrices(cpu, 1));
    return transforms_with(opened("cpu", 3), plan, 1);
}

static bool works_on_the_cpu_and_in_a_child(void)
{
    return works_on_the_cpu() && runs_a_kernel(cpu, 1) && holds_in_child(works_on_the_cpu);
}

static bool set_up(void)
{
    HOLDS((cpu = opened("cpu", 3)) && (plan = plan_of_degree(127)));
    HOLDS((device = opened(selector, 3)) && transforms_with(device, plan, 0));
    return works_on_the_cpu();
}

static bool a_child_and_its_child_use_the_parents_plan_and_cpu_context(void)
{
    return set_up() && holds_in_child(works_on_the_cpu_and_in_a_child) && works_on_the_cpu();
}

static bool mixed_work(cootrt_context *context, unsigned n)
{
    if (n % 4 == 0)
        return n % 8 ? transforms_with(context, plan, n) : multiplies_large_matrices(cpu, n);
    return jobs[n / 4 % (JOBS - COMPILING_JOBS)](n % 2 ? context : cpu, 2);
}

static bool a_fork_amid_the_calls_of_other_threads_harms_neither_side(void)
{
    HOLDS(set_up());
    crew others = {.job = mixed_work, .context = device};
    HOLDS(crew_start(&others));
    for (int turn = 0; turn < 20; turn++)
        HOLDS(holds_in_child(works_on_the_cpu));
    return crew_stop(&others);
}

/* Inherited objects. */

static struct {
    cootrt_array buffer, pinned, wrapped;
    void *detached;
    cootrt_event *event;
    cootrt_program *program;
    const cootrt_kernel *kernel;
    cootrt_csr *matrix;
    int releases;
} its;

static const cootrt_program_desc two_kernels = {
    .struct_size = sizeof two_kernels,
    .source = "KERNEL(one, 1, (val, i32, n)) {} KERNEL(two, 1, (val, i32, n)) {}"};

static void count_release(void *user)
{
    its.releases++;
}

static bool make_one_of_each(void)
{
    cootrt_array spare, index = cootrt_host_input((int32_t[]){0, 1}, COOTRT_I32, SHAPE(2));
    cootrt_wrap_desc wrapping = {.struct_size = sizeof wrapping, .release = count_release};
    WORKS(cootrt_alloc(device, COOTRT_F64, SHAPE(1), &its.buffer));
    WORKS(cootrt_alloc_pinned(device, COOTRT_F64, SHAPE(1), &its.pinned));
    WORKS(cootrt_alloc(device, COOTRT_F64, SHAPE(1), &spare));
    WORKS(cootrt_detach(spare, &its.detached));
    wrapping.handle = its.detached;
    WORKS(cootrt_wrap(device, &wrapping, COOTRT_F64, SHAPE(1), &its.wrapped));
    WORKS(cootrt_program_build(device, &two_kernels, &its.program));
    WORKS(cootrt_program_kernel(its.program, "one", &its.kernel));
    WORKS(cootrt_fill(device, cootrt_real(7), its.buffer));
    WORKS(cootrt_csr_create(device, 1, 1, index, cootrt_sliced(index, 0, 0, 1, 1), its.buffer,
                            &its.matrix));
    WORKS(cootrt_fill(device, cootrt_real(8), its.buffer));
    WORKS(cootrt_event_record(device, &its.event));
    return true;
}

/* The driver is reached through the plugin alone, so from now on any call of it is a crash. */
static int seal_plugin(struct dl_phdr_info *object, size_t size, void *file)
{
    const char *name = strrchr(object->dlpi_name, '/');
    if (!name || strcmp(name, file) != 0)
        return 0;
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE);
    for (const ElfW(Phdr) *p = object->dlpi_phdr; p < object->dlpi_phdr + object->dlpi_phnum; p++)
        if (p->p_type == PT_LOAD && p->p_flags & PF_X) {
            uintptr_t start = object->dlpi_addr + p->p_vaddr, before = start % page;
            // NOLINTNEXTLINE(performance-no-int-to-ptr)
            return mprotect((void *)(start - before), before + p->p_memsz, PROT_READ) == 0;
        }
    return 0;
}

#define FORKED(call) FAILS(call, DEVICE, "before this process was forked")

static bool refuses_work(void)
{
    double x = 0;
    void *handle;
    cootrt_array host = cootrt_host_array(&x, COOTRT_F64, SHAPE(1)), array;
    FORKED(cootrt_sync(device));
    FORKED(cootrt_alloc(device, COOTRT_F64, SHAPE(1), &array));
    FORKED(cootrt_fill(device, cootrt_real(1), host));
    FORKED(cootrt_copy(cpu, its.buffer, host));
    FORKED(cootrt_copy(cpu, its.pinned, host));
    FORKED(cootrt_csrmv(device, 0, cootrt_real(1), its.matrix, its.buffer, cootrt_real(0), host));
    FORKED(cootrt_sht_prepare(device, plan, COOTRT_F64, 0, 1, NULL));
    FORKED(cootrt_array_native(its.buffer, &handle, &(int64_t){0}));
    FORKED(cootrt_context_queue(device, &handle));
    FORKED(cootrt_context_set_queue(device, NULL));
    FORKED(cootrt_context_describe(device, &(cootrt_device_info){0}));
    FORKED(cootrt_with_current_device(device, count_release, NULL));
    FORKED(cootrt_event_record(device, &(cootrt_event *){0}));
    FORKED(cootrt_event_wait(cpu, its.event));
    FORKED(cootrt_event_query(its.event, &(int){0}));
    FORKED(cootrt_event_elapsed(its.event, its.event, &x));
    FORKED(cootrt_program_build(device, &two_kernels, &(cootrt_program *){0}));
    FORKED(cootrt_program_kernel(its.program, "two", &(const cootrt_kernel *){0}));
    FORKED(cootrt_launch(device, its.kernel, SHAPE(1), ARGUMENTS(INTEGER(1))));
    FAILS(cootrt_open(selector, &(cootrt_context *){0}), NO_DEVICE,
          "before this process was forked");
    return x == 0;
}

static bool refuses_work_and_releases_all(void)
{
    char file[64];
    const char *id = cootrt_context_id(device);
    snprintf(file, sizeof file, "/%.*s.so", (int)strcspn(id, ":"), id);
    HOLDS(dl_iterate_phdr(seal_plugin, file) && refuses_work() && works_on_the_cpu());
    cootrt_context *automatic = opened("auto", 0);
    HOLDS(automatic && strcmp(cootrt_context_id(automatic), id) != 0);
    HOLDS(transforms_with(automatic, plan, 0));

    WORKS(cootrt_pool_trim(device, 0));
    cootrt_stop_threads();
    cootrt_close(device);
    cootrt_event_destroy(its.event);
    cootrt_program_destroy(its.program);
    cootrt_csr_destroy(its.matrix);
    cootrt_sht_destroy(plan);
    WORKS(cootrt_free(its.buffer));
    WORKS(cootrt_free(its.pinned));
    WORKS(cootrt_free(its.wrapped));
    WORKS(cootrt_free_detached(its.detached));
    return its.releases == 1;
}

static void needs_a_driver(void)
{
    if (strcmp(selector, "cpu") == 0)
        skip_trial("the CPU has no driver");
}

static bool inherited_objects_give_errors_and_close_without_the_driver(void)
{
    needs_a_driver();
    HOLDS(set_up() && make_one_of_each() && holds_in_child(refuses_work_and_releases_all));
    double x;
    WORKS(cootrt_copy(device, its.buffer, cootrt_host_array(&x, COOTRT_F64, SHAPE(1))));
    return x == 8 && transforms_with(device, plan, 0);
}

static bool opens_the_device(void)
{
    return transforms_with(opened(selector, 0), plan, 0);
}

static bool a_child_may_start_a_driver_that_its_parent_has_not(void)
{
    needs_a_driver();
    HOLDS((cpu = opened("cpu", 3)) && (plan = plan_of_degree(127)) && works_on_the_cpu());
    return holds_in_child(opens_the_device);
}

/* A call that waits for the thread that forks. */

static volatile int32_t flags[2];

static void *wait_in_a_kernel(void *user)
{
    cootrt_argument argument = ARRAY(cootrt_host_array((void *)flags, COOTRT_I32, SHAPE(2)));
    return cootrt_launch(cpu, its.kernel, SHAPE(1), 1, &argument) == COOTRT_OK ? user : NULL;
}

static bool refuses_everything(void)
{
    FAILS(cootrt_open("cpu", &device), DEVICE, "forked during a call on another thread");
    FAILS(cootrt_sync(cpu), DEVICE, "forked during a call on another thread");
    cootrt_program_destroy(its.program);
    cootrt_close(cpu);
    return true;
}

static pthread_t waiter;

static bool start_an_endless_call(void)
{
    cootrt_program_desc desc = {.struct_size = sizeof desc,
                                .source = "int usleep(unsigned); KERNEL(wait, 1, (out, i32, f)) {"
                                          "volatile i32 *flags = f; flags[0] = 1;"
                                          "while (!flags[1]) usleep(1000); }"};
    HOLDS(cpu = opened("cpu", 1));
    WORKS(cootrt_program_build(cpu, &desc, &its.program));
    WORKS(cootrt_program_kernel(its.program, "wait", &its.kernel));
    HOLDS(pthread_create(&waiter, NULL, wait_in_a_kernel, &its) == 0);
    while (!flags[0])
        sleep_milliseconds(1);
    return true;
}

static bool end_that_call(void)
{
    void *result;
    flags[1] = 1;
    return pthread_join(waiter, &result) == 0 && result;
}

static bool a_fork_gives_up_on_an_endless_call_and_the_child_gets_errors(void)
{
    HOLDS(start_an_endless_call() && holds_in_child(refuses_everything));
    return end_that_call() && multiplies(cpu, 1);
}

static void *fork_while_cancelled(void *user)
{
    pthread_cancel(pthread_self());
    if (fork() == 0)
        _exit(0);
    return user;
}

static bool a_thread_that_is_cancelled_as_its_fork_waits_blocks_no_call(void)
{
    pthread_t thread;
    HOLDS(start_an_endless_call());
    HOLDS(pthread_create(&thread, NULL, fork_while_cancelled, NULL) == 0);
    sleep_milliseconds(100);
    return end_that_call() && pthread_join(thread, NULL) == 0 && multiplies(cpu, 1);
}

/* A BLAS that is loaded while the host's own handler holds a fork up. */

static void *make_a_first_product(void *user)
{
    return multiplies_large_matrices(cpu, 1) ? user : NULL;
}

static void let_another_thread_load_the_blas(void)
{
    pthread_t thread;
    if (pthread_create(&thread, NULL, make_a_first_product, NULL) == 0)
        pthread_join(thread, NULL);
}

/* Without a BLAS it works. The fault would be a hang. */
static bool multiplies_or_is_refused(void)
{
    return cootrt_sync(cpu) == COOTRT_OK ? multiplies_large_matrices(cpu, 1) : refuses_everything();
}

static bool a_child_does_not_hang_in_a_blas_that_came_during_the_fork(void)
{
    HOLDS((cpu = opened("cpu", 3)) &&
          pthread_atfork(let_another_thread_load_the_blas, NULL, NULL) == 0);
    return holds_in_child(multiplies_or_is_refused) && multiplies_large_matrices(cpu, 1);
}

int main(int argc, char **argv)
{
    read_arguments(argc, argv);
    const struct CMUnitTest forks[] = {
        TRIAL(a_child_and_its_child_use_the_parents_plan_and_cpu_context),
        TRIAL(a_fork_amid_the_calls_of_other_threads_harms_neither_side),
        TRIAL(inherited_objects_give_errors_and_close_without_the_driver),
        TRIAL(a_child_may_start_a_driver_that_its_parent_has_not),
        TRIAL(a_fork_gives_up_on_an_endless_call_and_the_child_gets_errors),
        TRIAL(a_thread_that_is_cancelled_as_its_fork_waits_blocks_no_call),
        TRIAL(a_child_does_not_hang_in_a_blas_that_came_during_the_fork),
    };
    return cmocka_run_group_tests(forks, NULL, NULL);
}
