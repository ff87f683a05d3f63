from pygames import Game, Sprite, Text, run

game = Game(background="images/sky_day.png", pixel_art=True, buttons=[])
game.add(Sprite("images/city.png", x=240, y=160, size=(576, 324)))
game.add(Sprite("images/trophy.png", x=36, y=36))
best = game.add(Sprite(Text(game.saved.get("best", 0)), x=96, y=36, size=36))
ball = game.add(Sprite("images/ball.png", x=240, y=160, size=64, edges="bounce"))


def kick() -> None:
    ball.gravity = 700
    ball.vy = -420
    game.play("sounds/pop.wav")
    game.score += 1
    if game.score > game.saved.get("best", 0):
        game.saved["best"] = game.score
        best.look = Text(game.score)


def update(dt: float) -> None:
    if game.input.pressed("fire") and ball.vy >= 0:
        kick()
    if ball.blocked:
        game.lose()


def on_tap(x: float, y: float) -> None:
    if ball.vy >= 0:
        kick()


run(game)
