"""Chooses a wheel for each package and for all that it needs in a browser."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from pygames.project.errors import Refusal
from pygames.publish.packages.index import PYTHON, NoWheel, fetch_wheel
from pygames.publish.packages.stand_in import cffi_stand_in
from pygames.publish.packages.wheel import Wheel, wheels_of
from pygames.publish.read.imports import suits_a_browser
from pygames.publish.resources import Files

BROWSER = {
    "implementation_name": "cpython",
    "implementation_version": PYTHON,
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_system": "Emscripten",
    "python_full_version": PYTHON,
    "python_version": PYTHON.rpartition(".")[0],
    "sys_platform": "emscripten",
}
# "pygames" and "turtle" in the index are other people's packages, and "tk" is not Python's Tk.
PROVIDED = re.compile(
    r"pygames(-kit)?|pygame(-ce)?|pgzero|pgzrun|(python)?turtle|tk(inter)?|pyodide(-py)?"
)
TOOLS = re.compile(
    r"pytest(-.+)?|nose2?|coverage|hypothesis|tox|mypy|types-.+|ruff|black|isort|flake8(-.+)?"
    r"|pylint|autopep8|pip|setuptools|wheel|pyinstaller(-.+)?|pygbag|mu-editor|thonny"
)


def applies(requirement: Requirement, extras: Iterable[str] = ()) -> bool:
    marker = requirement.marker
    return not marker or any(marker.evaluate(BROWSER | {"extra": each}) for each in ("", *extras))


def _is_needless(name: str) -> bool:
    return bool(PROVIDED.fullmatch(name) or TOOLS.fullmatch(name))


class Resolver:
    """A wheel that is in the game's folder already wins over the index's."""

    def __init__(self, files: Files, folder: str) -> None:
        self._folder = folder  # as it is written in a command
        self.warnings: list[str] = []
        self.failures: dict[str, str] = {}  # by package
        own = (wheel for wheel in wheels_of(files) if suits_a_browser(wheel.name))
        self._own = {canonicalize_name(wheel.name.partition("-")[0]): wheel for wheel in own}
        self._chosen: dict[str, Wheel] = {}
        self._versions: dict[str, SpecifierSet] = defaultdict(SpecifierSet)

    def pin(self, requirements: Iterable[Requirement]) -> None:
        """The versions that a game asks for hold also where another package brings one in."""
        for each in requirements:
            self._versions[canonicalize_name(each.name)] &= each.specifier

    def has(self, name: str) -> bool:
        """Whether a package has been taken, or need not be."""
        return name in self._chosen or name in self._own or _is_needless(name)

    def modules(self) -> set[str]:
        return {module for wheel in self._chosen.values() for module in wheel.modules}

    def wheels(self) -> Files:
        return {wheel.name: wheel.content for wheel in self._chosen.values()}

    def take(self, requirement: Requirement, place: str, offering: Collection[str] | None) -> None:
        """Take a package with all that it needs, unless it offers none of these modules."""
        chosen, warnings = dict(self._chosen), list(self.warnings)
        try:
            wheel = self._choose(requirement)
            if wheel and (offering is None or not wheel.modules.isdisjoint(offering)):
                self._follow(requirement, wheel, set())
                return
        except Refusal as refusal:
            self.failures[canonicalize_name(requirement.name)] = f"{place}: {refusal}"
        self._chosen, self.warnings = chosen, warnings

    def _follow(self, requirement: Requirement, wheel: Wheel, seen: set[str]) -> None:
        for need in wheel.needs():
            if str(need) in seen or not applies(need, requirement.extras):
                continue
            seen.add(str(need))
            try:
                if found := self._choose(need):
                    self._follow(need, found, seen)
            except NoWheel as refusal:
                raise NoWheel(f"{requirement.name} needs {need.name}. {refusal}") from None

    def _choose(self, requirement: Requirement) -> Wheel | None:
        name = canonicalize_name(requirement.name)
        if _is_needless(name):
            return None
        self._versions[name] &= requirement.specifier
        if name in self._own:
            self._chosen[name] = self._own[name]
        elif name == "cffi":
            self._chosen[name] = cffi_stand_in()
        elif name not in self._chosen or self._chosen[name].version not in self._versions[name]:
            try:
                self._chosen[name] = self._fetch(name)
            except NoWheel as refusal:
                raise NoWheel(
                    f"{refusal}\nIf {name} is pure Python, this runs its build and puts a wheel "
                    f"beside the script:\n  python -m pip wheel --no-deps -w {self._folder} {name}"
                ) from None
        return self._chosen[name]

    def _fetch(self, name: str) -> Wheel:
        """Few old releases were built for a browser, so a desktop's exact version may give way."""
        versions = self._versions[name]
        try:
            path = fetch_wheel(name, versions)
        except NoWheel:
            if not versions:
                raise
            path = fetch_wheel(name, SpecifierSet())
            self._versions[name] = SpecifierSet()
            self.warnings.append(
                f"Warning: {name}{versions} has no wheel for a browser, so the game gets "
                f"version {path.name.split('-')[1]}."
            )
        return Wheel(path.name, path.read_bytes())
