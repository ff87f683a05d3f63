"""Writes a build into a folder, and harms nothing else that is there."""

import json
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from pygames.project.build_record import FORMAT, RECORD, recorded
from pygames.project.errors import Refusal
from pygames.publish.resources import Files, digest

SCRATCH = ".pygames-"


def write_files(files: Files, out: Path) -> None:
    """Replace the last build of this kind in `out`, whole or not at all."""
    try:
        _write(files, out.resolve())
    except OSError as error:
        raise Refusal(f"Can't write to {out}: {error.strerror}. Nothing has changed.") from error


def _write(files: Files, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise Refusal(f"{out} is a file. Give --out a folder.")
    abandoned = _abandoned(out)
    ours = _still_ours(out, abandoned)
    hashes = {name: digest(content) for name, content in files.items()}
    # A file of the user's that is already right, such as .nojekyll, stays theirs.
    theirs = {name for name in files if name not in ours and _holds(out, name, hashes[name])}
    changed = [name for name in files if name not in theirs and ours.get(name) != hashes[name]]
    for name in changed:
        if name not in ours:
            _check_free(out, name)
    # A package stands alone, so it neither replaces a site or another package, nor goes with one.
    is_site = not all(map(_is_package, files))
    stale = sorted(name for name in ours.keys() - files.keys() if is_site and not _is_package(name))
    kept = {name: hashed for name, hashed in ours.items() if name not in stale}
    record = kept | {name: hashes[name] for name in files.keys() - theirs}
    new = {name: files[name] for name in changed}
    new[RECORD] = json.dumps({"format": FORMAT, "files": record}, indent=1, sort_keys=True).encode()
    out.mkdir(parents=True, exist_ok=True)
    _swap(out, new, stale)
    for scratch in abandoned:
        shutil.rmtree(scratch, ignore_errors=True)
    for name in stale:
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # it still holds something
                (out / folder).rmdir()


def _holds(out: Path, name: str, hashed: str) -> bool:
    path = out / name
    direct = path.resolve() == path and path.is_relative_to(out)  # no link and no ".."
    return direct and path.is_file() and digest(path.read_bytes()) == hashed


def _is_package(name: str) -> bool:
    return name.endswith(".zip") and "/" not in name


def _abandoned(out: Path) -> list[Path]:
    """The scratch folders of builds that were killed."""
    folders = (path for path in out.glob(f"{SCRATCH}*") if path.is_dir() and not path.is_symlink())
    return [path for path in folders if {part.name for part in path.iterdir()} <= {"new", "old"}]


def _still_ours(out: Path, abandoned: list[Path]) -> dict[str, str]:
    """The files that a build wrote, finished or not, and that nobody has edited since."""
    folders = [out, *(scratch / part for scratch in abandoned for part in ("new", "old"))]
    records = (folder / RECORD for folder in folders if (folder / RECORD).is_file())
    listed = (entry for record in records for entry in recorded(record.read_bytes()).items())
    return {name: hashed for name, hashed in listed if _holds(out, name, hashed)}


def _check_free(out: Path, name: str) -> None:
    for step in (Path(name), *Path(name).parents[:-1]):
        path = out / step
        if path.is_symlink() or (path.exists() and (step == Path(name) or not path.is_dir())):
            raise Refusal(
                f"{path} is in the way: pygames did not write it, or it has been edited since. "
                "Move it, or choose another folder with --out. Nothing has changed."
            )


def _swap(out: Path, new: Files, stale: list[str]) -> None:
    """Write everything aside first, then only rename, and undo the renames on a failure."""
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        source.rename(target)
        moves.append((source, target))

    # Not a TemporaryDirectory: on Windows, files keep its owner-only permissions when they move.
    scratch = out / f"{SCRATCH}{secrets.token_hex(4)}"
    fresh, old = scratch / "new", scratch / "old"
    try:
        for name, content in new.items():
            (fresh / name).parent.mkdir(parents=True, exist_ok=True)
            (fresh / name).write_bytes(content)
        for name in (*stale, *new):
            if (out / name).exists():
                move(out / name, old / name)
            if name in new:
                move(fresh / name, out / name)
    except BaseException:
        for source, target in reversed(moves):
            target.rename(source)
        raise
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
