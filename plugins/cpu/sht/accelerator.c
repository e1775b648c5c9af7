/* The CPU's sht accelerator: picks the stages of an instruction set, and shares them out among the
 * threads. No sum is split between threads, so their number never changes a result. */
#include "cpu/cpu.h"
#include "cpu/pool.h"
#include "cpu/sht/stages.h"

#include <stdlib.h>
#ifdef __x86_64__
#include <xmmintrin.h>
#endif

enum {
    STEPS_PER_THREAD = 30000,      /* of the recurrence on one pair, that pay for one more thread */
    STEPS_TO_SPLIT = 400000,       /* of a field, that pay for moving its spectra between caches */
    FIELDS_PER_THREAD = 8,         /* from which an uneven share of whole fields matters little */
    OWN_SPECTRA_BYTES = 1280 << 10 /* up to which each thread is best left a field to itself */
};

struct cootrt_sht_state {
    const cpu_stages *stages;
    struct lookups *lookups;
    int64_t bytes;
    int vectors;
};

static const cpu_stages *stages_for(cpu_isa isa, cootrt_dtype dtype)
{
    static const cpu_stages *const all[ISA_COUNT][2] = {
        [ISA_BASELINE] = {&stages_baseline_f64, &stages_baseline_f32},
#if defined(__x86_64__)
        [ISA_AVX2] = {&stages_avx2_f64, &stages_avx2_f32},
        [ISA_AVX512] = {&stages_avx512_f64, &stages_avx512_f32},
#elif defined(__aarch64__)
        [ISA_NEON] = {&stages_neon_f64, &stages_neon_f32},
#endif
    };
    return all[isa][dtype == COOTRT_F32];
}

static void offer(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *theirs)
{
    const cpu_stages *stages = stages_for(queue->isa, shape->dtype);
    int64_t spectra =
        (int64_t)shape->orders * shape->pairs * (shape->dtype == COOTRT_F32 ? 16 : 32);
    cootrt_sht_offer ours = {.struct_size = sizeof ours,
                             .stages = COOTRT_STAGE_LEGENDRE | COOTRT_STAGE_FOURIER,
                             .variant = (int32_t)queue->isa,
                             .block_pairs = stages->block_pairs,
                             .job_fields = spectra <= OWN_SPECTRA_BYTES ? queue->threads : 1,
                             .work_bytes = queue->threads * stages->worker_bytes(shape),
                             .reach = 1};
    give_sized(theirs, &ours);
}

static cootrt_status create(cootrt_queue *queue, const cootrt_sht_shape *shape,
                            const cootrt_sht_offer *offered, const cootrt_sht_tables *tables,
                            cootrt_sht_state **created)
{
    cootrt_sht_state state = {.stages = stages_for(queue->isa, shape->dtype)};
    state.lookups = state.stages->make_lookups(shape, tables, &state.bytes, &state.vectors);
    if (!state.lookups || !(*created = malloc(sizeof state))) {
        free(state.lookups);
        return fail_host_memory(queue->host);
    }
    **created = state;
    return COOTRT_OK;
}

typedef struct {
    stage_task *task;
    int items; /* of a field; none if the job leaves the stage out */
} stage;

typedef struct {
    field_work first; /* of the first worker on the first field */
    int64_t worker_bytes;
    stage stages[2]; /* in the order of the job */
    int current;
    bool fused; /* whether its instruction set has a fused multiply-add */
} job_run;

static job_run job_run_of(const cootrt_sht_state *state, const cootrt_sht_job *job)
{
    job_run r = {.first = {job, state->lookups, .memory = pointer_to(job->work)},
                 .worker_bytes = state->stages->worker_bytes(job->shape)};
    if (job->stages & COOTRT_STAGE_LEGENDRE)
        r.stages[job->analysis] =
            (stage){state->stages->legendre[job->analysis], (int)job->tables->recurrence_count};
    if (job->stages & COOTRT_STAGE_FOURIER)
        r.stages[!job->analysis] = (stage){state->stages->fourier[job->analysis], state->vectors};
    return r;
}

static field_work work_on(const job_run *r, int64_t field, int worker)
{
    field_work w = r->first;
    w.field = w.slot = field;
    w.memory = (char *)w.memory + worker * r->worker_bytes;
    return w;
}

/* Near the poles f32 sums begin with subnormal products, which are negligible, and which would make
 * an Intel processor three times as slow. So they become zero, for the length of a task. Without a
 * fused multiply-add that would also take a part of the recurrence's first steps. */
static void run_task(const job_run *r, stage_task *task, const field_work *w, int item)
{
#ifdef __x86_64__
    if (r->fused && w->job->shape->dtype == COOTRT_F32) {
        unsigned mode = _MM_GET_FLUSH_ZERO_MODE();
        _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
        task(w, item);
        _MM_SET_FLUSH_ZERO_MODE(mode);
        return;
    }
#endif
    task(w, item);
}

static void run_item(const void *user, int64_t item, int worker)
{
    const job_run *r = user;
    stage s = r->stages[r->current];
    field_work w = work_on(r, item / s.items, worker);
    run_task(r, s.task, &w, (int)(item % s.items));
}

/* Spectra that nobody else reads go where the worker's last ones were, which are in its cache. */
static void run_field(const void *user, int64_t field, int worker)
{
    const job_run *r = user;
    field_work w = work_on(r, field, worker);
    if (r->stages[0].items && r->stages[1].items)
        w.slot = worker;
    for (const stage *s = r->stages; s < r->stages + 2; s++)
        for (int item = 0; item < s->items; item++)
            run_task(r, s->task, &w, item);
}

/* With a point of the FFT counted as sixteen. */
static int64_t steps_of_field(const cootrt_sht_job *job)
{
    const cootrt_sht_shape *s = job->shape;
    return ((int64_t)s->orders * job->top / 4 + 16 * (int64_t)s->nlon) * s->pairs;
}

static cootrt_status run(cootrt_queue *queue, cootrt_sht_state *state, const cootrt_sht_job *job)
{
    if (job->flags & COOTRT_JOB_REHEARSAL)
        return COOTRT_OK;
    job_run r = job_run_of(state, job);
    r.fused = queue->isa != ISA_BASELINE;
    int64_t steps = steps_of_field(job), useful = 1 + steps * job->fields / STEPS_PER_THREAD;
    int threads = useful < queue->threads ? (int)useful : queue->threads;
    if (steps < STEPS_TO_SPLIT || job->fields % threads == 0 ||
        job->fields >= FIELDS_PER_THREAD * threads)
        pool_run(threads, job->fields, run_field, &r);
    else
        for (; r.current < 2; r.current++)
            pool_run(threads, (int64_t)job->fields * r.stages[r.current].items, run_item, &r);
    return COOTRT_OK;
}

static void destroy(cootrt_device *device, cootrt_sht_state *state)
{
    free(state->lookups);
    free(state);
}

static int64_t bytes(const cootrt_sht_state *state)
{
    return state->bytes;
}

static const cootrt_sht_accelerator table = {sizeof table, offer, create, run, destroy, bytes};
const accelerator cpu_sht = {"sht", COOTRT_SHT_ACCELERATOR_VERSION, &table, NULL};
