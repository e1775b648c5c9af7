/* Single stages, and plans that are cut to some orders and rings. */
#include "conformance/fields/rig.h"
#include "conformance/oracle.h"

enum {
    MOST = 16 /* orders and rings */
};

/* F_m is the mean of f exp(−imφ) over a ring. */
static batch means_of(const rig *r, batch grids)
{
    batch spectra = batch_of_zeros(r, SPECTRA);
    int64_t point = 0;
    for (int ring = 0; ring < r->info.rings; ring++)
        for (int k = 0, n = oracle_ring_length(&r->desc, ring); k < n; k++, point++)
            for (int64_t row = 0; row < r->info.orders; row++) {
                double phi = (double)oracle_longitude(&r->desc, ring, k);
                double complex wave = cexp(-I * phi * (double)(row * r->desc.mres)) / n;
                for (int64_t i = 0; i < grids.count / grids.size; i++)
                    spectra.at[i * spectra.size + row * r->info.rings + ring] +=
                        wave * grids.at[i * grids.size + point];
            }
    return spectra;
}

static void check_stages(rig *r)
{
    batch q = batch_at_random(r, COEFFICIENTS), spectra = batch_at_random(r, SPECTRA);
    batch f = batch_at_random(r, GRIDS), means = means_of(r, f);
    AT_MOST(batch_error(rig_transform(r, q, SPECTRA, 0), expected_spectra(r, q)), r->tolerance);
    AT_MOST(batch_error(rig_transform(r, spectra, GRIDS, 0), expected_waves(r, spectra)),
            r->tolerance);
    AT_MOST(batch_error(rig_transform(r, f, SPECTRA, 0), means), r->tolerance);
    AT_MOST(
        batch_error(rig_transform(r, means, COEFFICIENTS, 0), rig_transform(r, f, COEFFICIENTS, 0)),
        r->tolerance);
}

static void each_stage_matches_its_definition(void **state)
{
    for (int i = 0; i < rig_assorted_count(); i++)
        if (!(rig_assorted(i).desc.flags & COOTRT_SHT_COMPLEX))
            rig_try(rig_assorted(i), check_stages);
}

typedef struct {
    int count;
    int32_t items[MOST];
} list;

/* Deals 0, step, 2 step, … out at random, with at least one for each of two hands. */
static void deal(int count, int step, list hands[2])
{
    int first = rig_random_below(count), second = (first + 1 + rig_random_below(count - 1)) % count;
    hands[0].count = hands[1].count = 0;
    for (int i = 0; i < count; i++) {
        list *hand = &hands[i == first ? 0 : i == second ? 1 : rig_random_below(2)];
        hand->items[hand->count++] = i * step;
    }
}

typedef struct {
    rig rig;
    const rig *whole;
    const list *orders, *rings; /* NULL for all */
} part;

static int item(const list *l, int64_t i)
{
    return l ? l->items[i] : (int)i;
}

static int64_t point_in_whole(const part *p, int64_t point)
{
    cootrt_sht_ring_info ours = {.struct_size = sizeof ours}, theirs = ours;
    int index = -1;
    while (point >= ours.first_point + ours.length)
        OK(cootrt_sht_describe_ring(p->rig.plan, ++index, &ours));
    OK(cootrt_sht_describe_ring(p->whole->plan, item(p->rings, index), &theirs));
    assert_true(ours.colatitude == theirs.colatitude && ours.weight == theirs.weight);
    return theirs.first_point + point - ours.first_point;
}

static int64_t place_in_whole(const part *p, space s, int64_t i)
{
    const rig *r = &p->rig;
    if (s == GRIDS)
        return point_in_whole(p, i);
    if (s == SPECTRA)
        return (int64_t)rig_order(r, (int)(i / r->info.rings)) / r->desc.mres * r->desc.nlat +
               item(p->rings, i % r->info.rings);
    for (int row = 0; p->orders; row++) {
        int m = item(p->orders, row);
        if (i <= r->desc.lmax - m)
            return cootrt_sht_index(p->whole->plan, m + (int)i, m);
        i -= r->desc.lmax + 1 - m;
    }
    return i;
}

static void add_part(part p, batch from, batch sum)
{
    OK(cootrt_sht_cut(p.whole->plan, p.orders ? p.orders->count : 0,
                      p.orders ? p.orders->items : NULL, p.rings ? p.rings->count : 0,
                      p.rings ? p.rings->items : NULL, &p.rig.plan));
    OK(cootrt_sht_describe_grid(p.rig.plan, &p.rig.info));
    batch given = batch_of_zeros(&p.rig, from.space);
    for (int64_t i = 0; i < given.size; i++)
        for (int64_t at = place_in_whole(&p, from.space, i), j = i; j < given.count;
             j += given.size, at += from.size)
            given.at[j] = from.at[at];
    batch found = rig_transform(&p.rig, given, sum.space, 0);
    for (int64_t i = 0; i < found.size; i++)
        for (int64_t at = place_in_whole(&p, sum.space, i), j = i; j < found.count;
             j += found.size, at += sum.size)
            sum.at[at] += found.at[j];
    cootrt_sht_destroy(p.rig.plan);
}

static batch by_parts(const rig *r, batch from, space to, bool by_orders, bool by_rings)
{
    list orders[2], rings[2];
    deal(r->info.orders, r->desc.mres, orders);
    deal(r->info.rings, 1, rings);
    batch sum = batch_of_zeros(r, to);
    for (int i = 0; i <= by_orders; i++)
        for (int j = 0; j <= by_rings; j++)
            add_part((part){*r, r, by_orders ? &orders[i] : NULL, by_rings ? &rings[j] : NULL},
                     from, sum);
    return sum;
}

static bool couples_rings(const rig *r)
{
    bool with_poles = r->desc.grid == COOTRT_GRID_CLENSHAW_CURTIS;
    return (with_poles && r->robert) ||
           ((with_poles || r->desc.grid == COOTRT_GRID_FEJER) && r->desc.nlat <= 2 * r->desc.lmax);
}

static void check_sums(rig *r)
{
    bool by_orders = !(r->desc.flags & COOTRT_SHT_COMPLEX);
    batch q = batch_at_random(r, COEFFICIENTS), f = batch_at_random(r, GRIDS);
    AT_MOST(batch_error(by_parts(r, q, GRIDS, by_orders, true), expected_grids(r, q)),
            r->tolerance);
    AT_MOST(batch_error(by_parts(r, f, COEFFICIENTS, by_orders, !couples_rings(r)),
                        rig_transform(r, f, COEFFICIENTS, 0)),
            r->tolerance);
}

static void the_results_of_parts_add_up(void **state)
{
    for (int i = 0; i < rig_assorted_count(); i++)
        rig_try(rig_assorted(i), check_sums);
}

/* As a code does that gives each process some orders for one stage, and some rings for the other.
 */
static void check_distributed(rig *r)
{
    batch q = batch_at_random(r, COEFFICIENTS), grids = expected_grids(r, q);
    AT_MOST(
        batch_error(by_parts(r, by_parts(r, q, SPECTRA, true, false), GRIDS, false, true), grids),
        r->tolerance);
    batch spectra = by_parts(r, grids, SPECTRA, false, true);
    AT_MOST(batch_error(by_parts(r, spectra, COEFFICIENTS, true, false),
                        rig_transform(r, grids, COEFFICIENTS, 0)),
            r->tolerance);
}

static void stages_may_be_cut_in_different_ways(void **state)
{
    for (int i = 0; i < rig_assorted_count(); i += 3)
        if (!(rig_assorted(i).desc.flags & COOTRT_SHT_COMPLEX))
            rig_try(rig_assorted(i), check_distributed);
}

static float outputs[2 * MOST];

static cootrt_array ones(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    for (int i = 0; i < COUNT_OF(outputs); i++)
        outputs[i] = 1;
    return cootrt_host_array(outputs, dtype, ndim, shape);
}

static void check_zeroed(cootrt_status status, int count)
{
    OK(status);
    for (int i = 0; i < COUNT_OF(outputs); i++)
        assert_true(outputs[i] == (i < count ? 0 : 1));
}

static void a_part_without_orders_or_rings_gives_zeros(void **state)
{
    const int32_t nothing = 0;
    const cootrt_array none = cootrt_none(), empty = cootrt_host_array(NULL, COOTRT_C64, SHAPE(0));
    const cootrt_array angles = cootrt_host_input((float[]){1, 2}, COOTRT_F32, SHAPE(2));
    cootrt_sht *whole, *no_orders, *no_rings;
    OK(cootrt_sht_create(&(cootrt_sht_desc){.struct_size = sizeof(cootrt_sht_desc), .lmax = 1},
                         &whole));
    OK(cootrt_sht_cut(whole, 0, &nothing, 0, NULL, &no_orders));
    OK(cootrt_sht_cut(whole, 0, NULL, 0, &nothing, &no_rings));
    OK(cootrt_sht_prepare(context, no_rings, COOTRT_F32, 0, 1, NULL));
    assert_int_equal(cootrt_sht_index(no_orders, 0, 0), -1);

    check_zeroed(
        cootrt_sht_synthesis(context, no_orders, empty, ones(COOTRT_F32, SHAPE(2, 4)), NULL), 8);
    check_zeroed(cootrt_sht_analysis(context, no_rings,
                                     cootrt_host_array(NULL, COOTRT_F32, SHAPE(0, 4)),
                                     ones(COOTRT_C64, SHAPE(3)), NULL),
                 6);
    check_zeroed(cootrt_sht_spectrum(context, no_orders, empty, none, ones(COOTRT_F32, SHAPE(2))),
                 2);
    check_zeroed(cootrt_sht_convert(context, no_orders, empty, whole, ones(COOTRT_C64, SHAPE(3))),
                 6);
    check_zeroed(cootrt_sht_evaluate(context, no_orders, empty, angles, angles, none,
                                     ones(COOTRT_F32, SHAPE(2)), none, none, none, NULL),
                 2);
    cootrt_sht_destroy(whole);
    cootrt_sht_destroy(no_orders);
    cootrt_sht_destroy(no_rings);
}

int test_field_parts(void)
{
    const struct CMUnitTest parts[] = {
        cmocka_unit_test(each_stage_matches_its_definition),
        cmocka_unit_test(the_results_of_parts_add_up),
        cmocka_unit_test(stages_may_be_cut_in_different_ways),
        cmocka_unit_test(a_part_without_orders_or_rings_gives_zeros),
    };
    return cmocka_run_group_tests(parts, NULL, NULL);
}
