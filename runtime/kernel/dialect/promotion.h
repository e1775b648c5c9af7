/* The maths functions of GPU compilers refuse integers and mixed precisions, and OpenCL has no
 * names such as sqrtf. Here they get C's rules: f32 if every argument is f32, and otherwise the
 * widest that there is. A compiler may define a function's name as a macro, so each is wrapped
 * before we do. */
#ifndef COOTRT_DIALECT_PROMOTION_H
#define COOTRT_DIALECT_PROMOTION_H

#ifndef COOTRT_ON_CPU

#ifdef COOTRT_HAS_F64
typedef f64 cootrt_widest;
#else
typedef f32 cootrt_widest;
#endif

// clang-format off
#ifdef COOTRT_ON_OPENCL
#define COOTRT_IS_F32(x) COOTRT_IS(__typeof__((x) + 0), f32)
#define COOTRT_WRAP(ours, narrow, parameters, call)                                                \
    FUNCTION f32 narrow parameters(f32) { return call; }                                           \
    FUNCTION cootrt_widest ours parameters(cootrt_widest) { return call; }
#define COOTRT_CALL(name, is_narrow, arguments)                                                    \
    __builtin_choose_expr(is_narrow, name##f arguments, cootrt_c_##name arguments)
#else
template <bool is_narrow> struct cootrt_precision { typedef cootrt_widest type; };
template <> struct cootrt_precision<true> { typedef f32 type; };
#define COOTRT_IS_F32(x) COOTRT_IS(decltype((x) + 0), f32)
#define COOTRT_WRAP(ours, narrow, parameters, call)                                                \
    template <class Real> FUNCTION Real ours parameters(Real) { return call; }
#define COOTRT_CALL(name, is_narrow, arguments)                                                    \
    (cootrt_c_##name<cootrt_precision<(is_narrow)>::type> arguments)
#endif

#define COOTRT_X(type) (type x)
#define COOTRT_XY(type) (type x, type y)
#define COOTRT_XYZ(type) (type x, type y, type z)
#define COOTRT_OF_1(name) COOTRT_WRAP(cootrt_c_##name, name##f, COOTRT_X, name(x))
#define COOTRT_OF_2(name) COOTRT_WRAP(cootrt_c_##name, name##f, COOTRT_XY, name(x, y))

COOTRT_OF_1(acos) COOTRT_OF_1(acosh) COOTRT_OF_1(asin) COOTRT_OF_1(asinh) COOTRT_OF_1(atan)
COOTRT_OF_1(atanh) COOTRT_OF_1(cbrt) COOTRT_OF_1(ceil) COOTRT_OF_1(cos) COOTRT_OF_1(cosh)
COOTRT_OF_1(erf) COOTRT_OF_1(erfc) COOTRT_OF_1(exp) COOTRT_OF_1(exp2) COOTRT_OF_1(expm1)
COOTRT_OF_1(fabs) COOTRT_OF_1(floor) COOTRT_OF_1(lgamma) COOTRT_OF_1(log) COOTRT_OF_1(log10)
COOTRT_OF_1(log1p) COOTRT_OF_1(log2) COOTRT_OF_1(logb) COOTRT_OF_1(rint) COOTRT_OF_1(round)
COOTRT_OF_1(rsqrt) COOTRT_OF_1(sin) COOTRT_OF_1(sinh) COOTRT_OF_1(sqrt) COOTRT_OF_1(tan)
COOTRT_OF_1(tanh) COOTRT_OF_1(tgamma) COOTRT_OF_1(trunc)
COOTRT_OF_2(atan2) COOTRT_OF_2(copysign) COOTRT_OF_2(fdim) COOTRT_OF_2(fmax) COOTRT_OF_2(fmin)
COOTRT_OF_2(fmod) COOTRT_OF_2(hypot) COOTRT_OF_2(nextafter) COOTRT_OF_2(pow) COOTRT_OF_2(remainder)
COOTRT_WRAP(cootrt_c_fma, fmaf, COOTRT_XYZ, fma(x, y, z))
// clang-format on

/* These take their arguments as one list, since NVIDIA's OpenCL has no variadic macros. */
#undef rsqrt
#define acos(x) COOTRT_CALL(acos, COOTRT_IS_F32(x), (x))
#define acosh(x) COOTRT_CALL(acosh, COOTRT_IS_F32(x), (x))
#define asin(x) COOTRT_CALL(asin, COOTRT_IS_F32(x), (x))
#define asinh(x) COOTRT_CALL(asinh, COOTRT_IS_F32(x), (x))
#define atan(x) COOTRT_CALL(atan, COOTRT_IS_F32(x), (x))
#define atanh(x) COOTRT_CALL(atanh, COOTRT_IS_F32(x), (x))
#define cbrt(x) COOTRT_CALL(cbrt, COOTRT_IS_F32(x), (x))
#define ceil(x) COOTRT_CALL(ceil, COOTRT_IS_F32(x), (x))
#define cos(x) COOTRT_CALL(cos, COOTRT_IS_F32(x), (x))
#define cosh(x) COOTRT_CALL(cosh, COOTRT_IS_F32(x), (x))
#define erf(x) COOTRT_CALL(erf, COOTRT_IS_F32(x), (x))
#define erfc(x) COOTRT_CALL(erfc, COOTRT_IS_F32(x), (x))
#define exp(x) COOTRT_CALL(exp, COOTRT_IS_F32(x), (x))
#define exp2(x) COOTRT_CALL(exp2, COOTRT_IS_F32(x), (x))
#define expm1(x) COOTRT_CALL(expm1, COOTRT_IS_F32(x), (x))
#define fabs(x) COOTRT_CALL(fabs, COOTRT_IS_F32(x), (x))
#define floor(x) COOTRT_CALL(floor, COOTRT_IS_F32(x), (x))
#define lgamma(x) COOTRT_CALL(lgamma, COOTRT_IS_F32(x), (x))
#define log(x) COOTRT_CALL(log, COOTRT_IS_F32(x), (x))
#define log10(x) COOTRT_CALL(log10, COOTRT_IS_F32(x), (x))
#define log1p(x) COOTRT_CALL(log1p, COOTRT_IS_F32(x), (x))
#define log2(x) COOTRT_CALL(log2, COOTRT_IS_F32(x), (x))
#define logb(x) COOTRT_CALL(logb, COOTRT_IS_F32(x), (x))
#define rint(x) COOTRT_CALL(rint, COOTRT_IS_F32(x), (x))
#define round(x) COOTRT_CALL(round, COOTRT_IS_F32(x), (x))
#define rsqrt(x) COOTRT_CALL(rsqrt, COOTRT_IS_F32(x), (x))
#define sin(x) COOTRT_CALL(sin, COOTRT_IS_F32(x), (x))
#define sinh(x) COOTRT_CALL(sinh, COOTRT_IS_F32(x), (x))
#define sqrt(x) COOTRT_CALL(sqrt, COOTRT_IS_F32(x), (x))
#define tan(x) COOTRT_CALL(tan, COOTRT_IS_F32(x), (x))
#define tanh(x) COOTRT_CALL(tanh, COOTRT_IS_F32(x), (x))
#define tgamma(x) COOTRT_CALL(tgamma, COOTRT_IS_F32(x), (x))
#define trunc(x) COOTRT_CALL(trunc, COOTRT_IS_F32(x), (x))
#define atan2(x, y) COOTRT_CALL(atan2, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define copysign(x, y) COOTRT_CALL(copysign, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define fdim(x, y) COOTRT_CALL(fdim, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define fmax(x, y) COOTRT_CALL(fmax, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define fmin(x, y) COOTRT_CALL(fmin, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define fmod(x, y) COOTRT_CALL(fmod, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define hypot(x, y) COOTRT_CALL(hypot, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define nextafter(x, y) COOTRT_CALL(nextafter, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define pow(x, y) COOTRT_CALL(pow, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define remainder(x, y) COOTRT_CALL(remainder, COOTRT_IS_F32(x) && COOTRT_IS_F32(y), (x, y))
#define fma(x, y, z)                                                                               \
    COOTRT_CALL(fma, COOTRT_IS_F32(x) && COOTRT_IS_F32(y) && COOTRT_IS_F32(z), (x, y, z))

#endif

#endif
