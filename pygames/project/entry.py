"""Finds the scripts that could start a project, and puts the most likely first."""

import ast
import re
from collections.abc import Iterable
from itertools import islice

from pygames.project.exclusions import Exclusions
from pygames.project.imports import Code
from pygames.project.kind import ZERO_HOOKS
from pygames.project.limits import LIMITS
from pygames.project.names import MAIN, fold, is_script, last_part, spare_kind, stem_of
from pygames.project.syntax import parse
from pygames.project.tree import load

USUAL_NAMES = ("main", "__main__", "game", "play", "run", "start", "app")
NO_PROGRAMS = ("setup", "__init__", "check")
ACTIONS = (ast.While, ast.For, ast.If, ast.With, ast.Try)


def unimported(rules: Exclusions, scripts: Iterable[str]) -> list[str]:
    """The scripts that are no other's module. Two that import each other both count."""
    files = load(rules.tree, islice(scripts, LIMITS["files"] + 1))
    reach = {name: Code(rules.read, name).sources.keys() for name in files}
    modules = {each for name in files for each in reach[name] if name not in reach.get(each, ())}
    return [name for name in files if name not in modules]


class Programs:
    """`name` is that of the folder or the zip."""

    def __init__(self, rules: Exclusions, name: str) -> None:
        self._rules, self._name = rules, name
        walk = rules.walk("", stop=rules.why_not)
        scripts = [each for each in walk if is_script(each) and not rules.why_not(each)]
        likely = [
            each
            for each in scripts
            if not spare_kind(each) and fold(stem_of(each)) not in NO_PROGRAMS
        ]
        # A lone typing_test.py is the program itself.
        found = unimported(
            rules, likely or [each for each in scripts if last_part(each) != "__init__.py"]
        )
        found += [each for each in scripts if fold(each) == MAIN and each not in found]
        found = [each for each in found if self._rank(each)[1] < 3 or self._acts(each)] or found
        # Of two spellings of main.py, the one in small letters comes first.
        self.scripts = sorted(found, key=lambda each: (self._rank(each), fold(each), each != MAIN))

    @property
    def is_plain(self) -> bool:
        """Whether the first is more likely than any other."""
        first, *others = map(self._rank, self.scripts[:2])
        return first == (0, 0) or first not in others

    def _rank(self, script: str) -> tuple[int, int]:
        """The nearest to the root comes first, and then the one with the most telling name."""
        stem = fold(stem_of(script))
        signs = (stem == "main", _letters(stem) == _letters(self._name), stem in USUAL_NAMES, True)
        return script.count("/"), signs.index(True)

    def _acts(self, script: str) -> bool:
        """Whether it does more than define things."""
        return any(
            isinstance(node, ACTIONS)
            or isinstance(getattr(node, "value", None), ast.Call)
            or (isinstance(node, ast.FunctionDef) and node.name in ZERO_HOOKS)
            for node in parse(self._rules.tree.read(script)).body
        )


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", fold(name))
