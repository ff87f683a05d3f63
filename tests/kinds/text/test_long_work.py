"""A program that calculates without waiting goes on, and so does the page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import violations
from tests.support.games import wait_printed

# `busy()` is true until the page has had two turns, which only the loop guard can give it.
BUSY = """
import js
def busy():
    if not js.counting:
        js.eval("counting = true; turns = 0; setTimeout(() => setTimeout(() => turns = 2))")
    js.counting = js.turns < 2
    return js.counting
js.eval("counting = false; turns = 0")
"""
# The guard's seconds pass ten times as fast.
HURRY = """
import sys
guard = sys.modules["pygames.browser.host.guard"].guard
guard.clock = lambda clock=guard.clock: clock() * 10
"""


def notice(player):
    return player.element.locator(".busy")


def test_the_page_has_turns_wherever_a_program_calculates(start):
    source = """
        import asyncio, ctypes, functools, itertools, re, sys, time
        from turn import busy
        import slow_module
        def spin(*_):
            while busy(): pass
            return 1
        def numbers():
            while busy(): yield 1
        def deep(depth):
            return deep(depth - 1) if depth else spin()
        class Slow:
            __lt__ = __repr__ = lambda *_: str(spin())
        async def task(): spin()
        sum(numbers())
        [n for n in itertools.takewhile(lambda _: busy(), itertools.count())]
        sorted([2, 1], key=spin), sorted([Slow(), Slow()]), f"{[Slow()]}", functools.cache(spin)()
        re.sub("a", lambda _: str(spin()), "a")
        exec("while busy(): pass")
        asyncio.run(task())
        with open("log.txt", "w") as log:
            while busy(): log.write("x" * 9000), log.seek(0)
        limit = sys.getrecursionlimit()
        deep(limit - 25)
        sys.setrecursionlimit(sys.getrecursionlimit() + 100_000)
        deep(100_000)
        sys.setrecursionlimit(sys.getrecursionlimit() - 100_000)
        @ctypes.CFUNCTYPE(None)
        def below_javascript():  # where to suspend would crash Python
            until = time.monotonic() + 0.2
            while time.monotonic() < until: pass
        below_javascript()
        print("done", sys.getrecursionlimit() == limit)
    """
    files = {"turn.py": BUSY, "slow_module.py": "from turn import busy\nwhile busy(): pass"}
    assert start(source, files).wait("over").page.evaluate("printed") == ["done True"]


@pytest.mark.parametrize(
    "source",
    [
        "import turtle\nturtle.ontimer(work)\nturtle.done()",
        "import pygame\nwindow = pygame.display.set_mode((9, 9))\nwork()",
        "import pgzrun\nwhile busy(): pass\ndef update(): work()\npgzrun.go()",
    ],
)
def test_every_kind_may_calculate(start, source):
    work = "from turn import busy\ndef work():\n    while busy(): pass\n    exit('done')\n"
    wait_printed(start(work + source, {"turn.py": BUSY}).wait("over").page, "done")


def test_an_endless_loop_is_named_and_can_be_paused_and_stopped(start):
    player = start("""
        def helper(n):
            while n: n -= 1
        print("first")
        for count in range(10**9):
            try:
                helper(10_000)
                print(count)
            except: pass
    """)
    expect(notice(player)).to_contain_text("main.py, line 4. It may be an endless loop.")
    assert [each for each in violations(player.page) if "busy" in each] == []
    player.tool("Pause").click()
    expect(notice(player)).to_be_hidden()
    last = player.console.locator("[role=log] > div").last
    paused_at = last.text_content()
    player.frames(10)
    assert last.text_content() == paused_at
    player.button("Resume").click()
    notice(player).get_by_role("button", name="Stop").click()
    player.wait("over")
    expect(notice(player)).to_be_hidden()
    expect(player.tool("Run again")).to_be_visible()
    assert int(last.text_content()) > int(paused_at)
    assert player.console.locator("[role=log] > div").count() <= 1000


def test_a_long_call_into_c_can_be_stopped_if_it_looks_for_signals(start):
    player = start("import re\nprint('kept')\nre.match('(a*)*b', 'a' * 99)")
    expect(player.console).to_contain_text("kept")
    event = "new Event('interrupt', {cancelable: true})"
    assert player.element.evaluate(f"player => player.dispatchEvent({event})") is False
    expect(player.wait("over").console).to_contain_text("kept")


def test_garbage_is_collected_while_a_program_calculates(start):
    source = """
        import weakref
        from turn import busy
        class Ring: ...
        while busy(): pass
        ring = Ring()
        ring.me, first = ring, weakref.ref(ring)
        while first():
            ring = Ring()
            ring.me = ring
    """
    start(source, {"turn.py": BUSY}).wait("over")


def test_an_older_browser_stops_a_program_and_says_why(start_without_jspi):
    source = """
        import hurry
        from hurry import guard
        until = guard.clock() + 4
        while guard.clock() < until: pass
        print("past two seconds")
        while True:
            try: print(end="")
            except: pass
    """
    player = start_without_jspi(source, {"hurry.py": HURRY}).wait("error")
    expect(player.card).to_contain_text("main.py, line 6")
    expect(player.card).to_contain_text("after 10 seconds without a wait")
    wait_printed(player.page, "past two seconds")
