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

#define SYMBOLS(prefix)                                                                            \
    {                                                                                              \
        {prefix "_plan_dft_1d", offsetof(functions, plan)},                                        \
            {prefix "_execute_dft", offsetof(functions, execute)},                                 \
            {prefix "_destroy_plan", offsetof(functions, destroy)},                                \
            {prefix "_version", offsetof(functions, version)},                                     \
    }

static struct precision {
    const char *name, *soname;
    library_symbol symbols[4];
    bool tried;
    library library;
    functions call;
} precisions[] = {{.name = "FFTW f64", .soname = "libfftw3.so.3", .symbols = SYMBOLS("fftw")},
                  {.name = "FFTW f32", .soname = "libfftw3f.so.3", .symbols = SYMBOLS("fftwf")}};

/* FFTW's planner is not thread-safe; executing a plan is. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static const struct precision *loaded(cootrt_dtype dtype)
{
    struct precision *p = &precisions[dtype == COOTRT_F32];
    pthread_mutex_lock(&lock);
    if (!p->tried)
        library_open(&p->library, p->soname, "", "", p->symbols, COUNT_OF(p->symbols), &p->call);
    p->tried = true;
    pthread_mutex_unlock(&lock);
    return p;
}

bool cpu_fftw_available(cootrt_dtype dtype)
{
    return loaded(dtype)->library.handle;
}

void cpu_fftw_describe(cootrt_dtype dtype, cootrt_library_info *info)
{
    const struct precision *p = loaded(dtype);
    library_describe(&p->library, p->name, p->call.version, info);
}

bool cpu_fft_create(cootrt_dtype dtype, int length, cpu_fft *fft)
{
    const functions *call = &loaded(dtype)->call;
    int64_t bytes = 2 * (int64_t)sizeof(double) * length;
    void *input = machine_alloc(bytes), *output = machine_alloc(bytes);
    *fft = (cpu_fft){.execute = call->execute, .dtype = dtype};
    pthread_mutex_lock(&lock);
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
    const functions *call = &loaded(fft->dtype)->call;
    pthread_mutex_lock(&lock);
    call->destroy(fft->plan);
    pthread_mutex_unlock(&lock);
}
