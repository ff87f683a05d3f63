"""What a page with an editor needs: the sandbox's files, and the kit's names to complete."""

import inspect
import json
import re
from collections.abc import Callable
from typing import Any

import pygames
from pygames.engine.camera import Camera
from pygames.engine.hooks import GAME_HOOKS, SPRITE_HOOKS
from pygames.engine.input.keys import DEFAULTS
from pygames.engine.input.state import Input, Pointer
from pygames.publish.export.game_json import hashed_name
from pygames.publish.resources import asset, bundle, manifest
from pygames.publish.site.pages import Site

Completion = dict[str, str]  # as CodeMirror takes it
HOOKS = {"Game": GAME_HOOKS, "Scene": GAME_HOOKS, "Sprite": SPRITE_HOOKS, "Button": SPRITE_HOOKS}


def workbench_settings(site: Site) -> dict[str, Any]:
    """Add the files that `workbench.html` points to, and give that template its settings."""
    names = json.dumps(kit_names(), separators=(",", ":")).encode()
    address = hashed_name("bundles/names.json", names)
    script = bundle("sandbox.js")
    kinds, reader = manifest()["kinds"], manifest()["reader"]
    panel, debugger = bundle("debugger.js"), manifest()["debugger"]
    site.add({address: names, script: asset(script), panel: asset(panel)})
    site.add({part["url"]: asset(part["url"]) for part in (*kinds.values(), reader, debugger)})
    return {
        "needs": manifest()["runtime"]
        | {"script": {"url": script, "size": len(asset(script))}, "reader": reader, "kinds": kinds},
        "debugger": {"panel": panel, "pack": debugger},
        "names": {"url": address, "size": len(names)},
    }


def kit_names() -> dict[str, Any]:
    public = {name: getattr(pygames, name) for name in pygames.__all__}
    classes = [*filter(inspect.isclass, public.values()), Input, Pointer, Camera]
    return {
        "top": [_completion(name, value) for name, value in public.items()],
        "members": {kind.__name__: _members(kind) for kind in classes},
        "hooks": {
            owner: [{"label": name, "detail": f"({', '.join(hooks[name])})"} for name in hooks]
            for owner, hooks in HOOKS.items()
        },
        "actions": list(DEFAULTS),
    }


def _members(kind: type) -> list[Completion]:
    declared = {name for base in kind.__mro__ for name in inspect.get_annotations(base)}
    declared |= {*re.findall(r"\bself\.(\w+)(?:: .+)? = ", inspect.getsource(kind))}
    return [
        _completion(name, inspect.getattr_static(kind, name, None))
        for name in sorted({*dir(kind), *declared})
        if not name.startswith("_")
    ]


def _completion(name: str, value: object) -> Completion:
    if inspect.isclass(value):
        return {"label": name, "detail": _parameters(value.__init__)}
    if inspect.isfunction(value):
        return {"label": name, "detail": _parameters(value)}
    return {"label": name}


def _parameters(function: Callable[..., object]) -> str:
    names = [
        "…" if parameter.kind is parameter.VAR_KEYWORD else name
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "self"
    ]
    return f"({', '.join(names)})"
