/* The public solvers. Each factors a, solves with factors, or does both. */
#include "array/call.h"
#include "array/copy.h"
#include "solve/factors.h"
#include "solve/shapes.h"

#include <cootrt/solve.h>

typedef struct {
    int method;
    uint32_t flags;
} request;

static operand input(const char *name, cootrt_array view, uint32_t use)
{
    return (operand){.name = name, .use = USE_READ | USE_CONJUGATE | use, .view = view};
}

static operand output(const char *name, cootrt_array view)
{
    return (operand){.name = name, .use = USE_WRITE | USE_CONJUGATE, .view = view};
}

static operand extra_input(const char *name, cootrt_array view)
{
    return (operand){.name = name, .use = USE_READ | USE_C_ORDER, .view = view};
}

static bool has_extra(const request *r)
{
    return r->method != BY_CHOLESKY;
}

static factors factors_for(const request *r, const operand *a)
{
    return (factors){.method = r->method,
                     .allows_tiny = r->flags & COOTRT_ALLOW_TINY_PIVOTS,
                     .of_adjoint = r->flags & COOTRT_UPPER || rows_of(a) < columns_of(a)};
}

static cootrt_status check_request(const request *r, const operand *a)
{
    uint32_t triangle = r->flags & ~(uint32_t)COOTRT_ALLOW_TINY_PIVOTS;
    bool needs_triangle = r->method == BY_CHOLESKY;
    if (needs_triangle ? triangle != COOTRT_LOWER && triangle != COOTRT_UPPER : triangle != 0)
        return FAIL(COOTRT_ERROR_ARGUMENT,
                    "flags is %u, but must be %s, with or without COOTRT_ALLOW_TINY_PIVOTS",
                    r->flags, needs_triangle ? "COOTRT_LOWER or COOTRT_UPPER" : "0");
    return check_matrices(r->method, a);
}

static cootrt_status solve_sides(cootrt_context *context, const factors *f, const operand *b,
                                 const operand *x)
{
    if (!sides_are_vectors(&f->matrix, x))
        return factors_solve(context, f, b, x);
    const operand columns[] = {as_columns(b), as_columns(x)};
    return factors_solve(context, f, &columns[0], &columns[1]);
}

/* Factoring takes a, its factors, and their pivots or tau. */

static cootrt_status check_factoring(const operand *o, void *user)
{
    const request *r = user;
    TRY(check_request(r, &o[0]));
    TRY(check_factors(&o[0], &o[1]));
    return has_extra(r) ? check_extra(r->method, &o[0], &o[2]) : COOTRT_OK;
}

static cootrt_status run_factoring(cootrt_context *context, const operand *o, void *user)
{
    factors f = factors_for(user, &o[0]);
    TRY(factors_make(context, &o[0], &f));
    const operand packed = f.of_adjoint ? adjoint_of(&f.matrix) : f.matrix;
    TRY(copy_local(context, &packed, &o[1]));
    return has_extra(user) ? copy_local(context, &f.extra, &o[2]) : COOTRT_OK;
}

static cootrt_status factor_into(cootrt_context *context, request r, cootrt_array a, operand packed,
                                 operand extra)
{
    operand o[] = {input("a", a, USE_IN_PLACE), packed, extra};
    return call_run(context, 2 + has_extra(&r), o, check_factoring, run_factoring, &r);
}

/* Solving takes a or its factors, b and x. Factors come with their pivots or tau. */

static cootrt_status check_solving(const operand *o, void *user)
{
    TRY(check_request(user, &o[0]));
    return check_sides(&o[0], &o[1], &o[2]);
}

static cootrt_status run_solving(cootrt_context *context, const operand *o, void *user)
{
    factors f = factors_for(user, &o[0]);
    TRY(factors_make(context, &o[0], &f));
    return solve_sides(context, &f, &o[1], &o[2]);
}

static cootrt_status solve(cootrt_context *context, request r, cootrt_array a, cootrt_array b,
                           cootrt_array x)
{
    operand o[] = {input("a", a, 0), input("b", b, USE_IN_PLACE), output("x", x)};
    return call_run(context, LENGTH(o), o, check_solving, run_solving, &r);
}

static cootrt_status check_substituting(const operand *o, void *user)
{
    const request *r = user;
    TRY(check_solving(o, user));
    return has_extra(r) ? check_extra(r->method, &o[0], &o[3]) : COOTRT_OK;
}

static cootrt_status run_substituting(cootrt_context *context, const operand *o, void *user)
{
    factors f = factors_for(user, &o[0]);
    f.matrix = f.of_adjoint ? adjoint_of(&o[0]) : o[0];
    if (has_extra(user))
        f.extra = o[3];
    return solve_sides(context, &f, &o[1], &o[2]);
}

static cootrt_status substitute(cootrt_context *context, request r, operand packed, operand extra,
                                cootrt_array b, cootrt_array x)
{
    operand o[] = {packed, input("b", b, USE_IN_PLACE), output("x", x), extra};
    return call_run(context, 3 + has_extra(&r), o, check_substituting, run_substituting, &r);
}

cootrt_status cootrt_solve(cootrt_context *context, uint32_t flags, cootrt_array a, cootrt_array b,
                           cootrt_array x)
{
    return PUBLIC_CALL(__func__, solve(context, (request){BY_LU, flags}, a, b, x));
}

cootrt_status cootrt_lu(cootrt_context *context, uint32_t flags, cootrt_array a, cootrt_array lu,
                        cootrt_array pivots)
{
    return PUBLIC_CALL(__func__, factor_into(context, (request){BY_LU, flags}, a, output("lu", lu),
                                             output("pivots", pivots)));
}

cootrt_status cootrt_lu_solve(cootrt_context *context, cootrt_array lu, cootrt_array pivots,
                              cootrt_array b, cootrt_array x)
{
    return PUBLIC_CALL(__func__, substitute(context, (request){BY_LU, 0}, input("lu", lu, 0),
                                            extra_input("pivots", pivots), b, x));
}

cootrt_status cootrt_cholesky(cootrt_context *context, uint32_t flags, cootrt_array a,
                              cootrt_array factor)
{
    return PUBLIC_CALL(__func__, factor_into(context, (request){BY_CHOLESKY, flags}, a,
                                             output("factor", factor), (operand){0}));
}

cootrt_status cootrt_cholesky_solve(cootrt_context *context, uint32_t flags, cootrt_array factor,
                                    cootrt_array b, cootrt_array x)
{
    return PUBLIC_CALL(__func__, substitute(context, (request){BY_CHOLESKY, flags},
                                            input("factor", factor, 0), (operand){0}, b, x));
}

cootrt_status cootrt_least_squares(cootrt_context *context, uint32_t flags, cootrt_array a,
                                   cootrt_array b, cootrt_array x)
{
    return PUBLIC_CALL(__func__, solve(context, (request){BY_QR, flags}, a, b, x));
}

cootrt_status cootrt_qr(cootrt_context *context, uint32_t flags, cootrt_array a, cootrt_array qr,
                        cootrt_array tau)
{
    return PUBLIC_CALL(__func__, factor_into(context, (request){BY_QR, flags}, a, output("qr", qr),
                                             output("tau", tau)));
}

cootrt_status cootrt_qr_solve(cootrt_context *context, cootrt_array qr, cootrt_array tau,
                              cootrt_array b, cootrt_array x)
{
    return PUBLIC_CALL(__func__, substitute(context, (request){BY_QR, 0}, input("qr", qr, 0),
                                            extra_input("tau", tau), b, x));
}
