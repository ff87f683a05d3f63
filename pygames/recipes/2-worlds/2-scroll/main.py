from random import choice, randint

from pygames import Game, Sheet, Sprite, run

SCENERY = ["images/tree.png", "images/pine.png", "images/flowers.png", "images/mushroom.png"]

game = Game(world=(1440, 960), background="#62b35c", pixel_art=True)
for _ in range(120):
    game.add(Sprite(choice(SCENERY), x=randint(0, 1440), y=randint(0, 960)))
castle = game.add(Sprite("images/castle.png", x=1300, y=140, size=96))
bee = game.add(Sprite(Sheet("images/bee.png", 2), x=300, y=700, edges="stop"))
arrow = game.add(Sprite("images/icon_play.png", x=440, y=40, fixed=True))
game.camera.follow(bee)


def update() -> None:
    bee.vx = 240 * (game.input.held("right") - game.input.held("left"))
    bee.vy = 240 * (game.input.held("down") - game.input.held("up"))
    if bee.vx:
        bee.flip = bee.vx < 0
    arrow.heading = bee.heading_to(castle)
    if bee.touches(castle):
        game.win()


run(game)
