"""Packs a site as one SCORM 1.2 activity."""

import io
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pygames.publish.export.game_page import page_files
from pygames.publish.read.project import Publication
from pygames.publish.read.score import keeps_score
from pygames.publish.resources import Files, digest, render

FULL_MARKS = 100
TITLE_LENGTH = 200  # the most that SCORM allows


def scorm_zip(files: Files, *, id: str, title: str, launch: str = "index.html") -> bytes:
    manifest = render(
        "imsmanifest.xml",
        identifier=f"pygames-{digest(id.encode())[:12]}",  # an XML name, whatever the id holds
        title="".join(letter if letter >= " " else " " for letter in title[:TITLE_LENGTH]),
        launch=launch,
        names=sorted(files),
    )
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, content in {"imsmanifest.xml": manifest.encode(), **files}.items():
            entry = ZipInfo(name)  # with no date, so that one game always gives one zip
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()


def graded_by(project: Publication) -> str:
    """Only the kit tells the page of a score or a win."""
    if project.kind != "kit":
        return "nothing"
    return "score" if keeps_score(project) else "winning"


def scorm_game(project: Publication, full_marks: int = FULL_MARKS) -> Files:
    """`full_marks` is the score that earns 100, since SCORM 1.2 has no higher grade."""
    # Though an LMS frames it, this is no embed: the student has just launched it.
    attributes = {"autostart": "", "autofocus": "", "data-full-marks": full_marks}
    attributes["data-graded-by"] = graded_by(project)
    files = page_files(project, ["game-scorm.js"], attributes)
    return {f"{project.id}-scorm.zip": scorm_zip(files, id=project.id, title=project.title)}
