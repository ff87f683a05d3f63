"""What is true of every game."""

import ast
import json
import re
from functools import cache
from typing import NamedTuple

import pytest

import pygames
from pygames import Text
from pygames.project.repeatable import is_repeatable
from pygames.publish.read import read_project
from tests.games.bots import BOTS, GAMES, NAMES, drive, idle, names_of, start

TEXTS = GAMES.parents[1] / "site" / "text"
LANGUAGES = sorted({"es", "pt", "ru", *(path.parent.name for path in TEXTS.glob("*/*"))} - {"en"})
FIGURE = re.compile(r"\d+(?:[.:,]\d+)*")
DEVICE_WORDS = {"arrows", "space", "key", "keys", "click", "drag", "swipe", "tap", "finger"}
SHOWING = {"win", "lose", "lose_life", "popup", "text", "Text", "Button", "say"}
SHOWING |= {"announce", "write", "turn_back", "add_button", "fill"}  # the games' own
TEXTS_IN = {"say": 2, "fill": 2}  # how many of its first arguments may be texts, where not one
TABLES_OF_WORDS = {"ITEMS", "RIDDLES", "choices", "line", "advice", "talent", "name"}


class Run(NamedTuple):
    player: object
    shown: set


def nodes(name):
    for file in (GAMES / name).glob("*.py"):
        yield from ast.walk(ast.parse(file.read_text(encoding="utf-8")))


@cache
def bot_run(name):
    """A whole game by its bot, and every text that was on show in it."""
    player, shown = start(name), set()

    def look(game):
        if round(game.time * 60) % 20 == 0:
            sprites = [each for sprite in game.all() for each in (sprite, *sprite.parts)]
            shown.update(str(each.look.text) for each in sprites if isinstance(each.look, Text))
            shown.update(mark.text for mark in player.drawn)
            shown.update(map(str, [*game.scoreboard, *game.scoreboard.values()]))

    drive(player, BOTS[name], 900, look)
    return Run(player, shown)


def literals(node):
    """The texts in an expression, with 0 for each blank of an f-string."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(p.value if isinstance(p, ast.Constant) else "0" for p in node.values)
    elif isinstance(node, ast.Constant):
        yield str(node.value)
    elif isinstance(node, ast.List | ast.Tuple | ast.Dict):
        for child in ast.iter_child_nodes(node):
            yield from literals(child)


def written_texts(name):
    """The literals that a game hands to something that shows them, on any path through it."""
    for node in nodes(name):
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in TABLES_OF_WORDS:
            yield from literals(node.value)
        elif isinstance(node, ast.Call):
            function = ast.unparse(node.func).rpartition(".")[2]
            for text in node.args[: TEXTS_IN.get(function, 1)] if function in SHOWING else ():
                yield from literals(text)


@cache
def texts(name):
    game = bot_run(name).player.game
    found = {game.title, game.instructions, *bot_run(name).shown, *written_texts(name)}
    found |= {*names_of(game).get("POWERS", ()), *game.keys} - {"pause", "left", "right"}
    return {FIGURE.sub("{}", text) for text in found if any(map(str.isalpha, text))}


def test_the_arcade_has_nine_games_and_a_bot_for_each():
    assert sorted(BOTS) == NAMES and len(NAMES) == 9


@pytest.mark.parametrize("name", sorted({*NAMES} - {"chase"}))  # Chase has no end but capture
def test_a_bot_wins_every_level(name):
    assert bot_run(name).player.game.state == "won"


@pytest.mark.parametrize("name", NAMES)
def test_doing_nothing_never_wins(name):
    game = drive(start(name), idle, 60 if name == "rocks" else 20)
    waits_for_a_first_move = name in ("chase", "platformer", "lighthouse", "castle")
    assert game.state == ("playing" if waits_for_a_first_move else "over")
    assert game.score <= 100


@pytest.mark.parametrize("name", NAMES)
def test_a_game_has_a_title_screen_and_sounds(name):
    player = bot_run(name).player
    assert player.game.menu and player.game.title and player.game.instructions
    assert len(set(player.sounds)) >= 2


@pytest.mark.parametrize("name", NAMES)
def test_a_game_uses_only_the_public_names(name):
    for node in nodes(name):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("pygames"):
            assert node.module == "pygames"
            assert {alias.name for alias in node.names} <= {*pygames.__all__}
        assert not (isinstance(node, ast.Attribute) and node.attr.startswith("_"))
        assert not (isinstance(node, ast.Name) and node.id == "__file__")  # PyScript has none


@pytest.mark.parametrize("name", NAMES)
def test_the_builder_reads_a_games_size_and_lets_it_start_early(name):
    project = read_project(GAMES / name)
    assert project.size == start(name).game.size
    assert is_repeatable(project.code, "kit")


@pytest.mark.parametrize("name", NAMES)
def test_no_file_is_too_long_to_read(name):
    for file in (GAMES / name).glob("*.py"):
        assert file.read_text(encoding="utf-8").count("\n") < 350, file.name


@pytest.mark.parametrize("name", NAMES)
def test_instructions_are_true_with_keys_and_with_fingers(name):
    words = re.findall(r"\w+", start(name).game.instructions.lower())
    assert not DEVICE_WORDS.intersection(words)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_translated_with_its_blanks_and_none_is_left_over(name, language):
    file = GAMES / name / "text" / f"{language}.json"
    catalogue = json.loads(file.read_text(encoding="utf-8"))
    assert catalogue.keys() == texts(name)
    for english, translated in catalogue.items():
        assert translated and translated.count("{}") == english.count("{}")


@pytest.mark.parametrize(("name", "sprite"), [("breakout", "paddle"), ("cannon", "gun")])
def test_a_moving_mouse_leads_until_a_key_is_pressed(name, sprite):
    player = start(name)
    led = getattr(player.game, sprite)
    player.point(60, 100, down=False)
    player.step(15)
    assert led.x == 60
    player.press("right")
    player.step(15)
    assert led.x > 60
    player.point(50, 100, down=False)
    player.step(10)
    assert led.x == 50
