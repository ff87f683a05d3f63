"""Finds the lessons in a tree: one folder, or a course of them, perhaps in chapters."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from pygames.project.disk import Folder
from pygames.project.errors import Refusal
from pygames.project.exclusions import Exclusions
from pygames.project.lesson import PRACTICE, Lesson, read_lesson, with_practice
from pygames.project.names import MAIN, TASK, composed, fold, last_part, parent_of
from pygames.project.syntax import text_of
from pygames.project.tree import Tree

PLACE = re.compile(r"\d+(\.\d+)*[-_. ]+(?=.*\w)")  # the number that puts a folder in order
SET_NOTE = "pygames-set.json"  # a set's id and title
OURS = "course-lesson.txt"  # makes its folder stand for the lesson of our course that it names

FindOurs = Callable[[str], Lesson | None]


def is_lesson(tree: Tree) -> bool:
    return TASK in map(fold, tree.inside(""))


def is_course(tree: Tree) -> bool:
    """A game that happens to keep a lesson in a subfolder is still a game."""
    has_main = MAIN in map(fold, tree.inside(""))
    return (
        not is_lesson(tree)
        and not has_main
        and any(_lesson_folders(Exclusions(tree, is_whole=True)))
    )


def lessons_at(folder: Path) -> list[Lesson]:
    return read_lessons(Folder(folder.resolve()), folder.resolve().name)


def read_lessons(tree: Tree, name: str, ours: FindOurs = lambda slug: None) -> list[Lesson]:
    """The lesson that a tree is, or those that it holds, in order. `name` is its folder's."""
    folders = [""] if is_lesson(tree) else list(_lesson_folders(Exclusions(tree, is_whole=True)))
    if not folders:
        raise Refusal(f"There is no lesson in {name}. A lesson is a folder with a task.md.")
    paths = [folder or name for folder in folders]
    lessons = []
    for folder, path, slug in zip(folders, paths, _slugs(paths), strict=True):
        with _naming(last_part(path)):
            if folder + OURS in tree.inside(folder):
                lessons.append(_our_lesson(tree, folder, ours))
                continue
            lesson = read_lesson(tree.under(folder), slug, _words(path), _words(parent_of(folder)))
            lessons.append(_add_practice(tree.under(folder), lesson))
    slug, count = Counter(each.slug for each in with_practice(lessons)).most_common(1)[0]
    if count > 1:
        raise Refusal(
            f"A practice task and another folder would have the same address, “{slug}”."
            " Rename one of them."
            if sum(each.slug == slug for each in lessons) < 2
            else f"Two folders would have the same address, “{slug}”. Rename or remove one of them."
        )
    return lessons


def task_folders(tree: Tree) -> list[tuple[str, str]]:
    """A course's lessons, each followed by its practice tasks, as their folders and names."""
    rules = Exclusions(tree, is_whole=True)
    folders = []
    for folder in _lesson_folders(rules) if is_course(tree) else ():
        tasks = map(parent_of, rules.find("practice/*/task.md", folder))
        folders += [folder, *sorted(tasks, key=_natural)]
    return [(folder, _words(folder)) for folder in folders]


def set_note(tree: Tree) -> dict[str, str]:
    """The id and the title of a set that was made in a browser. Any other course has neither."""
    if SET_NOTE not in tree.inside(""):
        return {}
    try:
        note = json.loads(text_of(SET_NOTE, tree.read(SET_NOTE)))
        if note.get("format", 1) > 1:
            raise Refusal(f"{SET_NOTE} needs a newer release of pygames.")
    except (ValueError, AttributeError, TypeError):
        raise Refusal(f"{SET_NOTE} is damaged.") from None
    return {key: note[key] for key in ("id", "title") if isinstance(note.get(key), str)}


def _our_lesson(tree: Tree, folder: str, ours: FindOurs) -> Lesson:
    """It keeps its own address, by which the class page knows it."""
    slug = text_of(OURS, tree.read(folder + OURS)).strip()
    lesson = ours(slug)
    if lesson is None:
        raise Refusal(f"{OURS} names “{slug}”, which is not a lesson of the course.")
    return replace(lesson, chapter=_words(parent_of(folder)), practice=())


def slug_of(path: str) -> str:
    """A lesson's address. It has no number, so that progress survives a new order."""
    own, above = _dashed(_words(path)), parent_of(path)
    is_task = fold(last_part(above)) == "practice" and parent_of(above)
    return f"{slug_of(parent_of(above))}-{own}" if is_task else own


def _add_practice(tree: Tree, lesson: Lesson) -> Lesson:
    """Reads the lessons in a lesson's practice/ folder. Their addresses start with its own."""
    folders = sorted(
        (name for name, why in lesson.held_back.items() if why == PRACTICE), key=_natural
    )
    if not folders:
        return lesson
    tasks = []
    for folder, own in zip(folders, _slugs([*map(last_part, folders)]), strict=True):
        with _naming(folder.rstrip("/")):
            slug = f"{lesson.slug}-{own}"
            tasks.append(read_lesson(tree.under(folder), slug, _words(folder), lesson.chapter))
    held_back = {name: why for name, why in lesson.held_back.items() if name not in folders}
    return replace(lesson, practice=tuple(tasks), held_back=held_back)


@contextmanager
def _naming(folder: str) -> Iterator[None]:
    """Starts a refusal with the folder that it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{folder}:", *refusal.args) from None


def _lesson_folders(rules: Exclusions, folder: str = "") -> Iterator[str]:
    for name in sorted(rules.inside(folder), key=_natural):
        if name.endswith("/") and not rules.is_clutter(name):
            if any(rules.find(TASK, name)) or rules.has(name + OURS):
                yield name
            elif not folder:
                yield from _lesson_folders(rules, name)


def _natural(name: str) -> list[object]:
    """Lesson 10 comes after lesson 9."""
    parts = re.split(r"(\d+)", fold(last_part(name)))
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]


def _words(path: str) -> str:
    name = last_part(path)
    bare = name[found.end() :] if (found := PLACE.match(name)) else name
    words = re.sub(r"[-_ ]+", " ", composed(bare)).strip()
    return words[:1].upper() + words[1:]


def _dashed(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", composed(words).lower())) or "lesson"


def _slugs(paths: list[str]) -> list[str]:
    """Lessons that would share an address get their whole paths, with the numbers."""
    short = list(map(slug_of, paths))
    slugs = [
        name if short.count(name) == 1 else _dashed(path)
        for path, name in zip(paths, short, strict=True)
    ]
    name, count = Counter(slugs).most_common(1)[0]
    if count > 1:
        twins = (last_part(path) for path, each in zip(paths, slugs, strict=True) if each == name)
        raise Refusal(
            f"{' and '.join(twins)} would have the same address, “{name}”. Rename one of them."
        )
    return slugs
