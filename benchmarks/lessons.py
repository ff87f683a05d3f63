"""From the click on the next lesson's link to its first output, and the wait for Check."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Page, Playwright

from benchmarks.results import Table
from benchmarks.scenes import pages
from benchmarks.server import serving
from benchmarks.start import on_school_network
from benchmarks.visiting import first_frame, profile
from pygames.publish.site import build_site

PEER = "Stock PyScript, warm"
# The lesson that each move starts from.
MOVES = {"Text to text": "hello", "Text to turtle": "adventure", "Kit to kit": "sprite"}
READING_MS = 2000
CLICK = """link => {
    const now = Date.now();
    link.click();
    return now;
}"""
CHECK = """async button => {
    const start = performance.now();
    button.click();
    while (button.ariaDisabled) await new Promise((done) => setTimeout(done, 5));
    return performance.now() - start;
}"""


def output_after(page: Page, time: float) -> float:
    """When a program first showed something after `time`, in ms. It may be in a new page."""
    player = page.frame_locator(".workbench iframe").locator("pygames-player")
    while not (found := player.evaluate("(_, time) => outputs.find(at => at > time)", time)):
        page.wait_for_timeout(200)
    return float(found)


def move_on(page: Page) -> float:
    link = page.locator("a[rel=next]")
    address, clicked = link.evaluate("link => link.href"), link.evaluate(CLICK)
    page.wait_for_url(address)
    page.wait_for_timeout(500)  # asking costs the page time
    return (output_after(page, clicked) - float(clicked)) / 1000


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    moves = Table("The next lesson, to its first output, at 9 Mbit/s and 60 ms", "s")
    sent = Table("Downloaded after the click", "kB", compares=False)
    with serving(pages() | build_site()) as host:
        for _ in range(rounds):
            with profile(playwright) as context:
                context.add_init_script(path=Path(__file__).with_name("first-output.js"))
                page = context.pages[0]
                first_frame(page, f"{host.url}pyscript.html")
                page.wait_for_timeout(READING_MS)
                page.goto("about:blank")
                on_school_network(page)
                moves.add(PEER, first_frame(page, f"{host.url}pyscript.html"))
                for name, slug in MOVES.items():
                    page.goto(f"{host.url}learn/{slug}/")
                    output_after(page, 0)
                    page.wait_for_timeout(READING_MS)
                    host.sent.clear()
                    moves.add(name, move_on(page))
                    sent.add(name, sum(length for _, length in host.sent) / 1000)
    yield from (moves, sent)


def measure_checks(playwright: Playwright, rounds: int) -> Iterator[Table]:
    checks = Table("From a press of Check to its verdict", "s", compares=False)
    with serving(build_site()) as host:
        for _ in range(rounds):
            with profile(playwright) as context:
                context.add_init_script(path=Path(__file__).with_name("first-output.js"))
                page = on_school_network(context.pages[0])
                for slug in ("hello", "slide"):
                    page.goto(f"{host.url}learn/{slug}/")
                    output_after(page, 0)
                    for press in ("first", "second"):
                        page.wait_for_timeout(READING_MS)
                        taken = page.locator("#check").evaluate(CHECK)
                        checks.add(f"The lesson {slug}, {press} press", taken / 1000)
    yield checks
