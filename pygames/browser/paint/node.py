"""A DOM sprite's element."""

from __future__ import annotations

from typing import Any

from pygames.browser.seam import HTMLElement
from pygames.engine.sprite import Sprite


class Node:
    """A sprite's element, and what was last written to it."""

    def __init__(self, element: HTMLElement, id: int) -> None:
        self.id = id  # in the renderer
        self.element = element
        self.style = element.style
        self.text = ""
        self.tinted: Any = None  # a canvas, shown in place of its look
        self.font = ""
        self.appearance: tuple[object, ...] = ()
        self.pose: tuple[float, ...] = ()  # of a part
        self.rules: dict[str, str] = {}
        self.parts: dict[Sprite, Node] = {}
