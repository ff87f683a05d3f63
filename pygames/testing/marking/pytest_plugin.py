"""Makes `pytest check.py` mark the folder that it is run in, exactly as a page does."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.File | None:
    """Only a lesson's check.py is taken, which has a task.md or a main.py beside it."""
    is_lesson = any(module_path.with_name(name).is_file() for name in ("task.md", "main.py"))
    if module_path.name == "check.py" and is_lesson:
        return Check.from_parent(parent, path=module_path)
    return None


class Check(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from pygames.testing.marking.runner import Marker, read_files

        lesson, here = self.path.parent, self.config.invocation_params.dir
        if not (here / "main.py").is_file() and here != lesson / "answer":
            here = lesson
        files = read_files(here)
        if here == lesson / "answer":  # its files lie over the starter's
            files = read_files(lesson) | files
        self.marker = Marker(self.path, files)
        if error := self.marker.error:
            raise self.CollectError(_described(error))
        for name in self.marker.tests:
            yield Point.from_parent(self, name=name.replace(".", "::"))


class Point(pytest.Item):
    parent: Check

    def runtest(self) -> None:
        mark, fault = self.parent.marker.mark(self.name.replace("::", "."))
        if not mark["passed"]:
            cause = _described(fault) if fault else mark["message"]
            pytest.fail(f"Took too long. {cause}" if mark["timed_out"] else cause, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.parent.marker.tests[self.name.replace("::", ".")].line - 1, self.name


def _described(fault: Any) -> str:
    place = f"{fault['file']}, line {fault['line']}: " if fault["line"] else ""
    return f"{place}{fault['message']} {fault['hint']}".strip()
