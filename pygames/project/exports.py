"""Tells whose a file is, by the names that Moodle, Canvas and Teams give to what they export."""

import re
from dataclasses import dataclass, field

from pygames.project.names import fold, is_script

# "Ada King_41_assignsubmission_file/game.zip". It may end in "_/", or in "_" with no folder.
# A group may have no number.
MOODLE = re.compile(r"([^/]+?)_(?:(\d+)?_)?assignsubmission_[a-z]+(?:_?/|_)(.+)")
# "kingada_LATE_41_9001_game-2.zip" has a student's number and a file's.
# A typed answer has only the student's.
CANVAS = re.compile(
    r"(?:(?:late_)?(anon)_([a-z\d]+)|([^/]+?)_(?:late_)?(\d+))_"
    r"(?:(?:question_\d+_)?(\d+)_([^/]+)|((?:text|link)\.html))",
    re.IGNORECASE,
)
# "Ada King/Snake/Version 2/game.py"
TEAMS = re.compile(
    r"(?:[^/]+/)?([^/]+)/([^/]+)/(?:versi[oó]n|versão|версия) (\d+)/(.+)", re.IGNORECASE
)


@dataclass
class HandIn:
    id: str  # different for two students of one name
    name: str
    system: str = ""  # the course system that gave the name
    is_anonymous: bool = False  # the name that the student typed must stay hidden
    files: dict[str, str] = field(default_factory=dict)  # by their paths as the student sent them
    superseded: list[str] = field(default_factory=list)  # earlier versions, which don't count


def exported(names: list[str]) -> list[HandIn]:
    """The hand-ins among these files, if they are a course system's export."""
    return _from_moodle(names) or _from_teams(names) or _from_canvas(names)


def _from_moodle(names: list[str]) -> list[HandIn]:
    found: dict[tuple[str, str], HandIn] = {}
    for match in filter(None, map(MOODLE.fullmatch, names)):
        name, number, path = match.groups("")
        hand_in = found.setdefault((name, number), HandIn(f"{name}_{number}", name, "Moodle"))
        hand_in.files[match[0] if path in hand_in.files else path] = match[0]
    # In anonymous marking everyone has the word for "Participant", in the site's language.
    is_anonymous = len(found) > 1 and len({name for name, _ in found}) == 1
    for (name, number), hand_in in found.items():
        if is_anonymous or name == "Participant":
            hand_in.name, hand_in.is_anonymous = f"{name} {number}", True
    return list(found.values())


def _from_teams(names: list[str]) -> list[HandIn]:
    """Only the latest version counts. A student has a hand-in for each assignment."""
    matches = sorted(filter(None, map(TEAMS.fullmatch, names)), key=lambda each: int(each[3]))
    latest = {(match[1], match[2]): match[3] for match in matches}
    is_several = len({assignment for _, assignment in latest}) > 1
    found: dict[tuple[str, str], HandIn] = {}
    for match in matches:
        student, assignment, version, path = match.groups()
        name = f"{student} ({assignment})" if is_several else student
        hand_in = found.setdefault(
            (student, assignment), HandIn(f"{student}/{assignment}", name, "Teams")
        )
        if version == latest[student, assignment]:
            hand_in.files[path] = match[0]
        else:
            hand_in.superseded.append(match[0])
    return list(found.values())


def _from_canvas(names: list[str]) -> list[HandIn]:
    matches = sorted(filter(None, map(CANVAS.fullmatch, names)), key=lambda each: int(each[5] or 0))
    # A picture such as tile_1_2_a.png fits the pattern too.
    if not any(is_script(match[0]) or fold(match[0]).endswith(".zip") for match in matches):
        return []
    found: dict[str, HandIn] = {}
    for match in matches:
        anon, code, name, number, _, file, typed = match.groups("")
        key, sent = f"{name or anon}_{number or code}", file or typed
        hand_in = found.setdefault(key, HandIn(key, name or f"{anon} {code}", "Canvas", bool(anon)))
        # Canvas adds a number to a file that is sent again, but level-1.txt may be its real name.
        # So the newest takes the plain name, and data can still be opened by its own.
        plain = re.sub(r"-\d+(\.\w+)$", r"\1", sent)
        is_data = not is_script(sent) and not fold(sent).endswith(".zip")
        if (older := hand_in.files.get(plain)) and not is_data:
            hand_in.superseded.append(older)
        hand_in.files |= dict.fromkeys([plain, sent] if is_data else [plain], match[0])
    return list(found.values())
