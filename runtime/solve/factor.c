/* A factorisation from start to end. It works on a copy, so that a failure changes nothing. */
#include "array/copy.h"
#include "core/sized.h"
#include "solve/factors.h"

#include <cootrt/plugin_lapack.h>

PACKED(cootrt_lapack_job, 4, 48);
PACKED(cootrt_lapack_accelerator, 2, 0);
_Static_assert((int)BY_LU == (int)COOTRT_LAPACK_GETRF &&
                   (int)BY_CHOLESKY == (int)COOTRT_LAPACK_POTRF &&
                   (int)BY_QR == (int)COOTRT_LAPACK_GEQRF,
               "the kernels' constants follow plugin_lapack.h");

static cootrt_status load(cootrt_context *context, const operand *a, factors *f)
{
    const operand source = f->of_adjoint ? adjoint_of(a) : *a;
    int64_t n = columns_of(&source);
    TRY(new_matrices(context, &source, rows_of(&source), n, &f->matrix));
    TRY(copy_local(context, &source, &f->matrix));
    if (f->method == BY_CHOLESKY)
        return LAUNCH_FOR(context, a, "keep_lower", pieces_in(&f->matrix), BY_VALUE(n),
                          BY_MEMORY(f->matrix.memory));
    return new_vectors(context, a, f->method == BY_LU ? COOTRT_I64 : a->view.dtype, n, &f->extra);
}

static cootrt_status adopt_results(cootrt_context *context, const factors *f,
                                   const cootrt_lapack_job *job)
{
    int64_t n = job->n, pivots = job->batch * n;
    if (f->method == BY_LU)
        return LAUNCH_FOR(context, &f->matrix, "count_from_zero", divide_up(pivots, COLUMN_THREADS),
                          BY_VALUE(pivots), BY_MEMORY(job->extra));
    if (f->method == BY_CHOLESKY)
        return LAUNCH_FOR(context, &f->matrix, "zero_failed_pivots",
                          divide_up(job->batch, COLUMN_THREADS), BY_VALUE(n), BY_VALUE(job->batch),
                          BY_MEMORY(job->info), BY_MEMORY(job->a));
    return COOTRT_OK;
}

/* A library takes the matrices one by one, so a batch of small ones is quicker as one panel each.
 */
static cootrt_status accelerate(cootrt_context *context, const factors *f)
{
    const cootrt_lapack_accelerator *lapack =
        context_accelerator(context, "lapack", COOTRT_LAPACK_ACCELERATOR_VERSION);
    int64_t m = rows_of(&f->matrix), n = columns_of(&f->matrix), batch = matrices_in(&f->matrix);
    if (!lapack || lapack->struct_size < SIZE_THROUGH(cootrt_lapack_accelerator, run) ||
        m * n > INT32_MAX || (batch > 1 && m <= WIDEST_PANEL))
        return COOTRT_ERROR_UNSUPPORTED;
    cootrt_lapack_job job = {.struct_size = sizeof job,
                             .routine = f->method,
                             .dtype = f->matrix.view.dtype,
                             .m = (int32_t)m,
                             .n = (int32_t)n,
                             .batch = batch,
                             .a = f->matrix.memory,
                             .extra = f->extra.memory};
    TRY(scratch_take(context, batch * (int64_t)sizeof(int32_t), &job.info));
    TRY(lapack->run(context->queue, &job));
    return adopt_results(context, f, &job);
}

cootrt_status factors_make(cootrt_context *context, const operand *a, factors *f)
{
    if (view_count(&a->view) == 0) {
        f->matrix = f->of_adjoint ? adjoint_of(a) : *a;
        return COOTRT_OK;
    }
    TRY(load(context, a, f));
    TRY(factors_check_finite(context, f));
    cootrt_status status = accelerate(context, f);
    TRY(status == COOTRT_ERROR_UNSUPPORTED ? factors_compute(context, f) : status);
    return factors_check_pivots(context, f);
}
