/* What C, CUDA C, HIP and OpenCL C spell differently. Native source is given this file too, so each
 * name has the prefix. */
#ifndef COOTRT_DIALECT_LANGUAGE_H
#define COOTRT_DIALECT_LANGUAGE_H

#if defined(__OPENCL_VERSION__) || defined(__OPENCL_C_VERSION__)
#define COOTRT_ON_OPENCL 1
#elif defined(__HIP__) || defined(__HIPCC_RTC__)
#define COOTRT_ON_HIP 1
#elif defined(__CUDACC__)
#define COOTRT_ON_CUDA 1
#else
#define COOTRT_ON_CPU 1
#endif

#if !defined(COOTRT_ON_OPENCL) || defined(cl_khr_fp64)
#define COOTRT_HAS_F64 1
#endif

#if defined(COOTRT_ON_CPU)

#define COOTRT_GLOBAL
#define COOTRT_FUNCTION static inline __attribute__((always_inline, unused))
/* A GPU loads a complex number at once; the caller's host arrays are only aligned like reals. */
#define COOTRT_WHOLE(bytes)
typedef __INT64_TYPE__ cootrt_i64;
typedef __UINT64_TYPE__ cootrt_u64;

#elif defined(COOTRT_ON_OPENCL)

#ifdef COOTRT_HAS_F64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#endif
#define COOTRT_GLOBAL __global
#define COOTRT_FUNCTION static inline __attribute__((always_inline))
#define COOTRT_WHOLE(bytes) __attribute__((aligned(bytes)))
#define COOTRT_ENTRY __kernel
typedef long cootrt_i64;
typedef unsigned long cootrt_u64;

#else

#define COOTRT_GLOBAL
#define COOTRT_FUNCTION static __device__ __forceinline__
#define COOTRT_WHOLE(bytes) alignas(bytes)
#define COOTRT_ENTRY extern "C" __global__
typedef long long cootrt_i64;
typedef unsigned long long cootrt_u64;

#endif

typedef struct COOTRT_WHOLE(8) {
    float re, im;
} cootrt_c64;

#ifdef COOTRT_HAS_F64
typedef struct COOTRT_WHOLE(16) {
    double re, im;
} cootrt_c128;
#endif

#endif
