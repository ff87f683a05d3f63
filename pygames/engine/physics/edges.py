"""What the edges of the world do to a sprite."""

from pygames.engine.errors import one_of
from pygames.engine.sprite import Sprite

EDGES = ("", "stop", "wrap", "bounce", "remove")


def finish_move(sprite: Sprite, width: float, height: float) -> None:
    """Meet the edges, and note where it ends up if its next step will ask."""
    edges = sprite.edges
    if edges == "wrap":
        if not 0 <= sprite.x <= width:
            sprite.x %= width
        if not 0 <= sprite.y <= height:
            sprite.y %= height
    elif edges == "remove":
        if _is_leaving(sprite, width, height):
            sprite.remove()
    elif edges:
        if edges not in EDGES:
            one_of("edges", edges, EDGES)
        _keep_inside(sprite, width, height, rebound=1 if edges == "bounce" else 0)
    if sprite.solid or sprite.edges == "remove":
        sprite._last_place = sprite.x, sprite.y


def _is_leaving(sprite: Sprite, width: float, height: float) -> bool:
    """Outside, and on its way further out. A sprite may start outside, wait there, and fly in."""
    x, y, wide, high, _ = sprite._shape()
    last_x, last_y = sprite._last_place or (sprite.x, sprite.y)
    # Its velocity says where it is going. One that has none is being moved by the game's code.
    across, down = sprite.vx or sprite.x - last_x, sprite.vy or sprite.y - last_y
    return (
        (x + wide < 0 and across < 0)
        or (x - wide > width and across > 0)
        or (y + high < 0 and down < 0)
        or (y - high > height and down > 0)
    )


def _keep_inside(sprite: Sprite, width: float, height: float, rebound: int) -> None:
    x, y, wide, high, _ = sprite._shape()
    is_inside = x - wide >= 0 and x + wide <= width and y - high >= 0 and y + high <= height
    if is_inside and (sprite.solid or not sprite.blocked):
        return
    blocked = set(sprite.blocked) if sprite.solid else set()
    if x - wide < 0:
        sprite.x = wide + (sprite.x - x)
        sprite.vx = max(sprite.vx, -sprite.vx * rebound)
        blocked.add("left")
    elif x + wide > width:
        sprite.x = width - wide + (sprite.x - x)
        sprite.vx = min(sprite.vx, -sprite.vx * rebound)
        blocked.add("right")
    if y - high < 0:
        sprite.y = high + (sprite.y - y)
        sprite.vy = max(sprite.vy, -sprite.vy * rebound)
        blocked.add("up")
    elif y + high > height:
        sprite.y = height - high + (sprite.y - y)
        sprite.vy = min(sprite.vy, -sprite.vy * rebound)
        blocked.add("down")
    if blocked != sprite.blocked:
        sprite.blocked = frozenset(blocked)
