"""A GPU's transforms beside those of SHTns and torch-harmonics, as Markdown tables and a plot.

SHTns needs FFTW's headers and the CUDA toolkit. Before 3.8, PyPI's source lacks its CUDA kernels.
    pip install 'shtns>=3.8' torch torch-harmonics matplotlib
Each figure goes to standard error as it is measured, with the peer's setting and the error.
"""

import argparse
import importlib
import json
import math
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import card
import numpy as np
import rounds
from card import Case, Ceilings, Timing
from rounds import Times
from worker import PATIENCE_SECONDS, Failure, Worker, ending

OURS = "cootrt"
PEERS = {"SHTns": "peer_shtns_gpu", "torch-harmonics": "peer_torch"}
ROWS = ["f64:1:255,1023,2047", "f64:32:1023,2047", "f32:1:767,2047", "f32:32:767,2047"]

ODD_DEGREES = [359, 719, 1279, 4095]
ODD_BATCHES = [2, 5, 8, 37, 137]
USUAL_DEGREES = {"f64": 1023, "f32": 767}
CLIFF = 1.3  # times the prediction

ROUND_TRIPS = 180  # in f32 at lmax 767: what one user timed with SHTns on a T4
PATHS = {"default": {}, "`cuda.tensor_cores = off`": {"COOTRT_CUDA_TENSOR_CORES": "off"}}

Sweep = list[Case]  # every pair of some batches and some degrees, which coot-bench takes at once
Outcome = Times | str  # or why there are none
Column = dict[Case, Outcome]
Value = TypeVar("Value")


def sweep(precision: str, batches: Iterable[int], degrees: list[int], **variant: Any) -> Sweep:
    return [Case(precision, fields, lmax, **variant) for fields in batches for lmax in degrees]


def parse_rows(text: str) -> Sweep:
    precision, fields, degrees = text.split(":")
    if precision not in card.REALS:
        raise ValueError(precision)
    return sweep(precision, [int(fields)], unique(int(lmax) for lmax in degrees.split(",")))


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    rows = [parse_rows(text) for text in ROWS]
    parser.add_argument(
        "--rows", type=parse_rows, nargs="+", default=rows, metavar="PRECISION:FIELDS:LMAX,…"
    )
    parser.add_argument("--peers", choices=PEERS, nargs="*", default=list(PEERS))
    parser.add_argument("--cliffs", action="store_true", help="other cases, over their prediction")
    parser.add_argument("--seconds", type=float, default=0.05, help="for a figure")
    parser.add_argument("--plot", type=Path, help="the table, as an image")
    parser.add_argument("--backend", default="cuda")
    parser.add_argument("--build", type=Path, default=Path("build"))
    return parser.parse_args()


def unique(values: Iterable[Value]) -> list[Value]:
    return list(dict.fromkeys(values))


def times_of(outcome: Outcome) -> Times:
    return (math.nan, math.nan) if isinstance(outcome, str) else outcome


def microseconds(seconds: float) -> str:
    return f"{1e6 * seconds:.{1 if seconds < 1e-4 else 0}f}"


def time_cell(outcome: Outcome) -> str:
    return outcome if isinstance(outcome, str) else " / ".join(map(microseconds, outcome))


def ratios(above: Outcome, below: Outcome) -> list[float]:
    return [a / b for a, b in zip(times_of(above), times_of(below), strict=True)]


def ratio_cell(values: list[float]) -> str:
    return "" if math.isnan(sum(values)) else " / ".join(f"{value:.2f}" for value in values)


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heading(*cells: str) -> None:
    print(f"\n| {' | '.join(cells)} |\n{'|---' * len(cells)}|")


def checked(rival: str, case: Case, timing: Timing | str) -> Outcome:
    """Logs it, and keeps the times only if the round trip was right."""
    if isinstance(timing, str):
        print(f"{case}: {rival}: {timing}", file=sys.stderr)
        return timing
    error = f"error {timing.error:.1e}"
    print(f"{case}: {rival}: {time_cell(timing.times)} µs, {error}", file=sys.stderr)
    return timing.times if timing.error < card.ERROR_BOUNDS[case.precision] else f"wrong: {error}"


class Bench:
    """Runs coot-bench."""

    def __init__(self, given: argparse.Namespace) -> None:
        self.given, self.device, self.failed = given, given.backend, False

    def report(self, cases: Sweep, seconds: float, variables: Mapping[str, str]) -> Any:
        """Or the reason that there is none."""
        first = cases[0]
        options = (
            f"--backend {self.given.backend} --precision {first.precision} --kind {first.kind}"
            f" --fields {','.join(unique(str(case.fields) for case in cases))}"
            f" --lmax {','.join(unique(str(case.lmax) for case in cases))}"
            f" --contiguous {first.contiguous}"
        )
        if first.dealiased:
            options += f" --nlat {first.grid[0]} --nlon {first.grid[1]}"
        try:
            run = subprocess.run(
                rounds.bench_command(self.given.build, options, seconds),
                env={**os.environ, **variables},
                capture_output=True,
                text=True,
                timeout=PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"failed: no answer in {PATIENCE_SECONDS} s"
        try:
            return json.loads(run.stdout)
        except ValueError:
            return f"failed: {ending(run.returncode, run.stderr)}"

    def fill_cache(self, sweeps: list[Sweep]) -> None:
        """Has the kernels compiled on all cores, and not one by one while the card waits."""
        parts = [
            [case for case in cases if case.lmax == lmax]
            for cases in sweeps
            for lmax in unique(case.lmax for case in cases)
        ]
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
            list(threads.map(partial(self.report, seconds=0.001, variables={}), parts))

    def measure(self, cases: Sweep, variables: Mapping[str, str] = {}) -> Column:
        report = self.report(cases, self.given.seconds, variables)
        if isinstance(report, str):
            self.failed = True
            if len(cases) == 1:
                return {cases[0]: checked(OURS, cases[0], report)}
            return {case: self.measure([case], variables)[case] for case in cases}
        self.device = f"{report['name']} ({report['device']})"
        column: Column = {}
        for case, row in zip(cases, report["results"], strict=True):
            times = row["synthesis_seconds"], row["analysis_seconds"]
            error = row["relative_rms_error"]  # a NaN is null
            timing = Timing(times, math.nan if error is None else error)
            timed = row["nlat"], row["nlon"]
            other_grid = f"failed: its grid is {timed[0]} × {timed[1]}"
            column[case] = checked(OURS, case, timing if timed == case.grid else other_grid)
            self.failed |= isinstance(column[case], str)
        return column

    def measure_all(self, sweeps: list[Sweep]) -> Column:
        return {case: outcome for cases in sweeps for case, outcome in self.measure(cases).items()}


def peer_steps(peer: str, case: Case, seconds: float) -> Iterator[Any]:
    """The names of its settings once they are prepared, and then the timing of each."""
    module = importlib.import_module(PEERS[peer])
    try:
        settings = module.settings(case)
    except card.Skip as reason:
        yield f"skipped: {reason}"
        return
    yield [f"{peer} {module.version()}, {name}" for name in settings]
    for measure in settings.values():
        try:
            yield measure(seconds)
        except RuntimeError as error:
            yield f"failed: {error}".splitlines()[0]


def attempt(step: Callable[[], Value]) -> Value | str:
    try:
        return step()
    except Failure as failure:
        return f"failed: {failure}"


def best(outcomes: list[Outcome]) -> Outcome:
    """Either direction may have another setting."""
    right = [times for times in outcomes if not isinstance(times, str)]
    return (min(t[0] for t in right), min(t[1] for t in right)) if right else outcomes[0]


class Peer:
    """Its cases start to prepare at once, each in a process of its own."""

    def __init__(self, name: str, cases: list[Case], seconds: float) -> None:
        self.name = name
        self.workers = {case: Worker(partial(peer_steps, name, case, seconds)) for case in cases}
        self.settings: dict[Case, list[str] | str] = {}

    def wait(self) -> None:
        self.settings = {case: attempt(worker.receive) for case, worker in self.workers.items()}

    def measure(self, case: Case) -> Outcome:
        worker, settings = self.workers[case], self.settings[case]
        if isinstance(settings, str):
            outcomes = [checked(self.name, case, settings)]
        else:
            outcomes = [checked(name, case, attempt(worker.advance)) for name in settings]
        worker.close()
        return best(outcomes)


def find_ceilings(device: str) -> Ceilings:
    worker = Worker(lambda: iter([card.measure_ceilings()]))
    ceilings: Ceilings | str = attempt(worker.receive)
    worker.close()
    if isinstance(ceilings, str):
        print(f"{device}. There is no floor, since measuring the ceilings {ceilings}", flush=True)
        return Ceilings()
    copy, f64, f32, f16 = (rate / 1e12 for rate in ceilings)
    print(
        f"{device}. A copy moves {copy:.2f} TB/s, and matrix products reach"
        f" {f64:.1f} TFLOP/s in f64, {f32:.1f} in f32 and {f16:.0f} in f16.",
        flush=True,
    )
    return ceilings


def print_table(ours: Column, peers: dict[str, Column], ceilings: Ceilings) -> None:
    speeds = (f"Speed over {peer}" for peer in peers)
    print_heading("µs, synthesis / analysis", OURS, "Floor", *peers, *speeds)
    for case, outcome in ours.items():
        print_row(
            case,
            time_cell(outcome),
            microseconds(ceilings.floor(case)),
            *(time_cell(column[case]) for column in peers.values()),
            *(ratio_cell(ratios(column[case], outcome)) for column in peers.values()),
        )


def plot(path: Path, title: str, columns: dict[str, Column], ceilings: Ceilings) -> None:
    import matplotlib.pyplot as pyplot

    pyplot.rcParams["svg.fonttype"] = "none"
    cases = list(columns[OURS])
    labels = [str(case) for case in cases]
    floors = [1e6 * ceilings.floor(case) for case in cases]
    figure, panels = pyplot.subplots(
        1, 2, sharex=True, sharey=True, figsize=(9, 3.8), layout="constrained"
    )
    for direction, panel in enumerate(panels):
        for marker, (rival, column) in zip("os^", columns.items(), strict=False):
            times = [1e6 * times_of(column[case])[direction] for case in cases]
            panel.plot(times, labels, marker, label=rival)
        panel.plot(floors, labels, "k|", markersize=12, label="floor")
        panel.set(title=["Synthesis", "Analysis"][direction], xscale="log")
        panel.set(xlabel=f"µs on {title}")
        panel.xaxis.set_major_formatter("{x:g}")
        panel.minorticks_off()
        panel.grid(color="0.9")
    panels[0].invert_yaxis()
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=4)
    figure.savefig(path)


def print_round_trips(bench: Bench, cases: Sweep) -> None:
    """The times are the medians of a call, multiplied by the number of calls."""
    title = f"{ROUND_TRIPS} f32 round trips at lmax {cases[0].lmax}, ms"
    print_heading(title, *(f"{case.fields} in a call" for case in cases))
    for path, variables in PATHS.items():
        cells = [
            times if isinstance(times, str) else f"{1e3 * sum(times) * ROUND_TRIPS / c.fields:.2f}"
            for c, times in bench.measure(cases, variables).items()
        ]
        print_row(path, *cells)


def compare(given: argparse.Namespace, bench: Bench) -> None:
    """All rivals compile together. Then each has the card to itself."""
    table = unique(case for cases in given.rows for case in cases)
    peers = [Peer(name, table, given.seconds) for name in given.peers]
    round_trips = sweep("f32", [1, ROUND_TRIPS], [USUAL_DEGREES["f32"]])
    bench.fill_cache([*given.rows, round_trips])
    for peer in peers:
        peer.wait()
    ours = bench.measure_all(given.rows)
    ceilings = find_ceilings(bench.device)
    theirs = {peer.name: {case: peer.measure(case) for case in table} for peer in peers}
    print_table(ours, theirs, ceilings)
    print_round_trips(bench, round_trips)
    if given.plot:
        plot(given.plot, bench.device, {OURS: ours} | theirs, ceilings)


def along(points: list[tuple[float, float]], floor: float) -> float:
    """The time at a floor, on the line through the two nearest points (floor, time), which ascend.

    Its intercept is a call's fixed cost. That cannot be negative, so below the first point the time
    falls at most in proportion."""
    in_proportion = points[0][1] * floor / points[0][0]
    if len(points) == 1:
        return in_proportion
    segment = sum(floor > inner for inner, _ in points[1:-1])
    (x0, y0), (x1, y1) = points[segment : segment + 2]
    on_line = y0 + (y1 - y0) * (floor - x0) / (x1 - x0)
    return max(on_line, in_proportion) if floor < x0 else on_line


def predict(case: Case, rows: Column, ceilings: Ceilings) -> Outcome:
    """The rows of one precision and batch give the time as a function of the floor.

    A batch between two of theirs gets a geometric mean, weighted by the logarithm of its size."""
    known = {
        row: times
        for row, times in rows.items()
        if row.precision == case.precision and not isinstance(times, str)
    }
    batches = sorted({row.fields for row in known})
    if not batches:
        return "no row of its precision"

    def in_batch(fields: int, direction: int) -> float:
        points = [(ceilings.floor(r), t[direction]) for r, t in known.items() if r.fields == fields]
        return along(sorted(points), ceilings.floor(case))

    def between(direction: int) -> float:
        logarithms = np.log([in_batch(fields, direction) for fields in batches])
        return math.exp(np.interp(math.log(case.series), np.log(batches), logarithms))

    return between(0), between(1)


def odd_sweeps(precision: str, batches: list[int]) -> list[Sweep]:
    usual = [USUAL_DEGREES[precision]]
    return [
        sweep(precision, batches, ODD_DEGREES),
        sweep(precision, ODD_BATCHES, usual),
        sweep(precision, batches, usual, dealiased=True),
        sweep(precision, batches, usual, contiguous="latitude"),
        sweep(precision, batches, usual, kind="vector"),
    ]


def find_cliffs(given: argparse.Namespace, bench: Bench) -> None:
    table = [case for cases in given.rows for case in cases]
    batches = sorted({case.fields for case in table})
    precisions = unique(case.precision for case in table)
    sweeps = [cases for precision in precisions for cases in odd_sweeps(precision, batches)]
    bench.fill_cache(given.rows + sweeps)
    rows = bench.measure_all(given.rows)
    ceilings = find_ceilings(bench.device)
    print_table(rows, {}, ceilings)
    print_heading("µs, synthesis / analysis", OURS, "Floor", "Predicted", "Over the prediction")
    for cases in sweeps:
        for case, outcome in bench.measure(cases).items():
            predicted = predict(case, rows, ceilings)
            excess = ratios(outcome, predicted)
            cell = f"**{ratio_cell(excess)}**" if max(excess) > CLIFF else ratio_cell(excess)
            floor = microseconds(ceilings.floor(case))
            print_row(case, time_cell(outcome), floor, time_cell(predicted), cell)


def main() -> None:
    given = read_arguments()
    bench = Bench(given)
    (find_cliffs if given.cliffs else compare)(given, bench)
    if bench.failed:
        sys.exit("coot-bench failed on some cases")


if __name__ == "__main__":
    main()
