/* Copies within one memory: turns two views into tiles for the copy kernel. */
#include "array/copy.h"

#include "array/kernels/copy.h"
#include "core/program.h"

#include <stdlib.h>

enum {
    TILE_ELEMENTS = 4096,
    TRANSPOSING_COLUMNS = 64
};

_Static_assert(COPY_AXES == COOTRT_MAX_AXES && (int)TYPE_U8 == (int)COOTRT_U8,
               "the kernel's constants follow array.h");

extern const unsigned char copy_source[];
static const cootrt_plugin_kernel entries[] = {ENTRY(copy_tiles)};
static const cootrt_plugin_program program = PROGRAM("copy", copy_source, entries, NULL);

/* Lists the axes in the order of the output's memory, and joins those that continue each other. */
static void gather_axes(const cootrt_array *from, const cootrt_array *to, copy_layout *layout)
{
    int order[COOTRT_MAX_AXES];
    view_axis_order(to, order);
    for (int i = to->ndim - 1; i >= 0; i--) {
        int axis = order[i], last = layout->axes - 1;
        if (to->shape[axis] == 1)
            continue;
        if (last >= 0 &&
            from->strides[axis] == layout->from_strides[last] * layout->lengths[last] &&
            to->strides[axis] == layout->to_strides[last] * layout->lengths[last]) {
            layout->lengths[last] *= to->shape[axis];
            continue;
        }
        layout->lengths[++last] = to->shape[axis];
        layout->from_strides[last] = from->strides[axis];
        layout->to_strides[last] = to->strides[axis];
        layout->axes++;
    }
    for (; layout->axes < 2; layout->axes++)
        layout->lengths[layout->axes] = 1;
}

static void swap(i64 *values, int a, int b)
{
    i64 kept = values[a];
    values[a] = values[b];
    values[b] = kept;
}

/* A tile's rows follow the input's memory, so that a transposition uses whole cache lines. */
static int64_t choose_tiles(copy_layout *layout)
{
    int nearest = 1;
    for (int axis = 2; axis < layout->axes; axis++)
        if (llabs(layout->from_strides[axis]) < llabs(layout->from_strides[nearest]))
            nearest = axis;
    swap(layout->lengths, 1, nearest);
    swap(layout->from_strides, 1, nearest);
    swap(layout->to_strides, 1, nearest);

    bool transposing =
        layout->lengths[1] > 1 && llabs(layout->from_strides[1]) < llabs(layout->from_strides[0]);
    layout->tile_columns =
        (int)MIN(layout->lengths[0], transposing ? TRANSPOSING_COLUMNS : TILE_ELEMENTS);
    layout->tile_rows = TILE_ELEMENTS / layout->tile_columns;

    int64_t tiles = divide_up(layout->lengths[0], layout->tile_columns) *
                    divide_up(layout->lengths[1], layout->tile_rows);
    for (int axis = 2; axis < layout->axes; axis++)
        tiles *= layout->lengths[axis];
    return tiles;
}

cootrt_status copy_local(cootrt_context *context, const operand *from, const operand *to)
{
    if (context && view_same_layout(&from->view, &to->view) && view_is_dense(&to->view)) {
        int64_t low, high;
        view_span(&to->view, &low, &high);
        return context->device->table->copy(context->queue, memory_at(from->memory, low),
                                            memory_at(to->memory, low), high - low);
    }
    copy_layout layout = {.from_type = from->view.dtype, .to_type = to->view.dtype};
    layout.conjugate = dtype_is_complex(from->view.dtype) &&
                       (from->view.flags ^ to->view.flags) & COOTRT_ARRAY_CONJUGATE;
    gather_axes(&from->view, &to->view, &layout);
    int64_t tiles = choose_tiles(&layout);
    return LAUNCH(context, &program, "copy_tiles", tiles, BY_VALUE(layout), BY_MEMORY(from->memory),
                  BY_MEMORY(to->memory));
}
