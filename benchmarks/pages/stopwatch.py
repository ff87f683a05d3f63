"""Imported before a pygame game: prints both clocks at two of its frames, and then ends it."""

import random
import sys
import time

import pygame

WARM_UP, TIMED = 60, 120  # frames

show = pygame.display.flip
frames = 0


def show_and_count(*_: object) -> None:
    global frames
    show()
    frames += 1
    if frames in (WARM_UP, WARM_UP + TIMED):
        print("lap", frames, time.perf_counter(), time.process_time())
    if frames > WARM_UP + TIMED:
        sys.exit()


random.seed(1)
pygame.display.flip = pygame.display.update = show_and_count
