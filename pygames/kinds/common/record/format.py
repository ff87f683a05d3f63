"""A script's run as data, and that as text. docs/replays.md has the format."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from pygames.engine.replay.recording import LIMIT, ReplayError
from pygames.engine.storage.files import Entry as FileEntry

FORMAT = 1
MARK = "s"  # a kit game's replay begins with a digit

# A reading of the clock, or [kind, sign, ticks, value, checksum] for anything else.
Entry: TypeAlias = int | list[Any]


@dataclass
class Recording:
    seed: int = 0
    epoch: float = 0  # `time.time()` at the start
    files: dict[str, FileEntry] = field(default_factory=dict)  # where not the program's own
    entries: list[Entry] = field(default_factory=list)

    @property
    def has_ended(self) -> bool:
        """False for a run that was stopped, or is still under way."""
        last = self.entries[-1] if self.entries else 0
        return isinstance(last, list) and last[0] == "end"

    def encode(self) -> str:
        body = json.dumps(vars(self), separators=(",", ":")).encode()
        if len(body) >= LIMIT:
            raise ReplayError(
                "This replay is too long. The limit is {size} MB.", size=LIMIT // 10**6
            )
        packed = base64.urlsafe_b64encode(zlib.compress(body))
        return f"{MARK}{FORMAT}.{packed.decode().rstrip('=')}"


def decode(text: str) -> Recording:
    version, _, packed = text.removeprefix(MARK).partition(".")
    if text.startswith(MARK) and version.isdecimal() and int(version[:9]) > FORMAT:
        raise ReplayError("This replay needs a newer release of pygames.")
    try:
        body = zlib.decompressobj().decompress(base64.urlsafe_b64decode(packed + "=="), LIMIT)
        recording = Recording(**json.loads(body))
        if all(type(entry) is int or len(entry) == 5 for entry in recording.entries):  # type: ignore[arg-type]
            return recording
    except (ValueError, TypeError, zlib.error):
        pass
    raise ReplayError("This replay is damaged, or its link was cut short.")
