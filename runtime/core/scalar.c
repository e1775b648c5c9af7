#include <cootrt/scalar.h>

cootrt_scalar cootrt_integer(int64_t value)
{
    return (cootrt_scalar){.re = (double)value, .integer = value, .kind = COOTRT_SCALAR_INTEGER};
}

cootrt_scalar cootrt_real(double re)
{
    return (cootrt_scalar){.re = re, .kind = COOTRT_SCALAR_REAL};
}

cootrt_scalar cootrt_complex(double re, double im)
{
    return (cootrt_scalar){.re = re, .im = im, .kind = COOTRT_SCALAR_COMPLEX};
}
