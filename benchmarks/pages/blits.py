"""500 sprites with soft edges, moved and blitted by pygame. It prints what it has measured."""

import random
import time

import pygame

FRAMES, SAMPLE = 1320, 300

screen = pygame.display.set_mode((800, 600))
picture = pygame.Surface((32, 32), pygame.SRCALPHA)
pygame.draw.aacircle(picture, "gold", (16, 16), 15)


class Ball(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.image = picture
        self.rect = picture.get_rect(x=random.randrange(768), y=random.randrange(568))
        self.dx, self.dy = random.choice((-2, 2)), random.choice((-3, 3))

    def update(self) -> None:
        self.rect.x += self.dx
        self.rect.y += self.dy
        if self.rect.left < 0 or self.rect.right > 800:
            self.dx = -self.dx
        if self.rect.top < 0 or self.rect.bottom > 600:
            self.dy = -self.dy


balls = pygame.sprite.Group(Ball() for _ in range(500))
clock = pygame.time.Clock()
starts, costs = [], []
for _ in range(FRAMES):
    clock.tick(60)
    starts.append(time.perf_counter())
    pygame.event.get()
    balls.update()
    screen.fill("navy")
    balls.draw(screen)
    pygame.display.flip()
    costs.append((time.perf_counter() - starts[-1]) * 1000)

costs = costs[120:]  # the first two seconds warm up
rate = (len(costs) - 1) / (starts[-1] - starts[120])
print("measured", rate, sum(costs[:SAMPLE]) / SAMPLE, sum(costs[-SAMPLE:]) / SAMPLE)
