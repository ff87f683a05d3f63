"""Describes a canvas's items for the renderer."""

from pygames.browser.seam import copied
from pygames.kinds.turtle import colors
from pygames.kinds.turtle.items import Item, PhotoImage, font_of
from pygames.kinds.turtle.seam import Look, RendererView

RULES = {"underline": 0.88, "overstrike": 0.52}


class Looks:
    def __init__(self, renderer: RendererView) -> None:
        self._renderer = renderer
        self._pictures: set[int] = set()  # those that the renderer has

    def of(self, item: Item) -> Look:
        options, picture = item.options, 0
        if isinstance(image := options.get("image"), PhotoImage) and image.data:
            picture = image.number
            if picture not in self._pictures:
                self._pictures.add(picture)
                self._renderer.learn(picture, copied(image.data))
        return {
            "kind": item.kind,
            "fill": colors.css(options.get("fill", "")),
            "outline": colors.css(options.get("outline", "")),
            "width": float(options.get("width", 1)),
            "box": [*item.corner, *item.size] if item.size[0] else [],
            "text": str(options.get("text", "")),
            "font": font_of(options.get("font", ()))[0] if item.kind == "text" else "",
            "rules": [at for name, at in RULES.items() if name in str(options.get("font"))],
            "picture": picture,
            "shape": [float(number) for corner in item.shape for number in corner],
        }
