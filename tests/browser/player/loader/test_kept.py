"""The runtime is kept unpacked, and a bad or an old copy does no harm."""

import json

from tests.support.browser import Player
from tests.support.games import built, wait_printed
from tests.support.halves import wait_until_equal

GAME = "from pygames import *\nrun(Game())"
KEPT = """async () => {
    const cache = await caches.open("pygames unpacked");
    return (await cache.keys()).map(({url}) => url.replace(/.*\\/|(?<=snapshot).*/g, "")).sort();
}"""
SPOIL = """async () => {
    const cache = await caches.open("pygames unpacked");
    for (const key of await cache.keys()) await cache.put(key, new Response("spoilt"));
}"""


def start(page, served):
    """The parts that a start asks for, once it has kept those of the host's release."""
    parts = json.loads(served.files["game.json"])["runtime"]
    unpacked = [part["url"] for name, part in parts.items() if name not in ("decoder", "library")]
    names = sorted(["snapshot", *(url[8:].replace(".", "?", 1) for url in unpacked)])
    asked = []
    page.on("request", lambda request: asked.append(request.url.partition("runtime/")[2]))
    page.goto(served.url)
    Player(page).wait("playing")
    assert wait_until_equal(page, KEPT, names) == names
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
    page.reload()
    Player(page).wait("playing")
    start(page, served)
    assert start(page, served) == set()


def test_a_start_from_the_snapshot_is_like_any_other(visit, host):
    source = """
        import random, sys, time, unicodedata
        print(random.random())
        print(sys.path, time.timezone, unicodedata.name("🦊"))
        print(input())
    """
    served, page = host(built(source)), visit(timezone_id="Asia/Tokyo")
    # Starting CPython reads the time zone, and a start from a snapshot skips it.
    page.add_init_script("""{
        const {instantiate} = WebAssembly;
        WebAssembly.instantiate = (module, imports) => {
            const read = imports?.halves && imports.env._tzset_js;
            if (read) imports.env._tzset_js = (...values) => read(...values, window.booted = true);
            return instantiate(module, imports);
        };
    }""")
    visits = []
    for _ in range(3):
        start(page, served)
        page.wait_for_function("printed.length === 2")
        visits.append(page.evaluate("[...printed, window.booted]"))
    numbers, facts, booted = zip(*visits, strict=True)
    assert booted == (True, None, None)
    assert len(set(numbers)) == 3
    assert len(set(facts)) == 1
    assert facts[0].endswith("-32400 FOX FACE")
    page.keyboard.type("hello\n")
    wait_printed(page, "hello")
