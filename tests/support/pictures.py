"""A small file that holds a huge picture."""

import struct
import zlib
from functools import cache


@cache
def huge_png(side=16_000):
    """A sound PNG in black. At 16,000 pixels a side it is 31 kB, and 1 GB once decoded."""

    def chunk(kind, body):
        checksum = struct.pack(">I", zlib.crc32(kind + body))
        return struct.pack(">I", len(body)) + kind + body + checksum

    header = struct.pack(">2I5B", side, side, 1, 0, 0, 0, 0)
    rows = zlib.compress(bytes((1 + (side + 7) // 8) * side))
    return (
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", rows) + chunk(b"IEND", b"")
    )
