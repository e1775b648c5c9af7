/* Random fields on a device, their transforms, and the error of their round trip. */
#ifndef COOTRT_TOOLS_BENCH_WORKLOAD_H
#define COOTRT_TOOLS_BENCH_WORKLOAD_H

#include <cootrt/cootrt.h>
#include <stdbool.h>

/* A kind of field is one of these, or a spin from 1. */
enum {
    KIND_VECTOR = -1,
    KIND_SCALAR = 0
};

enum {
    MOST_SETS = 8
};

/* What one call takes, by component. They are views, and are made ahead of the timing. */
typedef struct {
    cootrt_array coefficients[2], grids[2], analysed[2];
} input_set;

typedef struct {
    cootrt_sht_desc desc;
    int kind, fields;
    bool single, latitude_contiguous, repeatable;
} transform_case;

typedef struct {
    cootrt_context *context;
    transform_case given; /* with its descriptor resolved */
    cootrt_sht *plan;
    cootrt_sht_grid_info info;
    int sets;                                   /* of inputs, for calls to rotate over */
    cootrt_array coefficients, grids, analysed; /* each [set, component, field, …] */
    input_set set_views[MOST_SETS];
    double first_seconds; /* of making the plan and its first synthesis */
} workload;

typedef struct {
    double max, relative_rms;
    bool right;
} round_trip;

workload workload_make(cootrt_context *context, const transform_case *given);
void workload_destroy(const workload *w);

void workload_transform(const workload *w, bool analysis, int set);

/* Needs a synthesis and then an analysis of every set. It overwrites the coefficients. */
round_trip workload_check(const workload *w);

#endif
