/* The stages of a job as portable kernels. */
#ifndef COOTRT_SHT_PORTABLE_H
#define COOTRT_SHT_PORTABLE_H

#include "core/context.h"

#include <cootrt/plugin_sht.h>
#include <cootrt/sht.h>

enum {
    PORTABLE_BLOCK_PAIRS = 32
};

/* That the Legendre stage would like jobs to have a multiple of. */
int portable_job_fields(const device *d, const cootrt_sht_shape *shape);

cootrt_status portable_legendre(cootrt_context *context, const cootrt_sht_job *job);
cootrt_status portable_fourier(cootrt_context *context, cootrt_sht *plan,
                               const cootrt_sht_job *job);

/* Fills job->means, and adds them to q_00 after an analysis. */
cootrt_status portable_find_means(cootrt_context *context, cootrt_sht *plan,
                                  const cootrt_sht_job *job);
cootrt_status portable_restore_means(cootrt_context *context, const cootrt_sht_job *job);

/* Scratch for a kernel whose groups each take one task after another, and need so many bytes. Gives
 * as many groups as keep the device busy. */
cootrt_status portable_take_work(cootrt_context *context, int64_t tasks, int64_t group_bytes,
                                 int64_t *groups, cootrt_memory *work);

#endif
