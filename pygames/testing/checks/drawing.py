"""Reads a turtle's drawing as it looks, whatever strokes it was made in."""

from collections import defaultdict
from itertools import groupby, pairwise
from math import atan2, ceil, cos, degrees, dist, sin
from typing import Any, NamedTuple

Point = tuple[float, float]

NEAR = 5  # A gap this small is hidden by the thickness of a pen.
THINNEST = 2  # A thinner band of colour may be missed.
HAIR = 0.5  # Points this close are the same point.


class Side(NamedTuple):
    start: Point
    end: Point

    @property
    def length(self) -> float:
        return dist(self.start, self.end)


def strokes(player: Any) -> list[Side]:
    """Its lines, and the edges of what it has filled, which show even if the pen was up."""
    rings = ([*fill.points, fill.points[0]] for fill in player.fills)
    edges = [Side(*ends) for ring in rings for ends in pairwise(ring) if ends[0] != ends[1]]
    return [Side(line.start, line.end) for line in player.lines] + edges


def sides(player: Any) -> list[Side]:
    """Each straight line that can be seen, once: strokes that continue or repeat one are joined."""
    by_heading = defaultdict[int, list[Side]](list)
    for stroke in strokes(player):
        (x, y), (to_x, to_y) = stroke
        by_heading[round(degrees(atan2(to_y - y, to_x - x)) * 10) % 1800].append(stroke)
    return [side for parallel in by_heading.values() for side in _joined(parallel)]


def _joined(parallel: list[Side]) -> list[Side]:
    (x, y), (to_x, to_y) = parallel[0]
    heading = atan2(to_y - y, to_x - x)

    def along(point: Point) -> float:
        return point[0] * cos(heading) + point[1] * sin(heading)

    joined: list[Side] = []
    forward = (Side(*sorted(stroke, key=along)) for stroke in parallel)
    for stroke in sorted(forward, key=lambda stroke: along(stroke.start)):
        for index, side in enumerate(joined):
            if gap(stroke.start, side) <= HAIR:
                joined[index] = Side(side.start, max(side.end, stroke.end, key=along))
                break
        else:
            joined.append(stroke)
    return joined


def gap(point: Point, side: Side) -> float:
    """The distance to the nearest point of the side."""
    (x, y), (to_x, to_y) = side
    across, up = to_x - x, to_y - y
    share = ((point[0] - x) * across + (point[1] - y) * up) / (across**2 + up**2 or 1)
    share = min(1, max(0, share))
    return dist(point, (x + across * share, y + up * share))


def has_line(player: Any, *points: Point, near: float = NEAR) -> bool:
    """Whether there is ink all the way from each point to the next."""
    drawn = sides(player)
    for (x, y), (to_x, to_y) in pairwise(points):
        count = ceil(dist((x, y), (to_x, to_y)) / near) or 1
        for step in range(count + 1):
            place = x + (to_x - x) * step / count, y + (to_y - y) * step / count
            if not any(gap(place, side) <= near for side in drawn):
                return False
    return True


def is_on_stage(player: Any, *points: Point) -> bool:
    width, height = player.size
    return all(abs(x) <= width / 2 and abs(y) <= height / 2 for x, y in points)


def color_of(color: str) -> str:
    """One spelling for each colour: "red", "RED" and "#f00" all give "#ff0000"."""
    from pygames.kinds.turtle.colors import css  # only a turtle program's page has it

    return css(color)


def colors_in(player: Any) -> set[str]:
    """The colours of its lines, fills, dots and writing, as `color_of` spells them."""
    return {color_of(each.color) for each in player.drawing}


def colors_along(player: Any, start: Point, end: Point) -> list[str]:
    """The bands of colour that can be seen along a line, in order. What is covered is left out."""
    cut = Side(start, end)
    front_first = [each for each in reversed(player.drawing) if _may_cross(each, cut)]

    def color_at(share: float) -> str:
        point = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        return next((each.color for each in front_first if covers(each, point)), "")

    count = ceil(cut.length / THINNEST) or 1
    seen = (color_of(color_at((step + 0.5) / count)) for step in range(count))
    return [color for color, _ in groupby(seen) if color]


def _may_cross(drawn: Any, cut: Side) -> bool:
    """A circle is many short lines, of which few come near."""
    if hasattr(drawn, "start"):
        return bool(gap(drawn.start, cut) <= dist(drawn.start, drawn.end) + drawn.width)
    return not hasattr(drawn, "text")


def covers(drawn: Any, point: Point) -> bool:
    if hasattr(drawn, "start"):
        return bool(gap(point, Side(drawn.start, drawn.end)) <= drawn.width / 2)
    if hasattr(drawn, "at"):
        return bool(dist(point, drawn.at) <= drawn.size / 2)
    # A point is inside a fill if a ray from it crosses the outline an odd number of times.
    crossings = sum(
        (y > point[1]) != (to_y > point[1])
        and point[0] < x + (to_x - x) * (point[1] - y) / (to_y - y)
        for (x, y), (to_x, to_y) in pairwise([*drawn.points, drawn.points[0]])
    )
    return bool(crossings % 2)
