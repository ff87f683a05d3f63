"""The runtime is kept unpacked, and a bad or an old copy does no harm."""

import json

from tests.support.browser import Player
from tests.support.games import built

GAME = "from pygames import *\nrun(Game())"
KEPT = """async () => {
    const cache = await caches.open("pygames unpacked");
    return (await cache.keys()).map(({url}) => url.match(/(\\w+\\.\\w+)\\.bin/)[1]).sort();
}"""
SPOIL = """async () => {
    const cache = await caches.open("pygames unpacked");
    for (const key of await cache.keys()) await cache.put(key, new Response("spoilt"));
}"""


def start(page, served):
    """The parts that a start asks for, once it has kept those of the host's release."""
    parts = json.loads(served.files["game.json"])["runtime"]
    names = [parts[name]["url"][8:-4] for name in ("core", "kit", "rest", "wasm")]
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("runtime/")[2]))
    page.goto(served.url)
    Player(page).wait("playing")
    while page.evaluate(KEPT) != names:
        Player(page).frames(1)
    return {name.partition(".")[0] for name in asked} - {""}


def test_a_second_start_unpacks_nothing_unless_the_copy_is_spoilt_or_old(visit, host):
    served, page = host(built(GAME)), visit()
    assert start(page, served) == {"decoder", "wasm", "core", "kit", "rest"}
    assert start(page, served) == set()

    game = json.loads(served.files["game.json"])
    served.files["runtime/kit.0123456789.bin"] = served.files[game["runtime"]["kit"]["url"]]
    game["runtime"]["kit"]["url"] = "runtime/kit.0123456789.bin"
    served.files["game.json"] = json.dumps(game)
    assert start(page, served) == {"decoder", "kit"}

    page.evaluate(SPOIL)
    assert start(page, served) == {"decoder", "wasm", "core", "kit", "rest"}
