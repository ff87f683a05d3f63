"""Loops and calls that never end, and other ways for a program to stop short."""

import ast

from pygames.engine.diagnostics.freezes import MUST_WAIT, no_threads
from pygames.engine.diagnostics.hints.case import Case, Hint
from pygames.engine.errors import Message

EXITS = (ast.Break, ast.Return, ast.Raise, ast.Yield, ast.Await, ast.Assert)
READERS = ("len", "print", "str", "int", "abs")  # they change nothing that they are given


def endless(case: Case) -> Hint:
    loops = (node for node in case.nodes if isinstance(node, ast.While))
    loop = next((node for node in loops if node.lineno == case.line), None)
    if loop and case.kind == "kit" and _lacks_await(case, loop):
        yield Message(
            "The game can't go on until this loop waits. Put await game.wait(seconds) inside it,"
            " in an async def."
        )
    elif loop and (names := _unchanged(case, loop)):
        yield Message(
            "Nothing inside this loop changes “{names}”, so “{condition}” stays true for ever. Add"
            " a line that changes it, indented under the while.",
            names=", ".join(names),
            condition=case.code(loop.test),
        )
    elif loop and case.kind == "text" and getattr(case.error, "hint", None) is MUST_WAIT:
        yield Message(
            "This loop goes on for as long as “{condition}” is true. Make sure that it becomes"
            " false, or leave the loop with break.",
            condition=case.code(loop.test),
        )


def _lacks_await(case: Case, loop: ast.While) -> bool:
    is_meant_to_wait = case.around(loop, ast.AsyncFunctionDef) or ".wait(" in case.code(loop)
    return bool(is_meant_to_wait) and not any(isinstance(n, ast.Await) for n in ast.walk(loop))


def _unchanged(case: Case, loop: ast.While) -> list[str]:
    """The variables of a loop's condition, if nothing can change them or leave the loop."""
    test = list(ast.walk(loop.test))
    if any(isinstance(node, ast.Call) and ast.unparse(node.func) not in READERS for node in test):
        return []
    watched = [
        node
        for node in test
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript)
        and not isinstance(case.parent(node), ast.Attribute)
        and getattr(case.parent(node), "func", None) is not node
    ]
    names = list(dict.fromkeys(map(ast.unparse, watched)))
    shared = {
        name
        for node in case.nodes
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    body = [node for statement in loop.body for node in ast.walk(statement)]
    calls = [node for node in body if isinstance(node, ast.Call)]
    calls = [node for node in calls if ast.unparse(node.func) not in READERS]
    stored = [
        node for node in body + test if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
    ]
    # Any call may change a list or an object. Only a line of the loop changes a plain number.
    is_reachable = not all(_is_plain(case, node) for node in watched)
    if (
        any(isinstance(node, EXITS) for node in body)
        or any(ast.unparse(node.func).endswith(("exit", "quit")) for node in calls)
        or (calls and (is_reachable or shared & {*names}))
        or any(
            ast.unparse(node) in names or (is_reachable and not isinstance(node, ast.Name))
            for node in stored
        )
    ):
        return []
    return names


def _is_plain(case: Case, node: ast.expr) -> bool:
    """Whether the source shows a variable to be a number or text, and no list or object."""
    parent = case.parent(node)
    is_ordered = isinstance(parent, ast.Compare | ast.BinOp) and not any(
        isinstance(sign, ast.In | ast.NotIn) for sign in getattr(parent, "ops", ())
    )
    values = [each.value for each in case.assignments(node)]
    if not isinstance(node, ast.Name) or any(
        isinstance(each, ast.List | ast.Dict) for each in values
    ):
        return False
    return is_ordered or (bool(values) and all(isinstance(each, ast.Constant) for each in values))


def recursion(case: Case) -> Hint:
    if case.frame and case.frame.f_code.co_name != "<module>":
        yield Message(
            "A function calls itself again and again, and never stops. Python gave up in “{name}”."
            " Add an if that returns without another call, or use a loop.",
            name=case.frame.f_code.co_name,
        )


def no_more_input(case: Case) -> Hint:
    if case.says("reading a line"):
        yield Message(
            "input() asked for another answer, but there are no more. Does it ask too often?"
        )


def awaiting(case: Case) -> Hint:
    """An `await` too many, or one too few."""
    if isinstance(case.node, ast.Await) and case.says(r"'await' expression|can't be awaited"):
        code = case.code(case.node.value)
        yield Message("“{code}” gives nothing to wait for. Remove the await before it.", code=code)
    elif case.says(r"'coroutine'|'Speech'|not Speech"):
        yield Message(
            "This line uses an answer that has not come yet. Put await before the call that"
            " gives it."
        )


def thread(case: Case) -> Hint:
    if case.says("new thread"):
        refusal = no_threads()
        yield refusal.message
        if case.kind == "kit" and refusal.hint:
            yield refusal.hint


def failed_assert(case: Case) -> Hint:
    node = case.node if isinstance(case.node, ast.Assert) else case.around(case.node, ast.Assert)
    if node and case.is_direct:
        yield Message(
            "The assert says that “{condition}” must be true here, and it is not.",
            condition=case.code(node.test),
        )
