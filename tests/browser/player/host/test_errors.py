import pytest
from playwright.sync_api import expect

from tests.support.browser import violations
from tests.support.games import wait_printed

FINE = "print('fine')\nrun(Game())"


@pytest.mark.parametrize(
    ("source", "line", "says"),
    [
        ("import nothing_here", 2, "No module named 'nothing_here'"),
        ("import turtle", 2, "No module named 'turtle'"),
        ("g = Game()\ng.add(Sprite('cta.png'))\nrun(g)", 3, "Did you mean “cat.png”?"),
        ("g = Game()\ng.add(Sprite('cat.png'))\nrun(g)", 3, "not an image that this browser"),
        ("def update(dt):\n    raise ValueError('<b>bold</b>')\nrun(Game())", 3, "<b>bold</b>"),
        ("def updat(dt):\n    pass\nrun(Game())", 2, "Did you mean “update”?"),
        ("from time import sleep\nsleep(100)", 3, "await game.wait"),
        ("name = input('Name?')", 2, "on_type"),
        ("def f():\n    f()\nf()", 3, "RecursionError"),
        ("x = (\n", 2, "was never closed"),
    ],
)
def test_an_error_shows_its_file_line_and_cause_on_the_stage(run, source, line, says):
    player = run(f"{source}\nGame()", {"cat.png": b"not a picture"}).wait("error")
    expect(player.card).to_contain_text(says)
    expect(player.card).to_contain_text(f"main.py, line {line}")
    assert "engine" not in player.card.inner_text()


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("while True:\n        for n in range(9):\n            helper()", 5),
        ("while True:\n        print('again')", 5),
        ("while True:\n        try:\n            while True: pass\n        except: pass", 7),
    ],
)
def test_an_endless_step_is_stopped_at_its_line_and_the_next_game_runs(run, body, line):
    source = f"def helper():\n    return 1\ndef update(dt):\n    {body}\nrun(Game())"
    player = run(source).wait("error")
    expect(player.card).to_contain_text("endless loop")
    expect(player.card).to_contain_text(f"main.py, line {line}")
    wait_printed(run(FINE).wait("playing").page, "fine")


def test_a_start_up_gets_longer_than_a_step(run):
    guard = "import sys, time\nguard = sys.modules['pygames.browser.host.guard'].guard\n"
    source = """guard.clock = lambda: time.monotonic() * 10
until = guard.clock() + 4
while guard.clock() < until: pass
print("past two seconds")
while True: pass
run(Game())"""
    try:
        player = run(guard + source).wait("error")
        expect(player.card).to_contain_text("endless loop")
        expect(player.card).to_contain_text("main.py, line 8")
        wait_printed(player.page, "past two seconds")
    finally:
        run(f"{guard}guard.clock = time.monotonic\nrun(Game())").wait("playing")


def test_a_dead_interpreter_is_replaced(run):
    player = run("import os\nos.abort()\nGame()").wait("error")
    expect(player.card).to_contain_text("Python has crashed")
    assert [each for each in violations(player.page) if "pygames" in each] == []
    wait_printed(run(FINE).wait("playing").page, "fine")


def test_a_line_that_was_cut_short_is_shown_and_does_not_join_the_next_games(run):
    wait_printed(run("print('half', end='')\n1 / 0\nGame()").wait("error").page, "half")
    run("print('half', end='')\nrun(Game())").wait("playing")
    wait_printed(run(FINE).page, "fine")
