"""What a game is born into. A script makes its own `Game`, so this can't be an argument."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pygames.engine.errors import GameError
from pygames.engine.media.assets import Assets


@dataclass
class Surroundings:
    assets: Assets = field(default_factory=lambda: Assets(Path()))
    saved: dict[str, Any] = field(default_factory=dict)
    calm: bool = False
    # Whether some text came from a file that the game has read.
    is_from_file: Callable[[str], bool] = lambda text: False
    offered: list[object] | None = None  # while a script runs: what it has given to `run`
    forgotten: GameError | None = None  # an `await` that the running code has left out


# Set only while a program's own code runs.
current: ContextVar[Surroundings] = ContextVar("surroundings")


def surroundings() -> Surroundings:
    return current.get(None) or Surroundings()
