"""The second step of a build: refuses a game that could not start in a browser."""

from pygames.engine.errors import GameError
from pygames.engine.media.assets import is_image
from pygames.engine.media.picture_size import check_picture
from pygames.project.errors import Refusal
from pygames.project.names import stage_of
from pygames.project.syntax import text_of
from pygames.publish.check.files import check_files
from pygames.publish.check.modules import check_imports
from pygames.publish.check.syntax import check_syntax
from pygames.publish.read.project import Publication


def check_project(project: Publication) -> list[str]:
    """Returns warnings about what may be wrong."""
    check_syntax(project.files)
    if not text_of(project.main, project.files[project.main]).strip():
        raise Refusal(f"{project.main} is empty. Has it been saved?")
    stage = stage_of(project.main)
    text_of(stage, project.files.get(stage, b""))
    cover = {f"picture{project.picture[0]}": project.picture[1]} if project.picture else {}
    for name, content in (project.files | cover).items():
        try:
            if is_image(name):
                check_picture(name, content)
        except GameError as error:
            raise Refusal(str(error)) from None
    return [*check_files(project), *check_imports(project)]
