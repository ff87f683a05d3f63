"""What is drawn over the race: the clock, the lap's time, the news and a small map."""

from typing import TYPE_CHECKING

from car import TOP_SPEED
from road import TILE, Point

from pygames import Screen, Sprite

if TYPE_CHECKING:  # Only an editor reads this, to learn what `race` is.
    from main import Racer

SIDE = 460  # px
HURRY_TIME = 4  # s left when the clock turns red
SPEED_BAR = 72  # px long at top speed
MAP_MARGIN = 10  # px
MAP_SCALE = 7 / TILE  # so a tile is 7 px on the map
PANEL = "#101828b0"
ORANGE = "#ff7a1a"


def draw_clock(screen: Screen, seconds: float) -> None:
    color = "crimson" if seconds < HURRY_TIME else PANEL
    screen.rect(x=SIDE / 2, y=30, size=(72, 40), color=color)
    screen.text(f"{seconds:.1f}", x=SIDE / 2, y=31, color="white", size=26)


def draw_lap_panel(screen: Screen, seconds: float, speed: float) -> None:
    """Draw this lap's time, and under it a bar that grows with the car's speed."""
    middle = SIDE - 54
    screen.rect(x=middle, y=30, size=(88, 40), color=PANEL)
    screen.text(f"{seconds:.1f}", x=middle, y=25, color="white", size=18)
    left = middle - SPEED_BAR / 2
    right = left + SPEED_BAR * speed / TOP_SPEED
    screen.line(x1=left, y1=42, x2=right, y2=42, color="gold", width=4)


def draw_news(screen: Screen, news: str) -> None:
    screen.rect(x=SIDE / 2, y=116, size=(SIDE, 44), color=PANEL)
    screen.text(news, x=SIDE / 2, y=117, color="white", size=26)


def draw_map(screen: Screen, race: "Racer") -> None:
    middle = on_map(race.land)
    width, height = race.land.size
    screen.rect(middle.x, middle.y, (width * MAP_SCALE, height * MAP_SCALE), PANEL)
    bends = [on_map(road) for road in race.route if not road.is_straight()]
    screen.polygon(bends, "#e6ecf7", width=4)
    draw_dot(screen, race.next_gate(), radius=4, color="#22d3ee")
    if race.ghost.visible:
        draw_dot(screen, race.ghost, radius=3, color="#8b93a7")
    draw_dot(screen, race.car, radius=4.5, color=ORANGE)


def draw_dot(screen: Screen, sprite: Sprite, radius: float, color: str) -> None:
    spot = on_map(sprite)
    screen.circle(spot.x, spot.y, radius, color)


def on_map(sprite: Sprite) -> Point:
    """Where a sprite is on the small map in the corner."""
    x = MAP_MARGIN + sprite.x * MAP_SCALE
    y = MAP_MARGIN + sprite.y * MAP_SCALE
    return Point(x, y)
