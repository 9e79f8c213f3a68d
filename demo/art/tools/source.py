"""Reads the text files in source/. README.md describes their lines."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Callable, Dict, List

from picture import CLEAR, Box, Frame, Palette, Pixels, Sheet, Tag, outlined

PLACEMENT = re.compile(r"(\w+)((?:/\w+)*)(?:@(-?\d+),(-?\d+))?(?:\*(\d+)x(\d+))?")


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
        if not re.fullmatch(r"[^.] [0-9a-f]{6}", " ".join(words)) or words[0] in palette:
            raise ValueError("expected a new letter and a colour, as in 'k 1a1226'")
        palette[words[0]] = bytes.fromhex(words[1])

    read_lines(path, add)
    return palette


def read_sheet(path: Path, palette: Palette) -> Sheet:
    reader = SheetReader(palette)
    read_lines(path, reader.read)
    if not reader.sheet.frames:
        raise SourceError(f"{path}: there is no frame; add a 'frame' line")
    for tag in reader.sheet.tags:
        if tag.last < tag.first:
            raise SourceError(f"{path}: the tag '{tag.name}' has no frame; add a 'frame' line after it")
    return reader.sheet


def numbers(words: List[str], form: str) -> List[int]:
    if len(words) != len(form.split()) or not all(word.isdigit() and int(word) <= 0xFFFF for word in words):
        raise ValueError(f"expected {form} as whole numbers up to 65535, not '{' '.join(words)}'")
    return [int(word) for word in words]


class SheetReader:
    """Builds a Sheet line by line, with one method for each kind of line."""

    def __init__(self, palette: Palette) -> None:
        self.sheet = Sheet()
        self.palette = palette
        self.wraps = False
        self.grids: Dict[str, List[str]] = {}
        self.open_grids: List[List[str]] = []
        self.inks: Dict[str, Dict[str, str]] = {}
        self.common_boxes: Dict[str, Box] = {}

    def read(self, words: List[str]) -> None:
        kinds: Dict[str, Callable[[List[str]], None]] = {
            "size": self.size, "pivot": self.pivot, "wrap": self.wrap, "ink": self.ink, "parts": self.parts,
            "|": self.row, "tag": self.tag, "frame": self.frame, "draw": self.draw, "marker": self.marker,
            "box": self.box,
        }
        if words[0] not in kinds:
            raise ValueError(f"a line cannot start with '{words[0]}'; use one of: {', '.join(kinds)}")
        if len(words) == 1 and words[0] != "wrap":
            raise ValueError(f"'{words[0]}' needs something after it")
        kinds[words[0]](words[1:])

    def size(self, words: List[str]) -> None:
        self.sheet.width, self.sheet.height = numbers(words, "WIDTH HEIGHT")

    def pivot(self, words: List[str]) -> None:
        x, y = numbers(words, "X Y")
        self.sheet.pivot = (x, y)

    def wrap(self, _: List[str]) -> None:
        self.wraps = True

    def ink(self, words: List[str]) -> None:
        for pair in words[1:]:
            if len(pair) != 2:
                raise ValueError(f"expected an old and a new letter, not '{pair}'")
            self.check_letters(pair)
        self.inks[words[0]] = {pair[0]: pair[1] for pair in words[1:]}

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
        self.sheet.frames.append(Frame(numbers(words[:1], "MILLISECONDS")[0], boxes=dict(self.common_boxes)))
        self.draw(words[1:])

    def draw(self, words: List[str]) -> None:
        frame = self.current_frame()
        for word in words:
            pixels = outlined(frame.pixels) if word == "outline" else self.place(word)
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
        match = PLACEMENT.fullmatch(word)
        if not match:
            raise ValueError(f"expected PART/EFFECT@X,Y*ACROSSxDOWN, not '{word}'")
        grid = self.grids.get(match[1])
        if not grid:
            raise ValueError(f"no part is called '{match[1]}'; the parts so far are: {', '.join(self.grids)}")
        width, height = len(grid[0]), len(grid)
        pixels = {(x, y): letter for y, row in enumerate(grid) for x, letter in enumerate(row) if letter != CLEAR}
        for effect in match[2].split("/")[1:]:
            pixels = self.apply(effect, pixels, width)
        left, top = int(match[3] or 0), int(match[4] or 0)
        return {(left + across * width + x, top + down * height + y): letter
                for across in range(int(match[5] or 1)) for down in range(int(match[6] or 1))
                for (x, y), letter in pixels.items()}

    def apply(self, effect: str, pixels: Pixels, width: int) -> Pixels:
        if effect == "flip":
            return {(width - 1 - x, y): letter for (x, y), letter in pixels.items()}
        if effect == "o":
            return outlined(pixels)
        if effect not in self.inks:
            raise ValueError(f"no effect is called '{effect}'; use one of: {', '.join(['flip', 'o', *self.inks])}")
        inked = {at: self.inks[effect].get(letter, letter) for at, letter in pixels.items()}
        return {at: letter for at, letter in inked.items() if letter != CLEAR}

    def current_frame(self) -> Frame:
        if not self.sheet.frames:
            raise ValueError("this line belongs after a 'frame' line")
        return self.sheet.frames[-1]

    def check_letters(self, letters: str) -> None:
        for letter in letters:
            if letter != CLEAR and letter not in self.palette:
                raise ValueError(f"'{letter}' is not in the palette; add it to palette.txt or use another letter")
