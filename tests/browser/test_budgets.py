"""The byte budgets of docs/speed.md, counted from what a browser really asks for."""

import gzip
import json

from pygames.publish.resources import manifest
from tests.support.browser import Player
from tests.support.halves import Gate, wait_until_equal

FIRST_FRAME = 2_100_000
WHOLE_VISIT = 4_000_000


def test_a_first_game_keeps_to_its_budgets_and_a_second_fetches_no_runtime(visit, host, site):
    def sent():
        names = [f"{name}index.html" if name[-1:] in "/" else name for name in served.requests]
        return {name: len(gzip.compress(site.files[name], 6)) for name in names}

    served = host(site.files)
    gate = Gate(served)
    page = visit(f"{served.url}games/breakout/", service_workers="block")
    Player(page).wait("ready")
    assert sum(size for name, size in sent().items() if "/rest." not in name) <= FIRST_FRAME

    gate.open()
    page = visit(f"{served.url}games/breakout/")
    page.wait_for_function("navigator.serviceWorker.controller")
    rest = served.url + manifest()["runtime"]["rest"]["url"]
    assert wait_until_equal(page, f"async () => Boolean(await caches.match({rest!r}))", True)
    assert sum(sent().values()) <= WHOLE_VISIT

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
