/* The "sht" accelerator: a plugin's own code for either stage of a transform, or for both.
 *
 *     coefficients ← Legendre stage → spectra ← Fourier stage → grid
 *
 * A north ring and its mirror image form a pair, and pairs form blocks from the pole to the
 * equator. The runtime builds the tables for the block size that the accelerator asks for, and
 * runs the stage that it leaves. It turns vector, spin and complex fields into real scalar ones
 * first. docs/algorithm.md has the formulas. */
#ifndef COOTRT_PLUGIN_SHT_H
#define COOTRT_PLUGIN_SHT_H

#include <cootrt/plugin.h>

#define COOTRT_SHT_ACCELERATOR_VERSION 1
#define COOTRT_SHT_MAX_BLOCK 128
#define COOTRT_SHT_MANY_FIELDS 64

enum {
    COOTRT_STAGE_LEGENDRE = 1,
    COOTRT_STAGE_FOURIER = 2
};

enum {
    COOTRT_JOB_DENSE = 1,      /* the Fourier stage takes all orders, and not block_orders */
    COOTRT_JOB_REPEATABLE = 2, /* the result must be the same in every run, bit for bit */
    /** It has no memory. Queue nothing, but load what such jobs need, also with fewer fields. */
    COOTRT_JOB_REHEARSAL = 4
};

typedef struct cootrt_sht_shape {
    size_t struct_size;
    /** COOTRT_STAGE_…: those to be had. The Fourier stage is among them only if all rings have nlon
     *  points, order i is the frequency i, and nlon > 2 (orders − 1). */
    uint32_t stages;
    int32_t lmax, orders, pairs, nlon;
    int32_t dtype;    /* COOTRT_F32 or COOTRT_F64 */
    int32_t fft_size; /* nlon if that is 5-smooth; else a 5-smooth size of at least 2 nlon − 1 */
    /** Only an offer is told these two of the call: whether it is an analysis, and its real scalar
     *  fields, up to COOTRT_SHT_MANY_FIELDS. Its jobs may have fewer. */
    int16_t analysis, fields;
} cootrt_sht_shape;

/** What an accelerator will do for a shape. Queues share its state if their offers are the same,
 *  apart from job_fields and work_bytes. */
typedef struct cootrt_sht_offer {
    size_t struct_size;
    uint32_t stages;     /* COOTRT_STAGE_…; 0 declines */
    int32_t variant;     /* the accelerator's own, such as an instruction set */
    int32_t block_pairs; /* the most that its Legendre stage takes at once */
    int32_t job_fields;  /* that it would like jobs to have a multiple of; 0 = 1 */
    int64_t work_bytes;  /* scratch memory for each job */
    int32_t reach;       /* 1 if its Legendre stage lets neighbouring orders share a recurrence */
    int32_t two_grids;   /* 1 if its jobs with both stages may have a second grid */
} cootrt_sht_offer;

typedef struct cootrt_sht_order {
    int64_t origin;     /* the index that degree 0 would have among the coefficients */
    int64_t first_step; /* of its recurrence, in the table of steps */
    int32_t m;          /* of its Legendre functions; above lmax, it has none */
    int32_t zonal;      /* whether its coefficients count as real, and go without order_scale */
} cootrt_sht_order;

/** The functions of one order, which also serve the `reach` orders on either side. If the offer's
 *  reach is 0, recurrence i is order i's. If it is 1, all have steps up to the degree lmax + 1. */
typedef struct cootrt_sht_recurrence {
    int32_t order, reach;
    int32_t sign; /* of those neighbours' functions, relative to the Condon-Shortley phase */
    int32_t reserved;
} cootrt_sht_recurrence;

/** In device memory. `real` is the shape's dtype. A shape without the Legendre stage has only the
 *  places and the twiddles. */
typedef struct cootrt_sht_tables {
    size_t struct_size;
    int32_t block_pairs; /* no more than the offer's */
    int32_t blocks;
    int64_t count; /* of a field's coefficients, which its orders pack with no gaps */
    int64_t recurrence_count;
    cootrt_memory orders;       /* cootrt_sht_order [order] */
    cootrt_memory recurrences;  /* cootrt_sht_recurrence [recurrence] */
    cootrt_memory rings;        /* real [3][pair]: z's head and tail, cos θ */
    cootrt_memory zones;        /* int32 [block]: 0 near the poles, 1 near the equator */
    cootrt_memory steps;        /* real [step][6]: a, c of each zone, α, β, γ */
    cootrt_memory first_steps;  /* int32 [recurrence][block]: the first that is not negligible */
    cootrt_memory starts;       /* real [recurrence][2][pair]: its state at that step */
    cootrt_memory block_orders; /* int32 [block]: later orders are zero, and absent from spectra */
    cootrt_memory places;       /* int64 [pair][north, south]: the grid's ring, or −1 for none */
    /** real [][re, im]: exp(−2πik / fft_size) for k < fft_size. If that is not nlon, Bluestein's
     *  c_k = exp(−πik² / nlon) for k < nlon follows, and then the FFT of conj c_±k / fft_size. */
    cootrt_memory twiddles;
    cootrt_memory
        degree_scales; /* real [scale_rows][lmax + 1]: every job's are one of these rows */
    int64_t scale_rows;
} cootrt_sht_tables;

/** Analysis is the transpose of synthesis: the sum over a ring's points, then that over rings. */
typedef struct cootrt_sht_job {
    size_t struct_size;
    const cootrt_sht_shape *shape;
    const cootrt_sht_tables *tables;
    uint32_t stages;  /* COOTRT_STAGE_…: some or all of the offered ones */
    int32_t analysis; /* 0 for synthesis */
    int32_t fields;
    int32_t top;           /* synthesis ignores higher degrees, and analysis zeroes them */
    uint32_t flags;        /* COOTRT_JOB_… */
    int32_t second_fields; /* how many of the fields, the last ones, are in second_grid */

    /* The Legendre stage multiplies by these, in either direction. */
    cootrt_memory degree_scales; /* real [lmax + 1] */
    cootrt_memory pair_scales;   /* real [pair] */
    double order_scale;

    cootrt_memory coefficients;
    int64_t coefficient_strides[2]; /* field, coefficient; all strides count elements */
    cootrt_memory grid, second_grid;
    int64_t grid_strides[3]; /* field, ring, point */
    /** real [field][order][pair][north, south][re, im]. If the job has both stages, each field's
     * are only room, to be arranged as the accelerator likes. */
    cootrt_memory spectra;
    int64_t spectra_strides[2]; /* field, order; in pairs */

    /** A field's mean over its q_00, if the mean bypasses both stages; otherwise, and in f64, 0.
     *  Synthesis then leaves q_00 out of the Legendre stage and adds the mean to the grid last.
     *  Analysis first subtracts `means`, one per field. */
    double mean_scale;
    cootrt_memory means;
    cootrt_memory work; /* the offer's work_bytes */
} cootrt_sht_job;

typedef struct cootrt_sht_state cootrt_sht_state; /* the plugin defines it */

typedef struct cootrt_sht_accelerator {
    size_t struct_size;
    /** Called before every transform, so it is cheap. */
    void (*offer)(cootrt_queue *queue, const cootrt_sht_shape *shape, cootrt_sht_offer *offer);
    cootrt_status (*create)(cootrt_queue *queue, const cootrt_sht_shape *shape,
                            const cootrt_sht_offer *offer, const cootrt_sht_tables *tables,
                            cootrt_sht_state **state);
    /** Queues the job's stages. Several queues may use one state at once. It may still answer
     *  COOTRT_ERROR_UNSUPPORTED for a job, and the portable kernels then take the whole call. */
    cootrt_status (*run)(cootrt_queue *queue, cootrt_sht_state *state, const cootrt_sht_job *job);
    void (*destroy)(cootrt_device *device, cootrt_sht_state *state);
    /** The device memory that a state holds. NULL stands for none. */
    int64_t (*bytes)(const cootrt_sht_state *state);
} cootrt_sht_accelerator;

#endif
