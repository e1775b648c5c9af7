/* A plan's tables in the memory of one device. */
#ifndef COOTRT_SHT_TABLES_H
#define COOTRT_SHT_TABLES_H

#include "core/context.h"
#include "sht/plan.h"

#include <cootrt/plugin_sht.h>

typedef struct {
    cootrt_sht_tables shared; /* what accelerators see too */
    cootrt_memory shares;     /* dtype [pair]: a point's share in its field's mean */
} plan_tables;

/* On failure the caller still frees them. */
cootrt_status tables_build(cootrt_context *context, const cootrt_sht *plan,
                           const cootrt_sht_shape *shape, const cootrt_sht_offer *offer,
                           plan_tables *t);
void tables_free(device *d, plan_tables *t);

#endif
