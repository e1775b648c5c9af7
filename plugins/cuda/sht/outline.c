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
    const struct {
        cootrt_memory from;
        void *to;
        int64_t bytes;
    } copies[] = {{tables->orders, o->orders, orders},
                  {tables->recurrences, o->recurrences, recurrences},
                  {tables->first_steps, o->first_steps, count * row},
                  {tables->block_orders, o->block_orders, row},
                  {tables->zones, o->zones, row}};
    cootrt_status status = COOTRT_OK;
    for (int i = 0; i < COUNT_OF(copies) && status == COOTRT_OK; i++)
        status = plugin_download(queue, copies[i].from, copies[i].to, copies[i].bytes);
    return wait_for_copies(queue, status);
}
