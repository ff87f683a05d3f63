"""The files that a program writes, in a player."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import Player
from tests.support.games import built, wait_printed
from tests.support.writing import SHIPPED, WAYS, source_of

SAMPLES = Path(__file__).parents[1] / "engine/storage/samples"
ENDINGS = {
    "kit": "from pygames import *\nrun(Game())",
    "text": "input()",
    "turtle": "import turtle\nturtle.done()",
    "pygame": "import pygame\npygame.display.set_mode((9, 9))\nwhile True: pygame.display.flip()",
    "pgzero": "import pgzrun\ndef draw(): pass\npgzrun.go()",
}
UNCLOSED = """
log = open("unclosed.txt", "a")
def by_no_close():
    n = os.path.getsize("unclosed.txt")
    log.write("x")
    return n
"""


@pytest.mark.parametrize("kind", ENDINGS)
def test_however_a_file_was_written_it_is_there_on_the_next_run(start, kind):
    names = [*WAYS, "by_no_close"]
    counts = f"print('COUNTS', {{name: globals()[name]() for name in {names}}})"
    source = f"{source_of(*WAYS)}{UNCLOSED}{counts}\n{ENDINGS[kind]}"
    for run in range(3):
        page = start(source, SHIPPED, returns=run > 0).page
        page.wait_for_function("printed.some((line) => line.startsWith('COUNTS'))")
        assert page.evaluate("printed")[0] == f"COUNTS {dict.fromkeys(names, run)}"


def test_past_20_mb_the_page_says_so_and_keeps_the_rest(start):
    source = """
        import os
        print("HAD", [os.path.exists(name) and os.path.getsize(name) for name in "ab"])
        open("a", "ab").write(bytes(int(input())))
        open("b", "a").write("x")
    """
    for had, more in ([False, False], 20_000_000), ([20_000_000, 1], 10**6), ([20_000_000, 2], 0):
        player = start(source, returns=any(had))
        wait_printed(player.page, f"HAD {had}")
        player.field.fill(str(more))
        player.field.press("Enter")
        warning = player.wait("over").element.locator(".unkept")
        if more == 10**6:
            expect(warning).to_have_text("Not saved: a. A program can keep 20 MB of files.")
        else:
            expect(warning).to_have_count(0)


def test_an_open_log_outlasts_a_reload_and_two_tabs_write_to_one_file(visit, host):
    source = """
        import time
        with open("log.txt", "a") as log:
            while True:
                print("HAD", open("log.txt").read().split())
                word = input()
                while word == "three" and "two" not in open("log.txt").read():
                    time.sleep(0.05)  # the other tab's line comes at the end of a wait
                log.write(word + "\\n")
                print("WROTE", word)
    """

    def say(page, word):
        field = Player(page).element.locator(".console input")
        field.fill(word)
        field.press("Enter")

    first = visit(host(built(source)).url)
    say(first, "one")
    wait_printed(first, "WROTE one")
    first.reload()
    wait_printed(first, "HAD ['one']")
    second = first.context.new_page()
    second.goto(first.url)
    wait_printed(second, "HAD ['one']")
    say(second, "two")
    first.bring_to_front()
    say(first, "three")
    wait_printed(first, "WROTE three")
    first.reload()
    wait_printed(first, "HAD ['one', 'two', 'three']")


def test_files_that_were_stored_among_the_saved_values_open(start):
    source = """
        from pygames import *
        game = Game()
        print(game.saved, open("best.txt").read())
        open("best.txt", "a").write("!")
        run(game)
    """
    page = start("").page
    record = json.dumps({"format": 1, "value": (SAMPLES / "saved-2.json").read_text("utf-8")})
    page.evaluate("t => localStorage[`pygames:${location.href}:${gameId}:saved`] = t", record)
    for text in ("Юля 9", "Юля 9!"):
        start(source, returns=True)
        wait_printed(page, f"{{'place': (1, 2.0)}} {text}")
    assert "best.txt" not in page.evaluate("Object.values(localStorage).join()")


@pytest.mark.parametrize("kind", ["kit", "text"])
def test_a_database_that_the_last_run_left_open_is_not_locked(start, kind):
    source = """import sqlite3
db = sqlite3.connect("a.db", timeout=0)
def add(): db.execute("insert into runs values (1)")
db.execute("create table if not exists runs(n)")
add()
db.commit()
print("RUNS", len(db.execute("select * from runs").fetchall()))
add()
"""
    player = start(source + ENDINGS[kind])
    for count in (1, 2, 3):
        wait_printed(player.wait("playing").page, f"RUNS {count}")
        player.call("restart")


def test_a_browser_that_refuses_to_store_files_is_named_and_the_program_goes_on(visit, host):
    page = visit()
    page.add_init_script("delete window.indexedDB")
    page.goto(host(built(f"{source_of('by_open')}print('HAD', by_open())")).url)
    player = Player(page).wait("over")
    expect(player.element.locator(".unkept")).to_contain_text("best.txt. This browser's storage")
    player.call("restart")
    wait_printed(page, "HAD 1")
