"""Saved values and written files."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import Player
from tests.support.games import built, wait_printed

RECORD = """
    from pathlib import Path
    from pygames import *
    game = Game(menu=True, top_ten=True)
    notes = Path("notes.txt")
    noted = notes.exists() and notes.read_text()
    print("began", game.saved.get("best"), game.saved.get("at"), noted)
    def on_press(action):
        game.score = {"left": 9, "right": 2}[action]
        game.saved["best"] = max(game.saved.get("best", 0), game.score)
        if action == "left":
            game.saved["at"] = (1, 2.0)
            notes.write_text("Жора")
        game.lose()
    run(game)
"""


def test_two_tabs_keep_the_best_and_both_scores_and_all_of_it_outlasts_a_reload(visit, host):
    first = visit(host(built(RECORD)).url)
    second = first.context.new_page()
    second.goto(first.url)
    players = [Player(page).wait("ready") for page in (first, second)]
    for player in players:
        player.call("start")
    for player, key in zip(players, "ad", strict=True):
        player.wait("playing").page.keyboard.press(key)
        player.wait("over")
        second.wait_for_function("Object.values(localStorage).join().includes('best')")
    expect(players[1].card.locator(".scores b")).to_have_text(["9", "2"])
    second.close()
    first.reload()
    wait_printed(first, "began 9 (1, 2.0) Жора")


def save_elsewhere(player, values):
    """As another tab would, but with no word to this one."""
    text = json.dumps({"format": 1, "value": json.dumps(values)})
    player.page.evaluate(
        "t => localStorage.setItem(`pygames:${location.href}:test:saved`, t)", text
    )


def test_a_game_at_its_title_screen_begins_with_what_was_saved_since(run):
    player = run(RECORD).wait("ready")
    save_elsewhere(player, {"best": 7})
    player.button("Play").click()
    wait_printed(player.page, "began 7 None False")
    player.wait("playing")


@pytest.mark.parametrize(("key", "began"), [("d", "2 None False"), ("a", "9 (1, 2.0) Жора")])
def test_the_latest_write_wins_even_before_word_of_the_other_has_come(run, key, began):
    player = run(RECORD).wait("ready")
    player.call("start")
    save_elsewhere(player, {"best": 7})
    player.page.keyboard.press(key)
    player.wait("over").call("restart")
    wait_printed(player.page, f"began {began}")


def test_a_running_game_hears_of_a_change_and_its_replay_stays_true(run):
    player = run("""
        game = Game()
        def update(dt): game.score = game.saved.get("best", 0)
        def on_press(action): game.lose()
        run(game)
    """).wait("playing")
    save_elsewhere(player, {"best": 7})
    player.call("storageChanged")
    expect(player.element).to_have_js_property("score", 7)
    player.page.keyboard.press("Space")
    player.button("Watch replay").click()
    expect(player.card).to_contain_text("End of the replay")
    expect(player.card).to_contain_text("Score: 7")


def test_what_was_saved_outlives_a_crash(run):
    player = run("""
        game = Game()
        print(game.saved)
        def on_press(action):
            game.saved["level"] = 2
            1 / 0
        run(game)
    """)
    player.page.keyboard.press("Space")
    player.wait("error").button("Retry").click()
    wait_printed(player.page, "{'level': 2}")


COUNTER = """
    from pathlib import Path
    path = Path("count.txt")
    game = Game()
    game.score = int(path.read_text()) if path.exists() else 0
    print("began", game.score)
    def on_press(action):
        game.score += 1
        path.write_text(str(game.score))
        game.lose()
    run(game)
"""


def test_a_replay_has_the_files_that_its_run_began_with_and_stores_none(run):
    player, links = run(COUNTER), []
    for count in (1, 2):
        player.wait("playing").page.keyboard.press("Space")
        links.append(player.wait("over").call("recording"))
        player.button("Watch replay").click()
        expect(player.card).to_contain_text("End of the replay")
        expect(player.card).to_contain_text(f"Score: {count}")
        assert player.call("recording") == links[-1]
        player.call("restart")
        player.call("focus")
    for count, link in enumerate(links, 1):
        player.call("watch", link)
        expect(player.card).to_contain_text("End of the replay")
        expect(player.card).to_contain_text(f"Score: {count}")
    player.call("stop")
    player.call("start")
    expect(player.wait("playing").element).to_have_js_property("score", 2)
