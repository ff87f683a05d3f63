from pygames import Game, Screen, Sprite, run

game = Game(background="images/countryside.png", pixel_art=True, buttons=[])
ball = game.add(Sprite("images/ball.png", x=120, y=240, size=32, edges="bounce"))
ball.gravity = 500
ball.friction = 0.6
balloon = game.add(Sprite("images/balloon.png", x=360, y=100, vy=-40, edges="wrap"))
pointer = game.input.pointer


def update() -> None:
    if pointer.released:
        start_x, start_y = pointer.start
        ball.vx = (pointer.x - start_x) * 5
        ball.vy = (pointer.y - start_y) * 5

    if game.input.pressed("fire"):
        ball.launch(ball.heading_to(balloon), 600)
    if ball.touches(balloon):
        game.score += 1
        game.play("sounds/pop.wav")
        game.burst(balloon.x, balloon.y, "red")
        balloon.x = (balloon.x + 170) % 480


def draw(screen: Screen) -> None:
    if pointer.down:
        start_x, start_y = pointer.start
        screen.line(start_x, start_y, pointer.x, pointer.y, "white", 4)


run(game)
