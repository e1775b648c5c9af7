"""CUDA graphs that capture prepared transforms, which have never run before, and spectral work."""

import ctypes as c
import subprocess
import sys
import unittest

import numpy as np
import sht
from harness import main
from native import (
    CALLERS_QUEUE,
    DTYPES,
    Array,
    Refused,
    call,
    lengths,
    library,
    made,
    open_with,
    structure,
    wrap,
)

library.cootrt_array_argument.restype = structure(name=c.c_char_p, kind=c.c_int64, array=Array)

FIELDS = 3
# The plan's lmax, grid and other fields; the spin; the options of analysis.
JOBS = [
    (255, "gauss", {}, 0, {}),
    (639, "gauss", {"orders": 60}, 0, {}),  # a smaller batch than was prepared has other tables
    (127, "gauss", {}, "vector", {}),
    (71, "cc", {"nlat": 73, "nlon": 144}, "vector", {"flags": sht.ROBERT_FORM}),
    (63, "healpix", {}, 0, {"iterations": 3}),
    (63, "healpix", {}, 2, {"iterations": 3}),
]


class Job:
    """Analysis of some grids, and synthesis of the result. The CPU gives what is expected."""

    def __init__(self, context, precision, lmax, grid, desc, spin, settings):
        import cupy

        self.plan, self.spin = sht.plan(context, lmax, grid, **desc), spin
        self.on_cpu = sht.plan(open_with("cpu", threads=2), lmax, grid, **desc)
        self.settings, self.precision = settings, precision
        batch = (2 if spin else 1, FIELDS)
        self.arrays = [
            cupy.empty((*batch, *self.plan.shape), precision),
            cupy.empty((*batch, self.plan.count), np.result_type(precision, "complex64")),
            cupy.empty((*batch, *self.plan.shape), precision),
            cupy.empty((1, FIELDS), precision),
        ]
        self.views = [
            [wrap(context, part.data.ptr, part.dtype.name, part.shape) for part in array]
            for array in self.arrays
        ]

    def options(self, residual):
        return self.settings | ({"residual": residual} if "iterations" in self.settings else {})

    def prepare(self, fields):
        spin, options = 1 if self.spin == "vector" else self.spin, self.options(self.views[3][0])
        precision = DTYPES[self.precision]
        self.plan.call("prepare", precision, spin, c.c_int64(fields), sht.options(**options))

    def run(self, plan, grids, q, back, residuals):
        plan.transform("analysis", self.spin, grids, q, **self.options(residuals[0]))
        plan.transform("synthesis", self.spin, q, back, flags=self.settings.get("flags", 0))

    def renew(self, random):
        given = random.uniform(-1, 1, self.arrays[0].shape).astype("float32")
        self.expected = [np.zeros(a.shape, np.result_type(a.dtype, float)) for a in self.arrays]
        self.expected[0][...] = given
        self.run(self.on_cpu, *self.expected)
        self.arrays[0].set(given.astype(self.precision))
        for array in self.arrays[1:]:
            array.fill(np.nan)

    def check(self):
        count = 4 if "iterations" in self.settings else 3
        for found, expected in zip(self.arrays[:count], self.expected, strict=False):
            error = np.linalg.norm(found.get() - expected) / np.linalg.norm(expected)
            assert error <= {"float32": 5e-6, "float64": 1e-12}[self.precision], error


def churn(context):
    """More programs than a device keeps. Then all free memory goes, and is overwritten."""
    import cupy

    x = made(Array, "alloc", context, DTYPES["float32"], *lengths((1 << 22,)))
    argument = library.cootrt_array_argument(b"x", x)
    for i in range(140):
        call("elementwise", context, f"x = {i}".encode(), 1, c.byref(argument))
    call("free", x)
    call("pool_trim", context, c.c_int64(0))
    return [cupy.full(1 << size, np.nan) for size in range(8, 22) for _ in range(4)]


def capture_and_replay(accelerators):
    import cupy

    call("configure", b"runtime.accelerators", accelerators.encode())
    stream, random = cupy.cuda.Stream(non_blocking=True), np.random.default_rng(0)
    context = open_with("cuda", flags=CALLERS_QUEUE, queue=stream.ptr)
    with stream:
        jobs = [Job(context, kind, *job) for kind in ("float64", "float32") for job in JOBS]
        for job in jobs:
            job.prepare(2 * FIELDS)
        stream.begin_capture(cupy.cuda.runtime.streamCaptureModeGlobal)
        for job in jobs:
            job.run(job.plan, *job.views)
        graph = stream.end_capture()

        for disturbed in (False, True):
            for job in jobs:
                job.prepare(4 * FIELDS if disturbed else FIELDS)
                job.renew(random)
            filler = churn(context) if disturbed else []
            graph.launch(stream)
            for job in jobs:
                job.check()
            assert all(np.isnan(array.get()).all() for array in filler)
    library.cootrt_close(context)  # the stream must outlive it


class Graph(unittest.TestCase):
    def setUp(self):
        try:
            library.cootrt_close(open_with("cuda:0"))
            import cupy  # noqa: F401
        except (Refused, ImportError):
            self.skipTest("it needs an NVIDIA card and cupy")

    def check(self, accelerators):
        command = [sys.executable, "-B", __file__, "--accelerators", accelerators]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_it_replays_on_new_inputs_with_accelerators(self):
        self.check("on")

    def test_it_replays_on_new_inputs_with_the_portable_kernels(self):
        self.check("off")

    def test_it_replays_a_filter_and_a_laplacian(self):
        import cupy

        stream = cupy.cuda.Stream(non_blocking=True)
        context = open_with("cuda", flags=CALLERS_QUEUE, queue=stream.ptr)
        # This also keeps the stream alive until the plan and the context are gone.
        self.addCleanup(lambda _: library.cootrt_close(context), stream)
        plan, degrees = sht.plan(context, 30), sht.degrees_and_orders(30)[0]
        start, damping = sht.random_fields(plan, 3), np.linspace(1, 0.5, 31)
        with stream:
            arrays = [cupy.array(start), cupy.array(damping)]
            q, factors = (wrap(context, a.data.ptr, a.dtype.name, a.shape) for a in arrays)

            def step():
                plan.call("filter", factors, q, q)
                plan.call("laplacian", 1, q, q)

            step()
            stream.begin_capture()
            step()
            graph = stream.end_capture()
            graph.launch(stream)
            graph.launch(stream)
            found = arrays[0].get()
        exact = start * (-degrees * (degrees + 1) * damping[degrees]) ** 3
        np.testing.assert_allclose(found, exact, rtol=1e-14)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--accelerators"]:
        capture_and_replay(sys.argv[2])
    else:
        main()
