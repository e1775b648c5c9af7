/* A kind of field on a plan, with a batch of them in any space, and its transforms on the device.
 */
#ifndef COOTRT_TESTS_RIG_H
#define COOTRT_TESTS_RIG_H

#include "conformance/field.h"

#include <complex.h>
#include <math.h>

#define TURN 6.283185307179586477

typedef enum {
    COEFFICIENTS,
    SPECTRA,
    GRIDS
} space;

/* [component][field][size]. It lasts until the rig's check returns. */
typedef struct {
    space space;
    int64_t size, count;
    double complex *at;
} batch;

typedef struct {
    cootrt_sht_desc desc;
    int spin; /* or VECTOR */
    bool robert;
    bool absent[2]; /* whether a component's coefficients are left out */
    int degrees, iterations;
    int64_t shape[2]; /* of the batch, as far as it is not zero; by default random */

    /* rig_try fills in the rest, and resolves the descriptor. */
    cootrt_sht *plan;
    cootrt_sht_grid_info info;
    int axes, fields, components;
    bool single;
    double tolerance; /* of a relative rms */
} rig;

/* Runs the check in each precision that the device has. A simulator gets f32 alone. */
void rig_try(rig r, void (*check)(rig *r));
int rig_random_below(int limit);

/* The plan's order in a row of its spectra. */
int rig_order(const rig *r, int row);

cootrt_dtype rig_dtype(const rig *r, space s);
int rig_shape(const rig *r, space s, int64_t shape[4]);

/* Transforms in random layouts, on the host or the device. What the call should ignore is NaN, and
 * the output starts as NaN. It checks the guards, the input, and the zeros of the output. */
batch rig_transform(const rig *r, batch from, space to, uint32_t flags);

/* The same for analysis, with a residual for each field. */
batch rig_analyse(const rig *r, batch grids, double *residuals);

/* values.c */

batch batch_of_zeros(const rig *r, space s);
void batch_free_all(void);

/* How many times element i counts in an inner product: 0 if a transform ignores it. */
int batch_multiplicity(const rig *r, batch b, int64_t i, bool *is_real);

/* Exact in f32, and zero in what a transform ignores. */
batch batch_at_random(const rig *r, space s);

double complex batch_dot(const rig *r, batch a, batch b);
double batch_norm(const rig *r, batch b);

/* ‖found − exact‖ / ‖exact‖, which is 0 if they are equal. */
double batch_error(batch found, batch exact);

/* reference.c: the oracle's synthesis, for a plan that is not cut, and its two stages. */

batch expected_grids(const rig *r, batch coefficients);
batch expected_spectra(const rig *r, batch coefficients);
batch expected_waves(const rig *r, batch spectra);

/* Synthesis gives the oracle's grids. If analysis is exact, it gives their coefficients back. */
void matches_the_oracle(rig *r);

/* The dot-product test of the transform from one space to another. */
void check_adjoint(const rig *r, space from, space to);

/* Rigs that differ in the way they take through the library. */
int rig_assorted_count(void);
rig rig_assorted(int index);

int test_field_grids(void);
int test_field_adjoints(void);
int test_field_parts(void);
int test_field_iterations(void);
int test_field_shapes(void);
int test_prepared_fields(void);

#endif
