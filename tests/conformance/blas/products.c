/* What the matrix routines compute. */
#include "conformance/blas/trial.h"
#include "conformance/placed.h"

#include <math.h>

/* On both sides of the sizes at which the runtime changes its method. */
static int64_t random_size(uint64_t *seed)
{
    static const int sizes[] = {1, 2, 3, 5, 8, 16, 17, 20, 31, 33, 40, 67};
    return sizes[random_below(seed, suite_size == SUITE_SMALL ? 4 : COUNT_OF(sizes))];
}

static trial random_trial(uint64_t *seed, routine of, cootrt_dtype dtype)
{
    int64_t m = random_size(seed), n = random_size(seed), k = random_size(seed);
    trial t = trial_create(seed, of, dtype, m, n, k);
    t.layout = random_below(seed, 2) ? ANY_LAYOUT : BLAS_LAYOUT;
    return t;
}

/* A simulator gets a share of each test: one routine in `one_in`, and others for the next dtype. */
static bool is_due(routine r, cootrt_dtype dtype, unsigned one_in)
{
    return !on_a_simulator() || (r + dtype) % one_in == 0;
}

static void check_on_every_view(routine r)
{
    uint64_t seed = r;
    int rounds = suite_size == SUITE_SMALL ? 1 : suite_size == SUITE_LARGE ? 200 : 30;
    FOR_EACH (dtype)
        for (int i = 0; i < rounds && is_due(r, dtype, 2); i++)
            trial_run(&seed, random_trial(&seed, r, dtype));
}

static void gemv_multiplies_a_vector_on_every_view(void **state)
{
    check_on_every_view(GEMV);
}

static void ger_adds_an_outer_product_on_every_view(void **state)
{
    check_on_every_view(GER);
}

static void gemm_multiplies_on_every_view(void **state)
{
    check_on_every_view(GEMM);
}

static void symm_and_hemm_read_one_triangle(void **state)
{
    check_on_every_view(SYMM);
    check_on_every_view(HEMM);
}

static void syrk_and_herk_write_one_triangle(void **state)
{
    check_on_every_view(SYRK);
    check_on_every_view(HERK);
}

static void trmm_multiplies_in_place_by_a_triangle(void **state)
{
    check_on_every_view(TRMM);
}

static void trsm_solves_in_place_with_a_triangle(void **state)
{
    check_on_every_view(TRSM);
}

static void matrices_of_several_tiles_are_right_up_to_their_edges(void **state)
{
    uint64_t seed = 10;
    FOR_EACH (dtype)
        for (routine r = GEMM; r < ROUTINES; r++) {
            bool small = suite_size == SUITE_SMALL;
            int64_t m = small ? 34 : 130 + random_below(&seed, 150), n = small ? 9 : 70,
                    k = small ? 9 : 45;
            trial t = trial_create(&seed, r, dtype, m, n, k);
            t.flags &= ~(uint32_t)COOTRT_RIGHT;
            if (is_due(r, dtype, 7))
                trial_run(&seed, t);
        }
}

/* A GPU takes its largest tiles only if there are enough of them to fill it. */
static void a_batch_of_whole_tiles_is_right(void **state)
{
    uint64_t seed = 11;
    FOR_EACH (dtype) {
        int64_t edge = suite_size == SUITE_SMALL ? 70 : 140;
        trial t = trial_create(&seed, GEMM, dtype, edge + 10, edge, 9);
        t.batch_axes = 1;
        t.batch[0] = device.compute_units / 6 + 1;
        if (suite_size != SUITE_SMALL || dtype == COOTRT_F32)
            trial_run(&seed, t);
    }
}

static void inputs_are_broadcast_over_a_batch(void **state)
{
    uint64_t seed = 12;
    FOR_EACH (dtype)
        for (routine r = 0; r < ROUTINES; r++)
            for (int i = 0; i < (suite_size == SUITE_SMALL ? 1 : 8) && is_due(r, dtype, 4); i++) {
                trial t = random_trial(&seed, r, dtype);
                t.batch_axes = 1 + i / 2;
                for (int axis = 0; axis < t.batch_axes; axis++)
                    t.batch[axis] = 1 + random_below(&seed, 3) + (axis == 0);
                if (t.batch_axes > 2)
                    t.m = t.m % 7 + 1, t.n = t.n % 7 + 1;
                trial_run(&seed, t);
            }
}

static void many_tiny_matrices_are_one_batch(void **state)
{
    uint64_t seed = 13;
    FOR_EACH (dtype)
        for (routine r = 0; r < ROUTINES; r++) {
            trial t = trial_create(&seed, r, dtype, 3, 2, 4);
            t.batch_axes = 1;
            t.batch[0] = suite_size == SUITE_SMALL ? 35 : 1001;
            if (is_due(r, dtype, 9))
                trial_run(&seed, t);
        }
}

static void long_sums_lose_no_term(void **state)
{
    static const struct {
        routine routine;
        int m, n, k, batch_axes;
    } shapes[] = {{GEMV, 1, 1, 70001, 0},  {GEMV, 7, 1, 20011, 0}, {GEMM, 3, 2, 9001, 2},
                  {GEMM, 20, 18, 8300, 0}, {HERK, 3, 3, 20011, 0}, {SYRK, 17, 17, 8300, 0}};
    uint64_t seed = 14;
    FOR_EACH (dtype)
        for (int i = 0; i < COUNT_OF(shapes); i++) {
            trial t = trial_create(&seed, shapes[i].routine, dtype, shapes[i].m, shapes[i].n,
                                   shapes[i].k);
            t.whole = true;
            t.alpha = -2;
            t.beta = random_below(&seed, 2) ? 3 : 0;
            t.batch_axes = shapes[i].batch_axes;
            t.batch[0] = t.batch[1] = 2;
            t.k /= suite_size == SUITE_SMALL ? 4 : 1;
            if (suite_size != SUITE_SMALL || (i == 1 && dtype == COOTRT_C64))
                trial_run(&seed, t);
        }
}

static void empty_sizes_do_nothing_and_no_terms_scale_the_output(void **state)
{
    uint64_t seed = 15;
    FOR_EACH (dtype)
        for (routine r = 0; r < ROUTINES; r++)
            for (int empty = 0; empty < 4 && is_due(r, dtype, 9); empty++) {
                trial t = trial_create(&seed, r, dtype, empty == 0 ? 0 : 5, empty == 1 ? 0 : 3,
                                       empty == 2 ? 0 : 4);
                t.batch_axes = empty == 3;
                trial_run(&seed, t);
            }
}

static void a_zero_scalar_leaves_its_term_unread(void **state)
{
    uint64_t seed = 16;
    FOR_EACH (dtype)
        for (routine r = 0; r < ROUTINES; r++)
            for (int zeros = 1; zeros < 4 && is_due(r, dtype, 9); zeros++) {
                trial t = random_trial(&seed, r, dtype);
                t.alpha = zeros & 1 ? 0 : t.alpha;
                t.beta = zeros & 2 ? -0.0 : t.beta;
                trial_run(&seed, t);
            }
}

/* The product of a matrix and a permutation is exact, unless the factors lose bits on the way. The
 * size is one that a library would give to matrix units. */
static void single_precision_keeps_all_24_bits(void **state)
{
    int64_t n = suite_size == SUITE_SMALL ? 8 : 256;
    uint64_t seed = 17;
    for (cootrt_dtype dtype = COOTRT_F32; dtype <= COOTRT_C64; dtype += 2) {
        placed a = placed_dense(dtype, SHAPE(n, n)), b = placed_dense(dtype, SHAPE(n, n)),
               c = placed_dense(dtype, SHAPE(n, n));
        placed_fill(&a, &seed, 1, 2);
        for (int64_t i = 0; i < n * n; i++)
            placed_set(&b, i, i / n + i % n == n - 1, 0);
        placed_upload(&b);
        OK(cootrt_gemm(context, cootrt_real(1), a.view, b.view, cootrt_real(0), c.view));
        placed_download(&c);
        for (int64_t i = 0; i < n * n; i++)
            AT_MOST(fabs(placed_real(&c, i) - placed_real(&a, i / n * n + n - 1 - i % n)), 0);
        placed_destroy(&a);
        placed_destroy(&b);
        placed_destroy(&c);
    }
}

/* The rows of a Hankel matrix overlap, and those of b are one: neither has a leading dimension. */
static void inputs_may_repeat_their_elements(void **state)
{
    enum {
        N = 18
    };
    float ramp[2 * N], c[N][N];
    for (int i = 0; i < 2 * N; i++)
        ramp[i] = (float)i;
    cootrt_array on_device;
    OK(cootrt_alloc(context, COOTRT_F32, SHAPE(2 * N), &on_device));
    OK(cootrt_copy(context, cootrt_host_array(ramp, COOTRT_F32, SHAPE(2 * N)), on_device));
    cootrt_array b = cootrt_broadcast(cootrt_sliced(on_device, 0, 0, N, 1), SHAPE(N, N)), a = b;
    a.strides[0] = 1;
    OK(cootrt_gemm(context, cootrt_real(1), a, b, cootrt_real(0),
                   cootrt_host_array(c, COOTRT_F32, SHAPE(N, N))));
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            assert_int_equal(2 * c[i][j], j * N * (2 * i + N - 1));
    OK(cootrt_free(on_device));
}

static void a_zero_on_the_diagonal_gives_no_number_and_no_error(void **state)
{
    float a[2][2] = {{2, NAN}, {1, 0}}, b[2] = {4, 3};
    OK(cootrt_trsm(context, COOTRT_LOWER, cootrt_real(1),
                   cootrt_host_array(a, COOTRT_F32, SHAPE(2, 2)),
                   cootrt_host_array(b, COOTRT_F32, SHAPE(2, 1))));
    assert_false(isfinite(b[1]));
}

int test_blas_products(void)
{
    const struct CMUnitTest blas[] = {
        cmocka_unit_test(gemv_multiplies_a_vector_on_every_view),
        cmocka_unit_test(ger_adds_an_outer_product_on_every_view),
        cmocka_unit_test(gemm_multiplies_on_every_view),
        cmocka_unit_test(symm_and_hemm_read_one_triangle),
        cmocka_unit_test(syrk_and_herk_write_one_triangle),
        cmocka_unit_test(trmm_multiplies_in_place_by_a_triangle),
        cmocka_unit_test(trsm_solves_in_place_with_a_triangle),
        cmocka_unit_test(matrices_of_several_tiles_are_right_up_to_their_edges),
        cmocka_unit_test(a_batch_of_whole_tiles_is_right),
        cmocka_unit_test(inputs_are_broadcast_over_a_batch),
        cmocka_unit_test(many_tiny_matrices_are_one_batch),
        cmocka_unit_test(long_sums_lose_no_term),
        cmocka_unit_test(empty_sizes_do_nothing_and_no_terms_scale_the_output),
        cmocka_unit_test(a_zero_scalar_leaves_its_term_unread),
        cmocka_unit_test(single_precision_keeps_all_24_bits),
        cmocka_unit_test(inputs_may_repeat_their_elements),
        cmocka_unit_test(a_zero_on_the_diagonal_gives_no_number_and_no_error)};
    return cmocka_run_group_tests(blas, NULL, NULL);
}
