"""The real GPU plugins over fake drivers and compilers that disagree, abort or hang."""

import re

from harness import BUILD, DOUBLES, ToolTest, backend, main

SONAMES = {
    "cuda": ["libcuda.so.1", "libnvrtc.so.13", "libnvrtc.so.12", "libnvrtc.so.11.2"]
    + ["libcublas.so.13", "libcusparse.so.12", "libcusolver.so.12"],
    "hip": ["libamdhip64.so.6", "libhiprtc.so.6", "librocblas.so.4", "librocsparse.so.1"],
    "opencl": ["libOpenCL.so.1", "libclblast.so.1"],
}


class Drivers(ToolTest):
    def setUp(self):
        super().setUp()
        for name, sonames in SONAMES.items():
            if not (BUILD / "plugins" / f"{name}.so").exists():
                self.skipTest(f"the plugin {name} is not built")
            for soname in sonames:
                self.write(f"lib/{soname}", (DOUBLES / f"fake_{name}.bin").read_bytes())
            self.env[f"COOTRT_{name.upper()}_LIBRARY_PATH"] = str(self.folder / "lib")
        self.env |= {"FAKE_CUDA_CARD": "90", "FAKE_CUDA_DRIVER": "13000", "COOTRT_CACHE_SIZE": "0"}

    def test_each_card_gets_the_newest_nvrtc_that_suits_it_and_its_driver(self):
        """The fakes 13.0, 12.8 and 11.8 know sm_75 to 121, 50 to 120, and 35 to 90."""
        targets = {
            (121, 13000): "sm_121",
            (130, 13000): "compute_121",  # a card newer than any compiler
            (60, 13000): "sm_60",  # one older than the newest
            (35, 13000): "sm_35",
            (120, 12000): "sm_120",  # machine code runs on any driver of its major version
            (121, 12080): "compute_120",
            (121, 12040): "compute_90",  # PTX needs a driver as new as its compiler
        }
        for (card, driver), target in targets.items():
            with self.subTest(card=card, driver=driver):
                log = self.tool(
                    "examples/round_trip",
                    COOTRT_BACKEND="cuda",
                    COOTRT_LOG="debug",
                    FAKE_CUDA_CARD=card,
                    FAKE_CUDA_DRIVER=driver,
                ).stderr
                used = re.findall(r'compiles "(?!trial).*" with --gpu-architecture=(\w+)', log)
                self.assertEqual(set(used), {target})

    def test_a_card_that_no_nvrtc_suits_says_why_and_does_not_hide_the_next(self):
        report = self.info(FAKE_CUDA_CARD="30,90")
        old, new = backend(report, "cuda")["devices"]
        self.assertIn("NVRTC 11.8 starts at sm_35, and the card is sm_30", old["reason"])
        self.assertTrue(new["usable"])
        self.assertEqual(report["selected"], "cuda:1")

    def test_a_driver_older_than_every_nvrtc_leaves_the_next_backend(self):
        report = self.info(FAKE_CUDA_DRIVER=10020)
        self.assertIn("NVRTC 11.8 is newer than the driver", backend(report, "cuda")["reason"])
        self.assertEqual(report["selected"], "hip:0")

    def test_a_card_that_hiprtc_does_not_know_is_unusable_and_says_why(self):
        report = self.info("--backend", "hip,cpu", FAKE_HIP_ARCHITECTURE="gfx9999")
        self.assertIn("libhiprtc.so.6 cannot compile: invalid", backend(report, "hip")["reason"])
        self.assertEqual(report["selected"], "cpu:0")

    def test_a_kernel_that_opencl_cannot_run_in_its_groups_is_unsupported(self):
        done = self.tool(
            "examples/round_trip", status=1, COOTRT_BACKEND="opencl", FAKE_OPENCL_NARROW=1
        )
        self.assertRegex(done.stderr, r"cannot run this kernel in groups of \d+ threads")

    def test_a_driver_that_aborts_or_hangs_is_a_line_in_the_report(self):
        cases = [
            ("cuda", "FAKE_ABORT_IN", "cuInit", "crashed"),
            ("cuda", "FAKE_ABORT_IN", "nvrtcCompileProgram", "crashed"),
            ("hip", "FAKE_HANG_IN", "hipMemGetInfo", "hung"),
            ("opencl", "FAKE_ABORT_IN", "clCreateContext", "crashed"),
        ]
        for name, variable, call, words in cases:
            with self.subTest(call):
                report = self.info("--timeout", 3, "--backend", "cpu", **{variable: call})
                self.assertIn(words, backend(report, name)["reason"])
                for other in {"cpu", *SONAMES} - {name}:
                    self.assertTrue(backend(report, other)["usable"])

    def test_the_report_is_whole_even_if_selecting_meets_that_driver(self):
        report = self.info(status=1, FAKE_ABORT_IN="cuInit")
        self.assertIsNone(report["selected"])
        self.assertIn("crashed", report["reason"])
        self.assertTrue(backend(report, "hip")["usable"])


if __name__ == "__main__":
    main()
