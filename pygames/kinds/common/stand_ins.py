"""What a script finds in place of a desktop's terminal and shell."""

import atexit
import builtins
import io
import os
import sys
import time
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Any, NoReturn

from pygames.kinds.common import clocks, shell
from pygames.kinds.common.current import CurrentRun, running

WINDOW = os.terminal_size((80, 24))


class Output(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, run: CurrentRun) -> None:
        self._run = run

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._run.write(text)
        return len(text)

    def isatty(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None: ...


class Input(io.TextIOBase):
    """The console gives whole lines. What a read leaves of one is kept for the next."""

    encoding = "utf-8"

    def __init__(self) -> None:
        self.unread = ""
        self.buffer = BinaryInput(self)

    def _fill(self) -> bool:
        """Returns False at the end of the input. As in a terminal, a later read asks again."""
        try:
            self.unread += running().read_line("") + "\n"
        except EOFError:
            return False
        return True

    def _take(self, count: int) -> str:
        text, self.unread = self.unread[:count], self.unread[count:]
        return text

    def readline(self, size: int | None = -1) -> str:  # type: ignore[override]
        if not self.unread and size != 0:
            self._fill()
        return self._take(len(self.unread) if size is None or size < 0 else size)

    def read(self, size: int | None = -1) -> str:
        count = sys.maxsize if size is None or size < 0 else size
        while len(self.unread) < count and self._fill():
            pass
        return self._take(count)

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def reconfigure(self, **_: object) -> None: ...


class BinaryInput(io.BufferedIOBase):
    """`sys.stdin.buffer`. Its sizes count characters."""

    def __init__(self, text: Input) -> None:
        self._text = text

    def read(self, size: int | None = -1) -> bytes:
        return self._text.read(size).encode()

    def readline(self, size: int | None = -1) -> bytes:
        return self._text.readline(size).encode()

    read1 = readline

    def readable(self) -> bool:
        return True


def _input(prompt: object = "", /) -> str:
    if isinstance(sys.stdin, Input) and not sys.stdin.unread:
        return running().read_line(str(prompt))
    # Part of a line is left, or the script has put a file in the console's place.
    sys.stdout.write(str(prompt))
    if not (line := sys.stdin.readline()):
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


def _getpass(prompt: str = "Password: ", stream: object = None, **_: object) -> str:
    return running().read_line(prompt, is_secret=True)


def _sleep(seconds: float, /) -> None:
    if not hasattr(seconds, "__float__"):
        raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as a number")
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    running().sleep(float(seconds))


def _exit(code: object = None) -> NoReturn:
    raise SystemExit(code)


def _register(function: Any, /, *values: Any, **options: Any) -> Any:
    """A library's function is left out, since the library lives on for the next run."""
    run = running()
    if run.program.owns(sys._getframe(1).f_code.co_filename):
        run.at_exit.append(partial(function, *values, **options))
    return function


def _unregister(function: object, /) -> None:
    calls = running().at_exit
    calls[:] = [call for call in calls if call.func != function]


def swaps(run: CurrentRun) -> dict[tuple[object, str], Any]:
    found: dict[tuple[object, str], Any] = {
        (sys, "stdout"): Output(run),
        (sys, "stderr"): Output(run),
        (sys, "stdin"): Input(),
        (sys, "argv"): [run.program.main.name],
        (builtins, "input"): _input,
        (builtins, "exit"): _exit,
        (builtins, "quit"): _exit,
        (atexit, "register"): _register,
        (atexit, "unregister"): _unregister,
        (os, "_exit"): _exit,
        (os, "system"): shell.system,
        (os, "get_terminal_size"): lambda *_: WINDOW,
        (time, "sleep"): _sleep,
        **clocks.SWAPS,
    }
    # These take a while to import, so only a script that names them pays.
    source = run.source
    if "asyncio" in source:
        from pygames.kinds.common import tasks

        found[sys.modules["asyncio"], "run"] = tasks.run
    if "getpass" in source:
        found[import_module("getpass"), "getpass"] = _getpass
    if "subprocess" in source:
        module = import_module("subprocess")
        found |= {(module, name): stand_in for name, stand_in in shell.SUBPROCESS.items()}
    return found


def modules() -> dict[str, ModuleType]:
    """Those that only a desktop has, or that only a desktop can use."""
    found = {}
    for name, members in (("winsound", shell.WINSOUND), ("playsound", shell.PLAYSOUND)):
        found[name] = ModuleType(name)
        vars(found[name]).update(members)
    return found
