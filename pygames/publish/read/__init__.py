"""The first step of a build: reads a project, and what its pages need to know of it."""

from dataclasses import replace
from pathlib import Path

from pygames.project.disk import Watch
from pygames.project.on_disk import open_project
from pygames.project.requirements import read_requirements
from pygames.project.settings import Settings
from pygames.project.tree import load
from pygames.publish.read.left_behind import left_behind
from pygames.publish.read.project import Publication, make_project
from pygames.publish.read.stage import is_export


def read_project(
    path: Path, watch: Watch | None = None, chosen: Settings | None = None
) -> Publication:
    """`watch` is told of each file and folder that the result depends on."""
    with open_project(path, chosen, watch) as found:
        project, program = found.project, found.project.program
        files = load(program.rules.tree, project.names)
        pages = {name for name in files if is_export(name, files[name], program)}
        files = {name: files[name] for name in files if name not in pages}
        problems, advice = left_behind(found)
        return replace(
            make_project(found.name, files, program.main, program.kind),
            root=found.root,
            directory=program.directory,
            left_out={**project.left_out, **dict.fromkeys(pages, "a page with a player in it")},
            problems=problems,
            advice=advice,
            requirements=read_requirements(program.rules.tree, program.main),
        )
