"""What might be typed next."""

import re
from collections.abc import Iterator
from typing import Any

from pygames.analyser.seam import Suggestion, Suggestions
from pygames.analyser.workspace import Workspace
from pygames.engine.hooks import EVERY_STEP, GAME_HOOKS, SPRITE_HOOKS
from pygames.engine.input.keys import DEFAULTS

ACTION = re.compile(r"""(?:held\(|pressed\(|(?:action|direction) *== *)["'](\w*)$""")
NEW_FUNCTION = re.compile(r"(\s*)(?:async )?def (\w*)$")
ZERO_HOOKS = {
    "draw": (),
    "update": (),
    "on_key_down": ("key",),
    "on_key_up": ("key",),
    "on_mouse_down": ("pos",),
    "on_mouse_up": ("pos",),
    "on_mouse_move": ("pos",),
}
OWN, USUAL, RARE = 2, 1, 0


def suggest_text(workspace: Workspace, file: str, line: int, column: int) -> Suggestions | None:
    """For a cursor that is between quotes."""
    action = workspace.kind == "kit" and ACTION.search(workspace.before(file, line, column))
    options = [_plain(name, USUAL) for name in DEFAULTS]
    return {"typed": action[1], "options": options} if action else None


def suggest(workspace: Workspace, file: str, line: int, column: int) -> Suggestions:
    before = workspace.before(file, line, column)
    script = workspace.script(file)
    if new := NEW_FUNCTION.match(before):
        inherited = script.complete(line + 1, column - len(new[2])) if new[1] else None
        barred = EVERY_STEP if "async def" in before else ()
        hooks = [each for each in _hooks(workspace.kind, inherited) if each["label"] not in barred]
        return {"typed": new[2], "options": hooks}
    typed = re.split(r"\W", before)[-1]
    found = script.complete(line + 1, column)
    options = [
        _plain(each.name, _rank(workspace, each))
        for each in found
        if each.name.rstrip("=").isidentifier()
        and each.name.startswith("_") == typed.startswith("_")
    ]
    return {"typed": typed, "options": options}


def _plain(name: str, boost: int) -> Suggestion:
    return {"label": name, "apply": "", "boost": boost}


def _rank(workspace: Workspace, found: Any) -> int:
    if (
        found.name.endswith("=")
        or workspace.folder in (found.module_path or workspace.folder).parents
    ):
        return OWN
    return USUAL if found.name.islower() else RARE


def _hooks(kind: str, inherited: list[Any] | None) -> Iterator[Suggestion]:
    """`inherited` is what the class around the cursor has, if there is one."""
    hooks: dict[str, tuple[str, ...]] = {}
    if inherited is None:
        hooks = {"kit": GAME_HOOKS, "pgzero": ZERO_HOOKS}.get(kind, {})
    else:
        names = {each.name for each in inherited if each.module_name.startswith("pygames.")}
        own = next((each for each in (SPRITE_HOOKS, GAME_HOOKS) if names >= each.keys()), {})
        hooks = {name: ("self", *values) for name, values in (own | {"__init__": ()}).items()}
    for name, parameters in hooks.items():
        yield {"label": name, "apply": f"{name}({', '.join(parameters)}):", "boost": USUAL}
