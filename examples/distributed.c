/* Run it with mpirun. Rank 0 has a field, which the ranks then transform together: each finds the
 * wind on its own rings, and the coefficients of its own orders. */
#include <cootrt/cootrt.h>
#include <cootrt/mpi.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    LMAX = 255,
    COUNT = (LMAX + 1) * (LMAX + 2) / 2
};

static void check(cootrt_status status)
{
    if (status == COOTRT_OK)
        return;
    fprintf(stderr, "%s\n", cootrt_last_error());
    MPI_Abort(MPI_COMM_WORLD, 1);
}

/* The gradient of a potential, and the potential back from it. */
static void there_and_back(cootrt_context *context, cootrt_mpi_sht *plan, cootrt_array potential,
                           cootrt_array recovered)
{
    cootrt_sht *local = cootrt_mpi_sht_local(plan);
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    cootrt_array s, v_theta, v_phi;
    check(cootrt_sht_describe_grid(local, &info));
    check(cootrt_alloc(context, COOTRT_C128, 1, (int64_t[]){cootrt_sht_count(local)}, &s));
    check(cootrt_alloc(context, COOTRT_F64, info.grid_ndim, info.grid_shape, &v_theta));
    check(cootrt_alloc(context, COOTRT_F64, info.grid_ndim, info.grid_shape, &v_phi));

    check(cootrt_mpi_sht_scatter_coefficients(context, plan, 0, potential, s));
    check(cootrt_mpi_sht_vector_synthesis(context, plan, s, cootrt_none(), v_theta, v_phi, NULL));
    check(cootrt_mpi_sht_vector_analysis(context, plan, v_theta, v_phi, s, cootrt_none(), NULL));
    check(cootrt_mpi_sht_gather_coefficients(context, plan, 0, s, recovered));

    cootrt_free(s);
    cootrt_free(v_theta);
    cootrt_free(v_phi);
}

int main(int argc, char **argv)
{
    static double given[COUNT][2], found[COUNT][2]; /* only rank 0 uses these */
    int rank;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);

    cootrt_sht_desc desc = {.struct_size = sizeof desc, .lmax = LMAX};
    cootrt_context *context;
    cootrt_mpi_sht *plan;
    check(cootrt_mpi_open(MPI_COMM_WORLD, NULL, &context));
    check(cootrt_mpi_sht_create(MPI_COMM_WORLD, &desc, &plan));
    printf("Rank %d has %d orders and %d rings on %s\n", rank,
           cootrt_mpi_sht_orders(plan, rank, NULL), cootrt_mpi_sht_rings(plan, rank, NULL),
           cootrt_context_id(context));

    for (int l = 1; rank == 0 && l <= LMAX; l++)
        for (int m = 0; m <= l; m++)
            given[cootrt_sht_index(cootrt_mpi_sht_whole(plan), l, m)][0] = cos(l * m) / (l * l);
    there_and_back(context, plan, cootrt_host_array(given, COOTRT_C128, 1, (int64_t[]){COUNT}),
                   cootrt_host_array(found, COOTRT_C128, 1, (int64_t[]){COUNT}));
    double error = 0;
    for (int i = 0; rank == 0 && i < COUNT; i++)
        error = hypot(error, hypot(found[i][0] - given[i][0], found[i][1] - given[i][1]));
    if (rank == 0)
        printf("The potential came back within %.1e\n", error);

    cootrt_mpi_sht_destroy(plan);
    cootrt_close(context);
    MPI_Finalize();
    return error < 1e-12 ? EXIT_SUCCESS : EXIT_FAILURE;
}
