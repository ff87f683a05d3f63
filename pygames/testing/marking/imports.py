"""Lets a check import a student's functions, whatever else the script does.

The script runs one top-level statement at a time. A statement that waits for the user, exits,
crashes or never ends is given up, and the next one runs.
"""

import __future__

import ast
import sys
from collections.abc import Iterator, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, FrameType, ModuleType
from typing import Any

from pygames.engine.diagnostics import freezes
from pygames.engine.errors import Message
from pygames.engine.loading.program import KIT, Program
from pygames.testing.importing import import_script
from pygames.testing.limits import within_time

WOULD_WAIT = "@WouldWait"  # no script can spell this name
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
NEVER_THE_STUDENTS = sys.stdlib_module_names | {"pygames", "pytest", "js", "pyodide"}

# The line of each top-level statement that ran out of time, by its module and position.
Endless = dict[tuple[str, int], int]


class WouldWait(BaseException):
    """Imported code waits for a user, and there is none. Even a bare `except` lets it by."""

    message = Message("It asks for input, but this test only calls it, and types nothing.")


class _Script(ModuleType):
    """A student's module, which notes whether the check takes anything from it."""

    def __getattribute__(self, name: str) -> Any:
        names = super().__getattribute__("__dict__")
        if not name.startswith("__") or name == "__dict__":
            names["__loader__"].is_used = True
        return super().__getattribute__(name)


class Importer:
    """A finder for `sys.meta_path`, during one test."""

    def __init__(self, program: Program, check: Path, endless: Endless) -> None:
        """`endless` is shared by a hand-in's tests, so that only the first waits for a loop."""
        self.program = program
        self.endless = endless
        self._check = str(check)
        self._loaders: list[_Loader] = []

    def crash(self, among_unused: bool = False) -> BaseException | None:
        """The first error at the top level of a script that has been imported."""
        loaders = (each for each in self._loaders if not (among_unused and each.is_used))
        return next((each.crash for each in loaders if each.crash), None)

    def begin_test(self) -> None:
        """What check.py imports at its top is there to be used, even if this test doesn't."""
        for loader in self._loaders:
            loader.is_used = True

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if name.partition(".")[0] in NEVER_THE_STUDENTS or not self._is_for_the_check():
            return None
        spec = PathFinder.find_spec(name, [str(self.program.folder)] if path is None else path)
        if spec is None or not (spec.origin and self.program.owns(spec.origin)):
            return None
        if type(spec.loader) is SourceFileLoader:
            spec.loader = loader = _Loader(name, spec.origin, self)
            self._loaders.append(loader)
        return spec

    def _is_for_the_check(self) -> bool:
        """A program that `play` is running imports its own modules in the usual way."""
        frame: FrameType | None = sys._getframe(2)
        while frame and (file := frame.f_code.co_filename) != self._check:
            if file.startswith(KIT) and not self.program.owns(file):
                return frame.f_code in (_Loader.execute.__code__, import_script.__code__)
            frame = frame.f_back
        return frame is not None


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, importer: Importer) -> None:
        super().__init__(name, path)
        self.crash: BaseException | None = None
        self.is_used = False
        self._importer = importer
        self._has_skipped = False
        self._names: dict[str, Any] = {}

    def exec_module(self, module: ModuleType) -> None:
        tree = ast.parse(self.get_data(self.path), self.path)
        self._flags = compile(tree, self.path, "exec", dont_inherit=True).co_flags
        self._names = vars(module)
        self._names[WOULD_WAIT] = WouldWait
        tree = ast.fix_missing_locations(_LetItBy().visit(tree))
        if docstring := ast.get_docstring(tree, clean=False):
            self._names["__doc__"] = docstring
        for number, statement in enumerate(tree.body):
            is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
            if not is_text and not self._attempt(statement, number):
                for definition in _definitions_in(statement):
                    if definition.name not in self._names:
                        self._attempt(definition, -definition.lineno)
        module.__class__ = _Script

    def execute(self, code: CodeType) -> None:
        exec(code, self._names)

    def _attempt(self, statement: ast.stmt, number: int) -> bool:
        """Whether it ran to its end."""
        endless, key = self._importer.endless, (self.name, number)
        flags = self._flags & __future__.annotations.compiler_flag
        code = compile(ast.Module([statement], []), self.path, "exec", flags, dont_inherit=True)
        error: Exception | None = None
        try:
            if key in endless:
                raise freezes.endless([[(self.path, endless[key])]], freezes.MUST_WAIT)
            within_time(self._importer.program, lambda: self.execute(code))
            return True
        except (WouldWait, SystemExit, EOFError):
            pass
        except Exception as caught:
            error = caught
        if isinstance(error, freezes.TooLong):
            endless[key] = statement.lineno
        # Once a statement has been given up, a later error may be only the result of that.
        if not self._has_skipped:
            self._has_skipped, self.crash = True, error
        return False


def top_level_statement() -> CodeType | None:
    """The statement that an import is running, if one is under way."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code is not _Loader.execute.__code__:
        frame = frame.f_back
    return frame.f_locals["code"] if frame else None


def _definitions_in(node: ast.AST) -> Iterator[Any]:
    """The functions and classes in the blocks of a loop, a `try` or an `if`."""
    for child in () if isinstance(node, DEFINITIONS) else ast.iter_child_nodes(node):
        yield from [child] if isinstance(child, DEFINITIONS) else _definitions_in(child)


class _LetItBy(ast.NodeTransformer):
    """Begins the handlers of every `try` with `except WouldWait: raise`."""

    def visit_Try(self, node: ast.Try) -> ast.Try:
        self.generic_visit(node)
        if node.handlers:
            handler = ast.ExceptHandler(ast.Name(WOULD_WAIT, ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(handler, node.handlers[0]))
        return node
