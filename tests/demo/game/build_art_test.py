"""Runs demo/art/tools/build_art.py on small folders of its own, as an artist would."""

import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import Tuple

PROGRAM = Path(__file__).resolve().parents[3] / "demo" / "art" / "tools" / "build_art.py"
DOT = "size 4 4\nparts dot\n| wk\ntag blink\nframe 100 dot@1,1\n"


class BuildArtTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.source = self.folder / "source" / "dot.txt"
        self.target = self.folder / "dot.aseprite"
        self.source.parent.mkdir()
        self.source.write_text(DOT)
        (self.folder / "palette.txt").write_text("k 000000\nw ffffff\n")

    def build(self, *options: str) -> Tuple[int, str]:
        done = subprocess.run([sys.executable, "-B", str(PROGRAM), str(self.folder), *options],
                              capture_output=True, text=True)
        return done.returncode, done.stderr

    def test_check_fails_until_the_file_is_written(self) -> None:
        self.assertEqual(self.build("--check")[0], 1)
        self.assertFalse(self.target.exists())
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(self.build("--check"), (0, ""))

    def test_check_notices_each_kind_of_change(self) -> None:
        self.build()
        for changed in (DOT.replace("wk", "kw"), DOT.replace("100", "101"), DOT.replace("blink", "blink once"),
                        DOT + "marker step\n", DOT + "box hit 0 0 1 1\n", DOT + "pivot 1 1\n"):
            with self.subTest(changed):
                self.source.write_text(changed)
                status, message = self.build("--check")
                self.assertEqual(status, 1)
                self.assertIn("dot.aseprite differs from its source", message)

    def test_check_accepts_the_same_pixels_packed_another_way(self) -> None:
        self.build()
        packed, stored = zlib.compress(b"\2\1", 9), zlib.compress(b"\2\1", 0)
        data = bytearray(self.target.read_bytes())
        self.assertTrue(data.endswith(packed))
        for size_field in (0, 128, len(data) - len(packed) - 26):  # Of the file, the frame and the cel.
            size = struct.unpack_from("<I", data, size_field)[0]
            struct.pack_into("<I", data, size_field, size + len(stored) - len(packed))
        self.target.write_bytes(data[:-len(packed)] + stored)
        self.assertEqual(self.build("--check"), (0, ""))

    def test_a_damaged_file_is_written_again(self) -> None:
        self.build()
        whole = self.target.read_bytes()
        self.target.write_bytes(whole[:-5])
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(self.target.read_bytes(), whole)

    def test_a_mistake_is_reported_with_its_line_and_nothing_is_written(self) -> None:
        for line, cause in (("| wz", "'z' is not in the palette"), ("| www", "is 3 wide"),
                            ("draw spot", "no part is called 'spot'"), ("draw dot/blur", "no effect is called 'blur'"),
                            ("frame soon", "expected MILLISECONDS"), ("frame 70000", "up to 65535"),
                            ("box hit 1 2", "expected X Y WIDTH HEIGHT"), ("paint dot", "cannot start with 'paint'")):
            with self.subTest(line):
                self.source.write_text(f"{DOT}{line}\n")
                status, message = self.build()
                self.assertEqual(status, 2)
                self.assertIn("dot.txt:6: ", message)
                self.assertIn(cause, message)
                self.assertFalse(self.target.exists())

    def test_a_tag_needs_a_frame(self) -> None:
        for text in (DOT + "tag empty\n", DOT.replace("tag blink", "tag empty\ntag blink")):
            with self.subTest(text):
                self.source.write_text(text)
                status, message = self.build()
                self.assertEqual(status, 2)
                self.assertIn("the tag 'empty' has no frame", message)


if __name__ == "__main__":
    unittest.main()
