from random import randint

from pygames import Game, Sheet, Sprite, run


class Alien(Sprite):
    look = Sheet("images/alien.png", 2)
    vy = 50
    edges = "remove"


class Laser(Sprite):
    look = "images/laser.png"
    heading = -90
    vy = -500
    edges = "remove"

    def update(self, dt: float) -> None:
        for alien in self.touching(Alien):
            game.burst(alien.x, alien.y, "lime")
            game.score += 1
            alien.remove()
            self.remove()


game = Game(background="images/space.png", pixel_art=True)
ship = game.add(Sprite(Sheet("images/ship.png", 2), x=240, y=280, edges="stop"))
game.every(0.8, lambda: game.add(Alien(x=randint(30, 450), y=-20)))


def update() -> None:
    ship.vx = 260 * (game.input.held("right") - game.input.held("left"))
    if game.input.pressed("fire"):
        game.add(Laser(x=ship.x, y=ship.top))
        game.play("sounds/laser.wav")


run(game)
