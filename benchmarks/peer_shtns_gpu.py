"""SHTns's CUDA build, through its C interface, since its Python one waits for every call."""

import ctypes
import os
from functools import partial

import _shtns_cuda as constants
import card
import torch
from card import Case, Timing
from rounds import Work

# It pads a layout on the CPU and on AMD's cards only.
LAYOUTS = {"latitude": constants.SHT_THETA_CONTIGUOUS, "longitude": constants.SHT_PHI_CONTIGUOUS}
RECURRENCES = {"f64": "2", "f32": "1"}  # the values of SHTNS_GPU_REC_PREC

library = ctypes.CDLL(constants.__file__)
library.shtns_create.restype = ctypes.c_void_p
library.shtns_get_build_info.restype = ctypes.c_char_p


class Plan:
    """It takes all fields in one call, on the default stream. Its analysis is allowed to
    overwrite the grid, which the next synthesis restores."""

    def __init__(self, case: Case, layout: int, recurrence: str) -> None:
        os.environ["SHTNS_GPU_REC_PREC"] = recurrence
        flags = layout | constants.SHT_SCALAR_ONLY | constants.SHT_DESTROY_SPAT
        flags |= constants.SHT_FP32 if case.precision == "f32" else 0
        flags |= constants.sht_quick_init  # it would tune only the CPU's kernels
        self.case = case
        self.handle = ctypes.c_void_p(library.shtns_create(case.lmax, case.lmax, 1, 0))
        library.shtns_set_many(self.handle, case.fields, ctypes.c_long(case.coefficients))
        self.size = library.shtns_set_grid(self.handle, flags, ctypes.c_double(1e-10), *case.grid)
        # SHT_ALLOW_GPU does the same, but adds buffers for the host's arrays and hides a failure.
        self.on_card = library.cushtns_init_gpu(self.handle) >= 0

    def calls(self, name: str, inputs: torch.Tensor, outputs: torch.Tensor) -> Work:
        function = library[name + ("_float" if self.case.precision == "f32" else "")]
        pairs = [
            [ctypes.c_void_p(array.data_ptr()) for array in pair]
            for pair in zip(inputs, outputs, strict=True)
        ]
        calls = [partial(function, self.handle, *pair, self.case.lmax) for pair in pairs]
        return lambda: [call() for call in calls]

    def measure(self, seconds: float) -> Timing:
        if not self.on_card:
            raise RuntimeError("cushtns_init_gpu failed")
        case = self.case
        given = case.uniform(case.coefficients)
        given.imag[..., : case.lmax + 1] = 0
        found, grids = torch.zeros_like(given), given.real.new_zeros((case.sets, self.size))
        synthesis = self.calls("cu_SH_to_spat", given, grids)
        analysis = self.calls("cu_spat_to_SH", grids, found)
        times = card.time_peer(case, synthesis, analysis, seconds)
        return Timing(times, card.relative_error(found, given))


def version() -> str:
    build: str = library.shtns_get_build_info().decode()
    return build.partition("]")[0].split()[-1]


def settings(case: Case) -> dict[str, card.Measure]:
    """Each layout, and in f32 the recurrence in either precision."""
    card.start()
    return {
        f"{axis}-contiguous, {precision} recurrence": Plan(case, layout, recurrence).measure
        for axis, layout in LAYOUTS.items()
        for precision, recurrence in RECURRENCES.items()
        if precision in ("f64", case.precision)
    }
