/* An array argument that has been checked and located, for the length of one call. */
#ifndef COOTRT_CORE_OPERAND_H
#define COOTRT_CORE_OPERAND_H

#include "core/context.h"
#include "core/view.h"

typedef struct {
    const char *name;
    cootrt_array view;    /* for its dtype, flags, shape and strides */
    cootrt_memory memory; /* of the first element */
    device *device;       /* NULL for the caller's host memory */
} operand;

/* Checks an input and an output, each alone, and pins their buffers. */
cootrt_status operands_bind(const char *input_name, cootrt_array input, const char *output_name,
                            cootrt_array output, operand bound[2]);
void operands_release(const operand bound[2]);

/* Whether both start at the same byte. */
bool operands_coincide(const operand *a, const operand *b);

cootrt_status operands_check_disjoint(const operand *a, const operand *b);

/* Refuses a buffer of another device than the context's. */
cootrt_status operand_check_device(const operand *o, const cootrt_context *context);

static inline bool operand_on_host(const operand *o)
{
    return !o->device || device_is_host(o->device);
}

/* Whether the kernels of a device can read and write it where it is. */
static inline bool operand_within_reach(const operand *o, const device *d)
{
    return o->device == d || (operand_on_host(o) && device_is_host(d));
}

#endif
