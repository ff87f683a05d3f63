"""Ends a check's own `while` loop, which may be waiting for something that never happens."""

import ast
import time

from pygames.testing import Message
from pygames.testing.checks.miss import Miss

SECONDS = 5  # for each test
HAS_PATIENCE = "@has_patience"  # no script can spell this name


class WaitedInVain(Miss):
    pass


class Patience:
    def __init__(self) -> None:
        self.renew()

    def renew(self) -> None:
        self._since = time.monotonic()

    def __call__(self, condition: str) -> bool:
        if time.monotonic() - self._since > SECONDS:
            raise WaitedInVain(
                Message("The check waited, but this stayed true: {condition}.", condition=condition)
            )
        return True


class LimitLoops(ast.NodeTransformer):
    def visit_While(self, node: ast.While) -> ast.While:
        self.generic_visit(node)
        condition = ast.Constant(ast.unparse(node.test))
        ask = ast.Call(ast.Name(HAS_PATIENCE, ast.Load()), [condition], [])
        node.test = ast.BoolOp(ast.And(), [node.test, ask])
        return node
