from textwrap import dedent

import pytest

from tests.support.browser import DESKTOP, PATIENCE, PHONE, Player
from tests.support.games import PLAYER, built
from tests.support.server import Host

BODY = f'{PLAYER}<input aria-label="Notes"><div style="height: 3000px"></div>'
OPEN = """async (player, [files, stored, opening]) => {
    const game = await (await fetch("game.json")).json();
    for (const part of Object.values(game.runtime)) part.url = new URL(part.url, location).href;
    const bytes = ([name, file]) => [name, Array.isArray(file) ? new Uint8Array(file) : file];
    player.stop();
    scrollTo(0, 0);
    history.replaceState(null, "", location.pathname);
    player.storage = undefined;
    localStorage.clear();
    for (const [key, text] of Object.entries(stored)) {
        localStorage.setItem(`pygames:${location.href}:${key}`, text);
    }
    printed.length = 0;
    player.toggleAttribute("editor", Boolean(opening.editor));
    document.documentElement.lang = opening.lang ?? "en";
    player.focus();
    await player.open({...game, files: new Map(Object.entries(files).map(bytes))}, opening);
}"""
# Hears what reaches the speakers: `sounds` lists what has started, and `isHeard()` listens.
EARS = """
    window.sounds = [];
    for (const kind of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const start = kind.prototype.start;
        kind.prototype.start = function () {
            sounds.push(this.buffer?.duration ?? this.type);
            if (this.loop) window.looping = this;
            start.call(this);
        };
    }
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (next) {
        if (next instanceof AudioDestinationNode && this.context instanceof AudioContext) {
            window.audio = this.context;
            window.ear = connect.call(this, new AnalyserNode(audio, {fftSize: 256}));
        }
        return connect.call(this, next);
    };
    window.loudness = () => {
        const samples = new Float32Array(256);
        window.ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples.map(Math.abs));
    };
    window.isHeard = () => window.audio?.state === "running" && loudness() > 0;
"""


def studio(browser, options):
    """One page and one interpreter for many games, since starting Python is the slow part."""
    host = Host(built("from pygames import *\nrun(Game())", body=BODY))
    context = browser.new_context(**options, permissions=["clipboard-read", "clipboard-write"])
    context.add_init_script(EARS)
    context.set_default_timeout(PATIENCE)
    faults = []
    context.on("weberror", lambda error: faults.append(str(error.error)))
    page = context.new_page()
    page.goto(host.url)
    player = Player(page).wait("playing")

    def run(source, files=None, stored=None, **opening):
        assert faults == []
        named = {
            "main.py": "from pygames import *\n" + dedent(source).lstrip("\n"),
            **(files or {}),
        }
        plain = {name: list(f) if isinstance(f, bytes) else f for name, f in named.items()}
        player.element.evaluate(OPEN, [plain, stored or {}, opening])
        return player

    run.stop = lambda: player.call("stop")
    yield run
    context.close()
    host.close()
    assert faults == []


@pytest.fixture(scope="session")
def desktop(browser):
    yield from studio(browser, DESKTOP)


@pytest.fixture(scope="session")
def phone(browser):
    yield from studio(browser, PHONE)


@pytest.fixture
def run(desktop):
    """`run(source, files)` starts a game on a desktop. Its first line imports the kit.

    `stored` is what the storage holds first. Further keywords are `lang`, `editor`, and the
    options of the player's `open`.
    """
    yield desktop
    desktop.stop()


@pytest.fixture
def run_on_phone(phone):
    yield phone
    phone.stop()
