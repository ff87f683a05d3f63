"""The timeline of a game that was really played, in each kind."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support.debugger import Debugger
from tests.support.workbench import settle, violations_in_both_schemes

KIT = """
    from pygames import Game, Rect, Sprite, run
    game = Game(size=(400, 300), background="navy")
    box = game.add(Sprite(Rect("red"), size=40, x=20, y=150))
    steps = 0

    def update(dt):
        global steps
        steps += 1
        if game.input.pressed("right"):
            box.x = 380
            game.score = 5
            print("moved")

    run(game)
"""
PYGAME = """
    import pygame
    pygame.init()
    screen, clock = pygame.display.set_mode((400, 300)), pygame.time.Clock()
    box, steps = pygame.Rect(0, 130, 40, 40), 0
    while True:
        steps += 1
        for event in pygame.event.get():
            if event.type == pygame.KEYDOWN and event.key == pygame.K_RIGHT:
                box.x = 360
                print("moved")
        screen.fill("navy")
        pygame.draw.rect(screen, "red", box)
        pygame.display.flip()
        clock.tick(60)
"""
PGZERO = """
    WIDTH, HEIGHT = 400, 300
    box, steps = Rect(0, 130, 40, 40), 0
    def update():
        global steps
        steps += 1
    def on_key_down(key):
        if key == keys.RIGHT:
            box.x = 360
            print("moved")
    def draw():
        screen.fill("navy")
        screen.draw.filled_rect(box, "red")
"""
TURTLE = """
    import turtle
    screen = turtle.Screen()
    screen.setup(400, 300)
    screen.tracer(0)
    box, steps = turtle.Turtle("square"), 0
    box.color("red")
    box.penup()
    box.setx(-180)
    def move():
        box.setx(180)
        print("moved")
    def tick():
        global steps
        steps += 1
        screen.update()
        screen.ontimer(tick, 15)
    screen.onkeypress(move, "Right")
    screen.listen()
    tick()
    turtle.done()
"""


def red_side(bench):
    """Where on the stage the red box is."""
    stage = bench.element.locator(".bench-stage")
    settle(bench.player.element)
    shown = Image.open(io.BytesIO(stage.screenshot())).convert("RGB")
    red = [
        x
        for x in range(0, shown.width, 3)
        for y in range(0, shown.height, 3)
        if shown.getpixel((x, y)) == (255, 0, 0)
    ]
    return {"left" if x < shown.width / 2 else "right" for x in red}


def played(coder, play, source):
    player = play(source).wait("playing")
    player.frames(40)
    coder.page.keyboard.press("ArrowRight")
    expect(coder.console).to_contain_text("moved")
    player.frames(40)


@pytest.mark.parametrize(
    "source", [KIT, PYGAME, PGZERO, TURTLE], ids=["kit", "pg", "pgzero", "turtle"]
)
def test_the_picture_follows_the_timeline_and_why_finds_the_key_press(coder, play, source):
    played(coder, play, source)
    debugger = Debugger(coder).open()
    assert red_side(coder) == {"right"}
    expect(debugger.printed).to_have_text("moved")
    assert red_side(debugger.seek(3).bench) == {"left"}
    expect(debugger.printed).to_have_count(0)
    early = int(debugger.value("steps"))
    assert int(debugger.seek(8).value("steps")) > early

    place, mouse = debugger.timeline.bounding_box(), coder.page.mouse
    mouse.move(place["x"] + 20, middle := place["y"] + place["height"] / 2)
    mouse.down()
    mouse.move(place["x"] + place["width"], middle, steps=5)
    debugger.rest()
    assert red_side(coder) == {"right"}
    mouse.up()

    says = debugger.rest().unfold("box").why("box.x")
    assert "box.x changed from" in says
    assert debugger.line.startswith(("box.x = 3", "box.setx(180)"))
    assert red_side(coder) == {"left"}
    expect(debugger.warning).to_be_hidden()


@pytest.mark.parametrize("source", [PYGAME, PGZERO, TURTLE], ids=["pg", "pgzero", "turtle"])
def test_same_moves_presses_the_keys_again(coder, play, source):
    played(coder, play, source)
    coder.run(coder.code.replace("moved", "again"), "Same moves")
    expect(coder.console).to_contain_text("again")


def test_a_rect_is_seen_to_drop_a_fraction(coder, play):
    play(PYGAME.replace("steps += 1", "box.x += 0.8; steps += 1")).wait("playing").frames(20)
    debugger = Debugger(coder)
    debugger.set_breakpoint(6)
    assert debugger.open().press("Next breakpoint", "Step").changed == ["steps"]
    assert debugger.value("box") == "Rect(x=0, y=130, width=40, height=40)"


def test_why_names_what_the_kit_did_and_a_click_picks_a_sprite(coder, debug):
    debugger = debug(
        """
        from pygames import Game, Rect, Sprite, run
        game = Game(size=(400, 300))
        wall = game.add(Sprite(Rect("gray"), size=(20, 300), x=200, y=150, wall=True))
        car = game.add(Sprite(Rect("red"), size=20, x=150, y=150, vx=300, solid=True))
        cloud = game.add(Sprite(Rect("white"), size=20, x=20, y=20, vx=10))
        rock = game.add(Sprite(Rect("white"), size=20, x=300, y=20, gravity=50))
        def score():
            game.score = 1
        game.after(0.2, score)
        game.after(0.7, lambda: print("ready"))
        run(game)
        """,
        until="ready",
    )
    debugger.unfold("car", "cloud", "rock")
    assert debugger.why("cloud.x").endswith("The kit moved it by its velocity, vx and vy.")
    assert debugger.to_end().why("rock.vy").endswith("The kit added its gravity.")
    assert debugger.to_end().why("car.vx") == "car.vx changed from 300 to 0. A wall stopped it."
    says = debugger.to_end().why("game.score")
    assert says == "game.score changed from 0 to 1. Line 8 of main.py did that."
    coder.page.mouse.click(*coder.player.place(200, 250))
    expect(debugger.row("sprites[0].look")).to_contain_text("gray")
    assert violations_in_both_schemes(coder.page) == []


def test_a_kit_games_error_opens_at_its_line_and_the_game_runs_afterwards(coder, debug):
    debugger = debug(KIT.replace("steps += 1", "steps += 1 // (30 - steps) * 0 + 1"), state="error")
    assert debugger.says.startswith("ZeroDivisionError")
    assert debugger.value("steps") == "30"
    assert debugger.seek(10).press("Step").value("steps") == "10"
    coder.run(coder.code.replace("(30 - steps)", "1")).wait("playing").frames(40)
    expect(debugger.controls).to_have_count(0)


def test_a_turtles_drawing_goes_back_with_the_line(coder, debug):
    debugger = debug("""
        from turtle import *
        speed(0)
        penup(); goto(-100, 0); dot(60, "red")
        goto(100, 0); dot(60, "red")
    """)
    assert red_side(debugger.to_end().bench) == {"left", "right"}
    assert red_side(debugger.press("Back").bench) == {"left"}
    assert red_side(debugger.press("Back").bench) == set()


def test_a_game_that_holds_odd_objects_of_the_library_and_of_the_page_opens(debug):
    debugger = debug(
        """
        import array, collections, decimal, fractions, functools, io, itertools, js, logging, re
        import sqlite3, types, weakref
        from pygames import Game, run
        odd = [js.document, js.Math.max, array.array("i"), collections.Counter("ab"), io.StringIO()]
        odd += collections.defaultdict(list), collections.OrderedDict(a=1), decimal.Decimal(1)
        odd += fractions.Fraction(1), functools.cache(abs), itertools.count(), logging.getLogger()
        odd += re.match("", ""), sqlite3.connect(":memory:"), types.SimpleNamespace(a=1)
        odd += weakref.WeakSet(), memoryview(b""), (n for n in "a"), KeyError(1), open(__file__)
        game = Game()
        def update(dt):
            game.score += 1
            if game.score == 20:
                print("ready")
        run(game)
        """,
        until="ready",
    )
    assert debugger.unfold("odd").says == "The recording ends here."
    assert debugger.seek(10).value("game.score") == "10"


def test_an_async_hook_is_stepped_through_and_its_variables_have_a_history(coder, play):
    play(
        """
        from pygames import Game, Rect, Sprite, run
        game = Game(size=(400, 300))
        box = game.add(Sprite(Rect("red"), size=40, x=20, y=150))
        def update():
            game.score += 0
        async def setup():
            laps = 0
            for goal in (380, 20, 380):
                await box.follow([(goal, 150)], 900)
                laps += 1
                await game.wait(0.3)
            print("ready")
        run(game)
        """
    )
    expect(coder.console).to_contain_text("ready")
    debugger = Debugger(coder)
    debugger.set_breakpoint(9)
    debugger.open().press("Next breakpoint")
    assert (debugger.value("goal"), red_side(coder)) == ("20", {"right"})
    assert debugger.press("Over").line == "laps += 1"
    assert red_side(coder) == {"left"}
    assert debugger.press("Over", "Over").line.startswith("for goal")
    assert debugger.why("laps") == "laps changed from 1 to 2. Line 10 of main.py did that."
    assert debugger.unfold("box").why("box.x").endswith("along the points that it follows.")
    expect(debugger.warning).to_be_hidden()
