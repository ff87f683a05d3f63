"""Taps, drags and keys that go to sprites."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pygames.engine.button import Button
from pygames.engine.match import Match
from pygames.engine.physics.trig import length
from pygames.engine.sprite import Sprite
from pygames.engine.timing.timers import start

SLOP = 4  # units that a finger may slip and still have tapped
LIFT = 1000  # layers by which a dragged sprite is raised, to pass over the others
# The keys that work the buttons, whatever a game calls their actions. 0 presses, and others move.
STEPS = {"Space": 0, "Enter": 0, "ArrowUp": -1, "ArrowLeft": -1, "ArrowDown": 1, "ArrowRight": 1}


@dataclass
class Drag:
    sprite: Sprite
    grip: tuple[float, float]  # from the finger to the sprite
    start: tuple[float, float]  # of the finger, on the stage
    is_lifted: bool = False


def takes_taps(sprite: Sprite) -> bool:
    # Not by `vars(sprite)`: once an object has made its dictionary, Python reads its fields slowly.
    return getattr(sprite.on_tap, "__func__", None) is not Sprite.on_tap


class Pointing:
    def __init__(self, match: Match, default_stage: str) -> None:
        self.drags: dict[int, Drag] = {}  # by finger
        self._match = match
        self._stage = default_stage

    def _front(self, x: float, y: float) -> Sprite | None:
        """The front sprite that wants a finger, under a point of the stage."""
        point = self._match.world.camera._in_world(x, y)
        under = [
            sprite
            for sprite in reversed(self._match.sprites())
            if (sprite.draggable is True or isinstance(sprite, Button) or takes_taps(sprite))
            and sprite.visible
            and sprite.contains(*point)
        ]
        return max(
            under, key=lambda each: ((each.stage or self._stage) == "dom", each.layer), default=None
        )

    def tap(self, x: float, y: float) -> bool:
        """Whether a sprite took it. One that can be dragged is tapped when the finger lifts."""
        sprite = self._front(x, y)
        if sprite and sprite.draggable is not True:
            self.click(sprite)
        return bool(sprite and (isinstance(sprite, Button) or takes_taps(sprite)))

    def click(self, sprite: Sprite) -> None:
        if takes_taps(sprite) and (not isinstance(sprite, Button) or sprite.enabled):
            start(sprite.on_tap())

    def _place(self, sprite: Sprite, x: float, y: float) -> tuple[float, float]:
        return (x, y) if sprite.fixed else self._match.world.camera._in_world(x, y)

    def land(self, finger: int, x: float, y: float) -> None:
        sprite = self._front(x, y)
        is_free = all(drag.sprite is not sprite for drag in self.drags.values())
        if sprite and sprite.draggable is True and is_free:
            at_x, at_y = self._place(sprite, x, y)
            self.drags[finger] = Drag(sprite, (sprite.x - at_x, sprite.y - at_y), (x, y))

    def move(self, finger: int, x: float, y: float) -> None:
        drag = self.drags[finger]
        sprite = drag.sprite
        if not drag.is_lifted and length(x - drag.start[0], y - drag.start[1]) > SLOP:
            drag.is_lifted = True
            sprite.layer += LIFT
        if drag.is_lifted:
            at_x, at_y = self._place(sprite, x, y)
            sprite.x, sprite.y = at_x + drag.grip[0], at_y + drag.grip[1]
            sprite.vx = sprite.vy = 0

    def lift(self, finger: int) -> None:
        drag = self.drags.pop(finger)
        if drag.is_lifted:
            drag.sprite.layer -= LIFT
        if drag.sprite not in self._match.world.sprites or self._match.has_ended:
            return
        if not drag.is_lifted:
            self.click(drag.sprite)
        else:
            start(drag.sprite.on_drop())

    def press(self, action: str, bindings: Mapping[str, Sequence[str]]) -> None:
        """The arrows choose a button, and Space presses it."""
        step = next((s for key, s in STEPS.items() if action in bindings.get(key, ())[:1]), None)
        sprites = self._match.world.sprites
        buttons = [button for button in sprites.of(Button) if button.visible and button.enabled]
        buttons.sort(key=lambda button: (button.y, button.x))
        chosen = next((button for button in buttons if button is sprites.chosen), None)
        if buttons and step == 0:
            self.click(chosen or buttons[0])
        elif buttons and step:
            index = buttons.index(chosen) + step if chosen else 0
            sprites.chosen = buttons[index % len(buttons)]
