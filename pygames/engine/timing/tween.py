"""Numbers that glide to a new value."""

from collections.abc import Callable
from typing import TypeAlias

from pygames.engine.errors import GameError, number, one_of
from pygames.engine.timing.clock import steps_in
from pygames.engine.timing.pending import Pending
from pygames.engine.timing.timers import check_function, start


def _bounce(t: float) -> float:
    """A dropped ball: one fall, then two hops, each a quarter as high as the last."""
    t *= 2.5
    if t < 1:
        return t * t
    middle, half = (1.5, 0.5) if t < 2 else (2.25, 0.25)
    return 1 - half * half + (t - middle) * (t - middle)


EASINGS: dict[str, Callable[[float], float]] = {
    "linear": lambda t: t,
    "in": lambda t: t * t,
    "out": lambda t: t * (2 - t),
    "smooth": lambda t: t * t * (3 - 2 * t),
    "back": lambda t: 1 + (t - 1) * (t - 1) * (2.7 * (t - 1) + 1.7),
    "bounce": _bounce,
}
SPRINGY = ("back", "bounce")

# The tween that is moving each field, by the id of its target and its name.
Owners: TypeAlias = "dict[tuple[int, str], Tween]"


class Tween(Pending):
    def __init__(
        self,
        target: object,
        seconds: float,
        ease: str,
        then: Callable[[], object] | None,
        ends: dict[str, float],
        calm: bool,
        owners: Owners,
    ) -> None:
        number("seconds", seconds)
        one_of("ease", ease, EASINGS)
        if then is not None:
            check_function(then)
        for name, end in ends.items():
            if not hasattr(target, name):
                kind = type(target).__name__
                error = GameError("{kind} has no setting “{name}”.", kind=kind, name=name)
                raise error.suggest(name, dir(target))
            number(name, getattr(target, name))
            number(name, end)
        # For a visitor who prefers reduced motion nothing springs or swells, and timing is kept.
        if calm and "scale" in ends:
            setattr(target, "scale", ends["scale"])  # noqa: B010
        self._ease = EASINGS["smooth" if calm and ease in SPRINGY else ease]
        self._target = target
        self._spans = {name: (getattr(target, name), end) for name, end in ends.items()}
        self._steps = steps_in(seconds)
        self._taken = 0
        self._then = then
        self._owners, self._id = owners, id(target)
        self.done = False
        for name in ends:
            if older := owners.get((self._id, name)):
                del older._spans[name]
            owners[self._id, name] = self

    def cancel(self) -> None:
        super().cancel()
        self._let_go()

    def _let_go(self) -> None:
        self.done = True
        for name in self._spans:
            del self._owners[self._id, name]
        self._spans = {}

    def _step(self, is_playing: Callable[[], bool]) -> None:
        self._taken += 1
        is_last = self._taken >= self._steps
        share = self._ease(self._taken / self._steps)
        for name, (first, end) in self._spans.items():
            setattr(self._target, name, end if is_last else first + (end - first) * share)
        if is_last:
            self._let_go()
            if self._then:
                start(self._then())
            self._finish()
