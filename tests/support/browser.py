"""Chromium, and what a visitor does in it."""

from pathlib import Path

from build import find_chromium

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {
    "viewport": {"width": 360, "height": 640},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}
# As in a desktop's Chromium, a sandboxed frame gets a process of its own.
FLAGS = ["--disable-gpu", "--site-per-process", "--enable-features=IsolateSandboxedIframes"]
# Optimising a Python that lasts for one test would take a third of the suite's time.
QUICK_START = "--js-flags=--liftoff-only"
PATIENCE = 60_000  # ms: a condition's limit, generous because a busy machine is slow

# The marker's workers are made from blobs, which no init script reaches.
NO_JSPI = """{
    const remove = "delete WebAssembly.Suspending; delete WebAssembly.promising;";
    delete WebAssembly.Suspending;
    delete WebAssembly.promising;
    const [blobs, create] = [new Map(), URL.createObjectURL];
    URL.createObjectURL = (blob) => [create(blob)].find((url) => blobs.set(url, blob));
    window.Worker = new Proxy(Worker, {
        construct: (real, [url]) => new real(create(new Blob([remove, blobs.get(url)]))),
    });
}"""

WAIT = """(player, [state, patience]) => {
    let look, fail, observer, timer;
    return new Promise((resolve, reject) => {
        look = () => player.dataset.state === state && resolve();
        fail = () => reject(`${player.dataset.state}: ${player.shadowRoot?.textContent.trim()}`);
        observer = new MutationObserver(look);
        observer.observe(player, {attributeFilter: ["data-state"]});
        if (state !== "error") player.addEventListener("failure", fail);
        timer = setTimeout(fail, patience);
        look();
    }).finally(() => {
        observer.disconnect();
        player.removeEventListener("failure", fail);
        clearTimeout(timer);
    });
}"""


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*FLAGS, QUICK_START])


def violations(page, *rules):
    """What axe finds in a page, as readable lines. With no `rules`, it tries all of them."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE.read_text())
    # Otherwise axe works out a selector for every element that passes, too.
    options = {"resultTypes": ["violations"]} | ({"runOnly": [*rules]} if rules else {})
    found = page.evaluate("options => axe.run(options).then(all => all.violations)", options)
    return [f"{each['id']}: {node['html'][:200]}" for each in found for node in each["nodes"]]


class Fingers:
    """Real touch events, at places in the page's CSS pixels."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._down = {}

    def _send(self, kind, points, **more):
        touches = [{"id": number, "x": x, "y": y} for number, (x, y) in points.items()]
        self._session.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **more}
        )

    def down(self, x, y, finger=0):
        self._down[finger] = (x, y)
        self._send("touchStart", self._down)

    def move(self, x, y, finger=0):
        self._down[finger] = (x, y)
        self._send("touchMove", self._down)

    def up(self, finger=0):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self):
        if self._down:
            self._down.clear()
            self._send("touchCancel", {})

    def tap(self, x, y, at):
        """`at` is the time that the page is told, in seconds, however busy the machine is."""
        self._send("touchStart", {0: (x, y)}, timestamp=at)
        self._send("touchEnd", {}, timestamp=at + 0.05)

    def swipe(self, x, y, dx, dy):
        self.down(x, y)
        for step in range(1, 5):
            self.move(x + dx * step / 4, y + dy * step / 4)
        self.up()


class Player:
    """A <pygames-player> in a page or a frame."""

    def __init__(self, scope, index=0):
        self.element = scope.locator("pygames-player").nth(index)
        self.page = self.element.page
        self.card = self.element.locator(".card")
        self.stage = self.element.locator(".stage")

    def wait(self, state):
        """If the game fails instead, so does the test: at once, and with the reason."""
        self.element.evaluate(WAIT, [state, PATIENCE])
        return self

    def button(self, name):
        """On the screen over the stage."""
        return self.card.get_by_role("button", name=name, exact=True)

    def tool(self, name):
        """In the bar above the stage."""
        return self.element.locator(".bar").get_by_role("button", name=name)

    def call(self, method, *arguments):
        return self.element.evaluate(
            "(p, [name, values]) => p[name](...values)", [method, arguments]
        )

    def place(self, x, y):
        """A point of the stage, in the page's CSS pixels."""
        box = self.stage.bounding_box()
        width = self.stage.evaluate("stage => +getComputedStyle(stage).getPropertyValue('--width')")
        return box["x"] + x * box["width"] / width, box["y"] + y * box["width"] / width

    def frames(self, count):
        """Let the page show this many frames."""
        self.element.evaluate(
            "async (_, n) => { while (n--) await new Promise(requestAnimationFrame) }", count
        )
