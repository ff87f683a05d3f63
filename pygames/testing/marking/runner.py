"""Runs a check.py on a student's files, and gives the marks as plain data."""

import linecache
import os
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NotRequired, TextIO, TypedDict

from pygames.browser.words import Words, say
from pygames.engine.diagnostics.calls import Call
from pygames.engine.diagnostics.freezes import TooLong
from pygames.engine.diagnostics.report import explain
from pygames.engine.errors import GameError, Message
from pygames.engine.loading.program import Program
from pygames.engine.storage.files import NOT_THE_GAMES
from pygames.testing.checks.miss import worded
from pygames.testing.evidence import Gathered, gathering
from pygames.testing.limits import within_time
from pygames.testing.marking.asserts import Notes
from pygames.testing.marking.check_file import CheckFile, Test
from pygames.testing.marking.clean_start import clean_start, write_files
from pygames.testing.marking.imports import Endless, Importer, WouldWait
from pygames.testing.marking.showing import Evidence, Wording, evidence_of

LONGEST = 1000  # characters of a message


class Mark(TypedDict):
    name: str
    title: str
    passed: bool
    timed_out: bool
    message: str
    evidence: NotRequired[Evidence]  # of a failed test that ran the program
    kept: NotRequired[str]  # a run of the model answer, for the table of examples


class Fault(TypedDict):
    message: str
    hint: str
    file: str
    line: int
    source: str
    calls: list[Call]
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
    marker = Marker(Path(check), read_files(Path(folder)), language, translations or {})
    return marker.mark_all()


def mark_files(check: str, files: Mapping[str, bytes]) -> Marks:
    """`run_checks` for a check and files that are in memory, such as a lesson's starter."""
    with TemporaryDirectory(prefix="pygames-") as temporary:
        path = Path(temporary, "check.py")
        path.write_text(check, encoding="utf-8")
        return Marker(path, files).mark_all()


def all_passed(marks: Marks) -> bool:
    return bool(marks["tests"]) and all(test["passed"] for test in marks["tests"])


def read_files(folder: Path) -> dict[str, bytes]:
    """A folder's files, without hidden folders and installed packages."""
    files = {}
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name[0] != "." and name not in NOT_THE_GAMES]
        for path in (Path(root, name) for name in names):
            if path.is_file():
                files[path.relative_to(folder).as_posix()] = path.read_bytes()
    return files


class Marker:
    """Marks one student's files, a test at a time and in any order."""

    def __init__(
        self,
        check: Path,
        files: Mapping[str, bytes],
        language: str = "en",
        words: Mapping[str, str] | None = None,
    ) -> None:
        self.tests: Mapping[str, Test] = {}
        self.error: Fault | None = None  # the first crash so far
        self.output: TextIO | None = None  # for what a game prints, which is otherwise lost
        self._check, self._files = check.resolve(), files
        self._language, self._words = language, words or {}
        self._endless: Endless = {}
        try:
            self._file = CheckFile(self._check)
            self.tests = self._file.tests
        except (SyntaxError, ValueError, GameError) as error:
            self.error = self._fault(error, None)

    def title(self, name: str) -> str:
        title = self.tests[name].title
        return self._words.get(title, title)

    def mark_all(self) -> Marks:
        tests = [self.mark(name)[0] for name in self.tests]
        return {"tests": tests, "error": self.error}

    def mark(self, name: str) -> tuple[Mark, Fault | None]:
        """One test's mark, and the crash that cost it, if one did."""
        fault = None
        with self._new_folder() as program:
            with gathering() as gathered:
                error = self._attempt(self.tests[name], program)
            evidence = self._evidence(gathered, program) if error else None
            if error is None:
                message = ""
            elif isinstance(error, TooLong) and (condition := self._file.waiting_for):
                message = self._say(
                    Message(
                        "The check waited, but this stayed true: {condition}.", condition=condition
                    )
                )
            elif isinstance(error, AssertionError) and not is_the_students(error, program):
                message = self._advice(error)
            else:
                fault = self._fault(error, program)
                message = fault["message"]
        self.error = self.error or fault
        mark = Mark(
            name=name,
            title=self.title(name),
            passed=error is None,
            timed_out=isinstance(error, TooLong),
            message=message[:LONGEST],
        )
        if evidence:
            mark["evidence"] = evidence
        if gathered.kept:
            mark["kept"] = gathered.kept
        return mark, fault

    def _evidence(self, gathered: Gathered, program: Program) -> Evidence | None:
        """A game may be too broken to be pictured, and the mark stands without it."""

        def gather() -> Evidence | None:
            ours = partial(worded, translations=self._words)
            return evidence_of(gathered, Wording(ours, Words(program.folder, self._language)))

        try:
            return within_time(program, gather)  # it reads the student's properties
        except (Exception, SystemExit):
            return None

    @contextmanager
    def _new_folder(self) -> Iterator[Program]:
        with TemporaryDirectory(prefix="pygames-", ignore_cleanup_errors=True) as temporary:
            folder = Path(temporary, "work")
            write_files(folder, self._files)
            yield Program(folder / "main.py")

    def _attempt(self, test: Test, program: Program) -> BaseException | None:
        """Run a test, and give the error that made it fail."""
        importer = Importer(program, self._check, self._endless)
        with clean_start(importer, self.output):
            try:
                run = partial(self._file.run, test, program.folder, importer.begin_test)
                within_time(program, run)
            except (NameError, ImportError, AttributeError) as error:
                return importer.crash() or error  # which is the likely cause of a missing name
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                return importer.crash(among_unused=True) or error
        # A test that takes nothing from a script has imported it to see that it runs.
        return importer.crash(among_unused=True)

    def _advice(self, error: AssertionError) -> str:
        sentences = [
            worded(sentence, self._words)
            for told in error.args
            for sentence in (told.sentences() if isinstance(told, Notes) else [told])
        ]
        silent = worded(Message("It does not do this yet."), self._words)
        return " ".join(sentences).strip() or silent

    def _fault(self, error: BaseException, program: Program | None) -> Fault:
        """With no program, the check itself could not be read."""
        in_check = program is None or _is_the_checks(error, program)
        program = program or Program(self._check)
        found = explain(error, program, self._say)
        if isinstance(error, WouldWait):
            found.message = self._say(error.message)
        if in_check:
            lines = [
                line
                for frame, line in traceback.walk_tb(error.__traceback__)
                if frame.f_code.co_filename == str(self._check)
            ]
            place = error.clue.place if isinstance(error, GameError) else None
            lines = lines or [place[1] if place else getattr(error, "lineno", None) or 1]
            found.file, found.line = self._check.name, lines[-1]
            found.source = linecache.getline(str(self._check), found.line).strip()
        return Fault(
            message=found.message.replace(f"{program.folder}{os.sep}", "")[:LONGEST],
            hint=found.hint,
            file=found.file,
            line=found.line,
            source=found.source,
            calls=found.calls,
            in_check=in_check,
        )

    def _say(self, message: Message) -> str:
        if message.template in self._words:
            return worded(message, self._words)
        return say(message, self._language)


def _files(error: BaseException) -> list[str]:
    return [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]


def is_the_students(error: BaseException, program: Program) -> bool:
    return any(map(program.owns, _files(error)))


def _is_the_checks(error: BaseException, program: Program) -> bool:
    if is_the_students(error, program):
        return False
    if isinstance(error, SyntaxError):
        return not program.owns(error.filename or "")
    if isinstance(error, GameError):  # Unless it is about check.py, the kit speaks of the game.
        return Path(_files(error)[-1]).stem in ("check_file", "little_pytest")
    if isinstance(error, ImportError) and program.owns(error.path or ""):
        return False  # the student has yet to write that function
    return program.main.exists()
