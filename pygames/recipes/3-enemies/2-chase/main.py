from random import randint

from pygames import Game, Sheet, Sprite, run

game = Game(background="images/sky_night.png", pixel_art=True)
bird = game.add(Sprite(Sheet("images/bird.png", 2), x=100, y=220, edges="stop"))
star = game.add(Sprite("images/star.png", x=240, y=120, size=32))
ghost = game.add(Sprite(Sheet("images/ghost.png", 4), x=420, y=140, hitbox=28))


def update(dt: float) -> None:
    bird.vx = 200 * (game.input.held("right") - game.input.held("left"))
    bird.vy = 200 * (game.input.held("down") - game.input.held("up"))
    if bird.vx:
        bird.flip = bird.vx < 0
    if bird.touches(star):
        game.score += 1
        game.play("sounds/coin.wav")
        star.x, star.y = randint(30, 450), randint(30, 290)

    if ghost.distance_to(bird) < 260:
        ghost.move_toward(bird, 90 * dt)
        ghost.flip = bird.x < ghost.x
        ghost.opacity = 1
    else:
        ghost.opacity = 0.4
    if ghost.touches(bird):
        game.lose()


run(game)
