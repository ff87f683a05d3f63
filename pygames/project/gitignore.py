"""Reads a .gitignore. Capitals make no difference, as for Git on Windows and macOS."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from pygames.project.names import fold
from pygames.project.syntax import text_of


@dataclass(frozen=True)
class Rule:
    line: str
    file: str
    ignores: bool  # False after a "!"
    regex: re.Pattern[str]
    folder: str  # the one in the game that the file lies in
    way_down: str  # or the way from the file's folder to the game's

    def matches(self, name: str) -> bool:
        return bool(self.regex.search(fold(self.way_down + name.removeprefix(self.folder))))


def read_rules(file: str, content: bytes, folder: str = "", way_down: str = "") -> list[Rule]:
    rules = list(_parse(file, content, folder, way_down))
    # To build a folder that a repository ignores whole is to overrule the lines that say so.
    for above in (fold(way_down[: slash.end()]) for slash in re.finditer("/", way_down)):
        matching = [rule for rule in reversed(rules) if rule.regex.search(above)]
        overruled = list(takewhile(lambda rule: rule.ignores, matching))
        rules = [rule for rule in rules if rule not in overruled]
    return rules


def _parse(file: str, content: bytes, folder: str, way_down: str) -> Iterator[Rule]:
    # Imported late, since it is slow to import and most projects in a page have no .gitignore.
    from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

    for line in map(str.rstrip, text_of(file, content).splitlines()):
        # Like Git, we ask about each folder on the way down. So a rule must match the very name,
        # whereas pathspec's also match what is inside it, and take "art/**" to be art itself.
        try:
            regex, ignores = GitIgnoreSpecPattern.pattern_to_regex(
                re.sub(r"/\*\*(/?)$", r"/**/*\1", fold(line))
            )
            exact = re.compile(rf"(?:{regex})\Z")
        except (ValueError, re.error):
            continue  # Git, too, passes over a line that it can't read
        if ignores is not None:
            yield Rule(line, file, ignores, exact, folder, way_down)
