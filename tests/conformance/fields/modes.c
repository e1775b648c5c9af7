/* Each mode alone, where no other can hide its error. A plan's modes go as one batch. */
#include "conformance/fields/rig.h"
#include "conformance/oracle.h"

#include <stdlib.h>

enum {
    TOP_DEGREE = 17
};

typedef struct {
    cootrt_sht *plan;
    cootrt_sht_desc desc;
    cootrt_sht_grid_info info;
    int64_t count;
    double complex *harmonics; /* Y_lm [count, points] */
    double complex *q;         /* [count, count], a diagonal */
    double *grids, *weights;   /* [count, points] and [points] */
} modes;

static void tabulate(modes *s, int index, int m)
{
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    OK(cootrt_sht_describe_ring(s->plan, index, &ring));
    long double theta = oracle_colatitude(&s->desc, index);
    double legendre[TOP_DEGREE + 1];
    for (int l = m; l <= s->desc.lmax; l++) {
        double unit[TOP_DEGREE + 1][2] = {{0}};
        long double complex factors[2];
        unit[l - m][0] = 1;
        oracle_spectrum(&s->desc, 0, m, theta, *unit, *unit, factors);
        legendre[l] = (double)creall(*factors);
    }
    for (int k = 0; k < ring.length; k++) {
        double complex wave = cexp(I * m * (double)oracle_longitude(&s->desc, index, k));
        s->weights[ring.first_point + k] = ring.weight;
        for (int64_t l = m, i = cootrt_sht_index(s->plan, m, m); l <= s->desc.lmax; l++, i++) {
            int64_t at = i * s->info.points + ring.first_point + k;
            s->q[i * s->count + i] = m ? 0.75 - 0.5 * I : 0.75;
            s->harmonics[at] = legendre[l] * wave;
            s->grids[at] = (m ? 2 : 1) * creal(s->q[i * s->count + i] * s->harmonics[at]);
        }
    }
}

static modes modes_create(int lmax, int grid)
{
    modes s = {.desc = {sizeof s.desc, lmax, .grid = grid}, .info.struct_size = sizeof s.info};
    OK(cootrt_sht_create(&s.desc, &s.plan));
    OK(cootrt_sht_describe(s.plan, &s.desc));
    OK(cootrt_sht_describe_grid(s.plan, &s.info));
    s.count = cootrt_sht_count(s.plan);
    s.harmonics = (double complex *)reals(2 * s.count * s.info.points);
    s.q = (double complex *)reals(2 * s.count * s.count);
    s.grids = reals(s.count * s.info.points);
    s.weights = reals(s.info.points);
    for (int ring = 0; ring < s.info.rings; ring++)
        for (int m = 0; m <= lmax; m++)
            tabulate(&s, ring, m);
    return s;
}

/* From the exact values of one space to the other, whose values the caller frees. */
static double *transformed(const modes *s, bool analysis, bool single)
{
    const int64_t shape[] = {s->count, s->info.grid_shape[0], s->info.grid_shape[1]};
    cootrt_array hosts[] = {cootrt_host_array(s->q, COOTRT_C128, SHAPE(s->count, s->count)),
                            cootrt_host_array(s->grids, COOTRT_F64, 1 + s->info.grid_ndim, shape)};
    cootrt_array buffers[2];
    OK(cootrt_alloc(context, single ? COOTRT_C64 : COOTRT_C128, 2, hosts[0].shape, &buffers[0]));
    OK(cootrt_alloc(context, single ? COOTRT_F32 : COOTRT_F64, hosts[1].ndim, shape, &buffers[1]));
    cootrt_array from = buffers[analysis], to = buffers[!analysis], found = hosts[!analysis];
    found.host = reals(s->count * (analysis ? 2 * s->count : s->info.points));
    OK(cootrt_copy(context, hosts[analysis], from));
    OK(cootrt_fill(context, cootrt_real(NAN), to));
    OK(field_call(s->plan, 0, analysis, &from, &to, NULL));
    OK(cootrt_copy(context, to, found));
    assert_false(cootrt_free(from) || cootrt_free(to));
    return found.host;
}

/* Where it is not exact, analysis is Σ w f conj(Y). One random sum over the Y stands for each. */
static void check_quadrature(const modes *s, const double complex *found, double tolerance)
{
    double complex *mixture = (double complex *)reals(2 * s->info.points);
    double *shares = reals(s->count);
    uint64_t seed = 1;
    for (int64_t j = 0; j < s->count; j++) {
        shares[j] = random_below(&seed, 2) ? 1 : -1;
        for (int64_t p = 0; p < s->info.points; p++)
            mixture[p] += shares[j] * s->weights[p] * conj(s->harmonics[j * s->info.points + p]);
    }
    for (int64_t i = 0; i < s->count; i++) {
        double complex difference = 0;
        for (int64_t p = 0; p < s->info.points; p++)
            difference += s->grids[i * s->info.points + p] * mixture[p];
        for (int64_t j = 0; j < s->count; j++)
            difference -= shares[j] * found[i * s->count + j];
        AT_MOST(cabs(difference), tolerance);
    }
    free(mixture);
    free(shares);
}

static void check_modes(const modes *s, bool single)
{
    const double tolerance = single ? 5e-6 : 1e-13;
    double *grids = transformed(s, false, single), *q = transformed(s, true, single);
    for (int64_t at = 0; at < s->count * s->info.points; at += s->info.points)
        AT_MOST(relative_rms(grids + at, s->grids + at, s->info.points), tolerance);
    if (s->info.analysis == COOTRT_ANALYSIS_EXACT)
        for (int64_t at = 0; at < 2 * s->count * s->count; at += 2 * s->count)
            AT_MOST(relative_rms(q + at, (double *)s->q + at, 2 * s->count), tolerance);
    else
        check_quadrature(s, (double complex *)q, tolerance);
    free(grids);
    free(q);
}

/* OpenCL on a CPU would take minutes over so many fields. */
void every_single_mode_up_to_degree_17_matches_on_each_grid(void **state)
{
    for (int lmax = 0; lmax <= (is_opencl_on_a_cpu() ? 3 : sized(TOP_DEGREE, 5)); lmax++)
        for (int grid = COOTRT_GRID_GAUSS; grid <= COOTRT_GRID_HEALPIX; grid++) {
            modes s = modes_create(lmax, grid);
            for (int single = !has_f64(); single < 2; single++)
                check_modes(&s, single);
            cootrt_sht_destroy(s.plan);
            free(s.harmonics);
            free(s.q);
            free(s.grids);
            free(s.weights);
        }
}
