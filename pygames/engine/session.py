"""One game from its start to its end, a fixed step at a time."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pygames.engine.diagnostics.spelling import Speller
from pygames.engine.diagnostics.values import check_game, check_sprite
from pygames.engine.director import has_hook
from pygames.engine.errors import GameError
from pygames.engine.game import match_of
from pygames.engine.input import keys
from pygames.engine.input.events import Events
from pygames.engine.input.pointing import takes_taps
from pygames.engine.input.state import Event
from pygames.engine.loading.program import Program
from pygames.engine.match import State
from pygames.engine.media.screen import Screen
from pygames.engine.physics.motion import move_sprites
from pygames.engine.replay.checksum import checksum
from pygames.engine.replay.recording import CHECK_EVERY, FORMAT, Replay, Start
from pygames.engine.sprite import Sprite, note_looks
from pygames.engine.storage.saved_text import SavedText
from pygames.engine.timing import timers
from pygames.engine.timing.clock import DT, RATE
from pygames.engine.world import World

# In a game's source, these show that its sprites may want taps, or the pointer.
TAPS = re.compile(r"def on_tap\(self\)|on_tap *=|Button")
POINTS = re.compile(r"draggable|hovered")


class Session:
    def __init__(self, program: Program, start: Start, format: int = FORMAT) -> None:
        """`format` is that of the replay which it records."""
        self.program = program
        program.disk.reset()
        program.disk.put(start.files)
        self._saved_text = SavedText(start.saved)
        self.game = game = program.new_game(start, self._saved_text.saved)
        self.match = match = match_of(game)
        match.input.reports_moves = format > 2
        self.screen = Screen(match.assets)
        self.record = Replay(program.version(), start, format=format)
        self._events = Events(game, program.tags, self._saved_text, program.disk)
        self._spelt: Sequence[Sprite] = ()  # the sprites as the speller last saw them
        self._checked: World | None = None  # the world whose scene has been checked
        sources = program.sources()
        self._source = "".join(sources)
        self._speller = Speller(sources)
        self._sprites_tap = bool(TAPS.search(self._source))
        match.input.reads_pointer |= bool(POINTS.search(self._source))
        with program.active():
            self._check_start(start)
            self._events.take(start.elements)
            timers.start(game.setup())
            self._check_start(start)
            self._finish_step()
        if game.menu and start.menu and match.is_playing():
            match.state = State.READY
        self.record.first = self.checksum()

    @property
    def world(self) -> World:
        return self.match.world

    @property
    def saved_text(self) -> str:
        """What to store for the next visit, as of the last `flush_saved`."""
        return self._saved_text.text

    def flush_saved(self) -> None:
        self._saved_text.flush(self.game.saved)

    def check(self) -> None:
        """Raise an error that names the first bad field of the game or of a sprite."""
        check_game(self.game, self.match)

    def _check_start(self, start: Start) -> None:
        game, controls = self.game, self.match.input
        self._speller.check(game, self.match.sprites(), self.program.script)
        self.check()
        self.bindings = self._events.bindings = keys.bind(game.keys, self._source)
        controls.actions = {*keys.DEFAULTS, *keys.MOUSE, *game.keys, *start.actions}
        for action in game.buttons:
            controls.check(action)

    def has_hook(self, name: str) -> bool:
        """Whether the game, the scene in play or, for taps, any sprite may hear of this."""
        if name == "on_tap" and (self._sprites_tap or any(map(takes_taps, self.match.sprites()))):
            return True
        return any(has_hook(director, name) for director in self._events.directors())

    @property
    def reads_keys(self) -> bool:
        return bool(self.match.input.asked) or any(map(self.has_hook, ("on_press", "on_release")))

    @property
    def reads_pointer(self) -> bool:
        return self.match.input.reads_pointer or any(map(self.has_hook, ("on_tap", "on_swipe")))

    @property
    def reads_input(self) -> bool:
        return self.reads_keys or self.reads_pointer or self.has_hook("on_type")

    def step(self, events: Sequence[Event] = ()) -> None:
        """Handle a snapshot of the input and, if the game is playing, advance 1/60 s."""
        if not events and not self.match.is_running():
            return
        self.record.add_tick(events)
        self.record.crashed = True
        with self.program.active():
            try:
                self._tick(events)
            except (TypeError, ValueError, OverflowError):
                self.check()  # a bad field is the likelier cause, and makes a clearer message
                raise
        self.record.crashed = False

    def _tick(self, events: Sequence[Event]) -> None:
        match, before = self.match, self.match.state
        match.input.begin_step()
        world = match.world
        world.sprites.begin_step()
        self._events.take(events)
        if match.world is not world:
            match.world.sprites.begin_step()
        if match.is_running():
            self._advance()
            if match.steps == 1:
                self.check()
        self._finish_step()
        if match.has_ended:
            match.world.sprites.rest()
        # Of two tabs' writes, the one that is stored last wins, so the visitor's own must not wait.
        is_urgent = self._saved_text.saved.was_set and any(
            event[0] != "pointer" for event in events
        )
        is_due = match.steps == 1 or match.steps % RATE == 0
        if is_urgent or is_due or match.state is not before or match.speech:
            self.flush_saved()
        if self.record.ticks % CHECK_EVERY == 0:
            self.record.checks += (self.checksum() & 0xFFFF).to_bytes(2)

    def element_of(self, sprite: Sprite) -> int:
        """The number by which the next step's events can name a sprite that has no tag.

        It counts back from the newest sprite, as a negative index does.
        """
        sprites = self.match.sprites()
        return sprites.index(sprite) - len(sprites)

    def _advance(self) -> None:
        """Timers, the game, its scene, then each sprite. It stops as soon as the game does."""
        game, match, world = self.game, self.match, self.match.world
        match.steps += 1
        for action in match.input.repeats():
            if game.repeat:
                self._events.press(action)
        match.input.was_polled, playing = False, State.PLAYING
        if world.timers:
            world.run_timers(lambda: match.state is playing and match.world is world)
        if match.state is playing and match.world is world:
            self._events.call("update", DT)
        if match.world is world:
            move_sprites(match, *(self._extent() or game.size))
        self._events.hold_drags()

    def _extent(self) -> tuple[float, float] | None:
        scene = self.match.world.scene
        return (scene and scene.world) or self.game.world

    def _finish_step(self) -> None:
        game, match, world = self.game, self.match, self.match.world
        sprites = match.sprites()
        for sprite in sprites:
            if sprite.look is not sprite._good_look:
                check_sprite(sprite, match)
            elif not sprite.parts:
                continue
            note_looks(sprite, match.time)
        if world.scene and world is not self._checked:
            self._checked = world
            self._speller.check_scene(world.scene)
            self.check()
        if sprites is not self._spelt:
            self._spelt = sprites
            self._speller.check_classes(sprites)
        self._speller.check_suspects(game, sprites)
        world.time = match.time
        world.camera._update(game.size, self._extent())
        match.input.look_through(world.camera)
        self.screen.marks = world.marks = []
        for director in reversed(self._events.directors()):  # a game's own figures go on top
            director.draw(self.screen)

    def checksum(self) -> int:
        try:
            return checksum(self.game, self.match, self.screen, self.record.format)
        except (TypeError, ValueError, OverflowError):
            self.check()  # names the field that is not a number
            raise

    def replay(self) -> Replay:
        """The run so far."""
        with suppress(GameError):  # a field that is not a number, which the replay will show
            if not self.record.crashed:
                return replace(self.record, final=self.checksum())
        return replace(self.record, final=0)
