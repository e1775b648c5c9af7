/* Finds a request its engine and its scratch, and cuts its batch into pieces. */
#include "sht/schedule.h"

#include "array/batch.h"
#include "core/error.h"
#include "sht/iteration.h"
#include "sht/kept.h"

typedef struct {
    const request *request;
    engine_use use;
} task;

static cootrt_status start(cootrt_context *context, cootrt_dtype precision, int64_t fields,
                           bool portable, task *t)
{
    const request *r = t->request;
    int spin = r->stages & COOTRT_STAGE_LEGENDRE ? r->spin : NO_LEGENDRE_STAGE;
    engine_need need = {precision, spin, fields * pipeline_series(r), r->analysis, portable};
    return engine_for(context, r->plan, need, &t->use);
}

static cootrt_status run_piece(cootrt_context *context, const operand *pieces, void *user)
{
    const task *t = user;
    bool iterated = t->request->iterations || t->request->wants_residual;
    return (iterated ? iteration_run : pipeline_run)(&t->use, t->request, pieces);
}

static int batch_axes(const request *r, const operand *operands)
{
    return operands[GRIDS].view.ndim - request_axes(r, GRIDS);
}

static cootrt_status run_in(arena *scratch, task *t, const operand *operands)
{
    cootrt_context *context = t->use.context;
    int axes = batch_axes(t->request, operands);
    scratch_mark mark = scratch_begin(context);
    scratch_prefer(scratch);
    cootrt_status status = batch_run(context, TRANSFORM_OPERANDS, operands, axes,
                                     pipeline_most_fields(&t->use, t->request), run_piece, t);
    scratch_end(mark);
    return status;
}

static cootrt_status attempt(cootrt_context *context, const request *r, bool portable,
                             const operand *operands)
{
    task t = {.request = r};
    cootrt_array batch = operands[GRIDS].view;
    batch.ndim = batch_axes(r, operands);
    TRY(start(context, dtype_of_parts(batch.dtype), view_count(&batch), portable, &t));
    arena *prepared = kept_borrow(context, r->plan);
    cootrt_status status = run_in(prepared, &t, operands);
    kept_return(r->plan, prepared);
    return status;
}

cootrt_status schedule_transform(cootrt_context *context, const request *r, const operand *operands)
{
    cootrt_status status = attempt(context, r, false, operands);
    return status == COOTRT_ERROR_UNSUPPORTED ? attempt(context, r, true, operands) : status;
}

static cootrt_status rehearse(task *t, cootrt_dtype precision, int64_t fields,
                              int64_t *scratch_bytes)
{
    const request *r = t->request;
    fields = MIN(fields, pipeline_most_fields(&t->use, r));
    operand operands[TRANSFORM_OPERANDS];
    for (int place = 0; place < TRANSFORM_OPERANDS; place++) {
        cootrt_array one = request_field(r, place, precision);
        int64_t shape[] = {fields, one.shape[0], one.shape[1]};
        operands[place] = (operand){.view = view_dense(one.dtype, 1 + one.ndim, shape)};
    }
    arena scratch = {.bytes = *scratch_bytes, .rehearsal = true};
    TRY(run_in(&scratch, t, operands));
    *scratch_bytes = scratch.bytes;
    return COOTRT_OK;
}

/* Fewer fields may get another engine. */
cootrt_status schedule_rehearse(cootrt_context *context, const request *r, cootrt_dtype precision,
                                int64_t fields, int64_t *scratch_bytes)
{
    task t = {.request = r};
    for (; fields > 0; fields = MIN(fields, COOTRT_SHT_MANY_FIELDS) - 1) {
        const engine *before = t.use.engine;
        TRY(start(context, precision, MIN(fields, COOTRT_SHT_MANY_FIELDS), false, &t));
        if (t.use.engine != before)
            TRY(rehearse(&t, precision, fields, scratch_bytes));
    }
    return COOTRT_OK;
}
