"""The sprites of one world, by class and by place."""

import weakref
from collections.abc import Sequence
from typing import Any

from pygames.engine.camera import Camera
from pygames.engine.input.state import InputState
from pygames.engine.physics.collision import Shape
from pygames.engine.physics.grid import Grid
from pygames.engine.physics.watch import Watch
from pygames.engine.sprite import S, Sprite

# Under either figure, looking at every sprite is quicker than building a grid.
GRID_SPRITES = 32
GRID_SEARCHES = 6  # in one step
# Python stops speeding up a class that keeps changing, so a watch is not dropped at each lull.
QUIET_STEPS = 300


class SpriteIndex:
    def __init__(self, camera: Camera, input: InputState, timers: list[Any]) -> None:
        self.camera = camera
        self.input = input
        self.timers = timers  # the world's, to which a sprite adds its walks and flashes
        self.chosen: object = None  # the button that the keys are on
        self.grids: dict[type[Sprite], Grid] = {}
        self._sprites: dict[Sprite, None] = {}
        self._kinds: dict[type[Sprite], tuple[Any, ...]] = {}
        self.moved: dict[Sprite, None] = {}  # since the grids last heard
        self._searches: dict[type[Sprite], int] = {}  # in this step, until it is busy
        self._busy: dict[type[Sprite], Grid] = {}  # the grids that are worth keeping for the next
        self._quiet = 0  # steps since a grid was needed
        self._watch = Watch()
        # Once a step, the engine may move a sprite of these classes so far without telling.
        self.watched = self._watch.plain
        self.leeway = 0.0
        weakref.finalize(self, self._watch.release)

    def __contains__(self, sprite: object) -> bool:
        return sprite in self._sprites

    def add(self, sprite: Sprite) -> None:
        sprite._sprite_index = self
        self._sprites[sprite] = None
        self._changed(sprite)
        for kind, grid in list(self.grids.items()):
            if isinstance(sprite, kind):
                if self._watch.add(type(sprite)):
                    grid.add(sprite)
                else:
                    del self.grids[kind]
                    self._busy.pop(kind, None)

    def remove(self, sprite: Sprite) -> None:
        sprite._sprite_index = None
        del self._sprites[sprite]
        self._changed(sprite)
        self.moved.pop(sprite, None)
        for grid in self.grids.values():
            grid.remove(sprite)
        timers, sprite._own_timers = sprite._own_timers, ()
        sprite._trail = sprite._last_place = sprite._carrier = None
        for timer in timers:
            timer.cancel()

    def _changed(self, sprite: Sprite) -> None:
        for kind in [kind for kind in self._kinds if isinstance(sprite, kind)]:
            del self._kinds[kind]

    def of(self, kind: type[S]) -> tuple[S, ...]:
        """The sprites of a class, oldest first. Adding or removing one makes a new tuple."""
        if kind not in self._kinds:
            self._kinds[kind] = tuple([each for each in self._sprites if isinstance(each, kind)])
        return self._kinds[kind]

    def near(self, kind: type[Sprite], asker: object, shape: Shape) -> Sequence[Any]:
        """The sprites of a class that may overlap `shape`, oldest first."""
        grid = self._busy.get(kind) if self._watch.is_whole else None
        if grid is None and (grid := self._grid_for(kind)) is None:
            return self.of(kind)
        if self.moved:
            for each in self.grids.values():
                each.refresh(self.moved)
            self.moved.clear()
        return grid.near(asker, shape)

    def _grid_for(self, kind: type[Sprite]) -> Grid | None:
        searches = self._searches[kind] = self._searches.get(kind, 0) + 1
        if not self._watch.is_whole:
            self.rest()
        grid = self.grids.get(kind)
        is_due = searches == 1 if grid else searches >= GRID_SEARCHES
        if is_due:
            grid = self._renew(kind)
        if grid and searches >= GRID_SEARCHES:
            self._busy[kind] = grid
        return grid

    def _renew(self, kind: type[Sprite]) -> Grid | None:
        """A grid for this step, if it can have one: the last step's, or a new one."""
        sprites, grid = self.of(kind), self.grids.pop(kind, None)
        if len(sprites) < GRID_SPRITES:
            return None
        self._watch.check()
        if not self._watch.is_whole:
            self.rest()
        if not all(map(self._watch.add, set(map(type, sprites)))):
            return None
        if grid and grid.suits(sprites):
            grid.refresh(sprites)  # no watch hears of a change to a class, or through `__dict__`
        else:
            grid = Grid(sprites)
        self.grids[kind] = grid
        self.leeway = min(each.leeway for each in self.grids.values())
        return grid

    def begin_step(self) -> None:
        self._quiet = 0 if self.grids else self._quiet + 1
        self.grids, self._busy = self._busy, {}
        self._searches.clear()
        self.moved.clear()  # each grid's first search looks at all of its sprites
        if self._quiet == QUIET_STEPS:
            self.rest()

    def rest(self) -> None:
        """Drop the grids, and stop watching for moves."""
        self.grids.clear()
        self._busy.clear()
        self._watch.release()
