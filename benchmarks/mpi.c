/* Usage: mpirun bench_mpi [LMAX [FIELDS [ROUNDS]]]
 *
 * Times f64 transforms on all ranks, on one rank while the others sleep, and without MPI. They take
 * turns, and each gets its best call. COOTRT_BACKEND and COOTRT_CPU_THREADS choose the device. */
#define _POSIX_C_SOURCE 200809L
#include <cootrt/cootrt.h>
#include <cootrt/mpi.h>
#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum {
    ALL_RANKS,
    ONE_RANK,
    WITHOUT_MPI,
    RIVALS,
    CALLS_PER_ROUND = 6
};

typedef struct {
    cootrt_mpi_sht *plan; /* NULL on a rank that sleeps */
    bool direct;
    cootrt_array given, grid, found;
    double seconds[2];
} rival;

static cootrt_context *context;

static void check(cootrt_status status)
{
    if (status == COOTRT_OK)
        return;
    fprintf(stderr, "%s\n", cootrt_last_error());
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss * 1024e-6;
}

static void transform(const rival *r, bool analysis, cootrt_array q)
{
    cootrt_array from = analysis ? r->grid : q, to = analysis ? q : r->grid;
    check(r->direct ? (analysis ? cootrt_sht_analysis : cootrt_sht_synthesis)(
                          context, cootrt_mpi_sht_whole(r->plan), from, to, NULL)
                    : (analysis ? cootrt_mpi_sht_analysis
                                : cootrt_mpi_sht_synthesis)(context, r->plan, from, to, NULL));
    check(cootrt_sync(context));
}

/* The analysis of noise gives valid coefficients, and builds the tables. */
static void start(rival *r, MPI_Comm comm, int lmax, int fields)
{
    cootrt_sht_desc desc = {.struct_size = sizeof desc, .lmax = lmax};
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    check(cootrt_mpi_sht_create(comm, &desc, &r->plan));
    check(cootrt_sht_describe_grid(cootrt_mpi_sht_local(r->plan), &info));
    const int64_t packed[] = {fields, cootrt_sht_count(cootrt_mpi_sht_local(r->plan))};
    const int64_t rings[] = {fields, info.grid_shape[0], info.grid_shape[1]};
    check(cootrt_alloc(context, COOTRT_C128, 2, packed, &r->given));
    check(cootrt_alloc(context, COOTRT_C128, 2, packed, &r->found));
    check(cootrt_alloc(context, COOTRT_F64, 3, rings, &r->grid));
    check(cootrt_random_normal(context, (cootrt_random_source){0}, 0, 1, r->grid));
    transform(r, true, r->given);
    transform(r, true, r->found);
    r->seconds[0] = r->seconds[1] = INFINITY;
}

static void sleep_until_all_are_here(void)
{
    MPI_Request request;
    int here = 0;
    MPI_Ibarrier(MPI_COMM_WORLD, &request);
    while (MPI_Test(&request, &here, MPI_STATUS_IGNORE) == MPI_SUCCESS && !here)
        nanosleep(&(struct timespec){.tv_nsec = 2000000}, NULL);
    MPI_Barrier(MPI_COMM_WORLD);
}

/* A call ends when the slowest rank does. The first after a sleep finds the cores cold. */
static void time_round(rival *r)
{
    sleep_until_all_are_here();
    for (int call = 0; r->plan && call < CALLS_PER_ROUND; call++) {
        bool analysis = call % 2;
        double begun = MPI_Wtime();
        transform(r, analysis, analysis ? r->found : r->given);
        r->seconds[analysis] = fmin(MPI_Wtime() - begun, r->seconds[analysis]);
    }
}

static double norm_of(cootrt_array a)
{
    double norm;
    check(cootrt_nrm2(context, cootrt_reshaped(a, 1, (int64_t[]){a.shape[0] * a.shape[1]}),
                      cootrt_host_array(&norm, COOTRT_F64, 0, NULL)));
    return norm;
}

static void finish(const rival *r)
{
    check(cootrt_axpy(context, cootrt_real(-1), r->given, r->found));
    if (!(norm_of(r->found) <= 1e-9 * norm_of(r->given))) {
        fputs("The round trip is wrong\n", stderr);
        MPI_Abort(MPI_COMM_WORLD, 1);
    }
    cootrt_mpi_sht_destroy(r->plan);
    cootrt_free(r->given);
    cootrt_free(r->grid);
    cootrt_free(r->found);
}

static void print_row(const char *name, const rival *r, const rival *one)
{
    printf("| %s | %.1f / %.1f | %.2f / %.2f |\n", name, 1e3 * r->seconds[0], 1e3 * r->seconds[1],
           one->seconds[0] / r->seconds[0], one->seconds[1] / r->seconds[1]);
}

int main(int argc, char **argv)
{
    int rank, ranks, sizes[] = {1023, 8, 10};
    MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &(int){0});
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    for (int i = 1; i < argc && i <= 3; i++)
        sizes[i - 1] = (int)strtol(argv[i], NULL, 10);
    check(cootrt_mpi_open(MPI_COMM_WORLD, NULL, &context));

    rival rivals[RIVALS] = {[WITHOUT_MPI].direct = true};
    double before = peak_megabytes();
    start(&rivals[ALL_RANKS], MPI_COMM_WORLD, sizes[0], sizes[1]);
    double megabytes = peak_megabytes() - before;
    MPI_Allreduce(MPI_IN_PLACE, &megabytes, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    for (int i = ONE_RANK; rank == 0 && i < RIVALS; i++)
        start(&rivals[i], MPI_COMM_SELF, sizes[0], sizes[1]);
    for (int round = 0; round < sizes[2]; round++)
        for (int i = 0; i < RIVALS; i++)
            time_round(&rivals[i]);
    for (int i = 0; i < RIVALS && rivals[i].plan; i++)
        finish(&rivals[i]);

    if (rank == 0) {
        printf(
            "lmax %d, %d fields, %d ranks on %s. A rank's host memory grew by at most %.0f MB.\n\n"
            "| | ms | Speed over one rank |\n|---|---|---|\n",
            sizes[0], sizes[1], ranks, cootrt_context_id(context), megabytes);
        print_row("all ranks", &rivals[ALL_RANKS], &rivals[ONE_RANK]);
        print_row("one rank", &rivals[ONE_RANK], &rivals[ONE_RANK]);
        print_row("without MPI", &rivals[WITHOUT_MPI], &rivals[ONE_RANK]);
    }
    cootrt_close(context);
    MPI_Finalize();
}
