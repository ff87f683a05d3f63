"""One subject in the debugger: it takes each move, and describes where that has led."""

import ast
from bisect import bisect_right
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pygames.debugger import why
from pygames.debugger.seam import Echo, Moment, Question, Reason, Section, View
from pygames.debugger.shell.probe import Probe
from pygames.debugger.stage.observer import GAME
from pygames.debugger.tracing.detail import RETURNED, Detail, part_around
from pygames.debugger.tracing.moves import Moves
from pygames.debugger.tracing.passes import Bench
from pygames.debugger.tracing.subject import Astray, Job
from pygames.debugger.tracing.survey import Survey
from pygames.debugger.tracing.tracer import FILE_AT, FRAME, KIND, LINE, RETURN
from pygames.debugger.values.heap import Node
from pygames.debugger.values.rows import Rows
from pygames.debugger.values.shapes import MOST_ITEMS
from pygames.debugger.values.text import text_of

D = TypeVar("D", bound=Detail)

KEPT_DETAILS = 3
LEAST_FRAMES = 3  # of a game


def written_breakpoints(path: Path) -> list[int]:
    """The lines that call `breakpoint()`."""
    with suppress(OSError, SyntaxError, ValueError):
        return [
            node.lineno
            for node in ast.walk(ast.parse(path.read_bytes()))
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "breakpoint"
        ]
    return []


class Session:
    def __init__(self, bench: Bench, folder: Path, main: str) -> None:
        self.survey = Survey(bench)
        self._bench, self._folder, self._main = bench, folder, main
        self._details: list[Detail] = []
        self._written: list[tuple[str, int]] = []

    def open(self) -> Job[None]:
        yield from self.survey.run()
        self._moves = Moves(self.survey.events, self.survey.depths, self.survey.resumes)
        files = self._bench.tracer.files
        self._written = [
            (name, n) for name in files for n in written_breakpoints(self._folder / name)
        ]

    @property
    def is_game(self) -> bool:
        return len(self.survey.frames) >= LEAST_FRAMES

    def position_of(self, place: int) -> int:
        """From a place on the timeline."""
        survey = self.survey
        if self.is_game:
            return survey.frames[max(place, 0)] if place < len(survey.frames) - 1 else survey.last
        return min(max(place, 0), survey.last)

    def detail_for(self, first: int, last: int) -> Job[Detail]:
        bench, details = self._bench, self._details
        found = next((each for each in details if first in each.part and last in each.part), None)
        if found:
            return found
        part = part_around(self.survey, first, last, bench.subject.resumes_at)
        del details[KEPT_DETAILS - 1 :]
        detail = yield from self._take(lambda: Detail(bench, self.survey, part))
        details.insert(0, detail)
        return detail

    def evaluate(self, question: Question) -> Job[Echo]:
        about = question["position"], question["level"], self._main, question["code"]
        probe = yield from self._take(lambda: Probe(self._bench, self.survey, *about))
        return probe.echo

    def _take(self, new_pass: Callable[[], D]) -> Job[D]:
        detail = new_pass()
        start = self._bench.subject.resumes_at(detail.part.start)
        try:
            yield from detail.run(start)
        except Astray:
            if not start:
                raise
            # The game keeps something where no checkpoint reaches, such as in a library.
            yield from (detail := new_pass()).run(0)
        return detail

    def _target(self, question: Question) -> int:
        moves, move, survey = self._moves, question["move"], self.survey
        position = min(max(question["position"], 0), survey.last)
        files = self._bench.tracer.files
        places = [*question["breakpoints"], *self._written]
        lines = {LINE | files.index(name) << FILE_AT | n for name, n in places if name in files}
        if move in ("next", "previous"):
            found = moves.hit(position, lines, is_back=move == "previous")
            return position if found is None else found
        if move == "open":
            start = survey.starts[-1] if survey.starts else 0
            found = moves.hit(start - 1, lines, is_back=False) if lines else None
            is_at_end = self.is_game or (survey.ending == "failed" and survey.depths[-1])
            return (
                found if found is not None else survey.last if is_at_end else moves.step(start - 1)
            )
        if move == "seek":
            return self.position_of(question["to"])
        steps = {"step": moves.step, "back": moves.back, "over": moves.over, "out": moves.out}
        return steps[move](position) if move in steps else position

    def answer(self, question: Question) -> Job[tuple[View, Detail]]:
        position, before = self._target(question), question["position"]
        level = question["level"] if question["move"] in ("stay", "why") else 0
        reasons: list[Reason] = []
        if question["move"] == "why":
            found = yield from why.why(self.survey, self.detail_for, position, question["path"])
            if found:
                position, level, reasons = found.position, found.level, [found.reason]
        detail = yield from self.detail_for(max(position - 1, 0), position)
        # After a move forward, all that it has changed stands out.
        is_forward = question["move"] in ("step", "over", "out") and before < position
        since = max(before if is_forward else position - 1, detail.part.start)
        opened = {tuple(path): count for path, count in question["opened"]}
        for path in (reason["path"] for reason in reasons):
            opened = {tuple(path[:n]): MOST_ITEMS for n in range(2, len(path))} | opened
        view = self._view(detail, position, level, Rows(position, since, opened))
        view["hasMoved"], view["reasons"] = position != before, reasons
        return view, detail

    def _view(self, detail: Detail, position: int, level: int, rows: Rows) -> View:
        survey, calls = self.survey, detail.open_calls(position)
        leaving: Moment = "yield" if detail.stop(position).is_yielding else "return"
        moments: dict[int, Moment] = {RETURN: leaving, FRAME: "frame"}
        moment = moments.get(survey.events[position] & KIND, "line")
        moment = survey.ending if position == survey.last else moment
        returned = text_of(detail.heap.root.value(RETURNED, position), position)
        true_until = self._bench.subject.true_until
        level = min(level, max(len(calls) - 1, 0))
        frame = max(bisect_right(survey.frames, position) - 1, 0)
        return View(
            position=position,
            moment=moment,
            detail={leaving: returned, "failed": survey.error}.get(moment, ""),
            isGame=self.is_game,
            at=frame if self.is_game else position,
            last=len(survey.frames) - 1 if self.is_game else survey.last,
            calls=calls,
            level=level,
            sections=self._sections(detail, position, level, rows),
            printed=detail.stop(position).printed(),
            isAstray=true_until is not None and position > true_until,
            hasMoved=True,
            reasons=[],
        )

    def _sections(self, detail: Detail, position: int, level: int, rows: Rows) -> list[Section]:
        tracer, calls = self._bench.tracer, detail.stop(position).calls
        sections: list[Section] = []

        def scope(key: str) -> Node | None:
            found = detail.heap.root.value(key, position)
            return found if type(found) is Node else None

        call = calls[-1 - level][0] if calls else None
        if call and (node := scope(key := f"{len(calls) - 1 - level}:{call.title}")):
            title = call.title.replace("<locals>.", "")
            sections.append(Section(kind="locals", title=title, rows=rows.of_scope(key, node)))
        file = tracer.files[call.file] if call else self._main
        kit = scope(GAME)
        if node := scope(file):  # `import *` brings hundreds of names that the file never uses
            is_listed = kit and kit.value(GAME, position) is node.value(GAME, position)
            names = tracer.mentioned.get(file, set()) - ({GAME} if is_listed else set())
            sections.append(
                Section(kind="globals", title=file, rows=rows.of_scope(file, node, names))
            )
        if kit:
            sections.append(Section(kind="game", title="", rows=rows.of_scope(GAME, kit)))
        rows.note_aliases()
        return sections
