"""Completion, signatures and descriptions."""

import pytest

KIT = "from pygames import Game, Scene, Sprite, run\ngame = Game()\n"
ZERO = "WIDTH = 400\nalien = Actor('alien')\ndef draw():\n    "
HELPER = {"helper.py": 'def greet(name, times=2):\n    """Says hello."""\n\nSPEED = 3\n'}


def offered(ask, code, files=None):
    options = ask("suggest", f"{code}‸", files)["options"]
    return [each["apply"] or each["label"] for each in options]


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("marks = [1, 2]\nmarks.ap", "append"),
        ("import random\nrandom.", "randint"),
        ("import turtle\npen = turtle.Turtle()\npen.fo", "forward"),
        ("from turtle import *\nforw", "forward"),
        ("import pygame\npygame.draw.", "circle"),
        ("def shout(word):\n    return word.upper()\nshout('a').sp", "split"),
        ("print(1, se", "sep="),
        ("face = '😄😄'; face.up", "upper"),
        ("import helper\nhelper.gr", "greet"),
        ("from helper import SP", "SPEED"),
        ("import hel", "helper"),
        ("from pygames import TileM", "TileMap"),
        (f"{KIT}game.input.he", "held"),
        (f"{KIT}anything = game.add(Sprite())\nanything.move_t", "move_toward"),
        (f"{KIT}for each in game.all(Sprite):\n    each.hitb", "hitbox"),
        (f"{KIT}def draw(screen):\n    screen.ci", "circle"),
        (f"{KIT}class A(Game):\n    def draw(self, s):\n        s.ci", "circle"),
        (f"{KIT}class A(Scene):\n    def setup(self):\n        self.game.pus", "push"),
        ("import pygame\npygame.time.Clock().ti", "tick"),
        ("from pygames import Ba", "Bar"),
        (f"{KIT}async def setup():\n    await game.wa", "wait"),
        (f"{KIT}walk = Sprite().follow([], 9)\nwalk.rem", "remaining"),
        (f"{KIT}Sprite().flashi", "flashing"),
        (f"{KIT}game.input.pointer.st", "start"),
        (f"{KIT}async def on_t", "on_tap(x, y):"),
        (f"{KIT}class A(Sprite):\n    async def se", "setup(self):"),
        (f"{KIT}def upd", "update(dt):"),
        (f"{KIT}class A(Game):\n    def on_t", "on_tap(self, x, y):"),
        (f"{KIT}class A(Sprite):\n    pass\nclass B(A):\n    def on_t", "on_tap(self):"),
        ("class Dog:\n    def __i", "__init__(self):"),
        (f"{ZERO}screen.draw.fi", "filled_circle"),
        (f"{ZERO}alien.dis", "distance_to"),
        (f"{ZERO}pass\ndef on_m", "on_mouse_down(pos):"),
    ],
)
def test_it_offers_what_belongs_there(ask, code, wanted):
    assert wanted in offered(ask, code, HELPER)


def test_it_offers_nothing_private_and_nothing_by_a_variables_name(ask):
    assert [name for name in offered(ask, "import random\nrandom.") if name[0] == "_"] == []
    assert "lose" not in offered(ask, f"{KIT}game = [1]\ngame.")
    assert offered(ask, "def upd") == []
    assert "update(dt):" not in offered(ask, f"{KIT}async def upd")


def test_between_quotes_it_offers_the_kits_actions(ask):
    found = ask("suggest-text", f"{KIT}game.input.held('fi‸')")
    assert found["typed"] == "fi" and "fire" in [each["label"] for each in found["options"]]
    assert ask("suggest-text", f"{KIT}print('fi‸')") is None


def test_it_follows_another_file_as_that_changes_and_goes(ask):
    code = "import helper\nhelper."
    assert "greet" in offered(ask, code, HELPER)
    assert offered(ask, code, {"helper.py": "wave = 1"}) == ["wave"]
    assert offered(ask, code) == []


def test_it_runs_none_of_the_code(ask, tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')\nvalue = 1\n"
    for name in ("gi", "helper", "random"):
        assert "value" in offered(ask, f"{trap}import {name}\n{name}.", {f"{name}.py": trap})
    assert not (tmp_path / "ran").exists()


def test_a_signature_has_no_annotations_and_follows_the_cursor(ask):
    assert ask("signature", "import random\nrandom.randint(1, ‸)") == {
        "name": "randint",
        "parameters": ["a", "b"],
        "current": 1,
    }
    own = ask("signature", "from helper import greet\ngreet(‸)", HELPER)
    assert (own["parameters"], own["current"]) == (["name", "times=2"], 0)
    assert ask("signature", "x = (1‸)") is None


def test_a_description_says_what_a_name_is_and_where_it_is_defined(ask):
    assert ask("describe", "import helper\nhelper.gr‸eet('a')", HELPER) == {
        "name": "greet",
        "heading": "greet(name, times=2)",
        "text": "Says hello.",
        "place": {"file": "helper.py", "line": 1},
        "isInKit": False,
    }
    marks = ask("describe", "\nmarks = [1]\nprint(ma‸rks)")
    assert (marks["heading"], marks["place"]) == ("marks: list", {"file": "main.py", "line": 2})
    kit = ask("describe", f"{KIT}game.lo‸se()")
    assert (kit["isInKit"], kit["place"]) == (True, None)
    assert ask("describe", "x = 1 ‸+ 2") is None
