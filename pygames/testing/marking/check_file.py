"""Reads a check.py. Its tests are known before it runs, since a student's code may stop that."""

import ast
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pygames.engine.errors import GameError
from pygames.testing.marking.asserts import NOTES_CLASS, ExplainAsserts, Notes
from pygames.testing.marking.patience import HAS_PATIENCE, LimitLoops, Patience


@dataclass(frozen=True)
class Test:
    """One point of the mark."""

    name: str  # with its class before it, if it has one
    title: str


class CheckFile:
    def __init__(self, path: Path) -> None:
        self._path = str(path)
        self._tree = ast.parse(path.read_bytes(), self._path)
        # As under pytest, the later of two tests with one name replaces the earlier.
        found = {test.name: test for test in self._tests(self._tree.body, "")}
        self.tests = list(found.values())
        if not self.tests:
            error = GameError("There is no test. Write a function whose name starts with test_.")
            raise error.at((self._path, 1))
        self._names: dict[str, Any] = {}
        self._patience = Patience()

    def load(self) -> None:
        tree = ast.fix_missing_locations(LimitLoops().visit(ExplainAsserts().visit(self._tree)))
        self._names = {"__name__": "check", "__file__": self._path, NOTES_CLASS: Notes}
        self._names[HAS_PATIENCE] = self._patience
        exec(compile(tree, self._path, "exec", dont_inherit=True, optimize=0), self._names)

    def run(self, test: Test) -> None:
        owner, _, name = test.name.rpartition(".")
        function = getattr(self._names[owner](), name) if owner else self._names[name]
        self._patience.renew()
        function()

    def _tests(self, body: list[ast.stmt], owner: str) -> list[Test]:
        tests = []
        for node in body:
            if isinstance(node, ast.ClassDef) and node.name.startswith("Test") and not owner:
                tests += self._tests(node.body, f"{node.name}.")
            is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            if is_function and getattr(node, "name", "").startswith("test"):
                tests.append(self._test(node, owner))
        return tests

    def _test(self, node: Any, owner: str) -> Test:
        needed = len(node.args.args) - len(node.args.defaults) - bool(owner)
        if needed > 0 or isinstance(node, ast.AsyncFunctionDef):
            error = GameError("{name} must be a plain function with no parameters.", name=node.name)
            raise error.at((self._path, node.lineno))
        words = node.name.removeprefix("test").replace("_", " ").strip()
        if not words or words.isdigit():
            words = node.name.replace("_", " ")
        title = (ast.get_docstring(node) or "").strip().partition("\n")[0]
        return Test(owner + node.name, title or words[0].upper() + words[1:])
