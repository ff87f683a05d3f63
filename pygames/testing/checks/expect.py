"""What many checks ask for, each with its two sentences: expected, and seen."""

from math import dist

from pygames import Game, Sprite
from pygames.testing import Message
from pygames.testing.checks.looks import is_in_view, picture
from pygames.testing.checks.miss import Miss
from pygames.testing.checks.trial import Point


def expect_place(sprite: Sprite, x: float, y: float, within: float = 0.9) -> None:
    if dist((sprite.x, sprite.y), (x, y)) > within:
        raise Miss(
            Message("Expected it at x = {x}, y = {y}.", x=x, y=y),
            Message("It was at x = {x}, y = {y}.", x=sprite.x, y=sprite.y),
        )


def expect_in_view(sprite: Sprite, game: Game) -> None:
    if not is_in_view(sprite, game):
        raise Miss(
            Message("Expected {look} on the stage.", look=picture(sprite)),
            Message("It was at x = {x}, y = {y}.", x=sprite.x, y=sprite.y),
        )


def expect_on_stage(path: list[Point], game: Game, margin: float = 64) -> None:
    """The margin lets a sprite slide right out of sight before it wraps."""
    width, height = game.size
    for x, y in path:
        if not (-margin <= x <= width + margin and -margin <= y <= height + margin):
            raise Miss(
                Message("Expected it to stay on the stage."),
                Message("It was at x = {x}, y = {y}.", x=x, y=y),
            )


def expect_count(seen: int, count: int) -> None:
    if seen != count:
        raise Miss(
            Message("Expected to count {count}.", count=count),
            Message("It counted {count}.", count=seen),
        )


def expect_score(game: Game, score: float) -> None:
    if game.score != score:
        raise Miss(
            Message("Expected a score of {score}.", score=score),
            Message("The score was {score}.", score=game.score),
        )


def expect_lives(game: Game, lives: int) -> None:
    if game.lives != lives:
        raise Miss(
            Message("Expected the number of lives to be {lives}.", lives=lives),
            Message("The number of lives was {lives}.", lives=game.lives),
        )


def expect_ended(game: Game, ended: bool = True) -> None:
    if ended and game.state not in ("over", "won"):
        raise Miss(Message("Expected the game to end."), Message("It went on."))
    if not ended and game.state in ("over", "won"):
        raise Miss(Message("Expected the game to go on."), Message("It ended."))


def expect_lost(game: Game) -> None:
    expect_ended(game)
    if game.state == "won":
        raise Miss(Message("Expected the player to lose."), Message("The player won."))
