"""One picture of a game: a painter for each of its worlds, back to front."""

from dataclasses import replace

from pygames.browser.paint.node import Node
from pygames.browser.paint.painter import Painter
from pygames.browser.paint.places import Places
from pygames.browser.paint.stage_elements import StageElements
from pygames.browser.paint.view import View
from pygames.browser.seam.bridge import Bridge
from pygames.engine.loading.program import Program
from pygames.engine.session import Session
from pygames.engine.sprite import Sprite

STYLES = {b"tint", b"anchor"}
EFFECTS = {b"flash", b"parallax"}


def _mentioned(program: Program, names: set[bytes]) -> set[bytes]:
    """Those of `names` that its sprites may use. No frame looks for the others."""
    found: set[bytes] = set()
    # Any file may set one: a module that is imported later, a level's data, or a zipped wheel.
    for file in program.folder.rglob("*"):
        if file.is_file():
            content = file.read_bytes()
            found |= {name for name in names if file.suffix == ".whl" or name in content}
    return found


class Compositor:
    def __init__(
        self, bridge: Bridge, session: Session, view: View, elements: StageElements
    ) -> None:
        self._bridge = bridge
        self._match = session.match
        self._elements = elements
        # A replay's edits to the page don't come from the page, which would tell of them.
        is_edited = view.is_replay and bool(session.program.tags)
        used = _mentioned(session.program, STYLES | EFFECTS)
        view.is_styled = is_edited or bool(used & STYLES)
        view.has_effects = is_edited or bool(used & EFFECTS)
        self._painters = [Painter(bridge, session.match, bridge.stage, view, elements)]

    @property
    def front(self) -> Painter:
        """The painter of the world in play."""
        if self._painters[-1].world is not self._match.world:
            self._follow()
        return self._painters[-1]

    def nodes(self) -> dict[Sprite, Node]:
        return {sprite: node for each in self._painters for sprite, node in each.dom.nodes.items()}

    def _follow(self) -> None:
        bridge, painters, worlds = self._bridge, self._painters, self._match.worlds
        self._elements.before_paint()
        while len(painters) > len(worlds):
            painters.pop().close()
        self._elements.after_paint()
        while len(painters) < len(worlds):
            under = painters[-1]
            view = replace(under.view, renderer=bridge.newRenderer(), places=Places())
            painters.append(Painter(bridge, self._match, under.layer.cover(), view, self._elements))
        for painter, world in zip(painters, worlds, strict=True):
            if painter.world is not world:
                painter.enter(world)

    def paint(self, lag: float) -> None:
        """`lag`, 0 to 1, is how far back toward the last step the picture is."""
        front = self.front
        for painter in self._painters[:-1]:
            painter.aim(0)
            painter.paint(painter.world.marks)
        front.aim(lag)
        front.paint(front.world.marks)
