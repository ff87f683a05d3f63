"""Marking a class of 30 and one of 300, and packing a gallery."""

import io
import json
import os
import time
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, Playwright

from benchmarks.results import Table
from benchmarks.server import serving
from benchmarks.visiting import profile
from pygames.publish.site import build_site
from pygames.publish.site.our_lessons import lessons

SIZES = (30, 300)
LESSON = "breakout-3"
SAMPLE_MS = 500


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


def memory(context: BrowserContext) -> float:
    """Of all the browser's processes, in MB, as Linux counts what is resident."""
    assert context.browser
    session = context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    session.detach()
    paths = [Path(f"/proc/{each['id']}/statm") for each in processes]
    pages = sum(int(path.read_text().split()[1]) for path in paths if path.exists())
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def mark(page: Page, export: bytes, count: int) -> tuple[float, float]:
    """The seconds from the drop to the last mark, and the most memory on the way."""
    start, most = time.perf_counter(), 0.0
    page.locator("[data-part=hand-in-zone] [type=file]").set_input_files(
        {"name": "export.zip", "mimeType": "application/zip", "buffer": export}
    )
    while page.locator("#count").text_content() != f"Marked: {count} of {count}":
        assert page.locator("[data-part=trouble]").is_hidden()
        page.wait_for_timeout(SAMPLE_MS)
        most = max(most, memory(page.context))
    assert page.locator("td.full").count() == count * 2 // 3
    return time.perf_counter() - start, most


def gallery_size(page: Page) -> float:
    with page.expect_download() as download:
        page.get_by_role("button", name="Download gallery").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        return sum(each.file_size for each in archive.infolist()) / 1e6


def measure(playwright: Playwright, rounds: int, sizes: tuple[int, ...] = SIZES) -> Iterator[Table]:
    """Once, whatever `rounds` is: each figure already covers many hand-ins."""
    seconds = Table("Marking a Moodle export, from a cold page", "s")
    peak = Table("The browser's most memory while it marks", "MB")
    gallery = Table("A gallery, unpacked", "MB", compares=False)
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
                taken, most = mark(page, export, count)
                seconds.add(f"{count} hand-ins", taken)
                peak.add(f"{count} hand-ins", most)
                gallery.add(f"{count} games", gallery_size(page))
    yield from (seconds, peak, gallery)
