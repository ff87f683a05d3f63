import random
from pathlib import Path

import pytest

from pygames.project import kind as kinds
from pygames.project.imports import Code
from pygames.project.on_disk import kind_at

ROOT = Path(__file__).parents[2]
DRAW = "def draw():\n    screen.fill('red')\n"


def kind_of(files, main):
    sources = {
        name: each.encode() if isinstance(each, str) else each for name, each in files.items()
    }
    return kinds.kind_of(Code(sources.get, main))


@pytest.mark.parametrize(
    ("kind", "source"),
    [
        ("text", ""),
        ("text", 'print("import turtle")  # import pygame\n"""\nimport pgzrun\n"""'),
        ("text", "from pygames import *\nprint('Hello')"),
        ("text", "def draw():\n    print(1)\ndef update():\n    keys = {}\n    keys.clear()"),
        ("text", "WIDTH = 9\ndef draw(screen):\n    screen[0] = 1"),
        ("text", "WIDTH = 40\ndef f(keys: list):\n    return keys[0]"),
        ("text", "WIDTH = 40\ndef f():\n    global clock\n    clock = []\nclock.clear()"),
        ("pygame", "from pygame import *\nWIDTH = 40\nmouse.get_pos()"),
        ("pygame", "import pygame\nscreen = pygame.display.set_mode((1, 2)\n" + DRAW),
        ("pgzero", "def f(screen): pass\n" + DRAW),
        ("pgzero", "def f():\n    x = 1\n    global x\n" + DRAW),
        ("turtle", "print('unclosed)\n  x = 1\n import turtle as"),
        ("kit", "from pygames import Game\ngame = Game()"),
        ("kit", "from pygames import *\nrun(Game()"),
        ("kit", "import pygames as p\np.run(p.Game())"),
        ("kit", "from pygames import *\ngame = Game()\n" + DRAW),
        ("turtle", "\ufeffimport turtle\r\nturtle.fd(9)\r\n"),
        ("turtle", "import random, turtle as t"),
        ("turtle", "import time; from turtle import *\n" + DRAW),
        ("turtle", "def main():\n    from turtle import (\n  fd)\nfor for"),
        ("pygame", "import turtle, pygame\npygame.mixer.init()"),
        ("pygame", "import pygame, turtle\npygame.display.set_mode((9, 9))"),
        ("pygame", "from pygame.locals import *"),
        ("pygame", "import pygame\nscreen = pygame.display.set_mode()\n" + DRAW),
        ("pgzero", "import pgzrun\npgzrun.go()"),
        ("pgzero", DRAW),
        ("pgzero", "import pygame\n" + DRAW),
        ("pgzero", "def on_mouse_down(pos):\n    print(pos)"),
        ("text", "def on_key_down(key):\n    print(key)\non_key_down(input())"),
        ("pgzero", "WIDTH = 300\nalien = Actor('alien')"),
        ("pgzero", "def on_key_down(key):\n    if key == keys.UP:\n        print(1)"),
    ],
)
def test_imports_and_hooks_decide(kind, source):
    assert kind_of({"game.py": source.encode()}, "game.py") == kind


def test_only_what_the_script_imports_counts():
    files = {
        "main.py": "from art import house",
        "art/house.py": "from . import pen",
        "art/pen.py": "import turtle, main",
        "test_main.py": "from pygames import run\nrun()",
    }
    assert kind_of(files, "main.py") == "turtle"
    assert kind_of(files | {"turtle.py": "legs = 4"}, "main.py") == "text"
    assert kind_of({"turtle.py": "import turtle"}, "turtle.py") == "turtle"


def test_the_arcade_holds_kit_games():
    assert {kind_at(main) for main in ROOT.glob("pygames/games/*/main.py")} == {"kit"}


def test_a_syntax_error_does_not_change_the_kind():
    patterns = ("examples/**/*.py", "pygames/lessons/*/*/main.py", "tests/kinds/pygame/school/*.py")
    chance = random.Random(1)
    for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
        source = path.read_text("utf-8")
        kind = kind_of({"main.py": source}, "main.py")
        signs = [at for at, sign in enumerate(source) if sign in '()[]:,="\n']
        for at in chance.sample(signs, min(4, len(signs))):
            for slip in ("", "(", '"', "\n  "):
                if source[at] != "\n" or slip:
                    broken = source[:at] + slip + source[at + (source[at] != "\n") :]
                    assert kind_of({"main.py": broken}, "main.py") == kind, broken
