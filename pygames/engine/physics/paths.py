"""The shortest way between two cells of a grid."""

from collections.abc import Callable
from typing import TypeAlias

Cell: TypeAlias = tuple[int, int]


def _beside(cell: Cell) -> tuple[Cell, ...]:
    """Right, down, left and up, which is the order that breaks a tie."""
    column, row = cell
    return (column + 1, row), (column, row + 1), (column - 1, row), (column, row - 1)


def shortest_way(start: Cell, goal: Cell, is_open: Callable[[Cell], bool]) -> list[Cell]:
    """Both ends are included, and only the cells between them need to be open.

    The search spreads from the goal, so a way that is asked for again half-way is the same way.
    """
    distances, queue = {goal: 0}, [goal]
    for cell in queue:
        if start in distances:
            break
        for near in _beside(cell):
            if near not in distances and (near == start or is_open(near)):
                distances[near] = distances[cell] + 1
                queue.append(near)
    if start not in distances:
        return []
    way = [start]
    for distance in reversed(range(distances[start])):
        way.append(next(near for near in _beside(way[-1]) if distances.get(near) == distance))
    return way
