"""The plain data that the source reader hands to the .aseprite writer."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Dict, List, Optional, Tuple

CLEAR = "."
OUTLINE = "k"

Pixels = Dict[Tuple[int, int], str]
"""Palette letters by (x, y). A clear pixel has no entry."""

Palette = Dict[str, bytes]
"""Red, green and blue by letter."""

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


def outlined(pixels: Pixels) -> Pixels:
    """The picture with a line one pixel wide round it, and no corners."""
    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    return {**{(x + dx, y + dy): OUTLINE for x, y in pixels for dx, dy in sides}, **pixels}
