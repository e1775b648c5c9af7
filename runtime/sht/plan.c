/* A plan: the checked descriptor, its rings and its conventions. */
#include "sht/plan.h"

#include "core/error.h"
#include "core/sized.h"
#include "fft/table.h"
#include "sht/engine.h"

#include <math.h>
#include <stdlib.h>

#define KNOWN_FLAGS (COOTRT_SHT_NO_CONDON_SHORTLEY | COOTRT_SHT_REAL_NORM | COOTRT_SHT_SOUTH_FIRST)
#define FIRST_DESC_SIZE SIZE_THROUGH(cootrt_sht_desc, flags)

static int fewest_rings(const cootrt_sht_desc *desc)
{
    return desc->grid == COOTRT_GRID_CLENSHAW_CURTIS ? 2 : 1;
}

int plan_least_nlat(const cootrt_sht_desc *desc)
{
    if (desc->lmax == 0)
        return fewest_rings(desc);
    return desc->grid == COOTRT_GRID_GAUSS ? desc->lmax + 1 : 2 * desc->lmax + 1;
}

int plan_least_nlon(const cootrt_sht_desc *desc)
{
    return 2 * desc->orders - 1;
}

const char *plan_grid_name(const cootrt_sht_desc *desc)
{
    static const char *const names[] = {"Gauss", "Clenshaw-Curtis", "Fejér"};
    return names[desc->grid];
}

double plan_degree_scale(const cootrt_sht *plan, int l)
{
    if (plan->desc.norm == COOTRT_NORM_ORTHO)
        return 1;
    return sqrt(plan->desc.norm == COOTRT_NORM_SCHMIDT ? FOUR_PI / (2 * l + 1) : FOUR_PI);
}

double plan_order_scale(const cootrt_sht *plan)
{
    return plan->desc.flags & COOTRT_SHT_REAL_NORM ? sqrt(0.5) : 1;
}

static cootrt_status check_range(const char *name, int value, int least, int most)
{
    if (value >= least && value <= most)
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %d, but must be from %d to %d", name, value, least,
                most);
}

static cootrt_status resolve(cootrt_sht_desc *d)
{
    TRY(check_range("lmax", d->lmax, 0, COOTRT_SHT_MAX_DEGREE));
    TRY(check_range("grid", d->grid, COOTRT_GRID_GAUSS, COOTRT_GRID_FEJER));
    TRY(check_range("norm", d->norm, COOTRT_NORM_ORTHO, COOTRT_NORM_SCHMIDT));
    if (d->flags & ~(uint32_t)KNOWN_FLAGS)
        return FAIL(COOTRT_ERROR_ARGUMENT, "flags has the unknown bits %#x",
                    d->flags & ~(uint32_t)KNOWN_FLAGS);

    d->mres = d->mres ? d->mres : 1;
    TRY(check_range("mres", d->mres, 1, COOTRT_SHT_MAX_DEGREE));
    d->orders = d->orders ? d->orders : d->lmax / d->mres + 1;
    TRY(check_range("orders", d->orders, 1, d->lmax / d->mres + 1));
    d->nlat = d->nlat ? d->nlat : plan_least_nlat(d);
    TRY(check_range("nlat", d->nlat, fewest_rings(d), COOTRT_SHT_MAX_GRID));
    d->nlon = d->nlon ? d->nlon : 2 * fft_smooth_size(d->orders);
    return check_range("nlon", d->nlon, 1, COOTRT_SHT_MAX_GRID);
}

static cootrt_status create(const cootrt_sht_desc *given, cootrt_sht **created)
{
    cootrt_sht_desc desc;
    TRY(sized_read("desc", given, FIRST_DESC_SIZE, &desc, sizeof desc));
    if (!created)
        return FAIL_NULL("plan");
    TRY(resolve(&desc));

    int pairs = (desc.nlat + 1) / 2;
    cootrt_sht *plan = malloc(sizeof *plan);
    ring *rings = malloc((size_t)pairs * sizeof *rings);
    if (!plan || !rings || !quadrature_rings(desc.grid, desc.nlat, rings)) {
        free(plan);
        free(rings);
        return FAIL_HOST_MEMORY();
    }
    *plan = (cootrt_sht){.desc = desc, .pairs = pairs, .rings = rings};
    pthread_mutex_init(&plan->lock, NULL);
    *created = plan;
    return COOTRT_OK;
}

cootrt_status cootrt_sht_create(const cootrt_sht_desc *desc, cootrt_sht **plan)
{
    return error_leave(__func__, create(desc, plan));
}

cootrt_status cootrt_sht_describe(const cootrt_sht *plan, cootrt_sht_desc *resolved)
{
    if (!plan)
        return error_leave(__func__, FAIL_NULL("plan"));
    return error_leave(__func__, sized_write("resolved", resolved, FIRST_DESC_SIZE, &plan->desc));
}

int64_t cootrt_sht_index(const cootrt_sht *plan, int l, int m)
{
    if (!plan)
        return -1;
    const cootrt_sht_desc *d = &plan->desc;
    int64_t order = m / d->mres;
    if (m < 0 || m > l || l > d->lmax || m % d->mres || order >= d->orders)
        return -1;
    return order * (2 * d->lmax + 2 - (order + 1) * d->mres) / 2 + l;
}

int64_t cootrt_sht_count(const cootrt_sht *plan)
{
    if (!plan)
        return 0;
    return cootrt_sht_index(plan, plan->desc.lmax, (plan->desc.orders - 1) * plan->desc.mres) + 1;
}

void cootrt_sht_destroy(cootrt_sht *plan)
{
    if (!plan)
        return;
    engines_destroy(plan);
    pthread_mutex_destroy(&plan->lock);
    free(plan->rings);
    free(plan);
}
