"""What the command line says that a build holds, and what it left out."""

from collections import defaultdict
from collections.abc import Mapping

from pygames.project.exclusions import CLUTTER, MODEL_ANSWER
from pygames.project.lesson import Lesson
from pygames.project.names import is_media, is_script
from pygames.publish.read.project import Publication

MOST_NAMES = 12
KINDS = {"kit": "a kit game", "pgzero": "a Pygame Zero program"}


def summary(project: Publication) -> list[str]:
    names = sorted(project.files, key=lambda name: (name != project.main, name.count("/"), name))
    kind = KINDS.get(project.kind, f"a {project.kind} program")
    start = f"It starts at {project.main}, as {kind}"
    if "/" in project.main or project.directory:
        start += f", in the folder {project.directory or './'}"
    return [
        f"It holds {project.title}: {_some([name for name in names if _is_plain(name)])}.",
        f"{start}. --main, --kind and --directory change that.",
        *_readable(names),
        *_listed("Left out:", project.left_out),
        *filter(None, [project.advice]),
    ]


def course_summary(title: str, lessons: list[Lesson]) -> list[str]:
    slugs = [lesson.slug for lesson in lessons]
    lines = [f"It holds {title}: {_some(slugs)}." if slugs[1:] else f"It holds the lesson {title}."]
    lines += _readable([f"{lesson.slug}/{name}" for lesson in lessons for name in lesson.files])
    held_back = {
        f"{lesson.slug}/{name}": reason
        for lesson in lessons
        for name, reason in lesson.held_back.items()
        if reason != MODEL_ANSWER
    }
    if held_back:
        lines += _listed("Held back from students:", held_back)
        lines.append(
            'To give one, add give = ["NAME"] under [tool.pygames] in the lesson\'s pyproject.toml.'
        )
    return [*lines, "Students can read each check.py. No answer is in it."]


def _is_plain(name: str) -> bool:
    return is_script(name) or is_media(name)


def _readable(names: list[str]) -> list[str]:
    """Anything private is most likely to be among these, so none is hidden behind a count."""
    others = [f"  {name}" for name in names if not _is_plain(name)]
    return others and ["Anyone can also read these:", *others]


def _listed(heading: str, reasons: Mapping[str, str]) -> list[str]:
    by_reason = defaultdict(list)
    for name, reason in reasons.items():
        if reason not in CLUTTER:
            by_reason[reason].append(name)
    lines = [f"  {_some(names)} ({reason})" for reason, names in by_reason.items()]
    return lines and [heading, *lines]


def _some(names: list[str]) -> str:
    rest = f" and {len(names) - MOST_NAMES} more" if len(names) > MOST_NAMES else ""
    return ", ".join(names[:MOST_NAMES]) + rest
