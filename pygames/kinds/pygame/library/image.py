"""`pygame.image`: PNG, JPEG, GIF, BMP and WebP files, and raw bytes."""

import os
import struct
import zlib
from array import array
from pathlib import Path
from typing import Any

from . import _media, _page, transform
from ._arguments import whole_pair
from ._errors import error, refuse_others
from .constants import SRCALPHA
from .surface import Surface, checked

__all__ = ["frombuffer", "frombytes", "fromstring", "load", "save", "tobytes", "tostring"]
FORMATS = ("RGB", "BGR", "RGBX", "RGBA", "ARGB", "BGRA", "ABGR")


def load(file: Any, namehint: str = "") -> Surface:
    data = _media.read(file)
    name = namehint if hasattr(file, "read") else os.fsdecode(file)
    _page.page.check_picture(name, data)
    loading = _media.finish(_media.start("loadImage", data, keep=not data.startswith(b"\x89PNG")))
    if loading.hasFailed:
        raise error(f"Unsupported image format: '{name}' is no PNG, JPEG, GIF, BMP or WebP.")
    image = loading.value
    surface = Surface((image.width, image.height), SRCALPHA if image.hasAlpha else 0)
    key = _page.devices.unpack(image, surface._at)
    if key >= 0:
        surface.set_colorkey(tuple(key.to_bytes(3, "little")))
    return surface


load_basic = load_extended = load


def get_extended() -> bool:
    return True


def _channels(format: str) -> list[tuple[int, int]]:
    """Each channel's place in the format, and in a surface."""
    if format not in FORMATS:
        raise ValueError("Unrecognized type of format")
    return [(at, "RGBA".index(letter)) for at, letter in enumerate(format) if letter != "X"]


def tobytes(surface: Surface, format: str, flipped: bool = False) -> bytes:
    pixels = b"".join(list(checked(surface)._rows())[:: -1 if flipped else 1])
    data = bytearray(b"\xff") * (len(pixels) // 4 * len(format))
    for theirs, ours in _channels(format):
        data[theirs :: len(format)] = pixels[ours::4]
    return bytes(data)


def frombytes(data: Any, size: Any, format: str, flipped: bool = False) -> Surface:
    (width, height), data = whole_pair(size), bytes(data)
    if len(data) != width * height * len(format):
        raise ValueError("Bytes length does not equal format and resolution size")
    pixels = bytearray(b"\xff") * (width * height * 4)
    for theirs, ours in _channels(format):
        pixels[ours::4] = data[theirs :: len(format)]
    surface = Surface(size, SRCALPHA if "A" in format else 0)
    surface._pixels[:] = array("i", pixels)
    return transform.flip(surface, False, True) if flipped else surface


tostring, fromstring = tobytes, frombytes


def frombuffer(data: Any, size: Any, format: str) -> Surface:
    return frombytes(data, size, format)


def _chunk(name: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def save(surface: Surface, file: Any, namehint: str = "") -> None:
    """Always as a PNG, which `load` knows by its content, whatever the file is called."""
    rows = b"".join(b"\0" + row for row in checked(surface).convert_alpha()._rows())
    header = struct.pack(">2I5B", *surface.get_size(), 8, 6, 0, 0, 0)
    chunks = _chunk(b"IHDR", header), _chunk(b"IDAT", zlib.compress(rows)), _chunk(b"IEND", b"")
    data = b"\x89PNG\r\n\x1a\n" + b"".join(chunks)
    if hasattr(file, "write"):
        file.write(data)
    else:
        Path(os.fsdecode(file)).write_bytes(data)


__getattr__ = refuse_others(__name__)
