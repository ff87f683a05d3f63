"""The byte budgets of docs/speed.md, counted from what a browser really asks for."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pygames.publish.resources import manifest
from tests.support.browser import Player
from tests.support.games import built, wait_printed
from tests.support.halves import Gate, wait_until_equal
from tests.support.playground import link
from tests.support.workbench import Bench, click

FIRST_FRAME = 2_100_000
WHOLE_VISIT = 4_000_000
EDITOR = 2_600_000
BUILT = {"text": 2_300_000, "turtle": 2_300_000, "pygame": 2_600_000, "pgzero": 2_600_000}
EXAMPLES = {
    folder.name: (folder / "main.py").read_text(encoding="utf-8")
    for folder in Path(__file__).parents[2].glob("examples/programs/*")
}


def sent(served, but=()):
    names = {f"{name}index.html" if name[-1:] in "/" else name for name in served.requests}
    files = (served.files[name] for name in names if not name.startswith(but))
    return sum(
        len(gzip.compress(each.encode() if isinstance(each, str) else each, 6)) for each in files
    )


def sent_first(served):
    """For a host that refuses these two."""
    return sent(served, but=("runtime/rest.", "runtime/library."))


def test_a_first_game_keeps_to_its_budgets_and_a_second_fetches_no_runtime(visit, host, site):
    served = host(site.files)
    gate = Gate(served)
    page = visit(f"{served.url}games/breakout/", service_workers="block")
    Player(page).wait("ready")
    assert sent_first(served) <= FIRST_FRAME

    gate.open()
    page = visit(f"{served.url}games/breakout/")
    page.wait_for_function("navigator.serviceWorker.controller")
    rest = served.url + manifest()["runtime"]["rest"]["url"]
    assert wait_until_equal(page, f"async () => Boolean(await caches.match({rest!r}))", True)
    assert sent(served) <= WHOLE_VISIT

    served.requests.clear()
    page.goto(f"{served.url}games/racer/")
    Player(page).wait("ready")
    assert [name for name in served.requests if name.startswith("runtime/")] == []


def test_no_arcade_game_waits_for_the_rest_the_library_or_large_files(site):
    games = [json.loads(site.files[name]) for name in site.files if name.endswith("/game.json")]
    assert len(games) >= 6
    assert [
        game["id"]
        for game in games
        if not game["early"] or game["library"] or game["files"]["size"] > 100_000
    ] == []


@pytest.mark.parametrize(
    "address",
    [
        "learn/hello/",
        "embed/learn/hello/",
        "playground/",
        f"playground/{link({'main.py': EXAMPLES['turtle']})}",
    ],
    ids=["lesson", "embedded lesson", "playground", "link"],
)
def test_an_editor_runs_its_program_within_its_budget(visit, host, site, address):
    """If this fails with a 503, run: python -m tools.profile"""
    served = host(site.files)
    Gate(served, is_broken=True)
    bench = Bench(visit(served.url + address, service_workers="block"))
    if address.startswith("embed/"):
        expect(bench.editor).to_be_visible()
        click(bench.button("Run"))
    if "learn/" in address:
        expect(bench.console).to_contain_text("Lift off!")
    elif "#" in address:
        click(bench.frame.locator("#invitation button"))
        bench.player.wait("playing").frames(5)
    else:
        bench.player.wait("ready")
    expect(bench.player.element).not_to_have_attribute("data-state", "error")
    assert sent_first(served) <= EDITOR


@pytest.mark.parametrize("kind", BUILT)
def test_a_built_program_starts_within_its_budget(visit, host, kind):
    served = host(built(EXAMPLES[kind]))
    Gate(served, is_broken=True)
    Player(visit(served.url)).wait("playing")
    assert sent_first(served) <= BUILT[kind]


def test_a_game_for_pygbag_needs_no_library(visit, host):
    served = host(
        built("import asyncio, pygame\nasync def main(): print('in')\nasyncio.run(main())")
    )
    wait_printed(visit(served.url), "in")
    assert [name for name in served.requests if "library" in name] == []
