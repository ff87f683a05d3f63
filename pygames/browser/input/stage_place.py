"""Converts a pointer's place in the page to the stage's units."""

from typing import Any

from pygames.browser.seam.bridge import Bridge


def stage_place(bridge: Bridge, event: Any, stage_width: float) -> tuple[float, float]:
    box = bridge.stage.box.getBoundingClientRect()
    units = stage_width / (box.width or 1)
    return (event.clientX - box.left) * units, (event.clientY - box.top) * units
