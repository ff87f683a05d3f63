from random import randint

from pygames import Game, Sheet, Sprite, TileMap, run

RUNNING = Sheet("images/fox.png", 6, first=1, last=4)
GROUND = {"#": "images/ground_top.png"}

game = Game(background="images/countryside.png", pixel_art=True)
game.add(TileMap("##########", 48, GROUND, walls="#", bottom=320))
fox = game.add(Sprite(RUNNING, x=120, y=248, gravity=1500, solid=True))
coin = game.add(Sprite(Sheet("images/coin.png", 4), x=400, y=150, size=32, vx=-220))


def update() -> None:
    if game.input.pressed("up") and "down" in fox.blocked:
        fox.vy = -650
        game.play("sounds/jump.wav")

    if fox.touches(coin):
        game.score += 1
        game.burst(coin.x, coin.y, "gold")
    if fox.touches(coin) or coin.right < 0:
        coin.x, coin.y = 520, randint(90, 190)


run(game)
