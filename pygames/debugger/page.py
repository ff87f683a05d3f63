"""Where an editor's sandbox enters the debugger: site/scripts/sandbox/debugging.ts."""

import json
import linecache
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import js
import pyodide_js

from pygames.browser.host import wheels
from pygames.browser.host.guard import guard
from pygames.browser.input.listeners import Listeners
from pygames.browser.input.stage_place import stage_place
from pygames.browser.seam import copied
from pygames.browser.seam.bridge import Bridge
from pygames.browser.words import say
from pygames.debugger import seam
from pygames.debugger.session import Session
from pygames.debugger.stage.observer import StageObserver
from pygames.debugger.subjects.kit import KitSubject
from pygames.debugger.subjects.script import ScriptSubject
from pygames.debugger.tracing.passes import Bench, Cancelled
from pygames.debugger.tracing.subject import Astray, Job, Picture, Subject
from pygames.debugger.tracing.tracer import Tracer
from pygames.engine.loading.program import Program
from pygames.kinds.common import switching
from pygames.kinds.common.ansi import plain
from pygames.kinds.common.scripts import script
from pygames.kinds.common.shell import CLEAR

FOLDER = Path("/game")
TEXT_SIZE = (480, 400)


class Debugger:
    """`listener` has `onProgress(share)`, `onPick(index)` and `onStatus(status)`."""

    def __init__(self, bridge: Bridge, subject: str, listener: Any) -> None:
        sys.path_importer_cache.clear()
        self._bridge, self._listener = bridge, listener
        about: seam.Subject = json.loads(subject)
        self._about = about
        self._console: Any = None
        self._printed = ""
        self._is_open = False
        self._tracer = Tracer()
        self._program = self._new_program()
        wheels.install(FOLDER)
        guard.programs.append(self._program)  # so that a kit game's `sleep` fails as it did
        pyodide_js.setInterruptBuffer(None)  # a pass has limits of its own
        self._observer = StageObserver(
            bridge, self._tracer, self._program, about["kind"], bool(about["test"])
        )
        self._observer.tell = lambda status: listener.onStatus(copied(status))
        self._listeners = Listeners(bridge)
        self._listeners.add(js.window, "resize", self._resized)
        self._listeners.add(bridge.view, "pointerdown", self._pick)
        if about["kind"] == "text":
            bridge.stage.resize(*TEXT_SIZE)
            self._console = script("text").openConsole(bridge, True, js.Function.new())

    def _new_program(self) -> Program:
        """The files are put back as they were before any pass."""
        self._bridge.disk.beginReplay(False)
        linecache.clearcache()
        main, directory = FOLDER / self._about["main"], self._about["directory"]
        return Program(main, in_place=True, root=FOLDER, directory=directory)

    def _subject(self) -> Subject:
        about, observer = self._about, self._observer
        if about["test"]:
            from pygames.debugger.subjects.check import CheckSubject

            check = CheckSubject(FOLDER, about["kind"], about["check"], about["test"])
            observer.on_run = check.note_run
            return check
        if about["kind"] != "kit":
            return ScriptSubject(self._new_program, about["kind"], about["recording"])

        def resume(session: Any, position: int, coroutines: list[Any]) -> None:
            observer.resume(session, self._session.survey.preview_at(position).printed, coroutines)

        return KitSubject(self._new_program, about["recording"], resume)

    def close(self) -> None:
        self._tracer.close()
        self._listeners.release()
        self._observer.close()
        if self._console:
            self._console.remove()
        self._program.unload()
        self._bridge.stage.clear()
        guard.programs.remove(self._program)
        pyodide_js.setInterruptBuffer(guard.interrupts)

    def cancel(self) -> None:
        if self._is_open:
            self._bench.is_cancelled = True

    def ask(self, question: str, reply: Any) -> None:
        """Replies with JSON: a View, or the name of what kept it from one."""
        job = self._answer(json.loads(question))

        def advance() -> None:
            try:
                with redirect_stdout(self._observer.output):
                    promise = next(job)
            except StopIteration as stop:
                reply(json.dumps(stop.value))
            except (Cancelled, Astray) as error:
                reply(json.dumps(type(error).__name__.lower()))
            except BaseException as error:
                reply(json.dumps(f"{type(error).__name__}: {error}"))
                raise
            else:
                if promise:
                    switching.after(lambda: switching.launch(advance), promise)
                else:
                    switching.launch(advance)

        switching.launch(advance)

    def _answer(self, question: seam.Question) -> Job[object]:
        if not self._is_open:
            self._bench = Bench(self._tracer, self._subject(), self._observer, self._pulse)
            self._bench.say = lambda message: say(message, self._bridge.language)
            self._session, self._is_open = Session(self._bench, FOLDER, self._about["main"]), True
            yield from self._session.open()
        self._bench.is_cancelled = False
        if self._observer.kit:
            self._observer.kit.chosen = question["chosen"]
        if question["move"] == "peek":
            preview = self._session.survey.preview_at(self._session.position_of(question["to"]))
            self._show(preview.picture, preview.printed)
            return "peeked"
        echo = (
            (yield from self._session.evaluate(question)) if question["move"] == "shell" else None
        )
        view, detail = yield from self._session.answer(question)
        self._show(detail.stop(view["position"]).picture, view["printed"])
        return echo or view | {"printed": plain(view["printed"])}

    def _pulse(self, progress: float) -> None:
        self._listener.onProgress(progress)
        if switching.can_wait() and script("text").canSuspend():
            gate = switching.Gate()
            gate.open()
            gate.wait()

    def _show(self, picture: Picture | None, printed: str) -> None:
        self._observer.show(picture)
        if self._console and printed != self._printed:
            is_more = printed.startswith(self._printed)
            text = printed[len(self._printed) :] if is_more else f"{CLEAR}\x1b[0m{printed}"
            self._console.write(text.encode(errors="replace").decode())
            self._printed = printed

    def _resized(self, event: Any) -> None:
        self._observer.repaint()

    def _pick(self, event: Any) -> None:
        if (kit := self._observer.kit) and not self._tracer.is_listening:
            self._listener.onPick(kit.sprite_at(*stage_place(self._bridge, event, kit.width)))
