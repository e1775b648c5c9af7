/* The system's BLAS and LAPACK, and the accelerator "blas" on the first. */
#define _GNU_SOURCE
#include "cpu/blas.h"

#include "cpu/blas_calls.h"
#include "cpu/blas_search.h"
#include "cpu/blas_threads.h"
#include "cpu/pool.h"

#include <signal.h>
#include <stdatomic.h>

/* A build that links the libraries, as R's does, gets those and no others of the process. The
 * references also keep a linker from dropping them as unused. */
#ifdef COOTRT_LINKED_BLAS
extern fortran_routine dgemm_, dgetrf_;
#define WITNESS(symbol) #symbol, symbol
#else
#define WITNESS(symbol) #symbol, NULL
#endif

/* The generic sonames come first: they are the system's choice. */
static const fortran_search searches[] = {
    [CPU_BLAS] = {"BLAS", "cpu.blas", WITNESS(dgemm_), blas_is_lp64,
                  (const char *const[]){"libblas.so.3", "libflexiblas.so.3", "libopenblas.so.0",
                                        "libmkl_rt.so.2", "libblis.so.4", NULL}},
    [CPU_LAPACK] = {"LAPACK", "cpu.lapack", WITNESS(dgetrf_), lapack_is_lp64,
                    (const char *const[]){"liblapack.so.3", "libflexiblas.so.3", "libopenblas.so.0",
                                          "libmkl_rt.so.2", NULL}}};

static struct opened {
    _Atomic bool tried;
    library file;
    thread_control own_threads, *threads; /* two files of one OpenBLAS share its count */
} libraries[2];

static pthread_mutex_t search_lock = PTHREAD_MUTEX_INITIALIZER;

static bool forked;

static void note_fork(void)
{
    forked = true;
}

__attribute__((constructor)) static void watch_forks(void)
{
    pthread_atfork(NULL, NULL, note_fork);
}

/* The library's threads start with every signal blocked, as ours do. */
static bool open_library(const cootrt_host *host, cpu_library which, const char *beside)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool found = fortran_open(host, &searches[which], beside, &libraries[which].file);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    blas_watch_exit();
    host->watch_forks(); /* OpenBLAS ends its threads before a fork too */
    return found;
}

static void search(const cootrt_host *host, cpu_library which)
{
    struct opened *l = &libraries[which], *blas = &libraries[CPU_BLAS];
    const char *beside = which == CPU_LAPACK && blas->file.handle ? blas->file.path : NULL;
    if (open_library(host, which, beside))
        l->own_threads = threads_find(l->file.handle);
    else
        host->log(COOTRT_LOG_INFO, "no usable %s, so the portable kernels run (%s)",
                  searches[which].name, l->file.problem);
    l->threads = &(l->own_threads.get == blas->own_threads.get ? blas : l)->own_threads;
    l->tried = true;
}

static const library *opened(const cootrt_host *host, cpu_library which)
{
    if (!libraries[which].tried) {
        pthread_mutex_lock(&search_lock);
        for (cpu_library i = CPU_BLAS; i <= which; i++)
            if (!libraries[i].tried)
                search(host, i);
        pthread_mutex_unlock(&search_lock);
    }
    return &libraries[which].file;
}

fortran_routine *cpu_library_routine(const cootrt_host *host, cpu_library which, cootrt_dtype dtype,
                                     const char *name)
{
    const library *file = opened(host, which);
    fortran_routine *routine = NULL;
    char symbol[32];
    snprintf(symbol, sizeof symbol, "%c%s_", blas_letter(dtype), name);
    if (file->handle)
        find_function(file->handle, symbol, &routine);
    return routine;
}

void cpu_library_describe(const cootrt_host *host, cpu_library which, cootrt_library_info *info)
{
    const library *file = opened(host, which);
    char version[64] = "";
    if (file->handle)
        read_version(file, version, sizeof version);
    library_describe(file, searches[which].name, version, info);
}

/* In a forked child, GNU OpenMP would wait for its parent's threads. */
int cpu_library_limit(cpu_library which, int threads)
{
    thread_control *c = libraries[which].threads;
    return threads_limit(c, forked && c->kind == THREADS_OF_OPENMP ? 1 : threads);
}

void cpu_library_release(cpu_library which, int limited)
{
    threads_release(libraries[which].threads, limited);
}

enum {
    SMALL_PRODUCT = 1 << 21, /* of m n k: below it a library's own threads gain little */
    SHARE_OF_WORK = 1 << 19, /* of m n k, summed: what is worth waking a thread for */
    CALL_AS_WORK = 1 << 10,  /* what a call costs, in the same measure */
    FEWEST_IN_A_CROWD = 4,
    MOST_CALLERS = 24 /* OpenBLAS may have buffers for only 25, and prints when they run out */
};

static blas_functions routines;

static void find_routines(const cootrt_host *host)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static atomic_bool found;
    if (found)
        return;
    pthread_mutex_lock(&lock);
    for (int call = COOTRT_BLAS_SCAL; call < BLAS_CALLS && !found; call++)
        for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_C128; dtype++)
            routines[call][dtype] =
                cpu_library_routine(host, CPU_BLAS, dtype, blas_stem(call, dtype));
    found = true;
    pthread_mutex_unlock(&lock);
}

/* A batch in shares of `length` products, each on `threads` threads. */
typedef struct {
    blas_function *routine;
    const cootrt_blas_job *job;
    int64_t length;
    int threads;
} shares;

static void run_share(const void *user, int64_t share, int worker)
{
    const shares *s = user;
    int limited = cpu_library_limit(CPU_BLAS, s->threads);
    for (int64_t i = share * s->length; i < (share + 1) * s->length && i < s->job->batch; i++) {
        cootrt_blas_job item = blas_batch_item(s->job, i);
        call_fortran(s->routine, &item);
    }
    cpu_library_release(CPU_BLAS, limited);
}

static double work_of(const cootrt_blas_job *job)
{
    return (double)job->m * job->n * job->k + CALL_AS_WORK;
}

/* OpenBLAS takes a lock in each call. Many threads with tiny products would mostly wait for it. */
static bool would_crowd(int threads, const cootrt_blas_job *job)
{
    return threads >= FEWEST_IN_A_CROWD && work_of(job) < threads * CALL_AS_WORK &&
           work_of(job) * (double)job->batch > FEWEST_IN_A_CROWD * SHARE_OF_WORK;
}

/* The threads go either to the products of a batch, or to the library for each product. */
static void run_job(int threads, blas_function *routine, const cootrt_blas_job *job)
{
    double work = work_of(job);
    bool has_threads = threads_are_known(libraries[CPU_BLAS].threads);
    if (job->batch == 1 || (work > SMALL_PRODUCT && has_threads)) {
        run_share(&(shares){routine, job, job->batch, threads}, 0, 0);
        return;
    }
    shares s = {routine, job, 1 + (int64_t)(SHARE_OF_WORK / work), 1};
    pool_run(threads < MOST_CALLERS ? threads : MOST_CALLERS, 1 + (job->batch - 1) / s.length,
             run_share, &s);
}

static cootrt_status run(cootrt_queue *queue, const cootrt_blas_job *job)
{
    find_routines(queue->host);
    blas_function *routine = blas_function_for(routines, job);
    if (!routine || !blas_is_legal(job) || would_crowd(queue->threads, job) || !blas_begin_job())
        return COOTRT_ERROR_UNSUPPORTED;
    run_job(queue->threads, routine, job);
    blas_end_job();
    blas_log(queue->host, "BLAS", job);
    return COOTRT_OK;
}

static void describe(cootrt_backend *backend, cootrt_library_info *info)
{
    cpu_library_describe(backend->device.host, CPU_BLAS, info);
}

static const cootrt_blas_accelerator table = {sizeof table, run};

const accelerator cpu_blas = {"blas", COOTRT_BLAS_ACCELERATOR_VERSION, &table, describe};
