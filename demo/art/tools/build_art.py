#!/usr/bin/env python3
"""Writes NAME.aseprite for each source/NAME.txt whose picture has changed."""

import argparse
import sys
from pathlib import Path
from typing import Dict

import aseprite
from source import SourceError, read_palette, read_sheet


def stale_files(folder: Path) -> Dict[Path, bytes]:
    """The files that differ from their source, each with what it should hold."""
    palette = read_palette(folder / "palette.txt")
    stale = {}
    for source in sorted((folder / "source").glob("*.txt")):
        target = folder / f"{source.stem}.aseprite"
        data = aseprite.encode(read_sheet(source, palette), palette)
        if not target.exists() or aseprite.content(target.read_bytes()) != aseprite.content(data):
            stale[target] = data
    return stale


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
                target.write_bytes(data)
                print(f"wrote {target}")
    except (SourceError, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 1 if arguments.check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
