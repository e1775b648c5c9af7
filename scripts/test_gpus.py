#!/usr/bin/env python3
"""Runs the conformance suite on every GPU of this machine, through each backend that reaches it,
with accelerators on and off.

An NVIDIA card also runs the HIP plugin, over the tests' stand-in for ROCm, if that was built.
With --sanitizer, each group runs through CUDA under that tool of compute-sanitizer instead.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

from summarise_tests import PASSED, UNRUN

STAND_IN = {
    "hip_runtime.bin": "libamdhip64.so.6",
    "hip_compiler.bin": "libhiprtc.so.6",
    "hip_blas.bin": "librocblas.so.4",
    "hip_sparse.bin": "librocsparse.so.1",
}
AT_ONCE = 6
# Races show at any size, and racecheck is the slower by far.
SANITIZERS = {"memcheck": [], "racecheck": ["--small"]}
SLOW_GROUPS = ("fields", "transforms")
STARTED = re.compile(r"^\[ RUN +\] (\w+)", re.MULTILINE)
CLEAN = re.compile(r"^=+ (ERROR SUMMARY: 0 errors|RACECHECK SUMMARY: 0 hazards)", re.MULTILINE)


@dataclass
class Run:
    device: str
    arguments: list[str]
    remark: str = ""
    variables: dict[str, str] = field(default_factory=dict)
    sanitizer: str | None = None

    def without_accelerators(self) -> "Run":
        variables = self.variables | {"COOTRT_ACCELERATORS": "off"}
        return replace(self, remark=self.remark + " without accelerators", variables=variables)


def usable_gpus(folder: Path) -> list[str]:
    command = [str(folder / "coot-info"), "--json", "--backend", "cpu"]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    for backend in report["backends"]:
        if not backend["usable"]:
            print(f"skipped {backend['name']}: {backend['reason']}")
    devices = [device for backend in report["backends"] for device in backend["devices"]]
    return [device["id"] for device in devices if device["gpu"] and device["usable"]]


def stand_in_runs(folder: Path, scratch: Path, groups: list[str]) -> list[Run]:
    doubles = folder / "tests" / "doubles"
    if not all((doubles / name).exists() for name in STAND_IN):
        print("skipped hip over the stand-in: it is built only where HIP's headers are installed")
        return []
    for name, soname in STAND_IN.items():
        shutil.copy(doubles / name, scratch / soname)
    return [Run("hip:0", groups, " over the stand-in", {"COOTRT_HIP_LIBRARY_PATH": str(scratch)})]


def patterns_of(program: str, group: str) -> list[str]:
    """The tests of a slow group get a process each."""
    if group not in SLOW_GROUPS:
        return ["*"]
    trial = [program, "--backend", "cpu", "--small", group]
    return STARTED.findall(subprocess.run(trial, capture_output=True, text=True, check=True).stdout)


def sanitized_runs(folder: Path, gpu: str, sanitizer: str, groups: list[str]) -> list[Run]:
    """A pool that keeps nothing gives each array an allocation of its exact size."""
    program = str(folder / "coot-conformance")
    return [
        Run(
            gpu,
            [*SANITIZERS[sanitizer], group],
            f" {group}/{only} under {sanitizer}",
            {"COOTRT_TEST_ONLY": only} | ({} if group == "pool" else {"COOTRT_POOL_PERCENT": "0"}),
            sanitizer,
        )
        for group in groups or subprocess.check_output([program, "--list"], text=True).split()
        for only in patterns_of(program, group)
    ]


def conforms(folder: Path, run: Run, gpus: list[str]) -> bool:
    peer = next((gpu for gpu in gpus if gpu != run.device), "cpu")
    command = [str(folder / "coot-conformance"), "--backend", run.device, "--peer", peer]
    if run.sanitizer:
        # The suite makes the driver refuse calls on purpose.
        options = ["--tool", run.sanitizer, "--report-api-errors", "no", "--padding", "256"]
        command = ["compute-sanitizer", *options, *command]
    done = subprocess.run(
        [*command, *run.arguments],
        env=os.environ | run.variables,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    passed = len(PASSED.findall(done.stdout))
    skipped = [f"  skipped {name}: {reason}\n" for name, reason in UNRUN.findall(done.stdout)]
    sound = done.returncode == 0 and (not run.sanitizer or bool(CLEAN.search(done.stdout)))
    verdict = f"{passed} passed" if sound else f"FAILED, with status {done.returncode}"
    details = "".join(skipped) if sound else done.stdout
    print(
        f"{run.device}{run.remark}, with {peer} as its peer: {verdict}\n{details}",
        end="",
        flush=True,
    )
    return sound


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=Path("build"), help="of the tools (build)")
    parser.add_argument("--sanitizer", choices=SANITIZERS)
    parser.add_argument("--jobs", type=int, default=AT_ONCE, help="runs at once (%(default)s)")
    parser.add_argument("groups", nargs="*", help="as for coot-conformance")
    arguments = parser.parse_args()
    folder = arguments.folder.resolve()
    gpus = usable_gpus(folder)
    if not gpus:
        sys.exit("There is no usable GPU.")
    nvidia = [gpu for gpu in gpus if gpu.startswith("cuda:")]
    groups, sanitizer = arguments.groups, arguments.sanitizer
    if sanitizer and not (nvidia and shutil.which("compute-sanitizer")):
        sys.exit("--sanitizer needs an NVIDIA card, and compute-sanitizer in PATH.")
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(arguments.jobs) as pool:
        if sanitizer:
            runs = sanitized_runs(folder, nvidia[0], sanitizer, groups)
        else:
            runs = [Run(gpu, groups) for gpu in gpus]
            runs += stand_in_runs(folder, Path(scratch), groups) if nvidia else []
        runs += [run.without_accelerators() for run in runs]
        results = list(pool.map(lambda run: conforms(folder, run, gpus), runs))
    sys.exit(not all(results))


if __name__ == "__main__":
    main()
