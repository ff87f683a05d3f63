"""Lists a zip on a disk, as Windows, macOS or the playground makes one."""

import stat
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pygames.project.errors import Refusal
from pygames.project.names import composed
from pygames.project.stored_names import StoredFiles

ENCRYPTED, UTF8_NAME = 0x1, 0x800  # flags of an entry


@contextmanager
def open_zip(path: Path) -> Iterator[StoredFiles]:
    try:
        with ZipFile(path) as archive:
            entries = _entries(archive)
            sizes = {name: entry.file_size for name, entry in entries.items()}
            yield StoredFiles(sizes, lambda name: _unpack(archive, entries[name])).unwrapped()
    except (BadZipFile, zlib.error, EOFError, UnicodeDecodeError, NotImplementedError) as error:
        raise Refusal(f"{path.name} is damaged, or is not a zip: {error}.") from error


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & ENCRYPTED:
        raise Refusal("The zip has a password. Unpack it, and build the folder.")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise Refusal(
            "The zip has an unusual kind of compression. Unpack it, and build the folder."
        )
    with archive.open(entry) as file:
        return file.read(entry.file_size)  # no more than it declared, whatever it holds


def _entries(archive: ZipFile) -> dict[str, ZipInfo]:
    """All but folders and links. Names are read as UTF-8, since macOS leaves out the flag."""
    entries: dict[str, ZipInfo] = {}
    for entry in archive.infolist():
        stored = entry.orig_filename.encode("utf-8" if entry.flag_bits & UTF8_NAME else "cp437")
        name = stored.partition(b"\0")[0].decode(errors="surrogateescape")
        name = composed(name).replace("\\", "/")  # PowerShell writes backslashes
        is_file = not name.endswith("/") and not stat.S_ISLNK(entry.external_attr >> 16)
        if is_file and entries.setdefault(str(PurePosixPath(name)), entry) != entry:
            raise Refusal(f"The zip holds {name!r} twice.")
    return entries
