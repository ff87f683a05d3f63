"""A browser that can't suspend Python runs a script again at each wait, and nobody can tell."""

import pytest
from playwright.sync_api import expect

from tests.support.games import wait_printed


@pytest.fixture
def start(start_without_jspi):
    return start_without_jspi


def answer(player, *texts):
    for text in texts:
        expect(player.element.locator(".asking input")).to_be_focused()
        player.page.keyboard.type(f"{text}\n")
    return player


def lines(player):
    return player.console.locator("[role=log] > div").all_text_contents()


def test_nothing_is_printed_or_written_twice_and_the_random_numbers_stay(start):
    player = start(
        """
        import datetime, os, random, sqlite3, time, uuid
        import counter
        secret = [random.random(), time.time(), datetime.datetime.now()]
        secret += [uuid.uuid4(), os.urandom(4)]
        print(secret)
        database = sqlite3.connect("scores.db")
        database.execute("create table names (name)")
        with open("log.txt", "a") as log:
            for n in range(3):
                counter.count += 1
                name = input(f"{n}? ")
                log.write(name)
                database.execute("insert into names values (?)", [name])
                database.commit()
        names = database.execute("select * from names").fetchall()
        print(open("log.txt").read(), counter.count, names)
        print(secret)
        """,
        {"counter.py": "count = 0\nprint('imported')"},
    )
    imported, secret, *rest, again = lines(answer(player, "a", "b", "c").wait("over"))
    assert (imported, again) == ("imported", secret)
    assert rest == ["0? a", "1? b", "2? c", "abc 3 [('a',), ('b',), ('c',)]"]


def test_a_bare_except_and_a_finally_change_nothing(start):
    player = start("""
        import atexit, contextlib, os
        atexit.register(print, "bye")
        def ask():
            while True:
                try:
                    with contextlib.suppress(BaseException):
                        return int(input("Age? "))
                    print("Not a number")
                except:
                    print("caught")
                finally:
                    open("tries.txt", "a").write("x")
                    print("finally")
        print(ask() + 1, os.path.getsize("tries.txt"))
    """)
    assert lines(answer(player, "old", "9").wait("over")) == [
        *("Age? old", "Not a number", "finally", "Age? 9", "finally", "10 2", "bye")
    ]


def test_sleeps_are_played_in_order_and_an_endless_clock_goes_on(start):
    player = start("""
        import time
        began = time.monotonic()
        print("before")
        time.sleep(0.3)
        print("slept", time.monotonic() - began >= 0.3)
        input()
        print("waiting")
        time.sleep(0.9)
        for n in range(10**9):
            print("tick", n)
            time.sleep(0.1)
    """)
    answer(player, "")
    expect(player.console).to_contain_text("tick 14")
    shown = [line for line in lines(player) if line]
    assert shown[:3] == ["before", "slept True", "waiting"]
    assert shown[3:] == [f"tick {n}" for n in range(len(shown) - 3)]


def test_a_line_after_a_long_sleep_waits_for_it(start):
    player = start(
        "import time\nprint('now')\ntime.sleep(0.5)\nprint('soon')\ntime.sleep(99)\nprint(1)"
    )
    expect(player.console).to_contain_text("soon")
    assert lines(player) == ["now", "soon"]


def test_an_error_after_an_answer_names_its_line(start):
    player = answer(start("print('a')\nn = int(input())\nprint(1 / n)"), "0").wait("error")
    expect(player.card).to_contain_text("main.py, line 3")
    assert lines(player)[:2] == ["a", "0"]


def test_a_turtle_is_animated_asks_takes_keys_and_ends_at_a_click(start):
    player = start("""
        import turtle
        turtle.forward(50)
        side = turtle.numinput("Size", "How long?")
        turtle.left(90)
        turtle.forward(side)
        print("at", turtle.pos())
        def go():
            turtle.forward(30)
            print("moved", turtle.ycor())
        turtle.onkey(go, "Up")
        turtle.listen()
        turtle.exitonclick()
        print("closed")
    """)
    answer(player, "40")
    wait_printed(player.page, "at (50.00,40.00)")
    for height in (70.0, 100.0):
        player.page.keyboard.press("ArrowUp")
        wait_printed(player.page, f"moved {height}")
    player.page.mouse.click(*player.place(20, 20))
    player.wait("over")
    assert player.page.evaluate("printed.join('')").count("moved") == 2
    wait_printed(player.page, "closed")


def test_a_turtle_game_with_an_endless_loop_of_its_own_says_what_it_needs(start):
    player = start("""
        import turtle
        turtle.tracer(0)
        turtle.onkey(lambda: turtle.left(90), "Left")
        turtle.listen()
        while True:
            turtle.forward(1)
            turtle.update()
    """).wait("error")
    expect(player.card).to_contain_text("this browser is too old")
