/* Usage: mpirun mpi_failures [cpu]… cuda, where that is the fake and falls to the last rank.
 * What goes wrong on the last rank is an error on all, and the plan goes on working. */
#include "mpi/ranks.h"

#include <stdio.h>

#define WRONG COOTRT_ERROR_ARGUMENT
#define ON_LAST(there, elsewhere) (rank == ranks - 1 ? (there) : (elsewhere))

static cootrt_mpi_sht *plan;
static cootrt_array q, grid, untouched, expected;

static int exchanges;

int MPI_Alltoallv(const void *sendbuf, const int sendcounts[], const int sdispls[],
                  MPI_Datatype sendtype, void *recvbuf, const int recvcounts[], const int rdispls[],
                  MPI_Datatype recvtype, MPI_Comm comm)
{
    exchanges++;
    return PMPI_Alltoallv(sendbuf, sendcounts, sdispls, sendtype, recvbuf, recvcounts, rdispls,
                          recvtype, comm);
}

static const char *blamed(const char *words)
{
    static char text[256];
    snprintf(text, sizeof text, "on rank %d: %s", ranks - 1, words);
    return text;
}

static cootrt_array fields(space s, cootrt_dtype precision, int64_t count)
{
    return random_fields(cootrt_mpi_sht_local(plan), s, precision, (batch)BATCH(count));
}

static int set_up(void **state)
{
    OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = 15), &plan));
    cootrt_sht *whole = cootrt_mpi_sht_whole(plan);
    cootrt_array all = random_fields(whole, COEFFICIENTS, COOTRT_F64, (batch)BATCH(2));
    cootrt_array grids = random_fields(whole, GRID, COOTRT_F64, (batch)BATCH(2));
    grid = part_of(plan, GRID, grids);
    untouched = part_of(plan, GRID, grids);
    OK(cootrt_sht_synthesis(context, whole, all, grids, NULL));
    q = part_of(plan, COEFFICIENTS, all);
    expected = part_of(plan, GRID, grids);
    return 0;
}

/* A teardown that fails does not abort, so each test ends with this. */
static void check_the_plan_works(void)
{
    cootrt_pool_info pool = {.struct_size = sizeof pool};
    AT_MOST(largest_difference(grid, untouched), 0);
    OK(cootrt_mpi_sht_synthesis(context, plan, q, grid, NULL));
    AT_MOST(largest_difference(grid, expected), 1e-13);
    cootrt_mpi_sht_destroy(plan);
    OK(cootrt_pool_describe(context, &pool));
    assert_true(pool.used_bytes == 0 && pool.pinned_used_bytes == 0);
    forget_arrays();
}

/* These are the last rank's arguments, and the others have the right ones. */
static cootrt_status synthesis(cootrt_array from, cootrt_array to,
                               const cootrt_sht_options *options)
{
    return cootrt_mpi_sht_synthesis(context, plan, ON_LAST(from, q), ON_LAST(to, grid),
                                    ON_LAST(options, NULL));
}

static void a_bad_argument_changes_no_output_anywhere(void **state)
{
    cootrt_array read_only = grid, over_q = grid, repeating = grid;
    read_only.flags |= COOTRT_ARRAY_READ_ONLY;
    over_q.host = q.host;
    repeating.strides[0] = 0;
    REFUSED(synthesis(q, cootrt_sliced(grid, -1, 0, 7, 1), NULL), COOTRT_ERROR_SHAPE,
            blamed("cootrt_sht_synthesis: grid has shape"));
    REFUSED(synthesis(grid, grid, NULL), WRONG, "coefficients has dtype f64");
    REFUSED(synthesis(q, read_only, NULL), WRONG, "read-only");
    REFUSED(synthesis(q, over_q, NULL), WRONG, "overlap");
    REFUSED(synthesis(q, repeating, NULL), WRONG, "grid");
    REFUSED(synthesis(q, grid, OPTIONS(.degrees = 99)), WRONG, "options->degrees is 99");
    REFUSED(synthesis(q, grid, &(cootrt_sht_options){0}), WRONG, "struct_size is 0");
    REFUSED(synthesis(q, grid, OPTIONS(.iterations = 1)), COOTRT_ERROR_UNSUPPORTED,
            blamed("a distributed transform has no iterations"));
    REFUSED(cootrt_mpi_sht_synthesis(ON_LAST(NULL, context), plan, q, grid, NULL), WRONG,
            "context is NULL");
    REFUSED(cootrt_mpi_sht_synthesis(context, NULL, q, grid, NULL), WRONG, "plan is NULL");
    OK(cootrt_mpi_sht_synthesis(context, plan, q, grid, OPTIONS(.flags = COOTRT_SHT_CHECK_ONLY)));
    check_the_plan_works();
}

static void ranks_that_differ_are_told_on_what(void **state)
{
    cootrt_array narrow_q = fields(COEFFICIENTS, COOTRT_F32, 2),
                 narrow = fields(GRID, COOTRT_F32, 2);
    cootrt_mpi_sht *other = NULL;
    REFUSED(synthesis(narrow_q, narrow, NULL), WRONG, "bits of a real number, which goes from 32");
    REFUSED(synthesis(cootrt_sliced(q, 0, 0, 1, 1), cootrt_sliced(grid, 0, 0, 1, 1), NULL), WRONG,
            "differ on the length of a batch axis, which goes from 1 to 2");
    REFUSED(synthesis(cootrt_selected(q, 0, 0), cootrt_selected(grid, 0, 0), NULL), WRONG,
            "the number of batch axes");
    REFUSED(synthesis(q, grid, OPTIONS(.flags = COOTRT_SHT_ADJOINT)), WRONG, "options->flags");
    REFUSED(
        ON_LAST(cootrt_mpi_sht_analysis(context, plan, grid, q, NULL), synthesis(q, grid, NULL)),
        WRONG, "differ on the function that they call");
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = ON_LAST(9, 8)), &other), WRONG,
            "differ on lmax, which goes from 8 to 9");
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.first_longitude = rank), &other), WRONG,
            "differ on first_longitude");
    assert_null(other);
    check_the_plan_works();
}

static void a_bad_plan_or_device_is_refused_everywhere(void **state)
{
    cootrt_mpi_sht *other = NULL;
    cootrt_context *device = NULL;
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = ON_LAST(-1, 8)), &other), WRONG,
            blamed("cootrt_sht_create"));
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = 8), ON_LAST(NULL, &other)), WRONG,
            blamed("plan is NULL"));
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.flags = COOTRT_SHT_COMPLEX), &other),
            COOTRT_ERROR_UNSUPPORTED, "a complex plan cannot be distributed");
    REFUSED(cootrt_mpi_sht_create(MPI_COMM_NULL, DESC(.lmax = 8), &other), WRONG, "MPI_COMM_NULL");
    REFUSED(cootrt_mpi_open(MPI_COMM_WORLD, ON_LAST("missing", "cpu"), &device),
            COOTRT_ERROR_NO_DEVICE, blamed("cootrt_open_with: selector \"missing\""));
    assert_true(!other && !device);

    OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = 15, .nlat = 4), &other));
    cootrt_array coarse =
        random_fields(cootrt_mpi_sht_local(other), GRID, COOTRT_F64, (batch)BATCH(2));
    REFUSED(cootrt_mpi_sht_analysis(context, other, coarse, q, NULL), COOTRT_ERROR_SHAPE, "nlat");
    cootrt_mpi_sht_destroy(other);
    check_the_plan_works();
}

static void a_bad_scatter_or_gather_is_refused_everywhere(void **state)
{
    int root = ranks - 1;
    cootrt_array whole =
        random_fields(cootrt_mpi_sht_whole(plan), GRID, COOTRT_F64, (batch)BATCH(2));
    cootrt_array read_only = grid, broken = cootrt_selected(whole, 0, 9);
    read_only.flags |= COOTRT_ARRAY_READ_ONLY;
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, ON_LAST(ranks, 0), whole, grid), WRONG,
            blamed("root is"));
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, 0, whole, ON_LAST(read_only, grid)), WRONG,
            "read-only");
    cootrt_array nowhere = grid, folded = whole;
    nowhere.host = NULL;
    folded.strides[0] /= 2;
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, 0, whole, ON_LAST(nowhere, grid)), WRONG,
            "NULL");
    REFUSED(cootrt_mpi_sht_gather_grid(context, plan, root, grid, folded), WRONG, blamed("whole"));
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, root, cootrt_none(), grid), WRONG,
            blamed("whole"));
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, root, broken, grid), WRONG, blamed("whole"));
    REFUSED(cootrt_mpi_sht_scatter_grid(context, plan, root, cootrt_selected(whole, 0, 0), grid),
            COOTRT_ERROR_SHAPE, blamed("whole: its batch is not that of part"));
    REFUSED(cootrt_mpi_sht_gather_grid(context, plan, root, grid, cootrt_sliced(whole, 1, 0, 3, 1)),
            COOTRT_ERROR_SHAPE, blamed("whole: its axis -2 must have length 16"));
    REFUSED(cootrt_mpi_sht_gather_grid(context, plan, root, grid, cootrt_sliced(whole, 2, 0, 3, 1)),
            COOTRT_ERROR_SHAPE, "its rings have 3 points, but nlon is 32");
    REFUSED(
        cootrt_mpi_sht_gather_coefficients(context, plan, 0, cootrt_sliced(q, 1, 0, 1, 1), whole),
        COOTRT_ERROR_SHAPE, "on rank 0: part: its axis -1 must have length");
    check_the_plan_works();
}

static void tell_the_last_card(const char *setting, const char *value)
{
    OK(cootrt_configure(setting, ON_LAST(value, NULL)));
    OK(cootrt_setting_count(&(int){0})); /* which reads them again */
}

/* Each try has a new plan and an empty pool, so it reaches the tables and the scratch too. Beside a
 * rank on the CPU, the batch takes several pieces. */
static void each_allocation_may_fail(void **state)
{
    cootrt_array many_q = fields(COEFFICIENTS, COOTRT_F64, 1000),
                 grids = fields(GRID, COOTRT_F64, 1000);
    for (int analysis = 0; analysis < 2; analysis++) {
        cootrt_status status = COOTRT_ERROR_MEMORY;
        int room = 0;
        for (char text[16]; status != COOTRT_OK; room++) {
            cootrt_mpi_sht *fresh;
            OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = 15), &fresh));
            OK(cootrt_pool_trim(context, 0));
            snprintf(text, sizeof text, "%d", room);
            tell_the_last_card("fake.room", text);
            status = analysis ? cootrt_mpi_sht_analysis(context, fresh, grids, many_q, NULL)
                              : cootrt_mpi_sht_synthesis(context, fresh, many_q, grids, NULL);
            if (status != COOTRT_OK)
                REFUSED(status, COOTRT_ERROR_MEMORY, blamed(""));
            cootrt_mpi_sht_destroy(fresh);
        }
        assert_true(room > 10);
    }
    tell_the_last_card("fake.room", NULL);
    check_the_plan_works();
}

static void a_fault_in_queued_work_reaches_all(void **state)
{
    OK(cootrt_mpi_sht_synthesis(context, plan, q, random_like(grid), NULL));
    tell_the_last_card("fake.fault", "late");
    exchanges = 0;
    REFUSED(cootrt_mpi_sht_synthesis(context, plan, q, random_like(grid), NULL),
            COOTRT_ERROR_DEVICE, blamed(""));
    assert_int_equal(exchanges, 0); /* MPI never sees that card's memory */
    tell_the_last_card("fake.fault", NULL);
    check_the_plan_works();
}

int main(int argc, char **argv)
{
    cootrt_context *early;
    REFUSED(cootrt_mpi_open(MPI_COMM_WORLD, "cpu", &early), WRONG, "between MPI_Init and");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_bad_argument_changes_no_output_anywhere, set_up),
        cmocka_unit_test_setup(ranks_that_differ_are_told_on_what, set_up),
        cmocka_unit_test_setup(a_bad_plan_or_device_is_refused_everywhere, set_up),
        cmocka_unit_test_setup(a_bad_scatter_or_gather_is_refused_everywhere, set_up),
        cmocka_unit_test_setup(each_allocation_may_fail, set_up),
        cmocka_unit_test_setup(a_fault_in_queued_work_reaches_all, set_up)};
    return run_on_ranks(argc, argv, tests, COUNT_OF(tests));
}
