/* The fields of sht.h, and their gradients, at scattered points. The plan gives the band limit and
 * the conventions; its grid plays no part. */
#ifndef COOTRT_SHT_POINTS_H
#define COOTRT_SHT_POINTS_H

#include <cootrt/sht_plan.h>

/** Where the sources of a potential field lie, and so how its degree l varies with the radius. */
typedef enum cootrt_sht_sources {
    COOTRT_SOURCES_INTERNAL = 0, /* r^−(l + 1) */
    COOTRT_SOURCES_EXTERNAL = 1  /* r^l */
} cootrt_sht_sources;

/** The methods agree to rounding. */
typedef enum cootrt_points_method {
    COOTRT_POINTS_AUTO = 0,        /* whichever is estimated to be faster */
    COOTRT_POINTS_SUMMED = 1,      /* term by term at each point */
    COOTRT_POINTS_INTERPOLATED = 2 /* from a synthesis on a fine grid; it takes no radii */
} cootrt_points_method;

/** NULL gives the defaults. */
typedef struct cootrt_sht_points_options {
    size_t struct_size;
    int32_t degrees; /* how many of l = 0, 1, …; 0 = all */
    int32_t sources; /* cootrt_sht_sources */
    int32_t method;  /* cootrt_points_method */
    int32_t reserved;
} cootrt_sht_points_options;

/** f and its gradient, g_theta = ∂f/∂θ / r, g_phi = ∂f/∂φ / (r sin θ) and g_radial = ∂f/∂r.
 *
 *  Coefficients are [batch…, count], coordinates real [points], and outputs [batch…, points] with
 *  the dtype of the plan's grids, all in one precision. Any three outputs may be cootrt_none().
 *  Angles are in radians, and radii in units of the field's reference radius. Without radii, r = 1
 *  and there is no g_radial.
 *
 *  At a pole the gradient is its limit along the given longitude. A colatitude outside [0, π] goes
 *  on over the pole, along with its unit vectors. A point with a NaN coordinate gives NaN. */
COOTRT_API cootrt_status cootrt_sht_evaluate(cootrt_context *context, cootrt_sht *plan,
                                             cootrt_array coefficients, cootrt_array colatitudes,
                                             cootrt_array longitudes, cootrt_array radii,
                                             cootrt_array values, cootrt_array g_theta,
                                             cootrt_array g_phi, cootrt_array g_radial,
                                             const cootrt_sht_points_options *options);

#endif
