"""Marking pygame and Pygame Zero, and marking in a browser that has no JSPI."""

import json
import os

from pygames.publish.site.our_lessons import lessons
from pygames.testing.marking.runner import mark_files
from tests.support.browser import NO_JSPI, PATIENCE
from tests.support.classroom import Teacher, backup, zipped
from tests.support.marked_games import CHECK, PGZERO, PYGAME, with_a_bug


def test_pygame_and_pygame_zero_are_marked(teacher):
    teacher.add_lesson({"check.py": CHECK})
    teacher.add({"a.py": PYGAME, "b.py": PGZERO, "c.py": with_a_bug(PGZERO)})
    teacher.wait(3)
    assert [row["passed"] for row in teacher.marks().values()] == ["2", "2", "1"]

    teacher.row("c").last.get_by_role("button").click()
    screen = teacher.viewer.locator(".evidence canvas")
    navy = screen.evaluate("(it) => [...it.getContext('2d').getImageData(150, 70, 1, 1).data]")
    assert navy == [0, 0, 128, 255]


def test_the_lessons_of_plain_python_get_the_same_marks_without_jspi(visit, site):
    page = visit()
    page.context.add_init_script(NO_JSPI)
    page.goto(f"{site.url}class/")
    teacher = Teacher(page)
    probe = "from pyodide.ffi import can_run_sync\ndef test_it(): assert not can_run_sync()"
    teacher.add_lesson({"check.py": probe})
    unit = [each for each in lessons().values() if not each.is_kit_game]
    unit = unit if os.environ.get("PYGAMES_ALL") else unit[::4]
    guess = lessons()["guess"].answer
    works = [{"key": f"lesson/{each.slug}", "folder": f"lessons/{each.slug}"} for each in unit]
    everything = {f"lessons/{e.slug}/{name}": text for e in unit for name, text in e.answer.items()}
    everything["pygames-work.json"] = json.dumps({"format": 1, "works": works})
    teacher.add({"other.py": guess["main.py"]})
    teacher.wait(1)
    assert teacher.marks()["other"]["passed"] == "1"
    wrong = {each.slug: guess["main.py"] for each in unit}
    teacher.add({"answer.zip": zipped(everything), "other.zip": backup("other", wrong)})
    teacher.wait_for_marks(timeout=len(unit) * PATIENCE)
    listings = {row["slug"]: row for row in json.loads(site.files["learn/lessons.json"])}
    for lesson in unit:
        listed = listings[lesson.slug]
        teacher.choose(f"{listed['number']}. {listed['title']}")
        teacher.wait(2)
        answer, other = teacher.marks().values()
        assert (answer["passed"], answer["error"]) == (answer["total"], ""), lesson.slug
        on_a_desktop = mark_files(lesson.check, guess)["tests"]
        assert list(other.values())[3:-1] == [str(int(test["passed"])) for test in on_a_desktop]
