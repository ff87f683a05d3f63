"""`pygame.font`"""

import math
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from . import _media, _page, _typefaces
from ._errors import refuse_others
from .color import channels_of
from .constants import FONT_LEFT, SRCALPHA
from .surface import Surface

__all__ = ["Font", "SysFont", "get_default_font", "get_fonts", "get_init", "init", "match_font"]
DEFAULT_SCALE = 0.6875  # pygame draws its own font smaller than asked
DEFAULT_NAME = "freesansbold.ttf"  # programs ask for it by this name, and get Arimo Bold
KEPT_PIXELS = 2**20  # of lines that have been rendered: 4 MB
_is_ready = False


class _Lines:
    """Most games render the same words in every frame, and a browser takes long over each line."""

    def __init__(self) -> None:
        self.kept: dict[tuple[Any, ...], Surface] = {}
        self._pixels = 0

    def keep(self, key: tuple[Any, ...], line: Surface) -> Surface:
        # Even an empty line takes memory.
        self._pixels += len(line._pixels) + 256
        if self._pixels > KEPT_PIXELS:
            self.kept.clear()
            self._pixels = len(line._pixels)
        self.kept[key] = line
        return line


_lines = _Lines()


def init() -> None:
    global _is_ready
    _is_ready = True


def quit() -> None:
    global _is_ready
    _is_ready = False


def get_init() -> bool:
    return _is_ready


def get_default_font() -> str:
    return DEFAULT_NAME


def get_fonts() -> list[str]:
    return list(_typefaces.INSTALLED)


class _Installed(str):
    """Takes the place of an installed font's path, which a page can't know."""

    style = (False, False)
    face: _typefaces.Typeface | None = None  # None is the default font


def match_font(name: Any, bold: bool = False, italic: bool = False) -> str | None:
    """A page can't know which fonts the author had, so it assumes that each one was installed."""
    given = name.split(",") if isinstance(name, str) else [name] if type(name) is bytes else name
    names = [each for each in map(str.strip, map(_text, given or ())) if _typefaces.is_family(each)]
    if not names:
        return None
    found = _Installed(_typefaces.simplified(names[0]))
    found.style = bool(bold), bool(italic)
    found.face = None if found == "freesansbold" else _typefaces.installed(names)
    return found


def SysFont(name: Any, size: int, bold: bool = False, italic: bool = False) -> "Font":
    font = Font(match_font(name), size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font


def _is_default(file: Any) -> bool:
    """A game's own copy of the file is used, if it has one."""
    path = Path(file) if isinstance(file, str | os.PathLike) else Path()
    return path.name == DEFAULT_NAME and not path.is_file()


def _style(name: str) -> tuple[Any, Any]:
    def get(font: "Font") -> bool:
        return bool(getattr(font, name))

    def put(font: "Font", value: Any) -> None:
        setattr(font, name, bool(value))

    return get, put


class Font:
    bold = italic = underline = strikethrough = False
    align = FONT_LEFT

    def __init__(self, filename: Any = None, size: int = 20) -> None:
        self.point_size = max(int(size * DEFAULT_SCALE if filename is None else size), 1)
        self._linesize: int | None = None
        if isinstance(filename, _Installed):
            self._face = filename.face or _typefaces.default()
            self.bold, self.italic = filename.style
        elif filename is None or _is_default(filename):
            self._face = _typefaces.default()
        else:
            self._face = _typefaces.from_file(_media.read(filename))

    get_bold, set_bold = _style("bold")
    get_italic, set_italic = _style("italic")
    get_underline, set_underline = _style("underline")
    get_strikethrough, set_strikethrough = _style("strikethrough")

    def get_point_size(self) -> int:
        return self.point_size

    def set_point_size(self, size: int) -> None:
        self.point_size = size

    def _pixels(self, part: float) -> int:
        return math.ceil(part * self.point_size - 5e-7)  # a whole number may come out a hair over

    def get_ascent(self) -> int:
        return self._pixels(self._face.ascent)

    def get_descent(self) -> int:
        return self._pixels(-self._face.descent)

    def get_height(self) -> int:
        return self._pixels(self._face.ascent + self._face.descent)

    def get_linesize(self) -> int:
        face = self._face
        return self._linesize or self._pixels(face.ascent + face.descent + face.gap)

    def set_linesize(self, linesize: int) -> None:
        self._linesize = linesize

    @property
    def _css(self) -> str:
        style = "italic " * self.italic + "bold " * self.bold
        return f"{style}{self.point_size}px {self._face.family}"

    def _layout(self, text: str) -> tuple[int, int, int, int]:
        """Returns the start of the baseline, the width and the height.

        As in SDL_ttf, the box grows to hold letters that stick out of the line, such as É.
        """
        left, up, right, down = _reach(self._css, text)
        ascent = self.get_ascent()
        baseline = max(up, ascent)
        return left, baseline, left + right, baseline + max(down, self.get_height() - ascent)

    def size(self, text: Any) -> tuple[int, int]:
        return self._layout(_text(text))[2:]

    def _wrapped(self, text: str, room: int) -> list[str]:
        lines: list[str] = []
        for paragraph in text.replace("\r", "").split("\n"):
            first, *words = paragraph.split(" ") if room else [paragraph]
            lines.append(first)
            for word in words:
                if self.size(f"{lines[-1]} {word}")[0] <= room:
                    lines[-1] += f" {word}"
                else:
                    lines.append(word)
        return lines

    def _line(self, text: str, antialias: Any, color: Any) -> Surface:
        ink = tuple(channels_of(color)[:3])
        look = self._face, self._css, self._linesize, bool(self.underline), bool(self.strikethrough)
        key = text, bool(antialias), ink, look
        return _lines.kept.get(key) or _lines.keep(key, self._written(text, antialias, ink))

    def _written(self, text: str, antialias: Any, ink: tuple[int, ...]) -> Surface:
        left, baseline, width, height = self._layout(text)
        line = Surface((width, max(self.get_linesize(), height)), SRCALPHA)
        pixel, thickness = line._pixel(ink), max(self.point_size // 16, 1)
        _page.devices.write(line._at, self._css, text, left, baseline, pixel, bool(antialias))
        for wanted, y in (self.underline, baseline + thickness), (self.strikethrough, line._h // 2):
            if wanted:
                line.fill(ink, (0, y, line._w, thickness))
        return line

    def render(
        self,
        text: Any,
        antialias: Any,
        color: Any,
        bgcolor: Any = None,
        wraplength: int = 0,
        *,
        background: Any = None,
    ) -> Surface:
        text = _text("" if text is None else text)
        if not text:
            return Surface((0, self.get_height()), SRCALPHA)
        lines = [self._line(each, antialias, color) for each in self._wrapped(text, wraplength)]
        paper = background if bgcolor is None else bgcolor
        if len(lines) == 1 and paper is None:
            return lines[0].copy()
        width = max(wraplength if len(lines) > 1 else 0, *(line._w for line in lines))
        height = (len(lines) - 1) * self.get_linesize() + lines[-1]._h
        block = Surface((width, height), SRCALPHA if paper is None else 0)
        block.fill((0, 0, 0, 0) if paper is None else channels_of(paper))
        for at, line in enumerate(lines):
            block.blit(line, ((width - line._w) * self.align // 2, at * self.get_linesize()))
        return block


@lru_cache(1024)
def _reach(css: str, text: str) -> tuple[int, ...]:
    """How far the text reaches from the start of its baseline: left, up, right and down."""
    return tuple(map(int, _page.devices.measureText(css, text).split()))


def _text(text: Any) -> str:
    if not isinstance(text, str | bytes):
        raise TypeError("text must be a unicode or bytes")
    return text if isinstance(text, str) else text.decode("latin-1")


FontType = Font
__getattr__ = refuse_others(__name__)
