/* Fields on every grid, and what a plan says of its grid. */
#include "conformance/fields/rig.h"
#include "conformance/oracle.h"
#include "conformance/placed.h"

#include <stdlib.h>

static void is_exact(rig *r)
{
    assert_int_equal(r->info.analysis, COOTRT_ANALYSIS_EXACT);
    matches_the_oracle(r);
}

static void try_each_kind(cootrt_sht_desc desc, void (*check)(rig *r))
{
    rig_try((rig){.desc = desc}, check);
    rig_try((rig){.desc = desc, .spin = VECTOR, .robert = true}, check);
    rig_try((rig){.desc = desc, .spin = (int[]){VECTOR, 2, 3}[rig_random_below(3)]}, check);
}

static int fewest_rings(int grid, int lmax)
{
    if (grid == COOTRT_GRID_DRISCOLL_HEALY)
        return 2 * lmax + 2;
    return lmax + 1 + (grid == COOTRT_GRID_CLENSHAW_CURTIS);
}

static void analysis_is_exact_from_the_fewest_rings_and_points(void **state)
{
    const int degrees[] = {0, 1, 6};
    for (int grid = 0; grid <= COOTRT_GRID_DRISCOLL_HEALY; grid++)
        for (int i = 0; i < 2 * COUNT_OF(degrees); i++)
            try_each_kind((cootrt_sht_desc){.lmax = degrees[i / 2],
                                            .grid = grid,
                                            .nlat = fewest_rings(grid, degrees[i / 2]) + i % 2,
                                            .nlon = 2 * degrees[i / 2] + 1,
                                            .flags = rig_random_below(2) * COOTRT_SHT_SOUTH_FIRST},
                          is_exact);
}

static void analysis_is_exact_on_both_sides_of_where_plain_weights_suffice(void **state)
{
    for (int grid = COOTRT_GRID_CLENSHAW_CURTIS; grid <= COOTRT_GRID_FEJER; grid++)
        for (int nlat = 8; nlat <= 10; nlat++)
            try_each_kind((cootrt_sht_desc){.lmax = 4, .grid = grid, .nlat = nlat}, is_exact);
}

static void is_only_synthesised(rig *r)
{
    assert_int_equal(r->info.analysis, COOTRT_ANALYSIS_REFUSED);
    matches_the_oracle(r);
}

static void synthesis_works_where_analysis_is_refused(void **state)
{
    for (int grid = 0; grid <= COOTRT_GRID_DRISCOLL_HEALY; grid++) {
        try_each_kind((cootrt_sht_desc){.lmax = 4, .grid = grid, .nlat = fewest_rings(grid, 4) - 1},
                      is_only_synthesised);
        rig_try((rig){.desc = {.lmax = 4, .grid = grid, .nlon = 8 - 2 * grid}, .spin = grid},
                is_only_synthesised);
    }
    try_each_kind((cootrt_sht_desc){.lmax = 9, .grid = COOTRT_GRID_HEALPIX, .nside = 1},
                  is_only_synthesised);
}

static void a_first_longitude_turns_the_grid(void **state)
{
    const double longitudes[] = {0.3, -TURN / 2, TURN / 2, 1000};
    for (int i = 0; i < COUNT_OF(longitudes); i++)
        try_each_kind((cootrt_sht_desc){.lmax = 5,
                                        .mres = 1 + i % 2,
                                        .flags = i == 2 ? COOTRT_SHT_COMPLEX : 0,
                                        .first_longitude = longitudes[i]},
                      is_exact);
}

static void analysis_is_exact_on_long_rings_of_different_lengths(void **state)
{
    const int32_t mirrored[] = {7, 8, 11, 13, 11, 8, 7},
                  with_one_pole[] = {9, 7, 8, 8, 14, 8, 8, 7};
    const cootrt_sht_desc plans[] = {
        {.lmax = 6, .mres = 2, .nlat = 7, .ring_lengths = mirrored, .first_longitude = 1},
        {.lmax = 3, .grid = COOTRT_GRID_CLENSHAW_CURTIS, .nlat = 7, .ring_lengths = mirrored},
        {.lmax = 3, .grid = COOTRT_GRID_DRISCOLL_HEALY, .nlat = 8, .ring_lengths = with_one_pole},
        {.lmax = 5, .grid = COOTRT_GRID_OCTAHEDRAL, .nlat = 6, .flags = COOTRT_SHT_SOUTH_FIRST},
        {.lmax = 2, .grid = COOTRT_GRID_OCTAHEDRAL, .flags = COOTRT_SHT_COMPLEX}};
    for (int i = 0; i < COUNT_OF(plans); i++)
        try_each_kind(plans[i], is_exact);
}

static cootrt_sht_ring_info ring_of(const rig *r, int index)
{
    cootrt_sht_ring_info ring = {.struct_size = sizeof ring};
    OK(cootrt_sht_describe_ring(r->plan, index, &ring));
    return ring;
}

/* Orthonormal analysis is Σ w f conj(Y), so ⟨analysis(f), q⟩ = ⟨w f, synthesis(q)⟩. */
static void is_quadrature(rig *r)
{
    assert_int_equal(r->info.analysis, COOTRT_ANALYSIS_APPROXIMATE);
    matches_the_oracle(r);
    batch f = batch_at_random(r, GRIDS), found = rig_transform(r, f, COEFFICIENTS, 0);
    for (int index = 0; index < r->info.rings; index++) {
        cootrt_sht_ring_info ring = ring_of(r, index);
        for (int64_t first = ring.first_point; first < f.count; first += f.size)
            for (int64_t i = first; i < first + ring.length; i++)
                f.at[i] *= ring.weight;
    }
    batch q = batch_at_random(r, COEFFICIENTS);
    AT_MOST(cabs(batch_dot(r, found, q) - batch_dot(r, f, expected_grids(r, q))),
            r->tolerance * batch_norm(r, found) * batch_norm(r, q));
}

static void analysis_is_quadrature_on_healpix_and_on_short_rings(void **state)
{
    const int32_t lengths[] = {1, 5, 11, 11, 5, 1};
    const cootrt_sht_desc plans[] = {
        {.lmax = 2, .grid = COOTRT_GRID_HEALPIX, .nside = 1},
        {.lmax = 5, .grid = COOTRT_GRID_HEALPIX, .nside = 2, .flags = COOTRT_SHT_COMPLEX},
        {.lmax = 8, .grid = COOTRT_GRID_HEALPIX, .nside = 3, .flags = COOTRT_SHT_SOUTH_FIRST},
        {.lmax = 6, .grid = COOTRT_GRID_HEALPIX, .first_longitude = -2},
        {.lmax = 10, .grid = COOTRT_GRID_OCTAHEDRAL, .nlat = 12},
        {.lmax = 5, .nlat = 6, .ring_lengths = lengths}};
    for (int i = 0; i < 2 * COUNT_OF(plans); i++)
        rig_try((rig){.desc = plans[i / 2], .spin = i % 2 * 2}, is_quadrature);
}

static void check_rings(const rig *r, const placed *coordinates)
{
    const double rounding = r->single ? 5e-7 : 2e-15; /* of angles below 8 */
    int64_t point = 0;
    for (int index = 0; index < r->info.rings; index++) {
        cootrt_sht_ring_info ring = ring_of(r, index);
        assert_int_equal(ring.first_point, point);
        assert_int_equal(ring.length, oracle_ring_length(&r->desc, index));
        AT_MOST(fabs(ring.colatitude - (double)oracle_colatitude(&r->desc, index)), 1e-15);
        AT_MOST(fabs(ring.first_longitude - (double)oracle_longitude(&r->desc, index, 0)), 1e-15);
        for (int k = 0; k < ring.length; k++, point++) {
            const double exact[] = {ring.colatitude, (double)oracle_longitude(&r->desc, index, k),
                                    ring.weight};
            for (int i = 0; i < 3; i++)
                AT_MOST(fabs(placed_real(&coordinates[i], point) - exact[i]), rounding);
        }
    }
    assert_int_equal(r->info.points, point);
}

/* The mean of cos^n θ is 1 / (n + 1) for an even n, and zero for an odd one. */
static void check_weights(const rig *r)
{
    bool gauss = r->desc.grid == COOTRT_GRID_GAUSS || r->desc.grid == COOTRT_GRID_OCTAHEDRAL;
    int powers = gauss                                        ? 2 * r->desc.nlat
                 : r->desc.grid == COOTRT_GRID_HEALPIX        ? 2
                 : r->desc.grid == COOTRT_GRID_DRISCOLL_HEALY ? r->desc.nlat - 1
                                                              : r->desc.nlat;
    for (int n = 0; n < powers; n++) {
        double sum = 0;
        for (int index = 0; index < r->info.rings; index++) {
            cootrt_sht_ring_info ring = ring_of(r, index);
            sum += ring.weight * (double)ring.length * pow(cos(ring.colatitude), n);
            if (r->desc.grid == COOTRT_GRID_HEALPIX)
                AT_MOST(fabs(ring.weight * (double)r->info.points - 2 * TURN), 1e-14);
        }
        AT_MOST(fabs(sum / (2 * TURN) - (n % 2 ? 0 : 1.0 / (n + 1))), 1e-14);
    }
}

static void check_coordinates(rig *r)
{
    uint64_t seed = (uint64_t)r->info.points;
    placed p[3];
    for (int i = 0; i < 3; i++)
        p[i] = placed_create(&seed, i != 1, r->single ? COOTRT_F32 : COOTRT_F64, r->info.grid_ndim,
                             r->info.grid_shape);
    OK(cootrt_sht_coordinates(context, r->plan, p[0].view, p[1].view, cootrt_none()));
    OK(cootrt_sht_coordinates(context, r->plan, cootrt_none(), cootrt_none(), p[2].view));
    for (int i = 0; i < 3; i++)
        placed_download(&p[i]);
    check_rings(r, p);
    check_weights(r);
    for (int i = 0; i < 3; i++)
        placed_destroy(&p[i]);
}

static void a_plan_gives_its_points_and_weights_that_integrate(void **state)
{
    for (int i = 0; i < rig_assorted_count(); i++)
        if (rig_assorted(i).spin == 0)
            rig_try(rig_assorted(i), check_coordinates);
    rig_try((rig){.desc = {.lmax = 2, .grid = COOTRT_GRID_OCTAHEDRAL}}, check_coordinates);
    rig_try((rig){.desc = {.grid = COOTRT_GRID_DRISCOLL_HEALY, .nlat = 9}}, check_coordinates);
}

int test_field_grids(void)
{
    const struct CMUnitTest grids[] = {
        cmocka_unit_test(analysis_is_exact_from_the_fewest_rings_and_points),
        cmocka_unit_test(analysis_is_exact_on_both_sides_of_where_plain_weights_suffice),
        cmocka_unit_test(synthesis_works_where_analysis_is_refused),
        cmocka_unit_test(a_first_longitude_turns_the_grid),
        cmocka_unit_test(analysis_is_exact_on_long_rings_of_different_lengths),
        cmocka_unit_test(analysis_is_quadrature_on_healpix_and_on_short_rings),
        cmocka_unit_test(a_plan_gives_its_points_and_weights_that_integrate),
    };
    return cmocka_run_group_tests(grids, NULL, NULL);
}
