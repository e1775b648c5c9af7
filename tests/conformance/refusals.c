/* A wrong call gets a message that names the cause, and changes no output. */
#include "conformance/suite.h"

enum {
    COUNT = 10, /* lmax 3 */
    NLAT = 4,
    NLON = 8,
    UNTOUCHED = 7
};

static double q_values[4 * COUNT], grid_values[2 * NLAT * NLON];
static cootrt_array q, grid, q2, grid2; /* the last two are second components */
static cootrt_sht *plan;

static int set_up(void **state)
{
    for (int i = 0; i < COUNT_OF(q_values); i++)
        q_values[i] = UNTOUCHED;
    for (int i = 0; i < COUNT_OF(grid_values); i++)
        grid_values[i] = UNTOUCHED;
    q = cootrt_host_array(q_values, COOTRT_C128, SHAPE(COUNT));
    grid = cootrt_host_array(grid_values, COOTRT_F64, SHAPE(NLAT, NLON));
    q2 = cootrt_host_array(&q_values[COUNT + COUNT], COOTRT_C128, SHAPE(COUNT));
    grid2 =
        cootrt_host_array(&grid_values[COUNT_OF(grid_values) / 2], COOTRT_F64, SHAPE(NLAT, NLON));
    return cootrt_sht_create(&(cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc), .lmax = 3},
                             &plan);
}

static int check_untouched(void **state)
{
    cootrt_sht_destroy(plan);
    for (int i = 0; i < COUNT_OF(q_values); i++)
        assert_true(q_values[i] == UNTOUCHED);
    for (int i = 0; i < COUNT_OF(grid_values); i++)
        assert_true(grid_values[i] == UNTOUCHED);
    return 0;
}

#define BOTH_REFUSE(coefficients, values, status, words)                                           \
    REFUSED(cootrt_sht_synthesis(context, plan, coefficients, values, NULL), status, words);       \
    REFUSED(cootrt_sht_analysis(context, plan, values, coefficients, NULL), status, words)

static void wrong_shapes(void **state)
{
    BOTH_REFUSE(cootrt_sliced(q, 0, 0, COUNT - 1, 1), grid, COOTRT_ERROR_SHAPE,
                "coefficients has shape 9, but its last axis must be the plan's count, 10");
    BOTH_REFUSE(q, cootrt_transposed(grid), COOTRT_ERROR_SHAPE, "grid has shape 8x4");
    BOTH_REFUSE(q, cootrt_reshaped(grid, SHAPE(32)), COOTRT_ERROR_SHAPE, "nlat and nlon, 4x8");
    BOTH_REFUSE(cootrt_selected(q, 0, 0), grid, COOTRT_ERROR_SHAPE, "a scalar");
    BOTH_REFUSE(cootrt_host_array(q_values, COOTRT_C128, SHAPE(2, COUNT)), grid, COOTRT_ERROR_SHAPE,
                "the batch axes differ");
    REFUSED(cootrt_copy(context, cootrt_sliced(grid, 0, 0, 1, 1), q), COOTRT_ERROR_SHAPE,
            "cootrt_copy: from is 1x8 but to is 10");
}

static void wrong_dtypes(void **state)
{
    BOTH_REFUSE(q, cootrt_host_array(grid_values, COOTRT_F32, SHAPE(NLAT, NLON)),
                COOTRT_ERROR_ARGUMENT, "dtype c128 and grid f32");
    BOTH_REFUSE(cootrt_host_array(q_values, COOTRT_F64, SHAPE(COUNT)), grid, COOTRT_ERROR_ARGUMENT,
                "dtype f64 and grid f64");
    BOTH_REFUSE((cootrt_array){0}, grid, COOTRT_ERROR_ARGUMENT, "coefficients has no valid dtype");
    REFUSED(cootrt_copy(context, q, cootrt_host_array(grid_values, COOTRT_F64, SHAPE(COUNT))),
            COOTRT_ERROR_ARGUMENT, "no imaginary part");
}

static void wrong_arrays(void **state)
{
    BOTH_REFUSE(cootrt_none(), grid, COOTRT_ERROR_ARGUMENT, "coefficients is absent");
    BOTH_REFUSE(q, cootrt_sliced(grid, 0, 1, NLAT, 1), COOTRT_ERROR_ARGUMENT,
                "grid is a slice that leaves its axis");
    BOTH_REFUSE(cootrt_host_array(NULL, COOTRT_C128, SHAPE(COUNT)), grid, COOTRT_ERROR_ARGUMENT,
                "NULL data");
    BOTH_REFUSE(cootrt_host_array((char *)q_values + 1, COOTRT_C128, SHAPE(COUNT)), grid,
                COOTRT_ERROR_ARGUMENT, "not aligned");
    BOTH_REFUSE(cootrt_host_array(grid_values + 15, COOTRT_C64, SHAPE(COUNT)),
                cootrt_host_array(grid_values, COOTRT_F32, SHAPE(NLAT, NLON)),
                COOTRT_ERROR_ARGUMENT, "overlaps");
    REFUSED(cootrt_sht_synthesis(context, plan, q,
                                 cootrt_host_input(grid_values, COOTRT_F64, SHAPE(NLAT, NLON)),
                                 NULL),
            COOTRT_ERROR_ARGUMENT, "cootrt_sht_synthesis: grid is read-only");
    REFUSED(cootrt_sht_synthesis(context, plan, q,
                                 cootrt_broadcast(cootrt_selected(grid, 0, 0), SHAPE(NLAT, NLON)),
                                 NULL),
            COOTRT_ERROR_ARGUMENT, "overlap itself");
}

static void a_view_that_leaves_its_buffer(void **state)
{
    cootrt_array short_one;
    OK(cootrt_alloc(context, COOTRT_C64, SHAPE(COUNT - 1), &short_one));
    short_one.shape[0] = COUNT;
    BOTH_REFUSE(short_one, grid, COOTRT_ERROR_ARGUMENT, "leaves its buffer of 72");
    OK(cootrt_free(short_one));
}

#define OPTIONS(...) (&(cootrt_sht_options){.struct_size = sizeof(cootrt_sht_options), __VA_ARGS__})
#define REPLAN(...) replan((cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc), __VA_ARGS__})

/* The arrays take the new plan's shapes. */
static void adopt(cootrt_sht *other)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    cootrt_sht_destroy(plan);
    plan = other;
    OK(cootrt_sht_describe_grid(plan, &info));
    assert_true(cootrt_sht_count(plan) <= COUNT && 2 * info.points <= COUNT_OF(grid_values));
    q.shape[0] = q2.shape[0] = cootrt_sht_count(plan);
    grid = cootrt_host_array(grid.host, COOTRT_F64, info.grid_ndim, info.grid_shape);
    grid2 = cootrt_host_array(grid2.host, COOTRT_F64, info.grid_ndim, info.grid_shape);
}

static void replan(cootrt_sht_desc desc)
{
    cootrt_sht *other;
    OK(cootrt_sht_create(&desc, &other));
    adopt(other);
}

static void keep_two_rings(void)
{
    cootrt_sht *part;
    OK(cootrt_sht_cut(plan, 0, NULL, 2, (int32_t[]){0, 2}, &part));
    adopt(part);
}

static void check_too_coarse(const char *words)
{
    REFUSED(cootrt_sht_analysis(context, plan, grid, q, NULL), COOTRT_ERROR_SHAPE, words);
    REFUSED(cootrt_sht_spin_synthesis(context, plan, 2, q, q2, grid, grid2,
                                      OPTIONS(.flags = COOTRT_SHT_ADJOINT)),
            COOTRT_ERROR_SHAPE, words);
}

static void analysis_on_too_coarse_a_grid(void **state)
{
    REPLAN(.lmax = 3, .nlon = 6);
    check_too_coarse("a 4x6 Gauss grid cannot resolve lmax 3, which needs nlat >= 4 and nlon >= 7");
    REPLAN(.lmax = 3, .grid = COOTRT_GRID_FEJER, .nlat = 3);
    check_too_coarse("3x8 Fejér grid cannot resolve lmax 3, which needs nlat >= 4 and nlon >= 7");
    REPLAN(.lmax = 3, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 4);
    check_too_coarse("needs nlat >= 5 and");
    REPLAN(.lmax = 3, .orders = 2, .grid = COOTRT_GRID_DRISCOLL_HEALY, .nlat = 7);
    check_too_coarse("needs nlat >= 8 and nlon >= 3");
    REPLAN(.lmax = 3, .grid = COOTRT_GRID_FEJER, .nlat = 4,
           .ring_lengths = (int32_t[]){7, 8, 8, 7});
    check_too_coarse("needs nlat >= 7 and");
    REPLAN(.lmax = 3, .nlat = 4, .ring_lengths = (int32_t[]){7, 4, 4, 7});
    check_too_coarse("ring_lengths[1] is 4, which cannot resolve lmax 3: that ring needs 5 points");
    REPLAN(.lmax = 3, .grid = COOTRT_GRID_HEALPIX, .nside = 1);
    check_too_coarse("a HEALPix grid of nside 1 cannot resolve lmax 3, which needs nside >= 2");
}

static void analysis_on_an_octahedral_grid_with_too_few_points(void **state)
{
    cootrt_sht_desc desc = {
        .struct_size = sizeof desc, .lmax = 255, .grid = COOTRT_GRID_OCTAHEDRAL, .nlat = 256};
    cootrt_sht_destroy(plan);
    OK(cootrt_sht_create(&desc, &plan));
    cootrt_array coefficients;
    OK(cootrt_alloc(context, COOTRT_C64, SHAPE(cootrt_sht_count(plan)), &coefficients));
    cootrt_array zeros =
        cootrt_broadcast(cootrt_host_input(&(float){0}, COOTRT_F32, 0, NULL), SHAPE(256L * 274));
    REFUSED(cootrt_sht_analysis(context, plan, zeros, coefficients, NULL), COOTRT_ERROR_SHAPE,
            "an octahedral grid of 256 rings cannot resolve lmax 255, which needs nlat >= 346");
    OK(cootrt_free(coefficients));
}

static void analysis_that_interpolates_on_some_of_the_rings(void **state)
{
    REPLAN(.lmax = 3, .grid = COOTRT_GRID_FEJER, .nlat = 4);
    keep_two_rings();
    check_too_coarse("its Legendre stage needs all 4, but the plan is cut to 2");
    REPLAN(.lmax = 1, .grid = COOTRT_GRID_CLENSHAW_CURTIS);
    keep_two_rings();
    REFUSED(cootrt_sht_vector_analysis(context, plan, grid, grid2, q, q2,
                                       OPTIONS(.flags = COOTRT_SHT_ROBERT_FORM)),
            COOTRT_ERROR_SHAPE, "needs all 3");
}

#define VECTORS_REFUSE(s, t, v_theta, v_phi, status, words)                                        \
    REFUSED(cootrt_sht_vector_synthesis(context, plan, s, t, v_theta, v_phi, NULL), status,        \
            words);                                                                                \
    REFUSED(cootrt_sht_vector_analysis(context, plan, v_theta, v_phi, s, t, NULL), status, words)

static void wrong_components(void **state)
{
    const cootrt_array none = cootrt_none();
    VECTORS_REFUSE(none, none, grid, grid2, COOTRT_ERROR_ARGUMENT, "s and t are both absent");
    VECTORS_REFUSE(q, q2, none, grid2, COOTRT_ERROR_ARGUMENT, "v_theta is absent");
    VECTORS_REFUSE(q, none, grid, none, COOTRT_ERROR_ARGUMENT, "v_phi is absent");
    VECTORS_REFUSE(q, cootrt_sliced(q2, 0, 1, COUNT, 1), grid, grid2, COOTRT_ERROR_ARGUMENT,
                   "t is a slice that leaves its axis");
    VECTORS_REFUSE(none, cootrt_sliced(q2, 0, 0, 9, 1), grid, grid2, COOTRT_ERROR_SHAPE,
                   "t has shape 9");
    VECTORS_REFUSE(q, q2, grid, cootrt_transposed(grid2), COOTRT_ERROR_SHAPE,
                   "v_phi has shape 8x4");
    VECTORS_REFUSE(q, cootrt_reshaped(q2, SHAPE(1, COUNT)), grid, grid2, COOTRT_ERROR_SHAPE,
                   "t has shape 1x10 and v_theta 4x8: the batch axes differ");
    VECTORS_REFUSE(q, q2, grid, cootrt_host_array(grid2.host, COOTRT_F32, SHAPE(NLAT, NLON)),
                   COOTRT_ERROR_ARGUMENT, "v_phi has dtype f32 and v_theta f64");
    REFUSED(cootrt_sht_spin_synthesis(context, plan, 0, q, q2, grid, grid2, NULL),
            COOTRT_ERROR_ARGUMENT, "spin is 0, but must be from 1 to 128");
    REFUSED(cootrt_sht_spin_analysis(context, plan, 129, grid, grid2, q, q2, NULL),
            COOTRT_ERROR_ARGUMENT, "cootrt_sht_spin_analysis: spin is 129");
}

static void outputs_that_overlap(void **state)
{
    NEEDS_F64();
    REFUSED(cootrt_sht_vector_synthesis(context, plan, q, q, grid, grid, NULL),
            COOTRT_ERROR_ARGUMENT, "overlaps");
    REFUSED(cootrt_sht_spin_analysis(context, plan, 2, grid, grid, q, q, NULL),
            COOTRT_ERROR_ARGUMENT, "overlaps");
    const cootrt_array inside = cootrt_host_array(grid_values, COOTRT_F64, 0, NULL);
    REFUSED(cootrt_sht_analysis(context, plan, grid, q, OPTIONS(.residual = &inside)),
            COOTRT_ERROR_ARGUMENT, "overlaps");
}

#define ANALYSIS_REFUSES(status, words, ...)                                                       \
    REFUSED(cootrt_sht_analysis(context, plan, grid, q, OPTIONS(__VA_ARGS__)), status, words)

static void wrong_options(void **state)
{
    const cootrt_status wrong = COOTRT_ERROR_ARGUMENT;
    ANALYSIS_REFUSES(wrong, "options->degrees is 5, but the plan has 4", .degrees = 5);
    ANALYSIS_REFUSES(wrong, "options->degrees is -1", .degrees = -1);
    ANALYSIS_REFUSES(wrong, "options->iterations is -1", .iterations = -1);
    ANALYSIS_REFUSES(wrong, "options->reserved", .reserved = 1);
    ANALYSIS_REFUSES(wrong, "bits that are not a call's: 0x4", .flags = COOTRT_SHT_SOUTH_FIRST);
    ANALYSIS_REFUSES(wrong, "the Robert form is for vector", .flags = COOTRT_SHT_ROBERT_FORM);
    ANALYSIS_REFUSES(wrong, "has both",
                     .flags = COOTRT_SHT_LEGENDRE_ONLY | COOTRT_SHT_FOURIER_ONLY);
    REFUSED(cootrt_sht_analysis(context, plan, grid, q, &(cootrt_sht_options){0}), wrong,
            "options->struct_size is 0");
}

static void iterations_and_residuals_where_they_mean_nothing(void **state)
{
    const cootrt_status wrong = COOTRT_ERROR_ARGUMENT;
    const cootrt_array one = cootrt_host_array(grid2.host, COOTRT_F64, 0, NULL);
    const cootrt_array two = cootrt_host_array(grid2.host, COOTRT_F64, SHAPE(2));
    const cootrt_array narrow = cootrt_host_array(grid2.host, COOTRT_F32, 0, NULL);
    ANALYSIS_REFUSES(COOTRT_ERROR_SHAPE, "options->residual has shape 2 and grid 4x8",
                     .residual = &two);
    ANALYSIS_REFUSES(wrong, "options->residual has dtype f32 and grid f64", .residual = &narrow);
    ANALYSIS_REFUSES(wrong, "only analysis has a residual", .residual = &one,
                     .flags = COOTRT_SHT_ADJOINT);
    ANALYSIS_REFUSES(wrong, "need both stages", .iterations = 1, .flags = COOTRT_SHT_FOURIER_ONLY);
    REFUSED(cootrt_sht_synthesis(context, plan, q, grid, OPTIONS(.iterations = 1)), wrong,
            "only analysis and its adjoint take iterations");
    keep_two_rings();
    ANALYSIS_REFUSES(wrong, "a plan that is not cut", .residual = &one);
}

static void arrays_that_suit_another_stage_or_plan(void **state)
{
    ANALYSIS_REFUSES(COOTRT_ERROR_ARGUMENT, "must be c128 and c128, or c64 and c64",
                     .flags = COOTRT_SHT_LEGENDRE_ONLY);
    ANALYSIS_REFUSES(COOTRT_ERROR_SHAPE, "must be the plan's orders and rings, 4x4",
                     .flags = COOTRT_SHT_FOURIER_ONLY);
    REPLAN(.lmax = 2, .flags = COOTRT_SHT_COMPLEX);
    BOTH_REFUSE(q, grid, COOTRT_ERROR_ARGUMENT, "grid f64, but they must be c128 and c128");
    ANALYSIS_REFUSES(COOTRT_ERROR_UNSUPPORTED, "a complex plan has no separate stages",
                     .flags = COOTRT_SHT_FOURIER_ONLY);
    REPLAN(.lmax = 2, .grid = COOTRT_GRID_HEALPIX, .nside = 1);
    BOTH_REFUSE(
        q, cootrt_reshaped(grid, SHAPE(3, 4)), COOTRT_ERROR_SHAPE,
        "grid has shape 3x4, but its last axis must be the points of all the plan's rings, 12");
}

static void wrong_coordinates(void **state)
{
    const cootrt_array none = cootrt_none();
    REFUSED(cootrt_sht_coordinates(context, plan, grid, q, none), COOTRT_ERROR_ARGUMENT,
            "longitudes is c128, but must be f32 or f64");
    REFUSED(cootrt_sht_coordinates(context, plan, grid, none, cootrt_transposed(grid2)),
            COOTRT_ERROR_SHAPE, "weights has shape 8x4");
    REFUSED(cootrt_sht_coordinates(context, plan, cootrt_reshaped(grid, SHAPE(1, NLAT, NLON)), none,
                                   none),
            COOTRT_ERROR_SHAPE, "colatitudes has shape 1x4x8, but must be one grid");
    REFUSED(cootrt_sht_coordinates(context, NULL, grid, none, none), COOTRT_ERROR_ARGUMENT,
            "plan is NULL");
}

static void wrong_preparations(void **state)
{
    const cootrt_status wrong = COOTRT_ERROR_ARGUMENT;
    int64_t bytes = -1;
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_C64, 0, 1, NULL), wrong, "precision is c64");
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F32, -1, 1, NULL), wrong, "spin is -1");
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F32, 0, 0, NULL), wrong, "fields is 0");
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F32, 0, 1, OPTIONS(.degrees = 9)), wrong,
            "cootrt_sht_prepare: options->degrees is 9");
    REFUSED(cootrt_sht_prepare(NULL, plan, COOTRT_F32, 0, 1, NULL), wrong, "context is NULL");
    REFUSED(cootrt_sht_memory(context, plan, NULL), wrong, "bytes is NULL");
    OK(cootrt_sht_memory(context, plan, &bytes));
    assert_int_equal(bytes, 0);
}

static void missing_objects_and_options_of_a_later_release(void **state)
{
    struct {
        cootrt_sht_options known;
        int64_t later;
    } options = {{.struct_size = sizeof options}, 1};
    REFUSED(cootrt_sht_synthesis(NULL, plan, q, grid, NULL), COOTRT_ERROR_ARGUMENT,
            "context is NULL");
    REFUSED(cootrt_sht_analysis(context, NULL, grid, q, NULL), COOTRT_ERROR_ARGUMENT,
            "plan is NULL");
    REFUSED(cootrt_sht_synthesis(context, plan, q, grid, &options.known), COOTRT_ERROR_UNSUPPORTED,
            "options sets a field");
}

static void f64_on_a_device_without_it(void **state)
{
    SKIP_UNLESS(!has_f64(), "has f64");
    cootrt_array a;
    BOTH_REFUSE(q, grid, COOTRT_ERROR_UNSUPPORTED, "has no f64");
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F64, 0, 1, NULL), COOTRT_ERROR_UNSUPPORTED,
            "has no f64");
    REFUSED(cootrt_alloc(context, COOTRT_C128, SHAPE(1), &a), COOTRT_ERROR_UNSUPPORTED,
            "has no f64: use c64");
    REFUSED(cootrt_elementwise(context, "grid = 0", ARGUMENTS(ARRAY(grid))),
            COOTRT_ERROR_UNSUPPORTED, "grid is f64, but");
}

static void a_call_that_only_checks(void **state)
{
    NEEDS_F64();
    const cootrt_sht_options only = {.struct_size = sizeof only, .flags = COOTRT_SHT_CHECK_ONLY};
    OK(cootrt_sht_synthesis(context, plan, q, grid, &only));
    OK(cootrt_sht_vector_analysis(context, plan, grid, grid2, q, q2, &only));
    REFUSED(cootrt_sht_vector_analysis(context, plan, grid, grid2, q, q, &only),
            COOTRT_ERROR_ARGUMENT, "overlap");
}

#define REFUSAL(test) cmocka_unit_test_setup_teardown(test, set_up, check_untouched)

int test_refusals(void)
{
    const struct CMUnitTest refusals[] = {
        REFUSAL(wrong_shapes),
        REFUSAL(wrong_dtypes),
        REFUSAL(wrong_arrays),
        REFUSAL(a_view_that_leaves_its_buffer),
        REFUSAL(analysis_on_too_coarse_a_grid),
        REFUSAL(analysis_on_an_octahedral_grid_with_too_few_points),
        REFUSAL(analysis_that_interpolates_on_some_of_the_rings),
        REFUSAL(wrong_components),
        REFUSAL(outputs_that_overlap),
        REFUSAL(wrong_options),
        REFUSAL(a_call_that_only_checks),
        REFUSAL(iterations_and_residuals_where_they_mean_nothing),
        REFUSAL(arrays_that_suit_another_stage_or_plan),
        REFUSAL(wrong_coordinates),
        REFUSAL(wrong_preparations),
        REFUSAL(f64_on_a_device_without_it),
        REFUSAL(missing_objects_and_options_of_a_later_release),
    };
    int failures = cmocka_run_group_tests(refusals, NULL, NULL);
    return failures + test_excess();
}
