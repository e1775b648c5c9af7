/* The four results of a sparse grid, against its functions' definitions. */
#include "conformance/basis/grid.h"
#include "conformance/numbers.h"

#include <math.h>
#include <pthread.h>

#define LOCAL COOTRT_BASIS_LOCAL
#define FOR_EACH(dtype)                                                                            \
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= (has_f64() ? COOTRT_F64 : COOTRT_F32); dtype++)

/* A simulator takes the first few. */
static const recipe recipes[] = {
    {LOCAL, 2, "localp", 2, 4, .boxed = true, .thinning = 3},
    {COOTRT_BASIS_FOURIER, 0, NULL, 2, 2, .boxed = true},
    {COOTRT_BASIS_GLOBAL, 0, "gauss-chebyshev1", 2, 3, .boxed = true},
    {LOCAL, 0, "localp", 3, 3, .boxed = true},
    {LOCAL, 1, "localp", 4, 3, .boxed = false},
    {LOCAL, 1, "semi-localp", 1, 5, .boxed = true},
    {LOCAL, 2, "semi-localp", 3, 4, .boxed = true},
    {LOCAL, 1, "localp-zero", 2, 3, .boxed = true},
    {LOCAL, 2, "localp-zero", 3, 6, .thinning = 20},
    {LOCAL, 1, "localp-boundary", 3, 2, .boxed = false},
    {LOCAL, 2, "localp-boundary", 2, 4, .boxed = true},
    {LOCAL, 2, "localp", 64, 1, .boxed = true},
    {LOCAL, 1, "localp", 1, 0, .boxed = false},
    {COOTRT_BASIS_WAVELET, 1, "wavelet", 2, 5, .boxed = true},
    {COOTRT_BASIS_SEQUENCE, 0, "leja", 3, 6, .boxed = true},
    {COOTRT_BASIS_FOURIER, 0, "fourier", 1, 4, .boxed = false},
    {COOTRT_BASIS_GLOBAL, 0, "clenshaw-curtis", 3, 3, .boxed = true},
    {COOTRT_BASIS_GLOBAL, 0, "clenshaw-curtis-zero", 2, 3, .boxed = false}};

static int recipe_count(void)
{
    return suite_size == SUITE_SMALL ? 3 : COUNT_OF(recipes);
}

static bool is_fourier(const grid *g)
{
    return g->recipe.family == COOTRT_BASIS_FOURIER;
}

static bool is_sparse(const grid *g)
{
    return g->recipe.family == LOCAL || g->recipe.family == COOTRT_BASIS_WAVELET;
}

static cootrt_dtype complex_of(cootrt_dtype dtype)
{
    return dtype == COOTRT_F64 ? COOTRT_C128 : COOTRT_C64;
}

/* Of an entry. The steepest of these functions turns an error of 2⁻²³ in u into one of 3e-5. */
static double tolerance(cootrt_dtype dtype)
{
    return dtype == COOTRT_F64 ? 1e-12 : 1e-4;
}

/* It is complex, or real, or with `imaginary` the real parts. */
static void check_matrix(const grid *g, const placed *queries, placed *matrix, placed *imaginary)
{
    placed_download(matrix);
    if (imaginary)
        placed_download(imaginary);
    int64_t points = g->desc.count;
    for (int64_t i = 0; i < matrix->count / points; i++) {
        double *row = grid_row(g, queries, i), re, im;
        for (int64_t p = 0; p < points; p++) {
            placed_get(matrix, i * points + p, &re, &im);
            im = imaginary ? placed_real(imaginary, i * points + p) : im;
            AT_MOST(hypot(re - row[2 * p], im - row[2 * p + 1]), tolerance(queries->view.dtype));
        }
        free(row);
    }
}

static void try_matrix(const grid *g, uint64_t *seed, cootrt_dtype dtype, int64_t count, bool split)
{
    placed queries = grid_queries(g, seed, random_below(seed, 2), dtype, SHAPE(count));
    cootrt_dtype entry = is_fourier(g) && !split ? complex_of(dtype) : dtype;
    placed matrix = placed_create(seed, random_below(seed, 2), entry, SHAPE(count, g->desc.count));
    placed imaginary = placed_create(seed, true, dtype, SHAPE(split ? count : 0, g->desc.count));
    OK(cootrt_basis_matrix(context, g->basis, queries.view, matrix.view,
                           split ? imaginary.view : cootrt_none()));
    check_matrix(g, &queries, &matrix, split ? &imaginary : NULL);
    placed_destroy(&queries);
    placed_destroy(&matrix);
    placed_destroy(&imaginary);
}

static void the_matrix_has_each_function_at_each_query(void **state)
{
    uint64_t seed = 1;
    for (int i = 0; i < recipe_count(); i++) {
        grid *g = grid_create(recipes[i]);
        FOR_EACH (dtype)
            for (int split = 0; split <= is_fourier(g); split++)
                try_matrix(g, &seed, dtype,
                           suite_size == SUITE_SMALL ? 5
                           : i < 3                   ? 150
                                                     : 30,
                           split);
        grid_destroy(g);
    }
}

/* The errors of the entries, and of adding them up, are independent. */
static void check_values(const grid *g, const placed *queries, const placed *coefficients,
                         placed *values)
{
    int64_t points = g->desc.count, outputs = values->view.shape[values->view.ndim - 1];
    placed_download(values);
    for (int64_t i = 0; i < values->count / outputs; i++) {
        double *row = grid_row(g, queries, i), re, im;
        for (int64_t k = 0; k < outputs; k++) {
            double sum = 0, terms = 0;
            for (int64_t p = 0; p < points; p++) {
                placed_get(coefficients, p * outputs + k, &re, &im);
                im = coefficients->view.ndim == 3
                         ? placed_real(coefficients, (points + p) * outputs + k)
                         : im;
                sum += row[2 * p] * re - row[2 * p + 1] * im;
                terms += row[2 * p] != 0;
            }
            AT_MOST(fabs(placed_real(values, i * outputs + k) - sum),
                    tolerance(queries->view.dtype) * sqrt(1 + terms));
        }
        free(row);
    }
}

static placed random_coefficients(const grid *g, uint64_t *seed, cootrt_dtype dtype,
                                  int64_t outputs)
{
    bool on_device = random_below(seed, 2), split = is_fourier(g) && outputs % 2;
    placed c = split ? placed_create(seed, on_device, dtype, SHAPE(2, g->desc.count, outputs))
                     : placed_create(seed, on_device, is_fourier(g) ? complex_of(dtype) : dtype,
                                     SHAPE(g->desc.count, outputs));
    placed_fill(&c, seed, -1, 1);
    return c;
}

/* By every algorithm that the family has. */
static void try_values(const grid *g, uint64_t *seed, cootrt_dtype dtype, int64_t outputs, int axes,
                       const int64_t *batch)
{
    placed queries = grid_queries(g, seed, random_below(seed, 2), dtype, axes, batch);
    placed coefficients = random_coefficients(g, seed, dtype, outputs);
    cootrt_array model = queries.view;
    model.shape[axes] = outputs;
    cootrt_basis_options options = {.struct_size = sizeof options};
    for (; options.algorithm <= (is_sparse(g) ? COOTRT_BASIS_SPARSE : COOTRT_BASIS_DENSE);
         options.algorithm++) {
        placed values = placed_create(seed, random_below(seed, 2), dtype, model.ndim, model.shape);
        OK(cootrt_basis_evaluate(context, g->basis, queries.view, coefficients.view, values.view,
                                 options.algorithm ? &options : NULL));
        check_values(g, &queries, &coefficients, &values);
        placed_destroy(&values);
    }
    placed_destroy(&queries);
    placed_destroy(&coefficients);
}

static void values_are_the_matrix_times_the_coefficients(void **state)
{
    uint64_t seed = 2;
    for (int i = 0; i < recipe_count(); i++) {
        grid *g = grid_create(recipes[i]);
        FOR_EACH (dtype)
            try_values(g, &seed, dtype, 1 + (i + dtype) % 4,
                       SHAPE(suite_size == SUITE_SMALL ? 3 : 20));
        grid_destroy(g);
    }
}

static void any_number_of_outputs_and_any_batch_work(void **state)
{
    const int64_t outputs[] = {1, 33, 2, 8, 16, 17, 32, 53, 100};
    uint64_t seed = 3;
    grid *g = grid_create(recipes[0]);
    FOR_EACH (dtype) {
        for (int i = 0; i < (suite_size == SUITE_SMALL ? 2 : COUNT_OF(outputs)); i++)
            try_values(g, &seed, dtype, outputs[i], SHAPE(suite_size == SUITE_SMALL ? 2 : 131));
        try_values(g, &seed, dtype, 3, 0, NULL);
        try_values(g, &seed, dtype, 2, SHAPE(2, 1, 3));
        try_values(g, &seed, dtype, 2, SHAPE(3, 0));
    }
    grid_destroy(g);
}

static void check_rows(const grid *g, const placed *queries, placed parts[3])
{
    for (int i = 0; i < 3; i++)
        placed_download(&parts[i]);
    assert_true(placed_real(&parts[0], 0) == 0);
    for (int64_t i = 0, e = 0; i + 1 < parts[0].count; i++) {
        double *row = grid_row(g, queries, i);
        int64_t end = (int64_t)placed_real(&parts[0], i + 1);
        for (int64_t p = 0; p < g->desc.count; p++) {
            bool stored = e < end && placed_real(&parts[1], e) == (double)p;
            double value = stored ? placed_real(&parts[2], e++) : 0;
            assert_true(!stored || value != 0);
            AT_MOST(fabs(value - row[2 * p]), tolerance(queries->view.dtype));
        }
        assert_int_equal(e, end); /* so the columns rose */
        free(row);
    }
}

/* Gives the share of the entries that are stored. */
static double try_csr(const grid *g, uint64_t *seed, const placed *queries)
{
    cootrt_csr *matrix;
    cootrt_csr_info info = {.struct_size = sizeof info};
    OK(cootrt_basis_csr(context, g->basis, queries->view, &matrix));
    OK(cootrt_csr_describe(matrix, &info));
    assert_true(info.rows == queries->count / g->desc.dimensions && info.columns == g->desc.count);
    placed parts[] = {
        placed_create(seed, random_below(seed, 2), COOTRT_I64, SHAPE(info.rows + 1)),
        placed_create(seed, random_below(seed, 2), COOTRT_I32, SHAPE(info.entries)),
        placed_create(seed, random_below(seed, 2), queries->view.dtype, SHAPE(info.entries))};
    OK(cootrt_csr_export(context, matrix, parts[0].view, parts[1].view, parts[2].view));
    cootrt_csr_destroy(matrix);
    check_rows(g, queries, parts);
    for (int i = 0; i < 3; i++)
        placed_destroy(&parts[i]);
    return (double)info.entries / (double)(info.rows * info.columns);
}

static void try_random_csr(const grid *g, uint64_t *seed, cootrt_dtype dtype, int axes,
                           const int64_t *batch)
{
    placed queries = grid_queries(g, seed, random_below(seed, 2), dtype, axes, batch);
    try_csr(g, seed, &queries);
    placed_destroy(&queries);
}

static void the_sparse_matrix_is_sorted_and_stores_no_zeros(void **state)
{
    uint64_t seed = 4;
    for (int i = 0; i < recipe_count(); i++) {
        grid *g = grid_create(recipes[i]);
        FOR_EACH (dtype)
            for (int64_t count = 0; is_sparse(g) && count < (suite_size == SUITE_SMALL ? 4 : 60);
                 count = 5 * count + 2)
                try_random_csr(g, &seed, dtype, SHAPE(2, count));
        grid_destroy(g);
    }
}

static void at_its_own_points_a_grid_has_no_stored_zeros(void **state)
{
    uint64_t seed = 5;
    grid *g = grid_create((recipe){LOCAL, 1, "localp", 2, 2, .boxed = false});
    placed queries = placed_dense(COOTRT_F32, SHAPE(g->desc.count, 2));
    for (int64_t i = 0; i < queries.count; i++)
        placed_set(&queries, i, g->points[i], 0);
    placed_upload(&queries);
    try_csr(g, &seed, &queries);
    placed_destroy(&queries);
    grid_destroy(g);
}

static void the_fill_is_what_queries_in_the_box_find(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    uint64_t seed = 6;
    const int chosen[] = {3, 4, 6, 10, 13};
    for (int i = 0; i < COUNT_OF(chosen); i++) {
        recipe r = recipes[chosen[i]];
        r.boxed = false;
        grid *g = grid_create(r);
        cootrt_basis_info info = {.struct_size = sizeof info};
        OK(cootrt_basis_describe(g->basis, &info));
        assert_true(info.family == r.family && info.dimensions == r.dimensions &&
                    info.count == g->desc.count);
        placed queries = placed_dense(COOTRT_F32, SHAPE(400, r.dimensions));
        placed_fill(&queries, &seed, -1, 1);
        AT_MOST(fabs(try_csr(g, &seed, &queries) / info.fill - 1), 0.08);
        placed_destroy(&queries);
        grid_destroy(g);
    }
}

/* Their cells take more than the 32 bits of a key. Without a box, nothing is rounded before t is.
 */
static void points_may_close_in_on_one_place(void **state)
{
    NEEDS_F64();
    const recipe spiked[] = {{LOCAL, 2, "localp", 3, 2, .spike = 30},
                             {LOCAL, 0, "localp", 4, 1, .spike = 14},
                             {COOTRT_BASIS_WAVELET, 1, NULL, 6, 2, .spike = 15}};
    uint64_t seed = 7;
    for (int i = 0; i < (suite_size == SUITE_SMALL ? 1 : COUNT_OF(spiked)); i++) {
        grid *g = grid_create(spiked[i]);
        int64_t count = suite_size == SUITE_SMALL ? 4 : 240;
        try_values(g, &seed, COOTRT_F64, 2, SHAPE(count));
        try_random_csr(g, &seed, COOTRT_F64, SHAPE(count));
        grid_destroy(g);
    }
}

static void many_points_take_several_tiles_and_many_queries_several_pieces(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    NEEDS_F64();
    const recipe large[] = {{LOCAL, 2, "localp", 16, 4, .thinning = 0},
                            {COOTRT_BASIS_SEQUENCE, 0, NULL, 5, 8, .boxed = true},
                            {COOTRT_BASIS_FOURIER, 0, NULL, 4, 4, .boxed = true}};
    uint64_t seed = 8;
    for (int i = 0; i < COUNT_OF(large); i++) {
        grid *g = grid_create(large[i]);
        try_values(g, &seed, COOTRT_F64, 2, SHAPE(2));
        try_matrix(g, &seed, COOTRT_F64, 2, false);
        grid_destroy(g);
    }
    grid *g = grid_create((recipe){LOCAL, 2, "localp", 1, 2, .boxed = true});
    try_values(g, &seed, COOTRT_F64, 2, SHAPE(70000));
    try_matrix(g, &seed, COOTRT_F64, 70000, false);
    try_random_csr(g, &seed, COOTRT_F64, SHAPE(70000));
    grid_destroy(g);
}

/* The products of 512 distances would leave the range of f32 in the order that the nodes come in.
 */
static void a_high_degree_stays_within_single_precision(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    uint64_t seed = 9;
    grid *g =
        grid_create((recipe){COOTRT_BASIS_GLOBAL, 0, "clenshaw-curtis", 1, 9, .boxed = false});
    try_matrix(g, &seed, COOTRT_F32, 2, false);
    grid_destroy(g);
}

static void queries_are_mapped_also_in_place(void **state)
{
    uint64_t seed = 10;
    for (int i = 0; i < 2; i++) {
        grid *g = grid_create(recipes[i]);
        FOR_EACH (dtype) {
            placed queries = grid_queries(g, &seed, true, dtype, SHAPE(3, 4));
            placed apart = placed_create(&seed, false, dtype, SHAPE(3, 4, 2));
            OK(cootrt_basis_canonical(context, g->basis, queries.view, apart.view));
            for (int64_t k = 0; k < apart.count; k++)
                AT_MOST(fabsl(placed_real(&apart, k) -
                              grid_canonical(g, k % 2, placed_real(&queries, k))),
                        dtype == COOTRT_F64 ? 2e-15 : 1e-6);
            OK(cootrt_basis_canonical(context, g->basis, queries.view, queries.view));
            placed_download(&queries);
            for (int64_t k = 0; k < apart.count; k++)
                assert_true(placed_real(&queries, k) == placed_real(&apart, k));
            placed_destroy(&queries);
            placed_destroy(&apart);
        }
        grid_destroy(g);
    }
}

/* Boxes and wavelets are zero just outside. */
static void in_f32_the_ends_of_the_box_stay_inside(void **state)
{
    uint64_t seed = 11;
    for (int trial = 0; trial < (suite_size == SUITE_SMALL ? 2 : 100); trial++) {
        double lower = 50 * random_real(&seed) / 3, upper = lower + 1.1 + random_real(&seed),
               centre = (lower + upper) / 2;
        float ends[] = {(float)lower, (float)upper}, u[2];
        cootrt_basis_desc desc = {sizeof desc, LOCAL,  0,      "localp",       1,
                                  &centre,     &lower, &upper, .dimensions = 1};
        cootrt_basis *basis;
        OK(cootrt_basis_create(&desc, &basis));
        OK(cootrt_basis_canonical(context, basis, cootrt_host_input(ends, COOTRT_F32, SHAPE(2, 1)),
                                  cootrt_host_array(u, COOTRT_F32, SHAPE(2, 1))));
        assert_true(u[0] >= -1 && u[0] < -0.9999 && u[1] <= 1 && u[1] > 0.9999);
        cootrt_basis_destroy(basis);
    }
}

static void a_nan_in_a_query_reaches_its_values_alone(void **state)
{
    uint64_t seed = 12;
    float x[] = {0.1f, 0.2f, 0.3f, NAN, 0.2f, 0.1f}, y[3];
    for (int i = 0; i < 3; i++) {
        grid *g = grid_create(recipes[i]);
        placed coefficients = random_coefficients(g, &seed, COOTRT_F32, 1);
        for (int algorithm = 1; algorithm <= 1 + is_sparse(g); algorithm++) {
            cootrt_basis_options options = {sizeof options, algorithm, 0};
            OK(cootrt_basis_evaluate(
                context, g->basis, cootrt_host_input(x, COOTRT_F32, SHAPE(3, 2)), coefficients.view,
                cootrt_host_array(y, COOTRT_F32, SHAPE(3, 1)), &options));
            assert_true(isfinite(y[0]) && isnan(y[1]) && isfinite(y[2]));
        }
        placed_destroy(&coefficients);
        grid_destroy(g);
    }
}

/* What the pool has taken from the driver for an evaluation of host arrays. */
static int64_t working_memory(const grid *g, int algorithm, int64_t count)
{
    float x[] = {0.1f, 0.2f}, one = 1, *y = malloc((size_t)count * sizeof *y);
    cootrt_basis_options options = {sizeof options, algorithm, 0};
    cootrt_pool_info before = {.struct_size = sizeof before}, after = before;
    OK(cootrt_pool_trim(context, 0));
    OK(cootrt_pool_describe(context, &before));
    OK(cootrt_basis_evaluate(
        context, g->basis, cootrt_host_strided(x, COOTRT_F32, SHAPE(count, 2), (int64_t[]){0, 1}),
        cootrt_host_strided(&one, COOTRT_F32, SHAPE(g->desc.count, 1), (int64_t[]){0, 0}),
        cootrt_host_array(y, COOTRT_F32, SHAPE(count, 1)), &options));
    OK(cootrt_pool_describe(context, &after));
    free(y);
    return after.kept_bytes - before.kept_bytes;
}

static bool pool_keeps_blocks(void)
{
    cootrt_array a;
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    OK(cootrt_alloc(context, COOTRT_U8, SHAPE(1), &a));
    OK(cootrt_free(a));
    OK(cootrt_pool_describe(context, &pool));
    return pool.kept_bytes > 0;
}

static void ten_times_the_queries_need_no_more_memory(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    SKIP_UNLESS(pool_keeps_blocks(), "has a pool that keeps nothing to measure");
    grid *g = grid_create(recipes[0]);
    for (int algorithm = COOTRT_BASIS_DENSE; algorithm <= COOTRT_BASIS_SPARSE; algorithm++) {
        int64_t bytes = working_memory(g, algorithm, 65536);
        assert_true(bytes > 0);
        AT_MOST((double)working_memory(g, algorithm, 10 * INT64_C(65536)), (double)bytes);
    }
    grid_destroy(g);
}

typedef struct {
    cootrt_context *context;
    cootrt_basis *basis;
    placed queries, matrix;
    cootrt_status status;
} worker;

static void *fill_matrix(void *given)
{
    worker *w = given;
    w->status =
        cootrt_basis_matrix(w->context, w->basis, w->queries.view, w->matrix.view, cootrt_none());
    return NULL;
}

static void threads_share_a_new_basis_which_may_go_while_work_is_queued(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    uint64_t seed = 13;
    grid *g = grid_create(recipes[0]);
    worker workers[4];
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        workers[i] = (worker){second_context(), g->basis,
                              grid_queries(g, &seed, true, COOTRT_F32, SHAPE(40)),
                              placed_dense(COOTRT_F32, SHAPE(40, g->desc.count)), COOTRT_OK};
    OK(cootrt_sync(context));
    for (int i = 0; i < 4; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, fill_matrix, &workers[i]), 0);
    for (int i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    cootrt_basis_destroy(g->basis);
    g->basis = NULL;
    for (worker *w = workers; w < workers + 4; w++) {
        OK(w->status);
        cootrt_close(w->context);
        check_matrix(g, &w->queries, &w->matrix, NULL);
        placed_destroy(&w->queries);
        placed_destroy(&w->matrix);
    }
    grid_destroy(g);
}

int test_basis(void)
{
    const struct CMUnitTest basis[] = {
        cmocka_unit_test(the_matrix_has_each_function_at_each_query),
        cmocka_unit_test(values_are_the_matrix_times_the_coefficients),
        cmocka_unit_test(any_number_of_outputs_and_any_batch_work),
        cmocka_unit_test(the_sparse_matrix_is_sorted_and_stores_no_zeros),
        cmocka_unit_test(at_its_own_points_a_grid_has_no_stored_zeros),
        cmocka_unit_test(the_fill_is_what_queries_in_the_box_find),
        cmocka_unit_test(points_may_close_in_on_one_place),
        cmocka_unit_test(many_points_take_several_tiles_and_many_queries_several_pieces),
        cmocka_unit_test(a_high_degree_stays_within_single_precision),
        cmocka_unit_test(queries_are_mapped_also_in_place),
        cmocka_unit_test(in_f32_the_ends_of_the_box_stay_inside),
        cmocka_unit_test(a_nan_in_a_query_reaches_its_values_alone),
        cmocka_unit_test(ten_times_the_queries_need_no_more_memory),
        cmocka_unit_test(threads_share_a_new_basis_which_may_go_while_work_is_queued)};
    return cmocka_run_group_tests(basis, NULL, NULL) + test_basis_refusals();
}
