#include "core/gate.h"

#include <cootrt/scalar.h>

/* Past 2⁵³ an integer is rounded, which the host's mode must not sway. */
static double nearest(int64_t value)
{
    const int64_t exact = INT64_C(1) << 53;
    bool entered = (value < -exact || value > exact) && gate_enter();
    volatile int64_t integer = value; /* these keep the conversion between the two calls */
    volatile double real = (double)integer;
    if (entered)
        gate_leave();
    return real;
}

cootrt_scalar cootrt_integer(int64_t value)
{
    return (cootrt_scalar){.re = nearest(value), .integer = value, .kind = COOTRT_SCALAR_INTEGER};
}

cootrt_scalar cootrt_real(double re)
{
    return (cootrt_scalar){.re = re, .kind = COOTRT_SCALAR_REAL};
}

cootrt_scalar cootrt_complex(double re, double im)
{
    return (cootrt_scalar){.re = re, .im = im, .kind = COOTRT_SCALAR_COMPLEX};
}
