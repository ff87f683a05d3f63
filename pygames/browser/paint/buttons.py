"""How a `Button`'s element looks, and which of them the keys can reach."""

from functools import lru_cache
from typing import Any

import js

from pygames.browser.paint.lettering import EMOJI_FONT, TEXT_FONT, lines_of
from pygames.browser.paint.typesetting import measure
from pygames.browser.paint.view import View
from pygames.engine.button import LETTERS, Button
from pygames.engine.media.looks import Text

DARK, LIGHT = "#000000", "#ffffff"
EVEN = 0.179  # the luminance on which black and white show equally well
FIRST_EMOJI = "\U0001f000"
CORNER, MARGIN = 0.28, 0.25  # of its height


@lru_cache(maxsize=64)
def ink_on(color: str) -> str:
    """Black or white, whichever shows better on a colour, or "" if that is mostly see-through."""
    pen = js.OffscreenCanvas.new(1, 1).getContext("2d")
    pen.fillStyle = color or "transparent"
    pen.fillRect(0, 0, 1, 1)
    *channels, alpha = pen.getImageData(0, 0, 1, 1).data
    red, green, blue = ((each / 255) ** 2.2 for each in channels)
    if alpha < 128:
        return ""
    return DARK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > EVEN else LIGHT


def prepare(element: Any) -> None:
    element.setAttribute("data-button", "")  # for light.css, and for the input
    if element.localName == "button":
        element.type = "button"
    else:  # a class with a tag of its own
        element.setAttribute("role", "button")
        element.tabIndex = 0


def label(button: Button, look: Text, view: View) -> tuple[str, str]:
    """Its words and their font, which shrinks to fit a long translation."""
    width, height = button._box()
    family = f"700 {{}} {TEXT_FONT}"
    # Some fonts for words have a few emoji of their own, in outline.
    if str(look.text) >= FIRST_EMOJI and not any(map(str.isalnum, str(look.text))):
        family = f"400 {{}} {EMOJI_FONT}"
    if look.font:
        font = view.images.font(look.font, view.renderer)
        family = f"400 {{}} {font.family}, {TEXT_FONT}"
    lines = lines_of(view.words(str(look.text)))
    room = max(width - 2 * MARGIN * height, width * 0.8)
    widest = measure(lines, family) or 1
    size = min(height * LETTERS, height * 0.7 / len(lines), room / widest)
    return "\n".join(lines), family.format(f"{size:.1f}px/1.1")


def rules(button: Button, view: View) -> dict[str, str]:
    look, tint = button.look, view.tint_of(button)
    color = look.color if isinstance(look, Text) else ""
    return {
        "borderRadius": f"{min(button._box()) * CORNER}px",
        "color": color or ink_on(button.background) or view.ink,
    } | ({"backgroundImage": f"linear-gradient({tint}, {tint})"} if tint else {})


class Reach:
    """Disables a world's buttons while it is not running, and marks the one that keys chose."""

    def __init__(self, player: Any) -> None:
        self._player = player
        self._seen: object = None
        self._chosen: object = None

    def follow(self, elements: dict[Any, Any], is_running: bool, chosen: object) -> None:
        seen = [(button, button.draggable, button.enabled) for button in elements], is_running
        if seen != self._seen:
            self._seen, self._chosen = seen, None
            for button, element in elements.items():
                element.toggleAttribute("data-drags", button.draggable is True)
                # Unlike `disabled`, this lets it keep the focus, and the game its keys.
                element.setAttribute("aria-disabled", "false" if button.enabled else "true")
                if not is_running:
                    self.release_focus(element)
                element.inert = not is_running
        if chosen is not self._chosen:
            self._chosen = chosen
            for button, element in elements.items():
                element.toggleAttribute("data-chosen", button is chosen)
                # So that Enter and a screen reader agree with the arrows.
                if button is chosen and is_running and self._player.matches(":focus-within"):
                    element.focus(preventScroll=True)

    def release_focus(self, element: Any) -> None:
        """Move the focus off a button before it goes, so that the game keeps getting keys."""
        if element.matches(":focus"):
            self._player.focus()
