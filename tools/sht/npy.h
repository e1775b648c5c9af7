/* NumPy's .npy files of f32 or f64. */
#ifndef COOTRT_TOOLS_SHT_NPY_H
#define COOTRT_TOOLS_SHT_NPY_H

#include "sht/input.h"

#include <cootrt/cootrt.h>
#include <stdio.h>

typedef struct {
    int ndim;
    int64_t shape[COOTRT_MAX_AXES], strides[COOTRT_MAX_AXES], count;
    size_t size; /* of a number */
    bool swapped;
} npy_header;

bool npy_recognise(const input *in);

/* These are two steps, so that a shape can be refused before its values are read. The array is a
 * view of the input's window, and all its values are finite. */
npy_header npy_read_header(input *in);
cootrt_array npy_read_values(input *in, const npy_header *h);

/* For a host array in C order. */
void npy_write(FILE *file, cootrt_array array);

/* Element i of a host array's memory. */
static inline double element(cootrt_array array, int64_t i)
{
    return array.dtype == COOTRT_F32 ? ((float *)array.host)[i] : ((double *)array.host)[i];
}

#endif
