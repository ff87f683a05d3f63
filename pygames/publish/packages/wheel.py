"""What a wheel says of itself. Nothing in it is run."""

import io
import re
from dataclasses import dataclass
from email.message import Message
from email.parser import BytesHeaderParser
from zipfile import BadZipFile, ZipFile

from packaging.requirements import InvalidRequirement, Requirement

from pygames.project.errors import Refusal
from pygames.project.limits import check_limits
from pygames.publish.read.imports import wheel_modules
from pygames.publish.resources import Files

LICENCE = re.compile(r"[^/]+\.dist-info/(licenses/.*[^/]|(licen[cs]e|copying|notice)[^/]*)", re.I)
NO_DATA = re.compile(r"\.dist-info/|\.(pyi?|typed)$")
LONGEST_TEXT = 1_000_000
RULE = "=" * 80


@dataclass(frozen=True)
class Wheel:
    name: str  # the file's
    content: bytes

    @property
    def modules(self) -> set[str]:
        return set(wheel_modules({self.name: self.content}))

    @property
    def version(self) -> str:
        return self.name.split("-")[1]

    def needs(self) -> list[Requirement]:
        try:
            return [Requirement(line) for line in self._metadata().get_all("Requires-Dist", [])]
        except InvalidRequirement as error:
            raise Refusal(f"{self.name} is damaged: {error}.") from error

    def notice(self) -> str:
        metadata = self._metadata()
        licence = metadata["License-Expression"] or metadata["License"] or ""
        texts = (text.decode(errors="replace") for text in self._read(LICENCE))
        return "\n\n".join([self.name, str(licence), *texts])

    def laid_out(self) -> Files:
        """Python imports from a zip, but `open` can't read a package's data there.

        So a pure wheel with data becomes a folder of the same name, which imports alike.
        """
        with ZipFile(io.BytesIO(self.content)) as wheel:
            entries = [each for each in wheel.infolist() if not each.is_dir()]
            has_data = any(not NO_DATA.search(each.filename) for each in entries)
            if not has_data or not self.name.endswith("-any.whl"):
                return {self.name: self.content}
            check_limits({self.name: sum(each.file_size for each in entries)})
            inside = (each for each in entries if ".." not in each.filename.split("/"))
            return {f"{self.name}/{each.filename}": wheel.read(each) for each in inside}

    def _metadata(self) -> Message:
        found = self._read(re.compile(r"[^/]+\.dist-info/METADATA"))
        return BytesHeaderParser().parsebytes(found[0] if found else b"")

    def _read(self, pattern: re.Pattern[str]) -> list[bytes]:
        try:
            with ZipFile(io.BytesIO(self.content)) as wheel:
                names = filter(pattern.fullmatch, wheel.namelist())
                return [wheel.open(name).read(LONGEST_TEXT) for name in names]
        except BadZipFile as error:
            raise Refusal(f"{self.name} is damaged: {error}.") from error


def wheels_of(files: Files) -> list[Wheel]:
    names = sorted(name for name in files if name.endswith(".whl") and "/" not in name)
    return [Wheel(name, files[name]) for name in names]


def with_wheels_laid_out(files: Files) -> Files:
    files = dict(files)
    for wheel in wheels_of(files):
        del files[wheel.name]
        files |= wheel.laid_out()
    return files


def notices(files: Files) -> bytes:
    """The licences of a game's wheels, to go after those of the runtime."""
    return "".join(f"\n{RULE}\n\n{wheel.notice()}\n" for wheel in wheels_of(files)).encode()
