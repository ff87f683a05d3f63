"""Shows that each lesson's answer passes its check, and that its starter does not.

This runs a lesson's code, so only --check leads here. The code gets a process of its own: it may
exit, hang in C or change the working folder, and the local server must outlive that.
"""

import json
import pickle
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pygames.checks import Marks, all_passed
from pygames.project.lesson import Lesson
from pygames.publish.resources import Files
from pygames.testing.marking.runner import Mark, mark_files

PATIENCE = 60  # seconds a test. Its own limit can't end one long call into C, so this does.


def prove(lesson: Lesson) -> tuple[bool, list[str]]:
    """Whether the lesson is sound, and the lines that say so."""
    if not lesson.check:
        return True, [f"{lesson.slug}: there is no check.py to try."]
    if not lesson.answer:
        return False, [f"{lesson.slug}: there is no answer/main.py, so nothing shows a pass."]
    answer, starter = (_marks_apart(lesson, files) for files in (lesson.answer, lesson.files))
    if answer is None or starter is None:
        return False, [f"{lesson.slug}: the check did not finish."]
    said = (
        f"{lesson.slug}: the answer {'passes' if all_passed(answer) else 'FAILS'} "
        f"({_tally(answer)}), and the starter "
        f"{'PASSES already' if all_passed(starter) else 'fails'} ({_tally(starter)})."
    )
    failed = (test for test in answer["tests"] if not test["passed"])
    lines = [said, *map(_described, failed)]
    if error := answer["error"]:
        lines.append(f"  {error['file']}, line {error['line']}: {error['message']}")
    return all_passed(answer) and not all_passed(starter), lines


def _described(test: Mark) -> str:
    return f"  {test['title']} {'(took too long) ' if test['timed_out'] else ''}{test['message']}"


def _tally(marks: Marks) -> str:
    return f"{sum(test['passed'] for test in marks['tests'])} of {len(marks['tests'])}"


def _marks_apart(lesson: Lesson, files: Files) -> Marks | None:
    with TemporaryDirectory(prefix="pygames-") as scratch:
        result = Path(scratch, "marks.json")
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", __name__, result],
                input=pickle.dumps((lesson.check, files)),
                capture_output=True,
                timeout=PATIENCE * max(2, lesson.check.count("def test")),
                check=True,
            )
            marks: Marks = json.loads(result.read_bytes())
        except (subprocess.SubprocessError, OSError):
            return None
        return marks


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(mark_files(*pickle.load(sys.stdin.buffer))))
