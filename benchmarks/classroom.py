"""Marking a class of 30 and one of 300, packing a gallery, marking a set, and opening a term."""

import io
import json
import os
import time
import zipfile
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright

from benchmarks.results import Table
from benchmarks.server import serving
from benchmarks.visiting import profile
from pygames.publish.site import build_site
from pygames.publish.site.our_lessons import lessons

SIZES = (30, 300)
LESSON = "breakout-3"
SAMPLE_MS = 500
PAINTED = (
    "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))"
)
PLAIN = [slug for slug, each in lessons().items() if not each.is_kit_game]
KIT = [slug for slug, each in lessons().items() if each.is_kit_game]
SETS = {"ten text and turtle tasks": PLAIN[::2][:10], "ten kit games": KIT[::3][:10]}


def zipped(files: Mapping[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def moodle_export(count: int, picture: bytes) -> bytes:
    """All differ, and one in three has not done the exercise."""
    lesson, hand_ins = lessons()[LESSON], {}
    for number in range(count):
        files = dict(lesson.answer if number % 3 else lesson.files)
        files["main.py"] += f"# {number}\n".encode()
        files[".pygames/hand-in.json"] = json.dumps({"format": 1}).encode()
        files[".pygames/picture.webp"] = picture
        hand_ins[f"Student {number}_{number}_assignsubmission_file/game.zip"] = zipped(files)
    return zipped(hand_ins)


def set_export(count: int, slugs: list[str]) -> bytes:
    """As above, with a hand-in of a whole set from each student."""
    hand_ins = {}
    for number in range(count):
        files: dict[str, bytes] = {}
        for slug in slugs:
            own = dict(lessons()[slug].answer if number % 3 else lessons()[slug].files)
            own["main.py"] += f"# {number}\n".encode()
            files |= {f"{slug}/{name}": content for name, content in own.items()}
        works = [{"key": f"lesson/{slug}", "folder": slug} for slug in slugs]
        index = {"format": 1, "works": works, "set": {"title": "Week 1", "tasks": slugs}}
        files["pygames-work.json"] = json.dumps(index).encode()
        hand_ins[f"Student {number}_{number}_assignsubmission_file/set.zip"] = zipped(files)
    return zipped(hand_ins)


def memory(context: BrowserContext) -> float:
    """Of all the browser's processes, in MB, as Linux counts what is resident."""
    assert context.browser
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    paths = [Path(f"/proc/{each['id']}/statm") for each in processes]
    pages = sum(int(path.read_text().split()[1]) for path in paths if path.exists())
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def drop(page: Page, file: bytes) -> None:
    page.locator("[data-part=book]").wait_for()
    with TemporaryDirectory() as folder:
        path = Path(folder, "export.zip")
        path.write_bytes(file)
        page.locator("[data-part=hand-in-zone] [type=file]").set_input_files(path)
        page.locator("[data-part=reading-news]").wait_for(state="hidden", timeout=0)


def mark(page: Page, export: bytes, count: int) -> tuple[float, list[float]]:
    """The seconds from the drop to the last mark, and the memory on the way."""
    start, used = time.perf_counter(), []
    drop(page, export)
    while page.locator("#count").text_content() != f"Marked: {count} of {count}":
        assert page.locator("[data-part=trouble]").is_hidden()
        page.wait_for_timeout(SAMPLE_MS)
        used.append(memory(page.context))
    assert page.locator("td.full, td .cell.passed").count() == count * 2 // 3
    return time.perf_counter() - start, used


def term(backup: bytes) -> bytes:
    """A backup of five classes, in which every student has marked work for every task."""
    with zipfile.ZipFile(io.BytesIO(backup)) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    index = json.loads(files["pygames-classes.json"])
    (original,) = index["classes"]
    old = original["records"]
    students = [old["students"][0] | {"id": f"s{n}", "name": f"Student {n}"} for n in range(35)]
    tasks = [
        old["tasks"][n % len(old["tasks"])] | {"id": f"t{n}", "like": n % len(old["tasks"])}
        for n in range(60)
    ]
    by_task = [[w for w in old["works"] if w["task"] == task["id"]] for task in old["tasks"]]
    hand_ins, works = [], []
    for (at, student), task in product(enumerate(students), tasks):
        id = f"{student['id']} {task['id']}"
        like = by_task[task["like"]]
        hand_ins.append(old["handIns"][0] | {"id": id, "student": student["id"], "covers": []})
        works.append(like[at % len(like)] | {"id": id, "handIn": id, "task": task["id"]})
    index["classes"] = [
        original
        | {
            "about": original["about"] | {"name": f"Class {n}", "view": ""},
            "records": {
                "students": [each | {"aliases": [f"Of class {n}"]} for each in students],
                "tasks": tasks,
                "handIns": hand_ins,
                "works": works,
            },
        }
        for n in range(5)
    ]
    return zipped(files | {"pygames-classes.json": json.dumps(index).encode()})


def open_term(page: Page) -> float:
    """The seconds from a new visit's start until the grid is painted."""
    page.get_by_role("button", name="Backup and settings").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download a backup").click()
    page.keyboard.press("Escape")
    drop(page, term(Path(download.value.path()).read_bytes()))
    times = []
    for _ in range(5):
        page.reload(wait_until="commit")
        page.wait_for_function("document.querySelectorAll('td .cell').length === 35 * 60")
        times.append(page.evaluate(PAINTED) / 1000)
    return float(median(times))


def gallery_size(page: Page) -> float:
    with page.expect_download() as download:
        page.get_by_role("button", name="Download gallery").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return sum(each.file_size for each in archive.infolist()) / 1e6


def measure_one_class(playwright: Playwright, rounds: int) -> Iterator[Table]:
    return measure(playwright, rounds, SIZES[:1], {})


def measure(
    playwright: Playwright,
    rounds: int,
    sizes: tuple[int, ...] = SIZES,
    sets: Mapping[str, list[str]] = SETS,
) -> Iterator[Table]:
    """Once, whatever `rounds` is: each figure already covers many hand-ins."""
    seconds = Table("Marking a Moodle export, from a cold page", "s")
    peak = Table("The browser's most memory while it marks", "MB")
    gallery = Table("A gallery, unpacked", "MB", compares=False)
    opening = Table("Opening a book of 5 classes, 35 students and 60 tasks", "s", compares=False)
    site = build_site()
    game = json.loads(site["games/breakout/game.json"])
    picture = site[f"games/breakout/{game['picture']}"]
    listed = next(each for each in json.loads(site["learn/lessons.json"]) if each["slug"] == LESSON)
    with serving(site) as host:
        for count in sizes:
            export = moodle_export(count, picture)
            with profile(playwright) as context:
                page = context.pages[0]
                page.goto(f"{host.url}class/")
                label = f"{listed['number']}. {listed['title']}"
                page.locator("[data-part=lesson]").select_option(label=label)
                taken, used = mark(page, export, count)
                seconds.add(f"{count} hand-ins", taken)
                peak.add(f"{count} hand-ins", max(used))
                gallery.add(f"{count} games", gallery_size(page))
        for name, slugs in sets.items():
            with profile(playwright) as context:
                page = context.pages[0]
                page.goto(f"{host.url}class/")
                taken, used = mark(page, set_export(30, slugs), 30 * len(slugs))
                seconds.add(f"30 hand-ins of {name}", taken)
                half = len(used) // 2
                peak.add(f"30 hand-ins of {name}, first half", max(used[:half]))
                peak.add(f"30 hand-ins of {name}, second half", max(used[half:]))
                opening.add(f"Work like {name}", open_term(page))
    yield from (table for table in (seconds, peak, gallery, opening) if table.rows)
