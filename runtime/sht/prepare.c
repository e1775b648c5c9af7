/* Getting a plan ready ahead of its transforms, and what it then holds. */
#include "core/error.h"
#include "core/inherited.h"
#include "sht/engine.h"
#include "sht/kept.h"
#include "sht/schedule.h"

/* Synthesis, analysis and their adjoints, as far as the grid allows them. */
static cootrt_status rehearse_all(cootrt_context *context, request analysis, cootrt_dtype precision,
                                  int64_t fields)
{
    int64_t bytes = 0;
    bool resolved = request_is_possible(&analysis);
    for (int kind = 0; kind < (resolved ? 4 : 2); kind++) {
        request r = analysis;
        r.analysis = kind % 2;
        r.weighted = kind / 2;
        r.iterations = r.weighted && r.iterations;
        r.wants_residual = r.weighted && r.analysis && r.wants_residual;
        TRY(schedule_rehearse(context, &r, precision, fields, &bytes));
    }
    return kept_reserve(context, analysis.plan, bytes);
}

static cootrt_status prepare(cootrt_context *context, cootrt_sht *plan, cootrt_dtype precision,
                             int spin, int64_t fields, const cootrt_sht_options *given)
{
    if (!context || !plan)
        return FAIL_NULL(context ? "plan" : "context");
    if (precision != COOTRT_F32 && precision != COOTRT_F64)
        return FAIL(COOTRT_ERROR_ARGUMENT, "precision is %s, but must be f32 or f64",
                    cootrt_dtype_name(precision));
    TRY(device_check_usable(context->device));
    TRY(device_check_dtype(context->device, "precision", precision));
    TRY(request_check_spin(spin, 0));
    if (fields < 1)
        return FAIL(COOTRT_ERROR_ARGUMENT, "fields is %lld, below 1", (long long)fields);

    cootrt_sht_options options;
    TRY(request_take_options(given, &options));
    options.flags &= ~(uint32_t)COOTRT_SHT_ADJOINT;
    request r = {.plan = plan, .spin = spin, .vector = spin == 1, .analysis = true};
    TRY(request_read(&r, &options));
    if (plan_is_empty(plan))
        return COOTRT_OK;

    scratch_mark mark = context_enter(context);
    cootrt_status status = rehearse_all(context, r, precision, fields);
    context_leave(context, mark);
    return status;
}

cootrt_status cootrt_sht_prepare(cootrt_context *context, cootrt_sht *plan, cootrt_dtype precision,
                                 int spin, int64_t fields, const cootrt_sht_options *options)
{
    return PUBLIC_CALL(__func__, prepare(context, plan, precision, spin, fields, options));
}

static int64_t held_bytes(cootrt_sht *plan, const device *d)
{
    pthread_mutex_lock(&plan->kept_lock);
    cootrt_sht *fine = plan->fine;
    pthread_mutex_unlock(&plan->kept_lock);
    return engines_bytes(plan, d) + kept_bytes(plan, d) + (fine ? held_bytes(fine, d) : 0);
}

static cootrt_status measure(cootrt_context *context, cootrt_sht *plan, int64_t *bytes)
{
    if (!context || !plan || !bytes)
        return FAIL_NULL(!context ? "context" : plan ? "bytes" : "plan");
    *bytes = held_bytes(plan, context->device);
    return COOTRT_OK;
}

cootrt_status cootrt_sht_memory(cootrt_context *context, cootrt_sht *plan, int64_t *bytes)
{
    return PUBLIC_CALL(__func__, measure(context, plan, bytes));
}
