import io

import pytest
from PIL import Image

from pygames.engine.errors import GameError
from pygames.engine.media.assets import Assets
from pygames.engine.media.picture_size import check_picture, picture_size
from tests.support.pictures import huge_png


def saved(kind, mode="RGB", size=(301, 77), **options):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind, **options)
    return file.getvalue()


FILES = {
    "png": saved("PNG"),
    "gif": saved("GIF"),
    "bmp": saved("BMP"),
    "avif": saved("AVIF"),
    "jpeg": saved("JPEG"),
    "progressive jpeg": saved("JPEG", progressive=True),
    "jpeg with a thumbnail": saved("JPEG", exif=b"Exif\0\0" + saved("JPEG", size=(8, 8))),
    "lossy webp": saved("WEBP"),
    "lossless webp": saved("WEBP", lossless=True),
    "webp with alpha": saved("WEBP", "RGBA"),
}


@pytest.mark.parametrize("kind", FILES)
def test_the_size_is_read_from_the_header_and_a_short_file_is_no_error(kind):
    file = FILES[kind]
    assert picture_size(file) == (301, 77)
    for length in range(400):
        check_picture("cut", file[:length])


def test_the_limit_is_25_million_pixels_whatever_the_file_is_called(tmp_path):
    (tmp_path / "sky.png").write_bytes(huge_png(5000))
    (tmp_path / "sea.jpg").write_bytes(huge_png(5001))
    assets = Assets(tmp_path)
    assert assets.find("sky.png").is_file()
    with pytest.raises(GameError, match=r"“sea\.jpg” is too large: 5001 × 5001 pixels"):
        assets.find("sea.jpg")
