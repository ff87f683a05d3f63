"""The lab's Python: a page for our pygame, made anew for each piece of code."""

import json
import os
import sys

from js import lab
from pyodide.ffi import run_sync


class LabPage:
    def __init__(self):
        self.devices = lab.devices
        self.size = self.title = None
        self.may_wait = True
        self.slept_at = self._turned_at = float("-inf")
        self.on_sleep = lambda: None

    def now(self):
        lab.time += 1e-6  # so that a loop that only watches the clock ends
        return lab.time

    def sleep(self, seconds):
        assert self.may_wait, "The program waited."
        lab.time += seconds
        self.slept_at = lab.time
        self.on_sleep()

    def next_turn(self):
        assert self.may_wait, "The program waited."
        lab.time = self._turned_at = max(self._turned_at + 1 / 60, lab.time)
        self.on_sleep()

    def check_picture(self, name, file):
        pass

    def settle(self, promise):
        assert self.may_wait, "The program waited for a file."
        run_sync(promise)

    def open_window(self, width, height):
        self.size = width, height

    def text_input_changed(self):
        pass

    def set_title(self, title):
        self.title = title


def run(code):
    """Gives the code's `result` as JSON."""
    if "pygame" in sys.modules:
        sys.modules["pygame"]._page.disconnect()
    for name, module in list(sys.modules.items()):
        if (getattr(module, "__file__", None) or "").startswith("/lab/") and name != __name__:
            del sys.modules[name]
    sys.path[:] = [each for each in sys.path if not each.startswith("/lab/")]
    os.chdir("/lab")
    lab.reset()
    import pygame

    page = LabPage()
    pygame._page.connect(page)
    names = {"pygame": pygame, "page": page, "lab": lab, "result": None}
    exec(code, names)
    return json.dumps(names["result"])
