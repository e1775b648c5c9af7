/* The transform's definition, summed term by term in long double with the textbook recurrence.
 * It shares no code and no method with the library. */
#ifndef COOTRT_TESTS_ORACLE_H
#define COOTRT_TESTS_ORACLE_H

#include <cootrt/sht.h>

/* The descriptors are resolved ones. */
long double oracle_colatitude(const cootrt_sht_desc *desc, int ring);

/* One ring of the field whose packed coefficients are the (re, im) pairs of q. */
void oracle_ring(const cootrt_sht_desc *desc, const double *q, int ring, double *values);

#endif
