/* The calls that take queries, and the checks of their arguments. */
#include "array/batch.h"
#include "array/call.h"
#include "basis/job.h"
#include "core/sized.h"
#include "sparse/matrix.h"

#include <cootrt/plugin_blas.h>

PACKED(cootrt_basis_options, 1, 8);

typedef struct request {
    cootrt_basis *basis;
    cootrt_status (*check)(const struct request *r, const operand *operands);
    cootrt_status (*work)(struct request *r, basis_job *job);
    cootrt_basis_options options;
    cootrt_csr *made;
} request;

static cootrt_status check_dtype(const operand *o, const operand *queries, bool may_be_complex)
{
    int32_t real = queries->view.dtype, twin = dtype_as_complex(real);
    if (o->view.dtype == real || (may_be_complex && o->view.dtype == twin))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT, "%s is %s, but must be %s%s%s for queries of %s", o->name,
                cootrt_dtype_name(o->view.dtype), cootrt_dtype_name(real),
                may_be_complex ? " or " : "", may_be_complex ? cootrt_dtype_name(twin) : "",
                cootrt_dtype_name(real));
}

static cootrt_status check_last_axis(const operand *o, int64_t length, const char *what)
{
    if (view_ends_in(&o->view, 1, &length))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE, "%s has shape %s, but its last axis must have the %lld %s",
                o->name, view_shape_text(&o->view).text, (long long)length, what);
}

static cootrt_status check_result(const operand *o, const operand *queries, bool may_be_complex,
                                  int64_t length, const char *what)
{
    TRY(check_dtype(o, queries, may_be_complex));
    TRY(check_last_axis(o, length, what));
    return batch_check(o, 1, queries, 1);
}

static cootrt_status check(const operand *operands, void *user)
{
    const request *r = user;
    const operand *queries = &operands[BASIS_QUERIES];
    if (queries->view.dtype != COOTRT_F32 && queries->view.dtype != COOTRT_F64)
        return FAIL(COOTRT_ERROR_ARGUMENT, "queries is %s, but must be f32 or f64",
                    cootrt_dtype_name(queries->view.dtype));
    TRY(check_last_axis(queries, r->basis->info.dimensions, "dimensions of the grid"));
    return r->check(r, operands);
}

static cootrt_status work(cootrt_context *context, const operand *operands, void *user)
{
    request *r = user;
    basis_job job;
    TRY(job_begin(context, r->basis, operands, &job));
    return r->work(r, &job);
}

/* The operands that have no name are absent. */
static cootrt_status run(cootrt_context *context, request *r, cootrt_array queries,
                         operand *operands)
{
    if (!r->basis)
        return FAIL_NULL("basis");
    operand *first = &operands[BASIS_QUERIES];
    *first =
        (operand){.name = "queries", .use = first->use | USE_READ | USE_PIECEMEAL, .view = queries};
    for (operand *o = operands; o < operands + BASIS_OPERANDS; o++)
        if (!o->name)
            *o = (operand){.name = "", .use = USE_READ | USE_OPTIONAL, .view = cootrt_none()};
    return call_run(context, BASIS_OPERANDS, operands, check, work, r);
}

static operand result(const char *name, cootrt_array view, uint32_t use)
{
    return (operand){.name = name, .use = use | USE_WRITE | USE_PIECEMEAL, .view = view};
}

static cootrt_status check_is_sparse(const request *r, const operand *operands)
{
    if (basis_has_blocks(r->basis))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_UNSUPPORTED,
                "the basis of a %s grid is not sparse; only local polynomials and wavelets are",
                basis_family_name(r->basis->info.family));
}

static cootrt_status check_coefficients(const cootrt_basis *basis, const operand *o,
                                        const operand *queries)
{
    TRY(check_dtype(o, queries, basis_is_complex(basis)));
    const cootrt_array *c = &o->view;
    bool split = basis_is_complex(basis) && !dtype_is_complex(c->dtype);
    if (c->ndim == 2 + split && c->shape[split] == basis->info.count &&
        (!split || c->shape[0] == 2))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_SHAPE,
                "coefficients has shape %s, but must be %s%lld points by the outputs",
                view_shape_text(c).text, split ? "complex, or 2 parts by " : "",
                (long long)basis->info.count);
}

static cootrt_status check_values(const request *r, const operand *operands)
{
    const cootrt_array *coefficients = &operands[BASIS_COEFFICIENTS].view;
    if (r->options.algorithm < COOTRT_BASIS_AUTO || r->options.algorithm > COOTRT_BASIS_SPARSE)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "options->algorithm is %d, which is no cootrt_basis_algorithm",
                    r->options.algorithm);
    if (r->options.reserved)
        return FAIL(COOTRT_ERROR_ARGUMENT, "options->reserved must be 0");
    if (r->options.algorithm == COOTRT_BASIS_SPARSE)
        TRY(check_is_sparse(r, operands));
    TRY(check_coefficients(r->basis, &operands[BASIS_COEFFICIENTS], operands));
    return check_result(&operands[BASIS_RESULT], operands, false,
                        coefficients->shape[coefficients->ndim - 1], "outputs of the coefficients");
}

/* A vendor's gemm does about GEMM_GAIN multiply-adds while the sparse sums do one. Writing an entry
 * of the tile and reading it back takes as long as TILE_COST of those. */
static bool dense_pays(const basis_job *job)
{
    enum {
        GEMM_GAIN = 5,
        TILE_COST = 200
    };
    double outputs = (double)job_outputs(job);
    return job->basis->info.fill * outputs * GEMM_GAIN > outputs + TILE_COST &&
           context_accelerator(job->context, "blas", COOTRT_BLAS_ACCELERATOR_VERSION);
}

static cootrt_status find_values(request *r, basis_job *job)
{
    bool dense = r->options.algorithm == COOTRT_BASIS_AUTO
                     ? !basis_has_blocks(r->basis) || dense_pays(job)
                     : r->options.algorithm == COOTRT_BASIS_DENSE;
    return dense ? dense_values(job) : sparse_values(job);
}

cootrt_status cootrt_basis_evaluate(cootrt_context *context, cootrt_basis *basis,
                                    cootrt_array queries, cootrt_array coefficients,
                                    cootrt_array values, const cootrt_basis_options *options)
{
    request r = {basis, check_values, find_values, {0}, NULL};
    operand operands[BASIS_OPERANDS] = {[BASIS_RESULT] = result("values", values, 0),
                                        [BASIS_COEFFICIENTS] = {.name = "coefficients",
                                                                .use = USE_READ | USE_C_ORDER,
                                                                .view = coefficients}};
    cootrt_status status = options ? sized_read("options", options, sizeof options->struct_size,
                                                &r.options, sizeof r.options)
                                   : COOTRT_OK;
    return PUBLIC_CALL(__func__, status ? status : run(context, &r, queries, operands));
}

static cootrt_status check_matrix(const request *r, const operand *operands)
{
    const operand *matrix = &operands[BASIS_RESULT], *imaginary = &operands[BASIS_IMAGINARY];
    const cootrt_basis_info *info = &r->basis->info;
    TRY(check_result(matrix, operands, basis_is_complex(r->basis), info->count,
                     "points of the grid"));
    bool split = basis_is_complex(r->basis) && !dtype_is_complex(matrix->view.dtype);
    if (split != operand_is_present(imaginary))
        return FAIL(COOTRT_ERROR_ARGUMENT, "imaginary is %s, but a matrix of %s for a %s grid %s",
                    split ? "absent" : "given", cootrt_dtype_name(matrix->view.dtype),
                    basis_family_name(info->family), split ? "needs it" : "takes none");
    return split ? check_result(imaginary, operands, false, info->count, "points of the grid")
                 : COOTRT_OK;
}

static cootrt_status find_matrix(request *r, basis_job *job)
{
    return dense_matrix(job);
}

cootrt_status cootrt_basis_matrix(cootrt_context *context, cootrt_basis *basis,
                                  cootrt_array queries, cootrt_array matrix, cootrt_array imaginary)
{
    request r = {basis, check_matrix, find_matrix, {0}, NULL};
    operand operands[BASIS_OPERANDS] = {[BASIS_RESULT] = result("matrix", matrix, 0),
                                        [BASIS_IMAGINARY] =
                                            result("imaginary", imaginary, USE_OPTIONAL)};
    return PUBLIC_CALL(__func__, run(context, &r, queries, operands));
}

static cootrt_status find_csr(request *r, basis_job *job)
{
    return sparse_matrix(job, &r->made);
}

static cootrt_status make_csr(cootrt_context *context, cootrt_basis *basis, cootrt_array queries,
                              cootrt_csr **matrix)
{
    request r = {basis, check_is_sparse, find_csr, {0}, NULL};
    operand operands[BASIS_OPERANDS] = {0};
    cootrt_status status = matrix ? run(context, &r, queries, operands) : FAIL_NULL("matrix");
    return csr_hand_over(status, r.made, matrix);
}

cootrt_status cootrt_basis_csr(cootrt_context *context, cootrt_basis *basis, cootrt_array queries,
                               cootrt_csr **matrix)
{
    return PUBLIC_CALL(__func__, make_csr(context, basis, queries, matrix));
}

static cootrt_status check_canonical(const request *r, const operand *operands)
{
    return check_result(&operands[BASIS_RESULT], operands, false, r->basis->info.dimensions,
                        "dimensions of the grid");
}

static cootrt_status find_canonical(request *r, basis_job *job)
{
    return job_map(job);
}

cootrt_status cootrt_basis_canonical(cootrt_context *context, cootrt_basis *basis,
                                     cootrt_array queries, cootrt_array canonical)
{
    request r = {basis, check_canonical, find_canonical, {0}, NULL};
    operand operands[BASIS_OPERANDS] = {[BASIS_QUERIES] = {.use = USE_IN_PLACE},
                                        [BASIS_RESULT] = result("canonical", canonical, 0)};
    return PUBLIC_CALL(__func__, run(context, &r, queries, operands));
}
