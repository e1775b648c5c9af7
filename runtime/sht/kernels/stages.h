/* The portable transform, compiled once for each precision. */
#include "sht/kernels/fourier.h"
#include "sht/kernels/legendre.h"
#include "sht/kernels/mean.h"

#define STAGE_ENTRIES                                                                              \
    ENTRY(legendre_synthesis), ENTRY(legendre_analysis), ENTRY(fourier_synthesis),                 \
        ENTRY(fourier_analysis), ENTRY(sum_pairs), ENTRY(sum_fields), ENTRY(restore_means)
