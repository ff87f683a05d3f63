"""Which actions and gestures a game uses, so that every device can be given them.

A game shows some of that only as it runs. The rest is read from its source, so that the title
screen and the pad are right before the first step. A button too many is better than one too few.
"""

import ast
import linecache
import re
from collections import Counter
from collections.abc import Callable
from inspect import unwrap

from pygames.browser.seam.news import Action, Gesture
from pygames.browser.words import Words
from pygames.engine.director import has_hook
from pygames.engine.game import Game
from pygames.engine.input.keys import MOUSE
from pygames.engine.session import Session
from pygames.engine.sprite import Sprite

WAYS = ("left", "up", "down", "right")
USUAL = (*WAYS, "fire")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
COMMENT = r"(?m)(?:^|\s)#\s.*"
# A word in quotes, unless it is the direction in `"down" in hero.blocked`, which is no action.
QUOTED = r"""["'](\w+)["'](?! +(?:not +)?in +[\w.]+\.blocked\b)"""
POLLED = rf"\.(?:held|pressed)\(\s*{QUOTED}"


def sets(game: Game, name: str) -> bool:
    """Whether a game gives a setting itself, even if to its usual value."""
    for owner in (game, *type(game).__mro__):
        if owner is Game or name in vars(owner):
            break
    return owner is not Game


def _source_of(hook: Callable[..., object]) -> tuple[str, bool]:
    """A hook's text, and whether it looks at which action it was given."""
    code = getattr(unwrap(hook), "__code__", None)
    if not code or not code.co_argcount:
        return "", False
    last = max(line or 0 for _, _, line in code.co_lines())
    text = "".join(linecache.getlines(code.co_filename)[code.co_firstlineno - 1 : last])
    action = code.co_varnames[code.co_argcount - 1]
    return text, _looks_at(action, text)


def _hooks_in(sources: list[str]) -> list[tuple[str, str, bool]]:
    """The name of each on_ method, and what `_source_of` would say. A scene's may come in play."""
    found = []
    for source in sources:
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, FUNCTIONS) and node.name[:3] == "on_" and node.args.args:
                text = "\n".join(source.split("\n")[node.lineno - 1 : node.end_lineno])
                found.append((node.name, text, _looks_at(node.args.args[-1].arg, text)))
    return found


def _looks_at(action: str, text: str) -> bool:
    return len(re.findall(rf"\b{action}\b", text)) > 1


class Usage:
    def __init__(self, session: Session, words: Words) -> None:
        self.actions: list[Action] = []
        self.gestures: list[Gesture] = []
        self._session = session
        self._words = words
        self._seen: object = None
        self._sources: list[str] = []
        self._world: object = None
        self.refresh()

    def _read(self, sources: list[str]) -> None:
        session = self._session
        self._sources = sources
        source = re.sub(COMMENT, "", "".join(sources))
        self._later = _hooks_in(sources) if re.search(r"\bScene\b", source) else []
        polled = [name for name in USUAL if name in re.findall(POLLED, source)]
        bound = {action for actions in session.bindings.values() for action in actions}
        self._own = [*session.game.keys, *(name for name in MOUSE if name in bound)]
        self._written = [*polled, *self._own, *self._heard(source, polled)]
        self._points = "input" in source and bool(re.search(r"\.(?:pointer|fingers)\b", source))
        self._only_hovers = "hovered" in source and "draggable" not in source

    def _has_hook(self, name: str) -> bool:
        return self._session.has_hook(name) or any(name == each for each, _, _ in self._later)

    def _heard(self, source: str, polled: list[str]) -> list[str]:
        """The usual actions that on_press and on_release may be waiting for."""
        game = self._session.game
        names = "on_press", "on_release"
        hooks = [_source_of(getattr(game, name)) for name in names if has_hook(game, name)]
        hooks += [(text, looks) for name, text, looks in self._later if name in names]
        if not hooks:
            return []
        quoted = Counter(re.findall(QUOTED, source))
        for keys in game.keys.values():  # "up" in {"jump": ["up"]} is a key, and no action
            quoted.subtract([keys] if isinstance(keys, str) else keys)
        named = [name for name in USUAL if quoted[name] > 0]
        in_hooks = re.findall(QUOTED, "".join(text for text, _ in hooks))
        if {*named, *self._own} - {*polled, "pause"} or not {*USUAL}.isdisjoint(in_hooks):
            return named
        tells_apart = any(looks for _, looks in hooks)
        return list(USUAL) if tells_apart and not polled else ["fire"]

    def refresh(self) -> None:
        """Take in what the game has asked for since. In most frames that is nothing."""
        session = self._session
        state = session.match.input
        if session.world is not self._world:  # a new scene may have come from a new module
            self._world, self._seen = session.world, None
            if (sources := session.program.sources()) != self._sources:
                self._read(sources)
        seen = len(state.asked), state.reads_pointer, tuple(session.game.buttons)
        if seen == self._seen:
            return
        self._seen = seen
        self.actions = self._actions()
        uses: dict[Gesture, bool] = {
            "tap": self._has_hook("on_tap"),
            "swipe": self._has_hook("on_swipe"),
            "drag": self._points or (state.reads_pointer and not self._only_hovers),
            "type": self._has_hook("on_type"),
        }
        self.gestures = [gesture for gesture, is_used in uses.items() if is_used]

    def _actions(self) -> list[Action]:
        session, game = self._session, self._session.game
        used = [*game.buttons, *session.match.input.asked, *self._written]
        # In a steady order, so that no button moves when the game first asks about it.
        order = [*game.buttons, *WAYS, *game.keys, "fire", *self._own, *used]
        on_stage = session.record.start.actions
        actions: list[Action] = []
        for name in dict.fromkeys(each for each in order if each in used):
            keys = [code for code, bound in session.bindings.items() if name in bound]
            if sets(game, "buttons"):
                on_pad = name in game.buttons
            else:
                on_pad = name != "pause" and name not in on_stage
            label = self._words(str(name))
            actions.append({"name": str(name), "label": label, "keys": keys, "onPad": on_pad})
        return actions

    @property
    def needs_quick_hands(self) -> bool:
        """Whether the game is steered, and moves without waiting for that."""
        session = self._session
        moves = (
            session.has_hook("update")
            or session.world.timers
            or any(
                each.vx or each.vy or each.gravity or type(each).update is not Sprite.update
                for each in session.world.sprites.of(Sprite)
            )
        )
        return bool(moves and (self.actions or self.gestures) and not session.match.speech)
