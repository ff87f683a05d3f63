"""Compares a turtle's drawing with an example, whatever strokes each was made in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import ceil, cos, dist, sin, tau
from statistics import fmean
from typing import Any, NamedTuple

from pygames.testing import Message
from pygames.testing.checks.drawing import Point, color_of, covers
from pygames.testing.checks.likeness import Forgive, spelling
from pygames.testing.checks.miss import Miss

AROUND = [*product((0, -1, 1), repeat=2)]  # so ink may be a step or two out, as a circle's is
GRID = 24  # samples of the fills' colours, across and up
RIM = 48  # corners in the outline of a dot

Cell = tuple[int, int]


class Figure(NamedTuple):
    """As check.py has it. `detail` is a dot's size, or a text."""

    kind: str  # "line", "fill", "dot" or "text"
    color: str
    points: Sequence[Point]
    detail: Any = None

    @property
    def outline(self) -> list[Point]:
        if self.kind != "dot":
            return [*self.points, *(self.points[:1] if self.kind == "fill" else ())]
        (x, y), radius = self.points[0], self.detail / 2
        turns = (tau * step / RIM for step in range(RIM + 1))
        return [(x + radius * cos(turn), y + radius * sin(turn)) for turn in turns]


def figures_of(player: Any) -> list[Figure]:
    """From the back to the front. Lines that go on from each other in one colour are one figure."""
    figures: list[Figure] = []
    trail: list[Point] = []
    for each in player.drawing:
        if hasattr(each, "start"):
            last = figures[-1] if figures else None
            if not (
                last
                and last.points is trail
                and (last.color, trail[-1]) == (each.color, each.start)
            ):
                figures.append(Figure("line", each.color, trail := [each.start]))
            trail.append(each.end)
        elif hasattr(each, "points"):
            figures.append(Figure("fill", each.color, each.points))
        elif hasattr(each, "size"):
            figures.append(Figure("dot", each.color, [each.at], each.size))
        else:
            figures.append(Figure("text", each.color, [each.at], each.text))
    return figures


def compare_drawings(seen: list[Figure], wanted: list[Figure], forgive: Forgive) -> Miss | None:
    if wanted and not seen:
        return Miss(Message("Your program has drawn nothing."))
    miss = _compare(_moved_onto(seen, wanted) if "place" in forgive else seen, wanted, forgive)
    if miss and "place" not in forgive and not _compare(_moved_onto(seen, wanted), wanted, forgive):
        return Miss(Message("Your drawing has the right shape, but it is in another place."))
    return miss


def _compare(seen: list[Figure], wanted: list[Figure], forgive: Forgive) -> Miss | None:
    # The student's ink is gathered only once it is known to end, near the example's.
    ours = _ink(wanted)
    stray = next((cell for cell, _ in _samples(seen) if not _colors_near(ours, cell)), None)
    if stray:
        x, y = stray
        return Miss(Message("Your drawing leaves the wanted one near x = {x}, y = {y}.", x=x, y=y))
    theirs = _ink(seen)
    for x, y in ours:
        if not _colors_near(theirs, (x, y)):
            return Miss(
                Message("A line is missing from your drawing, near x = {x}, y = {y}.", x=x, y=y)
            )
    return (
        _compare_fills(seen, wanted, ours, forgive)
        or (None if "colors" in forgive else _compare_pens(seen, wanted, theirs, ours))
        or _compare_writing(seen, wanted, forgive)
    )


def _samples(figures: Sequence[Figure]) -> Iterator[tuple[Cell, Figure]]:
    for figure in figures:
        for (x, y), (to_x, to_y) in pairwise(figure.outline):
            count = ceil(dist((x, y), (to_x, to_y))) or 1
            across, up = (to_x - x) / count, (to_y - y) / count
            for step in range(count + 1):
                yield (round(x + across * step), round(y + up * step)), figure


def _ink(figures: Sequence[Figure]) -> dict[Cell, set[str]]:
    ink = defaultdict[Cell, set[str]](set)
    for cell, figure in _samples(figures):
        ink[cell].add(figure.color)
    return ink


def _colors_near(ink: dict[Cell, set[str]], cell: Cell) -> set[str]:
    """Those of the nearest ink."""
    x, y = cell
    return next((ink[near] for a, b in AROUND if (near := (x + a, y + b)) in ink), set())


def _wrong_color(cell: Cell, seen: str, wanted: str) -> Miss:
    return Miss(
        Message(
            "Near x = {x}, y = {y} your drawing is {seen}, but it should be {wanted}.",
            x=cell[0],
            y=cell[1],
            seen=seen,
            wanted=wanted,
        )
    )


def _compare_pens(
    seen: list[Figure],
    wanted: list[Figure],
    theirs: dict[Cell, set[str]],
    ours: dict[Cell, set[str]],
) -> Miss | None:
    """Each drawing's lines must have ink of their colour in the other."""
    spelt = {figure.color: color_of(figure.color) for figure in (*seen, *wanted)}
    for figures, other in ((wanted, theirs), (seen, ours)):
        for (x, y), figure in _samples([each for each in figures if each.kind == "line"]):
            near = (color for a, b in AROUND for color in other.get((x + a, y + b), ()))
            if spelt[figure.color] not in (spelt[color] for color in near):
                colors = [min(_colors_near(other, (x, y))), figure.color]
                return _wrong_color((x, y), *(colors if figures is wanted else colors[::-1]))
    return None


def _compare_fills(
    seen: list[Figure], wanted: list[Figure], ink: dict[Cell, set[str]], forgive: Forgive
) -> Miss | None:
    """At a grid of points, and in the middle of each fill, which the grid may miss."""
    theirs, ours = (
        [(each, _box([each])) for each in reversed(figures) if each.kind in ("fill", "dot")]
        for figures in (seen, wanted)
    )
    if not (solid := [figure for figure, _ in (*ours, *theirs)]):
        return None
    left, bottom, right, top = _box(solid)
    points = [
        (fmean(x for x, _ in each.points), fmean(y for _, y in each.points)) for each in solid
    ]
    shares = [(step + 0.5) / GRID for step in range(GRID)]
    points += [
        (left + (right - left) * a, bottom + (top - bottom) * b) for a in shares for b in shares
    ]
    for x, y in ((round(x), round(y)) for x, y in points):
        if any((x + a * 2, y + b * 2) in ink or (x + a, y + b) in ink for a, b in AROUND):
            continue  # an edge may be a little out
        color, goal = (_fill_at(fills, (x, y)) for fills in (theirs, ours))
        if goal and not color:
            return Miss(Message("Your drawing should be filled at x = {x}, y = {y}.", x=x, y=y))
        if color and not goal:
            return Miss(Message("Your drawing should not be filled at x = {x}, y = {y}.", x=x, y=y))
        if "colors" not in forgive and color and color_of(color) != color_of(goal):
            return _wrong_color((x, y), color, goal)
    return None


Box = tuple[float, float, float, float]  # left, bottom, right and top


def _fill_at(front_first: Sequence[tuple[Figure, Box]], point: Point) -> str:
    for figure, (left, bottom, right, top) in front_first:
        is_near = left <= point[0] <= right and bottom <= point[1] <= top
        if is_near and covers(figure._replace(points=figure.outline), point):
            return figure.color
    return ""


def _compare_writing(seen: list[Figure], wanted: list[Figure], forgive: Forgive) -> Miss | None:
    """Fonts differ, and so may the place that suits a text."""
    theirs, ours = (
        {spelling(each.detail, forgive): each.detail for each in figures if each.kind == "text"}
        for figures in (seen, wanted)
    )
    for key in ours:
        if key not in theirs:
            return Miss(Message("Your drawing should have the text “{text}”.", text=ours[key]))
    for key in theirs:
        if key not in ours:
            return Miss(
                Message("Your drawing should not have the text “{text}”.", text=theirs[key])
            )
    return None


def _box(figures: Sequence[Figure]) -> Box:
    points = [point for each in figures if each.kind != "text" for point in each.outline]
    xs, ys = zip(*(points or [(0, 0)]), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _moved_onto(seen: list[Figure], wanted: list[Figure]) -> list[Figure]:
    (left, bottom, *_), (to_left, to_bottom, *_) = _box(seen), _box(wanted)
    across, up = to_left - left, to_bottom - bottom
    return [each._replace(points=[(x + across, y + up) for x, y in each.points]) for each in seen]
