"""The plain data that the source reader hands to the writers, and the drawing that needs no source."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from typing import Dict, List, Optional, Tuple

CLEAR = "."
OUTLINE = "k"

Pixels = Dict[Tuple[int, int], str]
"""Palette letters by (x, y). A clear pixel has no entry."""

Palette = Dict[str, bytes]
"""Red, green, blue and alpha by letter."""

Box = Tuple[int, int, int, int]


@dataclass
class Frame:
    milliseconds: int
    pixels: Pixels = field(default_factory=dict)
    markers: List[str] = field(default_factory=list)
    boxes: Dict[str, Box] = field(default_factory=dict)


@dataclass
class Tag:
    name: str
    first: int
    last: int
    passes: int
    """0 loops for ever."""


@dataclass
class Sheet:
    width: int = 0
    height: int = 0
    pivot: Optional[Tuple[int, int]] = None
    frames: List[Frame] = field(default_factory=list)
    tags: List[Tag] = field(default_factory=list)
    form: str = "aseprite"
    """Or "grid" or "strips", which are PNG files."""
    layers: List[str] = field(default_factory=list)

    def frames_of(self, tag: Tag) -> List[Frame]:
        return self.frames[tag.first:tag.last + 1]


def outlined(pixels: Pixels) -> Pixels:
    """The picture with a line one pixel wide round it, and no corners."""
    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return {**{(x + dx, y + dy): OUTLINE for x, y in pixels for dx, dy in sides}, **pixels}


def arc(x: int, y: int, radius: int, width: int, start: int, end: int, letters: str) -> Pixels:
    """The trail of a blade that swings round (x, y), with `letters` from its rim inward. Degrees go clockwise."""
    pixels = {}
    for down in range(-radius, radius):
        for across in range(-radius, radius):
            angle = math.degrees(math.atan2(down + 0.5, across + 0.5))
            along = ((angle - start if end > start else start - angle) % 360) / abs(end - start)
            widest = width * min(along / 0.8, (1.1 - along) / 0.3)
            depth = radius - math.hypot(across + 0.5, down + 0.5)
            if along <= 1 and 0 <= depth < widest:
                pixels[x + across, y + down] = letters[int(depth / widest * len(letters))]
    return pixels


def stroke(joints: List[Tuple[int, int]], widths: List[int], letters: str) -> Pixels:
    """A round limb with a width at each joint, and `letters` from its lit side, the upper right, to its dark one."""
    balls = [(x + 0.5, y + 0.5, width / 2) for (x, y), width in zip(joints, widths)]
    along = [[a + (b - a) * step / 32 for a, b in zip(start, end)]
             for start, end in zip(balls, balls[1:]) for step in range(33)]
    nearest: Dict[Tuple[int, int], Tuple[float, float]] = {}
    for x, y, radius in along or [list(balls[0])]:
        for row in range(math.floor(y - radius), math.ceil(y + radius)):
            for column in range(math.floor(x - radius), math.ceil(x + radius)):
                across, down = (column + 0.5 - x) / radius, (row + 0.5 - y) / radius
                found = (across * across + down * down, 0.5 + 0.4 * down - 0.3 * across)
                if found[0] < 1:
                    nearest[column, row] = min(found, nearest.get((column, row), found))
    return {at: letters[int(shade * len(letters))] for at, (_, shade) in nearest.items()}
