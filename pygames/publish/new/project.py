"""Starts a project: a small game, its test, and a workflow that publishes it. Or a lesson."""

from pathlib import Path

from pygames.project.errors import Refusal
from pygames.publish.new.release import DISTRIBUTION, wheel_address
from pygames.publish.new.wheel import own_wheel
from pygames.publish.resources import Files, asset

CARRIED = ".kit"  # hidden, so that a build does not publish it
STARTER = Path(__file__).with_name("starter")
LESSON_FILES = ("task.md", "main.py", "check.py", "answer/main.py")
PLACES = {
    "main.py": "main.py",
    "test_main.py": "test_main.py",
    "README.md": "README.md",
    "gitignore": ".gitignore",
    "pages.yml": ".github/workflows/pages.yml",
}


def new_project(folder: Path) -> None:
    files = {place: (STARTER / name).read_bytes() for name, place in PLACES.items()}
    # Never a bare name, which an index might give to someone else's package.
    if address := wheel_address():
        kit = f"{DISTRIBUTION} @ {address}"
    else:
        # GitHub can't reach this computer's copy, and perhaps not the place that it came from.
        name, content = own_wheel()
        files[f"{CARRIED}/{name}"] = content
        kit = f"./{CARRIED}/{name}"
    files["requirements.txt"] = f"{kit}\npytest\n".encode()
    _write_new(files, folder)


def new_lesson(folder: Path) -> None:
    _write_new({name: asset(f"site/lessons/kit/{name}") for name in LESSON_FILES}, folder)


def _write_new(files: Files, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise Refusal(f"{folder} is a file. Choose another name.")
    if taken := [
        name for name in files if (folder / name).exists() or (folder / name).is_symlink()
    ]:
        raise Refusal(f"{folder} already has {', '.join(taken)}. Choose another name.")
    try:
        for name in files:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            with (folder / name).open("xb") as file:
                file.write(content)
    except OSError as error:
        raise Refusal(f"Can't write {error.filename}: {error.strerror}.") from error
