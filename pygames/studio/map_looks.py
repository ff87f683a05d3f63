"""Starts a kit game unseen, to learn how its tiles look: site/scripts/studio/map/probe.ts.

A program may work its looks out in any way, so this runs it and watches the maps that it makes.
"""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from pygames.engine.errors import GameError
from pygames.engine.game import Game
from pygames.engine.loading.program import Program
from pygames.engine.media.assets import is_image
from pygames.engine.media.colors import check_color
from pygames.engine.media.looks import Circle, Rect, Sheet, Text
from pygames.engine.replay.recording import Start
from pygames.engine.scene import Scene
from pygames.engine.session import Session
from pygames.engine.tilemap import TileMap
from pygames.engine.timing.clock import RATE

LONGEST_WAIT = 3 * RATE  # steps, for a map that a timer makes
USUAL_TILE = 32  # px

Data = dict[str, Any]


def _is_color(value: object) -> bool:
    try:
        check_color(value)
    except GameError:
        return False
    return True


def _is_character(value: object) -> bool:
    return isinstance(value, str) and len(value) == 1


def _as_look(value: object) -> object:
    """What a value in a table of characters may stand for. None if it is not a look or a colour."""
    if not isinstance(value, str):
        return value if isinstance(value, Rect | Circle | Sheet) else None
    if _is_color(value):
        return Rect(value)
    is_emoji = not any(character.isascii() or character.isalpha() for character in value)
    return value if is_emoji or is_image(value) else None


class Probe:
    def __init__(self, program: Program) -> None:
        self._program = program
        # Each map, its rows before the game changed any, and what was behind it.
        self._maps: list[tuple[TileMap, list[str], str]] = []
        self._sought: list[str] = []
        self._game: Game | None = None

    def findings(self) -> Data:
        with self._watching():
            has_started = self._attempt(self._start)
            # The map may be in a scene that only playing leads to.
            for scene in self._scenes() if self._game else ():
                self._attempt(partial(self._visit, scene))
        themes = [
            {"rows": rows, "looks": self._describe(level.looks, level.tile), "background": behind}
            for level, rows, behind in self._maps
        ]
        names = dict.fromkeys(self._sought, "")
        names |= {value: name for name, value in self._constants() if _is_character(value)}
        return {"themes": themes or self._tables(), "names": names, "has_failed": not has_started}

    @contextmanager
    def _watching(self) -> Iterator[None]:
        make, find = TileMap.__init__, TileMap.find

        def watched_make(level: TileMap, *values: Any, **options: Any) -> None:
            make(level, *values, **options)
            self._maps.append((level, list(level.rows), ""))
            kind.find = watched_find  # no sooner, since a new game resets the kit's classes

        def watched_find(level: TileMap, character: str) -> Any:
            self._sought.append(character)
            return find(level, character)

        kind: Any = TileMap
        kind.__init__ = watched_make
        try:
            yield
        finally:
            kind.__init__, kind.find = make, find

    def _attempt(self, work: Callable[[], None]) -> bool:
        """A half-drawn map may well crash its game, and its looks are known by then."""
        try:
            work()
        except (Exception, SystemExit):
            return False
        return True

    def _start(self) -> None:
        session = Session(self._program, Start())
        self._game = session.game
        for _ in range(LONGEST_WAIT):
            if self._maps:
                break
            session.step([("answer", "")] if session.match.speech else [])
        self._note_background(0, session.world.scene)

    def _visit(self, scene: type[Scene]) -> None:
        assert self._game
        first = len(self._maps)
        with self._program.active():
            self._note_background(first, self._game.go(scene))

    def _note_background(self, first: int, scene: object) -> None:
        for at, (level, rows, _) in enumerate(self._maps[first:], first):
            colors = (getattr(each, "background", "") for each in (level, scene, self._game))
            self._maps[at] = level, rows, next(filter(_is_color, colors), "")

    def _constants(self) -> Iterator[tuple[str, Any]]:
        for module in self._program._modules.loaded.values():
            yield from ((name, value) for name, value in vars(module).items() if name[0] != "_")

    def _scenes(self) -> list[type[Scene]]:
        classes = dict.fromkeys(value for _, value in self._constants() if isinstance(value, type))
        return [each for each in classes if issubclass(each, Scene) and each is not Scene]

    def _tables(self) -> list[Data]:
        """With no TileMap, a dictionary from characters to looks or colours is the best guide."""
        looks = {
            key: look
            for _, table in self._constants()
            if isinstance(table, dict)
            for key, value in table.items()
            if _is_character(key) and (look := _as_look(value))
        }
        described = self._describe(looks, USUAL_TILE)
        return [{"rows": [], "looks": described, "background": ""}] if described else []

    def _describe(self, looks: Mapping[str, object], tile: float) -> dict[str, Data]:
        described = {}
        for character, look in looks.items():
            with suppress(GameError):  # a picture that is missing
                described[character] = self._describe_look(look, tile)
        return described

    def _describe_look(self, look: object, tile: float) -> Data:
        if isinstance(look, Rect):
            return {"shape": "box", "color": look.color, "radius": look.radius / tile}
        if isinstance(look, Circle):
            return {"shape": "disc", "color": look.color}
        if isinstance(look, Text):
            return {"shape": "text", "content": look.text, "color": look.color}
        if isinstance(look, Sheet):
            grid = {"columns": look.frames, "rows": look.rows}
            return self._picture(look.image) | grid | {"column": look.frame_at(0), "row": look.row}
        if not isinstance(look, str):
            raise GameError("{value} is not a look.", value=repr(look))
        return self._picture(look) if is_image(look) else {"shape": "text", "content": look}

    def _picture(self, name: str) -> Data:
        path = self._program.assets.find(name).relative_to(self._program.folder)
        return {"shape": "picture", "content": path.as_posix()}


def answer(folder: str, main: str, directory: str) -> str:
    root = Path(folder)
    program = Program(root / main, root=root, directory=directory)
    return json.dumps(Probe(program).findings())
