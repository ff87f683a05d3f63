"""Takes the player's commands, and passes them to the runtime of the program that is open."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

import js

from pygames.browser.host import checker, library, wheels
from pygames.browser.host.frames import FrameLoop
from pygames.browser.host.supervisor import Supervisor, finish_line
from pygames.browser.input.listeners import Listeners
from pygames.browser.kit.runtime import KitRuntime
from pygames.browser.runtime import Runtime, Services
from pygames.browser.seam import Js, copied, lasting
from pygames.browser.seam.bridge import Bridge
from pygames.browser.seam.commands import Entrance
from pygames.browser.seam.news import Answer, Fault, Recording, Status
from pygames.engine.errors import GameError
from pygames.engine.loading.program import Program


def _runtime_for(kind: str) -> Callable[[Services, Program], Runtime]:
    """Each kind but the kit's is a download of its own, which the player has put in place."""
    return KitRuntime if kind == "kit" else import_module(f"pygames.kinds.{kind}.runtime").RUNTIME


class Host:
    """Its public methods are the `Commands` of the seam, and `start`."""

    def __init__(self, bridge: Bridge) -> None:
        self._bridge = bridge
        self._runtime: Runtime | None = None
        self._is_evaluating = False
        self._told: Status | None = None
        self._frames = FrameLoop(bridge, self._frame)
        self._supervisor = supervisor = Supervisor(bridge, self._halt)
        self._services = Services(
            bridge, self._frames.wake, supervisor.call, supervisor.js._cancel_all
        )
        self._listeners = Listeners(bridge)
        self._listeners.add(js.document, "visibilitychange", self._visibility_changed)
        bridge.connect(lasting(self))

    def _tell(self, runtime: Runtime) -> None:
        status = runtime.status()
        if status and status != self._told and not self._supervisor.has_failed:
            self._told = status
            self._bridge.update(copied(status))

    def _frame(self, now: float) -> None:
        def advance() -> None:
            if runtime := self._runtime:
                if runtime.frame(now):
                    self._frames.wake()
                self._tell(runtime)

        if not self._supervisor.has_failed:
            self._supervisor.call(advance)

    def _command(self, act: Callable[[Runtime], object]) -> None:
        """Do something to the runtime, and show what came of it."""

        def call(runtime: Runtime) -> None:
            act(runtime)
            if not self._supervisor.has_failed:
                self._tell(runtime)
                self._frames.wake()

        if runtime := self._runtime:
            self._supervisor.call(lambda: call(runtime))

    def _steer(self, act: Callable[[Runtime], object]) -> None:
        """A command that means nothing once the run has failed."""
        if not self._supervisor.has_failed:
            self._command(act)

    def _begin(self, act: Callable[[Runtime], object]) -> None:
        """A command that begins a new run."""
        finish_line()
        self._frames.cancel()
        self._bridge.speaker.hush()
        self._supervisor.has_failed = False
        self._told = None
        self._command(act)

    def _halt(self) -> None:
        if self._runtime:
            self._runtime.halt()

    def _visibility_changed(self, event: Any) -> None:
        if js.document.hidden:
            self.syncSaved()  # a hidden tab may be closed with no further word

    # A program's life

    def start(self, main: Path) -> None:
        """For a page with a Python of its own, which has no loader to send these."""
        self.open(str(main.parent), str(main), "", "kit")
        self.restart("title")

    def refresh(self, has_library: bool) -> None:
        library.refresh(has_library)

    def open(self, root: str, main: str, directory: str, kind: str) -> None:
        def load() -> None:
            program = Program(Path(main), in_place=True, root=Path(root), directory=directory)
            self._supervisor.watch(program)
            wheels.install(program.folder)
            self._runtime = _runtime_for(kind)(self._services, program)

        self.close()
        self._supervisor.call(load)

    def restart(self, entrance: Entrance) -> None:
        self._begin(lambda runtime: runtime.start(entrance))

    def quit(self) -> object:
        promises: list[object] = [None]
        self._steer(lambda runtime: promises.append(runtime.quit()))
        return promises[-1]

    def close(self) -> None:
        if self._is_evaluating:
            return  # a check runs to its end, though it lets the page in whenever it waits
        runtime, self._runtime = self._runtime, None
        if runtime:
            self._supervisor.call(runtime.stop)
        self._frames.cancel()
        self._supervisor.release()
        self._bridge.speaker.forget()
        self._bridge.stage.clear()

    def dispose(self) -> None:
        self.close()
        self._listeners.release()
        self._frames.close()

    def evaluate(self, main: str, tools: str, module: str) -> Js[Answer | Fault]:
        outcomes: list[Answer | Fault] = []

        def evaluate() -> None:
            self._supervisor.watch(Program(Path(main)))
            wheels.install(Path(main).parent)
            outcomes.append(checker.evaluate(self._supervisor, main, tools, module))

        self._is_evaluating = True
        self._supervisor.call(evaluate)
        self._is_evaluating = False
        self.close()
        return copied(outcomes[0])

    # The visitor's choices

    def play(self) -> None:
        self._steer(lambda runtime: runtime.resume())

    def pause(self) -> None:
        self._steer(lambda runtime: runtime.pause())

    def repaint(self) -> None:
        self._frames.wake()

    def syncSaved(self) -> None:
        self._steer(lambda runtime: runtime.sync_saved())

    def recording(self) -> Js[Recording]:
        recording: Recording = {"text": "", "refusal": ""}
        try:
            if self._runtime:
                recording["text"] = self._runtime.replays.recording()
        except GameError as error:  # no reason to end the game
            recording["refusal"] = self._supervisor.report(error)["message"]
        return copied(recording)

    def watch(self, replay: str, exact: bool) -> None:
        self._begin(lambda runtime: runtime.replays.watch(replay, exact))

    def rewatch(self) -> None:
        self._begin(lambda runtime: runtime.replays.rewatch())

    def faster(self) -> None:
        self._steer(lambda runtime: runtime.replays.faster())
