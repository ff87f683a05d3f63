"""Names that Python does not know.

An editor asks about a name before the program runs, when no variable has its value. So these rules
read the source wherever that is enough.
"""

import ast
import math
import random
import re
import sys

from pygames.engine.diagnostics.hints import kit, libraries
from pygames.engine.diagnostics.hints.case import COMPREHENSIONS, DEFS, Case, Hint
from pygames.engine.diagnostics.hints.facts import try_this
from pygames.engine.errors import Message, nearest

FUNCTIONS = (*DEFS, ast.Lambda)
CLOSE = 0.7  # how alike two names must be, out of 1
CONSTANTS = {"true": "True", "false": "False", "none": "None", "null": "None", "nil": "None"}
OLD_NAMES = {"raw_input": "input", "xrange": "range", "length": "len", "string": "str"}
# Of Python's own names, only those that a beginner means. Nobody means `copyright`.
COMMON = """print input int float str bool list dict set tuple len range round abs min max sum
    sorted reversed enumerate zip open type isinstance super chr ord any all exit quit True False
    None ValueError TypeError KeyError IndexError FileNotFoundError ZeroDivisionError Exception"""
ONE_WORD_LINES = ["break", "continue", "pass", "return"]
IMPORTABLE = {
    "random": [name for name in random.__all__ if name.islower()],
    "math": [name for name in dir(math) if len(name) > 1],
    "time": ["sleep"],
}


def unbound(case: Case) -> Hint:
    name = re.findall(r"'(\w+)'", case.text)[0]
    if case.frame and name in case.frame.f_globals:
        yield Message(
            "This function gives “{name}” a value, so Python takes it for a new variable, which has"
            " none yet. To change the one outside, make “global {name}” the function's first line.",
            name=name,
        )
    elif node := _use_of(case, name):
        rules = [_on_an_object, _not_made_yet, _misspelt]
        yield from next(filter(None, (list(rule(case, node)) for rule in rules)), [])


def unknown(case: Case) -> Hint:
    if node := _use_of(case, getattr(case.error, "name", "")):
        rules = [
            _other_word,
            _compared,
            _self,
            _on_an_object,
            _not_made_yet,
            libraries.bare_name,
            kit.bare_name,
            _not_imported,
            _in_another_function,
            _misspelt,
            _never_made,
        ]
        yield from next(filter(None, (list(rule(case, node)) for rule in rules)))


def _use_of(case: Case, name: str) -> ast.Name | None:
    uses = [
        node
        for node in case.nodes
        if isinstance(node, ast.Name) and (node.id, node.lineno) == (name, case.line)
    ]
    uses.sort(key=lambda node: (not isinstance(node.ctx, ast.Load), node.col_offset))
    return uses[0] if uses else None


def _made(case: Case) -> list[tuple[str, ast.stmt | ast.expr | ast.arg | ast.alias]]:
    """Each name that the file binds, with the node that does so, from the top down."""
    made: list[tuple[str, ast.stmt | ast.expr | ast.arg | ast.alias]] = []
    for node in case.nodes:
        match node:
            case ast.Name(name, ast.Store()) if not isinstance(case.parent(node), ast.AugAssign):
                made.append((name, node))
            case (
                ast.FunctionDef(name)
                | ast.AsyncFunctionDef(name)
                | ast.ClassDef(name)
                | ast.arg(name)
            ):
                made.append((name, node))
            case ast.alias(name, other):
                made.append((other or name.partition(".")[0], node))
    return sorted(made, key=lambda each: each[1].lineno)


def _scope(case: Case, node: ast.AST) -> ast.AST | None:
    """The function, class or comprehension that a node is in."""
    scopes: tuple[type[ast.AST], ...] = (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)
    return case.around(node, scopes)


def _is_seen_from(case: Case, name: str, maker: ast.AST, node: ast.AST) -> bool:
    scope = _scope(case, maker)
    if scope is None or scope is _scope(case, node):
        return True
    inside = list(ast.walk(scope))
    if any(isinstance(each, ast.Global) and name in each.names for each in inside):
        return True
    return node in inside and not isinstance(scope, ast.ClassDef)


def _is_called(case: Case, node: ast.Name) -> bool:
    return getattr(case.parent(node), "func", None) is node


def _other_word(case: Case, node: ast.Name) -> Hint:
    word = OLD_NAMES.get(node.id) if _is_called(case, node) else CONSTANTS.get(node.id.lower())
    if word and node.id not in dict(_made(case)):
        yield Message("Python writes “{right}”, not “{wrong}”.", right=word, wrong=node.id)
        yield try_this(case.rewritten(node, word))


def _compared(case: Case, node: ast.Name) -> Hint:
    match case.parent(case.parent(node)):
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])) if left is node:
            yield Message("== compares two values. To give a variable its value, write one =.")
            yield try_this(f"{node.id} = {case.code(right)}")


def _self(case: Case, node: ast.Name) -> Hint:
    if node.id != "self":
        return
    method = case.around(node, DEFS)
    if method and isinstance(case.parent(method), ast.ClassDef):
        yield Message(
            "The method “{name}” uses self, so self must be its first parameter.", name=method.name
        )
    else:
        yield Message(
            "“self” exists only inside a class's methods, and this line is not in one. Check how"
            " far it is indented."
        )


def _on_an_object(case: Case, node: ast.Name) -> Hint:
    """For a field or a method that has lost the `self.` before it."""
    owner, method = case.around(node, ast.ClassDef), case.around(node, DEFS)
    full = kit.owned_name(case, node.id)
    if owner and method and "self" in [each.arg for each in method.args.args]:
        members = {name for name, maker in _made(case) if _scope(case, maker) is owner}
        if node.id in members or re.search(rf"\bself\.{node.id} = ", ast.unparse(owner)):
            full = f"self.{node.id}"
    # Where the function has a variable of that name, the variable is what was meant.
    here = [at for name, at in _made(case) if name == node.id and _scope(case, at) is method]
    if full and all(at.lineno == node.lineno for at in here):
        yield from kit.needs_owner(node.id, full)


def _not_made_yet(case: Case, node: ast.Name) -> Hint:
    name, statement = node.id, case.around(node, ast.stmt)
    makers = [
        at for each, at in _made(case) if each == name and _is_seen_from(case, name, at, node)
    ]
    others = [at for at in makers if at.lineno != node.lineno]
    is_update = len(others) < len(makers) or isinstance(node.ctx, ast.Store)
    if is_update and not others and not list(_misspelt(case, node)):
        if isinstance(statement, ast.Assign | ast.AugAssign):
            yield Message(
                "This line needs the old value of “{name}”, but it has none yet. Give it a first"
                " value higher up, such as {name} = 0.",
                name=name,
            )
    elif others and others[0].lineno > node.lineno:
        yield Message(
            "“{name}” is made on line {line}, but Python needs it before it gets there. Make it"
            " first, and use it afterwards.",
            name=name,
            line=others[0].lineno,
        )
    elif others:
        yield Message(
            "“{name}” is made on line {line}, but that line has not run. Make sure that “{name}”"
            " gets a value before this line, whichever way the program goes.",
            name=name,
            line=others[0].lineno,
        )


def _not_imported(case: Case, node: ast.Name) -> Hint:
    name, line = node.id, ""
    imported = [each.name for at in case.nodes if isinstance(at, ast.Import) for each in at.names]
    is_module = name in {*sys.stdlib_module_names, "pygame", "pygames", "pgzrun"}
    if isinstance(case.parent(node), ast.Attribute):
        if is_module or (case.program.main.parent / f"{name}.py").is_file():
            line = f"import {name}"
    elif _is_called(case, node) or name in ("pi", "tau"):
        module = next((module for module in IMPORTABLE if name in IMPORTABLE[module]), None)
        if module in imported:
            yield from kit.needs_owner(name, f"{module}.{name}")
        elif module and not (module == "time" and case.kind == "kit"):
            line = f"from {module} import {name}"
    if line:
        yield from kit.needs_import(name, line)


def _in_another_function(case: Case, node: ast.Name) -> Hint:
    for name, maker in _made(case):
        scope = _scope(case, maker)
        if name == node.id and isinstance(scope, DEFS):
            yield Message(
                "“{name}” exists only inside the function “{function}”. If this line belongs in"
                " that function, indent it. If not, give “{name}” a value here too.",
                name=name,
                function=scope.name,
            )
            return


def _misspelt(case: Case, node: ast.Name) -> Hint:
    own = [name for name, maker in _made(case) if _is_seen_from(case, name, maker, node)]
    match case.parent(node):
        case ast.Assign(targets):  # `name = Name` can't mean `name = name`
            own = [name for name in own if name not in map(ast.unparse, targets)]
    made = dict(_made(case))
    given = case.frame.f_globals if case.frame else {}  # by `import *`, or by Pygame Zero
    known = own + [name for name in given if name not in made and name[0] != "_"]
    if isinstance(case.parent(node), ast.Attribute):  # `game.add` can't mean `Game.add`
        known = [name for name in known if name != node.id.title()]
    elif _is_called(case, node) or isinstance(case.parent(node), ast.ExceptHandler | ast.arg):
        known += COMMON.split()
    elif isinstance(case.parent(node), ast.Expr):
        known += ONE_WORD_LINES
    else:
        known += ["True", "False", "None"]
    known = [name for name in known if name != node.id]
    # A short name with two letters swapped is too unlike itself for `nearest`.
    swapped = [name for name in known if sorted(name) == sorted(node.id)]
    dotted = [
        f"{name}.{rest}"
        for name in known
        if (rest := node.id.removeprefix(name)) != node.id and rest in dir(case.names.get(name))
    ]
    found = next(iter(dotted + swapped), None) or nearest(node.id, known, CLOSE)
    if found:
        yield Message("Python does not know the name “{name}”.", name=node.id)
        if found.lower() == node.id.lower():
            yield Message("Capital and small letters are different to Python.")
        yield Message("Did you mean “{name}”?", name=found)


def _never_made(case: Case, node: ast.Name) -> Hint:
    name, parent = node.id, case.parent(node)
    yield Message("Python does not know the name “{name}”.", name=name)
    match parent:
        case ast.Call(function) if function is node:
            yield Message("Check its spelling. If it is new, define it or import it higher up.")
        case (
            ast.Assign() | ast.Call() | ast.Compare() | ast.List() | ast.Dict() | ast.keyword()
        ) if "_" not in name and not name.isupper():
            yield Message(
                'If it is text, put it in quotes: "{name}". If it is a variable, give it a value'
                " higher up.",
                name=name,
            )
        case _:
            yield Message("Check its spelling, or give it a value higher up: {name} = …", name=name)
