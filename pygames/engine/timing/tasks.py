"""Runs a game's async functions, from one `await` to the next, with no event loop."""

from typing import Any

from pygames.engine.errors import GameError, Message
from pygames.engine.timing.pending import Pending


class Task(Pending):
    """One call of an async function. A sprite's or a scene's method ends when that does."""

    def __init__(self, coroutine: Any) -> None:
        self._coroutine = coroutine
        me = coroutine.cr_frame.f_locals.get("self")
        self._owner = me if hasattr(type(me), "_own_timers") else None

    def resume(self) -> None:
        if self.done:
            return
        try:
            awaited = self._coroutine.send(None)
            while not isinstance(awaited, Pending):
                awaited = self._coroutine.throw(_not_ours())
        except StopIteration:
            self.done = True
            return
        owner = self._owner
        if awaited.done or (owner is not None and owner._is_removed()):
            self.cancel()
            return
        awaited._tasks = (*awaited._tasks, self)
        if owner is not None and self not in owner._own_timers:
            owner._own_timers = [*(each for each in owner._own_timers if not each.done), self]

    def cancel(self) -> None:
        """One that has removed its own sprite runs on to its next `await`."""
        if not self._coroutine.cr_running:
            self.done = True
            self._coroutine.close()


def _not_ours() -> GameError:
    error = GameError(
        "A kit game can await only wait, tween, say, ask, follow and its own functions."
    )
    error.hint = Message("To wait, write await game.wait(seconds) in an async def.")
    return error
