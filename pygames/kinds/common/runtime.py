"""Runs a script in the player. Each kind adds its own window to this."""

import linecache
import sys
from contextlib import suppress
from typing import Any

import js

from pygames.browser.input.listeners import Listeners
from pygames.browser.runtime import Debugger, Replays, Services
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Gesture, State, Status
from pygames.engine.loading.program import Program
from pygames.kinds.common.console import Console
from pygames.kinds.common.current import Stopped
from pygames.kinds.common.devices import MOST_BUTTONS, Devices, Phase, actions
from pygames.kinds.common.live import LiveRun

RECURSION_LIMIT = sys.getrecursionlimit()


class ScriptRuntime:
    replays, debugger = Replays(), Debugger()
    has_window = True  # or else the console fills the stage
    run: LiveRun

    def __init__(self, services: Services, program: Program) -> None:
        self.services = services
        self.bridge = bridge = services.bridge
        self.program = program
        self.size: tuple[float, float] = (480, 320)
        self._clear()
        self._state: State = "idle"
        self._listeners = listeners = Listeners(bridge)
        self._devices = Devices(bridge, listeners, self)
        listeners.add(bridge.root, "focusout", self._focus_left)
        listeners.add(bridge.element, "interrupt", self._stop_pressed)
        listeners.add(js.document, "visibilitychange", self._visibility_changed)
        # A sandboxed frame saves through its parent, which is no longer there at "pagehide".
        leaving = "pagehide beforeunload" if js.origin == "null" else "pagehide"
        listeners.add(js.window, leaving, self._page_left)

    def _clear(self) -> None:
        self.title = ""
        self.buttons: list[str] = []  # for the pad, as values of KeyboardEvent.code
        self.uses_pointer = self.uses_typing = False
        self._shown_buttons: list[str] | None = None
        self._played = False

    # What a kind may override

    def begin(self, run: LiveRun) -> None:
        """Make what one run needs, before its script starts."""

    def perform(self, run: LiveRun) -> None:
        run.script()

    def end(self) -> None:
        """Free what `begin` made."""

    def on_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool:
        """Returns whether the program uses the key."""
        return False

    def on_pointer(self, phase: Phase, x: float, y: float, button: int) -> None: ...

    def on_quit(self) -> bool:
        """Tell the program that its window is being closed. Returns whether it has one."""
        return False

    def resize(self, width: float, height: float) -> None:
        self.size = width, height
        self.bridge.stage.resize(width, height)

    # A run's life

    def start(self, entrance: Entrance) -> None:
        self._end_run()
        self._clear()
        linecache.clearcache()
        self.bridge.stage.clear()
        self.bridge.disk.begin(False)
        console = Console(self.bridge, fills=not self.has_window)
        self.run = LiveRun(self.services, self.program, console)
        self._state = "ready"
        self.begin(self.run)
        if entrance != "first-input":
            self.resume()

    def _perform_afresh(self, run: LiveRun) -> None:
        sys.setrecursionlimit(RECURSION_LIMIT)  # the last run may have changed it
        self.perform(run)

    def _script_ended(self, is_alive: bool) -> None:
        with suppress(Stopped):  # while an `atexit` function was waiting
            self.run.finish()
            self._show_ending()

    def _show_ending(self) -> None:
        self._finish("over")
        self.run.console.finish()
        self.services.wake()

    def _stop_pressed(self, event: Any) -> None:
        if self._state != "idle":
            event.preventDefault()  # tells an editor to leave the output in view
            self.services.call(self._interrupt)

    def _interrupt(self) -> None:
        """End the run, and keep its output and its picture. A window is closed first."""
        run = self.run

        def end() -> None:
            if self.run is run and self._state in ("ready", "playing", "paused"):
                self._show_ending()

        if has_quit := self.quit():
            has_quit.then(lambda *_: self.services.call(end))
        else:
            end()

    def _finish(self, state: State) -> None:
        self._state = state
        self.run.console.hang_up()
        self.run.stop()
        self.program.disk.close_databases()

    def quit(self) -> Any:
        run = self.run if self._state in ("playing", "paused") else None
        if run and not run.is_quitting and self.on_quit():
            self.resume()
            run.quit()
        return run.quitting.done if run and run.quitting and run.is_quitting else None

    def _page_left(self, event: Any) -> None:
        self.services.call(self.quit)

    def halt(self, error: BaseException | None) -> None:
        if self._state in ("ready", "playing", "paused"):
            self._finish("error")

    def _end_run(self) -> None:
        if self._state == "idle":
            return
        self.halt(None)
        self._state = "idle"
        self._devices.release_all()
        self.run.console.remove()
        self.end()

    def stop(self) -> None:
        try:
            self._end_run()
        finally:
            self._listeners.release()

    # While it runs

    def frame(self, now: float) -> bool:
        if self._state != "playing":
            return False
        run = self.run
        is_looping = run.frame(now)
        return self._devices.repeat(now) or is_looping

    def pause(self) -> None:
        if self._state == "playing":
            self._devices.release_all()
            self._state = "paused"
            self.run.pause()
            self.services.wake()

    def resume(self) -> None:
        run = self.run
        if self._state == "ready":
            run.launch(lambda: self._perform_afresh(run), self._script_ended)
        if self._state in ("ready", "paused"):
            self._state = "playing"
            run.resume()
            self.services.wake()

    def sync_saved(self) -> None:
        """A script keeps only files, which the page stores by itself."""

    def status(self) -> Status | None:
        if self.buttons != self._shown_buttons:
            self._shown_buttons = list(self.buttons)
            self._devices.actions = actions(self.buttons)
        gestures: list[Gesture] = ["drag"] if self.uses_pointer else []
        if self.uses_typing or len(set(self.buttons)) > MOST_BUTTONS:
            gestures.append("type")
        return {
            "state": self._state,
            "wait": "first-input" if self._state == "ready" else "",
            "title": self.title,
            "instructions": "",
            "message": "",
            "score": 0,
            "scoreText": "",
            "lives": 0,
            "showsLives": False,
            "figures": [],
            "actions": self._devices.actions,
            "gestures": gestures,
            "hasMenu": False,
            "topTen": False,
            "played": self._played or self.run.console.was_answered,
            "speed": 0,
            "replayEnded": False,
            "isScript": True,
        }

    # The visitor

    def hear_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool:
        is_escape = code == "Escape" and is_down and not is_repeat
        if self._state == "playing":
            if self.on_key(code, key, is_down, is_repeat):
                self._played = True
                self.services.wake()
                return True
            if is_escape:
                self.pause()
        elif is_escape and self._state == "paused":
            self.resume()
        return is_escape

    def hear_pointer(self, phase: Phase, x: float, y: float, button: int) -> None:
        if self._state == "playing":
            self._played = self._played or phase == "down"
            self.on_pointer(phase, x, y, button)
        elif phase == "down" and self._state == "paused":
            self.resume()  # in an editor no screen covers a paused program

    def _focus_left(self, event: Any) -> None:
        if event.target.hidden:
            return  # the console's field has been answered, and hands the focus back
        if not (event.relatedTarget and self.bridge.root.contains(event.relatedTarget)):
            self._step_away()

    def _visibility_changed(self, event: Any) -> None:
        if js.document.hidden:
            self._step_away()

    def _step_away(self) -> None:
        """A game must not go on unsteered. A drawing or a question may."""
        self._devices.release_all()
        if self._state == "playing" and self.buttons and not self.run.console.is_asking:
            self.pause()
