/* Spherical harmonic transforms of real scalar fields:
 *
 *     f(θ, φ) = Σ_{m ≥ 0} Σ_{l ≥ m} c_m n_l s_m Re(q_lm Y_lm(θ, φ))
 *
 * Y is orthonormal, with the Condon-Shortley phase. By default c_0 = 1, c_m = 2 and n_l = s_m = 1,
 * as in SHTns and ducc0. Im q_l0 is ignored on input and zero on output. */
#ifndef COOTRT_SHT_H
#define COOTRT_SHT_H

#include <cootrt/array.h>

#define COOTRT_SHT_MAX_DEGREE 16383
#define COOTRT_SHT_MAX_GRID 131072 /* nlat and nlon, each */

/** Rings run north to south, and point k of a ring is at longitude 2πk / (nlon mres). */
typedef enum cootrt_grid {
    COOTRT_GRID_GAUSS = 0,
    COOTRT_GRID_CLENSHAW_CURTIS = 1, /* θ_j = jπ / (nlat − 1): with the poles */
    COOTRT_GRID_FEJER = 2            /* θ_j = (j + ½)π / nlat: cell centres */
} cootrt_grid;

typedef enum cootrt_norm {
    COOTRT_NORM_ORTHO = 0,   /* n_l = 1 */
    COOTRT_NORM_FOUR_PI = 1, /* n_l = √(4π) */
    COOTRT_NORM_SCHMIDT = 2  /* n_l = √(4π / (2l + 1)) */
} cootrt_norm;

enum {
    COOTRT_SHT_NO_CONDON_SHORTLEY = 1, /* s_m = (−1)^m */
    COOTRT_SHT_REAL_NORM = 2,          /* c_m = √2 for m > 0 */
    COOTRT_SHT_SOUTH_FIRST = 4         /* rings run south to north */
};

typedef struct cootrt_sht_desc {
    size_t struct_size;
    int32_t lmax;
    int32_t orders;     /* how many of m = 0, mres, 2 mres, …; 0 = all up to lmax */
    int32_t mres;       /* 0 = 1 */
    int32_t grid;       /* cootrt_grid */
    int32_t nlat, nlon; /* 0 = the smallest fast size on which analysis is exact */
    int32_t norm;       /* cootrt_norm */
    uint32_t flags;     /* COOTRT_SHT_… */
} cootrt_sht_desc;

/** Options of one call. There are none to set in this release, and NULL is always allowed. */
typedef struct cootrt_sht_options {
    size_t struct_size;
} cootrt_sht_options;

/** A plan describes the mathematics only. It runs on any context, in either precision, for any
 *  batch and from any thread, and builds what a device needs on first use. */
typedef struct cootrt_sht cootrt_sht;

COOTRT_API cootrt_status cootrt_sht_create(const cootrt_sht_desc *desc, cootrt_sht **plan);

/** The plan's descriptor with its defaults filled in. */
COOTRT_API cootrt_status cootrt_sht_describe(const cootrt_sht *plan, cootrt_sht_desc *resolved);

/** Coefficients per field. They are packed by order, with the degree running fastest. */
COOTRT_API int64_t cootrt_sht_count(const cootrt_sht *plan);

/** The place of q_lm, or -1 if the plan has none. */
COOTRT_API int64_t cootrt_sht_index(const cootrt_sht *plan, int l, int m);

/** Waits for the plan's queued work. NULL is allowed. */
COOTRT_API void cootrt_sht_destroy(cootrt_sht *plan);

/** grid [batch…, nlat, nlon] = the fields with coefficients [batch…, count]: f64 from c128, or f32
 *  from c64, with any strides. Any grid will do: orders above nlon / 2 fold onto lower ones. */
COOTRT_API cootrt_status cootrt_sht_synthesis(cootrt_context *context, cootrt_sht *plan,
                                              cootrt_array coefficients, cootrt_array grid,
                                              const cootrt_sht_options *options);

/** The inverse of synthesis. It refuses a grid that cannot resolve the plan: nlon must exceed
 *  2 (orders − 1), and nlat must exceed lmax on a Gauss grid and 2 lmax on the others. */
COOTRT_API cootrt_status cootrt_sht_analysis(cootrt_context *context, cootrt_sht *plan,
                                             cootrt_array grid, cootrt_array coefficients,
                                             const cootrt_sht_options *options);

#endif
