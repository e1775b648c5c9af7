/* Sparse matrices times dense vectors and matrices, and dense matrices times sparse vectors. */
#include "conformance/sparse/sample.h"

#include <stdlib.h>

/* A simulator takes the dtypes in turn, and a device takes all. */
static bool is_due(cootrt_dtype dtype, int turn)
{
    return !on_a_simulator() || (int)dtype == COOTRT_F32 + turn % 4;
}

static void check_recipes(uint64_t seed, const recipe *recipes, int count, int64_t n)
{
    for (int i = 0; i < count; i++)
        FOR_EACH (dtype) {
            if (!is_due(dtype, i))
                continue;
            sample s = sample_create(&seed, dtype, recipes[i]);
            for (uint32_t flags = 0; flags <= (COOTRT_CSR_TRANSPOSED | COOTRT_CSR_CONJUGATED);
                 flags += COOTRT_CSR_TRANSPOSED)
                if (flags == 0 || suite_size != SUITE_SMALL) {
                    check_op(&seed, &s, flags, VECTORS);
                    check_op(&seed, &s, flags, n);
                }
            sample_destroy(&s);
        }
}

static void every_op_matches_plain_loops_to_rounding(void **state)
{
    uint64_t seed = 1;
    FOR_EACH (dtype) {
        sample s = sample_create(&seed, dtype, (recipe){23, 17, 9, .fine = true});
        for (int turn = 0; turn < (suite_size == SUITE_SMALL ? 4 : 32); turn++)
            check_op(&seed, &s, turn % 4 * COOTRT_CSR_TRANSPOSED,
                     turn % 3 ? 1 + random_below(&seed, 9) : VECTORS);
        sample_destroy(&s);
    }
}

static void rows_of_any_length_are_summed_whole(void **state)
{
    const recipe usual[] = {{3000, 400, .usual = 1},
                            {900, 700, .usual = 12},
                            {40, 600, .usual = 300},
                            {30, 300, .every = 1, .unusual = 256},
                            {30, 300, .every = 1, .unusual = 257},
                            {5, 1100, .every = 1, .unusual = 1023},
                            {700, 5000, 3, .every = 233, .unusual = 4500},
                            {2500, 1500, .every = 2400, .unusual = 1024},
                            {300, 900, 2, 7, 700, .jumbled = true}};
    const recipe small[] = {
        {900, 40, .usual = 1}, {12, 300, .usual = 250}, {9, 2200, 3, .every = 9, .unusual = 2100}};
    if (suite_size == SUITE_SMALL)
        check_recipes(2, small, COUNT_OF(small), 3);
    else
        check_recipes(2, usual, COUNT_OF(usual), 3);
}

/* The transpose of the second has such a row. */
static void one_huge_row_is_summed_whole(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    uint64_t seed = 3;
    sample s =
        sample_create(&seed, COOTRT_F32, (recipe){9, 70000, 5, .every = 9, .unusual = 66000});
    sample t = sample_create(&seed, COOTRT_C64, (recipe){40000, 1, .every = 1, .unusual = 1});
    for (int64_t n = VECTORS; n <= 2; n += 3) {
        check_op(&seed, &s, 0, n);
        check_op(&seed, &t, COOTRT_CSR_TRANSPOSED | COOTRT_CSR_CONJUGATED, n);
    }
    sample_destroy(&s);
    sample_destroy(&t);
}

static placed ordered_array(uint64_t *seed, const sample *s, int64_t rows, int64_t columns,
                            bool by_columns)
{
    placed p =
        placed_dense(s->dtype, SHAPE(by_columns ? columns : rows, by_columns ? rows : columns));
    p.view = by_columns ? cootrt_transposed(p.view) : p.view;
    fill_like(seed, s, &p);
    return p;
}

/* These layouts are what the vendors' libraries take. With fewer entries, b is not packed. */
static void any_number_of_columns_works_in_either_order(void **state)
{
    const int64_t widths[] = {1, 2, 5, 16, 37, 131};
    const bool small = suite_size == SUITE_SMALL;
    uint64_t seed = 4;
    FOR_EACH (dtype)
        for (int turn = 0; turn < 4 * COUNT_OF(widths); turn += small ? 5 : 1) {
            if (!is_due(dtype, turn))
                continue;
            const recipe usual = {45, 20, .usual = turn / 4 % 2 ? 2 : 19};
            sample s = sample_create(&seed, dtype, small ? (recipe){6, 3, .usual = 3} : usual);
            placed b = ordered_array(&seed, &s, s.columns, widths[turn / 4], turn & 1);
            placed c = ordered_array(&seed, &s, s.rows, widths[turn / 4], turn & 2);
            scaling how = random_scaling(&seed, dtype, 0);
            multiply_and_check(&s, how, &b, &c);
            how.beta = cootrt_real(0);
            fill_with_nan(&c);
            multiply_and_check(&s, how, &b, &c);
            placed_destroy(&b);
            placed_destroy(&c);
            sample_destroy(&s);
        }
}

static void a_zero_scalar_keeps_nan_out(void **state)
{
    uint64_t seed = 5;
    FOR_EACH (dtype) {
        if (!is_due(dtype, 0))
            continue;
        sample s = sample_create(&seed, dtype, (recipe){9, 1200, 2, .every = 9, .unusual = 1100});
        for (int turn = 0; turn < 6; turn++) {
            const int ndim = 1 + turn % 2;
            scaling how = random_scaling(&seed, dtype, 0);
            placed b = random_array(&seed, &s, ndim, (int64_t[]){s.columns, 2});
            placed c = random_array(&seed, &s, ndim, (int64_t[]){s.rows, 2});
            if (turn < 4) {
                how.beta = cootrt_integer(0);
                fill_with_nan(&c);
            }
            if (turn >= 2) {
                how.alpha = cootrt_real(0);
                fill_with_nan(&b);
            }
            multiply_and_check(&s, how, &b, &c);
            placed_destroy(&b);
            placed_destroy(&c);
        }
        sample_destroy(&s);
    }
}

static void empty_matrices_only_scale_the_output(void **state)
{
    const recipe empty[] = {{.rows = 0}, {.columns = 4}, {.rows = 4}, {5, 3, .usual = 0}};
    check_recipes(6, empty, COUNT_OF(empty), 3);
    check_recipes(7, &(recipe){5, 3, .usual = 2}, 1, 0);
}

/* Every element of x is the same one, so that it can be this long. */
static void columns_beyond_32_bits_are_told_apart(void **state)
{
    uint64_t seed = 8;
    sample s =
        sample_draw(&seed, COOTRT_C64, (recipe){9, INT64_C(1) << 40, 0, 1, 7, .jumbled = true});
    s.indices[2] = s.indices[0] ^ INT64_C(1) << 39;
    s.indices[5] = s.indices[0];
    OK(sample_build(&seed, &s));
    cootrt_csr_info info = {.struct_size = sizeof info};
    OK(cootrt_csr_describe(s.matrix, &info));
    assert_int_equal(info.index_dtype, COOTRT_I64);
    assert_int_equal(info.entries, s.entries - 1);
    placed one = placed_dense(s.dtype, SHAPE(1)), y = random_array(&seed, &s, SHAPE(s.rows));
    fill_like(&seed, &s, &one);
    placed x = one;
    x.view = cootrt_broadcast(one.view, SHAPE(s.columns));
    multiply_and_check(&s, random_scaling(&seed, s.dtype, 0), &x, &y);
    placed_destroy(&one);
    placed_destroy(&y);
    sample_destroy(&s);
}

/* A y that runs backwards is one that no vendor's library takes. */
static void the_portable_kernels_repeat_bit_for_bit(void **state)
{
    SKIP_UNLESS(suite_size != SUITE_SMALL, "was given --small");
    uint64_t seed = 9;
    sample s =
        sample_draw(&seed, COOTRT_F32, (recipe){3000, 30, 40, .jumbled = true, .fine = true});
    placed x = random_array(&seed, &s, SHAPE(s.rows)), y[2];
    for (int i = 0; i < 2; i++) {
        y[i] = placed_dense(s.dtype, SHAPE(s.columns));
        cootrt_csr_destroy(s.matrix);
        OK(sample_build(&seed, &s));
        OK(cootrt_csrmv(context, COOTRT_CSR_TRANSPOSED, cootrt_real(1), s.matrix, x.view,
                        cootrt_real(0), cootrt_sliced(y[i].view, 0, s.columns - 1, s.columns, -1)));
        placed_download(&y[i]);
    }
    assert_memory_equal(y[0].bytes, y[1].bytes, (size_t)y[0].size);
    placed_destroy(&x);
    placed_destroy(&y[0]);
    placed_destroy(&y[1]);
    sample_destroy(&s);
}

/* The reference is row 1 of a sample, times aᵀ. */
static void check_gemvi(uint64_t *seed, cootrt_dtype dtype, int64_t m, int64_t n, int entries)
{
    sample x = sample_draw(seed, dtype, (recipe){2, n, 0, 2, entries, .jumbled = true});
    placed arrays[3], a = random_array(seed, &x, SHAPE(m, n)), y = random_array(seed, &x, SHAPE(m));
    sample_place(seed, &x, arrays);
    scaling how = random_scaling(seed, dtype, 0);
    if (entries % 2) {
        how.beta = cootrt_real(0);
        fill_with_nan(&y);
    }
    placed before = snapshot(&y), turned = a, row = y;
    OK(cootrt_gemvi(context, how.alpha, a.view, arrays[1].view, arrays[2].view, how.beta, y.view));

    sample one_row = x;
    one_row.rows = 1;
    one_row.offsets++;
    turned.view = cootrt_transposed(a.view);
    row.view = cootrt_broadcast(y.view, SHAPE(1, m));
    check_product(&one_row, how, &turned, &before, &row);
    free(before.bytes);
    for (int i = 0; i < 3; i++)
        placed_destroy(&arrays[i]);
    placed_destroy(&a);
    placed_destroy(&y);
    sample_destroy(&x);
}

static void a_dense_matrix_takes_a_sparse_vector_in_any_order(void **state)
{
    const int sizes[][3] = {{1, 9, 4}, {7, 30, 11},  {5, 9, 0},    {4, 0, 0},
                            {0, 5, 2}, {150, 40, 9}, {6, 50, 2500}};
    uint64_t seed = 10;
    for (int i = 0; i < COUNT_OF(sizes); i++)
        FOR_EACH (dtype)
            if (is_due(dtype, i))
                check_gemvi(&seed, dtype, sizes[i][0], sizes[i][1], sizes[i][2]);
}

/* Three levels of carries, a large transpose, and more columns than one slab of scratch holds. */
static void large_matrices_are_multiplied(void **state)
{
    NEEDS_LARGE();
    uint64_t seed = 11;
    sample s = sample_create(&seed, COOTRT_F32,
                             (recipe){300000, 1200000, 8, .every = 300000, .unusual = 1100000});
    check_op(&seed, &s, 0, VECTORS);
    check_op(&seed, &s, COOTRT_CSR_TRANSPOSED, 2);
    sample_destroy(&s);

    s = sample_create(&seed, COOTRT_C64, (recipe){7, 140000, .every = 1, .unusual = 100000});
    placed b = ordered_array(&seed, &s, s.columns, 70, true);
    placed c = random_array(&seed, &s, SHAPE(s.rows, 70));
    multiply_and_check(&s, random_scaling(&seed, s.dtype, COOTRT_CSR_CONJUGATED), &b, &c);
    placed_destroy(&b);
    placed_destroy(&c);
    sample_destroy(&s);
}

int test_sparse_products(void)
{
    const struct CMUnitTest sparse_products[] = {
        cmocka_unit_test(every_op_matches_plain_loops_to_rounding),
        cmocka_unit_test(rows_of_any_length_are_summed_whole),
        cmocka_unit_test(one_huge_row_is_summed_whole),
        cmocka_unit_test(any_number_of_columns_works_in_either_order),
        cmocka_unit_test(a_zero_scalar_keeps_nan_out),
        cmocka_unit_test(empty_matrices_only_scale_the_output),
        cmocka_unit_test(columns_beyond_32_bits_are_told_apart),
        cmocka_unit_test(the_portable_kernels_repeat_bit_for_bit),
        cmocka_unit_test(a_dense_matrix_takes_a_sparse_vector_in_any_order),
        cmocka_unit_test(large_matrices_are_multiplied)};
    return cmocka_run_group_tests(sparse_products, NULL, NULL);
}
