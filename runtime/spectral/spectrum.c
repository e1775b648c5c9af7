/* Power and cross spectra. */
#include "map/map.h"
#include "spectral/fields.h"

#include <cootrt/sht_spectral.h>

enum {
    FIRST,
    SECOND,
    SPECTRUM,
    SPECTRUM_OPERANDS
};

static cootrt_status check_dtype(const cootrt_sht *plan, int32_t given, int32_t coefficients)
{
    cootrt_dtype parts = dtype_of_parts(coefficients);
    bool either = plan_is_complex(plan);
    if (given == (int32_t)parts || (either && given == coefficients))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "spectrum is %s, but must be %s%s%s since a is %s",
                cootrt_dtype_name(given), cootrt_dtype_name(parts), either ? " or " : "",
                either ? cootrt_dtype_name(coefficients) : "", cootrt_dtype_name(coefficients));
}

static cootrt_status check(const operand *operands, void *plan)
{
    const operand *a = &operands[FIRST], *spectrum = &operands[SPECTRUM];
    TRY(operand_is_present(&operands[SECOND]) ? fields_check_pair(plan, plan, operands)
                                              : fields_check(plan, a));
    TRY(check_dtype(plan, spectrum->view.dtype, a->view.dtype));
    TRY(fields_check_degrees(plan, spectrum));
    return batch_check(a, 1, spectrum, 1);
}

/* The mean of |n_l Y_lm|² over the sphere. */
static void list_shares(draft *t)
{
    for (int l = 0; l <= t->plan->desc.lmax; l++)
        draft_add_real(t, plan_degree_scale(t->plan, l) * plan_degree_scale(t->plan, l) / FOUR_PI);
}

static cootrt_status sum_piece(cootrt_context *context, const operand *operands, void *user)
{
    cootrt_sht *plan = user;
    const operand *a = &operands[FIRST], *spectrum = &operands[SPECTRUM];
    const operand *b = operand_is_present(&operands[SECOND]) ? &operands[SECOND] : a;
    int32_t dtype = a->view.dtype;
    cootrt_memory starts, shares;
    TRY(fields_starts(context, plan, &starts));
    TRY(kept_table(context, plan, list_shares, dtype_of_parts(dtype), &shares));

    arrangement of_a = fields_arrangement(plan, a), of_b = fields_arrangement(plan, b);
    spacing spaced = fields_spacing(spectrum);
    int parts = dtype_is_complex(spectrum->view.dtype) ? 2 : 1;
    int64_t groups = a->view.shape[0] * divide_up(plan->desc.lmax + 1, SPECTRUM_DEGREES);
    return LAUNCH(context, spectral_program(dtype), "sum_orders", groups, BY_VALUE(of_a),
                  BY_VALUE(of_b), BY_VALUE(spaced), BY_VALUE(parts), BY_MEMORY(starts),
                  BY_MEMORY(shares), BY_MEMORY(a->memory), BY_MEMORY(b->memory),
                  BY_MEMORY(spectrum->memory));
}

static cootrt_status sum(cootrt_context *context, const operand *operands, void *plan)
{
    if (view_count(&operands[FIRST].view) == 0) /* its plan has no orders */
        return map_zero(context, 1, &operands[SPECTRUM]);
    return fields_run(context, SPECTRUM_OPERANDS, operands, sum_piece, plan);
}

cootrt_status cootrt_sht_spectrum(cootrt_context *context, cootrt_sht *plan, cootrt_array a,
                                  cootrt_array b, cootrt_array spectrum)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    operand operands[] = {{.name = "a", .use = USE_READ, .view = a},
                          {.name = "b", .use = USE_READ | USE_OPTIONAL, .view = b},
                          {.name = "spectrum", .use = USE_WRITE, .view = spectrum}};
    return PUBLIC_CALL(__func__, call_run(context, SPECTRUM_OPERANDS, operands, check, sum, plan));
}
