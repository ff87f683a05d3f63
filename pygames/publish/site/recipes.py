"""The recipes of the "How do I…" guide: the folders in pygames/recipes/.

A recipe has the layout of a lesson, with no check and no answer.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from markupsafe import Markup

from pygames.project.course import lessons_at
from pygames.project.errors import Refusal
from pygames.project.lesson import Lesson
from pygames.publish.read.project import Publication, make_project
from pygames.publish.site.text_to_html import highlight_lines

FOLDER = Path(__file__).parents[2] / "recipes"
# A numbered point, up to its first piece of code. Its later lines are indented.
POINT = re.compile(r"^(\d+)\. (?:[^`\n]|\n )*`([^`]+)`", re.MULTILINE)


@dataclass(frozen=True)
class Line:
    html: Markup
    indent: int
    point: int | None  # the number of the point that explains it


@cache
def recipes() -> dict[str, Lesson]:
    """Every recipe by its slug, in order."""
    return {recipe.slug: recipe for recipe in lessons_at(FOLDER)}


def as_game(recipe: Lesson) -> Publication:
    """Its program and the translations of its words, without the prose."""
    words = {
        f"text/{code}.json": json.dumps(each, ensure_ascii=False, indent=2).encode()
        for code, each in recipe.words.items()
    }
    return make_project(f"how-{recipe.slug}", recipe.files | words)


def marked_lines(recipe: Lesson, language: str) -> list[Line]:
    """The program. Each numbered point marks the lines that hold its first piece of code.

    In that piece, "…" stands for anything.
    """
    lines = recipe.code.splitlines()
    points: dict[int, int] = {}
    for number, code in POINT.findall(recipe.task(language).explanation):
        pattern = re.compile(".*".join(map(re.escape, " ".join(code.split()).split("…"))))
        found = [at for at, line in enumerate(lines) if pattern.search(line) and at not in points]
        if not found:
            where = f"{recipe.slug}/{recipe.task_file(language)}"
            raise Refusal(f"{where}: main.py has no line of its own for “{code}”.")
        points |= dict.fromkeys(found, int(number))
    return [
        Line(html, len(line) - len(line.lstrip()), points.get(at))
        for at, (line, html) in enumerate(zip(lines, highlight_lines(recipe.code), strict=True))
    ]
