"""A game starts on half of CPython, outlives a call into the rest, and starts from a snapshot."""

from selenium.webdriver import Keys

from tests.other_browsers.visitor import Player, until
from tests.support.games import built
from tests.support.halves import Gate

GAME = """
    import math, unicodedata
    from pygames import *
    game = Game()
    game.add(Sprite("🦊", x=50, y=50))
    def on_press(action):
        game.score += 1
        if action == "fire":
            print(math.gamma(game.score + 1), unicodedata.name("🦊"))
    run(game)
"""
IS_KEPT = """const [name, done] = arguments;
    caches.match(`/pygames-unpacked/${name}`, {ignoreSearch: true}).then(Boolean).then(done);"""


def test_a_run_outlives_a_miss_and_a_later_visit_is_whole(visitor, host):
    def play_up_to_the_call(query=""):
        visitor.go(served.url + query)
        player = Player(visitor).wait("playing")
        visitor.click(Player.STAGE)
        visitor.press(Keys.RIGHT, Keys.LEFT)
        player.wait_score(2)
        visitor.press(Keys.SPACE)
        return player

    def is_kept(name):
        return visitor.driver.execute_async_script(IS_KEPT, name)

    served = host(built(GAME))
    gate = Gate(served)
    player = play_up_to_the_call().wait("loading")
    gate.open()
    player.wait("playing").wait_score(3)
    assert visitor.script("return printed") == ["6.0 FOX FACE"]
    assert visitor.script("return uncaught") == []

    until(lambda: is_kept("snapshot") and is_kept("rest"))
    # WebKit is driven in a private window, whose caches don't outlive a reload.
    play_up_to_the_call("?again").wait_score(3)
    assert visitor.script("return printed") == ["6.0 FOX FACE"]
    assert is_kept("snapshot")  # a spoilt one is deleted
