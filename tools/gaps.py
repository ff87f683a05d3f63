"""Finds what a translation lacks, or has that it should not."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

from pygames.project.course import lessons_at
from pygames.project.lesson import with_practice
from pygames.publish.languages import blanks, read_catalogue
from pygames.publish.site.our_lessons import FOLDER
from pygames.publish.site.recipes import FOLDER as RECIPES
from tools.mark_translated import english_fingerprints, recorded, translated_into
from tools.sentences import Sentences

# A lesson's skeleton: its headings' levels, its lines of included code and its pictures.
SKELETON = re.compile(r"^#+(?= )|^\{\{.*\}\}$|(?<=\]\()[^)]*(?=\))", re.MULTILINE)


def in_catalogue(path: Path, sentences: Sentences) -> Iterator[str]:
    catalogue = read_catalogue(path)
    for sentence, use in sentences.items():
        message = catalogue.get(sentence)
        if message is None or not str(message.string).strip():
            yield f"missing: {sentence}"
        elif message.fuzzy:
            yield f"fuzzy: {sentence}"
        elif blanks(str(message.string)) != blanks(sentence):
            yield f"its blanks differ: {sentence}"
        elif {name for name, _ in message.locations} != use.files:
            yield f"used in other places: {sentence}"
    yield from (f"stale: {each.id}" for each in catalogue if each.id and each.id not in sentences)


def in_lessons(code: str, course: Path = FOLDER) -> Iterator[str]:
    def skeleton(task: str) -> list[str]:
        return SKELETON.findall(task.replace("\r\n", "\n"))

    for lesson in with_practice(lessons_at(course)):
        name = f"{lesson.slug}/task.{code}.md"
        if code not in lesson.tasks:
            yield f"missing: {name}"
        elif skeleton(lesson.tasks[code]) != skeleton(lesson.tasks[""]):
            yield f"its headings, code, links or pictures differ: {name}"


def behind_the_english(folder: Path, course: Path = FOLDER) -> Iterator[str]:
    """The lessons whose English has changed since their translation was marked as current."""
    code, marks, english = folder.name, recorded(folder, course), english_fingerprints(course)
    for slug in translated_into(code, course):
        if marks.get(slug) != english[slug]:
            which = " --recipes" if course == RECIPES else ""
            command = f"python -m tools.mark_translated{which} --language {code} {slug}"
            yield f"bring {slug}/task.{code}.md in step with the English, then: {command}"


def in_game_text(folder: Path, code: str) -> Iterator[str]:
    """A game's `text/` has no English file, so each language is held against the others."""
    files = {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}
    for sentence in sorted(set().union(*files.values())):
        if not files.get(code, {}).get(sentence):
            yield f"missing from {folder.parent.name}/text/{code}.json: {sentence}"


def no_longer_said(folder: Path) -> Iterator[str]:
    """The sentences in a game's `text/` that its source has lost, as it does when reworded."""
    said = {_numbers_as_blanks(text) for text in _texts(folder.parent)}
    sentences = {key for path in folder.glob("*.json") for key in json.loads(path.read_bytes())}
    for sentence in sorted(sentences):
        if _numbers_as_blanks(sentence) not in said:
            yield f"not in the source of {folder.parent.name}: {sentence}"


def _texts(game: Path) -> Iterator[str]:
    for path in game.glob("*.html"):
        yield from re.findall(r'(?<=[>"])[^<>"]+(?=[<"])', path.read_text(encoding="utf-8-sig"))
    # A lesson's practice tasks have their own text/.
    for path in {*game.rglob("*.py")} - {*game.glob("practice/**/*.py")}:
        yield from re.findall(r"# (.+)", path.read_text(encoding="utf-8-sig"))
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Constant(str(text)):
                    yield text
                case ast.JoinedStr(parts):
                    yield ast.unparse(node)[2:-1]  # a text lesson's own source is translated
                    yield "".join(
                        str(part.value) if isinstance(part, ast.Constant) else "{}"
                        for part in parts
                    )


def _numbers_as_blanks(text: str) -> str:
    return re.sub(r"\d+(?:[.:,]\d+)*", "{}", text.strip())
