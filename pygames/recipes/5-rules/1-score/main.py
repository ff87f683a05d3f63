from random import choice, randint

from pygames import Game, Sheet, Sprite, run

POINTS = {"images/apple.png": 1, "images/banana.png": 2, "images/cake.png": 5}


class Food(Sprite):
    size = 32
    vy = 120
    edges = "remove"
    points = 1


def drop() -> None:
    picture = choice(list(POINTS))
    game.add(Food(picture, x=randint(20, 460), y=-20, points=POINTS[picture]))


game = Game(background="images/sky_sunset.png", pixel_art=True)
frog = game.add(Sprite(Sheet("images/frog.png", 2), x=240, y=290, edges="stop"))
game.every(0.7, drop)


def update() -> None:
    frog.vx = 300 * (game.input.held("right") - game.input.held("left"))
    for food in frog.touching(Food):
        game.score += food.points
        game.popup(str(food.points), food.x, food.y, "white")
        game.play("sounds/pop.wav")
        food.remove()
    if game.score >= 30:
        game.win()


run(game)
