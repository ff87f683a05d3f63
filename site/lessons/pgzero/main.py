import pgzrun

WIDTH, HEIGHT = 480, 320

paddle = Rect(200, 280, 80, 16)


def update():
    if keyboard.right:
        paddle.x += 4


def draw():
    screen.fill("midnightblue")
    screen.draw.filled_rect(paddle, "gold")


pgzrun.go()
