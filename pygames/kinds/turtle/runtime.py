"""Shows a turtle program's window on the stage, and gives it the visitor's keys and clicks."""

import json
from array import array
from functools import partial
from time import monotonic
from typing import Any

from pygames.browser.runtime import Services
from pygames.engine.loading.program import Program
from pygames.kinds.common.devices import Phase
from pygames.kinds.common.live import LiveRun
from pygames.kinds.common.runtime import ScriptRuntime
from pygames.kinds.common.scripts import script
from pygames.kinds.turtle import colors, keys, loading
from pygames.kinds.turtle.looks import Looks
from pygames.kinds.turtle.seam import RendererView
from pygames.kinds.turtle.speed_control import SpeedControl, saved_speed
from pygames.kinds.turtle.viewport import Viewport
from pygames.kinds.turtle.window import Display, Event, Handler, Window

POINTER_EVENTS = {"down": "Button", "move": "Motion", "up": "ButtonRelease"}
ARROW_FOR = {"a": "Left", "d": "Right", "w": "Up", "s": "Down"}
MODIFIER_KEYS = ("Shift", "Control", "Alt")
NOTCH = 120  # the `delta` of one step of the wheel, as on Windows


class StageDisplay(Display):
    def __init__(self, runtime: "TurtleRuntime") -> None:
        self.renderer: RendererView = script("turtle").openRenderer(runtime.bridge.stage)
        self._runtime = runtime
        self._frame: object = None
        self._looks = Looks(self.renderer)

    def measure(self, text: str, font: str, pixels: float) -> float:
        return self.renderer.measure(text, font)

    def show(self, window: Window) -> None:
        if self._runtime.run is not window.run or self._runtime.run.is_stopped:
            return
        view = self._runtime.viewport
        view.follow()
        frame = window.size, view.left, view.top, view.zoom, window.background
        if self._frame != frame:
            self._frame = frame
            window.run.present(partial(self._set_frame, *frame))
        if not window.moved:
            return
        items, places = window.items, list[float]()
        for number in window.moved:
            item = items.get(number)
            places += (number, item.z, len(item.numbers), *item.numbers) if item else (number, 0, 0)
        looks = {n: self._looks.of(items[n]) for n in window.restyled if n in items}
        text = json.dumps(looks) if looks else "{}"
        window.run.present(partial(self.renderer.change, text, array("d", places)))
        super().show(window)

    def _set_frame(
        self, size: tuple[int, int], left: float, top: float, zoom: float, background: str
    ) -> None:
        self._runtime.resize(*size)
        self._runtime.bridge.stage.setBackground(colors.css(background), "")
        self.renderer.view(left, top, *size, zoom)


def _own_function(handler: Handler) -> object:
    """turtle.py wraps each of a program's key handlers in a function of its own."""
    cells = getattr(handler, "__closure__", None)
    return cells[0].cell_contents if cells and handler.__name__ == "eventfun" else handler


def _pad_buttons(window: Window) -> list[str]:
    """One for each key that is bound, except "W" beside "w", and "w" if it does what Up does."""
    jobs: dict[str, list[object]] = {}
    modifiers: set[str] = set()
    for bindings in window.bindings.values():
        for pattern, handlers in bindings.items():
            modifiers |= pattern.modifiers
            if pattern.type.startswith("Key"):
                jobs.setdefault(pattern.detail, []).extend(map(_own_function, handlers))
    wanted = [
        name
        for name, job in jobs.items()
        if (name == name.lower() or name.lower() not in jobs)
        and job != jobs.get(ARROW_FOR.get(name, "none"))
    ]
    wanted += [f"{name}_L" for name in MODIFIER_KEYS if name in modifiers]
    return [button for name in wanted if (button := keys.button_for(name))]


class TurtleRuntime(ScriptRuntime):
    def __init__(self, services: Services, program: Program) -> None:
        super().__init__(services, program)
        self._listeners.add(self.bridge.view, "wheel", self._wheel)

    def begin(self, run: LiveRun) -> None:
        self._display = StageDisplay(self)
        self._window = loading.open_window(run, self._display)
        if (speed := saved_speed(self.bridge)) != 1:
            run.post("speed", speed)
        self._pointer = (0, 0)
        self.viewport = Viewport(self._window)
        self._speed_control: SpeedControl | None = None
        self._patterns: list[keys.Pattern] = []
        self._held: set[str] = set()  # the codes of the keys that are down
        self._is_dragging = False
        self._display.show(self._window)
        run.before_waiting.append(self._before_waiting)

    def end(self) -> None:
        self._display.renderer.remove()
        if self._speed_control:
            self._speed_control.remove()

    def frame(self, now: float) -> bool:
        if self._state != "idle":
            self._display.renderer.repaint()  # the stage may have a new size
        return super().frame(now)

    def _before_waiting(self) -> None:
        window = self._window
        if self.run.console.is_asking:
            self._display.show(window)
        if window.pace.has_no_clock and not self._speed_control:
            self._speed_control = SpeedControl(self.bridge, partial(self.run.post, "speed"))
        if self._patterns != (patterns := window.patterns()):
            self._patterns = patterns
            named = [each.detail for each in patterns if each.type.startswith("Key")]
            self.buttons = _pad_buttons(window)
            self.uses_typing = "" in named
            self.uses_pointer = len(named) < len(patterns)
        self.title = "" if window.title == "Python Turtle Graphics" else window.title

    def _modifiers(self) -> frozenset[str]:
        return frozenset(n for n in MODIFIER_KEYS if {f"{n}Left", f"{n}Right"} & self._held)

    def on_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool:
        names, window = keys.keysyms(code, key), self._window
        (self._held.add if is_down else self._held.discard)(code)
        modifiers, char = self._modifiers(), key if len(key) == 1 else ""
        if is_shortcut := bool(self._devices.press and self._devices.press.with_control):
            modifiers |= {"Control"}
        press, release = (
            Event(kind, names, *self._pointer, char, is_repeat, modifiers)
            for kind in ("KeyPress", "KeyRelease")
        )
        patterns = window.listeners(press) + window.listeners(release)
        if patterns:
            self._post(press if is_down else release)
        # The browser keeps its shortcuts, unless the program binds that very one.
        return any("Control" in each.modifiers or not is_shortcut for each in patterns)

    def on_pointer(self, phase: Phase, x: float, y: float, button: int) -> None:
        window = self._window
        (x, y), (left, top) = self.viewport.on_canvas(x, y), window.on_canvas(0, 0)
        self._pointer = x, y = round(x - left), round(y - top)
        self.run.post("pointer", x, y)
        if phase != "move":
            self._is_dragging = phase == "down"
        details = [str(button)] if phase != "move" or self._is_dragging else []
        event = Event(POINTER_EVENTS[phase], details, x, y, "", phase == "move", self._modifiers())
        if details or window.listeners(event):
            self._post(event)

    def _post(self, event: Event) -> None:
        event.time = round(monotonic(), 2)
        self.run.post("turtle", *event.as_data())

    def _wheel(self, wheel: Any) -> None:
        """A page scrolls on past a program that is not being played, or has no use for it."""
        if self._state == "playing" and self.bridge.element.matches(":focus-within"):
            window, delta = self._window, -NOTCH if wheel.deltaY > 0 else NOTCH
            event = Event("MouseWheel", [], *self._pointer, "", True, self._modifiers(), 1, delta)
            if wheel.deltaY and window.listeners(event):
                wheel.preventDefault()
                self._post(event)

    def is_window_open(self) -> bool:
        return self._window.is_open


RUNTIME = TurtleRuntime
