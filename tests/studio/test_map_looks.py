"""What the map editor learns by starting a game."""

import json
from pathlib import Path

import pygames
from pygames.studio.map_looks import answer
from tests.support.playground import picture

HEAD = "from pygames import *\n"


def findings(folder, code):
    (folder / "main.py").write_text(HEAD + code, encoding="utf-8")
    return json.loads(answer(str(folder), "main.py", ""))


def test_looks_are_found_however_they_are_worked_out(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "art/Tiles.png").write_bytes(picture((32, 16)))
    found = findings(
        tmp_path,
        """
START = "@"
looks = {str(n): Sheet("art/tiles.png", 4, rows=2, row=1, frame=n) for n in (2,)}
looks |= dict(zip("#o*", [Rect("red", radius=4), Circle("gold"), "⭐"]))
game = Game(background="navy")
level = game.add(TileMap("#2\\n*x", 16, looks))
level.put(*level.find("x")[0], ".")
run(game)
""",
    )
    sheet = {"columns": 4, "rows": 2, "column": 2, "row": 1}
    looks = {
        "2": {"shape": "picture", "content": "art/Tiles.png", **sheet},
        "#": {"shape": "box", "color": "red", "radius": 0.25},
        "o": {"shape": "disc", "color": "gold"},
        "*": {"shape": "text", "content": "⭐"},
    }
    assert found == {
        "themes": [{"rows": ["#2", "*x"], "looks": looks, "background": "navy"}],
        "names": {"x": "", "@": "START"},
        "has_failed": False,
    }


def test_a_map_behind_a_menu_or_a_question_is_found(tmp_path):
    found = findings(
        tmp_path,
        """
class Cave(Scene):
    background = "black"
    def setup(self):
        self.add(TileMap("c", looks={"c": "🦇"}))
class Quest(Game):
    def setup(self):
        self.say("Hello", then=lambda: self.add(TileMap("t", looks={"t": "🌲"})))
run(Quest)
""",
    )
    assert [(theme["rows"], list(theme["looks"])) for theme in found["themes"]] == [
        (["t"], ["t"]),
        (["c"], ["c"]),
    ]
    assert found["themes"][1]["background"] == "black"


def test_a_map_that_crashes_its_game_still_has_its_looks(tmp_path):
    found = findings(tmp_path, 'TileMap("#", looks={"#": "🧱", "?": "lost.png"}).find("@")[0]')
    assert found["themes"][0]["looks"] == {"#": {"shape": "text", "content": "🧱"}}
    assert (found["names"], found["has_failed"]) == ({"@": ""}, True)


def test_with_no_tile_map_a_table_of_colours_serves(tmp_path):
    found = findings(tmp_path, 'A = {"r": "red", "1": "Easy", "2": 5, "ab": "red"}\nrun(Game())')
    assert found["themes"][0]["looks"] == {"r": {"shape": "box", "color": "red", "radius": 0}}


def test_a_game_of_many_modules_and_scenes():
    found = json.loads(
        answer(str(Path(pygames.__file__).parent / "games/lighthouse"), "main.py", "")
    )
    assert not found["has_failed"]
    assert found["themes"][0]["looks"]["T"]["shape"] == "picture"
