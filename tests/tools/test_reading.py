"""Coefficient files in every form give the field that their closed form does, or a clear error."""

import gzip
import io

import numpy as np
from harness import ToolTest, main

ROWS = [(0, 0, 1.5, 0.0), (1, 0, -2.25, 0.0), (1, 1, 0.5, 3.0), (2, 2, -0.125, 0.75)]
GRID = ["--grid", "fejer", "--nlat", 6, "--nlon", 8]
ICGEM_HEAD = "A model, 2 1 of 3\n1 2 3 4\nproduct_type gravity_field\nnorm {}\nend_of_head ====\n"


def table(form="{} {} {} {}", rows=ROWS):
    return "".join(form.format(*row) + "\n" for row in rows)


def numbered(form, index):
    return table(form, [(i, *row) for i, row in zip(index, ROWS, strict=True)])


def closed_form(degree_scale):
    """ROWS with Schmidt's functions, each degree times a scale."""
    theta, phi = np.meshgrid(
        (np.arange(6) + 0.5) * np.pi / 6, np.arange(8) * np.pi / 4, indexing="ij"
    )
    x, s = np.cos(theta), np.sin(theta)
    p = {(0, 0): 1, (1, 0): x, (1, 1): s, (2, 2): np.sqrt(3) / 2 * s * s}
    return sum(
        degree_scale(n) * p[n, m] * (c * np.cos(m * phi) + sine * np.sin(m * phi))
        for n, m, c, sine in ROWS
    )


SCHMIDT = closed_form(lambda n: 1)
FOUR_PI = closed_form(lambda n: np.sqrt(2 * n + 1))


def npy(array):
    stream = io.BytesIO()
    np.save(stream, array)
    return stream.getvalue()


class Reading(ToolTest):
    def check(self, content, expected, *arguments):
        self.sht("synth", self.write("model.dat", content), "-o", "out.npy", *GRID, *arguments)
        np.testing.assert_allclose(self.load("out.npy"), expected, rtol=0, atol=1e-13)

    def test_tables_as_people_write_them(self):
        forms = {
            "clean": table(),
            "tabs": table("{}\t{}\t{}\t{}"),
            "commas": table("{},{},{},{}"),
            "spaced commas": table("  {}, {} , {}, {},"),
            "semicolons": table("{};{};{};{}") + ";;;\n , ,\n",
            "decimal commas, semicolons": table("{};{};{};{}").replace(".", ","),
            "decimal commas, spaces": table().replace(".", ","),
            "decimal commas, quoted": table('{},{},"{}","{}"').replace(".", ","),
            "quotes": table('"{}","{}","{}","{}"'),
            "fortran": table("{:5d}{:5d} {:+.8E} {:+.8E}").replace("E", "D"),
            "savetxt": table("{:.18e} {:.18e} {:.18e} {:.18e}"),
            "extra columns": table("{},{},{},{},0.1,2,good"),
            "any order": table(rows=ROWS[::-1]),
            "no sine at order 0": table().replace(" 0.0\n", "\n"),
            "headers": "A model of 2020\n6378137.0, 3.986e14, 0.0, 2\nl m C S\n" + table(),
            "comments": "# first\n" + table("{} {} {} {} # why") + "\n% a\n! b\n; c\n// d\n",
            "named columns": "S,C,order,degree\n" + table("{3},{2},{1},{0}"),
            "pandas": ",l,m,C,S\n" + numbered("{},{},{},{},{}", [7, 2, 5, 3]),
            "pandas, no header": numbered("{}\t{}\t{}\t{}\t{}", range(4)),
            "R": '"l" "m" "C" "S"\n' + numbered('"{}" {} {} {} {}', range(1, 5)),
            "an empty first column": ";l;m;C;S\n" + table(";{};{};{};{}"),
            "errors between": "l,m,C,sigma C,S,sigma S\n"
            + table("{0},{1},{2},0.1,{3},0.1").replace(",0.0,0.1", ",,"),
            "names in a comment": "# l m S C\n" + table("{0} {1} {3} {2}"),
            "names in a title": "Columns: l m C S\n# degree l and order m\n" + table(),
            "aligning tabs": table("{}\t\t{}\t\t{}\t\t{}"),
            "mixed separators": table("{} {}, {}; {}"),
            "a small body": "1.6E+01, 4.4E-04, 1.0E-09, 2, 2, 1, 0.0, 0.0\n" + table(),
            "a long line": table("{} {} {} {} " + "x" * 60000),
            "a long exponent": table() + "2 1 0.10000000-119 0.0\n",
            "windows": "\ufeff" + table().replace("\n", "\r\n"),
            "typeset": table().replace("-", "\u2212"),
            "old mac": table().replace("\n", "\r").rstrip(),
            "gzip": gzip.compress(table().encode()),
            "icgem": ICGEM_HEAD.format("fully_normalized") + table("gfc {} {} {} {} 0.0 0.0"),
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.check(content, FOUR_PI)

    def test_the_format_gives_the_norm_unless_the_user_does(self):
        cof = (
            "  2025.0  WMM-2025  11/13/2024\n"
            + table("{} {} {} {} 1.0 2.0")
            + ("9" * 48 + "\n") * 2
        )
        self.check(cof, SCHMIDT)
        self.check(cof, FOUR_PI, "--norm", "4pi")
        self.check("# l m C S, norm schmidt\n" + table(), SCHMIDT)
        self.check('"# l m C S, norm schmidt",,,\n' + table("{},{},{},{}"), SCHMIDT)
        self.check("n,m,g (nT),h (nT)\n" + table("{},{},{},{}"), SCHMIDT)
        self.check(table(), FOUR_PI / np.sqrt(4 * np.pi), "--norm", "ortho")

    def test_letter_case_indents_and_quotes_leave_each_formats_meaning(self):
        factors = [1, 1, 1, 12**-0.5]
        plain = [(n, m, c * f, s * f) for f, (n, m, c, s) in zip(factors, ROWS, strict=True)]
        formats = [
            "# l m C S, norm schmidt\n" + table(),
            "n m g h\n" + table(),
            "2025.0 WMM-2025 11/13/2024\n" + table() + "9" * 48 + "\n",
            "norm unnormalized\nend_of_head\n" + table("gfc {} {} {:.17e} {:.17e}", plain),
            "1738.0 4902.8 0.0 2 2 0 0.0 0.0\n" + table("{} {} {} {}", plain),
        ]
        for clean in formats:
            lines = clean.splitlines()
            forms = [
                clean.upper(),
                clean.lower(),
                "".join(f" \t{line}  # a note\n" for line in lines),
                "".join(f"{line} note\n" for line in lines).replace("9 note", "9"),
                "".join(",".join(f'"{word}"' for word in line.split()) + "\n" for line in lines),
                "\ufeffMy model\r\n" + clean.replace("\n", "\r\n"),
            ]
            for content in forms:
                with self.subTest(content):
                    self.check(content, SCHMIDT)

    def test_the_other_numbers_tell_a_decimal_comma_from_a_thousands_separator(self):
        for content in ["0;0;-31,543;0,000\n", "0 0 -31,543\n1 0 0,0\n", "0 0 -31.543 0\n"]:
            self.check(content, np.full((6, 8), -31.543))

    def test_a_file_of_several_mib_is_read_whole_and_its_lines_are_counted(self):
        rows = [(n, m, 1.0, m % 2) for n in range(401) for m in range(n + 1)]
        text = table("{:9} {:9} {:.9f} {:.9f}\r", rows)  # 45 bytes a row
        power = [n + 1 + (n + 1) // 2 for n in range(401)]
        for padding in range(30, 34):  # so that the first MiB ends at each side of a CRLF
            content = "#" * (padding - 1) + "\n" + text
            done = self.sht("spectrum", self.write("a", gzip.compress(content.encode(), 1)))
            np.testing.assert_allclose(np.loadtxt(done.stdout.splitlines())[:, 1], power, 1e-12)
            done = self.sht("spectrum", self.write("a", content + "end"), status=1)
            self.assertIn(f"a:{len(rows) + 2}: expected a row", done.stderr)

    def test_unnormalised_icgem(self):
        factor = {(0, 0): 1, (1, 0): 1, (1, 1): 1, (2, 2): 12**-0.5}
        rows = [(n, m, c * factor[n, m], s * factor[n, m]) for n, m, c, s in ROWS]
        self.check(ICGEM_HEAD.format("unnormalized") + table("gfc {} {} {} {}", rows), SCHMIDT)

    def test_npy_coefficients_in_any_type_and_order(self):
        array = np.zeros((2, 3, 3))
        for n, m, c, s in ROWS:
            array[:, n, m] = c, s
        for form in [array, np.asfortranarray(array, "f4"), array.astype(">f8")]:
            self.check(npy(form), FOUR_PI)

    def test_lmin_and_lmax_cut_the_model(self):
        expected = closed_form(lambda n: np.sqrt(3) * (n == 1))
        self.check(table() + "99999 0 1 0\n", expected, "--lmin", 1, "--lmax", 1)

    def test_what_may_be_a_loss_is_warned_of(self):
        ascending = "".join(f"{n} 0 1.0 0.0\n" for n in range(20))
        doubtful = {
            ":1: this is no row": "O O 1.5 0.0\n" + table(),
            ":1: this is read as a row of degree 120": "120 120 3396.0 42828.4\n" + ascending,
            " ends at degree 2, but its max_degree is 9": "max_degree 9\nend_of_head\n"
            + table("gfc {} {} {} {}"),
            ':1: the point in "-31.543" is taken as a decimal': "1;0;-31.543;0\n1;1;-677;9\n",
            ":1: S has no effect at order 0": "1 0 -31 543\n",
            " lacks the row of nines": "2025.0 WMM-2025 11/13/2024\n" + table(),
        }
        for words, content in doubtful.items():
            done = self.sht("synth", self.write("model.dat", content), "-o", "out.npy")
            self.assertIn("model.dat" + words, done.stderr)
        self.assertEqual(self.sht("synth", self.write("a", table()), "-o", "out.npy").stderr, "")

    def test_a_bad_file_names_line_and_cause_and_changes_no_output(self):
        wrong = {
            ':5: expected a row l m C S, but C is "1.2.3"': table() + "3 0 1.2.3 0\n",
            ':2: expected a row l m C S, but the degree is "O"': "title\nO 0 1.5 0\n" + table(),
            ':1: expected a row l m C S, but C is "x"': "0 0 x 0\n",
            ':5: expected a row l m C S, but the degree is "total"': table() + "total 4\n",
            ":5: expected a row l m C S, but S is missing": table() + "3 1 1.0\n",
            ":1: expected a row l m C S, but C is missing": "1,1,,0.5,0.1\n",
            ':1: expected a row l m C S, but S is "nan"': "1 1 1 nan\n",
            ":5: the order 4 is above the degree 3": table() + "3 4 1 1\n",
            ":5: the order is -1": table() + "3 -1 1 1\n",
            ':1: expected a row l m C S, but the order is "0-0.48E-03"': "2 0-0.48E-03 0.0\n",
            ":2: expected a row l m C S, but C is missing": "title\n0,0,,\n" + table(),
            ":5: the degree is 0.5": table() + "0.5 0 1 1\n",
            ':1: expected a row l m C S, but C is "#DIV/0!"': "0,0,#DIV/0!,0\n1,0,1,0\n",
            ':5: expected a row l m C S, but the degree is "#REF!"': table() + "#REF!,1,1,1\n",
            ':1: expected a row l m C S, but C is "-29,351.8"': "1 0 -29,351.8 0.0\n",
            ':2: "-31,543" may have a decimal mark or a thousands': 'n,m,g,h\n1,0,"-31,543",0\n',
            ':2: "5,922" may have a decimal mark': "1 0 -0.5 0\n1 1 2 5,922\n",
            ':2: "5.922" may have a decimal mark': "1;0;-0,5;0\n1;1;2;5.922\n",
            ":1: the row has more fields than others": "1,1,-29,351.8,4.5\n2,1,3.5,4.5\n",
            ":2: the row has more fields than others": "1 1 -29.5 4.5\n2 1 3.5 4 545.4\n",
            ":1: a cell between two tabs": "1\t0\t\t0.0\n1\t1\t1.5\t2\n",
            ":2: a cell between two tabs": "1\t0\t1\t0\t0.1\t0.1\n1\t1\t\t2\t0.1\t0.1\n",
            ":1: the header has 8 names": "l m C sigma C S sigma S\n1 1 1.0 0.1 2.0 0.1\n",
            ":1: the degree 20000 is above the limit": "20000 0 1 0\n",
            ":5: degree 1, order 1 was already given on line 3": table() + "1 1 2 2\n",
            ":1: the commas may be decimal marks": table("{},{},{},{}").replace(".", ","),
            ':7: "gfct" is a time-variable row': ICGEM_HEAD.format("fully_normalized")
            + "gfc 0 0 1 0\ngfct 2 0 1 0 0 0 19500101\n",
            ":2: the coefficient overflows": "norm unnormalized\n9 9 1e308 0\n",
            " has no rows": "# nothing\n",
            " has NUL bytes": table().encode("utf-16"),
            ": unexpected end of file": gzip.compress(table().encode())[:-6],
            ": its dtype is '<i8'": npy(np.zeros((2, 3, 3), "i8")),
            ": its shape needs 18 numbers, but it holds 17": npy(np.zeros((2, 3, 3)))[:-8],
            ": its shape needs 18 numbers, but it holds more": npy(np.zeros((2, 3, 3))) + b"\0",
            ": element [0, 0, 0] is nan": npy(np.full((2, 3, 3), np.nan)),
            ": order 2 of degree 1 is not zero": npy(np.ones((2, 3, 3))),
            ": coefficients in a .npy file have the shape": npy(np.zeros((4, 8))),
        }
        self.write("out.npy", "kept")
        for words, content in wrong.items():
            with self.subTest(words):
                self.write("model.dat", content)
                done = self.sht("synth", "model.dat", "-o", "out.npy", status=1)
                self.assertIn("model.dat" + words, done.stderr)
                self.assertEqual((self.folder / "out.npy").read_text(), "kept")
                self.assertEqual(len(list(self.folder.iterdir())), 2)


POINTS = [(45.5, -10.25, 1.5), (-30.0, 200.75, 1.0), (90.0, 0.0, 2.25)]


def points(form="{} {} {}"):
    return table(form, POINTS)


class ReadingPoints(ToolTest):
    def run_eval(self, content, *arguments, model="0 0 1 0\n", **options):
        files = self.write("model", model), self.write("points", content)
        return self.sht("eval", *files, *arguments, **options)

    def read(self, content, *arguments, **options):
        return np.loadtxt(
            self.run_eval(content, *arguments, **options).stdout.splitlines(), ndmin=2
        )

    def test_tables_as_people_save_them(self):
        with_radii = {
            "spaces": points(),
            "aligned with tabs": points("  {}\t\t{} \t{}\t"),
            "commas": points("{}, {},{},"),
            "from the second column": ",,,\n" + points(",{},{},{}"),
            "semicolons": "lat;lon;r\n" + points("{};{};{}").replace(".", ",") + ";;\n",
            "three decimals": points("{:.3f};{:.3f};{:.3f}").replace(".", ","),
            "decimal commas, spaces": points().replace(".", ","),
            "decimal commas, quoted": points('"{}","{}","{}"').replace(".", ","),
            "Windows": "\ufeffLatitude,Longitude,Radius\r\n" + points("{},{},{}\r"),
            "comments": "# latitude and longitude of some sites\n\n" + points("{} {} {} # a, b"),
            "titles": "Survey of 3 sites\n2 May\nlat lon r\n[deg] [deg] [-]\n---\n" + points(),
            "another order": "r_km lon (deg) lat (deg)\n" + points("{2} {1} {0}"),
            "names in a comment": "# lon lat radius\n" + points("{1} {0} {2}"),
            "text cells": "site,lat,lon,r,note\n" + points('"Rome, 2",{},{},{},'),
            "empty cells": "lat\tsite name\tlon\tr\n" + points("{}\t\t{}\t{}"),
            "pandas": ";lat;lon;r\n" + points("7;{};{};{}"),
            "hemispheres": "45.5°N, 10.25 W, 1.5\n30S, 200.75E, 1\n90°, 0, 2.25",
            "typeset": points().replace("-", "\u2212"),
            "gzipped": gzip.compress(points().encode()),
        }
        for name, content in with_radii.items():
            with self.subTest(name):
                np.testing.assert_allclose(self.read(content), [(*p, 1 / p[2]) for p in POINTS])
        without = [
            (points("{},{}"),),
            ("lon lat value\n" + points("{1} {0} {2}"),),
            ("x y z\n" + points("{1} {0} {2}"), "--columns", "lon,lat,-"),
            (points("A{2} {0} {1}"), "--columns", "-,lat,lon"),
        ]
        for content, *arguments in without:
            with self.subTest(content):
                np.testing.assert_allclose(
                    self.read(content, *arguments), [(*p[:2], 1) for p in POINTS]
                )

    def test_a_models_own_reference_radius_is_used(self):
        models = {
            6371.2: "2025.0 WMM-2025 11/13/2024\n0 0 1 0\n" + "9" * 48,
            6378136.3: "radius 0.63781363E+07\nend_of_head\ngfc 0 0 1 0\n",
            1738.0: "1738.0, 4902.8, 0.0, 0, 0, 1, 0.0, 0.0\n0, 0, 1.0, 0.0\n",
        }
        for radius, model in models.items():
            self.assertAlmostEqual(self.read(f"0 0 {2 * radius}", model=model)[0, 3], 0.5, 14)
            self.assertAlmostEqual(
                self.read("0 0 8", "--reference-radius", 2, model=model)[0, 3], 0.25, 14
            )
        said = self.run_eval("0 0 6371.2", model=models[6378136.3], status=1).stderr
        self.assertIn("the radius 6371.2 is far from the reference radius, 6378136.3", said)

    def test_heights_are_not_taken_for_radii(self):
        done = self.run_eval("lat lon height\n" + points())
        self.assertIn("points:1: the heights are not used", done.stderr)
        self.assertIn("# latitude longitude value\n", done.stdout)

    def test_a_bad_or_ambiguous_table_names_line_and_cause(self):
        wrong = {
            ":1: the row has 4 fields and no header": "45,5,10,25\n",
            ":2: the row has 4 fields, but the header has 2; decimal commas": "lat,lon\n4,5,1,2\n",
            ":4: the row has 2 fields, but the first row has 3": points() + "1 2\n",
            ":2: the row has 4 fields, but the header has 3": "site lat lon\nGate 7 10 20\n",
            ":2: the row has 2 fields, but the header has 3": "id\tlat\tlon\n\t10\t20\n",
            ":1: these names do not say which": "x,y\n10,20\n",
            ":1: these names do not say": "colatitude longitude\n10 20\n",
            ":1: two columns are named for one": "lat lon lat_2 lon_2\n1 2 3 4\n",
            ":1: the angles are in radians": "lat (rad), lon (rad)\n1, 2\n",
            ":1: the latitude is 120, but must be from -90 to 90; if the longitude": "120 10\n",
            ":1: the longitude is 400": "10 400\n",
            ":1: the radius is -5": "10 20 -5\n",
            ":1: the radius 6371 is far from the reference radius, 1.": "10 20 6371\n",
            ':1: "6,371" may have a decimal mark or a thousands': "10.5;20;6,371\n",
            ':1: the latitude is "4O.5"': "4O.5 10\n" + points("{} {}"),
            ':1: the latitude is "Rome"': "Rome 41.9 12.5\n",
            ':1: the latitude is "10E"': "10E 20N\n",
            ':1: the latitude is "-10S"': "-10S 20\n",
            ':2: the longitude is "nan"': "lat lon\n1 nan\n",
            ":3: the latitude is missing": "lat;lon\n1;2\n;3\n",
            " has no rows": "lat lon\n",
        }
        for words, content in wrong.items():
            with self.subTest(words):
                done = self.run_eval(content, status=1)
                self.assertIn("points" + words, done.stderr)
                self.assertEqual(done.stdout, "")


if __name__ == "__main__":
    main()
