/* cootrt_sht_evaluate, and the checks of its arguments. */
#include "array/batch.h"
#include "array/call.h"
#include "core/sized.h"
#include "map/map.h"
#include "points/job.h"

typedef struct {
    cootrt_sht *plan;
    cootrt_sht_points_options options;
} evaluation;

static cootrt_status read_options(const cootrt_sht_points_options *given, evaluation *e)
{
    cootrt_sht_points_options *o = &e->options;
    if (given)
        TRY(sized_read("options", given, sizeof given->struct_size, o, sizeof *o));
    if (o->degrees < 0 || o->degrees > e->plan->desc.lmax + 1)
        return FAIL(COOTRT_ERROR_ARGUMENT, "options->degrees is %d, but the plan has %d",
                    o->degrees, e->plan->desc.lmax + 1);
    if (o->sources < COOTRT_SOURCES_INTERNAL || o->sources > COOTRT_SOURCES_EXTERNAL)
        return FAIL(COOTRT_ERROR_ARGUMENT, "options->sources is %d, which is no cootrt_sht_sources",
                    o->sources);
    if (o->method < COOTRT_POINTS_AUTO || o->method > COOTRT_POINTS_INTERPOLATED)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "options->method is %d, which is no cootrt_points_method", o->method);
    return o->reserved ? FAIL(COOTRT_ERROR_ARGUMENT, "options->reserved must be 0") : COOTRT_OK;
}

static cootrt_status check_presence(const evaluation *e, const operand *operands)
{
    const operand *outputs = operands + POINTS_OUTPUTS;
    bool has_radii = operand_is_present(&operands[POINTS_COORDINATES + AT_RADIUS]), any = false;
    for (int i = 0; i < OUTPUTS; i++)
        any = any || operand_is_present(&outputs[i]);
    if (!any)
        return FAIL(COOTRT_ERROR_ARGUMENT, "values, g_theta, g_phi and g_radial are all absent");
    if (!has_radii && operand_is_present(&outputs[OUT_RADIAL]))
        return FAIL(COOTRT_ERROR_ARGUMENT, "g_radial needs radii, which are absent");
    if (has_radii && e->options.method == COOTRT_POINTS_INTERPOLATED)
        return FAIL(COOTRT_ERROR_ARGUMENT, "COOTRT_POINTS_INTERPOLATED takes no radii");
    return COOTRT_OK;
}

static cootrt_status check_dtype(const operand *o, const operand *coefficients, bool is_complex)
{
    int32_t wanted =
        is_complex ? coefficients->view.dtype : (int32_t)dtype_of_parts(coefficients->view.dtype);
    if (o->view.dtype == wanted)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s has dtype %s, but must be %s for coefficients of %s",
                o->name, cootrt_dtype_name(o->view.dtype), cootrt_dtype_name(wanted),
                cootrt_dtype_name(coefficients->view.dtype));
}

static cootrt_status check_points(const operand *o, const operand *colatitudes, bool is_output)
{
    if (!is_output && o->view.ndim != 1)
        return FAIL(COOTRT_ERROR_SHAPE, "%s has %d axes, but must have one", o->name, o->view.ndim);
    if (view_ends_in(&o->view, 1, colatitudes->view.shape))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE, "%s has shape %s, but colatitudes has %lld points", o->name,
                view_shape_text(&o->view).text, (long long)colatitudes->view.shape[0]);
}

static cootrt_status check(const operand *operands, void *user)
{
    const evaluation *e = user;
    const operand *coefficients = &operands[POINTS_COEFFICIENTS];
    const operand *outputs = operands + POINTS_OUTPUTS, *at = operands + POINTS_COORDINATES;
    TRY(check_presence(e, operands));
    if (!dtype_is_complex(coefficients->view.dtype))
        return FAIL(COOTRT_ERROR_ARGUMENT, "coefficients has dtype %s, but must be c64 or c128",
                    cootrt_dtype_name(coefficients->view.dtype));
    TRY(plan_check_coefficients(e->plan, coefficients));
    for (const operand *o = at; o < at + COORDINATES; o++)
        if (operand_is_present(o)) {
            TRY(check_dtype(o, coefficients, false));
            TRY(check_points(o, at, false));
        }
    for (const operand *o = outputs; o < outputs + OUTPUTS; o++)
        if (operand_is_present(o)) {
            TRY(check_dtype(o, coefficients, plan_is_complex(e->plan)));
            TRY(check_points(o, at, true));
            TRY(batch_check(o, 1, coefficients, 1));
        }
    return COOTRT_OK;
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    const evaluation *e = user;
    if (e->plan->orders == 0)
        return map_zero(context, OUTPUTS, &operands[POINTS_OUTPUTS]);
    return points_queue(context, e->plan, operands, &e->options);
}

static cootrt_status evaluate(cootrt_context *context, cootrt_sht *plan, operand *operands,
                              const cootrt_sht_points_options *options)
{
    if (!plan)
        return FAIL_NULL("plan");
    evaluation e = {.plan = plan};
    TRY(read_options(options, &e));
    return call_run(context, POINTS_OPERANDS, operands, check, work, &e);
}

cootrt_status cootrt_sht_evaluate(cootrt_context *context, cootrt_sht *plan,
                                  cootrt_array coefficients, cootrt_array colatitudes,
                                  cootrt_array longitudes, cootrt_array radii, cootrt_array values,
                                  cootrt_array g_theta, cootrt_array g_phi, cootrt_array g_radial,
                                  const cootrt_sht_points_options *options)
{
    const uint32_t output = USE_WRITE | USE_OPTIONAL;
    operand operands[POINTS_OPERANDS] = {
        {.name = "coefficients", .use = USE_READ, .view = coefficients},
        {.name = "values", .use = output, .view = values},
        {.name = "g_theta", .use = output, .view = g_theta},
        {.name = "g_phi", .use = output, .view = g_phi},
        {.name = "g_radial", .use = output, .view = g_radial},
        {.name = "colatitudes", .use = USE_READ, .view = colatitudes},
        {.name = "longitudes", .use = USE_READ, .view = longitudes},
        {.name = "radii", .use = USE_READ | USE_OPTIONAL, .view = radii}};
    return PUBLIC_CALL(__func__, evaluate(context, plan, operands, options));
}
