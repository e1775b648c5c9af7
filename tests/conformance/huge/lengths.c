/* Arrays that really hold more than 2^31 elements. Only the tests that ask for a roomy device have
 * more than 8.6 GB at once. */
#include "conformance/field.h"
#include "conformance/sources.h"

#include <math.h>
#include <stdlib.h>

/* The last 129 rows lie past 2^31. A row is prime, so an index that wraps lands in another column.
 */
#define COLUMNS INT64_C(32749)
#define ROWS INT64_C(65704)
#define COUNT (ROWS * COLUMNS)
#define ONE cootrt_real(1)
#define ZERO cootrt_real(0)

static cootrt_array held[2];
static int held_count;

static cootrt_array take(cootrt_dtype dtype)
{
    NEEDS_LARGE();
    cootrt_status status = cootrt_alloc(context, dtype, SHAPE(ROWS, COLUMNS), &held[held_count]);
    SKIP_UNLESS(status != COOTRT_ERROR_MEMORY, "has too little memory");
    OK(status);
    return held[held_count++];
}

static int release(void **state)
{
    while (held_count)
        OK(cootrt_free(held[--held_count]));
    return cootrt_pool_trim(context, 0);
}

static cootrt_array flat(cootrt_array a)
{
    return cootrt_reshaped(a, SHAPE(COUNT));
}

static double element_at(cootrt_array a, int64_t i)
{
    double value;
    OK(cootrt_copy(context, cootrt_selected(flat(a), 0, i),
                   cootrt_host_array(&value, COOTRT_F64, 0, NULL)));
    return value;
}

static void set_element(cootrt_array a, int64_t i, int value)
{
    OK(cootrt_fill(context, cootrt_integer(value), cootrt_selected(flat(a), 0, i)));
}

/* Every byte, in pieces that 32 bits count. Column j must hold (first + step j) mod 251. */
static void check_rows(cootrt_array bytes, int64_t first, int64_t step)
{
    enum {
        AT_ONCE = 43 /* divides ROWS */
    };
    static uint8_t row[COLUMNS], found[AT_ONCE][COLUMNS];
    for (int64_t j = 0; j < COLUMNS; j++)
        row[j] = (uint8_t)((first + step * j) % 251);
    for (int64_t top = 0; top < ROWS; top += AT_ONCE) {
        OK(cootrt_copy(context, cootrt_sliced(bytes, 0, top, AT_ONCE, 1),
                       cootrt_host_array(found, COOTRT_U8, SHAPE(AT_ONCE, COLUMNS))));
        for (int i = 0; i < AT_ONCE; i++)
            if (memcmp(found[i], row, sizeof row) != 0)
                fail_msg("row %lld is wrong", (long long)(top + i));
    }
}

static void converting_plain_and_reversing_copies_reach_the_end(void **state)
{
    static int32_t row[COLUMNS];
    cootrt_array x = take(COOTRT_U8), y = take(COOTRT_U8), source;
    for (int j = 0; j < COLUMNS; j++)
        row[j] = j % 251;
    OK(cootrt_alloc(context, COOTRT_I32, SHAPE(COLUMNS), &source));
    OK(cootrt_copy(context, cootrt_host_array(row, COOTRT_I32, SHAPE(COLUMNS)), source));
    OK(cootrt_copy(context, cootrt_broadcast(source, 2, x.shape), x));
    OK(cootrt_free(source));
    OK(cootrt_copy(context, x, y));
    check_rows(y, 0, 1);
    OK(cootrt_copy(context, cootrt_sliced(flat(y), 0, COUNT - 1, COUNT, -1), flat(x)));
    check_rows(x, COLUMNS - 1, -1);
}

static void a_kernel_and_a_formula_reach_the_end(void **state)
{
    need_a_compiler();
    cootrt_array x = take(COOTRT_U8);
    cootrt_program *program = build(plain_source, "SIZE=1");
    OK(cootrt_launch(context, kernel_of(program, "number_columns"), SHAPE(COUNT),
                     ARGUMENTS(INTEGER(COUNT), ARRAY(x))));
    cootrt_program_destroy(program);
    OK(cootrt_elementwise(context, "x = 250 - x", ARGUMENTS(ARRAY(x))));
    check_rows(x, 250, 250);
}

/* The last row, drawn alone from its place in the stream, lands on the first. */
static void check_last_draws(cootrt_array x)
{
    for (int64_t j = 0; j < COLUMNS; j += 997)
        assert_true(element_at(x, j) == element_at(x, COUNT - COLUMNS + j));
}

static void random_integers_reach_the_end(void **state)
{
    cootrt_array x = take(COOTRT_U8);
    SKIP_UNLESS(device.compute_units >= 8, "has too few cores to draw so many in good time");
    OK(cootrt_random_integers(context, (cootrt_random_source){1, 2, 0}, 0, 256, x));
    OK(cootrt_random_integers(context, (cootrt_random_source){1, 2, COUNT - COLUMNS}, 0, 256,
                              cootrt_selected(x, 0, 0)));
    check_last_draws(x);
}

static void the_first_of_the_greatest_is_found_past_32_bits(void **state)
{
    cootrt_array x = flat(take(COOTRT_U8));
    int64_t found;
    OK(cootrt_fill(context, cootrt_integer(7), x));
    set_element(x, COUNT - 5, 8);
    set_element(x, COUNT - 3, 8);
    OK(cootrt_argmax(context, x, 0, cootrt_host_array(&found, COOTRT_I64, 0, NULL)));
    assert_int_equal(found, COUNT - 5);
}

static void random_and_evenly_spaced_reals_reach_the_end(void **state)
{
    cootrt_array x = take(COOTRT_F32);
    OK(cootrt_random_uniform(context, (cootrt_random_source){1, 2, 0}, 0, 1, x));
    OK(cootrt_random_uniform(context, (cootrt_random_source){1, 2, COUNT - COLUMNS}, 0, 1,
                             cootrt_selected(x, 0, 0)));
    check_last_draws(x);
    OK(cootrt_linspace(context, cootrt_real(1 - COUNT), ZERO, flat(x)));
    for (int64_t back = 1; back < COUNT; back *= 7)
        AT_MOST(fabs(element_at(x, COUNT - 1 - back) / (double)back + 1), 0x1p-22);
}

static void long_vectors_are_scaled_added_and_multiplied(void **state)
{
    cootrt_array x = flat(take(COOTRT_F32));
    float sum;
    int64_t found;
    const cootrt_array out = cootrt_host_array(&sum, COOTRT_F32, 0, NULL);
    OK(cootrt_fill(context, ZERO, x));
    set_element(x, 0, 1);
    set_element(x, INT32_MAX, 2);
    set_element(x, COUNT - 1, -3);
    OK(cootrt_scal(context, cootrt_real(2), x));
    OK(cootrt_axpy(context, cootrt_real(4), x, x));
    OK(cootrt_dot(context, x, x, out));
    assert_int_equal(sum, 1400);
    OK(cootrt_iamax(context, x, cootrt_host_array(&found, COOTRT_I64, 0, NULL)));
    assert_int_equal(found, COUNT - 1);

    cootrt_csr *a;
    OK(cootrt_csr_create(context, 1, COUNT, cootrt_host_input((int[]){0, 2}, COOTRT_I32, SHAPE(2)),
                         cootrt_host_input((int64_t[]){COUNT - 1, INT32_MAX}, COOTRT_I64, SHAPE(2)),
                         cootrt_host_input((float[]){1, 7}, COOTRT_F32, SHAPE(2)), &a));
    OK(cootrt_csrmv(context, 0, ONE, a, x, ZERO, cootrt_reshaped(out, SHAPE(1))));
    assert_int_equal(sum, 110);
    cootrt_csr_destroy(a);
}

/* c[i, j] is `times` (i mod 7 + j mod 3). The sums of its rows and columns are exact in f32. */
static void check_sums(cootrt_array c, int times)
{
    static float ones[ROWS], sums[ROWS];
    const int64_t totals[] = {COLUMNS / 3 * 3, ROWS / 7 * 21 + 1}, moduli[] = {7, 3};
    for (int64_t i = 0; i < ROWS; i++)
        ones[i] = 1;
    for (int turn = 0; turn < 2; turn++, c = cootrt_transposed(c)) {
        OK(cootrt_gemv(context, ONE, c, cootrt_host_array(ones, COOTRT_F32, 1, c.shape + 1), ZERO,
                       cootrt_host_array(sums, COOTRT_F32, 1, c.shape)));
        for (int64_t i = 0; i < c.shape[0]; i++)
            assert_int_equal(sums[i], times * (i % moduli[turn] * c.shape[1] + totals[turn]));
    }
}

static void dense_and_sparse_products_fill_a_huge_matrix(void **state)
{
    static float left[ROWS][2], right[2][COLUMNS];
    static int32_t offsets[ROWS + 1], indices[ROWS][2];
    cootrt_array c = take(COOTRT_F32);
    for (int i = 0; i < ROWS; i++) {
        left[i][0] = (float)(i % 7);
        right[1][i % COLUMNS] = (float)(i % COLUMNS % 3);
        left[i][1] = right[0][i % COLUMNS] = 1;
        offsets[i + 1] = 2 * i + 2;
        indices[i][1] = 1;
    }
    const cootrt_array a = cootrt_host_array(left, COOTRT_F32, SHAPE(ROWS, 2));
    const cootrt_array b = cootrt_host_array(right, COOTRT_F32, SHAPE(2, COLUMNS));
    cootrt_csr *sparse;
    OK(cootrt_csr_create(context, ROWS, 2, cootrt_host_array(offsets, COOTRT_I32, SHAPE(ROWS + 1)),
                         cootrt_host_array(indices, COOTRT_I32, SHAPE(2 * ROWS)),
                         cootrt_reshaped(a, SHAPE(2 * ROWS)), &sparse));
    OK(cootrt_gemm(context, ONE, a, b, ZERO, c));
    OK(cootrt_csrmm(context, 0, cootrt_real(2), sparse, b, ONE, c));
    cootrt_csr_destroy(sparse);
    check_sums(c, 3);
}

#define NEEDS_A_ROOMY_DEVICE() SKIP_UNLESS(device.total_memory >> 30 >= 64, "has less than 64 GiB")

/* Sets c[i, j] to i mod `down` + j mod `across`. */
static void fill_with_remainders(cootrt_array c, int down, int across)
{
    static int32_t of_row[ROWS], of_column[COLUMNS];
    cootrt_array column, row;
    for (int i = 0; i < ROWS; i++) {
        of_row[i] = i % down;
        of_column[i % COLUMNS] = (int32_t)(i % COLUMNS % across);
    }
    OK(cootrt_alloc(context, c.dtype, SHAPE(ROWS, 1), &column));
    OK(cootrt_alloc(context, c.dtype, SHAPE(COLUMNS), &row));
    OK(cootrt_copy(context, cootrt_host_array(of_row, COOTRT_I32, SHAPE(ROWS, 1)), column));
    OK(cootrt_copy(context, cootrt_host_array(of_column, COOTRT_I32, SHAPE(COLUMNS)), row));
    OK(cootrt_binary(context, COOTRT_BINARY_ADD, column, row, c));
    OK(cootrt_free(column));
    OK(cootrt_free(row));
}

/* Each two rows are multiplied by a matrix that needs a pivot, and then solved for. */
static void a_solver_takes_a_huge_batch_of_right_hand_sides(void **state)
{
    NEEDS_A_ROOMY_DEVICE();
    const cootrt_array a = cootrt_host_input((float[]){1, 1, 2, 0}, COOTRT_F32, SHAPE(2, 2));
    cootrt_array x = take(COOTRT_F32), pairs = cootrt_reshaped(x, SHAPE(ROWS / 2, 2, COLUMNS));
    cootrt_array b = cootrt_reshaped(take(COOTRT_F32), 3, pairs.shape);
    fill_with_remainders(x, 7, 3);
    OK(cootrt_gemm(context, cootrt_real(5), a, pairs, ZERO, b));
    OK(cootrt_solve(context, 0, a, b, pairs));
    check_sums(x, 5);
}

static void a_sparse_matrix_has_more_entries_than_32_bits_count(void **state)
{
    NEEDS_A_ROOMY_DEVICE();
    static int64_t offsets[ROWS + 1];
    cootrt_array values = take(COOTRT_F32), indices = take(COOTRT_I32);
    for (int64_t i = 0; i <= ROWS; i++)
        offsets[i] = i * COLUMNS;
    fill_with_remainders(values, 7, 3);
    fill_with_remainders(indices, 1, COLUMNS);
    cootrt_csr *a;
    OK(cootrt_csr_create(context, ROWS, COLUMNS,
                         cootrt_host_array(offsets, COOTRT_I64, SHAPE(ROWS + 1)), flat(indices),
                         flat(values), &a));
    static float ones[COLUMNS], sums[ROWS];
    for (int j = 0; j < COLUMNS; j++)
        ones[j] = 1;
    OK(cootrt_csrmv(context, 0, ONE, a, cootrt_host_array(ones, COOTRT_F32, SHAPE(COLUMNS)), ZERO,
                    cootrt_host_array(sums, COOTRT_F32, SHAPE(ROWS))));
    cootrt_csr_destroy(a);
    for (int64_t i = 0; i < ROWS; i++)
        assert_int_equal(sums[i], i % 7 * COLUMNS + COLUMNS / 3 * 3);
}

/* Field i is the oracle's times 1 + i mod 7. Analysis then reads every point. */
static void a_batch_of_grids_goes_past_32_bits(void **state)
{
    enum {
        NLAT = 64,
        NLON = 512,
        FIELDS = COUNT / NLAT / NLON,
        REALS = 12
    };
    cootrt_array grids =
        cootrt_sliced(flat(take(COOTRT_F32)), 0, 0, (int64_t)FIELDS * NLAT * NLON, 1);
    grids = cootrt_reshaped(grids, SHAPE(FIELDS, NLAT, NLON));
    field f = field_create((cootrt_sht_desc){.lmax = 2, .nlat = NLAT, .nlon = NLON});
    static float q[FIELDS][REALS], back[FIELDS][REALS];
    for (int i = 0; i < FIELDS; i++)
        for (int j = 0; j < REALS; j++)
            q[i][j] = (float)(f.q[j] * (1 + i % 7));
    OK(cootrt_sht_synthesis(context, f.plan, cootrt_host_array(q, COOTRT_C64, SHAPE(FIELDS, 6)),
                            grids, NULL));
    OK(cootrt_sht_analysis(context, f.plan, grids,
                           cootrt_host_array(back, COOTRT_C64, SHAPE(FIELDS, 6)), NULL));
    for (int i = 0; i < FIELDS; i++)
        for (int j = 0; j < REALS; j++)
            AT_MOST(fabsf(back[i][j] - q[i][j]), 5e-6 * (1 + i % 7));
    OK(cootrt_copy(context, cootrt_selected(grids, 0, (FIELDS - 1) / 7 * 7L),
                   field_grid(&f, f.grid)));
    AT_MOST(field_ring_error(&f, 40), 5e-6);
    field_destroy(&f);
}

#define RELEASING(test) cmocka_unit_test_teardown(test, release)

int test_huge_lengths(void)
{
    const struct CMUnitTest lengths[] = {
        RELEASING(converting_plain_and_reversing_copies_reach_the_end),
        RELEASING(a_kernel_and_a_formula_reach_the_end),
        RELEASING(random_integers_reach_the_end),
        RELEASING(the_first_of_the_greatest_is_found_past_32_bits),
        RELEASING(random_and_evenly_spaced_reals_reach_the_end),
        RELEASING(long_vectors_are_scaled_added_and_multiplied),
        RELEASING(dense_and_sparse_products_fill_a_huge_matrix),
        RELEASING(a_solver_takes_a_huge_batch_of_right_hand_sides),
        RELEASING(a_sparse_matrix_has_more_entries_than_32_bits_count),
        RELEASING(a_batch_of_grids_goes_past_32_bits),
    };
    return cmocka_run_group_tests(lengths, NULL, NULL);
}
