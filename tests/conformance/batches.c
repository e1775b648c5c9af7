/* Batches in any layout, on the host or the device. Field b is one oracle field times a factor. */
#include "conformance/field.h"
#include "conformance/placed.h"

#include <math.h>
#include <pthread.h>
#include <stdlib.h>

static field oracle_field(cootrt_sht_desc desc)
{
    field f = field_create(desc);
    free(f.grid);
    f.grid = field_oracle_grid(&f);
    return f;
}

/* Element i of a batch whose fields have `size` elements of `parts` numbers each. */
static double expected(const double *values, int64_t size, int parts, int64_t i, int part)
{
    int64_t field_index = i / size;
    return part < parts ? values[i % size * parts + part] * (double)(1 + field_index % 7) / 7 : 0;
}

static void fill(placed *p, const double *values, int64_t size, int parts)
{
    for (int64_t i = 0; i < p->count; i++)
        placed_set(p, i, expected(values, size, parts, i, 0), expected(values, size, parts, i, 1));
    placed_upload(p);
}

static void compare(placed *p, const double *values, int64_t size, int parts, double tolerance)
{
    placed_download(p);
    for (int64_t i = 0; i < p->count; i++) {
        double re, im;
        placed_get(p, i, &re, &im);
        AT_MOST(hypot(re - expected(values, size, parts, i, 0),
                      im - expected(values, size, parts, i, 1)),
                tolerance);
    }
}

static void check_batch(uint64_t *seed, const field *f, bool single, int axes, const int64_t *batch)
{
    int64_t shape[COOTRT_MAX_AXES];
    memcpy(shape, batch, (size_t)axes * sizeof *batch);
    shape[axes] = f->count;
    placed q = placed_create(seed, random_below(seed, 2), single ? COOTRT_C64 : COOTRT_C128,
                             axes + 1, shape);
    placed back = placed_create(seed, random_below(seed, 2), q.view.dtype, axes + 1, shape);
    shape[axes] = f->desc.nlat;
    shape[axes + 1] = f->desc.nlon;
    placed grid = placed_create(seed, random_below(seed, 2), single ? COOTRT_F32 : COOTRT_F64,
                                axes + 2, shape);

    fill(&q, f->q, f->count, 2);
    OK(cootrt_sht_synthesis(context, f->plan, q.view, grid.view, NULL));
    OK(cootrt_sht_analysis(context, f->plan, grid.view, back.view, NULL));
    compare(&grid, f->grid, f->points, 1, single ? 1e-4 : 1e-12);
    compare(&back, f->q, f->count, 2, single ? 1e-5 : 1e-13);
    compare(&q, f->q, f->count, 2, single ? 1e-7 : 0);
    placed_destroy(&q);
    placed_destroy(&grid);
    placed_destroy(&back);
}

static void batches_in_any_layout_match(void **state)
{
    field f = oracle_field((cootrt_sht_desc){.lmax = 9, .nlat = 11});
    uint64_t seed = 4;
    for (int trial = 0; trial < sized(120, 14); trial++) {
        int axes = trial % 7;
        int64_t batch[6];
        for (int i = 0; i < axes; i++)
            batch[i] = 1 + random_below(&seed, axes > 3 ? 2 : 4);
        check_batch(&seed, &f, trial % 2 || !has_f64(), axes, batch);
    }
    field_destroy(&f);
}

/* Enough rings to fill any vector, which has its own way through contiguous rings or meridians. */
static void many_rings_in_any_layout_match(void **state)
{
    field f = oracle_field((cootrt_sht_desc){.lmax = 9, .nlat = 67, .nlon = 36});
    uint64_t seed = 5;
    for (int trial = 0; trial < sized(60, 8); trial++)
        check_batch(&seed, &f, trial % 2 || !has_f64(), 0, (int64_t[]){1});
    field_destroy(&f);
}

/* More than a CUDA grid's second dimension allows, and more than one job takes. */
static void very_many_fields_match(void **state)
{
    field f = oracle_field((cootrt_sht_desc){.lmax = 1});
    uint64_t seed = 5;
    for (int single = !has_f64(); single < 2; single++)
        check_batch(&seed, &f, single, SHAPE(sized(70000, 700)));
    field_destroy(&f);
}

static void a_broadcast_input_gives_equal_fields(void **state)
{
    NEEDS_F64();
    field f = oracle_field((cootrt_sht_desc){.lmax = 9});
    double *grids = reals(3 * f.points);
    OK(cootrt_sht_synthesis(context, f.plan,
                            cootrt_broadcast(field_coefficients(&f, f.q), SHAPE(3, f.count)),
                            cootrt_host_array(grids, COOTRT_F64, SHAPE(3, 10, 20)), NULL));
    for (int b = 0; b < 3; b++)
        AT_MOST(largest_difference(grids + b * f.points, f.grid, f.points), 1e-13);
    OK(cootrt_sht_synthesis(context, f.plan,
                            cootrt_host_array(NULL, COOTRT_C128, SHAPE(0, f.count)),
                            cootrt_host_array(NULL, COOTRT_F64, SHAPE(0, 10, 20)), NULL));
    free(grids);
    field_destroy(&f);
}

static void a_nan_stays_in_its_own_field(void **state)
{
    NEEDS_F64();
    field f = oracle_field((cootrt_sht_desc){.lmax = 9});
    double *grids = reals(3 * f.points), *q = reals(6 * f.count);
    for (int b = 0; b < 3; b++)
        memcpy(grids + b * f.points, f.grid, (size_t)f.points * sizeof *grids);
    grids[f.points + 5] = NAN;
    OK(cootrt_sht_analysis(context, f.plan, cootrt_host_array(grids, COOTRT_F64, SHAPE(3, 10, 20)),
                           cootrt_host_array(q, COOTRT_C128, SHAPE(3, f.count)), NULL));
    AT_MOST(largest_difference(q, f.q, 2 * f.count), 1e-13);
    assert_true(isnan(q[2 * f.count]));
    AT_MOST(largest_difference(q + 4 * f.count, f.q, 2 * f.count), 1e-13);
    free(grids);
    free(q);
    field_destroy(&f);
}

/* Field b of a dense batch is the oracle's times this, in a range of 1e48. */
static double magnitude(int b)
{
    return b == 1 ? NAN : pow(-1e4, b * 5 % 13 - 6);
}

static cootrt_array upload_multiples(cootrt_array one, cootrt_dtype dtype, int fields)
{
    int64_t shape[] = {fields, one.shape[0], one.shape[1]};
    int64_t size = one.shape[0] * one.strides[0] * (is_complex(dtype) ? 2 : 1);
    double *values = reals(fields * size);
    for (int64_t i = 0; i < fields * size; i++)
        values[i] = ((double *)one.host)[i % size] * magnitude((int)(i / size));
    cootrt_array batch;
    OK(cootrt_alloc(context, dtype, 1 + one.ndim, shape, &batch));
    OK(cootrt_copy(context, cootrt_host_array(values, one.dtype, batch.ndim, shape), batch));
    free(values);
    return batch;
}

static void check_multiples(cootrt_array batch, cootrt_array one, double bound)
{
    int64_t size = one.shape[0] * one.strides[0] * (is_complex(one.dtype) ? 2 : 1);
    double *found = reals(size);
    for (int b = 0; b < batch.shape[0]; b++) {
        OK(cootrt_copy(context, cootrt_selected(batch, 0, b),
                       cootrt_host_array(found, one.dtype, one.ndim, one.shape)));
        for (int64_t i = 0; i < size; i++)
            found[i] /= b == 1 ? 1 : magnitude(b);
        if (b == 1)
            assert_true(isnan(found[0]));
        else
            AT_MOST(relative_rms(found, one.host, size), bound);
    }
    free(found);
}

static void check_unlike_fields(const field *f, bool single, int fields, uint32_t flags)
{
    cootrt_array q = field_coefficients(f, f->q), grid = field_grid(f, f->grid);
    cootrt_array qs = upload_multiples(q, single ? COOTRT_C64 : COOTRT_C128, fields);
    cootrt_array grids = upload_multiples(grid, single ? COOTRT_F32 : COOTRT_F64, fields);
    cootrt_sht_options options = {.struct_size = sizeof options, .flags = flags};
    OK(cootrt_fill(context, cootrt_real(NAN), grids));
    OK(cootrt_sht_synthesis(context, f->plan, qs, grids, &options));
    check_multiples(grids, grid, single ? 5e-6 : 1e-13);
    OK(cootrt_sht_analysis(context, f->plan, grids, qs, &options));
    check_multiples(qs, q, single ? 5e-6 : 1e-13);
    assert_false(cootrt_free(qs) || cootrt_free(grids));
}

/* The fields of a batch may share a recurrence, a tile of a tensor core, and a scale. */
static void fields_of_any_size_and_a_nan_do_not_mix(void **state)
{
    const int counts[] = {2, 3, 4, 5, 7, 11, 22};
    field f = oracle_field((cootrt_sht_desc){.lmax = sized(330, 100), .mres = 47});
    for (int single = !has_f64(); single < 2; single++)
        for (int i = 0; i < COUNT_OF(counts); i++)
            check_unlike_fields(&f, single, counts[i], 0);
    field_destroy(&f);
}

/* At a high degree, the neighbouring orders of a few fields may share a recurrence too. Here the
 * lowest orders do not, and nor do the last two. */
static cootrt_sht_desc sharing(void)
{
    int lmax = device.flags & COOTRT_DEVICE_GPU ? 700 : sized(700, 40);
    return (cootrt_sht_desc){.lmax = lmax, .orders = 19, .norm = COOTRT_NORM_SCHMIDT};
}

static void orders_that_share_a_recurrence_do_not_mix(void **state)
{
    field f = oracle_field(sharing());
    for (int single = !has_f64(); single < 2; single++)
        for (int fields = 1; fields <= 6; fields++)
            check_unlike_fields(&f, single, fields, 0);
    field_destroy(&f);
}

static void check_repeats(cootrt_sht_desc desc, int fields)
{
    field f = oracle_field(desc);
    check_unlike_fields(&f, true, fields, COOTRT_SHT_REPEATABLE);
    cootrt_array grids = upload_multiples(field_grid(&f, f.grid), COOTRT_F32, fields);
    cootrt_sht_options options = {.struct_size = sizeof options, .flags = COOTRT_SHT_REPEATABLE};
    double *runs[] = {reals(fields * f.count), reals(fields * f.count)};
    for (int i = 0; i < 8; i++) {
        OK(cootrt_sht_analysis(context, f.plan, grids,
                               cootrt_host_array(runs[i > 0], COOTRT_C64, SHAPE(fields, f.count)),
                               &options));
        if (i > 0)
            assert_memory_equal(runs[0], runs[1], (size_t)(fields * f.count) * sizeof(double));
    }
    free(runs[0]);
    free(runs[1]);
    OK(cootrt_free(grids));
    field_destroy(&f);
}

static void repeatable_analysis_gives_the_same_bits(void **state)
{
    check_repeats((cootrt_sht_desc){.lmax = sized(330, 100), .mres = 47}, 5);
    check_repeats(sharing(), 1);
}

typedef struct {
    const field *f;
    bool own_context;
    double error;
} racer;

static void *race(void *user)
{
    racer *r = user;
    double *grid = calloc((size_t)r->f->points, sizeof *grid);
    cootrt_context *mine = context;
    bool failed = !grid || (r->own_context && cootrt_open(cootrt_context_id(context), &mine));
    for (int i = 0; i < 4 && !failed; i++)
        failed = cootrt_sht_synthesis(mine, r->f->plan, field_coefficients(r->f, r->f->q),
                                      field_grid(r->f, grid), NULL);
    r->error = failed ? NAN : relative_rms(grid, r->f->grid, r->f->points);
    if (mine != context)
        cootrt_close(mine);
    free(grid);
    return NULL;
}

static void sixteen_threads_use_a_new_plan_at_once(void **state)
{
    NEEDS_THREADS();
    NEEDS_F64();
    field f = oracle_field((cootrt_sht_desc){.lmax = sized(95, 31)});
    pthread_t threads[16];
    racer racers[16];
    for (int i = 0; i < 16; i++) {
        racers[i] = (racer){&f, i % 2, NAN};
        assert_int_equal(pthread_create(&threads[i], NULL, race, &racers[i]), 0);
    }
    for (int i = 0; i < 16; i++)
        pthread_join(threads[i], NULL);
    for (int i = 0; i < 16; i++)
        AT_MOST(racers[i].error, 1e-13);
    field_destroy(&f);
}

int test_batches(void)
{
    const struct CMUnitTest batches[] = {
        cmocka_unit_test(batches_in_any_layout_match),
        cmocka_unit_test(many_rings_in_any_layout_match),
        cmocka_unit_test(very_many_fields_match),
        cmocka_unit_test(a_broadcast_input_gives_equal_fields),
        cmocka_unit_test(a_nan_stays_in_its_own_field),
        cmocka_unit_test(fields_of_any_size_and_a_nan_do_not_mix),
        cmocka_unit_test(orders_that_share_a_recurrence_do_not_mix),
        cmocka_unit_test(repeatable_analysis_gives_the_same_bits),
        cmocka_unit_test(sixteen_threads_use_a_new_plan_at_once),
    };
    return cmocka_run_group_tests(batches, NULL, NULL);
}
