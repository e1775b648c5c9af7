"""SHTns on the CPU, through its C interface, since its Python one has no padded layout."""

import ctypes
import time
from functools import partial
from pathlib import Path

import _shtns
import native
import numpy as np
import numpy.typing as npt
import rounds

PADDED = _shtns.SHT_THETA_CONTIGUOUS | _shtns.SHT_ALLOW_PADDING
LAYOUTS = [_shtns.SHT_THETA_CONTIGUOUS, PADDED, _shtns.SHT_PHI_CONTIGUOUS]
CALLS = {"scalar": ["SH_to_spat", "spat_to_SH"], "vector": ["SHsphtor_to_spat", "spat_to_SHsphtor"]}
# FFTW searches for minutes at each size, and the cases of one size need the same plans.
WISDOM = bytes(Path(__file__).parents[1] / "build" / "fftw.wisdom")

library = ctypes.CDLL(_shtns.__file__)
library.shtns_create.restype = ctypes.c_void_p
library.shtns_verbose(0)


class Plan:
    """It takes `batch` fields in each call, of the inputs that it is given."""

    def __init__(self, case: rounds.Case, q: npt.NDArray[np.complex128], flags: int, batch: int):
        start = time.perf_counter()
        library.shtns_use_threads(case.threads)
        self.handle = ctypes.c_void_p(library.shtns_create(case.lmax, case.lmax, 1, 0))
        library.shtns_set_many(self.handle, batch, ctypes.c_long(q.strides[1] // q.itemsize))
        flags |= _shtns.SHT_SCALAR_ONLY if case.kind == "scalar" else 0
        size = library.shtns_set_grid(self.handle, flags, ctypes.c_double(1e-10), *case.grid)
        self.seconds = time.perf_counter() - start

        self.case, self.given = case, q
        self.found = rounds.aligned_zeros((*q.shape, 2)).view(np.complex128)[..., 0]
        self.grids = rounds.aligned_zeros((case.sets, case.fields // batch, case.components, size))
        self.synthesis, self.analysis = (
            partial(self.call, name, self.addresses(*arrays))
            for name, arrays in zip(
                CALLS[case.kind],
                [(q[:, ::batch], self.grids), (self.grids, self.found[:, ::batch])],
                strict=True,
            )
        )

    @staticmethod
    def addresses(*arrays: npt.NDArray[np.generic]) -> npt.NDArray[np.uintp]:
        """A row for each call."""
        calls = np.ndindex(arrays[0].shape[:2])
        return np.array([[c.ctypes.data for a in arrays for c in a[i]] for i in calls], np.uintp)

    def call(self, name: str, rows: npt.NDArray[np.uintp]) -> None:
        native.library().call_each(library[name], self.handle, rows.ctypes, *rows.shape)

    def measure(self, seconds: float) -> rounds.Times:
        """Its analysis overwrites the grid, which the next synthesis restores."""
        times = rounds.time_peer(self.synthesis, self.analysis, self.case.sets, seconds)
        np.testing.assert_allclose(self.found[-1, -1], self.given[-1, -1], atol=1e-6)
        return times


def settings(case: rounds.Case) -> list[rounds.Measure]:
    """Tuned plans of each layout, and one for its batch call."""
    if case.kind not in CALLS:
        return []
    q = case.coefficients()
    choices = [(layout, 1) for layout in LAYOUTS] + [(PADDED, case.fields)] * (case.fields > 1)
    library.shtns_use_threads(case.threads)  # wisdom is for a planner with or without threads
    library.fftw_import_wisdom_from_filename(WISDOM)
    plans = [Plan(case, q, _shtns.sht_gauss | layout, batch) for layout, batch in choices]
    library.fftw_export_wisdom_to_filename(WISDOM)
    return [plan.measure for plan in plans]


def quick_plan_seconds(case: rounds.Case) -> float:
    flags = _shtns.sht_quick_init | _shtns.SHT_THETA_CONTIGUOUS
    return Plan(case, case.coefficients(), flags, 1).seconds
