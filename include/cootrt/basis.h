/* Sparse-grid surrogate models, as Tasmanian builds them: values = B coefficients, where B[i, p] is
 * the basis function of point p at query i.
 *
 * Queries are [batch…, dimensions]. The arrays of a call are all f32 or all f64, complex ones
 * included, and have any strides. A query with a NaN coordinate gives NaN. */
#ifndef COOTRT_BASIS_H
#define COOTRT_BASIS_H

#include <cootrt/sparse.h>

/** The functions of a grid. Like a transform's plan it is the mathematics only, and works on any
 *  context, in either precision and from any thread. */
typedef struct cootrt_basis cootrt_basis;

typedef enum cootrt_basis_family {
    COOTRT_BASIS_LOCAL = 0, /* local polynomials */
    COOTRT_BASIS_WAVELET = 1,
    COOTRT_BASIS_SEQUENCE = 2,
    COOTRT_BASIS_FOURIER = 3,
    COOTRT_BASIS_GLOBAL = 4
} cootrt_basis_family;

/** The comments name the calls of Tasmanian that give each field. Nothing is kept of the arrays. */
typedef struct cootrt_basis_desc {
    size_t struct_size;
    int32_t family;   /* cootrt_basis_family */
    int32_t order;    /* getOrder: 0, 1 or 2 for local polynomials, and 1 for wavelets */
    const char *rule; /* getRule, such as "semi-localp"; a local or a global grid needs it */

    int64_t count;
    const double *points;        /* getPoints: [count, dimensions] */
    const double *lower, *upper; /* getDomainTransform: [dimensions]; NULL = the canonical box */
    int32_t dimensions;          /* up to 64 */

    /* Of a sequence or a global grid: its rule in one dimension on [−1, 1], at least as deep as the
     * grid goes. A sequence has one node for each level, in order, and no level_sizes. For a global
     * rule, nodes has all the points of level 0, then all those of level 1, and so on. */
    int32_t levels;
    const double *nodes;
    const int32_t *level_sizes; /* [levels] */

    /* Of a global grid, getGlobalPolynomialSpace(true): [monomials, dimensions]. Those that no
     * other one is above are enough. */
    int64_t monomials;
    const int32_t *degrees;
} cootrt_basis_desc;

COOTRT_API cootrt_status cootrt_basis_create(const cootrt_basis_desc *desc, cootrt_basis **basis);

typedef struct cootrt_basis_info {
    size_t struct_size;
    int32_t family, dimensions;
    int64_t count;
    double fill; /* the share of B that is not zero, for queries spread evenly over the box */
} cootrt_basis_info;

COOTRT_API cootrt_status cootrt_basis_describe(const cootrt_basis *basis, cootrt_basis_info *info);

/** Work may still be queued on it. NULL is allowed. */
COOTRT_API void cootrt_basis_destroy(cootrt_basis *basis);

/** The algorithms agree to rounding. */
typedef enum cootrt_basis_algorithm {
    COOTRT_BASIS_AUTO = 0,  /* by the fill and the number of outputs */
    COOTRT_BASIS_DENSE = 1, /* tiles of B, and gemm */
    COOTRT_BASIS_SPARSE = 2 /* the entries that are not zero; for local polynomials and wavelets */
} cootrt_basis_algorithm;

/** NULL gives the defaults. */
typedef struct cootrt_basis_options {
    size_t struct_size;
    int32_t algorithm; /* cootrt_basis_algorithm */
    int32_t reserved;
} cootrt_basis_options;

/** values [batch…, outputs] = B coefficients [count, outputs], in working memory that does not grow
 *  with the batch. For a Fourier grid it is the real part of that, and the coefficients are
 *  complex, or real [2, count, outputs] with the real parts first. */
COOTRT_API cootrt_status cootrt_basis_evaluate(cootrt_context *context, cootrt_basis *basis,
                                               cootrt_array queries, cootrt_array coefficients,
                                               cootrt_array values,
                                               const cootrt_basis_options *options);

/** matrix [batch…, count] = B. For a Fourier grid either matrix is complex, or it takes the real
 *  parts and `imaginary` the imaginary ones. Otherwise `imaginary` is cootrt_none(). */
COOTRT_API cootrt_status cootrt_basis_matrix(cootrt_context *context, cootrt_basis *basis,
                                             cootrt_array queries, cootrt_array matrix,
                                             cootrt_array imaginary);

/** B of local polynomials or wavelets, with a row for each query and no stored zeros. */
COOTRT_API cootrt_status cootrt_basis_csr(cootrt_context *context, cootrt_basis *basis,
                                          cootrt_array queries, cootrt_csr **matrix);

/** The queries in the canonical box: [−1, 1] in each dimension, or [0, 1] for a Fourier grid. The
 *  output may be the very same view as the input. */
COOTRT_API cootrt_status cootrt_basis_canonical(cootrt_context *context, cootrt_basis *basis,
                                                cootrt_array queries, cootrt_array canonical);

#endif
