/* Memory and queues that are shared with other code, without a copy.
 *
 * A native handle is a host pointer on the CPU, a device pointer for CUDA and HIP, and a cl_mem for
 * OpenCL. cootrt does not see the other code's work: put both on one queue, or sync in between. */
#ifndef COOTRT_INTEROP_H
#define COOTRT_INTEROP_H

#include <cootrt/array.h>

/** The context's CUDA or HIP stream, or its cl_command_queue. */
COOTRT_API cootrt_status cootrt_context_queue(const cootrt_context *context, void **queue);

/** Later work goes to that queue, in order after the earlier work. It stays the caller's, and must
 *  live until the context closes or has been given another. */
COOTRT_API cootrt_status cootrt_context_set_queue(cootrt_context *context, void *queue);

/** Calls the function with the card's CUDA context, or the HIP device, current on this thread, and
 *  then puts the caller's back. On other backends it just calls it. */
COOTRT_API cootrt_status cootrt_with_current_device(cootrt_context *context,
                                                    void (*function)(void *user), void *user);

/** Runs once no work uses the memory, on the thread that dropped the last reference. */
typedef void cootrt_release_callback(void *user);

typedef struct cootrt_wrap_desc {
    size_t struct_size;
    void *handle;
    int64_t offset;         /* bytes from there to the first element */
    const int64_t *strides; /* in elements; NULL = C order */
    cootrt_release_callback *release;
    void *user;
    uint32_t flags; /* COOTRT_ARRAY_READ_ONLY, or 0 */
    uint32_t reserved;
} cootrt_wrap_desc;

/** A buffer over the caller's memory on the context's device, for cootrt_free like any other. After
 *  a failure, release is not called. */
COOTRT_API cootrt_status cootrt_wrap(cootrt_context *context, const cootrt_wrap_desc *desc,
                                     cootrt_dtype dtype, int ndim, const int64_t *shape,
                                     cootrt_array *array);

/** Lends the native handle for as long as the buffer lives, with the bytes from there to the view's
 *  first element. A host array and a pinned one give their host pointer. */
COOTRT_API cootrt_status cootrt_array_native(cootrt_array array, void **handle, int64_t *offset);

/** Waits for the work on a buffer from cootrt_alloc, frees the array, and gives its memory to the
 *  caller. The array must hold the only reference, and start where the buffer does. */
COOTRT_API cootrt_status cootrt_detach(cootrt_array array, void **handle);

/** Frees what cootrt_detach gave, after the work on the contexts of its device. */
COOTRT_API cootrt_status cootrt_free_detached(void *handle);

/** "cuda:0", or "host" for the caller's memory and for a pinned buffer. */
COOTRT_API cootrt_status cootrt_array_device(cootrt_array array, char id[COOTRT_ID_SIZE]);

/** The same for any address. It starts no driver that the process has not loaded. */
COOTRT_API cootrt_status cootrt_pointer_device(const void *pointer, char id[COOTRT_ID_SIZE]);

/* Of dlpack.h: the tensor of DLPack 1, and that of the releases before. */
struct DLManagedTensorVersioned;
struct DLManagedTensor;

/** Wraps a tensor that is on the context's device, or on the host. After a success it belongs to
 * the array, and cootrt_free calls its deleter. */
COOTRT_API cootrt_status cootrt_from_dlpack(cootrt_context *context,
                                            struct DLManagedTensorVersioned *tensor,
                                            cootrt_array *array);
COOTRT_API cootrt_status cootrt_from_legacy_dlpack(cootrt_context *context,
                                                   struct DLManagedTensor *tensor,
                                                   cootrt_array *array);

/** A tensor for a view of a buffer, with a reference of its own that its deleter drops. A
 * conjugated view is refused, and so is a read-only one in the legacy form, which could not say so.
 */
COOTRT_API cootrt_status cootrt_to_dlpack(cootrt_array array,
                                          struct DLManagedTensorVersioned **tensor);
COOTRT_API cootrt_status cootrt_to_legacy_dlpack(cootrt_array array,
                                                 struct DLManagedTensor **tensor);

#endif
