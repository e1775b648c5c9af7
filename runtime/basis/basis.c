/* The life of a cootrt_basis, and of its tables on each device. */
#include "basis/build.h"
#include "core/dispatch.h"
#include "core/sized.h"
#include "core/view.h"

#include <stdlib.h>

PACKED(cootrt_basis_info, 1, 24);

typedef struct {
    resident resident;
    cootrt_dtype precision;
} device_copy;

/* The end of the tables, which have the same places in both precisions. */
static int64_t lay_out(const cootrt_basis *basis, i64 *starts)
{
    int64_t end = 0;
    for (int t = 0; t < BASIS_TABLES; t++) {
        size_t bytes = t == MAPS ? sizeof(double[MOST_DIMENSIONS][3]) : basis->tables[t].size;
        starts[t] = end;
        end += divide_up((int64_t)bytes, SCRATCH_ALIGNMENT) * SCRATCH_ALIGNMENT;
    }
    return end;
}

static cootrt_status build(const cootrt_basis_desc *desc, cootrt_basis *basis)
{
    static cootrt_status (*const builders[])(builder *) = {
        build_blocks, build_blocks, build_sequence, build_fourier, build_global};
    builder b = {.basis = basis};
    TRY(descriptor_read(desc, &b));
    basis->info =
        (cootrt_basis_info){sizeof basis->info, b.desc.family, b.desc.dimensions, b.desc.count, 1};
    basis->layout =
        (basis_layout){.dimensions = b.desc.dimensions, .points = (int)b.desc.count, .rows = 1};
    TRY(builders[b.desc.family](&b));
    for (const blob *table = basis->tables; table < basis->tables + BASIS_TABLES; table++) {
        if (table->failed)
            return FAIL_HOST_MEMORY();
        if (table->size / sizeof(int) > INT32_MAX)
            return FAIL(COOTRT_ERROR_UNSUPPORTED,
                        "the grid needs a table of %zu bytes; the limit is 8 GiB", table->size);
    }
    lay_out(basis, basis->layout.at);
    return COOTRT_OK;
}

static cootrt_status create(const cootrt_basis_desc *desc, cootrt_basis **basis)
{
    cootrt_basis *made = calloc(1, sizeof *made);
    if (!made)
        return FAIL_HOST_MEMORY();
    pthread_mutex_init(&made->lock, NULL);
    scratch_mark mark = scratch_begin(NULL);
    cootrt_status status = build(desc, made);
    scratch_end(mark);
    if (status == COOTRT_OK)
        *basis = made;
    else
        cootrt_basis_destroy(made);
    return status;
}

cootrt_status cootrt_basis_create(const cootrt_basis_desc *desc, cootrt_basis **basis)
{
    return PUBLIC_CALL(__func__, basis ? create(desc, basis) : FAIL_NULL("basis"));
}

cootrt_status cootrt_basis_describe(const cootrt_basis *basis, cootrt_basis_info *info)
{
    if (!basis)
        return PUBLIC_CALL(__func__, FAIL_NULL("basis"));
    return PUBLIC_CALL(
        __func__, sized_write("info", info, SIZE_THROUGH(cootrt_basis_info, fill), &basis->info));
}

void cootrt_basis_destroy(cootrt_basis *basis)
{
    if (!basis || !gate_enter())
        return;
    resident_destroy_all(&basis->copies);
    pthread_mutex_destroy(&basis->lock);
    for (int t = 0; t < BASIS_TABLES; t++)
        free(basis->tables[t].data);
    free(basis);
    gate_leave();
}

/* In f64 these are Tasmanian's. In f32 they start from the middle, which keeps the digits of a box
 * far from 0, and neither end can be rounded to the outside. */
static void find_map(const cootrt_basis *basis, int dimension, bool single, double map[3])
{
    double a = basis->lower[dimension], b = basis->upper[dimension];
    float middle = (float)((a + b) / 2), reach = MAX(middle - (float)a, (float)b - middle);
    bool fourier = basis_is_complex(basis);
    map[0] = fourier ? a : single ? middle : 0;
    map[1] = fourier ? 1 / (b - a) : single ? 1 / reach : 2 / (b - a);
    map[2] = fourier || single ? 0 : (b + a) / (b - a);
}

static void write_reals(const double *values, size_t count, bool single, void *to)
{
    for (size_t i = 0; i < count; i++)
        if (single)
            ((float *)to)[i] = (float)values[i];
        else
            ((double *)to)[i] = values[i];
}

static cootrt_status upload(cootrt_context *context, cootrt_basis *basis, cootrt_dtype precision)
{
    i64 at[BASIS_TABLES];
    const device_copy model = {.resident.whole.bytes = lay_out(basis, at), .precision = precision};
    char *whole;
    TRY(TAKE_ZEROS(whole, model.resident.whole.bytes));
    for (int t = RUNS; t < BASIS_TABLES; t++)
        if (basis->tables[t].size)
            memcpy(whole + at[t], basis->tables[t].data, basis->tables[t].size);

    bool single = precision == COOTRT_F32;
    for (int j = 0; j < basis->info.dimensions; j++) {
        double map[3];
        find_map(basis, j, single, map);
        write_reals(map, 3, single, whole + at[MAPS] + dtype_size(precision) * 3 * j);
    }
    const blob *constants = &basis->tables[CONSTANTS];
    write_reals((const double *)constants->data, constants->size / sizeof(double), single,
                whole + at[CONSTANTS]);
    return resident_add(context, &basis->copies, &model.resident, sizeof model, whole);
}

cootrt_status basis_tables(cootrt_context *context, cootrt_basis *basis, cootrt_dtype precision,
                           cootrt_memory *memory)
{
    pthread_mutex_lock(&basis->lock);
    const resident *r = basis->copies;
    while (r && (r->device != context->device || ((const device_copy *)r)->precision != precision))
        r = r->next;
    cootrt_status status = r ? COOTRT_OK : upload(context, basis, precision);
    if (status == COOTRT_OK)
        *memory = (r ? r : basis->copies)->whole.memory;
    pthread_mutex_unlock(&basis->lock);
    return status;
}
