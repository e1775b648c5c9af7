"""What the GPU's rivals share: a case, its floor, and timing by events through PyTorch."""

import math
import statistics
from collections.abc import Callable
from typing import NamedTuple

import rounds
import torch
from rounds import Times, Work

DEVICE = "cuda"
REALS = {"f64": torch.float64, "f32": torch.float32}
ERROR_BOUNDS = {"f64": 1e-9, "f32": 1e-3}  # coot-bench's, on a round trip's relative rms error


class Case(NamedTuple):
    """On a Gauss grid."""

    precision: str
    fields: int
    lmax: int
    kind: str = "scalar"
    contiguous: str = "longitude"
    dealiased: bool = False

    def __str__(self) -> str:
        words = [f"{self.fields} {self.precision} {self.kind}", f"lmax {self.lmax}"]
        words += ["latitude-contiguous"] * (self.contiguous == "latitude")
        words += ["dealiased"] * self.dealiased
        return ", ".join(words)

    @property
    def series(self) -> int:
        """A vector is two scalar series."""
        return self.fields * (2 if self.kind == "vector" else 1)

    @property
    def grid(self) -> tuple[int, int]:
        nlon = (3 if self.dealiased else 2) * (self.lmax + 1)
        return nlon // 2, nlon

    @property
    def coefficients(self) -> int:
        return math.comb(self.lmax + 2, 2)

    @property
    def real_bytes(self) -> int:
        return 8 if self.precision == "f64" else 4

    @property
    def sets(self) -> int:
        return rounds.sets_of(self.real_bytes * self.series * math.prod(self.grid))

    def uniform(self, *shape: int) -> torch.Tensor:
        """Complex numbers on the card, as [set, field, *shape]."""
        parts = torch.empty(
            (self.sets, self.fields, *shape, 2), dtype=REALS[self.precision], device=DEVICE
        )
        return torch.view_as_complex(parts.uniform_(-1, 1))


class Timing(NamedTuple):
    times: Times
    error: float  # the round trip's relative rms


Measure = Callable[[float], Timing]  # is given the seconds to spend on each direction


class Skip(Exception):
    """A peer cannot take the case."""


class Ceilings(NamedTuple):
    """In a second: the bytes that a copy reads and writes, and the flops of matrix products."""

    copy: float = math.nan
    f64: float = math.nan
    f32: float = math.nan
    f16: float = math.nan

    def floor(self, case: Case) -> float:
        """Seconds for either direction: max(arithmetic, Legendre stage's bytes) + FFT's bytes.

        Of the pairs of a coefficient and two mirrored rings, the share s = 2/π + 8.4 lmax^(-2/3)
        is not negligible: those with sin θ > m / l and a fringe, fitted to 0.72 at lmax 1023.
        For F series, in f64:

            arithmetic              s · count · nlat/2 · (2 / FMA rate + 4 F / products' rate)
            Legendre stage's bytes  F · (coefficients + s · spectra) / copy's rate
            FFT's bytes             F · (grid + s · spectra) / copy's rate

        In f32 the recurrence takes 3 in place of 2, and a product may be three of f16. The FMA rate
        is that of f32 products, which use no tensor cores, and at most half as much in f64."""
        nlat, nlon = case.grid
        share = min(1, 2 / math.pi + 8.4 * math.pow(case.lmax, -2 / 3))
        if case.precision == "f64":
            recurrence, product = 2 / min(self.f64, self.f32 / 2), 4 / self.f64
        else:
            recurrence, product = 3 / self.f32, 4 / max(self.f32, self.f16 / 3)
        arithmetic = share * case.coefficients * nlat / 2 * (recurrence + case.series * product)
        spectra = share * 2 * nlat * (case.lmax + 1)
        moving_a_real = case.series * case.real_bytes / self.copy
        legendre = max(arithmetic, (2 * case.coefficients + spectra) * moving_a_real)
        return legendre + (nlat * nlon + spectra) * moving_a_real


def start() -> None:
    """Makes the CUDA context, which is slow."""
    torch.zeros(1, device=DEVICE)


def event_clock(work: Work) -> float:
    """On the default stream."""
    before, after = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    before.record()
    work()
    after.record()
    after.synchronize()
    return float(1e-3 * before.elapsed_time(after))


def time_peer(
    case: Case,
    synthesis: Work,
    analysis: Work,
    seconds: float,
    clock: Callable[[Work], float] = event_clock,
) -> Times:
    """Each queues a transform of every set. The first turn warms up, as in coot-bench."""
    clock(synthesis)
    clock(analysis)
    return rounds.time_peer(synthesis, analysis, case.sets, seconds, clock, fewest_samples=3)


def relative_error(found: torch.Tensor, given: torch.Tensor) -> float:
    difference, size = (torch.view_as_real(q).square().sum() for q in (found - given, given))
    return math.sqrt(float(difference / size))


def measure_ceilings(copied_bytes: int = 2**30, rows: int = 4096) -> Ceilings:
    def seconds(work: Work, calls: int = 4) -> float:
        samples = (event_clock(lambda: [work() for _ in range(calls)]) for _ in range(7))
        return statistics.median(samples) / calls

    def product_rate(dtype: torch.dtype, n: int) -> float:
        a, b = torch.randn((2, n, n), dtype=dtype, device=DEVICE)
        return 2 * n**3 / seconds(lambda: a @ b)

    source, target = torch.rand((2, copied_bytes // 4), device=DEVICE)
    return Ceilings(
        2 * copied_bytes / seconds(lambda: target.copy_(source)),
        product_rate(torch.float64, rows),
        product_rate(torch.float32, rows),
        product_rate(torch.float16, 2 * rows),
    )
