"""How a run begins: on one tap, on a first input, or after a moment to get ready."""

import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed

FALLING = """
    game = Game(menu=True, instructions="Catch it.")
    def update(dt): game.score += 1
    def on_press(action): game.lose_life() if action == "down" else print(action)
    run(game)
"""
# The page's frames are held, and given out with these times. It returns the score after each.
SCORES = """(player, times) => {
    const real = requestAnimationFrame;
    const waiting = [];
    window.requestAnimationFrame = (callback) => waiting.push(callback);
    player.start();
    const first = player.score;
    const scores = times.map((time) => {
        for (const callback of waiting.splice(0)) callback(time);
        return player.score - first;
    });
    window.requestAnimationFrame = real;
    waiting.forEach((callback) => real(callback));
    return scores;
}"""


def test_play_and_resume_give_a_moment_that_the_game_never_knows(run):
    player = run(FALLING).wait("ready")
    for _ in range(2):
        player.frames(2)
        assert player.element.evaluate(SCORES, [0, 700, 1400, 1500]) == [0, 0, 0, 1]
        player.page.keyboard.press("s")
        player.wait("life-lost")
    score = player.element.evaluate("player => player.score")
    player.call("watch", player.call("recording"))
    expect(player.card).to_contain_text("End of the replay")
    expect(player.element).to_have_js_property("score", score)


def test_a_game_in_which_nothing_moves_gives_no_such_moment(run):
    player = run("def on_press(action): pass\nrun(Game(menu=True))").wait("ready")
    assert player.element.evaluate(
        "player => (player.start(), player.shadowRoot.querySelector('.cue').hidden)"
    )


def test_one_tap_anywhere_on_an_idle_player_plays_and_tells_how(run_on_phone):
    player = run_on_phone(FALLING).wait("ready")
    player.call("stop")
    player.wait("idle").page.touchscreen.tap(*player.place(240, 40))
    cue = player.wait("playing").element.locator(".cue")
    expect(cue).to_contain_text("Get readyCatch it.")
    expect(cue).to_be_hidden()
    player.page.wait_for_function("document.querySelector('pygames-player').score > 0")


def test_a_still_game_tells_how_too_when_its_title_screen_is_skipped(run):
    player = run('def on_tap(x, y): pass\nrun(Game(menu=True, instructions="Pick one."))')
    player.wait("ready").call("stop")
    player.wait("idle").button("Play").click()
    expect(player.wait("playing").element.locator(".cue")).to_contain_text("Pick one.")
    # So does one that waits for a visitor who looked away while it loaded.
    player = run('run(Game(menu=True, instructions="Pick two."))', paused=True)
    expect(player.wait("ready").card).to_contain_text("Pick two.")


@pytest.mark.parametrize("first", ["ArrowLeft", "q", "Space", "click"])
def test_a_paused_opening_shows_its_picture_and_waits_for_a_first_input(run, first):
    source = """
        game = Game(stage="dom")
        game.add(Sprite("😄"))
        def update(dt): game.score += 1
        def on_press(action): print(action)
        run(game)
    """
    player = run(source, paused=True, editor=True).wait("ready")
    page = player.page
    expect(page.locator("pygames-sprite")).to_be_visible()
    page.get_by_label("Notes").focus()
    player.frames(5)
    assert player.element.evaluate("p => [p.state, p.score, p.played]") == ["ready", 0, False]
    if first == "click":
        page.mouse.click(*player.place(100, 100))
    else:
        player.call("focus")
        page.keyboard.press(first)
    player.wait("playing")
    if first == "ArrowLeft":
        wait_printed(page, "left")
        expect(player.element).to_have_js_property("played", True)
