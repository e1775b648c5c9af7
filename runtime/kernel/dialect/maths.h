/* The functions of math.h, each in the precision of its arguments. GPU compilers have them already.
 */
#ifndef COOTRT_DIALECT_MATHS_H
#define COOTRT_DIALECT_MATHS_H

#include "kernel/dialect.h"

#ifdef COOTRT_ON_CPU

/* glibc has vector forms, within 4 ulp, but declares them only under -ffast-math. */
#if defined(__GLIBC__) && defined(__x86_64__) && !defined(__clang__)
#define COOTRT_VECTOR(name)                                                                        \
    __typeof__(name) name __attribute__((simd("notinbranch")));                                    \
    __typeof__(name##f) name##f __attribute__((simd("notinbranch")))
COOTRT_VECTOR(sin);
COOTRT_VECTOR(cos);
COOTRT_VECTOR(exp);
COOTRT_VECTOR(log);
COOTRT_VECTOR(pow);
#if __GLIBC_PREREQ(2, 35)
COOTRT_VECTOR(tan);
COOTRT_VECTOR(tanh);
COOTRT_VECTOR(atan);
COOTRT_VECTOR(atan2);
COOTRT_VECTOR(erf);
COOTRT_VECTOR(hypot);
#endif
#endif

#include <tgmath.h>
#undef I /* these two are ordinary names on a GPU */
#undef complex
#define rsqrt(x) (1 / sqrt(x))
#undef isinf /* C allows any value for true */
#undef signbit
#define isinf(x) (__builtin_isinf(x) != 0)
#define signbit(x) (__builtin_signbit(x) != 0)

#elif !defined(COOTRT_ON_OPENCL)

/* HIP has only the f64 form under this name. */
FUNCTION f32 cootrt_rsqrt(f32 x)
{
    return rsqrtf(x);
}

FUNCTION f64 cootrt_rsqrt(f64 x)
{
    return rsqrt(x);
}
#define rsqrt cootrt_rsqrt

#ifdef __clang__ /* C converts what stands in braces */
#pragma clang diagnostic ignored "-Wc++11-narrowing"
#endif

#endif

/* Where a GPU's compiler has them, they cannot always initialise a CONSTANT. */
#ifndef COOTRT_ON_CPU
#undef INFINITY
#undef NAN
#define INFINITY (1.0f / 0.0f)
#define NAN (0.0f / 0.0f)
#endif

/* OpenCL's is unsigned, and C's is for int alone. */
#undef abs
#define abs(x) ((x) > 0 ? (x) : 0 - (x))

#ifndef M_PI
#define M_PI 3.14159265358979323846
#endif

#endif
