"""Gives each event of a step to whatever it is for: the match, a hook or a sprite."""

from collections.abc import Mapping, Sequence
from typing import Any

from pygames.engine.diagnostics.values import check_sprite
from pygames.engine.director import Director, has_hook
from pygames.engine.game import Game, match_of
from pygames.engine.input.pointing import Pointing
from pygames.engine.input.state import Event
from pygames.engine.loading import tags
from pygames.engine.match import State
from pygames.engine.sprite import Sprite
from pygames.engine.storage.files import GameFiles
from pygames.engine.storage.saved_text import SavedText
from pygames.engine.timing.timers import start

WAITING = (State.READY, State.PAUSED, State.LIFE_LOST)


class Events:
    def __init__(
        self,
        game: Game,
        classes: Mapping[str, type[Sprite]],
        saved_text: SavedText,
        files: GameFiles,
    ) -> None:
        """`classes` has the class of each tag."""
        self.bindings: dict[str, list[str]] = {}  # the actions of each key
        self._game = game
        self._match = match_of(game)
        self._classes = dict(classes)
        self._saved_text = saved_text
        self._files = files
        self._pointing = Pointing(self._match, game.stage)
        self._by_element: dict[int, Sprite] = {}
        self._at_start: Sequence[Sprite] = ()  # the sprites as a step's events find them
        self._heard: dict[str, bool] = {}  # the held actions whose press the game has had

    def directors(self) -> list[Director]:
        """Whose hooks run: the game's and its scene's, or a pushed scene's alone."""
        scene = self._match.world.scene
        if len(self._match.worlds) > 1:
            return [scene]
        return [self._game, scene] if scene else [self._game]

    def call(self, hook: str, *values: object) -> None:
        world = self._match.world
        for director in self.directors():
            if self._match.world is not world:
                return
            if (result := getattr(director, hook)(*values)) is not None:
                start(result)

    def take(self, events: Sequence[Event]) -> None:
        self._at_start = self._match.sprites()
        for event in events:
            self._handle(event)

    def _handle(self, event: Event) -> None:
        now, held = self._match, self._match.input.held
        match event:
            case ("down", "pause"):
                self._handle(("pause",) if now.is_playing() else ("play",))
            case ("down", action) if action not in held:
                held[action] = 0
                self.press(action)
            case ("up", action) if action in held:
                del held[action]
                # Even in a pause: a game must never think that a key is still down.
                if self._heard.pop(action, False) and not now.has_ended:
                    self.call("on_release", action)
            case ("pointer", finger, x, y, down):
                self._point(finger, x, y, down)
            case ("leave",):
                now.input.is_hovering = False
            case ("play",) if now.state in WAITING:
                now.state, now.message = State.PLAYING, ""
                for action in [each for each in held if each not in self._heard]:
                    self.press(action)
            case ("pause",) if now.is_playing():
                now.state = State.PAUSED
            case ("calm", calm):
                now.calm = calm
            case ("saved", text):
                self._saved_text.merge(text, self._game.saved)
            case ("files", entries):
                self._files.put(entries)
            case ("answer", text) if now.speech and now.is_playing():
                now.dialogue.answer(text)
            case ("add" | "set" | "remove", *_):
                self._edit(*event)
            case _ if now.is_running():
                self._gesture(event)

    def _gesture(self, event: Event) -> None:
        match event:
            case ("tap", x, y) if not self._pointing.tap(x, y):
                self.call("on_tap", *self._match.input.in_world(x, y))
            case ("click", element) if sprite := self._named(element):
                self._pointing.click(sprite)
            case ("swipe", direction):
                self.call("on_swipe", direction)
            case ("type", character):
                self.call("on_type", character)

    def press(self, action: str) -> None:
        match, world = self._match, self._match.world
        if not match.is_running():
            return
        self._heard[action] = True
        match.input.pressed.add(action)
        # Keys work the buttons only where they have nothing else to do.
        is_free = not match.input.was_polled and not has_hook(self.directors()[-1], "on_press")
        self.call("on_press", action)
        if is_free and match.world is world:
            self._pointing.press(action, self.bindings)

    def _point(self, finger: int, x: float, y: float, down: bool) -> None:
        pointing, is_new = self._pointing, finger not in self._match.input.fingers
        self._match.input.move(finger, x, y, down)
        if finger in pointing.drags:
            pointing.move(finger, x, y)
            if not down:
                pointing.lift(finger)
        elif down and is_new and self._match.is_running():
            pointing.land(finger, x, y)

    def hold_drags(self) -> None:
        """Keep what is dragged under its finger, whatever gravity or the camera has done."""
        for finger in self._pointing.drags:
            self._pointing.move(finger, *self._match.input.fingers[finger])

    def _named(self, element: int) -> Sprite | None:
        is_placed = -len(self._at_start) <= element < 0
        sprite = self._at_start[element] if is_placed else self._by_element.get(element)
        return sprite if sprite in self._match.world.sprites else None

    def _edit(self, change: str, element: int, *values: Any) -> None:
        if change == "add":
            if sprite := tags.make_sprite(tags.Element(element, *values), self._classes):
                self._by_element[element] = self._game.add(sprite)
        elif sprite := self._named(element):
            if change == "remove":
                self._by_element.pop(element, None)
                sprite.remove()
            else:
                tags.set_attributes(sprite, {values[0]: values[1]})
                check_sprite(sprite, self._match)
