#include "cpu/sht/stages.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx2,fma")))
#define VECTOR_BYTES 64
#define REGISTERS 32
#if REAL_BITS == 64
#define MULTIPLY_ADD _mm512_fmadd_pd
#define ACCUMULATE "vfmadd231pd %2, %1, %0"
#define LOAD_FIRST(values, count) _mm512_maskz_loadu_pd((1U << (count)) - 1, values)
#else
#define MULTIPLY_ADD _mm512_fmadd_ps
#define ACCUMULATE "vfmadd231ps %2, %1, %0"
#define LOAD_FIRST(values, count) _mm512_maskz_loadu_ps((1U << (count)) - 1, values)
#endif

#include "cpu/sht/instance.h"
#endif
