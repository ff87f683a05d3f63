"""Scenes, and the camera's zoom."""

import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed
from tests.support.pixels import BLACK, BLUE, LIME, RED, Shot

STAGES = ["canvas", "dom"]
WHITE = (255, 255, 255)


@pytest.mark.parametrize("stage", STAGES)
def test_a_pushed_scene_is_in_front_of_all_that_stands_still_under_it(run, stage):
    player = run(f"""
        class Coin(Sprite, tag="a-coin"):
            look = Rect("lime")
        class Hall(Scene):
            background = "white"
            def setup(self):
                self.camera.left = 100
                self.add(Sprite(Rect("red"), x=200, y=100, size=100, layer=99, stage="dom"))
                self.add(Sprite(Rect("red"), x=500, y=100))
            def draw(self, screen):
                screen.rect(100, 200, 100, "blue")
            def on_press(self, action):
                game.push(Bag) if action == "fire" else game.go(Cellar)
                print(type(game.scene).__name__)
        class Bag(Scene):
            background = "#00000080"
            def setup(self):
                self.add(Coin(x=100, y=150, size=(20, 200), layer=-5))
            def on_press(self, action):
                print(len(self.all()), "in the bag")
                game.pop()
        class Cellar(Scene):
            pass
        game = Game(stage="{stage}", background="black")
        game.go(Hall)
        run(game)
    """).wait("playing")
    places = [(100, 100), (100, 200), (70, 100), (70, 200), (400, 100), (300, 300)]

    def after(key, line):
        player.page.keyboard.press(key)
        wait_printed(player.page, line)
        shot = Shot(player)
        return [tuple(round(part / 127.5) / 2 for part in shot.at(*place)) for place in places]

    lime, red, blue = (0, 1, 0), (1, 0, 0), (0, 0, 1)
    dim = [(0.5, 0, 0), (0, 0, 0.5), (0.5, 0, 0), (0.5, 0.5, 0.5)]
    assert after("Space", "Bag") == [lime, lime, *dim]
    assert after("Space", "1 in the bag") == [red, blue, red, blue, red, (1, 1, 1)]
    assert after("a", "Cellar") == [BLACK] * 6
    expect(player.page.locator("[data-sprite]")).to_have_count(0)
    expect(player.element.locator(".layer")).to_have_count(0)


@pytest.mark.parametrize("stage", STAGES)
def test_zoom_enlarges_the_world_sharply_and_leaves_what_is_fixed(run, stage):
    player = run(f"""
        game = Game(stage="{stage}", background="black")
        game.camera.left, game.camera.top, game.camera.zoom = 10, 10, 1
        game.tween(game.camera, 0.3, zoom=4, then=lambda: print("near"))
        game.add(TileMap("..\\n.#", tile=10, looks={{"#": Rect("white")}}))
        game.add(Sprite(Circle("lime"), x=40, y=30, size=20, on_tap=lambda: print("hit")))
        part = Sprite(Rect("blue"), x=10, size=6)
        game.add(Sprite(Rect("red"), x=80, y=30, size=10, parts=[part]))
        game.add(Sprite(Rect("lime"), x=400, y=280, size=20, fixed=True))
        def on_tap(x, y):
            print(round(x), round(y))
            game.burst(x, y, "red", count=1, speed=0, seconds=600, size=10)
        run(game)
    """).wait("playing")
    page = player.page
    wait_printed(page, "near")
    page.mouse.click(*player.place(150, 80))
    page.mouse.click(*player.place(80, 240))
    wait_printed(page, "30 70")
    assert page.evaluate("printed") == ["near", "hit", "30 70"]
    shot = Shot(player)
    assert shot.ink(30, 30, 60, 60) == pytest.approx([-30, -30, 10, 10], abs=1)
    assert shot.ink(120, 80, 100, 100) == pytest.approx([-40, -40, 40, 40], abs=1)
    assert shot.ink(400, 280, 60, 60) == pytest.approx([-10, -10, 10, 10], abs=1)
    assert [shot.at(x, 80) for x in (81, 262, 305, 312, 328)] == [LIME, RED, BLACK, BLUE, BLUE]
    assert [shot.at(x, 240) for x in (63, 97, 103)] == [RED, RED, BLACK]
    assert shot.at(20, 20) == WHITE


def test_a_game_may_begin_under_a_pushed_scene_and_the_page_may_tint_a_tag(run):
    source = """
        class Coin(Sprite, tag="a-coin"):
            look = Rect("red")
        class Help(Scene):
            def setup(self): self.add(Sprite(Rect("lime"), x=120, y=100))
            def on_press(self, action): game.pop(), print("popped")
        game = Game(stage="dom")
        def setup(): game.push(Help)
        run(game)
    """
    player = run(source, {"main.html": '<a-coin x="100" y="100"></a-coin>'}).wait("playing")
    shot = Shot(player)
    assert [shot.at(80, 100), shot.at(110, 100)] == [RED, LIME]
    player.page.keyboard.press("Space")
    wait_printed(player.page, "popped")
    player.page.locator("a-coin").evaluate("coin => coin.setAttribute('tint', 'blue')")
    expect(player.page.locator("a-coin canvas")).to_be_visible()
    assert Shot(player).at(110, 100) == BLUE
