"""Pictures that real pygame-ce and ours both draw. Each may give values to compare, too."""

import base64
import math
from pathlib import Path

import pygame
from pygame import draw, transform

DATA = Path(pygame.__file__).parent / "examples/data"
SIZE = 320, 240
SCENES = {}


def scene(function):
    SCENES[function.__name__] = function
    return function


def load(name):
    return pygame.image.load(DATA / name)


def ghost():
    """A picture with every level of transparency."""
    surface = pygame.Surface((32, 32), pygame.SRCALPHA)
    for x in range(32):
        for y in range(32):
            surface.set_at((x, y), (x * 8, 200, y * 8, min(x * 9, 255)))
    return surface


@scene
def rectangles(screen):
    corner = screen.fill("navy", (-10, -10, 60, 50))
    screen.set_clip(5, 5, 300, 220)
    return [
        corner,
        draw.rect(screen, "red", (60.7, 10.2, 50, 30)),
        *(draw.rect(screen, (9, 200, 90), (10 + 45 * n, 60, 40, 31), n * 4) for n in range(7)),
        draw.rect(screen, 0xFF8800, pygame.Rect(280, 200, 90, 90), 3),
        draw.rect(screen, "red", (400, 10, 5, 5)),
        draw.rect(screen, "red", (10, 120, 50, 50), -1),
    ]


@scene
def discs(screen):
    places = ((12 + n % 8 * 42, 20 + n // 8 * 60) for n in range(30))
    return [draw.circle(screen, (255, n * 8, 0), at, n) for n, at in enumerate(places)]


@scene
def rings(screen):
    places = ((30 + n % 5 * 62, 30 + n // 5 * 60) for n in range(20))
    found = [draw.circle(screen, "white", at, 8 + n, 1 + n % 4) for n, at in enumerate(places)]
    return [*found, draw.circle(screen, "red", (160, 120), 30, 0, True, False, True)]


@scene
def rounded_rectangles(screen):
    boxes = ((8 + n % 4 * 78, 8 + n // 4 * 58, 70, 49) for n in range(16))
    return [draw.rect(screen, "gold", box, n % 3 * 2, n * 2) for n, box in enumerate(boxes)]


@scene
def ellipses(screen):
    boxes = ((8 + n % 4 * 78, 8 + n // 4 * 58, 10 + n * 4, 50 - n * 3) for n in range(16))
    return [draw.ellipse(screen, "cyan", box, n % 3) for n, box in enumerate(boxes)]


@scene
def arcs(screen):
    for n in range(12):
        draw.arc(
            screen, "pink", (8 + n % 4 * 78, 8 + n // 4 * 78, 70, 60), n, n * 1.3 + 1, 1 + n % 4
        )


def spokes(count):
    turns = (n * math.tau / count for n in range(count))
    rays = ((math.cos(turn), math.sin(turn)) for turn in turns)
    return [((160 + 30 * x, 120 + 30 * y), (160 + 110 * x, 120 + 110 * y)) for x, y in rays]


@scene
def thin_lines(screen):
    found = [draw.line(screen, "white", *ends) for ends in spokes(40)]
    return [*found, draw.lines(screen, "red", True, [(5, 5), (60, 9), (20, 50)])]


@scene
def thick_lines(screen):
    return [draw.line(screen, "white", *ends, 2 + n % 5) for n, ends in enumerate(spokes(24))]


@scene
def soft_shapes(screen):
    for ends in spokes(20):
        draw.aaline(screen, "white", *ends)
    draw.aacircle(screen, "red", (160, 120), 20)
    draw.aacircle(screen, "red", (30, 30), 20, 3)


@scene
def polygons(screen):
    star = [end for n, ends in enumerate(spokes(14)) for end in [ends[n % 2]]]
    return [
        draw.polygon(screen, "yellow", star),
        draw.polygon(screen, "red", [(5, 5), (70, 5), (40, 60)]),
        draw.polygon(screen, "green", [(250, 180), (330, 200), (300, 260), (240, 220)], 1),
    ]


@scene
def blits(screen):
    keyed, faded = load("alien1.gif").convert(), ghost()
    faded.set_alpha(100)
    veil = pygame.Surface((90, 90))
    veil.fill("white")
    veil.set_alpha(70)
    layer = pygame.Surface((50, 50), pygame.SRCALPHA)
    layer.blits([(ghost(), (0, 0)), (ghost(), (12, 12))])
    screen.subsurface(200, 100, 50, 50).fill("orange")
    found = [
        screen.blit(keyed, (-10, -8)),
        screen.blit(ghost(), pygame.Rect(90, 10, 1, 1)),
        screen.blit(faded, pygame.Vector2(130.9, 10)),
        screen.blit(keyed, (180, 10), (20, 10, 100, 30)),
        screen.blit(veil, (40, 30)),
        screen.blit(layer, (10, 150)),
        screen.blit(ghost().convert(), (300, 220)),
        screen.blit(keyed.convert_alpha(), (100, 150)),
    ]
    screen.scroll(3, 5)
    return [*found, keyed.get_bounding_rect(), ghost().get_bounding_rect(100)]


@scene
def blend_flags(screen):
    screen.fill((90, 120, 200))
    for n, flag in enumerate((*range(1, 10), 16)):
        screen.blit(ghost(), (n * 32, 0), special_flags=flag)
        screen.fill((200, 60, 130, 90), (n * 32, 50, 30, 30), flag)
        layer = ghost()
        layer.fill((200, 60, 130, 90), special_flags=flag)
        screen.blit(layer, (n * 32, 100))


@scene
def lossless_files(screen):
    names = ["alien1.png", "alien2.gif", "asprite.bmp", "brick.png", "city.png", "BGR.png"]
    for n, name in enumerate(names):
        screen.blit(load(name), (n % 4 * 80, n // 4 * 80), (0, 0, 80, 80))
    screen.blit(load("alien1.png").convert(), (0, 160))
    return [load(name).get_size() for name in names]


@scene
def lossy_files(screen):
    screen.blit(load("alien1.jpg"), (0, 0))
    screen.blit(load("chimp.webp"), (100, 0))


@scene
def scaling(screen):
    alien = load("alien1.png").convert_alpha()
    screen.blit(transform.scale(alien, (123, 97)), (0, 0))
    screen.blit(transform.scale_by(alien, 0.4), (130, 0))
    screen.blit(transform.scale2x(alien), (160, 0))
    screen.blit(transform.flip(alien, True, True), (0, 100))
    screen.blit(transform.rotate(alien, 90), (85, 100))
    screen.blit(transform.grayscale(alien), (160, 150))
    screen.blit(transform.invert(alien), (240, 150))


@scene
def smooth_scaling(screen):
    alien = load("alien1.png").convert_alpha()
    screen.blit(transform.smoothscale(alien, (170, 150)), (0, 0))
    screen.blit(transform.smoothscale(alien, (33, 29)), (200, 0))


@scene
def turning(screen):
    alien = load("alien1.gif")
    turned = [transform.rotate(alien, angle) for angle in (10, 45, -30, 133.3)]
    turned += [transform.rotozoom(alien.convert_alpha(), *how) for how in ((20, 0.8), (0, 1.2))]
    return [screen.blit(each, (n % 3 * 106, n // 3 * 120)) for n, each in enumerate(turned)]


@scene
def masks(screen):
    alien, bomb = (pygame.mask.from_surface(load(name)) for name in ("alien1.gif", "bomb.gif"))
    screen.blit(alien.to_surface(), (0, 0))
    screen.blit(pygame.mask.from_surface(ghost()).to_surface(unsetcolor=None), (100, 0))
    draw.lines(screen, "red", True, [(x + 150, y) for x, y in alien.outline()])
    offsets = [(x, y) for x in range(-20, 90, 13) for y in range(-25, 80, 17)]
    return [
        [alien.count(), *alien.centroid()],
        [alien.overlap_area(bomb, offset) for offset in offsets],
        [bool(alien.overlap(bomb, offset)) for offset in offsets],
        *alien.get_bounding_rects(),
    ]


@scene
def effects(screen):
    screen.blit(transform.box_blur(ghost(), 3), (0, 0))
    screen.blit(transform.gaussian_blur(ghost(), 2), (0, 100))
    screen.blit(transform.chop(ghost(), (8, 4, 10, 20)), (40, 0))
    screen.blit(transform.solid_overlay(ghost(), "red"), (80, 0))
    screen.blit(transform.solid_overlay(ghost(), "red", keep_alpha=True), (120, 0))


@scene
def pixel_arrays(screen):
    pixels = pygame.PixelArray(screen)
    pixels[5][6] = (255, 0, 0)
    pixels[7, -1] = 0x00FF00
    pixels[10:60:2, 10:40] = pygame.Color("gold")
    pixels[100] = (0, 0, 255)
    pixels[20:40, 20:].replace((30, 30, 60), (9, 99, 9))
    found = [[pixels[5, 6], pixels[5][7], len(pixels), *pixels[10:20, 3:9].shape]]
    pixels.close()
    return found


@scene
def gfx_shapes(screen):
    from pygame import gfxdraw

    gfxdraw.box(screen, (10, 10, 100, 50), (255, 0, 0, 128))
    gfxdraw.rectangle(screen, (50, 30, 100, 50), (0, 255, 0))
    gfxdraw.filled_circle(screen, 200, 60, 30, (0, 0, 255, 200))
    gfxdraw.aacircle(screen, 270, 60, 30, (255, 255, 255))
    gfxdraw.filled_ellipse(screen, 60, 130, 40, 20, (255, 255, 0))
    gfxdraw.filled_trigon(screen, 150, 110, 200, 150, 130, 170, (0, 255, 255, 99))
    gfxdraw.hline(screen, 10, 300, 200, (255, 255, 255))
    gfxdraw.pixel(screen, 5, 5, (255, 255, 255, 128))


@scene
def text(screen):
    fonts = [pygame.font.Font(None, size) for size in (18, 24, 36, 50)]
    fonts += [pygame.font.Font(DATA / "sans.ttf", 20), pygame.font.SysFont(None, 30)]
    words = [font.render("Score: 120 points", True, "white") for font in fonts]
    words.append(fonts[1].render("Two\nlines", False, "black", "yellow"))
    for n, each in enumerate(words):
        screen.blit(each, (4, n * 32))
    heights = [[f.get_height(), f.get_linesize(), f.get_ascent(), f.get_descent()] for f in fonts]
    return [*heights, [each.get_height() for each in words]]


def draw_all():
    pygame.init()
    drawn = {}
    for name, paint in SCENES.items():
        screen = pygame.display.set_mode(SIZE)
        screen.set_clip(None)
        screen.fill((30, 30, 60))
        values = [list(each) for each in paint(screen) or ()]
        drawn[name] = base64.b64encode(pygame.image.tobytes(screen, "RGB")).decode(), values
    return drawn
