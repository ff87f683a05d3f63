"""Which of this computer's packages a built game would take along."""

import re
from functools import cache
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from pygames.project.disk import Folder
from pygames.project.requirements import read_requirements

_distributions = cache(metadata.packages_distributions)


def is_required(module: str, folder: Path) -> bool:
    """Whether requirements.txt names a module's package, or a package that depends on it."""
    lines = read_requirements(Folder(folder))
    named = (re.match(r"[\w.-]+", line.text) for line in lines)
    required = [canonicalize_name(name[0]) for name in named if name]
    for name in required:
        required += set(map(canonicalize_name, _dependencies(name))) - set(required)
    packages = [module, *(_distributions().get(module, ()) if required else ())]
    return any(canonicalize_name(package) in required for package in packages)


def _dependencies(package: str) -> list[str]:
    try:
        needs = map(Requirement, metadata.requires(package) or ())
    except metadata.PackageNotFoundError:
        return []
    return [each.name for each in needs if not each.marker or each.marker.evaluate({"extra": ""})]
