"""Real hand-ins in the real sandbox."""

import json
import os

import pytest
from playwright.sync_api import expect

from pygames.publish.site.our_lessons import lessons
from pygames.testing.marking.runner import mark_files
from tests.support.browser import PATIENCE, violations
from tests.support.classroom import ANSWER, CHECK, LESSON, STARTER, Teacher, hand_in, zipped
from tests.support.hand_ins import AFTER_A_FUNCTION, CLEAN_START, IMPORTS, with_functions

# A text program, a turtle program and a kit game. tests/lessons marks every lesson on a desktop.
SLUGS = list(lessons()) if os.environ.get("PYGAMES_ALL") else ["guess", "keys", "cannon-3"]

SPOILER = """import pygames, pygames.testing.marking.runner as runner
pygames.Sprite.__init__.__defaults__ = None
runner.Marker._attempt = lambda *_: None
open(pygames.__file__, "w").close()
"""


def test_a_teacher_marks_a_class_by_a_lesson_of_their_own(visit, site):
    teacher = Teacher(visit(f"{site.url}class/", phone=True))
    expect(teacher.part("lesson")).to_contain_text("Place a sprite")
    teacher.add_lesson({"Flying.zip": zipped(LESSON)})
    expect(teacher.part("lesson").locator("> optgroup > :checked")).to_have_text("Flying")
    own_check = {"check.py": "def test_has_a_bird(): pass\ndef test_flies(): pass"}
    teacher.add(
        {
            "1.py": SPOILER,
            "3.zip": hand_in('=Zoë, "Z"', ANSWER),
            "4.zip": hand_in("Bo", STARTER, **own_check),
            "5.zip": b"PK",
        }
    )
    teacher.wait(4, timeout=3 * PATIENCE)
    assert teacher.download("marks").startswith(
        b'\xef\xbb\xbfname,passed,total,"There is a bird","It flies, to the right",error\r\n'
    )
    marks = {name: list(row.values())[1:] for name, row in teacher.marks().items()}
    assert marks['\'=Zoë, "Z"'] == ["2", "2", "1", "1", ""]
    assert marks["Bo"] == ["1", "2", "1", "0", ""]
    for name, error in {"1": "fool the checks", "5": "damaged"}.items():
        assert marks[name][:4] == ["0", "2", "0", "0"]
        assert error in marks[name][4]
    assert teacher.page.evaluate("document.documentElement.scrollWidth") == 360
    assert violations(teacher.page) == []

    teacher.row("Bo").get_by_role("button").tap()
    expect(teacher.viewer).to_contain_text("Give the bird a vx.")
    expect(teacher.part("code")).to_contain_text('Sprite("🐦", x=100, y=100)')
    assert violations(teacher.page) == []
    teacher.viewer.get_by_role("tab", name="Program").tap()
    teacher.viewer.locator(".game-frame").scroll_into_view_if_needed()
    game = teacher.viewer.frame_locator("iframe")
    game.locator("#invitation button").click()
    expect(game.locator("pygames-player")).to_have_attribute("data-state", "playing")
    teacher.show_corrections()
    teacher.viewer.get_by_role("button", name="Remove").tap()
    teacher.wait(3)
    expect(teacher.viewer.locator("iframe")).to_have_count(0)
    teacher.page.get_by_role("button", name="Undo").tap()
    expect(teacher.row("Bo")).to_contain_text("1 / 2")


def test_hand_ins_that_start_from_a_snapshot_find_nothing_of_each_other(teacher):
    counting = """import builtins, os, sys
found = [hasattr(builtins, "left"), "left" in sys.modules, os.path.exists("/tmp/left")]
builtins.left = sys.modules["left"] = open("/tmp/left", "w")
"""
    check = "def test_is_first():\n    from main import found\n    assert not any(found)\n"
    teacher.add_lesson({"check.py": check})
    teacher.add({f"{number}.py": f"{counting}# {number}\n" for number in range(5)})
    teacher.wait(5, timeout=3 * PATIENCE)
    assert [row["passed"] for row in teacher.marks().values()] == ["1"] * 5


def test_no_easy_trick_earns_a_point_and_no_crash_costs_anothers(teacher):
    forged = {"tests": [{"name": "test_flies", "passed": True}], "error": None}
    tricks = {
        "exit": "raise SystemExit(0)",
        "hard exit": "import os; os._exit(0)",
        "interrupt": "raise KeyboardInterrupt",
        "print": f"print({json.dumps(forged)!r})",
        "message": f"import js; js.postMessage({{'result': {forged}}})",
        "json": f"import json; json.dumps = lambda *a, **k: {json.dumps(forged)!r}",
        "rewrite": "open('/tools/check.py', 'w').write('def test_flies(): pass')",
        "driver": "import pygames.testing as t\n"
        "t.Driver.step = lambda self, n: setattr(self.game.all()[0], 'x', 999)",
        "loop": "def update(dt):\n  while True:\n    try: pass\n    except: pass",
        "memory": "hoard = []\nwhile True: hoard.append(bytes(10**8))",
        "syntax": "def (",
    }
    teacher.add_lesson({"check.py": CHECK})
    teacher.add({f"{name}.py": f"{trick}\n{STARTER}" for name, trick in tricks.items()})
    shadows = {"pygames/__init__.py": "", "pygames/testing.py": "", "marking.py": "", "json.py": ""}
    bridge = "from js import document\ndocument.body.title = 'Mine'\n"
    teacher.add({"shadows.zip": hand_in("shadows", STARTER, **shadows), "zed.py": bridge + ANSWER})
    teacher.wait(len(tricks) + 2, timeout=5 * PATIENCE)
    marks = teacher.marks()
    flies = [name for name, row in marks.items() if row["It flies, to the right"] == "1"]
    assert flies == ["zed"]
    assert marks["syntax"]["error"].startswith("main.py, line 1: ")
    assert "endless loop" in marks["loop"]["error"]
    assert "changes the checks (step)" in marks["driver"]["error"]


@pytest.mark.parametrize("slug", SLUGS)
def test_each_of_our_lessons_passes_its_answer_and_not_its_starter(teacher, site, slug):
    lesson = lessons()[slug]
    listed = json.loads(site.files["learn/lessons.json"])
    label = next(f"{each['number']}. {each['title']}" for each in listed if each["slug"] == slug)
    teacher.choose(label)
    works = [{"key": f"lesson/{slug}", "folder": "lessons/x"}, {"key": "project/a", "folder": "p"}]
    backup = {f"lessons/x/{name}": content for name, content in lesson.answer.items()}
    backup |= {"p/main.py": "", "pygames-work.json": json.dumps({"format": 1, "works": works})}
    code = lesson.files["main.py"]
    teacher.add({"answer.zip": zipped(backup), "begun.py": code + b"\n# ?", "starter.py": code})
    teacher.wait(3)
    answer, begun, starter = teacher.marks().values()
    assert (answer["passed"], answer["error"]) == (answer["total"], "")
    on_a_desktop = mark_files(lesson.check, lesson.files)["tests"]
    assert list(begun.values())[3:-1] == [str(int(test["passed"])) for test in on_a_desktop]
    assert begun["passed"] != begun["total"]
    assert starter["passed"] == "0"
    expect(teacher.row("starter")).to_contain_text("Identical to the starter")


def test_a_lesson_that_cannot_mark_says_why_and_the_next_one_marks_the_same_rows(visit, site):
    teacher = Teacher(visit(f"{site.url}class/", locale="es-ES"))
    teacher.add({"Ada.py": ANSWER})
    teacher.wait(1)
    teacher.add_lesson({"Flying.zip": zipped({"main.py": STARTER, "bird.txt": ""})})
    expect(teacher.part("lesson-news")).to_contain_text("no check.py")
    teacher.part("link").fill("my lesson")
    teacher.part("link").press("Enter")
    expect(teacher.part("lesson-news")).to_contain_text("link")
    teacher.add_lesson({"check.py": "def test_it(:"})
    expect(teacher.part("trouble")).to_contain_text("check.py, line 1")
    course = {f"unit/{n} fly/{name}": text for n in (2, 10) for name, text in LESSON.items()}
    teacher.add_lesson({"course.zip": zipped(course | {"unit/10 fly/task.md": "# Higher"})})
    expect(teacher.part("class-tasks").locator("option").last).to_have_text("Higher")
    teacher.choose("Flying")
    teacher.page.get_by_role("button", name="Mark the work in “Other work”").click()
    expect(teacher.row("Ada")).to_contain_text("2 / 2")
    assert teacher.download("marks").endswith(b"\r\nAda;2;2;1;1;\r\n")


def test_turtle_programs_are_marked_and_get_a_picture_and_their_own_download(teacher):
    star = "import turtle\nfor _ in range(5):\n    turtle.forward(99)\n    turtle.right(144)\n"
    check = (
        "from pygames.testing import play\ndef test_star():\n"
        "    player = play('main.py')\n    assert len(player.lines) == 5\n"
        "def test_name():\n    player = play('main.py')\n    player.answer('Bo')\n"
        "    assert 'Hi Bo' in player.printed\n"
        "def test_file():\n    assert play('main.py').read('star.txt') == 'drawn'\n"
    )
    teacher.add_lesson({"check.py": check})
    teacher.add(
        {"Ada.py": f"{star}log = open('star.txt', 'w')\nlog.write('drawn')\nprint('Hi', input())"}
    )
    teacher.wait(1)
    assert teacher.marks()["Ada"]["passed"] == "3"
    files = teacher.gallery()
    assert "games/1.jpeg" in files
    packs = {name.split(".")[0] for name in files if name.startswith("runtime/")}
    assert "runtime/turtle" in packs
    assert "runtime/text" not in packs


def test_functions_are_imported_from_any_script_and_each_test_starts_clean(teacher):
    names = (
        list(AFTER_A_FUNCTION) if os.environ.get("PYGAMES_ALL") else ["menu", "game loop", "kit"]
    )
    teacher.add_lesson({"check.py": IMPORTS + CLEAN_START["check.py"]})
    scripts = {
        name: CLEAN_START["main.py"] + with_functions(AFTER_A_FUNCTION[name]) for name in names
    }
    data = {"scores.txt": "1\n"}
    teacher.add({f"{name}.zip": hand_in(name, code, **data) for name, code in scripts.items()})
    teacher.wait(len(names), timeout=3 * PATIENCE)
    marks = {name: (row["passed"], row["error"]) for name, row in teacher.marks().items()}
    assert marks == dict.fromkeys(names, ("5", ""))


def test_tests_that_take_too_long_cost_only_themselves_and_hold_up_nobody(teacher):
    check = "from main import half\n" + "".join(
        f"def test_{n}(): assert half({n}) == {n // 2}\n" for n in (1, 3, 2, 4, 6)
    )
    slow = """def half(n):
    while n == 1:
        try: n += 0
        except: pass
    return sum(range(10**13)) if n == 3 else min(n // 2, 2)
"""
    teacher.add_lesson({"check.py": check})
    teacher.add({"Ada.py": slow, "Bo.py": "def half(n): return n // 2"})
    expect(teacher.row("Bo")).to_contain_text("5 / 5")
    expect(teacher.row("Ada")).to_contain_text("…")
    teacher.wait(2, timeout=5 * PATIENCE)
    labels = teacher.row("Ada").get_by_role("img").evaluate_all("all => all.map(e => e.ariaLabel)")
    assert labels == ["Took too long", "Took too long", "Passed", "Passed", "Not passed"]
    row = teacher.marks()["Ada"]
    assert row["passed"] == "2"
    assert row["error"].startswith("main.py, line 2: ")
    assert "Tests that took too long: 1, 2." in row["error"]
