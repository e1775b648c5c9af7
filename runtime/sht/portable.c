#include "sht/portable.h"

#include "sht/kernels/layout.h"
#include "sht/makers.h"
#include "sht/programs.h"
#include "sht/shapes.h"

#include <stdlib.h>
#include <string.h>

enum {
    GROUPS_PER_UNIT = 4,
    MOST_WORK_BYTES = 256 << 20
};

extern const unsigned char smooth_fourier_source[];

static const sht_programs *built_in(const cootrt_sht_job *job)
{
    return sht_programs_for(job->shape->dtype);
}

/* Launches the only kernel of a program. A shape, if any, replaces its definitions. */
static cootrt_status launch_only(cootrt_context *context, const program *given,
                                 const kernel_shape *shape, int64_t groups,
                                 cootrt_plugin_argument *arguments, int count)
{
    const char *symbol = given->entries->symbol;
    const kernel_entry entries[] = {{symbol, NULL, shape ? shape->threads : 0, count - 1}, {0}};
    program p = *given;
    if (shape)
        p = (program){p.name, shape->definitions, p.source, entries, PROGRAM_PINNED};
    return program_launch(context, &p, symbol + strlen(KERNEL_PREFIX), groups, arguments, count);
}

int portable_job_fields(const device *d, const cootrt_sht_shape *shape)
{
    return shapes_pay(d, shape) ? SHAPED_JOB_FIELDS : 1;
}

/* For so many fields from `first` on. */
static cootrt_status launch_legendre(cootrt_context *context, const cootrt_sht_job *job,
                                     const kernel_shape *shape, int64_t first, int fields)
{
    const cootrt_sht_tables *t = job->tables;
    sht_layout layout = layout_of_job(job);
    layout.fields = fields;
    int64_t skipped = first * 2 * dtype_size(job->shape->dtype);
    cootrt_plugin_argument arguments[] = {
        {0},
        BY_VALUE(layout),
        BY_MEMORY(t->rings),
        BY_MEMORY(t->zones),
        BY_MEMORY(t->steps),
        BY_MEMORY(t->orders),
        BY_MEMORY(t->first_steps),
        BY_MEMORY(t->starts),
        BY_MEMORY(t->block_orders),
        BY_MEMORY(job->degree_scales),
        BY_MEMORY(job->pair_scales),
        BY_MEMORY(memory_at(job->coefficients, skipped * layout.coefficient_field)),
        BY_MEMORY(memory_at(job->spectra, 2 * skipped * layout.spectra_field))};
    int64_t groups =
        shape ? (int64_t)fields / shape->fields * shape->groups
              : (int64_t)fields * layout.orders * (job->analysis ? 1 : band_count(layout));
    return launch_only(context,
                       job->analysis ? &built_in(job)->analysis : &built_in(job)->synthesis, shape,
                       groups, arguments, LENGTH(arguments));
}

/* The fields that are left over go in narrower shapes. A rehearsal takes a turn with each of those,
 * since it stands for smaller batches too. */
cootrt_status portable_legendre(cootrt_context *context, const cootrt_sht_job *job)
{
    if (!shapes_pay(context->device, job->shape))
        return launch_legendre(context, job, NULL, 0, job->fields);
    for (int left = job->fields; left > 0;) {
        kernel_shape shape;
        shape_legendre(job, left, &shape);
        TRY(launch_legendre(context, job, &shape, job->fields - left, left - left % shape.fields));
        left = job->flags & COOTRT_JOB_REHEARSAL ? shape.fields - 1 : left % shape.fields;
    }
    return COOTRT_OK;
}

cootrt_status portable_take_work(cootrt_context *context, int64_t tasks, int64_t group_bytes,
                                 int64_t *groups, cootrt_memory *work)
{
    int64_t busy = GROUPS_PER_UNIT * (int64_t)MAX(1, context->device->info.compute_units);
    *groups = MIN(tasks, MIN(busy, MOST_WORK_BYTES / group_bytes));
    return scratch_take(context, *groups * group_bytes, work);
}

static cootrt_status launch_general_fourier(cootrt_context *context, cootrt_sht *plan,
                                            const cootrt_sht_job *job)
{
    sht_layout layout = layout_of_job(job);
    int frequencies = plan_frequencies(plan);
    int64_t groups, group_bytes = 4 * (int64_t)plan->widest_fft * dtype_size(job->shape->dtype);
    cootrt_memory pairs, ffts, rows, work;
    TRY(kept_table(context, plan, list_pairs, 0, &pairs));
    TRY(kept_table(context, plan, list_ffts, job->shape->dtype, &ffts));
    TRY(kept_table(context, plan, list_rows, 0, &rows));
    TRY(portable_take_work(context, (int64_t)job->fields * plan->pairs, group_bytes, &groups,
                           &work));
    return LAUNCH(context, &built_in(job)->fourier,
                  job->analysis ? "fourier_analysis" : "fourier_synthesis", groups,
                  BY_VALUE(layout), BY_VALUE(frequencies), BY_VALUE(plan->widest_fft),
                  BY_MEMORY(pairs), BY_MEMORY(job->tables->places), BY_MEMORY(ffts),
                  BY_MEMORY(rows), BY_MEMORY(job->tables->block_orders),
                  BY_MEMORY(job->analysis ? job->means : job->coefficients),
                  BY_MEMORY(job->spectra), BY_MEMORY(work), BY_MEMORY(job->grid));
}

static cootrt_status launch_smooth_fourier(cootrt_context *context, cootrt_sht *plan,
                                           const cootrt_sht_job *job, const kernel_shape *shape)
{
    static const kernel_entry entry = {.symbol = KERNEL_PREFIX "smooth_fourier"};
    static const program smooth = {"sht smooth fourier", NULL, smooth_fourier_source, &entry, 0};
    sht_layout layout = layout_of_job(job);
    cootrt_memory twiddles;
    TRY(kept_table(context, plan, list_ffts, job->shape->dtype, &twiddles));
    cootrt_plugin_argument arguments[] = {{0},
                                          BY_VALUE(layout),
                                          BY_MEMORY(job->tables->places),
                                          BY_MEMORY(twiddles),
                                          BY_MEMORY(job->tables->block_orders),
                                          BY_MEMORY(job->analysis ? job->means : job->coefficients),
                                          BY_MEMORY(job->spectra),
                                          BY_MEMORY(job->grid)};
    return launch_only(context, &smooth, shape, (int64_t)job->fields * shape->groups, arguments,
                       LENGTH(arguments));
}

/* A rehearsal stands for both layouts of the grid. */
cootrt_status portable_fourier(cootrt_context *context, cootrt_sht *plan, const cootrt_sht_job *job)
{
    bool across = llabs(job->grid_strides[1]) < llabs(job->grid_strides[2]);
    kernel_shape shape;
    shape_fourier(context->device, job, across, &shape);
    if (!shape.threads)
        return launch_general_fourier(context, plan, job);
    if (job->flags & COOTRT_JOB_REHEARSAL) {
        TRY(launch_smooth_fourier(context, plan, job, &shape));
        shape_fourier(context->device, job, !across, &shape);
    }
    return launch_smooth_fourier(context, plan, job, &shape);
}

cootrt_status portable_find_means(cootrt_context *context, cootrt_sht *plan,
                                  const cootrt_sht_job *job)
{
    sht_layout layout = layout_of_job(job);
    cootrt_memory scales;
    TRY(kept_table(context, plan, list_pair_scales, COOTRT_F32, &scales));
    return LAUNCH(context, &built_in(job)->means, "estimate_means", job->fields, BY_VALUE(layout),
                  BY_MEMORY(job->tables->places), BY_MEMORY(job->grid),
                  BY_MEMORY(table_row(scales, PAIR_WEIGHTS, plan->pairs, COOTRT_F32)),
                  BY_MEMORY(job->means));
}

cootrt_status portable_restore_means(cootrt_context *context, const cootrt_sht_job *job)
{
    sht_layout layout = layout_of_job(job);
    return LAUNCH(context, &built_in(job)->means, "restore_means", job->fields, BY_VALUE(layout),
                  BY_MEMORY(job->means), BY_MEMORY(job->coefficients));
}
