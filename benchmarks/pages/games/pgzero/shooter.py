"""A Pygame Zero shooter, in which every laser is tested against every rock, as tutorials do."""

import random
from typing import Any

from pgzero.builtins import Actor, Rect, animate, clock

WIDTH, HEIGHT, TILE, ROCKS = 800, 600, 32, 60

screen: Any
ship = Actor("ship", (WIDTH / 2, HEIGHT - 40))
rocks: list[Any] = []
lasers: list[Any] = []
stars: list[Any] = []
sparks: list[list[float]] = []
score = frames = 0


def add_rock() -> None:
    rock = Actor("asteroid", (random.randint(0, WIDTH), random.randint(-50, 300)))
    rock.speed, rock.spin = random.uniform(0.3, 1.2), random.uniform(-4, 4)
    rocks.append(rock)


def shatter(rock: Any) -> None:
    rocks.remove(rock)
    star = Actor("star", rock.pos)
    stars.append(star)
    animate(star, pos=(20, 20), tween="accelerate", on_finished=lambda: stars.remove(star))
    for _ in range(12):
        sparks.append([*rock.pos, random.uniform(-3, 3), random.uniform(-3, 3), 30])


def wander() -> None:
    animate(ship, x=random.randint(40, WIDTH - 40), tween="accel_decel")


def update() -> None:
    global score, frames
    frames += 1
    if frames % 5 == 0:
        lasers.append(Actor("laser", ship.midtop))
    while len(rocks) < ROCKS:
        add_rock()
    for rock in rocks[:]:
        rock.y += rock.speed
        rock.angle += rock.spin
        if rock.top > HEIGHT or rock.colliderect(ship):
            rocks.remove(rock)
    for laser in lasers[:]:
        laser.y -= 8
        for rock in rocks:
            if laser.colliderect(rock):
                shatter(rock)
                score += 10
                laser.bottom = -1
                break
        if laser.bottom < 0:
            lasers.remove(laser)
    for spark in sparks:
        spark[0] += spark[2]
        spark[1] += spark[3]
        spark[4] -= 1
    sparks[:] = [spark for spark in sparks if spark[4] > 0]


def draw() -> None:
    screen.fill("black")
    for y in range(0, HEIGHT, TILE):
        for x in range(0, WIDTH, TILE):
            screen.blit("moon_ground", (x, y))
    for actor in (*rocks, *lasers, *stars, ship):
        actor.draw()
    for spark in sparks:
        screen.draw.filled_circle(spark[:2], 1 + spark[4] // 10, "orange")
    screen.draw.filled_rect(Rect(WIDTH - 220, 16, frames % 200, 14), "green")
    screen.draw.text(f"Score: {score}", (40, 10), fontsize=40, owidth=1, ocolor="black")
    screen.draw.text(f"Time: {frames / 60:.1f}", midtop=(WIDTH / 2, 10), shadow=(1, 1))


wander()
clock.schedule_interval(wander, 1)
