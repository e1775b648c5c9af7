/* R's values as the library's arrays; allocation and copies. */
#include "binding.h"

#include <R_ext/Memory.h>
#include <string.h>

enum {
    FIRST_COLLECTION = 256 << 20 /* bytes */
};

cootrt_array cootrt_r_reversed(cootrt_array a)
{
    int axes[COOTRT_MAX_AXES] = {0};
    for (int i = 0; i < a.ndim && i < COOTRT_MAX_AXES; i++)
        axes[i] = a.ndim - 1 - i;
    return a.flags & COOTRT_ARRAY_ABSENT ? a : cootrt_permuted(a, axes);
}

int64_t element_count(cootrt_array a)
{
    int64_t count = 1;
    for (int i = 0; i < a.ndim; i++)
        count *= a.shape[i];
    return count;
}

cootrt_array flattened(cootrt_array a)
{
    return cootrt_reshaped(cootrt_r_reversed(a), 1, (int64_t[]){element_count(a)});
}

static void check_axes(R_xlen_t ndim)
{
    if (ndim < 1 || ndim > COOTRT_MAX_AXES)
        fail(COOTRT_ERROR_SHAPE, "an array has 1 to %d dimensions, and not %lld", COOTRT_MAX_AXES,
             (long long)ndim);
}

static int64_t whole_at(SEXP numbers, int index)
{
    return TYPEOF(numbers) == INTSXP ? INTEGER_ELT(numbers, index)
                                     : (int64_t)REAL_ELT(numbers, index);
}

static int read_dim(SEXP dim, int64_t shape[COOTRT_MAX_AXES])
{
    check_axes(Rf_xlength(dim));
    int ndim = Rf_length(dim);
    for (int i = 0; i < ndim; i++)
        shape[i] = whole_at(dim, i);
    return ndim;
}

static cootrt_array with_shape(cootrt_array a, int ndim, const int64_t *shape)
{
    int64_t backwards[COOTRT_MAX_AXES];
    for (int i = 0; i < ndim; i++)
        backwards[i] = shape[ndim - 1 - i];
    return cootrt_r_reversed(cootrt_reshaped(flattened(a), ndim, backwards));
}

cootrt_array with_dim(cootrt_array a, SEXP dim)
{
    int64_t shape[COOTRT_MAX_AXES];
    return with_shape(a, read_dim(dim, shape), shape);
}

static cootrt_array host_vector(SEXP x, bool writable)
{
    const int64_t length[] = {Rf_xlength(x)};
#define VECTOR_OF(accessor, dtype)                                                                 \
    (writable ? cootrt_host_array(accessor(x), dtype, 1, length)                                   \
              : cootrt_host_input(accessor##_RO(x), dtype, 1, length))
    switch (TYPEOF(x)) {
    case REALSXP:
        return VECTOR_OF(REAL, COOTRT_F64);
    case CPLXSXP:
        return VECTOR_OF(COMPLEX, COOTRT_C128);
    case INTSXP:
        return VECTOR_OF(INTEGER, COOTRT_I32);
    case LGLSXP:
        return VECTOR_OF(LOGICAL, COOTRT_I32);
    case RAWSXP:
        return VECTOR_OF(RAW, COOTRT_U8);
    default:
        fail(COOTRT_ERROR_ARGUMENT, "expected an array of numbers, and not an object of type %s",
             Rf_type2char(TYPEOF(x)));
    }
}

static SEXP handle_of(SEXP x)
{
    return R_do_slot(x, Rf_install("handle"));
}

static cootrt_array view_of(SEXP x, bool writable)
{
    if (Rf_isNull(x))
        return cootrt_none();
    if (Rf_inherits(x, "DeviceArray")) {
        cootrt_array a = handle_resource(handle_of(x))->array;
        a.flags |= writable ? 0 : COOTRT_ARRAY_READ_ONLY;
        return a;
    }
    cootrt_array vector = host_vector(x, writable);
    SEXP dim = Rf_getAttrib(x, R_DimSymbol);
    return Rf_isNull(dim) ? vector : with_dim(vector, dim);
}

cootrt_array cootrt_r_input(SEXP x)
{
    return view_of(x, false);
}

cootrt_array cootrt_r_output(SEXP x)
{
    return view_of(x, true);
}

/* R does not see device memory, and so would let garbage fill it. Collect when it has doubled. */
static void collect_if_due(void)
{
    static int64_t least; /* since the last collection */
    least = handles_bytes() < least ? handles_bytes() : least;
    if (handles_bytes() > FIRST_COLLECTION + 2 * least) {
        R_gc();
        least = handles_bytes();
    }
}

SEXP cootrt_r_alloc(cootrt_context *context, cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    check_axes(ndim);
    if (dtype == COOTRT_I32 || dtype == COOTRT_I64)
        fail(COOTRT_ERROR_ARGUMENT, "a DeviceArray cannot hold %s", cootrt_dtype_name(dtype));
    collect_if_due();

    resource *r;
    SEXP handle = PROTECT(handle_new(R_NilValue, &r));
    cootrt_status status = cootrt_alloc(context, dtype, ndim, shape, &r->array);
    if (status == COOTRT_ERROR_MEMORY) {
        R_gc();
        status = cootrt_alloc(context, dtype, ndim, shape, &r->array);
    }
    cootrt_r_check(status);
    cootrt_array buffer = cootrt_reshaped(r->array, 1, (int64_t[]){element_count(r->array)});
    r->array = with_shape(buffer, ndim, shape);
    handles_count_bytes(r, element_count(buffer) * (int64_t)cootrt_dtype_size(dtype));
    SEXP array = call_r("array_with_handle", handle);
    UNPROTECT(1);
    return array;
}

SEXP r_alloc(SEXP context, SEXP dtype_name, SEXP dim)
{
    int64_t shape[COOTRT_MAX_AXES];
    int ndim = read_dim(dim, shape);
    cootrt_dtype dtype = COOTRT_F32;
    while (dtype < COOTRT_U8 && strcmp(cootrt_dtype_name(dtype), text_from(dtype_name)) != 0)
        dtype++;
    return cootrt_r_alloc(context_from(context), dtype, ndim, shape);
}

SEXP r_shape(SEXP x)
{
    cootrt_array a = handle_resource(handle_of(x))->array;
    SEXP shape = Rf_allocVector(REALSXP, a.ndim);
    for (int i = 0; i < a.ndim; i++)
        REAL(shape)[i] = (double)a.shape[i];
    return shape;
}

SEXP r_dtype(SEXP x)
{
    return Rf_mkString(cootrt_dtype_name(handle_resource(handle_of(x))->array.dtype));
}

SEXP r_device(SEXP x)
{
    char id[COOTRT_ID_SIZE];
    cootrt_r_check(cootrt_array_device(handle_resource(handle_of(x))->array, id));
    return Rf_mkString(id);
}

/* These copies need equal lengths, whatever the dimensions. */

SEXP r_copy(SEXP context, SEXP from, SEXP to)
{
    return checked(cootrt_copy(context_from(context), flattened(cootrt_r_input(from)),
                               flattened(cootrt_r_output(to))),
                   to);
}

static SEXP copy_view(SEXP context, cootrt_array view, SEXP to)
{
    cootrt_array result = with_shape(cootrt_r_output(to), view.ndim, view.shape);
    return checked(cootrt_copy(context_from(context), view, result), to);
}

SEXP r_permute(SEXP context, SEXP from, SEXP axes, SEXP to)
{
    return copy_view(context, cootrt_permuted(cootrt_r_input(from), INTEGER_RO(axes)), to);
}

/* The slice is a list of dim, and of start, count and step for each of those dimensions. */
static cootrt_array sliced(cootrt_array a, SEXP slice)
{
    a = with_dim(a, element_named(slice, "dim"));
    for (int i = 0; i < a.ndim; i++)
        a = cootrt_sliced(a, i, whole_at(element_named(slice, "start"), i),
                          whole_at(element_named(slice, "count"), i),
                          whole_at(element_named(slice, "step"), i));
    return a;
}

SEXP r_read_slice(SEXP context, SEXP from, SEXP slice, SEXP to)
{
    return copy_view(context, sliced(cootrt_r_input(from), slice), to);
}

SEXP r_write_slice(SEXP context, SEXP from, SEXP slice, SEXP to)
{
    cootrt_array part = sliced(cootrt_r_output(to), slice);
    cootrt_array values = with_shape(cootrt_r_input(from), part.ndim, part.shape);
    return checked(cootrt_copy(context_from(context), values, part), to);
}
