"""A run as its seed and its inputs, and that as text for a link. docs/replays.md has the format."""

import base64
import json
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from pygames.engine.errors import GameError
from pygames.engine.input.state import Event
from pygames.engine.storage.files import Entry, content_of
from pygames.engine.storage.saved_text import as_text

FORMAT = 3
CHECK_EVERY = 30  # steps
FILE_KEY = "\0/"  # in formats 1 and 2, a file was a saved value under this and its name
LIMIT = 24_000_000  # bytes, unpacked

# The types of each event's values.
_NUMBER = (int, float)
SHAPES: dict[str, tuple[Any, ...]] = {
    "down": (str,),
    "up": (str,),
    "swipe": (str,),
    "type": (str,),
    "tap": (_NUMBER, _NUMBER),
    "pointer": (int, _NUMBER, _NUMBER, bool),
    "play": (),
    "pause": (),
    "calm": (bool,),
    "saved": (str,),
    "files": (dict,),
    "answer": (str,),
    "click": (int,),
    "leave": (),
    "add": (int, str, dict),
    "set": (int, str, (str, type(None))),
    "remove": (int,),
}


class ReplayError(GameError):
    """A replay that can't be shown as true."""


@dataclass
class Start:
    """All that a new game depends on, besides its code."""

    seed: int = 0
    load_seed: int = 0  # for the script's top level, which a class outlives
    saved: str = "{}"
    calm: bool = False
    menu: bool = False  # whether to wait at the title screen, if the game has one
    elements: list[Event] = field(default_factory=list)  # an "add" for each in the stage's HTML
    actions: list[str] = field(default_factory=list)  # of the buttons in the stage's HTML
    files: dict[str, Entry] = field(default_factory=dict)  # those that differ from the game's own


@dataclass
class Replay:
    version: int  # of the game's code
    start: Start
    ticks: int = 0  # steps taken, counting those that only handled events in a pause
    final: int = 0  # the checksum after the last of them
    checks: bytearray = field(default_factory=bytearray)  # two bytes every CHECK_EVERY ticks
    crashed: bool = False  # whether the last tick raised an exception
    first: int = 0  # the checksum before the first tick
    format: int = FORMAT  # which says what the checksums hold
    _log: bytearray = field(default_factory=bytearray)  # a line of JSON for each tick with events
    _logged: int = 0

    def add_tick(self, events: Sequence[Event]) -> None:
        if events:
            line = json.dumps([self.ticks - self._logged, *events], separators=(",", ":"))
            self._log += f"{line}\n".encode()
            self._logged = self.ticks
        self.ticks += 1

    def snapshots(self) -> dict[int, list[Event]]:
        """The events of each tick that has any."""
        found, tick = {}, 0
        for line in self._log.splitlines():
            gap, *events = json.loads(line)
            tick += gap
            found[tick] = [tuple(event) for event in events]
        return found

    def encode(self) -> str:
        head = [self.version, asdict(self.start), self.ticks, self.final, self.crashed]
        head += [self.checks.hex(), self.first] if self.format > 1 else [self.checks.hex()]
        body = json.dumps(head).encode() + b"\n" + self._log
        if len(body) >= LIMIT:
            raise _too_long()
        packed = base64.urlsafe_b64encode(zlib.compress(body, 9 if len(body) < 10**6 else 6))
        return f"{self.format}.{packed.decode().rstrip('=')}"


def _too_long() -> ReplayError:
    return ReplayError("This replay is too long. The limit is {size} MB.", size=LIMIT // 10**6)


def decode(text: str) -> Replay:
    """Read a replay, or a link that ends in one."""
    version, _, packed = "".join(text.split()).rpartition("replay=")[2].partition(".")
    if packed and version.isdecimal() and int(version[:9]) > FORMAT:
        raise ReplayError("This replay needs a newer release of pygames.")
    try:
        unpacker = zlib.decompressobj()
        body = unpacker.decompress(base64.urlsafe_b64decode(packed + "=="), LIMIT)
        if len(body) >= LIMIT:
            raise _too_long()
        head, _, log = body.partition(b"\n")
        code, start, ticks, final, crashed, checks, *first = json.loads(head)
        replay = Replay(code, Start(**start), ticks, final, bytearray.fromhex(checks), crashed)
        replay.format, replay._log = int(version), bytearray(log)
        if replay.format != 1:
            (replay.first,) = first
        if replay.format > 0 and unpacker.eof and _is_sound(replay):
            if replay.format < 3:
                _move_files(replay)
            _check_files(replay)
            return replay
    except (ValueError, TypeError, LookupError, RecursionError, zlib.error):
        pass
    raise ReplayError("This replay is damaged, or its link was cut short.")


def _is_sound(replay: Replay) -> bool:
    start = replay.start
    start.elements = [tuple(event) for event in start.elements]
    events = start.elements + [each for tick in replay.snapshots().values() for each in tick]
    news = [event[1] for event in events if event[0] == "saved"]
    return (
        all(isinstance(n, int) for n in (start.seed, start.load_seed, replay.ticks, replay.final))
        and all(isinstance(json.loads(text), dict) for text in (start.saved, *news))
        and all(isinstance(action, str) for action in start.actions)
        and len(replay.checks) == (replay.ticks - replay.crashed) // CHECK_EVERY * 2
        and all(
            isinstance(value, kind)
            for name, *values in events
            for value, kind in zip(values, SHAPES[name], strict=True)
        )
    )


def _check_files(replay: Replay) -> None:
    """Raise a ValueError or a TypeError for a name or a content that could not be written."""
    news = [each[1] for tick in replay.snapshots().values() for each in tick if each[0] == "files"]
    for entries in (replay.start.files, *news):
        if not isinstance(entries, dict) or any(b"\0" in name.encode() for name in entries):
            raise ValueError(entries)
        for entry in entries.values():
            if entry is not None:
                content_of(entry)


def _split(saved: str) -> tuple[str, dict[str, Entry]]:
    """The text of the values alone, and the files that were among them."""
    values = json.loads(saved)
    names = [key for key in values if key.startswith(FILE_KEY)]
    files = {key.removeprefix(FILE_KEY): values.pop(key) for key in names}
    return as_text(values) if files else saved, files


def _move_files(replay: Replay) -> None:
    """Migrate a replay whose saved values hold its files."""
    start, moved = replay.start, Replay(replay.version, replay.start)
    start.saved, known = _split(start.saved)
    start.files |= known
    for tick, events in replay.snapshots().items():
        migrated: list[Event] = []
        for event in events:
            if event[0] == "saved":
                text, files = _split(event[1])
                news = {name: each for name, each in files.items() if known.get(name, ()) != each}
                migrated += [("files", news), ("saved", text)] if news else [("saved", text)]
                known = files
            else:
                migrated.append(event)
        moved.ticks = tick
        moved.add_tick(migrated)
    replay._log = moved._log
