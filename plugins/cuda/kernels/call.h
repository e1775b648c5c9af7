/* What the accelerator's host code and its kernels agree on.
 *
 * The Legendre stage is cut into tasks. A team, which is a warp or a thread block, takes a task for
 * a group of its series: see series.cuh. */
#ifndef COOTRT_CUDA_KERNELS_CALL_H
#define COOTRT_CUDA_KERNELS_CALL_H

#include "sht/kernels/basis.h"

#define WARP 32 /* also the most pairs in a block of the tables */
#define OCTET 8 /* steps */
#define MOST_SLOTS 4
#define QUAD 4 /* series, whose sixteen parts fill two of a tensor core's tiles */
#define CLEAR_THREADS 256
#define CLEAR_SHARE 2048 /* coefficients */
#define TABLE_THREADS 128
#define QUARTERS 4 /* of a multiprocessor; each has its own arithmetic, and every fourth warp */

/* The most shared memory that a warp takes if it has a tensor analysis to itself. */
#define LONE_WARP_BYTES(real_bytes) (2816 * (real_bytes) + 256)

/* A ring in shared memory has one spare element after every eight, against bank conflicts. */
#define PADDED(index) ((index) + (index) / 8)

/* The rows of the table of steps.cuh. Each order of a recurrence has so many taps. */
enum {
    ROW_A,
    ROW_C, /* of either zone */
    FIRST_TAP = ROW_C + 2
};
#define TAP_COUNT(reach) (3 + 2 * (reach))
#define ROW_COUNT(reach) (FIRST_TAP + (1 + 2 * (reach)) * TAP_COUNT(reach))

/* It is cut into pages of so many columns, so that a step's rows lie a constant apart. */
#define PAGE_STEPS 32

FUNCTION i64 column_place(int reach, i64 column)
{
    return column + (column & -PAGE_STEPS) * (ROW_COUNT(reach) - 1);
}

/* A recurrence's steps begin on sixteen bytes, and zeros follow them. */
#define ALIGNED_STEPS 4
#define ZERO_STEPS 16

FUNCTION i64 first_column(i64 first_step, i64 recurrence)
{
    return (first_step + recurrence * (ZERO_STEPS + ALIGNED_STEPS)) / ALIGNED_STEPS * ALIGNED_STEPS;
}

/* A few neighbouring blocks of one recurrence. Its slots count them toward the pole, so each starts
 * no earlier than the one before. */
typedef struct {
    legendre_order entry; /* of its middle order */
    int recurrence, order, reach;
    int block; /* of slot 0 */
    int slots;
    int zones; /* a bit for each slot */
    int first_steps[MOST_SLOTS];
} legendre_task;

/* A neighbour's series is one degree longer. */
FUNCTION int end_of(sht_layout layout, const legendre_task *task)
{
    return step_count(layout, task->entry.m - task->reach);
}

/* The one argument of steps.cuh's kernel. On the host the pointers are only carried. */
typedef struct {
    sht_layout layout;
    int reach, recurrence_count;
    i64 columns;
    const legendre_order *orders;
    const recurrence_entry *recurrences;
    const step_constants *constants;
    const real *scales, *rings;
    const int *zones;
    real *steps, *inverse_sines;
} table_call;

/* Analysis adds to coefficients that are zero. Or the tasks at the equator, which have the most
 * steps, first store theirs. */
enum {
    ALL_ADD,
    FIRST_STORE,
    OTHERS_ADD
};

/* The one argument of every other kernel. */
typedef struct {
    sht_layout layout;
    const legendre_task *tasks;
    int turns, runs;    /* tasks that one team takes in a run; such runs */
    int groups;         /* of series, for each task */
    int count, stride;  /* of a field's coefficients; in bytes */
    int clears;         /* whether the Fourier stage also zeroes the coefficients */
    int second_from;    /* the first field in the second grid */
    int pass;           /* of an analysis */
    int spectra_sector; /* the stride, like the layout's two, of a sector's worth of pairs */
    const real *steps, *inverse_sines;
    const real *rings, *starts, *pair_scales;
    const i64 *places;
    const int *block_orders;
    const cplx *twiddles;
    const real *means;
    cplx *coefficients;
    spectrum_pair *spectra;
    real *grids[2];
} sht_call;

#define SECTOR_BYTES 32 /* the least that memory moves */

#ifndef COOTRT_ON_CPU
/* Every kernel begins with this, since it may be launched before the one ahead has ended. */
FUNCTION void await_turn()
{
#if __CUDA_ARCH__ >= 900
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

constexpr int SECTOR_PAIRS = SECTOR_BYTES / sizeof(spectrum_pair);

/* Among an order's spectra. */
FUNCTION i64 pair_place(const sht_call &call, unsigned pair)
{
    return i64(int(pair / SECTOR_PAIRS)) * call.spectra_sector + pair % SECTOR_PAIRS;
}

/* A thread block zeroes one of so many shares of a field's coefficients. */
FUNCTION void clear_share(const sht_call &call, i64 field, unsigned share, unsigned shares)
{
    char *q = (char *)(call.coefficients + field * call.layout.coefficient_field);
    for (int i = share * blockDim.x + threadIdx.x; i < call.count; i += shares * blockDim.x)
        *(cplx *)(q + (i64)i * call.stride) = cplx_of(0, 0);
}
#endif

#endif
