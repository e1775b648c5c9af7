/* The "sht" accelerator: a plugin's own code for either stage of a transform, or for both.
 *
 *     coefficients ← Legendre stage → spectra ← Fourier stage → grid
 *
 * A north ring and its mirror image form a pair, and pairs form blocks from the pole to the
 * equator. The runtime builds the tables for the block size that the accelerator asks for, and
 * runs the stage that it leaves. docs/algorithm.md has the formulas. */
#ifndef COOTRT_PLUGIN_SHT_H
#define COOTRT_PLUGIN_SHT_H

#include <cootrt/plugin.h>

#define COOTRT_SHT_ACCELERATOR_VERSION 1
#define COOTRT_SHT_MAX_BLOCK 128

enum {
    COOTRT_STAGE_LEGENDRE = 1,
    COOTRT_STAGE_FOURIER = 2
};

typedef struct cootrt_sht_shape {
    size_t struct_size;
    int32_t lmax, orders, mres, nlat, nlon;
    int32_t dtype; /* of the grid and the spectra: COOTRT_F32 or COOTRT_F64 */
} cootrt_sht_shape;

/** What an accelerator will do for a shape. Queues that make the same offer share its state. */
typedef struct cootrt_sht_offer {
    size_t struct_size;
    uint32_t stages;     /* COOTRT_STAGE_…; 0 declines */
    int32_t variant;     /* the accelerator's own, such as an instruction set */
    int32_t block_pairs; /* the most that its Legendre stage takes at once */
    int32_t table_dtype; /* the arithmetic of its Legendre stage */
    int64_t work_bytes;  /* scratch memory for each job; it may differ between queues */
} cootrt_sht_offer;

/** In device memory. `real` is the offer's table_dtype. */
typedef struct cootrt_sht_tables {
    size_t struct_size;
    int32_t block_pairs; /* no more than the offer's */
    int32_t blocks;
    cootrt_memory rings;        /* real [4][pair]: z's head and tail, cos θ, weight */
    cootrt_memory zones;        /* int32 [block]: 0 near the poles, 1 near the equator */
    cootrt_memory steps;        /* real [step][6]: a, c of each zone, α, β, γ */
    cootrt_memory order_steps;  /* int64 [order]: where its steps begin */
    cootrt_memory first_steps;  /* int32 [order][block]: the first step that is not negligible */
    cootrt_memory starts;       /* real [order][2][pair]: the recurrence's state at that step */
    cootrt_memory block_orders; /* int32 [block]: later orders are zero, and absent from spectra */
    cootrt_memory scales[2];    /* real [lmax + 1]: n_l for synthesis, 1 / n_l for analysis */
    cootrt_memory twiddles;     /* dtype [nlon][2]: exp(−2πik / nlon), if nlon is 5-smooth */
} cootrt_sht_tables;

typedef struct cootrt_sht_job {
    size_t struct_size;
    int32_t analysis; /* 0 for synthesis */
    int32_t fields;
    const cootrt_sht_shape *shape;
    const cootrt_sht_tables *tables;
    double order_scale; /* a further factor on the coefficients with m > 0 */
    double mean_scale;  /* a field's mean over its q_00 */

    cootrt_memory coefficients;
    int64_t coefficient_strides[2]; /* field, coefficient; all strides count elements */
    cootrt_memory grid;
    int64_t grid_strides[3];    /* field, ring, point */
    cootrt_memory spectra;      /* dtype [field][order][pair][north, south][re, im] */
    int64_t spectra_strides[2]; /* field, order; in pairs */

    /** In f32 the mean bypasses both stages. Synthesis leaves q_00 out of the Legendre stage and
     *  adds it to the grid last. Analysis first subtracts these, one per field. */
    cootrt_memory means;
    cootrt_memory work;
} cootrt_sht_job;

typedef struct cootrt_sht_state cootrt_sht_state; /* the plugin defines it */

typedef struct cootrt_sht_accelerator {
    size_t struct_size;
    /** Called before every transform, so it is cheap. */
    void (*offer)(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *offer);
    cootrt_status (*create)(cootrt_queue *queue, const cootrt_sht_shape *shape,
                            const cootrt_sht_offer *offer, const cootrt_sht_tables *tables,
                            cootrt_sht_state **state);
    /** Queues the offered stages. Several queues may use one state at once. It may still answer
     *  COOTRT_ERROR_UNSUPPORTED for a job, and the portable kernels then take the whole call. */
    cootrt_status (*run)(cootrt_queue *queue, const cootrt_sht_state *state,
                         const cootrt_sht_job *job);
    void (*destroy)(cootrt_device *device, cootrt_sht_state *state);
} cootrt_sht_accelerator;

#endif
