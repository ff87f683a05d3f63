"""Runs a script in the player. Each kind adds its own window to this."""

import json
import linecache
import os
import sys
import time
from typing import Any

import js

from pygames.browser.host import library
from pygames.browser.input.listeners import Listeners
from pygames.browser.runtime import Services
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Gesture, State, Status
from pygames.engine.loading.program import Program
from pygames.kinds.common import clocks, switching
from pygames.kinds.common.console import Console
from pygames.kinds.common.devices import MOST_BUTTONS, Devices, Phase, actions
from pygames.kinds.common.journal import Moment, Notes, interrupted
from pygames.kinds.common.live import LiveRun
from pygames.kinds.common.queued import QueuedRun
from pygames.kinds.common.record.format import Recording
from pygames.kinds.common.record.moves import Moves
from pygames.kinds.common.replays import ScriptReplays

RECURSION_LIMIT = sys.getrecursionlimit()


class ScriptRuntime:
    has_window = True  # or else the console fills the stage
    run: LiveRun
    _notes: Notes

    def __init__(self, services: Services, program: Program) -> None:
        self.services = services
        self.bridge = bridge = services.bridge
        self.program = program
        self.replays = ScriptReplays(bridge.disk, lambda moves: self._start("play", moves))
        clocks.redirect_c_code()
        switching.SCHEDULER.lifetime = bridge.lifetime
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

    def launch(self, run: LiveRun) -> None:
        sys.setrecursionlimit(RECURSION_LIMIT)  # the last run may have changed it
        run.launch(self._show_ending)

    def end(self) -> None:
        """Free what `begin` made."""

    def on_key(self, code: str, key: str, is_down: bool, is_repeat: bool) -> bool:
        """Returns whether the program uses the key."""
        return False

    def on_pointer(self, phase: Phase, x: float, y: float, button: int) -> None: ...

    def is_window_open(self) -> bool:
        return False

    def resize(self, width: float, height: float) -> None:
        self.size = width, height
        self.bridge.stage.resize(width, height)

    # A run's life

    def start(self, entrance: Entrance) -> None:
        self._start(entrance, None)

    def _start(self, entrance: Entrance, moves: Recording | None) -> None:
        self._end_run()
        self._clear()
        linecache.clearcache()
        self.bridge.stage.clear()
        bridge, moment = self.bridge, None
        if moves:
            bridge.disk.beginReplay(False)
            recording = Recording(moves.seed, moves.epoch, moves.files)
        elif found := interrupted(bridge.journal):
            recording, moment = found
        else:
            recording = Recording(int.from_bytes(os.urandom(4)), time.time())
        self.replays.current = recording
        self._notes = Notes(bridge.journal, recording, self._moment)
        if moves:
            self._notes.give_up()
        elif moment:
            bridge.disk.resume()
        else:
            bridge.disk.begin()
        self._open(recording, Moves(moves.entries if moves else []), moment or Moment())
        if entrance != "first-input":
            self.resume()

    def _open(self, recording: Recording, moves: Moves, moment: Moment) -> None:
        console = Console(self.bridge, fills=not self.has_window)
        console.logged, console.on_logged = moment.logged, self._notes.tell_if_urgent
        try:
            self.run = run = (LiveRun if switching.HAS_JSPI else QueuedRun)(
                self.services, self.program, console, recording, moves
            )
        except BaseException:
            console.remove()
            raise
        if isinstance(run, QueuedRun):
            run.replace = self._replace
        run.skew += moment.age
        run.events, run.is_resuming = moment.events, moment.held is not None
        run.on_recorded = self._notes.tell_if_urgent
        self._played, self._state = moment.was_played, "ready"
        if moment.held:
            self._devices.held = moment.held
        self._notes.tell_if_urgent()
        self.begin(run)

    def _moment(self) -> Moment:
        if self._state == "idle":
            return Moment()
        run = self.run
        return Moment(run.age, run.console.logged, self._was_played, run.events, self._devices.held)

    @property
    def _was_played(self) -> bool:
        return self._played or self.run.console.was_answered

    def _replace(self, run: LiveRun) -> None:
        """A new run takes over, and the console stays as it is."""
        self.end()
        run.on_recorded = self._notes.tell_if_urgent
        self.run = run
        self.begin(run)
        self.launch(run)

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
        recording = self.run.recording

        def end() -> None:
            if self.run.recording is recording and self._state in ("ready", "playing", "paused"):
                self._show_ending()
                self._notes.give_up()

        if has_quit := self.quit():
            switching.after(lambda: self.services.call(end), has_quit)
        else:
            end()

    def _finish(self, state: State) -> None:
        self._state = state
        self.run.console.hang_up()
        self.run.stop()
        self.program.disk.close_databases()

    def quit(self) -> Any:
        run = self.run if self._state in ("playing", "paused") else None
        if run and not run.is_quitting and self.is_window_open():
            run.post("close")
            self.resume()
            run.quit()
        return (
            self.run.quitting.done if run and self.run.quitting and self.run.is_quitting else None
        )

    def _page_left(self, event: Any) -> None:
        self.services.call(self.quit)

    def halt(self) -> None:
        if self._state in ("ready", "playing", "paused"):
            self._finish("error")

    def _end_run(self) -> None:
        if self._state == "idle":
            return
        self.halt()
        self._state = "idle"
        self._devices.release_all()
        self.run.console.remove()
        self.end()

    def stop(self) -> None:
        try:
            self._end_run()
        finally:
            self._listeners.release()
            library.finder.before_miss = None

    # While it runs

    def frame(self, now: float) -> bool:
        if self._state != "playing":
            return False
        run = self.run
        if run.is_resuming and not run.tape.is_ahead:
            run.is_resuming = False
            self._devices.release_all()  # nobody heard them come up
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
            self.launch(run)
        if self._state in ("ready", "paused"):
            self._state = "playing"
            run.resume()
            self.services.wake()

    def sync_saved(self) -> None:
        """A script keeps only files. Another tab's, or the editor's, come to it as an event."""
        if self._state != "idle" and (news := self.bridge.disk.takeNews()):
            self.run.post("files", json.loads(news))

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
            "played": self._was_played,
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
