"""Fonts, bindings, the view and the speed. The expected values are those of Tk 8.6."""

import pytest
from playwright.sync_api import expect

from pygames.kinds.turtle.items import font_of
from pygames.kinds.turtle.viewport import Viewport
from tests.support.games import wait_printed

BINDINGS = """
import turtle
turtle.setup(400, 400)
canvas = turtle.getcanvas()
for sequence in {!r}.split():
    canvas.bind(sequence, lambda event, sequence=sequence: print(sequence, event.state))
turtle.listen()
print("ready")
"""
NO_CLOCK = """
import js, turtle
turtle.tracer(0)
turtle.onkey(turtle.bye, "q")
turtle.listen()
while True:
    frames = set()
    for turn in range(64):
        turtle.update()
        frames.add(js.document.timeline.currentTime)
    print("fast" if len(frames) < 12 else "slow")
"""


@pytest.mark.parametrize(
    ("font", "pixels"),
    [(20, 16), (20.5, 16), ("Arial", 16), ((20,), 16), (None, 40 / 3), ("Arial 30 bold", 40)],
)
def test_a_font_without_a_size_has_the_default_one(font, pixels):
    assert font_of(font)[1] == pytest.approx(pixels)


def test_the_most_specific_binding_fires(start):
    sequences = """<Button-1> <Double-Button-1> <Triple-1> <Control-Button-1> <Control-s> s
        <Control-S> <Shift-Up> <Up> <Double-Down> <Alt-a> <Control-Shift-Left> <Control-Left>
        <MouseWheel>"""
    player = start(BINDINGS.format(sequences))
    page, keyboard = player.page, player.page.keyboard
    wait_printed(page, "ready")
    page.mouse.click(*player.place(100, 100), click_count=4)
    keyboard.down("Control")
    page.mouse.click(*player.place(300, 100))
    keyboard.up("Control")
    chords = "Control+s Control+Shift+S Alt+s Shift+ArrowUp Control+ArrowUp Control+Shift+ArrowLeft"
    for chord in [*chords.split(), "ArrowDown", "ArrowDown", "Alt+a"]:
        keyboard.press(chord)
    wait_printed(page, "<Alt-a> 8")  # a turn of the wheel is dropped behind a long queue
    page.mouse.wheel(0, 100)
    wait_printed(page, "<MouseWheel> 0")
    assert page.evaluate("printed")[1:] == [
        *("<Button-1> 0", "<Double-Button-1> 0", "<Triple-1> 0", "<Triple-1> 0"),
        *("<Control-Button-1> 4", "<Control-s> 4", "<Control-S> 5", "s 8", "<Shift-Up> 1"),
        *("<Up> 4", "<Control-Shift-Left> 5", "<Double-Down> 0", "<Alt-a> 8", "<MouseWheel> 0"),
    ]


@pytest.mark.parametrize(
    ("code", "point", "is_in_view"),
    [
        ("penup(); goto(0, 365); write('Points', font=('Arial', 20))", (30, 390), True),
        ("forward(2000)", (2000, 0), True),
        ("penup(); goto(-900, -900); stamp()", (-900, -900), True),
        ("penup(); goto(450, 0)", (450, 0), True),
        ("speed(0); penup(); goto(1000, 1000)", (500, 500), False),
        ("setup(800, 720); forward(2000)", (410, 0), False),
        ("setup(400, 400); screensize(2000, 2000); forward(900)", (900, 0), True),
        ("setworldcoordinates(-1, -1, 1, 1); goto(0, 9)", (0, 400), False),
    ],
)
def test_the_view_fits_a_drawing_unless_the_program_chose_it(trial, code, point, is_in_view):
    window = trial(f"from turtle import *\n{code}")._window
    view = Viewport(window)
    view.follow()
    right, bottom = view.on_canvas(*window.size)
    assert (view.left <= point[0] <= right and view.top <= -point[1] <= bottom) == is_in_view


def test_a_click_lands_on_a_drawing_that_has_been_fitted(start):
    player = start("""
        from turtle import *
        tracer(0); penup(); goto(-1600, 0); pendown(); goto(1600, 0); update()
        onscreenclick(lambda x, y: print(round(x, -2), round(y, -2) + 0))
        print("ready")
    """)
    wait_printed(player.page, "ready")
    player.page.mouse.click(*player.place(400 + 400 / 1.1, 360))
    wait_printed(player.page, "1600.0 0.0")


def test_a_loop_with_no_clock_gets_a_speed_control_that_is_remembered(start_on_phone):
    player = start_on_phone(NO_CLOCK)
    page, control = player.page, player.element.get_by_role("group", name="Speed")
    wait_printed(page, "slow")
    for _ in range(6):
        control.get_by_label("Faster").tap(force=True)
    control.get_by_label("Slower").tap()
    expect(control).to_contain_text("16×")
    wait_printed(page, "fast")
    player.wait("playing")
    bar, box = player.element.locator(".bar").bounding_box(), player.tool("full").bounding_box()
    assert box["x"] + box["width"] <= bar["width"] == 360

    start_on_phone(NO_CLOCK, returns=True)
    expect(control).to_contain_text("16×")

    paced = "import time, turtle\nturtle.tracer(0)\nfor _ in range(60):\n"
    start_on_phone(f"{paced}    turtle.update(); time.sleep(0.001)", returns=True).wait("over")
    expect(control).to_have_count(0)


def test_a_phone_shows_only_the_arrows_if_wasd_does_the_same(start_on_phone):
    player = start_on_phone("""
        from turtle import *
        for key, job in ("Up", home), ("w", home), ("Down", clear), ("s", reset):
            onkey(job, key)
        listen()
    """)
    expect(player.element.locator(".pad button")).to_have_count(3)
