"""Every embedded kernel, through the real plugins and the vendors' compilers, over drivers that run
nothing. COOTRT_TEST_HIPRTC is a list of LIBRARY=ARCHITECTURE,…, separated by spaces."""

import itertools
import os
import re

from harness import BUILD, DOUBLES, ToolTest, backend, main

REALS, COMPLEX = ["f32", "f64"], ["c64", "c128"]
FAMILIES = ["arithmetic", "exponential", "trigonometric", "special"]


def named(*parts):
    return {" ".join(words) for words in itertools.product(*parts)}


# The programs in which each embedded file is compiled.
PROGRAMS = {
    "basis": named(["basis"], REALS),
    "companion": {"mine.c"},
    "copy": {"copy"},
    "elementwise": {"elementwise"},
    "prelude": {"mine.c"},
    "setup": {"sht set-up"},
    "soundness": set(),  # for OpenCL
    "legendre_synthesis": named(["sht synthesis"], REALS),
    "legendre_analysis": named(["sht analysis"], REALS),
    "general_fourier": named(["sht fourier"], REALS),
    "smooth_fourier": {"sht smooth fourier"},
    "mean": {"sht means f32"},
    "spin": named(["sht spin"], REALS),
    "resample": named(["sht resample"], REALS),
    "extras": named(["sht extras"], REALS),
    "spectral": named(["spectral"], REALS),
    "wigner": named(["wigner", "wigner set"], REALS),
    "summation": named(["points summation"], REALS),
    "interpolation": named(["points interpolation"], REALS),
    "map_real": named(["map"], REALS, FAMILIES),
    "map_complex": named(["map"], COMPLEX, FAMILIES),
    "map_integer": named(["map"], ["i32", "i64", "u8"], FAMILIES[:1]),
    "sequences": named(["sequences"], REALS),
    "random_integers": {"random integers"},
    "reduce": named(["reduce"], ["sums", "extremes"], [*REALS, "i64"]),
    "gemm_tiles": named(["gemm tiles"], REALS + COMPLEX),
    "gemm_thin": named(["gemm thin"], REALS + COMPLEX),
    "gemm_panels": set(),  # for devices in host memory
    "small_triangle": named(["triangle"], REALS + COMPLEX),
    "solve": named(["solve"], REALS + COMPLEX),
    "sparse_structure": {"sparse structure"},
    "sparse_products": named(["sparse"], REALS + COMPLEX),
    "fourier": {"fourier"},
    "steps": {"steps"},
    "lanes_synthesis": {"lanes synthesis"},
    "lanes_analysis": {"lanes analysis"},
    "tensor_synthesis": {"tensor synthesis"},
    "tensor_analysis": {"tensor analysis"},
}


def embedded_in(folder):
    files = (BUILD / folder).glob("*_source.c")
    return set().union(*(PROGRAMS[path.name.removesuffix("_source.c")] for path in files))


class VendorCompilers(ToolTest):
    def setUp(self):
        super().setUp()
        self.use_fake_cuda()
        self.env |= {"FAKE_CUDA_CARD": "90", "COOTRT_LOG": "debug"}

    def compiled(self, option, **variables):
        log = self.tool("tests/every_kernel", **variables).stderr
        return set(re.findall(f'compiles "(.*)" with {re.escape(option)}$', log, re.MULTILINE))

    def test_nvrtc_compiles_every_kernel(self):
        self.need_nvrtc()
        for card in [75, 90]:
            names = set()
            for accelerators in ["on", "off"]:
                names |= self.compiled(
                    f"--gpu-architecture=sm_{card}",
                    COOTRT_BACKEND="cuda",
                    COOTRT_ACCELERATORS=accelerators,
                    FAKE_CUDA_CARD=card,
                )
            tensor = {"tensor synthesis", "tensor analysis"}
            unused = {"trial"} | (tensor if card < 80 else {"lanes analysis"})
            self.assertEqual(
                names - {"trial"}, (embedded_in("runtime") | embedded_in("plugins")) - unused
            )

    def amds_compilers(self):
        entries = os.environ.get("COOTRT_TEST_HIPRTC", "").split()
        if not entries or not (DOUBLES / "hip_runtime.bin").exists():
            self.skipTest("it needs HIP's headers, and compilers in COOTRT_TEST_HIPRTC")
        return [entry.partition("=") for entry in entries]

    def test_the_real_runtime_beside_each_hiprtc_loads(self):
        for library, _, _ in self.amds_compilers():
            folder = os.path.dirname(library)
            row = backend(self.info("--backend", "cpu", COOTRT_HIP_LIBRARY_PATH=folder), "hip")
            self.assertEqual(
                [os.path.dirname(x["path"]) for x in row["libraries"][:2]], [folder] * 2
            )
            self.assertTrue(row["usable"] or "hipErrorNoDevice" in row["reason"], row)

    def test_hiprtc_compiles_every_kernel(self):
        compilers = self.amds_compilers()
        self.write("lib/libamdhip64.so.6", (DOUBLES / "hip_runtime.bin").read_bytes())
        link = self.folder / "lib" / "libhiprtc.so.6"
        for library, _, architectures in compilers:
            link.unlink(missing_ok=True)
            link.symlink_to(library)
            for architecture in architectures.split(","):
                with self.subTest(library=library, architecture=architecture):
                    names = self.compiled(
                        f"--offload-arch={architecture}",
                        COOTRT_BACKEND="hip",
                        COOTRT_HIP_LIBRARY_PATH=link.parent,
                        LD_LIBRARY_PATH=f"{link.parent}:{os.path.dirname(library)}",
                        STAND_IN_ARCHITECTURE=architecture,
                    )
                    self.assertEqual(names - {"trial"}, embedded_in("runtime"))


if __name__ == "__main__":
    main()
