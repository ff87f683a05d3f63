import errno
import json
import shutil
from pathlib import Path

import pytest

from pygames.project.build_record import RECORD
from pygames.project.errors import Refusal
from pygames.publish.export.output import write_files
from pygames.publish.resources import digest
from tests.support.projects import read_tree, write_tree

FIRST = {"index.html": b"one", "runtime/a.bin": b"a", "same.js": b"same"}
SECOND = {"index.html": b"two", "other/b.bin": b"b", "same.js": b"same"}
FORMAT_1 = """{"format": 1, "files": {
 "index.html": "7692c3ad3540bb803c020b3aee66cd8887123234ea0c6e7143c0add73ff431ed"}}"""


def visible(out):
    return {name: content for name, content in read_tree(out).items() if name != RECORD}


def test_a_build_replaces_the_last_one_and_leaves_all_else(tmp_path):
    theirs = {"CNAME": b"example", ".git/HEAD": b"main"}
    write_files(FIRST, write_tree(tmp_path, theirs))
    write_files(SECOND, tmp_path)
    assert visible(tmp_path) == SECOND | theirs
    assert not (tmp_path / "runtime").exists()


def test_a_record_of_format_1_still_opens(tmp_path):
    write_files(SECOND, write_tree(tmp_path, {RECORD: FORMAT_1, "index.html": "one"}))
    assert visible(tmp_path) == SECOND


@pytest.mark.parametrize("name", ["index.html", "runtime", "same.js/notes.txt"])
def test_a_file_that_we_did_not_write_is_never_overwritten(tmp_path, name):
    write_tree(tmp_path, {name: "mine"})
    with pytest.raises(Refusal, match="is in the way"):
        write_files(FIRST, tmp_path)
    assert read_tree(tmp_path) == {name: b"mine"}


def test_a_built_file_that_was_edited_is_neither_overwritten_nor_deleted(tmp_path):
    write_files(FIRST, tmp_path)
    write_tree(tmp_path, {"index.html": "edited"})
    with pytest.raises(Refusal, match=r"index\.html is in the way"):
        write_files(SECOND, tmp_path)
    write_files({"other.html": b"other"}, tmp_path)
    assert visible(tmp_path) == {"index.html": b"edited", "other.html": b"other"}


def test_packages_and_a_site_share_a_folder(tmp_path):
    for files in ({"alpha-scorm.zip": b"a"}, FIRST, {"beta-scorm.zip": b"b"}):
        write_files(files, tmp_path)
    assert visible(tmp_path) == FIRST | {"alpha-scorm.zip": b"a", "beta-scorm.zip": b"b"}
    for files in (SECOND, {"alpha-scorm.zip": b"new"}):
        write_files(files, tmp_path)
    assert visible(tmp_path) == SECOND | {"alpha-scorm.zip": b"new", "beta-scorm.zip": b"b"}


def test_the_next_build_clears_up_after_one_that_was_killed_at_any_point(tmp_path, monkeypatch):
    # A copy of the folder before each rename is what a kill at that moment would leave.
    write_files(FIRST, out := tmp_path / "out")
    killed, rename = [], Path.rename

    def copy_first(path, target):
        killed.append(shutil.copytree(out, tmp_path / str(len(killed))))
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", copy_first)
        write_files(SECOND, out)
    assert len(killed) == 6
    for folder in killed:
        write_files({"index.html": b"three"}, folder)
        assert visible(folder) == {"index.html": b"three"}
        assert [path.name for path in folder.glob(".*")] == [RECORD]


def test_files_are_never_made_in_an_owner_only_folder(tmp_path, monkeypatch):
    # On Windows they would keep its permissions, and a web server could not read them.
    modes, rename = set(), Path.rename

    def look_first(path, target):
        modes.update(up.stat().st_mode for up in path.parents if up.is_relative_to(out))
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", look_first)
    write_files(FIRST, out := tmp_path / "out")
    assert modes == {out.stat().st_mode}


def test_an_equal_file_of_the_users_stays_theirs(tmp_path):
    write_files(FIRST, write_tree(tmp_path, {"runtime/a.bin": "a"}))
    write_files(SECOND, tmp_path)
    assert visible(tmp_path) == SECOND | {"runtime/a.bin": b"a"}


def test_neither_a_link_nor_a_record_leads_out_of_the_folder(tmp_path):
    outside = write_tree(tmp_path / "outside", {"keep.txt": "keep"})
    names = ["../outside/keep.txt", str(outside / "keep.txt"), "runtime/keep.txt"]
    record = json.dumps({"format": 1, "files": dict.fromkeys(names, digest(b"keep"))})
    out = write_tree(tmp_path / "out", {RECORD: record})
    (out / "runtime").symlink_to(outside)
    with pytest.raises(Refusal, match="runtime is in the way"):
        write_files(FIRST, out)
    write_files(SECOND, out)
    assert read_tree(outside) == {"keep.txt": b"keep"}


@pytest.mark.parametrize(("method", "calls"), [("write_bytes", 3), ("rename", 6)])
def test_a_failure_at_any_point_leaves_the_last_build(tmp_path, monkeypatch, method, calls):
    write_files(FIRST, tmp_path)
    before, real = read_tree(tmp_path), getattr(Path, method)
    for failing in range(calls):
        count = iter(range(100))

        def sometimes(path, argument, count=count, failing=failing):
            if next(count) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(path, argument)

        monkeypatch.setattr(Path, method, sometimes)
        with pytest.raises(Refusal, match="No space left"):
            write_files(SECOND, tmp_path)
        assert read_tree(tmp_path) == before
