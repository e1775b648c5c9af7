/* Settings, the cache, plugins and devices, as tuples. A function with an index gives the one at
 * that place. */
#include "binding.h"

#define TEXT(field) text_object, (field)

static PyObject *setting_count(PyObject *module, PyObject *arguments)
{
    int count = 0;
    PyThreadState *away = PyEval_SaveThread();
    cootrt_setting_count(&count); /* a wrong setting is reported by whatever needs it */
    PyEval_RestoreThread(away);
    return PyLong_FromLong(count);
}

static PyObject *setting_describe(PyObject *module, PyObject *arguments)
{
    int index;
    cootrt_setting_info s = {.struct_size = sizeof s};
    if (!PyArg_ParseTuple(arguments, "i", &index))
        return NULL;
    CALL(cootrt_setting_describe(index, &s));
    return Py_BuildValue("sO&O&ss", s.name, TEXT(s.value), TEXT(s.origin), s.variable, s.help);
}

static PyObject *cache_describe(PyObject *module, PyObject *arguments)
{
    cootrt_cache_info c = {.struct_size = sizeof c};
    CALL(cootrt_cache_describe(&c));
    return Py_BuildValue("O&O&lll", TEXT(c.folder), TEXT(c.problem), c.entries, c.bytes,
                         c.max_bytes);
}

static PyObject *cache_clear(PyObject *module, PyObject *arguments)
{
    CALL(cootrt_cache_clear());
    Py_RETURN_NONE;
}

static PyObject *backend_count(PyObject *module, PyObject *arguments)
{
    int count;
    CALL(cootrt_backend_count(&count));
    return PyLong_FromLong(count);
}

static PyObject *backend_describe(PyObject *module, PyObject *arguments)
{
    int index;
    cootrt_backend_info b = {.struct_size = sizeof b};
    if (!PyArg_ParseTuple(arguments, "i", &index))
        return NULL;
    CALL(cootrt_backend_describe(index, &b));
    return Py_BuildValue("O&O&", TEXT(b.name), TEXT(b.path));
}

#define BIND_COUNT(name)                                                                           \
    static PyObject *name(PyObject *module, PyObject *arguments)                                   \
    {                                                                                              \
        int backend, count;                                                                        \
        if (!PyArg_ParseTuple(arguments, "i", &backend))                                           \
            return NULL;                                                                           \
        CALL(cootrt_##name(backend, &count));                                                      \
        return PyLong_FromLong(count);                                                             \
    }

BIND_COUNT(library_count)
BIND_COUNT(device_count)

static PyObject *library_describe(PyObject *module, PyObject *arguments)
{
    int backend, index;
    cootrt_library_info l = {.struct_size = sizeof l};
    if (!PyArg_ParseTuple(arguments, "ii", &backend, &index))
        return NULL;
    CALL(cootrt_library_describe(backend, index, &l));
    return Py_BuildValue("O&O&O&", TEXT(l.name), TEXT(l.version), TEXT(l.path));
}

static PyObject *device_tuple(cootrt_device_info *d)
{
    return Py_BuildValue("O&O&O&NNillO&O&", TEXT(d->id), TEXT(d->name), TEXT(d->architecture),
                         PyBool_FromLong(d->flags & COOTRT_DEVICE_GPU),
                         PyBool_FromLong(d->flags & COOTRT_DEVICE_F64), d->compute_units,
                         d->free_memory, d->total_memory, TEXT(d->details), TEXT(d->problem));
}

static PyObject *device_describe(PyObject *module, PyObject *arguments)
{
    int backend, index;
    cootrt_device_info d = {.struct_size = sizeof d};
    if (!PyArg_ParseTuple(arguments, "ii", &backend, &index))
        return NULL;
    CALL(cootrt_device_describe(backend, index, &d));
    return device_tuple(&d);
}

static PyObject *context_describe(PyObject *module, PyObject *arguments)
{
    cootrt_context *context;
    cootrt_device_info d = {.struct_size = sizeof d};
    if (!PyArg_ParseTuple(arguments, "O&", read_context, &context))
        return NULL;
    CALL(cootrt_context_describe(context, &d));
    return device_tuple(&d);
}

static PyObject *resolve(PyObject *module, PyObject *arguments)
{
    const char *selector;
    cootrt_selection s = {.struct_size = sizeof s};
    if (!PyArg_ParseTuple(arguments, "z", &selector))
        return NULL;
    CALL(cootrt_resolve(selector, &s));
    return Py_BuildValue("O&O&", TEXT(s.id), TEXT(s.reason));
}

PyMethodDef report_functions[] = {FUNCTION(setting_count),
                                  FUNCTION(setting_describe),
                                  FUNCTION(cache_describe),
                                  FUNCTION(cache_clear),
                                  FUNCTION(backend_count),
                                  FUNCTION(backend_describe),
                                  FUNCTION(library_count),
                                  FUNCTION(library_describe),
                                  FUNCTION(device_count),
                                  FUNCTION(device_describe),
                                  FUNCTION(context_describe),
                                  FUNCTION(resolve),
                                  {0}};
