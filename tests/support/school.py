"""Programs as schools write them, and the pictures and sounds that they use."""

import io
import math
import struct
import wave
from pathlib import Path

from PIL import Image, ImageDraw

SCHOOL = Path(__file__).parents[1] / "kinds/pygame/school"


def saved(picture, form):
    picture.save(file := io.BytesIO(), form)
    return file.getvalue()


def hum(seconds):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        levels = (int(9000 * math.sin(at / 3)) for at in range(int(8000 * seconds)))
        sound.writeframes(b"".join(struct.pack("<h", level) for level in levels))
    return file.getvalue()


def school_media():
    hero = Image.new("RGBA", (64, 32))
    ImageDraw.Draw(hero).polygon([(2, 2), (30, 16), (2, 30)], "red")
    ImageDraw.Draw(hero).ellipse((34, 2, 62, 30), "lime")
    sky = Image.linear_gradient("L").resize((500, 400)).point(lambda level: level // 2)
    return {
        "images/hero.png": saved(hero, "PNG"),
        "images/sky.jpg": saved(sky, "JPEG"),
        "sounds/beep.wav": hum(0.1),
        "music/tune.wav": hum(1),
        "music/tune.ogg": hum(1),
        "ships.py": (SCHOOL / "ships.py").read_text(),
    }


def school(name):
    return (SCHOOL / f"{name}.py").read_text()
