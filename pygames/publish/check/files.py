"""Says so when a game asks for a file that is there, but is not published."""

from pygames.project.errors import Refusal
from pygames.publish.read.project import Publication


def check_files(project: Publication) -> list[str]:
    """Refuses a game that can't do without such a file. Returns warnings about the others."""
    if vital := [each.text for each in project.problems if each.is_vital]:
        raise Refusal("\n".join(vital))
    return [f"Warning: {each.text}" for each in project.problems]
