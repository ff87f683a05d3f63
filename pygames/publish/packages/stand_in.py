"""Packs our stand-in for cffi as a wheel, for a package that needs cffi."""

import io
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from pygames.publish.packages.wheel import Wheel

SOURCE = Path(__file__).parents[2] / "cffi_backend"


def cffi_stand_in() -> Wheel:
    with ZipFile(packed := io.BytesIO(), "w") as archive:
        for path in sorted(SOURCE.glob("*.py")):
            archive.writestr(ZipInfo(f"_cffi_backend/{path.name}"), path.read_bytes())
    return Wheel("pygames_cffi_stand_in-1-py3-none-any.whl", packed.getvalue())
