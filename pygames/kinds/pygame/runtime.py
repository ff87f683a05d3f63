"""Shows a pygame program's window on the stage, and gives it the visitor's keys and clicks."""

import re
from importlib import import_module
from typing import Any

from pyodide.ffi import create_proxy

from pygames.browser.runtime import Services
from pygames.browser.seam.commands import Entrance
from pygames.engine.loading.program import Program
from pygames.kinds.common.devices import Phase
from pygames.kinds.common.live import LiveRun
from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.common.scripts import script
from pygames.kinds.pygame.mixing import MixingRuntime

IMPORTS_TURTLE = r"(?m)^\s*(from|import) .*\bturtle\b"
NOTCH = 50  # pixels: a wheel turns by about two of these at a time, a touchpad by a few pixels


class PygameRuntime(MixingRuntime):
    def __init__(self, services: Services, program: Program) -> None:
        super().__init__(services, program)
        reader = import_module("pygame._controls")
        self._source: str = reader.own_source(program.main)
        self._controls = reader.controls_in(self._source)
        self._turned = 0.0
        if self._controls.scrolls:
            self._listeners.add(self.bridge.view, "wheel", self._wheel)

    def start(self, entrance: Entrance) -> None:
        self.has_window = self._opens_a_window()
        super().start(entrance)

    def _opens_a_window(self) -> bool:
        """A text game may import pygame for its sound alone."""
        return "set_mode" in self._source

    def begin(self, run: LiveRun) -> None:
        super().begin(run)
        self.buttons = list(self._controls.buttons)
        self.uses_pointer, self.uses_typing = self._controls.points, self._controls.types
        if self._controls.composes:
            self._hear_text = create_proxy(self._pygame._input.compose)
            hear = self.bridge.whileAlive(self._hear_text)
            self._page.composer = script("pygame").openComposer(self.bridge.view, hear)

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
            self._pygame._input.key_down(code, key)
        else:
            self._pygame._input.key_up(code)
        named = self._controls.keys
        is_named = self._pygame._input.key_for(code, key).code in named
        if (press := self._devices.press) and press.with_control:
            # The browser keeps its shortcuts, unless the program uses both Ctrl and this key.
            return is_named and self._controls.uses_control
        return is_named or bool(self._controls.hears_any_key)

    def on_quit(self) -> bool:
        if not self._pygame.display.get_active():
            return False
        self._pygame._input.close_window(self._declined_to_quit)
        return True

    def _declined_to_quit(self) -> None:
        if self.run.quitting:
            self.run.quitting.end()

    def on_pointer(self, phase: Phase, x: float, y: float, button: int) -> None:
        width, height = self.size
        self._pygame._input.move(min(max(x, 0), width - 1), min(max(y, 0), height - 1))
        if phase != "move":
            self._pygame._input.button(button - 1, phase == "down")

    def _wheel(self, event: Any) -> None:
        """A page scrolls on past a game that is not being played."""
        if self._state == "playing" and self.bridge.element.matches(":focus-within"):
            event.preventDefault()
            self._turned += event.deltaY * (NOTCH if event.deltaMode else 1)
            if abs(self._turned) >= NOTCH:
                self._pygame._input.wheel(0, -1 if self._turned > 0 else 1)
                self._turned = 0


def _runtime_for(services: Services, program: Program) -> ScriptRuntime:
    source = import_module("pygame._controls").own_source(program.main)
    if re.search(IMPORTS_TURTLE, source) and "set_mode" not in source:
        from pygames.kinds.pygame.with_turtle import TurtleWithSound

        return TurtleWithSound(services, program)
    return PygameRuntime(services, program)


RUNTIME = _runtime_for
