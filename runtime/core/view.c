/* Making views. A wrong request gives a view with a fault, which later views pass on. */
#include "core/view.h"

#include "core/error.h"

#include <string.h>

enum fault {
    SOUND,
    BAD_DTYPE,
    BAD_NDIM,
    NULL_LIST,
    NEGATIVE_LENGTH,
    TOO_LARGE,
    BAD_AXIS,
    BAD_SLICE,
    BAD_PERMUTATION,
    RESHAPE_COUNT,
    RESHAPE_STRIDES,
    BAD_BROADCAST,
    ABSENT,
    BAD_FLAGS
};

static const char *const problems[] = {
    [BAD_DTYPE] = "has no valid dtype",
    [BAD_NDIM] = "does not have 0 to 8 axes",
    [NULL_LIST] = "was made from a NULL shape, strides or axes",
    [NEGATIVE_LENGTH] = "has an axis of negative length",
    [TOO_LARGE] = "is too large: its size in bytes overflows",
    [BAD_AXIS] = "is a view along an axis that its array lacks",
    [BAD_SLICE] = "is a slice that leaves its axis, or has a step of 0",
    [BAD_PERMUTATION] = "is a permutation that does not name each axis once",
    [RESHAPE_COUNT] = "is a reshape to another number of elements",
    [RESHAPE_STRIDES] = "is a reshape that its strides cannot express; copy it first",
    [BAD_BROADCAST] = "is a broadcast that changes an axis whose length is not 1",
    [ABSENT] = "is absent (cootrt_none), but is required",
    [BAD_FLAGS] = "has flags that this release does not know",
};

/* Sizes stay below this, so that sums of a few of them cannot overflow. */
#define LARGEST_BYTES (INT64_C(1) << 58)

const char *cootrt_dtype_name(cootrt_dtype dtype)
{
    static const char *const names[] = {"invalid", "f32", "f64", "c64", "c128", "i32", "i64", "u8"};
    return names[(unsigned)dtype < LENGTH(names) ? dtype : 0];
}

size_t cootrt_dtype_size(cootrt_dtype dtype)
{
    return (unsigned)dtype <= COOTRT_U8 ? (size_t)dtype_size(dtype) : 0;
}

static bool product_fits(int64_t a, int64_t b, int64_t *product)
{
    return !__builtin_mul_overflow(a, b, product) && -LARGEST_BYTES < *product &&
           *product < LARGEST_BYTES;
}

static uint32_t find_fault(const cootrt_array *a)
{
    if (a->fault)
        return a->fault;
    if (a->flags & COOTRT_ARRAY_ABSENT)
        return ABSENT;
    if (a->flags & ~(uint32_t)(COOTRT_ARRAY_CONJUGATE | COOTRT_ARRAY_READ_ONLY))
        return BAD_FLAGS;
    int64_t size = dtype_size(a->dtype), bytes = size, reach;
    if (a->dtype < COOTRT_F32 || a->dtype > COOTRT_U8)
        return BAD_DTYPE;
    if (a->ndim < 0 || a->ndim > COOTRT_MAX_AXES)
        return BAD_NDIM;
    for (int i = 0; i < a->ndim; i++) {
        if (a->shape[i] < 0)
            return NEGATIVE_LENGTH;
        if (a->shape[i] > 0 && !product_fits(bytes, a->shape[i], &bytes))
            return TOO_LARGE;
        if (!product_fits(a->strides[i], size, &reach) ||
            !product_fits(reach, a->shape[i] - 1, &reach))
            return TOO_LARGE;
    }
    return product_fits(a->offset, 1, &reach) ? SOUND : TOO_LARGE;
}

const char *view_problem(const cootrt_array *a)
{
    uint32_t fault = find_fault(a);
    return fault < LENGTH(problems) ? problems[fault] : "is not initialised";
}

static cootrt_array with_fault(cootrt_array a, uint32_t fault)
{
    a.fault = fault;
    return a;
}

/* Gives a view a new shape, with zero strides. */
static cootrt_array with_shape(cootrt_array a, int ndim, const int64_t *shape)
{
    if (ndim < 0 || ndim > COOTRT_MAX_AXES)
        return with_fault(a, BAD_NDIM);
    if (ndim > 0 && !shape)
        return with_fault(a, NULL_LIST);
    a.ndim = ndim;
    for (int i = 0; i < COOTRT_MAX_AXES; i++) {
        a.shape[i] = i < ndim ? shape[i] : 0;
        a.strides[i] = 0;
    }
    return with_fault(a, find_fault(&a));
}

cootrt_array view_dense(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array a = with_shape((cootrt_array){.dtype = dtype}, ndim, shape);
    int64_t stride = 1;
    for (int i = a.ndim - 1; i >= 0 && !a.fault; i--) {
        a.strides[i] = stride;
        stride *= a.shape[i];
    }
    return a;
}

cootrt_array view_strided(cootrt_dtype dtype, int ndim, const int64_t *shape,
                          const int64_t *strides)
{
    cootrt_array a = view_dense(dtype, ndim, shape);
    if (a.fault || !strides)
        return a;
    memcpy(a.strides, strides, (size_t)ndim * sizeof *strides);
    return with_fault(a, find_fault(&a));
}

cootrt_array cootrt_host_array(void *data, cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array a = view_dense(dtype, ndim, shape);
    a.host = data;
    return a;
}

cootrt_array cootrt_host_input(const void *data, cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    cootrt_array a = cootrt_host_array((void *)data, dtype, ndim, shape);
    a.flags |= COOTRT_ARRAY_READ_ONLY;
    return a;
}

cootrt_array cootrt_host_strided(void *data, cootrt_dtype dtype, int ndim, const int64_t *shape,
                                 const int64_t *strides)
{
    cootrt_array a = view_strided(dtype, ndim, shape, strides);
    a.host = data;
    return !a.fault && ndim > 0 && !strides ? with_fault(a, NULL_LIST) : a;
}

cootrt_array cootrt_none(void)
{
    return (cootrt_array){.flags = COOTRT_ARRAY_ABSENT};
}

/* Counts *axis from the front, or sets a fault. */
static bool has_axis(cootrt_array *a, int *axis)
{
    a->fault = find_fault(a);
    if (!a->fault && (*axis < -a->ndim || *axis >= a->ndim))
        a->fault = BAD_AXIS;
    if (!a->fault && *axis < 0)
        *axis += a->ndim;
    return !a->fault;
}

cootrt_array cootrt_conjugated(cootrt_array a)
{
    if (dtype_is_complex(a.dtype))
        a.flags ^= COOTRT_ARRAY_CONJUGATE;
    return a;
}

cootrt_array cootrt_permuted(cootrt_array a, const int *axes)
{
    if (find_fault(&a) || (a.ndim > 0 && !axes))
        return with_fault(a, find_fault(&a) ? find_fault(&a) : NULL_LIST);
    cootrt_array result = a;
    unsigned seen = 0;
    for (int i = 0; i < a.ndim; i++) {
        int axis = axes[i];
        if (!has_axis(&a, &axis) || seen & 1U << axis)
            return with_fault(a, BAD_PERMUTATION);
        seen |= 1U << axis;
        result.shape[i] = a.shape[axis];
        result.strides[i] = a.strides[axis];
    }
    return result;
}

cootrt_array cootrt_transposed(cootrt_array a)
{
    int axes[COOTRT_MAX_AXES] = {0, 1, 2, 3, 4, 5, 6, 7}, rows = -2;
    if (!has_axis(&a, &rows))
        return a;
    axes[rows] = rows + 1;
    axes[rows + 1] = rows;
    return cootrt_permuted(a, axes);
}

cootrt_array cootrt_sliced(cootrt_array a, int axis, int64_t start, int64_t count, int64_t step)
{
    if (!has_axis(&a, &axis))
        return a;
    int64_t length = a.shape[axis], reach = 0;
    if (count < 0 || step == 0 || start < 0 || start > length - (count > 0))
        return with_fault(a, BAD_SLICE);
    if (count > 1 &&
        (!product_fits(count - 1, step, &reach) || start + reach < 0 || start + reach >= length))
        return with_fault(a, BAD_SLICE);
    if (count > 0)
        a.offset += start * a.strides[axis] * dtype_size(a.dtype);
    if (count > 1)
        a.strides[axis] *= step;
    a.shape[axis] = count;
    return a;
}

cootrt_array cootrt_selected(cootrt_array a, int axis, int64_t index)
{
    a = cootrt_sliced(a, axis, index, 1, 1);
    if (!has_axis(&a, &axis))
        return a;
    a.ndim--;
    for (int i = axis; i < a.ndim; i++) {
        a.shape[i] = a.shape[i + 1];
        a.strides[i] = a.strides[i + 1];
    }
    a.shape[a.ndim] = a.strides[a.ndim] = 0;
    return a;
}

cootrt_array cootrt_reshaped(cootrt_array a, int ndim, const int64_t *shape)
{
    cootrt_array result = with_shape(with_fault(a, find_fault(&a)), ndim, shape);
    if (result.fault)
        return result;
    if (view_count(&result) != view_count(&a))
        return with_fault(a, RESHAPE_COUNT);
    if (view_count(&a) == 0)
        return result;

    /* From the back, each new axis takes its length out of a run of evenly spaced elements. */
    int64_t run = 1, stride = 1;
    for (int i = ndim - 1, old = a.ndim - 1; i >= 0; i--) {
        for (; run % shape[i] != 0; old--) {
            if (run == 1)
                stride = a.strides[old];
            else if (a.shape[old] > 1 && a.strides[old] != stride * run)
                return with_fault(a, RESHAPE_STRIDES);
            run *= a.shape[old];
        }
        result.strides[i] = stride;
        stride *= shape[i];
        run /= shape[i];
    }
    return result;
}

cootrt_array cootrt_broadcast(cootrt_array a, int ndim, const int64_t *shape)
{
    cootrt_array result = with_shape(with_fault(a, find_fault(&a)), ndim, shape);
    if (result.fault)
        return result;
    if (ndim < a.ndim)
        return with_fault(a, BAD_BROADCAST);
    for (int old = 0, i = ndim - a.ndim; i < ndim; old++, i++)
        if (a.shape[old] == shape[i])
            result.strides[i] = a.strides[old];
        else if (a.shape[old] != 1)
            return with_fault(a, BAD_BROADCAST);
    return result;
}
