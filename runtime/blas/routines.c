/* The public matrix routines, each as the product that it is. */
#include "array/call.h"
#include "blas/blas.h"
#include "blas/request.h"
#include "core/error.h"

// clang-format off
#define LEFT(operand) {operand, 2, {AXIS_ROW, AXIS_TERM}}
#define RIGHT(operand) {operand, 2, {AXIS_TERM, AXIS_COLUMN}}
#define TRANSPOSED(operand) {operand, 2, {AXIS_COLUMN, AXIS_TERM}}
#define RESULT(operand) {operand, 2, {AXIS_ROW, AXIS_COLUMN}}
#define VECTOR(operand, axis) {operand, 1, {axis}}

enum {
    HALVED = COOTRT_LOWER | COOTRT_UPPER,
    SIDED = HALVED | COOTRT_RIGHT,
    TRIANGULAR = SIDED | COOTRT_UNIT_DIAGONAL,
    SYMMETRIC = FORM_TRIANGLE | FORM_MIRRORED,
    HERMITIAN = SYMMETRIC | FORM_HERMITIAN
};

static const routine
    gemv = {{LEFT(0), VECTOR(1, AXIS_TERM), VECTOR(2, AXIS_ROW)}, {0}, 0},
    ger = {{VECTOR(0, AXIS_ROW), VECTOR(1, AXIS_COLUMN), RESULT(2)}, {0}, 0},
    gemm = {{LEFT(0), RIGHT(1), RESULT(2)}, {0}, 0},
    symm = {{LEFT(0), RIGHT(1), RESULT(2)}, {[MATRIX_A] = SYMMETRIC}, SIDED},
    hemm = {{LEFT(0), RIGHT(1), RESULT(2)}, {[MATRIX_A] = HERMITIAN}, SIDED},
    syrk = {{LEFT(0), TRANSPOSED(0), RESULT(1)}, {[MATRIX_C] = SYMMETRIC}, HALVED},
    herk = {{LEFT(0), TRANSPOSED(0), RESULT(1)}, {[MATRIX_C] = HERMITIAN}, HALVED},
    trmm = {{LEFT(0), RIGHT(1), RESULT(1)}, {[MATRIX_A] = FORM_TRIANGLE}, TRIANGULAR},
    trsm = {{LEFT(0), RIGHT(1), RESULT(1)}, {[MATRIX_A] = FORM_TRIANGLE | FORM_INVERTED}, TRIANGULAR};
// clang-format on

typedef struct {
    const char *name;
    const cootrt_array *array;
} named;

/* The last array is the output. One that is also a factor, or a triangle, is always read. */
static cootrt_status call(cootrt_context *context, request *r, int count, const named *arrays)
{
    bool replaced = count == MATRICES && scalar_equals(r->beta, 0);
    operand operands[MATRICES];
    for (int i = 0; i < count; i++) {
        operands[i].name = arrays[i].name;
        operands[i].use = USE_CONJUGATE | USE_READ;
        operands[i].view = *arrays[i].array;
    }
    operands[count - 1].use = USE_CONJUGATE | USE_WRITE | (replaced ? 0 : USE_READ);
    return call_run(context, count, operands, request_check, request_run, r);
}

#define NAMED(array) ((named){#array, &(array)})
#define CALL(routine, flags, alpha, beta, ...)                                                     \
    PUBLIC_CALL(__func__, call(context, &(request){&routine, flags, alpha, beta},                  \
                               LENGTH(((named[]){__VA_ARGS__})), (named[]){__VA_ARGS__}))

cootrt_status cootrt_gemv(cootrt_context *context, cootrt_scalar alpha, cootrt_array a,
                          cootrt_array x, cootrt_scalar beta, cootrt_array y)
{
    return CALL(gemv, 0, alpha, beta, NAMED(a), NAMED(x), NAMED(y));
}

cootrt_status cootrt_ger(cootrt_context *context, cootrt_scalar alpha, cootrt_array x,
                         cootrt_array y, cootrt_array a)
{
    return CALL(ger, 0, alpha, SCALAR(1), NAMED(x), NAMED(y), NAMED(a));
}

cootrt_status cootrt_gemm(cootrt_context *context, cootrt_scalar alpha, cootrt_array a,
                          cootrt_array b, cootrt_scalar beta, cootrt_array c)
{
    return CALL(gemm, 0, alpha, beta, NAMED(a), NAMED(b), NAMED(c));
}

cootrt_status cootrt_symm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_array b, cootrt_scalar beta, cootrt_array c)
{
    return CALL(symm, flags, alpha, beta, NAMED(a), NAMED(b), NAMED(c));
}

cootrt_status cootrt_hemm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_array b, cootrt_scalar beta, cootrt_array c)
{
    return CALL(hemm, flags, alpha, beta, NAMED(a), NAMED(b), NAMED(c));
}

cootrt_status cootrt_syrk(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_scalar beta, cootrt_array c)
{
    return CALL(syrk, flags, alpha, beta, NAMED(a), NAMED(c));
}

cootrt_status cootrt_herk(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_scalar beta, cootrt_array c)
{
    return CALL(herk, flags, alpha, beta, NAMED(a), NAMED(c));
}

cootrt_status cootrt_trmm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_array b)
{
    return CALL(trmm, flags, alpha, SCALAR(0), NAMED(a), NAMED(b));
}

cootrt_status cootrt_trsm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                          cootrt_array a, cootrt_array b)
{
    return CALL(trsm, flags, alpha, SCALAR(0), NAMED(a), NAMED(b));
}

cootrt_status blas_gemm(cootrt_context *context, cootrt_scalar alpha, const operand *a,
                        const operand *b, cootrt_scalar beta, const operand *c)
{
    return request_run(context, (operand[]){*a, *b, *c}, &(request){&gemm, 0, alpha, beta});
}

cootrt_status blas_herk(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                        const operand *a, cootrt_scalar beta, const operand *c)
{
    return request_run(context, (operand[]){*a, *c}, &(request){&herk, flags, alpha, beta});
}

cootrt_status blas_trmm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                        const operand *a, const operand *b)
{
    return request_run(context, (operand[]){*a, *b}, &(request){&trmm, flags, alpha, SCALAR(0)});
}

cootrt_status blas_trsm(cootrt_context *context, uint32_t flags, cootrt_scalar alpha,
                        const operand *a, const operand *b)
{
    return request_run(context, (operand[]){*a, *b}, &(request){&trsm, flags, alpha, SCALAR(0)});
}
