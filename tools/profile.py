"""Finds which of CPython's functions games use: `python -m tools.profile`, in about three minutes.

Those go in the first download. Chromium plays the arcade, the lessons, the examples and some
everyday Python, and opens the editors, on a CPython that tells of each function that it enters.
"""

# The bots and the test host have no annotations.
# mypy: allow-untyped-calls

import json
import subprocess
import textwrap
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from pygames.publish.export.game_json import describe
from pygames.publish.read import read_project
from pygames.publish.read.project import Publication, make_project
from pygames.publish.resources import Files, player_files
from pygames.publish.site import build_site
from pygames.publish.site.our_lessons import lessons
from tests.games.bots import BOTS, GAMES, drive, start
from tests.support.browser import DESKTOP, PHONE, Fingers, Player, launch
from tests.support.games import HEAD
from tests.support.server import Host

ROOT = Path(__file__).parents[1]
SPLIT = ROOT / "tools/assets/split"
KEYS = ("Space", "ArrowLeft", "ArrowUp", "ArrowRight", "a", "1", "Enter", "Enter", "p", "p")
SCRIPTS = ("examples/*.py", "tools/assets/split/everyday*.py", "benchmarks/pages/games/*.py")
GAME = ".game.json"
EDITORS = ("learn/hello/", "learn/turtle/", "learn/slide/", "playground/")
ANSWERS = 4
PATIENCE = 120_000  # ms
REPLAYED = 40  # seconds of each bot's run
MISTAKES = (
    "def update(dt)\n    pass",
    "if game:\npass",
    "print('a)",
    "game.add(Sprit('a'))",
    "game.scor += 1",
    "Sprite(colour='red')",
    "import randm",
    "from random import randnt",
    "game.add(Sprite('missing.png'))",
    "def update(dt):\n    {}[[1][2] / 0]",
    "def update(dt):\n    update(dt)",
    "def update(dt):\n    while True:\n        pass",
)
COUNTING = """
    const entered = (window.entered = []);
    WebAssembly.compileStreaming = async ({body}) => {
        await body.pipeTo(new WritableStream());
        // The sandbox may fetch nothing from a host.
        window.counting ??= countingUrl().then(fetch).then((answer) => answer.arrayBuffer());
        return WebAssembly.compile(await counting);
    };
    const {instantiate} = WebAssembly;
    WebAssembly.instantiate = (module, imports) => imports?.first
        ? Promise.resolve()
        : instantiate(module, {...imports, profile: {entered: (name) => entered.push(name)}});
"""
# As in Safari and Firefox, where Pyodide takes other paths.
NO_JSPI = "delete WebAssembly.Suspending; delete WebAssembly.promising"


def projects() -> Iterator[Publication]:
    yield from (read_project(GAMES / name) for name in BOTS)
    for slug, lesson in lessons().items():
        yield make_project(slug, lesson.translated("ru").answer or lesson.files)
    for script in sorted(script for pattern in SCRIPTS for script in ROOT.glob(pattern)):
        yield make_project(f"script-{script.stem}", {"main.py": script.read_bytes()})
    yield from map(read_project, sorted(ROOT.glob("examples/programs/*")))
    for number, mistake in enumerate(MISTAKES):
        source = f"from pygames import *\ngame = Game()\n{mistake}\nrun(game)"
        yield make_project(f"mistake-{number}", {"main.py": source.encode()})
    yield make_project("mistake", {"main.py": b"int(input())"})


def site() -> Files:
    with TemporaryDirectory() as folder:
        counting = Path(folder, "counting.wasm")
        subprocess.run(["node", SPLIT / "counting.mjs", counting], cwd=ROOT, check=True)
        files = build_site() | {counting.name: counting.read_bytes()}
    for project in projects():
        game, own = describe(project)
        if not game["library"]:
            files |= player_files(project.download) | own
            files[f"{project.id}{GAME}"] = json.dumps(game | {"early": True}).encode()
    player = '<pygames-player autostart page style="max-height: 300px"></pygames-player>'
    return files | {"player.html": (HEAD + player).encode()}


def play(page: Page, game: str, by_touch: bool) -> None:
    player = Player(page)
    player.element.evaluate("(player, src) => player.setAttribute('src', src)", game)
    page.wait_for_function("document.querySelector('pygames-player').state !== 'loading'")
    if player.element.get_attribute("data-state") != "error":
        player.call("start")
    player.call("focus")
    for _ in range(ANSWERS if player.element.locator(".console").count() else 0):
        page.clock.run_for(400)
        if player.element.locator(".console.asking").count():
            player.element.locator(".console input").fill("7")
            page.keyboard.press("Enter")
    x, y = player.place(60, 120)
    if by_touch:
        Fingers(page).swipe(x, y, 40, 0)
        page.touchscreen.tap(x, y)
    else:
        page.mouse.move(x, y, steps=2)
        page.mouse.click(x, y)
    for key in KEYS:
        page.keyboard.down(key)
        page.clock.run_for(100)
        page.keyboard.up(key)
    player.call("storageChanged")
    print(game, player.element.get_attribute("data-state"), len(player.call("recording")))


def edit(page: Page, url: str) -> set[int]:
    """The sandbox reads the code before it runs it."""
    page.goto(url)
    for _ in range(2):
        page.locator(".workbench[data-state=running]").wait_for()
        frame = page.frames[-1]
        frame.locator(
            "pygames-player:is([data-state=playing], [data-state=ready], [data-state=over])"
        ).wait_for(state="attached")
        page.evaluate("document.querySelector('[data-does=run]').click()")
        page.clock.run_for(300)
    return set(frame.evaluate("entered"))


def watch(page: Page, name: str) -> None:
    bot = start(name)
    drive(bot, BOTS[name], REPLAYED)
    Player(page).call("watch", bot.recording())
    for _ in range(REPLAYED * 12):
        page.clock.fast_forward(83)


def entered(browser: Browser, host: Host, on_phone: bool) -> set[int]:
    page = browser.new_page(
        **(PHONE if on_phone else DESKTOP), locale="ru", service_workers="block"
    )
    page.add_init_script(f"{COUNTING}; {NO_JSPI if on_phone else ''}")
    counting = b64encode(host.files["counting.wasm"]).decode()
    page.expose_function("countingUrl", lambda: f"data:;base64,{counting}")
    page.set_default_timeout(PATIENCE)
    page.clock.install()
    editors = () if on_phone else EDITORS
    used = {number for address in editors for number in edit(page, host.url + address)}
    page.goto(f"{host.url}player.html")
    page.evaluate("lang => document.documentElement.lang = lang", "ru" if on_phone else "en")
    for game in (name for name in host.files if name.endswith(GAME)):
        play(page, game, on_phone)
        if (name := game.removesuffix(GAME)) in BOTS and not on_phone:
            watch(page, name)
    used |= set(page.evaluate("entered"))
    page.reload()  # and start from the snapshot
    play(page, f"breakout{GAME}", on_phone)
    return used | set(page.evaluate("entered"))


def main() -> None:
    host = Host(site())

    def on_device(is_phone: bool) -> set[int]:
        with sync_playwright() as playwright:
            return entered(launch(playwright), host, is_phone)

    with ThreadPoolExecutor() as pool:
        used = sorted(set[int]().union(*pool.map(on_device, (False, True))))
    version = json.loads((ROOT / "package.json").read_text())["dependencies"]["pyodide"]
    numbers = textwrap.fill(" ".join(map(str, used)), 100)
    (SPLIT / "profile.txt").write_text(f"Pyodide {version}\n{numbers}\n")
    print(f"{len(used):,} functions. Now run: python build.py assets")


if __name__ == "__main__":
    main()
