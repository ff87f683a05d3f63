from random import randint

from pygames import Game, Sheet, Sprite, run


class Rock(Sprite):
    look = "images/asteroid.png"
    hitbox = 36
    vy = 130
    edges = "remove"

    def update(self, dt: float) -> None:
        self.heading += 90 * dt


game = Game(background="images/space.png", pixel_art=True, lives=5)
ship = game.add(Sprite(Sheet("images/ship.png", 2), x=240, y=270, edges="stop"))
game.every(0.6, lambda: game.add(Rock(x=randint(20, 460), y=-20)))


def update() -> None:
    ship.vx = 260 * (game.input.held("right") - game.input.held("left"))
    if ship.touches(Rock) and not ship.flashing:
        game.lose_life(wait=False)
        ship.flash("red", 1.5)
        game.shake()
        game.play("sounds/hurt.wav")


run(game)
