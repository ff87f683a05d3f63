"""The `pygames` command."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from pygames.project.errors import Refusal, visible
from pygames.project.kind import KINDS
from pygames.project.limits import readable_size
from pygames.project.on_disk import quoted
from pygames.project.settings import Settings
from pygames.publish.builds import build_course, build_game
from pygames.publish.export.output import write_files
from pygames.publish.new.project import CARRIED, new_lesson, new_project
from pygames.publish.new.release import wheel_address
from pygames.publish.resources import Files
from pygames.publish.serve.script import PORT
from pygames.publish.site import build_site
from pygames.publish.teach.course import NO_LESSON, read_course

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

Source = Annotated[
    Path, typer.Argument(help="A script, or the folder or zip of a game, a lesson or a course.")
]
Check = Annotated[
    bool, typer.Option("--check", help="Run a lesson: its answer must pass, and its starter fail.")
]
LanguageCode = Annotated[
    str, typer.Option(metavar="CODE", help="The language of a lesson's task.md.")
]
Main = Annotated[
    str | None, typer.Option(metavar="SCRIPT", help="The script that starts a folder.")
]
Directory = Annotated[
    str | None,
    typer.Option(metavar="FOLDER", help="The working directory, from the project's top."),
]
Kind = Annotated[str | None, typer.Option(help="kit, text, turtle, pygame or pgzero.")]
Out = Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")]
Scorm = Annotated[bool, typer.Option("--scorm", help="Write one SCORM 1.2 zip, for an LMS.")]
UPLOAD = (
    "Next: upload it to your LMS as a SCORM package, without unpacking it.\n"
    "In Moodle, set “Force new attempt” to “When previous attempt completed, passed or failed”.\n"
    "Otherwise, visits after a completed one are reviews, which are not graded."
)
OPEN = (
    "Next: open it in a computer's browser, mail it or copy it. It needs no network.\n"
    "An iPhone or iPad can't run a saved file: for those, put it on a web host."
)


@app.callback()
def prepare() -> None:
    """Write a game in plain Python, and anyone can play it in a browser."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows can't take every title


@contextmanager
def plain_refusals() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        raise typer.Exit(1) from None


def choices(main: str | None, directory: str | None, kind: str | None) -> Settings:
    if kind is None or kind in KINDS:
        return Settings(main, directory, kind)
    raise Refusal(f"--kind must be one of: {', '.join(KINDS)}.")


def write(files: Files, out: Path) -> None:
    write_files(files, out)
    place = out / next(iter(files)) if len(files) == 1 else out
    print(f"Wrote {place} ({readable_size(sum(map(len, files.values())))}).")


def hosting_advice(out: Path) -> str:
    return f"Next: try it with `pygames serve {quoted(out)}`, then put it on any static web host."


@app.command()
def new(
    name: Annotated[Path, typer.Argument(help="The folder to make.")],
    lesson: Annotated[bool, typer.Option("--lesson", help="Start a lesson instead.")] = False,
) -> None:
    """Start a small game, with a test and a GitHub Pages workflow. Or a lesson, with its check."""
    with plain_refusals():
        (new_lesson if lesson else new_project)(name)
    if lesson:
        print(
            f"Made {name}. Write the task in task.md, the starter in main.py, the points in "
            f"check.py and your answer in answer/.\nNext: pygames serve {quoted(name)} --check"
        )
        return
    print(f"Made {name}. The game is {name / 'main.py'}.\nNext: pygames serve {quoted(name)}")
    if not wheel_address():
        print(f"{name / CARRIED} holds this copy of pygames. Commit it too: GitHub needs it.")


@app.command()
def serve(
    path: Source = Path(),
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network in.")] = False,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The first to try.")] = PORT,
    browser: Annotated[bool, typer.Option("--open/--no-open", help="Open a browser.")] = True,
    check: Check = False,
    language: LanguageCode = "en",
    main: Main = None,
    directory: Directory = None,
    kind: Kind = None,
) -> None:
    """Show a game or a lesson, afresh each time you save. Or a folder that pygames built."""
    from pygames.publish.serve import server  # slow to import

    with plain_refusals():
        chosen = choices(main, directory, kind)
        server.serve(path, port, lan, browser, language=language, check=check, chosen=chosen)


@app.command()
def build(
    path: Source,
    out: Out,
    single: Annotated[bool, typer.Option("--single-file", help="Write one HTML file.")] = False,
    scorm: Scorm = False,
    full_marks: Annotated[
        int | None,
        typer.Option(min=1, metavar="SCORE", help="With --scorm, the score that earns 100%."),
    ] = None,
    check: Check = False,
    language: LanguageCode = "en",
    main: Main = None,
    directory: Directory = None,
    kind: Kind = None,
) -> None:
    """Write a game, a lesson or a course as a static site, one HTML file or a SCORM package."""
    with plain_refusals():
        if single and scorm:
            raise Refusal("Choose one of --single-file and --scorm.")
        if full_marks and not scorm:
            raise Refusal("--full-marks sets a grade, so it needs --scorm.")
        if course := None if main else read_course(path, language):
            if single or full_marks:
                option = "--single-file" if single else "--full-marks"
                raise Refusal(f"{option} is for a game, and {path} has a lesson's task.md.")
            files, lines = build_course(course, scorm, check)
        elif check:
            raise Refusal(NO_LESSON)
        else:
            files, lines = build_game(
                path, choices(main, directory, kind), single, scorm, full_marks
            )
        write(files, out)
    advice = UPLOAD if scorm else OPEN if single else hosting_advice(out)
    print(visible("\n".join([*lines, advice])))


@app.command()
def site(
    out: Out,
    scorm: Scorm = False,
    teacher: Annotated[bool, typer.Option("--teacher", help="Add the model answers.")] = False,
) -> None:
    """Write the arcade, the course, the playground and the class page, or the course for an LMS."""
    with plain_refusals():
        write(build_site(scorm=scorm, teacher=teacher), out)
    if teacher:
        print("Every lesson shows its model answer, so keep this copy from your students.")
    print(UPLOAD if scorm else hosting_advice(out))
