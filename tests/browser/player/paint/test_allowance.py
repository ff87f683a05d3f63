"""A device that is slow to make a scene's pictures makes them over a few frames."""

import pytest
from PIL import Image

from tests.support.games import wait_printed
from tests.support.pixels import LIME, Shot, saved

# Every frame is late. It prints the most bitmaps that a frame has made, and the frames that waited.
SLOW_DEVICE = """
    from collections import Counter
    from pygames.browser.paint import allowance, bitmaps
    made, frames = Counter(), []
    real = allowance.SECONDS, allowance.Allowance.end_frame, bitmaps.Bitmaps._make
    allowance.SECONDS = -1
    def end_frame(self):
        frames.append(self.has_run_out)
        real[1](self)
    def make(*values):
        made[len(frames)] += 1
        return real[2](*values)
    class Room(Scene):
        steps = 0
        def setup(self):
            allowance.Allowance.end_frame = end_frame
            bitmaps.Bitmaps._make = make
            for n in range(COUNT):
                look = Sheet("dot.png", 2) if n == 0 else Rect("lime")
                self.add(Sprite(look, x=20 + 15 * n, y=100, size=10 + n / 100))
        def update(self, dt):
            self.steps += 1
            if self.steps == 20:
                allowance.SECONDS, allowance.Allowance.end_frame, bitmaps.Bitmaps._make = real
                print(max(made.values()), sum(frames))
                print("done")
    game = Game(background="black")
    game.after(0.1, lambda: game.go(Room))
    run(game)
"""


@pytest.mark.parametrize("count", [4, 30])
def test_all_come_in_the_end_and_the_game_never_waits_for_long(run, count):
    files = {"dot.png": saved(Image.new("RGB", (16, 8), LIME))}
    player = run(SLOW_DEVICE.replace("COUNT", str(count)), files)
    wait_printed(player.page, "done")
    most, waits = map(int, player.page.evaluate("printed.at(-2)").split())
    if count == 4:
        assert most == 1
        assert waits >= 4
    else:
        assert waits == 12
    shot = Shot(player)
    assert [shot.at(20 + 15 * n, 100) for n in range(count)] == [LIME] * count
