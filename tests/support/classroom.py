"""A teacher at the class page, and what a class hands in."""

import csv
import io
import json
import zipfile
from pathlib import Path

from playwright.sync_api import expect

STARTER = """from pygames import Game, Sprite, run

game = Game(title="Bird")
bird = game.add(Sprite("🐦", x=100, y=100))
run(game)
"""
ANSWER = STARTER.replace("y=100", "y=100, vx=60")
CHECK = '''from pygames.testing import play


def test_has_a_bird():
    """There is a bird"""
    assert play("main.py").game.all(), "Add a sprite."


def test_flies():
    """It flies, to the right"""
    player = play("main.py")
    player.step(60)
    assert player.game.all()[0].x > 150, "Give the bird a vx."
'''
LESSON = {"task.md": "# Flying\n\nMake it fly.", "main.py": STARTER, "check.py": CHECK}


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def hand_in(student, code=ANSWER, title="My game", lesson="", time=None, **more):
    note = {"format": 1, "student": student, "title": title, "lesson": lesson, "time": time}
    return zipped({"main.py": code, ".pygames/hand-in.json": json.dumps(note), **more})


def backup(student, scripts, **index):
    """A student's backup, with the main.py of each lesson by its slug."""
    works = [{"key": f"lesson/{slug}", "folder": f"lessons/{slug}"} for slug in scripts]
    index |= {"format": 1, "student": student, "works": works}
    files = {f"lessons/{slug}/main.py": code for slug, code in scripts.items()}
    return zipped(files | {"pygames-work.json": json.dumps(index)})


class Teacher:
    def __init__(self, page):
        self.page = page
        self.names = page.locator("[data-part=rows] th")
        self.viewer = page.locator("#viewer")

    def part(self, name):
        return self.page.locator(f"[data-part={name}]")

    def give(self, zone, files):
        expect(self.part("book")).to_be_visible()
        self.part(zone).locator("[type=file]").set_input_files(
            [
                {"name": name, "mimeType": "", "buffer": c.encode() if isinstance(c, str) else c}
                for name, c in files.items()
            ]
        )

    def add_lesson(self, files):
        self.give("lesson-zone", files)
        self._wait_for_lesson()

    def choose(self, label):
        self.part("lesson").select_option(label=label)
        self._wait_for_lesson()

    def _wait_for_lesson(self):
        expect(self.part("lesson-zone")).not_to_have_attribute("aria-busy", "true")

    def enrol(self, roster):
        self.part("student-count").click()
        self.part("roster-text").fill(roster)
        self.part("roster-add").click()
        self.page.keyboard.press("Escape")

    def add(self, files):
        self.give("hand-in-zone", files)

    def wait(self, count, timeout=None):
        """Until there are this many rows, and all are filled in."""
        expect(self.names).to_have_count(count)
        self.wait_for_marks(timeout)

    def wait_for_marks(self, timeout=None):
        ended = "[data-part=trouble]:visible, [data-part=return-button]:enabled"
        expect(self.page.locator(ended)).not_to_have_count(0, timeout=timeout)
        assert not (trouble := self.part("trouble-text").text_content()), trouble

    def row(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        return self.page.locator("tbody tr", has=button)

    def open(self, name):
        self.row(name).get_by_role("button").click()
        expect(self.part("choices")).not_to_have_attribute("inert", "")

    def show_corrections(self):
        if self.part("corrections").get_attribute("open") is None:
            self.part("corrections").locator("summary").click()

    def grid(self):
        """The label of each cell, by the student's name."""
        read = """(rows) => Object.fromEntries(rows.map((row) => [row.cells[0].textContent,
            [...row.querySelectorAll("button")].map((cell) => cell.ariaLabel)]))"""
        return self.part("grid-table").locator("tbody tr").evaluate_all(read)

    def download(self, what):
        with self.page.expect_download() as download:
            self.part(f"{what}-button").click()
        return Path(download.value.path()).read_bytes()

    def marks(self, what="marks"):
        text = self.download(what).decode("utf-8-sig")
        return {row["name"]: row for row in csv.DictReader(io.StringIO(text, newline=""))}

    def gallery(self):
        with zipfile.ZipFile(io.BytesIO(self.download("gallery"))) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
