/* Arguments past each limit, up to the ends of their types. The arrays are views of a few bytes, so
 * a call that began its work would crash, and the process must not grow. */
#define _DEFAULT_SOURCE
#include "conformance/sources.h"

#include <math.h>
#include <sys/resource.h>

#define ONE cootrt_real(1)
#define WRONG COOTRT_ERROR_ARGUMENT

static const int extremes[] = {INT32_MIN, -1, INT32_MAX};
static const int64_t wide_extremes[] = {INT64_MIN, -1, INT64_C(1) << 58, INT64_MAX};

static double few[8];

/* In KiB, and in bytes of the device. */
static long host_peak;
static int64_t device_peak;

static void measure(long *host, int64_t *on_device)
{
    struct rusage usage;
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    OK(cootrt_pool_describe(context, &pool));
    *host = usage.ru_maxrss;
    *on_device = pool.peak_used_bytes;
}

static int note_peaks(void **state)
{
    measure(&host_peak, &device_peak);
    return 0;
}

/* The margin on the host is for a device's compiler. */
static int check_peaks(void **state)
{
    long host;
    int64_t on_device;
    measure(&host, &on_device);
    AT_MOST((double)(host - host_peak), 256 << 10);
    AT_MOST((double)(on_device - device_peak), 1 << 20);
    return 0;
}

static cootrt_array output(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    return cootrt_host_array(few, dtype, ndim, shape);
}

static cootrt_array zeros(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    static const double zero[2];
    return cootrt_broadcast(cootrt_host_input(zero, dtype, 0, NULL), ndim, shape);
}

static void axes_and_sizes_of_arrays(void **state)
{
    const int64_t ones[] = {1, 1, 1, 1, 1, 1, 1, 1, 1}, most = (INT64_C(1) << 58) - 1;
    cootrt_array a;
    OK(cootrt_fill(context, ONE, output(COOTRT_F32, COOTRT_MAX_AXES, ones)));
    REFUSED(cootrt_fill(context, ONE, output(COOTRT_F32, COOTRT_MAX_AXES + 1, ones)), WRONG,
            "0 to 8 axes");
    for (int i = 0; i < COUNT_OF(extremes); i++)
        REFUSED(cootrt_alloc(context, COOTRT_U8, extremes[i], ones, &a), WRONG, "0 to 8 axes");
    for (const int64_t *n = wide_extremes; n < wide_extremes + COUNT_OF(wide_extremes); n++) {
        const char *words = *n < 0 ? "negative length" : "too large";
        REFUSED(cootrt_alloc(context, COOTRT_U8, 1, n, &a), WRONG, words);
        REFUSED(cootrt_alloc_pinned(context, COOTRT_U8, SHAPE(0, *n), &a), WRONG, words);
        REFUSED(cootrt_sum(context, zeros(COOTRT_U8, 1, n), 0, output(COOTRT_I64, 0, NULL)), WRONG,
                words);
        if (*n != -1)
            REFUSED(cootrt_fill(context, ONE, cootrt_host_strided(few, COOTRT_F32, SHAPE(2), n)),
                    WRONG, "too large");
    }
    REFUSED(cootrt_alloc(context, COOTRT_U8, SHAPE(INT64_C(1) << 32, INT64_C(1) << 32), &a), WRONG,
            "too large");
    REFUSED(cootrt_alloc(context, COOTRT_U8, 1, &most, &a), COOTRT_ERROR_MEMORY, "requested");
}

static void axes_of_reductions_and_ranges_of_random_numbers(void **state)
{
    float result = 0;
    const cootrt_array x = zeros(COOTRT_F32, SHAPE(4));
    const cootrt_array out = cootrt_host_array(&result, COOTRT_F32, 0, NULL);
    const cootrt_array pair = output(COOTRT_I64, SHAPE(2));
    REFUSED(cootrt_sum(context, x, INT32_MAX, out), WRONG, "axis is 2147483647");
    REFUSED(cootrt_max(context, x, INT32_MIN + 1, out), WRONG, "axis is -2147483647");
    REFUSED(cootrt_variance(context, x, 0, INT64_MIN, out), WRONG, "must not be negative");
    OK(cootrt_variance(context, x, 0, INT64_MAX, out));
    assert_true(isnan(result));

    const cootrt_random_source last_two = {.offset = UINT64_MAX - 1}, last = {.offset = UINT64_MAX};
    OK(cootrt_random_integers(context, last_two, INT64_MIN, INT64_MAX, pair));
    REFUSED(cootrt_random_integers(context, last, 0, 1, pair), WRONG, "the end of the stream");
    REFUSED(cootrt_random_integers(context, last_two, INT64_MIN, INT64_MIN, pair), WRONG,
            "not below high");
}

static void sizes_and_indices_of_sparse_matrices(void **state)
{
    const cootrt_array offsets = cootrt_host_input((int64_t[]){0, 1}, COOTRT_I64, SHAPE(2));
    const cootrt_array first = zeros(COOTRT_I64, SHAPE(1)), value = zeros(COOTRT_F32, SHAPE(1));
    const int64_t many = INT64_C(1) << 54;
    cootrt_csr *a = NULL;
    for (const int64_t *n = wide_extremes; n < wide_extremes + COUNT_OF(wide_extremes); n++) {
        const cootrt_array index = cootrt_host_input(n, COOTRT_I64, SHAPE(1));
        const cootrt_array ends = cootrt_host_input((int64_t[]){0, *n, 1}, COOTRT_I64, SHAPE(3));
        REFUSED(cootrt_csr_create(context, *n, 1, offsets, first, value, &a),
                *n < 0 ? WRONG : COOTRT_ERROR_SHAPE, *n < 0 ? "negative" : "one more than rows");
        for (int wide = 0; wide < 2; wide++) {
            const int64_t columns = wide ? many : 1;
            REFUSED(cootrt_csr_create(context, 1, columns, offsets, index, value, &a), WRONG,
                    "row 0 has column");
            REFUSED(cootrt_csr_create(context, 2, columns, ends, first, value, &a), WRONG, "row 0");
        }
    }
    REFUSED(
        cootrt_csr_create(context, many, 1, zeros(COOTRT_I32, SHAPE(many + 1)), first, value, &a),
        COOTRT_ERROR_MEMORY, "requested");
    assert_null(a);

    OK(cootrt_csr_create(context, 1, INT64_MAX, offsets, first, value, &a));
    REFUSED(cootrt_csrmv(context, COOTRT_CSR_TRANSPOSED, ONE, a, value, ONE,
                         output(COOTRT_F32, SHAPE(1))),
            COOTRT_ERROR_SHAPE, "9223372036854775807x1");
    cootrt_csr_destroy(a);
}

static void a_matrix_that_no_memory_could_factor(void **state)
{
    const int64_t rows = INT64_C(1) << 54;
    cootrt_array one;
    OK(cootrt_alloc(context, COOTRT_F32, SHAPE(1), &one));
    REFUSED(cootrt_least_squares(context, 0, cootrt_broadcast(one, SHAPE(rows, 2)),
                                 cootrt_broadcast(one, SHAPE(rows)), output(COOTRT_F32, SHAPE(2))),
            COOTRT_ERROR_MEMORY, "requested");
    OK(cootrt_free(one));
}

static void spins_degrees_and_batches_of_transforms(void **state)
{
    const cootrt_array q = zeros(COOTRT_C64, SHAPE(1)), grid = output(COOTRT_F32, SHAPE(1, 2));
    const cootrt_array at = zeros(COOTRT_F32, SHAPE(2)), none = cootrt_none();
    const cootrt_sht_desc desc = {.struct_size = sizeof desc};
    cootrt_sht *plan;
    OK(cootrt_sht_create(&desc, &plan));
    for (const int *n = extremes; n < extremes + COUNT_OF(extremes); n++) {
        const cootrt_sht_options options = {sizeof options, .degrees = *n};
        const cootrt_sht_points_options of_points = {sizeof of_points, .degrees = *n};
        REFUSED(cootrt_sht_spin_synthesis(context, plan, *n, q, q, grid, grid, NULL), WRONG,
                "must be from 1 to 128");
        REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F32, *n, 1, NULL), WRONG,
                "must be from 0 to 128");
        REFUSED(cootrt_sht_synthesis(context, plan, q, grid, &options), WRONG, "the plan has 1");
        REFUSED(cootrt_sht_evaluate(context, plan, q, at, at, none, output(COOTRT_F32, SHAPE(2)),
                                    none, none, none, &of_points),
                WRONG, "the plan has 1");
    }
    REFUSED(cootrt_sht_prepare(context, plan, COOTRT_F32, 0, INT64_MIN, NULL), WRONG, "below 1");
    REFUSED(cootrt_sht_synthesis(context, plan, zeros(COOTRT_C64, SHAPE(INT64_MAX, 1)), grid, NULL),
            WRONG, "too large");
    cootrt_sht_destroy(plan);
}

static void sizes_of_a_basis(void **state)
{
    const cootrt_basis_desc sound = {sizeof sound,
                                     COOTRT_BASIS_GLOBAL,
                                     0,
                                     "leja",
                                     1,
                                     few,
                                     .dimensions = 1,
                                     .levels = 1,
                                     .nodes = few,
                                     .level_sizes = (int32_t[]){1},
                                     .monomials = 1,
                                     .degrees = (int32_t[]){0}};
    cootrt_basis *basis = NULL;
    for (int i = 0; i < 2 * COUNT_OF(extremes); i++) {
        cootrt_basis_desc d = sound;
        *(i % 2 ? &d.dimensions : &d.levels) = extremes[i / 2];
        REFUSED(cootrt_basis_create(&d, &basis),
                extremes[i / 2] < 0 ? WRONG : COOTRT_ERROR_UNSUPPORTED, "must be from 1 to 6");
    }
    for (int i = 0; i < 2 * COUNT_OF(wide_extremes); i++) {
        cootrt_basis_desc d = sound;
        *(i % 2 ? &d.count : &d.monomials) = wide_extremes[i / 2];
        REFUSED(cootrt_basis_create(&d, &basis),
                wide_extremes[i / 2] < 0 ? WRONG : COOTRT_ERROR_UNSUPPORTED, "must be from 1 to");
    }
    assert_null(basis);
}

static void threads_and_arguments_of_a_launch(void **state)
{
    need_a_compiler();
    cootrt_program *program = build(plain_source, "SIZE=1");
    const cootrt_kernel *kernel = kernel_of(program, "far_groups");
    const cootrt_argument arguments[] = {INTEGER(1), ARRAY(output(COOTRT_I64, SHAPE(1)))};
    note_peaks(state); /* compiling it is no refusal */
    for (int i = 0; i < COUNT_OF(extremes); i++) {
        REFUSED(cootrt_launch(context, kernel, extremes[i], (int64_t[]){1}, 2, arguments), WRONG,
                "not 1, 2 or 3");
        REFUSED(cootrt_launch(context, kernel, SHAPE(1), extremes[i], arguments), WRONG, "takes");
    }
    REFUSED(cootrt_launch(context, kernel, SHAPE(INT64_MIN), 2, arguments), COOTRT_ERROR_SHAPE,
            "negative");
    REFUSED(cootrt_launch(context, kernel, SHAPE(INT64_MAX), 2, arguments), COOTRT_ERROR_SHAPE,
            "more threads");
    REFUSED(cootrt_launch(context, kernel, SHAPE(1 << 20, 1 << 20, 1 << 20), 2, arguments),
            COOTRT_ERROR_SHAPE, "more threads");
    cootrt_program_destroy(program);
}

#define EXCESS(test) cmocka_unit_test_setup_teardown(test, note_peaks, check_peaks)

int test_excess(void)
{
    const struct CMUnitTest excess[] = {
        EXCESS(axes_and_sizes_of_arrays),
        EXCESS(axes_of_reductions_and_ranges_of_random_numbers),
        EXCESS(sizes_and_indices_of_sparse_matrices),
        EXCESS(a_matrix_that_no_memory_could_factor),
        EXCESS(spins_degrees_and_batches_of_transforms),
        EXCESS(sizes_of_a_basis),
        EXCESS(threads_and_arguments_of_a_launch),
    };
    return cmocka_run_group_tests(excess, NULL, NULL);
}
