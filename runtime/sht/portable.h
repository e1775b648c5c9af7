/* The stages of a job as portable kernels. */
#ifndef COOTRT_SHT_PORTABLE_H
#define COOTRT_SHT_PORTABLE_H

#include "core/program.h"

#include <cootrt/plugin_sht.h>

enum {
    PORTABLE_BLOCK_PAIRS = 32
};

extern const unsigned char stages_source[];
extern const program stages_f32, stages_f64;

cootrt_status portable_legendre(cootrt_context *context, const cootrt_sht_job *job);

/* It uses job->work, which needs this many bytes. */
cootrt_status portable_fourier(cootrt_context *context, const cootrt_sht_job *job);
int64_t portable_fourier_bytes(const cootrt_context *context, const cootrt_sht_shape *shape,
                               int fields);

/* Fills job->means, using the spectra as scratch; and adds them to q_00 after an analysis. */
cootrt_status portable_find_means(cootrt_context *context, const cootrt_sht_job *job,
                                  cootrt_memory shares);
cootrt_status portable_restore_means(cootrt_context *context, const cootrt_sht_job *job);

#endif
