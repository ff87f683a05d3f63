from random import randint

from pygames import Game, Sprite, run

SPEED = 200

game = Game(background="images/undersea.png", pixel_art=True)
fish = game.add(Sprite("images/fish.png", x=120, y=160, edges="stop"))
gem = game.add(Sprite("images/gem.png", x=360, y=160, size=32))


def update(dt: float) -> None:
    if game.input.held("left"):
        fish.x -= SPEED * dt
        fish.flip = True
    if game.input.held("right"):
        fish.x += SPEED * dt
        fish.flip = False
    if game.input.held("up"):
        fish.y -= SPEED * dt
    if game.input.held("down"):
        fish.y += SPEED * dt

    if fish.touches(gem):
        game.score += 1
        game.play("sounds/coin.wav")
        gem.x, gem.y = randint(30, 450), randint(30, 290)


run(game)
