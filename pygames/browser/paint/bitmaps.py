"""Looks as ready-made bitmaps: copying one is far quicker than drawing an emoji or an SVG."""

import math
from typing import Any

import js

from pygames.browser.paint.images import LOADING
from pygames.browser.paint.lettering import font_for, is_plain, lines_of, write
from pygames.browser.paint.pictures import Picture
from pygames.browser.paint.view import View
from pygames.engine.media.colors import check_color
from pygames.engine.media.looks import Circle, Fill, Look, Rect, Text, text_box

LONGEST = 2400  # pixels; a larger bitmap is stretched
BUDGET = 24_000_000  # pixels in all bitmaps, past which they are made afresh
COST = 10_000  # of any bitmap, in pixels: a tween of `size` makes one in each frame
OVERHANG = 0.6  # of a line: room for accents and tails


class Bitmap:
    """`width` and `height` are in canvas pixels. A `padded` one is larger than its sprite."""

    __slots__ = ("canvas", "height", "id", "is_crisp", "padded", "width")

    def __init__(self, width: float, height: float, padded: bool = False) -> None:
        self.width = max(round(width), 1)
        self.height = max(round(height), 1)
        self.padded = padded
        self.is_crisp = False  # whether it is enlarged without smoothing
        self.canvas: Any = None
        self.id = 0  # in the renderer

    def stretched(self, scale: float) -> "Bitmap":
        other = Bitmap(self.width * scale, self.height * scale, self.padded)
        other.canvas, other.id, other.is_crisp = self.canvas, self.id, self.is_crisp
        return other


def _lay_over(canvas: Any, color: str) -> None:
    check_color(color)
    pen = canvas.getContext("2d")
    pen.resetTransform()
    pen.globalCompositeOperation, pen.fillStyle = "source-atop", color
    pen.fillRect(0, 0, canvas.width, canvas.height)


class Bitmaps:
    def __init__(self, view: View) -> None:
        self._view = view
        self._bitmaps: dict[tuple[object, ...], Bitmap | None] = {}
        self._spent = 0
        self._ruler = js.document.createElement("canvas").getContext("2d")

    def clear(self) -> None:
        self._bitmaps.clear()
        self._spent = 0

    @property
    def is_full(self) -> bool:
        return self._spent > BUDGET

    def get(
        self,
        look: Look,
        size: Any,
        background: str = "",
        since: float = 0,
        detail: int = 1,
        zoom: float = 1,
        tint: str = "",
    ) -> Bitmap | None:
        """None if there is nothing to draw. `detail` is for a bitmap that will be enlarged."""
        view = self._view
        frame = view.frame(look, since)
        sides = tuple(size) if type(size) is list else size
        key = (look, sides, background, frame, detail, zoom, tint)
        try:
            return self._bitmaps[key]
        except KeyError:
            pass
        # While the zoom glides, a few sizes serve for all: new bitmaps in each frame would be slow.
        if view.is_zooming and (coarse := 2.0 ** math.ceil(math.log2(zoom))) != zoom:
            near = self.get(look, size, background, since, detail, coarse, tint)
            return near.stretched(zoom / coarse) if near else None
        picture = view.images.of(look)
        if picture is LOADING:
            return None
        if isinstance(look, Text) and look.font and not view.has_font(look.font):
            return None
        # An element asks only once for its tinted look, so that can't be put off.
        if not (tint or view.images.allowance.take()):
            return None
        bitmap = self._make(look, picture, size, background, frame, detail, view.pixels * zoom)
        self._bitmaps[key] = bitmap
        self._spent += COST
        if bitmap:
            if tint:
                _lay_over(bitmap.canvas, tint)
            self._spent += bitmap.canvas.width * bitmap.canvas.height
            bitmap.id = len(self._bitmaps)
            view.renderer.setBitmap(bitmap.id, bitmap.canvas)
        return bitmap

    def _make(
        self,
        look: Look,
        picture: Picture | None,
        size: Any,
        background: str,
        frame: int,
        detail: int,
        pixels: float,
    ) -> Bitmap | None:
        view = self._view
        is_pair = isinstance(size, (tuple, list))
        width, height = size if is_pair else picture.fit(size) if picture else (size, size)
        if width <= 0 or height <= 0 or not (look or background):
            return None
        if isinstance(look, Text) and not is_plain(look):
            return self._typeset(look, size, background, detail, pixels)
        if isinstance(look, Text) and not is_pair:
            width, height = text_box(look, size)
        width, height = width * pixels, height * pixels
        if not picture and isinstance(look, (str, Text)):
            return self._lettering(look, width, height, background, detail)
        bitmap = Bitmap(width, height)
        pen = self._begin(bitmap, detail, background, bitmap.width, bitmap.height)
        width, height = bitmap.width, bitmap.height
        if picture:
            bitmap.is_crisp = view.is_crisp(picture, width, is_scaled_up=detail > 1)
            pen.imageSmoothingEnabled = not bitmap.is_crisp
            pen.imageSmoothingQuality = "high"
            pen.translate(-width / 2, -height / 2)
            if picture.is_drawing:  # which may have no pixels to cut by
                pen.drawImage(picture.source, *picture.spread(frame, width, height))
            else:
                box = *picture.corners[frame], *picture.size
                pen.drawImage(picture.source, *box, 0, 0, width, height)
        elif isinstance(look, Fill):
            pen.fillStyle = look.color
            margin, wide, high = look.box(width, height)
            pen.fillRect(margin - width / 2, margin - height / 2, wide, high)
        elif isinstance(look, (Rect, Circle)):
            pen.fillStyle = look.color
            if isinstance(look, Circle):
                pen.ellipse(0, 0, width / 2, height / 2, 0, 0, math.tau)
            else:
                radius = max(look.radius, 0) * pixels
                pen.roundRect(-width / 2, -height / 2, width, height, radius)
            pen.fill()
        return bitmap

    def _typeset(
        self, look: Text, size: Any, background: str, detail: int, pixels: float
    ) -> Bitmap:
        from pygames.browser.paint.typesetting import typeset

        setting = typeset(look, size, self._view)
        width, height = setting.box
        bitmap = Bitmap(setting.reach[0] * pixels, setting.reach[1] * pixels, padded=True)
        pen = self._begin(bitmap, detail, background, width * pixels, height * pixels)
        pen.scale(pixels, pixels)
        setting.write(pen, look.color or self._view.ink)
        return bitmap

    def _lettering(
        self, look: str | Text, width: float, height: float, background: str, detail: int
    ) -> Bitmap:
        view, is_words = self._view, isinstance(look, Text)
        text = view.words(str(look.text)) if isinstance(look, Text) else look
        lines = lines_of(text)
        if isinstance(look, Text):
            line = height / len(look.lines)
        else:
            line = min(width, height / len(lines))
        self._ruler.font = font = font_for(text, line, is_words)
        measures = [self._ruler.measureText(each) for each in lines]
        # Letters sit as they do in a line of the DOM. An emoji is centred by its picture.
        if is_words or text.isascii():
            baseline, overhang = view.baseline * line, OVERHANG * line
        else:
            ink = measures[0]
            baseline, overhang = (ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2, 0
        wide = max(width, *(measure.width + 2 for measure in measures))
        bitmap = Bitmap(wide, max(height, line * len(lines) + overhang) + 2, padded=True)
        pen = self._begin(bitmap, detail, background, width, height)
        pen.font, pen.textAlign, pen.direction = font, "center", "ltr"
        pen.fillStyle = (look.color if isinstance(look, Text) else "") or view.ink
        write(pen, lines, 0, baseline, line)
        return bitmap

    def _begin(
        self, bitmap: Bitmap, detail: int, background: str, width: float, height: float
    ) -> Any:
        """Give a bitmap its canvas and its background, and return a pen at the centre."""
        scale = min(detail, LONGEST / max(bitmap.width, bitmap.height))
        across, down = math.ceil(bitmap.width * scale), math.ceil(bitmap.height * scale)
        canvas = bitmap.canvas = js.document.createElement("canvas")
        canvas.width, canvas.height = across, down
        pen = canvas.getContext("2d")
        pen.setTransform(across / bitmap.width, 0, 0, down / bitmap.height, across / 2, down / 2)
        if background:
            pen.fillStyle = background
            pen.fillRect(-width / 2, -height / 2, width, height)
        return pen
