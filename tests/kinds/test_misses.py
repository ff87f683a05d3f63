"""A script starts on half of CPython, and a call into the rest costs it nothing but a wait."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import NO_JSPI, Player
from tests.support.games import built, wait_printed
from tests.support.halves import Gate

ROOT = Path(__file__).parents[2]
QUIZ = """
    import math, random, time
    began, secret = time.monotonic(), random.random()
    print("secret", secret)
    for _ in range(4):
        word = input("Word? ")
        with open("words.txt", "a") as file:
            file.write(word)
        if word == "rest":
            print("gamma", math.gamma(4))
        if word == "library":
            try:
                print("codec", "é".encode("utf-16-le").hex())
            except:
                print("swallowed")
        time.sleep(0.05)
    print(open("words.txt").read(), secret, 0.19 < time.monotonic() - began < 100)
    print("end")
"""
PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""


@pytest.fixture
def early(visit, host):
    def start(source, script="", is_broken=False):
        served = host(built(source))
        gate = Gate(served, is_broken)
        page = visit()
        page.add_init_script(script)
        page.goto(served.url)
        return Player(page), gate

    return start


def answer(player, word):
    player.element.locator(".console.asking input").fill(word)
    player.page.keyboard.press("Enter")


@pytest.mark.parametrize("script", ["", NO_JSPI], ids=["jspi", "no-jspi"])
def test_a_text_program_keeps_its_answers_chance_clock_and_files_through_both_misses(early, script):
    player, gate = early(QUIZ, script)
    page = player.page
    answer(player, "a")
    player.element.locator(".console.asking input").evaluate(PASTE, "rest\nlibrary\n")
    player.wait("loading")
    gate.open()
    wait_printed(page, "codec e900")
    answer(player, "z")
    wait_printed(page, "end")
    printed = page.evaluate("printed")
    assert printed[1:] == [
        *("Word? a", "Word? rest", "gamma 6.0", "Word? library", "codec e900", "Word? z"),
        *(f"arestlibraryz {printed[0].split()[1]} True", "end"),
    ]
    assert player.element.locator(".console [role=log] > div").all_text_contents() == printed
    page.reload()
    for word in "1234":
        answer(player, word)
        wait_printed(page, f"Word? {word}")
    wait_printed(page, "end")
    assert page.evaluate("printed.at(-2)").startswith("arestlibraryz1234 ")


def test_a_turtle_keeps_its_drawing_and_has_one_speed_control(early):
    player, gate = early("""
        import math, turtle
        turtle.tracer(0)
        def step():
            turtle.forward(10)
            print("at", turtle.xcor())
        turtle.onkeypress(step, "Right")
        turtle.onkeypress(lambda: print(math.gamma(4), turtle.xcor()), "space")
        turtle.onkeyrelease(lambda: print("up"), "space")
        turtle.listen()
        print("ready")
        while True:
            turtle.update()
    """)
    page = player.page
    wait_printed(page, "ready")
    expect(player.element.locator(".pace")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    wait_printed(page, "at 10.0")
    page.keyboard.down("Space")
    player.wait("loading")
    page.keyboard.up("Space")
    gate.open()
    wait_printed(page, "up")
    page.keyboard.press("ArrowRight")
    wait_printed(page, "at 20.0")
    assert page.evaluate("printed") == ["ready", "at 10.0", "6.0 10.0", "up", "at 20.0"]
    expect(player.element.locator(".pace")).to_have_count(1)


def test_a_pygame_program_goes_on_from_its_frame_with_no_key_stuck(early):
    player, gate = early("""
        import math, random, pygame
        screen, clock, x, frames = pygame.display.set_mode((200, 100)), pygame.time.Clock(), 0, 0
        while True:
            for event in pygame.event.get():
                if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
                    print("gamma", math.gamma(4), frames > 20, x == seen)
                if event.type == pygame.KEYUP and event.key == pygame.K_RIGHT:
                    print("up", pygame.key.get_pressed()[pygame.K_RIGHT])
            if pygame.key.get_pressed()[pygame.K_RIGHT] and frames < 20:
                x += random.random()
            if pygame.key.get_pressed()[pygame.K_RIGHT] and (frames := frames + 1) == 21:
                seen = x
                print("x", x)
            screen.fill("red")
            pygame.display.flip()
            clock.tick(60)
    """)
    page = player.wait("playing").page
    page.keyboard.down("ArrowRight")
    page.wait_for_function("printed.length")
    page.keyboard.press("Space")
    player.wait("loading")
    page.keyboard.up("ArrowRight")
    gate.open()
    wait_printed(page, "up False")
    assert page.evaluate("printed.slice(1)") == ["gamma 6.0 True True", "up False"]


def test_a_script_that_goes_another_way_says_so(early):
    player, gate = early("""
        import math
        now = __import__("js").Date.now()
        input("Word? ")
        print(math.gamma(4))
    """)
    answer(player, "a")
    player.wait("loading")
    gate.open()
    expect(player.card).to_contain_text("had to wait for a part of Python, and lost its place")
    player.button("Retry").click()
    answer(player, "a")
    wait_printed(player.page, "6.0")


@pytest.mark.parametrize("kind", ["text", "turtle", "pygame", "pgzero"])
def test_each_example_needs_neither_the_rest_nor_the_library(early, kind):
    """If this fails after a change to a kind, run: python -m tools.profile"""
    source = (ROOT / "examples/programs" / kind / "main.py").read_text(encoding="utf-8")
    player, _ = early(source, is_broken=True)
    player.wait("playing")
    if kind == "text":
        answer(player, "Ada")
        answer(player, "0")
        wait_printed(player.page, "Higher!")
    for key in ("Space", "ArrowLeft"):
        player.page.keyboard.press(key)
        player.frames(20)
    assert player.call("recording").startswith("s1.")
    player.call("restart")
    player.wait("playing")
