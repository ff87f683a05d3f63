import argparse
import os
import platform

from playwright.sync_api import sync_playwright

from benchmarks import (
    arcade,
    blits,
    calls,
    chart,
    classroom,
    collisions,
    debugger,
    editor,
    entrances,
    frames,
    games,
    leaks,
    lessons,
    start,
    turtles,
)

PARTS = {
    "start": start.measure,
    "lessons": lessons.measure,
    "checks": lessons.measure_checks,
    "entrances": entrances.measure,
    "frames": frames.measure,
    "sprites": frames.measure_canvas,
    "collisions": collisions.measure,
    "arcade": arcade.measure,
    "longest": arcade.measure_two,
    "leaks": leaks.measure,
    "turtles": turtles.measure,
    "turtle-memory": turtles.measure_memory,
    "blits": blits.measure,
    "games": games.measure,
    "calls": calls.measure,
    "classroom": classroom.measure,
    "marking": classroom.measure_one_class,
    "debugger": debugger.measure,
    "editor": editor.measure,
}

parser = argparse.ArgumentParser("python build.py bench")
parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is given")
parser.add_argument("--rounds", type=int, default=5, help="samples of each comparison")
parser.add_argument("--chart", action="store_true", help="redraw docs/speed.svg")
options = parser.parse_args()
if unknown := set(options.parts) - set(PARTS):
    parser.error(f"there is no part {', '.join(sorted(unknown))}")

print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores")
tables = []
with sync_playwright() as playwright:
    for name in options.parts or PARTS:
        for table in PARTS[name](playwright, options.rounds):
            print(table, flush=True)
            tables.append(table)
if options.chart:
    chart.draw(tables)
