/* Copies the runtime's small tables to the host. */
#include "cuda/sht/state.h"

#include <stdlib.h>

cootrt_status cuda_fetch_outline(cootrt_queue *queue, const cootrt_sht_shape *shape,
                                 const cootrt_sht_tables *tables, outline *o)
{
    int64_t count = tables->recurrence_count, row = tables->blocks * (int64_t)sizeof(int);
    int64_t orders = shape->orders * (int64_t)sizeof *o->orders;
    int64_t recurrences = count * (int64_t)sizeof *o->recurrences;
    *o = (outline){.layout = layout_of_shape(shape, tables),
                   .recurrence_count = (int)count,
                   .orders = malloc((size_t)(orders + recurrences + (count + 2) * row))};
    if (!o->orders)
        return fail_host_memory(queue->device->backend->host);
    o->recurrences = (recurrence_entry *)(o->orders + shape->orders);
    o->first_steps = (int *)(o->recurrences + count);
    o->block_orders = o->first_steps + count * tables->blocks;
    o->zones = o->block_orders + tables->blocks;
    REQUIRE(plugin_download(queue, tables->orders, o->orders, orders));
    REQUIRE(plugin_download(queue, tables->recurrences, o->recurrences, recurrences));
    REQUIRE(plugin_download(queue, tables->first_steps, o->first_steps, count * row));
    REQUIRE(plugin_download(queue, tables->block_orders, o->block_orders, row));
    REQUIRE(plugin_download(queue, tables->zones, o->zones, row));
    return plugin_sync(queue);
}
