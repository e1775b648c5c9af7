/* The kernel of every built-in elementwise operation. The file that includes it defines `element`
 * and lists of X(name, expression). A device compiles the one list that OPERATIONS names, so that a
 * first call is quick; the host has them all. */
#include "array/kernels/tiles.h"
#include "kernel/sections.h"
#include "map/kernels/batch.h"

#ifndef OPERATIONS
#define OPERATIONS(X) ARITHMETIC(X) EXPONENTIAL(X) TRIGONOMETRIC(X) SPECIAL(X)
#endif

#define AS_CASE(name, expression)                                                                  \
    case OP_##name:                                                                                \
        EACH_SLOT(i, count)                                                                        \
        {                                                                                          \
            const element x = xs[i], y = ys[i];                                                    \
            (void)x, (void)y;                                                                      \
            results[i] = (expression);                                                             \
        }                                                                                          \
        break;

FUNCTION void evaluate(int operation, int count, const element *xs, const element *ys, element a,
                       element b, element *results)
{
    switch (operation) {
        OPERATIONS(AS_CASE)
    }
}

/* The elements of a tile that fall to one thread. A CPU's takes them all. */
typedef struct {
    int first_row, first_column, row_step, column_bits;
} share;

#ifdef COOTRT_ON_CPU
#define EACH_SHARE FIRST_THREADS (1)
#else
#define EACH_SHARE THREADS
#endif

FUNCTION share share_of(map_plan plan, int thread)
{
    share mine = {0, 0, 1, 0};
#ifndef COOTRT_ON_CPU
    int row_bits = TILE_THREAD_BITS - plan.column_bits;
    mine.row_step = 1 << row_bits;
    mine.column_bits = plan.column_bits;
    mine.first_row = plan.rows_first ? thread & (mine.row_step - 1) : thread >> plan.column_bits;
    mine.first_column =
        plan.rows_first ? thread >> row_bits : thread & ((1 << plan.column_bits) - 1);
#endif
    return mine;
}

#define HAS(bits, n) ((bits) >> (n)&1)
#define FIRST_OF(n) (here.corners[n] + row * t.strides[n].along[1] + column * t.strides[n].along[0])
#define STRIDE_OF(n) (t.strides[n].along[0] * column_step)
#define INPUT(n, array, batch)                                                                     \
    (HAS(plan.present, n)                                                                          \
         ? batch_load(batch, count, array + FIRST_OF(n), STRIDE_OF(n), HAS(plan.conjugated, n))    \
         : batch)

// clang-format off
KERNEL(map, TILE_THREADS, (val, tiling, t)(val, map_plan, plan)(val, element, a)(val, element, b)
                          (alias, element, x)(alias, element, y)(alias, char, out))
// clang-format on
{
    const tile here = find_tile(t, MAP_ARRAYS, GROUP_X);
    EACH_SHARE
    {
        const share mine = share_of(plan, THREAD);
        const int column_step = 1 << mine.column_bits, conjugated = HAS(plan.conjugated, MAP_OUT);
        element xs[BATCH], ys[BATCH], results[BATCH];
        batch_fill(xs, MIN(BATCH, here.columns), a);
        batch_fill(ys, MIN(BATCH, here.columns), b);

        for (int row = mine.first_row; row < here.rows; row += mine.row_step)
            for (int column = mine.first_column; column < here.columns;
                 column += BATCH * column_step) {
                int count = MIN(BATCH, ((here.columns - column - 1) >> mine.column_bits) + 1);
                i64 first = FIRST_OF(MAP_OUT), stride = STRIDE_OF(MAP_OUT);
                element *target =
                    batch_target(results, out, first, stride, plan.stored, conjugated);
                evaluate(plan.operation, count, INPUT(MAP_X, x, xs), INPUT(MAP_Y, y, ys), a, b,
                         target);
                if (target == results)
                    batch_store(results, count, out, first, stride, plan.stored, conjugated);
            }
    }
}
