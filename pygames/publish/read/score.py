"""Tells whether a game keeps a score. One run can't show that, since it may score nothing."""

import ast

from pygames.project.syntax import last_name, parse
from pygames.publish.read.project import Publication
from pygames.publish.read.window import game_classes, settings


def keeps_score(project: Publication) -> bool:
    sources = project.code.sources.values()
    for found in map(settings, sources):
        if "score" in found or found.get("top_ten") or found.get("digits") not in (None, 1):
            return True
    code = ast.Module([node for source in sources for node in parse(source).body], [])
    games = game_classes(code)
    others = [
        node for node in ast.walk(code) if isinstance(node, ast.ClassDef) and node.name not in games
    ]
    theirs = {node for kind in others for node in _scores(kind) if _owner(node) in ("self", "")}
    owners = {_owner(node) for node in _scores(code) if node not in theirs} - {""}
    if not theirs:
        return bool(owners)
    # Paddles or players have scores of their own here, so only the game's counts.
    named = {
        last_name(node.targets[0])
        for node in ast.walk(code)
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.Call)
        and last_name(node.value.func) in games
    }
    return not owners.isdisjoint({"self", "game", *named})


def _scores(code: ast.AST) -> list[ast.Name | ast.Attribute]:
    """Each place that sets something called score."""
    names = (node for node in ast.walk(code) if isinstance(node, ast.Name | ast.Attribute))
    return [n for n in names if last_name(n) == "score" and isinstance(n.ctx, ast.Store)]


def _owner(node: ast.Name | ast.Attribute) -> str:
    return (last_name(node.value) or "?") if isinstance(node, ast.Attribute) else ""
