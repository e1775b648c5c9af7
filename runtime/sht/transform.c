/* The six transforms of sht.h, and the checks of their arrays. */
#include "array/batch.h"
#include "array/call.h"
#include "core/error.h"
#include "map/map.h"
#include "sht/schedule.h"

static cootrt_status check_dtypes(const request *r, const operand *o, int place,
                                  const operand *grid)
{
    int32_t wide[] = {request_dtype(r, place, COOTRT_F64), request_dtype(r, GRIDS, COOTRT_F64)};
    int32_t single[] = {request_dtype(r, place, COOTRT_F32), request_dtype(r, GRIDS, COOTRT_F32)};
    const int32_t *fitting = dtype_is_wide(grid->view.dtype) ? wide : single;
    if (o->view.dtype == fitting[0] && grid->view.dtype == fitting[1])
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "%s has dtype %s and %s %s, but they must be %s and %s, or %s and %s", o->name,
                cootrt_dtype_name(o->view.dtype), grid->name, cootrt_dtype_name(grid->view.dtype),
                cootrt_dtype_name(wide[0]), cootrt_dtype_name(wide[1]),
                cootrt_dtype_name(single[0]), cootrt_dtype_name(single[1]));
}

static cootrt_status check_field(const request *r, const operand *o, int place)
{
    if (!request_has_spectra(r, place))
        return place < GRIDS ? plan_check_coefficients(r->plan, o) : plan_check_grid(r->plan, o);
    if (view_ends_in(&o->view, 2, (int64_t[]){r->plan->orders, r->plan->rings}))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE,
                "%s has shape %s, but holds spectra, whose last two axes must be the plan's orders "
                "and rings, %dx%d",
                o->name, view_shape_text(&o->view).text, r->plan->orders, r->plan->rings);
}

static cootrt_status check(const operand *operands, void *user)
{
    const request *r = user;
    const operand *grid = &operands[GRIDS];
    if (!operand_is_present(&operands[COEFFICIENTS]) &&
        !operand_is_present(&operands[COEFFICIENTS + 1]))
        return FAIL(COOTRT_ERROR_ARGUMENT, "%s and %s are both absent", operands[COEFFICIENTS].name,
                    operands[COEFFICIENTS + 1].name);
    for (int place = 0; place < TRANSFORM_OPERANDS; place++)
        if (place != GRIDS && operand_is_present(&operands[place]))
            TRY(check_dtypes(r, &operands[place], place, grid));
    for (int place = 0; place < RESIDUAL; place++)
        if (operand_is_present(&operands[place]))
            TRY(check_field(r, &operands[place], place));
    for (int place = 0; place < TRANSFORM_OPERANDS; place++)
        if (place != GRIDS && operand_is_present(&operands[place]))
            TRY(batch_check(&operands[place], request_axes(r, place), grid,
                            request_axes(r, GRIDS)));
    return request_check_grid(r);
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    const request *r = user;
    if (plan_is_empty(r->plan))
        return map_zero(context, 2, &operands[r->analysis ? COEFFICIENTS : GRIDS]);
    return schedule_transform(context, r, operands);
}

/* The operands come with a name and a view. A scalar field's second ones have neither. */
static cootrt_status transform(cootrt_context *context, request r, operand *operands,
                               const cootrt_sht_options *given)
{
    if (!r.plan)
        return FAIL_NULL("plan");
    cootrt_sht_options options;
    TRY(request_take_options(given, &options));
    TRY(request_read(&r, &options));
    if (options.residual)
        operands[RESIDUAL] = (operand){.name = "options->residual", .view = *options.residual};

    for (int place = 0; place < TRANSFORM_OPERANDS; place++) {
        operand *o = &operands[place];
        o->use = place == RESIDUAL || r.analysis == (place < GRIDS) ? USE_WRITE : USE_READ;
        if (!o->name || (place < GRIDS && r.spin && !request_has_spectra(&r, place)))
            o->use |= USE_OPTIONAL;
        if (!o->name)
            o->view.flags = COOTRT_ARRAY_ABSENT;
    }
    return call_run(context, TRANSFORM_OPERANDS, operands, check,
                    options.flags & COOTRT_SHT_CHECK_ONLY ? NULL : work, &r);
}

// clang-format off
#define NAMED(array) {.name = #array, .view = (array)}
// clang-format on

static cootrt_status scalar(cootrt_context *context, cootrt_sht *plan, bool analysis,
                            const cootrt_array *coefficients, const cootrt_array *grid,
                            const cootrt_sht_options *options)
{
    operand operands[TRANSFORM_OPERANDS] = {
        {.name = "coefficients", .view = *coefficients}, [GRIDS] = {.name = "grid", .view = *grid}};
    return transform(context, (request){plan, .analysis = analysis}, operands, options);
}

cootrt_status cootrt_sht_synthesis(cootrt_context *context, cootrt_sht *plan,
                                   cootrt_array coefficients, cootrt_array grid,
                                   const cootrt_sht_options *options)
{
    return PUBLIC_CALL(__func__, scalar(context, plan, false, &coefficients, &grid, options));
}

cootrt_status cootrt_sht_analysis(cootrt_context *context, cootrt_sht *plan, cootrt_array grid,
                                  cootrt_array coefficients, const cootrt_sht_options *options)
{
    return PUBLIC_CALL(__func__, scalar(context, plan, true, &coefficients, &grid, options));
}

cootrt_status cootrt_sht_vector_synthesis(cootrt_context *context, cootrt_sht *plan, cootrt_array s,
                                          cootrt_array t, cootrt_array v_theta, cootrt_array v_phi,
                                          const cootrt_sht_options *options)
{
    operand operands[TRANSFORM_OPERANDS] = {NAMED(s), NAMED(t), NAMED(v_theta), NAMED(v_phi)};
    request r = {plan, .spin = 1, .vector = true};
    return PUBLIC_CALL(__func__, transform(context, r, operands, options));
}

cootrt_status cootrt_sht_vector_analysis(cootrt_context *context, cootrt_sht *plan,
                                         cootrt_array v_theta, cootrt_array v_phi, cootrt_array s,
                                         cootrt_array t, const cootrt_sht_options *options)
{
    operand operands[TRANSFORM_OPERANDS] = {NAMED(s), NAMED(t), NAMED(v_theta), NAMED(v_phi)};
    request r = {plan, .spin = 1, .vector = true, .analysis = true};
    return PUBLIC_CALL(__func__, transform(context, r, operands, options));
}

static cootrt_status with_spin(cootrt_context *context, request r, operand *operands,
                               const cootrt_sht_options *options)
{
    TRY(request_check_spin(r.spin, 1));
    return transform(context, r, operands, options);
}

cootrt_status cootrt_sht_spin_synthesis(cootrt_context *context, cootrt_sht *plan, int spin,
                                        cootrt_array e, cootrt_array b, cootrt_array q,
                                        cootrt_array u, const cootrt_sht_options *options)
{
    operand operands[TRANSFORM_OPERANDS] = {NAMED(e), NAMED(b), NAMED(q), NAMED(u)};
    request r = {plan, .spin = spin};
    return PUBLIC_CALL(__func__, with_spin(context, r, operands, options));
}

cootrt_status cootrt_sht_spin_analysis(cootrt_context *context, cootrt_sht *plan, int spin,
                                       cootrt_array q, cootrt_array u, cootrt_array e,
                                       cootrt_array b, const cootrt_sht_options *options)
{
    operand operands[TRANSFORM_OPERANDS] = {NAMED(e), NAMED(b), NAMED(q), NAMED(u)};
    request r = {plan, .spin = spin, .analysis = true};
    return PUBLIC_CALL(__func__, with_spin(context, r, operands, options));
}
