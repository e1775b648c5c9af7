"""coot-bench's tables of transforms."""

import itertools
import json

from harness import DOUBLES, ToolTest, main


class Tables(ToolTest):
    def rows(self, options, backend="cpu", **variables):
        options = f"--json --milliseconds 1 --backend {backend} {options}".split()
        return json.loads(self.tool("coot-bench", *options, **variables).stdout)["results"]

    def test_there_is_a_checked_row_for_each_combination(self):
        options = "--precision f64,f32 --fields 1,3 --lmax 7,12 --kind vector,scalar,spin3"
        rows = self.rows(options, "fake", COOTRT_PLUGIN_PATH=DOUBLES)
        self.assertEqual(
            [(row["precision"], row["fields"], row["lmax"], row["kind"]) for row in rows],
            list(itertools.product(["f64", "f32"], [1, 3], [7, 12], ["vector", "scalar", "spin3"])),
        )
        for row in rows:
            unit = 2**-53 if row["precision"] == "f64" else 2**-24
            self.assertTrue(unit / 4 < row["relative_rms_error"] < row["max_error"] < 100 * unit)

    def test_other_kinds_give_their_time_over_the_scalars(self):
        spin, scalar = self.rows("--lmax 7 --kind spin2,scalar")
        for direction in ["synthesis", "analysis"]:
            ratio = spin[f"{direction}_seconds"] / scalar[f"{direction}_seconds"]
            self.assertAlmostEqual(spin[f"{direction}_over_scalar"], ratio)
        self.assertNotIn("analysis_over_scalar", scalar)
        self.assertNotIn("analysis_over_scalar", self.rows("--lmax 7 --kind vector")[0])

    def test_it_takes_every_grid_and_both_layouts(self):
        for options, grid in [
            ("dh --contiguous latitude --nlon 20", ("dh", 16, 20, "latitude")),
            ("octahedral --nlat 16", ("octahedral", 16, 48, "longitude")),
            ("healpix --nside 8", ("healpix", 31, 32, "longitude")),
        ]:
            (row,) = self.rows(f"--lmax 7 --kind vector --grid {options}")
            self.assertEqual((row["grid"], row["nlat"], row["nlon"], row["contiguous"]), grid)

    def test_a_bad_table_is_refused_with_the_reason(self):
        for options, words in [
            ("--kind tensor", "scalar, vector or spinN"),
            ("--kind spin0", "from 1 to 128"),
            ("--kind spin3 --lmax 2", "no degree below 3"),
            ("--kind " + ",".join(9 * ["scalar"]), "more than 8"),
            ("--fields 1,,2", '--fields is ""'),
            ("--lmax " + ",".join(33 * ["1"]), "more than 32"),
            ("--grid healpix --lmax 7 --contiguous latitude", "rings of one length"),
            ("--blas --lmax 7", "--lmax has no meaning for --blas"),
            ("--rows 7", "--rows has no meaning for transforms"),
            ("--blas --precision f32,f64", "only transforms"),
        ]:
            done = self.tool("coot-bench", "--backend", "cpu", *options.split(), status=2)
            self.assertIn(words, done.stderr)


if __name__ == "__main__":
    main()
