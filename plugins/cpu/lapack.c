/* The accelerator "lapack", on the system's LAPACK. */
#include "cpu/blas.h"
#include "cpu/blas_manners.h"

#include <cootrt/plugin_lapack.h>

typedef void getrf_routine(const int32_t *m, const int32_t *n, void *a, const int32_t *leading,
                           int32_t *pivots, int32_t *info);
typedef void potrf_routine(const char *triangle, const int32_t *n, void *a, const int32_t *leading,
                           int32_t *info, size_t triangle_length);
typedef void geqrf_routine(const int32_t *m, const int32_t *n, void *a, const int32_t *leading,
                           void *tau, void *work, const int32_t *work_length, int32_t *info);

static const char *const names[] = {[COOTRT_LAPACK_GETRF] = "getrf",
                                    [COOTRT_LAPACK_POTRF] = "potrf",
                                    [COOTRT_LAPACK_GEQRF] = "geqrf"};
static const int64_t element_bytes[] = {
    [COOTRT_F32] = 4, [COOTRT_F64] = 8, [COOTRT_C64] = 8, [COOTRT_C128] = 16};

/* A job's sizes are at least 1 and fit, so no call gives LAPACK's xerbla a reason to stop us. */
typedef struct {
    const cootrt_lapack_job *job;
    fortran_routine *routine;
    cootrt_memory work; /* getrf's 32-bit pivots, or geqrf's workspace */
    int32_t work_length;
} call;

static fortran_routine *find_routine(const cootrt_host *host, const cootrt_lapack_job *job)
{
    static _Atomic(fortran_routine *) found[COUNT_OF(names)][COUNT_OF(element_bytes)];
    _Atomic(fortran_routine *) *kept = &found[job->routine][job->dtype];
    if (!*kept)
        *kept = cpu_library_routine(host, CPU_LAPACK, job->dtype, names[job->routine]);
    return *kept;
}

/* geqrf gives the length that it likes as an element. It works with any from n up. */
static int32_t ask_work_length(const call *c)
{
    const cootrt_lapack_job *job = c->job;
    union {
        float narrow;
        double wide[2];
    } answer = {.wide = {0, 0}};
    int32_t info;
    ((geqrf_routine *)c->routine)(&job->m, &job->n, pointer_to(job->a), &job->m,
                                  pointer_to(job->extra), &answer, &(int32_t){-1}, &info);
    bool wide = job->dtype == COOTRT_F64 || job->dtype == COOTRT_C128;
    double length = wide ? answer.wide[0] : answer.narrow;
    return length > job->n && length < INT32_MAX ? (int32_t)length : job->n;
}

static void factor(const call *c, int64_t matrix)
{
    const cootrt_lapack_job *job = c->job;
    int64_t before = matrix * job->n, bytes = element_bytes[job->dtype];
    void *a = (char *)pointer_to(job->a) + before * job->m * bytes, *extra = pointer_to(job->extra);
    int32_t *info = (int32_t *)pointer_to(job->info) + matrix;
    if (job->routine == COOTRT_LAPACK_POTRF) {
        ((potrf_routine *)c->routine)("L", &job->n, a, &job->m, info, 1);
    } else if (job->routine == COOTRT_LAPACK_GEQRF) {
        ((geqrf_routine *)c->routine)(&job->m, &job->n, a, &job->m, (char *)extra + before * bytes,
                                      pointer_to(c->work), &c->work_length, info);
    } else {
        int32_t *pivots = pointer_to(c->work);
        ((getrf_routine *)c->routine)(&job->m, &job->n, a, &job->m, pivots, info);
        for (int32_t i = 0; i < job->n; i++)
            ((int64_t *)extra)[before + i] = pivots[i];
    }
}

static cootrt_status factor_all(const cootrt_host *host, call *c)
{
    const cootrt_lapack_job *job = c->job;
    c->work_length = job->routine == COOTRT_LAPACK_GEQRF ? ask_work_length(c) : job->n;
    REQUIRE(host->scratch(c->work_length * element_bytes[job->dtype], &c->work));
    host->log(COOTRT_LOG_DEBUG, "LAPACK's %s factors %lld of %dx%d", names[job->routine],
              (long long)job->batch, job->m, job->n);
    for (int64_t matrix = 0; matrix < job->batch; matrix++)
        factor(c, matrix);
    return COOTRT_OK;
}

static cootrt_status run(cootrt_queue *queue, const cootrt_lapack_job *job)
{
    call c = {.job = job};
    if (job->routine >= COUNT_OF(names) || !(c.routine = find_routine(queue->host, job)) ||
        !blas_begin_job())
        return COOTRT_ERROR_UNSUPPORTED;
    int limited = cpu_library_limit(CPU_LAPACK, queue->threads);
    cootrt_status status = factor_all(queue->host, &c);
    cpu_library_release(CPU_LAPACK, limited);
    blas_end_job();
    return status;
}

static void describe(cootrt_backend *backend, cootrt_library_info *info)
{
    cpu_library_describe(backend->device.host, CPU_LAPACK, info);
}

static const cootrt_lapack_accelerator table = {sizeof table, run};
const accelerator cpu_lapack = {"lapack", COOTRT_LAPACK_ACCELERATOR_VERSION, &table, describe};
