"""Shows an element's tinted look. CSS can't lay a colour over an emoji, so a canvas does it."""

import math

import js

from pygames.browser.paint.bitmaps import Bitmaps
from pygames.browser.paint.node import Node
from pygames.browser.paint.view import View
from pygames.engine.sprite import Sprite

# Its words stay in the element, unseen, for a screen reader.
BARE = {"color": "transparent", "textShadow": "", "backgroundImage": "", "backgroundColor": ""}


def show_tinted(sprite: Sprite, node: Node, bitmaps: Bitmaps, view: View) -> dict[str, str]:
    """Returns the rules that hide the element's own look."""
    tint = view.tint_of(sprite)
    zoom = view.zoom_of(sprite) * math.ceil(max(sprite.scale, 1))
    appearance = sprite.look, sprite.size, sprite.background, sprite._look_since
    bitmap = bitmaps.get(*appearance, zoom=zoom, tint=tint) if tint else None
    if not bitmap:
        if node.tinted:
            node.tinted.remove()
            node.tinted = None
        return {}
    if not node.tinted:
        node.tinted = js.document.createElement("canvas")
        node.tinted.setAttribute("data-tinted", "")  # for site/scripts/player/light.css
        node.element.prepend(node.tinted)
    canvas, pixels = node.tinted, view.pixels * zoom
    canvas.width, canvas.height = bitmap.canvas.width, bitmap.canvas.height
    canvas.getContext("2d").drawImage(bitmap.canvas, 0, 0)
    canvas.style.width = f"{bitmap.width / pixels}px"
    canvas.style.height = f"{bitmap.height / pixels}px"
    return BARE
