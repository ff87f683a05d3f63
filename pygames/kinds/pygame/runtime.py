"""Shows a pygame program's window on the stage, and gives it the visitor's keys and clicks."""

from functools import partial
from importlib import import_module
from typing import Any

from pyodide.ffi import create_proxy

from pygames.browser.runtime import Services
from pygames.engine.loading.program import Program
from pygames.kinds.common.devices import Phase
from pygames.kinds.common.live import LiveRun
from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.common.scripts import script
from pygames.kinds.pygame.mixing import MixingRuntime
from pygames.kinds.pygame.mixture import draws_with_turtle, opens_a_window, own_source

NOTCH = 50  # pixels: a wheel turns by about two of these at a time, a touchpad by a few pixels


class PygameRuntime(MixingRuntime):
    def __init__(self, services: Services, program: Program) -> None:
        super().__init__(services, program)
        self._controls = import_module("pygame._controls").controls_in(own_source(program.main))
        self._turned = 0.0
        self.has_window = self._opens_a_window()
        if self._controls.scrolls:
            self._listeners.add(self.bridge.view, "wheel", self._wheel)

    def _opens_a_window(self) -> bool:
        return opens_a_window(self.program.main)

    def begin(self, run: LiveRun) -> None:
        super().begin(run)
        self.buttons = list(self._controls.buttons)
        self.uses_pointer, self.uses_typing = self._controls.points, self._controls.types
        if self._controls.composes:
            self._hear_text = create_proxy(partial(self._post, "compose"))
            hear = self.bridge.whileAlive(self._hear_text)
            self._page.composer = script("pygame").openComposer(self.bridge, hear)

    def end(self) -> None:
        if self._page.composer:
            self._page.composer.close()
            self._hear_text.destroy()
        super().end()

    def _step_away(self) -> None:
        super()._step_away()
        if self.uses_pointer and self._state == "playing" and not self.run.console.is_asking:
            self.pause()

    def on_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool:
        if code == "Escape" and code not in self._controls.keys:
            return False  # it pauses
        if is_down:
            self._post("key_down", code, key)
        else:
            self._post("key_up", code)
        named = self._controls.keys
        is_named = self._pygame._input.key_for(code, key).code in named
        if (press := self._devices.press) and press.with_control:
            # The browser keeps its shortcuts, unless the program uses both Ctrl and this key.
            return is_named and self._controls.uses_control
        return is_named or bool(self._controls.hears_any_key)

    def _post(self, *event: Any) -> None:
        self.run.post("pygame", *event)

    def is_window_open(self) -> bool:
        return bool(self._pygame.display.get_active())

    def on_pointer(self, phase: Phase, x: float, y: float, button: int) -> None:
        width, height = self.size
        self._post("move", int(min(max(x, 0), width - 1)), int(min(max(y, 0), height - 1)))
        if phase != "move":
            self._post("button", button - 1, phase == "down")

    def _wheel(self, event: Any) -> None:
        """A page scrolls on past a game that is not being played."""
        if self._state == "playing" and self.bridge.element.matches(":focus-within"):
            event.preventDefault()
            self._turned += event.deltaY * (NOTCH if event.deltaMode else 1)
            if abs(self._turned) >= NOTCH:
                self._post("wheel", 0, -1 if self._turned > 0 else 1)
                self._turned = 0


def _runtime_for(services: Services, program: Program) -> ScriptRuntime:
    if draws_with_turtle(program.main):
        from pygames.kinds.pygame.with_turtle import TurtleWithSound

        return TurtleWithSound(services, program)
    return PygameRuntime(services, program)


RUNTIME = _runtime_for
