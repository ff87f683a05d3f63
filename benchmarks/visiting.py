"""Chromium, with the probe in every page."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page, Playwright

from build import find_chromium

UNCAPPED = ("--disable-frame-rate-limit", "--disable-gpu-vsync")


@contextmanager
def profile(playwright: Playwright, *flags: str) -> Iterator[BrowserContext]:
    """A new browser with an empty profile on disk: a private window would cache too little."""
    with TemporaryDirectory() as folder:
        context = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=find_chromium(),
            args=flags,
            viewport={"width": 1280, "height": 800},
        )
        context.set_default_timeout(120_000)
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        yield context
        context.close()


def first_frame(page: Page, url: str) -> float:
    """Open a page. Seconds from the start of the navigation to its game's first frame."""
    page.goto(url, wait_until="commit")
    if "/embed/learn/" in url:  # an embed waits to be asked
        page.locator(".cm-editor").wait_for()
        page.get_by_role("button", name="Run", exact=True).first.click()
    if "#code=" in url:  # and so does someone else's program
        page.frame_locator("iframe").locator("#invitation button").click()
    return float(page.wait_for_function("probe.firstFrame", polling=200).json_value()) / 1000
