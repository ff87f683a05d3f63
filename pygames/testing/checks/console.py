"""Talks to a text or turtle program, as the person at its keyboard would."""

import re
from pathlib import Path
from typing import Any

from pygames.project.on_disk import kind_at
from pygames.testing import Message, play
from pygames.testing.checks.miss import Miss


def start_program(seed: int = 0, path: str = "main.py") -> Any:
    """`play`, with a miss in place of a crash if the student has handed in a game."""
    if kind_at(Path(path)) not in ("text", "turtle"):
        raise Miss(Message("Expected a text or turtle program."), Message("This is a game."))
    return play(path, seed=seed)


def reply(player: Any, text: str) -> str:
    """Answer its question, and give what it prints next, without the echo of the answer."""
    if player.prompt is None:
        raise Miss(
            Message("Expected a question, to which the check would answer “{text}”.", text=text),
            Message("There was none."),
        )
    before = len(player.printed)
    player.answer(text)
    return str(player.printed[before:].partition("\n")[2])


def numbers_in(text: str) -> list[float]:
    """Commas or underscores between thousands make no difference."""
    joined = re.sub(r"(?<=\d)[,_](?=\d{3}\b)", "", text)
    return [float(number) for number in re.findall(r"(?<!\w)-?\d+(?:\.\d+)?", joined)]


def lines_in(text: str) -> list[str]:
    """The lines that are not blank."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]
