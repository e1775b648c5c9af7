#ifndef COOTRT_SHT_SCHEDULE_H
#define COOTRT_SHT_SCHEDULE_H

#include "core/operand.h"

#include <cootrt/sht.h>

/* Queues a transform of checked operands that are within the context's reach and not empty. */
cootrt_status schedule_transform(cootrt_context *context, cootrt_sht *plan, bool analysis,
                                 const operand *coefficients, const operand *grid);

#endif
