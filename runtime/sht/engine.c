#include "sht/engine.h"

#include "core/inherited.h"
#include "core/log.h"
#include "core/sized.h"
#include "sht/descriptor.h"
#include "sht/makers.h"
#include "sht/portable.h"

#include <stdlib.h>
#include <string.h>

/* Accelerators are spared the Fourier stage of any but a regular grid. */
static cootrt_sht_shape shape_of(const cootrt_sht *plan, engine_need need)
{
    const cootrt_sht_desc *d = &plan->desc;
    bool regular = !descriptor_is_ragged(d) && plan_frequencies(plan) == plan->orders &&
                   d->nlon > 2 * (plan->orders - 1);
    return (cootrt_sht_shape){.struct_size = sizeof(cootrt_sht_shape),
                              .stages =
                                  (need.spin == NO_LEGENDRE_STAGE ? 0 : COOTRT_STAGE_LEGENDRE) |
                                  (regular ? COOTRT_STAGE_FOURIER : 0),
                              .lmax = d->lmax,
                              .orders = plan->orders,
                              .pairs = plan->pairs,
                              .nlon = d->nlon,
                              .dtype = need.dtype,
                              .fft_size = plan->widest_fft,
                              .analysis = need.analysis,
                              .fields = (int16_t)MIN(need.fields, COOTRT_SHT_MANY_FIELDS)};
}

/* Asks the plugin which stages it takes. The others are the portable kernels'. */
static cootrt_status negotiate(cootrt_context *context, bool portable, engine *e)
{
    cootrt_sht_offer *offer = &e->offer;
    offer->struct_size = sizeof *offer;
    e->accelerator =
        portable ? NULL : context_accelerator(context, "sht", COOTRT_SHT_ACCELERATOR_VERSION);
    if (e->accelerator &&
        e->accelerator->struct_size >= SIZE_THROUGH(cootrt_sht_accelerator, bytes))
        e->accelerator->offer(context->queue, &e->shape, offer);
    offer->stages &= e->shape.stages;
    if (!offer->stages)
        e->accelerator = NULL;
    if (!(offer->stages & COOTRT_STAGE_LEGENDRE)) {
        offer->block_pairs = PORTABLE_BLOCK_PAIRS;
        offer->reach = 0;
        offer->job_fields = portable_job_fields(context->device, &e->shape);
    }
    if (offer->block_pairs < 1 || offer->block_pairs > COOTRT_SHT_MAX_BLOCK)
        return FAIL(COOTRT_ERROR_DEVICE, "the plugin asks for blocks of %d ring pairs",
                    offer->block_pairs);
    return COOTRT_OK;
}

static void destroy(engine *e)
{
    device_finish(e->device);
    tables_free(e->device, &e->tables);
    if (e->state && !device_is_inherited(e->device))
        e->accelerator->destroy(e->device->handle, e->state);
    device_release(e->device);
    free(e);
}

static const char *stage_owner(const engine *e, uint32_t stage)
{
    return e->offer.stages & stage ? "accelerated" : "portable";
}

/* n_l and its inverse. A spin field's scales are applied with its sweeps. */
static cootrt_status find_degree_scales(cootrt_context *context, const engine *e,
                                        cootrt_sht_tables *t)
{
    bool ones = e->spin || e->plan->desc.norm == COOTRT_NORM_ORTHO;
    cootrt_memory all;
    TRY(kept_table(context, e->plan, list_degree_scales, e->shape.dtype, &all));
    t->degree_scales =
        table_row(all, ones ? DEGREE_ONES : DEGREE_NORMS, e->shape.lmax + 1, e->shape.dtype);
    t->scale_rows = ones ? 1 : 2;
    return COOTRT_OK;
}

static cootrt_status equip(cootrt_context *context, engine *e)
{
    cootrt_sht_tables *t = &e->tables.shared;
    t->struct_size = sizeof *t;
    if (e->spin != NO_LEGENDRE_STAGE) {
        cootrt_dtype precision = e->shape.dtype;
        TRY(tables_build(context, e->plan, e->spin, &e->shape, &e->offer, &e->tables));
        TRY(find_degree_scales(context, e, t));
        TRY(kept_table(context, e->plan, list_pair_scales, precision, &e->pair_scales));
    }
    TRY(kept_table(context, e->plan, list_places, 0, &t->places));
    if (e->offer.stages & COOTRT_STAGE_FOURIER)
        TRY(kept_table(context, e->plan, list_ffts, e->shape.dtype, &t->twiddles));
    if (!e->accelerator)
        return COOTRT_OK;
    TRY(e->accelerator->create(context->queue, &e->shape, &e->offer, t, &e->state));
    e->tables.bytes += e->accelerator->bytes ? e->accelerator->bytes(e->state) : 0;
    return COOTRT_OK;
}

static cootrt_status build(cootrt_context *context, const engine *wanted)
{
    engine *e = malloc(sizeof *e);
    if (!e)
        return FAIL_HOST_MEMORY();
    *e = *wanted;
    device_retain(e->device);
    cootrt_status status = equip(context, e);
    if (status != COOTRT_OK) {
        destroy(e);
        return status;
    }
    log_message(COOTRT_LOG_INFO, "lmax %d in %s on %s: Legendre stage %s, Fourier stage %s",
                e->shape.lmax, cootrt_dtype_name(e->shape.dtype), e->device->info.id,
                e->spin == NO_LEGENDRE_STAGE ? "left out" : stage_owner(e, COOTRT_STAGE_LEGENDRE),
                stage_owner(e, COOTRT_STAGE_FOURIER));
    e->next = e->plan->engines;
    e->plan->engines = e;
    return COOTRT_OK;
}

static cootrt_status find_or_build(cootrt_context *context, const engine *wanted,
                                   const engine **found)
{
    for (const engine *e = wanted->plan->engines; e; e = e->next)
        if (e->device == wanted->device && e->shape.dtype == wanted->shape.dtype &&
            e->spin == wanted->spin && memcmp(&e->offer, &wanted->offer, sizeof e->offer) == 0) {
            *found = e;
            return COOTRT_OK;
        }
    TRY(build(context, wanted));
    *found = wanted->plan->engines;
    return COOTRT_OK;
}

cootrt_status engine_for(cootrt_context *context, cootrt_sht *plan, engine_need need,
                         engine_use *use)
{
    engine wanted = {
        .plan = plan, .device = context->device, .spin = need.spin, .shape = shape_of(plan, need)};
    TRY(negotiate(context, need.portable, &wanted));
    *use = (engine_use){context, NULL, wanted.offer.work_bytes, MAX(1, wanted.offer.job_fields)};
    wanted.offer.work_bytes = wanted.offer.job_fields = 0;
    wanted.shape.analysis = wanted.shape.fields = 0;

    pthread_mutex_lock(&plan->engines_lock);
    cootrt_status status = find_or_build(context, &wanted, &use->engine);
    pthread_mutex_unlock(&plan->engines_lock);
    return status;
}

static cootrt_status accelerate(const engine_use *use, const cootrt_sht_job *given)
{
    const engine *e = use->engine;
    cootrt_sht_job job = *given;
    job.stages &= e->offer.stages;
    return job.stages ? e->accelerator->run(use->context->queue, e->state, &job) : COOTRT_OK;
}

cootrt_status engine_run(const engine_use *use, const cootrt_sht_job *job)
{
    cootrt_context *context = use->context;
    cootrt_sht *plan = use->engine->plan;
    uint32_t left = job->stages & ~use->engine->offer.stages;
    if (!job->analysis) {
        if (left & COOTRT_STAGE_LEGENDRE)
            TRY(portable_legendre(context, job));
        TRY(accelerate(use, job));
        return left & COOTRT_STAGE_FOURIER ? portable_fourier(context, plan, job) : COOTRT_OK;
    }
    if (job->mean_scale && job->stages & COOTRT_STAGE_FOURIER)
        TRY(portable_find_means(context, plan, job));
    if (left & COOTRT_STAGE_FOURIER)
        TRY(portable_fourier(context, plan, job));
    TRY(accelerate(use, job));
    if (left & COOTRT_STAGE_LEGENDRE)
        TRY(portable_legendre(context, job));
    if (job->mean_scale && job->stages & COOTRT_STAGE_LEGENDRE)
        TRY(portable_restore_means(context, job));
    return COOTRT_OK;
}

int64_t engines_bytes(cootrt_sht *plan, const device *d)
{
    int64_t bytes = 0;
    pthread_mutex_lock(&plan->engines_lock);
    for (const engine *e = plan->engines; e; e = e->next)
        bytes += e->device == d ? e->tables.bytes : 0;
    pthread_mutex_unlock(&plan->engines_lock);
    return bytes;
}

void engines_destroy(cootrt_sht *plan)
{
    while (plan->engines) {
        engine *e = plan->engines;
        plan->engines = e->next;
        destroy(e);
    }
}
