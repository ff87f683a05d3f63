"""A sprite on its way along a list of points."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any

from pygames.engine.errors import GameError, number
from pygames.engine.fields import point_of
from pygames.engine.physics.trig import heading_of, length
from pygames.engine.timing.clock import DT
from pygames.engine.timing.pending import Pending
from pygames.engine.timing.timers import check_function, start

NEAR = 1e-9  # so that rounding never costs a walk one more step


class Walk(Pending):
    """What `sprite.follow` returns. Its `speed` can be changed on the way."""

    def __init__(
        self, sprite: Any, points: Iterable[Any], speed: float, then: Callable[[], object] | None
    ) -> None:
        if isinstance(points, str) or not isinstance(points, Iterable):
            raise GameError("A list of points is needed here, not {value}.", value=repr(points))
        number("speed", speed)
        if then is not None:
            check_function(then)
        self.speed = speed
        self._sprite, self._then = sprite, then
        self._ahead = [*map(point_of, points)][::-1]  # the next point is the last
        # How far each of those is from the end.
        self._distances = [0.0]
        for (x, y), (next_x, next_y) in pairwise(self._ahead):
            self._distances.append(self._distances[-1] + length(next_x - x, next_y - y))
        self._way = (0.0, 0.0)  # of its latest move
        sprite._run_timer(self)

    @property
    def heading(self) -> float:
        """The way that it is going."""
        gaps = (self._sprite._offset_to(point) for point in reversed(self._ahead))
        return heading_of(*next(filter(any, gaps), self._way))

    @property
    def remaining(self) -> float:
        """The distance that it has still to go."""
        if not self._ahead:
            return 0
        gap = length(*self._sprite._offset_to(self._ahead[-1]))
        return gap + self._distances[len(self._ahead) - 1]

    def _step(self, is_playing: Callable[[], bool]) -> None:
        self._move()
        if not self._ahead:
            self.done = True
            if self._then:
                start(self._then())
            self._finish()

    def _move(self) -> None:
        sprite, ahead, left = self._sprite, self._ahead, max(self.speed, 0) * DT
        while ahead:
            dx, dy = ahead[-1][0] - sprite.x, ahead[-1][1] - sprite.y
            gap = length(dx, dy)
            if gap > left + NEAR:
                sprite.x += dx / gap * left
                sprite.y += dy / gap * left
                return
            sprite.x, sprite.y = ahead.pop()
            left = max(left - gap, 0)
            self._way = (dx, dy) if gap else self._way
