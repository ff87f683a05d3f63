"""A script's recording, and running changed code with its moves."""

import json
from collections.abc import Callable
from dataclasses import replace

from pygames.browser.runtime import Replays
from pygames.browser.seam.disk import Disk
from pygames.kinds.common.record.format import Recording, decode


class ScriptReplays(Replays):
    def __init__(self, disk: Disk, start: Callable[[Recording | None], None]) -> None:
        self.current: Recording | None = None
        self._disk = disk
        self._start = start

    def recording(self) -> str:
        if not (recording := self.current):
            return ""
        files = json.loads(self._disk.startingFiles()) | recording.files
        return replace(recording, files=files).encode()

    def watch(self, replay: str, exact: bool) -> None:
        """A script has no replay links, so with one it just starts."""
        self._start(None if exact else decode(replay))
