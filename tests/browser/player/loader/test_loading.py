"""Never a black screen: every way in which a start can fail is named, with Retry."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import Player
from tests.support.games import built, wait_printed

GAME = "from pygames import *\nrun(Game(title='Kites'))"


def is_wasm(path):
    return path.startswith("runtime/wasm.")


def test_each_bad_download_is_named_and_retry_mends_it(visit, host):
    served = host(built(GAME))
    wasm = next(body for path, body in served.files.items() if is_wasm(path))
    faults = {
        "The server answered 404 for wasm.": lambda request: request.answer(404, b""),
        "A web page arrived in place of wasm.": lambda r: r.answer(200, b"\n<html>Blocked</html>"),
        "arrived damaged": lambda request: request.answer(
            200, wasm[:5000] + bytes(len(wasm) - 5000)
        ),
        "could not be downloaded": lambda request: request.answer(200, wasm[:99], length=len(wasm)),
    }
    player = Player(visit())
    for number, (complaint, fault) in enumerate(faults.items()):
        served.intercept = lambda path, request, f=fault: is_wasm(path) and not f(request)
        if number == 0:
            player.page.goto(served.url)
        else:
            player.button("Retry").click()
        expect(player.card).to_contain_text(complaint)
        player.wait("error")
    served.intercept = lambda path, request: False
    player.button("Retry").click()
    player.wait("playing")


def test_progress_shows_at_once_and_only_a_download_that_stops_is_cut_off(visit, host):
    served = host(built(GAME))
    streams = []

    def trickle(path, request):
        if is_wasm(path):
            request.answer(200, served.files[path][:16_000], length=len(served.files[path]))
            streams.append((request.wfile, served.files[path]))
            served.closing.wait()
            return True
        return False

    served.intercept = trickle
    page = visit()
    page.clock.install()
    page.goto(served.url)
    player = Player(page)
    others = ("runtime/core", "runtime/decoder", "files.")
    received = 16_000 + sum(len(b) for name, b in served.files.items() if name.startswith(others))
    bar = player.card.get_by_role("progressbar")
    for start in range(16_000, 20_000, 1000):
        expect(bar).to_have_js_property("value", received)
        page.clock.fast_forward(8000)
        streams[0][0].write(streams[0][1][start : start + 1000])
        received += 1000
    expect(bar).to_have_js_property("value", received)
    expect(player.card).to_contain_text("Kites")
    page.clock.fast_forward(20_000)
    expect(player.card).to_contain_text("has stalled")
    expect(player.button("Retry")).to_be_visible()


def test_a_browser_with_no_webassembly_is_told_so(visit, host):
    page = visit()
    page.add_init_script("delete window.WebAssembly")
    page.goto(host(built(GAME)).url)
    expect(Player(page).card).to_contain_text("WebAssembly is switched off")


def test_a_page_opened_from_disk_says_what_to_do(visit, tmp_path):
    files = built(GAME)
    (tmp_path / "index.html").write_text(files["index.html"])
    (tmp_path / "player.js").write_bytes(files["player.js"])
    expect(Player(visit((tmp_path / "index.html").as_uri())).card).to_contain_text("pygames serve")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{"format": 3}', "newer player"),
        ('{"format": 1}', "publishing again"),
        ('{"form', "game.json arrived damaged"),
    ],
)
def test_a_game_file_that_cannot_be_read_is_named(visit, host, text, complaint):
    page = visit(host(built(GAME) | {"game.json": text}).url)
    expect(Player(page).card).to_contain_text(complaint)


def test_an_import_that_the_builder_cannot_see_fetches_the_library_and_the_run_goes_on(visit, host):
    served = host(
        built("""
            import time
            from pygames import *
            def on_press(action):
                try:
                    print("Я".encode("cp1251"), time.strptime("2001", "%Y").tm_year)
                except:
                    print("swallowed")
            print("started")
            run(Game())
        """)
    )
    page = visit(served.url)
    player = Player(page).wait("playing")
    assert not any("library" in path for path in served.requests)
    page.keyboard.press("Space")
    wait_printed(page, r"b'\xdf' 2001")
    assert page.evaluate("printed") == ["started", r"b'\xdf' 2001"]
    player.wait("playing")


def test_a_promise_brings_in_the_event_loop_that_a_start_puts_off(visit, host):
    served = host(
        built("""
            import js, time
            from pygames import *
            def on_press(action):
                js.Promise.resolve("kept").then(print)
            def on_type(character):
                if character == "z":
                    time.sleep(1)
            print("started")
            run(Game())
        """)
    )
    page = visit(served.url)
    player = Player(page).wait("playing")
    assert not any("library" in path for path in served.requests)
    page.keyboard.press("Space")
    wait_printed(page, "kept")
    player.wait("playing")
    page.keyboard.press("z")
    expect(player.card).to_contain_text("await game.wait")


def test_asyncio_runs_a_games_tasks(run):
    source = """
        import asyncio
        async def later():
            await asyncio.sleep(0)
            print("later")
        task = asyncio.ensure_future(later())
        run(Game())
    """
    wait_printed(run(source).page, "later")
