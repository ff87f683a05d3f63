"""The top ten."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.support.browser import Fingers, violations
from tests.support.games import wait_printed

ARCADE = """
    game = Game(top_ten=True, menu=True, score=5)
    print("visits", game.saved.get("visits"))
    def on_press(action):
        game.score += 10
        game.lose()
    run(game)
"""
NAME = "<img src=x>Жора"


def lose(player):
    player.button("Play").press("Enter")
    player.wait("playing").page.keyboard.press("Space")
    return player.wait("over")


def test_a_name_can_be_given_after_the_replay_and_the_list_seen_without_losing(run):
    player = run(ARCADE).wait("ready")
    player.button("Top ten").click()
    expect(player.card).to_contain_text("No scores yet.")
    player.button("Back").click()

    lose(player).button("Watch replay").click()
    expect(player.card).to_contain_text("End of the replay")
    expect(player.element.locator(".replay-label")).to_have_text("Replay")
    expect(player.element.locator(".replay-label")).to_be_visible()
    player.card.get_by_label("Your name").fill(NAME)
    assert [each for each in violations(player.page) if "pygames" in each] == []

    lose(player).card.get_by_label("Your name").fill("Bia")
    player.button("Play").click()
    expect(player.element.locator(".replay-label")).to_be_hidden()
    player.wait("playing").call("pause")
    player.button("Top ten").click()
    expect(player.card.get_by_role("listitem")).to_have_text([f"{NAME}15", "Bia15"])
    player.page.keyboard.press("Enter")
    expect(player.button("Resume")).to_be_visible()


def stored_scores(player):
    key = f"pygames:{player.page.url}:test:scores"
    stored = json.loads(player.page.evaluate("key => localStorage[key]", key))
    return [(entry["name"], entry["score"]) for entry in stored["value"]]


def test_typing_on_the_end_screen_names_the_score_and_space_never_skips_it(run):
    player = run(ARCADE, stored={"name": '{"format":1,"value":"Bia"}'})
    keys = lose(player).page.keyboard
    keys.press("Space")
    keys.type("Ana da Silva")
    expect(player.card.get_by_label("Your name")).to_have_value("Ana da Silva")
    keys.press("Enter")
    keys.press("Space")
    player.frames(3)
    assert player.element.get_attribute("data-state") == "over"
    keys.press("Enter")
    player.wait("playing")
    assert stored_scores(player) == [("Ana da Silva", 15)]


# Presses a key at each of these times after the game's end, by a clock of its own.
FIRE_ON = """(player, [key, code, times]) => {
    const view = player.shadowRoot.querySelector(".view");
    player.shadowRoot.querySelector(".primary").onclick = () => (played = true);
    let played = false;
    try {
        return times.map((time) => {
            performance.now = () => endedAt + time;
            view.dispatchEvent(new KeyboardEvent("keydown", {key, code, bubbles: true}));
            return played;
        });
    } finally {
        delete performance.now;
    }
}"""


@pytest.mark.parametrize(("key", "code"), [(" ", "Space"), ("Enter", "Enter")])
def test_a_player_who_fires_on_sees_the_end_screen(run, key, code):
    player = run("""
        game = Game(keys={"fire": ["space", "enter"]})
        def on_press(action): game.lose()
        run(game)
    """).wait("playing")
    player.element.evaluate("p => p.addEventListener('state', () => endedAt = performance.now())")
    player.page.keyboard.press(code)
    times = [300, 900, 1500, 2100, 3200]
    assert player.wait("over").element.evaluate(FIRE_ON, [key, code, times]) == [False] * 4 + [True]


def test_a_thumb_that_taps_on_does_not_press_play(run_on_phone):
    player = run_on_phone("game = Game()\ndef on_tap(x, y): game.lose()\nrun(game)")
    fingers, began = Fingers(player.wait("playing").page), time.time()

    def tap(place, seconds):
        fingers.tap(*place, at=began + seconds)

    tap(player.place(240, 160), 0)
    player.wait("over").button("Play").hover()  # which waits for the screen to arrive
    box = player.button("Play").bounding_box()
    for seconds in (0.2, 0.4, 0.6):
        tap((box["x"] + 20, box["y"] + 20), seconds)
    player.frames(3)
    assert player.element.get_attribute("data-state") == "over"
    tap((box["x"] + 20, box["y"] + 20), 1.2)
    player.wait("playing")


def test_a_game_that_is_quit_restarted_or_left_keeps_its_score_once(run):
    player = run(ARCADE.replace("game.lose()", "pass"))
    page = player.page

    def play_to(score):
        for _ in range(score // 10):
            page.keyboard.press("Space")
        expect(player.element).to_have_js_property("score", score)

    player.button("Play").click()
    play_to(15)
    page.keyboard.press("Escape")
    player.button("Quit").click()
    player.wait("ready").card.get_by_label("Your name").fill("Ana")
    player.button("Play").click()
    play_to(25)
    player.call("restart")
    expect(player.element).to_have_js_property("score", 5)
    play_to(35)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert stored_scores(player) == [("Ana", 35), ("Ana", 25), ("Ana", 15)]
    page.evaluate("dispatchEvent(new Event('pageshow'))")  # the same game is back
    assert stored_scores(player) == [("Ana", 25), ("Ana", 15)]


def test_on_a_phone_the_last_row_and_the_buttons_are_in_view(run_on_phone):
    scores = [{"name": "Ana", "score": 100 - place} for place in range(9)]
    stored = {"test:scores": json.dumps({"format": 1, "value": scores})}
    player = lose(run_on_phone(ARCADE, stored=stored))
    expect(player.card.get_by_role("listitem")).to_have_count(10)
    for part in (player.card.get_by_label("Your name"), player.button("Play")):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_stored_data_of_format_1_opens(run):
    stored = {
        "test:saved": r'{"format":1,"value":"{\"visits\":4}"}',
        "test:scores": '{"format":1,"value":[{"name":"Ana","score":70}]}',
        "name": '{"format":1,"value":"Bia"}',
        "muted": '{"format":1,"value":true}',
    }
    player = lose(run(ARCADE, stored=stored))
    wait_printed(player.page, "visits 4")
    expect(player.tool("Mute")).to_have_attribute("aria-pressed", "true")
    expect(player.card.get_by_role("listitem").first).to_have_text("Ana70")
    expect(player.card.get_by_label("Your name")).to_have_value("Bia")


def test_a_game_plays_on_where_storage_is_refused_and_says_so(run):
    player = run(ARCADE).wait("ready")
    player.page.evaluate("""() => {
        window.real = Object.getOwnPropertyDescriptor(window, "localStorage");
        Object.defineProperty(window, "localStorage", {get() { throw Error() }});
    }""")
    try:
        expect(lose(player).card).to_contain_text("Scores can't be kept in this page.")
    finally:
        player.page.evaluate("void Object.defineProperty(window, 'localStorage', real)")
