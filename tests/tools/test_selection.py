"""Discovery, selectors and coot-info, with fake GPU plugins that hide any real one."""

from harness import DOUBLES, ToolTest, backend, main

FAKE = (DOUBLES / "fake.so").read_bytes()
VAX = (75).to_bytes(2, "little")  # as an ELF header's machine


class Selection(ToolTest):
    def setUp(self):
        super().setUp()
        for name in ["cuda", "hip", "opencl"]:
            self.write(f"plugins/{name}.so", FAKE)
        self.env |= {
            "COOTRT_PLUGIN_PATH": str(self.folder / "plugins"),
            "COOTRT_CUDA_CARDS": "aB",
            "COOTRT_HIP_FAULT": "driver",
            "COOTRT_OPENCL_CARDS": "BC",
        }

    def test_selectors_pick_the_first_usable_device(self):
        picks = {
            "auto": "cuda:1",  # the first has no f64
            "gpu": "cuda:0",
            "gpu:1": "cuda:1",
            "GPU:2": "opencl:1",  # card B is counted once
            "opencl": "opencl:0",
            " hip , nosuch,gpu:3, cuda:7, Cpu:0": "cpu:0",
        }
        for selector, device in picks.items():
            with self.subTest(selector):
                self.assertEqual(self.info("--backend", selector)["selected"], device)

    def test_auto_passes_over_what_cannot_be_used(self):
        self.assertEqual(self.info(COOTRT_CUDA_FAULT="problem")["selected"], "opencl:0")
        report = self.info(COOTRT_CUDA_FAULT="driver", COOTRT_OPENCL_CARDS="c")
        self.assertEqual(report["selected"], "cpu:0")
        self.assertIn("cuda: the fake driver is missing", report["reason"])
        self.assertIn("opencl:0: it has no f64", report["reason"])

    def test_auto_passes_over_a_card_that_does_not_open(self):
        self.assertIn("opencl:0", self.tool("examples/round_trip", COOTRT_CUDA_FAULT="busy").stdout)
        self.assertEqual(self.info(COOTRT_CUDA_FAULT="busy")["selected"], "opencl:0")

    def test_a_selector_never_falls_back_and_gives_every_reason(self):
        report = self.info(status=1, COOTRT_BACKEND="hip,metal,gpu:3")
        self.assertIsNone(report["selected"])
        for words in ["COOTRT_BACKEND", "driver is missing", "metal: there is no such", "no GPU 3"]:
            self.assertIn(words, report["reason"])

    def test_malformed_selectors_are_refused_whole(self):
        for selector in ["", "cpu,", "cpu,gpu:", "cpu:-1", "auto:0", "cpu 0", "../cpu", "c" * 40]:
            with self.subTest(selector):
                reason = self.info("--backend", selector, status=1)["reason"]
                self.assertRegex(reason, "empty entry|is not auto, gpu")

    def test_choosing_the_cpu_starts_no_driver(self):
        self.tool("examples/round_trip", COOTRT_BACKEND="cpu", COOTRT_CUDA_FAULT="crash")

    def test_a_job_that_an_accelerator_declines_goes_to_the_portable_kernels(self):
        done = self.tool("examples/round_trip", COOTRT_LOG="info")
        self.assertIn("the fake accelerator declines", done.stderr)
        self.assertEqual(done.stdout, "q_20 = 1.000000000000 on cuda:1\n")

    def test_each_broken_plugin_has_its_own_reason(self):
        broken = {
            "empty": (b"", "too short"),
            "cut": (FAKE[:5000], "truncated"),
            "plain": ((DOUBLES / "plain.bin").read_bytes(), "no symbol cootrt_plugin_open"),
            "needy": ((DOUBLES / "needy.bin").read_bytes(), "absent_from_every_library"),
            "lonely": (FAKE.replace(b"libc.so.6", b"libq.so.6"), "libq.so.6"),
            "foreign": (FAKE[:18] + VAX + FAKE[20:], "built for another processor"),
            "future": (FAKE, "plugin ABI 99"),
            "partial": (FAKE, "lacks a required function"),
        }
        for name, (content, _) in broken.items():
            self.write(f"plugins/{name}.so", content)
        report = self.info(COOTRT_FUTURE_FAULT="abi", COOTRT_PARTIAL_FAULT="table")
        for name, (_, words) in broken.items():
            row = backend(report, name)
            self.assertEqual(row["path"], str(self.folder / "plugins" / f"{name}.so"))
            self.assertFalse(row["usable"])
            self.assertIn(words, row["reason"])
            self.assertIn(row["path"], row["reason"])

    def test_the_first_plugin_of_a_name_that_loads_hides_the_rest(self):
        self.write("plugins/cpu.so", b"")
        self.write("later/cuda.so", FAKE)
        self.env["COOTRT_PLUGIN_PATH"] += f":{self.folder}/later"
        report = self.info("--backend", "cpu")
        self.assertEqual(report["selected"], "cpu:0")
        later = next(row for row in report["backends"] if "later" in row["path"])
        self.assertIn(f"hidden by {self.folder}/plugins/cuda.so", later["reason"])

    def test_the_working_directory_is_not_searched(self):
        self.write("local.so", FAKE)
        self.info("--backend", "local", status=1, COOTRT_PLUGIN_PATH=":")

    def test_a_driver_that_dies_or_hangs_is_a_line_in_the_report(self):
        for fault, words in [("crash", "crashed"), ("hang", "hung"), ("exit", "ended the process")]:
            with self.subTest(fault):
                report = self.info("--timeout", 2, "--backend", "cpu", COOTRT_HIP_FAULT=fault)
                self.assertIn(words, backend(report, "hip")["reason"])
                self.assertTrue(backend(report, "opencl")["usable"])

    def test_the_device_test_tells_right_from_wrong(self):
        self.env["COOTRT_CUDA_CARDS"] = "A"
        self.assertEqual(self.tool("coot-info", "--test").stdout.count("test passed"), 4)
        report = self.info("--test", status=1, COOTRT_CUDA_FAULT="wrong")
        device = backend(report, "cuda")["devices"][0]
        self.assertEqual(device["name"], 'Fake "A"')
        self.assertIn("answer is wrong", device["test"]["reason"])
        self.assertTrue(backend(report, "cpu")["devices"][0]["test"]["passed"])


if __name__ == "__main__":
    main()
