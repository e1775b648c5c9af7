"""An install, moved elsewhere, as a packager and a programmer use it."""

import os
import re
import subprocess

from harness import BUILD, SOURCE, ToolTest, main


def output_of(*command, **variables):
    env = os.environ | variables
    return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout


class Install(ToolTest):
    def setUp(self):
        super().setUp()
        output_of("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.folder / "a")
        self.root = (self.folder / "a").rename(self.folder / "moved")
        self.env = {"OCL_ICD_VENDORS": self.env["OCL_ICD_VENDORS"]}

    def installed(self, name):
        return next(self.root.rglob(name))

    def test_it_runs_with_an_empty_environment_and_without_the_cuda_plugin(self):
        for plugin in list(self.root.rglob("cuda.so")):
            plugin.unlink()
        said = self.tool(self.installed("coot-info"), "--test", "--backend", "cpu").stdout
        self.assertIn(str(self.installed("cpu.so")), said)
        self.assertIn("test passed", said)
        self.tool(
            self.installed("coot-sht"), "synth", SOURCE / "data/egm96_geoid.txt", "-o", "a.png"
        )

    def test_a_program_builds_with_pkg_config(self):
        package = self.installed("cootrt.pc")
        prefix = self.installed("bin").parent
        flags = output_of(
            "pkg-config", f"--define-variable=prefix={prefix}", "--cflags", "--libs", package
        )
        program = self.folder / "program"
        source = SOURCE / "examples" / "round_trip.c"
        output_of("cc", "-std=c11", "-Werror", source, "-o", program, *flags.split())
        said = self.tool(program, COOTRT_BACKEND="cpu", LD_LIBRARY_PATH=package.parents[1]).stdout
        self.assertEqual(said, "q_20 = 1.000000000000 on cpu:0\n")

    def test_each_header_compiles_alone_as_c_and_as_cxx(self):
        headers = self.installed("cootrt.h").parent
        for header in headers.iterdir():
            source = self.write("use.c", f"#include <cootrt/{header.name}>\n")
            for language in [["cc", "-std=c11"], ["c++", "-xc++", "-std=c++11"]]:
                strict = ["-Wall", "-Wextra", "-pedantic", "-Werror", "-fsyntax-only"]
                self.assertEqual(output_of(*language, *strict, f"-I{headers.parent}", source), "")

    def test_the_libraries_export_and_need_only_what_they_should(self):
        for path in [self.installed("libcootrt.so.0"), *self.installed("plugins-1").iterdir()]:
            plugin = path.parent.name == "plugins-1"
            for line in output_of("nm", "-D", "--defined-only", path).splitlines():
                self.assertRegex(line, " cootrt_plugin_open$" if plugin else " cootrt_")
            self.assertNotRegex(output_of("nm", "-D", "-u", path), r"\b(_?exit|abort)\b")
            for needed in re.findall(r"NEEDED.*\[(.*)\]", output_of("readelf", "-d", path)):
                self.assertRegex(
                    needed, r"^(ld-|lib(c|m|dl|pthread%s)\.)" % ("" if plugin else "|inih")
                )


if __name__ == "__main__":
    main()
