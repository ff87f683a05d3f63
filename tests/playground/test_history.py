"""Any version and any deleted file comes back, and the history never costs current work."""

import gzip
import json
import random
from pathlib import Path

from playwright.sync_api import expect

from tests.course.student import Student
from tests.lessons.answers import answers
from tests.support.classroom import Teacher
from tests.support.history import History, wait_for_history
from tests.support.playground import picture, unlinked, unzipped, wait_for_media, zipped
from tests.support.workbench import violations_in_both_schemes

FROZEN = Path(__file__).with_name("frozen")
FILL = """([name, entries]) => new Promise((done) => {
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("history");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("history", "readwrite");
        for (const [key, value] of entries) {
            const stored = Array.isArray(value) ? Uint8Array.from(value) : value;
            writing.objectStore("history").put(stored, key);
        }
        writing.oncomplete = done;
    };
})"""


def run(student, *codes):
    for code in codes:
        student.page.bring_to_front()
        student.write(code)
        student.page.keyboard.press("Control+Enter")


def delete(student, name):
    student.press("Files")
    student.press(f"Delete {name}")


def test_each_run_keeps_a_version_that_can_be_compared_restored_and_undone(playground, site):
    site.requests.clear()
    student = playground("#example=blank")
    run(student, "speed = 1\nlives = 3", "speed = 2\nlives = 3", "speed = 2\nlives = 3")
    student.write("never_run = '<b>'")
    wait_for_history(student.page, lambda entries: len(entries) == 5)
    assert not [path for path in site.requests if "history" in path]

    history = History(student.reload().page)
    expect(history.causes).to_have_text(["Run", "Run", "As it was opened"])
    expect(history.removed).to_have_text(["speed = 1"])
    expect(history.added).to_have_text(["speed = 2"])
    history.dialog.get_by_label("What to show").select_option("now")
    expect(history.removed).to_have_text(["never_run = '<b>'"])
    assert violations_in_both_schemes(student.page) == []
    history.restore(1)
    expect(student.notice).to_contain_text("is back")
    assert student.code == "speed = 1\nlives = 3"
    student.press("Undo")
    expect(student.editor).to_have_text("never_run = '<b>'")

    History(student.page).restore(2)
    expect(student.editor).to_contain_text("speed = 2")
    history = History(student.reload().page)
    expect(history.added).to_have_text(["never_run = '<b>'"])


def test_deleted_and_replaced_files_come_back_whole_after_a_reload(newcomer, tmp_path):
    student = newcomer
    given = {"cat.png": picture(), "beep.wav": b"RIFF", "helper.py": b"x = 1\n"}
    student.add(given)
    student.add({"cat.png": picture(color="blue")})
    student.press("Replace cat.png")
    for name in ("beep.wav", "helper.py"):
        delete(student, name)
    wait_for_media(student, [["cat.png"]])
    wait_for_history(student.page, lambda entries: 4 in [value for _, value in entries])

    history = History(student.reload().page)
    expect(history.deleted).to_have_text(["helper.py", "beep.wav"])
    history.restore_file("beep.wav")
    expect(student.chips).to_have_text(["cat.png", "beep.wav"])
    student.press("Undo")
    expect(student.chips).to_have_text(["cat.png"])
    History(student.page).restore(-2)
    expect(student.chips).to_have_count(3)
    assert student.files(tmp_path).items() > given.items()


def test_a_check_keeps_a_version_and_a_restore_spares_what_runs_have_written(coder, site):
    page = coder.page.context.new_page()
    page.goto(f"{site.url}learn/slide/")
    student = Student(page)
    student.watch()
    answer = answers("slide")[0].files["main.py"]
    student.write(answer)
    student.check("Well done!")
    student.run("open('scores.txt', 'w').write('7')")
    scores = student.element.get_by_role("tab", name="scores.txt")
    expect(scores).to_be_visible()
    history = History(page)
    expect(history.causes).to_have_text(["Run", "Passed", "As it was opened"])
    history.restore(1)
    expect(student.editor).to_contain_text("SPEED = -150")
    expect(scores).to_be_visible()
    page.evaluate("for (const k in localStorage) k.endsWith('/slide') && delete localStorage[k]")


def test_two_tabs_share_one_history_which_goes_with_its_project(newcomer):
    one = newcomer
    other = one.another_tab()
    for number, tab in enumerate([one, other] * 2):
        run(tab, f"x = {number}")
        for each in (one, other):
            expect(each.editor).to_have_text(f"x = {number}")
    wait_for_history(one.page, lambda entries: len(entries) == 7)
    history = History(other.page)
    expect(history.rows).to_have_count(5)
    history.restore(3)
    expect(one.editor).to_have_text("x = 0")

    history = History(other.page)
    one.delete("My game")
    expect(history.dialog).to_be_hidden()
    one.press("Projects")
    one.dialog.locator("details").evaluate("details => details.open = true")
    one.page.once("dialog", lambda question: question.accept())
    one.press("Delete My game for good")
    wait_for_history(one.page, lambda entries: entries == [["totals", {}]])


def test_history_is_in_a_backup_and_a_hand_in_and_in_nothing_else_and_clearing_removes_it(
    newcomer, tmp_path
):
    student = newcomer
    student.add({"cat.png": picture()})
    run(student, "secret = 1", "public = 1")
    delete(student, "cat.png")
    assert unlinked(student.share()) == {"main.py": "public = 1"}
    student.press("Close")
    assert student.files(tmp_path) == {"main.py": b"public = 1"}
    assert ".pygames/history.json" in unzipped(student.hand_in(tmp_path))

    student.press("Projects")
    backup = student.download("Download all work and progress", tmp_path)
    student.press("Clear them")
    wait_for_history(student.page, lambda entries: entries == [["totals", {}]])
    damaged = zipped(unzipped(backup) | {"history/1.json": "{"})
    student.open_file("damaged.zip", damaged)
    expect(student.notice).to_contain_text("The history of My game is damaged")
    assert student.code == "public = 1"
    student.open_file(backup.name, backup.read_bytes())
    expect(student.notice).not_to_contain_text("damaged")
    History(student.page).restore(2)
    expect(student.editor).to_have_text("secret = 1")
    expect(student.chips).to_have_text(["cat.png"])


def test_history_gives_way_to_a_file_that_needs_its_room(playground, site):
    student = playground()
    devtools = student.page.context.new_cdp_session(student.page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": site.origin, "quotaSize": 10**7})
    run(student, "early = 1")
    student.add({"old.mp3": random.Random(0).randbytes(1_500_000)})
    delete(student, "old.mp3")
    wait_for_history(student.page, lambda entries: 1_500_000 in [value for _, value in entries])
    wait_for_media(student, [])

    student.reload().add({"new.mp3": random.Random(1).randbytes(9_000_000)})
    expect(student.element.get_by_role("alert")).to_be_hidden()
    expect(student.reload().chips).to_have_text(["new.mp3"])
    history = History(student.page)
    expect(history.dialog.locator("details")).to_contain_text("no longer kept")
    history.restore(1)
    expect(student.notice).to_contain_text("no longer kept: old.mp3")
    # The history has no room for the song that this version lacks, so a project holds that.
    student.switch_to("My game (before Restore)")
    expect(student.chips).to_have_text(["new.mp3"])


def test_all_histories_keep_to_a_budget_from_which_the_oldest_versions_go(playground):
    student = playground("#example=blank")
    student.page.evaluate("navigator.storage.estimate = async () => ({quota: 4e4, usage: 0}); 0")
    for seed in range(6):
        run(student, f"# {seed} {random.Random(seed).randbytes(3000).hex()}")
    history = History(student.page)
    expect(history.rows).to_have_count(3)
    expect(history.added).to_contain_text(["# 5"])
    entries = wait_for_history(student.page, lambda entries: len(entries) == 5)
    assert sum(entries[0][1].values()) < 4e4 / 3


def test_a_stored_history_of_format_1_opens(newcomer, site):
    sample = json.loads((FROZEN / "history-1.json").read_text(encoding="utf-8"))
    newcomer.open_file("work.zip", (FROZEN / "backup-1.zip").read_bytes())
    expect(newcomer.name).to_have_value("Frozen")
    newcomer.page.evaluate(FILL, [f"pygames:{site.url}:history", sample])
    History(newcomer.page).restore(1)
    expect(newcomer.editor).to_have_text("print('año 1')")
    expect(newcomer.chips).to_have_text(["dot.png"])


def test_a_backup_with_a_history_of_format_1_opens(newcomer):
    newcomer.open_file("work.zip", (FROZEN / "backup-with-history-1.zip").read_bytes())
    expect(newcomer.editor).to_have_text("print('año 2')")
    History(newcomer.page).restore_file("dot.png")
    expect(newcomer.chips).to_have_text(["dot.png"])


def test_a_gallery_takes_no_history_from_a_backup_and_no_lesson_from_a_hand_in(visit, site):
    teacher = Teacher(visit(f"{site.url}class/"))
    names = ["backup-with-history-1.zip", "hand-in-with-lesson-1.zip"]
    teacher.add({name: (FROZEN / name).read_bytes() for name in names})
    teacher.wait_for_marks()
    tasks = teacher.part("class-tasks").locator("option").all_inner_texts()
    assert len(tasks) == 2
    for task in tasks:
        teacher.choose(task)
        pack = gzip.decompress(teacher.gallery()["games/1.bin"])
        listing = json.loads(pack[4 : 4 + int.from_bytes(pack[:4], "little")])
        assert sorted(file for file, _ in listing) == ["main.py", "pyproject.toml"]
