/* FFTW 3, if it is installed. */
#ifndef COOTRT_CPU_FFTW_H
#define COOTRT_CPU_FFTW_H

#include <cootrt/array.h>
#include <stdbool.h>

/* A forward complex FFT between two buffers aligned to 64 bytes. It may overwrite its input. */
typedef struct {
    void *plan;
    void (*execute)(void *plan, void *input, void *output);
    cootrt_dtype dtype;
} cpu_fft;

/* The dtypes are COOTRT_F32 and COOTRT_F64. FFTW counts as unavailable while the host program has
 * it make threaded plans: those would ignore our thread count, and hang after a fork. */
bool cpu_fftw_available(cootrt_dtype dtype);
void cpu_fftw_describe(cootrt_dtype dtype, cootrt_library_info *info);

bool cpu_fft_create(cootrt_dtype dtype, int length, cpu_fft *fft);
void cpu_fft_destroy(cpu_fft *fft);

#endif
