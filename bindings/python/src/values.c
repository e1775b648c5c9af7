/* Numbers, text, errors and handles, between Python and C. */
#include "binding.h"

PyObject *text_object(void *text)
{
    return PyUnicode_DecodeUTF8(text, (Py_ssize_t)strlen(text), "replace");
}

PyObject *none_or_raise(cootrt_status status)
{
    if (status == COOTRT_OK)
        Py_RETURN_NONE;
    PyObject *message = text_object((void *)cootrt_last_error());
    PyObject *errors = message ? PyImport_ImportModule("cootrt._errors") : NULL;
    PyObject *kind = errors ? PyObject_CallMethod(errors, "class_of", "i", (int)status) : NULL;
    if (kind)
        PyErr_SetObject(kind, message);
    Py_XDECREF(kind);
    Py_XDECREF(errors);
    Py_XDECREF(message);
    return NULL;
}

typedef struct {
    void (*destroy)(void *pointer);
    PyObject *owner;
} ownership;

static void release(void *pointer, ownership o)
{
    if (o.destroy == free) {
        free(pointer);
    } else {
        PyThreadState *away = PyEval_SaveThread();
        o.destroy(pointer);
        PyEval_RestoreThread(away);
    }
    Py_XDECREF(o.owner);
}

static void release_capsule(PyObject *capsule)
{
    ownership *o = PyCapsule_GetContext(capsule);
    release(PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule)), *o);
    PyMem_Free(o);
}

PyObject *handle_new(const char *name, void *pointer, void (*destroy)(void *), PyObject *owner)
{
    ownership o = {destroy, Py_XNewRef(owner)}, *kept = PyMem_Malloc(sizeof *kept);
    PyObject *capsule = kept ? PyCapsule_New(pointer, name, release_capsule) : PyErr_NoMemory();
    if (!kept || !capsule) {
        release(pointer, o);
        PyMem_Free(kept);
        return NULL;
    }
    *kept = o;
    PyCapsule_SetContext(capsule, kept);
    return capsule;
}

int read_int64(PyObject *object, void *to)
{
    return PyArg_Parse(object, "L", (long long *)to);
}

int read_int(PyObject *object, void *to)
{
    return PyArg_Parse(object, "i", (int *)to);
}

int read_double(PyObject *object, void *to)
{
    return PyArg_Parse(object, "d", (double *)to);
}

int read_scalar(PyObject *object, void *to)
{
    cootrt_scalar *scalar = to;
    if (PyLong_Check(object))
        *scalar = cootrt_integer(PyLong_AsLongLong(object));
    else if (PyComplex_Check(object))
        *scalar = cootrt_complex(PyComplex_RealAsDouble(object), PyComplex_ImagAsDouble(object));
    else
        *scalar = cootrt_real(PyFloat_AsDouble(object));
    return !PyErr_Occurred();
}

int read_shape(PyObject *object, void *to)
{
    shape_kind *shape = to;
    Py_ssize_t ndim = PyTuple_Size(object);
    if (ndim > COOTRT_MAX_AXES)
        PyErr_Format(PyExc_ValueError, "there are %zd axes, but at most %d are possible", ndim,
                     COOTRT_MAX_AXES);
    if (ndim < 0 || ndim > COOTRT_MAX_AXES)
        return 0;
    *shape = (shape_kind){.ndim = (int)ndim};
    for (int axis = 0; axis < ndim; axis++)
        if (!read_int64(PyTuple_GetItem(object, axis), &shape->lengths[axis]))
            return 0;
    return 1;
}
