"""Decides which of a lesson's files its students get: those that the lesson uses."""

import re
from fnmatch import fnmatchcase
from urllib.parse import unquote

from pygames.project.errors import Sentence
from pygames.project.exclusions import Exclusions
from pygames.project.names import (
    MAIN,
    fold,
    folders_above,
    is_media,
    is_script,
    last_part,
    spare_kind,
    stem_of,
)
from pygames.project.program import Program
from pygames.project.settings import Settings
from pygames.project.tree import Files, Listing

UNUSED = Sentence("not used by the starter, the answer, the check or the task")
LIKE_AN_ANSWER = Sentence("named like an answer, and not used by the starter")
# At the start of a word, so that "resolution" doesn't count.
ANSWER_WORD = re.compile(
    r"(?<![^\W\d_])(answer|solution|soluci[oó]n|respuesta|resposta|ответ|решени)"
)


def hold_back(
    files: Files, answer: Files, check: str, task: str, settings: Settings
) -> dict[str, Sentence]:
    """Those of `files` that no student gets, and why. `answer` has the files of answer/."""
    if files.keys() == {MAIN}:
        return {}
    task, names = fold(unquote(task)), list(files)
    starter, solved, checker = (
        Program(Exclusions(Listing.of(files | own)), MAIN, settings)
        for own in ({}, answer, {MAIN: check.encode()})
    )
    # A student can't do without what the starter uses, or the data that the answer opens.
    given = {*starter.named(), *(name for name in solved.named() if not is_script(name))}
    given |= {name for name in names if is_media(name) and _is_in(task, name)}
    given |= {
        name for name in names for each in settings.give if fnmatchcase(fold(name), fold(each))
    }
    # A pattern such as f"{word}.*" may fit a script by accident, so a script must be imported.
    used = {name for each in (starter, solved, checker) for name in each.named()}
    used |= {
        name for each in (starter, solved) for name in each.needed(names) if not is_script(name)
    }
    used |= {name for name in names if _is_in(task, name)}
    held_back = {}
    for name in (name for name in names if name not in given):
        reason = LIKE_AN_ANSWER if ANSWER_WORD.search(fold(name)) else spare_kind(name)
        if reason or name not in used:
            held_back[name] = reason or UNUSED
    return held_back


def _is_in(task: str, name: str) -> bool:
    """Whether the task names a file, its folder, or its module."""
    ways = [last_part(name), *(f"`{folder}`" for folder in folders_above(name)[:-1])]
    if is_script(name) or is_media(name):
        ways += [way.format(stem_of(name)) for way in ("`{}`", "import {}", "from {} import")]
    return any(re.search(rf"(?<![\w-]){re.escape(fold(way))}(?![\w-])", task) for way in ways)
