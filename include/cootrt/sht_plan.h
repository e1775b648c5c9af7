/* The plan of spherical harmonic transforms: a band limit, a grid and the conventions of sht.h.
 *
 * A plan describes the mathematics only. It runs on any context, in either precision, for any batch
 * and from any thread, and builds what a device needs on first use. */
#ifndef COOTRT_SHT_PLAN_H
#define COOTRT_SHT_PLAN_H

#include <cootrt/array.h>

#define COOTRT_SHT_MAX_DEGREE 16383
#define COOTRT_SHT_MAX_GRID 131072 /* nlat and nlon, each */

/** Rings run north to south. Point k of n is at first_longitude + 2πk / (n mres). */
typedef enum cootrt_sht_grid {
    COOTRT_GRID_GAUSS = 0,
    COOTRT_GRID_CLENSHAW_CURTIS = 1, /* θ_j = jπ / (nlat − 1): with the poles */
    COOTRT_GRID_FEJER = 2,           /* θ_j = (j + ½)π / nlat: cell centres */
    COOTRT_GRID_DRISCOLL_HEALY = 3,  /* θ_j = jπ / nlat: with the north pole */
    COOTRT_GRID_OCTAHEDRAL = 4,      /* Gauss, with 20, 24, 28, … points from each pole */
    COOTRT_GRID_HEALPIX = 5          /* in ring order */
} cootrt_sht_grid;

typedef enum cootrt_sht_norm {
    COOTRT_NORM_ORTHO = 0,   /* n_l = 1 */
    COOTRT_NORM_FOUR_PI = 1, /* n_l = √(4π) */
    COOTRT_NORM_SCHMIDT = 2  /* n_l = √(4π / (2l + 1)) */
} cootrt_sht_norm;

/** The flags of a plan. */
enum {
    COOTRT_SHT_NO_CONDON_SHORTLEY = 1, /* s_m = (−1)^m */
    COOTRT_SHT_REAL_NORM = 2,          /* c_m = √2 for m > 0 */
    COOTRT_SHT_SOUTH_FIRST = 4,        /* rings run south to north */
    /** Grids are complex: f = Σ n_l q_lm Y_lm over −l ≤ m ≤ l, with q_lm at l(l + 1) + m. */
    COOTRT_SHT_COMPLEX = 8
};

typedef struct cootrt_sht_desc {
    size_t struct_size;
    int32_t lmax;
    int32_t orders;              /* how many of m = 0, mres, 2 mres, …; 0 = all up to lmax */
    int32_t mres;                /* 0 = 1 */
    int32_t grid;                /* cootrt_sht_grid */
    int32_t nlat, nlon;          /* 0 = the smallest fast size on which quadrature is exact */
    int32_t norm;                /* cootrt_sht_norm */
    uint32_t flags;              /* COOTRT_SHT_NO_CONDON_SHORTLEY, … */
    const int32_t *ring_lengths; /* nlat of them, for a reduced grid; NULL = nlon each */
    int32_t nside;               /* of HEALPix; 0 = the least power of two from lmax / 2 */
    int32_t reserved;
    double first_longitude; /* in radians */
} cootrt_sht_desc;

typedef struct cootrt_sht cootrt_sht;

COOTRT_API cootrt_status cootrt_sht_create(const cootrt_sht_desc *desc, cootrt_sht **plan);

/** A plan for some of the orders, given as values of m, and some of the rings, given as indices.
 *  Both lists increase, and may be empty; NULL keeps all. Its arrays hold only those, and the
 *  results of the parts add up to the whole's. It does not depend on the plan it was cut from. */
COOTRT_API cootrt_status cootrt_sht_cut(const cootrt_sht *plan, int order_count,
                                        const int32_t *orders, int ring_count, const int32_t *rings,
                                        cootrt_sht **part);

/** Waits for the plan's queued work. NULL is allowed. */
COOTRT_API void cootrt_sht_destroy(cootrt_sht *plan);

/** The descriptor with its defaults filled in; for a part, that of the whole. Where rings differ,
 *  nlon is the longest. ring_lengths lives as long as the plan. */
COOTRT_API cootrt_status cootrt_sht_describe(const cootrt_sht *plan, cootrt_sht_desc *resolved);

/** Coefficients per field. A real plan packs them by order, with the degree running fastest. */
COOTRT_API int64_t cootrt_sht_count(const cootrt_sht *plan);

/** The place of q_lm, or -1 if the plan has none. */
COOTRT_API int64_t cootrt_sht_index(const cootrt_sht *plan, int l, int m);

typedef enum cootrt_sht_exactness {
    COOTRT_ANALYSIS_REFUSED = 0,     /* the grid cannot resolve the plan */
    COOTRT_ANALYSIS_APPROXIMATE = 1, /* iterations improve it */
    COOTRT_ANALYSIS_EXACT = 2        /* for band-limited fields, to rounding */
} cootrt_sht_exactness;

typedef struct cootrt_sht_grid_info {
    size_t struct_size;
    int32_t analysis;      /* cootrt_sht_exactness, of scalar fields */
    int32_t orders, rings; /* the shape of a field's spectra */
    int32_t grid_ndim;     /* 2, or 1 where rings differ in length */
    int64_t grid_shape[2];
    int64_t points;
} cootrt_sht_grid_info;

COOTRT_API cootrt_status cootrt_sht_describe_grid(const cootrt_sht *plan,
                                                  cootrt_sht_grid_info *info);

typedef struct cootrt_sht_ring_info {
    size_t struct_size;
    double colatitude, first_longitude; /* in radians */
    double weight;                      /* of each point; those of a whole grid sum to 4π */
    int64_t first_point, length;        /* among the grid's points in C order */
} cootrt_sht_ring_info;

COOTRT_API cootrt_status cootrt_sht_describe_ring(const cootrt_sht *plan, int index,
                                                  cootrt_sht_ring_info *ring);

/** The same for every point, in real arrays of one grid's shape. Each may be cootrt_none(). */
COOTRT_API cootrt_status cootrt_sht_coordinates(cootrt_context *context, const cootrt_sht *plan,
                                                cootrt_array colatitudes, cootrt_array longitudes,
                                                cootrt_array weights);

#endif
