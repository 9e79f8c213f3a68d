"""Reads the text files in source/. README.md describes their lines."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Callable, Dict, List, Tuple

from picture import CLEAR, Box, Frame, Palette, Pixels, Sheet, Tag, arc, outlined, stroke

PLACEMENT = re.compile(r"(\w+)((?:/\w+)*)(?:@(-?\d+),(-?\d+))?(?:\*(\d+)x(\d+))?")
STROKE = re.compile(r"(\w+)((?:/\w+)*)((?:~-?\d+,-?\d+)+)")


class SourceError(Exception):
    """A mistake in a source file. The message starts with the file and the line."""


def read_lines(path: Path, handle: Callable[[List[str]], None]) -> None:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        words = line.partition("#")[0].split()
        try:
            if words:
                handle(words)
        except ValueError as error:
            raise SourceError(f"{path}:{number}: {error}") from error


def read_palette(path: Path) -> Palette:
    palette: Palette = {}

    def add(words: List[str]) -> None:
        if not re.fullmatch(r"[^.] [0-9a-f]{6}([0-9a-f]{2})?", " ".join(words)) or words[0] in palette:
            raise ValueError("expected a new letter and a colour, as in 'k 1a1226'")
        palette[words[0]] = bytes.fromhex(words[1].ljust(8, "f"))

    read_lines(path, add)
    return palette


def read_sheet(path: Path, palette: Palette, layer: str = "") -> Sheet:
    """With a layer's name, the frames are drawn wearing it."""
    reader = SheetReader(path.parent, palette, layer)
    read_lines(path, reader.read)
    if not reader.sheet.frames:
        raise SourceError(f"{path}: there is no frame; add a 'frame' line")
    for tag in reader.sheet.tags:
        if tag.last < tag.first:
            raise SourceError(f"{path}: the tag '{tag.name}' has no frame; add a 'frame' line after it")
    if reader.sheet.form != "aseprite" and (not reader.sheet.tags or reader.sheet.tags[0].first > 0):
        raise SourceError(f"{path}: each row or strip is a tag; add a 'tag' line before the first frame")
    return reader.sheet


def read_layer(path: Path, palette: Palette, layer: str) -> Sheet:
    """Only the pixels that wearing the layer changes."""
    worn = read_sheet(path, palette, layer)
    for frame, bare in zip(worn.frames, read_sheet(path, palette).frames):
        frame.pixels = {at: letter for at, letter in frame.pixels.items() if letter != bare.pixels.get(at)}
    return worn


def numbers(words: List[str], form: str) -> List[int]:
    if len(words) != len(form.split()) or not all(word.isdigit() and int(word) <= 0xFFFF for word in words):
        raise ValueError(f"expected {form} as whole numbers up to 65535, not '{' '.join(words)}'")
    return [int(word) for word in words]


def pixels_of(grid: List[str]) -> Pixels:
    return {(x, y): letter for y, row in enumerate(grid) for x, letter in enumerate(row) if letter != CLEAR}


def inked(pixels: Pixels, ink: Dict[str, str]) -> Pixels:
    return {at: ink.get(letter, letter) for at, letter in pixels.items() if ink.get(letter) != CLEAR}


class SheetReader:
    """Builds a Sheet line by line, with one method for each kind of line."""

    def __init__(self, folder: Path, palette: Palette, layer: str = "") -> None:
        self.sheet = Sheet()
        self.folder = folder
        self.palette = palette
        self.worn = layer
        self.wraps = False
        self.grids: Dict[str, List[str]] = {}
        self.open_grids: List[List[str]] = []
        self.inks: Dict[str, Dict[str, str]] = {}
        self.pens: Dict[str, Tuple[str, List[int]]] = {}
        self.common_boxes: Dict[str, Box] = {}

    def read(self, words: List[str]) -> None:
        kinds: Dict[str, Callable[[List[str]], None]] = {
            "size": self.size, "pivot": self.pivot, "wrap": self.wrap, "ink": self.ink, "parts": self.parts,
            "|": self.row, "tag": self.tag, "frame": self.frame, "draw": self.draw, "marker": self.marker,
            "box": self.box, "write": self.write, "use": self.use, "layer": self.layer, "arc": self.arc,
            "under": self.under, "pen": self.pen,
        }
        if words[0] not in kinds:
            raise ValueError(f"a line cannot start with '{words[0]}'; use one of: {', '.join(kinds)}")
        if words[0] in ("pivot", "marker", "box") and self.sheet.form != "aseprite":
            raise ValueError(f"a PNG file cannot hold a {words[0]}; give it in a sheet file or in code")
        if len(words) == 1 and words[0] not in ("wrap", "frame"):
            raise ValueError(f"'{words[0]}' needs something after it")
        kinds[words[0]](words[1:])

    def size(self, words: List[str]) -> None:
        self.sheet.width, self.sheet.height = numbers(words, "WIDTH HEIGHT")

    def pivot(self, words: List[str]) -> None:
        x, y = numbers(words, "X Y")
        self.sheet.pivot = (x, y)

    def wrap(self, _: List[str]) -> None:
        self.wraps = True

    def write(self, words: List[str]) -> None:
        if words not in (["grid"], ["strips"]) or self.sheet.width:
            raise ValueError("expected 'write grid' or 'write strips', before the 'size' line")
        self.sheet.form = words[0]

    def use(self, names: List[str]) -> None:
        for name in names:
            other = SheetReader((self.folder / name).parent, self.palette)
            read_lines(self.folder / name, other.read_parts)
            self.grids.update(other.grids)
            self.inks.update(other.inks)

    def read_parts(self, words: List[str]) -> None:
        if words[0] in ("parts", "|", "ink"):
            self.read(words)

    def layer(self, names: List[str]) -> None:
        self.sheet.layers += names

    def ink(self, words: List[str]) -> None:
        for pair in words[1:]:
            if len(pair) != 2:
                raise ValueError(f"expected an old and a new letter, not '{pair}'")
            self.check_letters(pair)
        self.inks[words[0]] = {pair[0]: pair[1] for pair in words[1:]}

    def pen(self, words: List[str]) -> None:
        widths = [int(word) for word in words[2:] if word.isdigit() and 0 < int(word) < 256]
        if not widths or len(widths) != len(words) - 2:
            raise ValueError("expected 'pen NAME LETTERS' and a width from 1 to 255 for each joint")
        self.check_letters(words[1])
        self.pens[words[0]] = (words[1], widths)

    def parts(self, names: List[str]) -> None:
        for name in names:
            if name in self.grids:
                raise ValueError(f"there is already a part called '{name}'")
            self.grids[name] = []
        self.open_grids = [self.grids[name] for name in names]

    def row(self, words: List[str]) -> None:
        if len(words) != len(self.open_grids):
            raise ValueError(f"this row has {len(words)} parts, but 'parts' named {len(self.open_grids)}")
        for grid, word in zip(self.open_grids, words):
            self.check_letters(word)
            if grid and len(word) != len(grid[0]):
                raise ValueError(f"'{word}' is {len(word)} wide, but the rows above it are {len(grid[0])}")
            grid.append(word)

    def tag(self, words: List[str]) -> None:
        if words[1:] not in ([], ["once"]):
            raise ValueError("expected 'tag NAME' or 'tag NAME once'")
        first = len(self.sheet.frames)
        self.sheet.tags.append(Tag(words[0], first, first - 1, passes=len(words) - 1))

    def frame(self, words: List[str]) -> None:
        if not self.sheet.width or not self.sheet.height:
            raise ValueError("a 'size' line must come before the first frame")
        if self.sheet.tags:
            self.sheet.tags[-1].last = len(self.sheet.frames)
        timed = self.sheet.form == "aseprite"
        milliseconds = numbers(words[:1], "MILLISECONDS")[0] if timed else 0
        self.sheet.frames.append(Frame(milliseconds, boxes=dict(self.common_boxes)))
        self.draw(words[1:] if timed else words)

    def draw(self, words: List[str]) -> None:
        for word in words:
            self.paint(outlined(self.current_frame().pixels) if word == "outline" else self.place(word))

    def under(self, words: List[str]) -> None:
        above = dict(self.current_frame().pixels)
        self.draw(words)
        self.paint(above)

    def arc(self, words: List[str]) -> None:
        x, y, radius, width, start, end = numbers(words[:-1], "X Y RADIUS WIDTH FROM TO")
        self.check_letters(words[-1])
        if start == end:
            raise ValueError("an arc must end at another angle than it starts at")
        self.paint(self.as_worn(arc(x, y, radius, width, start, end, words[-1])))

    def paint(self, pixels: Pixels) -> None:
        frame = self.current_frame()
        for (x, y), letter in pixels.items():
            column = x % self.sheet.width if self.wraps else x
            if 0 <= column < self.sheet.width and 0 <= y < self.sheet.height:
                frame.pixels[column, y] = letter

    def marker(self, names: List[str]) -> None:
        self.current_frame().markers += names

    def box(self, words: List[str]) -> None:
        x, y, width, height = numbers(words[1:], "X Y WIDTH HEIGHT")
        boxes = self.current_frame().boxes if self.sheet.frames else self.common_boxes
        boxes[words[0]] = (x, y, width, height)

    def place(self, word: str) -> Pixels:
        if "~" in word:
            return self.place_stroke(word)
        match = PLACEMENT.fullmatch(word)
        if not match:
            raise ValueError(f"expected PART/EFFECT@X,Y*ACROSSxDOWN, not '{word}'")
        grid = self.grids.get(match[1])
        if not grid:
            raise ValueError(f"no part is called '{match[1]}'; the parts so far are: {', '.join(self.grids)}")
        width, height = len(grid[0]), len(grid)
        pixels = {**self.as_worn(pixels_of(grid)), **pixels_of(self.grids.get(f"{match[1]}+{self.worn}", []))}
        for effect in match[2].split("/")[1:]:
            pixels = self.apply(effect, pixels, width, height)
        left, top = int(match[3] or 0), int(match[4] or 0)
        return {(left + across * width + x, top + down * height + y): letter
                for across in range(int(match[5] or 1)) for down in range(int(match[6] or 1))
                for (x, y), letter in pixels.items()}

    def place_stroke(self, word: str) -> Pixels:
        match = STROKE.fullmatch(word)
        if not match or match[1] not in self.pens:
            raise ValueError(f"expected PEN/EFFECT~X,Y~X,Y, not '{word}'; the pens so far are: {', '.join(self.pens)}")
        letters, widths = self.pens[match[1]]
        joints = [(int(x), int(y)) for x, y in re.findall(r"(-?\d+),(-?\d+)", match[3])]
        if len(joints) != len(widths):
            raise ValueError(f"the pen '{match[1]}' has {len(widths)} joints, but '{word}' gives {len(joints)}")
        pixels = stroke(joints, widths, letters)
        for effect in match[2].split("/")[1:]:
            pixels = self.apply(effect, pixels, self.sheet.width, self.sheet.height)
        return pixels

    def apply(self, effect: str, pixels: Pixels, width: int, height: int) -> Pixels:
        if effect == "tip":
            return {(x, height - 1 - y): letter for (x, y), letter in pixels.items()}
        if effect == "flip":
            return {(width - 1 - x, y): letter for (x, y), letter in pixels.items()}
        if effect == "turn":
            return {(y, width - 1 - x): letter for (x, y), letter in pixels.items()}
        if effect == "o":
            return outlined(pixels)
        if effect not in self.inks:
            known = ", ".join(["flip", "tip", "turn", "o", *self.inks])
            raise ValueError(f"no effect is called '{effect}'; use one of: {known}")
        return inked(pixels, self.inks[effect])

    def as_worn(self, pixels: Pixels) -> Pixels:
        return inked(pixels, self.inks.get(self.worn, {}))

    def current_frame(self) -> Frame:
        if not self.sheet.frames:
            raise ValueError("this line belongs after a 'frame' line")
        return self.sheet.frames[-1]

    def check_letters(self, letters: str) -> None:
        for letter in letters:
            if letter != CLEAR and letter not in self.palette:
                raise ValueError(f"'{letter}' is not in the palette; add it to palette.txt or use another letter")
