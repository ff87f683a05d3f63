"""`pygame.freetype`: the same letters as `font`, cropped to their visible pixels."""

from typing import Any, NoReturn

from . import font, transform
from ._errors import absent, error, refuse_others
from .color import Color, channels_of
from .constants import SRCALPHA
from .font import get_default_font, get_init, init, quit
from .rect import Rect
from .surface import Surface

__all__ = ["Font", "SysFont", "get_default_font", "get_init", "init", "quit", "was_init"]
STYLE_NORMAL, STYLE_STRONG, STYLE_OBLIQUE, STYLE_UNDERLINE, STYLE_DEFAULT = 0, 1, 2, 4, 255
was_init = get_init


class Font:
    antialiased = True
    origin = pad = strong = oblique = underline = False
    style, rotation = STYLE_NORMAL, 0

    def __init__(self, file: Any, size: float = 0) -> None:
        self._font = font.Font(file or get_default_font())
        self.size, self.fgcolor, self.bgcolor = size, Color("black"), None

    def _sized(self, size: float, style: int = STYLE_DEFAULT) -> font.Font:
        if not (size or self.size):
            raise error("No font size specified and no default font size in typeface")
        style = self.style if style == STYLE_DEFAULT else style
        sized = self._font
        sized.point_size = round(size or self.size)
        sized.bold = bool(self.strong or style & STYLE_STRONG)
        sized.italic = bool(self.oblique or style & STYLE_OBLIQUE)
        sized.underline = bool(self.underline or style & STYLE_UNDERLINE)
        return sized

    def render(
        self,
        text: Any,
        fgcolor: Any = None,
        bgcolor: Any = None,
        style: int = STYLE_DEFAULT,
        rotation: int = 0,
        size: float = 0,
    ) -> tuple[Surface, Rect]:
        """The rectangle's corner is the ink's distance from the start of the baseline."""
        sized, ink = self._sized(size, style), channels_of(fgcolor or self.fgcolor)
        line = sized.render(text, self.antialiased, ink)
        box = line.get_rect() if self.pad else line.get_bounding_rect()
        line.set_alpha(ink[3])
        cut = Surface(box.size, SRCALPHA)
        cut.fill(bgcolor or self.bgcolor or (0, 0, 0, 0))
        cut.blit(line, (0, 0), box)
        if angle := rotation or self.rotation:
            cut = transform.rotozoom(cut, angle, 1)
        left, baseline, _, _ = sized._layout(font._text(text or ""))
        return cut, Rect(box.x - left, baseline - box.y, *cut.get_size())

    def render_to(self, surf: Surface, dest: Any, text: Any, *looks: Any, **more: Any) -> Rect:
        words, box = self.render(text, *looks, **more)
        x, y = dest[0], dest[1]
        place = Rect((x + box.x, y - box.y) if self.origin else (x, y), box.size)
        surf.blit(words, place)
        return place

    def get_rect(
        self, text: Any, style: int = STYLE_DEFAULT, rotation: int = 0, size: float = 0
    ) -> Rect:
        return self.render(text, "black", None, style, rotation, size)[1]

    def get_sized_height(self, size: float = 0) -> int:
        return self._sized(size).get_linesize()

    def get_sized_ascender(self, size: float = 0) -> int:
        return self._sized(size).get_ascent()

    def get_sized_descender(self, size: float = 0) -> int:
        return self._sized(size).get_descent()

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(absent(f"freetype.Font.{name}", dir(Font)))


def SysFont(name: Any, size: float, bold: bool = False, italic: bool = False) -> Font:
    made = Font(font.match_font(name), size)
    made.strong, made.oblique = bold, italic
    return made


__getattr__ = refuse_others(__name__)
