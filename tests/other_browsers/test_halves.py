"""A game starts on half of CPython, outlives a call into the rest, and starts from a snapshot."""

from selenium.webdriver import Keys

from tests.other_browsers.visitor import Player
from tests.support.games import built
from tests.support.halves import Gate
from tests.support.waiting import until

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


def test_a_pygame_program_blends_and_scales_and_then_outlives_a_miss(visitor, host):
    served = host(
        built("""
        import math, random, pygame
        screen, veil = pygame.display.set_mode((64, 64)), pygame.Surface((64, 64), pygame.SRCALPHA)
        screen.fill("red")
        veil.fill((0, 0, 255, 128))
        screen.blit(veil, (0, 0))
        small = pygame.transform.smoothscale(screen, (16, 16))
        print([round(each / 128) for each in small.get_at((8, 8))[:3]])
        print(number := random.random())
        pygame.time.wait(50)
        print(math.gamma(4), number)
    """)
    )
    gate = Gate(served)
    visitor.go(served.url)
    until(lambda: any("/rest." in name for name in served.requests))  # it has started
    player = Player(visitor).wait("loading")
    gate.open()
    player.wait("over")
    colour, number, *others = visitor.script("return printed")
    assert (colour, others) == ("[1, 0, 1]", [f"6.0 {number}"])
    assert visitor.script("return uncaught") == []
