/* What the files of the binding share.
 *
 * Any call of R may leave by longjmp. So whatever the library makes goes straight into a resource
 * that the garbage collector already owns, and R is never called from within the library. */
#ifndef COOTRT_R_BINDING_H
#define COOTRT_R_BINDING_H

#define R_NO_REMAP
#define COOTRT_R_PROVIDER
#include <cootrt_r.h>

#include <stdbool.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

/* conditions.c */

/* Calls a function of the package's namespace. */
SEXP call_r(const char *function, SEXP argument);
__attribute__((noreturn, format(printf, 2, 3))) void fail(cootrt_status status, const char *format,
                                                          ...);
void queue_log(cootrt_log_level level, const char *message, void *unused);

/* handles.c */

/* One of a context, a plan and an array. */
typedef struct resource {
    struct resource *next, **link;
    SEXP finalizer;
    cootrt_context *context;
    cootrt_sht *plan;
    cootrt_array array;
    int64_t bytes;
} resource;

void handles_register(DllInfo *library);

/* A handle of an empty resource. Unless it is NULL, the recipe is what serialisation saves. */
SEXP handle_new(SEXP recipe, resource **made);
resource *handle_resource(SEXP handle);

void handles_count_bytes(resource *r, int64_t bytes);
int64_t handles_bytes(void);
void handles_release_all(void);

/* records.c */

/* A number, unless it has a text. */
typedef struct {
    const char *name, *text;
    double number;
} field;

/* A named list. */
SEXP record_of(const field *fields, int count);
#define RECORD(...)                                                                                \
    record_of((const field[]){__VA_ARGS__}, COUNT_OF(((const field[]){__VA_ARGS__})))
#define TEXT(name, value)                                                                          \
    {                                                                                              \
        name, value, 0                                                                             \
    }
#define NUMBER(name, value)                                                                        \
    {                                                                                              \
        name, NULL, (double)(value)                                                                \
    }

SEXP element_named(SEXP list, const char *name);
const char *text_from(SEXP x); /* NULL for NULL */

/* devices.c */
cootrt_context *context_from(SEXP handle);

/* arrays.c. Every array of R's is dense and in column-major order, on a device too. */
int64_t element_count(cootrt_array a);
cootrt_array flattened(cootrt_array a);
cootrt_array with_dim(cootrt_array a, SEXP dim);

/* What R calls, with the number of arguments. */
#define ENTRY_POINTS(X)                                                                            \
    X(r_unload, 0)                                                                                 \
    X(r_add_plugin_folder, 1)                                                                      \
    X(r_multiarch, 0)                                                                              \
    X(r_configure, 2)                                                                              \
    X(r_settings, 1)                                                                               \
    X(r_open, 1)                                                                                   \
    X(r_describe_context, 1)                                                                       \
    X(r_sync, 1)                                                                                   \
    X(r_backends, 0)                                                                               \
    X(r_devices, 1)                                                                                \
    X(r_libraries, 1)                                                                              \
    X(r_pool, 1)                                                                                   \
    X(r_trim_pool, 1)                                                                              \
    X(r_cache, 0)                                                                                  \
    X(r_clear_cache, 0)                                                                            \
    X(r_alloc, 3)                                                                                  \
    X(r_shape, 1)                                                                                  \
    X(r_dtype, 1)                                                                                  \
    X(r_device, 1)                                                                                 \
    X(r_copy, 3)                                                                                   \
    X(r_permute, 4)                                                                                \
    X(r_read_slice, 4)                                                                             \
    X(r_write_slice, 4)                                                                            \
    X(r_fill, 3)                                                                                   \
    X(r_identity, 2)                                                                               \
    X(r_random, 5)                                                                                 \
    X(r_unary, 4)                                                                                  \
    X(r_binary, 5)                                                                                 \
    X(r_reduce, 6)                                                                                 \
    X(r_product, 4)                                                                                \
    X(r_solve, 5)                                                                                  \
    X(r_cholesky, 3)                                                                               \
    X(r_plan, 1)                                                                                   \
    X(r_describe_plan, 1)                                                                          \
    X(r_index, 3)                                                                                  \
    X(r_coordinates, 3)                                                                            \
    X(r_transform, 5)                                                                              \
    X(r_filter, 5)                                                                                 \
    X(r_laplacian, 5)                                                                              \
    X(r_spectrum, 5)                                                                               \
    X(r_convert, 5)                                                                                \
    X(r_rotate, 5)                                                                                 \
    X(r_evaluate, 6)

#define PARAMETERS_0 void
#define PARAMETERS_1 SEXP
#define PARAMETERS_2 SEXP, SEXP
#define PARAMETERS_3 SEXP, SEXP, SEXP
#define PARAMETERS_4 SEXP, SEXP, SEXP, SEXP
#define PARAMETERS_5 SEXP, SEXP, SEXP, SEXP, SEXP
#define PARAMETERS_6 SEXP, SEXP, SEXP, SEXP, SEXP, SEXP
#define DECLARE_ENTRY_POINT(name, count) SEXP name(PARAMETERS_##count);
ENTRY_POINTS(DECLARE_ENTRY_POINT)

/* Ends an entry point. */
static inline SEXP checked(cootrt_status status, SEXP result)
{
    cootrt_r_check(status);
    return result;
}

#endif
