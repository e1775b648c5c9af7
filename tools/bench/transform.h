/* Times transforms of data that is on the device, and checks what it timed. */
#ifndef COOTRT_TOOLS_BENCH_TRANSFORM_H
#define COOTRT_TOOLS_BENCH_TRANSFORM_H

#include <cootrt/cootrt.h>
#include <stdbool.h>

typedef struct {
    cootrt_sht_desc desc;
    int fields, milliseconds; /* to spend on each direction */
    bool single;
} bench_case;

typedef struct {
    cootrt_sht_desc desc; /* resolved */
    double first_seconds; /* of making the plan and its first synthesis */
    double seconds[2];    /* of a synthesis and of an analysis: medians */
    double max_error, rms_error;
} figures;

figures measure_transform(cootrt_context *context, const bench_case *c);

#endif
