#ifndef COOTRT_ARRAY_COPY_H
#define COOTRT_ARRAY_COPY_H

#include "core/operand.h"

/* to = from, for operands of one shape within the context's reach. Without a context, this thread
 * copies host memory. */
cootrt_status copy_local(cootrt_context *context, const operand *from, const operand *to);

#endif
