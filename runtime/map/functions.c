/* Functions of one or two arguments, and clamp. */
#include "core/error.h"
#include "map/map.h"

#include <cootrt/map.h>

typedef struct {
    const char *name;
    int operation, stored;
} function;

#define AS_UNARY(name, stored) [COOTRT_UNARY_##name] = {"COOTRT_UNARY_" #name, OP_##name, stored},
#define AS_BINARY(name, stored)                                                                    \
    [COOTRT_BINARY_##name - COOTRT_BINARY_ADD] = {"COOTRT_BINARY_" #name, OP_##name, stored},

static const function unary_functions[] = {UNARY_OPERATIONS(AS_UNARY)};
static const function binary_functions[] = {BINARY_OPERATIONS(AS_BINARY)};
static const function clamp = {"clamping", OP_CLAMP, AS_INPUT};

typedef struct {
    const char *name; /* NULL if there is none */
    cootrt_scalar value;
} named_scalar;

/* Its operands are the one or two inputs, and then the output. */
typedef struct {
    const function *function;
    int inputs;
    bool scalar_first; /* the one input is y */
    named_scalar a, b;
    map_job job;
} call;

static int32_t result_dtype(int stored, int32_t dtype)
{
    if (stored == AS_TRUTH)
        return COOTRT_U8;
    return stored == AS_PART && dtype_is_complex(dtype) ? (int32_t)dtype_of_parts(dtype) : dtype;
}

static cootrt_status check(const operand *operands, void *user)
{
    call *c = user;
    const function *f = c->function;
    const operand *out = &operands[c->inputs];
    int32_t dtype = operands->view.dtype, result = result_dtype(f->stored, dtype);
    TRY(call_check_alike(c->inputs, operands));
    if (!map_takes(f->operation, dtype))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %s, which %s does not take", operands->name,
                    cootrt_dtype_name(dtype), f->name);
    if (out->view.dtype != result)
        return FAIL(COOTRT_ERROR_ARGUMENT, "out is %s, but %s of %s gives %s",
                    cootrt_dtype_name(out->view.dtype), f->name, cootrt_dtype_name(dtype),
                    cootrt_dtype_name(result));
    for (const operand *input = operands; input < out; input++)
        TRY(call_check_broadcast(input, out));

    c->job.operation = f->operation;
    c->job.stored = result == dtype ? AS_INPUT : f->stored;
    if (c->a.name)
        TRY(scalar_as(c->a.name, c->a.value, dtype, &c->job.a));
    return c->b.name ? scalar_as(c->b.name, c->b.value, dtype, &c->job.b) : COOTRT_OK;
}

static cootrt_status queue(cootrt_context *context, const operand *operands, void *user)
{
    call *c = user;
    c->job.x = c->scalar_first ? NULL : operands;
    c->job.y = c->scalar_first || c->inputs == 2 ? &operands[c->inputs - 1] : NULL;
    return map_queue(context, &c->job, &operands[c->inputs]);
}

static cootrt_status unary(cootrt_context *context, cootrt_unary_op op, operand operands[2])
{
    if ((unsigned)op >= LENGTH(unary_functions) || !unary_functions[op].name)
        return FAIL(COOTRT_ERROR_ARGUMENT, "op is %d, which is no cootrt_unary_op", (int)op);
    call c = {.function = &unary_functions[op], .inputs = 1};
    return call_run(context, 2, operands, check, queue, &c);
}

static cootrt_status binary(cootrt_context *context, cootrt_binary_op op, call *c,
                            operand *operands)
{
    unsigned place = (unsigned)op - COOTRT_BINARY_ADD;
    if (place >= LENGTH(binary_functions))
        return FAIL(COOTRT_ERROR_ARGUMENT, "op is %d, which is no cootrt_binary_op", (int)op);
    c->function = &binary_functions[place];
    return call_run(context, c->inputs + 1, operands, check, queue, c);
}

cootrt_status cootrt_unary(cootrt_context *context, cootrt_unary_op op, cootrt_array x,
                           cootrt_array out)
{
    operand operands[] = {MAP_INPUT(x), MAP_OUTPUT(out)};
    return PUBLIC_CALL(__func__, unary(context, op, operands));
}

cootrt_status cootrt_binary(cootrt_context *context, cootrt_binary_op op, cootrt_array x,
                            cootrt_array y, cootrt_array out)
{
    operand operands[] = {MAP_INPUT(x), MAP_INPUT(y), MAP_OUTPUT(out)};
    return PUBLIC_CALL(__func__, binary(context, op, &(call){.inputs = 2}, operands));
}

cootrt_status cootrt_binary_scalar(cootrt_context *context, cootrt_binary_op op, cootrt_array x,
                                   cootrt_scalar y, cootrt_array out)
{
    operand operands[] = {MAP_INPUT(x), MAP_OUTPUT(out)};
    call c = {.inputs = 1, .b = {"y", y}};
    return PUBLIC_CALL(__func__, binary(context, op, &c, operands));
}

cootrt_status cootrt_scalar_binary(cootrt_context *context, cootrt_binary_op op, cootrt_scalar x,
                                   cootrt_array y, cootrt_array out)
{
    operand operands[] = {MAP_INPUT(y), MAP_OUTPUT(out)};
    call c = {.inputs = 1, .scalar_first = true, .a = {"x", x}};
    return PUBLIC_CALL(__func__, binary(context, op, &c, operands));
}

static cootrt_status check_clamp(const operand *operands, void *user)
{
    TRY(check(operands, user));
    const call *c = user;
    cootrt_scalar low = c->a.value, high = c->b.value;
    bool whole = !dtype_is_floating(operands->view.dtype);
    if (whole && low.integer > high.integer)
        return FAIL(COOTRT_ERROR_ARGUMENT, "low is %lld, but must be at most high, %lld",
                    (long long)low.integer, (long long)high.integer);
    if (!(low.re <= high.re))
        return FAIL(COOTRT_ERROR_ARGUMENT, "low is %g, but must be at most high, %g", low.re,
                    high.re);
    return COOTRT_OK;
}

cootrt_status cootrt_clamp(cootrt_context *context, cootrt_array x, cootrt_scalar low,
                           cootrt_scalar high, cootrt_array out)
{
    operand operands[] = {MAP_INPUT(x), MAP_OUTPUT(out)};
    call c = {.function = &clamp, .inputs = 1, .a = {"low", low}, .b = {"high", high}};
    return PUBLIC_CALL(__func__, call_run(context, 2, operands, check_clamp, queue, &c));
}
