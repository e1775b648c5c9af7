"""One f64 field on the CPU: coot-bench beside SHTns's best setting, in alternating rounds.

Usage: python benchmarks/versus_shtns.py [--lmax 255 1023] [--threads 1] [--build build]

It needs `pip install shtns`, which compiles SHTns for this machine. SHTns is called through its C
interface, because its Python one does not offer the padded layout.
"""

import argparse
import ctypes
import itertools
import json
import statistics
import subprocess
import time
from pathlib import Path

import _shtns
import numpy as np
import numpy.typing as npt

ROUNDS = 5
SECONDS_PER_FIGURE = 0.4
ROTATED_BYTES = 192e6  # as in coot-bench
LAYOUTS = {
    "latitude-contiguous": _shtns.SHT_THETA_CONTIGUOUS,
    "padded": _shtns.SHT_THETA_CONTIGUOUS | _shtns.SHT_ALLOW_PADDING,
    "longitude-contiguous": _shtns.SHT_PHI_CONTIGUOUS,
}

library = ctypes.CDLL(_shtns.__file__)
library.shtns_create.restype = ctypes.c_void_p

Reals = npt.NDArray[np.float64]
Times = tuple[float, float]  # seconds: synthesis, analysis


def aligned_zeros(count: int) -> Reals:
    memory = np.zeros(count + 8)
    return memory[-memory.ctypes.data % 64 // 8 :][:count]


class Shtns:
    """A tuned plan on the grid that coot-bench used, and inputs to rotate over."""

    def __init__(self, lmax: int, nlat: int, nlon: int, layout: int) -> None:
        self.plan = ctypes.c_void_p(library.shtns_create(lmax, lmax, 1, _shtns.sht_orthonormal))
        flags = _shtns.sht_gauss | _shtns.SHT_SCALAR_ONLY | layout
        size = library.shtns_set_grid(self.plan, flags, ctypes.c_double(1e-10), nlat, nlon)
        sets = range(max(1, min(8, int(ROTATED_BYTES / (8 * size)))))
        parts = (lmax + 1) * (lmax + 2)
        self.given = [aligned_zeros(parts) for _ in sets]
        self.found = [aligned_zeros(parts) for _ in sets]
        self.grids = [aligned_zeros(size) for _ in sets]
        for q in self.given:
            q[:] = np.random.default_rng().uniform(-1, 1, parts)
            q[1 : 2 * lmax + 2 : 2] = 0

    def per_call(self, name: str, inputs: list[Reals], outputs: list[Reals]) -> float:
        function = getattr(library, name)
        calls = [(a.ctypes, b.ctypes) for a, b in zip(inputs, outputs, strict=True)]
        start = time.perf_counter()
        for source, target in calls:
            function(self.plan, source, target)
        return (time.perf_counter() - start) / len(calls)

    def measure(self) -> Times:
        """Its analysis overwrites the grid, so the two directions take turns."""
        synthesis: list[float] = []
        analysis: list[float] = []
        end = time.perf_counter() + 2 * SECONDS_PER_FIGURE
        while len(synthesis) < 3 or time.perf_counter() < end:
            synthesis.append(self.per_call("SH_to_spat", self.given, self.grids))
            analysis.append(self.per_call("spat_to_SH", self.grids, self.found))
        np.testing.assert_allclose(self.found[0], self.given[0], atol=1e-8)
        return statistics.median(synthesis), statistics.median(analysis)


def run_ours(build: Path, lmax: int, threads: int) -> tuple[Times, int, int]:
    options = f"--json --backend cpu --lmax {lmax} --threads {threads} --milliseconds"
    command = [str(build / "coot-bench"), *options.split(), str(int(1000 * SECONDS_PER_FIGURE))]
    row = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["results"][0]
    return (row["synthesis_seconds"], row["analysis_seconds"]), row["nlat"], row["nlon"]


def compare(build: Path, lmax: int, threads: int) -> None:
    _, nlat, nlon = run_ours(build, lmax, threads)
    plans = {name: Shtns(lmax, nlat, nlon, layout) for name, layout in LAYOUTS.items()}
    ours: list[Times] = []
    theirs: dict[str, list[Times]] = {name: [] for name in plans}
    for _, name in itertools.product(range(ROUNDS), ["ours", *plans]):
        if name == "ours":
            ours.append(run_ours(build, lmax, threads)[0])
        else:
            theirs[name].append(plans[name].measure())

    for i, direction in enumerate(["synthesis", "analysis"]):
        mine = statistics.median(times[i] for times in ours)
        best, layout = min((statistics.median(t[i] for t in theirs[n]), n) for n in theirs)
        print(
            f"lmax {lmax:5} {direction:9}  cootrt {1e3 * mine:8.3f} ms  SHTns {1e3 * best:8.3f} ms"
            f"  time ratio {mine / best:.2f}  ({layout})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lmax", type=int, nargs="+", default=[255, 1023])
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--build", type=Path, default=Path("build"))
    arguments = parser.parse_args()
    library.shtns_verbose(0)
    library.shtns_use_threads(arguments.threads)
    for lmax in arguments.lmax:
        compare(arguments.build.resolve(), lmax, arguments.threads)


if __name__ == "__main__":
    main()
