"""Gives each bare `assert` a message: its condition, and the values that were in it."""

import ast
import reprlib
from enum import Enum
from typing import TypeVar

from pygames.testing import Message

T = TypeVar("T")

# No script can spell these names, so they hide none of its own.
NOTES_CLASS, NOTES = "@Notes", "@notes"

_short = reprlib.Repr()
_short.maxstring = _short.maxother = 200


class Notes:
    """Watches one `assert` being worked out."""

    def __init__(self, condition: str) -> None:
        self._condition = condition
        self._values: dict[str, object] = {}

    def note(self, source: str, value: T) -> T:
        self._values[source] = value.value if isinstance(value, Enum) else value
        return value

    def sentences(self) -> list[Message]:
        shown = {source: _short.repr(value) for source, value in self._values.items()}
        return [
            Message("Expected this to be true: {condition}.", condition=self._condition),
            *(
                Message("{name} was {value}.", name=source, value=value)
                for source, value in shown.items()
                if not value.startswith("<")  # an object's address helps nobody
            ),
        ]


class ExplainAsserts(ast.NodeTransformer):
    def visit_Assert(self, node: ast.Assert) -> ast.Assert:
        if node.msg is None:
            condition = ast.Constant(ast.unparse(node.test))
            notes = ast.Call(ast.Name(NOTES_CLASS, ast.Load()), [condition], [])
            begin = ast.NamedExpr(ast.Name(NOTES, ast.Store()), notes)
            node.test = ast.BoolOp(ast.And(), [begin, _watched(node.test)])
            node.msg = ast.Name(NOTES, ast.Load())
        return node


def _watched(test: ast.expr) -> ast.expr:
    match test:
        case ast.BoolOp():
            test.values = [_watched(value) for value in test.values]
        case ast.UnaryOp(op=ast.Not()):
            test.operand = _watched(test.operand)
        case ast.Compare():
            test.left = _noted(test.left)
            test.comparators = [_noted(each) for each in test.comparators]
        case ast.Call(func=ast.Attribute() as method):
            method.value = _noted(method.value)
        case ast.Call(args=[_, *_]):
            test.args = [_noted(argument) for argument in test.args]
        case _:
            return _noted(test)
    return test


def _noted(value: ast.expr) -> ast.expr:
    is_written_out = not any(isinstance(node, ast.Name) for node in ast.walk(value))
    if is_written_out or isinstance(value, ast.Starred | ast.GeneratorExp):
        return value
    note = ast.Attribute(ast.Name(NOTES, ast.Load()), "note", ast.Load())
    return ast.Call(note, [ast.Constant(ast.unparse(value)), value], [])
