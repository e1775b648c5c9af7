"""Ini files and the environment, as coot-info reports them."""

from harness import ToolTest, main

CLEAN = "[runtime]\nbackend = cpu\naccelerators = off\n[cpu]\nthreads = 3\n"


class Settings(ToolTest):
    def settings(self, **variables):
        rows = self.info(**variables)["settings"]
        return {row["name"]: (row["value"], row["origin"]) for row in rows}

    def values(self, content):
        found = self.settings(COOTRT_CONFIG=self.write("a.ini", content))
        return {name: value for name, (value, _) in found.items()}

    def test_the_strongest_source_wins_and_is_named(self):
        user = self.write("config/cootrt/cootrt.ini", CLEAN)
        named = self.write("named.ini", "[cpu]\nthreads = 4\nisa = baseline\n")
        found = self.settings(COOTRT_CONFIG=named, COOTRT_CPU_THREADS=5)
        self.assertEqual(found["log"], ("warn", "default"))
        self.assertEqual(found["accelerators"], ("off", f"{user}:3"))
        self.assertEqual(found["cpu.isa"], ("baseline", f"{named}:3"))
        self.assertEqual(found["cpu.threads"], ("5", "COOTRT_CPU_THREADS"))
        self.assertEqual(self.settings(COOTRT_CONFIG=named)["cpu.threads"][0], "4")

    def test_files_as_people_type_them_give_the_clean_result(self):
        clean = self.values(CLEAN)
        self.assertEqual(clean["cpu.threads"], "3")
        typed = {
            "windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
            "old mac": CLEAN.replace("\n", "\r"),
            "from a web page": CLEAN.replace(" ", "\xa0").replace("\n", "\xa0; so\n\xa0"),
            "form feeds": CLEAN.replace("\n", "\n\f"),
            "indented": CLEAN.replace("\n", "\n    "),
            "capitals": CLEAN.upper().replace("= CPU", "= cpu"),
            "comments": CLEAN.replace("\n", " # why = this\n").replace("cpu #", "cpu ;"),
            "quotes": CLEAN.replace("= cpu", '= "cpu" ; so').replace("off", "'off'"),
            "title": "My cootrt settings\n\n" + CLEAN,
            "no section": CLEAN.replace("[runtime]\n", ""),
            "synonym": CLEAN.replace("off", "False").replace("[cpu]", "[ cpu ]").rstrip(),
            "empty values": CLEAN + "isa =   ; later\n",
        }
        for name, content in typed.items():
            with self.subTest(name):
                self.assertEqual(self.values(content), clean)

    def test_a_long_path_is_kept_whole(self):
        path = "/" + "long/" * 200 + "#1"
        self.assertEqual(self.values(f"{CLEAN}[runtime]\nplugin_path={path}")["plugin_path"], path)

    def test_a_missing_plugin_folder_warns_and_its_name_stays_json(self):
        ini = self.write("a.ini", b"plugin_path = /caf\xe9")
        done = self.tool("coot-info", "--json", COOTRT_CONFIG=ini)
        self.assertIn("there is no plugin folder /caf", done.stderr)
        self.assertIn('"/caf?"', done.stdout)

    def test_a_wrong_file_names_line_and_cause(self):
        wrong = {
            "[cpu]\nthreads = -1\n": 'a.ini:2: cpu.threads cannot be "-1": expected a whole number',
            "[cpu]\nisa = sse9\n": 'a.ini:2: cpu.isa cannot be "sse9": expected one of auto, ',
            "accelerators = perhaps\n": "a.ini:1: accelerators cannot be",
            "[runtime]\n\nbackend = cuda:x\n": 'a.ini:3): "cuda:x" is not',
            "plugin_path = here\n": '"here" is not an absolute path',
            "[cpu]\nthreads 3\n": "a.ini:2: expected [section] or key = value",
            "[cpu\nthreads = 3\n": "a.ini:1: expected [section]",
            'backend = "cpu\n': "a.ini:1: the value has an unclosed quote",
            "[cpu] threads = 3\n": "a.ini:1: a [section] must be alone",
            "pool_percent = 101\n": "expected a whole number from 0 to 100",
            "cache_size = 1,024\n": 'a.ini:1: cache_size cannot be "1,024"',
            "[cpu]\nblas = ./libblas.so\n": '"./libblas.so" is not an absolute path',
            CLEAN.encode("utf-16"): "a.ini:1: this is not UTF-8",
        }
        for content, words in wrong.items():
            with self.subTest(words):
                done = self.tool("coot-info", status=1, COOTRT_CONFIG=self.write("a.ini", content))
                self.assertIn(words, done.stderr)

    def test_a_missing_named_file_is_an_error(self):
        done = self.tool("coot-info", status=1, COOTRT_CONFIG="absent.ini")
        self.assertIn("cannot read absent.ini", done.stderr)

    def test_an_unknown_key_warns_once_with_the_nearest(self):
        for line, nearest in [
            ("[cpu]\nthread=2", "cpu.threads"),
            ("[cootrt]\nisa=avx2", "cpu.isa"),
            ("[runtime]\nisa=avx2", "cpu.isa"),
            ("[cpu]\ncache-dir=/", "cache_dir"),
            ("[hip]\nlibrarypath=/", "hip.library_path"),
        ]:
            done = self.tool("coot-info", COOTRT_CONFIG=self.write("a.ini", CLEAN + line))
            self.assertEqual(done.stderr.count("a.ini:7: there is no setting"), 1, done.stderr)
            self.assertIn(f'the nearest is "{nearest}"', done.stderr)

    def test_the_library_prints_only_when_asked(self):
        self.env["COOTRT_CONFIG"] = str(self.write("a.ini", CLEAN + "typo = 1"))
        self.assertEqual(self.tool("examples/round_trip").stderr, "")
        self.assertIn("opened cpu:0", self.tool("examples/round_trip", COOTRT_LOG="info").stderr)


if __name__ == "__main__":
    main()
