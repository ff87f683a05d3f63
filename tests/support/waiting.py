"""Waiting for what Playwright's `expect` can't see, such as a host's requests or IndexedDB."""

import time

from tests.support.browser import PATIENCE


def until(condition, explain=lambda: "The condition never held."):
    deadline = time.monotonic() + PATIENCE / 1000
    while not (value := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.05)
    return value


def once(read, condition):
    """The first value of `read()` of which `condition` holds."""
    found = []
    until(lambda: found.append(read()) or condition(found[-1]), lambda: found[-1])
    return found[-1]
