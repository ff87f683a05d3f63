"""Takes the pictures of the real games: `python -m tools.pictures [GAME ...]`.

A bot plays each game to a lively moment with no browser, and Chromium replays that run.
"""

# The bots and the test host have no annotations.
# mypy: allow-untyped-calls

import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from pygames.publish.export.game_json import game_files
from pygames.publish.read import read_project
from pygames.publish.resources import player_files
from tests.games.bots import BOTS, GAMES, drive, every, start
from tests.support.browser import Player, launch
from tests.support.games import HEAD, PLAYER
from tests.support.server import Host

MONTAGE = Path(__file__).parents[1] / "docs/arcade.webp"
PICTURE_BYTES = 35_000
MONTAGE_BYTES = 120_000
LONGEST_SIDE = 800  # px
MONTAGE_WIDTH = 1400  # px
GAP = 14  # px
ROWS = [
    ["breakout", "lighthouse", "castle", "racer", "chase"],
    ["snake", "rocks", "platformer", "cannon"],
]


def has(game: Any, **least: int) -> bool:
    """Whether it has at least so many sprites of each class."""
    return all(len(every(game, kind)) >= count for kind, count in least.items())


def is_aloft(game: Any) -> bool:
    return all(30 < ball.y < 140 for ball in every(game, "Ball"))


# A seed, and how to tell that the moment has come.
MOMENTS: dict[str, tuple[int, Callable[[Any], bool]]] = {
    "chase": (3, lambda game: has(game, Eagle=4, Star=1) and game.time - game.last_twig < 0.02),
    "cannon": (0, lambda game: has(game, Ball=5, Giant=1, Pellet=1) and is_aloft(game)),
    "breakout": (1, lambda game: game.level == 2 and has(game, Ball=3, Capsule=1)),
    "racer": (0, lambda game: game.ghost.visible and game.lap.steps > 150),
    "snake": (0, lambda game: game.meals == 6),
    "platformer": (0, lambda game: game.level == 3 and game.fox.x > 545),
    "lighthouse": (0, lambda game: game.saved["room"] == "5" and game.scene.hero.y < 125),
    "rocks": (1, lambda game: game.time > 70.9),
    "castle": (0, lambda game: has(game, Tower=4, Spider=9, Shot=2)),
}
# The stage without the player's screens and frame.
BARE = """
    .screen, .hint, .replay-label, .player::after { display: none !important }
    .player { border-radius: 0 !important }
"""
AFTERMATH = 0.18  # s, for particles to spread


def photograph(browser: Browser, name: str) -> Image.Image:
    seed, is_lively = MOMENTS[name]
    driver = start(name, seed=seed)
    game = drive(driver, BOTS[name], 600, is_lively)
    if not is_lively(game):
        raise SystemExit(f"The moment for {name} never came. Change it in MOMENTS.")
    drive(driver, BOTS[name], game.time + AFTERMATH)

    host = Host(
        player_files() | game_files(read_project(GAMES / name)) | {"index.html": HEAD + PLAYER}
    )
    page = browser.new_page(viewport={"width": 120, "height": 240}, device_scale_factor=2)
    page.clock.install(time=0)
    page.goto(f"{host.url}#replay={driver.recording()}")
    player = Player(page).wait("playing")
    # The page's clock is ours from here, so the picture is of the replay's very last frame.
    page.clock.pause_at(3600)
    page.clock.run_for(round(max(game.time - 1.5, 0) * 1000))
    # Only now at full size: thousands of large frames would take minutes.
    page.set_viewport_size({"width": 900, "height": 900})
    while not player.card.is_visible():
        page.clock.run_for(32)
    if "End of the replay" not in player.card.inner_text():
        raise SystemExit(f"{name}: {player.card.inner_text()}")
    shot = player.stage.screenshot(style=BARE)
    page.close()
    host.close()
    picture = Image.open(BytesIO(shot)).convert("RGB")
    picture = picture.crop((4, 4, picture.width - 4, picture.height - 4))  # a blurred edge
    scale = LONGEST_SIDE / max(game.size)
    return picture.resize([round(side * scale) for side in game.size], Image.Resampling.LANCZOS)


def save(picture: Image.Image, file: Path, limit: int) -> None:
    """At the best quality that fits."""
    for quality in range(92, 0, -4):
        picture.save(file, quality=quality, method=6)
        if file.stat().st_size < limit:
            break
    print(f"{file.relative_to(MONTAGE.parents[1])}: {file.stat().st_size:,} bytes")


def montage(pictures: dict[str, Image.Image]) -> Image.Image:
    """Rows of one width, each as high as its pictures' shapes make it."""
    sheet = Image.new("RGBA", (MONTAGE_WIDTH, MONTAGE_WIDTH))
    top = 0
    for names in ROWS:
        shapes = [pictures[name].width / pictures[name].height for name in names]
        height, left = int((MONTAGE_WIDTH - GAP * (len(names) - 1)) / sum(shapes)), 0
        for name, shape in zip(names, shapes, strict=True):
            size = (round(height * shape), height)
            mask = Image.new("L", (size[0] * 4, size[1] * 4))
            ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), GAP * 4, fill=255)
            tile = pictures[name].resize(size, Image.Resampling.LANCZOS)
            tile.putalpha(mask.reduce(4))
            sheet.paste(tile, (left, top))
            left += size[0] + GAP
        top += height + GAP
    return sheet.crop((0, 0, MONTAGE_WIDTH, top - GAP))


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        for name in sys.argv[1:] or MOMENTS:
            save(photograph(browser, name), GAMES / name / "picture.webp", PICTURE_BYTES)
    pictures = {name: Image.open(GAMES / name / "picture.webp").convert("RGB") for name in MOMENTS}
    save(montage(pictures), MONTAGE, MONTAGE_BYTES)


if __name__ == "__main__":
    main()
