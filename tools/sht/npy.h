/* NumPy's .npy files of f32 or f64. */
#ifndef COOTRT_TOOLS_SHT_NPY_H
#define COOTRT_TOOLS_SHT_NPY_H

#include "sht/files.h"

#include <cootrt/cootrt.h>

bool npy_recognise(const input *in);

/* A view of the file's numbers, which are moved to the start of its bytes. All are finite. */
cootrt_array npy_read(input *in);

/* For a host array in C order. */
void npy_write(FILE *file, cootrt_array array);

/* Element i of a host array's memory. */
static inline double element(cootrt_array array, int64_t i)
{
    return array.dtype == COOTRT_F32 ? ((float *)array.host)[i] : ((double *)array.host)[i];
}

#endif
