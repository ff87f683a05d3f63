"""Starts, pauses and ends the runs of one kit game, and gives them the visitor's input."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import js

from pygames.browser import resuming
from pygames.browser.input.controls import Controls
from pygames.browser.input.gamepads import Gamepads
from pygames.browser.input.key_events import KeyEvents
from pygames.browser.input.keyboard import Keyboard
from pygames.browser.input.listeners import Listeners
from pygames.browser.input.pad import Pad
from pygames.browser.input.pointers import Pointers
from pygames.browser.kit.journal import new_playback, new_session
from pygames.browser.kit.replays import KitReplays
from pygames.browser.kit.run import Run
from pygames.browser.paint.images import Images
from pygames.browser.paint.stage_elements import StageElements
from pygames.browser.paint.view import View
from pygames.browser.runtime import Services
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Status
from pygames.browser.words import Words
from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.match import State
from pygames.engine.replay.playback import Playback
from pygames.engine.replay.recording import Replay, Start
from pygames.engine.session import Session

if TYPE_CHECKING:
    from pygames.browser.kit.catching_up import CatchingUp

SEEDS = 2**31


class KitRuntime:
    def __init__(self, services: Services, program: Program) -> None:
        self._services = services
        self._bridge = bridge = services.bridge
        self._program = program
        self._images = Images(program.assets, services.wake)
        self._elements: StageElements | None = None
        self._run: Run | None = None
        self._catching_up: CatchingUp | None = None
        self._has_run = False
        self.replays = KitReplays(bridge.disk, lambda: self._run, self._watch)
        self._controls = controls = Controls(services.wake)
        self._listeners = listeners = Listeners(bridge)
        KeyEvents(bridge, listeners, Keyboard(controls))
        self._pad = Pad(bridge, listeners, controls.hold_button)
        self._pointers = Pointers(bridge, controls, listeners, self._touched, self._clicked)
        self._gamepads = Gamepads(bridge, controls, listeners, services.wake)
        listeners.add(bridge.root, "focusout", self._focus_left)
        listeners.add(js.document, "visibilitychange", self._visibility_changed)
        listeners.add(bridge.calm, "change", lambda media: controls.add(("calm", media.matches)))

    # A run's life

    def start(self, entrance: Entrance) -> None:
        bridge, program, is_first = self._bridge, self._program, not self._has_run
        if owed := resuming.owed(bridge.journal):
            from pygames.browser.kit.catching_up import CatchingUp

            self._catching_up = CatchingUp(bridge.journal, owed, program, entrance)
            return
        reruns_script = program.load_seed is None
        elements = self._clear_stage(reruns_script)
        seed = int(js.Math.random() * SEEDS)
        load_seed = seed if program.load_seed is None else program.load_seed
        start = Start(seed, load_seed, bridge.saved, bridge.calm.matches, entrance != "play")
        start.elements, start.actions = elements.written, elements.actions
        self.replays.start = start
        run = self._put_on(new_session(bridge, program, start, reruns_script), elements)
        run.enter(entrance, is_first)

    def _watch(self, replay: Replay, exact: bool, is_of_last_run: bool) -> None:
        elements = self._clear_stage(reruns_script=True)
        self.replays.start = replay.start
        playback = new_playback(self._bridge, self._program, replay, exact, is_of_last_run)
        self._put_on(playback, elements)
        self._bridge.speaker.prepare()  # live play begins with a tap or a key, which does that

    def _carry_on(self, caught: CatchingUp) -> None:
        if caught.is_astray:
            self._catching_up = None
            self._bridge.journal.clear()
            raise resuming.cannot_go_on()
        elements = self._clear_stage(reruns_script=False)
        elements.count = caught.elements
        if isinstance(caught.source, Session):
            caught.source.flush_saved()
            self._bridge.disk.resume()
        run = self._put_on(caught.source, elements)
        caught.hand_over(self._controls)
        if not run.playback:
            run.enter(caught.entrance, is_first=not run.session.record.ticks)

    def _clear_stage(self, reruns_script: bool) -> StageElements:
        self._end_run()
        self._has_run, self._catching_up = True, None
        if reruns_script:
            self._program.unload()
            self._services.cancel_timers()
        html = self._program.html()
        self._elements = StageElements(self._bridge, html, self._images, self._controls.add)
        return self._elements

    def _put_on(self, source: Session | Playback, elements: StageElements) -> Run:
        bridge = self._bridge
        view = View(
            self._images, Words(self._program.folder, bridge.language), bridge.newRenderer()
        )
        self._run = Run(bridge, source, view, elements, self._controls)
        self._pointers.begin()
        self._run.present()
        return self._run

    def _end_run(self) -> None:
        try:
            if self._run and not self._run.has_failed:
                self._run.saving.sync()
        finally:
            if self._run:
                self._run.close()
            self._run = None
            self._controls.begin(None)
            if self._elements:
                self._elements.close()
                self._elements = None

    def halt(self) -> None:
        self._controls.begin(None)
        if (run := self._run) and not run.has_failed:
            run.has_failed = True
            with suppress(GameError):  # what was saved before the failure must outlive it
                run.saving.sync()
            with suppress(Exception):  # the field that made it fail may not be fit to draw
                run.paint()

    def quit(self) -> None:
        """A kit game's saved values are stored as they change."""

    def stop(self) -> None:
        try:
            self._pad.release_all()
            self._pointers.release_all()
            self._end_run()
        finally:
            self._listeners.release()
            self._images.close()

    # While it runs

    def frame(self, now: float) -> bool:
        if caught := self._catching_up:
            if caught.advance():
                self._carry_on(caught)
            return True
        if not self._run:
            return False
        self._gamepads.poll()
        if self._pointers.long_press:
            self._pointers.poll(now)
        self._run.frame(now)
        is_behind = self._images.allowance.has_run_out
        return is_behind or self._run.wants_frames or self._gamepads.connected

    def status(self) -> Status | None:
        return self._run.status() if self._run else None

    def pause(self) -> None:
        if self._run:
            self._run.pause()

    def resume(self) -> None:
        if not (run := self._run):
            return
        if run.is_unbegun and run.saving.is_stale:
            self.start("play")  # with what another tab has saved since
        else:
            run.resume()

    def sync_saved(self) -> None:
        if self._run:
            self._run.saving.sync()

    def _focus_left(self, event: Any) -> None:
        bridge, target = self._bridge, event.relatedTarget
        if not (target and (bridge.root.contains(target) or bridge.element.contains(target))):
            self._step_away()

    def _visibility_changed(self, event: Any) -> None:
        if js.document.hidden:
            self._step_away()

    def _step_away(self) -> None:
        self._pad.release_all()
        self._pointers.release_all()
        self._controls.release_all()
        if self._run:
            self._run.step_away()

    def _clicked(self, button: Any) -> None:
        if self._elements:
            self._elements.click(button)

    def _touched(self, *_: float) -> None:
        """In an editor no screen covers a paused game, so a tap resumes it."""
        if self._run and self._run.session.match.state is State.PAUSED:
            self._controls.add(("play",))
