"""Takes a game through its journal again, unseen and unheard, to where something was missing."""

import time
from collections.abc import Iterator

from pygames.browser.input.controls import PRESSES, Controls
from pygames.browser.kit.journal import NotedPlayback, NotedSession
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.journal import Journal
from pygames.engine.input.state import Event
from pygames.engine.loading.program import Program
from pygames.engine.replay.playback import Playback
from pygames.engine.replay.recording import Start, decode
from pygames.engine.session import Session

SLICE = 0.05  # seconds in one frame, so that the page stays alive through a long run


class CatchingUp:
    source: Session | Playback

    def __init__(
        self,
        journal: Journal,
        entries: list[tuple[int, list[object]]],
        program: Program,
        entrance: Entrance,
    ) -> None:
        self.entrance = entrance
        self.is_astray = False  # whether the game has gone another way than it did
        self.elements = 0  # how many the stage's HTML has had
        self._has_played = False
        self._journal = journal
        self._program = program
        self._work = self._steps(entries)

    def advance(self) -> bool:
        """Work for a while. Returns whether it is done."""
        end = time.monotonic() + SLICE
        return all(time.monotonic() < end for _ in self._work)

    def _steps(self, entries: list[tuple[int, list[object]]]) -> Iterator[None]:
        for idle, entry in entries:
            for _ in range(idle):
                self._step([])
                yield
            match entry:
                case ["start", dict(start), bool(is_alone)]:
                    self._start(Start(**start), is_alone)
                case ["watch", str(replay), bool(exact)]:
                    self._program.unload()
                    self.source = playback = NotedPlayback(self._program, decode(replay), exact)
                    playback.journal = self._journal
                case ["step", list(events)]:
                    self._step([tuple(event) for event in events])
                case ["check", str(check)] if not self._has_checked(check):
                    self.is_astray = True
                    return
            yield

    def _start(self, start: Start, is_alone: bool) -> None:
        if is_alone:
            self._program.unload()
        start.elements = [tuple(event) for event in start.elements]
        self.elements, self._has_played = len(start.elements), False
        self.source = session = NotedSession(self._program, start)
        session.journal = self._journal

    def _step(self, events: list[Event]) -> None:
        """By the plain classes' methods, which add nothing to the journal."""
        source = self.source
        if isinstance(source, Playback):
            source.session.world.take_effects()
            Playback.step(source)
            return
        source.world.take_effects()
        self.elements += sum(event[0] == "add" for event in events)
        self._has_played |= any(event[0] in PRESSES for event in events)
        Session.step(source, events)

    def _has_checked(self, check: str) -> bool:
        return isinstance(self.source, Session) and self.source.record.checks[-2:].hex() == check

    def hand_over(self, controls: Controls) -> None:
        """Nobody heard the keys and fingers that were down come up."""
        if isinstance(self.source, Session):
            state = self.source.match.input
            for action in state.held:
                controls.add(("up", action))
            for finger, (x, y) in state.fingers.items():
                controls.add(("pointer", finger, x, y, False))
        controls.played = self._has_played
