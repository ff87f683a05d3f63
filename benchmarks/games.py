"""Whole pygame and Pygame Zero games, in a page and in pygame-ce on SDL's dummy driver.

Each file in pages/games/ is a game that plays itself, and shows one picture in each frame. A page's
CPU time is that of its main thread, so it includes the player and the copy to the canvas.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.results import Table
from benchmarks.scenes import PAGES, page_of
from benchmarks.server import serving
from benchmarks.visiting import profile
from pygames.publish.read.project import make_project
from pygames.publish.resources import ASSETS, Files, player_files

STOPWATCH = PAGES / "stopwatch.py"
# Only Pygame Zero's tones need NumPy, and no game here plays one.
PGZRUN = "import pgzero; pgzero.tone = None; import pgzero.__main__"
# A time stamp makes the DevTools protocol send the page's metrics as they are at that moment.
HEAR = """addEventListener("print", ({detail}) => {
    console.timeStamp(detail.text);
    window.laps = (window.laps ?? 0) + detail.text.startsWith("lap");
})"""


class Lap(NamedTuple):
    frames: float
    seconds: float
    cpu_seconds: float


def lap_in(line: str) -> Lap:
    return Lap(*map(float, line.split()[1:]))


def in_a_page(context: BrowserContext, url: str) -> list[Lap]:
    laps = []

    def hear(event: dict[str, Any]) -> None:
        if event["title"].startswith("lap"):
            metrics = {each["name"]: each["value"] for each in event["metrics"]}
            laps.append(lap_in(event["title"])._replace(cpu_seconds=metrics["ThreadTime"]))

    with context.new_page() as page:
        session = context.new_cdp_session(page)
        session.on("Performance.metrics", hear)
        page.add_init_script(HEAR)
        page.goto(url, wait_until="commit")
        session.send("Performance.enable")
        page.wait_for_function("window.laps === 2", polling=250)
    return laps


def folder_of(script: Path) -> Files:
    """The game with its stopwatch, and each picture of the stock that it names."""
    source = script.read_text()
    files = {
        "main.py": f"import stopwatch\n{source}".encode(),
        "stopwatch.py": STOPWATCH.read_bytes(),
    }
    named = [path for path in (ASSETS / "stock/images").iterdir() if f'"{path.stem}"' in source]
    return files | {f"images/{path.name}": path.read_bytes() for path in named}


def on_a_desktop(files: Files) -> list[Lap]:
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    env["PYTHONPATH"] = str(ASSETS / "desktop")
    runner = ["-c", PGZRUN] if make_project("game", files).kind == "pgzero" else []
    with TemporaryDirectory() as folder:
        Path(folder, "images").mkdir()
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        command = [sys.executable, "-B", *runner, "main.py"]
        said = subprocess.check_output(command, env=env, cwd=folder, text=True)
    return [lap_in(line) for line in said.splitlines() if line.startswith("lap")]


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    paths = sorted((PAGES / "games").rglob(f"{os.environ.get('PYGAMES_GAME', '*')}.py"))
    folders = {path.stem: folder_of(path) for path in paths}
    files = player_files("pygame") | player_files("pgzero")
    for name, folder in folders.items():
        files |= page_of(name, folder)
    rates = Table("Whole pygame games in a page", "frames a second", compares=False)
    with serving(files) as host, profile(playwright) as context:
        for name, folder in folders.items():
            cost = Table(f"CPU in a frame of the {name.replace('_', ' ')}", "ms")
            for _ in range(rounds):
                runs = {
                    "pygame-ce on a desktop": on_a_desktop(folder),
                    "pygames": in_a_page(context, f"{host.url}{name}/"),
                }
                for where, (start, end) in runs.items():
                    frames = end.frames - start.frames
                    cost.add(where, 1000 * (end.cpu_seconds - start.cpu_seconds) / frames)
                start, end = runs["pygames"]
                rates.add(name, (end.frames - start.frames) / (end.seconds - start.seconds))
            yield cost
    yield rates
