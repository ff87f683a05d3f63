"""Watches whichever game, window and console the subject is using, and shows them again later."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.news import Status
from pygames.debugger.stage.checkpoint import Checkpoint
from pygames.debugger.stage.kit import KitStage
from pygames.debugger.tracing.subject import Picture
from pygames.debugger.tracing.tracer import FRAME, Tracer
from pygames.debugger.values.heap import Names
from pygames.engine.input.pointing import Pointing
from pygames.engine.loading.program import Program
from pygames.engine.physics import edges, motion, walls
from pygames.engine.session import Session
from pygames.engine.timing.tasks import Task
from pygames.engine.timing.tween import Tween
from pygames.engine.timing.walk import Walk
from pygames.kinds.common.record.run import RecordedRun
from pygames.kinds.common.run import Run

TAIL = 6000  # characters of the console
MOST_PIECES = 5000
GAME = "game"  # the root of a kit game's objects


class Printed(io.TextIOBase):
    def __init__(self) -> None:
        self.pieces: list[str] = []

    def write(self, text: str) -> int:
        if len(self.pieces) > MOST_PIECES:
            self.pieces = [_tail(self.pieces, len(self.pieces))]
        self.pieces.append(text[-TAIL:])
        return len(text)


def _tail(pieces: list[str], count: int) -> str:
    text = "".join(pieces[:count])
    return text if len(text) <= TAIL else "…\n" + text[-TAIL:].partition("\n")[2]


class StageObserver:
    def __init__(
        self, bridge: Bridge, tracer: Tracer, program: Program, kind: str, is_check: bool
    ) -> None:
        self.on_move: Callable[[object, str], None] | None = None
        self.on_run: Callable[[object], None] = lambda run: None
        self.starts: list[int] = []
        self.output = Printed()
        self.kit: KitStage | None = None
        self._bridge, self._tracer = bridge, tracer
        self._session: Session | None = None
        self._game = Names(GAME, self._game_names)
        self._coroutines: list[Any] = []  # all that the last pass has started
        self._turtle: Any = None
        self._pygame: Any = None
        self._shown: Picture | None = None
        self.tell: Callable[[Status], None] = lambda status: None
        if kind == "kit":
            self.kit = KitStage(bridge, program, lambda status: self.tell(status), self.repaint)
            self._watch_kit()
        else:
            self._watch_scripts(kind, is_check)

    def reset(self) -> None:
        # Left to the collector, a coroutine would run its `finally` in the middle of another pass.
        while self._coroutines:
            with suppress(BaseException):
                self._coroutines.pop().close()
        self.starts, self.output.pieces, self._session = [], [], None
        if self._turtle:
            self._turtle.window = None

    def _started(self) -> None:
        self.starts.append(self._tracer.position + 1)
        self.output.pieces = []

    def _frame(self, *_: object) -> None:
        self._tracer.find_calls(sys._getframe())
        self._tracer.note(FRAME)

    # A kit game

    def _watch_kit(self) -> None:
        def start(names: dict[str, Any]) -> None:
            self._started()
            self._session = names["self"]

        def stepped(names: dict[str, Any]) -> None:
            self._session = names["self"]
            self._frame()

        def moved(cause: str, find: Callable[[dict[str, Any]], object]) -> Callable[[Any], None]:
            return lambda names: self.on_move(find(names), cause) if self.on_move else None

        def stopped(names: dict[str, Any]) -> None:
            if self.on_move:
                self.on_move(names["sprite"], "wall" if names["blocked"] else "motion")

        def sprite(names: dict[str, Any]) -> object:
            return names["sprite"]

        hook, before = self._tracer.hook, moved("motion", sprite)
        hook(Session.__init__, start, stepped)
        hook(Session.step, after=stepped)
        hook(motion._slow, before, moved("friction", sprite))
        hook(walls.move_solid, before, stopped)
        hook(edges.finish_move, before, moved("edge", sprite))
        hook(Pointing.move, after=moved("drag", sprite))
        tweened = moved("tween", lambda names: names["self"]._target)
        hook(Tween._step, after=tweened)
        hook(Tween._let_go, before=tweened)
        hook(Walk._move, after=moved("follow", lambda names: names["self"]._sprite))
        hook(Task.__init__, before=lambda names: self._coroutines.append(names["coroutine"]))

    def resume(self, session: Session, printed: str, coroutines: list[Any]) -> None:
        self._session, self.output.pieces = session, [printed]
        self._coroutines += coroutines

    def _game_names(self) -> dict[str, Any]:
        match = getattr(self._session, "match", None)
        return {"game": match.game, "sprites": match.sprites()} if match else {}

    def roots(self) -> dict[str, Any]:
        return {GAME: self._game} if self._session else {}

    # A script

    def _watch_scripts(self, kind: str, is_check: bool) -> None:
        def start(names: dict[str, Any]) -> None:
            self._started()
            self.on_run(names["self"])

        def waited(names: dict[str, Any]) -> None:
            window = self._turtle and self._turtle.window
            if window and window.run is names["self"] and (window.patterns() or window.run.parked):
                self._frame()

        def wrote(names: dict[str, Any]) -> None:
            self.output.write(names["text"])

        hook = self._tracer.hook
        hook(RecordedRun.write, before=wrote)
        hook(Run.__init__, after=start)
        if is_check:
            from pygames.testing.marking.unattended import UnattendedRun
            from pygames.testing.scripts.run import TrialRun

            hook(TrialRun.write, before=wrote)
            hook(UnattendedRun.write, before=wrote)
        if kind in ("turtle", "pygame"):
            from pygames.debugger.stage.turtle import TurtleStage
            from pygames.kinds.turtle.window import Window

            self._turtle = TurtleStage(self._bridge, measures=not is_check)
            hook(Window.__init__, after=lambda names: self._turtle.follow(names["self"]))
            hook(Run._deliver, before=waited)
        if kind in ("pygame", "pgzero"):
            from pygames.debugger.stage.pygame import PygameStage
            from pygames.kinds.pygame.unseen import UnseenDevices

            self._pygame = PygameStage(self._bridge)
            hook(UnseenDevices.show, before=self._frame)

    # Pictures

    def printed(self) -> Callable[[], str]:
        return partial(_tail, self.output.pieces, len(self.output.pieces))

    def picture(self, is_frame: bool, is_preview: bool) -> Picture | None:
        found: Picture | None = None
        if self.kit:
            if is_frame and self._session:
                found = Checkpoint(self._session, self.kit.paint, [*self._tracer.paused])
        elif self._turtle and self._turtle.window:
            found = self._turtle.picture()
        elif self._pygame and is_frame:
            found = self._pygame.picture(is_preview)
        return found

    def show(self, picture: Picture | None) -> None:
        self._shown = picture
        if picture:
            picture()
        else:
            for stage in filter(None, (self.kit, self._turtle, self._pygame)):
                stage.clear()

    def repaint(self) -> None:
        """Not during a pass, whose game a checkpoint would change."""
        if not self._tracer.is_listening:
            self.show(self._shown)

    def close(self) -> None:
        for stage in filter(None, (self.kit, self._turtle, self._pygame)):
            stage.close()
