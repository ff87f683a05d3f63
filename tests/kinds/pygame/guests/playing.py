"""Plays a whole program in the lab, as a visitor who tries every key and clicks about."""

import os
import random
import sys
from pathlib import Path
from types import ModuleType

import pygame
from pygame import _controls, _input, _media


def enter(path):
    """Gives the program's module, and a function that runs its source."""
    os.chdir(path.parent)
    sys.path.insert(0, str(path.parent))
    random.seed(1)
    module = ModuleType("__main__")
    module.__file__ = str(path)
    code = compile(path.read_bytes(), path.name, "exec")
    return module, lambda: exec(code, vars(module))


class Visitor:
    def __init__(self, path):
        keys = _controls.controls_in(path.read_text()).keys
        self.keys = [key for key in keys if key not in ("Escape", "KeyQ")]
        self.turns = 0
        self.frames = set()

    def act(self):
        self.turns += 1
        beat, phase = divmod(self.turns, 10)
        screen = pygame.display.get_surface()
        if phase == 0:
            _input.release_all()
            self.frames.add(hash(screen._pixels.tobytes()))
        elif phase == 2:
            if self.keys:
                _input.key_down(self.keys[beat % len(self.keys)])
            _input.move(beat * 53 % screen.width, beat * 37 % screen.height)
            _input.button(0, True)


def play_pygame(page, path, turns):
    visitor = Visitor(Path(path))

    def on_sleep():
        visitor.act()
        if visitor.turns == turns:
            pygame.event.post(pygame.Event(pygame.QUIT))
        assert visitor.turns < turns + 10, "The program did not quit."

    page.on_sleep = on_sleep
    enter(Path(path))[1]()
    return {"turns": visitor.turns, "frames": len(visitor.frames)}


def start_pgzero(page, path):
    from zero.runner import Stepper

    for loading in _media.prepare(each for each in path.parent.rglob("*") if each.is_file()):
        page.settle(loading.done)
    page.may_wait = False
    module, run = enter(path)
    return module, Stepper(module, run)


def play_pgzero(page, lab, path, turns):
    visitor = Visitor(Path(path))
    _, stepper = start_pgzero(page, Path(path))
    for turn in range(turns):
        lab.time += 1 / 60
        stepper.step()
        if turn % 5 == 4:
            stepper.draw()
        visitor.act()
    return {"turns": visitor.turns, "frames": len(visitor.frames)}
