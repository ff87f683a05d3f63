"""Sorts what a teacher drops into one hand-in a student. Every file belongs to some hand-in."""

import re
import sys

from pygames.project.entry import USUAL_NAMES, unimported
from pygames.project.exclusions import Exclusions
from pygames.project.exports import HandIn, exported
from pygames.project.names import fold, folders_above, is_script, last_part, spare_kind, stem_of
from pygames.project.program import Program
from pygames.project.stored_names import readable
from pygames.project.tree import Listing

OWN_WORK = (".pygames/", "pygames-work.json")  # which only a hand-in or a backup has
NUMBERED_COPY = re.compile(r".*\(\d+\)")
CLASS_WEIGHT = 3


def sort_hand_ins(
    tree: Listing, is_class: bool | None = None, is_loose: bool = False
) -> list[HandIn]:
    """Gives none for one student's work. With `is_class` as None, the files decide which it is.

    `is_loose` says that the files were picked one by one, and are not a zip's or a folder's.
    """
    inner = tree.unwrapped()
    # An export for a class of one has a single folder, which is no wrapper.
    for root in reversed([inner.root, *folders_above(inner.root)]):
        level = tree.under(root)
        if found := exported(_files(level)):
            return _rooted(found + _the_rest(level, found), root)
    tree = tree if is_loose else inner
    rules = Exclusions(tree, is_whole=True)
    top = [name for name in rules.inside("") if not rules.is_clutter(name)]
    scripts = [name for name in top if is_script(name) and not spare_kind(name)]
    # The script of a lone folder may be run from here, and import the scripts that lie here.
    folders = [name for name in top if name.endswith("/") and _holds_work(tree, name)]
    below = filter(is_script, rules.inside(folders[0])) if len(folders) == 1 else ()
    starts = set(unimported(rules, [*scripts, *below])).intersection(scripts)
    # A student's turtle.py is no module of the others, though they import that name.
    starts |= {name for name in scripts if stem_of(name) in sys.stdlib_module_names}
    programs = [Program(rules, name) for name in sorted(starts)]
    modules = {
        folder for each in programs for name in each.code.sources for folder in folders_above(name)
    }
    packed = [name for name in top if name not in modules and _holds_work(tree, name)]
    weight = 2 * len(packed) + sum(_weight(each.main) for each in programs)
    if is_class is None:
        is_class = weight >= CLASS_WEIGHT and not set(OWN_WORK) & set(rules.inside(""))
    if len(programs) == 1 and not packed and is_loose:
        main = programs[0].main
        return [HandIn(main, readable(stem_of(main)), files={name: name for name in _files(tree)})]
    if not is_class:
        return []
    shared = [name for each in top if each not in {*packed, *starts} for name in _files(tree, each)]
    found = []
    for program in programs:
        names = [program.main, *sorted(program.needed(shared))]
        found.append(
            HandIn(program.main, stem_of(program.main), files={name: name for name in names})
        )
    return _rooted(found + _the_rest(tree, found), tree.root)


def _weight(script: str) -> int:
    """How much a loose script suggests a class: main(2).py does, and game.py doesn't."""
    stem = fold(stem_of(script))
    return 2 if NUMBERED_COPY.fullmatch(stem) else 0 if stem in USUAL_NAMES else 1


def _files(tree: Listing, name: str = "") -> list[str]:
    """Hidden ones too, since a hand-in keeps its note and its .gitignore."""
    is_folder = not name or name.endswith("/")
    return (
        [file for each in tree.inside(name) for file in _files(tree, each)] if is_folder else [name]
    )


def _holds_work(tree: Listing, name: str) -> bool:
    is_work = (
        fold(each).endswith(".zip") or (each != name and is_script(each))
        for each in _files(tree, name)
    )
    return any(is_work) and last_part(name) not in ("test", "tests")


def _the_rest(tree: Listing, found: list[HandIn]) -> list[HandIn]:
    """A hand-in for each file or folder at the top that is in no other."""
    rules = Exclusions(tree, is_whole=True)
    taken = {name for each in found for name in (*each.files.values(), *each.superseded)}
    rest = []
    for top in (name for name in tree.inside("") if not rules.is_clutter(name)):
        names = [name for name in _files(tree, top) if name not in taken]
        if not all(map(rules.is_clutter, names)):
            name = last_part(top) if top.endswith("/") else stem_of(top)
            rest.append(
                HandIn(top, name, files={each.removeprefix(top) or top: each for each in names})
            )
    return rest


def _rooted(found: list[HandIn], root: str) -> list[HandIn]:
    for each in found:
        each.name = readable(each.name)
        each.files = {path: root + name for path, name in each.files.items()}
    return found
