"""A level file as people really save it gives the same game as the clean one."""

import shutil
from functools import cache

import pytest

from pygames import TileMap
from pygames.testing import play
from tests.games.bots import GAMES, every, names_of

# Each game that reads level files, with how many levels it has and the method that builds one.
LEVELS = {
    "breakout": (8, "build_level"),
    "snake": (4, "start_garden"),
    "platformer": (3, "start_level"),
    "racer": (3, "start_track"),
}
HABITS = {
    "a space on the blank line": lambda text: text.replace("\n\n", "\n \n", 1),
    "a tab on every blank line": lambda text: text.replace("\n\n", "\n\t\n"),
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "extra blank lines": lambda text: "\n \n" + text.replace("\n\n", "\n\n\n\n\n") + "\n \n\n",
    "no last newline": str.rstrip,
    "Notepad": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "all at once": lambda text: "\ufeff \r\n" + text.replace("\n", " \r\n") + "\r\n",
}


def copy_of(name, folder, change):
    shutil.copytree(GAMES / name, folder, dirs_exist_ok=True)
    for file in folder.rglob("*.txt"):
        file.write_bytes(change(file.read_text(encoding="utf-8")).encode())
    return folder


def layouts(name, folder):
    """Every tile and sprite of each level."""
    game, found = play(folder).game, []
    count, build = LEVELS[name]
    for level in range(1, count + 1):
        game.remove_all()
        game.level = level
        getattr(game, build)()
        found.append([(sprite.look, sprite.x, sprite.y) for sprite in game.all()])
        found.append([land.rows for land in game.all(TileMap)])
        found.append(dict(game.scoreboard))
    return found


@cache
def clean_layouts(name):
    return layouts(name, GAMES / name)


def test_every_game_with_a_level_file_is_tried():
    assert {file.relative_to(GAMES).parts[0] for file in GAMES.rglob("*.txt")} == {
        *LEVELS,
        "lighthouse",
        "castle",
    }


@pytest.mark.parametrize("habit", HABITS)
@pytest.mark.parametrize("name", LEVELS)
def test_a_level_file_gives_the_same_levels_however_it_is_saved(tmp_path, name, habit):
    assert layouts(name, copy_of(name, tmp_path, HABITS[habit])) == clean_layouts(name)


def test_the_lighthouses_rooms_are_the_same_however_they_are_saved(tmp_path):
    def rooms(folder):
        game = play(folder).game
        room = names_of(game)["Room"]
        doors = zip("123456", "@12325", strict=True)
        return [game.go(room, number=number, entrance=door).land.rows for number, door in doors]

    untidy = copy_of("lighthouse", tmp_path, HABITS["all at once"])
    assert rooms(untidy) == rooms(GAMES / "lighthouse")


def test_the_castles_maps_are_the_same_however_they_are_saved(tmp_path):
    def maps(folder):
        game = play(folder).game
        return [game.go(names_of(game)["Battle"], number=n).land.rows for n in range(1, 7)]

    assert maps(copy_of("castle", tmp_path, HABITS["all at once"])) == maps(GAMES / "castle")


def test_a_space_between_two_levels_leaves_breakout_all_eight(tmp_path):
    game = play(copy_of("breakout", tmp_path, HABITS["a space on the blank line"])).game
    assert (game.scoreboard["Level"], len(every(game, "Brick"))) == ("1/8", 30)


def test_spaces_for_dots_leave_breakouts_bricks_where_they_are(tmp_path):
    folder = copy_of("breakout", tmp_path, lambda text: "  r r\nr\n")
    places = [(round(brick.left, 1), brick.top) for brick in every(play(folder).game, "Brick")]
    assert places == [(80.8, 40), (160.6, 40), (1, 61)]
