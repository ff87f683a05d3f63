"""Paints a kit game as it stands, with its hit boxes."""

from collections.abc import Callable
from contextlib import suppress

from pygames.browser.kit.status import status
from pygames.browser.kit.usage import Usage
from pygames.browser.paint.compositor import Compositor
from pygames.browser.paint.images import Images
from pygames.browser.paint.stage_elements import StageElements
from pygames.browser.paint.view import View
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.news import Status
from pygames.browser.words import Words
from pygames.engine.loading.program import Program
from pygames.engine.media.screen import Mark
from pygames.engine.physics import trig
from pygames.engine.session import Session
from pygames.engine.sprite import Sprite

BOX, CHOSEN = "#ff2d95", "#00b894"


def hit_box(sprite: Sprite, session: Session) -> tuple[str, tuple[float, ...]]:
    """A mark's kind and numbers."""
    (x, y, wide, high, is_round), heading = sprite._outline()
    if not sprite.fixed:
        camera = session.world.camera
        (x, y), wide, high = camera._on_stage(x, y), wide * camera.zoom, high * camera.zoom
    if is_round:
        return "circle", (x, y, wide)
    if not heading:
        return "rect", (x, y, wide * 2, high * 2)
    cos, sin = trig.direction(heading)
    corners = (-wide, -high), (wide, -high), (wide, high), (-wide, high)
    points = [(x + dx * cos - dy * sin, y + dx * sin + dy * cos) for dx, dy in corners]
    return "polygon", tuple(number for point in points for number in point)


class KitStage:
    def __init__(
        self,
        bridge: Bridge,
        program: Program,
        tell: Callable[[Status], None],
        repaint: Callable[[], None],
    ) -> None:
        self.chosen = -1
        self._bridge, self._program, self._tell = bridge, program, tell
        self._images = Images(program.assets, repaint)
        self._words = Words(program.folder, bridge.language)
        self._session: Session | None = None
        self._elements: StageElements | None = None

    def paint(self, session: Session) -> None:
        with suppress(Exception):  # the field that made it fail may not be fit to draw
            if session is not self._session:
                self._begin(session)
            front = self._compositor.front
            front.enter(session.world)
            own = session.world.marks
            session.world.marks = [*own, *self._hit_boxes(session)]
            try:
                self._compositor.paint(0)
            finally:
                session.world.marks = own
            self._tell(status(session, self._words, self._usage))

    def _begin(self, session: Session) -> None:
        self.clear()
        bridge, images = self._bridge, self._images
        self._elements = StageElements(bridge, self._program.html(), images, lambda event: None)
        view = View(images, self._words, bridge.newRenderer(), is_replay=True)
        self._compositor = Compositor(bridge, session, view, self._elements)
        view.is_styled = True
        self._usage = Usage(session, self._words)
        self._session = session

    def _hit_boxes(self, session: Session) -> list[Mark]:
        unit = session.game.size[0] / 480
        return [
            Mark(
                *hit_box(sprite, session),
                *((CHOSEN, 4 * unit) if n == self.chosen else (BOX, unit)),
            )
            for n, sprite in enumerate(session.match.sprites())
        ]

    def sprite_at(self, x: float, y: float) -> int:
        """The place in the list of the front sprite under a point of the stage, or -1."""
        if not self._session:
            return -1
        point = self._session.world.camera._in_world(x, y)
        sprites = enumerate(self._session.match.sprites())
        under = [(sprite.layer, n) for n, sprite in sprites if sprite.contains(*point)]
        return max(under)[1] if under else -1

    @property
    def width(self) -> float:
        return self._session.game.size[0] if self._session else 1

    def clear(self) -> None:
        if self._elements:
            self._elements.close()
        self._session = self._elements = None
        self._bridge.stage.clear()

    def close(self) -> None:
        self.clear()
        self._images.close()
