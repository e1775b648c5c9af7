/* What every command has: a context, an output, a plan and its coefficients. */
#ifndef COOTRT_TOOLS_SHT_JOB_H
#define COOTRT_TOOLS_SHT_JOB_H

#include "sht/commands.h"
#include "sht/map.h"
#include "sht/model.h"
#include "sht/output.h"

typedef struct {
    const request *request;
    cootrt_context *context;
    cootrt_sht *plan;
    cootrt_sht_desc desc; /* resolved */
    cootrt_sht_grid_info info;
    cootrt_array q; /* c128, on the host */
    double seconds;
    FILE *file, *report; /* the report keeps out of an output that goes to stdout */
} job;

job job_start(const request *r);

/* The input's coefficients, as far as the request wants them. */
model job_read_model(const job *j);

/* With coefficients of zero. */
void job_plan(job *j, cootrt_sht_desc desc);

/* With the model's degree, norm and coefficients. It frees the model's terms. */
void job_plan_model(job *j, model *mo, cootrt_sht_desc desc);

/* The twin of a host array on the device, in the request's precision: new, or with its contents.
 * job_fetch copies one back and frees it. */
cootrt_array job_room(const job *j, cootrt_array host);
cootrt_array job_send(const job *j, cootrt_array host);
void job_fetch(const job *j, cootrt_array twin, cootrt_array host);

/* Of the first real numbers of a host array's memory, which must be finite. */
range job_range(const job *j, cootrt_array values, int64_t count);

/* Commits the output, and reports what was computed and where. */
void job_finish(job *j, const char *what, const char *where);

#endif
