"""What the library takes from its surroundings, and what it leaves there."""

import json
import os
import re
import shutil

from guest import GUEST, PLUGINS, GuestTest
from harness import DOUBLES, backend, main

FAKE = (DOUBLES / "fake.so").read_bytes()
NOBODY = 65534


class Trust(GuestTest):
    def failing_program(self, name):
        self.write(name, "#!/bin/sh\nexit 1\n").chmod(0o755)

    def test_no_setting_plugin_or_cache_is_found_by_a_relative_variable(self):
        for name in ["cootrt.ini", "cootrt/cootrt.ini", ".config/cootrt/cootrt.ini"]:
            self.write(name, "[cpu]\nthreads = 3\n")
        for name in ["local.so", "cootrt/plugins-1/local.so"]:
            self.write(name, FAKE)
        before = set(self.folder.rglob("*"))
        found = self.guest(HOME=".", XDG_CONFIG_HOME=".", XDG_CACHE_HOME=".", TMPDIR=".")
        self.assertEqual((found["setting cpu.threads"], found["cache"]), ("0", ""))
        self.assertNotIn("plugin local", found)
        self.assertEqual(set(self.folder.rglob("*")), before)

    def test_a_relative_path_in_a_setting_is_refused(self):
        cases = [
            {"COOTRT_PLUGIN_PATH": "/usr:."},
            {"COOTRT_PLUGIN_PATH": "~/lib", "HOME": "."},
            {"COOTRT_PLUGIN_PATH": "~/lib", "HOME": "/usr:here"},
            {"COOTRT_CACHE_DIR": "cache"},
            {"COOTRT_CPU_BLAS": "./libblas.so"},
            {"COOTRT_CPU_LAPACK": "lib/liblapack.so"},
            {"COOTRT_CPU_COMPILER": "./cc"},
            *({f"COOTRT_{name}_LIBRARY_PATH": "lib"} for name in ["CUDA", "HIP", "OPENCL"]),
        ]
        for variables in cases:
            with self.subTest(variables):
                said = self.tool(GUEST, PLUGINS, status=1, **variables).stderr
                self.assertIn("is not an absolute path", said)
        self.assertIn("is not an absolute path", self.tool(GUEST, ".", status=1).stderr)

    def test_the_compiler_takes_nothing_from_the_working_directory(self):
        if tuple(map(int, os.confstr("CS_GNU_LIBC_VERSION").split()[1].split(".")[:2])) < (2, 29):
            self.skipTest("before glibc 2.29 a program cannot be started in another folder")
        for name in ["cc", "as", "ld", "cc1", "bin/cc"]:
            self.failing_program(name)
        for name in ["libgcc_s.so.1", "libm.so", "math.h", "specs"]:
            self.write(name, "#error this is not to be used\n")
        paths = dict.fromkeys(["CPATH", "LIBRARY_PATH", "COMPILER_PATH"], ":/nonexistent")
        self.guest(PATH=":.:bin:" + os.environ["PATH"], **paths)

    def test_no_vendor_library_is_found_by_a_relative_variable(self):
        if not (PLUGINS / "cuda.so").exists():
            self.skipTest("the CUDA plugin is not built")
        for folder in ["here", "here/lib", "here/lib64"]:
            self.write(f"{folder}/libnvrtc.so.11.2", FAKE)
        names = ["CUDA_HOME", "CUDA_PATH", "CONDA_PREFIX", "VIRTUAL_ENV"]
        for value, tried in [(self.folder / "here", True), ("here", False), ("/none:here", False)]:
            done = self.tool("coot-info", LD_DEBUG="files", **dict.fromkeys(names, value))
            self.assertEqual(bool(re.search(r"file=\S*here/", done.stderr)), tried, value)

    def test_a_setuid_program_takes_nothing_from_its_caller(self):
        if os.geteuid() != 0:
            self.skipTest("only root can make a program that is setuid to another user")
        self.addCleanup(os.umask, os.umask(0o022))
        self.folder.chmod(0o755)
        program = self.write("guest", GUEST.read_bytes())
        program.chmod(0o755)
        plugins = self.write("plugins/README", "").parent
        for cpu in PLUGINS.glob("cpu.so"):  # unless it is built in
            shutil.copy(cpu, plugins)
        self.write("config/cootrt/cootrt.ini", "cache_size = 7\n")
        self.write("cootrt/plugins-1/beside.so", FAKE)
        variables = {
            "COOTRT_CONFIG": self.write("a.ini", "pool_percent = 7\n"),
            "COOTRT_CPU_THREADS": 7,
            "COOTRT_PLUGIN_PATH": self.write("more/named.so", FAKE).parent,
            "HOME": self.folder,
        }
        settings = ["setting cache_size", "setting pool_percent", "setting cpu.threads"]
        found = self.guest(program, plugins, **variables)
        self.assertEqual([found[name] for name in settings], ["7"] * 3)
        self.assertLess({"plugin beside", "plugin named"}, set(found))

        os.chown(program, NOBODY, NOBODY)
        program.chmod(0o4755)
        if self.guest(program, plugins, HOME="", XDG_CACHE_HOME="")["setuid"] == "0":
            self.skipTest("the temporary folder, or this process, does not allow setuid")
        for name in ["bin/cc", "bin/as"]:
            self.failing_program(name)
        variables |= dict.fromkeys(["PATH", "COMPILER_PATH"], self.folder / "bin")
        found = self.guest(program, plugins, **variables)
        self.assertEqual([found[name] for name in settings], ["256", "25", "0"])
        self.assertEqual({"plugin beside", "plugin named"} & set(found), set())
        self.assertEqual(found["cache"], "")

    def test_names_stay_text_in_json(self):
        # A fake card's name has its letter. Then: a surrogate, too long, past Unicode, cut off.
        cards = b'"\\\n\x01\x7f\xc3\xff'
        folder = (
            "/é€😀".encode()
            + b"\xed\xa0\x80 \xc0\xaf \xf4\x90\x80\x80 \xf8\x88\x80\x80\x80 \xe2\x82"
        )
        self.env |= {
            "COOTRT_PLUGIN_PATH": str(DOUBLES),
            "COOTRT_FAKE_CARDS": os.fsdecode(cards),
            "COOTRT_CACHE_DIR": os.fsdecode(folder),
        }
        done = self.tool("coot-info", "--json", "--backend", "cpu")
        self.assertNotIn("\ufffd", done.stdout)  # which stands for what is not UTF-8
        report = json.loads(done.stdout)
        names = [device["name"] for device in backend(report, "fake")["devices"]]
        self.assertEqual(names, [f'Fake "{letter}"' for letter in '"\\\n\x01\x7f??'])
        self.assertEqual(report["cache"]["folder"], "/é€😀??? ?? ???? ????? ??/kernels")
        options = ["--json", "--backend", "fake:6", "--precision", "f32", "--lmax", 3]
        done = self.tool("coot-bench", *options, "--milliseconds", 1)
        self.assertEqual(json.loads(done.stdout)["name"], 'Fake "?"')


if __name__ == "__main__":
    main()
