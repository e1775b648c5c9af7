/* One transform of a few evenly spaced fields, as a list of passes.
 *
 *     coefficients → real parts → scalar series → Legendre stage → spectra → Fourier stage → grids
 *
 * Analysis takes the same passes from the other end, and each then does its transpose. */
#ifndef COOTRT_SHT_PIPELINE_H
#define COOTRT_SHT_PIPELINE_H

#include "sht/engine.h"
#include "sht/request.h"

/* The operands have one batch axis. The residual is not looked at. */
cootrt_status pipeline_run(const engine_use *use, const request *r, const operand *operands);

/* The fields that it should be given at once, so that scratch does not grow with the batch. */
int64_t pipeline_most_fields(const engine_use *use, const request *r);

/* The real scalar fields that carry one of the request's. */
int pipeline_series(const request *r);

/* Packed coefficients of real fields. */
typedef struct {
    cootrt_memory memory;
    int64_t field, stride;
    bool present;
} coefficient_set;

/* What the passes share. Real fields are counted by component, then part, then the caller's field.
 */
typedef struct {
    const engine_use *use;
    const request *request;
    const operand *operands;
    int fields, parts;
    /* Whether each real grid goes through both stages at once. Its spectra then stay in a CPU's
     * cache; a GPU gains more from one Legendre stage for all of them. */
    bool fused;
    coefficient_set real[2]; /* of each component */
    cootrt_sht_job job;      /* of all the scalar series, and with no grid */
} pipeline;

typedef cootrt_status pipeline_pass(const pipeline *p);

/* These are in passes.c and resample.c, and their kernels explain them. */
pipeline_pass pass_parts, pass_spin, pass_resample, pass_poles, pass_sines, pass_turn,
    pass_exchange;

#endif
