"""A game that would fail in a browser fails under `play`."""

import subprocess
import sys
import time

import pytest

from pygames.engine.errors import GameError
from pygames.testing import play, watchdog


def failure(tmp_path, top, body, kind=GameError):
    path = tmp_path / "main.py"
    path.write_text(f"from pygames import *\n{top}\ndef update(dt):\n    {body}\nrun(Game())")
    with pytest.raises(kind) as caught:
        play(path).step()
    return caught.value


@pytest.mark.parametrize(
    ("top", "body", "says"),
    [
        ("import time", "time.sleep(1)", "time.sleep would freeze"),
        ("from time import sleep", "sleep(1)", "time.sleep would freeze"),
        ("", "input()", "on_type"),
        ("import threading", "threading.Timer(1, print).start()", "game.after"),
    ],
)
def test_waiting_is_refused(tmp_path, top, body, says):
    sleep = time.sleep
    assert says in str(failure(tmp_path, top, body))
    assert time.sleep is sleep


@pytest.mark.parametrize("name", ["tkinter", "pytest", "jinja2.nodes"])
def test_a_module_that_only_this_computer_has_is_missing(tmp_path, name):
    error = failure(tmp_path, f"import {name}", "pass", ModuleNotFoundError)
    assert error.name == name.partition(".")[0]


@pytest.mark.parametrize(
    ("top", "body", "line"),
    [
        ("", "while True: pass", 4),
        ("while True: pass", "pass", 2),
        ("", "while True:\n        try: sum(n for n in range(10**9))\n        except: pass", 4),
    ],
)
def test_an_endless_loop_is_stopped_at_its_line(tmp_path, monkeypatch, top, body, line):
    monkeypatch.setattr(watchdog, "LIMIT", 0.2)
    monkeypatch.setattr(watchdog, "LONG_LIMIT", 0.2)
    tracer = sys.gettrace()
    error = failure(tmp_path, top, body)
    assert "endless loop" in str(error) and error.clue.place[1] == line
    assert sys.gettrace() is tracer


COLLECTING = """
import gc, pathlib, threading, time
from pygames.engine.loading.program import Program
from pygames.testing import watchdog

class Garbage:
    def __init__(self): self.me, self.local = self, threading.local()
    def __del__(self): time.sleep(0.0001)
def down(n):
    return down(n - 1) if n else (Garbage(), time.sleep(0))

watchdog.LOOK_EVERY, watchdog.LONG_LIMIT = 0.0001, 1000
gc.set_threshold(20)
program = Program(pathlib.Path("main.py"))
watchdog.watchdog.run(program, lambda: [down(n % 200) and 0 for n in range(12000)])
print(*(thread.name for thread in threading.enumerate()))
"""


def test_the_watchdog_survives_a_collection_of_garbage_that_lets_the_program_run_on(tmp_path):
    (tmp_path / "main.py").touch()
    command = [sys.executable, "-c", COLLECTING]
    assert b"watchdog" in subprocess.check_output(command, cwd=tmp_path, timeout=120)
