"""The stock, as the assets build has made it."""

import io
import json

from PIL import Image

from pygames.publish.resources import asset

INDEX = json.loads(asset("stock/index.json"))
PICTURES = {item["name"]: item for item in INDEX["pictures"]}
SOUNDS = {item["name"]: item for item in INDEX["sounds"]}
SCENERY = ("backgrounds", "layers")


def image(name):
    return Image.open(io.BytesIO(asset(f"stock/images/{name}.png"))).convert("RGBA")


def frame(name, column=0, row=0):
    width, height = PICTURES[name]["width"], PICTURES[name]["height"]
    left, top = column * width, row * height
    return image(name).crop((left, top, left + width, top + height))
