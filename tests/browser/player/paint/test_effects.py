"""Bars, flashes, parallax and parts that stay readable, alike on both stages."""

import pytest

from tests.support.games import wait_printed
from tests.support.pixels import BLACK, BLUE, LIME, RED, Shot

STAGES = ["canvas", "dom"]


def press(player, line):
    player.page.keyboard.press("Space")
    wait_printed(player.page, line)
    player.frames(2)
    return Shot(player)


@pytest.mark.parametrize("stage", STAGES)
def test_flip_moves_words_and_bars_to_the_other_side_and_leaves_them_readable(run, stage):
    source = f"""
        game = Game(stage="{stage}", background="black")
        bar = Bar(1, 4, color="lime", background="blue", size=(80, 16), x=20, y=-50, anchor="left")
        badge = Sprite(Text("L", "white"), x=60, size=40)
        arm = Sprite(Rect("red"), size=(40, 10), y=50, anchor="left")
        hero = game.add(Sprite(x=240, y=160, parts=[bar, Sprite(parts=[badge]), arm]))
        def on_press(action):
            hero.flip = not hero.flip
            bar.value += hero.flip
            print("flipped" if hero.flip else "back")
        run(game)
    """
    player = run(source).wait("playing")

    def leans_left(shot, x):
        left, right = (shot.around(x + side, 160, 16, 40).convert("L") for side in (-8, 8))
        return sum(left.tobytes()) > sum(right.tobytes()) > 0

    shot = Shot(player)
    assert [shot.at(x, 110) for x in (255, 270, 290, 330)] == [BLACK, LIME, BLUE, BLUE]
    assert leans_left(shot, 300)
    shot = press(player, "flipped")
    assert [shot.at(x, 110) for x in (150, 170, 190, 225)] == [LIME, LIME, BLUE, BLACK]
    assert leans_left(shot, 180)
    assert [shot.at(220, 210), shot.at(260, 210)] == [RED, BLACK]
    shot = press(player, "back")
    assert [shot.at(x, 110) for x in (270, 290, 310)] == [LIME, LIME, BLUE]
    assert leans_left(shot, 300)


@pytest.mark.parametrize("stage", STAGES)
def test_a_flash_comes_and_goes_and_a_far_layer_scrolls_less(run, stage):
    source = f"""
        game = Game(stage="{stage}", background="black")
        hero = game.add(Sprite(Rect("red"), x=300, y=50, size=20))
        hill = game.add(Sprite(Rect("blue"), x=300, y=150, size=20))
        game.add(TileMap("#", 20, dict.fromkeys("#", Rect("red")), x=300, y=250, parallax=0.25))
        async def on_press(action):
            game.camera.left, hill.parallax = 200, 0.5
            hero.flash("lime")
            await game.say("Look")
            await game.wait(0.3)
            print("faded")
        run(game)
    """
    player = run(source).wait("playing")
    player.page.keyboard.press("Space")
    player.element.get_by_text("Look").first.wait_for()
    shot = Shot(player)
    assert [shot.at(100, 50), shot.at(200, 150)] == [LIME, BLUE]
    while "faded" not in player.page.evaluate("printed"):  # a new box ignores keys for a moment
        player.page.keyboard.press("Enter")
        player.frames(6)
    shot = Shot(player)
    assert [shot.at(100, 50), shot.at(250, 250), shot.at(100, 250)] == [RED, RED, BLACK]
