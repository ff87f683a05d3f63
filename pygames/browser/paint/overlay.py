"""What goes over the sprites: the marks that the `draw` hook made."""

from pygames.browser.paint.bitmaps import Bitmap, Bitmaps
from pygames.browser.paint.lettering import font_for, lines_of
from pygames.browser.paint.view import View
from pygames.browser.seam import copied
from pygames.browser.seam.stage import Figure
from pygames.engine.media.screen import Mark


class OverlayPainter:
    def __init__(self, view: View, bitmaps: Bitmaps) -> None:
        self._view = view
        self._bitmaps = bitmaps
        self._images: dict[int, Bitmap | None] = {}  # by the place of their marks
        self._painted: list[Mark] | None = []  # None when it is out of date

    def invalidate(self) -> None:
        if self._painted:
            self._painted = None

    def paint(self, marks: list[Mark]) -> None:
        is_same = marks == self._painted
        if is_same and not self._images:
            return
        # The same mark may show another picture: a Sheet's next frame, or a file that has loaded.
        images = {n: self._bitmap(mark) for n, mark in enumerate(marks) if mark.kind == "image"}
        if is_same and images == self._images:
            return
        before, bitmaps = self._painted or [], self._images
        self._painted, self._images = marks, images
        changes = [
            (n, self._figure(mark, images.get(n)))
            for n, mark in enumerate(marks)
            if n >= len(before) or mark != before[n] or images.get(n) is not bitmaps.get(n)
        ]
        self._view.renderer.setFigures(len(marks), copied(changes))

    def _figure(self, mark: Mark, bitmap: Bitmap | None) -> Figure:
        kind, numbers, color, width, text, align, _ = mark
        view, font = self._view, ""
        if kind == "text":
            x, y, size = numbers
            numbers = x, y + view.baseline * size, size
            font = font_for(text, size, is_words=True)
            text = "\n".join(lines_of(view.words(text)))
        elif kind == "image":
            numbers = (*numbers[:2], bitmap.id, bitmap.width, bitmap.height) if bitmap else ()
        return kind, [*numbers], color or view.ink, width, text, align, font

    def _bitmap(self, mark: Mark) -> Bitmap | None:
        sides = mark.numbers[2:]
        return self._bitmaps.get(mark.look, sides if len(sides) == 2 else sides[0])
