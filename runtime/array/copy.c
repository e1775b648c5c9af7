/* Copies within one memory. */
#include "array/copy.h"

#include "array/kernels/copy.h"
#include "array/tiling.h"
#include "core/program.h"

_Static_assert((int)TYPE_U8 == (int)COOTRT_U8, "the kernel's constants follow array.h");

extern const unsigned char copy_source[];
static const kernel_entry entries[] = {ENTRY(copy_tiles), {0}};
static const program copying = {"copy", "", copy_source, entries, 0};

cootrt_status copy_local(cootrt_context *context, const operand *from, const operand *to)
{
    if (context && view_same_layout(&from->view, &to->view) && view_is_dense(&to->view)) {
        int64_t low, high;
        view_span(&to->view, &low, &high);
        return context->device->table->copy(context->queue, memory_at(from->memory, low),
                                            memory_at(to->memory, low), high - low);
    }
    int conjugating = dtype_is_complex(from->view.dtype) &&
                      (from->view.flags ^ to->view.flags) & COOTRT_ARRAY_CONJUGATE;
    tiling t;
    int64_t tiles = tiling_choose(2, (cootrt_array[]){to->view, from->view}, &t);
    return LAUNCH(context, &copying, "copy_tiles", tiles, BY_VALUE(t), BY_VALUE(from->view.dtype),
                  BY_VALUE(to->view.dtype), BY_VALUE(conjugating), BY_MEMORY(from->memory),
                  BY_MEMORY(to->memory));
}
