"""Times statements on whichever pygame is at hand. benchmarks/calls.py adds the call of `main`."""

import io
import json
import struct
import sys
import time
import warnings
from importlib import import_module
from typing import Any

import pygame

BATCH = 0.003  # seconds: short enough to escape the machine's other work, and 30 ticks of a page
BATCHES = 3
WARM_UP = 2000  # ms, in which a browser optimises its code for the interpreter
MOST_POLLS = 90  # in a page, a program that polls more often than this is made to wait
LOOP = "def batch(times):\n    global v, p\n    for _ in range(times):\n        {}"
IS_IN_PAGE = sys.platform == "emscripten"
PAGE_CLOCK: Any = IS_IN_PAGE and import_module("js").performance.now


def now() -> float:
    """In a page, Python's own clocks are recorded, and so they count whole milliseconds."""
    return float(PAGE_CLOCK() / 1000 if IS_IN_PAGE else time.perf_counter())


def silence(seconds: int) -> bytes:
    """A WAV file."""
    size = 44100 * 2 * seconds
    form = struct.pack("<IHHIIHH", 16, 1, 1, 44100, 88200, 2, 16)
    chunks = b"WAVEfmt " + form + b"data" + struct.pack("<I", size) + bytes(size)
    return b"RIFF" + struct.pack("<I", len(chunks)) + chunks


def nanoseconds(statement: str, names: dict[str, Any]) -> float:
    """One turn of a loop that holds the statement, in the best of several batches."""
    exec(LOOP.format(statement), names)
    most = MOST_POLLS if statement.endswith("# polls") else sys.maxsize

    def seconds(times: int) -> float:
        total = 0.0
        for done in range(0, times, most):
            pygame.time.wait(0)
            start = now()
            names["batch"](min(times - done, most))
            total += now() - start
        return total

    # `min` calls from C, so the batches run on optimised code. pygame's _optimised.py explains.
    times = 1
    while (best := min(seconds(times) for _ in range(BATCHES))) < BATCH * 2 / 3:
        times = int(times * BATCH / max(best, BATCH / 100)) + 1
    return best / times * 1e9


def public_names() -> list[list[str]]:
    """Every function, class, method and attribute, each as a list of all its names."""
    found: dict[object, list[str]] = {}
    modules = {"pygame": pygame} | {
        name: module for name, module in vars(pygame).items() if isinstance(module, type(pygame))
    }
    for title, module in modules.items():
        for name, value in vars(module).items():
            home = getattr(value, "__module__", None)
            if "_" in (title[0], name[0]) or not callable(value) or home != module.__name__:
                continue
            if not isinstance(value, type):
                found.setdefault(value, []).append(f"{title}.{name}")
                continue
            kind = f"freetype.{name}" if title == "freetype" else value.__name__
            found.setdefault(value, []).append(f"{kind}.{value.__name__}")
            for member in dir(value):
                if member[0] != "_" and (callable(each := getattr(value, member)) or is_read(each)):
                    same = each if callable(each) or isinstance(each, property) else member
                    found.setdefault((value, same), []).append(f"{kind}.{member}")
    return [sorted(set(names)) for names in found.values()]


def is_read(member: object) -> bool:
    return hasattr(member, "__get__")


def main(once: str, each: str, statements: list[str]) -> None:
    warnings.simplefilter("ignore")
    names = {"pygame": pygame, "io": io, "silence": silence}
    exec(once, names)
    if IS_IN_PAGE:
        pygame.time.wait(WARM_UP)
    results: list[float | str] = []
    for statement in statements:
        exec(each, names)
        try:
            results.append(nanoseconds(statement, names))
        except Exception as error:
            results.append(repr(error))
    print("measured", json.dumps({"times": results, "names": public_names() if IS_IN_PAGE else []}))
