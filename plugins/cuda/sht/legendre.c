/* Gets the Legendre stage ready for a shape, and launches its kernels. */
#include "cuda/sht/state.h"

#include <stdio.h>
#include <stdlib.h>

extern const unsigned char lanes_synthesis_source[], lanes_analysis_source[],
    tensor_synthesis_source[], tensor_analysis_source[];

static cootrt_status plan(cootrt_queue *queue, const cootrt_sht_shape *shape,
                          const cootrt_sht_tables *tables, const outline *o,
                          cootrt_sht_state *state)
{
    REQUIRE(cuda_make_steps(queue, shape, tables, o, state));
    int kinds = cuda_uses_tensor_cores(queue->device, shape) ? TASK_LISTS : OF_LANES + 1;
    for (int kind = 0; kind < kinds; kind++) {
        state->tasks[kind] =
            (task_list){.kind = kind, .slots = cuda_choose_slots(queue->device, o, kind)};
        REQUIRE(cuda_list_tasks(queue, o, &state->tasks[kind]));
    }
    return COOTRT_OK;
}

cootrt_status cuda_plan_legendre(cootrt_queue *queue, const cootrt_sht_shape *shape,
                                 const cootrt_sht_tables *tables, cootrt_sht_state *state)
{
    outline o;
    cootrt_status status = cuda_fetch_outline(queue, shape, tables, &o);
    if (status == COOTRT_OK)
        status = plan(queue, shape, tables, &o, state);
    free(o.orders);
    return status;
}

static cootrt_status load(cootrt_device *device, cootrt_sht_state *state, const cootrt_sht_job *job,
                          kernel_shape k)
{
    static const char *const names[][2] = {{"legendre_synthesis"},
                                           {"legendre_analysis", "clear_coefficients"}};
    static const struct {
        const char *name;
        const unsigned char *source;
    } modules[][2] = {
        {{"lanes synthesis", lanes_synthesis_source}, {"lanes analysis", lanes_analysis_source}},
        {{"tensor synthesis", tensor_synthesis_source},
         {"tensor analysis", tensor_analysis_source}}};
    kernel_set *kernels = &state->legendre[direction_of(job)][k.series];
    if (kernels->each[0])
        return COOTRT_OK;
    char definitions[160];
    snprintf(definitions, sizeof definitions,
             "#define REAL_BITS %d\n#define SERIES %d\n#define SLOTS %d\n#define REACH %d\n"
             "#define WARPS %d\n#define LONE %d\n#define REPEATABLE %d\n",
             8 * real_bytes(job->shape), k.series, k.list->slots, state->reach, k.warps, k.lone,
             direction_of(job) == REPEATABLE_ANALYSIS);
    return cuda_keep_kernels(device, modules[k.tensor][job->analysis].name, definitions,
                             modules[k.tensor][job->analysis].source, 1 + job->analysis,
                             names[job->analysis], k.shared_bytes, kernels->each);
}

static cootrt_status rehearse(cootrt_device *device, cootrt_sht_state *state,
                              const cootrt_sht_job *job)
{
    for (int fields = 1; fields <= job->fields; fields++)
        REQUIRE(load(device, state, job, cuda_choose_kernel(device, state, job, fields)));
    return COOTRT_OK;
}

bool cuda_needs_zeros(const cootrt_device *device, const cootrt_sht_state *state,
                      const cootrt_sht_job *job)
{
    return job->analysis && !cuda_choose_kernel(device, state, job, job->fields).stores;
}

static cootrt_status run_pass(cootrt_queue *queue, const cootrt_sht_job *job, gpu_function kernel,
                              kernel_shape k, int pass, sht_call call)
{
    call.pass = pass;
    call.tasks = pass == FIRST_STORE ? k.list->by_recurrence : k.list->scheduled;
    call.turns = pass == FIRST_STORE ? k.list->turns : 1;
    call.runs = (int)(pass == FIRST_STORE ? job->tables->recurrence_count : k.list->count);
    call.groups = k.groups;
    int64_t blocks =
        k.lone ? MIN(groups_of(call.runs, QUARTERS), queue->device->vendor.units) : call.runs;
    int warps = k.lone ? k.warps : job->analysis ? k.series / QUAD : MOST_SLOTS;
    return cuda_launch(queue, kernel, blocks * k.groups, warps * WARP, k.shared_bytes, &call);
}

cootrt_status cuda_run_legendre(cootrt_queue *queue, cootrt_sht_state *state,
                                const cootrt_sht_job *job, const sht_call *call)
{
    if (job->flags & COOTRT_JOB_REHEARSAL)
        return rehearse(queue->device, state, job);
    kernel_shape k = cuda_choose_kernel(queue->device, state, job, job->fields);
    REQUIRE(load(queue->device, state, job, k));
    const kernel_set *kernels = &state->legendre[direction_of(job)][k.series];
    if (job->analysis && !k.stores && !call->clears)
        REQUIRE(cuda_launch(queue, kernels->each[1], job->fields * (call->count / CLEAR_SHARE + 1L),
                            CLEAR_THREADS, 0, call));
    if (!k.stores)
        return run_pass(queue, job, kernels->each[0], k, ALL_ADD, *call);
    REQUIRE(run_pass(queue, job, kernels->each[0], k, FIRST_STORE, *call));
    bool done = direction_of(job) == REPEATABLE_ANALYSIS || k.list->turns == 1;
    return done ? COOTRT_OK : run_pass(queue, job, kernels->each[0], k, OTHERS_ADD, *call);
}
