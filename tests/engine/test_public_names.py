"""The kit is small: the reference explains every public name, and some real program uses it."""

import ast
import re
from inspect import signature
from pathlib import Path

import pytest

import pygames
from pygames import Bar, Button, Game, Screen, Sheet, Sound, Sprite, TileMap
from pygames.engine.input.keys import DEFAULTS, MOUSE
from pygames.engine.input.state import Pointer
from pygames.project.syntax import parse

ROOT = Path(__file__).parents[2]
REFERENCE = (ROOT / "docs/api.md").read_text(encoding="utf-8")


def members(owner):
    return {name for name in dir(owner) if not name.startswith("_")}


GAME = Game()
# Each section of the reference, and the names that belong in it.
SECTIONS = {
    "`Game`": members(GAME) | members(GAME.camera),
    "`Scene`": {"background", "world", "game"},
    "`Sprite`": members(Sprite()) | members(Button()) | members(Bar()),
    "`TileMap`": members(TileMap("#")) - members(Sprite()),
    "Input": members(GAME.input) | members(Pointer()),
    "`Screen`": members(Screen),
}


def section(title):
    return REFERENCE.split(f"\n## {title}\n")[1].split("\n## ")[0]


def words_in_code(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


@pytest.mark.parametrize("title", SECTIONS)
def test_each_public_name_is_explained_in_its_own_section(title):
    assert SECTIONS[title] - words_in_code(section(title)) == set()


@pytest.mark.parametrize("title", SECTIONS)
def test_each_row_of_the_reference_is_about_something_that_exists(title):
    names = set(re.findall(r"^\| `(?:input\.)?(\w+)", section(title), re.MULTILINE))
    assert names and names - SECTIONS[title] - DEFAULTS.keys() - MOUSE.keys() == set()


@pytest.mark.parametrize(("title", "kind"), [("`Game`", Game), ("`Sprite`", Sprite)])
def test_the_defaults_in_the_reference_are_the_true_ones(title, kind):
    rows = re.findall(r"^\| `(\w+)` \| `([^`]+)` \| ", section(title), re.MULTILINE)
    assert len(rows) > 8
    assert {name: getattr(kind, name) for name, _ in rows} == {
        name: ast.literal_eval(default) for name, default in rows
    }


@pytest.mark.parametrize(
    "call",
    [
        *(pygames.Rect, pygames.Text, Sheet, Sound, Bar, Game.tween, Game.burst, Game.popup),
        *(Game.lose_life, Sprite.follow, Sprite.flash, TileMap.path, Screen.text),
    ],
)
def test_the_reference_gives_each_calls_parameters_in_their_order(call):
    written = re.findall(rf"`{call.__name__}\(([^`]*)\)`", REFERENCE)
    names = [re.findall(r"(?:^|, )\**(\w+)", each) for each in written]
    assert [name for name in signature(call).parameters if name != "self"] in names


def test_the_examples_in_the_reference_compile_and_its_links_lead_to_its_headings():
    examples = re.findall(r"```python\n(.*?)```", REFERENCE, re.DOTALL)
    assert len([compile(each, "api.md", "exec") for each in examples]) > 30
    headings = re.findall(r"^#+ (.*)", REFERENCE, re.MULTILINE)
    anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
    assert len(anchors) == len({*anchors})
    assert {*re.findall(r"\]\(#([\w-]+)\)", REFERENCE)} <= {*anchors}


def test_all_that_the_package_exports_is_in_the_reference():
    assert {*pygames.__all__} - words_in_code(REFERENCE) == set()


def test_every_public_name_is_used_by_a_game_an_example_or_a_lesson():
    folders = ("pygames/games", "pygames/lessons", "pygames/recipes", "examples")
    trees = [
        parse(file.read_bytes())  # some starters are broken on purpose
        for folder in folders
        for file in (ROOT / folder).rglob("*.py")
        if not file.stem.startswith("check") and file.parent.name != "checks"
    ]
    used = {
        getattr(node, field, None)
        for tree in trees
        for node in ast.walk(tree)
        for field in ("id", "attr", "arg", "name")
    }
    # What a game's ending leaves behind is there for tests and for the player to read.
    assert set(pygames.__all__).union(*SECTIONS.values()) - used - {"state", "message"} == set()
