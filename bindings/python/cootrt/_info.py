"""coot-info, with the options and the JSON of the C tool, which a wheel cannot hold since it needs
cJSON. Only children load a plugin, so a driver that hangs or crashes is reported."""

import argparse
import json
import os
import platform
import select
import signal
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any, TypeAlias

import numpy as np

from . import _core
from ._context import Context
from ._errors import Error
from ._report import probe, reason_of, settings
from ._sht import SHT

Record: TypeAlias = dict[str, Any]

TEST_PATIENCE = 4  # times the time limit, since a test may have to compile


def ask_in_child(inquire: Callable[[Any], Record], question: Any, seconds: int) -> Record:
    """The child's answer, or the reason that it gave none."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it is ignored, no exit status arrives
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.dup2(2, 1)  # a driver's chatter must not spoil the report
            try:
                answer = inquire(question)
            except Error as error:
                answer = {"reason": reason_of(error)}
            with open(writer, "w") as pipe:
                print(json.dumps(answer), file=pipe)
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader) as pipe:
        if not select.select([pipe], [], [], seconds)[0]:
            os.kill(child, signal.SIGKILL)  # inside a driver it may not even die, so do not wait
            return {"reason": f"it hung: no answer within {seconds} s"}
        line = pipe.readline()
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if line:
        return dict(json.loads(line))
    if code < 0:
        return {"reason": f"it crashed: {signal.strsignal(-code)} (signal {-code})"}
    return {"reason": f"it ended the process, with status {code}"}


def with_verdict(record: Record) -> Record:
    problem = record.pop("problem")
    return record | {"usable": not problem} | ({"reason": problem} if problem else {})


def describe_backend(index: int) -> Record:
    backend = with_verdict(asdict(probe(index)))
    backend["devices"] = [with_verdict(device) for device in backend["devices"]]
    backend["libraries"] = [
        {key: text or "" for key, text in library.items()} | {"found": bool(library["version"])}
        for library in backend["libraries"]
    ]
    return backend


def describe_cache() -> Record:
    keys = "folder", "problem", "entries", "bytes", "max_bytes"
    try:
        facts = _core.cache_describe()
    except Error as error:
        facts = "", reason_of(error), 0, 0, 0
    return with_verdict(dict(zip(keys, facts, strict=True)))


def test_device(device: Record) -> Record:
    """Transforms 1 + 3 P₂₁ cos φ + 4 P₃₃ sin 3φ, with Schmidt's functions, in both directions."""
    context = Context(device["id"])
    plan = SHT(15, "fejer", 32, 32, "schmidt", condon_shortley=False, real_norm=True)
    q = np.zeros(plan.count, complex)
    q[plan.index([0, 2, 3], [0, 1, 3])] = 1, 3, -4j
    theta, phi = plan.colatitudes[:, None], plan.longitudes
    f = 1 + 1.5 * 3**0.5 * np.sin(2 * theta) * np.cos(phi)
    f += 10**0.5 * np.sin(theta) ** 3 * np.sin(3 * phi)
    errors = {}
    for name, real, pair, bound in [("f64", "f8", "c16", 1e-12), ("f32", "f4", "c8", 2e-5)]:
        if name == "f32" or device["f64"]:
            wrong = np.append(
                plan.synthesis(q.astype(pair), context=context) - f,
                plan.analysis(f.astype(real), context=context) - q,
            )
            if not (error := float(abs(wrong).max())) < bound:
                return {"reason": "the transform's answer is wrong"}
            errors[name] = error
    return {"passed": True, "errors": errors}


def select_device(selector: str | None) -> Record:
    """Opening is the real test: a card that looks usable may be busy or full."""
    expected, reason = _core.resolve(selector)
    opened = Context(selector).id
    if opened != expected:
        reason = f"the next usable device after {expected}, which does not open"
    return {"selected": opened, "reason": reason}


def gather_backends(seconds: int, test: bool) -> Iterator[Record]:
    try:
        count = _core.backend_count()
    except Error:  # it will be the reason that nothing is selected
        return
    for index in range(count):
        name, path = _core.backend_describe(index)
        backend = {"name": name, "path": path, "usable": False, "libraries": [], "devices": []}
        backend |= ask_in_child(describe_backend, index, seconds)
        for device in backend["devices"]:
            if test and device["usable"]:
                outcome = ask_in_child(test_device, device, TEST_PATIENCE * seconds)
                device["test"] = {"passed": False} | outcome
        yield backend


def gather(options: argparse.Namespace) -> Record:
    return {
        "version": _core.version,
        "system": f"{platform.system()} {platform.release()} {platform.machine()}",
        "settings": [asdict(setting) for setting in settings().values()],
        "cache": describe_cache(),
        "backends": list(gather_backends(options.timeout, options.test)),
        "selected": None,
    } | ask_in_child(select_device, options.backend, options.timeout)


def device_lines(device: Record) -> Iterator[str]:
    free, total = (
        "unknown" if size is None else f"{size / 2**30:.1f} GiB"
        for size in (device["free_memory"], device["total_memory"])
    )
    precision = "f64" if device["f64"] else "no f64"
    yield f"{device['architecture']}, {precision}, {free} free of {total}"
    yield from (f"{name}: {value}" for name, value in device["details"].items())
    if not device["usable"]:
        yield f"unusable: {device['reason']}"
    if (test := device.get("test")) and test["passed"]:
        yield "test passed" + "".join(f", {p} error {e:.1e}" for p, e in test["errors"].items())
    elif test:
        yield f"test FAILED: {test['reason']}"


def backend_lines(backend: Record) -> Iterator[str]:
    if not backend["usable"]:
        yield f"unusable: {backend['reason']}"
    for library in backend["libraries"]:
        found = "{version}  {path}".format(**library) if library["found"] else "not found"
        yield f"{library['name']}: {found}"
    for device in backend["devices"]:
        yield f"{device['id']}  {device['name']}"
        yield from ("  " + line for line in device_lines(device))


def report_lines(report: Record) -> Iterator[str]:
    yield f"cootrt {report['version']} on {report['system']}\n\nSettings"
    yield from ("  {name:19} = {value:12} ({origin})".format(**s) for s in report["settings"])
    cache = report["cache"]
    yield f"\nKernel cache\n  {cache['folder']}"
    if cache["usable"]:
        used, most = cache["bytes"] / 2**20, cache["max_bytes"] / 2**20
        yield f"  {cache['entries']} entries, {used:.1f} of {most:.0f} MiB"
    else:
        yield f"  not in use: {cache['reason']}"
    yield "\nPlugins" + ("" if report["backends"] else "\n  none listed: see the reason below")
    for backend in report["backends"]:
        yield f"  {backend['name']}  {backend['path']}"
        yield from ("    " + line for line in backend_lines(backend))
    yield f"\nSelected: {report['selected'] or 'none'}\n  {report['reason']}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "coot-info",
        description="Reports cootrt's settings, cache, plugins and devices, and which device it "
        "selects. It fails if none is selected, or if a test fails.",
    )
    add = parser.add_argument
    add("--json", action="store_true", help="print JSON")
    add("--test", action="store_true", help="run a small transform on every device, and check it")
    add("--clear-cache", action="store_true", help="only delete the kernels in the disk cache")
    add("--timeout", type=int, default=30, metavar="SECONDS", help="for a driver's answer (30)")
    add("--backend", metavar="SELECTOR", help="such as cuda, opencl:1 or gpu,cpu")
    add("--version", action="version", version=f"coot-info {_core.version}")
    options = parser.parse_args()
    if not 1 <= options.timeout <= 3600:
        parser.error(f"--timeout is {options.timeout}, but must be from 1 to 3600")
    return options


def main() -> str | None:
    """Gives what has failed, for sys.exit."""
    options = parse_options()
    if options.clear_cache:
        try:
            folder, _, entries, _, _ = _core.cache_describe()
            _core.cache_clear()
        except Error as error:
            return f"coot-info: {reason_of(error)}"
        print(f"Deleted {entries} entries from {folder}")
        return None
    report = gather(options)
    print(json.dumps(report, indent=2) if options.json else "\n".join(report_lines(report)))
    if not report["selected"]:
        return f"coot-info: no device is selected: {report['reason']}"
    devices = [device for backend in report["backends"] for device in backend["devices"]]
    failed = [d["id"] for d in devices if "test" in d and not d["test"]["passed"]]
    return f"coot-info: the test failed on {', '.join(failed)}" if failed else None
