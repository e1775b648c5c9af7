/* Handing a job to the plugin's BLAS. */
#ifndef COOTRT_BLAS_ACCELERATE_H
#define COOTRT_BLAS_ACCELERATE_H

#include "core/context.h"
#include "core/sized.h"

#include <cootrt/plugin_blas.h>

/* COOTRT_ERROR_UNSUPPORTED leaves the job to the portable kernels. */
static inline cootrt_status blas_accelerate(cootrt_context *context, const cootrt_blas_job *job)
{
    const cootrt_blas_accelerator *blas =
        context_accelerator(context, "blas", COOTRT_BLAS_ACCELERATOR_VERSION);
    if (!blas || blas->struct_size < SIZE_THROUGH(cootrt_blas_accelerator, run))
        return COOTRT_ERROR_UNSUPPORTED;
    return blas->run(context->queue, job);
}

#endif
