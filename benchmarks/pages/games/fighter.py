"""Two fighters whose large frames are scaled and flipped on every turn, as tutorials have it."""

import random

import pygame

WIDTH, HEIGHT, FLOOR = 1000, 600, 540
FRAME, SCALE, STEPS = 162, 4, 8

pygame.init()
screen = pygame.display.set_mode((WIDTH, HEIGHT))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 40)


def make_background() -> pygame.Surface:
    image = pygame.Surface((500, 300))
    for y in range(300):
        pygame.draw.line(image, (40 + y // 2, 30 + y // 3, 120), (0, y), (500, y))
    for x in range(0, 500, 25):
        pygame.draw.rect(image, (30, 25, 50), (x, random.randint(120, 220), 22, 200))
    return image.convert_alpha()


def make_frames(color: str) -> list[pygame.Surface]:
    sheet = pygame.Surface((FRAME * STEPS, FRAME), pygame.SRCALPHA)
    for step in range(STEPS):
        x = step * FRAME + FRAME // 2
        pygame.draw.ellipse(sheet, color, (x - 14, 62, 28, 44))
        pygame.draw.aacircle(sheet, "bisque", (x, 54), 10)
        pygame.draw.line(sheet, color, (x, 100), (x - 4 - step * 2, 130), 7)
        pygame.draw.line(sheet, color, (x, 100), (x + 4 + step * 2, 130), 7)
        pygame.draw.line(sheet, "gray90", (x, 76), (x + 20 + step * 6, 40 + step * 7), 4)
    return [sheet.subsurface(step * FRAME, 0, FRAME, FRAME) for step in range(STEPS)]


class Fighter(pygame.sprite.Sprite):  # type: ignore[misc]
    def __init__(self, x: int, color: str) -> None:
        super().__init__()
        self.frames = make_frames(color)
        self.body = pygame.Rect(x, FLOOR - 300, 110, 300)
        self.step = random.random() * STEPS
        self.health = 100.0
        self.speed = self.fall = 0
        self.animate(flip=False)

    def move(self, target: "Fighter") -> None:
        if random.random() < 0.05:
            self.speed = random.choice((-4, 7, 7)) * (1 if target.body.x > self.body.x else -1)
        if self.body.bottom == FLOOR and random.random() < 0.01:
            self.fall = -25
        self.fall += 2
        self.body.move_ip(self.speed, self.fall)
        self.body.clamp_ip((0, 0, WIDTH, FLOOR))
        self.animate(flip=target.body.centerx < self.body.centerx)

    def animate(self, flip: bool) -> None:
        self.step = (self.step + 0.2) % STEPS
        image = pygame.transform.scale(self.frames[int(self.step)], (FRAME * SCALE, FRAME * SCALE))
        self.image = pygame.transform.flip(image, flip, False)
        self.rect = self.image.get_rect(center=self.body.center)

    def attack(self, target: "Fighter") -> None:
        is_swinging = int(self.step) == STEPS - 1
        if is_swinging and pygame.sprite.collide_mask(self, target):
            target.health = (target.health - 1) % 100
            for _ in range(8):
                speed = [random.uniform(-6, 6), random.uniform(-9, 0)]
                sparks.append([*target.body.center, *speed, random.randint(5, 10)])


def draw_health(fighter: Fighter, x: int) -> None:
    pygame.draw.rect(screen, "white", (x - 2, 18, 404, 34), border_radius=4)
    pygame.draw.rect(screen, "red", (x, 20, 400, 30))
    pygame.draw.rect(screen, "yellow", (x, 20, 4 * fighter.health, 30))
    screen.blit(font.render(f"Health: {fighter.health:.0f}", True, "white"), (x, 60))


background = make_background()
one, two = Fighter(300, "firebrick"), Fighter(600, "royalblue")
sparks: list[list[float]] = []

while not pygame.event.get(pygame.QUIT):
    clock.tick(60)
    screen.blit(pygame.transform.scale(background, (WIDTH, HEIGHT)), (0, 0))
    for fighter, other in (one, two), (two, one):
        fighter.move(other)
        fighter.attack(other)
        screen.blit(fighter.image, fighter.rect)
    for spark in sparks:
        spark[0] += spark[2]
        spark[1] += spark[3]
        spark[3] += 0.4
        spark[4] -= 0.2
        pygame.draw.circle(screen, (255, 220, 90), (spark[0], spark[1]), spark[4])
    sparks = [spark for spark in sparks if spark[4] > 0]
    draw_health(one, 20)
    draw_health(two, 580)
    pygame.display.update()
