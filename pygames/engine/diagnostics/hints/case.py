"""What a rule knows of an error: the code that raised it, and the values that were there."""

import ast
import builtins
import linecache
import operator
import re
import warnings
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice
from types import TracebackType
from typing import Any, TypeVar

from pygames.engine.diagnostics.calls import value_of
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program

T = TypeVar("T")
Hint = Iterator[Message]  # a rule yields its sentences, or none if the error is not its own

UNKNOWN: Any = object()
DEFS: tuple[type[ast.FunctionDef | ast.AsyncFunctionDef], ...]
DEFS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
PLAIN = (int, float, str, bool, list, tuple, dict)
ARITHMETIC: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
# A program with a syntax error has a kind too, so these read the text and not the tree.
KINDS = {
    "kit": r"^\s*(from|import) pygames\b",
    "pgzero": r"^\s*(from|import) pgz|^def draw\(\):[\s\S]*\bscreen\.(draw\.|clear\()",
    "turtle": r"^\s*(from|import) (\w+, *)*turtle\b",
    "pygame": r"^\s*(from|import) (\w+, *)*pygame\b",
}


class Case:
    def __init__(self, error: BaseException, program: Program) -> None:
        self.error, self.program, self.text = error, program, str(error)
        entries = list(_entries(error.__traceback__))
        own = [each for each in entries if program.owns(each.tb_frame.f_code.co_filename)]
        self._entry = own[-1] if own else None
        # Otherwise a library raised it, and Python's sentence is about the library's own code.
        self.is_direct = bool(own) and own[-1] is entries[-1]
        self.frame = own[-1].tb_frame if own else None
        self.file = self.frame.f_code.co_filename if self.frame else ""
        self.line = own[-1].tb_lineno if own else 0
        if isinstance(error, SyntaxError) and program.owns(error.filename or ""):
            self.file, self.line = error.filename or "", error.lineno or 1
        elif isinstance(error, GameError) and error.clue.place:
            self.file, self.line = error.clue.place
        self.source = "".join(linecache.getlines(self.file))
        self.names = self.frame.f_globals | dict(self.frame.f_locals) if self.frame else {}

    def says(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.text)

    @cached_property
    def kind(self) -> str:
        """The kind of program that the advice must fit."""
        text = "\n".join([self.source, *self.program.sources()])
        return next((kind for kind in KINDS if re.search(KINDS[kind], text, re.M)), "text")

    @property
    def is_deliberate(self) -> bool:
        """Whether the program raised the error itself."""
        return isinstance(self.node, ast.Raise) and not isinstance(self.error, SystemExit)

    # The code

    @cached_property
    def nodes(self) -> list[Any]:
        """Every node of the file, each before those inside it."""
        try:
            with warnings.catch_warnings(action="ignore"):
                return list(ast.walk(ast.parse(self.source)))
        except (SyntaxError, ValueError):
            return []

    @cached_property
    def _parents(self) -> dict[ast.AST, ast.AST]:
        return {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def parent(self, node: ast.AST | None) -> ast.AST | None:
        return self._parents.get(node) if node else None

    def around(self, node: ast.AST | None, kind: type[T] | tuple[type[T], ...]) -> T | None:
        """The nearest node of a kind that holds `node`."""
        while node := self.parent(node):
            if isinstance(node, kind):
                return node
        return None

    @cached_property
    def node(self) -> Any:
        """The very expression or statement that failed, if the error has a line of the program."""
        if not self._entry:
            return None
        positions = self._entry.tb_frame.f_code.co_positions()
        line, end_line, column, end = next(islice(positions, self._entry.tb_lasti // 2, None))
        ending = [
            node
            for node in self.nodes
            if isinstance(node, ast.expr | ast.stmt)
            and (node.end_lineno, node.end_col_offset) == (end_line, end)
        ]
        exact = [node for node in ending if (node.lineno, node.col_offset) == (line, column)]
        # Python starts a method call that has several lines at the method's name.
        calls = [node for node in ending if isinstance(node, ast.Call | ast.Attribute)]
        return next(reversed(exact or calls), None)

    def code(self, node: ast.AST) -> str:
        return re.sub(r"\s*\n\s*", " ", ast.get_source_segment(self.source, node) or "")

    def rewritten(self, node: ast.expr, code: str) -> str:
        """The line of a node, with other code in its place."""
        if node.end_lineno != node.lineno:
            return code
        line = linecache.getline(self.file, node.lineno).encode()  # columns count bytes
        return (line[: node.col_offset] + code.encode() + line[node.end_col_offset :]).decode()

    def assignments(self, node: ast.expr) -> list[ast.Assign]:
        """The lines like `name = ...` for a variable or a field."""
        return [
            each
            for each in self.nodes
            if isinstance(each, ast.Assign) and ast.unparse(node) in map(ast.unparse, each.targets)
        ]

    def origin(self, node: ast.expr) -> ast.expr:
        """What a variable was last given, where the source leaves no doubt. Otherwise, itself."""
        found, function = self.assignments(node), self.around(node, DEFS)
        if function and ast.unparse(node) in [each.arg for each in function.args.args]:
            return node
        block = self.parent(self.around(node, ast.stmt))
        if len(found) > 1 and all(self.parent(each) is block for each in found):
            found = [each for each in found if each.lineno < node.lineno][-1:]
        return found[0].value if len(found) == 1 else node

    # The values

    def value(self, node: ast.expr) -> Any:
        """The value of some code, or UNKNOWN. It calls none of the program's functions."""
        try:
            return self._value(node)
        except Exception:
            return UNKNOWN

    def _value(self, node: ast.expr) -> Any:
        match node:
            case ast.BinOp(left, sign, right):
                pair = self._value(left), self._value(right)
                if all(type(each) in (int, float) for each in pair):
                    return ARITHMETIC[type(sign)](*pair)
            case ast.Call(ast.Name("len" | "int" | "float" | "str" as name), [inner], []):
                if name not in self.names and type(value := self._value(inner)) in PLAIN:
                    return getattr(builtins, name)(value)
            case ast.Name() | ast.Attribute() | ast.Subscript():
                return value_of(node, self._names_at(node))
        return ast.literal_eval(node)

    def _names_at(self, node: ast.expr) -> dict[str, Any]:
        """From Python 3.12, a comprehension's variables are gone once an error has left it."""
        outer = self.around(node, COMPREHENSIONS)
        targets = [each.target for each in getattr(outer, "generators", ())]
        gone = {each.id for to in targets for each in ast.walk(to) if isinstance(each, ast.Name)}
        return {name: value for name, value in self.names.items() if name not in gone}


def _entries(entry: TracebackType | None) -> Iterator[TracebackType]:
    while entry:
        yield entry
        entry = entry.tb_next
