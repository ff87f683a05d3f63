"""A game: its settings, and the one owner of its state, score, lives, sound and scenes."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, TypeVar

from pygames.engine.dialogue import Speech
from pygames.engine.director import Director
from pygames.engine.errors import GameError, Message
from pygames.engine.fields import check_pair, fresh, set_fields, taken
from pygames.engine.input.state import Input
from pygames.engine.match import Match, State
from pygames.engine.media.audio import Music, Playing, source_of
from pygames.engine.media.sound import Sound
from pygames.engine.media.tune import Tune
from pygames.engine.scene import Scene, check_scene
from pygames.engine.surroundings import surroundings
from pygames.engine.timing.timers import start
from pygames.engine.world import World

N = TypeVar("N", bound=Scene)


class Game(Director):
    """Every class-level value is also a keyword: `Game(size=(480, 320))`."""

    title: str = ""
    size: tuple[float, float] = (480, 320)
    world: tuple[float, float] | None = None  # when it is larger than the stage
    stage: str = "canvas"
    background: str = "#e6f2ff"  # a colour or an image
    menu: bool = False
    instructions: str = ""  # on the title screen
    keys: Mapping[str, Sequence[str]] = {}
    buttons: Sequence[str] = ()
    repeat: bool = False  # whether a held key presses again and again
    score: float = 0
    digits: int = 1  # the score is shown with at least this many
    lives: int = 3
    top_ten: bool = False
    pixel_art: bool = False  # whether pictures of any size are scaled without smoothing
    scene: Any = None  # the one in play

    input: Input
    saved: dict[str, Any]
    scoreboard: dict[str, object]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for name in ("state", "input", "camera"):
            if name in vars(cls):
                raise taken(name)

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        game = super().__new__(cls)
        around = surroundings()
        game._match = match = Match(game, around.assets, around.calm)
        game.input = Input(match.input)
        game.camera = match.world.camera
        vars(game).setdefault("scoreboard", {})
        game.saved = around.saved
        _save_unless_saved(game, getattr(cls, "saved", {}))
        return game

    def __init__(self, **settings: Any) -> None:
        _save_unless_saved(self, settings.pop("saved", {}))
        self.scoreboard.update(settings.pop("scoreboard", {}))
        set_fields(self, settings)
        check_pair("size", self.size)

    @property
    def state(self) -> State:
        return self._match.state

    @property
    def message(self) -> str:
        """What `win`, `lose` or `lose_life` said."""
        return self._match.message

    @property
    def time(self) -> float:
        """Seconds of play. It stands still in a pause."""
        return self._match.time

    def win(self, message: object = "") -> None:
        self._match.stop(State.WON, message)

    def lose(self, message: object = "") -> None:
        self._match.stop(State.OVER, message)

    def lose_life(self, message: object = "", wait: bool = True) -> None:
        """Take a life and, unless `wait` is false, wait for Resume. The last one ends the game."""
        if self._match.state is State.PLAYING:
            self.lives -= 1
            if self.lives <= 0:
                self._match.stop(State.OVER, "")
            elif wait:
                self._match.stop(State.LIFE_LOST, message)

    def play(self, sound: Sound | Tune | str, volume: float = 1) -> Playing:
        """Play a `Sound`, a `Tune`, or an audio file by its name."""
        effects = self._world.effects
        playing = Playing(source_of(sound, volume, self._match.assets), volume, effects.append)
        effects.append(playing)
        return playing

    def music(self, track: Tune | str | None, volume: float = 0.5) -> None:
        """Loop a `Tune` or a file, in place of any other. The same one plays on. None stops it."""
        match = self._match
        match.music = (
            None if track is None else Music(source_of(track, volume, match.assets), volume)
        )

    def say(
        self,
        text: object,
        choices: Iterable[object] = (),
        then: Callable[..., object] | None = None,
    ) -> Speech:
        """Show words until they are answered. `then` or `await` gets the choice, if any."""
        return self._match.dialogue.add(text, choices, False, then)

    def ask(self, question: object, then: Callable[[str], object] | None = None) -> Speech:
        """Wait for a typed answer, which `then` or `await` gets."""
        return self._match.dialogue.add(question, (), True, then)

    def go(self, scene: type[N], /, **fields: Any) -> N:
        """End all that is in play, and start a scene."""
        check_scene(scene)
        while self._match.worlds:
            self._match.worlds.pop().end()
        return self._enter(scene, fields)

    def push(self, scene: type[N], /, **fields: Any) -> N:
        """Start a scene in front. What is under it stands still, in view."""
        check_scene(scene)
        return self._enter(scene, fields)

    def pop(self) -> None:
        """End the scene that was pushed last."""
        if len(self._match.worlds) == 1:
            error = GameError("There is no pushed scene to pop.")
            error.hint = Message("To leave the first scene, use game.go(...).")
            raise error
        self._match.worlds.pop().end()
        self._show(self._match.worlds[-1])

    def _enter(self, kind: type[N], fields: dict[str, Any]) -> N:
        world = self._match.new_world()
        scene = world.scene = kind.__new__(kind)
        scene.game, scene.camera = self, world.camera
        scene._match, scene._own_world = self._match, world
        self._show(world)
        kind.__init__(scene, **fields)
        start(scene.setup())
        return scene

    def _show(self, world: World) -> None:
        self._match.world, self.camera, self.scene = world, world.camera, world.scene
        self._match.input.pressed.clear()  # the press that ended one scene is not the next one's


def _save_unless_saved(game: Game, first_values: object) -> None:
    """`saved = {"best": 0}` gives the values of a first visit."""
    if not isinstance(first_values, dict):
        raise taken("saved")
    for key, value in first_values.items():
        game.saved.setdefault(key, fresh(value))


def match_of(game: Game) -> Match:
    return game._match
