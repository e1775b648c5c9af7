#include "conformance/reductions/reference.h"

#include <math.h>

/* The manual's bounds, in roundoffs of the sum of the terms' sizes. A sum takes 3 for a batch, 1
 * for joining sum and error, and under 1 for the error's own error. A product adds 1. A square of a
 * deviation adds 3. A division adds 1 for its divisor and up to 5 in OpenCL, where a root adds 6 to
 * half of the rest. The reference itself takes 1, as it is rounded. */
static const double bounds[OPERATIONS] = {
    [SUM] = 6, [MEAN] = 12, [VARIANCE] = 16, [DOT] = 7, [NRM2] = 11, [ASUM] = 6};

cootrt_status perform(cootrt_context *on, request r, cootrt_array x, cootrt_array y,
                      cootrt_array out)
{
    static cootrt_status (*const along[])(cootrt_context *, cootrt_array, int, cootrt_array) = {
        [SUM] = cootrt_sum,      [MEAN] = cootrt_mean,     [LEAST] = cootrt_min,
        [GREATEST] = cootrt_max, [ARGMIN] = cootrt_argmin, [ARGMAX] = cootrt_argmax};
    switch (r.what) {
    case VARIANCE:
        return cootrt_variance(on, x, r.axis, r.ddof, out);
    case DOT:
        return cootrt_dot(on, x, y, out);
    case NRM2:
        return cootrt_nrm2(on, x, out);
    case ASUM:
        return cootrt_asum(on, x, out);
    case IAMAX:
        return cootrt_iamax(on, x, out);
    default:
        return along[r.what](on, x, r.axis, out);
    }
}

cootrt_dtype usual_result(operation what, cootrt_dtype x)
{
    bool whole = x >= COOTRT_I32, orders = what >= LEAST && what <= ARGMAX;
    if ((whole && what >= DOT) || (is_complex(x) && orders))
        return 0;
    if (what == ARGMIN || what == ARGMAX || what == IAMAX || (whole && what == SUM))
        return COOTRT_I64;
    if (what == VARIANCE || what == NRM2 || what == ASUM || (whole && what == MEAN))
        return is_wide(x) ? COOTRT_F64 : COOTRT_F32;
    return x;
}

bool is_sampled(void)
{
    bool compiles_fast = device.flags & (COOTRT_DEVICE_GPU | COOTRT_DEVICE_HOST_MEMORY);
    return on_a_simulator() || (suite_size == SUITE_USUAL && !compiles_fast);
}

/* The sample has every operation, and every kind of tally. */
bool is_covered(operation what, cootrt_dtype x)
{
    if (!usual_result(what, x) || (is_wide(x) && !has_f64()))
        return false;
    return !is_sampled() || x == COOTRT_F32 || (x == COOTRT_C64 && what == DOT) ||
           (x == COOTRT_I64 && what != MEAN && what != VARIANCE);
}

static int axis_of(request r, const cootrt_array *x)
{
    return r.what >= DOT ? x->ndim - 1 : r.axis < 0 && r.axis != ALL ? r.axis + x->ndim : r.axis;
}

placed output_for(uint64_t *seed, request r, const cootrt_array *x, cootrt_dtype dtype)
{
    int64_t shape[COOTRT_MAX_AXES] = {0};
    int axis = axis_of(r, x), ndim = 0;
    for (int i = 0; axis != ALL && i < x->ndim; i++)
        if (i != axis)
            shape[ndim++] = x->shape[i];
    return placed_create(seed, random_below(seed, 2), dtype, ndim, shape);
}

/* The elements behind one result. */
typedef struct {
    const placed *x, *y;
    int64_t first, step, count;
} line;

typedef struct {
    long double re, im;
} pair;

static pair element(const line *l, const placed *p, int64_t i)
{
    double re, im;
    placed_get(p, l->first + i * l->step, &re, &im);
    return (pair){re, im};
}

static pair term(operation what, const line *l, int64_t i, pair mean, long double *size)
{
    pair x = element(l, l->x, i), y = what == DOT ? element(l, l->y, i) : (pair){1, 0};
    x = (pair){x.re - mean.re, x.im - mean.im};
    if (what == VARIANCE || what == NRM2)
        x = (pair){x.re * x.re + x.im * x.im, 0};
    *size += (fabsl(x.re) + fabsl(x.im)) * (fabsl(y.re) + fabsl(y.im));
    if (what == DOT && is_complex(l->x->view.dtype))
        return (pair){x.re * y.re - x.im * y.im, x.re * y.im + x.im * y.re};
    return what == ASUM ? (pair){fabsl(x.re) + fabsl(x.im), 0} : (pair){x.re * y.re, x.im};
}

/* By halves, since even a long double would lose too much in a long loop. */
static pair sum_of(operation what, const line *l, int64_t from, int64_t to, pair mean,
                   long double *size)
{
    if (to - from <= 1)
        return to > from ? term(what, l, from, mean, size) : (pair){0, 0};
    pair a = sum_of(what, l, from, (from + to) / 2, mean, size);
    pair b = sum_of(what, l, (from + to) / 2, to, mean, size);
    return (pair){a.re + b.re, a.im + b.im};
}

/* Also gives the size that its error is measured against. */
static pair arithmetic(request r, const line *l, long double *size)
{
    pair mean = {0, 0};
    if (r.what == VARIANCE)
        mean = arithmetic((request){.what = MEAN}, l, size);
    *size = 0;
    pair sum = sum_of(r.what, l, 0, l->count, mean, size);
    if (r.what == NRM2)
        return (pair){*size = sqrtl(sum.re), 0};
    if (r.what != MEAN && r.what != VARIANCE)
        return sum;
    long double divisor = l->count > r.ddof ? (long double)(l->count - r.ddof) : NAN;
    *size /= divisor;
    return (pair){sum.re / divisor, sum.im / divisor};
}

static pair choice(operation what, const line *l)
{
    int64_t chosen = -1;
    double best = 0;
    for (int64_t i = 0; i < l->count && !isnan(best); i++) {
        pair x = element(l, l->x, i);
        double key = what == LEAST || what == ARGMIN ? (double)-x.re : (double)x.re;
        if (what == IAMAX)
            key = is_wide(l->x->view.dtype) ? fabs(key) + fabs((double)x.im)
                                            : fabsf((float)key) + fabsf((float)x.im);
        if (i == 0 || key > best || isnan(key)) {
            best = key;
            chosen = i;
        }
    }
    return what == LEAST || what == GREATEST ? element(l, l->x, chosen) : (pair){chosen, 0};
}

static bool agrees(double found, double expected, long double bound)
{
    return isnan(expected)
               ? isnan(found)
               : found == expected || (isfinite(expected) && fabs(found - expected) <= bound);
}

static void check_result(request r, const line *l, const placed *out, int64_t i)
{
    long double size = 0;
    pair expected = bounds[r.what] > 0 ? arithmetic(r, l, &size) : choice(r.what, l);
    long double bound =
        out->view.dtype <= COOTRT_C128 ? bounds[r.what] * roundoff(out->view.dtype) * size : 0;
    double re, im;
    placed_get(out, i, &re, &im);
    if (!agrees(re, (double)expected.re, bound) ||
        (is_complex(out->view.dtype) && !agrees(im, (double)expected.im, bound)))
        fail_msg("operation %d on %s, axis %d, %lld elements: result %lld is %.17g%+.17gi, not "
                 "%.17Lg%+.17Lgi",
                 r.what, cootrt_dtype_name(l->x->view.dtype), r.axis, (long long)l->count,
                 (long long)i, re, im, expected.re, expected.im);
}

void check_reduction(uint64_t *seed, request r, const placed *x, const placed *y, cootrt_dtype to)
{
    placed out = output_for(seed, r, &x->view, to);
    OK(perform(context, r, x->view, y->view, out.view));
    placed_download(&out);
    int axis = axis_of(r, &x->view);
    line l = {x, y, 0, 1, axis == ALL ? x->count : x->view.shape[axis]};
    for (int i = x->view.ndim - 1; axis != ALL && i > axis; i--)
        l.step *= x->view.shape[i];
    for (int64_t i = 0; i < out.count; i++) {
        l.first = i / l.step * l.step * l.count + i % l.step;
        check_result(r, &l, &out, i);
    }
    placed_destroy(&out);
}

void check_usual(uint64_t *seed, request r, const placed *x)
{
    if (is_covered(r.what, x->view.dtype))
        check_reduction(seed, r, x, x, usual_result(r.what, x->view.dtype));
}
