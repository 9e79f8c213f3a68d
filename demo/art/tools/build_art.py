#!/usr/bin/env python3
"""Writes the .aseprite and .png files whose pictures differ from the text in source/."""

import argparse
import sys
from pathlib import Path
from typing import Dict

import aseprite
import png
from picture import Palette, Sheet
from source import SourceError, read_layer, read_palette, read_sheet


def files_of(sheet: Sheet, name: Path, palette: Palette) -> Dict[Path, bytes]:
    """What a sheet is written as. `name` is a path with no suffix."""
    if sheet.form == "grid":
        return {name.with_suffix(".png"): png.encode(sheet, [sheet.frames_of(tag) for tag in sheet.tags], palette)}
    if sheet.form == "strips":
        cell = f"{sheet.width}x{sheet.height}"
        return {name / f"{tag.name}_{cell}.png": png.encode(sheet, [sheet.frames_of(tag)], palette)
                for tag in sheet.tags}
    return {name.with_suffix(".aseprite"): aseprite.encode(sheet, palette)}


def holds(target: Path, data: bytes) -> bool:
    content = png.content if target.suffix == ".png" else aseprite.content
    return target.exists() and content(target.read_bytes()) == content(data)


def stale_files(folder: Path) -> Dict[Path, bytes]:
    """The files that differ from their source, each with what it should hold."""
    palette = read_palette(folder / "palette.txt")
    files: Dict[Path, bytes] = {}
    for source in sorted((folder / "source").rglob("*.txt")):
        name = folder / source.relative_to(folder / "source").with_suffix("")
        sheet = read_sheet(source, palette)
        files.update(files_of(sheet, name, palette))
        for layer in sheet.layers:
            files.update(files_of(read_layer(source, palette, layer), name.with_name(layer), palette))
    return {target: data for target, data in files.items() if not holds(target, data)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).resolve().parent.parent,
                        help="holds palette.txt and source/ (default: the demo's art)")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    arguments = parser.parse_args()
    try:
        stale = stale_files(arguments.folder)
        for target, data in stale.items():
            if arguments.check:
                print(f"{target} differs from its source; run build_art.py to write it again", file=sys.stderr)
            else:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
                print(f"wrote {target}")
    except (SourceError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 1 if arguments.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
