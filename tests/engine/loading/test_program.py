import subprocess
import sys
import unicodedata
import zipfile
from pathlib import Path

import pytest

from pygames import Game, Sprite
from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Start
from pygames.engine.session import Session
from pygames.testing import play

DICE = """
    import random
    from pygames import Game, Sprite, run
    game = Game()
    dot = game.add(Sprite("x", x=random.random()))
    def update(dt):
        dot.x += random.random()
    run(game)
"""


def test_a_script_gets_its_hooks_from_its_functions_and_its_seed_from_the_test(script):
    path = script(DICE)
    first, same, other = play(path, seed=1), play(path, seed=1), play(path, seed=2)
    for _ in range(5):  # turn about, so that they would share Python's generator if they could
        for player in (first, same, other):
            player.step()
    assert first.script["dot"].x == same.script["dot"].x != other.script["dot"].x


def test_two_games_keep_their_own_helper_modules_and_folders(script):
    main = """
        import helper
        from pygames import Game, run
        run(Game(title=helper.NAME + open("level.txt").read()))
    """
    titles = []
    for name in "ab":
        script(f"NAME = {name!r}", f"{name}/helper.py")
        script(name.upper(), f"{name}/level.txt")
        titles.append(play(script(main, f"{name}/main.py").parent).game.title)
    assert titles == ["aA", "bB"]
    assert "helper" not in sys.modules
    assert not (Path.cwd() / "level.txt").exists()


def test_a_helper_is_the_games_own_even_if_the_tests_have_a_module_of_that_name(script):
    script("NAME = 'mine'", "pytest.py")
    path = script("import pytest\nfrom pygames import Game, run\nrun(Game(title=pytest.NAME))")
    assert play(path).game.title == "mine"
    assert sys.modules["pytest"] is pytest


def test_a_wheel_in_the_folder_imports(script):
    path = script("import gift\nfrom pygames import Game, run\nrun(Game(title=gift.NAME))")
    with zipfile.ZipFile(path.with_name("gift-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("gift/__init__.py", "NAME = 'wrapped'")
    assert play(path).game.title == "wrapped"


def test_importing_a_game_does_not_run_it(script):
    folder = script(DICE, "dice.py").parent
    code = "import dice, sys; print('pygames.publish.serve' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=folder).strip() == b"False"


@pytest.mark.parametrize(
    "source",
    [
        b"\xef\xbb\xbffrom pygames import Game, run\r\nrun(Game(title='\xd0\xaf'))\r\n",
        b"# coding: cp1251\nfrom pygames import Game, run\nrun(Game(title='\xdf'))",
    ],
)
def test_source_is_read_as_python_reads_it(script, source):
    assert play(script(source)).game.title == "Я"


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
def test_a_script_in_another_encoding_is_named(script, encoding):
    with pytest.raises(GameError, match=r"main\.py is not saved as UTF-8"):
        play(script("x = 1\ny = 2\nz = 'Я'".encode(encoding)))


@pytest.mark.parametrize("asked", ["img/Café.PNG", "IMG\\\\café.png", "./img/cafe\u0301.png"])
def test_an_image_is_found_the_same_way_on_every_system(script, asked):
    script(b"", unicodedata.normalize("NFD", "img/Café.PNG"))
    path = script(f"from pygames import *\ng = Game()\ng.add(Sprite('{asked}'))\nrun(g)")
    assert len(play(path).game.all()) == 1


def test_saved_values_are_there_before_the_script_runs(script):
    path = script("from pygames import *\ng = Game()\ng.score = g.saved.get('best', 0)\nrun(g)")
    assert play(path, saved={"best": 7}).game.score == 7


@pytest.mark.parametrize(
    ("value", "complaint"),
    [("{1: 2}", "can't be saved"), ("{2}", "can't be saved"), ("'x' * 200_000", "200 kB")],
)
def test_what_would_not_come_back_the_same_is_not_saved(script, value, complaint):
    player = play(script(f"from pygames import *\ng = Game()\ng.saved['a'] = {value}\nrun(g)"))
    with pytest.raises(GameError, match=complaint):
        player.step(60)


def test_update_may_leave_out_dt_in_a_script_a_game_and_a_sprite(script):
    path = script("""
        from pygames import Game, Sprite, run
        class Base(Sprite):
            def update(self):
                self.x += 1
        class Child(Base):
            def update(self):
                super().update()
                self.y += 2
        class Timed(Base):
            def update(self, dt):
                super().update(dt)
        game = Game()
        child, timed = game.add(Child()), game.add(Timed())
        def update():
            game.score += 1
        run(game)
    """)
    player = play(path)
    player.step(3)
    child, timed = player.game.all()
    assert (player.game.score, child.x, child.y, timed.x) == (3, 3, 6, 3)


@pytest.mark.parametrize("name", ["token", "platform", "queue", "string", "types", "keyword"])
def test_a_games_own_module_wins_over_a_standard_one_for_that_game_alone(script, name):
    script("MINE = 'mine'", f"{name}.py")
    path = script(f"from {name} import MINE\nfrom pygames import *\nrun(Game(title=MINE))")
    check = (
        f"from pygames.testing import play\np = play({str(path)!r})\np.step(60)\n"
        f"import {name}\nprint(p.game.title, hasattr({name}, 'MINE'))"
    )
    assert subprocess.check_output([sys.executable, "-c", check], text=True).split() == [
        "mine",
        "False",
    ]


CARRYING = """
    from pygames import Game, Sprite, run
    Sprite.opacity = 0.5
    class Snake(Sprite):
        body = []
        everyone = []
        speed = 1
        def setup(self):
            self.body.append(1)
            Snake.everyone.append(self)
            Snake.speed += 1
    class Garden(Game):
        seen = {"fruit": []}
        def setup(self):
            a, b = self.add(Snake()), self.add(Snake())
            self.seen["fruit"].append(1)
            self.found = a.body, len(Snake.everyone), a.speed, a.size, a.opacity, self.seen
            self.found += ({**self.keys},)
            self.keys["jump"] = ["j"]
            Sprite.size = 200
    run(Garden)
"""


def test_what_a_game_does_to_its_classes_is_gone_in_the_next_game_and_the_next_run(script):
    program = Program(script(CARRYING))
    for _ in range(3):
        found = Session(program, Start()).game.found
        assert found == ([1], 2, 3, 48, 0.5, {"fruit": [1]}, {})
    other = play(script("from pygames import *\nrun(Game())", "other.py"))
    assert (other.game.keys, Sprite().size, Sprite().opacity) == ({}, 48, 1)


def test_an_imported_class_starts_each_game_with_its_own_lists():
    class Worm(Sprite):
        body = []

    class Plot(Game):
        def setup(self):
            self.add(Worm()).body.append(1)

    assert [play(Plot).game.all()[0].body for _ in range(2)] == [[1], [1]]


def test_a_zip_plays_as_its_folder_does(script, tmp_path):
    with zipfile.ZipFile(tmp_path / "hand-in.zip", "w") as archive:
        main = "from pygames import *\nrun(Game(title=open('a.txt').read()))"
        archive.writestr("game/main.py", main)
        archive.writestr("game/a.txt", "zipped")
    assert play(tmp_path / "hand-in.zip").game.title == "zipped"


def test_a_script_beside_its_own_token_module_imports_the_kit_and_that_module(script):
    script("MINE = 7", "token.py")
    path = script("import pygames\nfrom token import MINE\nprint(MINE)")
    assert subprocess.check_output([sys.executable, path]).strip() == b"7"
