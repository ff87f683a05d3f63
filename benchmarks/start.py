"""From asking for a page to its program's first frame or first printed line."""

from collections.abc import Iterator

from playwright.sync_api import Page, Playwright

from benchmarks.results import Table
from benchmarks.scenes import pages
from benchmarks.server import serving
from benchmarks.visiting import first_frame, profile
from pygames.publish.site import build_site

SCHOOL = {"offline": False, "latency": 60, "downloadThroughput": 9e6 / 8, "uploadThroughput": -1}
BREAKOUT = "games/breakout/"
ADDRESSES = {
    "Stock PyScript, one sprite": "pyscript.html",
    "pygames, Breakout": BREAKOUT,
    "pygames, lesson 1": "learn/hello/",
}


def on_school_network(page: Page) -> Page:
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SCHOOL)
    return page


def arrived(page: Page) -> dict[str, int]:
    """The size of each file that had arrived by the first frame."""
    return dict(page.evaluate("probe.arrived()"))


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    size = Table("Bytes to the first frame or line", "MB")
    visit = Table("Bytes in the whole first visit", "MB")
    cold = Table("Cold start, at 9 Mbit/s and 60 ms", "s")
    warm = Table("Warm start, on the same network", "s")
    shell = Table("A game's page, with its picture and progress", "kB", compares=False)
    again = Table("Runtime downloaded again", "bytes", compares=False)
    with serving(pages() | build_site()) as host:
        for _ in range(rounds):
            for name, address in ADDRESSES.items():
                with profile(playwright) as context:
                    page = on_school_network(context.pages[0])
                    host.sent.clear()
                    cold.add(name, first_frame(page, host.url + address))
                    sent = arrived(page)
                    size.add(name, sum(sent.values()) / 1e6)
                    # A visitor comes back later, when any caching and compiling is over.
                    page.wait_for_timeout(5000)
                    first = host.sent.copy()
                    visit.add(name, sum(length for _, length in first) / 1e6)
                    page.goto("about:blank")
                    warm.add(name, first_frame(page, host.url + address))
                    if address == BREAKOUT:
                        light = sum(n for path, n in sent.items() if not path.endswith(".bin"))
                        shell.add("All but the runtime and the game's files", light / 1000)
                        for second in ("games/racer/", "learn/slide/"):
                            host.sent.clear()
                            first_frame(page, host.url + second)
                            old = {path for path, _ in first if path.startswith("runtime/")}
                            again.add(second, sum(n for path, n in host.sent if path in old))
    yield from (size, visit, cold, warm, shell, again)
