from random import randint

from pygames import Game, Sheet, Sprite, run

game = Game(background="images/space.png", pixel_art=True)
game.add(Sprite("images/planet.png", x=90, y=240, size=96))
star = game.add(Sprite("images/star.png", x=360, y=80, size=32))
rocket = game.add(Sprite(Sheet("images/rocket.png", 2), x=240, y=200))
rocket.edges = "wrap"
rocket.friction = 0.5


def update(dt: float) -> None:
    if game.input.held("left"):
        rocket.heading -= 220 * dt
    if game.input.held("right"):
        rocket.heading += 220 * dt
    if game.input.held("up"):
        nose = rocket.heading - 90
        rocket.accelerate(nose, 350 * dt)
        game.burst(rocket.x, rocket.y, "orange", count=1, speed=40)

    if rocket.touches(star):
        game.score += 1
        game.play("sounds/coin.wav")
        star.x, star.y = randint(30, 450), randint(30, 290)


run(game)
