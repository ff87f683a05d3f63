"""Whole programs open in the debugger, are the run that was played, and answer every Why?"""

import os
import random
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pygames.publish.site.our_lessons import lessons
from tests.course.student import Student
from tests.support.debugger import Debugger
from tests.support.playground import zipped
from tests.support.school import school, school_media

IS_ALL = os.environ.get("PYGAMES_ALL")
GAMES = sorted(path.parent.name for path in Path("pygames/games").glob("*/main.py"))
EXAMPLES = [*GAMES, "text", "turtle", "pygame", "pgzero"] if IS_ALL else ["lighthouse", "pgzero"]
SCHOOL = (
    ["bubbles", "platformer", "quiz", "shooter", "snake"] if IS_ALL else ["bubbles", "platformer"]
)


def play_a_little(bench):
    player, keyboard = bench.run(), bench.page.keyboard
    for key in ["Enter", "ArrowRight", "Space", "ArrowUp", "5", "Enter", "ArrowLeft"]:
        keyboard.down(key)
        player.frames(8)
        keyboard.up(key)


def wander(debugger):
    chance = random.Random(0)
    expect(debugger.to_end().warning).to_be_hidden()
    last = int(debugger.timeline.get_attribute("max"))
    for _ in range(3):
        debugger.seek(chance.randint(0, last)).press("Step", "Step", "Over", "Back", "Out")
        if count := (folded := debugger.values.locator("[aria-expanded=false]")).count():
            folded.nth(chance.randrange(count)).click()
        if count := (whys := debugger.rest().values.locator(".debug-why")).count():
            whys.nth(chance.randrange(count)).click()
            says = debugger.rest().says
            assert any(words in says for words in ("changed from", "first set", "removed")), says


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example(coder, name):
    play_a_little(coder.follow(f"#example={name}"))
    wander(Debugger(coder).open())


@pytest.mark.parametrize("name", SCHOOL)
def test_a_school_program(coder, name):
    with coder.starting("opened"):
        coder.open_file(f"{name}.zip", zipped(school_media() | {"main.py": school(name)}))
    play_a_little(coder)
    wander(Debugger(coder).open())


@pytest.mark.parametrize("slug", lessons() if IS_ALL else ["elements", "underneath"])
def test_a_lesson_and_its_failed_check(visit, site, slug):
    student = Student(visit(f"{site.url}learn/{slug}/", service_workers="block"))
    student.element.locator(".bench-stage").scroll_into_view_if_needed()
    play_a_little(student)
    wander(Debugger(student).open())
    student.check("")
    wander(Debugger(student).open(student.scope.locator(".marks button").first))
