"""What a game says and asks."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import Fingers, violations
from tests.support.gamepad import gamepad
from tests.support.games import wait_printed

INNKEEPER = """
    game = Game(keys={"talk": ["e"]})
    def on_press(action):
        print(action)
        if action in ("fire", "talk"):
            game.say("<b>Hello</b> & welcome")
            game.say("A room?", choices=["Yes", "No", 3], then=book)
    def book(choice):
        print("chose", repr(choice))
        game.ask("Your name?", then=sign)
    def sign(name):
        print("signed", repr(name))
        game.win()
    run(game)
"""
FRAMES_ASKED = """async () => {
    const ask = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => (count++, ask(callback));
    for (let n = 0; n < 5; n++) await new Promise(ask);
    window.requestAnimationFrame = ask;
    return count;
}"""


def box(player, words):
    """Once it shows these words, and takes an answer."""
    dialog = player.element.locator(".armed").get_by_role("dialog", name=words)
    expect(dialog).to_be_visible()
    return dialog


def test_keys_go_on_choose_and_type_and_a_replay_shows_each_answer(run):
    player = run(INNKEEPER).wait("playing")
    page, keys = player.page, player.page.keyboard
    keys.down("e")
    box(player, "<b>Hello</b> & welcome")
    keys.down("e")  # a repeat
    keys.up("e")
    player.frames(3)
    box(player, "Hello")
    keys.press("e")
    choices = box(player, "A room?")
    assert [fault for fault in violations(page) if fault.startswith(("aria", "color", "but"))] == []
    keys.press("ArrowUp")
    expect(choices.get_by_role("button", name="3")).to_be_focused()
    keys.press("Escape")
    player.wait("paused")
    keys.press("Enter")
    box(player, "A room?")
    keys.press("Space")
    expect(box(player, "Your name?").get_by_role("textbox")).to_be_focused()
    keys.type("wasd e")
    session = page.context.new_cdp_session(page)
    session.send("Input.imeSetComposition", {"text": "に", "selectionStart": 1, "selectionEnd": 1})
    session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "code": "Enter"})
    session.send("Input.insertText", {"text": "日本 "})
    keys.press("Enter")
    player.wait("won")
    assert page.evaluate("printed") == ["talk", "chose 3", "signed 'wasd e日本'"]

    player.button("Watch replay").click()
    player.tool("Replay speed").click()
    expect(player.element.get_by_role("dialog")).to_contain_text("Hello")
    page.wait_for_function(
        "p => p.shadowRoot.querySelector('.answered .chosen')?.textContent === '3'",
        arg=player.element.element_handle(),
    )
    expect(player.element.get_by_role("textbox", name="Your name?")).to_have_value("wasd e日本")
    expect(player.card).to_contain_text("End of the replay")


# From inside the page, where a busy machine can't open a gap between two presses. It presses in
# every frame, until the box has these words, and for 0.6 s more. It returns the words shown then.
MASH = """async (player, [words, byKey]) => {
    const shadow = player.shadowRoot;
    const said = () => shadow.querySelector(".speech p")?.textContent;
    const options = {key: " ", code: "Space", detail: 1, bubbles: true, composed: true};
    for (let until = Infinity; performance.now() < until; ) {
        if (said() === words) until = Math.min(until, performance.now() + 600);
        if (byKey) shadow.activeElement.dispatchEvent(new KeyboardEvent("keydown", options));
        else for (const type of ["pointerdown", "click"]) {
            shadow.querySelector(".talk").dispatchEvent(new PointerEvent(type, options));
        }
        await new Promise(requestAnimationFrame);
    }
    return said();
}"""


@pytest.mark.parametrize("by_key", [True, False])
def test_quick_presses_go_on_but_answer_no_question_and_frames_rest(run, by_key):
    player = run(INNKEEPER.replace('game.say("<b>', 'game.say("Ah!"); game.say("<b>'))
    page = player.wait("playing").page
    page.keyboard.press("Space")
    expect(player.element.get_by_role("dialog")).to_contain_text("Ah!")
    assert player.element.evaluate(MASH, ["A room?", by_key]) == "A room?"
    page.get_by_label("Notes").click()
    player.frames(5)
    assert page.evaluate(FRAMES_ASKED) == 0
    box(player, "A room?").get_by_role("button", name="No").click()
    wait_printed(page, "chose 'No'")


def test_a_finger_answers_in_the_visitors_language(run_on_phone):
    words = {"A room?": "¿Una habitación? " * 30, "Yes": "Sí"}
    player = run_on_phone(INNKEEPER, {"text/es.json": json.dumps(words)}, lang="es")
    player.wait("playing").element.locator(".pad [data-action=fire]").tap()
    assert box(player, "Hello").bounding_box()["y"] >= player.place(0, 320)[1]
    fingers = Fingers(player.page)
    fingers.down(*player.place(240, 20))
    fingers.up()
    yes = box(player, "¿Una habitación?").get_by_role("button", name="Sí")
    assert yes.bounding_box()["height"] >= 44
    yes.tap()
    dialog = box(player, "Your name?")
    dialog.get_by_role("textbox").tap()
    player.page.keyboard.insert_text("Ana")
    dialog.get_by_role("button").tap()
    player.wait("won")
    assert player.page.evaluate("printed") == ["fire", "chose 'Yes'", "signed 'Ana'"]


def test_a_gamepad_goes_on_and_chooses(run):
    player = run(INNKEEPER).wait("playing")
    with gamepad(player) as press:
        press(0)
        box(player, "Hello")
        press(0)
        box(player, "A room?")
        press(13)
        press(0)
        wait_printed(player.page, "chose 'No'")
    assert player.page.evaluate("printed") == ["fire", "chose 'No'"]


def test_first_words_wait_for_the_title_screen_and_go_with_their_game(run):
    player = run("""
        game = Game(menu=True)
        game.say("Once upon a time" + "\\nand then" * 25, then=lambda: game.say("The end"))
        def update(dt):
            game.input.held("left")
        run(game)
    """).wait("ready")
    expect(player.element.get_by_role("dialog")).to_be_hidden()
    player.button("Play").click()
    expect(box(player, "Once upon a time").get_by_role("button")).to_be_focused()
    expect(player.element.get_by_text("Get ready")).to_have_count(0)
    for words in ("Once upon a time", "The end"):  # the first press turns the page
        player.page.keyboard.press("Enter")
        player.frames(3)
        box(player, words)
    run("run(Game())").wait("playing")
    expect(player.element.get_by_role("dialog")).to_have_count(0)
