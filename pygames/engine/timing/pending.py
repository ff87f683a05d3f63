"""What timers, tweens, walks and speeches share: each can be awaited, or cancelled."""

from collections.abc import Callable, Sequence
from typing import Any, Self


class Pending:
    """Something that will finish later, unless it is cancelled first."""

    done = False
    _has_finished = False
    _answer: Any = None
    _tasks: Sequence[Any] = ()  # those that await it

    def cancel(self) -> None:
        """Stop it. Its `then` is not called, and a function that awaits it ends there."""
        if not self.done:
            self.done = True
            for task in self._tasks:
                task.cancel()

    def _step(self, is_playing: Callable[[], bool]) -> None:
        """Runs each step, for one that is among a world's timers."""

    def _finish(self) -> None:
        self.done = self._has_finished = True
        for task in self._tasks:
            task.resume()
        self._tasks = ()

    # It is its own iterator. A generator would hold state that the debugger has to rebuild.
    def __await__(self) -> Any:
        return self

    def __next__(self) -> Self:
        if self._has_finished:
            raise StopIteration(self._answer)
        return self
