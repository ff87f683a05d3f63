"""A crash on the stage, and bringing it back."""

import pytest
from playwright.sync_api import expect

CRASH = """
    class Rock(Sprite):
        hits = 0
        def hit(self):
            self.hits += 1
            if self.hits == 2:
                {fault}
    game = Game()
    game.add(Sprite("😄"))
    rock = game.add(Rock("🪨"))
    def on_press(action): rock.hit()
    run(game)
"""


def crash(run, fault):
    player = run(CRASH.format(fault=fault), editor=True).wait("playing")
    for _ in range(2):
        player.page.keyboard.press("Space")
        player.frames(2)
    return player.wait("error")


def test_stray_keys_leave_an_error_in_view(run):
    player = crash(run, "1 / 0")
    moves = player.call("recording")
    for key in ("Space", "Enter", "Control+Shift+Enter"):
        player.page.keyboard.press(key)
    expect(player.card).to_contain_text("ZeroDivisionError")
    assert (player.call("recording"), player.page.evaluate("scrollY")) == (moves, 0)
    player.button("Retry").press("Enter")
    player.wait("playing")


@pytest.mark.parametrize(
    "fault", ["1 / 0", "self.x = 'far'", "game.background = 'blu'", "game.saved['a'] = {1}"]
)
def test_the_same_moves_end_in_the_same_crash_until_it_is_mended(run, fault):
    player = crash(run, fault)
    said, moves = player.card.locator(".message").inner_text(), player.call("recording")
    for _ in range(2):
        run(CRASH.format(fault=fault), moves=moves, editor=True).wait("error")
        expect(player.card.locator(".message")).to_have_text(said)
        moves = player.call("recording")
    run(CRASH.format(fault="pass"), moves=moves, editor=True)
    expect(player.card).to_contain_text("End of the replay")
