/* The sht accelerator's table. */
#include "cuda/sht/state.h"

#include <stdlib.h>

static void offer(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *theirs)
{
    const cootrt_device *device = queue->device;
    cootrt_sht_offer ours = {
        .struct_size = sizeof ours,
        .stages = (cuda_takes_legendre(device, shape) ? COOTRT_STAGE_LEGENDRE : 0) |
                  (cuda_takes_fourier(device, shape) ? COOTRT_STAGE_FOURIER : 0),
        .block_pairs = WARP,
        .job_fields = cuda_uses_tensor_cores(device, shape) ? MOST_SERIES : QUAD - 1,
        .reach = cuda_choose_reach(device, shape),
        .two_grids = 1};
    give_sized(theirs, &ours);
}

static void destroy(cootrt_device *device, cootrt_sht_state *state)
{
    if (state->steps.memory)
        plugin_free(device, state->steps.memory);
    for (int i = 0; i < TASK_LISTS; i++)
        if (state->tasks[i].by_recurrence)
            plugin_free(device, state->tasks[i].by_recurrence);
    free(state);
}

static cootrt_status create(cootrt_queue *queue, const cootrt_sht_shape *shape,
                            const cootrt_sht_offer *offered, const cootrt_sht_tables *tables,
                            cootrt_sht_state **created)
{
    cootrt_sht_state *state = calloc(1, sizeof *state);
    if (!state)
        return fail_host_memory(queue->device->backend->host);
    state->reach = offered->reach;
    cootrt_status status = offered->stages & COOTRT_STAGE_LEGENDRE
                               ? cuda_plan_legendre(queue, shape, tables, state)
                               : COOTRT_OK;
    if (status == COOTRT_OK)
        *created = state;
    else
        destroy(queue->device, state);
    return status;
}

static sht_call call_of(const cootrt_sht_state *state, const cootrt_sht_job *job)
{
    const cootrt_sht_tables *tables = job->tables;
    int64_t scale_row = (job->degree_scales.offset - tables->degree_scales.offset) /
                        ((job->shape->lmax + 1L) * real_bytes(job->shape));
    return (sht_call){.layout = layout_of_job(job),
                      .spectra_sector = sector_pairs(job->shape),
                      .steps = table_at(&state->steps, scale_row),
                      .inverse_sines = table_at(&state->steps, tables->scale_rows),
                      .rings = pointer_to(tables->rings),
                      .starts = pointer_to(tables->starts),
                      .pair_scales = pointer_to(job->pair_scales),
                      .count = (int)tables->count,
                      .places = pointer_to(tables->places),
                      .block_orders = pointer_to(tables->block_orders),
                      .twiddles = pointer_to(tables->twiddles),
                      .means = pointer_to(job->means),
                      .coefficients = pointer_to(job->coefficients),
                      .spectra = pointer_to(job->spectra),
                      .second_from = job->fields - job->second_fields,
                      .grids = {pointer_to(job->grid), pointer_to(job->second_grid)}};
}

/* Spectra that stay between our two stages may lie as the Fourier stage likes them, with a ring's
 * orders side by side. The Legendre stage has the time to scatter them. */
static void transpose_spectra(const cootrt_sht_job *job, sht_call *call)
{
    int pairs = sector_pairs(job->shape), line = 4 * pairs;
    int64_t stride = job->spectra_strides[0] / groups_of(job->shape->pairs, pairs) / line * line;
    if (job->tables->block_pairs % pairs || stride < (int64_t)job->shape->orders * pairs)
        return;
    call->spectra_sector = (int)stride;
    call->layout.spectra_order = pairs;
}

static cootrt_status run(cootrt_queue *queue, cootrt_sht_state *state, const cootrt_sht_job *job)
{
    bool legendre = job->stages & COOTRT_STAGE_LEGENDRE,
         fourier = job->stages & COOTRT_STAGE_FOURIER;
    int64_t stride = job->coefficient_strides[1] * 2 * real_bytes(job->shape);
    if (legendre && stride != (int)stride)
        return COOTRT_ERROR_UNSUPPORTED;
    sht_call call = call_of(state, job);
    if (legendre && fourier)
        transpose_spectra(job, &call);
    call.stride = (int)stride;
    call.clears = legendre && fourier && cuda_needs_zeros(queue->device, state, job);
    if (fourier && job->analysis)
        REQUIRE(cuda_run_fourier(queue, state, job, &call));
    if (legendre)
        REQUIRE(cuda_run_legendre(queue, state, job, &call));
    return fourier && !job->analysis ? cuda_run_fourier(queue, state, job, &call) : COOTRT_OK;
}

static int64_t bytes(const cootrt_sht_state *state)
{
    int64_t all = state->steps.bytes;
    for (int i = 0; i < TASK_LISTS; i++)
        all += state->tasks[i].bytes;
    return all;
}

static const cootrt_sht_accelerator table = {sizeof table, offer, create, run, destroy, bytes};
const accelerator cuda_sht = {"sht", COOTRT_SHT_ACCELERATOR_VERSION, &table, NULL};
