/* Each axis of each operand in turn spans more elements than 32 bits count. The call must give what
 * it gives on dense arrays, which the other groups hold against references. Little is touched. */
#define _DEFAULT_SOURCE
#include "conformance/field.h"
#include "conformance/sources.h"

#include <math.h>
#include <stdlib.h>
#include <sys/mman.h>

#define SPAN (INT64_C(1) << 34) /* bytes: 2^32 of f32, or 2^31 of c64 */
#define ROOM (SPAN + (8 << 20))
#define ONE cootrt_real(1)
#define HALF cootrt_real(0.5)

enum {
    MOST_ARRAYS = 6
};

static cootrt_array room; /* ROOM bytes, if the device has them */

#define NEEDS_ROOM()                                                                               \
    SKIP_UNLESS(room.buffer || room.host, "has no 16 GiB to spare, or was given --small")

static int take_room(void **state)
{
    if (!(device.flags & COOTRT_DEVICE_HOST_MEMORY)) {
        if (suite_size == SUITE_SMALL)
            return 0;
        cootrt_status status = cootrt_alloc(context, COOTRT_U8, SHAPE(ROOM), &room);
        return status != COOTRT_OK && status != COOTRT_ERROR_MEMORY;
    }
    void *pages = mmap(NULL, ROOM, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    room.host = pages == MAP_FAILED ? NULL : pages;
    return 0;
}

static int give_room_back(void **state)
{
    if (room.host)
        return munmap(room.host, ROOM);
    return room.buffer && (cootrt_free(room) || cootrt_pool_trim(context, 0));
}

typedef struct {
    const char *call;
    int count;
    cootrt_array dense[MOST_ARRAYS], views[MOST_ARRAYS];
    cootrt_array given[MOST_ARRAYS], expected[MOST_ARRAYS], found[MOST_ARRAYS]; /* on the host */
    int turn, spread, axis; /* turn 0 has dense arrays alone */
    bool backwards;
} trial;

static int64_t count_reals(cootrt_array a)
{
    return (a.ndim ? a.shape[0] * a.strides[0] : 1) * (is_complex(a.dtype) ? 2 : 1);
}

static cootrt_array wide_twin(cootrt_array a)
{
    return cootrt_host_array(reals(count_reals(a)), is_complex(a.dtype) ? COOTRT_C128 : COOTRT_F64,
                             a.ndim, a.shape);
}

/* A square matrix gets a heavy diagonal, so that solving does not magnify rounding. */
static void draw_values(uint64_t *seed, cootrt_array a)
{
    double *values = a.host;
    int64_t n = a.ndim > 1 && a.shape[a.ndim - 2] == a.shape[a.ndim - 1] ? a.shape[a.ndim - 1] : 0;
    for (int64_t i = 0; i < count_reals(a); i++)
        values[i] = random_real(seed) + (n && i % (n * n) % (n + 1) == 0 ? (double)n : 0);
}

static trial begin(const char *call, int count, const cootrt_array *models)
{
    NEEDS_ROOM();
    uint64_t seed = 1;
    trial t = {call, count, .turn = -1};
    for (int i = 0; i < count; i++) {
        OK(cootrt_alloc(context, models[i].dtype, models[i].ndim, models[i].shape, &t.dense[i]));
        t.given[i] = wide_twin(models[i]);
        t.expected[i] = wide_twin(models[i]);
        t.found[i] = wide_twin(models[i]);
        draw_values(&seed, t.given[i]);
    }
    return t;
}

/* The other axes stay dense. Forwards, the stride is one that vector loads would like. */
static cootrt_array spread_out(cootrt_array a, int axis, bool backwards)
{
    int64_t size = (int64_t)cootrt_dtype_size(a.dtype), steps = a.shape[axis] - 1;
    int64_t stride = (SPAN / size / steps / 64 + 1) * 64;
    for (int outer = 0; outer < axis; outer++)
        a.strides[outer] /= a.shape[axis];
    a.strides[axis] = backwards ? -stride - 1 : stride;
    a.offset = backwards ? (stride + 1) * steps * size : 0;
    a.buffer = room.buffer;
    a.host = room.host;
    return a;
}

/* Index by index, so that no kernel sees the long stride. */
static void copy_operand(const trial *t, int i, cootrt_array from, cootrt_array to)
{
    if (t->turn == 0 || i != t->spread)
        OK(cootrt_copy(context, from, to));
    else
        for (int64_t at = 0; at < to.shape[t->axis]; at++)
            OK(cootrt_copy(context, cootrt_selected(from, t->axis, at),
                           cootrt_selected(to, t->axis, at)));
}

static void check_results(const trial *t)
{
    for (int i = 0; i < t->count; i++) {
        copy_operand(t, i, t->views[i], t->turn ? t->found[i] : t->expected[i]);
        const double *found = t->found[i].host, *expected = t->expected[i].host;
        int64_t count = count_reals(t->found[i]);
        if (t->turn && largest_difference(found, expected, count) != 0 &&
            !(relative_rms(found, expected, count) < (is_wide(t->dense[i].dtype) ? 1e-13 : 5e-6)))
            fail_msg("a[%d] differs after %s, with a stride of %lld along axis %d of a[%d]", i,
                     t->call, (long long)t->views[t->spread].strides[t->axis], t->axis, t->spread);
    }
}

static void move_on(trial *t)
{
    if (++t->turn < 2 || (t->backwards = !t->backwards))
        return;
    for (t->axis++; t->spread < t->count && t->axis >= t->dense[t->spread].ndim; t->axis = 0)
        t->spread++;
}

/* Checks the last turn, and lays out the next if there is one. */
static bool take_turn(trial *t)
{
    if (t->turn >= 0)
        check_results(t);
    move_on(t);
    for (int i = 0; i < t->count && t->spread < t->count; i++) {
        t->views[i] = t->turn && i == t->spread ? spread_out(t->dense[i], t->axis, t->backwards)
                                                : t->dense[i];
        copy_operand(t, i, t->given[i], t->views[i]);
    }
    for (int i = 0; i < t->count && t->spread == t->count; i++) {
        OK(cootrt_free(t->dense[i]));
        free(t->given[i].host);
        free(t->expected[i].host);
        free(t->found[i].host);
    }
    return t->spread < t->count;
}

/* The call takes its arrays from a[], which have these dtypes and shapes. */
#define ALIKE(call, ...)                                                                           \
    for (trial t = begin(#call, COUNT_OF(((cootrt_array[]){__VA_ARGS__})),                         \
                         (cootrt_array[]){__VA_ARGS__});                                           \
         take_turn(&t);) {                                                                         \
        const cootrt_array *a = t.views;                                                           \
        OK(call);                                                                                  \
    }
#define OF(dtype, ...) cootrt_host_array(NULL, dtype, SHAPE(__VA_ARGS__))
#define F32(...) OF(COOTRT_F32, __VA_ARGS__)
#define C64(...) OF(COOTRT_C64, __VA_ARGS__)
#define I64(...) OF(COOTRT_I64, __VA_ARGS__)

static void copies_and_maps_follow_any_stride(void **state)
{
    const cootrt_random_source source = {1, 2, 3};
    ALIKE(cootrt_copy(context, a[0], a[1]), F32(2, 5, 70), F32(2, 5, 70));
    ALIKE(cootrt_copy(context, a[0], cootrt_transposed(a[1])), F32(5, 70), C64(70, 5));
    ALIKE(cootrt_fill(context, HALF, a[0]), F32(2, 5, 70));
    ALIKE(cootrt_identity(context, a[0]), F32(2, 5, 7));
    ALIKE(cootrt_linspace(context, HALF, ONE, a[0]), C64(9));
    ALIKE(cootrt_random_normal(context, source, 0, 1, a[0]), F32(2, 9));
    ALIKE(cootrt_unary(context, COOTRT_UNARY_ABS, a[0], a[1]), C64(3, 70), F32(3, 70));
    ALIKE(cootrt_binary(context, COOTRT_BINARY_LESS, a[0], a[1], a[2]), F32(2, 5, 70), F32(70),
          OF(COOTRT_U8, 2, 5, 70));
}

static void formulas_follow_any_stride(void **state)
{
    need_a_compiler();
    ALIKE(cootrt_elementwise(context, "z = x * y + 1",
                             ARGUMENTS(ARRAY(a[0]), ARRAY(a[1]), ARRAY(a[2]))),
          F32(2, 5, 70), F32(2, 5, 70), F32(70));
}

static void reductions_follow_any_stride(void **state)
{
    const cootrt_array index = cootrt_host_array(NULL, COOTRT_I64, 0, NULL);
    ALIKE(cootrt_sum(context, a[0], 0, a[1]), F32(300, 2, 5), F32(2, 5));
    ALIKE(cootrt_variance(context, a[0], 1, 1, a[1]), F32(3, 70), F32(3));
    ALIKE(cootrt_argmax(context, a[0], COOTRT_ALL_AXES, a[1]), F32(2, 5, 70), index);
    ALIKE(cootrt_iamax(context, a[0], a[1]), C64(2, 70), I64(2));
    ALIKE(cootrt_dot(context, a[0], a[1], a[2]), F32(3, 70), F32(3, 70), F32(3));
}

/* Twenty columns give a leading dimension that a vendor's library takes. */
static void blas_and_solvers_follow_any_stride(void **state)
{
    ALIKE(cootrt_scal(context, HALF, a[0]), F32(20));
    ALIKE(cootrt_axpy(context, HALF, a[0], a[1]), F32(20), F32(20));
    ALIKE(cootrt_gemv(context, ONE, a[0], a[1], HALF, a[2]), F32(20, 24), F32(24), F32(20));
    ALIKE(cootrt_ger(context, HALF, a[0], a[1], a[2]), F32(20), F32(24), F32(20, 24));
    ALIKE(cootrt_gemm(context, ONE, a[0], a[1], HALF, a[2]), F32(20, 24), F32(24, 28), F32(20, 28));
    ALIKE(cootrt_gemm(context, ONE, a[0], a[1], HALF, a[2]), C64(4, 20, 24), C64(4, 24, 28),
          C64(4, 20, 28));
    ALIKE(cootrt_symm(context, COOTRT_UPPER, ONE, a[0], a[1], HALF, a[2]), F32(20, 20), F32(20, 24),
          F32(20, 24));
    ALIKE(cootrt_syrk(context, COOTRT_LOWER, ONE, a[0], HALF, a[1]), F32(20, 24), F32(20, 20));
    ALIKE(cootrt_trmm(context, COOTRT_UPPER, ONE, a[0], a[1]), F32(40, 40), F32(40, 20));
    ALIKE(cootrt_trsm(context, COOTRT_LOWER, ONE, a[0], a[1]), F32(40, 40), F32(40, 20));
    ALIKE(cootrt_dgmm(context, 0, a[0], a[1], a[2]), F32(5), F32(5, 7), F32(5, 7));
    ALIKE(cootrt_solve(context, 0, a[0], a[1], a[2]), F32(2, 9, 9), F32(2, 9, 3), F32(2, 9, 3));
}

static void sparse_products_follow_any_stride(void **state)
{
    const cootrt_array indices =
        cootrt_host_input((int32_t[]){0, 5, 2, 4, 5}, COOTRT_I32, SHAPE(5));
    const cootrt_array values = cootrt_host_input((float[]){1, 2, 3, 4, 5}, COOTRT_F32, SHAPE(5));
    cootrt_csr *m;
    NEEDS_ROOM();
    OK(cootrt_csr_create(context, 4, 6,
                         cootrt_host_input((int32_t[]){0, 2, 2, 3, 5}, COOTRT_I32, SHAPE(5)),
                         indices, values, &m));
    ALIKE(cootrt_csrmv(context, 0, ONE, m, a[0], HALF, a[1]), F32(6), F32(4));
    ALIKE(cootrt_csrmm(context, 0, ONE, m, a[0], HALF, a[1]), F32(6, 37), F32(4, 37));
    ALIKE(cootrt_csr_to_dense(context, m, a[0]), F32(4, 6));
    ALIKE(cootrt_gemvi(context, ONE, a[0], indices, values, HALF, a[1]), F32(9, 6), F32(9));
    cootrt_csr_destroy(m);
}

static cootrt_sht *plan_of(cootrt_sht_desc desc)
{
    cootrt_sht *plan;
    NEEDS_ROOM();
    desc.struct_size = sizeof desc;
    OK(cootrt_sht_create(&desc, &plan));
    return plan;
}

/* The grid fills a CPU's vectors, and a GPU compiles its Fourier stage for it. */
static void scalar_transforms_follow_any_stride(void **state)
{
    cootrt_sht *plan = plan_of((cootrt_sht_desc){.lmax = 15, .nlat = 131, .nlon = 64});
    for (int wide = 0; wide <= has_f64(); wide++)
        for (int64_t fields = 2; fields <= (device.flags & COOTRT_DEVICE_GPU ? 17 : 2);
             fields += 15) {
            const cootrt_array q = OF(wide ? COOTRT_C128 : COOTRT_C64, fields, 136);
            const cootrt_array grid = OF(wide ? COOTRT_F64 : COOTRT_F32, fields, 131, 64);
            ALIKE(cootrt_sht_synthesis(context, plan, a[0], a[1], NULL), q, grid);
            ALIKE(cootrt_sht_analysis(context, plan, a[1], a[0], NULL), q, grid);
        }
    cootrt_sht_destroy(plan);
}

static void other_transforms_follow_any_stride(void **state)
{
    const cootrt_sht_options stage = {sizeof stage, .flags = COOTRT_SHT_LEGENDRE_ONLY};
    cootrt_sht *plan = plan_of((cootrt_sht_desc){.lmax = 4, .nlon = 11});
    cootrt_sht *ragged = plan_of(
        (cootrt_sht_desc){.lmax = 2, .grid = COOTRT_GRID_HEALPIX, .flags = COOTRT_SHT_COMPLEX});
    const cootrt_array q = C64(2, 15), grid = F32(2, 5, 11);
    ALIKE(cootrt_sht_vector_synthesis(context, plan, a[0], a[1], a[2], a[3], NULL), q, q, grid,
          grid);
    ALIKE(cootrt_sht_spin_analysis(context, plan, 2, a[0], a[1], a[2], a[3], NULL), grid, grid, q,
          q);
    ALIKE(cootrt_sht_synthesis(context, plan, a[0], a[1], &stage), q, C64(2, 5, 5));
    ALIKE(cootrt_sht_analysis(context, plan, a[0], a[1], &stage), C64(2, 5, 5), q);
    ALIKE(cootrt_sht_synthesis(context, ragged, a[0], a[1], NULL), C64(2, 9), C64(2, 12));
    ALIKE(cootrt_sht_analysis(context, ragged, a[0], a[1], NULL), C64(2, 12), C64(2, 9));
    cootrt_sht_destroy(plan);
    cootrt_sht_destroy(ragged);
}

static void coefficients_and_points_follow_any_stride(void **state)
{
    cootrt_sht *plan = plan_of((cootrt_sht_desc){.lmax = 4});
    const cootrt_array q = C64(2, 15), none = cootrt_none();
    ALIKE(cootrt_sht_filter(context, plan, a[0], a[1], a[2]), F32(2, 5), q, q);
    ALIKE(cootrt_sht_spectrum(context, plan, a[0], a[1], a[2]), q, q, F32(2, 5));
    ALIKE(cootrt_sht_convert(context, plan, a[0], plan, a[1]), q, q);
    ALIKE(cootrt_sht_rotate(context, plan, 1, 2, 3, a[0], a[1]), q, q);
    for (int method = COOTRT_POINTS_SUMMED; method <= COOTRT_POINTS_INTERPOLATED; method++) {
        const cootrt_sht_points_options options = {sizeof options, .method = method};
        ALIKE(cootrt_sht_evaluate(context, plan, a[0], a[1], a[2], none, a[3], a[4], none, none,
                                  &options),
              q, F32(7), F32(7), F32(2, 7), F32(2, 7));
    }
    cootrt_sht_destroy(plan);
}

static void a_basis_follows_any_stride(void **state)
{
    const double points[] = {0, 0, -1, 0, 1, 0, 0, -1, 0, 1};
    const cootrt_basis_desc desc = {sizeof desc, COOTRT_BASIS_LOCAL, 1, "localp", 5,
                                    points,      .dimensions = 2};
    cootrt_basis *basis;
    NEEDS_ROOM();
    OK(cootrt_basis_create(&desc, &basis));
    ALIKE(cootrt_basis_evaluate(context, basis, a[0], a[1], a[2], NULL), F32(7, 2), F32(5, 3),
          F32(7, 3));
    ALIKE(cootrt_basis_matrix(context, basis, a[0], a[1], cootrt_none()), F32(7, 2), F32(7, 5));
    cootrt_basis_destroy(basis);
}

int test_huge(void)
{
    const struct CMUnitTest strides[] = {
        cmocka_unit_test(copies_and_maps_follow_any_stride),
        cmocka_unit_test(formulas_follow_any_stride),
        cmocka_unit_test(reductions_follow_any_stride),
        cmocka_unit_test(blas_and_solvers_follow_any_stride),
        cmocka_unit_test(sparse_products_follow_any_stride),
        cmocka_unit_test(scalar_transforms_follow_any_stride),
        cmocka_unit_test(other_transforms_follow_any_stride),
        cmocka_unit_test(coefficients_and_points_follow_any_stride),
        cmocka_unit_test(a_basis_follows_any_stride),
    };
    int failures = cmocka_run_group_tests(strides, take_room, give_room_back);
    return failures + test_huge_lengths();
}
