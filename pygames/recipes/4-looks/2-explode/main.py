from random import randint

from pygames import Game, Sheet, Sprite, run

BLAST = Sheet("images/explosion.png", 5, fps=12, loop=False)


class Bomb(Sprite):
    look = Sheet("images/bomb.png", 2)
    gravity = 300
    vy = -400
    edges = "remove"

    def on_tap(self) -> None:
        blast = game.add(Sprite(BLAST, x=self.x, y=self.y, size=128))
        game.after(0.4, blast.remove)
        game.burst(self.x, self.y, "orange", count=40)
        game.shake(10)
        game.popup("+10", self.x, self.top, "white")
        game.play("sounds/explosion.wav")
        game.score += 10
        self.remove()


game = Game(background="images/sky_sunset.png", pixel_art=True, buttons=[])
game.every(0.7, lambda: game.add(Bomb(x=randint(60, 420), y=340)))


def on_press(action: str) -> None:
    if action == "fire" and game.all(Bomb):
        game.all(Bomb)[0].on_tap()


run(game)
