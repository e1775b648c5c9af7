/* From a matrix to the caller's arrays. */
#include "array/call.h"
#include "core/error.h"
#include "sparse/matrix.h"

static cootrt_status check_array(const operand *o, int64_t length, int64_t largest)
{
    if (o->view.shape[0] != length)
        return FAIL(COOTRT_ERROR_SHAPE, "%s is %lld long, but a needs %lld", o->name,
                    (long long)o->view.shape[0], (long long)length);
    if (o->view.dtype == COOTRT_I32 && largest > INT32_MAX)
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s is i32, which cannot hold %lld", o->name,
                    (long long)largest);
    return COOTRT_OK;
}

static cootrt_status check(const operand *operands, void *user)
{
    const csr_request *r = user;
    TRY(import_check_indices(&operands[0]));
    TRY(import_check_entries(&operands[1]));
    TRY(csr_check(r->context, r->a, &operands[2]));
    const pattern p = r->a->plain.pattern;
    TRY(check_array(&operands[0], p.rows + 1, p.entries));
    return check_array(&operands[1], p.entries, p.columns - 1);
}

static cootrt_status copy_out(cootrt_context *context, cootrt_memory memory, int32_t dtype,
                              const operand *to)
{
    const operand from = operand_at(context, memory, dtype, 1, to->view.shape);
    return to->view.shape[0] > 0 ? staging_copy(context, &from, to) : COOTRT_OK;
}

static cootrt_status copy_arrays(cootrt_context *context, const operand *operands, void *user)
{
    const compressed *a = &((const csr_request *)user)->a->plain;
    pool_touch(context, a->block);
    TRY(copy_out(context, a->offsets, index_dtype(a->pattern), &operands[0]));
    TRY(copy_out(context, a->indices, index_dtype(a->pattern), &operands[1]));
    return copy_out(context, a->values, a->dtype, &operands[2]);
}

cootrt_status cootrt_csr_export(cootrt_context *context, const cootrt_csr *a, cootrt_array offsets,
                                cootrt_array indices, cootrt_array values)
{
    const uint32_t use = USE_WRITE | USE_PIECEMEAL;
    operand bound[] = {{.name = "offsets", .use = use, .view = offsets},
                       {.name = "indices", .use = use, .view = indices},
                       {.name = "values", .use = use, .view = values}};
    return PUBLIC_CALL(__func__,
                       call_run(context, 3, bound, check, copy_arrays, &(csr_request){context, a}));
}
