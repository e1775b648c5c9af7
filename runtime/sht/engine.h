/* An engine is a plan made ready for one device, one precision and one accelerator's offer. */
#ifndef COOTRT_SHT_ENGINE_H
#define COOTRT_SHT_ENGINE_H

#include "sht/tables.h"

typedef struct engine {
    struct engine *next;
    device *device;
    cootrt_sht_shape shape;
    cootrt_sht_offer offer;
    plan_tables tables;
    const cootrt_sht_accelerator *accelerator;
    cootrt_sht_state *state;
} engine;

/* Finds or builds the engine, which lasts as long as the plan, and gives the work memory that its
 * accelerator needs on this context. */
cootrt_status engine_for(cootrt_context *context, cootrt_sht *plan, cootrt_dtype dtype,
                         bool portable, const engine **found, int64_t *work_bytes);

void engines_destroy(cootrt_sht *plan);

#endif
