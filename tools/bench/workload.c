#include "bench/workload.h"

#include "common/tool.h"

#include <math.h>
#include <stdlib.h>

/* Calls rotate over inputs of this size together, so that no cache holds them. */
#define ROTATED_BYTES 192e6

static cootrt_dtype real_dtype(const workload *w)
{
    return w->given.single ? COOTRT_F32 : COOTRT_F64;
}

static cootrt_array allocated(const workload *w, cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array array;
    tool_check(cootrt_alloc(w->context, dtype, ndim, shape, &array));
    return array;
}

static cootrt_array component(cootrt_array all, int set, int index)
{
    return cootrt_selected(cootrt_selected(all, 0, set), 0, index);
}

static void allocate(workload *w)
{
    const transform_case *c = &w->given;
    int components = c->kind == KIND_SCALAR ? 1 : 2;
    double values = (double)components * c->fields * (double)w->info.points;
    w->sets = (int)fmax(
        1, fmin(MOST_SETS, ROTATED_BYTES / values / (double)cootrt_dtype_size(real_dtype(w))));

    int64_t shape[5] = {w->sets, components, c->fields, cootrt_sht_count(w->plan)};
    w->coefficients = allocated(w, c->single ? COOTRT_C64 : COOTRT_C128, 4, shape);
    w->analysed = allocated(w, w->coefficients.dtype, 4, shape);
    shape[3] = w->info.grid_shape[c->latitude_contiguous];
    shape[4] = w->info.grid_shape[!c->latitude_contiguous];
    w->grids = allocated(w, real_dtype(w), 3 + w->info.grid_ndim, shape);
    if (c->latitude_contiguous)
        w->grids = cootrt_transposed(w->grids);
    for (int set = 0; set < w->sets; set++)
        for (int i = 0; i < components; i++) {
            w->set_views[set].coefficients[i] = component(w->coefficients, set, i);
            w->set_views[set].grids[i] = component(w->grids, set, i);
            w->set_views[set].analysed[i] = component(w->analysed, set, i);
        }
}

/* What a coefficient is multiplied by to be uniform; 0 at the degrees that the field lacks. */
static double degree_weight(int kind, int l)
{
    return kind == KIND_VECTOR ? sqrt(l * (l + 1.0)) : l >= kind;
}

static void weigh(const workload *w, double power, cootrt_array coefficients)
{
    int64_t count = cootrt_sht_count(w->plan), degrees = w->given.desc.lmax + 1;
    double *by_degree = tool_calloc((size_t)degrees, sizeof *by_degree);
    double(*factors)[2] = tool_calloc((size_t)count, sizeof *factors);
    for (int l = 0; l < degrees; l++)
        if (degree_weight(w->given.kind, l) > 0)
            by_degree[l] = pow(degree_weight(w->given.kind, l), power);
    for (int64_t m = 0, i = 0; m < degrees; m++)
        for (int64_t l = m; l < degrees; l++)
            factors[i++][0] = by_degree[l];
    cootrt_array placed = allocated(w, coefficients.dtype, 1, &count);
    tool_check(cootrt_copy(w->context, cootrt_host_input(factors, COOTRT_C128, 1, &count), placed));
    tool_check(
        cootrt_binary(w->context, COOTRT_BINARY_MULTIPLY, coefficients, placed, coefficients));
    tool_check(cootrt_free(placed));
    free(factors);
    free(by_degree);
}

/* Uniform in [-1, 1) once weighted, and real for m = 0. */
static void fill_randomly(const workload *w)
{
    cootrt_array zonal = cootrt_sliced(w->coefficients, -1, 0, w->given.desc.lmax + 1, 1);
    cootrt_array reals = allocated(w, real_dtype(w), zonal.ndim, zonal.shape);
    cootrt_random_source source = {.seed = 1};
    tool_check(cootrt_random_uniform(w->context, source, -1, 1, w->coefficients));
    source.stream++;
    tool_check(cootrt_random_uniform(w->context, source, -1, 1, reals));
    tool_check(cootrt_copy(w->context, reals, zonal));
    tool_check(cootrt_free(reals));
    if (w->given.kind != KIND_SCALAR)
        weigh(w, -1, w->coefficients);
}

workload workload_make(cootrt_context *context, const transform_case *given)
{
    workload w = {.context = context, .given = *given, .info.struct_size = sizeof w.info};
    w.first_seconds = -tool_seconds();
    tool_check(cootrt_sht_create(&given->desc, &w.plan));
    w.first_seconds += tool_seconds();
    tool_check(cootrt_sht_describe(w.plan, &w.given.desc));
    tool_check(cootrt_sht_describe_grid(w.plan, &w.info));
    if (given->latitude_contiguous && w.info.grid_ndim == 1)
        tool_misuse("--contiguous latitude needs rings of one length");
    allocate(&w);
    fill_randomly(&w);
    tool_check(cootrt_fill(context, cootrt_real(0),
                           w.grids)); /* mapping its pages is not the plan's cost */
    tool_check(cootrt_sync(context));

    w.first_seconds -= tool_seconds();
    workload_transform(&w, false, 0);
    tool_check(cootrt_sync(context));
    w.first_seconds += tool_seconds();
    return w;
}

void workload_destroy(const workload *w)
{
    cootrt_sht_destroy(w->plan);
    tool_check(cootrt_free(w->coefficients));
    tool_check(cootrt_free(w->analysed));
    tool_check(cootrt_free(w->grids));
}

void workload_transform(const workload *w, bool analysis, int set)
{
    const cootrt_sht_options options = {.struct_size = sizeof options,
                                        .flags = w->given.repeatable ? COOTRT_SHT_REPEATABLE : 0};
    const input_set *s = &w->set_views[set];
    const cootrt_array *in = analysis ? s->grids : s->coefficients;
    const cootrt_array *out = analysis ? s->analysed : s->grids;
    if (w->given.kind == KIND_SCALAR)
        tool_check((analysis ? cootrt_sht_analysis
                             : cootrt_sht_synthesis)(w->context, w->plan, in[0], out[0], &options));
    else if (w->given.kind == KIND_VECTOR)
        tool_check((analysis ? cootrt_sht_vector_analysis : cootrt_sht_vector_synthesis)(
            w->context, w->plan, in[0], in[1], out[0], out[1], &options));
    else
        tool_check((analysis ? cootrt_sht_spin_analysis : cootrt_sht_spin_synthesis)(
            w->context, w->plan, w->given.kind, in[0], in[1], out[0], out[1], &options));
}

typedef struct {
    double max, squares;
} extent;

/* Of the coefficients' magnitudes, once it has weighted them. */
static extent extent_of(const workload *w, cootrt_array coefficients)
{
    if (w->given.kind == KIND_VECTOR)
        weigh(w, 1, coefficients);
    cootrt_array sizes = allocated(w, real_dtype(w), coefficients.ndim, coefficients.shape);
    cootrt_array result = allocated(w, real_dtype(w), 0, NULL);
    extent e;
    tool_check(cootrt_unary(w->context, COOTRT_UNARY_ABS, coefficients, sizes));
    tool_check(cootrt_max(w->context, sizes, COOTRT_ALL_AXES, result));
    tool_check(cootrt_copy(w->context, result, cootrt_host_array(&e.max, COOTRT_F64, 0, NULL)));
    tool_check(cootrt_unary(w->context, COOTRT_UNARY_SQUARE, sizes, sizes));
    tool_check(cootrt_sum(w->context, sizes, COOTRT_ALL_AXES, result));
    tool_check(cootrt_copy(w->context, result, cootrt_host_array(&e.squares, COOTRT_F64, 0, NULL)));
    tool_check(cootrt_free(sizes));
    tool_check(cootrt_free(result));
    return e;
}

round_trip workload_check(const workload *w)
{
    tool_check(cootrt_binary(w->context, COOTRT_BINARY_SUBTRACT, w->analysed, w->coefficients,
                             w->analysed));
    extent error = extent_of(w, w->analysed), given = extent_of(w, w->coefficients);
    double rms = sqrt(error.squares / given.squares);
    /* Where analysis is approximate, its quadrature's error hides all but a gross one. */
    double bound = w->info.analysis != COOTRT_ANALYSIS_EXACT ? 0.3 : w->given.single ? 1e-3 : 1e-9;
    return (round_trip){error.max, rms, rms < bound};
}
