"""Starts a text or turtle program, and reads what it prints."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from math import isclose
from typing import Any

from pygames.testing import Message
from pygames.testing.checks.miss import Miss
from pygames.testing.playing import open_program

SIGN = r"(?:(?<![\w-])-)?"
NUMBER = rf"{SIGN}\d+(?:\.\d+)?"


def start_program(
    seed: int = 0,
    path: str = "main.py",
    *,
    values: Mapping[str, object] | None = None,
    rolls: Sequence[object] = (),
) -> Any:
    """`play`, with a miss in place of a crash if the student has handed in a game.

    `values` are given to top-level variables in place of their first ones. `rolls` are the first
    results of `randint`, `randrange` and `choice`.
    """
    program, kind = open_program(path)
    if kind not in ("text", "turtle"):
        raise Miss(Message("This should be a text or turtle program, but it is a game."))
    from pygames.testing.scripts import play_script  # a kit game's page has no scripts' pack
    from pygames.testing.scripts.rigging import Rigging

    return play_script(program, kind, seed, Rigging(values or {}, rolls))


def no_question(text: str) -> Miss:
    return Miss(
        Message("The check wanted to type “{text}”, but your program did not ask.", text=text)
    )


def reply(player: Any, text: str) -> str:
    """Answer its question, and give what it prints next, without the echo of the answer."""
    if player.prompt is None:
        raise no_question(text)
    before = len(player.printed)
    player.answer(text)
    return str(player.printed[before:].partition("\n")[2])


def numbers_in(text: str) -> list[float]:
    """Commas or underscores between thousands make no difference."""
    joined = re.sub(r"(?<=\d)[,_](?=\d{3}(?!\d))", "", text)
    return [float(number) for number in re.findall(NUMBER, joined)]


def lines_in(text: str) -> list[str]:
    """The lines that are not blank."""
    return [line.rstrip() for line in text.splitlines() if line.strip()]


def says(text: str, *wanted: str | float) -> bool:
    """Whether the text has every one of these numbers and whole words, in any capitals."""
    return all(
        _has_words(text, each)
        if isinstance(each, str)
        else any(isclose(number, each, abs_tol=1e-9) for number in _readings(text))
        for each in wanted
    )


def _readings(text: str) -> Iterator[float]:
    """Also reads 1.000.000, 1 000 000 and 2,5, as other countries write them, and [1,200]."""
    yield from numbers_in(text)
    yield from numbers_in(text.replace(",", " ")) if "[" in text else ()
    for found in re.findall(rf"{SIGN}\d+(?:[. \xa0]\d{{3}}(?!\d))*(?:,\d+)?", text):
        with suppress(ValueError):
            yield float(re.sub(r"[. \xa0]", "", found).replace(",", "."))


def composed(text: str) -> str:
    """An emoji is the same with or without the mark that asks for its colours."""
    return unicodedata.normalize("NFC", text).replace("\ufe0f", "")


def _plain(text: str) -> str:
    return " ".join(composed(text).casefold().split())


def _has_words(text: str, words: str) -> bool:
    words = _plain(words)
    start, end = _boundary(words[:1]), _boundary(words[-1:])
    return bool(re.search(f"(?<!{start}){re.escape(words)}(?!{end})", _plain(text)))


def _boundary(character: str) -> str:
    """What would make a longer word or number of it, if it stood next to this character."""
    return r"\d" if character.isdigit() else r"[^\W\d_]" if character.isalpha() else r"[^\s\S]"
