"""Replays and their links."""

import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed

COUNTER = """
    game = Game(top_ten=True)
    print("visits", game.saved.get("visits", 0), game.saved.get("pace"))
    def on_press(action):
        game.score += 10
        game.saved.update(visits=game.saved.get("visits", 0) + 1, pace=2.0)
        if action == "fire":
            game.lose()
    run(game)
"""


def test_a_link_plays_its_replay_which_keys_pause_and_which_stores_nothing(run):
    player = run(COUNTER).wait("playing")
    page, home = player.page, player.page.url
    page.keyboard.press("a")
    player.frames(120)
    page.keyboard.press("Space")
    player.wait("over").button("Copy replay link").click()
    expect(player.button("Copied")).to_be_visible()
    stored = page.evaluate("({...localStorage})")

    page.goto(page.evaluate("navigator.clipboard.readText()"))
    for key, state in [("Escape", "paused"), ("Escape", "playing"), ("Space", "paused")]:
        player.wait("playing" if state == "paused" else "paused").page.keyboard.press(key)
    player.wait("paused").tool("Replay speed").click()
    expect(player.tool("Replay speed")).to_have_text("2×")
    page.keyboard.press("Space")
    expect(player.card).to_contain_text("End of the replay")
    expect(player.card).to_contain_text("Score: 20")
    assert page.evaluate("({...localStorage})") == stored

    player.button("Play").click()
    wait_printed(page, "visits 2 2.0")
    assert page.url == home
    page.goto(f"{home}#replay={player.call('recording')[:-9]}")
    expect(player.card).to_contain_text("cut short")


@pytest.mark.parametrize(
    ("filling", "says"),
    [
        ("Array.from({length: 1e5}, Math.random).join() + 'x'.repeat(1e5)", "too long for a link"),
        ("'x'.repeat(13e6)", "too long"),
    ],
    ids=["for an address", "to open again"],
)
def test_a_run_too_long_for_a_link_is_refused_and_plays_on(run, filling, says):
    source = """
        class Note(Sprite, tag="a-note"):
            words = ""
        run(Game())
    """
    player = run(source, {"main.html": "<a-note></a-note>"}).wait("playing")
    # An edit to the stage's HTML is input, so a large one stands for an hour of play.
    for _ in range(2):
        player.page.locator("a-note").evaluate(f"note => note.setAttribute('words', {filling})")
        player.frames(3)
    player.call("pause")
    player.button("Copy replay link").click()
    expect(player.card).to_contain_text(says)
    player.button("Resume").click()
    player.wait("playing")
