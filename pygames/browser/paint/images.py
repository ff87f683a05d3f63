"""Loads a game's image and font files, and gives each look its picture."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import create_once_callable, create_proxy, to_js

from pygames.browser.paint import atlas
from pygames.browser.paint.allowance import Allowance
from pygames.browser.paint.animation import Animation, read_animation
from pygames.browser.paint.pictures import Image, Picture, as_it_is
from pygames.engine.errors import GameError
from pygames.engine.media.assets import IMAGES, Assets, is_image
from pygames.engine.media.looks import Look, Sheet

if TYPE_CHECKING:
    from pygames.browser.paint.fonts import Font
    from pygames.browser.seam.stage import Renderer

LOADING = Picture("", None, (0, 0), (0, 0), [], False)


class Images:
    """Each is decoded when it is first shown. The game waits for it, so nothing ever blinks."""

    def __init__(self, assets: Assets, wake: Callable[[], None]) -> None:
        self._assets = assets
        self._wake = wake
        self._all: list[Image] = []
        self._files: dict[str, Image] = {}
        self._animations: dict[str, tuple[Animation, list[Image]] | None] = {}
        self._pictures: dict[str | tuple[str, int, int], Picture] = {}
        self._fonts: dict[str, Font] = {}
        self._broken: GameError | None = None
        self._on_settled = create_proxy(self._settled)
        self.allowance = Allowance()
        self._pending: set[Image | Picture | Font] = set()
        self.moving: dict[str, Picture] = {}  # the files that are animations of their own

    @property
    def pending(self) -> bool:
        """Whether a file is still loading, or a picture has been left for the next frame."""
        return bool(self._pending) or self.allowance.has_run_out

    def get(self, name: str) -> Image:
        if name not in self._files:
            self._files[name] = self._decode(name, self._assets.find(name).read_bytes())
        return self._files[name]

    def font(self, name: str, renderer: Renderer) -> Font:
        if name not in self._fonts:
            from pygames.browser.paint.fonts import Font

            file = self._assets.find(name).read_bytes()
            self._fonts[name] = Font(name, file, renderer, self._font_settled)
            self._pending.add(self._fonts[name])
        return self._fonts[name]

    def _font_settled(self, font: Font) -> None:
        self._pending.discard(font)
        if not font.is_loaded:
            self._broken = GameError(
                "“{name}” is not a font that this browser can show.", name=font.name
            )
            self._broken.clue.text = font.name
        self._wake()

    def of(self, look: Look) -> Picture | None:
        """None for a look that is no image, and `LOADING` for one that has yet to be decoded."""
        if isinstance(look, Sheet):
            key = look.image, look.frames, look.rows
            return self._pictures.get(key) or self._cut(*key)
        if isinstance(look, str) and is_image(look):
            return self._pictures.get(look) or self._open(look)
        return None

    def url_of(self, picture: Picture) -> str:
        """For CSS. It is empty while a canvas is being made into a file."""
        if picture.image:
            return picture.image.url if picture.image.is_loaded else ""

        def take(blob: Any) -> None:
            if picture in self._pending:
                self._pending.remove(picture)
                picture.image = self._load(picture.name, blob or js.Blob.new())

        if picture not in self._pending:
            self._pending.add(picture)
            picture.source.toBlob(create_once_callable(take))
        return ""

    def _cut(self, name: str, columns: int, rows: int) -> Picture:
        if not self.allowance.take():
            return LOADING
        image = self.get(name)
        if not image.is_loaded:
            return LOADING
        # A drawing stays one, to be sharp at any size.
        cut = as_it_is if image.is_drawing else atlas.of_sheet
        picture = self._pictures[name, columns, rows] = cut(image, columns, rows)
        return picture

    def _open(self, name: str) -> Picture:
        if not self.allowance.take():
            return LOADING
        if name not in self._animations:
            found = read_animation(self._assets.find(name).read_bytes())
            stills = [self._decode(name, patch.file) for patch in found.patches] if found else []
            self._animations[name] = (found, stills) if found else None
        animation, images = self._animations[name] or (None, [self.get(name)])
        if not all(image.is_loaded for image in images):
            return LOADING
        if animation:
            self._pictures[name] = self.moving[name] = atlas.of_animation(animation, images)
        else:
            self._pictures[name] = as_it_is(images[0])
        return self._pictures[name]

    def _decode(self, name: str, file: bytes) -> Image:
        kind = IMAGES.get(self._assets.find(name).suffix.lower(), "")
        return self._load(name, js.Blob.new(to_js([memoryview(file)]), type=kind))

    def _load(self, name: str, blob: Any) -> Image:
        image = Image(name, blob, self._on_settled)
        self._all.append(image)
        self._pending.add(image)
        return image

    def _settled(self, event: Any) -> None:
        element = event.target
        url = element.src
        image = next(each for each in self._all if each.url == url)
        self._pending.remove(image)
        if event.type == "error":
            self._broken = GameError(
                "“{name}” is not an image that this browser can show.", name=image.name
            )
            self._broken.clue.text = image.name
        else:
            # An SVG with no size of its own reports 0 in some browsers.
            image.size = element.naturalWidth or 1, element.naturalHeight or 1
        self._wake()

    def check(self) -> None:
        if self._broken:
            raise self._broken

    def close(self) -> None:
        self._pending.clear()
        for font in self._fonts.values():
            font.close()
        for image in self._all:
            image.element.onload = image.element.onerror = None
            js.URL.revokeObjectURL(image.url)
        self._on_settled.destroy()
