"""Tells whether a sprite is yellow, however its colour is written."""

import re

from pygames import Circle, Rect, Sprite, Text
from pygames.testing.checks.looks import picture

NAMES = {
    *("yellow", "lightyellow", "gold", "goldenrod", "palegoldenrod", "lightgoldenrodyellow"),
    *("khaki", "lemonchiffon"),
}
EMOJI = "💡🟡🟨🌕⭐🌟✨🔆🔅☀💛"


def is_yellow(sprite: Sprite) -> bool:
    look = sprite.look
    color = look.color if isinstance(look, Rect | Circle | Text) else sprite.background
    return _is_yellow(color.lower()) or any(each in picture(sprite) for each in EMOJI)


def _is_yellow(color: str) -> bool:
    numbers = [float(each) for each in re.findall(r"\d*\.?\d+", color)]
    if color.startswith("#"):
        digits = color[1:] if len(color) > 5 else "".join(2 * digit for digit in color[1:])
        numbers = list(bytes.fromhex(digits))
    elif len(numbers) < 3:
        return color in NAMES
    elif color.startswith("hsl"):
        hue, saturation, lightness = numbers[:3]
        return 42 <= hue <= 70 and saturation >= 40 and 35 <= lightness <= 95
    elif "%" in color:
        numbers = [2.55 * each for each in numbers]
    red, green, blue = numbers[:3]
    return red >= 180 and 0.74 * red <= green <= 1.15 * red and blue <= green - 25
