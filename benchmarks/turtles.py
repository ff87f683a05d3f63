"""Two turtle programs, in a page and on the desktop's Tk where that has a display."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.results import Table
from benchmarks.scenes import PAGES, game
from benchmarks.server import serving
from benchmarks.visiting import UNCAPPED, profile
from pygames.publish.resources import asset_folder, player_files

PROGRAMS = {
    "turtle_game": ("200 turtles with tracer(0)", "frames a second", [", early", ", late"]),
    "turtle_lines": ("A drawing of 20,000 lines", "s", [""]),
}


def in_a_page(context: BrowserContext, url: str) -> str:
    with context.new_page() as page:
        with page.expect_console_message(lambda said: "figures" in said.text) as heard:
            page.goto(url)
        return heard.value.text


def on_the_desktop(name: str) -> str:
    """Empty where Tk has no display."""
    needs_display = sys.platform == "linux" and not os.environ.get("DISPLAY")
    if needs_display and not shutil.which("xvfb-run"):
        return ""
    display = ["xvfb-run", "--auto-servernum"] if needs_display else []
    return subprocess.check_output([*display, sys.executable, PAGES / f"{name}.py"], text=True)


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    files = player_files() | asset_folder("runtime")
    for name in PROGRAMS:
        files |= game(name, (PAGES / f"{name}.py").read_text())
    with serving(files) as host, profile(playwright) as context:
        for name, (title, unit, moments) in PROGRAMS.items():
            table = Table(title, unit)
            for _ in range(rounds):
                printed = {
                    "Desktop Python": on_the_desktop(name),
                    "pygames": in_a_page(context, f"{host.url}{name}/"),
                }
                for where, line in printed.items():
                    for moment, figure in zip(
                        moments, line.partition("figures")[2].split(), strict=False
                    ):
                        table.add(where + moment, float(figure))
            yield table


def measure_memory(playwright: Playwright, rounds: int) -> Iterator[Table]:
    """Each frame counts as 1/60 s, and they come as fast as they can."""
    source = (PAGES / "turtle_memory.py").read_text()
    files = player_files() | asset_folder("runtime") | game("memory", source)
    with serving(files) as host, profile(playwright, *UNCAPPED) as context:
        context.set_default_timeout(0)
        context.add_init_script("addEventListener('load', () => { probe.steady = true })")
        sizes = in_a_page(context, f"{host.url}memory/").partition("figures")[2].split()
    table = Table("Python's memory, as 20 turtles play", "MB", compares=False)
    for quarter, size in enumerate(sizes):
        table.add(f"After {quarter * 2.5:g} minutes' worth of updates", float(size))
    yield table
