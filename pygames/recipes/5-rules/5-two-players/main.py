from random import randint

from pygames import Game, Sheet, Sprite, run

KEYS = {"left1": ["a"], "right1": ["d"], "left2": ["left"], "right2": ["right"]}

game = Game(background="images/countryside.png", pixel_art=True, keys=KEYS)
cat = game.add(Sprite(Sheet("images/cat.png", 2), x=120, y=285, size=64, edges="stop"))
dog = game.add(Sprite(Sheet("images/dog.png", 2), x=360, y=285, size=64, edges="stop"))
pizza = game.add(Sprite("images/pizza.png", x=240, y=0, vy=140))
points = {"Cat": 0, "Dog": 0}


def update() -> None:
    cat.vx = 260 * (game.input.held("right1") - game.input.held("left1"))
    dog.vx = 260 * (game.input.held("right2") - game.input.held("left2"))
    for name, player in [("Cat", cat), ("Dog", dog)]:
        player.flip = pizza.x < player.x
        if player.touches(pizza):
            points[name] += 1
            game.play("sounds/pop.wav")
        game.scoreboard[name] = points[name]
    if cat.touches(pizza) or dog.touches(pizza) or pizza.top > 320:
        pizza.x, pizza.y = randint(30, 450), -20
    if max(points.values()) == 5:
        game.win()


run(game)
