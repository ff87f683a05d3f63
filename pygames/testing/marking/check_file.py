"""Reads a check.py. Its tests are known before it runs, since a student's code may stop that."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import monotonic
from typing import Any

from pygames.engine.errors import GameError
from pygames.testing.marking.asserts import NOTES_CLASS, ExplainAsserts, Notes

# No script can spell these names, so they hide none of its own.
NOTE_LOOP, MISSING = "@note_loop", "@missing"
STILL_LOOPING = 1  # seconds since a loop's last turn


@dataclass(frozen=True)
class Test:
    """One point of the mark."""

    name: str  # with its class before it, if it has one
    title: str
    line: int


class CheckFile:
    def __init__(self, path: Path) -> None:
        self._path = str(path)
        tree = ast.parse(path.read_bytes(), self._path)
        # As under pytest, the later of two tests with one name replaces the earlier.
        self.tests = {test.name: test for test in self._tests(tree.body, "")}
        if not self.tests:
            error = GameError("There is no test. Write a function whose name starts with test_.")
            raise error.at((self._path, 1))
        tree = _NoteLoops().visit(ExplainAsserts().visit(tree))
        tree.body = [each for statement in tree.body for each in _one_name_each(statement)]
        tree = ast.fix_missing_locations(tree)
        self._code = compile(tree, self._path, "exec", dont_inherit=True, optimize=0)
        self._loop, self._looped_at = "", 0.0

    @property
    def waiting_for(self) -> str:
        """The condition of the check's own `while` loop, if one was still turning just now."""
        return self._loop if monotonic() - self._looped_at < STILL_LOOPING else ""

    def run(self, test: Test, folder: Path, on_loaded: Callable[[], None]) -> None:
        """Run the whole file anew, as if it lay in `folder`, and then one of its tests."""
        missing = _MissingNames()
        names: dict[str, Any] = {"__name__": "check", "__file__": str(folder / "check.py")}
        names |= {NOTES_CLASS: Notes, NOTE_LOOP: self._note_loop, MISSING: missing}
        self._loop = ""
        owner, _, name = test.name.rpartition(".")
        try:
            exec(self._code, names)
            on_loaded()
            (getattr(names[owner](), name) if owner else names[name])()
        except NameError as error:
            raise missing.errors.get(error.name or "", error) from None

    def _note_loop(self, condition: str) -> bool:
        self._loop, self._looped_at = condition, monotonic()
        return True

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
        return Test(owner + node.name, title or words[0].upper() + words[1:], node.lineno)


class _NoteLoops(ast.NodeTransformer):
    def visit_While(self, node: ast.While) -> ast.While:
        self.generic_visit(node)
        condition = ast.Constant(ast.unparse(node.test))
        note = ast.Call(ast.Name(NOTE_LOOP, ast.Load()), [condition], [])
        node.test = ast.BoolOp(ast.And(), [node.test, note])
        return node


class _MissingNames:
    """Keeps the error of importing a name that is not there, for the tests that use the name."""

    def __init__(self) -> None:
        self.errors: dict[str, BaseException] = {}

    def __call__(self, name: str) -> "_MissingNames":
        self._name = name
        return self

    def __enter__(self) -> None: ...

    def __exit__(self, kind: object, error: BaseException | None, _: object) -> bool:
        if error and kind is ImportError:
            self.errors[self._name] = error
        return kind is ImportError


def _one_name_each(statement: ast.stmt) -> list[ast.stmt]:
    """Split `from main import double, triple`, so that a missing `triple` costs only its tests."""
    if not isinstance(statement, ast.ImportFrom) or len(statement.names) == 1:
        return [statement]
    if statement.module == "__future__":
        return [statement]
    parts: list[ast.stmt] = []
    for alias in statement.names:
        name = ast.Constant(alias.asname or alias.name)
        keeper = ast.withitem(ast.Call(ast.Name(MISSING, ast.Load()), [name], []))
        single = ast.ImportFrom(statement.module, [alias], statement.level)
        parts.append(ast.copy_location(ast.With([keeper], [single]), statement))
    return parts
