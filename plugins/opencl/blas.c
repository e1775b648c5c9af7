/* The accelerator "blas" on CLBlast, for gemm and ger. Its other routines are slower than the
 * portable kernels, wait for the queue or let NaN through: see docs/libraries.md. */
#define _GNU_SOURCE
#include "opencl/blas.h"

#include "common/version.h"
#include "opencl/blas_calls.h"
#include "opencl/signals.h"

#include <pthread.h>
#include <stdatomic.h>

#define AS_ROUTINE_SYMBOL(call, dtype, theirs, parameters)                                         \
    {#theirs, offsetof(clblast_functions, routines) + BLAS_OFFSET(call, COOTRT_##dtype)},
#define AS_WORKSPACE_SYMBOL(call, dtype, theirs, parameters)                                       \
    {#theirs, offsetof(clblast_functions, workspace[COOTRT_##dtype])},

enum {
    NEVER_PADDED = 64 * 64 * 64, /* m n k, below which no device's gemm takes a workspace */
    LONGEST_BATCH = 65535,       /* of one launch */
    MULTIPLE_OF_ANY_TILE = 1 << 20
};

static library clblast;
static clblast_functions call;
static char version[64];
static bool is_named; /* by opencl.library_path */

/* It keeps two threads from compiling one routine, which CLBlast before 1.6.1 cannot bear. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

enum {
    UNTRIED,
    USABLE,
    UNUSABLE
};

/* Of the library, of each device, and of each routine on each device. */
static atomic_uchar loading, devices[MOST_DEVICES],
    verdicts[MOST_DEVICES][BLAS_CALLS * BLAS_DTYPES];

/* Its cache is destroyed at exit, before the handlers that the host registered earlier run. */
static void note_exit(void)
{
    loading = UNUSABLE;
}

static void load(const cootrt_host *host)
{
    static const library_symbol symbols[] = {
        {"CLBlastClearCache", offsetof(clblast_functions, clear_cache)},
        CLBLAST_ROUTINES(AS_ROUTINE_SYMBOL) CLBLAST_WORKSPACES(AS_WORKSPACE_SYMBOL)};
    static const char *const below[][2] = {{"CONDA_PREFIX", "/lib"}};
    char configured[4096], usual[4096];
    host->setting("opencl.library_path", configured, sizeof configured);
    library_folders(below, COUNT_OF(below), "/usr/local/lib", usual, sizeof usual);
    if (library_open(&clblast, CLBLAST_SONAME, configured, usual, symbols, COUNT_OF(symbols),
                     &call)) {
        version_from_name(&clblast, version, sizeof version);
        is_named = library_is_in(CLBLAST_SONAME, configured);
        atexit(note_exit);
    } else {
        host->log(COOTRT_LOG_INFO, "no usable CLBlast, so the portable kernels run (%s)",
                  clblast.problem);
    }
    loading = clblast.handle ? USABLE : UNUSABLE;
}

static bool is_present(const cootrt_host *host)
{
    if (loading == UNTRIED) {
        pthread_mutex_lock(&lock);
        if (loading == UNTRIED)
            load(host);
        pthread_mutex_unlock(&lock);
    }
    return loading == USABLE;
}

static int index_of(const cootrt_device *device)
{
    int index = 0;
    while (device->backend->devices[index].id != device->id)
        index++;
    return index;
}

/* On a CPU it compiles for minutes, and is then slower than the portable kernels. */
static bool serves(const cootrt_device *device)
{
    atomic_uchar *verdict = &devices[index_of(device)];
    if (*verdict == UNTRIED) {
        cl_device_type type = 0;
        device->backend->call.clGetDeviceInfo(device->id, CL_DEVICE_TYPE, sizeof type, &type, NULL);
        *verdict = opencl_is_gpu(type) || is_named ? USABLE : UNUSABLE;
    }
    return *verdict == USABLE;
}

/* For an m by k matrix times the transpose of an n by k one, all dense and `offset` elements in. */
static int64_t workspace_for(const cootrt_queue *queue, cootrt_dtype dtype, int m, int n, int k,
                             int offset)
{
    cootrt_blas_job job = {.dtype = dtype, .m = m, .n = n, .k = k};
    cootrt_memory place = {NULL, offset * blas_element_size(&job)};
    job.a = job.c = (cootrt_blas_operand){place, m, .op = 'N'};
    job.b = (cootrt_blas_operand){place, n, .op = 'T'};
    return gemm_workspace(&call, queue->commands, &job);
}

/* Before 1.6.3 the results are wrong where the tuning has oblong tiles and the kernel that takes
 * its operands transposed. The padding shows both. */
static bool is_mistuned(const cootrt_queue *queue, cootrt_dtype dtype)
{
    const int x = MULTIPLE_OF_ANY_TILE;
    return strverscmp(version, "1.6.3") < 0 && workspace_for(queue, dtype, x, x, x, 0) > 0 &&
           workspace_for(queue, dtype, 1, x, x, 1) != workspace_for(queue, dtype, x, 1, x, 1);
}

/* A routine compiles when it is first called. CLBlast prints its failures, so it gets one try. */
static bool call_first(cootrt_queue *queue, const cootrt_blas_job *job, cl_mem workspace,
                       atomic_uchar *verdict)
{
    pthread_mutex_lock(&lock);
    signals_save();
    bool done = *verdict != UNUSABLE && !is_mistuned(queue, job->dtype) &&
                call_clblast(&call, queue->commands, job, workspace) == 0;
    signals_restore();
    *verdict = done ? USABLE : UNUSABLE;
    pthread_mutex_unlock(&lock);
    if (!done)
        queue->device->backend->host->log(
            COOTRT_LOG_WARN,
            "CLBlast %s has no working %c%s for this device, so the portable kernels run", version,
            blas_letter(job->dtype), blas_stem(blas_call(job), job->dtype));
    return done;
}

/* Only the last kernel of a routine writes the output, so one that fails has written nothing. */
static bool call_once(cootrt_queue *queue, const cootrt_blas_job *job, cl_mem workspace)
{
    atomic_uchar *verdict =
        &verdicts[index_of(queue->device)][blas_call(job) * BLAS_DTYPES + job->dtype];
    if (*verdict == UNTRIED)
        return call_first(queue, job, workspace, verdict);
    return *verdict == USABLE && call_clblast(&call, queue->commands, job, workspace) == 0;
}

/* For a batch, as if every operand needed padding: that serves each product. */
static int64_t workspace_bytes(const cootrt_queue *queue, const cootrt_blas_job *job)
{
    if (job->batch > 1)
        return workspace_for(queue, job->dtype, job->m, job->n, job->k, 1);
    bool is_small = (double)job->m * job->n * job->k < NEVER_PADDED;
    return is_small ? 0 : gemm_workspace(&call, queue->commands, job);
}

/* Its batched gemm is right only for products too small to pad. For others it may ignore offsets
 * and strides, so those go one by one. */
static cootrt_status run_gemm(cootrt_queue *queue, const cootrt_blas_job *job)
{
    const cootrt_host *host = queue->device->backend->host;
    int64_t bytes = workspace_bytes(queue, job);
    cootrt_memory workspace = {NULL, 0};
    if (bytes / blas_element_size(job) > INT32_MAX ||
        (bytes > 0 && (host->scratch(bytes, &workspace) != COOTRT_OK || workspace.offset != 0)))
        return COOTRT_ERROR_UNSUPPORTED;

    int64_t step = bytes > 0 ? 1 : LONGEST_BATCH;
    for (int64_t first = 0; first < job->batch; first += step) {
        cootrt_blas_job part = blas_batch_item(job, first);
        part.batch = job->batch - first < step ? job->batch - first : step;
        if (!call_once(queue, &part, workspace.handle))
            return first == 0
                       ? COOTRT_ERROR_UNSUPPORTED
                       : host->fail(COOTRT_ERROR_DEVICE,
                                    "CLBlast failed at product %lld of a batch", (long long)first);
    }
    return COOTRT_OK;
}

/* Its kernels take offsets in elements, and index with an int. */
static bool is_suitable(const cootrt_blas_job *job)
{
    int64_t offsets = job->a.memory.offset | job->b.memory.offset | job->c.memory.offset;
    return (job->routine == COOTRT_BLAS_GEMM || job->routine == COOTRT_BLAS_GER) &&
           blas_call(job) && offsets % blas_element_size(job) == 0 && blas_is_legal(job) &&
           blas_has_small_indices(job, true);
}

static cootrt_status run(cootrt_queue *queue, const cootrt_blas_job *job)
{
    const cootrt_host *host = queue->device->backend->host;
    if (!is_suitable(job) || !is_present(host) || !serves(queue->device))
        return COOTRT_ERROR_UNSUPPORTED;
    if (job->routine == COOTRT_BLAS_GEMM)
        REQUIRE(run_gemm(queue, job));
    else if (!call_once(queue, job, NULL))
        return COOTRT_ERROR_UNSUPPORTED;
    blas_log(host, "CLBlast", job);
    return COOTRT_OK;
}

/* It can only forget all devices at once, and the others compile again. */
void opencl_blas_forget(const cootrt_device *device)
{
    bool used = false;
    pthread_mutex_lock(&lock);
    for (int i = 0; i < COUNT_OF(verdicts[0]); i++)
        used |= verdicts[index_of(device)][i] != UNTRIED;
    for (int index = 0; used && index < MOST_DEVICES; index++)
        for (int i = 0; i < COUNT_OF(verdicts[0]); i++)
            verdicts[index][i] = UNTRIED;
    if (used && loading == USABLE)
        call.clear_cache();
    pthread_mutex_unlock(&lock);
}

static void describe(cootrt_backend *backend, cootrt_library_info *info)
{
    is_present(backend->host);
    library_describe(&clblast, "CLBlast", version, info);
}

static const cootrt_blas_accelerator table = {sizeof table, run};

const accelerator opencl_blas = {"blas", COOTRT_BLAS_ACCELERATOR_VERSION, &table, describe};
