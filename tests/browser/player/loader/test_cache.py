"""The runtime is kept unpacked, and a bad or an old copy does no harm."""

import json

from tests.support.browser import Player
from tests.support.games import built, wait_printed
from tests.support.halves import Gate, wait_until_equal

GAME = "from pygames import *\nrun(Game())"
KEPT = """async () => {
    const cache = await caches.open("pygames unpacked");
    return (await cache.keys()).map(({url}) => url.replace(/.*\\/|(?<=snapshot).*/g, "")).sort();
}"""
# Each copy keeps its headers. One that is cut short or has a flipped bit still looks like a pack.
DAMAGE = """async (ways) => {
    const cache = await caches.open("pygames unpacked");
    for (const key of await cache.keys()) {
        const copy = await cache.match(key);
        let bytes = new Uint8Array(await copy.arrayBuffer());
        const way = ways[key.url.replace(/.*\\/|\\?.*/g, "")];
        if (way === "flipped") bytes[bytes.length >> 1] ^= 1;
        if (way === "cut") bytes = bytes.subarray(0, bytes.length >> 1);
        await cache.put(key, way === "replaced" ? new Response("?") : new Response(bytes, copy));
    }
}"""
# Starting CPython reads the time zone, and a start from a snapshot skips it.
NOTE_BOOT = """{
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = (module, imports) => {
        const read = imports?.halves && imports.env._tzset_js;
        if (read) imports.env._tzset_js = (...values) => read(...values, window.booted = true);
        return instantiate(module, imports);
    };
}"""
STALL_SECOND_SNAPSHOT = """{
    const {put} = Cache.prototype;
    window.snapshots = 0;
    Cache.prototype.put = function (key, copy) {
        const stalls = key.includes("snapshot") && ++snapshots === 2;
        return stalls ? new Promise(() => {}) : put.call(this, key, copy);
    };
}"""
ALL_SOUND = """async () => {
    const cache = await caches.open("pygames unpacked");
    const copies = await Promise.all((await cache.matchAll()).map(async (copy) => {
        const hash = await crypto.subtle.digest("SHA-256", await copy.arrayBuffer());
        return copy.headers.get("x-checksum")?.startsWith(new Uint8Array(hash).toHex());
    }));
    return copies.filter(Boolean).length === 5;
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


def test_a_second_start_unpacks_nothing_unless_the_copy_is_damaged_or_old(visit, host):
    served, page = host(built(GAME)), visit()
    assert start(page, served) == {"decoder", "wasm", "core", "kit", "rest"}
    assert start(page, served) == set()

    game = json.loads(served.files["game.json"])
    served.files["runtime/kit.0123456789.bin"] = served.files[game["runtime"]["kit"]["url"]]
    game["runtime"]["kit"]["url"] = "runtime/kit.0123456789.bin"
    served.files["game.json"] = json.dumps(game)
    assert start(page, served) == {"decoder", "kit"}

    page.add_init_script(NOTE_BOOT)
    for parts, snapshot in [
        ({"core": "flipped", "kit": "cut", "rest": "replaced"}, "cut"),
        ({"wasm": "flipped", "kit": "flipped"}, "flipped"),
    ]:
        assert wait_until_equal(page, ALL_SOUND, True)
        page.evaluate(DAMAGE, parts | {"snapshot": snapshot})
        assert start(page, served) == {"decoder", *parts}
        assert page.evaluate("window.booted")
    assert wait_until_equal(page, ALL_SOUND, True)
    assert start(page, served) == set()
    assert not page.evaluate("window.booted")


def test_a_part_that_was_wrong_when_it_arrived_does_not_stay_in_any_cache(visit, host):
    served = host(built(GAME))
    game = json.loads(served.files["game.json"])
    kit, library = (game["runtime"][name] for name in ("kit", "library"))
    # The library is a sound pack, so nothing looks wrong until Python imports the kit.
    right = {name: served.files[name] for name in (kit["url"], "game.json")}
    served.files[kit["url"]], kit["size"] = served.files[library["url"]], library["size"]
    served.files["game.json"] = json.dumps(game)
    player = Player(visit(served.url)).wait("error")
    served.files |= right
    player.button("Retry").click()
    player.wait("playing")


def test_a_start_from_the_snapshot_is_like_any_other(visit, host):
    source = """
        import random, sys, time, unicodedata
        print(random.random())
        print(sys.path, time.timezone, unicodedata.name("🦊"))
        print(input())
    """
    served, page = host(built(source)), visit(timezone_id="Asia/Tokyo")
    page.add_init_script(NOTE_BOOT)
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


def test_leaving_while_the_snapshot_is_written_again_keeps_the_first(visit, host):
    # It needs the rest of CPython at once, so the first visit starts Python twice.
    served, page = host(built("import unicodedata\ninput(unicodedata.name('a'))")), visit()
    page.add_init_script(NOTE_BOOT)
    page.add_init_script(STALL_SECOND_SNAPSHOT)
    gate = Gate(served)
    page.goto(served.url)
    page.wait_for_function("snapshots === 2")
    assert "snapshot" in page.evaluate(KEPT)
    gate.open()
    start(page, served)
    assert not page.evaluate("window.booted")
