/* The same fields in another plan. */
#include "map/map.h"
#include "sht/makers.h"
#include "spectral/fields.h"

#include <cootrt/sht_spectral.h>
#include <string.h>

typedef struct {
    cootrt_sht *from, *to;
} conversion;

static bool packed_alike(const cootrt_sht *a, const cootrt_sht *b)
{
    if (a->desc.lmax != b->desc.lmax || plan_is_complex(a) != plan_is_complex(b))
        return false;
    return plan_is_complex(a) ||
           (a->orders == b->orders &&
            memcmp(a->order_list, b->order_list, (size_t)a->orders * sizeof *a->order_list) == 0);
}

static cootrt_status check(const operand *operands, void *user)
{
    const conversion *c = user;
    return fields_check_pair(c->from, c->to, operands);
}

static cootrt_status degree_scales(cootrt_context *context, cootrt_sht *plan, int row,
                                   int32_t dtype, cootrt_memory *scales)
{
    TRY(kept_table(context, plan, list_degree_scales, dtype_of_parts(dtype), scales));
    *scales = table_row(*scales, row, plan->desc.lmax + 1, dtype_of_parts(dtype));
    return COOTRT_OK;
}

static cootrt_status convert_piece(cootrt_context *context, const operand *operands, void *user)
{
    const conversion *c = user;
    const operand *source = &operands[SOURCE], *result = &operands[RESULT];
    int32_t dtype = result->view.dtype;
    bool same = c->from->desc.norm == c->to->desc.norm; /* then nothing is rounded */
    cootrt_memory from_starts, to_starts, from_norms, to_norms;
    TRY(fields_starts(context, c->from, &from_starts));
    TRY(fields_starts(context, c->to, &to_starts));
    TRY(degree_scales(context, c->from, same ? DEGREE_ONES : DEGREE_NORMS, dtype, &from_norms));
    TRY(degree_scales(context, c->to, same ? DEGREE_ONES : DEGREE_NORMS + 1, dtype, &to_norms));

    arrangement from = fields_arrangement(c->from, source), to = fields_arrangement(c->to, result);
    return LAUNCH(context, spectral_program(dtype), "convert_series", fields_runs(c->to, result),
                  BY_VALUE(from), BY_VALUE(to), BY_MEMORY(from_starts), BY_MEMORY(to_starts),
                  BY_MEMORY(from_norms), BY_MEMORY(to_norms), BY_MEMORY(source->memory),
                  BY_MEMORY(result->memory));
}

static cootrt_status convert(cootrt_context *context, const operand *operands, void *user)
{
    if (view_count(&operands[SOURCE].view) == 0) /* its plan has no orders */
        return map_zero(context, 1, &operands[RESULT]);
    return fields_run(context, 2, operands, convert_piece, user);
}

cootrt_status cootrt_sht_convert(cootrt_context *context, cootrt_sht *from_plan,
                                 cootrt_array coefficients, cootrt_sht *to_plan,
                                 cootrt_array result)
{
    if (!from_plan || !to_plan)
        return PUBLIC_CALL(__func__, FAIL_NULL(from_plan ? "to_plan" : "from_plan"));
    operand operands[] = {SOURCE_AND_RESULT(coefficients, result)};
    if (!packed_alike(from_plan, to_plan))
        operands[SOURCE].use = USE_READ;
    conversion c = {from_plan, to_plan};
    return PUBLIC_CALL(__func__, call_run(context, 2, operands, check, convert, &c));
}
