from base64 import b64decode, b64encode
from textwrap import dedent

import pytest

from pygames.project.imports import Code
from pygames.project.kind import kind_of
from pygames.publish.resources import asset, manifest
from pygames.testing import play
from tests.support.browser import DESKTOP, NO_JSPI, PATIENCE, PHONE, Player
from tests.support.games import PLAYER, built
from tests.support.server import Host

OPEN = """async (player, [files, kind, kinds, opening]) => {
    const game = await (await fetch("game.json")).json();
    Object.assign(game.runtime, kinds);
    for (const part of Object.values(game.runtime)) part.url = new URL(part.url, location).href;
    const decoded = (text) => Uint8Array.from(atob(text), (each) => each.charCodeAt());
    const bytes = ([name, file]) => [name, Array.isArray(file) ? decoded(...file) : file];
    const named = (all) => new Map(Object.entries(all).map(bytes));
    await player.stop();
    if (!opening.returns) {
        // The last program's files may be stored at any later time, so this one is another game.
        window.gameId = crypto.randomUUID();
        localStorage.clear();
    }
    printed.length = 0;
    player.focus();
    const own = {...game, id: gameId, kind, files: named(files)};
    if (opening.tools) return player.evaluate(own, named(opening.tools), "tool");
    await player.open(own, opening);
}"""


def plain(files):
    return {
        name: [b64encode(file).decode()] if isinstance(file, bytes) else dedent(file).lstrip("\n")
        for name, file in files.items()
    }


def shared_page(browser, options, script=""):
    """One page and one interpreter for many programs, since starting Python is the slow part."""
    kinds = manifest()["kinds"]
    site = built("from pygames import *\nrun(Game())", body=f'{PLAYER}<input aria-label="Notes">')
    host = Host(site | {part["url"]: asset(part["url"]) for part in kinds.values()})
    context = browser.new_context(**options)
    context.add_init_script(script)
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    page = context.new_page()
    page.goto(host.url)
    player = Player(page).wait("playing")
    player.console = player.element.locator(".console")
    player.field = player.console.locator("input")

    def start(source, files=None, **opening):
        assert faults == []
        named = plain({"main.py": source, **(files or {})})
        scripts = {
            name: file.encode() if isinstance(file, str) else b64decode(*file)
            for name, file in named.items()
        }
        kind = kind_of(Code(scripts.get, "main.py"))
        answer = player.element.evaluate(OPEN, [named, kind, kinds, opening])
        return answer if "tools" in opening else player

    start.stop = lambda: player.call("stop")
    yield start
    context.close()
    host.close()
    assert faults == []


@pytest.fixture(scope="session")
def scripts_desktop(browser):
    yield from shared_page(browser, DESKTOP)


@pytest.fixture(scope="session")
def scripts_phone(browser):
    yield from shared_page(browser, PHONE)


@pytest.fixture
def start(scripts_desktop):
    """`start(source, files)` opens a program in a player. With `returns`, the storage is kept."""
    yield scripts_desktop
    scripts_desktop.stop()


@pytest.fixture
def start_on_phone(scripts_phone):
    yield scripts_phone
    scripts_phone.stop()


@pytest.fixture(scope="module")
def scripts_without_jspi(browser):
    yield from shared_page(browser, DESKTOP, NO_JSPI)


@pytest.fixture
def start_without_jspi(scripts_without_jspi):
    yield scripts_without_jspi
    scripts_without_jspi.stop()


@pytest.fixture
def trial(tmp_path):
    """`trial(source, files)` gives the driver of `pygames.testing.play`."""

    def begin(source, files=None, **options):
        for name, content in {"main.py": source, **(files or {})}.items():
            data = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(data)
        return play(tmp_path / "main.py", **options)

    return begin
