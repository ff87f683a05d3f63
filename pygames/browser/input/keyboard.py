"""Turns keys into a kit game's actions. The page keeps the keys that the game does not use."""

from pygames.browser.input.controls import Controls
from pygames.browser.input.key_events import KeyPress
from pygames.engine.button import Button
from pygames.engine.session import Session


def _is_a_menu(session: Session) -> bool:
    """Whether Space would do nothing but press a Button."""
    hears = session.match.input.was_polled or any(map(session.has_hook, ("on_press", "on_type")))
    return session.match.is_running() and bool(session.world.sprites.of(Button)) and not hears


class Keyboard:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls

    def key_down(self, press: KeyPress) -> bool:
        controls, session = self._controls, self._controls.session
        if not session:
            return False
        is_typing = len(press.key) == 1 and controls.is_running and session.has_hook("on_type")
        # Alt makes a shortcut too, except that a Mac types brackets with it.
        if press.with_control or (press.with_alt and not is_typing):
            return False
        actions = session.bindings.get(press.code, ())
        if press.key == "Enter" and not (actions or press.is_repeat) and _is_a_menu(session):
            controls.strike("Space")
        if not press.is_repeat:
            controls.hold(press.code, actions)
        if is_typing:
            controls.add(("type", press.key))
        # Until its first step, a game has not shown whether it reads keys.
        may_read = session.reads_input or not session.match.steps
        return bool(is_typing or "pause" in actions or (actions and may_read))

    def key_up(self, code: str) -> None:
        self._controls.hold(code, ())

    def character_typed(self, character: str) -> None:
        self._controls.add(("type", character))

    def release_all(self) -> None:
        self._controls.release_all()
