"""What the comparisons share: coot-bench and its peers are timed alike, in alternating rounds."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import numpy.typing as npt

LEAST_SECONDS = 7  # for a case
SPINS = {"scalar": 0, "vector": 1, "spin2": 2, "spin3": 3, "spin4": 4}

Times = tuple[float, float]  # seconds for all fields of a case: synthesis, analysis
Measure = Callable[[float], Times]  # is given the seconds to spend on each
Work = Callable[[], object]


class Case(NamedTuple):
    """On the Gauss grid of (lmax + 1) × 2 (lmax + 1)."""

    threads: int
    kind: str
    fields: int
    lmax: int

    @property
    def components(self) -> int:
        return 2 if SPINS[self.kind] else 1

    @property
    def grid(self) -> tuple[int, int]:
        return self.lmax + 1, 2 * (self.lmax + 1)

    @property
    def sets(self) -> int:
        return sets_of(8 * self.fields * self.components * self.grid[0] * self.grid[1])

    def coefficients(self) -> npt.NDArray[np.complex128]:
        """[set, field, component, coefficient], uniform at the degrees that the field has."""
        degrees = np.concatenate([np.arange(m, self.lmax + 1) for m in range(self.lmax + 1)])
        shape = (self.sets, self.fields, self.components, len(degrees))
        q = aligned_zeros((*shape, 2)).view(np.complex128)[..., 0]
        q.real, q.imag = np.random.default_rng().uniform(-1, 1, (2, *shape))
        q.imag[..., : self.lmax + 1] = 0
        q[..., degrees < SPINS[self.kind]] = 0
        return q


def sets_of(grid_bytes: int) -> int:
    """How many inputs to rotate over, as in coot-bench."""
    return max(1, min(8, int(192e6 / grid_bytes)))


def aligned_zeros(shape: tuple[int, ...]) -> npt.NDArray[np.float64]:
    """On a cache line. NumPy asks for huge pages where cootrt does."""
    count = int(np.prod(shape))
    memory = np.empty(count + 8)
    memory[:] = 0
    return memory[-memory.ctypes.data % 64 // 8 :][:count].reshape(shape)


def bench_command(build: Path, options: str, seconds: float) -> list[str]:
    common = f"--json --milliseconds {int(1000 * seconds)}"
    return [str(build.resolve() / "coot-bench"), *common.split(), *options.split()]


def run_ours(build: Path, case: Case, precision: str, seconds: float) -> Any:
    """The row of coot-bench's report."""
    options = (
        f"--backend cpu --threads {case.threads} --kind {case.kind} --fields {case.fields}"
        f" --lmax {case.lmax} --nlat {case.grid[0]} --nlon {case.grid[1]} --precision {precision}"
    )
    command = bench_command(build, options, seconds)
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["results"][0]


def time_ours(build: Path, case: Case, precision: str, seconds: float) -> Times:
    row = run_ours(build, case, precision, seconds)
    return row["synthesis_seconds"], row["analysis_seconds"]


def medians(samples: list[Times]) -> Times:
    synthesis, analysis = zip(*samples, strict=True)
    return statistics.median(synthesis), statistics.median(analysis)


def host_clock(work: Work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_peer(
    synthesis: Work,
    analysis: Work,
    sets: int,
    seconds: float,
    clock: Callable[[Work], float] = host_clock,
    fewest_samples: int = 1,
) -> Times:
    """Each transforms every set. They take turns, as in coot-bench."""
    samples: list[Times] = []
    end = time.perf_counter() + 2 * seconds
    while len(samples) < fewest_samples or time.perf_counter() < end:
        samples.append((clock(synthesis) / sets, clock(analysis) / sets))
    return medians(samples)


def alternate(rivals: Mapping[str, list[Measure]], rounds: int, seconds: float) -> dict[str, Times]:
    """Each rival's times: in either direction, those of its best setting in its best round.

    A shared machine has slow spells that outlast a round, so short cases get more rounds."""
    samples: dict[str, list[Times]] = {name: [] for name, settings in rivals.items() if settings}
    end = time.perf_counter() + LEAST_SECONDS
    while rounds > 0 or time.perf_counter() < end:
        rounds -= 1
        for name, times in samples.items():
            times += [measure(seconds) for measure in rivals[name]]
    return {
        name: (min(t[0] for t in times), min(t[1] for t in times))
        for name, times in samples.items()
    }
