/* Multiplying by a function of the degree: the caller's, or a power of the Laplacian. */
#include "spectral/fields.h"

#include <cootrt/sht_spectral.h>

enum {
    FACTORS = RESULT + 1,
    FILTER_OPERANDS
};

static cootrt_array over_batch(const operand *factors, const operand *source)
{
    cootrt_array model = source->view;
    model.shape[model.ndim - 1] = factors->view.shape[factors->view.ndim - 1];
    return cootrt_broadcast(factors->view, model.ndim, model.shape);
}

static cootrt_status check_filter(const operand *operands, void *plan)
{
    const operand *source = &operands[SOURCE], *factors = &operands[FACTORS];
    TRY(fields_check_pair(plan, plan, operands));
    cootrt_dtype fitting = dtype_of_parts(source->view.dtype);
    if (factors->view.dtype != (int32_t)fitting)
        return FAIL(COOTRT_ERROR_ARGUMENT, "factors is %s, but must be %s for coefficients of %s",
                    cootrt_dtype_name(factors->view.dtype), cootrt_dtype_name(fitting),
                    cootrt_dtype_name(source->view.dtype));
    TRY(fields_check_degrees(plan, factors));
    if (over_batch(factors, source).fault)
        return FAIL(COOTRT_ERROR_SHAPE,
                    "factors has shape %s, which cannot be broadcast over the batch of "
                    "coefficients, %s",
                    view_shape_text(&factors->view).text, view_shape_text(&source->view).text);
    return COOTRT_OK;
}

static cootrt_status filter_piece(cootrt_context *context, const operand *operands, void *plan)
{
    const operand *source = &operands[SOURCE], *result = &operands[RESULT];
    arrangement from = fields_arrangement(plan, source), to = fields_arrangement(plan, result);
    spacing spaced = fields_spacing(&operands[FACTORS]);
    cootrt_memory starts;
    TRY(fields_starts(context, plan, &starts));
    return LAUNCH(context, spectral_program(result->view.dtype), "filter_degrees",
                  fields_runs(plan, result), BY_VALUE(from), BY_VALUE(to), BY_VALUE(spaced),
                  BY_MEMORY(starts), BY_MEMORY(operands[FACTORS].memory), BY_MEMORY(source->memory),
                  BY_MEMORY(result->memory));
}

static cootrt_status filter(cootrt_context *context, const operand *operands, void *plan)
{
    operand spread[] = {operands[SOURCE], operands[RESULT], operands[FACTORS]};
    spread[FACTORS].view = over_batch(&operands[FACTORS], &operands[SOURCE]);
    return fields_run(context, FILTER_OPERANDS, spread, filter_piece, plan);
}

cootrt_status cootrt_sht_filter(cootrt_context *context, cootrt_sht *plan, cootrt_array factors,
                                cootrt_array coefficients, cootrt_array result)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    operand operands[] = {SOURCE_AND_RESULT(coefficients, result),
                          {.name = "factors", .use = USE_READ, .view = factors}};
    return PUBLIC_CALL(__func__,
                       call_run(context, FILTER_OPERANDS, operands, check_filter, filter, plan));
}

typedef struct {
    cootrt_sht *plan;
    int power;
} laplacian_job;

static cootrt_status check_laplacian(const operand *operands, void *user)
{
    const laplacian_job *job = user;
    return fields_check_pair(job->plan, job->plan, operands);
}

static cootrt_status laplacian_piece(cootrt_context *context, const operand *operands, void *user)
{
    laplacian_job *job = user;
    const operand *source = &operands[SOURCE], *result = &operands[RESULT];
    arrangement from = fields_arrangement(job->plan, source);
    arrangement to = fields_arrangement(job->plan, result);
    cootrt_memory starts;
    TRY(fields_starts(context, job->plan, &starts));
    return LAUNCH(context, spectral_program(result->view.dtype), "apply_laplacian",
                  fields_runs(job->plan, result), BY_VALUE(from), BY_VALUE(to),
                  BY_VALUE(job->power), BY_MEMORY(starts), BY_MEMORY(source->memory),
                  BY_MEMORY(result->memory));
}

static cootrt_status laplacian(cootrt_context *context, const operand *operands, void *job)
{
    return fields_run(context, 2, operands, laplacian_piece, job);
}

cootrt_status cootrt_sht_laplacian(cootrt_context *context, cootrt_sht *plan, int power,
                                   cootrt_array coefficients, cootrt_array result)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    operand operands[] = {SOURCE_AND_RESULT(coefficients, result)};
    laplacian_job job = {plan, power};
    return PUBLIC_CALL(__func__, call_run(context, 2, operands, check_laplacian, laplacian, &job));
}
