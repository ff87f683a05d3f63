"""The commands and sound calls that school programs ask of a desktop. None ends the program."""

import os
import re
from types import SimpleNamespace
from typing import Any

from pygames.engine.media.assets import SLASHES, nearest_path
from pygames.kinds.common.current import running

CLEAR = "\x1b[2J\x1b[H"
PLAYERS = ("afplay", "aplay", "paplay", "play", "mpg123", "mpg321", "ffplay", "start")
NOT_FOUND = 127  # what a shell answers


def play_file(name: object) -> None:
    """A missing file is silent, as it is on a desktop."""
    run = running()
    folder = run.program.assets.folder
    path = nearest_path(folder, str(name).translate(SLASHES).removeprefix(f"{folder}/"))
    if path.is_file():
        run.sound(path)


def system(command: str) -> int:
    words = [word.strip("\"'") for word in re.findall(r"""\"[^"]*"|'[^']*'|[^\s&|;]+""", command)]
    return _obey(words)


def _obey(words: list[str]) -> int:
    name = words[0].lower() if words else ""
    if name in ("cls", "clear"):
        running().write(CLEAR)
    elif name == "pause":
        running().read_line("")
    elif name in PLAYERS:
        for word in words[1:]:
            play_file(word)
    elif name in ("killall", "pkill") and words[-1] in PLAYERS:
        running().sound(None)
    elif name not in ("", "color", "title", "mode", "chcp"):
        return NOT_FOUND
    return 0


def _call(command: Any, *_: object, **__: object) -> int:
    return system(command) if isinstance(command, str) else _obey([*map(os.fspath, command)])


def _process(command: Any, *_: object, **__: object) -> SimpleNamespace:
    code = _call(command)
    ended = {name: lambda *_: code for name in ("wait", "poll", "kill", "terminate")}
    return SimpleNamespace(args=command, returncode=code, stdout=None, stderr=None, **ended)


def _beep(frequency: float, duration: float) -> None:
    running().sound((frequency, duration / 1000))
    running().sleep(duration / 1000)


def _play_sound(sound: object, flags: int = 0) -> None:
    if sound is None:
        running().sound(None)
    elif isinstance(sound, str | os.PathLike):
        play_file(sound if "." in str(sound) else f"{sound}.wav")


SUBPROCESS = {"call": _call, "check_call": _call, "run": _process, "Popen": _process}
PLAYSOUND = {"playsound": lambda sound, block=True: play_file(sound)}
WINSOUND = {
    "Beep": _beep,
    "PlaySound": _play_sound,
    "MessageBeep": lambda type=0: running().sound((880, 0.1)),
    "SND_SYNC": 0,
    "SND_ASYNC": 1,
    "SND_NODEFAULT": 2,
    "SND_MEMORY": 4,
    "SND_LOOP": 8,
    "SND_NOSTOP": 16,
    "SND_PURGE": 64,
    "SND_NOWAIT": 0x2000,
    "SND_ALIAS": 0x10000,
    "SND_FILENAME": 0x20000,
    "MB_OK": 0,
    "MB_ICONHAND": 16,
    "MB_ICONQUESTION": 32,
    "MB_ICONEXCLAMATION": 48,
    "MB_ICONASTERISK": 64,
}
