"""The files that a program writes, in an editor."""

import json
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.support.browser import Player
from tests.support.playground import game, keep, link
from tests.support.workbench import Bench, click
from tests.support.writing import source_of

DIARY = """import csv, os, sqlite3
had = open("log.csv").read().split() if os.path.exists("log.csv") else []
db = sqlite3.connect("scores.db")
db.execute("create table if not exists runs(n)")
print("HAD", had, db.execute("select count(*) from runs").fetchone()[0], os.path.isdir("out"))
os.makedirs("out", exist_ok=True)
db.execute("insert into runs values (1)")
db.commit()
db.execute("insert into runs values ('never committed')")
log = open("log.csv", "a", newline="")
while True:
    csv.writer(log).writerow([input()])
"""


def tabs(student):
    return student.element.get_by_role("tab")


def show(student, name):
    student.page.bring_to_front()
    click(student.element.get_by_role("tab", name=name))


def wait_for(student, text):
    expect(student.player.element.locator(".console")).to_contain_text(text)


def say(student, word):
    field = student.player.element.locator(".console input")
    field.fill(word)
    field.press("Enter")


def test_a_written_file_is_an_ordinary_file_of_the_project(coder, tmp_path):
    coder.run(DIARY)
    say(coder, "one")
    show(coder, "log.csv")
    expect(coder.editor).to_have_text("one")
    coder.write("edited\n")  # while the program has it open
    say(coder, "two")
    expect(coder.editor).to_contain_text("two")
    files = coder.files(tmp_path)
    assert (sorted(files), files["log.csv"]) == (
        ["log.csv", "main.py", "scores.db"],
        b"edited\ntwo\r\n",
    )
    (tmp_path / "scores.db").write_bytes(files["scores.db"])
    with closing(sqlite3.connect(tmp_path / "scores.db")) as db:
        assert db.execute("select * from runs").fetchall() == [(1,)]

    coder.run()
    wait_for(coder, "HAD ['edited', 'two'] 1 True")
    for name in ("out/", "log.csv", "scores.db"):
        if not coder.dialog.count():
            coder.press("Files")
        coder.press(f"Delete {name}")
    coder.run()
    wait_for(coder, "HAD [] 0 False")


def test_reset_takes_the_written_files_away_and_undo_brings_them_back(coder):
    with coder.starting("opened"):
        coder.start(DIARY)
    say(coder, "one")
    show(coder, "log.csv")
    expect(coder.editor).to_have_text("one")
    coder.press("Reset")
    wait_for(coder, "HAD [] 0 False")
    click(coder.notice.get_by_role("button", name="Undo"))
    wait_for(coder, "HAD ['one'] 1 True")


def test_what_is_written_as_a_run_ends_is_in_the_next_and_code_is_never_overwritten(coder):
    coder.run(
        "import os\nprint('HAD', os.path.exists('bye.txt'))\nos.remove('main.py')\n"
        "with open('bye.txt', 'w') as file:\n    file.write('bye')\n    input()"
    )
    expect(coder.notice).to_contain_text("A run never changes or deletes your code.")
    coder.run()
    wait_for(coder, "HAD True")
    expect(tabs(coder)).to_have_text(["main.py", "bye.txt"])


def test_same_moves_starts_from_the_files_that_those_moves_met(coder):
    body = """import os
print("began", os.path.exists("best.txt"))
def on_press(action):
    open("best.txt", "w").write("1")
    game.lose()"""
    coder.run(game(body)).wait("playing")
    coder.page.keyboard.press("Space")
    expect(tabs(coder)).to_have_text(["main.py", "best.txt"])
    coder.run(button="Same moves")
    expect(coder.console).to_have_text("began False")
    coder.run()
    expect(coder.console).to_have_text("began True")


def test_files_that_were_out_of_sight_among_the_saved_values_join_the_project(student, site):
    student.follow(link({"main.py": "", "best.txt": "0"}, opens="edit"))
    show(student, "best.txt")
    student.write("mine")
    key = student.page.url.partition("#")[2].replace("=", "/")
    values = '{"n":2.0,"\\u0000/best.txt":"Юля 9","\\u0000/save.bin":["AP8="]}'
    saved = json.dumps([["pygames::game:saved", json.dumps({"format": 1, "value": values})]])
    keep(student.page, site, {f"saved/{key}": {"format": 1, "value": saved}})
    for _ in range(2):
        student.reload()
        expect(tabs(student)).to_have_text(["main.py", "best (before).txt", "best.txt"])
        expect(student.chips).to_have_text(["save.bin"])
        show(student, "best.txt")
        assert student.code == "Юля 9"
    left = student.page.evaluate("key => localStorage[key]", f"pygames:{site.url}:saved/{key}")
    assert "2.0" in left and "best.txt" not in left


COUNTER = game("""import os
game.score = game.saved["n"] = game.saved.get("n", 0) + 1
open("tally", "a").write("x")
game.lives = os.path.getsize("tally")
game.win()""")


def wait_for_counts(player, saved, written):
    expect(player.element).to_have_js_property("lives", written)
    expect(player.element).to_have_js_property("score", saved)


def test_stop_leaves_a_scripts_output_in_view(coder):
    coder.run("print('so far')\ninput()")
    wait_for(coder, "so far")
    coder.press("Stop")
    coder.wait("over")
    expect(coder.player.element.get_by_text("so far")).to_be_visible()
    expect(coder.cover).to_be_hidden()


def test_a_shared_game_keeps_its_files_too(coder):
    for count in (1, 2):
        coder.page.evaluate("hash => location.hash = hash", link({"main.py": COUNTER}))
        click(coder.invitation)
        wait_for_counts(coder.player, count, count)
        coder.follow("#example=sample")


def test_single_files_with_one_title_keep_apart_and_open_an_earlier_save(coder, visit, tmp_path):
    def download(name):
        coder.press("Download")
        return coder.download("A game in one file", tmp_path).rename(tmp_path / name).as_uri()

    coder.start(COUNTER, "Twin")
    first, again = download("first.html"), download("again.html")
    coder.delete("Twin")
    coder.start(COUNTER, "Twin")
    other = download("other.html")
    (tmp_path / "empty.html").touch()
    page = visit((tmp_path / "empty.html").as_uri())
    earlier = json.dumps({"format": 1, "value": '{"n":10,"\\u0000/tally":"xxxxx"}'})
    page.evaluate(
        "([key, text]) => localStorage[key] = text",
        [f"pygames:{tmp_path.as_uri()}/:twin:saved", earlier],
    )
    for address, count in ((first, 1), (other, 1), (again, 2)):
        page.goto(address)
        wait_for_counts(Player(page), 10 + count, 5 + count)


def test_a_lesson_lists_what_a_run_has_written_and_its_verdict_stands(visit, site):
    page = visit(f"{site.url}learn/hello/", service_workers="block")
    student = Bench(page)
    expect(student.button("Files")).to_be_hidden()
    student.write(
        f"""{source_of("by_sqlite", "by_shelve")}
assert [by_sqlite(), by_sqlite(), by_shelve(), by_shelve()] == [0, 1, 0, 1]
for n in range(7): print(n)
open("notes.txt", "a").write("x")"""
    )
    click(page.locator("#check"))
    expect(tabs(student)).to_have_text(["main.py", "notes.txt"])
    expect(page.locator("#verdict")).to_contain_text("Well done!")
    click(page.locator("#check"))  # which must not meet the databases that the run has left
    expect(student.marked).to_be_visible()  # as the run after it does
    expect(page.locator("#verdict")).to_contain_text("Well done!")
    show(student, "notes.txt")
    assert student.code == "x"  # from the first run, and from no check
    click(student.button("Files"))
    click(page.get_by_role("button", name="Delete notes.txt"))
    expect(tabs(student)).to_have_text(["main.py"])


def test_typing_in_one_tab_loses_nothing_to_a_program_that_writes_in_another(coder):
    busy = """import sqlite3, time
db = sqlite3.connect("a.db", isolation_level=None)
db.execute("create table if not exists t(n)")
while True:
    open("log.txt", "a").write("x")
    db.execute("insert into t values (1)")
    time.sleep(0.05)
"""
    coder.run(busy)
    expect(tabs(coder)).to_have_text(["main.py", "log.txt"])
    before = coder.projects()
    other = coder.another_tab()
    other.editor.focus()
    other.page.keyboard.press("Control+End")
    other.page.keyboard.type("# typed in the other tab", delay=50)
    assert other.code == f"{busy}# typed in the other tab"
    expect(coder.editor).to_contain_text("# typed in the other tab")
    assert coder.projects() == before


def test_a_game_that_saves_as_it_quits_finds_that_file_after_run_stop_and_a_reload(coder):
    coder.run("""import os, pygame
pygame.display.set_mode((99, 99))
print("HAD", os.path.exists("quits.txt") and open("quits.txt").read())
while not pygame.event.get(pygame.QUIT):
    pygame.display.flip()
open("quits.txt", "a").write("q")""")
    expect(coder.console).to_have_text("HAD False")
    coder.run()
    expect(coder.console).to_have_text("HAD q")
    coder.press("Stop")
    coder.wait("over")
    coder.run()
    expect(coder.console).to_have_text("HAD qq")
    coder.reload()
    expect(coder.console).to_have_text("HAD qqq")
