/* The host's side of the sht accelerator; cuda/kernels/ explains the two stages. */
#ifndef COOTRT_CUDA_SHT_STATE_H
#define COOTRT_CUDA_SHT_STATE_H

#include "cuda/cuda.h"
#include "cuda/kernels/call.h"

#include <stdatomic.h>

/* In device memory, twice over. Some tasks are empty, and only keep the others in their places. */
typedef struct {
    legendre_task *by_recurrence; /* `turns` for each, from the equator on */
    legendre_task *scheduled;     /* in the order in which the card is to take them */
    int64_t count, bytes;         /* of the scheduled ones; of both */
    int kind, turns, slots;
} task_list;

/* Who takes the tasks of a list. */
enum {
    OF_LANES,
    OF_TENSOR_WARPS,
    OF_TENSOR_BLOCKS,
    TASK_LISTS
};

/* What kernels/steps.cuh builds: a table for each row of scales, and then the inverse sines. */
typedef struct {
    void *memory;
    int64_t table_bytes, bytes;
} step_tables;

enum {
    SYNTHESIS,
    ANALYSIS,
    REPEATABLE_ANALYSIS,
    DIRECTIONS,
    MOST_SERIES = 4 * QUAD /* of a team */
};

/* A module's functions, which are loaded on first use. */
typedef struct {
    _Atomic gpu_function each[2];
} kernel_set;

struct cootrt_sht_state {
    int reach;
    step_tables steps;
    task_list tasks[TASK_LISTS];
    kernel_set legendre[DIRECTIONS][MOST_SERIES + 1]; /* the stage, and what clears for it */
    kernel_set
        fourier[2]; /* both ways, for grids that are contiguous along rings and across them */
};

/* What the host needs of the runtime's tables. */
typedef struct {
    sht_layout layout;
    int recurrence_count;
    legendre_order *orders;
    recurrence_entry *recurrences;
    int *first_steps, *block_orders, *zones;
} outline;

/* outline.c: free its orders afterwards, even if this fails. */
cootrt_status cuda_fetch_outline(cootrt_queue *queue, const cootrt_sht_shape *shape,
                                 const cootrt_sht_tables *tables, outline *o);

/* steps.c */
cootrt_status cuda_make_steps(cootrt_queue *queue, const cootrt_sht_shape *shape,
                              const cootrt_sht_tables *tables, const outline *o,
                              cootrt_sht_state *state);

/* tasks.c: completes a list that has its kind and its slots. */
cootrt_status cuda_list_tasks(cootrt_queue *queue, const outline *o, task_list *list);

/* dealing.c: gives list->count tasks as [round][quarter], and makes that the count of places. Free
 * them; NULL means no memory. */
legendre_task *cuda_deal_tasks(sht_layout layout, const legendre_task *tasks, int quarters,
                               task_list *list);

/* A Legendre kernel, and how it is launched. */
typedef struct {
    int series, groups; /* of a team; of a task */
    bool tensor, lone;  /* whether it uses the tensor cores; whether its teams are single warps */
    const task_list *list;
    int warps;        /* of a multiprocessor */
    int shared_bytes; /* for the launch to provide */
    bool stores;      /* whether analysis has a pass that stores its sums, and needs no zeros */
} kernel_shape;

/* choices.c */
bool cuda_takes_legendre(const cootrt_device *device, const cootrt_sht_shape *shape);
bool cuda_uses_tensor_cores(const cootrt_device *device, const cootrt_sht_shape *shape);
int cuda_choose_reach(const cootrt_device *device, const cootrt_sht_shape *shape);
int cuda_choose_slots(const cootrt_device *device, const outline *o, int kind);
kernel_shape cuda_choose_kernel(const cootrt_device *device, const cootrt_sht_state *state,
                                const cootrt_sht_job *job, int fields);

/* legendre.c */
cootrt_status cuda_plan_legendre(cootrt_queue *queue, const cootrt_sht_shape *shape,
                                 const cootrt_sht_tables *tables, cootrt_sht_state *state);
/* Whether the coefficients must be zeroed first. The stage does that itself, unless call->clears
 * says that the Fourier stage has. */
bool cuda_needs_zeros(const cootrt_device *device, const cootrt_sht_state *state,
                      const cootrt_sht_job *job);
cootrt_status cuda_run_legendre(cootrt_queue *queue, cootrt_sht_state *state,
                                const cootrt_sht_job *job, const sht_call *call);

/* fourier.c */
bool cuda_takes_fourier(const cootrt_device *device, const cootrt_sht_shape *shape);
cootrt_status cuda_run_fourier(cootrt_queue *queue, cootrt_sht_state *state,
                               const cootrt_sht_job *job, const sht_call *call);

/* launch.c: `call` is the kernel's one argument. */
cootrt_status cuda_launch(cootrt_queue *queue, gpu_function kernel, int64_t blocks, int threads,
                          int shared_bytes, const void *call);

/* Waits also after a failure, since the copies before it still use the host's memory. */
static inline cootrt_status wait_for_copies(cootrt_queue *queue, cootrt_status queued)
{
    cootrt_status synced = plugin_sync(queue);
    return synced == COOTRT_OK ? queued : synced;
}

static inline int real_bytes(const cootrt_sht_shape *shape)
{
    return shape->dtype == COOTRT_F64 ? 8 : 4;
}

static inline int direction_of(const cootrt_sht_job *job)
{
    return !job->analysis                       ? SYNTHESIS
           : job->flags & COOTRT_JOB_REPEATABLE ? REPEATABLE_ANALYSIS
                                                : ANALYSIS;
}

static inline int sector_pairs(const cootrt_sht_shape *shape)
{
    return SECTOR_BYTES / (4 * real_bytes(shape));
}

static inline void *table_at(const step_tables *t, int64_t index)
{
    return pointer_to((cootrt_memory){t->memory, index * t->table_bytes});
}

static inline int64_t groups_of(int64_t count, int size)
{
    return (count + size - 1) / size;
}

#endif
