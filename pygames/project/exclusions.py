"""Which files of a tree are left out, and why."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache

from pygames.project.build_record import RECORD, recorded
from pygames.project.errors import Sentence
from pygames.project.gitignore import Rule, read_rules
from pygames.project.names import (
    ANSWER,
    TASK,
    fold,
    is_generated,
    is_hidden,
    last_part,
    parent_of,
    spare_kind,
)
from pygames.project.tree import Tree

HIDDEN = Sentence("hidden or temporary")
GENERATED = Sentence("an environment, a cache or a build")
MODEL_ANSWER = Sentence("a lesson's answer")
LINK = Sentence("a link that leads out of the project, or to what is left out")
CLUTTER = (HIDDEN, GENERATED)  # which nobody misses


class Exclusions:
    """`keep` has the reasons that don't count, and `is_whole` keeps all but clutter and links."""

    def __init__(self, tree: Tree, keep: Collection[str] = (), is_whole: bool = False) -> None:
        self.tree, self._keep, self._is_whole = tree, keep, is_whole
        self.why_not = cache(self._why_not)
        self.inside = cache(tree.inside)
        self._rules = cache(self._find_rules)
        self._built = cache(self._find_built)
        self._is_lesson = cache(lambda folder: any(self.find(TASK, folder)))

    def why_spare(self, name: str) -> Sentence | None:
        """Also gives the reasons that a program overrules when it names the file."""
        reason = self.why_not(name) or (None if self._is_whole else spare_kind(name))
        return None if reason in self._keep else reason

    def read(self, name: str) -> bytes | None:
        """A file of exactly this name, unless it is missing or left out."""
        return self.tree.read(name) if self.has(name) and not self.why_not(name) else None

    def has(self, name: str) -> bool:
        folder = parent_of(name)
        return (not folder or self.has(folder)) and name in self.inside(folder)

    def walk(self, folder: str, stop: Callable[[str], object]) -> Iterator[str]:
        """Every file, and every folder that `stop` keeps us out of."""
        for name in self.inside(folder):
            if name.endswith("/") and not stop(name):
                yield from self.walk(name, stop)
            else:
                yield name

    def find(self, pattern: str, folder: str = "") -> Iterator[str]:
        """The files that a folded name stands for, left out or not. `*` is any part of a name."""
        first, slash, rest = pattern.partition("/")
        fits = re.compile(".*".join(map(re.escape, first.split("*")))).fullmatch
        try:
            for name in self.inside(folder):
                if not fits(fold(last_part(name))) or ("*" in first and self.is_clutter(name)):
                    continue
                if not name.endswith("/"):
                    yield from [] if slash else [name]
                elif slash or first.endswith("*"):
                    yield from self.find(rest or "*", name)
        except PermissionError:
            return  # a home folder has some that are closed, and the program can't read them either

    def is_clutter(self, name: str) -> bool:
        try:
            return self.why_not(name) in (*CLUTTER, LINK)
        except PermissionError:
            return True

    def _why_not(self, name: str) -> Sentence | None:
        """The reasons that nothing in a program's code can overrule."""
        folder = parent_of(name)
        if folder and (reason := self.why_not(folder)):
            return reason
        if is_hidden(name):
            return HIDDEN
        if name in self._built(folder):
            return GENERATED
        target = self.tree.target(name)
        if target != name and (target is None or self.why_not(target)):
            return LINK
        # A teacher may well keep the answer out of git.
        keeps_answer = MODEL_ANSWER in self._keep and ANSWER.fullmatch(name) and self._is_lesson("")
        if not self._is_whole and not keeps_answer:
            if ANSWER.fullmatch(name.removeprefix(folder)) and self._is_lesson(folder):
                return MODEL_ANSWER
            if ignored := self._why_ignored(name):
                return ignored
        return GENERATED if name.endswith("/") and is_generated(self.inside(name)) else None

    def _why_ignored(self, name: str) -> Sentence | None:
        rules = (rule for rule in reversed(self._rules(parent_of(name))) if rule.matches(name))
        if (rule := next(rules, None)) and rule.ignores:
            return Sentence("ignored by “{line}” in {file}", line=rule.line, file=rule.file)
        return None

    def _find_rules(self, folder: str) -> list[Rule]:
        if folder:
            rules = self._rules(parent_of(folder))
        else:
            above = self.tree.ignore_files()
            rules = [rule for name, text, way in above for rule in read_rules(name, text, "", way)]
        if (name := f"{folder}.gitignore") in self.inside(folder):
            return [*rules, *read_rules(name, self.tree.read(name), folder)]
        return rules

    def _find_built(self, folder: str) -> set[str]:
        built = self._built(parent_of(folder)) if folder else set()
        if (name := folder + RECORD) in self.inside(folder):
            return built | {folder + file for file in recorded(self.tree.read(name))}
        return built
