import json
import re

from playwright.sync_api import expect

from pygames.publish.export.icon import creature
from tests.support.browser import Player, violations
from tests.support.projects import (
    RUNTIME_ONCE,
    build,
    counter,
    fetched,
    read_tree,
    score_a_point,
    write_tree,
)

# What is amiss, after up to three seconds of waiting for nothing to be.
LACKING = """async ([root, version, paths]) => {
    let lacking;
    for (let looks = 0; looks < 60; looks++) {
        await new Promise((resolve) => setTimeout(resolve, 50));
        const names = (await caches.keys()).filter((name) => name.startsWith(`pygames ${root} `));
        const found = await Promise.all(paths.map((path) => caches.match(root + path)));
        const isAlone = names.length === 1 && names[0].endsWith(version);
        if (isAlone && found.every(Boolean) && navigator.serviceWorker.controller) return null;
        const {waiting} = await navigator.serviceWorker.getRegistration() ?? {};
        lacking = {names, paths: paths.filter((_, at) => !found[at]), isWaiting: !!waiting};
    }
    return lacking;
}"""


def wait_kept(page, root, files, folder="", also=()):
    """Until this release alone is kept, with what the game in `folder` needs."""
    game = json.loads(files[f"{folder}game.json"])
    paths = [folder + name for name in ("index.html", "game.json", game["files"]["url"])]
    paths += [folder + game["picture"]] if game["picture"] else []
    paths += [game["runtime"][part]["url"].lstrip("./") for part in RUNTIME_ONCE]
    version = re.search(rb'"version": "(\w+)"', files["sw.js"])[1].decode()
    wanted = [root, version, [*paths, *also, "player.js", "install.js"]]
    for _ in range(20):
        if not (lacking := page.evaluate(LACKING, wanted)):
            break
        if lacking["isWaiting"]:
            end_idle_workers(page)
    assert lacking is None


def end_idle_workers(page):
    """A request at the moment of a takeover puts that off until the old worker ends. Chromium ends
    one that has been idle for 30 s, but not while a test is attached to it."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    devtools.send("ServiceWorker.stopAllWorkers")


def go_offline(page, served):
    served.intercept = lambda path, request: True  # hangs up
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def release(tmp_path, score):
    game = write_tree(tmp_path / "counter", {"main.py": counter(score=score)})
    if score > 100:  # a kind of file that the first release lacks
        write_tree(game, {"picture.png": creature("counter").png(48)})
    return read_tree(build(game, tmp_path / "out"))


def test_a_game_installs_works_offline_and_is_replaced_whole(tmp_path, host, visit):
    first, second, third = (release(tmp_path, score) for score in (100, 200, 300))
    served = host(first)
    page = visit(served.url)
    player = Player(page).wait("playing")
    wait_kept(page, served.url, first)
    assert fetched(served) == RUNTIME_ONCE
    found = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
    assert {each["errorId"] for each in found["installabilityErrors"]} <= {"in-incognito"}

    # The very next visit shows a new release, though the host said to cache the last one.
    served.files = second
    page.reload()
    score_a_point(player, 201)
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
    wait_kept(page, served.url, second)
    assert fetched(served) == RUNTIME_ONCE

    # A release that is only half uploaded replaces nothing.
    served.files = {name: third[name] for name in third if not name.startswith("files.")}
    page.evaluate(
        """async () => {
            const { installing } = await (await navigator.serviceWorker.ready).update();
            while (installing && installing.state !== "redundant")
                await new Promise((resolve) => installing.onstatechange = resolve);
        }"""
    )
    go_offline(page, served)
    page.goto(f"{served.url}?from=home-screen")
    score_a_point(player, 201)


def test_a_damaged_copy_of_any_file_is_downloaded_again(tmp_path, host, visit):
    files = release(tmp_path, 100)
    served = host(files)
    page = visit(served.url)
    wait_kept(page, served.url, files)
    page.evaluate(
        """async () => {
            for (const name of await caches.keys()) {
                const cache = await caches.open(name);
                for (const key of await cache.keys()) {
                    const copy = await cache.match(key);
                    await cache.put(key, new Response((await copy.bytes()).reverse(), copy));
                }
            }
        }"""
    )
    page.reload()
    score_a_point(Player(page), 101)


def test_two_sites_on_one_origin_keep_their_caches_apart(tmp_path, host, visit):
    outer, inner = release(tmp_path, 100), release(tmp_path, 200)
    served = host(outer | {f"inner/{name}": content for name, content in inner.items()})
    page = visit()
    for folder, files in (("inner/", inner), ("", outer)):
        page.goto(served.url + folder)
        wait_kept(page, served.url + folder, files)
    go_offline(page, served)
    for folder, score in (("inner/", 201), ("", 101)):
        page.goto(served.url + folder)
        score_a_point(Player(page), score)


def test_the_site_keeps_only_what_was_used(site, host, visit):
    served = host(site.files)
    page = visit(f"{served.url}embed/breakout/")
    Player(page).wait("idle")
    assert not {"sw.js", "install.js"} & set(served.requests)

    page.goto(f"{served.url}games/breakout/")
    player = Player(page).wait("ready")
    wait_kept(page, served.url, site.files, "games/breakout/")
    assert fetched(served) == RUNTIME_ONCE
    assert not fetched(served, "pyscript/")
    assert not fetched(served, "games/racer/files")
    page.goto(f"{served.url}reference/")
    wait_kept(page, served.url, site.files, "games/breakout/", ["reference/index.html"])

    go_offline(page, served)
    page.goto(served.url)
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    player.wait("error")  # the featured game is not kept, and this takes its poster away
    for picture in page.locator("img:visible").all():
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)

    # A page that is not kept gives way to our own, in its language, with what can be played.
    page.goto(f"{served.url}ru/learn/wave/")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    expect(page.locator(".cartridge:visible")).to_have_count(1)
    page.goto(f"{served.url}games/racer/")
    expect(page.get_by_role("heading", level=1)).to_have_text("You are offline")
    expect(page.get_by_role("main").get_by_role("link")).to_have_text(["Breakout", "The kit"])
    assert violations(page) == []
    page.get_by_role("link", name="Breakout").click()
    page.wait_for_url(f"{served.url}games/breakout/")
    player.wait("ready")

    page.goto(f"{served.url}games/racer/")
    served.intercept = lambda path, request: False
    page.get_by_role("button", name="Reload").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Racer")
