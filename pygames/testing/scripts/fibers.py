"""A script and its test take turns: on a desktop through a thread, in a browser through JSPI."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable

from pygames.engine.loading.program import Program


class Fiber(ABC):
    def __init__(self, program: Program, work: Callable[[], object]) -> None:
        self.has_ended = False
        self._program = program
        self._work = work
        self._has_begun = False
        self._error: BaseException | None = None

    def resume(self) -> None:
        """From the test: until the script suspends or ends. Its error is raised here."""
        if not self.has_ended:
            has_begun, self._has_begun = self._has_begun, True
            self._switch_in(has_begun)
        error, self._error = self._error, None
        if error:
            raise error

    def _perform(self, work: Callable[[], object]) -> None:
        try:
            work()
        except BaseException as error:
            self._error = error
        self.has_ended = True

    @abstractmethod
    def _switch_in(self, has_begun: bool) -> None: ...

    @abstractmethod
    def suspend(self) -> None:
        """From the script."""

    @abstractmethod
    def rest(self) -> None:
        """From the script: it has waited, so it is in no endless loop."""


if sys.platform == "emscripten":
    from pygames.browser.host.guard import guard
    from pygames.kinds.common import switching

    class OwnFiber(Fiber):
        """One that is left waiting ends with its worker."""

        def _switch_in(self, has_begun: bool) -> None:
            if not switching.can_wait():
                raise switching.too_old()
            self._tests_turn = switching.Gate()
            if has_begun:
                self._scripts_turn.open()
            else:
                switching.launch(self._begin)
            guard.rest()
            self._tests_turn.wait()
            if self.has_ended and guard.verdict:
                self._error = guard.verdict
                guard.reset()

        def _begin(self) -> None:
            self._perform(self._work)
            self._tests_turn.open()

        def suspend(self) -> None:
            self._scripts_turn = switching.Gate()
            self._tests_turn.open()
            self._scripts_turn.wait()

        def rest(self) -> None:
            guard.rest()

else:
    import threading

    from pygames.testing.watchdog import watchdog

    class OwnFiber(Fiber):
        """One that is left waiting sleeps until Python ends, since waking it would run its code."""

        _scripts_turn: threading.Semaphore

        def _switch_in(self, has_begun: bool) -> None:
            outer = watchdog.call
            if has_begun:
                self._scripts_turn.release()
            else:
                self._scripts_turn, self._tests_turn = (
                    threading.Semaphore(0),
                    threading.Semaphore(0),
                )
                threading.Thread(target=self._begin, daemon=True).start()
            self._tests_turn.acquire()
            watchdog.call = outer
            self.rest()

        def _begin(self) -> None:
            self._perform(lambda: watchdog.run(self._program, self._work))
            self._tests_turn.release()

        def suspend(self) -> None:
            own, watchdog.call = watchdog.call, None
            self._tests_turn.release()
            self._scripts_turn.acquire()
            if own:
                own.since = None
            watchdog.call = own

        def rest(self) -> None:
            if call := watchdog.call:
                call.since = None
