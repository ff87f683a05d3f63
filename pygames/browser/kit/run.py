"""One run on the stage, live or from a replay: its steps and its pictures, frame by frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygames.browser.input.controls import Controls
from pygames.browser.kit.saving import Saving
from pygames.browser.kit.sounds import Sounds
from pygames.browser.kit.status import status
from pygames.browser.kit.usage import Usage
from pygames.browser.kit.waiting import GET_READY, GET_READY_AND_READ, Waiting
from pygames.browser.paint.compositor import Compositor
from pygames.browser.paint.stage_elements import StageElements
from pygames.browser.paint.view import View
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Status
from pygames.engine.match import State
from pygames.engine.media.effects import Burst, Shake
from pygames.engine.replay.playback import Playback
from pygames.engine.session import Session
from pygames.engine.timing.clock import Clock

if TYPE_CHECKING:
    from pygames.browser.kit.talking import Talking

LONGEST_FRAME = 0.1  # seconds, for particles
# When one of these is raised, a bad field is the likelier cause, and makes a clearer message.
BAD_VALUES = (TypeError, ValueError, OverflowError)


class Run:
    def __init__(
        self,
        bridge: Bridge,
        source: Session | Playback,
        view: View,
        elements: StageElements,
        controls: Controls,
    ) -> None:
        self.playback = source if isinstance(source, Playback) else None
        self.session = source.session if isinstance(source, Playback) else source
        view.is_replay = bool(self.playback)
        self.compositor = Compositor(bridge, self.session, view, elements)
        self.speed = 1
        self.has_failed = False
        live = None if self.playback else self.session
        self.saving = Saving(bridge, live, controls)
        self._bridge = bridge
        self._controls = controls
        self._usage = Usage(self.session, view.words)
        self._waiting = Waiting(controls)
        self._view = view
        self._sounds = Sounds(bridge.speaker, self.session.program.folder)
        self._talking: Talking | None = None
        self._is_held = False  # a replay's pause, of which its game knows nothing
        self._has_picture = False
        self._clock = Clock()
        self._last_frame = 0.0
        elements.bind(self.session, self.compositor.nodes)
        controls.begin(live)

    # The visitor's choices

    def enter(self, entrance: Entrance, is_first: bool) -> None:
        if self.session.match.state is not State.PLAYING:
            return
        if entrance == "first-input":
            self._waiting.begin("first-input")
        elif self.session.game.menu:
            # Whoever has skipped the title screen has not read the instructions.
            has_unread = is_first and self.session.game.instructions
            if has_unread or self._usage.needs_quick_hands:
                self._waiting.begin("get-ready", GET_READY_AND_READ if is_first else GET_READY)

    def pause(self) -> None:
        if self.playback:
            self._is_held = True
        else:
            self._waiting.end()
            self._controls.add(("pause",))
            self.step()

    def resume(self) -> None:
        state = self.session.match.state
        self._is_held = False
        if self._waiting.reason == "first-input":
            self._waiting.end()
        elif not self.playback and state in (State.READY, State.PAUSED, State.LIFE_LOST):
            self._controls.add(("play",))
            self.step()
            is_arcade = self.session.game.menu or state is State.LIFE_LOST
            if is_arcade and self._controls.is_playing and self._usage.needs_quick_hands:
                self._waiting.begin("get-ready", GET_READY)

    def step_away(self) -> None:
        """The visitor has left, so a game that needs them must not go on."""
        if self._waiting.reason == "first-input":
            return
        # Play waits for an answer anyway, and a phone's keyboard takes the focus as it closes.
        if self.session.match.speech:
            return
        if self.session.reads_input or self._waiting.reason:
            self._waiting.end()
            self._controls.add(("pause",))

    # Frames

    @property
    def is_unbegun(self) -> bool:
        return self.session.match.state is State.READY or self._waiting.reason == "first-input"

    @property
    def _is_moving(self) -> bool:
        if self.playback:
            return not (self._is_held or self.playback.done)
        return self.session.match.is_running() and not self._waiting.reason

    @property
    def wants_frames(self) -> bool:
        if self._waiting.reason:
            return self._waiting.reason == "get-ready"
        return self._is_moving or bool(self._controls.events) or self._has_effects

    @property
    def _has_effects(self) -> bool:
        is_paused = self._is_held or self.session.match.state is State.PAUSED
        return self.compositor.front.effects.active and not is_paused

    def frame(self, now: float) -> None:
        """`now` is in seconds."""
        seconds, self._last_frame = min(now - self._last_frame, LONGEST_FRAME), now
        images, world = self._view.images, self.session.world
        is_loading = images.pending
        images.allowance.begin_frame(self._has_picture)  # nothing may put off a first picture
        try:
            if is_loading:
                self._clock.reset()
            else:
                if self._waiting.reason:
                    self._waiting.check(now)
                if not self._waiting.reason:
                    self._take_steps(now, seconds)
            if self._has_effects:
                self.compositor.front.advance_effects(seconds)
            # A new scene has many pictures, and building it may have taken this frame's time.
            if self.session.world is world or images.allowance.take(2):
                self.present()
        finally:
            images.allowance.end_frame()

    def _take_steps(self, now: float, seconds: float) -> None:
        if self._is_moving and self._is_being_read(seconds * self.speed):
            self._clock.reset()
            return
        if not self._is_moving:
            self._clock.reset()
        for left in reversed(range(self._clock.advance(now) * self.speed)):
            if not (self._is_moving or self._controls.events) or self._is_being_read(0):
                break
            if left == 0:
                self.compositor.front.remember_places()
            self.step()

    def _is_being_read(self, seconds: float) -> bool:
        if not (self.playback and self.session.match.speech):
            return False
        return self._talker().holds(self.playback, seconds)

    def _talker(self) -> Talking:
        if not self._talking:
            from pygames.browser.kit.talking import Talking

            self._talking = Talking(self._bridge, self.session, self._view.words, self._controls)
        return self._talking

    def step(self) -> None:
        if self.playback:
            self.playback.step()
        else:
            self.session.step(self._controls.take())

    def present(self) -> None:
        images, match = self._view.images, self.session.match
        images.check()
        if not self._is_moving:
            self._clock.reset()
        try:
            self._play_effects()
            self.paint()
        except BAD_VALUES:
            self.session.check()
            raise
        if self._talking or match.speech:
            self._talker().present()
        self.saving.store()
        self._has_picture = self._has_picture or not images.pending

    def _play_effects(self) -> None:
        match = self.session.match
        if effects := match.world.take_effects():
            self._sounds.play(effects)
            for effect in dict.fromkeys(effects):
                if isinstance(effect, (Burst, Shake)):
                    self.compositor.front.add_effect(effect)
        is_silent = not match.music or match.has_ended or self.is_unbegun
        self._sounds.loop(None if is_silent else match.music)

    def close(self) -> None:
        if self._talking:
            self._talking.close()

    def paint(self) -> None:
        is_between_steps = self._is_moving and not (self.has_failed or self.session.match.speech)
        self.compositor.paint(1 - self._clock.blend if is_between_steps else 0)

    def status(self) -> Status | None:
        if not self._has_picture or self._view.images.allowance.has_run_out:
            return None
        try:
            told = status(self.session, self._view.words, self._usage)
        except BAD_VALUES:
            self.session.check()
            raise
        told["played"] = self._controls.played or bool(self.playback)
        told["wait"] = self._waiting.reason
        if self._waiting.reason == "first-input":
            told["state"] = "ready"
        if self.playback:
            told["speed"], told["replayEnded"] = self.speed, self.playback.done
            if not (self.playback.done and self.session.match.has_ended):
                told["state"] = "playing" if self._is_moving else "paused"
        return told
