"""A project in memory, with all that its pages need to know of it."""

import re
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from math import inf
from pathlib import Path, PurePosixPath

from pygames.project.exclusions import Exclusions
from pygames.project.imports import Code
from pygames.project.kind import Kind
from pygames.project.names import MAIN, composed, fold, stage_of
from pygames.project.program import Program
from pygames.project.requirements import Line
from pygames.project.tree import Files, Listing
from pygames.publish.read.left_behind import Problem
from pygames.publish.read.stage import unwrapped
from pygames.publish.read.window import settings, window_settings

PICTURES = ("picture.webp", "picture.png", "picture.jpg", "picture.jpeg")


@dataclass(frozen=True)
class Publication:
    id: str  # in storage keys and file names
    title: str
    size: tuple[float, float] | None
    main: str
    kind: Kind
    files: Files  # what the running game finds in its folder
    picture: tuple[str, bytes] | None  # the poster's suffix, and its content
    root: Path = Path()  # the folder or the zip that it was read from
    directory: str = ""  # the working directory
    left_out: dict[str, str] = field(default_factory=dict)  # files and folders, and why
    problems: list[Problem] = field(default_factory=list)
    advice: str = ""  # about what is left out
    requirements: tuple[Line, ...] = ()
    unfetched: dict[str, str] = field(default_factory=dict)  # packages that it may need, and why

    @cached_property
    def code(self) -> Code:
        return Code(self.files.get, self.main)

    @property
    def download(self) -> str:
        """The name of its kind's pack. pygame has a second one, with asyncio in it."""
        is_asynchronous = any(each.top == "asyncio" for each in self.code.outside())
        return "pygame-asyncio" if self.kind == "pygame" and is_asynchronous else self.kind


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", composed(name).lower())) or "game"


def as_title(name: str) -> str:
    words = re.sub(r"[-_]+", " ", composed(name)).strip() or "Game"
    return words[0].upper() + words[1:]


def make_project(
    name: str, files: Files, main: str = MAIN, kind: Kind | None = None
) -> Publication:
    """`name` gives the id, and the title unless the script has one."""
    files, stage = dict(files), stage_of(main)
    if spelt := [file for file in files if fold(file) == fold(stage)]:
        files[stage] = unwrapped(files.pop(stage if stage in files else spelt[0]))
    program = Program(Exclusions(Listing.of(files), is_whole=True), main)
    kind, found = kind or program.kind, settings(files[main])
    if kind != "kit":
        found = window_settings(files[main]) | found
    title = found.get("title")
    if not isinstance(title, str) or not title.strip():
        title = as_title(name)
    title = title.encode(errors="replace").decode()
    match found.get("size"):
        case (int(width) | float(width), int(height) | float(height)) if (
            0 < width < inf and 0 < height < inf
        ):
            size: tuple[float, float] | None = (width, height)
        case _:
            size = None
    picture = None
    if poster := next((file for each in PICTURES for file in files if fold(file) == each), None):
        picture = (PurePosixPath(poster).suffix.lower(), files[poster])
        if not _may_use(files, program, poster):
            del files[poster]  # it would be downloaded twice
    return Publication(slug(name), title, size, main, kind, files, picture)


def _may_use(files: Files, program: Program, poster: str) -> bool:
    """Whether the game could come by the poster's name: whole, in pieces, or from its data."""
    word = re.compile(rb"""["'/\\]picture["'.]|picture\.(webp|png|jpe?g)""", re.IGNORECASE)
    return any(word.search(files[file]) for file in files if file != poster) or any(
        fnmatchcase(fold(poster), mention.name) for mention in program.mentions
    )
