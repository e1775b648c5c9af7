/* Makes a plan's lists of orders and rings, from a descriptor or from a larger plan. */
#include "sht/plan.h"

#include "core/error.h"
#include "core/resident.h"
#include "core/sized.h"
#include "fft/table.h"
#include "sht/descriptor.h"
#include "sht/engine.h"

#include <stdlib.h>
#include <string.h>

void cootrt_sht_destroy(cootrt_sht *plan)
{
    if (!plan || !gate_enter())
        return;
    cootrt_sht_destroy(plan->fine);
    engines_destroy(plan);
    resident_destroy_all(&plan->kept);
    pthread_mutex_destroy(&plan->engines_lock);
    pthread_mutex_destroy(&plan->kept_lock);
    free(plan->order_list);
    free(plan->ring_list);
    free(plan->pair_list);
    free(plan);
    gate_leave();
}

/* With lists to be filled in, and its own copy of the ring lengths; NULL if there is no memory. */
static cootrt_sht *allocate(const cootrt_sht_desc *desc, int orders, int rings)
{
    size_t lengths = desc->ring_lengths ? (size_t)desc->nlat * sizeof *desc->ring_lengths : 0;
    cootrt_sht *plan = malloc(sizeof *plan + lengths);
    if (!plan)
        return NULL;
    *plan = (cootrt_sht){.desc = *desc,
                         .orders = orders,
                         .rings = rings,
                         .order_list = calloc((size_t)MAX(orders, 1), sizeof *plan->order_list),
                         .ring_list = calloc((size_t)MAX(rings, 1), sizeof *plan->ring_list),
                         .pair_list = calloc((size_t)desc->nlat / 2 + 1, sizeof *plan->pair_list)};
    if (lengths)
        plan->desc.ring_lengths = memcpy(plan + 1, desc->ring_lengths, lengths);
    pthread_mutex_init(&plan->engines_lock, NULL);
    pthread_mutex_init(&plan->kept_lock, NULL);
    if (plan->order_list && plan->ring_list && plan->pair_list)
        return plan;
    cootrt_sht_destroy(plan);
    return NULL;
}

static void pack_orders(cootrt_sht *plan)
{
    for (packed_order *o = plan->order_list; o < plan->order_list + plan->orders; o++) {
        o->origin = plan->packed - o->m;
        plan->packed += plan->desc.lmax + 1 - o->m;
    }
}

static void list_rings(cootrt_sht *plan)
{
    for (int pair = 0; pair < plan->pairs; pair++)
        for (int side = NORTH; side <= SOUTH; side++)
            if (plan->pair_list[pair].entry.rings[side] >= 0)
                plan->ring_list[plan->pair_list[pair].entry.rings[side]] =
                    (plan_ring){pair, side, 0};
    for (plan_ring *r = plan->ring_list; r < plan->ring_list + plan->rings; r++) {
        r->first_point = plan->points;
        plan->points += plan->pair_list[r->pair].entry.length;
    }
}

/* Neighbours share their twiddles and their chirp where they can. */
static void place_ffts(cootrt_sht *plan)
{
    int64_t end = 0;
    pair_entry before = {0};
    for (int pair = 0; pair < plan->pairs; pair++) {
        pair_entry *e = &plan->pair_list[pair].entry;
        bool same = e->length == before.length;
        e->size = same ? before.size : fft_size(e->length);
        e->twiddles = e->size == before.size ? before.twiddles : end;
        end += e->size == before.size ? 0 : e->size;
        e->chirp = same ? before.chirp : end;
        end += same || e->size == e->length ? 0 : e->length + e->size;
        plan->widest_fft = MAX(plan->widest_fft, e->size);
        before = *e;
    }
}

/* Derives the rest from each order's m, and each pair's length and rings. */
static cootrt_sht *completed(cootrt_sht *plan)
{
    pack_orders(plan);
    list_rings(plan);
    place_ffts(plan);
    return plan;
}

static pair_entry whole_pair(const cootrt_sht_desc *d, int j)
{
    int mirror = mirror_sum(d) - j;
    pair_entry e = {.length = descriptor_ring_length(d, j),
                    .rings = {j, mirror == j || mirror == d->nlat ? -1 : mirror},
                    .shifted = d->nside && (j < d->nside || (j - d->nside) % 2)};
    for (int side = NORTH; side <= SOUTH; side++)
        if (d->flags & COOTRT_SHT_SOUTH_FIRST && e.rings[side] >= 0)
            e.rings[side] = d->nlat - 1 - e.rings[side];
    return e;
}

static bool list_whole(cootrt_sht *plan)
{
    const cootrt_sht_desc *d = &plan->desc;
    for (int order = 0; order < d->orders; order++)
        plan->order_list[order].m = order * d->mres;
    plan->resolved = descriptor_resolves(d);
    plan->pairs = mirror_sum(d) / 2 + 1;
    node *nodes = malloc((size_t)plan->pairs * sizeof *nodes);
    bool found = nodes && quadrature_nodes(d, nodes);
    for (int j = 0; found && j < plan->pairs; j++) {
        plan->pair_list[j] = (plan_pair){nodes[j], whole_pair(d, j)};
        plan->aliased = plan->aliased || descriptor_ring_length(d, j) < 2 * d->orders - 1;
    }
    free(nodes);
    return found;
}

static cootrt_status create(const cootrt_sht_desc *given, cootrt_sht **created)
{
    cootrt_sht_desc desc;
    TRY(sized_read("desc", given, SIZE_THROUGH(cootrt_sht_desc, flags), &desc, sizeof desc));
    if (!created)
        return FAIL_NULL("plan");
    TRY(descriptor_resolve(&desc));
    cootrt_sht *plan = allocate(&desc, desc.orders, desc.nlat);
    if (!plan || !list_whole(plan)) {
        cootrt_sht_destroy(plan);
        return FAIL_HOST_MEMORY();
    }
    *created = completed(plan);
    return COOTRT_OK;
}

cootrt_status cootrt_sht_create(const cootrt_sht_desc *desc, cootrt_sht **plan)
{
    return PUBLIC_CALL(__func__, create(desc, plan));
}

/* Cutting. */

typedef struct {
    const char *name;
    int count;
    const int32_t *items; /* NULL for all */
} choice;

static bool has_order(const cootrt_sht *plan, int m)
{
    return cootrt_sht_index(plan, m, m) >= 0;
}

static bool has_ring(const cootrt_sht *plan, int ring)
{
    return ring >= 0 && ring < plan->rings;
}

static cootrt_status check_choice(const cootrt_sht *plan, choice c,
                                  bool (*has)(const cootrt_sht *, int))
{
    if (c.count < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "the count of %s is %d, below 0", c.name, c.count);
    for (int i = 0; c.items && i < c.count; i++) {
        if (!has(plan, c.items[i]))
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s[%d] is %d, which the plan does not have", c.name,
                        i, c.items[i]);
        if (i > 0 && c.items[i] <= c.items[i - 1])
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s must increase, but %d follows %d", c.name,
                        c.items[i], c.items[i - 1]);
    }
    return COOTRT_OK;
}

static void list_part(const cootrt_sht *whole, choice orders, choice rings, cootrt_sht *part)
{
    part->resolved = whole->resolved;
    part->aliased = whole->aliased;
    for (int i = 0; i < orders.count; i++)
        part->order_list[i].m = orders.items ? orders.items[i] : whole->order_list[i].m;

    plan_pair *pairs = part->pair_list;
    for (int j = 0; j < whole->pairs; j++) {
        pairs[j] = whole->pair_list[j];
        pairs[j].entry.rings[NORTH] = pairs[j].entry.rings[SOUTH] = -1;
    }
    for (int i = 0; i < rings.count; i++) {
        plan_ring r = whole->ring_list[rings.items ? rings.items[i] : i];
        pairs[r.pair].entry.rings[r.side] = i;
    }
    for (int j = 0; j < whole->pairs; j++)
        if (pairs[j].entry.rings[NORTH] >= 0 || pairs[j].entry.rings[SOUTH] >= 0)
            pairs[part->pairs++] = pairs[j];
}

static cootrt_status cut(const cootrt_sht *plan, choice orders, choice rings, cootrt_sht **created)
{
    if (!plan || !created)
        return FAIL_NULL(plan ? "part" : "plan");
    if (orders.items && plan_is_complex(plan))
        return FAIL(COOTRT_ERROR_UNSUPPORTED,
                    "a complex plan is packed by degree, so it cannot be cut to some orders");
    orders.count = orders.items ? orders.count : plan->orders;
    rings.count = rings.items ? rings.count : plan->rings;
    TRY(check_choice(plan, orders, has_order));
    TRY(check_choice(plan, rings, has_ring));

    cootrt_sht *part = allocate(&plan->desc, orders.count, rings.count);
    if (!part)
        return FAIL_HOST_MEMORY();
    list_part(plan, orders, rings, part);
    *created = completed(part);
    return COOTRT_OK;
}

cootrt_status cootrt_sht_cut(const cootrt_sht *plan, int order_count, const int32_t *orders,
                             int ring_count, const int32_t *rings, cootrt_sht **part)
{
    return PUBLIC_CALL(__func__, cut(plan, (choice){"orders", order_count, orders},
                                     (choice){"rings", ring_count, rings}, part));
}
