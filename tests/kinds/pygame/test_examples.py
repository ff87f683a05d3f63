"""Programs that we did not write: each starts, takes keys and clicks, and plays with no error.

In a real player they take minutes, so that runs only with PYGAMES_ALL set. PYGAMES_PICTURES names a
folder for a screenshot of each.
"""

import os
from pathlib import Path

import pytest

from pygames.publish.read import read_project
from tests.support.fetched import fetched

CLASSICS = ["aliens", "chimp", "moveit", "stars"]
BASICS = """animated_rotation bounce boxes circle clicks demo1 demo2 demo3 demo4 music ptext
    rotating tones"""
GAMES = [
    *("asteroids/main", "flappybird/flappybird", "lander/lander", "memory/memory"),
    *("mines/mines", "pong/pong", "snake/snake", "tetra_puzzle/main"),
]


@pytest.mark.parametrize("name", CLASSICS)
def test_an_example_of_pygame_ce_plays_and_quits(lab, name):
    path = f"/lab/pygame/examples/{name}.py"
    played = lab(f"import playing; result = playing.play_pygame(page, '{path}', 50)")
    assert played["turns"] >= 50
    assert played["frames"] > 3


@pytest.mark.parametrize("name", ["basic/ptext", "basic/tones", *GAMES])
def test_an_example_of_pygame_zero_plays_without_ever_waiting(lab, name):
    path = f"/lab/pgzero_examples/{name}.py"
    played = lab(f"import playing; result = playing.play_pgzero(page, lab, '{path}', 100)")
    assert played["frames"] > 1


@pytest.mark.skipif(not os.environ.get("PYGAMES_ALL"), reason="a long sweep")
@pytest.mark.parametrize("name", CLASSICS + GAMES + [f"basic/{n}" for n in BASICS.split()])
def test_an_example_plays_in_a_player(start, pygame_ce, name):
    zero = fetched("pgzero", "1.2.1", source=True)
    script = (pygame_ce / "pygame" if name in CLASSICS else zero) / f"examples/{name}.py"
    files = dict(read_project(script).files)
    player = start(files.pop(script.name), files).wait("playing")
    page = player.page
    player.stage.locator(".back").wait_for()
    buttons = player.element.locator(".pad [data-action]")
    names = buttons.evaluate_all("all => all.map((each) => each.dataset.action)")
    keys = [each if each[0].isupper() else f"Arrow{each.title()}" for each in names]
    for at, key in enumerate([key for key in keys if key not in ("Escape", "KeyQ")][:6] or "ab"):
        box = player.stage.bounding_box()
        page.mouse.click(box["x"] + box["width"] * (at + 2) / 9, box["y"] + box["height"] / 3)
        page.keyboard.down(key)
        player.frames(12)
        page.keyboard.up(key)
    if folder := os.environ.get("PYGAMES_PICTURES"):
        player.element.screenshot(path=Path(folder) / f"{name.replace('/', '-')}.png")
    assert player.element.get_attribute("data-state") == "playing", player.card.inner_text()
