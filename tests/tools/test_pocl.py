"""The OpenCL plugin on PoCL."""

from harness import ToolTest, backend, main


class Pocl(ToolTest):
    def test_without_a_driver_it_fails_with_the_reason(self):
        self.need_opencl("pocl")
        report = self.info("--backend", "opencl", status=1, OCL_ICD_VENDORS=self.folder)
        self.assertIn("no OpenCL driver is installed", report["reason"])

    def test_the_report_has_each_version_and_auto_passes_over_a_cpu_device(self):
        self.need_opencl("pocl")
        report = self.info("--backend", "opencl")
        details = backend(report, "opencl")["devices"][0]["details"]
        self.assertEqual(details["platform"], "Portable Computing Language")
        self.assertRegex(details["platform version"], r"^OpenCL \d")
        self.assertRegex(details["driver version"], r"^\d")
        self.assertRegex(details["device version"], r"^OpenCL \d")
        self.assertRegex(details["OpenCL C version"], r"^OpenCL C \d")
        self.assertNotIn("opencl", self.info(COOTRT_BACKEND="auto")["selected"])

    def test_a_second_process_loads_the_binary(self):
        self.need_opencl("pocl")
        self.write("k.c", "KERNEL(answer, 1, (out, i32, y)) { THREADS *y = 5; }")
        said = [self.tool("tests/answer", "k.c", "answer").stdout for _ in range(2)]
        self.assertEqual(said, ["5 0 1\n", "5 1 0\n"])

    def test_a_driver_that_computes_wrongly_is_refused_unless_allowed(self):
        self.env |= {"RUSTICL_ENABLE": "llvmpipe", "COOTRT_OPENCL_ALLOW_UNSOUND": "on"}
        self.need_opencl("rusticl")
        self.write("k.c", "KERNEL(answer, 1, (out, i32, y)) { THREADS *y = 5; }")
        command = ("tests/answer", "k.c", "answer")
        self.assertRegex(self.tool(*command).stdout, "^5 ")
        refused = self.tool(*command, status=1, COOTRT_OPENCL_ALLOW_UNSOUND="off")
        self.assertIn("ends long loops early", refused.stderr)


if __name__ == "__main__":
    main()
