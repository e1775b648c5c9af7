/* An engine is a plan made ready for one device, precision and spin, and one accelerator's offer.
 * It runs the two stages on real scalar fields. */
#ifndef COOTRT_SHT_ENGINE_H
#define COOTRT_SHT_ENGINE_H

#include "sht/tables.h"

enum {
    BOTH_STAGES = COOTRT_STAGE_LEGENDRE | COOTRT_STAGE_FOURIER,
    NO_LEGENDRE_STAGE = -1 /* in place of a spin */
};

typedef struct engine {
    struct engine *next;
    cootrt_sht *plan;
    device *device;
    int spin;
    cootrt_sht_shape shape;
    cootrt_sht_offer offer;
    legendre_tables tables;
    cootrt_memory pair_scales; /* of sht/makers.h */
    const cootrt_sht_accelerator *accelerator;
    cootrt_sht_state *state;
} engine;

/* An engine, on a context. */
typedef struct {
    cootrt_context *context;
    const engine *engine;
    int64_t work_bytes, job_fields; /* of its accelerator's offer there */
} engine_use;

/* What a call's engine depends on. */
typedef struct {
    cootrt_dtype dtype;
    int spin;
    int64_t fields; /* real scalar ones */
    bool analysis, portable;
} engine_need;

/* Finds or builds the engine, which lasts as long as the plan. */
cootrt_status engine_for(cootrt_context *context, cootrt_sht *plan, engine_need need,
                         engine_use *use);

/* Queues the job's stages, each by the accelerator if it has offered that one. */
cootrt_status engine_run(const engine_use *use, const cootrt_sht_job *job);

int64_t engines_bytes(cootrt_sht *plan, const device *d);
void engines_destroy(cootrt_sht *plan);

#endif
