"""A game starts on half of CPython, and a call into the rest costs it nothing but a wait."""

import json
import math
from pathlib import Path
from textwrap import dedent

import pytest
from playwright.sync_api import expect

from pygames.testing import replay
from tests.games.bots import NAMES
from tests.support.browser import Player
from tests.support.games import PLAYER, built, wait_printed
from tests.support.halves import JOINED, Gate

EVERYDAY = Path(__file__).parents[4] / "tools/assets/split/everyday.py"
# Right moves the fox at random and counts. Space calls what no game of ours does.
FOX = dedent("""
    import math, random
    from pygames import *
    runs = []
    class Fox(Game):
        def setup(self):
            runs.append(1)
            self.fox = self.add(Sprite("🦊", x=10, y=100))
            print("run", len(runs))
        def update(self, dt):
            self.fox.y += self.input.held("down") * random.random()
        def on_press(self, action):
            if action == "right":
                self.fox.x += random.randint(1, 20)
                self.score += 1
                self.saved["steps"] = self.saved.get("steps", 0) + 1
                print("at", self.fox.x)
            if action == "fire":
                try:
                    print("gamma", math.gamma(self.score + 1), "run", len(runs))
                except BaseException:
                    print("swallowed")
        def on_release(self, action):
            if action == "down":
                print("down is up")
    run(Fox)
""")


@pytest.fixture
def early(visit, host):
    """`early(source)` gives a game's player, and the gate that its host keeps the rest behind."""

    def start(source, is_broken=False, **options):
        served = host(built(source, **options))
        gate = Gate(served, is_broken)
        page = visit()
        page.add_init_script(JOINED)
        page.goto(served.url)
        return Player(page), gate

    return start


def printed(player):
    return player.page.evaluate("printed")


def walk(player, steps):
    score = player.element.evaluate("player => player.score")
    for _ in range(steps):
        player.page.keyboard.press("ArrowRight")
    player.page.wait_for_function(
        "score => document.querySelector('pygames-player').score === score", arg=score + steps
    )


def test_the_arcade_and_everyday_python_need_none_of_the_rest(visit, host, site):
    """If this fails after a change to the kit or a game, run: python -m tools.profile"""
    everyday = built(EVERYDAY.read_text(encoding="utf-8"))
    served = host(everyday | site.files)
    Gate(served, is_broken=True)
    page = visit(f"{served.url}games/{NAMES[0]}/", service_workers="block")
    player = Player(page).wait("ready")
    for name in NAMES:
        player.element.evaluate("(p, src) => p.setAttribute('src', src)", f"../{name}/game.json?")
        player.wait("ready").button("Play").click()
        for key in ("Space", "ArrowLeft", "ArrowUp", "ArrowRight"):
            page.keyboard.down(key)
            player.frames(5)
            page.keyboard.up(key)
        player.call("watch", player.call("recording"))
        assert player.element.get_attribute("data-state") in ("playing", "paused"), name
    player.element.evaluate("player => player.setAttribute('src', '../../game.json')")
    player.wait("playing")


def test_a_call_into_the_rest_waits_for_it_and_the_run_goes_on(early, tmp_path):
    player, gate = early(FOX)
    page = player.wait("playing").page
    walk(player, 1)
    player.call("restart")
    walk(player, 3)
    page.keyboard.down("ArrowDown")
    player.frames(40)
    before = printed(player)
    page.keyboard.press("Space")
    player.wait("loading")
    expect(player.card.get_by_role("progressbar")).to_be_visible()
    expect(player.stage).to_be_visible()
    page.keyboard.up("ArrowDown")
    page.keyboard.press("Space")
    gate.open()
    wait_printed(page, "down is up")
    assert printed(player) == [*before, "gamma 6.0 run 2", "down is up"]
    assert page.evaluate("loads") == 2

    walk(player, 1)
    player.call("pause")
    player.frames(2)
    stored = page.evaluate("Object.entries(localStorage).find(([key]) => key.endsWith('saved'))[1]")
    assert json.loads(json.loads(stored)["value"]) == {"steps": 5}
    (tmp_path / "main.py").write_text(FOX, encoding="utf-8")
    game = replay(tmp_path, player.call("recording")).game
    assert (game.score, f"at {game.fox.x}") == (4, printed(player)[-1])
    assert game.fox.y > 100


def test_a_rest_that_fails_or_is_offline_is_named_and_retry_keeps_the_run(early):
    player, gate = early(FOX, is_broken=True)
    page = player.wait("playing").page
    walk(player, 4)
    before = printed(player)
    page.keyboard.press("Space")
    expect(player.card).to_contain_text("The server answered 503 for rest.")
    page.context.set_offline(True)
    player.button("Retry").click()
    expect(player.card).to_contain_text("could not be downloaded")
    page.context.set_offline(False)
    gate.open()
    player.button("Retry").click()
    wait_printed(page, "gamma 24.0 run 1")
    assert printed(player) == [*before, "gamma 24.0 run 1"]
    walk(player.wait("playing"), 1)


def test_the_rest_joins_a_running_game_once_the_network_is_back(early):
    player, gate = early(
        """
        import math, unicodedata
        from pygames import *
        def tables():
            letters = [chr(n) for n in range(1, 0x30000, 23)]
            facts = (unicodedata.category, unicodedata.east_asian_width, unicodedata.bidirectional)
            found = [fact(letter) for fact in (*facts, str.upper, repr) for letter in letters]
            found += [f(n / 7) for f in (math.exp, math.log, math.sin) for n in range(1, 2000)]
            return hash(tuple(found))
        early = tables()
        def on_press(action):
            print(tables() == early, unicodedata.name("🦊"), unicodedata.lookup("SNOWMAN"))
            print(math.erf(1))
        run(Game())
        """,
        is_broken=True,
    )
    page = player.wait("playing").page
    page.wait_for_function("performance.getEntries().some(({name}) => name.includes('/rest.'))")
    page.context.set_offline(True)
    gate.open()
    page.wait_for_function("!navigator.onLine")
    page.context.set_offline(False)
    page.wait_for_function("joined")
    page.keyboard.press("Space")
    wait_printed(page, str(math.erf(1)))
    assert printed(player)[0] == "True FOX FACE ☃"
    assert page.evaluate("loads") == 1


def test_a_script_may_miss_the_rest_and_then_the_library_before_its_first_frame(early):
    player, gate = early("""
        from pygames import *
        print("first")
        print("\\N{SNOWMAN}".encode("utf-16-le").hex())
        print(["狐".encode(codec) for codec in ("gbk", "shift_jis", "euc_kr", "big5hkscs")])
        run(Game(menu=True))
    """)
    gate.open()
    player.wait("ready")
    codes = ["狐".encode(codec) for codec in ("gbk", "shift_jis", "euc_kr", "big5hkscs")]
    assert printed(player) == ["first", "0326", str(codes)]


def test_a_replay_goes_on_from_where_it_missed(early, visit):
    player, gate = early(FOX)
    gate.open()
    player.wait("playing").page.wait_for_function("joined")
    walk(player, 2)
    player.page.keyboard.press("Space")
    walk(player, 1)
    run, lines = player.call("recording"), printed(player)

    watcher, gate = early(FOX)
    watcher.wait("playing").page.evaluate("printed.length = 0")
    watcher.call("watch", run)
    watcher.wait("loading")
    gate.open()
    expect(watcher.card).to_contain_text("End of the replay")
    assert printed(watcher) == lines


def test_a_sprite_that_the_page_added_outlives_a_miss(early):
    source = """
        import math
        from pygames import *
        class Bee(Sprite, tag="bee-sprite"):
            look = "🐝"
        game = Game(stage="dom")
        def on_press(action):
            print(math.gamma(3), [bee.x for bee in game.all(Bee)])
        run(game)
    """
    player, gate = early(source, body=PLAYER.replace("><", '><bee-sprite x="10"></bee-sprite><'))
    add = "(p, x) => p.insertAdjacentHTML('beforeend', `<bee-sprite x=${x}></bee-sprite>`)"
    player.wait("playing").element.evaluate(add, 20)
    player.page.keyboard.press("Space")
    player.wait("loading")
    gate.open()
    wait_printed(player.page, "2.0 [10, 20]")
    player.wait("playing").element.evaluate(add, 30)
    player.element.locator("bee-sprite").nth(1).evaluate("bee => bee.setAttribute('x', 25)")
    player.page.keyboard.press("Space")
    wait_printed(player.page, "2.0 [10, 25, 30]")
    expect(player.element.locator("bee-sprite")).to_have_count(3)


def test_a_game_that_goes_another_way_says_so_and_waits_to_be_started(early):
    player, gate = early("""
        import math
        from pygames import *
        game = Game()
        game.add(Sprite("🦊", x=__import__("time").monotonic() * 100))
        print("new game")
        def update(dt):
            game.score = int(game.time)
        def on_press(action):
            print(math.gamma(3), game.time > 1)
        run(game)
    """)
    page = player.wait("playing").page
    page.wait_for_function("document.querySelector('pygames-player').score")
    page.keyboard.press("Space")
    player.wait("loading")
    gate.open()
    expect(player.card).to_contain_text("had to wait for a part of Python, and lost its place")
    assert printed(player) == ["new game"]
    player.button("Retry").click()
    player.wait("playing")
    assert printed(player) == ["new game", "new game"]


def test_a_miss_while_python_starts_makes_it_start_whole(visit, host):
    page = visit()
    page.add_init_script(JOINED)
    # As in a browser for which Pyodide takes a path that the profile lacks.
    page.add_init_script("""{
        const {instantiate} = WebAssembly;
        let isFirst = true;
        WebAssembly.instantiate = (module, imports) => {
            if (imports?.halves && isFirst) imports.env.environ_get = imports.halves.missing;
            isFirst &&= !imports?.halves;
            return instantiate(module, imports);
        };
    }""")
    page.goto(host(built(FOX)).url)
    Player(page).wait("playing").page.wait_for_function("joined")
    assert page.evaluate("[joined, loads, printed]") == [1, 1, ["run 1"]]


def test_a_game_that_reads_the_clock_waits_for_all_of_python(early):
    player, gate = early("import time\n" + FOX, is_broken=True)
    expect(player.card).to_contain_text("The server answered 503 for rest.")
    assert printed(player) == []
    gate.open()
    player.button("Retry").click()
    player.wait("playing")
