/* The life of a cootrt_csr. */
#include "sparse/matrix.h"

#include "array/call.h"
#include "core/error.h"
#include "core/sized.h"

#include <stdlib.h>

PACKED(cootrt_csr_info, 1, 32);

typedef struct {
    int64_t rows, columns;
    cootrt_csr *made;
} creation;

static cootrt_status check_arrays(const operand *operands, void *user)
{
    const creation *c = user;
    if (c->rows < 0 || c->columns < 0)
        return FAIL(COOTRT_ERROR_ARGUMENT, "the matrix is %lldx%lld, but no size may be negative",
                    (long long)c->rows, (long long)c->columns);
    TRY(import_check_indices(&operands[0]));
    TRY(import_check_entries(&operands[1]));
    if (operands[0].view.shape[0] - 1 != c->rows)
        return FAIL(COOTRT_ERROR_SHAPE,
                    "offsets is %lld long, but must be one more than rows, %lld",
                    (long long)operands[0].view.shape[0], (long long)c->rows);
    if (c->rows == 0 && operands[1].view.shape[0] > 0)
        return FAIL(COOTRT_ERROR_SHAPE, "rows is 0, but there are %lld entries",
                    (long long)operands[1].view.shape[0]);
    return COOTRT_OK;
}

static cootrt_status put_in_order(cootrt_context *context, compressed *a)
{
    compressed given = *a;
    *a = (compressed){0};
    cootrt_status status = compressed_sort(context, &given, a);
    compressed_release(&given);
    return status;
}

cootrt_status csr_adopt(cootrt_context *context, compressed *made, cootrt_csr **matrix)
{
    if (!made->is_sorted)
        TRY(put_in_order(context, made));
    cootrt_csr *a = malloc(sizeof *a);
    if (!a)
        return FAIL_HOST_MEMORY();
    *a = (cootrt_csr){.device = device_retain(made->block->device), .plain = *made};
    pthread_mutex_init(&a->lock, NULL);
    made->block = NULL;
    *matrix = a;
    return COOTRT_OK;
}

static cootrt_status build(cootrt_context *context, const operand *operands, void *user)
{
    creation *c = user;
    compressed made;
    cootrt_status status =
        compressed_import(context, c->columns, &operands[0], &operands[1], &operands[2], &made);
    if (status == COOTRT_OK)
        status = csr_adopt(context, &made, &c->made);
    compressed_release(&made);
    return status;
}

cootrt_status csr_hand_over(cootrt_status status, cootrt_csr *made, cootrt_csr **matrix)
{
    if (status == COOTRT_OK)
        *matrix = made;
    else
        cootrt_csr_destroy(made);
    return status;
}

static cootrt_status create(cootrt_context *context, creation c, operand bound[3],
                            cootrt_csr **matrix)
{
    cootrt_status status =
        matrix ? call_run(context, 3, bound, check_arrays, build, &c) : FAIL_NULL("matrix");
    return csr_hand_over(status, c.made, matrix);
}

cootrt_status cootrt_csr_create(cootrt_context *context, int64_t rows, int64_t columns,
                                cootrt_array offsets, cootrt_array indices, cootrt_array values,
                                cootrt_csr **matrix)
{
    operand bound[] = {{.name = "offsets", .use = USE_READ, .view = offsets},
                       {.name = "indices", .use = USE_READ, .view = indices},
                       {.name = "values", .use = USE_READ | USE_CONJUGATE, .view = values}};
    creation c = {.rows = rows, .columns = columns};
    return PUBLIC_CALL(__func__, create(context, c, bound, matrix));
}

cootrt_status cootrt_csr_describe(const cootrt_csr *matrix, cootrt_csr_info *info)
{
    if (!matrix)
        return PUBLIC_CALL(__func__, FAIL_NULL("matrix"));
    const pattern p = matrix->plain.pattern;
    cootrt_csr_info ours = {sizeof ours,         p.rows,        p.columns, p.entries,
                            matrix->plain.dtype, index_dtype(p)};
    return PUBLIC_CALL(
        __func__, sized_write("info", info, SIZE_THROUGH(cootrt_csr_info, index_dtype), &ours));
}

void cootrt_csr_destroy(cootrt_csr *matrix)
{
    if (!matrix || !gate_enter())
        return;
    compressed_release(&matrix->plain);
    compressed_release(&matrix->transpose);
    device_release(matrix->device);
    pthread_mutex_destroy(&matrix->lock);
    free(matrix);
    gate_leave();
}

cootrt_status csr_check(const cootrt_context *context, const cootrt_csr *a, const operand *dense)
{
    if (!a)
        return FAIL_NULL("a");
    if (a->device != context->device)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "a is on %s but the context is on another device, %s; create it there too",
                    a->device->info.id, context->device->info.id);
    if (dense->view.dtype != a->plain.dtype)
        return FAIL(COOTRT_ERROR_ARGUMENT, "a is %s but %s is %s",
                    cootrt_dtype_name(a->plain.dtype), dense->name,
                    cootrt_dtype_name(dense->view.dtype));
    return COOTRT_OK;
}

/* After a failure, such as a lack of memory, the next call tries again. */
static cootrt_status build_transpose(cootrt_context *context, cootrt_csr *a)
{
    scratch_mark mark = scratch_begin(context);
    pool_touch(context, a->plain.block);
    cootrt_status status = compressed_transpose(context, &a->plain, &a->transpose);
    if (status != COOTRT_OK)
        compressed_release(&a->transpose);
    scratch_end(mark);
    return status;
}

cootrt_status csr_use(cootrt_context *context, cootrt_csr *a, bool transposed,
                      const compressed **found)
{
    if (transposed) {
        pthread_mutex_lock(&a->lock);
        cootrt_status status = a->transpose.block ? COOTRT_OK : build_transpose(context, a);
        pthread_mutex_unlock(&a->lock);
        TRY(status);
    }
    *found = transposed ? &a->transpose : &a->plain;
    pool_touch(context, (*found)->block);
    return COOTRT_OK;
}
