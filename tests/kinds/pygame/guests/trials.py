"""Calls with seeded random arguments, which real pygame-ce and ours both make.

A trial gives a surface, whose bytes are compared, and any further values.
"""

import base64
import random

import pygame
from pygame import draw, transform

TRIALS = {}
FLAGS = (*range(1, 10), 16)


def trial(function):
    TRIALS[function.__name__] = function
    return function


def noise(dice, has_alpha=None, most=23):
    """Random pixels, many of them clear, solid or black. It may be a part of a wider surface."""
    has_alpha = dice.random() < 0.5 if has_alpha is None else has_alpha
    width, height, margin = dice.randint(1, most), dice.randint(1, 12), dice.choice((0, 3))
    data = bytearray()
    for _ in range((width + margin) * height):
        data += dice.choice((bytes(3), dice.randbytes(3), dice.randbytes(3)))
        data.append(dice.choice((0, 255, dice.randrange(256))))
    whole = pygame.image.frombytes(bytes(data), (width + margin, height), "RGBA")
    whole = whole.convert_alpha() if has_alpha else whole.convert()
    return whole.subsurface(margin // 2, 0, width, height)


def box(dice, least=-4):
    return [dice.randint(least, 12), dice.randint(least, 6), *dice.choices(range(1, 24), k=2)]


def place(dice):
    return dice.uniform(-8, 20), dice.uniform(-8, 12)


def clipped(dice, surface):
    if dice.random() < 0.3:
        surface.set_clip(box(dice))
    return surface


def seen(rect):
    """Where an empty rectangle lies does not matter."""
    return list(rect) if rect else None


@trial
def opaque_blits(dice):
    most = dice.choice((23, 300))  # long rows are copied in another way
    target, source = clipped(dice, noise(dice, most=most)), noise(dice, False, most)
    if dice.random() < 0.5:
        source.set_colorkey("black")
    touched = target.blit(source, place(dice), dice.choice((None, box(dice))))
    return target.get_parent(), seen(touched)


@trial
def blits_that_may_miss(dice):
    target, source = clipped(dice, noise(dice, most=9)), noise(dice, False, 9)
    x, y = dice.uniform(-14, 14), dice.uniform(-14, 14)
    dest = dice.choice(((x, y), [x, y], pygame.Vector2(x, y), pygame.Rect(x, y, 1, 1)))
    return target, seen(target.blit(source, dest)), list(source.get_rect(center=(x, y)))


@trial
def single_pixels(dice):
    target = clipped(dice, noise(dice))
    target.set_at(place(dice), tuple(dice.randbytes(4)))
    color = target.get_at((dice.randrange(target.width), dice.uniform(0, target.height - 1)))
    data = pygame.image.tobytes(target, "RGB")
    return pygame.image.frombytes(data, target.size, "RGB", dice.random() < 0.5), list(color)


def cut(dice, length):
    """An index or a slice that is not empty. It may run backwards, and to the very edge."""
    first, last = dice.randrange(length), dice.randrange(length)
    step = dice.randint(1, 3) * (1 if first <= last else -1)
    return dice.choice((first, slice(first, None, step), slice(None, None, step)))


@trial
def pixel_arrays(dice):
    target = noise(dice, False)
    while min(target.size) < 2:
        target = noise(dice, False)
    pixels = pygame.PixelArray(target)
    pixels[cut(dice, target.width), cut(dice, target.height)] = tuple(dice.randbytes(3))
    pixels[:: dice.choice((1, -2)), dice.randrange(2) :].replace((0, 0, 0), (1, 2, 3))
    # Not all of it, since pygame then copies the surface with no regard to the direction.
    turned = pixels[1:][:: dice.choice((1, -1)), :: dice.choice((1, -1))].make_surface()
    pixels[0:1] = pixels[1:2]
    pixels[1:, 0] = pygame.PixelArray(turned)[:, 1]
    pixels.close()
    return target.get_parent(), pygame.image.tobytes(turned, "RGB").hex()


@trial
def blended_blits(dice):
    target, source = clipped(dice, noise(dice, False)), noise(dice)
    if dice.random() < 0.5:
        source.set_alpha(dice.randrange(256))
    if dice.random() < 0.3 and not source.get_masks()[3]:
        source.set_colorkey("black")
    touched = target.blit(source, place(dice), dice.choice((None, box(dice))))
    return target.get_parent(), seen(touched)


@trial
def blits_on_a_layer(dice):
    target, source = noise(dice, True), noise(dice, True)
    target.blit(source, place(dice))
    return (target.get_parent().premul_alpha(),)  # a clear pixel's colour does not matter


@trial
def blits_with_flags(dice):
    target = noise(dice)
    source = noise(dice, bool(target.get_masks()[3]))
    target.blit(source, place(dice), None, dice.choice(FLAGS))
    return (target.get_parent(),)


@trial
def premultiplied_blits(dice):
    target = noise(dice, False)
    target.blit(noise(dice, True).copy().premul_alpha(), place(dice), None, 17)
    return (target.get_parent(),)


@trial
def blits_onto_itself(dice):
    surface = noise(dice, False, dice.choice((23, 300))).get_parent()
    if dice.random() < 0.5:
        surface.blit(surface, (dice.randint(-5, 5), dice.randint(-2, 2)))
    else:
        surface.scroll(dice.randint(-5, 5), dice.randint(-2, 2))
    return (surface,)


@trial
def fills(dice):
    target, flag = noise(dice, most=dice.choice((23, 140))), dice.choice((0, dice.choice(FLAGS)))
    if not flag:  # with one, pygame disregards a clip that the area misses
        clipped(dice, target)
    area = dice.choice((None, box(dice, 0)))
    target.fill(tuple(dice.randbytes(4)), area, flag)
    return (target.get_parent(),)


@trial
def conversions(dice):
    source = noise(dice)
    if not source.get_masks()[3]:
        source.set_colorkey("black")
    bounds = seen(source.convert_alpha().get_bounding_rect(dice.choice((1, 200, 255))))
    return source.convert_alpha(), bounds, transform.average_color(source.convert())[:3]


@trial
def flips_and_scales(dice):
    source = transform.flip(noise(dice), dice.random() < 0.5, dice.random() < 0.5)
    if dice.random() < 0.2:
        return (transform.scale2x(source),)
    return (
        transform.scale(source, (dice.randint(1, dice.choice((30, 150))), dice.randint(1, 30))),
    )


@trial
def scaled_columns(dice):
    return (transform.scale(noise(dice), (dice.randint(1, 9), dice.randint(1, 120))),)


@trial
def rotations(dice):
    angle = dice.choice((dice.randint(-8, 8) * 90, dice.uniform(-720, 720)))
    return (transform.rotate(noise(dice), angle),)


@trial
def rotations_by_30(dice):
    return (transform.rotate(noise(dice), dice.randint(-24, 24) * 30),)


@trial
def outlines_at_an_edge(dice):
    target = clipped(dice, noise(dice))
    return target, seen(draw.rect(target, "red", box(dice, -12), dice.randint(1, 4)))


@trial
def smooth_scales(dice):
    source = transform.scale_by(noise(dice), 2)  # pygame reads outside a picture one pixel wide
    return (transform.smoothscale(source, (dice.randint(1, 60), dice.randint(1, 30))),)


@trial
def blurs(dice):
    source = transform.scale(noise(dice), (20, 14))
    return (transform.box_blur(source, dice.randint(0, 5), dice.random() < 0.5),)


@trial
def shapes(dice):
    target = clipped(dice, transform.scale(noise(dice), (36, 30)))
    color, width = tuple(dice.randbytes(4)), dice.randint(0, 4)
    inside = [(dice.randrange(36), y) for y in dice.sample(range(30), 5)]
    paint = dice.choice(
        (
            lambda: draw.circle(target, color, place(dice), dice.uniform(0, 15)),
            lambda: draw.rect(target, color, box(dice), width),
            lambda: draw.line(target, color, (inside[0][0], -3), (inside[0][0], 9), width),
            lambda: draw.line(target, color, (-3, inside[0][1]), (9, inside[0][1]), width),
            lambda: draw.polygon(target, color, inside),
        )
    )
    paint()
    return (target,)


def mask(dice):
    source = noise(dice, most=dice.choice((20, 100)))
    if not source.get_masks()[3]:
        source.set_colorkey("black")
    return pygame.mask.from_surface(source, dice.choice((0, 127, 254)))


@trial
def overlaps(dice):
    one, other = mask(dice), mask(dice)
    offset = dice.randint(-other.get_size()[0], one.get_size()[0]), dice.randint(-6, 6)
    both, point = one.overlap_mask(other, offset), one.overlap(other, offset)
    values = [one.overlap_area(other, offset), both.count(), point and both.get_at(point)]
    dice.choice((one.draw, one.erase))(other, offset)
    if dice.random() < 0.5:
        one.invert()
    one.set_at((one.get_size()[0] - 1, 0), dice.randrange(2))
    return one.to_surface(), *values, one.count(), one.centroid(), round(one.angle(), 2)


@trial
def mask_shapes(dice):
    source = pygame.Mask((100, 14))  # pygame crashes on a mask that is one pixel wide
    source.draw(mask(dice), (dice.randrange(9), dice.randrange(3)))
    rects = sorted(map(list, source.get_bounding_rects()))
    counts = sorted(each.count() for each in source.connected_components(2))
    at = dice.randrange(source.get_size()[0]), 0
    shape = source.connected_component(at)
    return shape.to_surface(), rects, counts, shape.outline()


@trial
def masks_on_surfaces(dice):
    target = noise(dice, True, 70)
    pictures = [dice.choice((None, noise(dice, True, 70))) for _ in range(2)]
    colors = [dice.choice((None, tuple(dice.randbytes(4)))) for _ in range(2)]
    source = mask(dice).scale((dice.randint(1, 80), dice.randint(1, 14)))
    source.to_surface(target, *pictures, *colors, (dice.randint(-9, 9), dice.randint(-4, 4)))
    return (target.get_parent(),)


@trial
def thresholds(dice):
    color, reach = tuple(dice.randbytes(3)), tuple(dice.randbytes(3))
    return (pygame.mask.from_threshold(noise(dice, False, 70), color, reach).to_surface(),)


def outcomes(name, count):
    pygame.display.set_mode((1, 1))
    found = []
    for seed in range(count):
        surface, *values = TRIALS[name](random.Random(seed))
        data = pygame.image.tobytes(surface, "RGBA" if surface.get_masks()[3] else "RGB")
        found.append([base64.b64encode(data).decode(), surface.get_size(), *values])
    return found
