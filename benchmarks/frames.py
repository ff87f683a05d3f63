"""A whole frame with 2,000 moving sprites, painting included."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from playwright.sync_api import BrowserContext, Playwright

from benchmarks.results import Table, interleave
from benchmarks.scenes import PAGES, game, pages
from benchmarks.server import serving
from benchmarks.visiting import UNCAPPED, first_frame, profile

WARM_UP, TIMED = 1.5, 3  # seconds
RENDERER = """() => {
    const gl = document.createElement("canvas").getContext("webgl");
    const info = gl?.getExtension("WEBGL_debug_renderer_info");
    return gl ? gl.getParameter(info.UNMASKED_RENDERER_WEBGL) : "none";
}"""
SCENES = {
    "2,000 canvas sprites": {
        "JavaScript": "peer.html?canvas",
        "pygames": "canvas/",
        "pygames, catching up with the real clock": "canvas/#real",
        "Phaser (WebGL)": "peer.html?phaser",
        "KAPLAY (WebGL)": "peer.html?kaplay",
    },
    "2,000 DOM sprites": {
        "JavaScript, by transform": "peer.html?transform",
        "pygames": "dom/",
        "pygames, catching up with the real clock": "dom/#real",
        "JavaScript, by left and top": "peer.html?offsets",
    },
}


def frame(context: BrowserContext, url: str, script: Table, name: str) -> float:
    with context.new_page() as page:
        first_frame(page, url)
        page.evaluate("steady => { probe.steady = steady }", not url.endswith("#real"))
        page.evaluate("seconds => probe.time(seconds)", WARM_UP)
        frames = page.evaluate("seconds => probe.time(seconds)", TIMED)
    script.add(name, fmean(spent for _, spent in frames))
    return fmean(whole for whole, _ in frames)


def measure(
    playwright: Playwright, rounds: int, scenes: dict[str, dict[str, str]] = SCENES
) -> Iterator[Table]:
    source = (PAGES / "swarm.py").read_text()
    ours = game("canvas", source) | game("dom", source.replace('"canvas"', '"dom"'))
    with serving(pages() | ours) as host, profile(playwright, *UNCAPPED) as context:
        renderer = context.pages[0].evaluate(RENDERER)
        print(f"WebGL is drawn by: {renderer}")
        webgl = "WebGL in software" if "SwiftShader" in renderer else "WebGL"
        for title, addresses in scenes.items():
            script = Table(f"Script in a frame, {title}", "ms", compares=False)
            runs = {
                name.replace("WebGL", webgl): partial(
                    frame, context, host.url + address, script, name
                )
                for name, address in addresses.items()
            }
            yield interleave(Table(f"A frame, {title}", "ms"), runs, rounds)
            yield script


def measure_canvas(playwright: Playwright, rounds: int) -> Iterator[Table]:
    """Only the canvas, beside hand-written JavaScript."""
    title = "2,000 canvas sprites"
    pair = {name: SCENES[title][name] for name in ("JavaScript", "pygames")}
    return measure(playwright, rounds, {title: pair})
