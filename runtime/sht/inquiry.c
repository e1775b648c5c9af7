/* What a plan says of itself. */
#include "array/call.h"
#include "core/error.h"
#include "core/sized.h"
#include "sht/descriptor.h"
#include "sht/engine.h"
#include "sht/request.h"

#include <stdlib.h>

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

cootrt_status cootrt_sht_describe(const cootrt_sht *plan, cootrt_sht_desc *resolved)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    return PUBLIC_CALL(__func__, sized_write("resolved", resolved,
                                             SIZE_THROUGH(cootrt_sht_desc, flags), &plan->desc));
}

int64_t cootrt_sht_count(const cootrt_sht *plan)
{
    if (!plan)
        return 0;
    int64_t degrees = plan->desc.lmax + 1;
    return plan_is_complex(plan) ? degrees * degrees : plan->packed;
}

static int compare_orders(const void *a, const void *b)
{
    return ((const packed_order *)a)->m - ((const packed_order *)b)->m;
}

int64_t cootrt_sht_index(const cootrt_sht *plan, int l, int m)
{
    if (!plan || l < 0 || l > plan->desc.lmax || m > l || m < -l)
        return -1;
    if (plan_is_complex(plan))
        return abs(m) < plan->orders ? (int64_t)l * (l + 1) + m : -1;
    int order = m / plan->desc.mres; /* right at once unless the plan is cut */
    if (order >= 0 && order < plan->orders && plan->order_list[order].m == m)
        return plan->order_list[order].origin + l;
    const packed_order *found = bsearch(&(packed_order){.m = m}, plan->order_list,
                                        (size_t)plan->orders, sizeof *found, compare_orders);
    return found ? found->origin + l : -1;
}

int plan_grid_shape(const cootrt_sht *plan, int64_t shape[2])
{
    bool ragged = descriptor_is_ragged(&plan->desc);
    shape[0] = ragged ? plan->points : plan->rings;
    shape[1] = ragged ? 0 : plan->desc.nlon;
    return ragged ? 1 : 2;
}

cootrt_status plan_check_coefficients(const cootrt_sht *plan, const operand *o)
{
    if (o->view.ndim > 0 && o->view.shape[o->view.ndim - 1] == cootrt_sht_count(plan))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE,
                "%s has shape %s, but its last axis must be the plan's count, %lld", o->name,
                view_shape_text(&o->view).text, (long long)cootrt_sht_count(plan));
}

cootrt_status plan_check_grid(const cootrt_sht *plan, const operand *o)
{
    int64_t shape[2];
    int axes = plan_grid_shape(plan, shape);
    if (view_ends_in(&o->view, axes, shape))
        return COOTRT_OK;
    cootrt_array one = view_dense(COOTRT_U8, axes, shape);
    return FAIL(COOTRT_ERROR_SHAPE, "%s has shape %s, but its last %s, %s", o->name,
                view_shape_text(&o->view).text,
                axes == 1 ? "axis must be the points of all the plan's rings"
                          : "two axes must be the plan's nlat and nlon",
                view_shape_text(&one).text);
}

static cootrt_sht_exactness analysis_of(const cootrt_sht *plan)
{
    if (!request_is_possible(
            &(request){(cootrt_sht *)plan, .weighted = true, .stages = BOTH_STAGES}))
        return COOTRT_ANALYSIS_REFUSED;
    return plan->aliased || plan->desc.grid == COOTRT_GRID_HEALPIX ? COOTRT_ANALYSIS_APPROXIMATE
                                                                   : COOTRT_ANALYSIS_EXACT;
}

cootrt_status cootrt_sht_describe_grid(const cootrt_sht *plan, cootrt_sht_grid_info *info)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    cootrt_sht_grid_info ours = {.struct_size = sizeof ours,
                                 .analysis = analysis_of(plan),
                                 .orders = plan->orders,
                                 .rings = plan->rings,
                                 .points = plan->points};
    ours.grid_ndim = plan_grid_shape(plan, ours.grid_shape);
    return PUBLIC_CALL(
        __func__, sized_write("info", info, SIZE_THROUGH(cootrt_sht_grid_info, points), &ours));
}

static cootrt_sht_ring_info ring_of(const cootrt_sht *plan, int index)
{
    plan_ring r = plan->ring_list[index];
    const plan_pair *p = &plan->pair_list[r.pair];
    return (cootrt_sht_ring_info){
        .struct_size = sizeof(cootrt_sht_ring_info),
        .colatitude = r.side == NORTH ? p->node.theta : (double)(PI - p->node.theta),
        .first_longitude =
            (double)(plan->desc.first_longitude + p->entry.shifted * PI / p->entry.length),
        .weight = plan_point_weight(p),
        .first_point = r.first_point,
        .length = p->entry.length};
}

static cootrt_status describe_ring(const cootrt_sht *plan, int index, cootrt_sht_ring_info *ring)
{
    if (!plan)
        return FAIL_NULL("plan");
    if (index < 0 || index >= plan->rings)
        return FAIL(COOTRT_ERROR_ARGUMENT, "index is %d, but the plan has %d rings", index,
                    plan->rings);
    cootrt_sht_ring_info ours = ring_of(plan, index);
    return sized_write("ring", ring, SIZE_THROUGH(cootrt_sht_ring_info, length), &ours);
}

cootrt_status cootrt_sht_describe_ring(const cootrt_sht *plan, int index,
                                       cootrt_sht_ring_info *ring)
{
    return PUBLIC_CALL(__func__, describe_ring(plan, index, ring));
}

/* The coordinates of every point. */

enum {
    COLATITUDES,
    LONGITUDES,
    WEIGHTS,
    COORDINATES
};

static cootrt_status check_coordinates(const operand *operands, void *user)
{
    int64_t shape[2];
    int axes = plan_grid_shape(user, shape);
    for (const operand *o = operands; o < operands + COORDINATES; o++) {
        if (!operand_is_present(o))
            continue;
        if (o->view.dtype != COOTRT_F32 && o->view.dtype != COOTRT_F64)
            return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %s, but must be f32 or f64", o->name,
                        cootrt_dtype_name(o->view.dtype));
        TRY(plan_check_grid(user, o));
        if (o->view.ndim > axes)
            return FAIL(COOTRT_ERROR_SHAPE, "%s has shape %s, but must be one grid, with no batch",
                        o->name, view_shape_text(&o->view).text);
    }
    return COOTRT_OK;
}

static void list_coordinate(const cootrt_sht *plan, int which, double *values)
{
    for (int index = 0; index < plan->rings; index++) {
        cootrt_sht_ring_info r = ring_of(plan, index);
        long double step = 2 * PI / plan->desc.mres / r.length;
        for (int k = 0; k < r.length; k++)
            *values++ = which == LONGITUDES ? (double)(r.first_longitude + k * step)
                        : which == WEIGHTS  ? r.weight
                                            : r.colatitude;
    }
}

static cootrt_status fill_coordinates(cootrt_context *context, const operand *operands, void *user)
{
    int64_t shape[2];
    int axes = plan_grid_shape(user, shape);
    operand values;
    TRY(staging_array(NULL, COOTRT_F64, axes, shape, &values));
    for (int which = 0; which < COORDINATES; which++)
        if (operand_is_present(&operands[which])) {
            list_coordinate(user, which, values.memory.handle);
            TRY(staging_copy(context, &values, &operands[which]));
        }
    return COOTRT_OK;
}

cootrt_status cootrt_sht_coordinates(cootrt_context *context, const cootrt_sht *plan,
                                     cootrt_array colatitudes, cootrt_array longitudes,
                                     cootrt_array weights)
{
    if (!plan)
        return PUBLIC_CALL(__func__, FAIL_NULL("plan"));
    const uint32_t use = USE_WRITE | USE_OPTIONAL;
    operand operands[] = {{.name = "colatitudes", .use = use, .view = colatitudes},
                          {.name = "longitudes", .use = use, .view = longitudes},
                          {.name = "weights", .use = use, .view = weights}};
    return PUBLIC_CALL(__func__, call_run(context, COORDINATES, operands, check_coordinates,
                                          fill_coordinates, (void *)plan));
}
