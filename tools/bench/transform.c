#include "bench/transform.h"

#include "bench/timing.h"
#include "common/tool.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_SETS = 8
};

/* Calls rotate over inputs of this size together, so that no cache holds them. */
#define ROTATED_BYTES 192e6

typedef struct {
    cootrt_context *context;
    cootrt_sht *plan;
    cootrt_sht_desc desc;
    int sets;
    cootrt_array coefficients, grids, analysed; /* each [set, field, …] */
} workload;

static void allocate(workload *w, const bench_case *c)
{
    cootrt_dtype real = c->single ? COOTRT_F32 : COOTRT_F64,
                 pair = c->single ? COOTRT_C64 : COOTRT_C128;
    double grid_bytes = (double)cootrt_dtype_size(real) * c->fields * w->desc.nlat * w->desc.nlon;
    w->sets = (int)fmax(1, fmin(MOST_SETS, ROTATED_BYTES / grid_bytes));
    int64_t spectral[] = {w->sets, c->fields, cootrt_sht_count(w->plan)};
    int64_t spatial[] = {w->sets, c->fields, w->desc.nlat, w->desc.nlon};
    tool_check(cootrt_alloc(w->context, pair, 3, spectral, &w->coefficients));
    tool_check(cootrt_alloc(w->context, pair, 3, spectral, &w->analysed));
    tool_check(cootrt_alloc(w->context, real, 4, spatial, &w->grids));
}

static size_t part_count(const workload *w)
{
    const int64_t *shape = w->coefficients.shape;
    return 2 * (size_t)(shape[0] * shape[1] * shape[2]);
}

static cootrt_array on_host(const workload *w, double *parts)
{
    return cootrt_host_array(parts, COOTRT_C128, 3, w->coefficients.shape);
}

/* Uniform in [-1, 1], and real for m = 0. */
static void fill_randomly(const workload *w)
{
    double *parts = tool_calloc(part_count(w), sizeof *parts);
    uint64_t state = 1;
    for (size_t i = 0; i < part_count(w); i++) {
        state = state * 6364136223846793005U + 1442695040888963407U;
        bool real_only = (int64_t)(i / 2) % w->coefficients.shape[2] <= w->desc.lmax;
        parts[i] = i % 2 && real_only ? 0 : (double)(state >> 11) * 0x1p-52 - 1;
    }
    tool_check(cootrt_copy(w->context, on_host(w, parts), w->coefficients));
    free(parts);
}

static void transform(const workload *w, bool analysis, int set)
{
    cootrt_array grid = cootrt_selected(w->grids, 0, set);
    if (analysis)
        tool_check(cootrt_sht_analysis(w->context, w->plan, grid,
                                       cootrt_selected(w->analysed, 0, set), NULL));
    else
        tool_check(cootrt_sht_synthesis(w->context, w->plan,
                                        cootrt_selected(w->coefficients, 0, set), grid, NULL));
}

/* Seconds per call, by the device's clock, over one call on each set. */
static double sample(void *user, int analysis)
{
    const workload *w = user;
    cootrt_event *start = stopwatch_start(w->context);
    for (int set = 0; set < w->sets; set++)
        transform(w, analysis, set);
    return stopwatch_read(w->context, start) / w->sets;
}

static void measure_error(const workload *w, figures *f)
{
    double *given = tool_calloc(part_count(w), sizeof *given);
    double *found = tool_calloc(part_count(w), sizeof *found);
    tool_check(cootrt_copy(w->context, w->coefficients, on_host(w, given)));
    tool_check(cootrt_copy(w->context, w->analysed, on_host(w, found)));
    double error = 0, norm = 0;
    for (size_t i = 0; i < part_count(w); i += 2) {
        double distance = hypot(found[i] - given[i], found[i + 1] - given[i + 1]);
        f->max_error = fmax(f->max_error, distance);
        error += distance * distance;
        norm += given[i] * given[i] + given[i + 1] * given[i + 1];
    }
    f->rms_error = sqrt(error / norm);
    free(given);
    free(found);
}

figures measure_transform(cootrt_context *context, const bench_case *c)
{
    workload work = {.context = context, .desc = c->desc}, *w = &work;
    figures f = {.first_seconds = -tool_seconds()};
    tool_check(cootrt_sht_create(&w->desc, &w->plan));
    f.first_seconds += tool_seconds();
    tool_check(cootrt_sht_describe(w->plan, &w->desc));
    allocate(w, c);
    fill_randomly(w);

    f.first_seconds -= tool_seconds();
    transform(w, false, 0);
    tool_check(cootrt_sync(w->context));
    f.first_seconds += tool_seconds();
    median_seconds(sample, w, 2, c->milliseconds, f.seconds);
    measure_error(w, &f);
    f.desc = w->desc;

    cootrt_sht_destroy(w->plan);
    tool_check(cootrt_free(w->coefficients));
    tool_check(cootrt_free(w->analysed));
    tool_check(cootrt_free(w->grids));
    return f;
}
