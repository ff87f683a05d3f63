from pygames import Bar, Game, Sheet, Sprite, run


class Bolt(Sprite):
    look = Sheet("images/magic_bolt.png", 2)
    hitbox = 16
    vx = 450
    edges = "remove"


game = Game(background="images/cavern.png", pixel_art=True)
wizard = game.add(Sprite(Sheet("images/wizard.png", 6, frame=0), x=60, y=160))
dragon = game.add(Sprite(Sheet("images/dragon.png", 4), x=380, y=160, size=96, flip=True))
dragon.vy = 110
dragon.edges = "bounce"
health = Bar(value=10, full=10, y=-52, size=(80, 10), background="gray")
dragon.parts = [health]


def update() -> None:
    if game.input.pressed("fire"):
        game.add(Bolt(x=wizard.right, y=wizard.y))
    for bolt in dragon.touching(Bolt):
        bolt.remove()
        dragon.flash()
        game.play("sounds/hit.wav")
        health.value -= 1
    if health.value <= 3:
        health.color = "red"
    if health.value <= 0:
        game.win()


run(game)
