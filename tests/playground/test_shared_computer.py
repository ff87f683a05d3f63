"""Hand in, and "Next student", on a computer that a class shares."""

import json
import time
from functools import partial

from playwright.sync_api import expect

from tests.course.student import Student
from tests.playground.test_returning import FROZEN, SUMS, frozen, give, go
from tests.support.history import History, wait_for_history
from tests.support.playground import keep, link, picture, stored, unzipped, zipped
from tests.support.workbench import click, violations_in_both_schemes

DEAF = "addEventListener('storage', (event) => event.stopImmediatePropagation(), true)"


def switch(page, name):
    click(page.get_by_role("button", name="Hand in"))
    with page.expect_event("load"):
        click(page.locator("#hand-in").get_by_role("button", name=name))


def test_the_next_student_starts_clean_and_the_last_gets_everything_back(newcomer, site, tmp_path):
    one, page = newcomer, newcomer.page
    one.name.fill("Cats")
    one.write("ada = 1")
    one.add({"cat.png": picture()})
    keep(page, site, {"passed/sprite": {"format": 1, "value": True}})
    assert one.hand_in(tmp_path).name == "Ada - Cats.zip"
    awake = one.another_tab()
    asleep = page.context.new_page()
    asleep.add_init_script(f"{DEAF}; {DEAF.replace('storage', 'visibilitychange')}")
    asleep.goto(f"{site.url}learn/slide/")
    expect(Student(asleep).editor).to_contain_text("SPEED")

    page.bring_to_front()
    switch(page, "Next student")
    expect(one.notice).to_contain_text("The work of Ada is put away.")
    expect(awake.name).to_have_value("My game")
    asleep.bring_to_front()
    Student(asleep).write("late = 1")
    asleep.close()
    awake.page.close()
    assert "ada" not in one.code
    assert set(one.projects()) == {"My game"}
    go(page, f"{site.url}learn/")
    expect(page.locator("#tally")).to_contain_text("Lessons passed: 0 of")
    lesson = go(page, f"{site.url}learn/slide/")
    expect(lesson.editor).to_contain_text("SPEED")
    lesson.write("bo = 2")
    one.press("Hand in")
    expect(one.dialog.get_by_label("Your name")).to_have_value("")
    assert violations_in_both_schemes(page) == []
    one.press("Close")

    switch(page, "Ada")
    expect(lesson.notice).to_contain_text(
        "last student's work is put away. This is the work of Ada"
    )
    expect(lesson.editor).to_have_text("late = 1")
    one.go(f"{site.url}playground/")
    assert one.code == "ada = 1"
    expect(one.chips).to_have_text(["cat.png"])
    expect(History(page).causes).to_contain_text(["Handed in"])
    go(page, f"{site.url}learn/slide/")
    switch(page, "No name")
    expect(lesson.editor).to_have_text("bo = 2")


def test_a_teachers_lesson_stays_for_the_next_student_and_outlasts_their_clearing(
    newcomer, site, tmp_path
):
    page = newcomer.page
    give(page, "Sums.lesson.zip", zipped(SUMS | {"dot.png": picture()}))
    page.wait_for_url("**/assignment/*")
    student, address = Student(page), page.url
    expect(student.editor).to_contain_text("print(4)")
    student.write("ada = 1")
    newcomer.hand_in(tmp_path)
    newcomer.hand_in(tmp_path, "Typed over")
    switch(page, "Next student")
    expect(student.editor).to_contain_text("print(4)")
    for _ in range(2):
        switch(page, "Next student")
    newcomer.go(f"{site.url}playground/#projects")
    others = newcomer.dialog.locator(".student-switch li")
    expect(others).to_contain_text(["Typed over (before that: Ada)"])
    expect(others).to_have_count(1)
    assert b"ada = 1" not in newcomer.download("Download all work", tmp_path).read_bytes()
    newcomer.press("Clear them")
    expect(newcomer.notice).to_contain_text("cleared")
    go(page, address)
    switch(page, "Typed over")
    expect(student.editor).to_have_text("ada = 1")
    expect(page.get_by_role("img", name="a dot")).to_have_js_property("naturalWidth", 8)


def test_work_that_is_not_saved_is_not_put_away(playground):
    student = playground()
    student.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error() } }")
    student.write("mine = 1")
    student.press("Hand in")
    student.press("Next student")
    expect(student.dialog.get_by_role("alert")).to_contain_text("can't be put away")
    assert student.code == "mine = 1"


def test_a_hand_in_holds_its_time_and_its_history_without_deleted_pictures(newcomer, tmp_path):
    newcomer.add({"me.png": picture()})
    newcomer.press("Files")
    newcomer.press("Delete me.png")
    newcomer.page.keyboard.press("Escape")
    newcomer.write("last = 1")
    newcomer.name.fill("я" * 60)
    handed = newcomer.hand_in(tmp_path, "Я" * 60)
    assert len(handed.name.encode()) <= 204
    files = unzipped(handed)
    assert abs(json.loads(files[".pygames/hand-in.json"])["time"] / 1000 - time.time()) < 60
    history = json.loads(files[".pygames/history.json"])
    assert [each["cause"] for each in history["versions"]] == ["hand-in", "delete", "opened"]
    assert {name[0] for name, _ in history["contents"]} == {"t"}


def has_a_run(folder, entries):
    return any(key[0].startswith(folder) and "'run'" in str(value) for key, value in entries)


def test_a_hand_in_brings_back_its_history_to_a_lesson_or_a_project(newcomer, site):
    page = newcomer.page
    name, content = frozen("hand-in-with-history-1.zip")
    files = unzipped(FROZEN / name)
    note = json.loads(files[".pygames/hand-in.json"]) | {"lesson": ""}
    project = zipped(files | {".pygames/hand-in.json": json.dumps(note)})
    for file in (project, content):
        give(page, name, file)
        if file is content:
            page.wait_for_url("**/learn/slide/#exercise")
        expect(newcomer.editor).to_have_text("second = 'ñ'")
        wait_for_history(page, partial(has_a_run, "lesson/" if file is content else "project/"))
        history = History(page)
        history.rows.filter(has_text="Run").click()
        history.dialog.get_by_role("button", name="Restore", exact=True).click()
        expect(newcomer.editor).to_have_text("first = 1")


def test_frozen_desks_open(newcomer, site):
    page = newcomer.page
    page.goto(f"{site.url}logo.svg")
    keep(page, site, json.loads((FROZEN / "desks-1.json").read_text(encoding="utf-8")))
    student = go(page, f"{site.url}assignment/{link(SUMS, opens='lesson')}")
    expect(student.editor).to_have_text("bo = 2")
    switch(page, "Íñigo")
    expect(student.editor).to_contain_text("secret")
    assert sum(key.startswith("work/task/") for key in stored(page)) == 1


def test_a_frozen_hand_in_of_a_set_brings_back_every_task(newcomer, site):
    page = newcomer.page
    give(page, *frozen("set-hand-in-1.zip"))
    expect(newcomer.notice).to_contain_text("Your work is back.")
    assert "work/set/sent-s1" in stored(page)
    (key,) = (key.split("/")[-1] for key in stored(page) if key.startswith("work/task/"))
    expect(go(page, f"{site.url}assignment/#kept={key}").editor).to_have_text("print(5)")
    student = go(page, f"{site.url}learn/slide/")
    expect(student.editor).to_have_text("second = 'ñ'")
    History(page).restore(0)
    expect(student.editor).to_have_text("first = 1")
