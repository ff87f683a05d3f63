"""Overlaps of upright boxes and circles."""

from typing import NamedTuple, TypeAlias

from pygames.engine.physics.trig import length

SKIN = 1e-6  # a sprite that rests against a tile is not in it, whatever floats say

# Centre x and y, half the width and height, and whether it is a circle.
Shape: TypeAlias = tuple[float, float, float, float, bool]


class Contact(NamedTuple):
    """The way out of an overlap: `depth` units along the unit normal (`nx`, `ny`)."""

    nx: float
    ny: float
    depth: float


def contact(a: Shape, b: Shape) -> Contact | None:
    """How `a` gets out of `b`, or None when they don't overlap. Edges that meet don't."""
    ax, ay, a_wide, a_high, a_round = a
    bx, by, b_wide, b_high, b_round = b
    dx, dy = ax - bx, ay - by
    across = a_wide + b_wide - abs(dx)
    down = a_high + b_high - abs(dy)
    if across <= 0 or down <= 0:
        return None
    side_x, side_y = (-1.0 if dx < 0 else 1.0), (-1.0 if dy < 0 else 1.0)
    # The two shapes together make one box with rounded corners, around b's centre.
    radius = a_wide * a_round + b_wide * b_round
    past_x, past_y = radius - across, radius - down
    if past_x > 0 and past_y > 0:
        distance = length(past_x, past_y)
        if distance >= radius:
            return None
        return Contact(side_x * past_x / distance, side_y * past_y / distance, radius - distance)
    return Contact(side_x, 0.0, across) if across < down else Contact(0.0, side_y, down)


def swept(shape: Shape, dx: float, dy: float) -> Shape:
    """The upright box around a shape and the way that it has just come."""
    if not (dx or dy):
        return shape
    x, y, wide, high, _ = shape
    return x - dx / 2, y - dy / 2, wide + abs(dx) / 2, high + abs(dy) / 2, False


def crossing(a: Shape, b: Shape, dx: float, dy: float) -> Contact | None:
    """As `contact`, for an `a` that has just come by (`dx`, `dy`), and may have gone through `b`.

    The way out is back through the side that it went in by.
    """
    x, y = a[:2]
    wide, high = a[2] + b[2], a[3] + b[3]
    if abs(dx) < wide and abs(dy) < high:  # too short a move to reach the middle
        return contact(a, b)
    # The shares of the move between which the two boxes overlap.
    enters, leaves = 0.0, 1.0
    for gap, move, reach in ((b[0] - x + dx, dx, wide), (b[1] - y + dy, dy, high)):
        if move:
            near, far = sorted(((gap - reach) / move, (gap + reach) / move))
            enters, leaves = max(enters, near), min(leaves, far)
        elif abs(gap) >= reach:
            return None
    if enters >= leaves:
        return None
    if contact((x - dx, y - dy, a[2], a[3], a[4]), b):  # it met `b` a step ago, and is leaving
        return contact(a, b)
    # Round corners meet a little later than their boxes do.
    for share in (1e-6, *(part / 8 for part in range(1, 9))):
        rest = 1 - enters - (leaves - enters) * share
        if found := contact((x - dx * rest, y - dy * rest, a[2], a[3], a[4]), b):
            return found._replace(depth=found.depth - (dx * found.nx + dy * found.ny) * rest)
    return None


def contains(shape: Shape, x: float, y: float) -> bool:
    cx, cy, wide, high, is_round = shape
    if is_round:
        return length(x - cx, y - cy) <= wide
    return abs(x - cx) <= wide and abs(y - cy) <= high
