/* Writes the definitions that turn kernels/elementwise.h into the kernel of one formula. */
#ifndef COOTRT_FORMULA_WRITER_H
#define COOTRT_FORMULA_WRITER_H

#include "core/blob.h"
#include "formula/formula.h"

/* What a name stands for. */
typedef struct {
    domain domain;
    int array; /* its place in the tiling; -1 for a scalar */
    int32_t dtype;
    bool conjugated, aliased;
    int64_t column_stride;
} meaning;

/* Gives each term its domain, and refuses what has no meaning for complex numbers. */
cootrt_status formula_type(const formula *f, const meaning *names, domain domains[MOST_TERMS]);

void formula_write(const formula *f, const meaning *names, const domain *domains, int real_bits,
                   blob *text);

#endif
