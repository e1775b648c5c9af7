"""An input at a limit is taken. One past it is refused, with far less memory than it claims."""

import gzip
import resource
import struct

from guest import GUEST, GuestTest
from harness import main

MIB = 1 << 20
SANITIZED = b"san_init" in GUEST.read_bytes()  # such a program reserves terabytes


def confine():
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_AS, (96 * MIB, 96 * MIB))


def packed(start, filler, mib, end=b""):
    """A small gzip file that unpacks to so many MiB of the filler."""
    piece = gzip.compress(filler * (MIB // len(filler)))
    return gzip.compress(start) + mib * piece + gzip.compress(end)


def npy_header(*shape, length=0):
    text = f"{{'descr': '<f8', 'fortran_order': False, 'shape': {shape}, }}".ljust(length)
    return b"\x93NUMPY\x02\x00" + struct.pack("<I", len(text)) + text.encode()


class Limits(GuestTest):
    def setUp(self):
        super().setUp()
        self.env["COOTRT_CPU_THREADS"] = "1"
        self.env["ASAN_OPTIONS"] = "allocator_may_return_null=1:max_allocation_size_mb=32"
        self.write("one", "0 0 1 0\n")

    def refusal(self, command, content):
        self.write("in", content)
        return self.sht(*command.split(), status=1, start=confine).stderr

    def test_coefficients_past_a_limit(self):
        past = {
            "in:2: the line is longer than 65535 bytes": "\n" + "0 0 1 0".ljust(65536),
            "in:1: the line is longer": packed(b"", b"1", 4096),
            "in has NUL bytes": packed(b"", b"\0", 4096),
            "a header has at most 1 MiB": packed(b"", b"words\n", 4096),
            "in:2: degree 1, order 1 was already given": packed(b"", b"1 1 1 1\n", 4096),
            "in:1: the degree 16384 is above the limit of 16383": "16384 0 1 0\n",
            "in:2: the degree 1000000000000 is above": "end_of_head\ngfc 1e12 0 1 0\n",
            "in:1: expected a row l m C S, but C is": "0 0 " + "1" * 127,
            "in: the degree 16384 is above the limit": packed(
                npy_header(2, 16385, 16385), b"\0", 4096
            ),
            "needs 536870912 numbers, but it holds 1": npy_header(2, 16384, 16384) + bytes(8),
            "needs 2 numbers, but it holds more": packed(npy_header(2, 1, 1), b"\0", 4096),
            "shape is too large": npy_header(2, 1 << 32, 1 << 32),
            "shape cannot be read": npy_header(*[1] * 9) + bytes(8),
            "header claims 4096 bytes": npy_header(2, 1, 1, length=4096) + bytes(16),
            "header claims 4294967295 bytes": packed(b"\x93NUMPY\2\0\xff\xff\xff\xff", b" ", 4096),
        }
        for words, content in past.items():
            with self.subTest(words):
                self.assertIn(words, self.refusal("spectrum in", content))

    def test_coefficients_at_a_limit_or_of_any_length(self):
        within = [
            "0 0 1 0".ljust(65535),
            "0 0 " + "1.".ljust(126, "0"),
            "max_degree 1000000000\nend_of_head\ngfc 0 0 1 0\n",
            npy_header(2, 1, 1, length=4095) + struct.pack("<2d", 1, 0),
            packed(b"0 0 1 0\n", b"#".ljust(4095) + b"\n", 128),
        ]
        for content in within:
            done = self.sht("spectrum", self.write("in", content), start=confine)
            self.assertAlmostEqual(float(done.stdout.removeprefix("# degree power\n0 ")), 1, 14)

    def test_grids_and_points_past_a_limit(self):
        past = [
            ("each side must be from 1 to 131072", "cc", (131073, 4096)),
            ("its longest ring is above the limit", "healpix", (12 * 32769**2,)),
            ("its longest ring is above the limit", "octahedral", (65530 * 65548,)),
            ("shape is too large", "healpix", (1 << 62,)),
        ]
        for words, grid, shape in past:
            content = packed(npy_header(*shape), b"\0", 4096)
            self.assertIn(words, self.refusal(f"analyze in -o out --grid {grid}", content))
        said = self.refusal("analyze in -o out --grid cc", npy_header(131072, 131072))
        self.assertIn("needs 17179869184 numbers, but it holds 0", said)
        self.assertIn("at most 1 MiB", self.refusal("eval one in", packed(b"", b"words\n", 4096)))
        self.assertIn(
            "in:2: the line is", self.refusal("eval one in", packed(b"1 2\n", b"1", 4096))
        )

    def test_settings_and_selectors(self):
        def keys(count):
            return "[other]\n" + "".join(f"key{i} = 1\n" for i in range(count))

        ours = sum(name.startswith("setting ") for name in self.guest())
        pairs = {
            "larger than 1 MiB": ["backend = cpu".ljust(n) for n in [MIB, MIB + 1]],
            "longer than 4095 bytes": [f"cpu.compiler = {'a' * n}" for n in [4095, 4096]],
            'cache_dir cannot be "~/a': [f"cache_dir = ~/{'a' * n}" for n in [4089, 4090]],
            "more than 256 settings": [keys(256 - ours), keys(257 - ours)],
            "more than 32 entries": ["backend = cpu" + ",gpu" * n for n in [31, 32]],
            "is not auto, gpu": ["backend = cpu," + "a" * n for n in [31, 32]],
        }
        self.write("config/cootrt/cootrt.ini", "backend = cpu")
        self.env |= {"HOME": "/none", "COOTRT_CONFIG": "in", "COOTRT_ACCELERATORS": "off"}
        for words, (within, past) in pairs.items():
            with self.subTest(words):
                self.write("in", within)
                self.tool("examples/round_trip", start=confine)
                self.write("in", past)
                self.assertIn(
                    words, self.tool("examples/round_trip", status=1, start=confine).stderr
                )
        said = self.tool(
            "examples/round_trip", status=1, start=confine, COOTRT_CONFIG="/dev/zero"
        ).stderr
        self.assertIn("larger than 1 MiB", said)


if __name__ == "__main__":
    main()
