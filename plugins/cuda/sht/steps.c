/* Has the device build the Legendre kernels' tables of steps. */
#include "cuda/sht/state.h"

#include <stdio.h>

enum {
    READ_AHEAD = 160 /* steps that a kernel may fetch past the last */
};

extern const unsigned char steps_source[];

static int64_t count_columns(const outline *o, int reach)
{
    int last = o->recurrence_count - 1;
    legendre_order order = o->orders[o->recurrences[last].order];
    int64_t end = first_column(order.first_step + step_count(o->layout, order.m - reach), last);
    return groups_of(end + READ_AHEAD, PAGE_STEPS) * PAGE_STEPS;
}

static cootrt_status load(cootrt_device *device, const cootrt_sht_shape *shape, kernel_set *kernels)
{
    char definitions[32];
    snprintf(definitions, sizeof definitions, "#define REAL_BITS %d\n", 8 * real_bytes(shape));
    return cuda_keep_kernels(device, "steps", definitions, steps_source, 1,
                             (const char *[]){"make_table"}, 0, kernels->each);
}

cootrt_status cuda_make_steps(cootrt_queue *queue, const cootrt_sht_shape *shape,
                              const cootrt_sht_tables *tables, const outline *o,
                              cootrt_sht_state *state)
{
    kernel_set kernels;
    REQUIRE(load(queue->device, shape, &kernels));
    step_tables *t = &state->steps;
    int64_t size = real_bytes(shape), columns = count_columns(o, state->reach);
    t->table_bytes = ROW_COUNT(state->reach) * columns * size;
    t->bytes = tables->scale_rows * t->table_bytes + shape->pairs * size;
    REQUIRE(plugin_alloc(queue->device, t->bytes, &t->memory));

    table_call call = {.layout = o->layout,
                       .reach = state->reach,
                       .recurrence_count = o->recurrence_count,
                       .columns = columns,
                       .orders = pointer_to(tables->orders),
                       .recurrences = pointer_to(tables->recurrences),
                       .constants = pointer_to(tables->steps),
                       .rings = pointer_to(tables->rings),
                       .zones = pointer_to(tables->zones),
                       .inverse_sines = table_at(t, tables->scale_rows)};
    cootrt_memory scales = tables->degree_scales;
    for (int row = 0; row < tables->scale_rows; row++, scales.offset += (shape->lmax + 1) * size) {
        call.scales = pointer_to(scales);
        call.steps = table_at(t, row);
        REQUIRE(cuda_launch(queue, kernels.each[0], o->recurrence_count, TABLE_THREADS, 0, &call));
    }
    return COOTRT_OK;
}
