/* The transform's portable kernels. They are several programs, so that a first call compiles only
 * what it uses. */
#ifndef COOTRT_SHT_PROGRAMS_H
#define COOTRT_SHT_PROGRAMS_H

#include "core/program.h"
#include "core/view.h"

typedef struct {
    program synthesis, analysis, fourier, means, spin, resample, extras;
} sht_programs;

extern const sht_programs sht_f32, sht_f64;

static inline const sht_programs *sht_programs_for(int32_t dtype)
{
    return dtype_is_wide(dtype) ? &sht_f64 : &sht_f32;
}

#endif
