"""Turkish has a decimal comma, and its capital I is not that of i. Neither changes anything."""

import shutil
import subprocess
import tempfile

from guest import GuestTest
from harness import main


class Locale(GuestTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.mkdtemp()
        cls.addClassCleanup(shutil.rmtree, folder)
        command = f"localedef -i tr_TR -f ISO-8859-9 {folder}/tr_TR"
        made = subprocess.run(command, shell=True, capture_output=True, check=False).returncode == 0
        cls.turkish = {"LOCPATH": folder, "LC_ALL": "tr_TR"} if made else None

    def setUp(self):
        super().setUp()
        if not self.turkish:
            self.skipTest("localedef or the sources of the locales are not installed")
        self.env["LC_ALL"] = "C"

    def test_the_library_reads_generates_and_says_the_same(self):
        self.env["COOTRT_CONFIG"] = str(self.write("a.ini", "[RUNTIME]\nCPU.ISA = BASELINE\n"))
        turkish, plain = self.guest(**self.turkish), self.guest()
        for name in ["a half", "a half at the end"]:
            self.assertEqual((turkish.pop(name), plain.pop(name)), ("0,5", "0.5"))
        # A kernel's whole source is in its key.
        self.assertEqual((turkish.pop("hits"), plain.pop("hits")), ("0", "1"))
        self.assertEqual(turkish, plain)
        self.assertEqual(turkish["setting cpu.isa"], "baseline")
        self.assertIn("low is 1.5 and high is 0.5", turkish["message"])

    def test_the_tools_read_and_write_the_same(self):
        self.write("model", "NORM SCHMIDT\n0 0 1.5 0\n1 1 0,25 2.5\n")
        self.write("points", "LATITUDE;LONGITUDE;RADIUS\n45.5;10,25;1.5\n")
        command = ["eval", "model", "points", "--reference-radius", "0.5", "--sources", "INTERNAL"]
        table = self.sht(*command, **self.turkish).stdout
        self.assertEqual(table, self.sht(*command).stdout)
        self.assertIn("\n45.5 10.25 1.5 0.", table)
        bench = ["coot-bench", "--backend", "cpu", "--lmax", 7, "--milliseconds", 1]
        for form in [[], ["--json"]]:
            said = self.tool(*bench, *form, **self.turkish).stdout
            self.assertRegex(said, r"\d\.\d")
            self.assertNotRegex(said, r"\d,\d")


if __name__ == "__main__":
    main()
