"""What is left after many restarts, many runs in the editor, and a long game."""

import json
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import Frame, Page, Playwright

from benchmarks.results import Table
from benchmarks.scenes import PAGES, game
from benchmarks.server import serving
from benchmarks.visiting import UNCAPPED, first_frame, profile
from pygames.publish.site import build_site

WARM_UP, TIMES = 20, 200
RESTART = """async (player, times) => {
    while (times--) {
        await player.restart();
        for (let n = 0; n < 5; n++) await new Promise(requestAnimationFrame);
    }
}"""


def census(frame: Frame) -> dict[str, float]:
    page = frame.page
    session = page.context.new_cdp_session(page)
    frame.locator("pygames-player").evaluate("player => player.pause()")
    for _ in range(3):  # a freed proxy lets go of more, which the next pass frees
        frame.evaluate("census()")
        session.send("HeapProfiler.collectGarbage")
    counted = session.send("Memory.getDOMCounters")
    found: dict[str, float] = json.loads(frame.evaluate("census()"))
    return found | {
        "DOM nodes": counted["nodes"],
        "Listeners": counted["jsEventListeners"],
        "JavaScript memory, kB": session.send("Runtime.getHeapUsage")["usedSize"] // 1000,
    }


def compare(
    title: str, frame: Frame, warm_up: Callable[[], object], work: Callable[[], object]
) -> Table:
    warm_up()
    before = census(frame)
    work()
    table = Table(f"{title}: after, less after warm-up", "count", compares=False)
    for name, after in census(frame).items():
        table.add(f"{name}, from {before[name]:.0f}", after - before[name])
    return table


def editor_runs(page: Page, times: int, waits: Table) -> None:
    for _ in range(times):
        start = time.perf_counter()
        page.locator("[data-does=run]").first.evaluate(
            """(button) => new Promise((resolve) => {
                document.addEventListener("started", resolve, {capture: true, once: true});
                button.click();
            }).then(() => {})"""
        )
        waits.add("After the first", time.perf_counter() - start)


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    source = (PAGES / "census.py").read_text() + (PAGES / "busy.py").read_text()
    # In one process, so that the counts include the editor's frame.
    flags = (
        *UNCAPPED,
        "--disable-site-isolation-trials",
        "--disable-features=IsolateSandboxedIframes",
    )
    with serving(build_site() | game("busy", source)) as host:
        with profile(playwright, *flags) as context:
            page = context.pages[0]
            first_frame(page, f"{host.url}busy/")
            page.evaluate("probe.steady = true")
            player = page.locator("pygames-player")

            def restart(times: int) -> None:
                player.evaluate(RESTART, times)

            def play_until(seconds: int) -> None:
                player.evaluate("player => player.start()")
                page.wait_for_function(
                    "n => document.querySelector('pygames-player').score >= n",
                    arg=seconds,
                    polling=50,
                    timeout=0,
                )

            frame = page.main_frame
            yield compare("200 restarts", frame, lambda: restart(WARM_UP), lambda: restart(TIMES))
            yield compare(
                "Ten minutes of play", frame, lambda: play_until(60), lambda: play_until(660)
            )
        with profile(playwright, *flags[len(UNCAPPED) :]) as context:
            page = context.pages[0]
            page.goto(f"{host.url}playground/")
            page.frame_locator("iframe").locator("pygames-player[data-state=ready]").wait_for()
            page.locator(".cm-content").fill(source)
            waits = Table("From Run to the new game, in the playground", "s", compares=False)
            yield compare(
                "200 runs in the editor",
                page.frames[1],
                lambda: editor_runs(page, WARM_UP, waits),
                lambda: editor_runs(page, TIMES, waits),
            )
            yield waits
