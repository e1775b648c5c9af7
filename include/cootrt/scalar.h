/* A number that is converted to whatever type the call needs. */
#ifndef COOTRT_SCALAR_H
#define COOTRT_SCALAR_H

#include <cootrt/status.h>

enum {
    COOTRT_SCALAR_INTEGER = 1,
    COOTRT_SCALAR_REAL = 2,
    COOTRT_SCALAR_COMPLEX = 3
};

/** This layout is frozen. */
typedef struct cootrt_scalar {
    double re, im;
    int64_t integer; /* an integer is also in re, rounded */
    int32_t kind;    /* COOTRT_SCALAR_… */
    int32_t reserved;
} cootrt_scalar;

COOTRT_API cootrt_scalar cootrt_integer(int64_t value);
COOTRT_API cootrt_scalar cootrt_real(double re);
/** Where a real number is needed, it passes if im is zero. */
COOTRT_API cootrt_scalar cootrt_complex(double re, double im);

#endif
