"""A beginner's slip gets their own file and line, and the nearest name."""

import pytest

from pygames.engine.diagnostics.report import explain
from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program
from pygames.engine.replay.recording import Start
from pygames.engine.session import Session
from pygames.testing import play

TOP = 'from pygames import Game, Rect, Sprite, run\ngame = Game()\nface = game.add(Sprite("😄"))\n'


def report(path):
    program = Program(path)
    with pytest.raises(BaseException) as caught:
        Session(program, Start()).step()
    return explain(caught.value, program)


@pytest.mark.parametrize(
    ("slip", "line", "says"),
    [
        ("def updat(dt):\n    pass", 4, "Did you mean “update”?"),
        ("def Update(dt):\n    pass", 4, "Did you mean “update”?"),
        ("def on_key_down(key):\n    pass", 4, "Did you mean “on_press”?"),
        ("def update(dt, more):\n    pass", 4, "def update(dt):"),
        ("async def update(dt):\n    pass", 4, "can't be async"),
        ("async def update():\n    pass", 4, "can't be async"),
        ("async def draw(screen):\n    pass", 4, "can't be async"),
        ("async def setup():\n    yield", 4, "has yield"),
        ("def setup():\n    yield", 4, "has yield"),
        ("async def later():\n    pass\ngame.after(1, later())", 6, "without brackets"),
        ("async def setup():\n    await game.wait(0)\n    fase.x = 1", 6, "Did you mean “face”?"),
        ("async def setup():\n    await game.wait('1')", 5, "seconds must be a number"),
        ("async def setup():\n    game.wait(1)\n    game.win()", 5, "“wait” needs await"),
        ("def setup():\n    game.wait(1)\n    1 / 0", 5, "“wait” needs await"),
        ("game.wait(1)", 4, "only in an async def"),
        ("async def die():\n    pass\ndef update():\n    die()", 7, "“die” needs await"),
        ("name = game.ask('Name?')\ngame.say(f'Hi, {name}')", 5, "“ask” needs await"),
        ("if game.say('Go?', ['Yes']) == 'Yes':\n    pass", 4, "“say” needs await"),
        ("face.follow((1, 2), 60)", 4, "a point like (100, 50)"),
        ("face.follow(face, 60)", 4, "A list of points"),
        ("face.flash('rde')", 4, "Did you mean “red”?"),
        ("Sprite('😄').flash()", 4, "not in a game yet"),
        ("game.add(Sprite('😄', parallax='far'))", 4, "parallax must be a number"),
        ("from pygames import Bar\ngame.add(Bar(3, 0))", 5, "full must be more than 0"),
        ("from pygames import Bar\nbar = game.add(Bar())\nbar.value = 'a'", 6, "value must be"),
        ("from pygames import Bar\nbar = game.add(Bar())\nbar.color = 'rde'", 6, "“red”?"),
        ("class A(Sprite):\n    def update(dt):\n        pass\ngame.add(A())", 5, "(self, dt)"),
        ("def update(dt):\n    face.xx = 3", 5, "Did you mean “x”?"),
        ("def update(dt):\n    face.angle = 3", 5, "Did you mean “heading”?"),
        ("def update(dt):\n    face.angle += 3", 5, "Did you mean “heading”?"),
        ("face.image = 'ship.png'", 4, "Did you mean “look”?"),
        ("face.pos = (1, 2)", 4, "sprite.x, sprite.y ="),
        ("game.bg = 'red'", 4, "Did you mean “background”?"),
        ("class A(Sprite):\n    width = 3\ngame.add(A())", 5, "size = (80, 20)"),
        ("game.add(Sprite('x', color='red'))", 4, 'look = Rect("red")'),
        ("game.add(Sprite('x', speed=3))", 4, "set vx and vy"),
        ("def update(dt):\n    game.input.held('e')", 5, 'keys = {"e": ["e"]}'),
        ("game.add(Sprite('ship.pgn'))", 4, "Did you mean “ship.png”?"),
        ("game.add(Sprite('ship.png.txt'))", 4, "Did you mean “ship.png”?"),
        ("class G(Game):\n    state = 'intro'", 5, "looks after “state”"),
        ("class A(Sprite):\n    left = 'a'", 5, "looks after “left”"),
        ("game.win = False\ngame.win()", 5, "same name as a function"),
        ("def update(dt):\n    game.input.held('lfet')", 5, "Did you mean “left”?"),
        ("def update(dt):\n    face.X = 3", 5, "Did you mean “x”?"),
        ("def update(dt):\n    face.heding += 3", 5, "Did you mean “heading”?"),
        ("def update(dt):\n    fase.x += 1", 5, "Did you mean “face”?"),
        ("def update(dt):\n    face.x = '5'", 5, "x must be a number, not '5'."),
        ("n = 0\ndef update(dt):\n    n += 1", 6, "global n"),
        ("def update(dt):\n    update(dt)", 5, "calls itself"),
        ("game.add(Sprite(Rect('rde')))", 4, "Did you mean “red”?"),
        ("game.background = 'bleu'", 4, "Did you mean “blue”?"),
        ("game.add(Sprite('😄', sise=3))", 4, "Did you mean “size”?"),
        ("game.add(Sprite('😄', 10, 20))", 4, "by its name"),
        ("game.add(Sprite('shp.png'))", 4, "Did you mean “ship.png”?"),
        ("game.add(Sprite)", 4, "with brackets"),
        ("game.after(1, print())", 4, "without brackets"),
        ("game.buttons = ['jmup']\ngame.keys = {'jump': ['w']}", 4, "Did you mean “jump”?"),
        ("Text('hi')", 4, "from pygames import Text"),
        ("random.random()", 4, "import random"),
        ("import tkinter_", 4, "pure-Python"),
        ("import pgzrun", 4, "can't use “pgzrun” as well"),
        ("import winsound", 4, "needs a desktop"),
        ("print(“hi”)", 4, "straight quotes"),
        ("if True\n    pass", 4, "colon"),
        ("def f():\nreturn", 5, "four more spaces"),
        ("print('Score: ' + 1)", 4, "'Score: ' + str(1)"),
        ("open('ship.txt')", 4, "Did you mean “ship.png”?"),
        ("def update(dt):\n    score += 10", 5, "Did you mean “game.score”?"),
        ("def update(dt):\n    print(pointer.x)", 5, "“game.input.pointer”"),
        ("class A(Sprite):\n    def update(self): win()\ngame.add(A())", 5, "“self.game.win”"),
        ("class A(Sprite):\n    def setup(self): self.win()\ngame.add(A())", 5, "self.game.win"),
        ("class Ball(Sprite): pass\nball.remove()", 5, "for ball in game.all(Ball)"),
        ("class Ball(Sprite): pass\nBall.remove()", 5, "is a class"),
        ("face.x = pi", 4, "from math import pi"),
        ("face.x = randint(1, 2)", 4, "from random import randint"),
        ("face.x = 2 × 3", 4, "Try: face.x = 2 * 3"),
        ("game.add('💖')", 4, "Sprite('💖')"),
        ("raise SystemExit", 4, "game.win()"),
    ],
)
def test_a_slip_is_explained_at_its_line(script, slip, line, says):
    script(b"", "ship.png")
    found = report(script(f"{TOP}{slip}\nrun(game)\n"))
    assert says in f"{found.message} {found.hint}"
    assert (found.file, found.line) == ("main.py", line)
    assert found.source == f"{TOP}{slip}".splitlines()[line - 1].strip()


def test_a_forgotten_run_is_named(script):
    assert report(script(TOP)).hint == "Add run(game) as its last line."


def test_an_error_in_a_helper_module_names_that_file(script):
    script("def boom():\n    1 / 0", "tools.py")
    found = report(script(f"import tools\n{TOP}tools.boom()\nrun(game)"))
    assert (found.file, found.line) == ("tools.py", 2)


def test_a_forgotten_super_init_does_no_harm(script):
    path = script("""
        from pygames import Game, Sprite, run
        class Ball(Sprite):
            def __init__(self):
                self.vx = 60
        class Court(Game):
            def __init__(self):
                self.ball = self.add(Ball())
        run(Court)
    """)
    player = play(path)
    player.step(60)
    assert player.game.ball.x == pytest.approx(60)


def test_names_of_a_games_own_are_not_taken_for_slips(script):
    own = "def updated():\n    return 1\nface.side = updated()\nface.lock = 2\ngame.button = 3\n"
    assert play(script(f"{TOP}{own}run(game)")).game.button == 3


def test_a_slip_that_waits_for_a_key_is_caught_when_it_is_made(script):
    player = play(script(f"{TOP}def on_press(action):\n    face.angle = 90\nrun(game)"))
    player.step(100)
    player.press("fire")
    with pytest.raises(GameError, match="heading"):
        player.step()


def test_a_misspelt_hook_of_a_sprite_that_comes_late_is_caught(script):
    late = "class A(Sprite):\n    def updte(self, dt): pass\ngame.after(1, lambda: game.add(A()))"
    with pytest.raises(GameError, match="Did you mean “update”"):
        play(script(f"{TOP}{late}\nrun(game)")).step(61)


@pytest.mark.parametrize(
    "own",
    [
        "face.angle = 5\nface.x = face.angle",
        "color = 'red'\nface.color = color\nface.look = Rect(color)",
        "face.pos = 1\nprint(getattr(face, 'pos'))",
        "face.speed = face.health = 3",
        "class Box: pass\nbox = Box()\nbox.image = 1",
    ],
)
def test_a_field_of_ones_own_stays_legal(script, own):
    player = play(script(f"{TOP}{own}\nrun(game)"))
    player.step(2)
    assert player.game.state == "playing"


def test_an_indented_run_is_told_to_lose_its_spaces(script):
    found = report(script(f"{TOP}def update(dt):\n    face.x += 1\n    run(game)\n"))
    assert (found.line, "indented" in found.hint) == (6, True)


def test_a_file_that_hides_a_standard_module_is_named(script):
    script("guess = 1", "random.py")
    found = report(script(f"{TOP}import random\nrandom.randint(1, 2)\nrun(game)"))
    assert "random.py has the name" in found.hint


def test_a_file_in_another_encoding_is_named_at_the_line_that_reads_it(script):
    script("Привет".encode("cp1251"), "words.txt")
    found = report(script(f"{TOP}open('words.txt').read()\nrun(game)"))
    assert (found.message, found.line) == ("words.txt is not saved as UTF-8 text.", 4)


def calls(tmp_path, source):
    (tmp_path / "main.py").write_text(source)
    return report(tmp_path / "main.py").calls


def test_an_error_lists_the_programs_own_calls_with_the_values_on_each_line(tmp_path):
    (tmp_path / "stats.py").write_text("def mean(marks):\n    return sum(marks) / len(marks)")
    source = (
        "import stats\nrows, n = [[1], []], 1\nsorted([n], key=lambda at: stats.mean(rows[at]))"
    )
    assert [
        (c["file"], c["line"], c["function"], c["values"]) for c in calls(tmp_path, source)
    ] == [
        ("stats.py", 2, "mean", [["marks", "[]"]]),
        ("main.py", 3, "<lambda>", [["n", "1"], ["rows[at]", "[]"], ["at", "1"]]),
        ("main.py", 3, "", [["n", "1"], ["rows", "[[1], []]"]]),
    ]


def test_a_deep_recursion_is_cut_short(tmp_path):
    found = calls(tmp_path, "def down(n):\n    down(n - 1) if n else 1 / n\ndown(50)")
    assert [call["values"] for call in found] == [[["n", f"{n}"]] for n in (0, 1, 2, 3, 50)] + [[]]
    assert [call["skipped"] for call in found] == [0, 0, 0, 46, 0, 0]


def test_no_value_is_too_long_and_none_can_hide_the_error(tmp_path):
    source = """class Odd:
    def __repr__(self): raise ValueError
    @property
    def size(self): raise SystemExit
odd, many = Odd(), [*range(10**5)]
print(1 / 0, odd.size, many)"""
    (call,) = calls(tmp_path, source)
    assert dict(call["values"]).keys() == {"odd", "many"}
    assert len(dict(call["values"])["many"]) < 60
