"""Records that lessons' translations are in step with their English, as it is now.

python -m tools.mark_translated sprite slide            in every language
python -m tools.mark_translated --language es sprite    in one
python -m tools.mark_translated --language fr           every lesson of one
python -m tools.mark_translated --recipes jump          a recipe of the guide
"""

import argparse
import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from pygames.project.course import lessons_at
from pygames.project.lesson import with_practice
from pygames.publish.languages import translated_folders
from pygames.publish.site.our_lessons import FOLDER
from pygames.publish.site.recipes import FOLDER as RECIPES
from tools.catalogues import TEXT


def record_of(course: Path) -> str:
    """The recipes have a file of their own, since one may have the same slug as a lesson."""
    return "recipes-translated-from.json" if course == RECIPES else "translated-from.json"


def english_fingerprints(course: Path) -> dict[str, str]:
    """One for each lesson. Where its lines break, and how they end, makes no difference."""
    found = {}
    for lesson in sorted(with_practice(lessons_at(course)), key=lambda lesson: lesson.slug):
        words = " ".join(lesson.tasks[""].split())
        found[lesson.slug] = hashlib.sha256(words.encode()).hexdigest()[:12]
    return found


def translated_into(code: str, course: Path) -> list[str]:
    return sorted(
        lesson.slug for lesson in with_practice(lessons_at(course)) if code in lesson.tasks
    )


def recorded(folder: Path, course: Path) -> dict[str, str]:
    """The fingerprint of the English that each of a language's lessons was translated from."""
    path = folder / record_of(course)
    return dict(json.loads(path.read_bytes())) if path.exists() else {}


def main(arguments: Sequence[str] | None = None, text: Path = TEXT, course: Path = FOLDER) -> None:
    languages = [folder.name for folder in translated_folders(text)]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("slugs", nargs="*", metavar="SLUG")
    parser.add_argument("--language", choices=languages)
    parser.add_argument("--recipes", action="store_true", help="mark the guide, not the course")
    given = parser.parse_args(arguments)
    course = RECIPES if given.recipes else course
    english = english_fingerprints(course)
    if not given.slugs and not given.language:
        parser.error("name the lessons, or a language")
    if unknown := [slug for slug in given.slugs if slug not in english]:
        parser.error(f"there is no lesson “{unknown[0]}”")
    for code in [given.language] if given.language else languages:
        marks = recorded(text / code, course) | {
            slug: english[slug] for slug in given.slugs or english
        }
        current = {slug: marks[slug] for slug in translated_into(code, course) if slug in marks}
        record = json.dumps(current, indent=2) + "\n"
        (text / code / record_of(course)).write_text(record, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
