"""A term in the class book: a roster, versions, backups, removal and a second tab."""

import io
import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from pygames.publish.site.our_lessons import lessons
from tests.support.browser import PATIENCE, violations
from tests.support.classroom import ANSWER, LESSON, STARTER, Teacher, backup, hand_in, zipped

FROZEN = Path(__file__).parent / "frozen"
COUNT_MARKING = """window.marked = new Set();
    const {postMessage} = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message, ...more) {
        const {type, files} = message?.request ?? {};
        if (type === "open" && files.size) marked.add(files.get("main.py"));
        return postMessage.call(this, message, ...more);
    }"""
STORED = """async () => {
    const {name} = (await indexedDB.databases()).find(({name}) => name.endsWith(":classes"));
    const done = (request) => new Promise((end) => request.onsuccess = () => end(request.result));
    const store = (await done(indexedDB.open(name))).transaction("records").objectStore("records");
    const text = (it) => it.buffer ? new TextDecoder().decode(it) : JSON.stringify(it);
    return (await done(store.getAll())).map(text).join();
}"""


def answer(slug):
    return lessons()[slug].answer["main.py"].decode()


def test_backups_fill_the_grid_and_nothing_is_marked_twice(visit, site):
    page = visit()
    page.add_init_script(COUNT_MARKING)
    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    teacher.enrol("Name,Email\nAda King,ada@x.org\nBo Lee,\nCy Roy,\nDi Ng,")
    first = {
        "a.zip": backup("king ada", {"hello": answer("hello"), "variables": answer("variables")}),
        "b.zip": backup("Bo", {"hello": "print(hi)"}),
        "c.zip": backup("Cy Roy", {"hello": "print(ho)", "variables": "print(1)"}),
    }
    teacher.add(first)
    teacher.wait_for_marks(3 * PATIENCE)
    assert violations(page) == []
    teacher.part("questions").get_by_role("button", name="Remove").click()
    expect(teacher.part("questions")).to_be_hidden()
    page.get_by_role("button", name="Undo").click()
    teacher.part("questions").get_by_role("button", name="Bo Lee").dblclick()
    expect(teacher.part("questions")).to_be_hidden()
    grid = {
        "Ada King": ["Passed, 1 / 1", "Passed, 1 / 1"],
        "Bo Lee": ["Crashed, 0 / 1", "Not started"],
        "Cy Roy": ["Crashed, 0 / 1", "Not right yet, 0 / 1"],
        "Di Ng": ["Not handed in", "Not handed in"],
    }
    assert teacher.grid() == grid
    expect(teacher.part("stuck-checks").locator("summary").first).to_contain_text("Students: 2")
    expect(teacher.part("stuck-errors").locator("summary")).to_have_text(
        "NameError: name … is not defined Students: 2"
    )
    assert page.evaluate("marked.size") == 5

    page.reload()
    teacher.wait_for_marks()
    assert teacher.grid() == grid
    mended = backup("Cy Roy", {"hello": answer("hello"), "variables": "print(1)"})
    teacher.add(first | {"b.zip": backup("Bo", {"hello": "print(hi)"}, time=1), "c.zip": mended})
    expect(teacher.part("notice")).to_contain_text("There is new work for: Say hello.")
    teacher.wait_for_marks(2 * PATIENCE)
    assert teacher.grid() == grid | {"Cy Roy": ["Passed, 1 / 1", "Not right yet, 0 / 1"]}
    assert page.evaluate("[...marked]") == [answer("hello")]
    ada = teacher.marks("term")["Ada King"]
    assert (ada["email"], ada["points"], ada["Variables"]) == ("ada@x.org", "2", "1")

    teacher.part("grid-table").locator("thead button").first.focus()
    for key in ["ArrowDown"] * 3 + ["Enter"]:
        page.keyboard.press(key)
    expect(teacher.viewer.get_by_role("heading")).to_have_text("Cy Roy")
    teacher.viewer.get_by_label("Version").select_option(index=1)
    expect(teacher.part("code")).to_contain_text("print(ho)")
    teacher.viewer.get_by_role("button", name="Count this version").click()
    expect(teacher.part("grid-table").locator("tbody tr").nth(2)).to_contain_text("0 / 2")


def test_a_task_of_one_hand_in_costs_its_next_task_nothing(teacher):
    spoilers = {
        "hello": "import pygames.testing as t\nt.Driver.step = None",
        "variables": "import os, random\nrandom.seed = os.getcwd = print\nopen('/game/x.py', 'w')",
    }
    later = [slug for slug, each in lessons().items() if not each.is_kit_game][2:9:3]
    teacher.add({"a.zip": backup("Ada", spoilers | {slug: answer(slug) for slug in later})})
    teacher.wait_for_marks(3 * PATIENCE)
    states = [label.split(",")[0] for label in teacher.grid()["Ada"]]
    assert states[2:] == ["Passed"] * 3
    assert "Passed" not in states[:2]


def test_work_waits_for_its_lesson_and_a_changed_check_marks_it_again(teacher):
    teacher.add(
        {"a.zip": hand_in("Ada", title="Up", lesson="fly", **{"check.py": "def test_a():0"})}
    )
    teacher.wait(1)
    expect(teacher.part("unchecked")).to_contain_text("This work has no checks.")
    teacher.add_lesson({"fly.zip": zipped(LESSON)})
    expect(teacher.row("Ada")).to_contain_text("2 / 2")
    teacher.add_lesson({"fly.zip": zipped(LESSON | {"check.py": "def test_a(): assert False"})})
    expect(teacher.row("Ada")).to_contain_text("0 / 1")
    expect(teacher.part("class-tasks").locator("option")).to_have_text(["Flying"])


def test_a_class_is_backed_up_deleted_brought_back_and_erased(teacher, visit, site):
    page = teacher.page
    teacher.add({"Zebedee.py": "print('quince')"})
    teacher.wait(1)
    settings = page.get_by_role("button", name="Backup and settings")
    settings.click()
    teacher.part("class-name").fill("7B <b>")
    saved = teacher.download("backup")
    teacher.part("delete-class").click()
    expect(teacher.part("class")).to_have_text("My class")
    page.reload()
    settings.click()
    page.get_by_role("button", name="Bring back").click()
    expect(teacher.names).to_have_text(["Zebedee"])
    teacher.part("delete-class").click()
    settings.click()
    assert "quince" in page.evaluate(STORED)
    teacher.part("erase").click()
    teacher.part("erase-now").click()
    expect(teacher.part("removed")).to_be_hidden()
    assert not any(word in page.evaluate(STORED) for word in ("quince", "Zebedee", "7B"))
    page.keyboard.press("Escape")

    for _ in range(2):
        teacher.add({"classes.zip": saved})
        expect(teacher.part("notice")).to_contain_text("These classes are back: 7B <b>.")
        expect(teacher.part("reading-news")).to_be_hidden()
    expect(teacher.part("class").locator("option")).to_have_text(["7B <b>", "My class"])
    teacher.open("Zebedee")
    expect(teacher.part("code")).to_contain_text("quince")
    page.keyboard.press("Escape")

    with zipfile.ZipFile(io.BytesIO(saved)) as archive:
        index = json.loads(archive.read("pygames-classes.json"))
    for changes, words in [({"format": 2}, "newer release"), ({}, "is damaged")]:
        teacher.add({"classes.zip": zipped({"pygames-classes.json": json.dumps(index | changes)})})
        expect(teacher.part("hand-in-news")).to_contain_text(words)


def test_the_first_format_of_a_backup_opens_whole(teacher):
    teacher.add({"classes.zip": (FROZEN / "classes-1.zip").read_bytes()})
    teacher.wait(3)
    marks = {name: list(row.values())[1:] for name, row in teacher.marks().items()}
    assert marks["Bo Lee"] == ["2", "2", "1", "1", "Checks that you have overridden: 2.", "1.5"]
    assert marks["Cy Roy"][4] == "Not handed in"
    assert teacher.marks("term")["Ada King"]["email"] == "ada@x.org"
    teacher.open("Bo Lee")
    expect(teacher.viewer.get_by_role("textbox", name="Comment on line 4")).to_have_value("Add vx.")
    expect(teacher.viewer.get_by_label("Comment on the whole work")).to_have_value("Nearly <there>")
    teacher.page.keyboard.press("Escape")
    teacher.add({"Cy Roy.py": ANSWER})
    expect(teacher.row("Cy Roy")).to_contain_text("2 / 4")


def test_only_the_newest_tab_has_the_book(teacher, site):
    teacher.enrol("Ada King")
    other = Teacher(teacher.page.context.new_page())
    other.page.goto(f"{site.url}class/")
    expect(teacher.part("book")).to_be_hidden()
    other.enrol("Bo Lee")
    teacher.page.get_by_role("button", name="Use it here").click()
    expect(teacher.part("student-count")).to_have_text("Students: 2")
    expect(other.part("elsewhere")).to_be_visible()


def test_a_browser_that_stores_nothing_says_so_and_still_gives_a_backup(visit, site):
    page = visit()
    page.add_init_script("IDBObjectStore.prototype.put = () => { throw new Error('full') }")
    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    teacher.add({"Ada.py": STARTER})
    teacher.wait(1)
    expect(teacher.part("unsaved")).to_be_visible()
    page.get_by_role("button", name="Backup and settings").click()
    assert STARTER.encode() in teacher.download("backup")
