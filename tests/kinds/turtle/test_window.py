"""Turtle programs in a player."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from pygames.kinds.turtle.colors import rgb
from tests.support.browser import Fingers
from tests.support.games import wait_printed

RED, BLUE, GOLD, WHITE = (255, 0, 0), (0, 0, 255), (255, 215, 0), (255, 255, 255)
WINDOW = """
        from turtle import *
        setup(400, 400)
        tracer(0)
"""
PADDLE = (
    WINDOW
    + """
        paddle = Turtle("square")
        def move(step):
            paddle.sety(paddle.ycor() + step)
            print("at", round(paddle.ycor()))
        onkeypress(lambda: move(10), "Up")
        onkeypress(lambda: move(-10), "s")
        onkeyrelease(lambda: print("fire"), "space")
        paddle.ondrag(lambda x, y: print("dragged", round(x, -1)))
        onscreenclick(lambda x, y: print("click", round(x, -1), round(y, -1)))
        listen()
        update()
        print("ready")
        while True:
            update()
"""
)


def gif(color):
    content = io.BytesIO()
    Image.new("RGB", (40, 40), color).save(content, "GIF")
    return content.getvalue()


def colors(player, *points):
    """At points of turtle's, in a window of 400 by 400."""
    player.frames(3)
    picture = Image.open(io.BytesIO(player.stage.screenshot())).convert("RGB")
    scale = picture.width / 400
    return [picture.getpixel(((200 + x) * scale, (200 - y) * scale)) for x, y in points]


@pytest.mark.parametrize(
    ("name", "levels"),
    [
        ("Light Blue", (173, 216, 230)),
        ("green", (0, 128, 0)),
        ("DodgerBlue4", (16, 79, 140)),
        ("grey40", (102, 102, 102)),
        ("#f80", (255, 136, 0)),
        ("#ffff80000000", (255, 128, 0)),
        ("gren", None),
        ("red5", None),
    ],
)
def test_colors_have_tks_names(name, levels):
    assert rgb(name) == levels


def test_a_drawing_shows_and_stays(start):
    source = (
        WINDOW
        + """
        bgpic("sky.gif")
        addshape("Sun.gif")
        penup()
        goto(-100, 100); shape("Sun.gif"); stamp()
        goto(100, 100); dot(30, "red")
        goto(-150, -100); pendown(); pensize(10); pencolor("blue"); forward(100); penup()
        goto(50, -150); color("red"); begin_fill(); circle(30); end_fill()
        goto(-150, -20); write("█", font=("Arial", 30, "normal"))
        hideturtle()
        update()
        done()
    """
    )
    player = start(source, {"sky.gif": gif("blue"), "sun.gif": gif("gold")}).wait("over")
    points = [(0, 0), (-100, 100), (100, 100), (-100, -100), (50, -120), (-140, 0), (0, 150)]
    assert colors(player, *points) == [BLUE, GOLD, RED, BLUE, RED, RED, WHITE]


def test_a_turtle_shows_as_its_own_stamp_does(start):
    player = start(
        WINDOW
        + """
        addshape("flag", ((0, 0), (0, 100), (60, 100)))
        shape("flag"); color("red"); left(30); update()
        left(60); goto(10, 20); update()
        getturtle().onclick(lambda x, y: (stamp(), hideturtle(), update(), print("hit")))
        print("ready")
    """
    )
    points = [(30, 110), (-10, 110), (30, -70)]
    wait_printed(player.page, "ready")
    assert colors(player, *points) == [RED, WHITE, WHITE]
    player.page.mouse.click(*player.place(230, 90))
    wait_printed(player.page, "hit")
    assert colors(player, *points) == [RED, WHITE, WHITE]


def test_settled_items_keep_their_order_and_can_still_be_cleared(start):
    player = start(
        WINDOW
        + """
        def cover(color, size):
            pen = Turtle(visible=False)
            for _ in range(80):
                pen.dot(size, color)
            return pen
        below, between, above = cover("red", 300), cover("gold", 200), cover("blue", 100)
        runner = Turtle()
        for frame in range(30):
            runner.left(1)
            update()
        between.clear()
        input("Cleared")
        above.clear()
        update()
    """
    )
    expect(player.console).to_contain_text("Cleared")
    assert colors(player, (0, 30), (0, 80), (0, 130)) == [BLUE, RED, RED]
    player.page.keyboard.press("Enter")
    assert colors(player.wait("over"), (0, 30)) == [RED]


def test_keys_and_the_mouse_reach_a_loop_that_keeps_no_clock(start):
    player = start(PADDLE)
    page = player.page
    wait_printed(page, "ready")
    page.mouse.move(*player.place(200, 200))
    page.mouse.down()
    page.mouse.move(*player.place(250, 200))
    wait_printed(page, "dragged 50.0")
    page.mouse.up()
    page.mouse.click(*player.place(100, 150))
    wait_printed(page, "click -100.0 50.0")
    page.keyboard.press("ArrowUp")
    wait_printed(page, "at 10")
    view = player.element.locator(".view")
    view.dispatch_event("keydown", {"key": "ы", "code": "KeyS", "bubbles": True})
    wait_printed(page, "at 0")
    page.get_by_label("Notes").focus()
    player.wait("paused")


def test_a_loop_that_keeps_no_clock_takes_sixty_turns_a_second_at_most(start):
    player = start(
        WINDOW
        + """
        import time
        began = time.time()
        for turn in range(36):
            update()
            update()
        print(time.time() - began > 0.5)
    """
    )
    wait_printed(player.page, "True")


def test_a_dialog_is_asked_beside_the_drawing_and_the_keys_come_back(start):
    player = start(
        WINDOW
        + """
        onkey(bye, "q")
        listen()
        print("got", textinput("Player", "Name?"), numinput("Level", "Which?"))
        while True:
            update()
    """
    )
    expect(player.console.get_by_label("Name?")).to_be_focused()
    player.page.keyboard.type("Al\n")
    expect(player.console).to_contain_text("Which?")
    player.console.get_by_role("button", name="Cancel").click()
    wait_printed(player.page, "got Al None")
    expect(player.element.locator(".view")).to_be_focused()
    player.page.keyboard.press("q")
    player.wait("over")


def test_on_a_phone_a_touch_is_the_mouse_and_the_keys_are_buttons(start_on_phone):
    player = start_on_phone(PADDLE)
    page, buttons = player.page, player.element.locator(".pad button")
    expect(buttons).to_have_text(["", "S", "Space"])
    wait_printed(page, "ready")
    page.touchscreen.tap(*player.place(300, 100))
    wait_printed(page, "click 100.0 100.0")
    buttons.last.tap()
    wait_printed(page, "fire")
    box, fingers = buttons.first.bounding_box(), Fingers(page)
    fingers.down(box["x"] + 20, box["y"] + 20)
    wait_printed(page, "at 30")  # a held button repeats
    fingers.up()
