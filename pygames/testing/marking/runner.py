"""Runs a check.py on a student's folder, and gives the marks as plain data."""

import contextlib
import io
import linecache
import os
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

from pygames.browser.words import say
from pygames.engine.diagnostics.freezes import endless
from pygames.engine.diagnostics.report import explain
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program
from pygames.testing.checks.miss import worded
from pygames.testing.marking import little_pytest
from pygames.testing.marking.asserts import Notes
from pygames.testing.marking.check_file import CheckFile
from pygames.testing.marking.patience import WaitedInVain

MOST_HANGS = 2  # each costs seconds, so the tests after these are not tried
LONGEST = 1000  # characters of a message


class Mark(TypedDict):
    name: str
    title: str
    passed: bool
    message: str


class Fault(TypedDict):
    message: str
    hint: str
    file: str
    line: int
    source: str
    in_check: bool  # raised by check.py, with none of the student's code running


class Marks(TypedDict):
    tests: list[Mark]
    error: Fault | None


def run_checks(
    check: str | Path,
    folder: str | Path,
    language: str = "en",
    translations: Mapping[str, str] | None = None,
) -> Marks:
    """Every test is listed, whatever the student's code does. `error` is the first crash."""
    marker = _Marker(Path(check).resolve(), Path(folder).resolve(), language, translations or {})
    with _inside(marker.program):
        return {"tests": marker.mark(), "error": marker.error}


def mark_files(check: str, files: Mapping[str, bytes]) -> Marks:
    """`run_checks` for a check and files that are in memory, such as a lesson's starter."""
    with TemporaryDirectory(prefix="pygames-") as temporary:
        path, folder = Path(temporary, "check.py"), Path(temporary, "work")
        path.write_text(check, encoding="utf-8")
        folder.mkdir()
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        return run_checks(path, folder)


def all_passed(marks: Marks) -> bool:
    return bool(marks["tests"]) and all(test["passed"] for test in marks["tests"])


class _StudentsProgram(Program):
    """A check.py that lies beside main.py is still not the student's."""

    def __init__(self, main: Path, check: Path) -> None:
        super().__init__(main)
        self._check = str(check)

    def owns(self, file: str) -> bool:
        return file != self._check and super().owns(file)


class _Marker:
    def __init__(self, check: Path, folder: Path, language: str, words: Mapping[str, str]) -> None:
        self.program = _StudentsProgram(folder / "main.py", check)
        self.error: Fault | None = None
        self._check, self._language, self._words = check, language, words
        self._hangs = 0

    def mark(self) -> list[Mark]:
        try:
            file = CheckFile(self._check)
        except (SyntaxError, ValueError, GameError) as error:
            self._crashed(error)
            return []
        marks: list[Mark] = []
        message = self._attempt(file.load)
        is_loaded = not message
        for test in file.tests:
            if is_loaded and self._hangs < MOST_HANGS:
                message = self._attempt(partial(file.run, test))
            title = self._words.get(test.title, test.title)
            marks.append(Mark(name=test.name, title=title, passed=not message, message=message))
        return marks

    def _attempt(self, work: Callable[[], None]) -> str:
        """What to tell the student, or nothing if all went well."""
        try:
            _guarded(self.program, work)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if isinstance(error, AssertionError) and not self._is_the_students(error):
                self._hangs += isinstance(error, WaitedInVain)
                return self._advice(error)[:LONGEST]
            return self._crashed(error)
        return ""

    def _advice(self, error: AssertionError) -> str:
        sentences = [
            worded(sentence, self._words)
            for told in error.args
            for sentence in (told.sentences() if isinstance(told, Notes) else [told])
        ]
        silent = worded(Message("It does not do this yet."), self._words)
        return " ".join(sentences).strip() or silent

    def _is_the_students(self, error: BaseException) -> bool:
        return any(map(self.program.owns, _files(error)))

    def _crashed(self, error: BaseException) -> str:
        if isinstance(error, GameError):
            self._hangs += error.message.template == endless([]).message.template
        lines = [
            line
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == str(self._check)
        ]
        in_check = self._is_the_checks(error)
        found = explain(error, self.program, self._say)
        if in_check:
            place = error.clue.place if isinstance(error, GameError) else None
            lines = lines or [place[1] if place else getattr(error, "lineno", None) or 1]
            found.file, found.line = self._check.name, lines[-1]
            found.source = linecache.getline(str(self._check), found.line).strip()
        message = found.message.replace(f"{self.program.folder}{os.sep}", "")[:LONGEST]
        self.error = self.error or Fault(
            message=message,
            hint=found.hint,
            file=found.file,
            line=found.line,
            source=found.source,
            in_check=in_check,
        )
        return message

    def _is_the_checks(self, error: BaseException) -> bool:
        if self._is_the_students(error):
            return False
        if isinstance(error, SyntaxError):
            return not self.program.owns(error.filename or "")
        if isinstance(error, GameError):  # Unless it is about check.py, the kit speaks of the game.
            return Path(_files(error)[-1]).stem in ("check_file", "little_pytest")
        return self.program.main.exists()

    def _say(self, message: Message) -> str:
        if message.template in self._words:
            return worded(message, self._words)
        return say(message, self._language)


def _files(error: BaseException) -> list[str]:
    return [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]


def _guarded(program: Program, work: Callable[[], None]) -> None:
    """A check may call a student's function itself, which must not run for ever either."""
    if sys.platform != "emscripten":
        from pygames.desktop.watchdog import watchdog

        watchdog.run(program, work)
        return
    from pygames.browser.host.guard import guard

    try:
        work()
    except BaseException:
        if not guard.verdict:
            raise
    verdict = guard.verdict
    guard.reset()
    if verdict:
        raise verdict


@contextlib.contextmanager
def _inside(program: Program) -> Iterator[None]:
    """The student's folder is the working one, and a check can import from it. Nothing stays."""
    folder = str(program.folder)
    outside = sys.modules.get("pytest"), sys.stdin, sys.dont_write_bytecode
    sys.modules["pytest"], sys.stdin, sys.dont_write_bytecode = little_pytest, io.StringIO(), True
    # Last, so that a student's random.py is not taken for the one that the check imports.
    sys.path.append(folder)
    sys.path_importer_cache.pop(folder, None)
    linecache.clearcache()
    known = set(sys.modules)
    try:
        with (
            contextlib.chdir(folder),
            Path(os.devnull).open("w", encoding="utf-8") as nowhere,
            contextlib.redirect_stdout(nowhere),
        ):
            yield
    finally:
        sys.path.remove(folder)
        for name in set(sys.modules) - known:
            if program.owns(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
        del sys.modules["pytest"]
        pytest, sys.stdin, sys.dont_write_bytecode = outside
        if pytest:
            sys.modules["pytest"] = pytest
