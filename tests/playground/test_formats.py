"""What earlier releases stored opens whole."""

import base64
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.course.student import Student
from tests.support.playground import keep, picture, stored, wait_for_media

FROZEN = Path(__file__).with_name("frozen")
FILL = """([name, entries]) => new Promise((done) => {
    const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
    const opening = indexedDB.open(name, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("media");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("media", "readwrite");
        for (const [id, files] of Object.entries(entries)) {
            const value = files.map(([file, text]) => [file, bytes(text)]);
            writing.objectStore("media").put(value, id);
        }
        writing.oncomplete = done;
    };
})"""


@pytest.mark.parametrize("version", [1, 2])
def test_a_browser_of_each_format_opens_and_is_then_stored_a_file_at_a_time(
    newcomer, site, tmp_path, version
):
    """In the samples, Zoo and its copy from before a Reset share their three files."""
    sample = json.loads((FROZEN / f"browser-{version}.json").read_text(encoding="utf-8"))
    student = newcomer
    keep(student.page, site, sample["localStorage"])
    student.page.evaluate(FILL, [f"pygames:{site.url}:media", sample["indexedDB"]])
    media = {"cat.png": picture(), "niño.png": picture(color="blue"), "beep.wav": b"RIFF"}
    student.switch_to("Zoo")
    student.add({"dog.png": picture()})
    student.switch_to("Zoo (before Reset)")
    assert student.files(tmp_path) == {"main.py": b"print('edited')\n", **media}

    for name in media:
        student.press("Files")
        student.press(f"Delete {name}")
    before = wait_for_media(student, [["beep.wav"], ["cat.png"], ["dog.png"], ["niño.png"]])
    student.switch_to("Zoo")
    student.add({"eel.png": picture()})
    after = wait_for_media(student, sorted([*before.values(), ["eel.png"]]))
    assert before.items() < after.items()  # nothing was written again
    added = {"main.py": b"print('again')\n", "dog.png": picture(), "eel.png": picture()}
    assert student.reload().files(tmp_path) == media | added


def test_stored_work_of_format_1_opens(newcomer, site):
    student = newcomer
    keep(student.page, site, json.loads((FROZEN / "storage-1.json").read_text(encoding="utf-8")))
    entries = {"set1": [["dot.png", base64.b64encode(picture()).decode()]]}
    student.page.evaluate(FILL, [f"pygames:{site.url}:media", entries])
    student.switch_to("Frozen")
    assert student.code == "print('edited')\n"
    expect(student.chips).to_have_text(["dot.png"])
    expect(student.cover).to_contain_text("has not started by itself")
    student.press("Reset")
    assert student.code == "print('start')\n"


def test_a_projects_zip_of_format_1_opens_whole(student, tmp_path):
    student.open_file("Dice.zip", (FROZEN / "project-1.zip").read_bytes())
    expect(student.name).to_have_value("Dice")
    assert {"README.md", "roll.py", "sides.txt", "test_roll.py"} <= set(student.files(tmp_path))


def test_a_lessons_link_with_a_note_of_format_1_keeps_its_editable_file(visit, site):
    fragment = (FROZEN / "lesson-link-with-id-1.txt").read_text().strip()
    student = Student(visit(f"{site.url}assignment/{fragment}"))
    student.element.get_by_role("tab", name="name.txt").click()
    student.write("Bo")
    student.check("Well done!")


def test_a_hand_in_of_format_1_opens(student, tmp_path):
    student.open_file("Íñigo.zip", (FROZEN / "hand-in-1.zip").read_bytes())
    expect(student.editor).to_contain_text("rocket.vy = -100")
    assert list(student.files(tmp_path)) == ["main.py"]


def test_a_backup_of_format_1_opens(newcomer):
    student = newcomer
    student.open_file("work.zip", (FROZEN / "backup-1.zip").read_bytes())
    expect(student.notice).to_contain_text("Projects: 1. Lessons passed: 1.")
    assert student.code == "print('edited')\n"
    expect(student.chips).to_have_text(["dot.png"])
    assert {"passed/sprite", "work/lesson/sprite"} < set(stored(student.page))
