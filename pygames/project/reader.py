"""Chooses the files of a project, and records what is left out and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pygames.project.entry import Programs
from pygames.project.errors import Refusal, Sentence
from pygames.project.exclusions import Exclusions
from pygames.project.limits import LIMITS, check_limits
from pygames.project.names import (
    MAIN,
    fold,
    folders_above,
    is_media,
    is_script,
    parent_of,
    spare_kind,
    stem_of,
)
from pygames.project.program import MOST_SEARCHED, Program
from pygames.project.settings import Settings

NOT_NAMED = Sentence("not named by the program")


@dataclass(frozen=True)
class Missing:
    """A file that the program asks for, and that is there, but is left out."""

    name: str
    place: str  # such as "main.py, line 3"
    reason: str
    is_vital: bool  # the program has no plan for doing without it


@dataclass(frozen=True)
class Project:
    program: Program  # its entry script, working directory and kind
    names: list[str]  # its files, the entry script first
    left_out: dict[str, Sentence]  # files and folders, and why

    @cached_property
    def missing(self) -> list[Missing]:
        found = sorted(self._asked_for_in_vain(), key=lambda each: each.is_vital)
        return list({each.name: each for each in found}.values())

    def _asked_for_in_vain(self) -> Iterator[Missing]:
        program, taken = self.program, set(self.names)
        asked = [(each, [name]) for name, each in program.imported()]
        asked += [(each, program.likely(each)) for each in program.mentions]
        for mention, names in asked:
            for name in (name for name in names if name not in taken):
                reason = program.rules.why_not(name)
                if reason and mention.name.strip("*/"):
                    is_vital = taken.isdisjoint(names) and not (mention.written or mention.guarded)
                    yield Missing(name, mention.place, reason, is_vital)
                    break
                if not reason and not spare_kind(name) and not mention.written:
                    yield Missing(name, mention.place, NOT_NAMED, is_vital=True)
                    break


def find_main(rules: Exclusions, name: str, settings: Settings) -> tuple[str, bool]:
    """The entry script, and whether it is plainly the one. `name` is the folder's or the zip's."""
    wanted = settings.main or MAIN
    found = [
        each for each in rules.find(fold(wanted)) if rules.tree.target(each) and is_script(each)
    ]
    if found:
        return (wanted if wanted in found else found[0]), True
    if settings.main:
        raise Refusal(Sentence("There is no script {name} in the project.", name=wanted))
    programs = Programs(rules, name)
    if not programs.scripts:
        names = ", ".join(each for each in rules.inside("") if not rules.is_clutter(each))
        listed = [Sentence("It has: {names}.", names=names[:200])] if names else []
        raise Refusal(Sentence("There is no Python script in it, such as a main.py."), *listed)
    return programs.scripts[0], programs.is_plain


def whole_folder(program: Program) -> Project:
    """All that is neither private nor spare, and any spare file that the code asks for."""
    rules = program.rules
    left_out: dict[str, Sentence] = {}

    def wanted() -> Iterator[str]:
        yield from program.named()
        # f"tests/{topic}.txt" shows that this program does read such files.
        for mention in (each for each in program.mentions if spare_kind(each.name)):
            yield from program.find(mention)
        for name in rules.walk("", stop=rules.why_spare):
            if reason := rules.why_spare(name):
                left_out[name] = reason
            else:
                yield name

    names = _checked(program, wanted())
    return Project(program, names, _still_out(program, names, left_out))


def lone_script(program: Program, is_shared: bool) -> Project:
    """A script may lie among other programs, so it gets only what it imports or names.

    `is_shared` says that it lies among a person's things, as in Downloads.
    """
    rules = program.rules
    matched = (name for name in program.matched() if not spare_kind(name))
    if is_shared:
        packages = tuple(parent_of(name) for name in program.code.sources if "/" in name)
        matched = (
            name
            for name in matched
            if name.startswith(packages)
            or (is_media(name) and fold(stem_of(name)) in program.words)
        )
    names = _checked(program, [*program.named(), *islice(matched, MOST_SEARCHED)])
    beside = {
        name: NOT_NAMED
        for name in rules.inside(parent_of(program.main))
        if not rules.is_clutter(name)
    }
    return Project(program, names, _still_out(program, names, beside))


def only_needed(project: Project) -> Project:
    """Without the files that the program shows no sign of using."""
    needed = project.program.needed(project.names)
    unused = {name: NOT_NAMED for name in project.names if name not in needed}
    names = [name for name in project.names if name in needed]
    return Project(project.program, names, project.left_out | unused)


def own_folder(program: Program) -> str:
    """The entry script's folder, if the program uses nothing outside it. Otherwise the root."""
    folder = parent_of(program.main)
    used = [program.directory, *program.named(), *program.matched()] if folder else []
    return folder if all(name.startswith(folder) for name in used) else ""


def _checked(program: Program, names: Iterable[str]) -> list[str]:
    """Without those that are private. Counting stops at the limit."""
    sizes: dict[str, int] = {}
    for name in names:
        if name == program.main or not program.rules.why_not(name):
            sizes[name] = program.rules.tree.size(name)
        if len(sizes) > LIMITS["files"]:
            break
    check_limits(sizes)
    return list(sizes)


def _still_out(
    program: Program, names: list[str], reasons: dict[str, Sentence]
) -> dict[str, Sentence]:
    """Where a folder gave some of its files after all, the rest are listed one by one."""
    rules, taken = program.rules, set(names)
    entered = {folder for name in names for folder in folders_above(name)}
    left_out: dict[str, Sentence] = {}
    for name, reason in reasons.items():
        inner = rules.walk(name, lambda each: each not in entered) if name in entered else [name]
        left_out |= {each: rules.why_spare(each) or reason for each in inner if each not in taken}
    return left_out
