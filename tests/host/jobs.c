#define _XOPEN_SOURCE 700
#include "host/jobs.h"

#include <math.h>
#include <stdio.h>

#define F64(data, ...) cootrt_host_array(data, COOTRT_F64, SHAPE(__VA_ARGS__))
#define NUMBER(variable) cootrt_host_array(&(variable), COOTRT_F64, 0, NULL)

atomic_long calls_made;

bool report(const char *condition, const char *file, int line)
{
    fprintf(stderr, "%s:%d: %s does not hold (%s)\n", file, line, condition, cootrt_last_error());
    return false;
}

cootrt_status counted(cootrt_status status)
{
    atomic_fetch_add_explicit(&calls_made, 1, memory_order_relaxed); /* so as to hide no race */
    return status;
}

cootrt_context *opened(const char *selector, int threads)
{
    cootrt_context_desc desc = {.struct_size = sizeof desc, selector, threads};
    cootrt_context *context = NULL;
    counted(cootrt_open_with(&desc, &context));
    return context;
}

cootrt_sht *plan_of_degree(int lmax)
{
    cootrt_sht_desc desc = {
        .struct_size = sizeof desc, .lmax = lmax, .nlat = lmax + 1, .nlon = 2 * lmax + 2};
    cootrt_sht *plan = NULL;
    counted(cootrt_sht_create(&desc, &plan));
    return plan;
}

/* The field whose coefficients of Y₁₀ and Y₁₁ are a and 1. */
static double dipole(double a, double colatitude, double longitude)
{
    return sqrt(3 / (4 * M_PI)) *
           (a * cos(colatitude) - M_SQRT2 * sin(colatitude) * cos(longitude));
}

static bool upload_dipole(cootrt_context *context, cootrt_sht *plan, double a, cootrt_dtype dtype,
                          cootrt_array *q)
{
    WORKS(cootrt_alloc(context, dtype, SHAPE(cootrt_sht_count(plan)), q));
    WORKS(cootrt_fill(context, cootrt_real(0), *q));
    for (int m = 0; m < 2; m++)
        WORKS(cootrt_fill(context, cootrt_real(m ? 1 : a),
                          cootrt_selected(*q, 0, cootrt_sht_index(plan, 1, m))));
    return true;
}

bool transforms_with(cootrt_context *context, cootrt_sht *plan, unsigned n)
{
    bool single = n / 2 % 2;
    double a = n % 5, tolerance = single ? 1e-4 : 1e-12, value, norm;
    cootrt_sht_desc desc = {.struct_size = sizeof desc};
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    HOLDS(cootrt_sht_describe(plan, &desc) == COOTRT_OK);
    int row = (int)(n % (unsigned)desc.nlat), column = (int)(n / 7 % (unsigned)desc.nlon);
    HOLDS(cootrt_sht_describe_ring(plan, row, &ring) == COOTRT_OK);

    cootrt_array q, grid;
    HOLDS(upload_dipole(context, plan, a, single ? COOTRT_C64 : COOTRT_C128, &q));
    cootrt_dtype real = single ? COOTRT_F32 : COOTRT_F64;
    WORKS(cootrt_alloc(context, real, SHAPE(desc.nlat, desc.nlon), &grid));
    WORKS(cootrt_sht_synthesis(context, plan, q, grid, NULL));
    cootrt_array point = cootrt_selected(cootrt_selected(grid, 0, row), 0, column);
    WORKS(cootrt_copy(context, point, NUMBER(value)));
    HOLDS(fabs(value - dipole(a, ring.colatitude, 2 * M_PI * column / desc.nlon)) < tolerance);

    WORKS(cootrt_scal(context, cootrt_real(2), grid));
    WORKS(cootrt_sht_analysis(context, plan, grid, q, NULL));
    WORKS(cootrt_nrm2(context, q, point));
    WORKS(cootrt_copy(context, point, NUMBER(norm)));
    HOLDS(fabs(norm - 2 * hypot(a, 1)) < tolerance);
    WORKS(cootrt_free(q));
    WORKS(cootrt_free(grid));
    return true;
}

/* The larger one takes several threads. */
bool transforms_with_a_new_plan(cootrt_context *context, unsigned n)
{
    cootrt_sht *plan = plan_of_degree(n % 2 ? 15 : 127);
    HOLDS(plan && transforms_with(context, plan, n));
    cootrt_sht_destroy(plan);
    return true;
}

static bool evaluates_at_a_point(cootrt_context *context, unsigned n)
{
    double colatitude = n % 31 / 10.0, longitude = n % 6, value;
    cootrt_sht_points_options options = {.struct_size = sizeof options,
                                         .method = n % 2 ? COOTRT_POINTS_INTERPOLATED
                                                         : COOTRT_POINTS_SUMMED};
    cootrt_sht *plan = plan_of_degree(7);
    cootrt_array q, none = cootrt_none();
    HOLDS(plan && upload_dipole(context, plan, 2, COOTRT_C128, &q));
    WORKS(cootrt_sht_rotate(context, plan, 0, M_PI, M_PI, q, q));
    WORKS(cootrt_sht_evaluate(context, plan, q, F64(&colatitude, 1), F64(&longitude, 1), none,
                              F64(&value, 1), none, none, none, &options));
    HOLDS(fabs(value - dipole(-2, colatitude, longitude)) < 1e-11);
    cootrt_sht_destroy(plan);
    WORKS(cootrt_free(q));
    return true;
}

static bool squares_a_matrix(cootrt_context *context, int64_t size, double entry)
{
    cootrt_array a, c;
    double sum;
    WORKS(cootrt_alloc(context, COOTRT_F64, SHAPE(size, size), &a));
    WORKS(cootrt_alloc(context, COOTRT_F64, SHAPE(size, size), &c));
    WORKS(cootrt_fill(context, cootrt_real(entry), a));
    WORKS(cootrt_gemm(context, cootrt_real(1), a, cootrt_transposed(a), cootrt_real(0), c));
    WORKS(cootrt_free(a));
    WORKS(cootrt_sum(context, c, COOTRT_ALL_AXES, NUMBER(sum)));
    HOLDS(sum == entry * entry * (double)(size * size * size));
    WORKS(cootrt_free(c));
    return true;
}

bool multiplies(cootrt_context *context, unsigned n)
{
    return squares_a_matrix(context, 9 + n % 2 * 24, n % 9);
}

/* A BLAS uses its own threads for these. */
bool multiplies_large_matrices(cootrt_context *context, unsigned n)
{
    return squares_a_matrix(context, 300, n % 9);
}

static bool solves(cootrt_context *context, unsigned n)
{
    double k = n % 9, a[2][2] = {{1, 2}, {4, 3}}, x[2] = {k + 2, 4 * k + 3};
    WORKS(cootrt_solve(context, 0, F64(a, 2, 2), F64(x, 2), F64(x, 2)));
    HOLDS(fabs(x[0] - k) < 1e-13 && fabs(x[1] - 1) < 1e-13);
    FAILS(cootrt_solve(context, 0, F64((double[4]){0}, 2, 2), F64(x, 2), F64(x, 2)), SINGULAR,
          "singular");
    return true;
}

static bool multiplies_a_sparse_matrix(cootrt_context *context, unsigned n)
{
    int32_t offsets[] = {0, 2, 3}, columns[] = {0, 1, 1};
    double values[] = {1, n % 9, 3}, x[] = {10, 1}, y[2];
    cootrt_csr *a;
    WORKS(cootrt_csr_create(context, 2, 2, cootrt_host_input(offsets, COOTRT_I32, SHAPE(3)),
                            cootrt_host_input(columns, COOTRT_I32, SHAPE(3)), F64(values, 3), &a));
    WORKS(cootrt_csrmv(context, COOTRT_CSR_TRANSPOSED, cootrt_real(1), a, F64(x, 2), cootrt_real(0),
                       F64(y, 2)));
    HOLDS(y[0] == 10 && y[1] == 10 * values[1] + 3);
    cootrt_csr_destroy(a);
    return true;
}

/* A constant, and a hat at each end. */
static bool interpolates(cootrt_context *context, unsigned n)
{
    double query = n % 8 / 8.0, coefficients[] = {1, 5, 3}, value;
    cootrt_basis_desc desc = {.struct_size = sizeof desc,
                              .order = 1,
                              .rule = "localp",
                              .count = 3,
                              .points = (double[]){0, -1, 1},
                              .dimensions = 1};
    cootrt_basis *basis;
    WORKS(cootrt_basis_create(&desc, &basis));
    WORKS(cootrt_basis_evaluate(context, basis, F64(&query, 1, 1), F64(coefficients, 3, 1),
                                F64(&value, 1, 1), NULL));
    HOLDS(fabs(value - (1 + 3 * query)) < 1e-14);
    cootrt_basis_destroy(basis);
    return true;
}

static bool hands_work_to_another_context(cootrt_context *context, unsigned n)
{
    int64_t length = 2 + n % 5000;
    cootrt_context *other = opened(cootrt_context_id(context), 2);
    cootrt_array ramp, pinned;
    cootrt_event *event;
    HOLDS(other);
    WORKS(cootrt_alloc(context, COOTRT_F64, SHAPE(length), &ramp));
    WORKS(cootrt_alloc_pinned(other, COOTRT_F64, SHAPE(length), &pinned));
    WORKS(cootrt_linspace(context, cootrt_real(0), cootrt_real(n), ramp));
    WORKS(cootrt_event_record(context, &event));
    WORKS(cootrt_event_wait(other, event));
    cootrt_event_destroy(event);
    WORKS(cootrt_copy(other, ramp, pinned));
    WORKS(cootrt_free(ramp));
    cootrt_close(other);
    HOLDS(((double *)pinned.host)[length - 1] == n);
    WORKS(cootrt_free(pinned));
    return true;
}

static void free_detached(void *handle)
{
    counted(cootrt_free_detached(handle));
}

static bool lends_memory(cootrt_context *context, unsigned n)
{
    cootrt_wrap_desc desc = {.struct_size = sizeof desc, .release = free_detached};
    cootrt_array array;
    double sum;
    WORKS(cootrt_alloc(context, COOTRT_F64, SHAPE(4), &array));
    WORKS(cootrt_fill(context, cootrt_real(n), array));
    WORKS(cootrt_resize(context, SHAPE(9), &array));
    WORKS(cootrt_detach(array, &desc.handle));
    desc.user = desc.handle;
    WORKS(cootrt_wrap(context, &desc, COOTRT_F64, SHAPE(9), &array));
    WORKS(cootrt_sum(context, array, 0, NUMBER(sum)));
    HOLDS(sum == 4.0 * n);
    WORKS(cootrt_free(array));
    FAILS(cootrt_free(array), ARGUMENT, "freed");
    return true;
}

static bool keeps_house(cootrt_context *context, unsigned n)
{
    cootrt_selection selection = {.struct_size = sizeof selection};
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    int settings;
    WORKS(cootrt_configure("pool_percent", n % 2 ? "20" : NULL));
    WORKS(cootrt_setting_count(&settings));
    WORKS(cootrt_resolve(cootrt_context_id(context), &selection));
    HOLDS(strcmp(selection.id, cootrt_context_id(context)) == 0);
    WORKS(cootrt_pool_describe(context, &pool));
    WORKS(cootrt_pool_trim(context, pool.kept_bytes / 2));
    if (n % 4 == 0)
        cootrt_stop_threads();
    return true;
}

bool runs_a_formula(cootrt_context *context, unsigned n)
{
    double x[] = {1, 2};
    WORKS(cootrt_elementwise(context, "x = a * x + 1",
                             ARGUMENTS(cootrt_array_argument("x", F64(x, 2)),
                                       cootrt_scalar_argument("a", cootrt_real(n)))));
    HOLDS(x[0] == n + 1.0 && x[1] == 2.0 * n + 1);
    return true;
}

bool runs_a_kernel(cootrt_context *context, unsigned n)
{
    cootrt_program_desc desc = {
        .struct_size = sizeof desc,
        .source = "KERNEL(add, 32, (val, f64, a)(out, f64, x)) { WITHIN (2) x[GLOBAL_X] += a; }"};
    cootrt_program *program;
    const cootrt_kernel *kernel;
    double x[] = {1, 2};
    WORKS(cootrt_program_build(context, &desc, &program));
    WORKS(cootrt_program_kernel(program, "add", &kernel));
    WORKS(cootrt_launch(context, kernel, SHAPE(2), ARGUMENTS(REAL(n), ARRAY(F64(x, 2)))));
    HOLDS(x[0] == n + 1.0 && x[1] == n + 2.0);
    cootrt_program_destroy(program);
    return true;
}

job *const jobs[JOBS] = {transforms_with_a_new_plan,
                         evaluates_at_a_point,
                         multiplies,
                         solves,
                         multiplies_a_sparse_matrix,
                         interpolates,
                         hands_work_to_another_context,
                         lends_memory,
                         keeps_house,
                         runs_a_formula,
                         runs_a_kernel};

bool does_jobs(cootrt_context *context, int count)
{
    HOLDS(context);
    for (int i = 0; i < count; i++)
        HOLDS(jobs[i](context, 2));
    return true;
}
