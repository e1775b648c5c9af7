/* The shapes that a device compiles the portable kernels in, to suit a plan and a batch. */
#ifndef COOTRT_SHT_SHAPES_H
#define COOTRT_SHT_SHAPES_H

#include "core/device.h"

#include <cootrt/plugin_sht.h>

enum {
    SHAPED_JOB_FIELDS = 8 /* that the Legendre stage is best given a multiple of */
};

/* Otherwise the built-in programs serve. */
bool shapes_pay(const device *d, const cootrt_sht_shape *shape);

typedef struct {
    int threads; /* of a group; 0 if the kernel is not to take the job */
    int fields;  /* that a group takes together */
    int groups;  /* for so many fields */
    char definitions[512];
} kernel_shape;

/* Of kernels/band.h, for the first of so many fields. */
void shape_legendre(const cootrt_sht_job *job, int fields, kernel_shape *shape);

/* Of kernels/smooth_fourier.h. `across` is for a grid that is contiguous across its rings. */
void shape_fourier(const device *d, const cootrt_sht_job *job, bool across, kernel_shape *shape);

#endif
