"""The script in each frame of the bundled games, on a CPU four times slower, as a bot plays."""

# The bots have no annotations.
# mypy: allow-untyped-calls

from collections.abc import Iterable, Iterator
from statistics import quantiles

from playwright.sync_api import Playwright

from benchmarks.results import Table
from benchmarks.server import serving
from benchmarks.visiting import first_frame, profile
from pygames.publish.site import build_site
from tests.games.bots import BOTS, drive, start

SLOWDOWN = 4
SECONDS = 30
BUDGET = 16  # ms


def measure(playwright: Playwright, rounds: int, names: Iterable[str] = BOTS) -> Iterator[Table]:
    slowest = Table(
        f"Script in a frame, 95th percentile, CPU slowed {SLOWDOWN} times", "ms", compares=False
    )
    share = Table(f"Frames with under {BUDGET} ms of script", "%", compares=False)
    longest = Table("Script in the longest frame", "ms", compares=False)
    gap = Table("The longest time between frames, with the page's other work", "ms", compares=False)
    with serving(build_site()) as host, profile(playwright) as context:
        for name in names:
            player = start(name)
            seconds = drive(player, BOTS[name], SECONDS).time
            with context.new_page() as page:
                first_frame(page, f"{host.url}games/{name}/")
                session = context.new_cdp_session(page)
                session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
                page.locator("pygames-player").evaluate(
                    "(p, run) => p.watch(run)", player.recording()
                )
                frames = page.evaluate("s => probe.time(s)", seconds)
            script = [spent for _, spent in frames]
            longest.add(name, max(script))
            gap.add(name, max(whole for whole, _ in frames))
            slowest.add(name, quantiles(script, n=20)[-1])
            share.add(name, 100 * sum(spent < BUDGET for spent in script) / len(script))
    yield from (slowest, share, longest, gap)


def measure_two(playwright: Playwright, rounds: int) -> Iterator[Table]:
    """A game of elements and a game of many pictures, in a quarter of the time of all nine."""
    return measure(playwright, rounds, ("chase", "lighthouse"))
