"""Keeps a run's saved values and files in step with what other tabs store."""

import json

from pygames.browser.input.controls import Controls
from pygames.browser.seam.bridge import Bridge
from pygames.engine.session import Session
from pygames.engine.storage.saved_text import merged


class Saving:
    def __init__(self, bridge: Bridge, session: Session | None, controls: Controls) -> None:
        """A replay stores nothing, so it gives no session."""
        self._bridge = bridge
        self._session = session
        self._controls = controls
        self._known = bridge.journal.saved if session else ""  # the game's text, last time
        self._news: str | None = None  # the text that the game has been sent since
        self._has_heard = False

    @property
    def is_stale(self) -> bool:
        """Whether another tab has saved anything since this run was set up."""
        return bool(self._session and (self._has_heard or self._bridge.saved != self._known))

    def store(self) -> None:
        """Cheap enough for every frame. The engine renews its text about once a second."""
        if self._session and self._session.saved_text != self._known:
            self._exchange(self._session.saved_text)

    def sync(self) -> None:
        if self._session:
            self._session.flush_saved()
            self._exchange(self._session.saved_text)
            if news := self._bridge.disk.takeNews():
                self._send_files(news)

    def _send_files(self, news: str) -> None:
        """They enter as an event, so that a replay has them. A hidden tab's events are joined."""
        unread = [event[1] for event in self._controls.events if event[0] == "files"]
        self._controls.withdraw("files")
        self._controls.add(("files", dict(*unread) | json.loads(news)))
        self._has_heard = True

    def _exchange(self, mine: str) -> None:
        """The storage is read first, since word of another tab's change may not have come yet."""
        before, stored = self._known, self._bridge.saved
        if mine in (before, self._news):  # the game has changed nothing itself
            text = stored
        else:
            text = mine if stored == before else merged(before, mine, stored)
            self._bridge.saved = text
        self._known = self._bridge.journal.saved = mine
        self._news = None if text == mine else text
        # A hidden tab takes no steps, so news that it has not read yet is replaced.
        self._controls.withdraw("saved")
        if text != mine:
            self._has_heard = True
            self._controls.add(("saved", text))
