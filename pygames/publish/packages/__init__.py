"""Brings a game the packages that its requirements.txt names, as wheels among its files."""

import re
from dataclasses import replace

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from pygames.project.limits import check_limits
from pygames.project.on_disk import quoted
from pygames.project.requirements import Line
from pygames.publish.packages.resolve import Resolver, applies
from pygames.publish.read.imports import unknown_imports
from pygames.publish.read.project import Publication

BY_NAME = "Only a package's name is fetched: put any other pure-Python wheel in the game's folder."
UNUSED = "in requirements.txt, but the game does not import it"
NAMED_LATER = re.compile(rb"\b(import_module|__import__)\b")


def with_packages(project: Publication) -> tuple[Publication, list[str]]:
    """Gives the project with its wheels, and warnings.

    `pip freeze` lists a whole computer, so a package comes only if the game may import it. One
    that can't be had is recorded, and stops a build only where the game can't do without it.
    """
    if not project.requirements:
        return project, []
    wanted = unknown_imports(project)
    scripts = (content for name, content in project.files.items() if name.endswith(".py"))
    wants_any = any(map(NAMED_LATER.search, scripts))
    resolver, others = (
        Resolver(project.files, quoted(project.root if project.root.is_dir() else "FOLDER")),
        [],
    )
    named: list[tuple[Requirement, str]] = []
    for line in project.requirements:
        if (requirement := _parsed(line)) is None or requirement.url:
            others.append(line)
        elif applies(requirement):
            named.append((requirement, line.place))
    resolver.pin(requirement for requirement, _ in named)
    # Most packages are named as their module is. Only if one is not are the rest looked into.
    likely = set(map(canonicalize_name, wanted))
    for requirement, place in sorted(named, key=lambda each: _name(each[0]) not in likely):
        missing = wanted - resolver.modules()
        if missing or wants_any:
            resolver.take(requirement, place, offering=None if wants_any else missing)
    files = project.files | resolver.wheels()
    check_limits({name: len(content) for name, content in files.items()})
    unfetched = dict(resolver.failures)
    for line in others:
        if not re.search(r"pygames[-_]kit", line.text):
            unfetched[_name(line)] = f"{line.place} was passed over. {BY_NAME}"
    if wanted <= resolver.modules() and not wants_any:
        unfetched = {}
    unused = {name: UNUSED for each, _ in named if not resolver.has(name := _name(each))}
    left_out = project.left_out | {name: unused[name] for name in unused if name not in unfetched}
    project = replace(project, files=files, unfetched=unfetched, left_out=left_out)
    return project, resolver.warnings


def _parsed(line: Line) -> Requirement | None:
    if re.search(r"\.(whl|zip|tar\.gz)$", line.text):
        return None  # a file's name is a valid package's name too
    try:
        return Requirement(line.text)
    except InvalidRequirement:
        return None


def _name(named: Requirement | Line) -> str:
    text = named.name if isinstance(named, Requirement) else named.text.partition("@")[0].strip()
    return canonicalize_name(text)
