"""Overlaps of hit boxes that have turned."""

import math

from pygames.engine.physics.collision import Contact, Shape, contact, contains
from pygames.engine.physics.trig import direction, length

MOST_LOOKS = 32  # along one quick move


def bounds(shape: Shape, heading: float) -> Shape:
    """The upright box around a turned one."""
    x, y, wide, high, _ = shape
    cos, sin = map(abs, direction(heading))
    return x, y, wide * cos + high * sin, wide * sin + high * cos, False


def _seen_from(shape: Shape, heading: float, x: float, y: float) -> tuple[float, float]:
    """A point, as measured along the sides of a turned box from its centre."""
    cos, sin = direction(heading)
    dx, dy = x - shape[0], y - shape[1]
    return dx * cos + dy * sin, dy * cos - dx * sin


def turned_contains(shape: Shape, heading: float, x: float, y: float) -> bool:
    if not heading:
        return contains(shape, x, y)
    return contains((0, 0, shape[2], shape[3], shape[4]), *_seen_from(shape, heading, x, y))


def _contact(a: Shape, a_heading: float, b: Shape, b_heading: float) -> Contact | None:
    if b[4]:
        found = _disc_in_box(b, a, a_heading)
        return found and Contact(-found.nx, -found.ny, found.depth)
    if a[4]:
        return _disc_in_box(a, b, b_heading)
    # Two boxes overlap unless the direction of one of their sides parts them.
    (a_cos, a_sin), (b_cos, b_sin) = direction(a_heading), direction(b_heading)
    least = None
    for nx, ny in ((a_cos, a_sin), (-a_sin, a_cos), (b_cos, b_sin), (-b_sin, b_cos)):
        gap = (a[0] - b[0]) * nx + (a[1] - b[1]) * ny
        depth = -abs(gap)
        depth += a[2] * abs(a_cos * nx + a_sin * ny) + a[3] * abs(a_cos * ny - a_sin * nx)
        depth += b[2] * abs(b_cos * nx + b_sin * ny) + b[3] * abs(b_cos * ny - b_sin * nx)
        if depth <= 0:
            return None
        if least is None or depth < least.depth:
            least = Contact(-nx, -ny, depth) if gap < 0 else Contact(nx, ny, depth)
    return least


def _disc_in_box(disc: Shape, box: Shape, heading: float) -> Contact | None:
    x, y = _seen_from(box, heading, disc[0], disc[1])
    found = contact((x, y, disc[2], disc[3], True), (0, 0, box[2], box[3], box[4]))
    if found is None:
        return None
    cos, sin = direction(heading)
    return Contact(found.nx * cos - found.ny * sin, found.nx * sin + found.ny * cos, found.depth)


def turned_crossing(
    a: Shape, a_heading: float, b: Shape, b_heading: float, dx: float, dy: float
) -> Contact | None:
    """As `collision.crossing`, for shapes of which either may have turned."""
    moved = length(dx, dy)
    if length(a[0] - b[0], a[1] - b[1]) >= length(a[2], a[3]) + length(b[2], b[3]) + moved:
        return None

    def at(rest: float) -> Contact | None:
        return _contact((a[0] - dx * rest, a[1] - dy * rest, *a[2:]), a_heading, b, b_heading)

    thinnest = min(a[2:4]) + min(b[2:4])
    if moved < thinnest or thinnest <= 0 or at(1):
        return at(0)
    looks = min(math.ceil(2 * moved / thinnest), MOST_LOOKS)
    for rest in (left / looks for left in reversed(range(looks))):
        if found := at(rest):
            return found._replace(depth=found.depth - (dx * found.nx + dy * found.ny) * rest)
    return None
