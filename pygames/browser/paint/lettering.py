"""How words and emoji are set, for the canvas, the DOM and `screen.text` alike."""

from collections.abc import Sequence
from unicodedata import bidirectional

from pygames.browser.seam import CanvasRenderingContext2D
from pygames.engine.media.assets import is_image
from pygames.engine.media.looks import Fill, Look, Text

TEXT_FONT = "system-ui, sans-serif"
EMOJI_FONT = f'"Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", {TEXT_FONT}'
EMOJI_SHARE = 0.84  # of its box, as a font size: emoji are drawn larger than their font
RIGHT_TO_LEFT = "\u202b{}\u202c"  # Unicode's marks for an embedding in that direction


def is_plain(look: Text) -> bool:
    """Any other is set by `typesetting`."""
    return not (look.width or look.font or look.outline) and look.align == "center"


def is_read(look: Look) -> bool:
    """Whether a look is words or a bar, which read wrongly in a mirror."""
    if isinstance(look, str):
        return any(map(str.isalnum, look)) and not is_image(look)
    return isinstance(look, (Text, Fill))


def font_for(text: str, height: float, is_words: bool) -> str:
    """For a line that is `height` high."""
    if is_words or text.isascii():
        return f"700 {height}px/1 {TEXT_FONT}"
    return f"{height * EMOJI_SHARE}px/{1 / EMOJI_SHARE:.3f} {EMOJI_FONT}"


def lines_of(text: str) -> list[str]:
    """Each line runs the way that its first letter does, whichever way the page runs."""
    # A canvas has no tab stops, and the DOM gives an empty last line no height.
    lines = [line or " " for line in text.replace("\t", " ").splitlines()] or [""]
    if text.isascii():
        return lines
    return [RIGHT_TO_LEFT.format(line) if _starts_from_the_right(line) else line for line in lines]


def _starts_from_the_right(line: str) -> bool:
    letters = (kind for kind in map(bidirectional, line) if kind in ("L", "R", "AL"))
    return next(letters, "L") != "L"


def write(
    pen: CanvasRenderingContext2D, lines: Sequence[str], x: float, baseline: float, height: float
) -> None:
    """Write lines that are `height` apart, around the `baseline` that a single one would have."""
    for number, line in enumerate(lines):
        pen.fillText(line, x, baseline + (number - (len(lines) - 1) / 2) * height)
