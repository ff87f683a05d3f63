"""Reads the script, the folder or the zip that a command or a test is given."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from pygames.project.disk import Folder, Watch, is_common_place
from pygames.project.entry import Programs
from pygames.project.errors import Refusal
from pygames.project.exclusions import Exclusions
from pygames.project.kind import Kind
from pygames.project.names import MAIN, composed, fold, parent_of
from pygames.project.program import Program
from pygames.project.reader import Project, find_main, lone_script, whole_folder
from pygames.project.settings import Settings, read_settings
from pygames.project.tree import Tree

LEVELS_ABOVE = 3  # how far above a script its files are looked for


@dataclass(frozen=True)
class Found:
    project: Project
    name: str  # of the folder, the zip or the script
    root: Path  # the folder or the zip
    is_lone: bool = False  # a script was given, and not its folder


@contextmanager
def open_project(
    given: Path, chosen: Settings | None = None, watch: Watch | None = None
) -> Iterator[Found]:
    """The project's files can be read inside the block. `watch` is told of each path that is."""
    chosen, watch = chosen or Settings(), watch or Watch()
    try:
        path = watch.add(given).resolve()
        if not path.exists():
            raise Refusal(f"There is no file or folder {given}.")
        if path.is_dir() and chosen.main and is_common_place(path):
            yield _script((path / chosen.main).resolve(strict=True), chosen, watch)
        elif path.is_dir():
            yield Found(_whole(Folder(path, watch), given, chosen), path.name, path)
        elif fold(path.suffix) == ".zip":
            from pygames.project.archive import open_zip  # zipfile is slow to import

            with open_zip(given) as tree:
                yield Found(_whole(tree, given, chosen), given.stem, path)
        elif fold(path.suffix) != ".py":
            raise Refusal(f"{given} is not a game. Give a .py script, or its folder or zip.")
        elif chosen.main:
            raise Refusal(f"--main chooses a script in a folder or a zip, and {given} is a script.")
        else:
            yield _script(path, chosen, watch)
    except OSError as error:
        raise Refusal(f"Can't read {error.filename or given}: {error.strerror}.") from error


def _whole(tree: Tree, given: Path, chosen: Settings) -> Project:
    rules, settings = Exclusions(tree), read_settings(tree, chosen)
    if given.is_dir() and is_common_place(given.resolve()) and not any(rules.find(MAIN)):
        raise Refusal(f"{given} holds more than one program's files. Give the script's path.")
    main, is_plain = find_main(
        rules, given.resolve().name if given.is_dir() else given.stem, settings
    )
    if not is_plain:
        scripts = Programs(rules, "").scripts
        raise Refusal(
            f"There are several programs in {given}: {', '.join(scripts[:12])}. "
            f"Choose one, as in: --main {quoted(main)}"
        )
    return whole_folder(Program(rules, main, settings))


def _script(path: Path, chosen: Settings, watch: Watch) -> Found:
    root, program = widest(path, chosen, watch)
    name = path.parent.name if fold(path.name) == MAIN else path.stem
    return Found(lone_script(program, is_common_place(path.parent)), name, root, is_lone=True)


def widest(script: Path, chosen: Settings, watch: Watch) -> tuple[Path, Program]:
    """The nearest root from which the most of the files that a script names are found."""
    best: tuple[int, Path, Program] | None = None
    for root in script.parents[: LEVELS_ABOVE + 1]:
        main = composed(script.relative_to(root).as_posix())
        try:
            rules = Exclusions(Folder(root, watch))
            settings = _settings_for(main, rules.tree, chosen)
            # Nobody runs a program from their home folder to give it their own files.
            if best and is_common_place(root):
                settings = replace(settings, directory=parent_of(main))
            if best and rules.why_not(main):
                break
            program = Program(rules, main, settings)
            # A higher root may hold other modules, so only the script's own folder is counted.
            count = program.count_found(program.directory, parent_of(main))
        except (OSError, Refusal):
            if not best:
                raise
            break
        if not best or count > best[0]:
            best = count, root, program
        if count == len(program.to_find(parent_of(main))):
            break
    assert best
    return best[1:]


def _settings_for(main: str, tree: Tree, chosen: Settings) -> Settings:
    """A folder's settings are about its entry script, and not about another that lies in it."""
    settings = read_settings(tree, chosen)
    return settings if settings.main in (None, main) else chosen


def program_at(path: Path) -> tuple[Path, Program]:
    """The root and the program that a test means by a folder or a script.

    A check plays main.py. Where there is none, that stands for the script that the settings name.
    """
    root = path if path.is_dir() else path.parent
    rules = Exclusions(Folder(root.resolve()), is_whole=True)
    settings = read_settings(rules.tree)
    if path.is_dir() or (path.name == MAIN and settings.main and not path.exists()):
        return root, Program(rules, find_main(rules, root.resolve().name, settings)[0], settings)
    main = composed(path.name)
    return root, Program(rules, main, _settings_for(main, rules.tree, Settings()))


def kind_at(path: Path) -> Kind:
    return program_at(path)[1].kind


def quoted(path: Path | str) -> str:
    """As a shell takes it."""
    return (
        f'"{path}"'
        if any(not (sign.isalnum() or sign in "/\\._-:") for sign in str(path))
        else str(path)
    )
