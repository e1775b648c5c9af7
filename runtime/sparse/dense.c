/* From sparse to dense. */
#include "array/call.h"
#include "map/map.h"
#include "sparse/matrix.h"
#include "sparse/programs.h"

static cootrt_status check(const operand *dense, void *user)
{
    const csr_request *r = user;
    TRY(csr_check(r->context, r->a, dense));
    const pattern p = r->a->plain.pattern;
    if (dense->view.ndim != 2 || dense->view.shape[0] != p.rows ||
        dense->view.shape[1] != p.columns)
        return FAIL(COOTRT_ERROR_SHAPE, "a is %lldx%lld but dense is %s", (long long)p.rows,
                    (long long)p.columns, view_shape_text(&dense->view).text);
    return COOTRT_OK;
}

static cootrt_status expand(cootrt_context *context, const operand *dense, void *user)
{
    const compressed *a = &((const csr_request *)user)->a->plain;
    const pattern p = a->pattern;
    pool_touch(context, a->block);
    TRY(map_fill(context, (converted){.f64 = {0, 0}}, dense));

    cootrt_memory rows;
    TRY(compressed_list_rows(context, a, &rows));
    return RESTRUCTURE(context, "scatter_entries", p.entries, SPARSE_THREADS, BY_VALUE(p),
                       BY_VALUE(a->dtype), BY_VALUE(dense->view.strides[0]),
                       BY_VALUE(dense->view.strides[1]), BY_MEMORY(rows), BY_MEMORY(a->indices),
                       BY_MEMORY(a->values), BY_MEMORY(dense->memory));
}

cootrt_status cootrt_csr_to_dense(cootrt_context *context, const cootrt_csr *a, cootrt_array dense)
{
    operand bound = {.name = "dense", .use = USE_WRITE, .view = dense};
    return PUBLIC_CALL(__func__,
                       call_run(context, 1, &bound, check, expand, &(csr_request){context, a}));
}
