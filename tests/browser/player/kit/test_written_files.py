"""A game that starts on half of CPython, and writes files."""

from tests.support.browser import Player
from tests.support.games import built, wait_printed
from tests.support.halves import Gate

DIARY = """
    import math
    from pathlib import Path
    from pygames import *
    log = open("log.txt", "a")
    class Diary(Game):
        def setup(self):
            print("began", Path("log.txt").read_text())
        def on_press(self, action):
            log.write(action[0])
            log.flush()
            if action == "fire":
                math.gamma(3)  # is in the other half
            print("has", Path("log.txt").read_text())
    run(Diary)
"""


def test_a_game_that_goes_through_its_journal_again_writes_nothing_twice(visit, host):
    served = host(built(DIARY))
    gate = Gate(served)
    page = visit(served.url)
    player = Player(page)
    for key, text, then in (("a", "l", page.reload), ("d", "lr", lambda: player.call("restart"))):
        player.wait("playing").page.keyboard.press(key)
        wait_printed(page, f"has {text}")
        then()
        wait_printed(page, f"began {text}")
    page.keyboard.press("Space")
    player.wait("loading")
    gate.open()
    wait_printed(page, "has lrf")
    page.reload()
    wait_printed(page, "began lrf")
