"""Plans and transforms on NumPy arrays, through ctypes."""

import ctypes as c
import os
import unittest

import numpy as np
from native import DTYPES, Array, call, library, made, open_with, structure

GRIDS = {"gauss": 0, "cc": 1, "fejer": 2, "dh": 3, "octahedral": 4, "healpix": 5}
NORMS = {"ortho": 0, "4pi": 1, "schmidt": 2}
NO_CONDON_SHORTLEY, REAL_NORM, SOUTH_FIRST, COMPLEX = 1, 2, 4, 8
ADJOINT, ROBERT_FORM, LEGENDRE_ONLY, FOURIER_ONLY = 0x100, 0x200, 0x400, 0x800
REFUSED, APPROXIMATE, EXACT = range(3)
ABSENT = 4


def integers(names):
    return dict.fromkeys(names.split(), c.c_int32)


Desc = structure(
    struct_size=c.c_size_t,
    **integers("lmax orders mres grid nlat nlon norm flags"),
    ring_lengths=c.POINTER(c.c_int32),
    **integers("nside reserved"),
    first_longitude=c.c_double,
)
Info = structure(
    struct_size=c.c_size_t,
    **integers("analysis orders rings grid_ndim"),
    grid_shape=c.c_int64 * 2,
    points=c.c_int64,
)
Ring = structure(
    struct_size=c.c_size_t,
    **dict.fromkeys(["colatitude", "first_longitude", "weight"], c.c_double),
    **dict.fromkeys(["first_point", "length"], c.c_int64),
)
Options = structure(
    struct_size=c.c_size_t,
    residual=c.POINTER(Array),
    **integers("degrees iterations flags reserved"),
)
Device = structure(
    struct_size=c.c_size_t, identity=c.c_char * 532, flags=c.c_uint32, rest=c.c_char * 1032
)
DEVICE_F64 = 2
library.cootrt_sht_count.restype = library.cootrt_sht_index.restype = c.c_int64


def view(a):
    """A cootrt_array for a NumPy array or for None; one that is already passes through."""
    if a is None:
        return Array(flags=ABSENT)
    if isinstance(a, Array):
        return a
    result = Array(host=a.ctypes.data, dtype=DTYPES[a.dtype.name], ndim=a.ndim)
    result.shape[: a.ndim] = a.shape
    result.strides[: a.ndim] = [stride // a.itemsize for stride in a.strides]
    return result


def options(residual=None, **fields):
    pointer = None if residual is None else c.pointer(view(residual))
    return c.byref(Options(c.sizeof(Options), pointer, **fields))


def int32_list(values):
    return None if values is None else (c.c_int32 * len(values))(*values)


def described(kind, name, *arguments):
    result = kind(c.sizeof(kind))
    call(name, *arguments, c.byref(result))
    return result


class Plan:
    def __init__(self, context, handle):
        self.context, self.handle = context, handle
        self.desc = described(Desc, "sht_describe", handle)
        self.info = described(Info, "sht_describe_grid", handle)
        self.count = library.cootrt_sht_count(handle)
        self.shape = tuple(self.info.grid_shape[: self.info.grid_ndim])

    def __del__(self, destroy=library.cootrt_sht_destroy):
        destroy(self.handle)

    def call(self, name, *arguments):
        """cootrt_sht_NAME(context, plan, ...), with arrays and floats converted."""
        given = [
            view(a) if a is None or isinstance(a, np.ndarray) else a
            for a in (c.c_double(a) if isinstance(a, float) else a for a in arguments)
        ]
        call("sht_" + name, self.context, self.handle, *given)

    def transform(self, direction, spin, inputs, outputs, **settings):
        """The spin is 0, "vector" or a number from 1; the arrays are listed by component."""
        prefix = {0: "", "vector": "vector_"}.get(spin, "spin_")
        first = [spin] if prefix == "spin_" else []
        self.call(prefix + direction, *first, *inputs, *outputs, options(**settings))

    def rings(self):
        return [
            described(Ring, "sht_describe_ring", self.handle, j) for j in range(self.info.rings)
        ]

    def cut(self, orders=None, rings=None):
        lists = [(0 if x is None else len(x), int32_list(x)) for x in (orders, rings)]
        return Plan(self.context, made(c.c_void_p, "sht_cut", self.handle, *lists[0], *lists[1]))


def plan(context, lmax, grid="gauss", norm="ortho", ring_lengths=None, **fields):
    desc = Desc(c.sizeof(Desc), lmax, grid=GRIDS[grid], norm=NORMS[norm], **fields)
    desc.ring_lengths = int32_list(ring_lengths)
    return Plan(context, made(c.c_void_p, "sht_create", c.byref(desc)))


def degrees_and_orders(lmax):
    orders, degrees = np.triu_indices(lmax + 1)
    return degrees, orders


def random_fields(plan, *batch, seed=0):
    """They are exact in f32, and their degrees fall from 1 to 1e-12 or so."""
    parts = np.random.default_rng(seed).standard_normal((2, *batch, plan.count), "float32")
    q, lmax = parts[0] + 1j * parts[1].astype(float), plan.desc.lmax
    if plan.desc.flags & COMPLEX:
        return q
    q[..., : lmax + 1].imag = 0
    return q * 0.5 ** (40 * degrees_and_orders(lmax)[0] // max(lmax, 40))


class BackendTest(unittest.TestCase):
    """With a context on the device that COOTRT_BACKEND names, or else on the CPU."""

    def setUp(self):
        self.context = open_with(os.environ.get("COOTRT_BACKEND") or "cpu")
        self.addCleanup(library.cootrt_close, self.context)
        self.has_f64 = described(Device, "context_describe", self.context).flags & DEVICE_F64

    def precisions(self):
        return ["float64", "float32"] if self.has_f64 else ["float32"]
