#include "interop/dlpack.h"

#include "core/error.h"
#include "interop/memory.h"

#include <stdlib.h>

static const uint8_t codes[] = {
    [COOTRT_F32] = DL_REAL,     [COOTRT_F64] = DL_REAL,   [COOTRT_C64] = DL_COMPLEX,
    [COOTRT_C128] = DL_COMPLEX, [COOTRT_I32] = DL_SIGNED, [COOTRT_I64] = DL_SIGNED,
    [COOTRT_U8] = DL_UNSIGNED};

/* 0 if DLPack has no name for it. */
static int32_t type_of(const device *d)
{
    static const int32_t types[] = {[COOTRT_LANGUAGE_CUDA] = DL_CUDA,
                                    [COOTRT_LANGUAGE_HIP] = DL_ROCM,
                                    [COOTRT_LANGUAGE_OPENCL] = DL_OPENCL};
    if (!d || device_is_host(d))
        return DL_CPU;
    return d->info.native_language < LENGTH(types) ? types[d->info.native_language] : 0;
}

static cootrt_status find_dtype(const dl_tensor *t, cootrt_dtype *dtype)
{
    for (*dtype = COOTRT_F32; (int)*dtype < LENGTH(codes); ++*dtype)
        if (t->code == codes[*dtype] && t->bits == 8 * cootrt_dtype_size(*dtype) && t->lanes == 1)
            return COOTRT_OK;
    return FAIL(COOTRT_ERROR_UNSUPPORTED,
                "the tensor has type code %d with %d bits and %d lanes, which is none of f32, f64, "
                "c64, c128, i32, i64 and u8",
                t->code, t->bits, t->lanes);
}

/* An OpenCL device and managed memory have no agreed index, so there the handle itself decides. */
static cootrt_status check_device(const dl_tensor *t, const device *d)
{
    if (t->device_type == DL_CUDA_MANAGED && type_of(d) == DL_CUDA)
        return COOTRT_OK;
    if (t->device_type == type_of(d) &&
        (t->device_type == DL_OPENCL || t->device_index == d->index))
        return COOTRT_OK;
    return FAIL(COOTRT_ERROR_ARGUMENT,
                "the tensor is on device %d of DLPack's type %d, but the context is %s",
                t->device_index, t->device_type, d->info.id);
}

static cootrt_status take_tensor(cootrt_context *context, const dl_tensor *t, cootrt_wrap_desc desc,
                                 cootrt_array *array)
{
    bool on_host = t->device_type == DL_CPU || t->device_type == DL_CUDA_HOST ||
                   t->device_type == DL_ROCM_HOST;
    cootrt_dtype dtype;
    if (!context)
        return FAIL_NULL("context");
    TRY(find_dtype(t, &dtype));
    if (!on_host)
        TRY(check_device(t, context->device));
    desc.handle = t->data;
    desc.offset = (int64_t)t->offset;
    return memory_wrap(context, &desc, on_host, view_strided(dtype, t->ndim, t->shape, t->strides),
                       array);
}

static void delete_theirs(void *user)
{
    struct DLManagedTensorVersioned *tensor = user;
    if (tensor->deleter)
        tensor->deleter(tensor);
}

static void delete_their_legacy(void *user)
{
    struct DLManagedTensor *tensor = user;
    if (tensor->deleter)
        tensor->deleter(tensor);
}

cootrt_status cootrt_from_dlpack(cootrt_context *context, struct DLManagedTensorVersioned *tensor,
                                 cootrt_array *array)
{
    if (!tensor)
        return PUBLIC_CALL(__func__, FAIL_NULL("tensor"));
    if (tensor->major != DL_MAJOR)
        return PUBLIC_CALL(__func__, FAIL(COOTRT_ERROR_UNSUPPORTED,
                                          "the tensor is of DLPack %u, and this release knows %d",
                                          tensor->major, DL_MAJOR));
    cootrt_wrap_desc desc = {.release = delete_theirs,
                             .user = tensor,
                             .flags = tensor->flags & DL_READ_ONLY ? COOTRT_ARRAY_READ_ONLY : 0};
    return PUBLIC_CALL(__func__, take_tensor(context, &tensor->tensor, desc, array));
}

cootrt_status cootrt_from_legacy_dlpack(cootrt_context *context, struct DLManagedTensor *tensor,
                                        cootrt_array *array)
{
    cootrt_wrap_desc desc = {.release = delete_their_legacy, .user = tensor};
    return PUBLIC_CALL(__func__, tensor ? take_tensor(context, &tensor->tensor, desc, array)
                                        : FAIL_NULL("tensor"));
}

/* It has both forms, of which one is handed out. */
typedef struct {
    struct DLManagedTensorVersioned versioned;
    struct DLManagedTensor legacy;
    cootrt_array array;
} exported;

static void destroy(exported *e)
{
    cootrt_free(e->array);
    free(e);
}

static void delete_ours(struct DLManagedTensorVersioned *tensor)
{
    destroy(tensor->manager);
}

static void delete_our_legacy(struct DLManagedTensor *tensor)
{
    destroy(tensor->manager);
}

/* Most consumers ignore a byte offset, so it is only used where the handle is no address. */
static void describe(const operand *o, exported *e)
{
    bool is_address = type_of(o->device) != DL_OPENCL;
    e->array = o->view;
    dl_tensor t = {.data = o->memory.handle,
                   .device_type = type_of(o->device),
                   .device_index = operand_on_host(o) ? 0 : o->device->index,
                   .ndim = o->view.ndim,
                   .code = codes[o->view.dtype],
                   .bits = (uint8_t)(8 * cootrt_dtype_size(o->view.dtype)),
                   .lanes = 1,
                   .shape = e->array.shape,
                   .strides = e->array.strides,
                   .offset = is_address ? 0 : (uint64_t)o->memory.offset};
    if (is_address && t.data)
        t.data = (char *)t.data + o->memory.offset;
    uint64_t flags = o->view.flags & COOTRT_ARRAY_READ_ONLY ? DL_READ_ONLY : 0;
    e->versioned = (struct DLManagedTensorVersioned){DL_MAJOR, 0, e, delete_ours, flags, t};
    e->legacy = (struct DLManagedTensor){t, e, delete_our_legacy};
}

static cootrt_status give_bound(const operand *o, exported **made)
{
    if (!o->block)
        return FAIL(COOTRT_ERROR_ARGUMENT, "array is no buffer: it views the caller's host memory");
    if (view_is_conjugated(&o->view))
        return FAIL(COOTRT_ERROR_ARGUMENT, "array is a conjugated view; copy it first");
    if (!type_of(o->device))
        return FAIL(COOTRT_ERROR_UNSUPPORTED, "DLPack has no name for %s", o->device->info.id);
    exported *e = malloc(sizeof *e);
    cootrt_status status = e ? cootrt_retain(o->view) : FAIL_HOST_MEMORY();
    if (status != COOTRT_OK) {
        free(e);
        return status;
    }
    memory_lend(o);
    describe(o, e);
    *made = e;
    return COOTRT_OK;
}

/* In one form or the other. */
static cootrt_status give_tensor(cootrt_array array, struct DLManagedTensorVersioned **versioned,
                                 struct DLManagedTensor **legacy)
{
    if (!versioned && !legacy)
        return FAIL_NULL("tensor");
    operand o = {.name = "array", .view = array};
    exported *e;
    TRY(operands_bind(1, &o));
    cootrt_status status = give_bound(&o, &e);
    operands_release(1, &o);
    TRY(status);
    if (versioned)
        *versioned = &e->versioned;
    else
        *legacy = &e->legacy;
    return COOTRT_OK;
}

cootrt_status cootrt_to_dlpack(cootrt_array array, struct DLManagedTensorVersioned **tensor)
{
    return PUBLIC_CALL(__func__, give_tensor(array, tensor, NULL));
}

cootrt_status cootrt_to_legacy_dlpack(cootrt_array array, struct DLManagedTensor **tensor)
{
    if (array.flags & COOTRT_ARRAY_READ_ONLY)
        return PUBLIC_CALL(__func__, FAIL(COOTRT_ERROR_ARGUMENT,
                                          "array is read-only, which only DLPack 1 can say"));
    return PUBLIC_CALL(__func__, give_tensor(array, NULL, tensor));
}
