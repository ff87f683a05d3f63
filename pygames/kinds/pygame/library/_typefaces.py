"""Typefaces: a font file's metrics, and the fonts that a school's computer has."""

import re
import struct
from functools import cache
from typing import NamedTuple

from . import _media
from ._errors import error


class Typeface(NamedTuple):
    family: str  # for CSS
    # Each as a fraction of the font's size:
    ascent: float
    descent: float
    gap: float = 0


def from_file(data: bytes) -> Typeface:
    loading = _media.finish(_media.start("loadFont", data))
    if loading.hasFailed or data[:4] not in (b"\0\1\0\0", b"OTTO", b"true"):
        raise error("This font file is damaged, or is not a TrueType or OpenType font.")
    (count,) = struct.unpack_from(">H", data, 4)
    tables = dict(struct.iter_unpack(">4s4xI4x", data[12 : 12 + 16 * count]))
    (em,) = struct.unpack_from(">H", data, tables[b"head"] + 18)
    ascent, descent, gap = struct.unpack_from(">3h", data, tables[b"hhea"] + 4)
    return Typeface(f'"{loading.value}", sans-serif', ascent / em, -descent / em, gap / em)


@cache
def default() -> Typeface:
    """Arimo Bold, with the line heights of pygame's own FreeSans Bold."""
    loadings = [_media.start("loadFont", path.read_bytes()) for path in _media.DEFAULT_FONT]
    families = [f'"{_media.finish(loading).value}"' for loading in loadings]
    return Typeface(", ".join([*families, "sans-serif"]), 0.8, 0.2, 0.09)


def simplified(name: str) -> str:
    return "".join(filter(str.isalnum, name)).lower()


def is_family(name: str) -> bool:
    """No desktop finds a font by a file's name, or by a word that stands for "no font"."""
    is_file = name.lower().endswith((".ttf", ".otf", ".ttc"))
    return not is_file and simplified(name) not in ("", "none", "default")


def installed(names: list[str]) -> Typeface:
    """The first of these families that the visitor's device has, or else a similar font."""
    faces = [INSTALLED.get(simplified(name)) for name in names]
    if faces[0]:
        return faces[0]
    words = " ".join(names).lower()
    guess = _COURIER if re.search(_MONO, words) else _TIMES if re.search(_SERIF, words) else _ARIAL
    similar = next(filter(None, faces), guess)
    wanted = ['"' + re.sub(r"[^\w -]", "", name) + '"' for name in names]
    return similar._replace(family=", ".join([*wanted, similar.family]))


_MONO = "mono|code|courier|consol|menlo|monaco|typewriter|terminal|fixed"
_SERIF = "(?<!sans)(?<!sans[ -])serif|roman|garamond|palatino|antiqua|baskerville|bookman"
# A device that lacks one shows a similar font, with lines of the same height.
_ARIAL = Typeface('Arial, "Liberation Sans", sans-serif', 0.905, 0.212, 0.033)
_TIMES = Typeface('"Times New Roman", "Liberation Serif", serif', 0.891, 0.216, 0.042)
_COURIER = Typeface('"Courier New", "Liberation Mono", monospace', 0.833, 0.3)
_COMIC = Typeface('"Comic Sans MS", "Chalkboard SE", "Comic Neue", sans-serif', 1.102, 0.292)
INSTALLED = {
    **dict.fromkeys(("arial", "helvetica", "sans", "sansserif", "freesans"), _ARIAL),
    **dict.fromkeys(("timesnewroman", "times", "serif", "freeserif"), _TIMES),
    **dict.fromkeys(("couriernew", "courier", "monospace", "mono", "freemono"), _COURIER),
    **dict.fromkeys(("comicsansms", "comicsans"), _COMIC),
    "arialblack": Typeface('"Arial Black", sans-serif', 1.101, 0.31),
    "bahnschrift": Typeface("Bahnschrift, sans-serif", 0.794, 0.206, 0.2),
    "calibri": Typeface("Calibri, Carlito, sans-serif", 0.75, 0.25, 0.221),
    "cambria": Typeface("Cambria, Caladea, serif", 0.95, 0.222),
    "consolas": Typeface("Consolas, Menlo, monospace", 0.743, 0.257, 0.171),
    "corbel": Typeface("Corbel, sans-serif", 0.744, 0.256, 0.208),
    "georgia": Typeface("Georgia, serif", 0.917, 0.219),
    "impact": Typeface("Impact, sans-serif", 1.009, 0.211),
    "lucidaconsole": Typeface('"Lucida Console", Monaco, monospace', 0.789, 0.211),
    "segoeui": Typeface('"Segoe UI", sans-serif', 1.079, 0.251),
    "tahoma": Typeface("Tahoma, sans-serif", 1, 0.207),
    "trebuchetms": Typeface('"Trebuchet MS", sans-serif', 0.939, 0.222),
    "verdana": Typeface('Verdana, "DejaVu Sans", sans-serif', 1.005, 0.21),
}
