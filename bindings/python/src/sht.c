/* Plans, transforms, points and spectral operations. */
#include "binding.h"

HANDLE_KIND(sht, cootrt_sht_destroy)

/* (degrees, iterations, flags, residual). An array of one is passed as a pointer. */
typedef cootrt_sht_options options_kind[1];

static int read_options(PyObject *tuple, void *to)
{
    cootrt_sht_options *o = to;
    PyObject *residual;
    *o = (cootrt_sht_options){.struct_size = sizeof *o};
    if (!PyArg_ParseTuple(tuple, "iiIO", &o->degrees, &o->iterations, &o->flags, &residual))
        return 0;
    return residual == Py_None || (o->residual = PyCapsule_GetPointer(residual, "cootrt_array"));
}

/* (degrees, sources, method) */
typedef cootrt_sht_points_options points_options_kind[1];

static int read_points_options(PyObject *tuple, void *to)
{
    cootrt_sht_points_options *o = to;
    *o = (cootrt_sht_points_options){.struct_size = sizeof *o};
    return PyArg_ParseTuple(tuple, "iii", &o->degrees, &o->sources, &o->method);
}

static PyObject *sht_create(PyObject *module, PyObject *arguments)
{
    cootrt_sht_desc d = {.struct_size = sizeof d};
    if (!PyArg_ParseTuple(arguments, "iiiiiiiIO&id", &d.lmax, &d.orders, &d.mres, &d.grid, &d.nlat,
                          &d.nlon, &d.norm, &d.flags, read_data, &d.ring_lengths, &d.nside,
                          &d.first_longitude))
        return NULL;
    cootrt_sht *plan;
    CALL(cootrt_sht_create(&d, &plan));
    return sht_handle(plan);
}

static PyObject *sht_cut(PyObject *module, PyObject *arguments)
{
    cootrt_sht *plan, *part;
    int order_count, ring_count;
    const int32_t *orders, *rings;
    if (!PyArg_ParseTuple(arguments, "O&iO&iO&", read_sht, &plan, &order_count, read_data, &orders,
                          &ring_count, read_data, &rings))
        return NULL;
    CALL(cootrt_sht_cut(plan, order_count, orders, ring_count, rings, &part));
    return sht_handle(part);
}

/* (nlon, nside, orders, count, analysis, grid's shape, spectra's)
 */
static PyObject *sht_describe(PyObject *module, PyObject *arguments)
{
    cootrt_sht *plan;
    cootrt_sht_desc d = {.struct_size = sizeof d};
    cootrt_sht_grid_info i = {.struct_size = sizeof i};
    if (!PyArg_ParseTuple(arguments, "O&", read_sht, &plan))
        return NULL;
    CALL(cootrt_sht_describe(plan, &d));
    CALL(cootrt_sht_describe_grid(plan, &i));
    PyObject *shape =
        Py_BuildValue(i.grid_ndim == 2 ? "(ll)" : "(l)", i.grid_shape[0], i.grid_shape[1]);
    return Py_BuildValue("iiiliN(ii)", d.nlon, d.nside, d.orders, cootrt_sht_count(plan),
                         i.analysis, shape, i.orders, i.rings);
}

/* (colatitude, first longitude, weight, length) */
static PyObject *sht_describe_ring(PyObject *module, PyObject *arguments)
{
    cootrt_sht *plan;
    int index;
    cootrt_sht_ring_info r = {.struct_size = sizeof r};
    if (!PyArg_ParseTuple(arguments, "O&i", read_sht, &plan, &index))
        return NULL;
    CALL(cootrt_sht_describe_ring(plan, index, &r));
    return Py_BuildValue("dddl", r.colatitude, r.first_longitude, r.weight, r.length);
}

static PyObject *sht_index(PyObject *module, PyObject *arguments)
{
    cootrt_sht *plan;
    int l, m;
    if (!PyArg_ParseTuple(arguments, "O&ii", read_sht, &plan, &l, &m))
        return NULL;
    return PyLong_FromLongLong(cootrt_sht_index(plan, l, m));
}

static PyObject *sht_memory(PyObject *module, PyObject *arguments)
{
    cootrt_context *context;
    cootrt_sht *plan;
    int64_t bytes;
    if (!PyArg_ParseTuple(arguments, "O&O&", read_context, &context, read_sht, &plan))
        return NULL;
    CALL(cootrt_sht_memory(context, plan, &bytes));
    return PyLong_FromLongLong(bytes);
}

BIND(sht_coordinates, sht, array, array, array)
BIND(sht_prepare, sht, int, int, int64, options)
BIND(sht_synthesis, sht, array, array, options)
BIND(sht_analysis, sht, array, array, options)
BIND(sht_vector_synthesis, sht, array, array, array, array, options)
BIND(sht_vector_analysis, sht, array, array, array, array, options)
BIND(sht_spin_synthesis, sht, int, array, array, array, array, options)
BIND(sht_spin_analysis, sht, int, array, array, array, array, options)
BIND(sht_evaluate, sht, array, array, array, array, array, array, array, array, points_options)
BIND(sht_filter, sht, array, array, array)
BIND(sht_laplacian, sht, int, array, array)
BIND(sht_spectrum, sht, array, array, array)
BIND(sht_convert, sht, array, sht, array)
BIND(sht_rotate, sht, double, double, double, array, array)

PyMethodDef sht_functions[] = {FUNCTION(sht_create),
                               FUNCTION(sht_cut),
                               FUNCTION(sht_describe),
                               FUNCTION(sht_describe_ring),
                               FUNCTION(sht_index),
                               FUNCTION(sht_memory),
                               FUNCTION(sht_coordinates),
                               FUNCTION(sht_prepare),
                               FUNCTION(sht_synthesis),
                               FUNCTION(sht_analysis),
                               FUNCTION(sht_vector_synthesis),
                               FUNCTION(sht_vector_analysis),
                               FUNCTION(sht_spin_synthesis),
                               FUNCTION(sht_spin_analysis),
                               FUNCTION(sht_evaluate),
                               FUNCTION(sht_filter),
                               FUNCTION(sht_laplacian),
                               FUNCTION(sht_spectrum),
                               FUNCTION(sht_convert),
                               FUNCTION(sht_rotate),
                               {0}};
