"""`asyncio.run`, on a loop that waits as the rest of the script does.

Pyodide's own loop would run the tasks outside the run, where no pause or stop could reach them.
"""

from asyncio import BaseEventLoop, Runner, _get_running_loop, _set_running_loop
from collections.abc import Coroutine
from typing import Any

from pygames.kinds.common.current import entered, running


class Loop(BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector, self._run = self, running()

    def call_exception_handler(self, context: dict[str, Any]) -> None:
        """A stopped run's tasks are reported as they are collected, perhaps during another run."""
        is_stop = not isinstance(context.get("exception"), Exception | None)
        if self._run in entered and not is_stop:
            super().call_exception_handler(context)

    def time(self) -> float:
        return running().now()

    def select(self, timeout: float | None) -> None:
        if timeout is None:
            running().wait()
        else:
            running().sleep(timeout)

    def _process_events(self, events: None) -> None: ...
    def _write_to_self(self) -> None: ...


def run(main: Coroutine[Any, Any, Any], *, debug: bool | None = None, **_: object) -> Any:
    outer = _get_running_loop()
    _set_running_loop(None)
    try:
        with Runner(debug=debug, loop_factory=Loop) as runner:
            return runner.run(main)
    finally:
        _set_running_loop(outer)
