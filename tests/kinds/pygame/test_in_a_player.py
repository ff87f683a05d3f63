"""Programs as schools write them, in a real player."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import Fingers
from tests.support.fetched import fetched
from tests.support.games import wait_printed
from tests.support.school import school, school_media

EXAMPLES = Path(__file__).parents[3] / "examples/programs"
WINDOW = "import pygame\nscreen = pygame.display.set_mode((200, 100))\n"
# Every sound that starts is led to an analyser too, just after the player's own volume.
LISTEN = """() => {
    const connect = window.realConnect ??= AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to) {
        if (this instanceof StereoPannerNode && window.ear?.context !== to.context) {
            connect.call(to, window.ear = new AnalyserNode(to.context));
        }
        return connect.call(this, to);
    };
    window.isLoud = () => {
        const samples = new Float32Array(256);
        window.ear?.getFloatTimeDomainData(samples);
        return samples.some(Boolean) && ear.context.state === "running";
    };
}"""


@pytest.fixture(scope="module")
def media():
    return school_media()


def wait_pixel(player, x, y, color):
    read = """([stage, x, y, color]) => {
        const {data} = stage.querySelector(".back").getContext("2d").getImageData(x, y, 1, 1);
        return color.every((level, at) => level === data[at]);
    }"""
    player.page.wait_for_function(read, arg=[player.stage.element_handle(), x, y, color])


def pad(player):
    buttons = player.element.locator(".pad [data-action]")
    return buttons.evaluate_all("all => all.map((each) => each.dataset.action)")


def test_a_platformer_sounds_pauses_and_keeps_its_high_score(start, media):
    player = start(school("platformer"), media)
    page = player.page
    page.evaluate(LISTEN)
    wait_printed(page, "best 0")
    page.keyboard.press("x")
    page.keyboard.down("ArrowRight")
    wait_printed(page, "coin")
    page.keyboard.up("ArrowRight")
    page.wait_for_function("isLoud()")
    for stop, go_on in (("Mute", player.tool("Mute")), ("Pause", player.button("Resume"))):
        player.tool(stop).click()
        page.wait_for_function("!isLoud()")
        go_on.click()
        page.wait_for_function("isLoud()")
    page.keyboard.press("Escape")
    player.wait("over")
    page.wait_for_function("!isLoud()")
    start(school("platformer"), media, returns=True)
    wait_printed(page, "best 1")


def test_an_asyncio_loop_hears_the_mouse_and_its_wheel(start):
    player = start(school("bubbles"))
    page = player.page
    wait_printed(page, "on emscripten")
    wait_pixel(player, 5, 290, [16, 32, 64])
    page.mouse.move(*player.place(9, 9))
    page.mouse.wheel(0, -100)
    wait_printed(page, "wheel 1")
    for left, x in ((2, 100), (1, 200), (0, 300)):
        page.mouse.click(*player.place(x, 150))
        wait_printed(page, f"{left} left")
    player.wait("over")


def test_a_first_program_takes_typing_and_leaves_its_last_picture(start):
    player = start(school("snake"))
    wait_printed(player.page, "name?")
    for key in ("Z", "o", "x", "Backspace", "e", "Enter"):
        player.page.keyboard.press(key)
    wait_printed(player.page, "hello Zoe")
    player.page.keyboard.press("a")
    player.wait("over")
    wait_pixel(player, 5, 105, [0, 0, 0])
    wait_pixel(player, 5, 5, [50, 153, 213])


def test_pygame_zero_may_ask_and_sleep_where_a_browser_can_wait(start):
    for name, scores in (("Al", "['Al']"), ("Bo", "['Al', 'Bo']")):
        player = start(school("quiz"), returns=name == "Bo")
        expect(player.element.locator(".asking input")).to_be_focused()
        player.page.keyboard.type(f"{name}\n")
        wait_printed(player.page, "drawn")
        player.page.mouse.click(*player.place(100, 200))
        wait_printed(player.page, scores)
        player.wait("over")


def test_pygame_zero_needs_no_jspi_and_pygame_says_that_it_does(start_without_jspi, media):
    player = start_without_jspi(school("shooter"), media)
    wait_printed(player.page, "ready")
    player.page.keyboard.press("Space")
    wait_printed(player.page, "hit True")
    start_without_jspi((EXAMPLES / "pygame/main.py").read_text()).wait("error")
    expect(player.card).to_contain_text("this browser is too old")


def test_on_a_phone_a_finger_is_the_mouse_and_keys_are_buttons(start_on_phone, media):
    player = start_on_phone(school("shooter"), media | {"other.py": "keyboard.z"})
    wait_printed(player.page, "ready")
    assert pad(player) == ["left", "right", "Space"]
    player.element.locator(".pad [data-action=Space]").tap()
    wait_printed(player.page, "hit True")
    fingers = Fingers(player.page)
    fingers.down(*player.place(250, 340))
    fingers.up()
    wait_printed(player.page, "click True True")


@pytest.mark.parametrize(
    ("name", "place", "color"),
    [("pygame", (10, 340), [255, 255, 255]), ("pgzero", (10, 340), [139, 69, 19])],
)
def test_an_example_is_steered(start, name, place, color):
    player = start((EXAMPLES / name / "main.py").read_text())
    wait_pixel(player, 240, place[1], color)
    player.page.keyboard.down("ArrowLeft")
    wait_pixel(player, *place, color)
    player.page.keyboard.up("ArrowLeft")


@pytest.mark.parametrize(
    ("source", "words", "line"),
    [
        (f"{WINDOW}pygame.draw.cirle(screen)", "Did you mean “circle”?", 3),
        (f"{WINDOW}pygame.display.flip()\npygame.image.load('ship.png')", "ship.png", 4),
        ("WIDTH = 90\ndef draw():\n    screen.blit('ship', (0, 0))", "ship", 3),
    ],
)
def test_a_mistake_is_shown_at_its_line(start, source, words, line):
    player = start(source).wait("error")
    expect(player.card).to_contain_text(words)
    expect(player.card).to_contain_text(f"line {line}")


@pytest.mark.parametrize(
    "source",
    [
        f"{WINDOW}while True:\n    screen.fill('red')",
        "import pgzrun\ndef update():\n    while True:\n        pass\npgzrun.go()",
    ],
)
def test_an_endless_loop_is_named_and_runs_until_it_is_stopped(start, source):
    player = start(source)
    expect(player.element.get_by_text("Still working at main.py, line 3").last).to_be_visible()
    player.wait("playing").element.get_by_role("button", name="Stop").click()
    player.wait("over")


@pytest.mark.skipif(not os.environ.get("PYGAMES_ALL"), reason="it works for seconds")
def test_a_text_game_may_use_pygame_for_its_sound_alone(start, media):
    source = """
        import pygame
        pygame.mixer.init()
        pygame.mixer.Sound("sounds/beep.wav").play()
        while pygame.mixer.get_busy():
            pass
        print("quiet")
    """
    player = start(source, media).wait("over")
    expect(player.console).to_have_text("quiet")
    expect(player.stage.locator(".back")).to_be_hidden()


def test_a_turtle_game_may_too(start, media):
    source = """
        import turtle
        from pygame import mixer
        mixer.init()
        mixer.music.load("music/tune.wav")
        turtle.onkey(lambda: mixer.music.play(-1), "space")
        turtle.listen()
        print(turtle.pos())
        turtle.done()
    """
    page = start(source, media).page
    page.evaluate(LISTEN)
    wait_printed(page, "(0.00,0.00)")
    page.keyboard.press("Space")
    page.wait_for_function("isLoud()")
    start.stop()
    page.wait_for_function("!isLoud()")


def test_a_game_may_bring_its_own_pygame_zero_and_restarts_afresh(start):
    folder = fetched("pgzero", "1.2.1", source=True)
    own = {f"pgzero/{path.name}": path.read_bytes() for path in folder.glob("pgzero/*.py")}
    own["pgzero/data/icon.png"] = (folder / "pgzero/data/icon.png").read_bytes()
    own["pgzero/__init__.py"] = "runs = []"
    source = """
        import pgzero, pgzrun
        pgzero.runs.append(1)
        print(pgzero.runs)
        def update():
            exit()
    """
    player = start(source, own).wait("over")
    player.tool("Run again").click()
    player.page.wait_for_function("printed.join() === '[1],[1]'")
