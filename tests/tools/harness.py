"""Runs the tools as a user does, each test in a folder of its own."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("COOTRT_TEST_BUILD", SOURCE / "build")).resolve()
DOUBLES = BUILD / "tests" / "doubles"
DRIVERS = SOURCE / "tests" / "icd"  # it has no OpenCL driver, and each folder in it has one


class ToolTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.folder)
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("COOTRT_")}
        self.env["XDG_CONFIG_HOME"] = str(self.folder / "config")
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.env["OCL_ICD_VENDORS"] = f"{DRIVERS}/"

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def tool(self, name, *arguments, status=0, start=None, **variables):
        """Keyword arguments are environment variables."""
        done = subprocess.run(
            [str(BUILD / name), *map(str, arguments)],
            cwd=self.folder,
            env=self.env | {k: str(v) for k, v in variables.items()},
            preexec_fn=start,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def info(self, *arguments, **options):
        return json.loads(self.tool("coot-info", "--json", *arguments, **options).stdout)

    def need_nvrtc(self):
        """Gives the versions that the CUDA plugin finds."""
        plugins = [row for row in self.info()["backends"] if row["name"] == "cuda"]
        libraries = plugins[0]["libraries"] if plugins else []
        found = [row["version"] for row in libraries if row["name"] == "NVRTC" and row["found"]]
        if not found:
            self.skipTest("the CUDA plugin or NVRTC is not installed")
        return found

    def use_fake_cuda(self):
        """Its folder stays off the loader's path, where NVRTC would find it and want more of it."""
        driver = self.write("lib/libcuda.so.1", (DOUBLES / "fake_cuda.bin").read_bytes())
        self.env |= {"COOTRT_CUDA_LIBRARY_PATH": str(driver.parent), "FAKE_CUDA_DRIVER": "13090"}

    def need_opencl(self, driver):
        """Selects that driver's device from here on."""
        self.env |= {"OCL_ICD_VENDORS": f"{DRIVERS / driver}/", "COOTRT_BACKEND": "opencl"}
        rows = self.info("--backend", "cpu")["backends"]
        devices = [device for row in rows if row["name"] == "opencl" for device in row["devices"]]
        if not devices:
            self.skipTest(f"the OpenCL plugin or {driver} is not installed")
        if not devices[0]["usable"]:
            self.skipTest(devices[0]["reason"])

    def sht(self, *arguments, **options):
        return self.tool("coot-sht", *arguments, "--backend", "cpu", **options)

    def load(self, name):
        return np.load(self.folder / name)


def backend(report, name):
    return next(row for row in report["backends"] if row["name"] == name)


def main():
    """Exits as Meson expects: with 77 if every test was skipped."""
    result = unittest.main(exit=False).result
    if not result.wasSuccessful():
        raise SystemExit(1)
    raise SystemExit(77 if len(result.skipped) >= result.testsRun else 0)
