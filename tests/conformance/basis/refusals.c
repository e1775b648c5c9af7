/* Descriptors and calls that are refused, with the reason. */
#include "conformance/basis/grid.h"

#include <math.h>

static const double line[] = {0, -1, 1}, nested[] = {0, -1, 0, 1};
static const int32_t nested_sizes[] = {1, 3}, square[] = {2};

static const cootrt_basis_desc local = {sizeof local, COOTRT_BASIS_LOCAL, 1, "localp", 3,
                                        line,         .dimensions = 1};
static const cootrt_basis_desc sequence = {
    sizeof sequence, COOTRT_BASIS_SEQUENCE, 0, NULL, 3, line, .dimensions = 1,
    .levels = 3,     .nodes = line};
static const cootrt_basis_desc global = {sizeof global,
                                         COOTRT_BASIS_GLOBAL,
                                         0,
                                         "Clenshaw-Curtis",
                                         3,
                                         line,
                                         .dimensions = 1,
                                         .levels = 2,
                                         .nodes = nested,
                                         .level_sizes = nested_sizes,
                                         .monomials = 1,
                                         .degrees = square};

/* The changes are statements about `d`. */
#define REFUSED_WITH(model, changes, status, words)                                                \
    do {                                                                                           \
        cootrt_basis_desc d = model;                                                               \
        cootrt_basis *basis = NULL;                                                                \
        changes;                                                                                   \
        REFUSED(cootrt_basis_create(&d, &basis), COOTRT_ERROR_##status, words);                    \
        assert_null(basis);                                                                        \
    } while (0)
#define REALS(...) ((const double[]){__VA_ARGS__})
#define SIZES(...) ((const int32_t[]){__VA_ARGS__})

static void unsupported_rules_and_orders_are_named(void **state)
{
    REFUSED_WITH(global, d.rule = "gauss-hermite", UNSUPPORTED,
                 "\"gauss-hermite\" is not supported");
    REFUSED_WITH(global, d.rule = "gauss-laguerre-odd", UNSUPPORTED, "its domain is no box");
    REFUSED_WITH(global, d.rule = "clenshaw", ARGUMENT,
                 "\"clenshaw\", which is no rule of a global");
    REFUSED_WITH(global, d.rule = "leja rleja", ARGUMENT, "no rule of a global");
    REFUSED_WITH(global, d.rule = "", ARGUMENT, "no rule of a global");
    REFUSED_WITH(global, d.rule = NULL, ARGUMENT, "desc->rule is NULL");
    REFUSED_WITH(local, d.rule = "leja", ARGUMENT, "no rule of a local polynomial grid");
    REFUSED_WITH(sequence, d.rule = "fejer2", ARGUMENT, "no rule of a sequence grid");
    REFUSED_WITH(local, d.order = 3, UNSUPPORTED, "order 3");
    REFUSED_WITH(local, d.order = -1, UNSUPPORTED, "order -1");
    REFUSED_WITH(local, d.family = COOTRT_BASIS_WAVELET; d.rule = NULL;
                 d.order = 3, UNSUPPORTED, "wavelets of order 3");
    REFUSED_WITH(local, d.family = 5, ARGUMENT, "desc->family is 5");
}

static void sizes_and_boxes_are_checked(void **state)
{
    REFUSED_WITH(local, d.struct_size = 8, ARGUMENT, "struct_size");
    REFUSED_WITH(local, d.dimensions = 0, ARGUMENT, "desc->dimensions is 0");
    REFUSED_WITH(local, d.dimensions = 65, UNSUPPORTED, "from 1 to 64");
    REFUSED_WITH(local, d.count = 0, ARGUMENT, "desc->count is 0");
    REFUSED_WITH(local, d.count = INT64_C(1) << 40, UNSUPPORTED, "desc->count");
    REFUSED_WITH(local, d.points = NULL, ARGUMENT, "desc->points is NULL");
    REFUSED_WITH(local, d.lower = line, ARGUMENT, "only one of lower and upper");
    REFUSED_WITH(local, d.lower = line; d.upper = line + 1, ARGUMENT, "from 0 to -1");
    REFUSED_WITH(local, d.lower = line; d.upper = REALS(INFINITY), ARGUMENT, "must be finite");
    REFUSED(cootrt_basis_create(&local, NULL), COOTRT_ERROR_ARGUMENT, "basis is NULL");
    REFUSED(cootrt_basis_create(NULL, &(cootrt_basis *){NULL}), COOTRT_ERROR_ARGUMENT,
            "desc is NULL");
}

static void points_must_be_distinct_nodes_of_the_rule(void **state)
{
    REFUSED_WITH(local, d.points = REALS(0, 0.3, 1), ARGUMENT, "coordinate 0 of point 1 is 0.2999");
    REFUSED_WITH(local, d.points = REALS(0, 2, 1), ARGUMENT, "no node");
    REFUSED_WITH(local, d.points = REALS(0, 1, NAN), ARGUMENT, "point 2 is nan");
    REFUSED_WITH(local, d.points = REALS(1, 0, 1), ARGUMENT, "points 0 and 2 are the same");
    REFUSED_WITH(local, d.rule = "localp-zero", ARGUMENT, "point 1 is -1");
    REFUSED_WITH(local, d.order = 0, ARGUMENT, "point 1 is -1");
    REFUSED_WITH(sequence, d.levels = 2, ARGUMENT, "point 2 is 1");
    REFUSED_WITH(global, d.points = REALS(0, 0, 1), ARGUMENT, "points 0 and 1 are the same");
    REFUSED_WITH(global, d.points = REALS(0, -0.9, 1), ARGUMENT, "conformal");

    const cootrt_basis_desc fourier = {sizeof fourier, COOTRT_BASIS_FOURIER, .count = 2,
                                       .dimensions = 1};
    REFUSED_WITH(fourier, d.points = REALS(0, 1), ARGUMENT, "point 1 is 1");
    REFUSED_WITH(fourier, d.points = REALS(0, 1.0 / 14348907), ARGUMENT, "only 2 points");
}

static void levels_must_fit_the_family_and_the_points(void **state)
{
    REFUSED_WITH(local, d.nodes = line, ARGUMENT, "takes no desc->nodes");
    REFUSED_WITH(sequence, d.nodes = NULL, ARGUMENT, "needs desc->nodes");
    REFUSED_WITH(sequence, d.level_sizes = nested_sizes, ARGUMENT, "takes no desc->level_sizes");
    REFUSED_WITH(sequence, d.levels = 0, ARGUMENT, "desc->levels is 0");
    REFUSED_WITH(sequence, d.nodes = REALS(0, 2, 1), ARGUMENT, "desc->nodes[1] is 2");
    REFUSED_WITH(sequence, d.nodes = nested; d.levels = 4, ARGUMENT, "given twice");
    REFUSED_WITH(global, d.level_sizes = NULL, ARGUMENT, "needs desc->level_sizes");
    REFUSED_WITH(global, d.level_sizes = SIZES(2, 2), ARGUMENT, "desc->level_sizes[1] is 2");
    REFUSED_WITH(global, d.level_sizes = SIZES(1, INT32_MAX), UNSUPPORTED, "the sum of");
    REFUSED_WITH(global, d.count = 2, ARGUMENT, "lacks the point at (1)");
    REFUSED_WITH(global, d.count = 1; d.points = line + 1, ARGUMENT, "too few");
    REFUSED_WITH(global, d.degrees = NULL, ARGUMENT, "needs desc->degrees");
    REFUSED_WITH(global, d.monomials = 0, ARGUMENT, "desc->monomials is 0");
    REFUSED_WITH(global, d.degrees = SIZES(3), ARGUMENT, "degree 3, which none of the 2 levels");
    REFUSED_WITH(global, d.degrees = SIZES(-1), ARGUMENT, "degree -1");
    REFUSED_WITH(global, d.degrees = SIZES(0), ARGUMENT, "point 1 is on none");
    REFUSED_WITH(global, d.nodes = REALS(0, -1, 1, 1), ARGUMENT, "given twice");
    REFUSED_WITH(global, d.rule = "clenshaw-curtis-zero";
                 d.degrees = SIZES(4), ARGUMENT, "the rule vanishes there");
}

static float untouched[64];

static cootrt_array in(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    static const double zeros[64];
    return cootrt_host_input(zeros, dtype, ndim, shape);
}

static cootrt_array out(int first, cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    return cootrt_host_array(untouched + first, dtype, ndim, shape);
}

#define F32(...) COOTRT_F32, SHAPE(__VA_ARGS__)
#define REFUSED_CALL(name, status, words, ...)                                                     \
    REFUSED(cootrt_basis_##name(context, __VA_ARGS__), COOTRT_ERROR_##status, words)

static void refuse_values(cootrt_basis *hats, cootrt_basis *waves, cootrt_array x)
{
    cootrt_array c = in(F32(3, 4)), y = out(0, F32(2, 4));
    REFUSED_CALL(evaluate, ARGUMENT, "cootrt_basis_evaluate: basis is NULL", NULL, x, c, y, NULL);
    REFUSED_CALL(evaluate, ARGUMENT, "queries is i32", hats, in(COOTRT_I32, SHAPE(2, 1)), c, y,
                 NULL);
    REFUSED_CALL(evaluate, SHAPE, "the 1 dimensions", hats, in(F32(2)), c, y, NULL);
    REFUSED_CALL(evaluate, SHAPE, "3 points by the outputs", hats, x, in(F32(4, 3)), y, NULL);
    REFUSED_CALL(evaluate, SHAPE, "3 points by the outputs", hats, x, in(COOTRT_F32, 0, NULL), y,
                 NULL);
    REFUSED_CALL(evaluate, ARGUMENT, "coefficients is c64", hats, x, in(COOTRT_C64, SHAPE(3, 4)), y,
                 NULL);
    REFUSED_CALL(evaluate, SHAPE, "complex, or 2 parts", waves, x, c, y, NULL);
    REFUSED_CALL(evaluate, SHAPE, "the 4 outputs", hats, x, c, out(0, F32(2, 3)), NULL);
    REFUSED_CALL(evaluate, SHAPE, "batch axes differ", hats, x, c, out(0, F32(3, 4)), NULL);
    REFUSED_CALL(evaluate, ARGUMENT, "overlap", hats, out(7, F32(2, 1)), c, y, NULL);

    cootrt_basis_options options = {sizeof options, 3, 0};
    REFUSED_CALL(evaluate, ARGUMENT, "options->algorithm is 3", hats, x, c, y, &options);
    options.algorithm = COOTRT_BASIS_SPARSE;
    REFUSED_CALL(evaluate, UNSUPPORTED, "Fourier grid is not sparse", waves, x, in(F32(2, 3, 4)), y,
                 &options);
}

static void refuse_matrices(cootrt_basis *hats, cootrt_basis *waves, cootrt_array x)
{
    cootrt_array b = out(0, F32(2, 3)), none = cootrt_none();
    REFUSED_CALL(matrix, SHAPE, "the 3 points", hats, x, out(0, F32(2, 4)), none);
    REFUSED_CALL(matrix, ARGUMENT, "matrix is c64", hats, x, out(0, COOTRT_C64, SHAPE(2, 3)), none);
    REFUSED_CALL(matrix, ARGUMENT, "imaginary is given", hats, x, b, out(8, F32(2, 3)));
    REFUSED_CALL(matrix, ARGUMENT, "imaginary is absent", waves, x, b, none);
    REFUSED_CALL(matrix, SHAPE, "imaginary has shape 3", waves, x, b, out(8, F32(3)));
    REFUSED_CALL(canonical, SHAPE, "canonical has shape 2x3", hats, x, b);

    cootrt_csr *a = NULL;
    REFUSED_CALL(csr, UNSUPPORTED, "not sparse", waves, x, &a);
    REFUSED_CALL(csr, ARGUMENT, "matrix is NULL", hats, x, NULL);
    assert_null(a);
    OK(cootrt_basis_csr(context, hats, x, &a));
    cootrt_array offsets = out(0, COOTRT_I32, SHAPE(3)), indices = out(8, COOTRT_I32, SHAPE(2));
    REFUSED(cootrt_csr_export(context, a, indices, offsets, out(16, F32(3))), COOTRT_ERROR_SHAPE,
            "offsets is 2 long, but a needs 3");
    REFUSED(cootrt_csr_export(context, a, offsets, out(8, COOTRT_I32, SHAPE(1)), out(16, F32(1))),
            COOTRT_ERROR_SHAPE, "indices is 1 long, but a needs 2");
    REFUSED(cootrt_csr_export(context, a, offsets, indices, out(16, COOTRT_C64, SHAPE(2))),
            COOTRT_ERROR_ARGUMENT, "a is f32 but values is c64");
    cootrt_csr_destroy(a);
}

static void a_refused_call_changes_no_output(void **state)
{
    grid *waves = grid_create((recipe){COOTRT_BASIS_FOURIER, .dimensions = 1, .depth = 1});
    cootrt_basis *hats;
    OK(cootrt_basis_create(&local, &hats));
    for (int i = 0; i < COUNT_OF(untouched); i++)
        untouched[i] = 7;
    refuse_values(hats, waves->basis, in(F32(2, 1)));
    refuse_matrices(hats, waves->basis, in(F32(2, 1)));
    for (int i = 0; i < COUNT_OF(untouched); i++)
        assert_true(untouched[i] == 7);
    cootrt_basis_destroy(hats);
    grid_destroy(waves);
}

int test_basis_refusals(void)
{
    const struct CMUnitTest basis_refusals[] = {
        cmocka_unit_test(unsupported_rules_and_orders_are_named),
        cmocka_unit_test(sizes_and_boxes_are_checked),
        cmocka_unit_test(points_must_be_distinct_nodes_of_the_rule),
        cmocka_unit_test(levels_must_fit_the_family_and_the_points),
        cmocka_unit_test(a_refused_call_changes_no_output)};
    return cmocka_run_group_tests(basis_refusals, NULL, NULL);
}
