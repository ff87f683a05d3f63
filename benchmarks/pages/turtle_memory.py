"""Ten minutes' worth of a turtle game. It prints Python's memory at the start and as it goes."""

import random
import turtle
from importlib import import_module

UPDATES, REPORT_EVERY = 36_000, 9_000

screen = turtle.Screen()
screen.setup(400, 300)
screen.tracer(0)
balls = [turtle.Turtle("circle") for _ in range(20)]
for ball in balls:
    ball.penup()
    ball.left(random.uniform(0, 360))
board = turtle.Turtle(visible=False)

module = import_module("pyodide_js")._module
sizes = [module.HEAPU8.length]
for update in range(1, UPDATES + 1):
    for ball in balls:
        ball.forward(3)
        if ball.distance(0, 0) > 140:
            ball.left(170)
    board.clear()
    board.write(update)
    screen.update()
    if update % REPORT_EVERY == 0:
        sizes.append(module.HEAPU8.length)

print("figures", *(size / 2**20 for size in sizes))
