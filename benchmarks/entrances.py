"""The cold start of each other way in: the editors, and a built program of each kind."""

from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Playwright

from benchmarks.results import Table
from benchmarks.scenes import game, pages
from benchmarks.server import serving
from benchmarks.start import arrived, on_school_network
from benchmarks.visiting import first_frame, profile
from pygames.publish.resources import Files, player_files
from pygames.publish.site import build_site
from tests.support.playground import link

# The tests' helper has no annotations.
# mypy: allow-untyped-calls

EXAMPLES = {
    folder.name: (folder / "main.py").read_text(encoding="utf-8")
    for folder in sorted(Path(__file__).parents[1].glob("examples/programs/*"))
}
SHARED = link({"main.py": EXAMPLES["turtle"]})
ADDRESSES = {
    "Stock PyScript, one sprite": "pyscript.html",
    "The playground": "playground/",
    "A shared turtle program, with Play pressed at once": f"playground/{SHARED}",
    "Lesson 1 in an embed, with Run pressed at once": "embed/learn/hello/",
    **{f"The {kind} example, built": f"built-{kind}/" for kind in EXAMPLES},
}


def measure(playwright: Playwright, rounds: int) -> Iterator[Table]:
    size = Table("Bytes to the first output", "MB")
    cold = Table("Cold start of the other ways in, at 9 Mbit/s and 60 ms", "s")
    files: Files = pages() | build_site()
    for kind, source in EXAMPLES.items():
        files |= player_files(kind) | game(f"built-{kind}", source)
    with serving(files) as host:
        for _ in range(rounds):
            for name, address in ADDRESSES.items():
                with profile(playwright) as context:
                    page = on_school_network(context.pages[0])
                    cold.add(name, first_frame(page, host.url + address))
                    size.add(name, sum(arrived(page).values()) / 1e6)
    yield from (size, cold)
