"""Published data against answers computed elsewhere, on every device of this machine."""

import os
import re
import tarfile
from pathlib import Path

import numpy as np
from harness import SOURCE, ToolTest, main

GEOID = Path(os.environ.get("COOTRT_TEST_GEOID", "/usr/share/proj/egm96_15.gtx"))
DATA = os.environ.get("COOTRT_TEST_DATA")


class Published(ToolTest):
    def choices(self):
        """Each device, chosen by a variable and by a file, with accelerators on and off."""
        for row in self.info()["backends"]:
            for device in (d["id"] for d in row["devices"] if d["usable"]):
                for switch in ["on", "off"]:
                    yield device, {"COOTRT_BACKEND": device, "COOTRT_ACCELERATORS": switch}
                    ini = f"[runtime]\nbackend = {device}\naccelerators = {switch}\n"
                    yield device, {"COOTRT_CONFIG": self.write("choice.ini", ini)}

    def data(self, name):
        if not DATA:
            self.skipTest("COOTRT_TEST_DATA names no folder of published data")
        return Path(DATA).resolve() / name

    def geoid(self):
        if not GEOID.exists():
            self.skipTest(f"{GEOID} is missing; Debian has it in proj-data")
        return GEOID.resolve()

    def test_the_egm96_geoid_has_duccs_coefficients(self):
        for device, variables in self.choices():
            said = self.tool("examples/geoid", self.geoid(), **variables).stdout
            self.assertTrue(said.startswith(device), said)
            numbers = re.findall(r"-?\d+\.\d+", said)
            self.assertEqual(numbers, ["15.642898", "-8.988582", "6.173605", "0.01603"])

    def test_the_shipped_geoid_is_the_examples_output(self):
        self.tool("examples/geoid", self.geoid(), "geoid.txt", COOTRT_BACKEND="cpu")
        shipped = np.loadtxt(SOURCE / "data" / "egm96_geoid.txt")
        np.testing.assert_allclose(np.loadtxt(self.folder / "geoid.txt"), shipped, atol=1.1e-6)

    def test_the_relief_has_duccs_height_in_tibet(self):
        command = ["synth", self.data("topo/srtmp300.msl"), "-o", "relief.npy", "--grid", "cc"]
        for device, variables in self.choices():
            done = self.tool("coot-sht", *command, "--nlat", 721, "--nlon", 1440, **variables)
            self.assertIn("on " + device, done.stdout)
            self.assertAlmostEqual(self.load("relief.npy")[4 * (90 - 33), 4 * 88], 5062.141, 3)

    def test_the_magnetic_model_is_read_as_schmidt(self):
        """At the north pole each of Schmidt's zonal functions is 1, and the others vanish."""
        path = self.data("wmm/WMM2025.COF")
        rows = np.loadtxt(path, skiprows=1, comments="9" * 10)
        self.sht("synth", path, "-o", "wmm.npy", "--grid", "cc")
        np.testing.assert_allclose(self.load("wmm.npy")[0], rows[rows[:, 1] == 0, 2].sum())

    def test_an_icgem_file_is_read_whole(self):
        with tarfile.open(self.data("gravity/egm96.gfc.tar.gz")) as archive:
            text = archive.extractfile("egm96.gfc").read()
        lines = [line for line in text.splitlines() if line.startswith(b"gfc")]
        rows = np.loadtxt(lines, usecols=(1, 2, 3, 4))
        self.sht("synth", self.write("egm96.gfc", text), "-o", "grid.npy")
        self.sht("analyze", "grid.npy", "-o", "back.npy", "--grid", "gauss")
        n, m = rows[:, :2].astype(int).T
        np.testing.assert_allclose(self.load("back.npy")[:, n, m].T, rows[:, 2:], atol=1e-13)


if __name__ == "__main__":
    main()
