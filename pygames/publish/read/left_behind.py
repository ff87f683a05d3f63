"""Explains each file that a program asks for and that a build would leave out."""

from dataclasses import dataclass
from pathlib import Path

from pygames.project.disk import Watch, is_common_place
from pygames.project.names import parent_of
from pygames.project.on_disk import Found, quoted, widest
from pygames.project.reader import NOT_NAMED, Missing
from pygames.project.settings import Settings
from pygames.project.stored_names import StoredFiles


@dataclass(frozen=True)
class Problem:
    text: str
    is_vital: bool  # the program has no plan for doing without the file


def left_behind(found: Found) -> tuple[list[Problem], str]:
    """Also gives advice for a lone script, which may open a file that it is not seen to name."""
    project, tree = found.project, found.project.program.rules.tree
    cure = _cure(found.root, project.program.main)
    problems = [Problem(_explain(each, cure), each.is_vital) for each in project.missing]
    if isinstance(tree, StoredFiles):
        problems += [
            Problem(
                f"The name {name} is not stored as UTF-8: unpack the zip, and build the folder.",
                True,
            )
            for name in filter(tree.is_guessed, project.names)
        ]
    elif not found.is_lone:
        problems += _above_the_folder(found)
    is_partial = found.is_lone and NOT_NAMED in project.left_out.values()
    return (
        problems,
        f"Those that it does not name are not published. If it opens one, {cure}" * is_partial,
    )


def _cure(root: Path, main: str) -> str:
    if is_common_place(root) or is_common_place(root / parent_of(main)):
        return "move it with its files to a folder of their own, and build or serve that folder."
    place = root.relative_to(Path.cwd()) if root.is_relative_to(Path.cwd()) else root
    command = f"pygames build {quoted(place)} --main {quoted(main)} --out _site"
    return f"build or serve its whole folder:\n  {command}"


def _explain(missing: Missing, cure: str) -> str:
    if missing.reason == NOT_NAMED:
        return (
            f"{missing.place}: the game finds files as it runs, and {missing.name} may be one. "
            f"A lone script gets only the files that it names, so {cure}"
        )
    is_ignored = missing.reason.startswith("ignored")
    cure = "stop ignoring it" if is_ignored else "give the game a plain copy with another name"
    return (
        f"{missing.place}: the game asks for {missing.name}, which is not published: it is "
        f"{missing.reason}. If anyone may read it, {cure}."
    )


def _above_the_folder(found: Found) -> list[Problem]:
    """Such as ../graphics, when the folder that was given is only the one with the code."""
    own = found.project.program
    root, program = widest(found.root / own.main, Settings(), Watch())
    if found.root.is_relative_to(root) and root != found.root:
        inner = f"{found.root.relative_to(root).as_posix()}/"
        for mention in (each for each in program.mentions if each.is_known and not each.written):
            for name in (name for name in program.find(mention) if not name.startswith(inner)):
                text = f"{mention.place}: the game asks for {name}, which is outside {inner}."
                is_vital = program.directory.startswith(inner) and not mention.guarded
                return [Problem(f"{text} To publish it, {_cure(root, program.main)}", is_vital)]
    return []
