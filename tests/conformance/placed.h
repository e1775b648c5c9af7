/* An array in a random layout, on the host or on the device, with guard bytes all round it. */
#ifndef COOTRT_TESTS_PLACED_H
#define COOTRT_TESTS_PLACED_H

#include "conformance/suite.h"

typedef struct {
    cootrt_array view;    /* what the library is given */
    cootrt_array buffer;  /* its bytes, if it is on the device */
    unsigned char *bytes; /* the host's copy of them */
    int64_t size, count;
} placed;

/* On the device, in C order. */
placed placed_dense(cootrt_dtype dtype, int ndim, const int64_t *shape);

/* Its axes come in any order, and each may run backwards or have gaps. It stays on the host if the
 * device lacks its dtype. */
placed placed_create(uint64_t *seed, bool on_device, cootrt_dtype dtype, int ndim,
                     const int64_t *shape);

/* Element i in C order, in the host's copy, with the view's conjugation applied. */
void placed_set(placed *p, int64_t i, double re, double im);
void placed_get(const placed *p, int64_t i, double *re, double *im);
double placed_real(const placed *p, int64_t i);

/* Uploads real parts between low and high, and imaginary ones between −1 and 1. */
void placed_fill(placed *p, uint64_t *seed, double low, double high);

void placed_upload(placed *p);
void placed_download(placed *p);

/* Checks that every byte outside the view is untouched. */
void placed_destroy(placed *p);

#endif
