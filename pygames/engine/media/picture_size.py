"""Refuses a picture that is too large, before it is decoded.

A decoded picture takes four bytes a pixel, however small its file is.
"""

import re
import struct
from contextlib import suppress

from pygames.engine.errors import GameError, Message

MOST_PIXELS = 25_000_000  # site/scripts/page/picture-size.ts has the same limit for pages

_JPEG_MARKER = re.compile(rb"\xff[\xc0-\xcf\xda-\xfe]")  # of a segment that has a length
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def check_picture(name: str, file: bytes) -> None:
    width, height = picture_size(file)
    if width * height > MOST_PIXELS:
        error = GameError(
            "The picture “{name}” is too large: {width} × {height} pixels.",
            name=name,
            width=width,
            height=height,
        )
        error.hint = Message("Scale it down to 25 million pixels or fewer, such as 5000 × 5000.")
        error.clue.text = name
        raise error


def picture_size(file: bytes) -> tuple[int, int]:
    """The width and height in a file's header. Both are 0 if it is not a bitmap, or is cut short.

    Like a browser, this goes by the file's content and not by its name.
    """
    with suppress(struct.error):
        if file.startswith(b"\x89PNG"):
            return struct.unpack_from(">2I", file, 16)
        if file.startswith(b"GIF8"):
            return struct.unpack_from("<2H", file, 6)
        if file.startswith(b"\xff\xd8"):
            return _jpeg_size(file)
        if file.startswith(b"WEBP", 8):
            return _webp_size(file)
        if file.startswith(b"BM"):
            is_old = file.startswith(b"\x0c", 14)
            width, height = struct.unpack_from("<2H" if is_old else "<2i", file, 18)
            return width, abs(height)  # a negative height means that the top row is first
        if file.startswith(b"ftyp", 4):  # AVIF lists the size of each tile, and of the whole
            boxes = re.finditer(rb"\0\0\0\x14ispe\0{4}", file)
            return max((struct.unpack_from(">2I", file, b.end()) for b in boxes), default=(0, 0))
    return 0, 0


def _jpeg_size(file: bytes) -> tuple[int, int]:
    at = 2
    while marker := _JPEG_MARKER.search(file, at):
        if marker[0][1] in _JPEG_FRAMES:
            height, width = struct.unpack_from(">3x2H", file, marker.end())
            return width, height
        at = marker.end() + struct.unpack_from(">H", file, marker.end())[0]
    return 0, 0


def _webp_size(file: bytes) -> tuple[int, int]:
    if file.startswith(b"VP8X", 12):
        width, height = (int.from_bytes(file[at : at + 3], "little") + 1 for at in (24, 27))
        return width, height
    if file.startswith(b"VP8L", 12):
        (bits,) = struct.unpack_from("<I", file, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<2H", file, 26)
    return width & 0x3FFF, height & 0x3FFF
