/* What the topics of cootrt._core share. The extension only converts arguments, releases the GIL
 * and raises errors; defaults, shapes and the choice of a context are the Python modules' job.
 *
 * An argument has a kind, which is a type KIND_kind and a reader read_KIND for the "O&" of
 * PyArg_ParseTuple. A topic may add kinds, lists its functions in a table, and names that table in
 * TOPICS. */
#ifndef COOTRT_PYTHON_BINDING_H
#define COOTRT_PYTHON_BINDING_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <cootrt/cootrt.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define TOPICS(X) X(algebra) X(array) X(basis) X(context) X(kernel) X(report) X(sht)

#define DECLARE_TOPIC(topic) extern PyMethodDef topic##_functions[];
TOPICS(DECLARE_TOPIC)

/* Calling the library */

/** None for COOTRT_OK. Otherwise it raises the status's exception, with the library's message. */
PyObject *none_or_raise(cootrt_status status);

/** Makes the call without the GIL, and returns from the function with NULL if it fails. */
#define CALL(call)                                                                                 \
    do {                                                                                           \
        PyThreadState *away = PyEval_SaveThread();                                                 \
        cootrt_status outcome = (call);                                                            \
        PyEval_RestoreThread(away);                                                                \
        if (outcome != COOTRT_OK)                                                                  \
            return none_or_raise(outcome);                                                         \
    } while (0)

/* Handles */

/** A capsule that destroys the pointer when it dies, without the GIL. It keeps `owner` alive, which
 * may be NULL. A failure destroys the pointer at once. */
PyObject *handle_new(const char *name, void *pointer, void (*destroy)(void *), PyObject *owner);

/** Adds the kind `kind` for a cootrt_KIND *, and KIND_handle to make its capsule. */
#define HANDLE_KIND(kind, destructor)                                                              \
    typedef cootrt_##kind *kind##_kind;                                                            \
    static inline int read_##kind(PyObject *object, void *to)                                      \
    {                                                                                              \
        return (*(kind##_kind *)to = PyCapsule_GetPointer(object, "cootrt_" #kind)) != NULL;       \
    }                                                                                              \
    static inline void destroy_##kind(void *pointer)                                               \
    {                                                                                              \
        destructor(pointer);                                                                       \
    }                                                                                              \
    static inline PyObject *kind##_handle(kind##_kind pointer)                                     \
    {                                                                                              \
        return handle_new("cootrt_" #kind, pointer, destroy_##kind, NULL);                         \
    }

HANDLE_KIND(context, cootrt_close)

/* Other kinds */

/** A view's capsule, or None for cootrt_none(). */
typedef cootrt_array array_kind;
int read_array(PyObject *object, void *to);

/** An int, a float or a complex. */
typedef cootrt_scalar scalar_kind;
int read_scalar(PyObject *object, void *to);

typedef int int_kind;
int read_int(PyObject *object, void *to);

typedef int64_t int64_kind;
int read_int64(PyObject *object, void *to);

typedef double double_kind;
int read_double(PyObject *object, void *to);

/** A tuple with a number for each axis. */
typedef struct {
    int ndim;
    int64_t lengths[COOTRT_MAX_AXES];
} shape_kind;
int read_shape(PyObject *object, void *to);

/** The address of a host view's dense data, such as a list in a descriptor; NULL for None. */
int read_data(PyObject *object, void *to);

/** The library's text, which holds paths and so need not be UTF-8. */
PyObject *text_object(void *text);

/* Functions */

// clang-format off
/** An entry of a topic's table. */
#define FUNCTION(name) {#name, name, METH_VARARGS, NULL}

#define KINDS_1(X, kind) X(kind, a1)
#define KINDS_2(X, kind, ...) X(kind, a2) KINDS_1(X, __VA_ARGS__)
#define KINDS_3(X, kind, ...) X(kind, a3) KINDS_2(X, __VA_ARGS__)
#define KINDS_4(X, kind, ...) X(kind, a4) KINDS_3(X, __VA_ARGS__)
#define KINDS_5(X, kind, ...) X(kind, a5) KINDS_4(X, __VA_ARGS__)
#define KINDS_6(X, kind, ...) X(kind, a6) KINDS_5(X, __VA_ARGS__)
#define KINDS_7(X, kind, ...) X(kind, a7) KINDS_6(X, __VA_ARGS__)
#define KINDS_8(X, kind, ...) X(kind, a8) KINDS_7(X, __VA_ARGS__)
#define KINDS_9(X, kind, ...) X(kind, a9) KINDS_8(X, __VA_ARGS__)
#define KINDS_10(X, kind, ...) X(kind, a10) KINDS_9(X, __VA_ARGS__)
#define ELEVENTH(a, b, c, d, e, f, g, h, i, j, k, ...) k
#define KINDS(X, ...)                                                                              \
    ELEVENTH(__VA_ARGS__, KINDS_10, KINDS_9, KINDS_8, KINDS_7, KINDS_6, KINDS_5, KINDS_4, KINDS_3, \
             KINDS_2, KINDS_1, 0)(X, __VA_ARGS__)

#define AS_VARIABLE(kind, name) kind##_kind name;
#define AS_FORMAT(kind, name) "O&"
#define AS_READER(kind, name) , read_##kind, &name
#define AS_ARGUMENT(kind, name) , name

/** Defines _core.NAME(context, …), which is cootrt_NAME, from the kinds after the context. */
#define BIND(name, ...)                                                                            \
    static PyObject *name(PyObject *module, PyObject *arguments)                                   \
    {                                                                                              \
        cootrt_context *context;                                                                   \
        KINDS(AS_VARIABLE, __VA_ARGS__)                                                            \
        if (!PyArg_ParseTuple(arguments, "O&" KINDS(AS_FORMAT, __VA_ARGS__) ":" #name,             \
                              read_context, &context KINDS(AS_READER, __VA_ARGS__)))               \
            return NULL;                                                                           \
        CALL(cootrt_##name(context KINDS(AS_ARGUMENT, __VA_ARGS__)));                              \
        Py_RETURN_NONE;                                                                            \
    }
// clang-format on

#endif
