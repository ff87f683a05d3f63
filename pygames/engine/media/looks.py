"""What a sprite looks like. A look has no size or place: those are the sprite's."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from pygames.engine.errors import GameError, Message, number, one_of, positive
from pygames.engine.media.assets import Assets, is_image, nearest_path
from pygames.engine.media.colors import check_color
from pygames.engine.media.wrapping import box_width, wrap


def _check_fill(shape: str, color: object) -> None:
    if isinstance(color, int | float):
        raise GameError(
            'A look has no size of its own. Write Sprite({shape}("red"), size=40).', shape=shape
        )
    check_color(color)


@dataclass(frozen=True)
class Rect:
    """A filled box, with corners rounded by `radius`."""

    color: str = "tomato"
    radius: float = 0

    def __post_init__(self) -> None:
        _check_fill("Rect", self.color)
        number("radius", self.radius)


class Fill(Rect):
    """A `Bar`'s look: a box that covers only a `share` of its background, from the left."""

    share: float

    def __init__(self, color: str, share: float) -> None:
        super().__init__(color)
        vars(self)["share"] = share

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fill) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.color, self.share))

    def box(self, width: float, height: float) -> tuple[float, float, float]:
        """The margin around the filled box, then its width and its height."""
        margin = min(width, height) / 8
        return margin, (width - 2 * margin) * self.share, height - 2 * margin


@dataclass(frozen=True)
class Circle:
    """A filled disc. Its sprite collides as a circle."""

    color: str = "tomato"

    def __post_init__(self) -> None:
        _check_fill("Circle", self.color)


@dataclass(frozen=True)
class Text:
    """Words, on one line or several. With no colour, it takes one that shows on the background."""

    text: object
    color: str = ""
    width: float = 0  # at which lines wrap, if it is not 0
    align: str = "center"
    font: str = ""  # a file in the game's folder
    outline: str = ""  # a colour

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", str(self.text))
        for color in (self.color, self.outline):
            if color:
                check_color(color)
        if self.width != 0:
            positive("width", self.width)
        one_of("align", self.align, ("left", "center", "right"))

    @property
    def lines(self) -> list[str]:
        return str(self.text).splitlines() or [""]


@lru_cache(maxsize=256)
def lines_of(text: str, width: float, size: float) -> tuple[str, ...]:
    """The lines of a `Text`'s words, or of their translation, when each is `size` high."""
    lines = text.splitlines() or [""]
    if not width or size <= 0:
        return tuple(lines)
    return tuple(each for line in lines for each in wrap(line, width / size))


def text_box(look: Text, size: float) -> tuple[float, float]:
    lines = lines_of(str(look.text), look.width, size)
    return look.width or size * max(map(box_width, lines)), size * len(lines)


@dataclass(frozen=True)
class Sheet:
    """An animation: one `row` of an image that is a grid of `frames` by `rows` pictures."""

    image: str
    frames: int
    fps: float = 8
    rows: int = 1
    row: int = 0
    frame: int | None = None  # to show this one alone
    loop: bool = True  # or else it stays on its last frame
    first: int = 0  # with `last`, the frames of the row that it plays
    last: int | None = None

    def __post_init__(self) -> None:
        for name, count in (("frames", self.frames), ("rows", self.rows)):
            if not isinstance(count, int):
                raise GameError(
                    "{name} must be a whole number, not {value}.", name=name, value=repr(count)
                )
            positive(name, count)
        number("fps", self.fps)
        if self.row not in range(self.rows):
            raise GameError("row must be from 0 to {last}.", last=self.rows - 1)
        if self.frame is not None and self.frame not in range(self.frames):
            raise GameError("frame must be from 0 to {last}.", last=self.frames - 1)
        for name, least in (("first", 0), ("last", self.first)):
            value = getattr(self, name)
            is_frame = isinstance(value, int) and least <= value < self.frames
            if not is_frame and (name, value) != ("last", None):
                raise GameError(
                    "{name} must be from {least} to {most}, not {value}.",
                    name=name,
                    least=least,
                    most=self.frames - 1,
                    value=repr(value),
                )

    def frame_at(self, time: float) -> int:
        if self.frame is not None:
            return self.frame
        frame = int(time * self.fps + 1e-9)
        count = (self.frames if self.last is None else self.last + 1) - self.first
        return self.first + (frame % count if self.loop else min(max(frame, 0), count - 1))


# As a look, this is a slip in a picture's name, and not words to show.
FILE_NAME = re.compile(
    r"[^.\n]*\w\w\.[A-Za-z]{3,4}|.+\.(png|jpe?g|gif|svg|webp)\b.*", re.IGNORECASE
)
FONTS = (".ttf", ".otf", ".woff", ".woff2")
Look: TypeAlias = str | Rect | Circle | Text | Sheet


def _not_a_picture(name: str, assets: Assets) -> GameError:
    if not nearest_path(assets.folder, name).is_file():
        error = assets.missing(name)
        error.hint = error.hint or Message('To show words, write Text("{words}").', words=name)
        return error
    error = GameError("“{name}” is not an image that this browser can show.", name=name)
    error.hint = Message("Save it as PNG, JPEG, GIF, WebP or SVG.")
    error.clue.text = name
    return error


def check_look(look: object, assets: Assets) -> None:
    if isinstance(look, Sheet):
        assets.find(look.image)
    elif isinstance(look, str):
        if is_image(look):
            assets.find(look)
        elif FILE_NAME.fullmatch(look):
            raise _not_a_picture(look, assets)
    elif isinstance(look, Text):
        if look.font and assets.find(str(look.font)).suffix.lower() not in FONTS:
            raise GameError("A font is a TTF, OTF, WOFF or WOFF2 file, not {name}.", name=look.font)
    elif not isinstance(look, Rect | Circle):
        error = GameError("{value} is not a look.", value=repr(look))
        error.hint = Message('Use an emoji, an image like "cat.png", Rect, Circle, Text or Sheet.')
        raise error
