"""Writes rows of frames as an RGBA .png file."""

from __future__ import annotations

import struct
import zlib
from typing import List, Optional

from picture import Frame, Palette, Sheet

SIGNATURE = b"\x89PNG\r\n\x1a\n"
CHUNK_HEADER = struct.Struct(">I4s")


def encode(sheet: Sheet, rows: List[List[Frame]], palette: Palette) -> bytes:
    """Each frame takes a cell of the sheet's size. A short row ends in clear cells."""
    columns = max(len(row) for row in rows)
    lines = (b"\0" + b"".join(palette.get(frame.pixels.get((x, y), ""), bytes(4))
                              for frame in row for x in range(sheet.width)).ljust(4 * columns * sheet.width, b"\0")
             for row in rows for y in range(sheet.height))
    header = struct.pack(">IIBB3x", columns * sheet.width, len(rows) * sheet.height, 8, 6)
    return SIGNATURE + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(lines), 9)) + chunk(b"IEND", b"")


def content(data: bytes) -> Optional[List[bytes]]:
    """A file's chunks with the pixels inflated, as versions of zlib pack differently. None if damaged."""
    fields = [data[:len(SIGNATURE)]]
    at = len(SIGNATURE)
    try:
        while at < len(data):
            size, kind = CHUNK_HEADER.unpack_from(data, at)
            body = data[at + CHUNK_HEADER.size:at + CHUNK_HEADER.size + size]
            if not data.startswith(chunk(kind, body), at):
                return None
            fields.append(kind + (zlib.decompress(body) if kind == b"IDAT" else body))
            at += CHUNK_HEADER.size + size + 4
    except (struct.error, zlib.error):
        return None
    return fields


def chunk(kind: bytes, body: bytes) -> bytes:
    return CHUNK_HEADER.pack(len(body), kind) + body + struct.pack(">I", zlib.crc32(kind + body))
