/* Usage: mpirun mpi_results [SELECTOR]…
 * Distributed transforms against the local ones, and scattering and gathering. */
#include "mpi/ranks.h"

#include <math.h>

enum {
    SCALAR = 0,
    VECTOR = -1 /* and otherwise a spin */
};

typedef struct {
    int kind;
    batch batch;
    bool single, gradient, on_device;
    const cootrt_sht_options *options;
} trial;

/* The arguments of a transform, after its plan. */
#define CALL(prefix, plan, t, analysis, in, out)                                                   \
    ((t).kind == SCALAR ? ((analysis) ? prefix##_analysis : prefix##_synthesis)(                   \
                              context, plan, (in)[0], (out)[0], (t).options)                       \
     : (t).kind == VECTOR                                                                          \
         ? ((analysis) ? prefix##_vector_analysis : prefix##_vector_synthesis)(                    \
               context, plan, (in)[0], (in)[1], (out)[0], (out)[1], (t).options)                   \
         : ((analysis) ? prefix##_spin_analysis : prefix##_spin_synthesis)(                        \
               context, plan, (t).kind, (in)[0], (in)[1], (out)[0], (out)[1], (t).options))

/* In a buffer whose axes are in the reverse order. */
static cootrt_array uploaded(cootrt_array a)
{
    int axes[COOTRT_MAX_AXES];
    for (int axis = 0; axis < a.ndim; axis++)
        axes[axis] = a.ndim - 1 - axis;
    cootrt_array buffer, reversed = cootrt_permuted(a, axes);
    OK(cootrt_alloc(context, a.dtype, a.ndim, reversed.shape, &buffer));
    OK(cootrt_copy(context, reversed, buffer));
    return cootrt_permuted(buffer, axes);
}

static void download(cootrt_array buffer, cootrt_array a)
{
    if (!buffer.buffer)
        return;
    OK(cootrt_copy(context, buffer, a));
    OK(cootrt_free(buffer));
}

/* Each of the two transforms is good to a few times lmax + 1 units of the largest value. */
static void compare(cootrt_mpi_sht *plan, int lmax, trial t, bool analysis)
{
    cootrt_sht *whole = cootrt_mpi_sht_whole(plan);
    cootrt_array all[2][2], expected[2][2], ours[2][2], given[2][2];
    for (space s = COEFFICIENTS; s <= GRID; s++)
        for (int i = 0; i < 2; i++)
            all[s][i] = random_fields(whole, s, t.single ? COOTRT_F32 : COOTRT_F64, t.batch);
    for (int k = 0; k < 4; k++) {
        space s = k / 2;
        bool absent = k % 2 && (t.kind == SCALAR || (t.gradient && s == COEFFICIENTS));
        ours[s][k % 2] = absent ? cootrt_none() : part_of(plan, s, all[s][k % 2]);
        given[s][k % 2] = t.on_device && !absent ? uploaded(ours[s][k % 2]) : ours[s][k % 2];
        all[s][k % 2] = absent ? cootrt_none() : all[s][k % 2];
    }
    OK(CALL(cootrt_sht, whole, t, analysis, all[analysis], all[!analysis]));
    OK(CALL(cootrt_mpi_sht, plan, t, analysis, given[analysis], given[!analysis]));

    for (int k = 0; k < 4; k++) {
        space s = k / 2;
        if (all[s][k % 2].flags & COOTRT_ARRAY_ABSENT)
            continue;
        double unit = s == (space)analysis ? 0 : t.single ? 0x1p-24 : 0x1p-53; /* inputs stay */
        expected[s][k % 2] = part_of(plan, s, all[s][k % 2]);
        download(given[s][k % 2], ours[s][k % 2]);
        AT_MOST(largest_difference(ours[s][k % 2], expected[s][k % 2]),
                8 * (lmax + 1) * unit * largest_difference(all[s][k % 2], cootrt_none()));
    }
    forget_arrays();
}

static void run_trials(const cootrt_sht_desc *desc, int count, const trial *trials)
{
    cootrt_mpi_sht *plan;
    OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, desc, &plan));
    for (int i = 0; i < 2 * count; i++)
        compare(plan, desc->lmax, trials[i / 2], i % 2);
    cootrt_mpi_sht_destroy(plan);
}

#define TRIALS(...) COUNT_OF(((trial[]){__VA_ARGS__})), ((trial[]){__VA_ARGS__})

static void run_usual_trials(const cootrt_sht_desc *desc)
{
    run_trials(desc,
               TRIALS({.batch = ONE_FIELD}, {.batch = BATCH(3), .single = true},
                      {VECTOR, BATCH(2), .on_device = true}, {VECTOR, ONE_FIELD, .single = true}));
}

static void uneven_shares_match(void **state)
{
    run_usual_trials(DESC(.lmax = 22, .nlat = 27, .nlon = 50));
    run_usual_trials(DESC(.lmax = 130)); /* here orders go in threes, on up to five ranks */
}

static void ranks_without_rings_or_orders_match(void **state)
{
    run_usual_trials(DESC(.lmax = 0));
    run_usual_trials(DESC(.lmax = 2, .nlat = 3));
    run_usual_trials(DESC(.lmax = 3, .nlat = 4));
    run_usual_trials(DESC(.lmax = 20, .orders = 2));
}

static const cootrt_sht_desc *assorted_grid(int index)
{
    static const int32_t lengths[] = {12, 15, 20, 24, 30, 24, 20, 15, 12};
    static cootrt_sht_desc grids[] = {
        {.lmax = 12, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 14},
        {.lmax = 12, .grid = COOTRT_GRID_FEJER, .first_longitude = 0.3},
        {.lmax = 9, .grid = COOTRT_GRID_DRISCOLL_HEALY, .norm = COOTRT_NORM_SCHMIDT},
        {.lmax = 9, .grid = COOTRT_GRID_DRISCOLL_HEALY, .flags = COOTRT_SHT_SOUTH_FIRST},
        {.lmax = 15, .grid = COOTRT_GRID_OCTAHEDRAL, .flags = COOTRT_SHT_REAL_NORM},
        {.lmax = 11, .grid = COOTRT_GRID_HEALPIX, .nside = 6},
        {.lmax = 5, .nlat = COUNT_OF(lengths), .ring_lengths = lengths},
        {.lmax = 25, .mres = 3, .flags = COOTRT_SHT_NO_CONDON_SHORTLEY}};
    if (index == COUNT_OF(grids))
        return NULL;
    grids[index].struct_size = sizeof *grids;
    return &grids[index];
}

static void every_grid_matches(void **state)
{
    for (int i = 0; assorted_grid(i); i++)
        run_trials(assorted_grid(i), TRIALS({.batch = BATCH(2)}, {VECTOR, .batch = ONE_FIELD}));
}

static void spins_and_options_match(void **state)
{
    for (int i = 0; i < 2; i++)
        run_trials(assorted_grid(i),
                   TRIALS({2, BATCH(2), .on_device = true}, {VECTOR, BATCH(2), .gradient = true},
                          {VECTOR, ONE_FIELD, .options = OPTIONS(.flags = COOTRT_SHT_ROBERT_FORM)},
                          {SCALAR, BATCH(2), .options = OPTIONS(.degrees = 6)},
                          {SCALAR, BATCH(2), .options = OPTIONS(.flags = COOTRT_SHT_ADJOINT)}));
}

/* A rank on a CPU takes about 1 MB of spectra at a time, which the last three pass on five ranks.
 */
static void any_batch_matches(void **state)
{
    run_trials(DESC(.lmax = 7, .grid = COOTRT_GRID_OCTAHEDRAL),
               TRIALS({.batch = BATCH(2, 0)}, {VECTOR, BATCH(2, 3), .on_device = true},
                      {.batch = BATCH(2, 1, 1, 2, 1, 1, 3)}));
    run_trials(DESC(.lmax = 63), TRIALS({.batch = BATCH(101)}, {VECTOR, .batch = BATCH(7, 8)},
                                        {.batch = BATCH(2, 99)}));
}

static void move_both_ways(cootrt_mpi_sht *plan, space s, int root, cootrt_dtype precision)
{
    cootrt_array whole =
        random_fields(cootrt_mpi_sht_whole(plan), s, precision, (batch)BATCH(2, 3));
    cootrt_array expected = part_of(plan, s, whole), part = random_like(expected);
    cootrt_array buffer = uploaded(part), back = random_like(whole);
    OK((s == GRID ? cootrt_mpi_sht_scatter_grid : cootrt_mpi_sht_scatter_coefficients)(
        context, plan, root, rank == root ? whole : cootrt_none(), buffer));
    OK((s == GRID ? cootrt_mpi_sht_gather_grid
                  : cootrt_mpi_sht_gather_coefficients)(context, plan, root, buffer, back));
    download(buffer, part);
    AT_MOST(largest_difference(part, expected), 0);
    assert_int_equal(largest_difference(back, whole) == 0, rank == root);
    forget_arrays();
}

static void parts_are_scattered_and_gathered(void **state)
{
    const cootrt_sht_desc *tiny = DESC(.lmax = 1);
    for (int i = -1; i < 0 || assorted_grid(i); i++) {
        cootrt_mpi_sht *plan;
        OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, i < 0 ? tiny : assorted_grid(i), &plan));
        move_both_ways(plan, COEFFICIENTS, (i + 1) % ranks, i % 2 ? COOTRT_F32 : COOTRT_F64);
        move_both_ways(plan, GRID, ranks - 1 - (i + 1) % ranks, i % 2 ? COOTRT_F64 : COOTRT_F32);
        cootrt_mpi_sht_destroy(plan);
    }
}

/* Also on the ranks that have no order. */
static void the_local_plan_gives_a_share_of_the_spectrum(void **state)
{
    cootrt_mpi_sht *plan;
    OK(cootrt_mpi_sht_create(MPI_COMM_WORLD, DESC(.lmax = 2), &plan));
    cootrt_sht *whole = cootrt_mpi_sht_whole(plan);
    cootrt_array q = random_fields(whole, COEFFICIENTS, COOTRT_F64, (batch)ONE_FIELD);
    cootrt_array model = {.dtype = COOTRT_F64, .ndim = 1, .shape = {3}};
    cootrt_array expected = random_like(model), sum = random_like(model);
    OK(cootrt_sht_spectrum(context, whole, q, cootrt_none(), expected));
    OK(cootrt_sht_spectrum(context, cootrt_mpi_sht_local(plan), part_of(plan, COEFFICIENTS, q),
                           cootrt_none(), sum));
    MPI_Allreduce(MPI_IN_PLACE, sum.host, 3, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD);
    AT_MOST(largest_difference(sum, expected), 1e-15);
    cootrt_mpi_sht_destroy(plan);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(uneven_shares_match),
        cmocka_unit_test(ranks_without_rings_or_orders_match),
        cmocka_unit_test(every_grid_matches),
        cmocka_unit_test(spins_and_options_match),
        cmocka_unit_test(any_batch_matches),
        cmocka_unit_test(parts_are_scattered_and_gathered),
        cmocka_unit_test(the_local_plan_gives_a_share_of_the_spectrum)};
    return run_on_ranks(argc, argv, tests, COUNT_OF(tests));
}
