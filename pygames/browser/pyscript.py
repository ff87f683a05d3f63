"""Starts a game in a page that has its own Python, as PyScript's does."""

import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from textwrap import dedent
from types import FrameType
from typing import Any

import js
import pyodide_js
from pyodide.ffi import create_once_callable

from pygames.browser.host import Host
from pygames.engine.errors import GameError
from pygames.engine.loading import tags
from pygames.engine.media.assets import Assets
from pygames.engine.storage.copied_files import CopiedFiles

TAG = "pygames-player"
OWN_SCRIPTS = r"^script\d+\.py$"  # written by `_script`, and not by a game

# The page runs a game's script once by itself, as far as `run`. That run must find the game's data
# as later ones do: by `__file__`, which a script in a page lacks, and through the kit's `open`.
# So the wheel for PyScript imports this module along with `pygames`.
vars(sys.modules["__main__"]).setdefault("__file__", str(Path("main.py").absolute()))
_first_run = ExitStack()
_first_run.enter_context(CopiedFiles(Path.cwd()))


def _script(frame: FrameType | None) -> Path:
    """The game's source as a file, so that each new game can run it again."""
    while frame:
        if frame.f_code.co_name in ("eval_code", "eval_code_async"):
            path = Path(f"script{js.document.querySelectorAll(f'{TAG}[data-taken]').length + 1}.py")
            path.write_text(dedent(frame.f_locals["source"]))
            return path
        if frame.f_code.co_name == "<module>" and Path(frame.f_code.co_filename).is_file():
            return Path(frame.f_code.co_filename)
        frame = frame.f_back
    raise GameError("Call run from the top level of the game's script.")


def _player() -> Any:
    """The first player with no game, or a new one that gathers the page's sprite tags."""
    if not js.customElements.get(TAG):
        script = js.document.createElement("script")
        script.textContent = Path(__file__).with_name("player.js").read_text()
        js.document.head.append(script)
    player = js.document.querySelector(f"{TAG}:not([src], [data-taken])")
    if not player:
        player = js.document.createElement(TAG)
        loose = ",".join(f"{tag}:not({TAG} *)" for tag in tags.known("__main__"))
        player.append(*(js.document.querySelectorAll(loose) if loose else ()))
        js.document.body.append(player)
    player.setAttribute("data-taken", "")
    # The stage's pictures are among the game's files, where the page's host does not have them.
    for picture in player.querySelectorAll("img[src]"):
        with suppress(GameError):
            Assets(Path.cwd()).find(name := picture.getAttribute("src"))
            picture.setAttribute("data-file", name)
            picture.removeAttribute("src")
    return player


def start(frame: FrameType) -> None:
    _first_run.close()
    main = _script(frame).absolute()
    player = _player()
    bridge = player.attach()
    host = Host(bridge)
    if player.hasAttribute("autofocus"):
        player.focus()
    # Once the page's own run of the script is over. The game gets a fresh, seeded one.
    begin = create_once_callable(lambda: host.start(main))
    bridge.disk.adopt(pyodide_js.FS, str(main.parent), OWN_SCRIPTS, begin)
