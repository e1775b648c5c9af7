/* The host computes what grows as lmax, and the set-up kernels what grows as its square. */
#include "sht/tables.h"

#include "core/program.h"
#include "fft/table.h"
#include "sht/kernels/setup.h"
#include "sht/workshop.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(MOST_BLOCK_PAIRS == COOTRT_SHT_MAX_BLOCK, "the kernel's constant follows the ABI");

extern const unsigned char setup_source[];
static const kernel_entry entries[] = {ENTRY(make_steps),         ENTRY(find_first_steps),
                                       ENTRY(count_block_orders), ENTRY(make_starts),
                                       ENTRY(narrow_steps),       {0}};
static const program setup = {"sht set-up", "", setup_source, entries, 0};

typedef struct {
    workshop *shop;
    const cootrt_sht *plan;
    cootrt_sht_tables *tables;
    sht_layout layout;
    int single; /* whether the Legendre tables are f32 */
    void *host; /* room for any one of the host's tables */
    int64_t step_total;
    cootrt_memory seeds, factors, wide_steps; /* needed by the set-up only */
} building;

/* A block starts when its last ring matters, and by then its first must not have underflowed, if it
 * is ever to matter. The two differ by less than exp(0.45 lmax Δθ) and a margin, which limits Δθ.
 * Only a grid far too coarse for lmax gets smaller blocks than it asks for. */
static int choose_block_pairs(const cootrt_sht *plan, int most, bool single)
{
    double widest = single ? 104 : 900;
    double per_ring = plan->pairs > 1 ? plan->desc.lmax * (FOUR_PI / 4) / plan->desc.nlat : 0;
    return per_ring * most <= widest ? most : (int)MAX(1, widest / per_ring);
}

static cootrt_status allocate(const building *b, int64_t count, size_t size, cootrt_memory *memory)
{
    return workshop_alloc(b->shop, count * (int64_t)size, memory);
}

static cootrt_status upload(const building *b, const void *values, int64_t count, size_t size,
                            cootrt_memory *memory)
{
    TRY(allocate(b, count, size, memory));
    return workshop_fill(b->shop, values, *memory, count * (int64_t)size);
}

/* Uploads doubles, or rounds them to floats in place first. */
static cootrt_status upload_reals(const building *b, double *values, int64_t count, bool single,
                                  cootrt_memory *memory)
{
    for (int64_t i = 0; single && i < count; i++) {
        float narrow = (float)values[i];
        memcpy((char *)values + i * (int64_t)sizeof narrow, &narrow, sizeof narrow);
    }
    return upload(b, values, count, single ? sizeof(float) : sizeof(double), memory);
}

static int zone_of(const building *b, int block)
{
    int top = block * b->layout.block_pairs, end = MIN(top + b->layout.block_pairs, b->plan->pairs);
    return b->plan->rings[(top + end) / 2].cos2 > 0.5 ? POLAR : EQUATORIAL;
}

/* The weight of one point of each of a pair's rings, on a sphere of area 4π. */
static double point_weight(const cootrt_sht *plan, int pair)
{
    double weight = plan->rings[pair].weight * (FOUR_PI / 2) / plan->desc.nlon;
    return 2 * pair + 1 == plan->desc.nlat ? weight / 2 : weight;
}

/* In f32, z is a head and a tail, since rounding it would move the ring. The head is short: a tail
 * below its last bit would be rounded away on every step, on a machine without fused multiply-add.
 */
static double head_of(double z)
{
    int exponent;
    double mantissa = frexp(z, &exponent);
    return ldexp(round(ldexp(mantissa, 12)), exponent - 12);
}

static cootrt_status upload_rings(building *b)
{
    int *zones = b->host;
    for (int block = 0; block < b->layout.blocks; block++)
        zones[block] = zone_of(b, block);
    TRY(upload(b, zones, b->layout.blocks, sizeof *zones, &b->tables->zones));

    ring_seed *seeds = b->host;
    const ring *rings = b->plan->rings;
    for (int j = 0; j < b->plan->pairs; j++)
        seeds[j] = (ring_seed){{-rings[j].sin2, rings[j].cos2}, rings[j].log2_sin};
    TRY(upload(b, seeds, b->plan->pairs, sizeof *seeds, &b->seeds));

    double *rows = b->host;
    int64_t pairs = b->plan->pairs;
    for (int j = 0; j < pairs; j++) {
        double z = zone_of(b, j / b->layout.block_pairs) == POLAR ? -rings[j].sin2
                   : b->single                                    ? -rings[j].cos2
                                                                  : rings[j].cos2;
        rows[RING_Z * pairs + j] = b->single ? head_of(z) : z;
        rows[RING_Z_TAIL * pairs + j] = b->single ? z - head_of(z) : 0;
        rows[RING_X * pairs + j] = rings[j].cos;
        rows[RING_WEIGHT * pairs + j] = point_weight(b->plan, j) / 2; /* unpacking doubles */
    }
    return upload_reals(b, rows, RING_ROWS * pairs, b->single, &b->tables->rings);
}

static cootrt_status upload_orders(building *b)
{
    int64_t *offsets = b->host;
    for (int order = 0; order < b->layout.orders; order++) {
        offsets[order] = b->step_total;
        b->step_total += step_count(b->layout, order);
    }
    TRY(upload(b, offsets, b->layout.orders, sizeof *offsets, &b->tables->order_steps));

    /* Y_mm = (−1)^m √((1/4π) Π_{k ≤ m} (2k + 1) / 2k) sin^m θ */
    double *factors = b->host;
    long double square = 1 / (long double)FOUR_PI;
    bool phase = !(b->plan->desc.flags & COOTRT_SHT_NO_CONDON_SHORTLEY);
    for (int order = 0, m = 0; order < b->layout.orders; order++) {
        for (; m < order * b->layout.mres; m++)
            square *= (m + 1.5L) / (m + 1);
        factors[order] = (phase && m % 2 ? -1 : 1) * (double)sqrtl(square);
    }
    return upload(b, factors, b->layout.orders, sizeof *factors, &b->factors);
}

static cootrt_status upload_scales(building *b)
{
    double *scales = b->host;
    for (int analysis = 0; analysis < 2; analysis++) {
        for (int l = 0; l <= b->layout.lmax; l++) {
            double scale = plan_degree_scale(b->plan, l);
            scales[l] = analysis ? 1 / scale : scale;
        }
        TRY(upload_reals(b, scales, b->layout.lmax + 1, b->single, &b->tables->scales[analysis]));
    }
    return COOTRT_OK;
}

static cootrt_status upload_fourier(building *b, bool single, cootrt_memory *shares)
{
    double *values = b->host;
    for (int j = 0; j < b->plan->pairs; j++)
        values[j] = point_weight(b->plan, j) / FOUR_PI;
    TRY(upload_reals(b, values, b->plan->pairs, single, shares));

    int64_t count;
    double *table = fft_table(b->layout.nlon, &count);
    if (!table)
        return FAIL_HOST_MEMORY();
    cootrt_status status = upload_reals(b, table, count, single, &b->tables->twiddles);
    free(table);
    return status;
}

/* Terms below `negligible` are dropped; that is what bounds the transform's absolute error. */
static cootrt_status compute_starts(building *b, double negligible)
{
    cootrt_sht_tables *t = b->tables;
    int64_t orders = b->layout.orders, tasks = orders * t->blocks;
    TRY(allocate(b, b->step_total, sizeof(step_constants), &b->wide_steps));
    TRY(allocate(b, tasks, sizeof(int), &t->first_steps));
    TRY(allocate(b, t->blocks, sizeof(int), &t->block_orders));
    TRY(allocate(b, 2 * orders * b->plan->pairs, b->single ? sizeof(float) : sizeof(double),
                 &t->starts));

    TRY(LAUNCH(b->shop->context, &setup, "make_steps", divide_up(orders, SETUP_THREADS),
               BY_VALUE(b->layout), BY_MEMORY(t->order_steps), BY_MEMORY(b->wide_steps),
               BY_MEMORY(b->factors)));
    TRY(LAUNCH(b->shop->context, &setup, "find_first_steps", orders, BY_VALUE(b->layout),
               BY_VALUE(negligible), BY_MEMORY(b->seeds), BY_MEMORY(t->zones),
               BY_MEMORY(t->order_steps), BY_MEMORY(b->wide_steps), BY_MEMORY(b->factors),
               BY_MEMORY(t->first_steps)));
    TRY(LAUNCH(b->shop->context, &setup, "count_block_orders", 1, BY_VALUE(b->layout),
               BY_MEMORY(t->first_steps), BY_MEMORY(t->block_orders)));
    return LAUNCH(b->shop->context, &setup, "make_starts", tasks, BY_VALUE(b->layout),
                  BY_VALUE(b->single), BY_MEMORY(b->seeds), BY_MEMORY(t->zones),
                  BY_MEMORY(t->order_steps), BY_MEMORY(b->wide_steps), BY_MEMORY(b->factors),
                  BY_MEMORY(t->first_steps), BY_MEMORY(t->starts));
}

static cootrt_status keep_steps(building *b)
{
    cootrt_sht_tables *t = b->tables;
    if (!b->single) {
        t->steps = b->wide_steps;
        return COOTRT_OK;
    }
    TRY(allocate(b, b->step_total, sizeof(step_constants) / 2, &t->steps));
    return LAUNCH(b->shop->context, &setup, "narrow_steps", b->layout.orders, BY_VALUE(b->layout),
                  BY_MEMORY(t->order_steps), BY_MEMORY(b->wide_steps), BY_MEMORY(t->steps));
}

static cootrt_status build(building *b, bool single_data, cootrt_memory *shares)
{
    TRY(upload_rings(b));
    TRY(upload_orders(b));
    TRY(upload_scales(b));
    TRY(upload_fourier(b, single_data, shares));
    TRY(compute_starts(b, single_data ? 1e-7 : 1e-14));
    return keep_steps(b);
}

enum {
    TABLE_COUNT = 11
};

typedef struct {
    cootrt_memory *each[TABLE_COUNT];
} table_list;

static table_list list_tables(plan_tables *t)
{
    cootrt_sht_tables *s = &t->shared;
    return (table_list){{&s->rings, &s->zones, &s->steps, &s->order_steps, &s->first_steps,
                         &s->starts, &s->block_orders, &s->scales[0], &s->scales[1], &s->twiddles,
                         &t->shares}};
}

cootrt_status tables_build(cootrt_context *context, const cootrt_sht *plan,
                           const cootrt_sht_shape *shape, const cootrt_sht_offer *offer,
                           plan_tables *t)
{
    workshop shop = workshop_open(context);
    building b = {.shop = &shop, .plan = plan, .tables = &t->shared};
    b.single = offer->table_dtype == COOTRT_F32;
    t->shared.struct_size = sizeof t->shared;
    t->shared.block_pairs = choose_block_pairs(plan, offer->block_pairs, b.single);
    t->shared.blocks = (int)divide_up(plan->pairs, t->shared.block_pairs);
    b.layout = layout_of_shape(shape, &t->shared);

    b.host = malloc((size_t)MAX(RING_ROWS * plan->pairs, shape->lmax + 1) * sizeof(double));
    cootrt_status status =
        b.host ? build(&b, shape->dtype == COOTRT_F32, &t->shares) : FAIL_HOST_MEMORY();
    free(b.host);
    return workshop_close(&shop, status, TABLE_COUNT, list_tables(t).each);
}

void tables_free(device *d, plan_tables *t)
{
    table_list all = list_tables(t);
    for (int i = 0; i < TABLE_COUNT; i++)
        device_free(d, all.each[i]);
}
