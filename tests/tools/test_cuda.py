"""The real CUDA plugin and a real NVRTC, over a driver that runs nothing."""

from pathlib import Path

import numpy as np
from harness import BUILD, ToolTest, backend, main


class Cuda(ToolTest):
    def setUp(self):
        super().setUp()
        if not (BUILD / "plugins" / "cuda.so").exists():
            self.skipTest("the CUDA plugin is not built")
        self.use_fake_cuda()
        self.env["FAKE_CUDA_CHATTER"] = "1"

    def analyse(self, *arguments, **options):
        np.save(self.folder / "grid.npy", np.ones((8, 60)))
        command = ["analyze", "grid.npy", "-o", "q.txt", "--grid", "gauss", "--backend", "cuda"]
        return self.tool("coot-sht", *command, *arguments, **options).stderr

    def test_without_a_card_cuda_fails_with_the_reason_and_auto_takes_the_cpu(self):
        self.assertIn("cuInit failed: no card is present", self.analyse(status=1))
        self.assertEqual(self.info()["selected"], "cpu:0")

    def test_a_card_that_nvrtc_knows_gets_a_cubin(self):
        self.need_nvrtc()
        self.assertIn("loaded cubin", self.analyse(FAKE_CUDA_CARD=80))

    def test_the_card_is_current_only_for_code_that_asks(self):
        self.need_nvrtc()
        done = self.tool("tests/current", self.folder / "lib/libcuda.so.1", FAKE_CUDA_CARD=80)
        self.assertEqual(done.stdout.split(), ["none", "current", "none"])

    def test_a_card_newer_than_nvrtc_gets_ptx(self):
        self.need_nvrtc()
        self.assertIn("loaded ptx", self.analyse(FAKE_CUDA_CARD=990))

    def test_nvrtc_without_its_builtins_is_unusable_and_says_why(self):
        self.need_nvrtc()
        for row in backend(self.info(), "cuda")["libraries"]:
            if row["name"] == "NVRTC":
                (self.folder / "lib" / Path(row["path"]).name).symlink_to(row["path"])
                self.write(f"broken/libnvrtc-builtins.so.{row['version']}", "")
        self.env["XDG_CACHE_HOME"] = str(self.folder / "cold")
        report = self.info(FAKE_CUDA_CARD=80, LD_LIBRARY_PATH=self.folder / "broken")
        self.assertIn("libnvrtc-builtins", backend(report, "cuda")["reason"])
        self.assertEqual(report["selected"], "cpu:0")

    def test_a_card_older_than_nvrtc_is_unusable_and_says_why(self):
        self.need_nvrtc()
        report = self.info(FAKE_CUDA_CARD=20)
        self.assertIn("the card is sm_20", backend(report, "cuda")["reason"])
        self.assertEqual(report["selected"], "cpu:0")

    def test_nvrtc_newer_than_the_driver_names_both(self):
        oldest = self.need_nvrtc()[-1]
        log = self.analyse(status=1, FAKE_CUDA_CARD=80, FAKE_CUDA_DRIVER=10020)
        self.assertIn(f"NVRTC {oldest} is newer than the driver, which is for CUDA 10.2", log)


if __name__ == "__main__":
    main()
