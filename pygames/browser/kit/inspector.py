"""Hit boxes, and the fields of one chosen sprite."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from traceback import walk_tb

from pygames.browser.kit.run import Run
from pygames.browser.runtime import Debugger
from pygames.browser.seam import copied
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.news import Inspection
from pygames.engine.fields import field_names
from pygames.engine.media.looks import Text
from pygames.engine.media.screen import Mark
from pygames.engine.physics import trig
from pygames.engine.sprite import Sprite

ALWAYS = ("x", "y", "vx", "vy", "size", "heading")
MOST_SPRITES = 300
LONGEST_VALUE = 40
BOX, CHOSEN = "#ff2d95", "#00b894"


def _label(sprite: Sprite) -> str:
    look = sprite.look.text if isinstance(sprite.look, Text) else sprite.look
    return f"{type(sprite).__name__} {look if isinstance(look, str) else type(look).__name__}"


def _fields(sprite: Sprite) -> list[tuple[str, str]]:
    own = [name for name in field_names(type(sprite)) if not hasattr(Sprite, name)]
    names = dict.fromkeys([*ALWAYS, *own, *vars(sprite)])
    return [(name, _value(sprite, name)) for name in names if name[0] != "_" and name != "game"]


def _value(sprite: Sprite, name: str) -> str:
    try:
        value = getattr(sprite, name)
        return repr(round(value, 2) if isinstance(value, float) else value)[:LONGEST_VALUE]
    except Exception as error:  # from a property or a __repr__ of the game's own
        return type(error).__name__


def _hit_box(
    sprite: Sprite, place: tuple[float, float], zoom: float
) -> tuple[str, tuple[float, ...]]:
    """A mark's kind and numbers, for a sprite that is shown at this place of the stage."""
    (x, y, wide, high, is_round), heading = sprite._outline()
    x, y = place[0] + (x - sprite.x) * zoom, place[1] + (y - sprite.y) * zoom
    wide, high = wide * zoom, high * zoom
    if is_round:
        return "circle", (x, y, wide)
    if not heading:
        return "rect", (x, y, wide * 2, high * 2)
    cos, sin = trig.direction(heading)
    corners = (-wide, -high), (wide, -high), (wide, high), (-wide, high)
    points = [(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in corners]
    return "polygon", tuple(number for point in points for number in point)


def _culprit(error: BaseException) -> Sprite | None:
    """The sprite whose method was running last when `error` was raised."""
    owners = [frame.f_locals.get("self") for frame, _ in walk_tb(error.__traceback__)]
    return next((each for each in reversed(owners) if isinstance(each, Sprite)), None)


class Inspector(Debugger):
    def __init__(self, bridge: Bridge, current: Callable[[], Run | None]) -> None:
        self.is_open = bridge.isInspecting
        self._bridge = bridge
        self._current = current
        self._chosen: Sprite | None = None
        self._told: Inspection | None = None

    def inspect(self) -> None:
        self.is_open = self._bridge.isInspecting
        self._redraw()

    def step(self) -> None:
        if run := self._current():
            run.step_once()

    def choose(self, index: int) -> None:
        sprites = self._sprites()
        self._chosen = sprites[index] if 0 <= index < len(sprites) else None
        self._redraw()

    def choose_at(self, x: float, y: float) -> None:
        if not (run := self._current()):
            return
        point = run.session.world.camera._in_world(x, y)
        for sprite in sorted(self._sprites(), key=lambda sprite: sprite.layer):
            if sprite.contains(*point):
                self._chosen = sprite

    def show_failure(self, error: BaseException | None) -> None:
        self._chosen = (_culprit(error) if error else None) or self._chosen
        self._redraw()

    def _redraw(self) -> None:
        """A run that has failed gets no more frames, so it is drawn from here."""
        run = self._current()
        if run and not run.has_failed:
            return
        if self.is_open:
            self._tell()
        if run:
            with suppress(Exception):  # the field that made it fail may not be fit to draw
                run.paint()

    def _sprites(self) -> Sequence[Sprite]:
        run = self._current()
        return run.session.world.sprites.of(Sprite) if run else ()

    def _tell(self) -> None:
        run, sprites = self._current(), self._sprites()[:MOST_SPRITES]
        if not run or self._chosen not in run.session.world.sprites:
            self._chosen = sprites[0] if sprites else None
        inspection: Inspection = {
            "step": run.session.match.steps if run else 0,
            "sprites": [_label(sprite) for sprite in sprites],
            "chosen": sprites.index(self._chosen) if self._chosen in sprites else -1,
            "fields": _fields(self._chosen) if self._chosen else [],
        }
        if inspection != self._told:
            self._told = inspection
            self._bridge.inspected(copied(inspection))

    def marks(self) -> list[Mark]:
        """The hit boxes for a picture. The panel is brought up to date with it."""
        if not self.is_open or not (run := self._current()):
            return []
        self._tell()
        view = run.compositor.front.view
        marks = []
        for index, sprite in enumerate(self._sprites()):
            kind, numbers = _hit_box(sprite, view.place(index), view.zoom_of(sprite))
            color, width = (CHOSEN, 3) if sprite is self._chosen else (BOX, 1.5)
            marks.append(Mark(kind, numbers, color, width * view.width / 480))
        return marks
