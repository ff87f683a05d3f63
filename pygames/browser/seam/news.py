"""The data that Python sends to the player."""

from typing import Literal, TypeAlias, TypedDict

State: TypeAlias = Literal[
    "idle", "loading", "ready", "playing", "paused", "life-lost", "over", "won", "error"
]
Gesture: TypeAlias = Literal["tap", "swipe", "drag", "type"]
# Why a run that has begun stands still: for a moment, or until a first touch or key.
Wait: TypeAlias = Literal["", "get-ready", "first-input"]


class Action(TypedDict):
    """Something that a key does in a game."""

    name: str
    # In the visitor's language, where the game has it.
    label: str
    # Values of KeyboardEvent.code.
    keys: list[str]
    onPad: bool


class Status(TypedDict):
    """What shows around the stage. It is sent whenever any of it changes."""

    state: State
    wait: Wait
    title: str
    instructions: str
    message: str
    score: float
    # As it is shown, or empty for a game that keeps none.
    scoreText: str
    lives: float
    showsLives: bool
    figures: list[tuple[str, str]]
    actions: list[Action]
    gestures: list[Gesture]
    # Whether it is a program that simply ends, and leaves its last output in view.
    isScript: bool
    hasMenu: bool
    topTen: bool
    # Whether the visitor has given this run any input.
    played: bool
    # Of a replay; 0 in a live game.
    speed: int
    replayEnded: bool


class Call(TypedDict):
    """One of the program's own calls that was under way at an error."""

    file: str
    line: int
    # Empty at the top level of a file.
    function: str
    source: str
    # Each name on that line, and its value.
    values: list[list[str]]
    # How many calls are left out between this one and the next.
    skipped: int


class Report(TypedDict):
    """What went wrong. `file` is empty where no line is to blame."""

    message: str
    hint: str
    file: str
    line: int
    source: str
    # The innermost first.
    calls: list[Call]


class Tone(TypedDict):
    pitches: list[float]
    seconds: float
    wave: str
    volume: float
    slide: bool


class Score(TypedDict):
    """A tune. Each note is its start and its length in seconds, and its pitch."""

    notes: list[tuple[float, float, float]]
    seconds: float
    wave: str


class Recording(TypedDict):
    """A replay as text, or why there can be none."""

    text: str
    refusal: str


class Answer(TypedDict):
    result: object


class Fault(TypedDict):
    error: Report
