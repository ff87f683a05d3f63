"""Reads a game's title, size and other settings from its code, without running it."""

import ast

from pygames.project.syntax import last_name, parse


def game_classes(tree: ast.Module) -> set[str]:
    """`Game`, and the names of the classes that extend it or are given to `run`."""
    games = {"Game"}
    for node in ast.walk(tree):
        match node:  # its base may be in another module
            case ast.Call(ast.Name("run"), [ast.Name(name) | ast.Call(ast.Name(name))]):
                games.add(name)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and games & set(map(last_name, node.bases)):
            games.add(node.name)
    return games


def settings(source: bytes) -> dict[str, object]:
    """A game's settings, where they are literals or top-level names of literals."""
    tree = parse(source)
    constants = _assigned(tree.body, {})
    found: dict[str, object] = {}
    games = game_classes(tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and node.name in games:
            found |= _assigned(node.body, constants)
        elif isinstance(node, ast.Call) and last_name(node.func) in games:
            found |= {key.arg: _value(key.value, constants) for key in node.keywords if key.arg}
    return found


def window_settings(source: bytes) -> dict[str, object]:
    """The same for a program from a desktop, which gives its window a title and a size."""
    tree = parse(source)
    constants = _assigned(tree.body, {})
    found: dict[str, object] = {}
    for node in ast.walk(tree):
        match node:
            case ast.Call(function, [first, *_]) if last_name(function) == "set_mode":
                found.setdefault("size", _value(first, constants))
            case ast.Call(function, [first, *_]) if last_name(function) in ("set_caption", "title"):
                found.setdefault("title", _value(first, constants))
    size = (constants.get("WIDTH"), constants.get("HEIGHT"))
    return {"title": constants.get("TITLE"), "size": size} | found


def _assigned(body: list[ast.stmt], outer: dict[str, object]) -> dict[str, object]:
    found: dict[str, object] = {}
    for node in body:
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value:
            target = node.targets[0] if isinstance(node, ast.Assign) else node.target
            value = _value(node.value, outer | found)
            if isinstance(target, ast.Name):
                found[target.id] = value
            elif isinstance(target, ast.Tuple) and isinstance(value, tuple):
                found |= zip(map(last_name, target.elts), value, strict=False)
    return found


def _value(node: ast.expr, constants: dict[str, object]) -> object:
    match node:
        case ast.Constant(value):
            return value
        case ast.Name(name):
            return constants.get(name)
        case ast.Tuple(items) | ast.List(items):
            return tuple(_value(item, constants) for item in items)
        case ast.BinOp(left, ast.Mult() | ast.Add() as operator, right):
            a, b = _value(left, constants), _value(right, constants)
            if isinstance(a, int) and isinstance(b, int) and max(abs(a), abs(b)) < 10**6:
                return a * b if isinstance(operator, ast.Mult) else a + b
    return None
