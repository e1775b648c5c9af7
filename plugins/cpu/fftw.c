#include "cpu/fftw.h"

#include "common/library.h"
#include "cpu/machine.h"

#include <pthread.h>
#include <stdlib.h>

/* From fftw3.h. Planning by measurement would take 0.3 s, and change result bits between runs. */
enum {
    FORWARD = -1,
    DESTROY_INPUT = 1 << 0,
    ESTIMATE = 1 << 6
};

typedef struct {
    void *(*plan)(int length, void *input, void *output, int sign, unsigned flags);
    void (*execute)(void *plan, void *input, void *output);
    void (*destroy)(void *plan);
    const char *version;
} functions;

/* From its threads library, which is optional. */
typedef struct {
    void (*make_planner_thread_safe)(void);
    int (*planner_threads)(void);
} thread_functions;

#define PRECISION(title, file, prefix)                                                             \
    {                                                                                              \
        .name = (title), .soname = file ".so.3", .threads_soname = file "_threads.so.3",           \
        .symbols = {{prefix "_plan_dft_1d", offsetof(functions, plan)},                            \
                    {prefix "_execute_dft", offsetof(functions, execute)},                         \
                    {prefix "_destroy_plan", offsetof(functions, destroy)},                        \
                    {prefix "_version", offsetof(functions, version)}},                            \
        .thread_symbols = {                                                                        \
            {prefix "_make_planner_thread_safe",                                                   \
             offsetof(thread_functions, make_planner_thread_safe)},                                \
            {prefix "_planner_nthreads", offsetof(thread_functions, planner_threads)}              \
        }                                                                                          \
    }

static struct precision {
    const char *name, *soname, *threads_soname;
    library_symbol symbols[4], thread_symbols[2];
    bool tried;
    library library, threads_library;
    functions call;
    thread_functions threads;
} precisions[] = {PRECISION("FFTW f64", "libfftw3", "fftw"),
                  PRECISION("FFTW f32", "libfftw3f", "fftwf")};

/* FFTW's planner is not thread-safe; executing a plan is. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

/* The host program may share the planner, and knows nothing of our lock. */
static void load(struct precision *p)
{
    p->tried = true;
    if (!library_open(&p->library, p->soname, "", "", p->symbols, COUNT_OF(p->symbols), &p->call))
        return;
    library_open(&p->threads_library, p->threads_soname, "", "", p->thread_symbols,
                 COUNT_OF(p->thread_symbols), &p->threads);
    if (p->threads.make_planner_thread_safe) /* FFTW 3.3.5 to 3.3.8 has this one alone */
        p->threads.make_planner_thread_safe();
}

/* Hold the lock. */
static const struct precision *loaded(cootrt_dtype dtype)
{
    struct precision *p = &precisions[dtype == COOTRT_F32];
    if (!p->tried)
        load(p);
    return p;
}

bool cpu_fftw_available(cootrt_dtype dtype)
{
    pthread_mutex_lock(&lock);
    const struct precision *p = loaded(dtype);
    bool threaded = p->threads.planner_threads && p->threads.planner_threads() > 1;
    pthread_mutex_unlock(&lock);
    return p->library.handle && !threaded;
}

void cpu_fftw_describe(cootrt_dtype dtype, cootrt_library_info *info)
{
    pthread_mutex_lock(&lock);
    const struct precision *p = loaded(dtype);
    pthread_mutex_unlock(&lock);
    library_describe(&p->library, p->name, p->call.version, info);
}

bool cpu_fft_create(cootrt_dtype dtype, int length, cpu_fft *fft)
{
    int64_t bytes = 2 * (int64_t)sizeof(double) * length;
    void *input = machine_alloc(bytes), *output = machine_alloc(bytes);
    pthread_mutex_lock(&lock);
    const functions *call = &loaded(dtype)->call;
    *fft = (cpu_fft){.execute = call->execute, .dtype = dtype};
    if (input && output)
        fft->plan = call->plan(length, input, output, FORWARD, ESTIMATE | DESTROY_INPUT);
    pthread_mutex_unlock(&lock);
    free(input);
    free(output);
    return fft->plan;
}

void cpu_fft_destroy(cpu_fft *fft)
{
    if (!fft->plan)
        return;
    pthread_mutex_lock(&lock);
    loaded(fft->dtype)->call.destroy(fft->plan);
    pthread_mutex_unlock(&lock);
}
