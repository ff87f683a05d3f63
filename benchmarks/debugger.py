"""The debugger, on two minutes of each arcade game, on a pygame game and on a million lines."""

# The bots and the helpers have no annotations.
# mypy: allow-untyped-calls

import time
from collections.abc import Iterator
from random import Random
from statistics import quantiles

from playwright.sync_api import Page, Playwright, expect

from benchmarks.classroom import memory
from benchmarks.results import Table
from benchmarks.server import serving
from benchmarks.visiting import profile
from pygames.publish.site import build_site
from tests.games.bots import BOTS, drive, start
from tests.support.debugger import Debugger
from tests.support.playground import Playground

SECONDS = 120
PYGAME_SECONDS = 30
PLACES = 6
MOST_GROWTH = 100  # MB, for a million lines
MILLION = """marks, total = [0] * 100, 0
for n in range(333_333):
    marks[n % 100] = n
    total += n
"""
# Gives the debugger a bot's run in place of the last one.
SWAP = """(recording) => {
    const real = (JSON.real ??= JSON.stringify);
    JSON.stringify = (value, ...rest) =>
        real(recording && value?.recording ? {...value, recording} : value, ...rest);
}"""
# From a press, or a move of the thumb, until the panel has shown its answer.
TIME = """(target, [event, place]) => new Promise((done) => {
    const controls = document.querySelector(".debug-controls");
    const began = performance.now();
    const observer = new MutationObserver(() => {
        if ("busy" in controls.dataset) return;
        observer.disconnect();
        done(performance.now() - began);
    });
    observer.observe(controls, {attributeFilter: ["data-busy"]});
    if (event !== "click") target.value = place * target.max;
    target.dispatchEvent(new Event(event));
})"""


class Timings:
    def __init__(self) -> None:
        self.opening = Table("Opening the debugger", "s", compares=False)
        self.drag = Table("A picture, as the timeline is dragged", "ms", compares=False)
        self.seek = Table("The variables at a place on the timeline", "ms", compares=False)
        self.step = Table("Step and Back", "ms", compares=False)
        self.slow_step = Table("Step and Back, 95th percentile", "ms", compares=False)
        self.why = Table("An answer to Why?", "ms", compares=False)

    def take(self, name: str, bench: Playground) -> None:
        began, chance = time.perf_counter(), Random(1)
        debugger = Debugger(bench).open()
        self.opening.add(name, time.perf_counter() - began)
        timeline, steps = debugger.timeline, []
        for place in range(30):
            self.drag.add(name, timeline.evaluate(TIME, ["input", place / 30]))
        for _ in range(PLACES):
            self.seek.add(name, timeline.evaluate(TIME, ["change", chance.random()]))
            for label in ["Step"] * 30 + ["Back"] * 10:
                steps.append(bench.button(label).evaluate(TIME, ["click"]))
                self.step.add(name, steps[-1])
            whys = debugger.values.locator(".debug-why")
            self.why.add(name, whys.nth(chance.randrange(whys.count())).evaluate(TIME, ["click"]))
        self.slow_step.add(name, quantiles(steps, n=20)[-1])
        assert debugger.warning.is_hidden(), name


def example(page: Page, url: str, name: str, recording: str = "") -> Playground:
    bench: Playground = Playground(page).go(f"{url}playground/#example={name}")
    bench.run()
    page.evaluate(SWAP, recording)
    return bench


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    """Once, whatever `rounds` is: each row already has many samples."""
    timings = Timings()
    growth = Table("The browser's growth in memory, for a million lines", "MB", compares=False)
    expect.set_options(timeout=120_000)
    with serving(build_site()) as host, profile(playwright) as context:
        for name, bot in BOTS.items():
            player = start(name)
            seconds = drive(player, bot, SECONDS).time
            with context.new_page() as page:
                bench = example(page, host.url, name, player.recording())
                timings.take(f"{name}, {seconds:.0f} s", bench)
        with context.new_page() as page:
            bench = example(page, host.url, "pygame")
            page.wait_for_timeout(PYGAME_SECONDS * 1000)
            timings.take(f"the pygame example, {PYGAME_SECONDS} s", bench)
            bench.start(MILLION).run().wait("over")
            before = memory(context)
            timings.take("a million lines", bench)
            growth.add("after all of the moves", grown := memory(context) - before)
            assert grown < MOST_GROWTH, grown
    yield from (*vars(timings).values(), growth)
