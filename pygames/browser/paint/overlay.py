"""What goes over the sprites: the marks that the `draw` hook and the inspector made."""

from pygames.browser.paint.lettering import font_for, lines_of
from pygames.browser.paint.stamps import Stamp, Stamps
from pygames.browser.paint.view import View
from pygames.browser.seam import copied
from pygames.browser.seam.stage import Figure
from pygames.engine.media.screen import Mark


class OverlayPainter:
    def __init__(self, view: View, stamps: Stamps) -> None:
        self._view = view
        self._stamps = stamps
        self._images: dict[int, Stamp | None] = {}  # by the place of their marks
        self._painted: list[Mark] | None = []  # None when it is out of date

    def invalidate(self) -> None:
        if self._painted:
            self._painted = None

    def paint(self, marks: list[Mark]) -> None:
        is_same = marks == self._painted
        if is_same and not self._images:
            return
        # The same mark may show another picture: a Sheet's next frame, or a file that has loaded.
        images = {n: self._stamp(mark) for n, mark in enumerate(marks) if mark.kind == "image"}
        if is_same and images == self._images:
            return
        self._painted, self._images = marks, images
        view, figures = self._view, list[Figure]()
        for number, (kind, numbers, color, width, text, align, _) in enumerate(marks):
            font = ""
            if kind == "text":
                x, y, size = numbers
                numbers = x, y + view.baseline * size, size
                font = font_for(text, size, is_words=True)
                text = "\n".join(lines_of(view.words(text)))
            elif kind == "image":
                if not (stamp := images[number]):
                    continue
                numbers = *numbers[:2], stamp.id, stamp.width, stamp.height
            figures.append((kind, [*numbers], color or view.ink, width, text, align, font))
        view.crowd.setFigures(copied(figures))

    def _stamp(self, mark: Mark) -> Stamp | None:
        sides = mark.numbers[2:]
        return self._stamps.get(mark.look, sides if len(sides) == 2 else sides[0])
