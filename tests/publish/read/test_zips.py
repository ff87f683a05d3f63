import stat
import struct
import unicodedata
import zipfile

import pytest

from pygames.project.errors import Refusal
from pygames.publish.check.files import check_files
from pygames.publish.read import read_project
from tests.support.projects import COUNTER, PRIVATE, build, read_tree, write_tree, write_zip


def unmarked_zip(path, files, encoding):
    """A zip whose names are in this encoding, with no flag to say so."""
    stand_ins = {
        name: f"{n}".rjust(len(name.encode(encoding)), "@") for n, name in enumerate(files)
    }
    data = write_zip(path, {stand_ins[name]: files[name] for name in files}).read_bytes()
    for name, stand_in in stand_ins.items():
        data = data.replace(stand_in.encode(), name.encode(encoding))
    path.write_bytes(data)
    return path


def test_a_zip_from_macos_is_its_folder(tmp_path):
    files = {"Juego/main.py": "a", "Juego/niño.png": "b", "Juego/.DS_Store": ""}
    files |= {"__MACOSX/Juego/._main.py": ""}
    stored = {unicodedata.normalize("NFD", name): content for name, content in files.items()}
    project = read_project(unmarked_zip(tmp_path / "Juego.zip", stored, "utf-8"))
    assert (project.title, project.files) == ("Juego", {"main.py": b"a", "niño.png": b"b"})


@pytest.mark.parametrize("slash", ["/", "\\"])
def test_a_name_that_is_not_utf_8_matters_only_if_it_is_published(tmp_path, slash):
    files = {f"Игра{slash}{name}": "" for name in ("main.py", "Отчёт.docx", "desktop.ini")}
    assert read_project(unmarked_zip(tmp_path / "g.zip", files, "cp866")).files == {"main.py": b""}
    files[f"Игра{slash}кот.wav"] = ""
    with pytest.raises(Refusal, match=r"\.wav is not stored as UTF-8.*unpack the zip"):
        check_files(read_project(unmarked_zip(tmp_path / "g.zip", files, "cp866")))


def test_a_zip_leaves_out_what_a_folder_does(tmp_path):
    game = write_tree(tmp_path / "game", {"main.py": COUNTER})
    build(game, game / "usb", "--single-file")
    path = write_zip(tmp_path / "game.zip", read_tree(game) | PRIVATE)
    with zipfile.ZipFile(path, "a") as archive:
        link = zipfile.ZipInfo("link")
        link.external_attr = stat.S_IFLNK << 16
        archive.writestr(link, "../elsewhere")
    assert read_project(path).files.keys() == {"main.py"}


@pytest.mark.parametrize("name", ["../a.py", "a/../../b.py", "/a.py", "C:/a.py", "..\\a.py"])
def test_no_path_may_lead_out_of_a_zip(tmp_path, name):
    with pytest.raises(Refusal, match="leads out"):
        read_project(write_zip(tmp_path / "g.zip", {"main.py": "", name: ""}))


def test_a_path_of_absurd_length_is_refused(tmp_path):
    with pytest.raises(Refusal, match="50 deep at most"):
        read_project(write_zip(tmp_path / "g.zip", {"main.py": "", "a/" * 30_000 + "b": ""}))


def test_a_zip_counts_unpacked(tmp_path):
    path = write_zip(tmp_path / "g.zip", {"main.py": "", "zeros.bin": bytes(50_000_001)})
    assert path.stat().st_size < 100_000
    with pytest.raises(Refusal, match=r"50 MB at most.*zeros\.bin"):
        read_project(path)


def test_a_zip_that_understates_a_size_is_damaged(tmp_path):
    path = write_zip(tmp_path / "g.zip", {"main.py": bytes(123_456)})
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 123_456), struct.pack("<I", 10)))
    with pytest.raises(Refusal, match="damaged"):
        read_project(path)


def test_a_zip_cut_short_or_with_no_game_says_so(tmp_path):
    path = write_zip(tmp_path / "g.zip", {"a/main.py": "", "b/main.py": ""})
    with pytest.raises(Refusal, match=r"several programs.*a/main\.py, b/main\.py"):
        read_project(path)
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(Refusal, match=r"g\.zip is damaged"):
        read_project(path)
