/* Cuts the Legendre stage into tasks. */
#include "cuda/sht/state.h"

#include <stdlib.h>

/* The blocks from this one toward the pole that go into one task. */
static int slots_from(const outline *o, int block, int most, bool mixed)
{
    int slots = 1;
    while (slots < most && slots <= block && (mixed || o->zones[block - slots] == o->zones[block]))
        slots++;
    return slots;
}

/* It leaves out the blocks where the recurrence is negligible. */
static legendre_task task_at(const outline *o, int recurrence, int block, int slots)
{
    recurrence_entry r = o->recurrences[recurrence];
    legendre_task task = {o->orders[r.order], recurrence, r.order, r.reach, .block = block};
    const int *first_steps = o->first_steps + (int64_t)recurrence * o->layout.blocks;
    for (int slot = 0; slot < MOST_SLOTS; slot++) {
        bool present = slot < slots && r.order < o->block_orders[block - slot];
        task.first_steps[slot] = present ? first_steps[block - slot] : INT32_MAX;
        task.zones |= present ? o->zones[block - slot] << slot : 0;
        task.slots += present;
    }
    return task;
}

/* Gives the number of a recurrence's tasks, and lists them if there is a place to. */
static int list_recurrence(const outline *o, int recurrence, int most, bool mixed,
                           legendre_task *tasks)
{
    int count = 0;
    for (int block = o->layout.blocks - 1, slots; block >= 0; block -= slots, count++) {
        slots = slots_from(o, block, most, mixed);
        if (tasks)
            tasks[count] = task_at(o, recurrence, block, slots);
    }
    return count;
}

/* Moves those that have slots to the front, and gives their number. Those of one recurrence stay
 * together, so that they find its coefficients in the cache. */
static int64_t drop_empty(legendre_task *tasks, int64_t count)
{
    int64_t kept = 0;
    for (int64_t i = 0; i < count; i++)
        if (tasks[i].slots)
            tasks[kept++] = tasks[i];
    return kept;
}

static cootrt_status upload(cootrt_queue *queue, const legendre_task *all, int64_t count,
                            const legendre_task *scheduled, task_list *list)
{
    int64_t size = sizeof *all;
    list->bytes = (count + list->count) * size;
    void *memory;
    REQUIRE(plugin_alloc(queue->device, list->bytes, &memory));
    list->by_recurrence = memory;
    list->scheduled = list->by_recurrence + count;
    REQUIRE(plugin_upload(queue, all, (cootrt_memory){memory, 0}, count * size));
    return wait_for_copies(
        queue,
        plugin_upload(queue, scheduled, (cootrt_memory){list->scheduled, 0}, list->count * size));
}

cootrt_status cuda_list_tasks(cootrt_queue *queue, const outline *o, task_list *list)
{
    bool of_blocks = list->kind == OF_TENSOR_BLOCKS; /* each of whose warps has a zone of its own */
    list->turns = list_recurrence(o, 0, list->slots, of_blocks, NULL);
    int64_t count = (int64_t)o->recurrence_count * list->turns;
    legendre_task *all = malloc((2 * (size_t)count + 1) * sizeof *all), *kept = all + count;
    if (!all)
        return fail_host_memory(queue->device->backend->host);
    for (int i = 0; i < o->recurrence_count; i++)
        list_recurrence(o, i, list->slots, of_blocks, all + (int64_t)i * list->turns);
    list->count = drop_empty(memcpy(kept, all, (size_t)count * sizeof *all), count);
    int quarters = QUARTERS * queue->device->vendor.units;
    legendre_task *dealt = of_blocks ? NULL : cuda_deal_tasks(o->layout, kept, quarters, list);
    cootrt_status status = of_blocks || dealt
                               ? upload(queue, all, count, of_blocks ? kept : dealt, list)
                               : fail_host_memory(queue->device->backend->host);
    free(dealt);
    free(all);
    return status;
}
