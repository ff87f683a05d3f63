"""Loads a game's font files."""

from collections.abc import Callable

import js
from pyodide.ffi import create_once_callable

from pygames.browser.seam import copied
from pygames.browser.seam.stage import Renderer


class Font:
    """A file, as a family that the page knows."""

    def __init__(
        self, name: str, file: bytes, renderer: Renderer, on_settled: Callable[["Font"], None]
    ) -> None:
        self.name = name
        # Families belong to the whole page, where another game may have a file of this name.
        self.family = f"pygames-{int(js.Math.random() * 2**48):x}"
        self.is_loaded = False
        self.baseline: float | None = None  # as in `View`, once it has been measured

        def settled(is_loaded: bool) -> None:
            self.is_loaded = is_loaded
            on_settled(self)

        self._face = renderer.loadFont(self.family, copied(file), create_once_callable(settled))

    def close(self) -> None:
        js.document.fonts.delete(self._face)
