"""A number that stands for how a game is going, so that a replay can tell that it is true."""

import zlib
from collections.abc import Iterable

from pygames.engine.game import Game
from pygames.engine.match import Match
from pygames.engine.media.looks import Text
from pygames.engine.media.screen import Screen
from pygames.engine.sprite import Sprite
from pygames.engine.tilemap import TileMap

# A checksum sees places to about a tenth of a unit. The odd scale keeps round numbers away from
# its boundaries, where the last bit of a float would tip them.
SCALE = 9.8696


def checksum(game: Game, match: Match, screen: Screen, format: int) -> int:
    numbers = [game.score, game.lives, match.steps]
    for sprite in match.sprites():
        numbers += sprite.x, sprite.y, sprite.heading
    summary = f"{match.state.value}{[round(value * SCALE) for value in numbers]}"
    if format > 1:
        summary += "\n".join(_words(game, match, screen))
    return zlib.crc32(summary.encode(errors="replace"))


def _words(game: Game, match: Match, screen: Screen) -> list[str]:
    """All that the game shows as text. It may come from a file, and move nothing."""
    words = [match.message]
    if match.speech:
        words += match.speech.text, *match.speech.choices
    # A float's last digits differ between Pythons.
    words += [str(each) for each in game.scoreboard.values() if isinstance(each, (str, int))]
    words += [mark.text for mark in screen.marks if mark.text]
    _add_words_on(match.sprites(), words)
    return words


def _add_words_on(sprites: Iterable[Sprite], words: list[str]) -> None:
    for sprite in sprites:
        if isinstance(sprite, TileMap):
            words += sprite.rows
        elif isinstance(sprite.look, str):
            words.append(sprite.look)
        elif isinstance(sprite.look, Text):
            words.append(str(sprite.look.text))
        if sprite.parts:
            _add_words_on(sprite.parts, words)
