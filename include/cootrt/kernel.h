/* Your own kernels, compiled at run time for a context's device. docs/kernels.md has the dialect.
 */
#ifndef COOTRT_KERNEL_H
#define COOTRT_KERNEL_H

#include <cootrt/array.h>
#include <cootrt/scalar.h>

typedef struct cootrt_program cootrt_program;
typedef struct cootrt_kernel cootrt_kernel;

typedef struct cootrt_program_desc {
    size_t struct_size;
    const char *source;
    const char *name;               /* the file name in the compiler's messages; NULL = "source" */
    const char *const *definitions; /* "NAME=VALUE" or "NAME", ended by NULL */
    const char *const *options;     /* for the device's own compiler, ended by NULL */
    int32_t language;               /* a cootrt_language: portable, or the device's native one */
    int32_t reserved;
} cootrt_program_desc;

/** Compiles for the context's device, or finds the code in the cache. The program works on every
 *  context of that device. COOTRT_ERROR_COMPILE has the compiler's log in its message. */
COOTRT_API cootrt_status cootrt_program_build(cootrt_context *context,
                                              const cootrt_program_desc *desc,
                                              cootrt_program **program);

/** The kernel lives as long as its program. The first fetch of a name waits for queued work. */
COOTRT_API cootrt_status cootrt_program_kernel(cootrt_program *program, const char *name,
                                               const cootrt_kernel **kernel);

/** Waits for queued work. NULL is allowed. */
COOTRT_API void cootrt_program_destroy(cootrt_program *program);

enum {
    COOTRT_ARGUMENT_ARRAY = 1,
    COOTRT_ARGUMENT_SCALAR = 2,
    COOTRT_ARGUMENT_STRUCT = 3
};

/** An argument goes to the parameter of its name or, with a NULL name, to the one at its place.
 *  This layout is frozen. */
typedef struct cootrt_argument {
    const char *name;
    int32_t kind; /* COOTRT_ARGUMENT_… */
    int32_t size; /* of the bytes */
    union {
        cootrt_array array;
        cootrt_scalar scalar;
        const void *bytes;
    } as;
} cootrt_argument;

/** Its dtype must be the parameter's type. The kernel sees it dense and in C order, through a copy
 *  if it is not. An empty array and cootrt_none() are a null pointer. */
COOTRT_API cootrt_argument cootrt_array_argument(const char *name, cootrt_array array);
/** It is rounded for a floating-point parameter. An integer parameter takes an integer that fits.
 */
COOTRT_API cootrt_argument cootrt_scalar_argument(const char *name, cootrt_scalar scalar);
/** For a struct that is passed by value. The bytes are read during the launch. */
COOTRT_API cootrt_argument cootrt_struct_argument(const char *name, const void *bytes, size_t size);

/** Queues size[0] × … × size[ndim − 1] threads along x, y and z, rounded up to whole groups. */
COOTRT_API cootrt_status cootrt_launch(cootrt_context *context, const cootrt_kernel *kernel,
                                       int ndim, const int64_t *size, int argument_count,
                                       const cootrt_argument *arguments);

/** Evaluates a formula such as "out = a * x + sin(y)" for each element of its output, in one
 * kernel. Its parameters are its names, in the order in which they first appear. Arrays have any
 * dtypes and strides, and are broadcast to the output's shape. */
COOTRT_API cootrt_status cootrt_elementwise(cootrt_context *context, const char *formula_text,
                                            int argument_count, const cootrt_argument *arguments);

#endif
