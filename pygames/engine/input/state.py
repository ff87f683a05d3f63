"""What the player is doing, as a game sees it during one step."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from pygames.engine.camera import Camera
from pygames.engine.errors import GameError, Message
from pygames.engine.input.keys import is_key

# Everything from outside is an event: a name, then plain values. A step's events are its
# snapshot of the input, and a replay is those snapshots.
#   ("down", action)  ("up", action)  ("swipe", direction)  ("tap", x, y)  ("type", character)
#   ("pointer", finger, x, y, down)   ("play",)  ("pause",)  ("calm", on)
#   ("leave",), the pointer, from the stage   ("click", element), on a Button   ("answer", text)
#   ("saved", text), from another tab
#   ("add", element, tag, attributes)  ("set", element, attribute, text)  ("remove", element)
Event: TypeAlias = tuple[Any, ...]

REPEAT_AFTER = 12  # steps
REPEAT_EVERY = 4


@dataclass
class Pointer:
    """The mouse or a finger, in the coordinates of the sprites."""

    x: float = 0
    y: float = 0
    down: bool = False
    moved: bool = False  # in this step
    released: bool = False  # in this step
    start: tuple[float, float] = (0, 0)  # where its last press or swipe began


class InputState:
    """What the events so far add up to. The engine writes it, and `Input` shows it to a game."""

    def __init__(self) -> None:
        self.actions: set[str] | None = None  # known once the game starts
        self.held: dict[str, int] = {}  # for how many steps
        self.pressed: set[str] = set()
        self.pointer = Pointer()  # one for the whole game, which may keep it
        self.fingers: dict[int, tuple[float, float]] = {}  # on the stage
        self.starts: dict[int, tuple[float, float]] = {}  # where each landed, in the world
        self.is_hovering = False  # whether the pointer is over the stage
        self.was_polled = False  # whether the game has asked about an action in this step
        self._camera = Camera()
        self._last: tuple[float, float] = (0, 0)
        self.asked: dict[str, None] = {}  # the actions that the game has asked about
        self.reads_pointer = False
        self.reports_moves = True  # False in a replay from before `Pointer.moved` existed

    def begin_step(self) -> None:
        self.pressed.clear()
        self.pointer.moved = self.pointer.released = False

    def check(self, action: str) -> None:
        if self.actions is not None and action not in self.actions:
            error = GameError("There is no action “{name}”.", name=action)
            error.suggest(action, sorted(self.actions))
            if is_key(action) and action.lower() not in self.actions:
                line = f'keys = {{"{action}": ["{action.lower()}"]}}'
                error.hint = Message("That is a key. Give it an action first: {line}", line=line)
            raise error

    def move(self, finger: int, x: float, y: float, down: bool) -> None:
        if down and finger not in self.fingers:
            self.starts[finger] = self.in_world(x, y)
        if down:
            self.fingers[finger] = x, y
        elif self.fingers.pop(finger, None) and not self.fingers:
            self.pointer.released = True
        if self.fingers:
            self.pointer.start = self.starts[next(iter(self.fingers))]
        before, self._last = self._last, next(iter(self.fingers.values()), (x, y))
        if self._last != before and self.reports_moves:
            self.pointer.moved = True
        self.is_hovering = True
        self.look_through(self._camera)

    def look_through(self, camera: Camera) -> None:
        """The world moves under a finger that stays still."""
        self._camera = camera
        self.pointer.x, self.pointer.y = camera._in_world(*self._last)
        self.pointer.down = bool(self.fingers)

    def in_world(self, x: float, y: float) -> tuple[float, float]:
        return self._camera._in_world(x, y)

    def repeats(self) -> list[str]:
        """Count a step for each held action, and name those that repeat in it."""
        due = []
        for action, steps in self.held.items():
            self.held[action] = steps + 1
            if steps >= REPEAT_AFTER and (steps - REPEAT_AFTER) % REPEAT_EVERY == 0:
                due.append(action)
        return due


class Input:
    def __init__(self, state: InputState) -> None:
        self._state = state

    def held(self, action: str) -> bool:
        """Whether an action is down. Even the quickest press counts for one step."""
        return self.pressed(action) or action in self._state.held

    def pressed(self, action: str) -> bool:
        """Whether an action went down in this step."""
        state = self._state
        state.was_polled = True
        if action not in state.asked:
            state.check(action)
            if state.actions is not None:
                state.asked[action] = None
        return action in state.pressed

    @property
    def pointer(self) -> Pointer:
        """The mouse, or the first finger that is down."""
        self._state.reads_pointer = True
        return self._state.pointer

    @property
    def fingers(self) -> list[Pointer]:
        """Every pointer that is down, oldest first."""
        self._state.reads_pointer = True
        state = self._state
        return [
            Pointer(*state.in_world(*place), True, start=state.starts[finger])
            for finger, place in state.fingers.items()
        ]
