"""Checks of a game's fields: at its start, when a sprite joins or changes look, after a failure."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from pygames.engine.errors import GameError, number, one_of, positive
from pygames.engine.fields import check_pair
from pygames.engine.match import Match
from pygames.engine.media.assets import Assets, is_image
from pygames.engine.media.colors import check_color
from pygames.engine.media.looks import check_look
from pygames.engine.physics.edges import EDGES
from pygames.engine.physics.outline import check_anchor, check_hitbox
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap

STAGES = ("canvas", "dom")
NUMBERS = ("x", "y", "vx", "vy", "heading", "layer", "gravity", "opacity", "scale")


def check_friction(friction: float) -> None:
    number("friction", friction)
    if not 0 <= friction <= 1:
        error = GameError(
            "{name} must be from 0 to 1, not {value}.", name="friction", value=friction
        )
        error.clue.text = "friction"
        raise error


def _check_tint(tint: object) -> None:
    if tint:
        check_color(tint)


# Few sprites set these, so they are checked only when they differ from the default.
OPTIONAL: dict[str, Callable[[Any], None]] = {
    "friction": check_friction,
    "hitbox": check_hitbox,
    "anchor": check_anchor,
    "tint": _check_tint,
    "parallax": lambda parallax: number("parallax", parallax),
}


def check_sprite(sprite: Sprite, match: Match) -> None:
    try:
        if type(sprite).__hash__ is None:
            raise GameError("A sprite's class can't define ==. On a dataclass, set eq=False.")
        for name in NUMBERS:
            number(name, getattr(sprite, name))
        if isinstance(sprite.size, tuple | list):
            check_pair("size", sprite.size)
        else:
            number("size", sprite.size)
        one_of("edges", sprite.edges, EDGES)
        one_of("stage", sprite.stage, ("", *STAGES))
        if sprite.background:
            check_color(sprite.background)
        for name, check in OPTIONAL.items():
            value = getattr(sprite, name)
            if value is not getattr(Sprite, name):
                check(value)
        looks = sprite.looks.values() if isinstance(sprite, TileMap) else ()
        for look in (sprite.look, *looks):
            check_look(look, match.assets)
        sprite._good_look = sprite.look
        for part in sprite.parts:
            if not isinstance(part, Sprite):
                raise GameError("A part must be a sprite, not {value}.", value=repr(part))
            check_sprite(part, match)
    except GameError as error:
        error.at(sprite._added_at)
        raise


def check_background(background: str, assets: Assets) -> None:
    if is_image(background):
        assets.find(background)
    else:
        check_color(background)


class Settings(Protocol):
    size: tuple[float, float]
    world: tuple[float, float] | None
    stage: str
    background: str
    buttons: Sequence[str]


def check_game(game: Settings, match: Match) -> None:
    for name, pair in (("size", game.size), ("world", game.world or game.size)):
        check_pair(name, pair)
        positive(name, min(pair))
    one_of("stage", game.stage, STAGES)
    check_background(game.background, match.assets)
    for name in ("score", "lives", "digits"):
        number(name, getattr(game, name))
    if isinstance(game.buttons, str):
        raise GameError('buttons must be a list, like ["left", "right"].')
    if scene := match.world.scene:
        check_pair("world", scene.world or game.size)
        if scene.background:
            check_background(scene.background, match.assets)
    for sprite in match.sprites():
        check_sprite(sprite, match)
