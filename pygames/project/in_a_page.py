"""Answers a page's questions about some files. site/scripts/project/reader.ts is the other end."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from pygames.project.entry import Programs
from pygames.project.errors import Refusal, Sentence
from pygames.project.exclusions import CLUTTER, MODEL_ANSWER, Exclusions
from pygames.project.names import ABOUT, MAIN, TESTS, fold, folders_above
from pygames.project.program import Program
from pygames.project.reader import NOT_NAMED, find_main, only_needed, own_folder, whole_folder
from pygames.project.repeatable import is_repeatable
from pygames.project.settings import FILE, Settings, read_settings
from pygames.project.stored_names import StoredFiles
from pygames.project.tree import Listing, Tree

Json = dict[str, Any]
Read = Callable[[str], bytes]


def answer(question: str, contents: Mapping[str, memoryview]) -> str:
    """A page unpacks a file only when it must, so the answer may be that some are `wanted`."""
    asked, wanted = json.loads(question), set()

    def read(name: str) -> bytes:
        if name not in contents:
            wanted.add(name)
        return bytes(contents.get(name, b""))

    try:
        reply = {"result": JOBS[asked["job"]](asked, dict(asked["sizes"]), read)}
    except Refusal as refusal:
        reply = {"refusal": list(map(_sentence, refusal.args))}
    return json.dumps({"wanted": list(wanted)} if wanted else reply)


def _sentence(text: str) -> Json:
    is_known = isinstance(text, Sentence)
    return vars(text) if is_known else {"template": "{text}", "values": {"text": text}}


def _reasons(left_out: dict[str, Sentence]) -> list[tuple[str, Json]]:
    return [(name, _sentence(why)) for name, why in left_out.items() if why not in CLUTTER]


def _start(program: Program) -> Json:
    modules = sorted({each.top for each in program.code.outside()})
    return {
        "main": program.main,
        "directory": program.directory,
        "kind": program.kind,
        "modules": modules,
        "early": is_repeatable(program.code, program.kind),
    }


def _how_to_start(asked: Json, sizes: dict[str, int], read: Read) -> Json:
    """For a work in the editor, whose own first script stands in for a missing setting."""
    rules = Exclusions(Listing(sizes, read), is_whole=True)
    settings = read_settings(rules.tree)
    main = settings.main if settings.main and rules.has(settings.main) else asked["main"]
    return _start(Program(rules, main, settings))


def _tree(asked: Json, sizes: dict[str, int], read: Read) -> StoredFiles:
    tree = StoredFiles(sizes, read)
    return tree if asked.get("isRoot") else tree.unwrapped()


def _open(asked: Json, tree: Tree) -> Exclusions:
    keep = (TESTS, ABOUT, MODEL_ANSWER) if asked["use"] == "edit" else ()
    return Exclusions(tree, keep, is_whole=asked["use"] == "whole")


def _programs(asked: Json, sizes: dict[str, int], read: Read) -> Json:
    """A script that a .gitignore names counts only where there is no other."""
    tree = _tree(asked, sizes, read)
    settings = read_settings(tree, Settings(main=asked.get("main")))
    scripts = Programs(Exclusions(tree), asked["name"]).scripts
    main, is_plain = find_main(Exclusions(tree, is_whole=not scripts), asked["name"], settings)
    return {
        "programs": [main, *(each for each in scripts if each != main)],
        "isPlain": is_plain,
        "isSet": bool(settings.main) or fold(main) == MAIN,
    }


def _project(asked: Json, sizes: dict[str, int], read: Read) -> Json:
    tree, programs = _tree(asked, sizes, read), _programs(asked, sizes, read)
    main = programs["programs"][0]

    def program_in(folder: str) -> Program:
        rules = _open(asked, tree.under(folder))
        settings = read_settings(rules.tree, Settings(kind=asked.get("kind")))
        return Program(rules, main.removeprefix(folder), settings)

    whole = program_in("")
    root = own_folder(whole) if asked.get("narrows") else ""
    project = whole_folder(program_in(root) if root else whole)
    if asked["use"] == "needed":
        project = only_needed(project)
    beside = whole.rules.walk("", lambda each: each not in folders_above(root)) if root else ()
    outside = {each: whole.rules.why_not(each) or NOT_NAMED for each in beside if each != root}
    return (
        _start(project.program)
        | programs
        | {
            "files": [(each, tree.stored[tree.root + root + each]) for each in project.names],
            "leftOut": _reasons(project.left_out | outside),
        }
    )


def _lesson(asked: Json, sizes: dict[str, int], read: Read) -> Json:
    # Imported late, so that a first Run does not wait for them.
    from pygames.project.course import slug_of
    from pygames.project.handout import LIKE_AN_ANSWER
    from pygames.project.lesson import PRACTICE, read_lesson

    tree = Listing(sizes, read).under(asked["folder"])
    lesson = read_lesson(tree, slug_of(asked["name"]), asked["name"])
    is_teachers = not {MODEL_ANSWER, LIKE_AN_ANSWER, PRACTICE}.isdisjoint(lesson.held_back.values())
    rules = Exclusions(tree, keep=[MODEL_ANSWER])

    def is_left_out(name: str) -> bool:
        return bool(rules.why_not(name)) or name in lesson.held_back or name == FILE

    return {
        "files": [each for each in rules.walk("", stop=is_left_out) if not is_left_out(each)],
        "heldBack": _reasons(
            {k: why for k, why in lesson.held_back.items() if why != MODEL_ANSWER}
        ),
        "isTeachers": is_teachers,
        "slug": lesson.slug,
        "id": lesson.settings.id,
        "kind": lesson.settings.kind,
        "editable": lesson.editable,
    }


def _set(asked: Json, sizes: dict[str, int], read: Read) -> Json:
    from pygames.project.course import task_folders

    tree = Listing(sizes, read).unwrapped()
    return {"root": tree.root, "folders": task_folders(tree)}


def _hand_ins(asked: Json, sizes: dict[str, int], read: Read) -> list[Json]:
    from pygames.project.hand_ins import sort_hand_ins

    return list(
        map(asdict, sort_hand_ins(Listing(sizes, read), asked.get("isClass"), "isLoose" in asked))
    )


JOBS: dict[str, Callable[[Json, dict[str, int], Read], object]] = {
    "start": _how_to_start,
    "programs": _programs,
    "project": _project,
    "lesson": _lesson,
    "set": _set,
    "hand-ins": _hand_ins,
}
