#include "sht/engine.h"

#include "core/log.h"
#include "core/sized.h"
#include "sht/portable.h"

#include <stdlib.h>
#include <string.h>

/* Asks the plugin which stages it takes. The others are the portable kernels'. */
static cootrt_status negotiate(cootrt_context *context, bool portable, engine *e)
{
    cootrt_sht_offer *offer = &e->offer;
    offer->struct_size = sizeof *offer;
    e->accelerator =
        portable ? NULL : context_accelerator(context, "sht", COOTRT_SHT_ACCELERATOR_VERSION);
    if (e->accelerator &&
        e->accelerator->struct_size >= SIZE_THROUGH(cootrt_sht_accelerator, destroy))
        e->accelerator->offer(context->queue, &e->shape, offer);
    if (!offer->stages)
        e->accelerator = NULL;
    if (!(offer->stages & COOTRT_STAGE_LEGENDRE)) {
        offer->block_pairs = PORTABLE_BLOCK_PAIRS;
        offer->table_dtype = e->shape.dtype;
    }
    if (offer->block_pairs < 1 || offer->block_pairs > COOTRT_SHT_MAX_BLOCK)
        return FAIL(COOTRT_ERROR_DEVICE, "the plugin asks for blocks of %d ring pairs",
                    offer->block_pairs);
    return COOTRT_OK;
}

static void destroy(engine *e)
{
    tables_free(e->device, &e->tables); /* this also waits for the work that uses the state */
    if (e->state)
        e->accelerator->destroy(e->device->handle, e->state);
    device_release(e->device);
    free(e);
}

static const char *stage_owner(const engine *e, uint32_t stage)
{
    return e->offer.stages & stage ? "accelerated" : "portable";
}

static cootrt_status build(cootrt_context *context, cootrt_sht *plan, const engine *wanted)
{
    engine *e = malloc(sizeof *e);
    if (!e)
        return FAIL_HOST_MEMORY();
    *e = *wanted;
    device_retain(e->device);
    cootrt_status status = tables_build(context, plan, &e->shape, &e->offer, &e->tables);
    if (status == COOTRT_OK && e->accelerator)
        status = e->accelerator->create(context->queue, &e->shape, &e->offer, &e->tables.shared,
                                        &e->state);
    if (status != COOTRT_OK) {
        destroy(e);
        return status;
    }
    log_message(COOTRT_LOG_INFO, "lmax %d in %s on %s: Legendre stage %s, Fourier stage %s",
                e->shape.lmax, cootrt_dtype_name(e->shape.dtype), e->device->info.id,
                stage_owner(e, COOTRT_STAGE_LEGENDRE), stage_owner(e, COOTRT_STAGE_FOURIER));
    e->next = plan->engines;
    plan->engines = e;
    return COOTRT_OK;
}

static cootrt_status find_or_build(cootrt_context *context, cootrt_sht *plan, const engine *wanted,
                                   const engine **found)
{
    for (const engine *e = plan->engines; e; e = e->next)
        if (e->device == wanted->device && e->shape.dtype == wanted->shape.dtype &&
            memcmp(&e->offer, &wanted->offer, sizeof e->offer) == 0) {
            *found = e;
            return COOTRT_OK;
        }
    TRY(build(context, plan, wanted));
    *found = plan->engines;
    return COOTRT_OK;
}

cootrt_status engine_for(cootrt_context *context, cootrt_sht *plan, cootrt_dtype dtype,
                         bool portable, const engine **found, int64_t *work_bytes)
{
    const cootrt_sht_desc *d = &plan->desc;
    engine wanted = {
        .device = context->device,
        .shape = {sizeof wanted.shape, d->lmax, d->orders, d->mres, d->nlat, d->nlon, dtype}};
    TRY(negotiate(context, portable, &wanted));
    *work_bytes = wanted.offer.work_bytes;
    wanted.offer.work_bytes = 0;

    pthread_mutex_lock(&plan->lock);
    cootrt_status status = find_or_build(context, plan, &wanted, found);
    pthread_mutex_unlock(&plan->lock);
    return status;
}

void engines_destroy(cootrt_sht *plan)
{
    while (plan->engines) {
        engine *e = plan->engines;
        plan->engines = e->next;
        destroy(e);
    }
}
