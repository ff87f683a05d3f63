"""What the editor and the debugger say to each other, as JSON.

A position counts the events of a run: lines, returns and frames. A path names a variable's scope,
the variable, and then each field on the way to a value.
"""

from typing import Literal, TypeAlias, TypedDict

Move: TypeAlias = Literal[
    "open",
    "stay",
    "step",
    "back",
    "over",
    "out",
    "next",
    "previous",
    "seek",
    "peek",
    "why",
    "shell",
]
# What the position is at. A run is "cut" at the debugger's limit, and "unfinished" if it was left.
Moment: TypeAlias = Literal[
    "line", "return", "yield", "frame", "ended", "failed", "unfinished", "cut"
]
Cause: TypeAlias = Literal[
    "line",
    "velocity",
    "gravity",
    "friction",
    "wall",
    "edge",
    "tween",
    "follow",
    "drag",
    "other",
    "unknown",
]


class Subject(TypedDict):
    """A recording, or else a test of a check."""

    kind: str
    main: str
    directory: str
    recording: str
    check: str
    test: str


class Question(TypedDict):
    move: Move
    position: int
    # For "seek" and "peek": a place on the timeline.
    to: int
    # For "why".
    path: list[str]
    # For "shell", whose answer is an Echo.
    code: str
    breakpoints: list[tuple[str, int]]
    # Which call's variables to show, from the innermost.
    level: int
    # The rows whose inside is shown, and how many rows of it.
    opened: list[tuple[list[str], int]]
    # The sprite whose hit box stands out, or -1.
    chosen: int


class Echo(TypedDict):
    """What came of a line in the shell."""

    printed: str
    error: str
    hint: str


class OpenCall(TypedDict):
    # Empty at the top level of a file.
    function: str
    file: str
    line: int


class Row(TypedDict):
    path: list[str]
    # As code, such as `enemies[2].x`.
    name: str
    value: str
    isChanged: bool
    # How many rows are inside it, and how many of those are shown.
    size: int
    shown: int
    # Another name for the very same object.
    sameAs: str


class Section(TypedDict):
    kind: Literal["locals", "globals", "game"]
    title: str
    rows: list[Row]


class Reason(TypedDict):
    """Why a value is what it is. `before` is empty for a new one, and `after` if it was removed."""

    cause: Cause
    name: str
    before: str
    after: str
    path: list[str]


class View(TypedDict):
    position: int
    moment: Moment
    # The value that is returned or yielded, or the error.
    detail: str
    # The timeline counts frames if it is a game's, and else positions.
    isGame: bool
    at: int
    last: int
    # The innermost first.
    calls: list[OpenCall]
    level: int
    sections: list[Section]
    printed: str
    # Whether the run may have gone another way than it was played, by this position.
    isAstray: bool
    # False if the move had nowhere to go.
    hasMoved: bool
    # One, in answer to "why".
    reasons: list[Reason]
