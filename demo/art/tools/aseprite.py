"""Writes a Sheet as an indexed .aseprite file with one layer."""

from __future__ import annotations

import struct
import zlib
from typing import List, Optional

from picture import Box, Frame, Palette, Sheet

LAYER, CEL, TAGS, PALETTE, USER_DATA, SLICE = 0x2004, 0x2005, 0x2018, 0x2019, 0x2020, 0x2022
FILE_HEADER = struct.Struct("<IHHHHHIH8xB3xHBBhhHH84x")
FRAME_HEADER = struct.Struct("<IHHH2xI")
CHUNK_HEADER = struct.Struct("<IH")
CEL_HEADER = struct.Struct("<HhhBHh5xHH")


def encode(sheet: Sheet, palette: Palette) -> bytes:
    body = b""
    for index, frame in enumerate(sheet.frames):
        chunks = sheet_chunks(sheet, palette) if index == 0 else []
        chunks.append(cel_chunk(frame, palette))
        if frame.markers:
            chunks.append(chunk(USER_DATA, struct.pack("<I", 1) + string(",".join(frame.markers))))
        data = b"".join(chunks)
        body += FRAME_HEADER.pack(FRAME_HEADER.size + len(data), 0xF1FA, len(chunks), frame.milliseconds, len(chunks))
        body += data
    return FILE_HEADER.pack(FILE_HEADER.size + len(body), 0xA5E0, len(sheet.frames), sheet.width, sheet.height,
                            8, 1, 100, 0, len(palette) + 1, 1, 1, 0, 0, 16, 16) + body


def content(data: bytes) -> Optional[List[bytes]]:
    """A file's fields less its sizes, with cels inflated, as versions of zlib pack differently. None if damaged."""
    fields = [data[4:FILE_HEADER.size]]
    at = FILE_HEADER.size
    try:
        while at < len(data):
            count = FRAME_HEADER.unpack_from(data, at)[2]
            fields.append(data[at + 4:at + FRAME_HEADER.size])
            at += FRAME_HEADER.size
            for _ in range(count):
                size, kind = CHUNK_HEADER.unpack_from(data, at)
                pixels = at + CHUNK_HEADER.size + CEL_HEADER.size
                fields.append(data[at + 4:pixels] + zlib.decompress(data[pixels:at + size]) if kind == CEL
                              else data[at + 4:at + size])
                at += size
    except (struct.error, zlib.error):
        return None
    return fields


def sheet_chunks(sheet: Sheet, palette: Palette) -> List[bytes]:
    colours = [bytes(4)] + list(palette.values())
    chunks = [
        chunk(PALETTE, struct.pack("<III8x", len(colours), 0, len(colours) - 1)
              + b"".join(bytes(2) + colour for colour in colours)),
        chunk(LAYER, struct.pack("<HHHHHHB3x", 3, 0, 0, 0, 0, 0, 255) + string("Art")),
    ]
    if sheet.tags:
        chunks.append(chunk(TAGS, struct.pack("<H8x", len(sheet.tags)) + b"".join(
            struct.pack("<HHBH10x", tag.first, tag.last, 0, tag.passes) + string(tag.name) for tag in sheet.tags)))
    if sheet.pivot:
        x, y = sheet.pivot  # A slice is also a box, so this one is kept small.
        key = struct.pack("<IiiIIii", 0, x - 1, y - 1, 2, 1, 1, 1)
        chunks.append(slice_chunk("pivot", [key], has_pivot=True))
    for name in sorted({name for frame in sheet.frames for name in frame.boxes}):
        boxes: List[Box] = [frame.boxes.get(name, (0, 0, 0, 0)) for frame in sheet.frames]
        keys = [struct.pack("<IiiII", index, *box)
                for index, box in enumerate(boxes) if index == 0 or box != boxes[index - 1]]
        chunks.append(slice_chunk(name, keys, has_pivot=False))
    return chunks


def slice_chunk(name: str, keys: List[bytes], has_pivot: bool) -> bytes:
    return chunk(SLICE, struct.pack("<III", len(keys), 2 if has_pivot else 0, 0) + string(name) + b"".join(keys))


def cel_chunk(frame: Frame, palette: Palette) -> bytes:
    indices = {letter: index for index, letter in enumerate(palette, 1)}
    xs, ys = zip(*(frame.pixels or [(0, 0)]))
    columns, rows = range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)
    image = bytes(indices.get(frame.pixels.get((x, y), ""), 0) for y in rows for x in columns)
    header = CEL_HEADER.pack(0, columns.start, rows.start, 255, 2, 0, len(columns), len(rows))
    return chunk(CEL, header + zlib.compress(image, 9))


def chunk(kind: int, data: bytes) -> bytes:
    return CHUNK_HEADER.pack(CHUNK_HEADER.size + len(data), kind) + data


def string(text: str) -> bytes:
    data = text.encode("utf-8")
    return struct.pack("<H", len(data)) + data
