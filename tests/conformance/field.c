#include "conformance/field.h"

#include "conformance/oracle.h"

#include <math.h>
#include <stdlib.h>

double *reals(int64_t count)
{
    double *values = calloc((size_t)count + 1, sizeof *values);
    assert_non_null(values);
    return values;
}

field field_create(cootrt_sht_desc desc)
{
    field f = {.desc = desc};
    f.desc.struct_size = sizeof desc;
    OK(cootrt_sht_create(&f.desc, &f.plan));
    OK(cootrt_sht_describe(f.plan, &f.desc));
    f.count = cootrt_sht_count(f.plan);
    f.points = (int64_t)f.desc.nlat * f.desc.nlon;
    f.q = reals(2 * f.count);
    f.grid = reals(f.points);
    uint64_t seed = (uint64_t)f.points;
    for (int64_t i = 0; i < 2 * f.count; i++)
        f.q[i] = i % 2 && i / 2 <= desc.lmax ? 0 : random_real(&seed);
    return f;
}

void field_destroy(field *f)
{
    cootrt_sht_destroy(f->plan);
    free(f->q);
    free(f->grid);
}

cootrt_array field_coefficients(const field *f, double *q)
{
    return cootrt_host_array(q, COOTRT_C128, SHAPE(f->count));
}

cootrt_array field_grid(const field *f, double *grid)
{
    return cootrt_host_array(grid, COOTRT_F64, SHAPE(f->desc.nlat, f->desc.nlon));
}

/* A dense array between two guards. They are not `placed`, whose copy on the host would double the
 * memory of the largest tests. */
typedef struct {
    cootrt_array view, guards;
} twin;

static const int32_t guard[2][4] = {{-1, 2, -3, 4}, {5, -6, 7, -8}};

static twin twin_create(cootrt_array host, cootrt_dtype precision)
{
    cootrt_dtype pair = precision == COOTRT_F32 ? COOTRT_C64 : COOTRT_C128;
    twin t = {.view = cootrt_host_array(NULL, is_complex(host.dtype) ? pair : precision, host.ndim,
                                        host.shape)};
    int64_t words =
        t.view.shape[0] * t.view.strides[0] * (int64_t)cootrt_dtype_size(t.view.dtype) / 4;
    OK(cootrt_alloc(context, COOTRT_I32, SHAPE(words + 8), &t.guards));
    t.view.buffer = t.guards.buffer;
    t.view.offset = sizeof *guard;
    t.guards = cootrt_broadcast(cootrt_sliced(t.guards, 0, 0, 4, 1), SHAPE(2, 4));
    t.guards.strides[0] = words + 4;
    OK(cootrt_copy(context, cootrt_host_input(guard, COOTRT_I32, SHAPE(2, 4)), t.guards));
    return t;
}

static void twin_destroy(twin t)
{
    int32_t found[2][4];
    OK(cootrt_copy(context, t.guards, cootrt_host_array(found, COOTRT_I32, SHAPE(2, 4))));
    assert_memory_equal(found, guard, sizeof guard);
    OK(cootrt_free(t.view));
}

static void transform(const field *f, bool analysis, cootrt_dtype precision, cootrt_array from,
                      cootrt_array to)
{
    twin input = twin_create(from, precision), output = twin_create(to, precision);
    cootrt_array poison = cootrt_host_input((double[]){NAN, NAN}, to.dtype, 0, NULL);
    OK(cootrt_copy(context, from, input.view));
    OK(cootrt_copy(context, cootrt_broadcast(poison, to.ndim, to.shape), output.view));
    OK((analysis ? cootrt_sht_analysis : cootrt_sht_synthesis)(context, f->plan, input.view,
                                                               output.view, NULL));
    OK(cootrt_copy(context, output.view, to));
    twin_destroy(input);
    twin_destroy(output);
}

void field_synthesise(field *f, cootrt_dtype precision)
{
    transform(f, false, precision, field_coefficients(f, f->q), field_grid(f, f->grid));
}

double *field_analyse(const field *f, cootrt_dtype precision)
{
    double *q = reals(2 * f->count);
    transform(f, true, precision, field_grid(f, f->grid), field_coefficients(f, q));
    return q;
}

double larger_or_nan(double so_far, double value)
{
    return isnan(so_far) || value <= so_far ? so_far : value;
}

double largest_difference(const double *a, const double *b, int64_t count)
{
    double largest = 0;
    for (int64_t i = 0; i < count; i++)
        largest = larger_or_nan(largest, fabs(a[i] - b[i]));
    return largest;
}

double relative_rms(const double *found, const double *exact, int64_t count)
{
    double error = 0, norm = 0;
    for (int64_t i = 0; i < count; i++) {
        error += (found[i] - exact[i]) * (found[i] - exact[i]);
        norm += exact[i] * exact[i];
    }
    return sqrt(error / norm);
}

double *field_oracle_grid(const field *f)
{
    double *grid = reals(f->points);
    for (int ring = 0; ring < f->desc.nlat; ring++)
        oracle_ring(&f->desc, f->q, ring, grid + (int64_t)ring * f->desc.nlon);
    return grid;
}

double field_ring_error(const field *f, int ring)
{
    double *exact = reals(f->desc.nlon);
    oracle_ring(&f->desc, f->q, ring, exact);
    double error = relative_rms(f->grid + (int64_t)ring * f->desc.nlon, exact, f->desc.nlon);
    free(exact);
    return error;
}

double field_round_trip_error(field *f)
{
    field_synthesise(f, COOTRT_F64);
    double *q = field_analyse(f, COOTRT_F64), largest = 0;
    for (int64_t i = 0; i < 2 * f->count; i += 2)
        largest = larger_or_nan(largest, hypot(q[i] - f->q[i], q[i + 1] - f->q[i + 1]));
    free(q);
    return largest;
}
