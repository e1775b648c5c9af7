"""coot-sht's grids, pictures and outputs, coot-bench, and what all the tools share."""

import json
import resource
import struct
import zlib

import numpy as np
from harness import DOUBLES, ToolTest, main

try:
    import ducc0
except ImportError:
    ducc0 = None


def png_first_row(data):
    """Width, height, and the first pixel, which no PNG filter changes."""
    width, height = struct.unpack(">II", data[16:24])
    stream, at = b"", 8
    while at < len(data):
        (length,) = struct.unpack(">I", data[at : at + 4])
        stream += data[at + 8 : at + 8 + length] if data[at + 4 : at + 8] == b"IDAT" else b""
        at += length + 12
    pixels = zlib.decompress(stream)
    assert len(pixels) == height * (3 * width + 1)
    return width, height, tuple(pixels[1:4])


class Commands(ToolTest):
    def setUp(self):
        super().setUp()
        random = np.random.default_rng(1)
        self.rows = np.array(
            [
                (n, m, random.normal(), random.normal() * (m > 0))
                for n in range(21)
                for m in range(n + 1)
            ]
        )
        np.savetxt(self.folder / "model.txt", self.rows)

    def test_analysis_inverts_synthesis_on_each_grid_and_norm(self):
        for grid, norm in [("gauss", "4pi"), ("cc", "schmidt"), ("fejer", "ortho"), ("dh", "4pi")]:
            options = ["--grid", grid, "--norm", norm]
            self.sht("synth", "model.txt", "-o", "grid.npy", *options)
            self.sht("analyze", "grid.npy", "-o", "back.txt", "--lmax", 20, *options)
            np.testing.assert_allclose(np.loadtxt(self.folder / "back.txt"), self.rows, atol=1e-12)
            self.sht("synth", "back.txt", "-o", "again.npy", "--grid", grid)  # it knows its norm
            np.testing.assert_allclose(self.load("again.npy"), self.load("grid.npy"), atol=1e-11)

    def test_the_fewest_rings_give_back_every_degree(self):
        for grid, nlat in [("gauss", 21), ("cc", 22), ("fejer", 21), ("dh", 42)]:
            self.sht("synth", "model.txt", "-o", "grid.npy", "--grid", grid, "--nlat", nlat)
            done = self.sht("analyze", "grid.npy", "-o", "back.txt", "--grid", grid)
            np.testing.assert_allclose(np.loadtxt(self.folder / "back.txt"), self.rows, atol=1e-12)
            self.assertNotIn("residual", done.stdout)

    def test_iterations_on_rings_of_different_lengths_lower_the_printed_residual(self):
        for grid, size, points in [
            ("healpix", "--nside=10", 1200),
            ("octahedral", "--nlat=42", 2520),
        ]:
            self.sht("synth", "model.txt", "-o", "grid.npy", "--grid", grid, size)
            self.assertEqual(self.load("grid.npy").shape, (points,))
            command = ["analyze", "grid.npy", "-o", "back.txt", "--grid", grid]
            self.assertIn("after 3 iterations", self.sht(*command).stdout)
            said = self.sht(*command, "--iterations", 0).stdout
            self.sht("synth", "back.txt", "-o", "again.npy", "--grid", grid, size)
            left = np.linalg.norm(self.load("again.npy") - self.load("grid.npy"))
            printed = float(said.split("residual ")[1].split()[0])
            np.testing.assert_allclose(
                printed, left / np.linalg.norm(self.load("grid.npy")), rtol=0.01, atol=1e-14
            )
            self.sht(*command, "--iterations", 20)
            np.testing.assert_allclose(np.loadtxt(self.folder / "back.txt"), self.rows, atol=1e-12)

    def test_eval_gives_the_values_of_synth(self):
        self.sht("synth", "model.txt", "-o", "grid.npy", "--grid", "cc", "--lmin", 2)
        latitudes, longitudes = np.mgrid[90:-90:41j, 0:360:7.5]
        np.savetxt(self.folder / "points", np.c_[latitudes.ravel(), longitudes.ravel()])
        for precision, bound in [("f64", 1e-11), ("f32", 1e-3)]:
            done = self.sht("eval", "model.txt", "points", "--lmin", 2, "--precision", precision)
            values = np.loadtxt(done.stdout.splitlines())[:, 2]
            np.testing.assert_allclose(values, self.load("grid.npy").flat, rtol=0, atol=bound)

    def test_eval_gives_a_dipoles_gradient_for_either_kind_of_source(self):
        self.write("dipole", "n m g h\n1 0 2 0\n1 1 0 3\n")
        self.write("points", "30 0 20\n90 90 5\n")
        value, north, east = np.array([[1, 3**0.5, 3], [2, -3, 0]]).T
        r = np.array([2, 0.5])
        for sources, power in [("internal", -2), ("external", 1)]:
            options = ["--gradient", "--reference-radius", 10, "--sources", sources]
            done = self.sht("eval", "dipole", "points", *options)
            self.assertTrue(
                done.stdout.startswith("# latitude longitude radius value north east up")
            )
            expected = np.array([value * r, north, east, power * value]) * r ** (power - 1)
            found = np.loadtxt(done.stdout.splitlines()).T[3:]
            np.testing.assert_allclose(found, expected, rtol=0, atol=1e-13)

    def test_the_spectrum_is_each_degrees_mean_square(self):
        degrees = np.arange(21)
        squares = np.bincount(self.rows[:, 0].astype(int), (self.rows[:, 2:] ** 2).sum(axis=1))
        said = self.sht("spectrum", "model.txt").stdout
        np.testing.assert_allclose(np.loadtxt(said.splitlines()).T, [degrees, squares], rtol=1e-14)
        options = ["--norm", "schmidt", "--lmin", 2, "--lmax", 9, "--precision", "f32"]
        self.sht("spectrum", "model.txt", "-o", "power.npy", *options)
        expected = np.array([degrees, squares / (2 * degrees + 1)])[:, 2:10]
        np.testing.assert_allclose(self.load("power.npy").T, expected, rtol=1e-5)

    def test_f32_and_fortran_order_grids_and_npy_coefficients(self):
        self.sht("synth", "model.txt", "-o", "grid.npy", "--precision", "f32")
        self.assertEqual(self.load("grid.npy").dtype, np.float32)
        np.save(self.folder / "turned.npy", np.asfortranarray(self.load("grid.npy")))
        self.sht("analyze", "turned.npy", "-o", "back.npy", "--grid", "gauss", "--lmax", 20)
        n, m = self.rows[:, :2].astype(int).T
        np.testing.assert_allclose(self.load("back.npy")[:, n, m].T, self.rows[:, 2:], atol=1e-5)

    def test_analysis_of_noise_matches_duccs_quadrature(self):
        if not ducc0:
            self.skipTest("ducc0 is not installed")
        noise = np.random.default_rng(2).normal(size=(1, 45, 50))
        np.save(self.folder / "noise.npy", noise[0])
        m, n = np.triu_indices(21)
        for grid, geometry in [("gauss", "GL"), ("cc", "CC"), ("fejer", "F1")]:
            options = ["--grid", grid, "--lmax", 20, "--norm", "ortho"]
            self.sht("analyze", "noise.npy", "-o", "q.npy", *options)
            c, s = self.load("q.npy")[:, n, m]
            ours = (c - 1j * s) * np.where(m > 0, (-1.0) ** m / np.sqrt(2), 1)
            weighted = noise * ducc0.sht.get_gridweights(geometry, 45)[:, None] / 50
            theirs = ducc0.sht.adjoint_synthesis_2d(
                map=weighted, spin=0, lmax=20, geometry=geometry
            )
            np.testing.assert_allclose(ours, theirs[0], atol=1e-14)

    def test_a_map_has_north_up_and_prints_its_range(self):
        for sign in [1, -1]:
            self.write("dipole.txt", f"1 0 {sign} 0\n")
            done = self.sht("synth", "dipole.txt", "-o", "map.png", "--norm", "schmidt")
            self.assertIn("range -1 to 1", done.stdout)
            width, height, (red, _, blue) = png_first_row((self.folder / "map.png").read_bytes())
            self.assertTrue(width == 720 and height > 361)
            self.assertEqual(red > blue, sign > 0)

    def test_standard_output_gets_the_rows_alone_and_a_closed_ring_is_noticed(self):
        np.save(self.folder / "grid.npy", np.outer([1, 2, 1], np.sin(np.linspace(0, 2 * np.pi, 9))))
        for name in ["-", "/dev/stdout"]:
            done = self.sht("analyze", "grid.npy", "-o", name, "--grid", "gauss")
            self.assertEqual(np.loadtxt(done.stdout.splitlines()).shape, (6, 4))
            self.assertIn("if it is longitude 360", done.stderr)

    def test_a_write_that_fails_leaves_the_old_output(self):
        def limit_files():
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        for name in ["out.npy", "out.png"]:
            old = self.write(name, "kept")
            done = self.sht("synth", "model.txt", "-o", name, status=1, start=limit_files)
            self.assertIn("cannot write", done.stderr)
            self.assertEqual(old.read_text(), "kept")
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_a_symbolic_link_is_never_replaced(self):
        link = self.folder / "link.npy"
        link.symlink_to("target.npy")
        self.assertIn("leads nowhere", self.sht("synth", "model.txt", "-o", link, status=1).stderr)
        self.write("target.npy", "old")
        self.sht("synth", "model.txt", "-o", link)
        self.assertTrue(link.is_symlink())
        self.assertEqual(self.load("target.npy").shape, (21, 48))

    def test_wrong_grids_and_paths_are_named(self):
        np.save(self.folder / "grid.npy", np.zeros((10, 20)))
        np.save(self.folder / "cube.npy", np.zeros((2, 10, 20)))
        np.save(self.folder / "line.npy", np.zeros(50))
        wrong = {
            "needs nlat >= 11": "analyze grid.npy -o q.txt --grid cc --lmax 9",
            "has 2 axes, but --grid healpix takes one": "analyze grid.npy -o q.txt --grid healpix",
            "has 50 points, but --grid healpix has": "analyze line.npy -o q.txt --grid healpix",
            "the output line.npy is the input": "eval model.txt line.npy -o line.npy",
            "has 3 axes": "analyze cube.npy -o q.txt --grid cc",
            "is not a .npy file": "analyze model.txt -o q.txt --grid cc",
            "is the input": "analyze grid.npy -o ./grid.npy --grid cc",
            "cannot read absent.txt": "synth absent.txt -o q.npy",
            "cannot write absent/q.npy": "synth model.txt -o absent/q.npy",
        }
        for words, command in wrong.items():
            self.assertIn(words, self.sht(*command.split(), status=1).stderr)
        self.assertEqual(len(list(self.folder.iterdir())), 4)

    def test_wrong_usage_exits_with_2(self):
        wrong = {
            "needs a command": "",
            "must be one of synth, analyze": "draw model.txt -o a.npy",
            "an output after -o": "synth model.txt",
            "must end in .npy or .png": "synth model.txt -o a.jpg",
            "needs --grid": "analyze a.npy -o a.txt",
            "must be one of gauss, cc, fejer": "synth model.txt -o a.npy --grid cubed",
            "needs rings of one length": "synth model.txt -o a.png --grid healpix",
            "--nside needs --grid healpix": "synth model.txt -o a.npy --nside 4",
            "synth takes no --gradient": "synth model.txt -o a.npy --gradient",
            "analyze takes no --nlat": "analyze a.npy -o a.txt --grid cc --nlat 4",
            "needs two input files": "eval model.txt",
            "must have lat and lon once each": "eval model.txt model.txt --columns x,y",
            "must be a number above 0": "eval model.txt model.txt --reference-radius 6,371",
            "no option --prec; the nearest is --precision": "spectrum model.txt --prec f32",
            "no option --lma; the nearest is --lmax": "spectrum model.txt --lmin=1 --lma=3",
            "whole number from 0 to 16383": "synth model.txt -o a.npy --lmax 1e3",
        }
        for words, command in wrong.items():
            self.assertIn(words, self.sht(*command.split(), status=2).stderr)

    def test_every_tool_has_the_common_options(self):
        for name in ["coot-info", "coot-sht", "coot-bench"]:
            self.assertIn("--backend", self.tool(name, "--help").stdout)
            self.assertRegex(self.tool(name, "--version").stdout, name + r" \d+\.\d+\.\d+")
            self.assertIn("no option --nosuch", self.tool(name, "--nosuch", status=2).stderr)
            self.assertIn("needs a value", self.tool(name, "--backend", status=2).stderr)

    def test_the_kernel_benchmark_counts_what_each_process_compiles(self):
        options = ["--kernels", "--elements", 5001, "--milliseconds", 1, "--backend", "cpu"]
        report = json.loads(self.tool("coot-bench", "--json", *options).stdout)
        self.assertEqual([start["compiled"] for start in report["starts"]], [1, 0])
        self.assertEqual(len(report["saxpy"]["bytes_per_second"]), 4)

    def test_the_algebra_benchmarks_check_and_report_each_rival(self):
        options = ["--json", "--milliseconds", 1, "--backend", "cpu"]
        for precision in ["f32", "f64"]:
            run = ["coot-bench", *options, "--precision", precision]
            arrays = json.loads(self.tool(*run, "--arrays", "--elements", 40000).stdout)
            self.assertEqual(len(arrays["bytes_per_second"]), 9)
            blas = json.loads(self.tool(*run, "--blas", "--rows", 50).stdout)
            self.assertEqual([row["n"] for row in blas["gemm"]], [50, 16])
            self.assertEqual("direct_seconds" in blas["gemm"][0], blas["direct"] != "no library")
        self.assertIn("only one", self.tool("coot-bench", "--blas", "--arrays", status=2).stderr)

    def test_the_pipeline_example_matches_the_cpu(self):
        variables = {"COOTRT_PLUGIN_PATH": DOUBLES, "COOTRT_BACKEND": "fake"}
        self.assertIn("fake:0", self.tool("examples/pipeline", 45, **variables).stdout)

    def test_the_benchmark_reports_each_size_with_its_error(self):
        options = [
            "--json",
            "--backend",
            "cpu",
            "--lmax",
            "7,31",
            "--fields",
            "2",
            "--milliseconds",
            "1",
        ]
        report = json.loads(self.tool("coot-bench", *options).stdout)
        self.assertEqual(report["device"], "cpu:0")
        self.assertEqual([row["nlat"] for row in report["results"]], [8, 32])
        for row in report["results"]:
            self.assertTrue(0 < row["max_error"] < 1e-13 and row["synthesis_seconds"] > 0)


if __name__ == "__main__":
    main()
