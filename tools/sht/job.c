#include "sht/job.h"

#include "common/tool.h"
#include "sht/npy.h"

#include <math.h>
#include <stdlib.h>

job job_start(const request *r)
{
    job j = {.request = r};
    tool_check(cootrt_open(tool_selector(), &j.context));
    output_check_apart(r->output, r->input);
    if (r->points)
        output_check_apart(r->output, r->points);
    j.file = output_open(r->output);
    j.report = j.file == stdout ? stderr : stdout;
    return j;
}

model job_read_model(const job *j)
{
    const request *r = j->request;
    input in;
    model mo = EMPTY_MODEL;
    input_open(&in, r->input);
    model_read(&in, r->lmax, &mo);
    input_close(&in);
    if (mo.converted && r->norm != NOT_GIVEN)
        tool_fail("%s says that it is unnormalised, which --norm contradicts", r->input);
    if (r->lmin > mo.lmax || mo.lmax < 0)
        tool_fail("%s has no degree in the range that --lmin and --lmax ask for", r->input);
    return mo;
}

void job_plan(job *j, cootrt_sht_desc desc)
{
    j->desc = desc;
    j->desc.struct_size = sizeof desc;
    j->desc.flags = COOTRT_SHT_REAL_NORM | COOTRT_SHT_NO_CONDON_SHORTLEY;
    j->info.struct_size = sizeof j->info;
    tool_check(cootrt_sht_create(&j->desc, &j->plan));
    tool_check(cootrt_sht_describe(j->plan, &j->desc));
    tool_check(cootrt_sht_describe_grid(j->plan, &j->info));
    int64_t count = cootrt_sht_count(j->plan);
    j->q =
        cootrt_host_array(tool_calloc((size_t)count, 2 * sizeof(double)), COOTRT_C128, 1, &count);
}

void job_plan_model(job *j, model *mo, cootrt_sht_desc desc)
{
    desc.lmax = given_or(j->request->lmax, mo->lmax);
    desc.norm = given_or(j->request->norm, (int)mo->norm);
    job_plan(j, desc);
    model_pack(mo, j->plan, given_or(j->request->lmin, 0), j->q.host);
    free(mo->terms);
}

cootrt_array job_room(const job *j, cootrt_array host)
{
    static const cootrt_dtype dtypes[2][2] = {{COOTRT_F64, COOTRT_C128}, {COOTRT_F32, COOTRT_C64}};
    cootrt_array twin;
    tool_check(cootrt_alloc(j->context, dtypes[j->request->single][host.dtype == COOTRT_C128],
                            host.ndim, host.shape, &twin));
    return twin;
}

cootrt_array job_send(const job *j, cootrt_array host)
{
    cootrt_array twin = job_room(j, host);
    tool_check(cootrt_copy(j->context, host, twin));
    return twin;
}

void job_fetch(const job *j, cootrt_array twin, cootrt_array host)
{
    tool_check(cootrt_copy(j->context, twin, host));
    tool_check(cootrt_free(twin));
}

range job_range(const job *j, cootrt_array values, int64_t count)
{
    range found = {INFINITY, -INFINITY};
    for (int64_t i = 0; i < count; i++) {
        double value = element(values, i);
        if (!isfinite(value))
            tool_fail("the values of %s overflow %s", j->request->input,
                      precision_words[j->request->single]);
        found.low = value < found.low ? value : found.low;
        found.high = value > found.high ? value : found.high;
    }
    return found;
}

void job_finish(job *j, const char *what, const char *where)
{
    output_commit(j->file);
    fprintf(j->report, "%s: %s to degree %d (%s, %s)%s, %.1f ms with set-up on %s\n",
            j->request->output, what, j->desc.lmax, norm_words[j->desc.norm],
            precision_words[j->request->single], where, 1e3 * j->seconds,
            cootrt_context_id(j->context));
    free(j->q.host);
    cootrt_sht_destroy(j->plan);
    cootrt_close(j->context);
}
