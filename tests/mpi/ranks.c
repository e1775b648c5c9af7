#define _POSIX_C_SOURCE 200809L
#include "mpi/ranks.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

int rank, ranks;
cootrt_context *context;

static void *memories[256];
static int memory_count;

int run_on_ranks(int argc, char **argv, const struct CMUnitTest *tests, size_t count)
{
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    const char *selector = argc > 1 ? argv[1 + rank % (argc - 1)] : NULL;
    cootrt_status status = cootrt_mpi_open(MPI_COMM_WORLD, selector, &context);
    if (status != COOTRT_OK && rank == 0)
        puts(cootrt_last_error());
    if (rank > 0)
        assert_non_null(freopen("/dev/null", "w", stdout));
    int failed = status != COOTRT_OK || _cmocka_run_group_tests(argv[0], tests, count, NULL, NULL);
    forget_arrays();
    cootrt_close(context);
    MPI_Finalize();
    return status == COOTRT_ERROR_NO_DEVICE ? 77 : failed;
}

static bool is_wide(cootrt_array a)
{
    return a.dtype == COOTRT_F64 || a.dtype == COOTRT_C128;
}

static int64_t bytes_in(cootrt_array a, int first_axis)
{
    int64_t bytes = (int64_t)cootrt_dtype_size(a.dtype);
    for (int axis = first_axis; axis < a.ndim; axis++)
        bytes *= a.shape[axis];
    return bytes;
}

static int64_t reals_in(cootrt_array a)
{
    return bytes_in(a, 0) / (is_wide(a) ? 8 : 4);
}

cootrt_array random_like(cootrt_array a)
{
    static uint64_t arrays;
    uint64_t seed = ++arrays * 0x9e3779b97f4a7c15;
    assert_true(memory_count < COUNT_OF(memories));
    void *memory = memories[memory_count++] = malloc((size_t)bytes_in(a, 0) + 1);
    for (int64_t i = 0; i < reals_in(a); i++)
        if (is_wide(a))
            ((double *)memory)[i] = random_real(&seed);
        else
            ((float *)memory)[i] = (float)random_real(&seed);
    return cootrt_host_array(memory, a.dtype, a.ndim, a.shape);
}

void forget_arrays(void)
{
    while (memory_count > 0)
        free(memories[--memory_count]);
}

cootrt_array random_fields(const cootrt_sht *plan, space s, cootrt_dtype precision, batch b)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    OK(cootrt_sht_describe_grid(plan, &info));
    cootrt_array a = {.dtype = (int32_t)precision + (s == GRID ? 0 : COOTRT_C64 - COOTRT_F32)};
    for (; b.shape[a.ndim] >= 0; a.ndim++)
        a.shape[a.ndim] = b.shape[a.ndim];
    for (int axis = 0; axis < (s == GRID ? info.grid_ndim : 1); axis++)
        a.shape[a.ndim++] = s == GRID ? info.grid_shape[axis] : cootrt_sht_count(plan);
    return random_like(a);
}

/* Where an order or a ring starts in a field, and its length. */
static int64_t find_row(const cootrt_sht *plan, space s, int index, int64_t *length)
{
    cootrt_sht_desc desc = {.struct_size = sizeof desc};
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    OK(s == GRID ? cootrt_sht_describe_ring(plan, index, &ring) : cootrt_sht_describe(plan, &desc));
    *length = s == GRID ? ring.length : desc.lmax + 1 - index;
    return s == GRID ? ring.first_point : cootrt_sht_index(plan, index, index);
}

cootrt_array part_of(const cootrt_mpi_sht *plan, space s, cootrt_array whole)
{
    static int32_t rows[4096];
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    OK(cootrt_sht_describe_grid(cootrt_mpi_sht_local(plan), &info));
    int axis = whole.ndim - (s == GRID ? info.grid_ndim : 1);
    cootrt_array part = whole;
    part.shape[axis] =
        s == GRID ? info.grid_shape[0] : cootrt_sht_count(cootrt_mpi_sht_local(plan));
    part = random_like(part);

    int count = (s == GRID ? cootrt_mpi_sht_rings : cootrt_mpi_sht_orders)(plan, rank, rows);
    int64_t size = (int64_t)cootrt_dtype_size(whole.dtype), length;
    char *next = part.host;
    for (int64_t field = 0; field < bytes_in(whole, 0); field += bytes_in(whole, axis))
        for (int i = 0; i < count; i++, next += length * size) {
            int64_t first = find_row(cootrt_mpi_sht_whole(plan), s, rows[i], &length);
            memcpy(next, (char *)whole.host + field + first * size, (size_t)(length * size));
        }
    assert_ptr_equal(next, (char *)part.host + bytes_in(part, 0));
    return part;
}

static double real_at(cootrt_array a, int64_t i)
{
    return !a.host ? 0 : is_wide(a) ? ((double *)a.host)[i] : ((float *)a.host)[i];
}

double largest_difference(cootrt_array a, cootrt_array b)
{
    double largest = 0;
    for (int64_t i = 0; i < reals_in(a); i++) {
        double difference = fabs(real_at(a, i) - real_at(b, i));
        largest = isnan(difference) ? INFINITY : fmax(largest, difference);
    }
    return largest;
}
