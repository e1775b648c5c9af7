#include "cpu/sht/stages.h"

#ifdef __x86_64__
#include <immintrin.h>

#define TARGET __attribute__((target("avx2,fma")))
#define VECTOR_BYTES 32
#define REGISTERS 16
#if REAL_BITS == 64
#define MULTIPLY_ADD _mm256_fmadd_pd
#define ACCUMULATE "vfmadd231pd %2, %1, %0"
#define SPLAT_COUPLE(couple) _mm256_broadcast_pd((const void *)(couple))
#else
#define MULTIPLY_ADD _mm256_fmadd_ps
#define ACCUMULATE "vfmadd231ps %2, %1, %0"
#define SPLAT_COUPLE(couple) (vector) _mm256_broadcastq_epi64(_mm_loadu_si64(couple))
#endif

#include "cpu/sht/instance.h"
#endif
