"""Answers "Why?": the moment at which a value last changed, and what changed it."""

from collections.abc import Callable
from typing import Any, NamedTuple, cast

from pygames.debugger.seam import Cause, Reason
from pygames.debugger.tracing.detail import Detail
from pygames.debugger.tracing.subject import Job
from pygames.debugger.tracing.survey import Survey
from pygames.debugger.tracing.tracer import KIND, QUIET, RETURN
from pygames.debugger.values.changes import Change, last_change
from pygames.debugger.values.heap import MISSING
from pygames.debugger.values.paths import Field, Path, follow, path_to, reachable, written
from pygames.debugger.values.text import text_of

# What the kit has done to a field between the calls that are watched.
MOTION: dict[object, Cause] = {"x": "velocity", "y": "velocity", "vy": "gravity"}


class Answer(NamedTuple):
    position: int  # just before the change
    level: int  # of the call that makes it
    reason: Reason


def why(
    survey: Survey, detail_for: Callable[[int, int], Job[Detail]], position: int, path: Path
) -> Job[Answer | None]:
    """An object is a new one in each pass, so it is found again by its path at a mark."""
    detail = yield from detail_for(position, position)
    field = _shared_field(detail, path, position) or follow(detail.heap.root, path, position)
    if not field or not (change := last_change(field, position)):
        return None
    name, start = path[1:], detail.part.start
    if change.time > start:
        return _answer(survey, detail, change, name)
    heap, way = survey.heap_at(start), path_to(detail.heap.root, field, start)
    field = follow(heap.root, way, start) if heap and way else None
    if heap and field and (change := last_change(field, start)) and change.time > heap.began:
        name, mark = [*name, *change.inside], change.time
        way = path_to(heap.root, change.field, mark)
        detail = yield from detail_for(mark - 1, mark)
        field = follow(detail.heap.root, way, mark) if way else None
        if field and (change := last_change(field, mark)) and change.time > detail.part.start:
            return _answer(survey, detail, change, name)
    unknown = Reason(cause="unknown", name=written(path[1:]), before="", after="", path=path)
    return Answer(position, 0, unknown)


def _shared_field(detail: Detail, path: Path, position: int) -> Field | None:
    """A function's free variable is that of the call which made it, and may have changed since."""
    calls = {f"{n}:{call.title}": call for n, (call, _) in enumerate(detail.stop(position).calls)}
    call, root = calls.get(path[0]), detail.heap.root
    if not call or len(path) != 2 or path[1] not in call.code.co_freevars:
        return None
    value = root.value(path[0], position).value(path[1], position)
    sharers = [
        node
        for node, _ in reachable(root, position)
        if node.kind == "function" and node.title == call.title
        if node.value(path[1], position) == value
    ]
    oldest = min(sharers, key=lambda node: node.history[path[1]][0], default=None)
    return (oldest, path[1]) if oldest else None


def _answer(survey: Survey, detail: Detail, change: Change, name: Path) -> Answer:
    before = change.time - 1
    level = int(survey.events[before] & KIND in (RETURN, QUIET))  # the caller's line goes on
    owner, key = change.field
    noted = detail.heap.causes.get((owner, key, change.at), "")
    cause: Cause = "line"
    if noted or level >= survey.depths[before]:
        is_sprite = "vx" in owner.history
        is_motion = noted in ("", "motion")
        cause = (
            (MOTION.get(key, "other") if is_sprite else "other")
            if is_motion
            else cast(Cause, noted)
        )

    def shown(value: Any, time: int) -> str:
        return "" if value is MISSING else text_of(value, time)

    reason = Reason(
        cause=cause,
        name=written([*name, *change.inside]),
        before=shown(change.before, before),
        after=shown(change.after, change.time),
        path=path_to(detail.heap.root, change.field, before) or [],
    )
    return Answer(before, level if cause == "line" else 0, reason)
