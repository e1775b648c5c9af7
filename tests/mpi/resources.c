/* Usage: mpirun mpi_resources cpu, with the fake GPUs on the plugin path and the ranks unbound.
 * What each rank gets: orders, rings, memory, a device, threads, and a route for its spectra. */
#define _POSIX_C_SOURCE 200809L
#include "mpi/ranks.h"

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int mpi_takes_cuda, exchanges, with_a_current_card;

/* These two stand in for the MPI library's. */
int MPIX_Query_cuda_support(void);
int MPIX_Query_cuda_support(void)
{
    return mpi_takes_cuda;
}

int MPI_Alltoallv(const void *sendbuf, const int sendcounts[], const int sdispls[],
                  MPI_Datatype sendtype, void *recvbuf, const int recvcounts[], const int rdispls[],
                  MPI_Datatype recvtype, MPI_Comm comm)
{
    exchanges++;
    with_a_current_card += getenv("FAKE_CARD_IS_CURRENT") != NULL;
    return PMPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls,
                          recvtype, comm);
}

static void check_orders(const cootrt_mpi_sht *plan, const cootrt_sht_desc *d)
{
    int32_t list[1024], owners[1024] = {0};
    for (int r = 0; r < ranks; r++) {
        double terms = 0;
        for (int i = 0, count = cootrt_mpi_sht_orders(plan, r, list); i < count; i++) {
            owners[list[i]]++;
            terms += d->lmax + 1 - list[i];
        }
        AT_MOST(terms * ranks / (double)cootrt_sht_count(cootrt_mpi_sht_whole(plan)), 1.02);
    }
    for (int m = 0; m <= d->lmax; m++)
        assert_int_equal(owners[m], m % d->mres == 0);
}

/* To a pair of rings, and each with its mirror image. */
static void check_rings(const cootrt_mpi_sht *plan, const cootrt_sht_desc *d)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    int32_t list[2048], owners[2048] = {0};
    OK(cootrt_sht_describe_grid(cootrt_mpi_sht_whole(plan), &info));
    for (int r = 0; r < ranks; r++) {
        double points = 0, imbalance = 0;
        for (int i = 0, count = cootrt_mpi_sht_rings(plan, r, list); i < count; i++) {
            OK(cootrt_sht_describe_ring(cootrt_mpi_sht_whole(plan), list[i], &ring));
            owners[list[i]]++;
            points += (double)ring.length;
            imbalance += sin(2 * ring.colatitude);
        }
        AT_MOST(fabs(points - (double)info.points / ranks), 2 * d->nlon);
        AT_MOST(fabs(imbalance), 1e-11);
    }
    for (int j = 0; j < d->nlat; j++)
        assert_int_equal(owners[j], 1);
}

static void the_shares_are_whole_and_balanced(void **state)
{
    for (int i = 0; i < 2 * (COOTRT_GRID_HEALPIX + 1); i++) {
        cootrt_mpi_sht *plan;
        cootrt_sht_desc *d = DESC(.lmax = 200 + 29 * i, .grid = i / 2, .mres = 1 + (i == 1),
                                  .flags = i % 2 ? COOTRT_SHT_SOUTH_FIRST : 0);
        OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, d, &plan));
        OK(cootrt_sht_describe(cootrt_mpi_sht_whole(plan), d));
        check_orders(plan, d);
        check_rings(plan, d);
        assert_int_equal(cootrt_mpi_sht_orders(plan, ranks, NULL), -1);
        assert_int_equal(cootrt_mpi_sht_rings(plan, -1, NULL), -1);
        cootrt_mpi_sht_destroy(plan);
    }
}

/* Gives the pool after a round trip on a device that has just been opened. */
static cootrt_pool_info round_trip(MPI_Comm comm, const char *selector, int lmax)
{
    cootrt_context *device;
    cootrt_mpi_sht *plan;
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    OK(cootrt_mpi_open(comm, selector, &device));
    OK(cootrt_mpi_sht_create(comm, DESC(.lmax = lmax), &plan));
    cootrt_sht *local = cootrt_mpi_sht_local(plan);
    cootrt_array q = random_fields(local, COEFFICIENTS, COOTRT_F64, (batch)BATCH(3));
    cootrt_array grid = random_fields(local, GRID, COOTRT_F64, (batch)BATCH(3));
    cootrt_array again = random_like(grid);
    OK(cootrt_mpi_sht_synthesis(device, plan, q, grid, NULL));
    OK(cootrt_mpi_sht_analysis(device, plan, grid, q, NULL));
    OK(cootrt_mpi_sht_synthesis(device, plan, q, again, NULL));
    AT_MOST(largest_difference(grid, again), 1e-12 * largest_difference(grid, cootrt_none()));
    OK(cootrt_pool_describe(device, &pool));
    cootrt_mpi_sht_destroy(plan);
    cootrt_close(device);
    forget_arrays();
    return pool;
}

/* A lone rank has no blocks for others, which on more ranks make up to half as much again. */
static void memory_falls_with_the_share(void **state)
{
    double alone = (double)round_trip(MPI_COMM_SELF, "fake", 191).peak_used_bytes;
    double shared = (double)round_trip(MPI_COMM_WORLD, "fake", 191).peak_used_bytes;
    AT_MOST(shared, 1.5 * alone / ranks);
}

static bool is_staged(const char *selector, const char *setting, int accepted)
{
    OK(cootrt_configure("mpi.device_buffers", setting));
    mpi_takes_cuda = accepted;
    exchanges = with_a_current_card = 0;
    bool staged = round_trip(MPI_COMM_WORLD, selector, 20).pinned_used_bytes > 0;
    assert_int_equal(exchanges, ranks > 1 ? 3 : 0);
    assert_int_equal(with_a_current_card, strcmp(selector, "cuda") == 0 ? exchanges : 0);
    return staged;
}

/* Here "cuda" is a fake too, whose handles are addresses. */
static void device_memory_goes_to_an_mpi_that_takes_it(void **state)
{
    assert_int_equal(is_staged("cuda", NULL, 0), ranks > 1);
    assert_int_equal(is_staged("cuda", "off", 1), ranks > 1);
    assert_int_equal(is_staged("fake", "on", 1), ranks > 1);
    assert_false(is_staged("cuda", "on", 0));
    assert_false(is_staged("cuda", NULL, 1));
    assert_int_equal(is_staged("cuda", NULL, rank % 2), ranks > 1 && rank % 2 == 0);
    assert_false(is_staged("cpu", NULL, 0));
}

static void check_device(MPI_Comm comm, const char *selector, const char *backend, int index)
{
    cootrt_context *device;
    char id[48];
    snprintf(id, sizeof id, "%s:%d", backend, index);
    OK(cootrt_mpi_open(comm, selector, &device));
    assert_string_equal(cootrt_context_id(device), id);
    cootrt_close(device);
}

static void the_ranks_of_a_node_take_its_cards_in_turn(void **state)
{
    check_device(MPI_COMM_WORLD, "fake", "fake", rank % 2);
    check_device(MPI_COMM_WORLD, "missing, gpu", "cuda", rank % 2);
    check_device(MPI_COMM_WORLD, NULL, "cuda", rank % 2);
    check_device(MPI_COMM_WORLD, "fake:0", "fake", 0);
    check_device(MPI_COMM_WORLD, rank % 2 ? "cpu" : "fake", rank % 2 ? "cpu" : "fake",
                 rank % 4 == 2);
    MPI_Comm reversed;
    MPI_Comm_split(MPI_COMM_WORLD, 0, -rank, &reversed);
    check_device(reversed, "fake", "fake", (ranks - 1 - rank) % 2);
    MPI_Comm_free(&reversed);
}

static int count_threads(void)
{
    glob_t found;
    assert_int_equal(glob("/proc/self/task/*", 0, NULL, &found), 0);
    int count = (int)found.gl_pathc;
    globfree(&found);
    return count;
}

static int threads_that_work(void)
{
    cootrt_stop_threads();
    int before = count_threads();
    round_trip(MPI_COMM_WORLD, "cpu", 511);
    return 1 + count_threads() - before;
}

static void the_ranks_share_the_cores_unless_the_setting_says_otherwise(void **state)
{
    cootrt_device_info cpu = {.struct_size = sizeof cpu};
    OK(cootrt_context_describe(context, &cpu));
    int threads = threads_that_work();
    assert_true(ranks == 1 ? threads > (cpu.compute_units > 1)
                           : threads == 1 || threads * ranks <= sysconf(_SC_NPROCESSORS_ONLN));
    OK(cootrt_configure("cpu.threads", "3"));
    assert_int_equal(threads_that_work(), 3);
    OK(cootrt_configure("cpu.threads", NULL));
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shares_are_whole_and_balanced),
        cmocka_unit_test(memory_falls_with_the_share),
        cmocka_unit_test(device_memory_goes_to_an_mpi_that_takes_it),
        cmocka_unit_test(the_ranks_of_a_node_take_its_cards_in_turn),
        cmocka_unit_test(the_ranks_share_the_cores_unless_the_setting_says_otherwise)};
    return run_on_ranks(argc, argv, tests, COUNT_OF(tests));
}
