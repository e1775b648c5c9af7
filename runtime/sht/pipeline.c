#include "sht/pipeline.h"

#include "core/dispatch.h"
#include "core/error.h"
#include "map/map.h"
#include "sht/descriptor.h"
#include "sht/makers.h"

#include <string.h>

/* The spectra of the fields in flight: a cache's worth on a CPU, and enough to fill a GPU. */
enum {
    CPU_SPECTRA_BYTES = 4 << 20,
    GPU_SPECTRA_BYTES = 128 << 20,
    MEMORY_SHARE = 16,
    MOST_PASSES = 10
};

/* Orders lie an odd multiple of four pairs apart, or a ring's would share one cache set. A CPU
 * also gets room for a whole last block. */
static int64_t order_stride(const engine *e)
{
    int64_t block = device_is_host(e->device) ? e->offer.block_pairs : 1;
    return (divide_up(divide_up(e->plan->pairs, block) * block, 4) | 1) * 4;
}

static int64_t spectra_bytes(const engine *e)
{
    return order_stride(e) * e->plan->orders * 4 * dtype_size(e->shape.dtype);
}

static int parts_of(const cootrt_sht *plan)
{
    return plan_is_complex(plan) ? 2 : 1;
}

int pipeline_series(const request *r)
{
    return request_components(r) * parts_of(r->plan);
}

/* An accelerator gets the batch that it would like, if that is a small share of the memory. */
int64_t pipeline_most_fields(const engine_use *use, const request *r)
{
    const engine *e = use->engine;
    int64_t bytes = MAX(1, spectra_bytes(e)), liked = use->job_fields;
    while (liked > 1 && liked * bytes > e->device->info.total_memory / MEMORY_SHARE)
        liked /= 2;
    int64_t series = pipeline_series(r);
    if (device_is_host(e->device)) /* where each series has a job of its own */
        return divide_up(CPU_SPECTRA_BYTES, bytes * series * liked) * liked;
    return divide_up(divide_up(GPU_SPECTRA_BYTES, bytes * liked) * liked, series);
}

static bool resamples(const request *r)
{
    return r->weighted && r->stages & COOTRT_STAGE_LEGENDRE &&
           descriptor_needs_resampling(&r->plan->desc);
}

static bool restores_poles(const request *r)
{
    return r->weighted && r->stages & COOTRT_STAGE_LEGENDRE && r->robert &&
           r->plan->desc.grid == COOTRT_GRID_CLENSHAW_CURTIS;
}

/* Whether the Robert form is undone ahead of a pass, rather than in the Legendre stage. */
static bool divides_apart(const request *r)
{
    return r->robert && (resamples(r) || restores_poles(r));
}

/* Whether something between the stages reads even the orders that are negligible on a ring. */
static bool needs_all_orders(const request *r)
{
    return r->stages != BOTH_STAGES || resamples(r) || restores_poles(r);
}

static bool turns(const request *r)
{
    const cootrt_sht_desc *d = &r->plan->desc;
    return r->stages & COOTRT_STAGE_FOURIER &&
           (d->first_longitude != 0 || d->grid == COOTRT_GRID_HEALPIX);
}

/* Analysis may take the mean out only if its quadrature is exact for a constant. */
static bool mean_bypasses(const request *r, const engine *e)
{
    const cootrt_sht *plan = r->plan;
    bool exact = plan_has_all_rings(plan) && !descriptor_is_ragged(&plan->desc);
    return e->shape.dtype == COOTRT_F32 && r->spin == 0 && r->stages == BOTH_STAGES &&
           plan->order_list->m == 0 && r->analysis == r->weighted && (exact || !r->analysis);
}

static cootrt_sht_job describe_job(const request *r, const engine *e)
{
    const cootrt_sht *plan = r->plan;
    const cootrt_sht_tables *tables = &e->tables.shared;
    int degree_row = r->weighted && tables->scale_rows > 1;
    int pair_row = r->weighted && !resamples(r) ? PAIR_WEIGHTS : PAIR_ONES;
    pair_row += r->robert && !divides_apart(r);
    return (cootrt_sht_job){
        .struct_size = sizeof(cootrt_sht_job),
        .shape = &e->shape,
        .tables = tables,
        .analysis = r->analysis,
        .top = r->top,
        .flags = (r->repeatable ? COOTRT_JOB_REPEATABLE : 0) |
                 (needs_all_orders(r) ? COOTRT_JOB_DENSE : 0) |
                 (scratch_in_rehearsal() ? COOTRT_JOB_REHEARSAL : 0),
        .degree_scales =
            table_row(tables->degree_scales, degree_row, plan->desc.lmax + 1, e->shape.dtype),
        .pair_scales = table_row(e->pair_scales, pair_row, plan->pairs, e->shape.dtype),
        .order_scale = r->weighted ? 1 / plan_order_scale(plan) : plan_order_scale(plan),
        .mean_scale = mean_bypasses(r, e) ? plan_degree_scale(plan, 0) / sqrt(FOUR_PI) : 0,
        .spectra_strides = {order_stride(e) * plan->orders, order_stride(e)}};
}

static cootrt_status take_coefficients(const pipeline *p, int64_t fields, int64_t count,
                                       coefficient_set *set)
{
    *set = (coefficient_set){.field = count, .stride = 1, .present = true};
    int64_t size = 2 * dtype_size(p->job.shape->dtype);
    return scratch_take(p->use->context, MAX(1, fields * count) * size, &set->memory);
}

/* The real parts of a complex field, and the series of a spin field, are in scratch. */
static cootrt_status place_coefficients(pipeline *p)
{
    const request *r = p->request;
    for (int i = 0; i < request_components(r); i++) {
        const operand *given = &p->operands[COEFFICIENTS + i];
        if (!operand_is_present(given))
            continue;
        p->real[i] =
            (coefficient_set){given->memory, given->view.strides[0], given->view.strides[1], true};
        if (p->parts > 1)
            TRY(take_coefficients(p, (int64_t)p->parts * p->fields, r->plan->packed, &p->real[i]));
    }
    coefficient_set series = p->real[0];
    if (r->spin)
        TRY(take_coefficients(p, p->job.fields, p->use->engine->tables.shared.count, &series));
    p->job.coefficients = series.memory;
    p->job.coefficient_strides[0] = series.field;
    p->job.coefficient_strides[1] = series.stride;
    return COOTRT_OK;
}

/* Whether one job with both stages can take both components. */
static bool joins_grids(const pipeline *p)
{
    const cootrt_sht_offer *offer = &p->use->engine->offer;
    const cootrt_array *one = &p->operands[GRIDS].view, *other = &p->operands[GRIDS + 1].view;
    return offer->two_grids && offer->stages == BOTH_STAGES &&
           request_components(p->request) == 2 && p->parts == 1 &&
           memcmp(one->strides, other->strides, 3 * sizeof *one->strides) == 0;
}

static cootrt_status place_scratch(pipeline *p)
{
    cootrt_sht_job *job = &p->job;
    int64_t spectra =
        (p->fused && !joins_grids(p) ? p->fields : job->fields) * spectra_bytes(p->use->engine);
    int64_t work = divide_up(p->use->work_bytes, SCRATCH_ALIGNMENT) * SCRATCH_ALIGNMENT;
    int64_t means = job->fields * dtype_size(job->shape->dtype);
    TRY(scratch_take(p->use->context, work + spectra + means, &job->work));
    job->spectra = memory_at(job->work, work);
    job->means = memory_at(job->spectra, spectra);
    return p->request->stages & COOTRT_STAGE_LEGENDRE ? place_coefficients(p) : COOTRT_OK;
}

/* The job of one real grid: a part of a component. */
static cootrt_sht_job grid_job(const pipeline *p, int component, int part, uint32_t stages)
{
    const operand *grid = &p->operands[GRIDS + component];
    int64_t size = dtype_size(p->job.shape->dtype);
    int64_t first = (int64_t)(component * p->parts + part) * p->fields;
    cootrt_sht_job job = p->job;
    job.stages = stages;
    job.fields = p->fields;
    job.coefficients.offset += first * job.coefficient_strides[0] * 2 * size;
    job.spectra.offset += p->fused ? 0 : first * spectra_bytes(p->use->engine);
    job.means.offset += first * size;
    job.grid = memory_at(grid->memory, part * size);
    job.grid_strides[0] = grid->view.strides[0] * p->parts;
    job.grid_strides[1] = grid->view.strides[1] * p->parts; /* of a point, if rings differ */
    job.grid_strides[2] = grid->view.strides[grid->view.ndim - 1] * p->parts;
    return job;
}

static cootrt_status run_each_grid(const pipeline *p, uint32_t stages)
{
    for (int component = 0; component < request_components(p->request); component++)
        for (int part = 0; part < p->parts; part++) {
            cootrt_sht_job job = grid_job(p, component, part, stages);
            TRY(engine_run(p->use, &job));
        }
    return COOTRT_OK;
}

static cootrt_status pass_both_stages(const pipeline *p)
{
    if (!joins_grids(p))
        return run_each_grid(p, BOTH_STAGES);
    cootrt_sht_job job = grid_job(p, 0, 0, BOTH_STAGES);
    job.fields += p->fields;
    job.second_fields = p->fields;
    job.second_grid = p->operands[GRIDS + 1].memory;
    return engine_run(p->use, &job);
}

static cootrt_status pass_fourier(const pipeline *p)
{
    return run_each_grid(p, COOTRT_STAGE_FOURIER);
}

/* Synthesis leaves negligible orders unwritten. */
static cootrt_status clear_spectra(const pipeline *p)
{
    int32_t dtype = p->job.shape->dtype;
    int64_t count = p->job.fields * spectra_bytes(p->use->engine) / dtype_size(dtype);
    const operand spectra = {.view = view_dense(dtype, 1, &count), .memory = p->job.spectra};
    return map_fill(p->use->context, (converted){0}, &spectra);
}

static cootrt_status pass_legendre(const pipeline *p)
{
    cootrt_sht_job job = p->job;
    job.stages = COOTRT_STAGE_LEGENDRE;
    if (job.flags & COOTRT_JOB_DENSE && !job.analysis)
        TRY(clear_spectra(p));
    return engine_run(p->use, &job);
}

/* In the order of synthesis. Gives their number. */
static int list_passes(const pipeline *p, pipeline_pass **passes)
{
    const request *r = p->request;
    bool legendre = r->stages & COOTRT_STAGE_LEGENDRE, fourier = r->stages & COOTRT_STAGE_FOURIER;
    const struct {
        bool needed;
        pipeline_pass *pass;
    } all[] = {{plan_is_complex(r->plan), pass_parts},
               {legendre && r->spin, pass_spin},
               {p->fused, pass_both_stages},
               {legendre && !p->fused, pass_legendre},
               {resamples(r), pass_resample},
               {restores_poles(r), pass_poles},
               {divides_apart(r), pass_sines},
               {legendre != fourier, pass_exchange},
               {turns(r), pass_turn},
               {fourier && !p->fused, pass_fourier}};
    int count = 0;
    for (int i = 0; i < LENGTH(all); i++)
        if (all[i].needed)
            passes[count++] = all[i].pass;
    return count;
}

cootrt_status pipeline_run(const engine_use *use, const request *r, const operand *operands)
{
    pipeline p = {.use = use,
                  .request = r,
                  .operands = operands,
                  .fields = (int)operands[GRIDS].view.shape[0],
                  .parts = parts_of(r->plan),
                  .job = describe_job(r, use->engine)};
    p.job.fields = pipeline_series(r) * p.fields;
    p.fused = !needs_all_orders(r) && !turns(r) &&
              (p.job.fields == p.fields || joins_grids(&p) || device_is_host(use->context->device));
    pipeline_pass *passes[MOST_PASSES];
    int count = list_passes(&p, passes);

    scratch_mark whole = scratch_begin(use->context);
    cootrt_status status = place_scratch(&p);
    for (int i = 0; i < count && status == COOTRT_OK; i++) {
        scratch_mark mark = scratch_begin(use->context);
        status = passes[r->analysis ? count - 1 - i : i](&p);
        scratch_end(mark);
    }
    scratch_end(whole);
    return status;
}
