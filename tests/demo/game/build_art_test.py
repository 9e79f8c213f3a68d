"""Runs demo/art/tools/build_art.py on small folders of its own, as an artist would."""

import struct
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path
from typing import List, Tuple

PROGRAM = Path(__file__).resolve().parents[3] / "demo" / "art" / "tools" / "build_art.py"
DOT = "size 4 4\nparts dot\n| wk\ntag blink\nframe 100 dot@1,1\n"

ROWS = "size 2 1\nparts dot dot+hat\n| wk .w\ntag a\nframe dot\nframe dot/flip\ntag b\nframe dot@1,0\n"


def rows_of(png: Path) -> List[str]:
    """The pixels of a file that the builder wrote, as palette letters."""
    data = png.read_bytes()
    stride = 1 + 4 * struct.unpack_from(">I", data, 16)[0]
    lines = zlib.decompress(data[41:-16])
    letters = {"00000000": ".", "000000ff": "k", "ffffffff": "w", "00000080": "s"}
    return ["".join(letters[lines[at:at + 4].hex()] for at in range(top + 1, top + stride, 4))
            for top in range(0, len(lines), stride)]


class BuildArtTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.source = self.folder / "source" / "dot.txt"
        self.target = self.folder / "dot.aseprite"
        self.source.parent.mkdir()
        self.source.write_text(DOT)
        (self.folder / "palette.txt").write_text("k 000000\nw ffffff\ns 00000080\n")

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
                            ("pen limb w", "a width from 1 to 255"), ("draw limb~1,1", "expected PEN"),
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

    def test_a_grid_has_a_row_for_each_tag(self) -> None:
        self.source.write_text("write grid\n" + ROWS)
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "dot.png"), ["wkkw", ".w.."])

    def test_strips_are_named_after_their_tags_and_cell(self) -> None:
        self.source.write_text("write strips\n" + ROWS)
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual({file.name: rows_of(file) for file in (self.folder / "dot").iterdir()},
                         {"a_2x1.png": ["wkkw"], "b_2x1.png": [".w"]})

    def test_a_layer_holds_only_the_pixels_that_it_changes(self) -> None:
        self.source.write_text("write grid\nlayer hat\n" + ROWS)
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "hat.png"), [".ww.", "...."])

    def test_a_borrowed_part_can_be_tipped_and_drawn_under_the_rest(self) -> None:
        (self.folder / "parts.txt").write_text("parts post\n| w\n| s\n")
        self.source.write_text("write grid\nsize 1 3\nuse ../parts.txt\ntag a\nframe post/tip\nunder post/tip@0,1\n")
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "dot.png"), ["s", "w", "w"])

    def test_an_arc_widens_in_the_direction_of_its_swing(self) -> None:
        self.source.write_text("write grid\nsize 8 8\ntag a\nframe\narc 4 4 4 3 0 180 w\n")
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "dot.png")[3:],
                         ["........", "ww......", "www....w", ".wwwwww.", "..wwww.."])

    def test_a_stroke_tapers_and_is_lit_from_above(self) -> None:
        self.source.write_text("write grid\nsize 7 3\npen limb wkk 3 1\ntag a\nframe limb~1,1~6,1\n")
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "dot.png"), ["kwww...", "kkkkkkk", "kkkk..."])

    def test_a_part_can_be_turned_to_the_left(self) -> None:
        self.source.write_text("write grid\nsize 1 2\nparts bar\n| wk\ntag a\nframe bar/turn\n")
        self.assertEqual(self.build(), (0, ""))
        self.assertEqual(rows_of(self.folder / "dot.png"), ["k", "w"])

    def test_check_notices_a_changed_or_damaged_png(self) -> None:
        self.source.write_text("write grid\n" + ROWS)
        self.build()
        self.assertEqual(self.build("--check"), (0, ""))
        self.source.write_text("write grid\n" + ROWS.replace("wk", "ww"))
        self.assertEqual(self.build("--check")[0], 1)
        self.build()
        picture = self.folder / "dot.png"
        picture.write_bytes(picture.read_bytes()[:-2])
        self.assertEqual(self.build("--check")[0], 1)

    def test_what_a_png_cannot_hold_is_refused(self) -> None:
        self.source.write_text(f"write grid\n{ROWS}marker step\n")
        status, message = self.build()
        self.assertEqual(status, 2)
        self.assertIn("cannot hold a marker", message)


if __name__ == "__main__":
    unittest.main()
