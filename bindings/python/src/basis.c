/* Sparse-grid models, and the sparse matrices that they give. */
#include "binding.h"

HANDLE_KIND(basis, cootrt_basis_destroy)
HANDLE_KIND(csr, cootrt_csr_destroy)

/* A cootrt_basis_algorithm. An array of one is passed as a pointer. */
typedef cootrt_basis_options algorithm_kind[1];

static int read_algorithm(PyObject *number, void *to)
{
    cootrt_basis_options *o = to;
    *o = (cootrt_basis_options){.struct_size = sizeof *o};
    return read_int(number, &o->algorithm);
}

/* (handle, fill) */
static PyObject *basis_create(PyObject *module, PyObject *arguments)
{
    cootrt_basis_desc d = {.struct_size = sizeof d};
    cootrt_basis_info info = {.struct_size = sizeof info};
    if (!PyArg_ParseTuple(arguments, "iizO&iO&O&O&iO&O&O&O&", &d.family, &d.order, &d.rule,
                          read_int64, &d.count, &d.dimensions, read_data, &d.points, read_data,
                          &d.lower, read_data, &d.upper, &d.levels, read_data, &d.nodes, read_data,
                          &d.level_sizes, read_int64, &d.monomials, read_data, &d.degrees))
        return NULL;
    cootrt_basis *basis;
    CALL(cootrt_basis_create(&d, &basis));
    cootrt_basis_describe(basis, &info);
    return Py_BuildValue("Nd", basis_handle(basis), info.fill);
}

/* (handle, rows, entries, the dtype of its indices) */
static PyObject *basis_csr(PyObject *module, PyObject *arguments)
{
    cootrt_context *context;
    cootrt_basis *basis;
    cootrt_array queries;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", read_context, &context, read_basis, &basis,
                          read_array, &queries))
        return NULL;
    cootrt_csr *matrix;
    cootrt_csr_info info = {.struct_size = sizeof info};
    CALL(cootrt_basis_csr(context, basis, queries, &matrix));
    cootrt_csr_describe(matrix, &info);
    return Py_BuildValue("NLLs", csr_handle(matrix), (long long)info.rows, (long long)info.entries,
                         info.index_dtype == COOTRT_I32 ? "int32" : "int64");
}

BIND(basis_evaluate, basis, array, array, array, algorithm)
BIND(basis_matrix, basis, array, array, array)
BIND(basis_canonical, basis, array, array)
BIND(csr_export, csr, array, array, array)

PyMethodDef basis_functions[] = {FUNCTION(basis_create),
                                 FUNCTION(basis_csr),
                                 FUNCTION(basis_evaluate),
                                 FUNCTION(basis_matrix),
                                 FUNCTION(basis_canonical),
                                 FUNCTION(csr_export),
                                 {0}};
