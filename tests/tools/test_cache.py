"""The disk cache and the CPU's compiler, as processes meet them."""

import ctypes
import os
import resource
import shutil
import signal
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from harness import ToolTest, backend, main

KERNEL = "KERNEL(answer, 1, (out, i32, y)) { THREADS *y = VALUE; }\n"
COMPILED, LOADED = (0, 1), (1, 0)  # hits, misses
NOBODY = 65534


class KernelTest(ToolTest):
    def setUp(self):
        super().setUp()
        self.env["COOTRT_BACKEND"] = "cpu"
        self.write("k.c", KERNEL)
        self.cache = self.folder / "cache" / "cootrt" / "kernels"

    def use(self, value=7, *words, **options):
        """Checks the kernel's answer, and says whether it was compiled or loaded."""
        done = self.tool("tests/answer", "k.c", "answer", f"VALUE={value}", *words, **options)
        answer, hits, misses = map(int, done.stdout.split())
        self.assertEqual((answer, done.stderr), (value, ""))
        return hits, misses

    def refusal(self, *words, **options):
        return self.tool("tests/answer", "k.c", "answer", *words, status=1, **options).stderr

    def compiler(self, name, first=""):
        script = self.write(name, f'#!/bin/sh\n{first}\nexec {shutil.which("cc")} "$@"\n')
        script.chmod(0o700)
        return script


class Cache(KernelTest):
    def test_a_second_process_compiles_nothing(self):
        calls = self.folder / "calls"
        self.env["COOTRT_CPU_COMPILER"] = str(self.compiler("cc", f"echo >> {calls}"))
        self.assertEqual([self.use(), self.use()], [COMPILED, LOADED])
        self.assertEqual(calls.read_text(), "\n")

    def test_whatever_changes_the_code_changes_the_key(self):
        self.env["COOTRT_CPU_COMPILER"] = str(self.compiler("cc"))
        self.use()
        self.assertEqual(self.use(8), COMPILED)
        self.assertEqual(self.use(7, "-O1"), COMPILED)
        self.compiler("cc", "# a later release")
        self.assertEqual(self.use(), COMPILED)
        self.write("k.c", KERNEL + "\n")
        self.assertEqual([self.use(), self.use()], [COMPILED, LOADED])

    def test_the_instruction_set_changes_the_key(self):
        if "avx" not in backend(self.info(), "cpu")["devices"][0]["architecture"]:
            self.skipTest("this processor has only one instruction set")
        uses = [self.use(COOTRT_CPU_ISA=isa) for isa in ["baseline", "auto", "baseline"]]
        self.assertEqual(uses, [COMPILED, COMPILED, LOADED])

    def test_the_card_and_the_driver_change_the_key(self):
        self.use_fake_cuda()
        self.need_nvrtc()
        counts = []
        for card, driver in [(80, 13090), (80, 13090), (90, 13090), (90, 13091)]:
            variables = {"FAKE_CUDA_CARD": card, "FAKE_CUDA_DRIVER": driver}
            self.tool("tests/answer", "k.c", "", "VALUE=1", COOTRT_BACKEND="cuda", **variables)
            counts.append(
                sum(b"*y = VALUE" in entry.read_bytes() for entry in self.cache.iterdir())
            )
        self.assertEqual(counts, [1, 1, 2, 3])

    def test_a_changed_header_is_never_served_stale(self):
        self.write("k.c", '#include "one.h"\n' + KERNEL.replace("VALUE", "ONE"))
        for value in [1, 2]:
            self.write("one.h", f"#define ONE {value}\n")
            self.assertEqual(self.use(value, f"-I{self.folder}"), COMPILED)

    def test_a_damaged_entry_is_replaced(self):
        self.use()
        (entry,) = self.cache.iterdir()
        sound = entry.read_bytes()
        flipped = sound[:2000] + bytes([sound[2000] ^ 1]) + sound[2001:]
        for damaged in [b"", sound[:100], sound[:-1], flipped, sound + b"\0"]:
            entry.write_bytes(damaged)
            self.assertEqual([self.use(), self.use()], [COMPILED, LOADED])

    def test_a_huge_entry_is_refused_unread(self):
        def bytes_read():
            """By this process and the children that it has waited for."""
            return int(Path("/proc/self/io").read_text().split()[1])

        if not Path("/proc/self/io").exists():
            self.skipTest("the kernel does not count what is read")
        self.use()
        (entry,) = self.cache.iterdir()
        for size in [250 << 20, 1 << 36]:
            os.truncate(entry, size)
            before = bytes_read()
            self.assertEqual(self.use(), COMPILED)
            self.assertLess(bytes_read() - before, 50 << 20)

    def test_an_entry_under_another_keys_name_is_not_taken(self):
        self.use(1)
        (first,) = self.cache.iterdir()
        self.use(2)
        (second,) = set(self.cache.iterdir()) - {first}
        first.replace(second)
        self.assertEqual(self.use(2), COMPILED)

    def test_32_processes_share_a_new_cache(self):
        with ThreadPoolExecutor(32) as pool:
            list(pool.map(self.use, [1, 2] * 16))
        self.assertEqual(len(list(self.cache.iterdir())), 2)
        self.assertEqual([self.use(1), self.use(2)], [LOADED, LOADED])

    def test_it_is_private_whatever_the_umask(self):
        self.use(start=lambda: os.umask(0))
        (entry,) = self.cache.iterdir()
        self.assertEqual(stat.S_IMODE(self.cache.stat().st_mode), 0o700)
        self.assertEqual(stat.S_IMODE(entry.stat().st_mode), 0o600)
        entry.chmod(0o666)
        self.assertEqual(self.use(), COMPILED)
        self.cache.chmod(0o777)
        self.assertEqual(self.use(), COMPILED)
        self.assertIn("another user", self.info()["cache"]["reason"])

    def test_another_users_entry_or_folder_is_passed_over(self):
        if os.geteuid() != 0:
            self.skipTest("only root can give a file away")
        self.use()
        for path in [*self.cache.iterdir(), self.cache]:
            os.chown(path, NOBODY, NOBODY)
            self.assertEqual(self.use(), COMPILED)

    def test_a_read_only_folder_serves_what_it_has(self):
        def obey_permissions():
            ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP of CAP_DAC_OVERRIDE, for root

        self.use(1)
        self.cache.chmod(0o500)
        self.addCleanup(self.cache.chmod, 0o700)
        uses = [self.use(value, start=obey_permissions) for value in [1, 2, 2]]
        self.assertEqual(uses, [LOADED, COMPILED, COMPILED])

    def test_it_is_never_required(self):
        cases = [
            {"COOTRT_CACHE_DIR": self.write("a file", "")},
            {"COOTRT_CACHE_SIZE": 0},
            {"XDG_CACHE_HOME": "", "HOME": ""},
        ]
        for variables in cases:
            with self.subTest(variables):
                self.assertEqual([self.use(**variables), self.use(**variables)], [COMPILED] * 2)
                self.assertFalse(self.info(**variables)["cache"]["usable"])
        self.assertFalse(self.cache.exists())

    def test_a_full_disk_leaves_no_part_of_an_entry(self):
        self.use(1)
        (entry,) = self.cache.iterdir()
        limit = entry.stat().st_size - 100  # room for the source and for the code, but not for both

        def fill_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

        self.assertEqual(self.use(2, start=fill_disk), COMPILED)
        self.assertEqual(list(self.cache.iterdir()), [entry])

    def test_what_a_killed_writer_leaves_is_never_taken_and_can_be_cleared(self):
        self.use(1)
        (entry,) = self.cache.iterdir()
        limit = entry.stat().st_size - 100

        def die_in_writing():
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

        options = {"status": -signal.SIGXFSZ, "start": die_in_writing}
        self.tool("tests/answer", "k.c", "answer", "VALUE=2", **options)
        self.assertEqual(
            [part.stat().st_size for part in set(self.cache.iterdir()) - {entry}], [limit]
        )
        self.assertEqual([self.use(2), self.use(2)], [COMPILED, LOADED])
        self.tool("coot-info", "--clear-cache")
        self.assertEqual(list(self.cache.iterdir()), [])

    def test_the_least_recently_used_entries_make_room(self):
        self.env["COOTRT_CACHE_SIZE"] = "1"
        self.write("k.c", KERNEL + "const char ballast[400000] = {1};\n")
        uses = [self.use(value) for value in [1, 2, 1, 3, 1, 2]]
        self.assertEqual(uses, [COMPILED, COMPILED, LOADED, COMPILED, LOADED, COMPILED])
        self.assertLessEqual(sum(entry.stat().st_size for entry in self.cache.iterdir()), 1 << 20)

    def test_coot_info_shows_it_and_clears_only_its_entries(self):
        self.use()
        (entry,) = self.cache.iterdir()
        shown = self.info()["cache"]
        self.assertEqual(shown["folder"], str(self.cache))
        self.assertEqual((shown["entries"], shown["bytes"]), (1, entry.stat().st_size))
        notes = self.write(self.cache / "notes.txt", "mine")
        self.assertIn("Deleted", self.tool("coot-info", "--clear-cache").stdout)
        self.assertEqual(list(self.cache.iterdir()), [notes])


class Compiler(KernelTest):
    def test_without_one_only_a_users_kernels_fail(self):
        self.env["PATH"] = str(self.folder)
        self.assertIn("need a C compiler", self.refusal("VALUE=1"))
        said = self.tool("coot-conformance", "memory", "brief", COOTRT_ACCELERATORS="off").stdout
        self.assertIn("cpu:0: passed", said)
        self.assertNotIn("SKIPPED", said)

    def test_a_wrong_one_is_named(self):
        self.assertIn('cpu.compiler is "nosuch"', self.refusal(COOTRT_CPU_COMPILER="nosuch"))
        silent = self.compiler("silent", "exit 3")
        self.assertIn("ended without a message", self.refusal(COOTRT_CPU_COMPILER=silent))

    def test_no_shell_sees_a_path_or_an_option(self):
        odd = "a b;'$(touch touched)`touch touched`"
        compiler = self.compiler(f"{odd}/cc")
        places = {"TMPDIR": compiler.parent, "COOTRT_CACHE_DIR": compiler.parent}
        self.use(7, f"-DUNUSED={odd}'", COOTRT_CPU_COMPILER=compiler, **places)
        self.assertEqual(list(self.folder.rglob("touched")), [])
        self.assertEqual(sorted(path.name for path in compiler.parent.iterdir()), ["cc", "kernels"])

    def test_fast_maths_leaves_the_hosts_denormals_alone(self):
        self.write("k.c", "volatile float tiny = 1e-40f;\n" + KERNEL.replace("VALUE", "tiny > 0"))
        self.use(1, "-ffast-math")

    def test_a_host_that_ignores_its_children_still_gets_answers_and_errors(self):
        def ignore():
            signal.signal(signal.SIGCHLD, signal.SIG_IGN)

        self.use(start=ignore)
        self.assertIn("k.c:1", self.refusal(start=ignore))


if __name__ == "__main__":
    main()
