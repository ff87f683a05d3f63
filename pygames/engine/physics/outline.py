"""What `anchor` and `hitbox` may be."""

from pygames.engine.errors import NUMBERS, GameError, Message
from pygames.engine.fields import PAIRS

# Each as shares of the sprite's width and height, from its top left.
ANCHORS = {
    "center": (0.5, 0.5),
    "left": (0, 0.5),
    "right": (1, 0.5),
    "top": (0.5, 0),
    "bottom": (0.5, 1),
    "top-left": (0, 0),
    "top-right": (1, 0),
    "bottom-left": (0, 1),
    "bottom-right": (1, 1),
}


def _is_pair(value: object) -> bool:
    return (
        isinstance(value, PAIRS)
        and len(value) == 2
        and isinstance(value[0], NUMBERS)
        and isinstance(value[1], NUMBERS)
    )


def shares_of(anchor: object) -> tuple[float, float] | None:
    if isinstance(anchor, str):
        return ANCHORS.get(anchor)
    return (anchor[0], anchor[1]) if isinstance(anchor, PAIRS) and _is_pair(anchor) else None


def is_hitbox(value: object) -> bool:
    return type(value) in NUMBERS or _is_pair(value)


def check_anchor(anchor: object) -> None:
    if shares_of(anchor) is None:
        error = GameError("{name} can't be {value}.", name="anchor", value=repr(anchor))
        raise error.suggest(anchor, ANCHORS)


def check_hitbox(hitbox: object) -> None:
    if hitbox is not None and not is_hitbox(hitbox):
        error = GameError("{name} can't be {value}.", name="hitbox", value=repr(hitbox))
        error.hint = Message("Give one number for a circle, or a width and a height for a box.")
        error.clue.text = "hitbox"
        raise error
