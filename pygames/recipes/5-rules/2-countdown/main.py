from math import ceil
from random import randint

from pygames import Bar, Game, Sheet, Sprite, run

SECONDS = 20

game = Game(background="images/cavern.png", pixel_art=True, menu=True)
bat = game.add(Sprite(Sheet("images/bat.png", 2), x=120, y=180, edges="stop"))
clock = game.add(Sprite("images/clock.png", x=360, y=180, size=32))
time_left = game.add(Bar(SECONDS, SECONDS, x=240, y=20, size=(440, 14), color="gold"))


def update(dt: float) -> None:
    time_left.value -= dt
    game.scoreboard["Time"] = ceil(time_left.value)
    if time_left.value <= 0:
        game.lose()

    bat.vx = 200 * (game.input.held("right") - game.input.held("left"))
    bat.vy = 200 * (game.input.held("down") - game.input.held("up"))
    if bat.touches(clock):
        time_left.value += 1
        game.score += 1
        game.play("sounds/coin.wav")
        clock.x, clock.y = randint(30, 450), randint(60, 290)


run(game)
