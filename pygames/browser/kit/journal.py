"""Tells the player of each run and step before it happens, as Python may not survive it.

catching_up.py reads these entries.
"""

import json
from collections.abc import Sequence
from dataclasses import asdict

from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.journal import Journal
from pygames.engine.input.state import Event
from pygames.engine.loading.program import Program
from pygames.engine.replay.playback import Playback
from pygames.engine.replay.recording import Replay, ReplayError, Start
from pygames.engine.session import Session


class NotedSession(Session):
    journal: Journal

    def step(self, events: Sequence[Event] = ()) -> None:
        if events:
            self.journal.add(json.dumps(["step", events]))
        else:
            self.journal.step()
        checks = self.record.checks
        checked = len(checks)
        super().step(events)
        if len(checks) > checked:
            self.journal.add(json.dumps(["check", checks[checked:].hex()]))


class NotedPlayback(Playback):
    journal: Journal

    def step(self) -> None:
        self.journal.step()
        super().step()


def new_session(bridge: Bridge, program: Program, start: Start, is_alone: bool) -> Session:
    journal = bridge.journal
    journal.begin(json.dumps(["start", asdict(start), is_alone]), is_alone)
    journal.saved = start.saved
    bridge.disk.begin()
    session = NotedSession(program, start)
    session.journal = journal
    return session


def new_playback(
    bridge: Bridge, program: Program, replay: Replay, exact: bool, is_of_last_run: bool
) -> Playback:
    journal = bridge.journal
    try:
        journal.begin(json.dumps(["watch", replay.encode(), exact]), True)
    except ReplayError:  # too long to be text
        journal.clear()
    bridge.disk.beginReplay(is_of_last_run)
    playback = NotedPlayback(program, replay, exact)
    playback.journal = journal
    return playback
