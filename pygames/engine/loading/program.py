"""A game's code, and how to get a new game from it."""

import linecache
import os
import random
import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import decode_source
from operator import call
from pathlib import Path
from types import CodeType
from typing import Any

from pygames.engine.diagnostics import unawaited
from pygames.engine.director import Director
from pygames.engine.errors import GameError, Message
from pygames.engine.game import Game
from pygames.engine.hooks import GAME_HOOKS, with_dt
from pygames.engine.loading import tags
from pygames.engine.loading.defaults import Defaults, descendants, kit_classes
from pygames.engine.loading.modules import OwnModules
from pygames.engine.loading.random_state import RandomState
from pygames.engine.media.assets import Assets, nearest_path
from pygames.engine.replay.recording import Start
from pygames.engine.sprite import Sprite
from pygames.engine.storage.copied_files import CopiedFiles
from pygames.engine.storage.files import GameFiles, not_utf_8
from pygames.engine.surroundings import Surroundings, current

KIT = str(Path(__file__).parents[2])
KIT_DEFAULTS = Defaults(kit_classes())


class Program:
    """Calls a game's class for each new game, or runs its script again.

    While it is `active`, the working folder, files, imports and `random` are the game's own.
    """

    def __init__(
        self,
        main: Path,
        imported: type[Game] | None = None,
        in_place: bool = False,
        root: Path | None = None,
        directory: str = "",
    ) -> None:
        """`imported` is the game's class, where its file has been imported already.

        With `in_place` it writes in its own folder, as in a player, and not in a copy.
        `root` is the project's folder, if that is above the script's. `directory` is the working
        directory in it.
        """
        self.main = main.parent.resolve() / main.name
        self.folder = root.resolve() if root else self.main.parent
        self.disk = (GameFiles if in_place else CopiedFiles)(self.folder, directory)
        # With no copy to redirect them to, watching its searches would only make them slow.
        self.assets = Assets(self.folder, directory, self.disk.unwatched if in_place else call)
        self.tags: dict[str, type[Sprite]] = tags.known(imported.__module__) if imported else {}
        self.script: Mapping[str, Any] = {}  # where a game with no class has its hooks
        self.load_seed: int | None = None  # the seed that the class's script ran with
        self.is_imported = imported is not None
        self._code: CodeType | None = None
        self._class = imported
        self._defaults = KIT_DEFAULTS
        self._version: int | None = None
        self._modules = OwnModules(self.main, self.folder, self.owns)
        self._random, self._outer_random = RandomState(), RandomState()
        self._around = Surroundings(self.assets)
        unawaited.listen()

    def owns(self, file: str) -> bool:
        """Whether a file of code is the game's, and not the kit's or a library's."""
        if file == str(self.main):
            return True
        inner = file.removeprefix(f"{self.folder}{os.sep}")
        if inner == file or "site-packages" in inner:  # a virtual environment in its folder
            return False
        return not file.startswith(KIT + os.sep) or str(self.folder).startswith(KIT + os.sep)

    def files(self) -> list[str]:
        """The main script, and the helper modules that it has imported."""
        found = {
            getattr(module, "__file__", None) or "" for module in self._modules.loaded.values()
        }
        helpers = sorted(file for file in found - {str(self.main)} if file.endswith(".py"))
        return [str(self.main), *helpers]

    def sources(self) -> list[str]:
        return ["".join(linecache.getlines(file)) for file in self.files()]

    def version(self) -> int:
        """A fingerprint of the code, the same however its lines end."""
        # Once for each run of the script, or a helper that a hook imports would change it.
        if self._version is None:
            self._version = zlib.crc32("".join(self.sources()).encode())
        return self._version

    @contextmanager
    def active(self) -> Iterator[None]:
        self._outer_random.hand_to(self._random)
        token = current.set(self._around)
        try:
            with self._modules, self.disk:
                yield
        finally:
            current.reset(token)
            self._random.hand_to(self._outer_random)
            # Also in place of a later error, such as a freeze, which it has probably caused.
            if forgotten := self._around.forgotten:
                self._around.forgotten = None
                raise forgotten

    def new_game(self, start: Start, saved: dict[str, Any]) -> Game:
        self._around = Surroundings(self.assets, saved, start.calm, self.disk.holds)
        if not self.is_imported and (self._class is None or start.load_seed != self.load_seed):
            game = self._run_script(start.load_seed)
            if game:
                return game
        assert self._class
        self._defaults.restore()
        with self.active():
            random.seed(start.seed)
            return self._class()

    def unload(self) -> None:
        """Forget all that the script made, so that the next game runs it again."""
        self.disk.close_databases()
        KIT_DEFAULTS.restore()
        linecache.clearcache()
        self._modules.loaded, self.script, self.tags = {}, {}, {}
        self._class = self.load_seed = self._version = None
        self._defaults = KIT_DEFAULTS

    def html(self) -> str:
        """The stage's HTML: the file beside the script, `main.html` for `main.py`."""
        page = nearest_path(self.main.parent, f"{self.main.stem}.html")
        try:
            return page.read_text(encoding="utf-8-sig") if page.is_file() else ""
        except UnicodeDecodeError:
            raise not_utf_8(page.name).at((str(page), 1)) from None

    def _run_script(self, seed: int) -> Game | None:
        """Run the script. It gives a game, or sets the class to call."""
        self.unload()
        script = vars(self._modules.begin())
        if self._code is None:
            self._code = compile(self._read(), str(self.main), "exec", dont_inherit=True)
        older = set(descendants(Director, Sprite))
        offered = self._around.offered = []
        try:
            with self.active():
                random.seed(seed)
                exec(self._code, script)
        finally:
            self._around.offered = None
        own = [cls for cls in descendants(Director, Sprite) if cls not in older]
        self.tags = tags.among(own)
        if not offered:
            raise self._never_run(script)
        game = self._take(offered[-1], script)
        if game is None:
            self.load_seed = seed
            self._defaults = Defaults([*kit_classes(), *own])
        return game

    def _read(self) -> str:
        try:
            return decode_source(self.main.read_bytes())
        except (UnicodeDecodeError, SyntaxError):
            raise not_utf_8(self.main.name).at((str(self.main), 1)) from None

    def _take(self, offered: object, script: Mapping[str, Any]) -> Game | None:
        """Accept what `run` was given: a game, whose hooks are the script's, or a class."""
        if isinstance(offered, type) and issubclass(offered, Game):
            self._class, self.script = offered, {}
            return None
        if not isinstance(offered, Game):
            error = GameError(
                "run needs a game, or a game's class, not {value}.", value=repr(offered)
            )
            error.clue.text = "run("
            raise error
        self.script = script
        for hook in GAME_HOOKS:
            if callable(script.get(hook)) and getattr(type(offered), hook) is getattr(Game, hook):
                setattr(offered, hook, with_dt(script[hook]) if hook == "update" else script[hook])
        return offered

    def _never_run(self, script: Mapping[str, object]) -> GameError:
        error = GameError("The script ends without starting a game.")
        lines = linecache.getlines(str(self.main))
        for number, line in reversed(list(enumerate(lines, 1))):
            if re.match(r"\s+(pygames\.)?run\(", line):
                error.hint = Message(
                    "This run is indented, so it is part of the block above it, which never ran."
                    " Remove the spaces before it."
                )
                return error.at((str(self.main), number))
        names = [
            name
            for name, value in script.items()
            if isinstance(value, Game)
            or (isinstance(value, type) and issubclass(value, Game) and value is not Game)
        ]
        error.hint = Message("Add run({name}) as its last line.", name=(names or ["game"])[-1])
        return error.at((str(self.main), max(1, len(lines))))
