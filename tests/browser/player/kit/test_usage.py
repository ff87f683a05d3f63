"""Every game can be played by touch, and each device is told its own controls."""

import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed

HELD = 'game = Game()\ndef update(dt): game.input.held("left")\n'
WAYS = ["left", "up", "down", "right"]


@pytest.mark.parametrize(
    ("source", "actions"),
    [
        (HELD + 'def on_press(action): action == "fire"', ["left", "fire"]),
        (HELD + "def on_press(action): print(action)", ["left", "fire"]),
        (HELD + 'def on_release(action): action in ("up", "left")', ["left", "up"]),
        (HELD + "def on_tap(x, y): pass", ["left"]),
        (HELD + 'def on_press(a): a == "fire" and "down" in fox.blocked', ["left", "fire"]),
        ('game = Game()\nclass A(Scene):\n  async def on_press(s, a): a == "up"', ["up"]),
        (HELD + 'class Bag(Scene):\n  def on_press(self, key): key == "up"', ["left", "up"]),
        ("game = Game()\nclass End(Scene):\n  def on_press(self, action): pass", ["fire"]),
        (HELD + "def on_swipe(way): game.input.pointer", ["left"]),
        (HELD + 'def rarely(): game.input.pressed("fire")  # not held("up")', ["left", "fire"]),
        (HELD + "game.buttons = []", []),
        (HELD + 'game.keys = {"jump": ["up"]}\ndef on_press(action): pass', ["left", "jump"]),
        ('game = Game()\ndef update(dt): game.input.held("le" + "ft")', ["left"]),
        ("game = Game()\ndef on_press(action): print('flap')", ["fire"]),
        ("game = Game()\ndef on_press(action): print(action)", [*WAYS, "fire"]),
        ('game = Game()\nW = {"up": 1, "down": 2}\ndef on_press(a): W.get(a)', ["up", "down"]),
        ("game = Game()\ndef on_tap(x, y): pass", []),
    ],
)
def test_the_pad_has_a_button_for_each_action_that_a_game_uses(run_on_phone, source, actions):
    player = run_on_phone(source + "\nrun(game)").wait("playing")
    player.frames(3)
    buttons = player.element.locator(".pad button:visible")
    assert buttons.evaluate_all("all => all.map((each) => each.dataset.action)") == actions


def test_the_pad_leaves_out_what_the_stage_has_buttons_for(run_on_phone):
    html = {"main.html": '<button data-action="left">◀</button>'}
    player = run_on_phone(HELD + 'def on_press(action): action == "fire"\nrun(game)', html)
    expect(player.element.locator(".pad button")).to_have_text(["Fire"])


def test_four_directions_form_a_cross(run_on_phone):
    player = run_on_phone("def on_press(action): print(action)\nrun(Game())").wait("playing")
    buttons = [player.element.locator(f'.pad [data-action="{way}"]') for way in WAYS]
    left, up, down, right = boxes = [button.bounding_box() for button in buttons]
    assert left["x"] < up["x"] == down["x"] < right["x"]
    assert up["y"] < left["y"] == right["y"] < down["y"]
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    buttons[1].tap()
    wait_printed(player.page, "up")


def test_a_game_that_reads_typing_brings_up_a_phones_keyboard(run_on_phone):
    player = run_on_phone("""
        def on_type(character): print(character)
        def on_press(action): print(action)
        run(Game(menu=True, keys={"erase": ["backspace"]}))
    """).wait("ready")
    page, field = player.page, player.element.get_by_label("Tap here to type")
    player.button("Play").tap()
    expect(field).to_be_focused()
    # Android composes a word, and may then correct it. An iPhone sends keys.
    session = page.context.new_cdp_session(page)
    for text in ("c", "cu"):
        session.send(
            "Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0}
        )
        player.frames(2)
    page.keyboard.insert_text("cá")
    player.frames(2)
    page.keyboard.press("t")
    player.element.get_by_role("button", name="erase").tap()
    page.wait_for_function("printed.length >= 6")
    assert page.evaluate("printed") == ["c", "u", "erase", "á", "t", "erase"]
    expect(field).to_be_focused()


def test_each_device_is_told_its_own_controls_and_a_named_key_has_its_button(run, run_on_phone):
    source = """
        game = Game(menu=True, keys={"jump": ["space"], "dig": ["e"]})
        game.instructions = "Jump with Space."
        def update(dt): game.input.held("left"), game.input.held("right")
        def on_swipe(way): pass
        run(game)
    """
    controls = run(source).card.get_by_role("listitem")
    expect(controls).to_have_text(["←→Move", "Spacejump", "Edig", "Drag with the mouse"])
    phone = run_on_phone(source)
    expect(phone.card.get_by_role("listitem")).to_have_text(["Use the buttons", "Swipe"])
    expect(phone.element.locator(".pad button")).to_have_text(["", "", "jumpSpace", "dig"])
