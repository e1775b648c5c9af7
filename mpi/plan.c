/* A distributed plan: its making, and what it says of itself. */
#include "plan.h"

#include <stdlib.h>

cootrt_sht *cootrt_mpi_sht_local(const cootrt_mpi_sht *plan)
{
    return plan ? plan->local : NULL;
}

cootrt_sht *cootrt_mpi_sht_whole(const cootrt_mpi_sht *plan)
{
    return plan ? plan->whole : NULL;
}

static bool has_rank(const cootrt_mpi_sht *plan, int rank)
{
    return plan && rank >= 0 && rank < plan->team.ranks;
}

int cootrt_mpi_sht_orders(const cootrt_mpi_sht *plan, int rank, int32_t *orders)
{
    int count = has_rank(plan, rank) ? shares_order_count(&plan->shares, rank) : -1;
    for (int i = 0; orders && i < count; i++)
        orders[i] = shares_order(&plan->shares, rank, i) * plan->desc.mres;
    return count;
}

int cootrt_mpi_sht_rings(const cootrt_mpi_sht *plan, int rank, int32_t *rings)
{
    if (!has_rank(plan, rank))
        return -1;
    for (int band = 0; rings && band < 2; band++) {
        span s = shares_band(&plan->shares, rank, band);
        for (int i = 0; i < s.count; i++)
            *rings++ = (int32_t)s.first + i;
    }
    return shares_ring_count(&plan->shares, rank);
}

static cootrt_status cut_with(cootrt_mpi_sht *plan, int32_t *orders, int32_t *rings)
{
    int order_count = cootrt_mpi_sht_orders(plan, plan->team.rank, orders);
    int ring_count = cootrt_mpi_sht_rings(plan, plan->team.rank, rings);
    TRY(cootrt_sht_cut(plan->whole, order_count, orders, 0, NULL, &plan->stages[LEGENDRE]));
    TRY(cootrt_sht_cut(plan->whole, 0, NULL, ring_count, rings, &plan->stages[FOURIER]));
    return cootrt_sht_cut(plan->whole, order_count, orders, ring_count, rings, &plan->local);
}

static cootrt_status cut(cootrt_mpi_sht *plan)
{
    int32_t *lists = malloc(((size_t)plan->desc.orders + plan->desc.nlat) * sizeof *lists);
    cootrt_status status =
        lists ? cut_with(plan, lists, lists + plan->desc.orders) : FAIL_HOST_MEMORY();
    free(lists);
    return status;
}

static void state_terms(const cootrt_sht_desc *d, terms *list)
{
    terms_add(list, "lmax", d->lmax);
    terms_add(list, "mres", d->mres);
    terms_add(list, "orders", d->orders);
    terms_add(list, "grid", d->grid);
    terms_add(list, "nlat", d->nlat);
    terms_add(list, "nlon", d->nlon);
    terms_add(list, "norm", d->norm);
    terms_add(list, "flags", d->flags);
    double longitude = d->first_longitude + 0.0; /* which turns −0 into 0 */
    size_t lengths = d->ring_lengths ? d->nlat * sizeof *d->ring_lengths : 0;
    terms_add(list, "first_longitude", digest(&longitude, sizeof longitude));
    terms_add(list, "ring_lengths", digest(d->ring_lengths, lengths));
}

static cootrt_status build(const cootrt_sht_desc *desc, cootrt_mpi_sht *plan, terms *list)
{
    cootrt_sht_grid_info info = {.struct_size = sizeof info};
    plan->desc.struct_size = sizeof plan->desc;
    TRY(cootrt_sht_create(desc, &plan->whole));
    TRY(cootrt_sht_describe(plan->whole, &plan->desc));
    TRY(cootrt_sht_describe_grid(plan->whole, &info));
    if (plan->desc.flags & COOTRT_SHT_COMPLEX)
        return FAIL(COOTRT_ERROR_UNSUPPORTED,
                    "a complex plan cannot be distributed: use a real plan on each part");
    plan->grid_axes = info.grid_ndim;
    state_terms(&plan->desc, list);
    TRY(shares_deal(plan->whole, plan->team.ranks, &plan->shares));
    TRY(cut(plan));
    return exchange_create(&plan->team, &plan->shares, &plan->exchange);
}

static void free_plan(cootrt_mpi_sht *plan)
{
    if (!plan)
        return;
    exchange_destroy(&plan->exchange);
    for (int side = 0; side < SIDES; side++)
        cootrt_sht_destroy(plan->stages[side]);
    cootrt_sht_destroy(plan->local);
    cootrt_sht_destroy(plan->whole);
    free(plan->shares.edges);
    free(plan);
}

cootrt_status cootrt_mpi_sht_create(MPI_Comm comm, const cootrt_sht_desc *desc,
                                    cootrt_mpi_sht **plan)
{
    team t;
    terms list = {.call = __func__};
    TRY(failure_in(__func__, team_join(comm, &t)));
    cootrt_mpi_sht *made = calloc(1, sizeof *made);
    if (made)
        made->team = t;
    cootrt_status status = !plan  ? FAIL_NULL("plan")
                           : made ? build(desc, made, &list)
                                  : FAIL_HOST_MEMORY();
    status = team_agree(&t, status, &list);
    if (status == COOTRT_OK && plan) {
        *plan = made;
        return COOTRT_OK;
    }
    free_plan(made);
    team_leave(&t);
    return failure_in(__func__, status);
}

void cootrt_mpi_sht_destroy(cootrt_mpi_sht *plan)
{
    if (plan)
        team_leave(&plan->team);
    free_plan(plan);
}
