#include "conformance/placed.h"

#include <stdlib.h>

enum {
    GUARD_BYTE = 0xA5,
    GUARD_ELEMENTS = 8
};

static cootrt_array host_bytes(const placed *p)
{
    return cootrt_host_array(p->bytes, COOTRT_U8, SHAPE(p->size));
}

/* `first` and `extent` count elements. */
static void give_memory(placed *p, bool on_device, int64_t first, int64_t extent)
{
    int64_t size = (int64_t)cootrt_dtype_size(p->view.dtype);
    p->size = (extent + GUARD_ELEMENTS + GUARD_ELEMENTS) * size;
    p->bytes = malloc((size_t)p->size);
    assert_non_null(p->bytes);
    memset(p->bytes, GUARD_BYTE, (size_t)p->size);
    if (on_device && (has_f64() || !is_wide(p->view.dtype)))
        OK(cootrt_alloc(context, COOTRT_U8, SHAPE(p->size), &p->buffer));
    p->view.buffer = p->buffer.buffer;
    p->view.host = p->buffer.buffer ? NULL : p->bytes;
    p->view.offset = (GUARD_ELEMENTS + first) * size;
    placed_upload(p);
}

placed placed_dense(cootrt_dtype dtype, int ndim, const int64_t *shape)
{
    placed p = {.view = cootrt_host_array(NULL, dtype, ndim, shape), .count = 1};
    for (int i = 0; i < ndim; i++)
        p.count *= shape[i];
    give_memory(&p, true, 0, p.count);
    return p;
}

placed placed_create(uint64_t *seed, bool on_device, cootrt_dtype dtype, int ndim,
                     const int64_t *shape)
{
    int order[COOTRT_MAX_AXES] = {0};
    for (int i = 0; i < ndim; i++) {
        int other = random_below(seed, 2) ? i : random_below(seed, i + 1);
        order[i] = order[other];
        order[other] = i;
    }
    placed p = {.view = cootrt_host_array(NULL, dtype, ndim, shape), .count = 1};
    int64_t extent = 1, first = 0;
    for (int i = ndim - 1; i >= 0; i--) {
        int64_t stride = extent + (random_below(seed, 4) == 0), length = shape[order[i]];
        bool backwards = random_below(seed, 4) == 0;
        p.view.strides[order[i]] = backwards ? -stride : stride;
        first += backwards ? (length - 1) * stride : 0;
        extent = stride * length;
        p.count *= length;
    }
    give_memory(&p, on_device, first, extent);
    if (random_below(seed, 4) == 0)
        p.view = cootrt_conjugated(p.view);
    return p;
}

static void *address(const placed *p, int64_t i)
{
    int64_t element = 0;
    for (int axis = p->view.ndim - 1; axis >= 0; i /= p->view.shape[axis--])
        element += i % p->view.shape[axis] * p->view.strides[axis];
    return p->bytes + p->view.offset + element * (int64_t)cootrt_dtype_size(p->view.dtype);
}

void placed_set(placed *p, int64_t i, double re, double im)
{
    im = p->view.flags & COOTRT_ARRAY_CONJUGATE ? -im : im;
    const void *as[] = {[COOTRT_F32] = &(float){(float)re},
                        [COOTRT_F64] = &re,
                        [COOTRT_C64] = (float[]){(float)re, (float)im},
                        [COOTRT_C128] = (double[]){re, im}};
    if (p->view.dtype <= COOTRT_C128)
        memcpy(address(p, i), as[p->view.dtype], cootrt_dtype_size(p->view.dtype));
    else if (p->view.dtype == COOTRT_I32)
        *(int32_t *)address(p, i) = (int32_t)re;
    else if (p->view.dtype == COOTRT_I64)
        *(int64_t *)address(p, i) = (int64_t)re;
    else
        *(uint8_t *)address(p, i) = (uint8_t)re;
}

void placed_get(const placed *p, int64_t i, double *re, double *im)
{
    const void *at = address(p, i);
    int dtype = p->view.dtype;
    *im = dtype == COOTRT_C64    ? ((const float *)at)[1]
          : dtype == COOTRT_C128 ? ((const double *)at)[1]
                                 : 0;
    *im = p->view.flags & COOTRT_ARRAY_CONJUGATE ? -*im : *im;
    if (dtype == COOTRT_F32 || dtype == COOTRT_C64)
        *re = *(const float *)at;
    else if (dtype == COOTRT_F64 || dtype == COOTRT_C128)
        *re = *(const double *)at;
    else if (dtype == COOTRT_I64)
        *re = (double)*(const int64_t *)at;
    else
        *re = dtype == COOTRT_I32 ? *(const int32_t *)at : *(const uint8_t *)at;
}

double placed_real(const placed *p, int64_t i)
{
    double re, im;
    placed_get(p, i, &re, &im);
    return re;
}

void placed_fill(placed *p, uint64_t *seed, double low, double high)
{
    for (int64_t i = 0; i < p->count; i++)
        placed_set(p, i, low + (high - low) * (random_real(seed) + 1) / 2, random_real(seed));
    placed_upload(p);
}

void placed_upload(placed *p)
{
    if (p->buffer.buffer)
        OK(cootrt_copy(context, host_bytes(p), p->buffer));
}

void placed_download(placed *p)
{
    if (p->buffer.buffer)
        OK(cootrt_copy(context, p->buffer, host_bytes(p)));
}

void placed_destroy(placed *p)
{
    placed_download(p);
    for (int64_t i = 0; i < p->count; i++)
        memset(address(p, i), GUARD_BYTE, cootrt_dtype_size(p->view.dtype));
    for (int64_t i = 0; i < p->size; i++)
        if (p->bytes[i] != GUARD_BYTE)
            fail_msg("byte %lld, outside the array, was written", (long long)i);
    if (p->buffer.buffer)
        OK(cootrt_free(p->buffer));
    free(p->bytes);
}
