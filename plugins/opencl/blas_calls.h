/* A job as a call of CLBlast. */
#ifndef COOTRT_OPENCL_BLAS_CALLS_H
#define COOTRT_OPENCL_BLAS_CALLS_H

#include "common/blas.h"
#include "opencl/clblast.h"

typedef struct {
    blas_functions routines;
    clblast_result(*workspace[BLAS_DTYPES]) WORKSPACE();
    clblast_cache_clearer *clear_cache;
} clblast_functions;

typedef union {
    blas_scalar ours;
    cl_float f32;
    cl_double f64;
    cl_float2 c64;
    cl_double2 c128;
} clblast_scalar;

static inline unsigned op_of(const cootrt_blas_operand *operand)
{
    return operand->op == 'N' ? OP_N : operand->op == 'T' ? OP_T : OP_C;
}

#define PLACE(o) (size_t)(job->o.memory.offset / blas_element_size(job)), (size_t)job->o.leading
#define WHOLE(o) job->o.memory.handle, PLACE(o)
#define STRIDED(o) WHOLE(o), (size_t)job->o.batch_stride
#define M_N (size_t) job->m, (size_t)job->n
#define SHAPE_OF_GEMM COLUMN_MAJOR, op_of(&job->a), op_of(&job->b), M_N, (size_t)job->k

// clang-format off
#define GER_ARGUMENTS(s) (COLUMN_MAJOR, M_N, alpha.s, WHOLE(a), WHOLE(b), WHOLE(c), &queue, NULL)
#define GEMM_ARGUMENTS(s) (SHAPE_OF_GEMM, alpha.s, WHOLE(a), WHOLE(b), beta.s, WHOLE(c), &queue, NULL, workspace)
#define GEMM_BATCH_ARGUMENTS(s) \
    (SHAPE_OF_GEMM, alpha.s, STRIDED(a), STRIDED(b), beta.s, STRIDED(c), (size_t)job->batch, &queue, NULL)

/* Scalars go by value, so a routine's type depends on theirs. */
#define CALL_BY_DTYPE(ROUTINE)                                                                          \
    (job->dtype == COOTRT_F32   ? ((clblast_result (*) ROUTINE(cl_float))f) ROUTINE##_ARGUMENTS(f32)    \
     : job->dtype == COOTRT_F64 ? ((clblast_result (*) ROUTINE(cl_double))f) ROUTINE##_ARGUMENTS(f64)   \
     : job->dtype == COOTRT_C64 ? ((clblast_result (*) ROUTINE(cl_float2))f) ROUTINE##_ARGUMENTS(c64)   \
                                : ((clblast_result (*) ROUTINE(cl_double2))f) ROUTINE##_ARGUMENTS(c128))
// clang-format on

/* A gemm that needs a workspace and is given none allocates it. */
static inline clblast_result call_clblast(clblast_functions *call, cl_command_queue queue,
                                          const cootrt_blas_job *job, cl_mem workspace)
{
    blas_function *f = blas_function_for(call->routines, job);
    const clblast_scalar alpha = {blas_scalar_of(job, job->alpha)};
    const clblast_scalar beta = {blas_scalar_of(job, job->beta)};
    if (job->routine == COOTRT_BLAS_GER)
        return CALL_BY_DTYPE(GER);
    return job->batch > 1 ? CALL_BY_DTYPE(GEMM_BATCH) : CALL_BY_DTYPE(GEMM);
}

/* The bytes in which a gemm would pad its operands. A small one pads none: it has another kernel.
 * If CLBlast cannot say, it is more than any gemm is given. */
static inline int64_t gemm_workspace(const clblast_functions *call, cl_command_queue queue,
                                     const cootrt_blas_job *job)
{
    size_t bytes = 0;
    clblast_result result =
        call->workspace[job->dtype](SHAPE_OF_GEMM, PLACE(a), PLACE(b), PLACE(c), &queue, &bytes);
    return result == 0 ? (int64_t)bytes : INT64_MAX;
}

#endif
